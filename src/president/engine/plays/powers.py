"""A power orders the plays of one family. `powers.pxd` has the inlined C twin of each function.

It packs three numbers, of which the first decides: a *grade* (a flush is above a straight), a
*level*, which is all that a revolution turns round, and a *tie*, such as the suit of the top card.
"""


def of(grade: int, level: int, tie: int) -> int:
    return grade << 40 | level << 32 | tie


def grade_in(power: int) -> int:
    return power >> 40


def level_in(power: int) -> int:
    return power >> 32 & 15


def turned(power: int) -> int:
    """A power as it counts while the order is reversed."""
    return power ^ 0xF00000000
