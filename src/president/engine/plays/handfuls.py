"""Spells a listed shape out into every handful of cards that might make it, one at a time.

A shape is some *slots*, each a number of cards from a pool, with wilds for the places left empty.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import product

from president.cards import Card, Cards
from president.engine import bits
from president.engine.action import Action
from president.engine.plays import powers, traits
from president.engine.state import State

Slots = list[tuple[int, int]]


def handfuls(s: State, shape: Action, including: Cards = ()) -> Iterator[Cards]:
    """The actor's cards that might make a shape, sorted. Some may repeat, or be illegal."""
    wilds = Counter(s.book.unpack(s.hands[s.actor] & s.book.wilds, s.twins[s.actor]))
    may_be_wild = tuple(sorted(card for card in including if card in wilds))
    for slots in _ways_to_build(s, shape):
        for count in range(min(len(may_be_wild), shape.wilds) + 1):
            for wild in choices(may_be_wild, count):
                natural = Counter(including) - Counter(wild)
                for more in _naturals(s, slots, natural, shape.size - shape.wilds):
                    spare = tuple((wilds - Counter(including + more)).elements())
                    for last in choices(spare, shape.wilds - count):
                        yield tuple(sorted(including + more + last))


def _naturals(s: State, slots: Slots, given: Counter[Card], count: int) -> Iterator[Cards]:
    """Every way to bring some natural cards up to `count`, if they fit the slots at all."""
    hand, twins = s.hands[s.actor], s.twins[s.actor]
    pools = [Counter(s.book.unpack(hand & cards, twins)) for cards, _ in slots]
    rooms = [room - (pool & given).total() for pool, (_, room) in zip(pools, slots, strict=True)]
    if given - sum(pools, Counter()) or min(rooms) < 0:
        return
    free = [tuple((pool - given).elements()) for pool in pools]
    for counts in _shares(list(map(min, rooms, map(len, free))), count - given.total()):
        for parts in product(*map(choices, free, counts)):
            yield sum(parts, ())


def _ways_to_build(s: State, shape: Action) -> list[Slots]:
    book = s.book
    kind, own = book.kinds.rows[shape.row], bits.of_level(shape.level)
    if kind.builder == traits.SETS:
        return [[(own, shape.size)]]
    if kind.builder == traits.ATTACHED:
        return [[(own, kind.width), (kind.cards & ~own, shape.size - kind.width)]]
    if kind.builder == traits.FLUSHES:
        slots = [(kind.cards & bits.below_level(shape.level + 1), shape.size)]
    elif kind.builder == traits.NAMED:
        slots = [(cards, 1) for cards in map(bits.of_level, range(13)) if cards & kind.cards]
    else:
        top = powers.level_in(shape.power)
        rungs = range(max(top - shape.span + 1, 0), min(top + 1, book.kinds.rungs))
        slots = [(book.kinds.span(rung, 1), kind.width) for rung in rungs]
    groups = [book.deck]
    if kind.builder == traits.RUNS and s.lock and not book.partial_lock:
        groups = [bits.of_suit(0) * s.lock]
    elif kind.suits == traits.ONE_SUIT:
        in_order = sorted(range(4), key=lambda suit: "DCHSGYRM".find(book.suits[suit]))
        groups = [bits.of_suit(suit) | book.any_suit for suit in in_order]
    return [[(cards & group, room) for cards, room in slots] for group in groups]


def _shares(limits: list[int], total: int) -> Iterator[tuple[int, ...]]:
    """Every way to share out a total within some limits, with the first shares largest first."""
    if not limits:
        yield from [()] * (total == 0)
        return
    for first in range(min(limits[0], total), max(total - sum(limits[1:]), 0) - 1, -1):
        for rest in _shares(limits[1:], total - first):
            yield (first, *rest)


def choices(cards: Cards, count: int) -> Iterator[Cards]:
    """Like `combinations`, but twins, which lie side by side, make no second copy of a choice."""
    if not count:
        yield ()
        return
    for at in range(len(cards) - count + 1):
        if not at or cards[at] != cards[at - 1]:
            for rest in choices(cards[at + 1 :], count - 1):
                yield (cards[at], *rest)
