"""What a player can do now, spelt out from their view so that no client works out a rule."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from typing import Any

from president.cards import Card, Cards, names
from president.match import Move, View
from president.match.finishes import banned
from president.table.limits import MAX_MOVES_SENT

_SEQUENCES_TRIED = 400
_NEAR_THE_END = 6
"""With no more cards than this, a player is shown those that they may not go out on."""
_NOTHING_TO_DO: dict[str, Any] = {
    "decision": None,
    "moves": [],
    "has_more": False,
    "playable": {},
    "must_include": None,
    "can_pass": False,
}


def choices(view: View) -> dict[str, Any]:
    decision = view.decision
    is_near_the_end = 0 < len(view.hand) <= _NEAR_THE_END
    cards = {"hand": names(view.hand), "banned": names(banned(view)) if is_near_the_end else []}
    if decision is None:
        return {**cards, **_NOTHING_TO_DO}
    moves: Sequence[Move] = ()
    playable: dict[Card, Cards] = {}
    if decision in ("give", "discard"):
        playable = {card: (card,) for card in view.hand}
    elif decision in ("name", "ask"):
        moves = view.moves
    else:
        moves = view.plays
        playable = _taps(view, moves)
    return {
        **cards,
        "decision": decision,
        "moves": [described(view, move) for move in _simplest(moves)],
        "has_more": len(moves) > MAX_MOVES_SENT,
        "playable": {str(card): names(tap) for card, tap in playable.items()},
        "must_include": _must_include(view, playable) if decision == "lead" else None,
        "can_pass": decision in ("lead", "answer") and view.moves[-1].kind == "pass",
    }


def _simplest(moves: Sequence[Move]) -> Sequence[Move]:
    """As many as a message may hold, in their order. Any other can still be judged and made."""
    if len(moves) <= MAX_MOVES_SENT:
        return moves
    by_simplicity = sorted(range(len(moves)), key=lambda at: _intricacy(moves[at]))
    return [moves[at] for at in sorted(by_simplicity[:MAX_MOVES_SENT])]


def _intricacy(play: Move) -> tuple[int, int]:
    return play.shape.wilds if play.shape else 0, len(play.cards)


def _must_include(view: View, playable: Collection[Card]) -> str | None:
    """The card that a first lead has to hold, as the refusal of any other names it."""
    other = next((card for card in view.hand if card not in playable), None)
    refusal = other and view.objection(Move("play", (other,)))
    return str(refusal.details["card"]) if refusal and refusal.code == "must-include" else None


def described(view: View, move: Move) -> dict[str, Any]:
    return {**move.to_json(), "offends": True} if view.offends(move) else move.to_json()


def _taps(view: View, plays: Sequence[Move]) -> dict[Card, Cards]:
    """For each card that is in some legal play, the simplest such play."""
    plays = sorted(plays, key=_intricacy)
    taps: dict[Card, Cards] = {}
    of_rank: dict[str, list[Move]] = {}
    for play in plays:
        for rank in {card.rank for card in play.cards}:
            of_rank.setdefault(rank, []).append(play)
    for card in dict.fromkeys(view.hand):
        for play in plays if may_be_wild(view, card) else of_rank.get(card.rank, ()):
            if card in play.cards:
                taps[card] = play.cards
            elif found := next(filter(view.readings, _swaps(view, play, card)), None):
                taps[card] = found
            if card in taps:
                break
    has_sequence = any(play.shape and play.shape.kind == "sequence" for play in plays)
    if has_sequence and len(taps) < len(set(view.hand)):
        # The same sequence may lie in another suit, which no single swap reaches.
        for play in islice(view.every_play(), _SEQUENCES_TRIED):
            for card in play.cards:
                taps.setdefault(card, play.cards)
    return taps


def may_be_wild(view: View, card: Card) -> bool:
    return card.is_joker or card.rank in view.rules.wild_ranks


def _swaps(view: View, play: Move, card: Card) -> Iterator[Cards]:
    """A listed play, with `card` in place of one that might do the same job."""
    is_wild = may_be_wild(view, card)
    for at in reversed(range(len(play.cards))):
        if play.cards[at].rank == card.rank or (is_wild and play.stands_for is not None):
            yield tuple(sorted((*play.cards[:at], card, *play.cards[at + 1 :])))
