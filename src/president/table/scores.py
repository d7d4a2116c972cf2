"""Whose each result is.

A match counts points by hand, and a hand may pass from one holder to the next. A table counts them
by holder, so that nobody loses a result by leaving, or gains one by arriving.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from president.match.checkpoint import Checkpoint
from president.match.events import Result
from president.match.scoreboard import Holder, standings
from president.rules import Rules


@dataclass(frozen=True, slots=True)
class Score:
    """One person's or bot's part in a match. The field names are part of the stored format."""

    id: int
    name: str
    bot: str | None
    key: str | None
    """A person's, as in `members`. One who was stored without is known by their name."""
    player: int | None
    last_player: int
    points: int = 0
    rounds: int = 0
    tie: Literal["last-round"] | None = None

    def is_of(self, key: str | None, name: str) -> bool:
        return not self.bot and (self.key == key if self.key and key else self.name == name)


@dataclass(frozen=True, slots=True)
class RoundResult:
    round: int = 0
    order: tuple[int, ...] = ()
    points: tuple[int, ...] = ()
    by: tuple[int, ...] = ()
    """For each place, the id of the score that earned it."""


def by_hand(board: Checkpoint, keys: Mapping[int, str]) -> tuple[Score, ...]:
    """The scores of a match in which no hand has changed holders."""
    return tuple(
        Score(p, name, bot, keys.get(p), p if p in board.seating else None, p, points, board.rounds)
        for p, (name, bot, points) in enumerate(
            zip(board.players, board.bots, board.points, strict=True)
        )
    )


class Ledger:
    """The scores through one round."""

    def __init__(self, scores: Iterable[Score]) -> None:
        self.scores = tuple(scores)
        self._held = {(s.player, s.name, s.bot): s.id for s in self.scores if s.player is not None}

    def holder(self, player: int) -> Score | None:
        return next((score for score in self.scores if score.player == player), None)

    def seat(self, player: int, name: str, bot: str | None, key: str | None) -> bool:
        """Give a hand to someone. Returns whether it is only a new name or level for its holder."""
        before = self.holder(player)
        score = self._known(before, name, bot, key)
        if score is None:
            number = max((score.id for score in self.scores), default=-1) + 1
            score = Score(number, name, bot, key, player, player)
            self.scores += (score,)
        self.unseat(player)
        self._put(
            replace(
                score, name=name, bot=bot, key=key or score.key, player=player, last_player=player
            )
        )
        self._held[player, name, bot] = score.id
        return before is not None and before.id == score.id

    def _known(
        self, before: Score | None, name: str, bot: str | None, key: str | None
    ) -> Score | None:
        if bot:
            free = (s for s in self.scores if s is before or s.player is None)
            return next((s for s in free if s.bot and s.name == name), None)
        found = next((score for score in self.scores if score.is_of(key, name)), None)
        # A hand goes from person to person through a bot, so with no key this is a new name.
        is_renamed = before is not None and not before.bot and not (before.key and key)
        return found or (before if is_renamed else None)

    def unseat(self, player: int) -> None:
        if score := self.holder(player):
            self._put(replace(score, player=None))

    def credit(self, number: int, result: Result, earners: Sequence[Holder] = ()) -> RoundResult:
        """Count a round for its `earners`, by player, or else for the present holders."""
        held = {score.player: score.id for score in self.scores}
        by = tuple(self._held[(p, *earners[p])] if earners else held[p] for p in result.order)
        gains = {id: result.points[player] for id, player in zip(by, result.order, strict=True)}
        self.scores = tuple(
            replace(s, points=s.points + gains[s.id], rounds=s.rounds + 1) if s.id in gains else s
            for s in self.scores
        )
        return RoundResult(number, result.order, result.points, by)

    def _put(self, score: Score) -> None:
        self.scores = tuple(score if other.id == score.id else other for other in self.scores)


def named(scores: Iterable[Score], people: Mapping[str, str]) -> tuple[Score, ...]:
    """The scores worth keeping, under the present names of `people`, which go by key."""

    def present(score: Score) -> Score:
        key = next((key for key, name in people.items() if score.is_of(key, name)), None)
        return replace(score, key=key, name=people[key]) if key else score

    return tuple(present(score) for score in scores if score.rounds or score.player is not None)


def ranked(scores: Sequence[Score], rules: Rules, last: RoundResult | None) -> tuple[Score, ...]:
    """Best first, by the match's own rule of standings."""
    at = {score.id: index for index, score in enumerate(scores)}
    order = tuple(at[id] for id in last.by if id in at) if last else ()
    points = [score.points for score in scores]
    best = [scores[index] for index in standings(rules, points, order, range(len(scores)))]
    if rules.lowest_total_wins:  # Or the way to win would be to leave.
        best.sort(key=lambda score: score.player is None)
    if rules.partners:  # They share their points, and so their place.
        return tuple(replace(score, tie=None) for score in best)
    return tuple(
        replace(score, tie="last-round")
        if behind and behind.points == score.points and at[score.id] in order
        else score
        for score, behind in zip(best, [*best[1:], None], strict=True)
    )


class Standings(NamedTuple):
    """The scores, best first; then the match's own lists, told of each hand's present holder."""

    scores: tuple[Score, ...]
    players: tuple[str, ...]
    points: tuple[int, ...]
    order: tuple[int, ...]

    @classmethod
    def of(
        cls, scores: tuple[Score, ...], players: Sequence[str], points: Sequence[int]
    ) -> "Standings":
        held = {score.player: score for score in scores if score.player is not None}
        return cls(
            scores,
            tuple(held[p].name if p in held else name for p, name in enumerate(players)),
            tuple(held[p].points if p in held else total for p, total in enumerate(points)),
            tuple(held),
        )
