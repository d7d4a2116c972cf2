"""The kinds of value that an option can take, and how each is read from a file or from `--set`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import Any, Literal, cast

from president import cards
from president.errors import PresidentError, nearest, quoted

Kind = Literal[
    "flag",
    "choice",
    "number",
    "numbers",
    "card",
    "rank",
    "ranks",
    "order",
    "titles",
    "lines",
    "sizes",
    "effects",
    "beats",
]

_YES_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
MAX_LIST = 64


class RulesError(PresidentError):
    """Rules that cannot be read, or that contradict themselves."""

    options: tuple[str, ...] = ()
    """The options at fault."""


@dataclass(frozen=True)
class Option:
    """One option, as validation, `--set`, the rules form and the reference page all see it."""

    key: str
    group: str
    kind: Kind
    default: Any
    words: tuple[str, ...] = ()
    """The values of a choice; for other kinds, the words allowed beside the usual values."""
    low: int = 0
    high: int = 0
    takes_cards: bool = False
    """Whether a list of ranks may also hold single cards."""
    alphabet: str = ""
    """What an order puts in order. It must use `low` of them at least."""
    most: int = 0
    """How many lines or rows it may hold."""
    is_later: bool = False
    """Whether it is newer than format 1. It is then written only where it is used, so that an
    older release reads every file that it can play by."""
    takes_ranks: bool = True
    """Or else a list of ranks holds nothing but single cards."""

    def read(self, raw: object) -> Any:
        """Check a value, and return it in its one canonical form."""
        if self.kind == "choice" and isinstance(raw, bool):
            raw = "yes" if raw else "no"
        if self.kind != "ranks" and isinstance(raw, str) and _word(raw) in self.words:
            return _word(raw)
        try:
            return getattr(self, f"_read_{self.kind}")(raw)
        except cards.UnreadableCard:
            raise self.refusal(raw) from None

    def write(self, value: Any) -> Any:
        """A value as a file or JSON holds it."""
        return list(value) if isinstance(value, tuple) else value

    @property
    def expected(self) -> str:
        """What the option takes, in English."""
        usual = {
            "flag": ["true", "false"],
            "choice": [],
            "number": [f"a whole number from {self.low} to {self.high}"],
            "numbers": [f"a list like [2, 1] of numbers from {self.low} to {self.high}"],
            "card": ["a card like 3D"],
            "rank": ["a rank like 4"],
            "ranks": [
                f'a list of ranks{" or cards" * self.takes_cards} like ["2"]'
                if self.takes_ranks
                else 'a list of cards like ["3S"]'
            ],
            "order": [f"{self.low} or more of {self.alphabet}, from low to high, each once"],
        }[self.kind]
        *others, last = *usual, *self.words
        return f"{', '.join(others)} or {last}" if others else last

    def refusal(self, raw: object) -> RulesError:
        words = ("true", "false") if self.kind == "flag" else self.words
        is_word = isinstance(raw, str) and bool(re.fullmatch(r"[A-Za-z_ -]+", raw))
        suggestion = nearest(str(raw), words) if words and is_word else None
        message = f"{self.key} cannot be {quoted(raw)}: it takes {self.expected}."
        if suggestion:
            message += f" Did you mean {suggestion}?"
        error = RulesError(
            "bad-value", message, option=self.key, value=quoted(raw), suggestion=suggestion
        )
        error.options = (self.key,)
        return error

    def fault(self, code: str, cause: str, **details: object) -> RulesError:
        error = RulesError(code, f"{self.key} {cause}.", option=self.key, **details)
        error.options = (self.key,)
        return error

    def _read_choice(self, raw: object) -> str:
        raise self.refusal(raw)

    def _read_flag(self, raw: object) -> bool:
        if isinstance(raw, bool):
            return raw
        if isinstance(raw, str) and _word(raw) in _YES_NO:
            return _YES_NO[_word(raw)]
        raise self.refusal(raw)

    def _read_number(self, raw: object) -> int:
        if isinstance(raw, str) and re.fullmatch(r"\s*-?[0-9]{1,9}\s*", raw):
            raw = int(raw)
        is_whole = isinstance(raw, Integral) and not isinstance(raw, bool)
        if is_whole and self.low <= (number := int(cast(int, raw))) <= self.high:
            return number
        raise self.refusal(raw)

    def _read_numbers(self, raw: object) -> tuple[int, ...]:
        return tuple(self._read_number(item) for item in self._items(raw))

    def _read_card(self, raw: object) -> str:
        card = cards.card(str(raw))
        if card.is_joker:
            raise self.refusal(raw)
        return str(card)

    def _read_rank(self, raw: object) -> str:
        rank = cards.rank(str(raw))
        if rank == cards.JOKER and rank not in self.words:
            raise self.refusal(raw)
        return rank

    def _read_ranks(self, raw: object) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self._read_entry(item) for item in self._items(raw)))

    def _read_entry(self, raw: object) -> str:
        if _word(str(raw)) in self.words:
            return _word(str(raw))
        if not self.takes_ranks:
            return self._read_card(raw)
        try:
            return self._read_rank(raw)
        except cards.UnreadableCard:
            if not self.takes_cards:
                raise self.refusal(raw) from None
        return self._read_card(raw)

    def _read_order(self, raw: object) -> str:
        written = "".join(str(item) for item in self._items(raw))
        order = written.upper().replace("10", "T")
        if len(set(order) & set(self.alphabet)) != len(order) or len(order) < self.low:
            raise self.refusal(raw)
        return order

    def _items(self, raw: object) -> Sequence[object]:
        if isinstance(raw, str):
            items: Sequence[object] = re.findall(r"""[^\s,\[\]"']+""", raw[:1000])
        else:
            items = raw if isinstance(raw, list | tuple) else [raw]
        if len(items) > MAX_LIST:
            raise self.refusal(raw)
        return items


def _word(text: str) -> str:
    return text.strip().strip("\"'").lower().replace("_", "-")
