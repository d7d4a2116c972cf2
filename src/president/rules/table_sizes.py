"""The option that holds other options, for tables of certain sizes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from president.errors import quoted
from president.rules.kinds import Option
from president.rules.notation import structured

BySize = tuple[tuple[int, tuple[tuple[str, Any], ...]], ...]
"""Each number of players with its options, as pairs so that rules can be hashed."""

_GROUPS = ("deck", "deal", "exchange")
_OTHERS = ("jokers", "points")


def may_vary(option: Option) -> bool:
    """Whether the size of the table may change it: it is read at a deal, and lasts one round."""
    return option.kind != "sizes" and (option.group in _GROUPS or option.key in _OTHERS)


@dataclass(frozen=True, kw_only=True)
class Sizes(Option):
    find: Callable[[str], Option] = field(repr=False, compare=False)
    """Finds another option by its key."""

    @property
    def expected(self) -> str:
        return (
            f"options of the deck, the deal, the exchange and the points for {self.low} to "
            f"{self.high} players, like {{ 3 = {{ exchange = [1] }} }}"
        )

    def read(self, raw: object) -> BySize:
        sizes = {self._size(size): self._options(each) for size, each in self._pairs(raw).items()}
        return tuple((size, sizes[size]) for size in sorted(sizes) if sizes[size])

    def write(self, value: BySize) -> dict[str, Any]:
        return {
            str(size): {key: self.find(key).write(each) for key, each in options}
            for size, options in value
        }

    def _pairs(self, raw: object) -> Mapping[Any, object]:
        given = structured(raw)
        if isinstance(given, tuple) and all(isinstance(p, tuple) and len(p) == 2 for p in given):
            return dict(given)
        if not isinstance(given, Mapping):
            raise self.refusal(raw)
        return given

    def _size(self, raw: object) -> int:
        if str(raw).strip() not in map(str, range(self.low, self.high + 1)):
            raise self.refusal(raw)
        return int(str(raw))

    def _options(self, raw: object) -> tuple[tuple[str, Any], ...]:
        found = {}
        for key, value in self._pairs(raw).items():
            if not may_vary(option := self.find(str(key))):
                error = self.fault("same-at-every-size", f"cannot hold {quoted(option.key)}")
                error.options += (option.key,)
                raise error
            found[option.key] = option.read(value)
        return tuple(sorted(found.items()))
