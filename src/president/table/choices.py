"""What a player can do now, spelt out from their view so that no client works out a rule."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from president.cards import ALL_CARDS, GANG_CARDS, Card, Cards, names
from president.match import Move, View
from president.match.finishes import banned
from president.match.view import engine_view
from president.table.limits import MAX_MOVES_BESIDE_OFFERS, MAX_MOVES_SENT
from president.table.offers import has_offers, offers

_NEAR_THE_END = 6
"""With no more cards than this, a player is shown those that they may not go out on."""
NOTHING_TO_DO: dict[str, Any] = {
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
    cards: dict[str, Any] = {"hand": names(view.hand)}
    cards["banned"] = names(banned(view)) if is_near_the_end else []
    if decision is None:
        return {**cards, **NOTHING_TO_DO}
    moves: Sequence[Move] = ()
    playable: dict[Card, Cards] = {}
    most = MAX_MOVES_SENT
    if decision in ("give", "discard"):
        playable = {card: (card,) for card in view.hand}
    elif decision == "lay":
        moves = view.moves
        playable = {card: (card,) for move in moves for card in move.cards}
    elif decision == "take" and view.partner is not None:
        cards["pool"] = names(view.pool)
    elif decision in ("name", "ask", "take", "lock"):
        moves = view.moves
    else:
        moves = [move for move in view.moves if move.kind == "play"]
        playable = _taps(view, moves)
        if has_offers(view):
            most = MAX_MOVES_BESIDE_OFFERS
            cards["offers"] = [play.to_json() for play in offers(view, moves)]
    return {
        **cards,
        "decision": decision,
        "moves": [described(view, move) for move in _simplest(moves, most)],
        "has_more": len(moves) > most,
        "playable": {str(card): names(tap) for card, tap in playable.items()},
        "must_include": _must_include(view, playable) if decision == "lead" else None,
        "can_pass": decision in ("lead", "answer") and view.moves[-1].kind == "pass",
    }


def _simplest(moves: Sequence[Move], most: int) -> Sequence[Move]:
    """As many as a message may hold, in their order. Any other can still be judged and made."""
    if len(moves) <= most:
        return moves
    by_simplicity = sorted(range(len(moves)), key=lambda at: _intricacy(moves[at]))
    return [moves[at] for at in sorted(by_simplicity[:most])]


def _intricacy(play: Move) -> tuple[int, int]:
    return play.shape.wilds if play.shape else 0, len(play.cards)


def _must_include(view: View, playable: Mapping[Card, Cards]) -> str | None:
    """The card that a first lead has to hold, as the refusal of any other names it."""
    other = next((card for card in view.hand if playable.get(card) != (card,)), None)
    refusal = other and view.objection(Move("play", (other,)))
    return str(refusal.details["card"]) if refusal and refusal.code == "must-include" else None


def described(view: View, move: Move) -> dict[str, Any]:
    data = _move_json(move.kind, move.cards, move.stands_for, move.rank, move.shape)
    return {**data, "offends": True} if view.offends(move) else data


@lru_cache(maxsize=8192)
def _move_json(*fields: Any) -> dict[str, Any]:
    """By its fields, since moves that are equal may differ. Nothing may change the result."""
    return Move(*fields).to_json()


def _taps(view: View, plays: Sequence[Move]) -> dict[Card, Cards]:
    """For each card that is in some legal play, the simplest such play."""
    if not plays:
        return {}
    plays, may_play = sorted(plays, key=_intricacy), engine_view(view).may_play
    taps: dict[Card, Cards] = {}
    of_rank: dict[str, list[Move]] = {}
    for play in plays:
        for rank in {card.rank for card in play.cards}:
            of_rank.setdefault(rank, []).append(play)
    wilds = _wilds(view.rules.wild_ranks)
    for card in dict.fromkeys(view.hand):
        for play in plays if card in wilds else of_rank.get(card.rank, ()):
            if card in play.cards:
                taps[card] = play.cards
            elif found := next(filter(may_play, _swaps(view, play, card)), None):
                taps[card] = found
            if card in taps:
                break
    if any(play.shape and play.shape.kind != "set" for play in plays):
        # The same run may lie in another suit, which no single swap reaches.
        for card in dict.fromkeys(view.hand):
            if card not in taps and (holding := view.plays_with([card])):
                taps[card] = min(holding, key=_intricacy).cards
    return taps


def may_be_wild(view: View, card: Card) -> bool:
    return card in _wilds(view.rules.wild_ranks)


@lru_cache(maxsize=256)
def _wilds(ranks: tuple[str, ...]) -> frozenset[Card]:
    cards = ALL_CARDS + GANG_CARDS
    return frozenset(card for card in cards if card.is_joker or card.rank in ranks)


def _swaps(view: View, play: Move, card: Card) -> Iterator[Cards]:
    """A listed play, with `card` in place of one that might do the same job."""
    is_wild = may_be_wild(view, card)
    for at in reversed(range(len(play.cards))):
        if play.cards[at].rank == card.rank or (is_wild and play.stands_for is not None):
            yield tuple(sorted((*play.cards[:at], card, *play.cards[at + 1 :])))
