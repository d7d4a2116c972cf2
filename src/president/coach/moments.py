"""The moments of a match, each as one player saw it. The coach sees no more than these."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from president.coach.holders import Earner, Holders
from president.coach.points import as_place
from president.errors import PresidentError
from president.match import Match, Move, View
from president.match.events import Dealt, Fact, Gave, Replaced, Result, Took
from president.match.refereeing import MoveFact, as_move
from president.match.scoreboard import payoffs_of


@dataclass(frozen=True)
class Moment:
    at: int
    """How many facts came before the move."""
    view: View
    move: Move


@dataclass(frozen=True)
class Story:
    """What one person, or one bot, played of a round."""

    round: int
    dealt_at: int
    dealt: View
    """The hand as it was dealt, or as it was when they took it over."""
    moments: tuple[Moment, ...]
    ended_at: int
    place: int | None = None
    """`None` if they did not finish the round."""
    paid: float | None = None
    """Their payoff, on the scale of places."""


def stories(
    facts: Sequence[Fact], player: int, first: int = 1, earner: Earner | None = None
) -> Iterator[Story]:
    """Each round that the player was dealt into, from the round `first`, in one replay.

    Of a seat that changed hands, it tells only what the `earner` played: by default, in each round,
    the last person to move.
    """
    match, holders = Match.replay(facts[:1], seed=0), Holders()
    holders.follow(facts[0])
    told: dict[Earner, Story] = {}  # The latest to hold the cards comes last.
    for at in range(1, len(facts)):
        fact = facts[at]
        holders.follow(fact)
        if told and isinstance(fact, MoveFact):
            if moment := _make(match, fact, at, player):
                holder = next(reversed(told))
                told[holder] = replace(told[holder], moments=(*told[holder].moments, moment))
            continue
        match.apply(fact)
        is_dealt = isinstance(fact, Dealt) and player in fact.seating
        if (is_dealt and match.rounds_played + 1 >= first) or (
            told and _takes_over(match, fact) == player
        ):
            fresh = Story(match.rounds_played + 1, at, match.view(player), (), len(facts))
            told[holders.now[player]] = told.pop(holders.now[player], fresh)
        elif told and isinstance(fact, Result):
            holder, place = next(reversed(told)), fact.order.index(player) + 1
            paid = _paid(match, fact, player)
            told[holder] = replace(told[holder], ended_at=at, place=place, paid=paid)
            yield from _chosen(told, earner)
            told = {}
    yield from _chosen(told, earner)


def _takes_over(match: Match, fact: Fact) -> int | None:
    """The player whose cards a fact puts in other hands, or under another name."""
    if isinstance(fact, Replaced) and match.in_round and match.view(fact.player).hand:
        return fact.player
    return None


def _paid(match: Match, result: Result, player: int) -> float:
    return as_place(payoffs_of(match.rules, result)[player], len(result.order))


def _chosen(told: dict[Earner, Story], earner: Earner | None) -> list[Story]:
    if earner is None and told:
        earner = max(reversed(told), key=lambda each: (bool(told[each].moments), not each.is_bot))
    return [told[earner]] if earner in told else []


def story_of(
    facts: Sequence[Fact], player: int, round: int | None, earner: Earner | None = None
) -> Story:
    """A round, by default the last that was finished."""
    deals = sum(isinstance(fact, Dealt) for fact in facts)
    if round is None:
        round = sum(isinstance(fact, Result) for fact in facts) or 1
    if not 1 <= round <= deals:
        message = f"There is no round {round}: this match has dealt {deals}."
        raise PresidentError("no-such-round", message, round=round)
    story = next(stories(facts, player, round, earner), None)
    if story is None or story.round != round:
        message = f"Player {player} did not play in round {round}."
        raise PresidentError("not-in-round", message, round=round)
    return story


@dataclass(frozen=True)
class DealtHand:
    round: int
    view: View
    """The hand as it was dealt, or as it was when its earner took it over."""
    place: int
    paid: float
    earner: Earner
    name: str


def dealt_hands(facts: Sequence[Fact]) -> Iterator[DealtHand]:
    """The hand of each player in each finished round."""
    match, holders = Match.replay(facts[:1], seed=0), Holders()
    holders.follow(facts[0])
    held: dict[int, tuple[Earner, View]] = {}
    for fact in facts[1:]:
        holders.follow(fact)
        match.apply(fact)
        if isinstance(fact, Dealt):
            held = {player: (holders.now[player], match.view(player)) for player in fact.seating}
        elif (p := _takes_over(match, fact)) is not None and holders.now[p] != held[p][0]:
            held[p] = holders.now[p], match.view(p)
        elif isinstance(fact, Result):
            for place, p in enumerate(fact.order, 1):
                (earner, view), paid = held[p], _paid(match, fact, p)
                yield DealtHand(
                    len(match.results), view, place, paid, earner, holders.names[earner]
                )


def retry_facts(facts: Sequence[Fact], player: int, at: int, *, bot: str = "strong") -> list[Fact]:
    """The match just before the player's move `at`, with a bot in place of every other person."""
    fact = facts[at] if 0 < at < len(facts) else None
    if isinstance(fact, MoveFact):
        match = Match.replay(facts[:at], seed=0)
        seats = {other: match.bots[other] or bot for other in match.seating if other != player}
        changes = [
            Replaced(other, match.players[other], seats.get(other))
            for other in match.seating
            if seats.get(other) != match.bots[other]
        ]
        if _make(match, fact, at, player):
            return [*facts[:at], *changes]
    raise PresidentError("no-such-moment", f"Player {player} had nothing to decide at {at}.")


def _make(match: Match, fact: MoveFact, at: int, player: int) -> Moment | None:
    """Make a move. Returns its moment if it was this player's to decide."""
    is_involved = fact.player == player or (isinstance(fact, Gave) and fact.to == player)
    view = match.view(player) if is_involved else None
    made = match.apply(fact)[0]
    if view and isinstance(fact, Gave) and view.decision == "take":  # Picked from another's hand.
        return Moment(at, view, Move("take", fact.cards))
    is_forced = isinstance(made, Gave | Took) and made.forced
    return (
        Moment(at, view, as_move(fact))
        if view and fact.player == player and not is_forced
        else None
    )
