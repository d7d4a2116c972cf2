"""What a player can do, and why they sometimes cannot."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, get_args

from president import cards as notation
from president.cards import Cards
from president.errors import PresidentError, quoted

MoveKind = Literal["play", "pass", "give", "discard", "name", "ask", "lay", "take", "lock"]
Written = str | Iterable[str | int]

MAX_CARDS = 108
_KINDS = get_args(MoveKind)


class Shape(NamedTuple):
    """A play without its suits. A run has the rank of its top in the normal order."""

    kind: str
    """`set`, `sequence`, or another of the kinds that `docs/api.md` lists."""
    rank: str
    """`X` for jokers on their own, and for a wild in the extra rank above the highest."""
    size: int
    wilds: int


class UnreadableMove(PresidentError):
    """Data that describes no move. An `IllegalMove` is a move that the rules forbid."""


@dataclass(frozen=True, slots=True, eq=False)
class Move:
    """One decision. Two moves are equal when they do the same with the same cards.

    A play that leaves its wilds to the rules equals every reading of its cards.

    >>> Move.play("7h 7s")
    <play 7H 7S>
    """

    kind: MoveKind
    cards: Cards = ()
    stands_for: Cards | None = None
    """The cards that the wilds stand for. `None` leaves it to the rules."""
    rank: str | None = None
    """The rank named or asked for."""
    shape: Shape | None = None
    """Filled in on the plays that a view lists."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(sorted(self.cards)))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Move):
            return NotImplemented
        if (self.kind, self.cards, self.rank) != (other.kind, other.cards, other.rank):
            return False
        if self.shape and other.shape and self.shape != other.shape:
            return False
        ours, theirs = self.stands_for, other.stands_for
        return ours is None or theirs is None or sorted(ours) == sorted(theirs)

    def __hash__(self) -> int:
        return hash((self.kind, self.cards, self.rank))

    @classmethod
    def play(cls, cards: Written, stands_for: Written | None = None) -> "Move":
        declared = None if stands_for is None else notation.cards(stands_for)
        return cls("play", notation.cards(cards), declared)

    @classmethod
    def give(cls, cards: Written) -> "Move":
        return cls("give", notation.cards(cards))

    @classmethod
    def discard(cls, cards: Written) -> "Move":
        return cls("discard", notation.cards(cards))

    @classmethod
    def lay(cls, cards: Written) -> "Move":
        return cls("lay", notation.cards(cards))

    @classmethod
    def take(cls, cards: Written) -> "Move":
        return cls("take", notation.cards(cards))

    @classmethod
    def name(cls, rank: str) -> "Move":
        return cls("name", rank=notation.rank(rank))

    @classmethod
    def ask(cls, rank: str) -> "Move":
        return cls("ask", rank=notation.rank(rank))

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {"type": self.kind}
        if self.cards or self.kind in ("give", "discard"):
            data["cards"] = notation.names(self.cards)
        if self.stands_for is not None:
            data["as"] = notation.names(self.stands_for)
        if self.rank is not None:
            data["rank"] = self.rank
        if self.shape is not None:
            data["shape"] = self.shape._asdict()
        return data

    @classmethod
    def from_json(cls, data: object) -> "Move":
        """Read what `to_json` writes. Raises a `PresidentError` on anything else."""
        if not isinstance(data, Mapping) or (kind := data.get("type")) not in _KINDS:
            kinds = ", ".join(_KINDS)
            message = f"{quoted(data)} is not a move: it needs a type, one of {kinds}"
            raise UnreadableMove("not-a-move", message)
        if kind == "pass":
            return PASS
        if kind == "lock":
            return cls("lock")
        if kind in ("name", "ask"):
            return cls(kind, rank=notation.rank(str(data.get("rank"))))
        declared = None if data.get("as") is None else read_cards(data["as"], "as")
        return cls(data["type"], read_cards(data.get("cards"), "cards"), declared)

    def __str__(self) -> str:
        words = [self.kind, *notation.names(self.cards), *filter(None, [self.rank])]
        if self.stands_for:
            words += ["as", *notation.names(self.stands_for)]
        return " ".join(words)

    def __repr__(self) -> str:
        return f"<{self}>"

    def _repr_html_(self) -> str:
        cards = "".join(card._repr_html_() for card in self.cards)
        wilds = "".join(card._repr_html_() for card in self.stands_for or ())
        return f"{self.kind} {cards}{self.rank or ''}{f' as {wilds}' if wilds else ''}"


PASS = Move("pass")
"""Pass, let a chance to play out of turn go by, or start no lock."""


def read_cards(written: object, key: str) -> Cards:
    """Read the list of cards under a JSON key."""
    if (
        not isinstance(written, list | tuple)
        or len(written) > MAX_CARDS
        or not all(isinstance(word, str) for word in written)
    ):
        message = f'"{key}" must be a list of cards like ["7D", "7S"], not {quoted(written)}'
        raise UnreadableMove("not-cards", message)
    return notation.cards(written)
