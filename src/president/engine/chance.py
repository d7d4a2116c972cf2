"""Random numbers that are the same on every machine, compiled or not (SplitMix64)."""

import operator
from collections.abc import Callable

from president.engine import bits

GOLDEN = 0x9E3779B97F4A7C15
FIRST_FACTOR = 0xBF58476D1CE4E5B9
SECOND_FACTOR = 0x94D049BB133111EB


def mixed(number: int) -> int:
    number = bits.wrapped((number ^ number >> 30) * FIRST_FACTOR)
    number = bits.wrapped((number ^ number >> 27) * SECOND_FACTOR)
    return number ^ number >> 31


def nth_seed(seed: int, index: int) -> int:
    """The seed of one match of a run, or of one round of a match."""
    return mixed(bits.wrapped(mixed(seed) + (index + 1) * GOLDEN))


def derive_seed(seed: int, purpose: str) -> int:
    """A 64-bit seed from which neither `seed` nor that of another purpose can be worked out."""
    from hashlib import blake2b

    return int.from_bytes(blake2b(f"{seed}/{purpose}".encode(), digest_size=8).digest(), "big")


class Chance:
    """A stream of random numbers. Given a `source`, it asks that instead of following a seed."""

    def __init__(self, seed: int = 0, source: Callable[[int], int] | None = None) -> None:
        self.state = operator.index(seed) & 0xFFFFFFFFFFFFFFFF
        self.source = source

    def __reduce__(self) -> tuple[object, ...]:
        return Chance, (self.state, self.source)

    def word(self) -> int:
        self.state = bits.wrapped(self.state + GOLDEN)
        return mixed(self.state)

    def below(self, limit: int) -> int:
        if self.source is not None:
            return self._ask_source(limit)
        return (self.word() >> 32) * limit >> 32

    def shuffle(self, items: list[int], first: int, end: int, size: int) -> None:
        """Draw the items from `first` up to `end` at random from those up to `size`."""
        for at in range(first, end):
            other = at + self.below(size - at)
            items[at], items[other] = items[other], items[at]

    def _ask_source(self, limit: int) -> int:
        assert self.source is not None
        return self.source(limit)
