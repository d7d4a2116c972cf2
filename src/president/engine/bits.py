"""Sets of cards and of seats, as bits. `bits.pxd` has the inlined C twin of each function.

A card's bit is `4 * level + suit`, where a level is a rank's position in `card_order` and a suit
is a position in `suit_order`. Jokers have level 13. A second set, the *twins*, marks the cards
that are there twice.
"""


def bit(index: int) -> int:
    return 1 << index


def count(some: int) -> int:
    return some.bit_count()


def lowest(some: int) -> int:
    """The index of the lowest bit. There must be one."""
    return (some & -some).bit_length() - 1


def highest(some: int) -> int:
    """The index of the highest bit. There must be one."""
    return some.bit_length() - 1


def nth(some: int, index: int) -> int:
    """The index of the bit that has `index` others below it."""
    for _ in range(index):
        some &= some - 1
    return lowest(some)


def of_level(level: int) -> int:
    """The four cards of a level."""
    return 15 << 4 * level


def below_level(level: int) -> int:
    """Every card of a lower level."""
    return (1 << 4 * level) - 1


def of_suit(suit: int) -> int:
    """The thirteen cards of a suit."""
    return 0x1111111111111 << suit


def suits_at(cards: int, level: int) -> int:
    return cards >> 4 * level & 15


def at_level(suits: int, level: int) -> int:
    return suits << 4 * level


def levels_with(cards: int, least: int) -> int:
    """The first bit of each level that holds at least `least` cards, for 1 to 8."""
    pairs = cards - (cards >> 1 & 0x55555555555555)
    fours = (pairs & 0x33333333333333) + (pairs >> 2 & 0x33333333333333)
    return (fours + (8 - least) * 0x11111111111111) >> 3 & 0x11111111111111


def levels_holding(cards: int, twins: int, least: int) -> int:
    """The same, with twins counted."""
    levels = levels_with(cards, least)
    if twins:
        for repeats in range(1, (least >> 1) + 1):
            levels |= levels_with(cards, least - repeats) & levels_with(twins, repeats)
    return levels


def total(cards: int, twins: int, among: int) -> int:
    """How many cards there are among some, with twins counted."""
    return count(cards & among) + count(twins & among)


def lowest_of_each(cards: int) -> int:
    """The lowest card of each level."""
    above = cards << 1 & 0xEEEEEEEEEEEEEE | cards << 2 & 0xCCCCCCCCCCCCCC
    return cards & ~(above | cards << 3 & 0x88888888888888)


def from_nth(cards: int, place: int) -> int:
    """The cards of each level from the one in that `place` up, counting from 1."""
    one, two = cards << 1 & 0xEEEEEEEEEEEEEE, cards << 2 & 0xCCCCCCCCCCCCCC
    three = cards << 3 & 0x88888888888888
    cards &= one | two | three | -(place < 2)
    cards &= one & two | (one | two) & three | -(place < 3)
    return cards & (one & two & three | -(place < 4)) & -(place < 5)


def suits_in(cards: int) -> int:
    """The suits that some cards have, at any level."""
    cards |= cards >> 32
    cards |= cards >> 16
    cards |= cards >> 8
    return (cards | cards >> 4) & 15


def without(cards: int, twins: int, taken: int, taken_twins: int) -> int:
    """The cards of which a copy is left once `taken` are gone."""
    return cards & ~taken | twins & ~taken_twins


def wrapped(number: int) -> int:
    """Wrap round at 64 bits, as C does."""
    return number & 0xFFFFFFFFFFFFFFFF
