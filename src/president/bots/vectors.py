"""The network's arithmetic in plain Python. Compiled, `vectors.h` gives the very same integers.

Units are fixed-point numbers: 512 stands for 1 in a unit, 1024 in a weight of the head, and 256
in a score.
"""

from operator import mul
from typing import Any

WIDTH, NARROW, CEILING = 128, 32, 4096


def embed(table: bytes, rows: list[int], count: int, sums: list[int]) -> None:
    """Set `sums` to the sum of the first `count` of `rows` of the table."""
    sums[:] = _summed(table, rows[:count], [0] * WIDTH)


def score(table: bytes, head: bytes, rows: list[int], count: int, position: list[int]) -> int:
    """Add an action's rows to its position's sums, and pass them through the two layers."""
    units = [min(max(unit, 0), CEILING) for unit in _summed(table, rows[:count], position)]
    even, odd = units[::2], units[1::2]
    weights = memoryview(head).cast("h")
    end = WIDTH * NARROW
    total = 0
    for unit in range(NARROW):
        # The weights of two inputs lie side by side, as the processor multiplies them.
        value = sum(map(mul, even, weights[2 * unit : end : 2 * NARROW]))
        value += sum(map(mul, odd, weights[2 * unit + 1 : end : 2 * NARROW]))
        value = (value >> 10) + weights[end + unit]
        total += min(max(value, 0), CEILING) * weights[end + NARROW + unit]
    return total >> 11


def _summed(table: bytes, rows: list[int], start: list[int]) -> list[int]:
    weights = memoryview(table).cast("h")
    columns = zip(start, *(weights[WIDTH * row : WIDTH * (row + 1)] for row in rows), strict=True)
    return [(total + 32768 & 65535) - 32768 for total in map(sum, columns)]


def gather(table: Any, rows: Any, starts: Any, sums: Any) -> None:
    """For training, on NumPy arrays: the sum of each bag of rows."""
    for bag in range(len(sums)):
        sums[bag] = table[rows[starts[bag] : starts[bag + 1]]].sum(axis=0)


def scatter(table: Any, rows: Any, starts: Any, amounts: Any) -> None:
    """Add each bag's amount to its rows, none of which is in a bag twice."""
    for bag, amount in enumerate(amounts):
        table[rows[starts[bag] : starts[bag + 1]]] += amount
