"""The public side of a match: who sits where, with which title and how many points."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from president.engine import payoffs
from president.engine.rulebook import Rulebook, rulebook_for
from president.errors import PresidentError, quoted
from president.match.deal_check import Inconsistent
from president.match.events import Excerpt, Joined, Left, Replaced, Result
from president.match.refusals import IllegalMove
from president.rules import Rules

MAX_NAME = 100
MAX_PLAYERS_EVER = 1000


class Holder(NamedTuple):
    """Whoever plays a player's hand: their name, and their bot's or `None` for a person."""

    name: str
    bot: str | None


class TieBreak(NamedTuple):
    """The players who are level at the top, winner first, and the places that part them."""

    players: tuple[int, ...]
    places: tuple[int | None, ...]
    """In the last round, from 1. `None` for someone who joined after it."""


@dataclass(frozen=True)
class Scoreboard:
    rules: Rules
    players: tuple[str, ...]
    bots: tuple[str | None, ...]
    seating: tuple[int, ...]
    ranks: tuple[int, ...] | None
    points: tuple[int, ...]
    rounds_played: int = 0
    last_result: Result | None = None
    is_over: bool = False
    excerpt: Excerpt | None = None

    @classmethod
    def opening(
        cls,
        rules: Rules,
        names: Sequence[str],
        bots: Sequence[str | None] | None = None,
        ranks: Sequence[int] | None = None,
    ) -> "Scoreboard":
        everyone = tuple(range(len(names)))
        if ranks is not None and tuple(sorted(ranks)) != everyone:
            raise PresidentError("bad-ranks", "ranks must list every player once")
        if bots is not None and len(bots) != len(names):
            raise PresidentError("bad-bots", "bots must hold a name, or None, for every player")
        return cls(
            rules,
            tuple(map(checked_name, names)),
            (None,) * len(names) if bots is None else tuple(bots),
            everyone,
            None if ranks is None else tuple(map(int, ranks)),
            (0,) * len(names),
        )

    @cached_property
    def standings(self) -> tuple[int, ...]:
        last = self.last_result.order if self.last_result else ()
        return standings(self.rules, self.points, last, self.seating)

    @property
    def tie_break(self) -> TieBreak | None:
        last = self.last_result.order if self.last_result else ()
        return tie_break(self.rules, self.points, last, self.seating)

    def holder(self, player: int) -> Holder:
        return Holder(self.players[player], self.bots[player])

    def after(self, change: Joined | Left | Replaced) -> "Scoreboard":
        if isinstance(change, Joined):
            return self._with_newcomer(change)
        player = change.player
        if player not in self.seating:
            raise IllegalMove("not-seated", player=player)
        if isinstance(change, Left):
            seating = tuple(other for other in self.seating if other != player)
            ranks = self.ranks and tuple(other for other in self.ranks if other != player)
            return replace(self, seating=seating, ranks=ranks)
        players, bots = list(self.players), list(self.bots)
        players[player], bots[player] = checked_name(change.name), change.bot
        return replace(self, players=tuple(players), bots=tuple(bots))

    def excerpted(self, excerpt: Excerpt) -> "Scoreboard":
        is_sane = all(abs(number) < 2**30 for number in (excerpt.rounds, *excerpt.totals))
        if self.rounds_played or len(excerpt.totals) != len(self.players) or not is_sane:
            message = 'an "excerpt" line comes before the first round, with a total for each player'
            raise Inconsistent("bad-excerpt", message)
        return replace(self, excerpt=excerpt)

    def before_the_deal(self, seating: Sequence[int]) -> tuple[int, list[int]]:
        """The rounds played and each seat's total, as the next round is to see them."""
        if self.excerpt is None or self.rounds_played:
            return self.rounds_played, [self.points[player] for player in seating]
        totals = dict(enumerate(self.excerpt.totals))
        return self.excerpt.rounds, [totals.get(player, 0) for player in seating]

    def _with_newcomer(self, joined: Joined) -> "Scoreboard":
        player = len(self.players)
        if joined.player != player or player >= MAX_PLAYERS_EVER:
            message = f"a newcomer is player {player}, of {MAX_PLAYERS_EVER} at most"
            raise Inconsistent("wrong-player", message)
        if len(self.seating) >= self.rules.player_counts[-1]:
            self.rules.check_players(len(self.seating) + 1)
        return replace(
            self,
            players=(*self.players, checked_name(joined.name)),
            bots=(*self.bots, joined.bot),
            points=(*self.points, 0),
            seating=(*self.seating, player),
            ranks=None if self.ranks is None else (*self.ranks, player),
        )


def standings(
    rules: Rules, points: Sequence[int], last_order: Sequence[int], among: Iterable[int]
) -> tuple[int, ...]:
    """The best total first; those who are level, by their place in the last round."""
    sign = 1 if rules.lowest_total_wins else -1
    return tuple(sorted(among, key=lambda p: (sign * points[p], (*last_order, p).index(p), p)))


def tie_break(
    rules: Rules, points: Sequence[int], last_order: Sequence[int], among: Iterable[int]
) -> TieBreak | None:
    """What puts the first of the same `standings` ahead, if their points do not."""
    order = standings(rules, points, last_order, among)
    level = tuple(player for player in order if points[player] == points[order[0]])
    if len(level) < 2 or not last_order:
        return None
    places = (last_order.index(player) + 1 if player in last_order else None for player in level)
    return TieBreak(level, tuple(places))


def ends_match(book: Rulebook, rounds: int, points: Sequence[int], seating: Sequence[int]) -> bool:
    return book.ends_match(rounds, max(points), min((points[p] for p in seating), default=0))


def payoffs_of(rules: Rules, result: Result) -> tuple[float, ...]:
    """What a round was worth to each player, from about 1 down to -1; 0 if not dealt in."""
    seated, total = len(result.order), sum(result.points)
    book = rulebook_for(rules.at_table(seated))
    found = {
        player: payoffs.of_place(place, seated)
        if book.pays_by_place
        else payoffs.of_points(book, seated, result.points[player], total)
        for place, player in enumerate(result.order)
    }
    return tuple(found.get(player, 0.0) for player in range(len(result.points)))


def is_due_ceremony(rules: Rules, ranks: Sequence[int] | None, player: int | None) -> bool:
    """Whether `player` is addressed formally: under `ceremony`, the President alone is."""
    return bool(rules.ceremony and ranks and ranks[0] == player)


def checked_name(name: str) -> str:
    if (
        not isinstance(name, str)
        or len(name) > MAX_NAME
        or any("\ud800" <= c <= "\udfff" for c in name)
    ):
        message = f"a name is text of at most {MAX_NAME} characters, not {quoted(name)}"
        raise PresidentError("bad-player-name", message)
    return name
