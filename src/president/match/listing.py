"""Lists of whole moves: one for each shape, or every choice of suits."""

from collections.abc import Iterator
from itertools import chain, combinations, islice, product

from president.cards import Cards
from president.engine import codes, judge, steps
from president.engine.action import Action
from president.engine.state import State
from president.match.moves import Move
from president.match.translation import expected_kind, forced_gift, legal_readings, to_move

MAX_LISTED = 2000
"""The most choices of cards that are listed. Any other choice can still be judged and made."""


def moves(s: State) -> list[Move]:
    """The actor's moves, weakest first and the pass last."""
    if s.phase == codes.OVER:
        return []
    kind = expected_kind(s)
    if kind not in ("give", "discard"):
        return [to_move(s.book, action) for action in _in_order(s, steps.actions(s, True))]
    if steps.is_forced_gift(s):
        return [Move(kind, forced_gift(s))]
    return [Move(kind, cards) for cards in islice(_choices(_hand(s), s.owed), MAX_LISTED)]


def every_play(s: State, every_reading: bool = False) -> Iterator[Move]:
    """The actor's plays in every choice of suits, each with its default reading or with all."""
    listed: set[Cards] = set()
    for shape in _in_order(s, steps.actions(s, False)):
        if shape.code in (codes.SET, codes.SEQUENCE):
            for cards in _cards_for(s, shape):
                if cards not in listed and (found := legal_readings(s, s.actor, cards)):
                    listed.add(cards)
                    for play in found if every_reading else found[:1]:
                        yield to_move(s.book, play)


def _in_order(s: State, actions: list[Action]) -> list[Action]:
    return sorted(
        actions,
        key=lambda a: (a.code == codes.PASS, a.code, judge.strength(s, a.level), a.size, a.wilds),
    )


def _hand(s: State) -> Cards:
    return s.book.unpack(s.hands[s.actor], s.twins[s.actor])


def _choices(cards: Cards, count: int) -> Iterator[Cards]:
    """Like `combinations`, but twins, which lie side by side, make no second copy of a choice."""
    if not count:
        yield ()
        return
    for at in range(len(cards) - count + 1):
        if not at or cards[at] != cards[at - 1]:
            for rest in _choices(cards[at + 1 :], count - 1):
                yield (cards[at], *rest)


def _cards_for(s: State, shape: Action) -> Iterator[Cards]:
    """Every handful that might make this shape."""
    book = s.book
    wilds = book.unpack(s.hands[s.actor] & book.wilds, s.twins[s.actor] & book.wilds)
    for naturals in _naturals_for(s, shape):
        spare = list(wilds)
        for card in naturals:
            if card in spare:
                spare.remove(card)
        for wild in _choices(tuple(spare), shape.wilds):
            yield tuple(sorted(naturals + wild))


def _naturals_for(s: State, shape: Action) -> Iterator[Cards]:
    book, hand = s.book, _hand(s)
    count = shape.size - shape.wilds
    if shape.code == codes.SET:
        return _choices(tuple(c for c in hand if c.rank == book.rank_at(shape.level)), count)
    ranks = book.rules.card_order[max(shape.level - shape.size + 1, 0) : shape.level + 1]
    suit_groups = ["DCHS"] if book.mixed_sequences else list("DCHS")
    if s.lock and not book.partial_lock:
        suit_groups = ["".join(book.suit_names(s.lock))]
    columns = (
        [sorted({c for c in hand if c.rank == rank and str(c.suit) in suits}) for rank in ranks]
        for suits in suit_groups
    )
    return chain.from_iterable(
        product(*chosen) for found in columns for chosen in combinations(filter(None, found), count)
    )
