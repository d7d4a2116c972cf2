"""How a view prints for a programmer: as text, and in a notebook. Players get `president.text`."""

from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from president.cards import Card, Cards
from president.match.moves import Move

MAX_MOVES = 12


class Summary(NamedTuple):
    players: list[tuple[str, str, str, str]]
    """A row of cells for each."""
    cards: list[tuple[str, Cards]]
    """Each row with its label."""
    moves: tuple[Move, ...]


def as_text(summary: Summary) -> str:
    rows = summary.players
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)) for row in rows]
    lines += [f"{label:<6} {' '.join(map(str, cards)) or '-'}" for label, cards in summary.cards]
    if moves := summary.moves:
        lines.append(f"{'Moves':<6} {', '.join(map(str, moves[:MAX_MOVES]))}{_more(summary)}")
    printable = ("".join(c if c.isprintable() else "?" for c in line) for line in lines)
    return "\n".join(map(str.rstrip, printable))


def as_html(summary: Summary) -> str:
    rows = [[escape(cell) for cell in row] for row in summary.players]
    wide = [(label, cards_as_html(cards) or "-") for label, cards in summary.cards]
    if moves := summary.moves[:MAX_MOVES]:
        shown = (cards_as_html(move.cards) or escape(str(move)) for move in moves)
        wide.append(("Moves", " · ".join(shown) + _more(summary)))
    cell = '<td style="text-align:left"'
    lines = ["".join(f"{cell}>{text}</td>" for text in row) for row in rows]
    lines += [f'{cell}>{label}</td>{cell} colspan="3">{text}</td>' for label, text in wide]
    return "<table>" + "".join(f"<tr>{line}</tr>" for line in lines) + "</table>"


def cards_as_html(cards: Iterable[Card]) -> str:
    return "".join(card._repr_html_() for card in cards)


def _more(summary: Summary) -> str:
    return f" and {len(summary.moves) - MAX_MOVES} more" * (len(summary.moves) > MAX_MOVES)
