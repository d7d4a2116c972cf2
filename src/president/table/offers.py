"""A few whole plays to offer a player, so that five cards or twelve are chosen in one tap."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice, zip_longest

from president.engine.rulebook import Rulebook, rulebook_for
from president.match import Move, View
from president.match.view import engine_view
from president.rules import Rules
from president.table.limits import MAX_OFFERS


def has_combinations(rules: Rules) -> bool:
    """Whether there are other kinds of play than sets and sequences."""
    return _has_combinations(rulebook_for(rules))


def has_offers(view: View) -> bool:
    """The same for the round in a view, whose rulebook is much quicker to look up than rules."""
    seen = engine_view(view).seen
    return seen is not None and _has_combinations(seen.book)


@lru_cache(maxsize=256)
def _has_combinations(book: Rulebook) -> bool:
    return any(kind.name not in ("set", "sequence") for kind in book.kinds.rows)


def offers(view: View, plays: Sequence[Move], selected: int = 0) -> list[Move]:
    """Some of each kind, of the plays that hold several cards and more than are `selected`.

    A leader sees the largest first, and whoever answers the weakest.
    """
    is_lead = view.decision == "lead"
    larger = [play for play in plays if len(play.cards) > max(selected, 1)]
    of_kind: dict[str, list[Move]] = {}
    for play in sorted(larger, key=lambda play: (_wilds(play), -len(play.cards) * is_lead)):
        of_kind.setdefault(play.shape.kind if play.shape else "", []).append(play)
    in_turns = chain.from_iterable(zip_longest(*map(_distinct, of_kind.values())))
    chosen = list(islice(filter(None, in_turns), MAX_OFFERS))
    if is_lead:
        return sorted(chosen, key=lambda play: (_wilds(play), -len(play.cards)))
    return sorted(chosen, key=larger.index)


def _wilds(play: Move) -> int:
    return play.shape.wilds if play.shape else 0


def _distinct(plays: Sequence[Move]) -> Iterator[Move]:
    """Leaves out the part of an earlier play, and an earlier play made again with more wilds."""
    given: list[Move] = []
    for play in plays:
        if not any(_covers(earlier, play) for earlier in given):
            given.append(play)
            yield play


def _covers(earlier: Move, play: Move) -> bool:
    is_same = earlier.shape and play.shape and earlier.shape[:3] == play.shape[:3]
    return is_same or _ranks(play) <= _ranks(earlier)


def _ranks(play: Move) -> Counter[str]:
    return Counter(card.rank for card in play.cards)
