"""The verdict on cards that a player has selected, and may not have finished selecting."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, islice
from typing import Any, NamedTuple

from president.cards import Card, Cards
from president.match import IllegalMove, Move, View
from president.match.finishes import strands
from president.table.choices import described, may_be_wild
from president.table.offers import has_combinations, offers

_COMPLETIONS_TRIED = 150
_ILL_FORMED = {
    *("wrong-size", "wrong-size-or-twos", "too-few", "needs-set", "needs-sequence"),
    *("not-a-set", "not-a-combination", "joker-not-wild", "trump-alone"),
    *("not-a-play", "needs-kind"),
}
"""The refusals that other cards beside the selected ones might mend."""


class Verdict(NamedTuple):
    moves: list[dict[str, Any]]
    """The legal moves that exactly these cards make."""
    refusal: IllegalMove | None = None
    grows_into: Cards = ()
    """For refused cards, the smallest legal play that holds them all."""
    offers: Sequence[Move] = ()
    """Some larger plays that hold them all, where the rules have many kinds."""


def judge(view: View, cards: Cards) -> Verdict:
    decision = view.decision
    move = Move(decision if decision in ("give", "discard", "lay", "take") else "play", cards)
    objection = view.objection(move)
    if move.kind != "play":
        return Verdict([], objection) if objection else Verdict([described(view, move)])
    if objection and (not cards or objection.code in ("not-held", "card-not-in-deck")):
        return Verdict([], objection)
    is_offered = has_combinations(view.rules)
    holding = view.plays_with(cards) if objection or is_offered else ()
    offered = offers(view, holding, len(cards)) if is_offered else []
    if objection is None:
        return Verdict([_foreseen(view, play) for play in view.readings(cards)], offers=offered)
    if not holding:
        return Verdict([], _once_completed(view, cards, objection))
    smallest = min(holding, key=lambda play: (len(play.cards), _wilds_in(view, play.cards)))
    if is_offered and view.decision == "lead":
        offered = [smallest, *(play for play in offered if play != smallest)]
    return Verdict([], objection, smallest.cards, offered)


def _foreseen(view: View, play: Move) -> dict[str, Any]:
    return described(view, play) | ({"strands": True} if strands(view, play) else {})


def _wilds_in(view: View, cards: Cards) -> int:
    return sum(may_be_wild(view, card) for card in cards)


def _once_completed(view: View, cards: Cards, objection: IllegalMove) -> IllegalMove:
    """One 4 of two does not fail against a pair of 7s for being alone: 4s are too low."""
    missing = len(view.table.cards) - len(cards) if view.table else 0
    if objection.code not in _ILL_FORMED or missing <= 0:
        return objection
    rest = (Counter(view.hand) - Counter(cards)).elements()
    nearest = sorted(rest, key=lambda card: _distance(view, card, cards[0]))
    for more in islice(combinations(nearest, missing), _COMPLETIONS_TRIED):
        deeper = view.objection(Move("play", cards + more))
        if deeper and deeper.code not in _ILL_FORMED:
            return deeper
    return objection


def _distance(view: View, card: Card, other: Card) -> tuple[int, bool]:
    """How unlikely two cards are to belong to one play."""
    order = view.rules.ranks
    steps = abs(order.index(card.rank) - order.index(other.rank))
    return 1 if may_be_wild(view, card) else steps, card.suit != other.suit
