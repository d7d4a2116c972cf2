"""What else must change for a choice, or a number of players, to be possible.

Nothing here knows a rule. A conflict names its options, and other values are tried for them.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import Any

from president.rules.conflicts import MAX_PLAYERS, MIN_PLAYERS, conflicts, seating_conflict
from president.rules.kinds import Option, RulesError
from president.rules.loading import load_rules, rule_sets
from president.rules.options import OPTIONS, Options

Changes = dict[str, Any]

_MAX_TRIALS = 200
_REACH = 54
_CUSTOMARY = {"hand_size": 15}
"""Values to try before those that the rule sets use."""


def needed(rules: Options, chosen: Collection[str]) -> Changes | None:
    """The changes to other options that make the `chosen` ones possible, if any do.

    >>> needed(Options(complete_out_of_turn=True), ["complete_out_of_turn"])
    {'four_clears': True}
    """
    found = conflicts(rules)
    if found and "at_table_of" in found[0].options:
        return None  # Mending one size's fault would change the rules at every size.
    return _search(rules, {*chosen}, conflicts)


def seatings(rules: Options) -> dict[int, Changes]:
    """For each number of players that can be seated, the changes that it takes."""
    start = Options(**{key: getattr(rules, key) for key in OPTIONS})
    found = {count: _seating(start, count) for count in range(MIN_PLAYERS, MAX_PLAYERS + 1)}
    return {count: changes for count, changes in found.items() if changes is not None}


def _seating(rules: Options, players: int) -> Changes | None:
    def faults(trial: Options) -> list[RulesError]:
        return [fault] if (fault := seating_conflict(trial, players)) else conflicts(trial)

    return _search(rules, {"seats", "pack"}, faults) if seating_conflict(rules, players) else {}


def _search(
    start: Options, fixed: set[str], faults: Callable[[Options], list[RulesError]]
) -> Changes | None:
    def trials(rules: Options, changes: Changes, found: list[RulesError]) -> Iterator[Any]:
        """Yields once for each value tried: the changes if no fault is left, or else None."""
        for key in found[0].options:
            if key in fixed or key in changes:
                continue
            for value in _values(OPTIONS[key], getattr(rules, key), found):
                left = faults(trial := replace(rules, **{key: value}))
                yield None if left else {**changes, key: value}
                if left and _identity(found[0]) not in map(_identity, left):
                    yield from trials(trial, {**changes, key: value}, left)

    if not (found := faults(start)):
        return {}
    return next(filter(None, islice(trials(start, {}, found), _MAX_TRIALS)), None)


def _identity(fault: RulesError) -> tuple[object, ...]:
    return fault.code, fault.options


def _values(option: Option, present: Any, faults: list[RulesError]) -> list[Any]:
    """Other values for an option, the least surprising first."""
    named = {str(f.details[key]) for f in faults for key in ("rank", "card") if key in f.details}
    values = [option.default, _CUSTOMARY.get(option.key, present), *_in_use(option.key)]
    match option.kind:
        case "flag":
            values = [not present]
        case "choice":
            values += option.words
        case "number":
            near = range(max(option.low, present - _REACH), min(option.high, present + _REACH) + 1)
            values += sorted(near, key=lambda number: abs(number - present))
        case "numbers" if present and isinstance(present, tuple):
            values = [*(_capped(present, most) for most in range(max(present), 0, -1)), *values]
        case "effects" | "beats":
            values = []  # What a table wrote is never thrown away to make room.
        case "ranks":
            values = [tuple(each for each in present if not {each, each[0]} & named), ()]
        case "order":
            values = [_with_ranks(present, {each[0] for each in named}, option.alphabet), *values]
    return [value for value in dict.fromkeys(values) if value != present]


def _capped(numbers: tuple[int, ...], most: int) -> tuple[int, ...]:
    return tuple(min(number, most) for number in numbers)


def _with_ranks(order: str, wanted: set[str], usual: str) -> str:
    """Puts ranks back in an order, each just above the nearest that is usually below it."""
    for index, rank in enumerate(usual):
        if rank in wanted and rank not in order:
            below = [lower for lower in usual[:index] if lower in order]
            at = order.index(below[-1]) + 1 if below else 0
            order = order[:at] + rank + order[at:]
    return order


@cache
def _in_use(key: str) -> list[Any]:
    """The values that the rule sets give an option, the commonest first."""
    counts = Counter(getattr(load_rules(name), key) for name in rule_sets())
    return [value for value, _ in counts.most_common()]
