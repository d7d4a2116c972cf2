"""The moments of a match, each as one player saw it. The coach sees no more than these."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from president.errors import PresidentError
from president.match import Match, Move, View
from president.match.events import (
    Asked,
    Dealt,
    Discarded,
    Fact,
    Gave,
    Named,
    Passed,
    Played,
    Replaced,
    Result,
)
from president.match.refereeing import as_move

_MOVES = (Asked, Gave, Played, Passed, Discarded, Named)


@dataclass(frozen=True)
class Moment:
    at: int
    """How many facts came before the move."""
    view: View
    move: Move


@dataclass(frozen=True)
class Story:
    """One player's round."""

    round: int
    dealt_at: int
    dealt: View
    moments: tuple[Moment, ...]
    ended_at: int
    place: int | None


def story_of(facts: Sequence[Fact], player: int, round: int | None) -> Story:
    """A round, by default the last that was finished."""
    deals = [at for at, fact in enumerate(facts) if isinstance(fact, Dealt)]
    if round is None:
        round = sum(isinstance(fact, Result) for fact in facts) or 1
    if not 1 <= round <= len(deals):
        message = f"There is no round {round}: this match has dealt {len(deals)}."
        raise PresidentError("no-such-round", message, round=round)
    start = deals[round - 1]
    match = Match.replay(facts[: start + 1], seed=0)
    if player not in match.seating:
        message = f"Player {player} did not play in round {round}."
        raise PresidentError("not-in-round", message, round=round)
    dealt = match.view(player)
    moments: list[Moment] = []
    for at in range(start + 1, len(facts)):
        fact = facts[at]
        if isinstance(fact, Result):
            match.apply(fact)
            return Story(round, start, dealt, tuple(moments), at, fact.order.index(player) + 1)
        if isinstance(fact, _MOVES) and fact.player == player:
            view = match.view(player)
            made = match.apply(fact)[0]
            if not (isinstance(made, Gave) and made.forced):
                moments.append(Moment(at, view, as_move(fact)))
        else:
            match.apply(fact)
    return Story(round, start, dealt, tuple(moments), len(facts), None)


def dealt_hands(facts: Sequence[Fact]) -> Iterator[tuple[int, View, int]]:
    """For each player of each finished round: the round, their view of the deal, their place."""
    match = Match.replay(facts[:1], seed=0)
    views: dict[int, View] = {}
    for fact in facts[1:]:
        match.apply(fact)
        if isinstance(fact, Dealt):
            views = {player: match.view(player) for player in fact.seating}
        elif isinstance(fact, Result):
            for place, player in enumerate(fact.order, 1):
                yield len(match.results), views[player], place


def retry_facts(facts: Sequence[Fact], player: int, at: int, *, bot: str = "strong") -> list[Fact]:
    """The match just before the player's move `at`, with a bot in place of every other person."""
    fact = facts[at] if 0 < at < len(facts) else None
    if isinstance(fact, _MOVES) and fact.player == player:
        match = Match.replay(facts[:at], seed=0)
        seats = {other: match.bots[other] or bot for other in match.seating if other != player}
        changes = [
            Replaced(other, match.players[other], seats.get(other))
            for other in match.seating
            if seats.get(other) != match.bots[other]
        ]
        made = match.apply(fact)[0]
        if not (isinstance(made, Gave) and made.forced):
            return [*facts[:at], *changes]
    raise PresidentError("no-such-moment", f"Player {player} had nothing to decide at {at}.")
