"""The moments of a match, each as one player saw it. The coach sees no more than these."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from president.errors import PresidentError
from president.match import Match, Move, View
from president.match.events import (
    Dealt,
    Event,
    Fact,
    Gave,
    Replaced,
    Result,
)
from president.match.refereeing import MoveFact, as_move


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


def stories(facts: Sequence[Fact], player: int, first: int = 1) -> Iterator[Story]:
    """Each round that the player was dealt into, from the round `first`, in one replay."""
    match = Match.replay(facts[:1], seed=0)
    story: Story | None = None
    for at in range(1, len(facts)):
        fact = facts[at]
        if story and isinstance(fact, Gave) and _is_picked(match, fact, player):
            pick = Moment(at, match.view(player), Move("take", fact.cards))
            story = replace(story, moments=(*story.moments, pick))
        elif story and isinstance(fact, MoveFact) and fact.player == player:
            view = match.view(player)
            if not _is_forced_gift(match.apply(fact)[0]):
                story = replace(story, moments=(*story.moments, Moment(at, view, as_move(fact))))
            continue
        match.apply(fact)
        if isinstance(fact, Dealt) and player in fact.seating and match.rounds_played + 1 >= first:
            story = Story(match.rounds_played + 1, at, match.view(player), (), len(facts), None)
        elif story and isinstance(fact, Result):
            yield replace(story, ended_at=at, place=fact.order.index(player) + 1)
            story = None
    if story:
        yield story


def story_of(facts: Sequence[Fact], player: int, round: int | None) -> Story:
    """A round, by default the last that was finished."""
    deals = [fact for fact in facts if isinstance(fact, Dealt)]
    if round is None:
        round = sum(isinstance(fact, Result) for fact in facts) or 1
    if not 1 <= round <= len(deals):
        message = f"There is no round {round}: this match has dealt {len(deals)}."
        raise PresidentError("no-such-round", message, round=round)
    if player not in deals[round - 1].seating:
        message = f"Player {player} did not play in round {round}."
        raise PresidentError("not-in-round", message, round=round)
    return next(stories(facts, player, round))


@dataclass(frozen=True)
class DealtHand:
    round: int
    view: View
    place: int
    earner: tuple[int, str]
    """Who earned the place: the player, and the first name of that holder of their seat."""
    name: str


def dealt_hands(facts: Sequence[Fact]) -> Iterator[DealtHand]:
    """The hand of each player in each finished round."""
    match = Match.replay(facts[:1], seed=0)
    views: dict[int, View] = {}
    known: dict[tuple[int, str], str] = {}
    for fact in facts[1:]:
        names, bots = match.players, match.bots
        match.apply(fact)
        if isinstance(fact, Dealt):
            views = {player: match.view(player) for player in fact.seating}
        elif isinstance(fact, Replaced):
            # A seat goes from person to person through a bot, so with none it is a new name.
            p = fact.player
            holder = known.setdefault((p, names[p]), names[p])
            known.setdefault((p, fact.name), fact.name if fact.bot or bots[p] else holder)
        elif isinstance(fact, Result):
            for place, p in enumerate(fact.order, 1):
                name = match.holders[-1][p].name
                earner = p, known.get((p, name), name)
                yield DealtHand(len(match.results), views[p], place, earner, name)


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
        is_picked = isinstance(fact, Gave) and _is_picked(match, fact, player)
        if is_picked or (fact.player == player and not _is_forced_gift(match.apply(fact)[0])):
            return [*facts[:at], *changes]
    raise PresidentError("no-such-moment", f"Player {player} had nothing to decide at {at}.")


def _is_picked(match: Match, gift: Gave, player: int) -> bool:
    """Whether a gift that is about to be made is this player's choice from another's hand."""
    return gift.to == player and match.view(player).decision == "take"


def _is_forced_gift(made: Event) -> bool:
    return isinstance(made, Gave) and made.forced
