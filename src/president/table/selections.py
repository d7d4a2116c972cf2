"""The verdict on cards that a player has selected, and may not have finished selecting."""

from collections import Counter
from itertools import combinations, islice
from typing import Any, NamedTuple

from president.cards import Card, Cards
from president.match import IllegalMove, Move, View
from president.match.finishes import strands
from president.table.choices import described, may_be_wild

_PLAYS_TRIED = 600
_COMPLETIONS_TRIED = 150
_ILL_FORMED = {
    *("wrong-size", "wrong-size-or-twos", "too-few", "needs-set", "needs-sequence"),
    *("not-a-set", "not-a-combination", "joker-not-wild", "trump-alone"),
}
"""The refusals that other cards beside the selected ones might mend."""


class Verdict(NamedTuple):
    moves: list[dict[str, Any]]
    """The legal moves that exactly these cards make."""
    refusal: IllegalMove | None = None
    grows_into: Cards = ()
    """For refused cards, the smallest legal play that holds them all."""


def judge(view: View, cards: Cards) -> Verdict:
    decision = view.decision
    move = Move(decision if decision in ("give", "discard") else "play", cards)
    objection = view.objection(move)
    if move.kind != "play":
        return Verdict([], objection) if objection else Verdict([described(view, move)])
    if objection is None:
        return Verdict([_foreseen(view, play) for play in view.readings(cards)])
    if not cards or objection.code == "not-held":
        return Verdict([], objection)
    if grown := _grown(view, cards):
        return Verdict([], objection, grown)
    return Verdict([], _once_completed(view, cards, objection))


def _foreseen(view: View, play: Move) -> dict[str, Any]:
    return described(view, play) | ({"strands": True} if strands(view, play) else {})


def _grown(view: View, cards: Cards) -> Cards:
    wanted = Counter(cards)
    plays = islice(view.every_play(), _PLAYS_TRIED)
    holding = [play.cards for play in plays if wanted <= Counter(play.cards)]
    return min(holding, key=lambda play: (len(play), _wilds_in(view, play)), default=())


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
