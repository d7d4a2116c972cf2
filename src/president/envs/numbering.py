"""Gives every action that some rules can ever allow a number of its own.

The numbers belong to version 0 of the environments, and never change within it.
"""

from array import array
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from president.engine import bits, codes
from president.engine.action import Action
from president.engine.rulebook import Rulebook, rulebook_for
from president.rules import Rules


class Numbering:
    """The pass, then sets, sequences, cards and ranks, each from low to high.

    An action's *key* packs what tells it apart into one small integer.
    """

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        listed = [(0, "pass"), *_sets(book), *_sequences(book), *_choices(book)]
        self.names = [name for _, name in listed]
        self.size = len(listed)
        # A hash table of its own, as a dictionary would take a fifth of a batch's time.
        self.last_slot = (4 << bits.highest(self.size)) - 1
        self.keys = array("q", [0]) * (self.last_slot + 1)
        self.numbers = array("i", [0]) * (self.last_slot + 1)
        for number in range(1, self.size):
            slot = self._slot(listed[number][0])
            self.keys[slot], self.numbers[slot] = listed[number][0], number

    def of(self, action: Action) -> int:
        code, level = action.code, action.level
        if code == codes.SET:
            size, once, twice, declared = action.size, 0, 0, 0
            if self.book.suits_count and level != codes.JOKER_LEVEL:
                once = bits.suits_at(action.naturals, level)
                twice = bits.suits_at(action.twins, level)
                if self.book.wild_locks and action.wilds:
                    declared = action.suits
            key = _key(code, level, size, action.wilds, once | twice << 4 | declared << 8)
        elif code == codes.SEQUENCE:
            suits = 0 if self.book.mixed_sequences else action.suits
            key = _key(code, level, action.size, action.wilds, suits)
        elif code == codes.PASS:
            return 0
        elif code >= codes.NAME:
            key = _key(codes.NAME, level, 0, 0, 0)
        else:
            key = _key(codes.GIVE, level, 0, 0, bits.suits_at(action.held, level))
        if number := self.numbers[self._slot(key)]:
            return number
        raise KeyError(f"the action with the key {key} has no number")

    def _slot(self, key: int) -> int:
        slot = (key ^ key >> 16) * 0x2545F491 >> 20 & self.last_slot
        while self.keys[slot] and self.keys[slot] != key:
            slot = slot + 1 & self.last_slot
        return slot

    def __reduce__(self) -> tuple[object, ...]:
        return numbering_for, (self.book.rules,)


@lru_cache(maxsize=32)
def numbering_for(rules: Rules) -> Numbering:
    return Numbering(rulebook_for(rules))


def _key(code: int, level: int, size: int, wilds: int, suits: int) -> int:
    return (((suits << 7 | wilds) << 7 | size) << 4 | level) << 3 | code


def _wilds_in(book: Rulebook, cards: int) -> int:
    return bits.count(book.wilds & cards) * book.decks


def _with_wilds(wilds: int) -> str:
    return f" with {wilds} wild" if wilds else ""


def _sets(book: Rulebook) -> Iterator[tuple[int, str]]:
    for level in range(book.levels):
        rank = book.rank_at(level)
        most_wilds = _wilds_in(book, ~bits.of_level(level))
        for size in range(1, 4 * book.decks + most_wilds + 1):
            for wilds in range(max(size - 4 * book.decks, 0), min(size - 1, most_wilds) + 1):
                for suits, words in _suits_of_set(book, rank, size - wilds, wilds):
                    yield _key(codes.SET, level, size, wilds, suits), f"play {words}"
    for size in range(1, bits.count(book.jokers) * book.decks + 1):
        yield _key(codes.SET, codes.JOKER_LEVEL, size, 0, 0), "play" + " X" * size


def _suits_of_set(
    book: Rulebook, rank: str, naturals: int, wilds: int
) -> Iterator[tuple[int, str]]:
    if not book.suits_count:
        yield 0, " ".join([rank] * naturals) + _with_wilds(wilds)
        return
    for once, twice in product(range(1, 16), range(16 if book.decks == 2 else 1)):
        if twice & ~once or bits.count(once) + bits.count(twice) != naturals:
            continue
        suits = sorted(
            book.suit_names(once) + book.suit_names(twice), key=book.rules.suit_order.find
        )
        words = " ".join([rank + suit for suit in suits]) + _with_wilds(wilds)
        if not (book.wild_locks and wilds):
            yield once | twice << 4, words
            continue
        most = min(4, bits.count(once) + wilds)
        least = most if book.decks == 1 else 1  # With two decks, a wild may stand for a twin.
        for declared in range(1, 16):
            if declared & once == once and least <= bits.count(declared) <= most:
                in_suits = "".join(book.suit_names(declared))
                yield once | twice << 4 | declared << 8, f"{words} in {in_suits}"


def _sequences(book: Rulebook) -> Iterator[tuple[int, str]]:
    if not book.sequences:
        return
    most_wilds = _wilds_in(book, book.deck)
    beyond = 1 if book.extra_ranks and most_wilds else 0
    for top in range(2 - beyond, book.levels + beyond):
        for size in range(3, top + beyond + 2):
            ranks = "".join([book.rank_at(level) for level in range(top - size + 1, top + 1)])
            for wilds in range(ranks.count("X"), min(size - 1, most_wilds) + 1):
                for suit in [0] if book.mixed_sequences else [1, 2, 4, 8]:
                    in_suit = f" in {book.suit_names(suit)[0]}" if suit else ""
                    name = f"play sequence {ranks}{in_suit}{_with_wilds(wilds)}"
                    yield _key(codes.SEQUENCE, top, size, wilds, suit), name


def _choices(book: Rulebook) -> Iterator[tuple[int, str]]:
    for index, card in sorted(book.card_at.items()):
        yield _key(codes.GIVE, index >> 2, 0, 0, 1 << (index & 3)), f"card {card}"
    if book.asks or book.queens:
        for rank in book.rules.ranks:
            yield _key(codes.NAME, book.level_of(rank), 0, 0, 0), f"rank {rank}"
