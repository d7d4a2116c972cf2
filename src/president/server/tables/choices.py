"""What a player can do now, spelt out from their view so that no client works out a rule."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from president.cards import Card, Cards, names
from president.match import IllegalMove, Move, View

_SEQUENCES_TRIED = 400
_NOTHING_TO_DO: dict[str, Any] = {"decision": None, "moves": [], "playable": {}, "can_pass": False}


def choices(view: View) -> dict[str, Any]:
    decision = view.decision
    if decision is None:
        return {"hand": names(view.hand), **_NOTHING_TO_DO}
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
        "hand": names(view.hand),
        "decision": decision,
        "moves": [_described(view, move) for move in moves],
        "playable": {str(card): names(cards) for card, cards in playable.items()},
        "can_pass": decision in ("lead", "answer") and view.moves[-1].kind == "pass",
    }


def judge(view: View, cards: Cards) -> tuple[list[dict[str, Any]], IllegalMove | None]:
    """The legal moves that exactly these cards make, or why there is none."""
    decision = view.decision
    move = Move(decision if decision in ("give", "discard") else "play", cards)
    if objection := view.objection(move):
        return [], objection
    moves = view.readings(cards) if move.kind == "play" else (move,)
    return [_described(view, move) for move in moves], None


def _described(view: View, move: Move) -> dict[str, Any]:
    return {**move.to_json(), "offends": True} if view.offends(move) else move.to_json()


def _taps(view: View, plays: Sequence[Move]) -> dict[Card, Cards]:
    """For each card that is in some legal play, the simplest such play."""
    plays = sorted(plays, key=lambda play: (play.shape and play.shape.wilds, len(play.cards)))
    taps: dict[Card, Cards] = {}
    of_rank: dict[str, list[Move]] = {}
    for play in plays:
        for rank in {card.rank for card in play.cards}:
            of_rank.setdefault(rank, []).append(play)
    for card in dict.fromkeys(view.hand):
        for play in plays if _may_be_wild(view, card) else of_rank.get(card.rank, ()):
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


def _may_be_wild(view: View, card: Card) -> bool:
    return card.is_joker or card.rank in view.rules.wild_ranks


def _swaps(view: View, play: Move, card: Card) -> Iterator[Cards]:
    """A listed play, with `card` in place of one that might do the same job."""
    may_be_wild = _may_be_wild(view, card)
    for at in reversed(range(len(play.cards))):
        if play.cards[at].rank == card.rank or (may_be_wild and play.stands_for is not None):
            yield tuple(sorted((*play.cards[:at], card, *play.cards[at + 1 :])))
