"""Cards, and how people write them."""

import re
from collections.abc import Iterable
from numbers import Integral
from typing import cast

from president.errors import PresidentError, quoted

RANKS = "3456789TJQKA2"
SUITS = "DCHS"
JOKER = "X"
"""The rank of a joker. Every other rank is one letter of `RANKS`."""

GANG_RANKS = "123456789TPD"
GANG_SUITS = "GYRM"

_USUAL_NAMES = (*(rank + suit for rank in RANKS for suit in SUITS), "X1", "X2")
_NUMBERED = [number + colour for number in GANG_RANKS[:10] for colour in GANG_SUITS[:3]]
_NAMES = (*_USUAL_NAMES, *_NUMBERED[:3], "1M", *_NUMBERED[3:], "PG", "PY", "DR")
_SUIT_SIGNS = str.maketrans("♦♣♥♠♢♧♡♤", SUITS * 2, "\ufe0e\ufe0f\ufeff")
_SIGNS = str.maketrans(SUITS, "♦♣♥♠")
_INKS = {"D": "#c0262d", "H": "#c0262d", "R": "#c0262d", "G": "#1d7a3a", "Y": "#946800"}
_ANY_JOKER = {"X", "JOKER", "JOLLY", "JK", "🃏"}


class UnreadableCard(PresidentError):
    """Text that names no card or rank."""


class Card(int):
    """A card. 3D is 0, 2S is 51 and the jokers follow, so cards sort in the usual order.

    The cards of the `gang` pack come after them, from `1G` to `DR`.

    >>> card("q♠"), card("q♠").rank, card("q♠").suit
    (QS, 'Q', 'S')
    """

    __slots__ = ()

    @property
    def rank(self) -> str:
        return _NAMES[self][0]

    @property
    def suit(self) -> str | None:
        return None if self.is_joker else _NAMES[self][1]

    @property
    def is_joker(self) -> bool:
        return 52 <= self < 54

    def __repr__(self) -> str:
        return _NAMES[self]

    __str__ = __repr__

    def __format__(self, spec: str) -> str:
        return format(_NAMES[self], spec)

    def _repr_html_(self) -> str:
        """A small playing card, for notebooks."""
        face = self.rank.replace("T", "10") + self.suit.translate(_SIGNS) if self.suit else "Joker"
        ink = _INKS.get(self.suit or "", "#1a1a1a")
        box = "display:inline-block;margin:1px;padding:3px 5px;border:1px solid #999"
        return f'<span style="{box};border-radius:4px;background:#fff;color:{ink}">{face}</span>'

    def __bool__(self) -> bool:
        return True  # Or the three of diamonds would count as no card.


Cards = tuple[Card, ...]

_BY_NUMBER: Cards = tuple(Card(number) for number in range(len(_NAMES)))
_BY_NAME = dict(zip(_NAMES, _BY_NUMBER, strict=True))
ALL_CARDS = _BY_NUMBER[: len(_USUAL_NAMES)]
"""The usual pack, with its jokers."""
GANG_CARDS = _BY_NUMBER[len(_USUAL_NAMES) :]


def _normalised(text: str) -> str:
    return text.translate(_SUIT_SIGNS).strip().upper().replace("10", "T")


def card(text: str) -> Card:
    """Read one card: `10h`, `Th`, `10♥`, `joker`."""
    if text in _BY_NAME:
        return _BY_NAME[text]
    name = _normalised(text)
    if name in _ANY_JOKER:
        name = "X1"
    name = "DR" if name == "DRAGON" else name
    if name not in _BY_NAME:
        message = (
            f"{quoted(text)} is not a card: write a rank then a suit, like 7D or 10h, or joker"
            " (in gang: 7G, 10Y, 1M, PG or DR)"
        )
        raise UnreadableCard("not-a-card", message, text=text[:60])
    return _BY_NAME[name]


def cards(written: str | Iterable[str | int]) -> Cards:
    """Read cards separated by spaces or commas, or given one by one.

    >>> cards("10h, joker joker")
    (TH, X1, X2)
    """
    words = re.findall(r"[^\s,]+", written) if isinstance(written, str) else list(written)
    read = [None if _is_any_joker(word) else _one(word) for word in words]
    for index, known in enumerate(read):
        if known is None:
            read[index] = min(ALL_CARDS[52:], key=read.count)
    return tuple(known for known in read if known is not None)


def _is_any_joker(word: object) -> bool:
    return isinstance(word, str) and word not in _BY_NAME and _normalised(word) in _ANY_JOKER


def _one(word: object) -> Card:
    is_number = not isinstance(word, (str, bool)) and isinstance(word, (int, Integral))
    if is_number and 0 <= (number := int(cast(int, word))) < len(_BY_NUMBER):
        return _BY_NUMBER[number]
    return card(str(word))


def rank(text: str) -> str:
    """Read a rank: `7`, `10`, `q`, `joker`."""
    name = _normalised(text)
    if name in _ANY_JOKER:
        return JOKER
    if len(name) != 1 or name not in RANKS + GANG_RANKS:
        message = f"{quoted(text)} is not a rank: write one of {' '.join(RANKS)}, or X for a joker"
        raise UnreadableCard("not-a-rank", message, text=text[:60])
    return name


def names(some: Iterable[Card]) -> list[str]:
    """Cards as they are written in JSON."""
    return [_NAMES[each] for each in some]
