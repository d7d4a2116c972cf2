"""How a view prints for a programmer: as text, and in a notebook. Players get `president.text`."""

from collections.abc import Iterable
from html import escape
from typing import TYPE_CHECKING

from president.cards import Card

if TYPE_CHECKING:
    from president.match.view import View

MAX_MOVES = 12


def as_text(view: "View") -> str:
    rows = _players(view)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)) for row in rows]
    lines += [f"{label:<6} {' '.join(map(str, cards)) or '-'}" for label, cards in _cards(view)]
    if moves := view.moves:
        lines.append(f"{'Moves':<6} {', '.join(map(str, moves[:MAX_MOVES]))}{_more(view)}")
    printable = ("".join(c if c.isprintable() else "?" for c in line) for line in lines)
    return "\n".join(map(str.rstrip, printable))


def as_html(view: "View") -> str:
    rows = [[escape(cell) for cell in row] for row in _players(view)]
    wide = [(label, cards_as_html(cards) or "-") for label, cards in _cards(view)]
    if moves := view.moves[:MAX_MOVES]:
        shown = (cards_as_html(move.cards) or escape(str(move)) for move in moves)
        wide.append(("Moves", " · ".join(shown) + _more(view)))
    cell = '<td style="text-align:left"'
    lines = ["".join(f"{cell}>{text}</td>" for text in row) for row in rows]
    lines += [f'{cell}>{label}</td>{cell} colspan="3">{text}</td>' for label, text in wide]
    return "<table>" + "".join(f"<tr>{line}</tr>" for line in lines) + "</table>"


def cards_as_html(cards: Iterable[Card]) -> str:
    return "".join(card._repr_html_() for card in cards)


def _players(view: "View") -> list[tuple[str, ...]]:
    return [
        (
            view.players[player] + " (you)" * (player == view.player),
            f"{view.counts[player]:>2} card{'s' * (view.counts[player] != 1)}",
            f"rank {view.ranks.index(player) + 1}" if view.ranks else "",
            f"to {view.waiting_for}" if player == view.turn else "passed" * (player in view.passed),
        )
        for player in view.seating
    ]


def _cards(view: "View") -> list[tuple[str, tuple[Card, ...]]]:
    table = [("Table", view.table.cards if view.table else ())]
    return table if view.player is None else [*table, ("Hand", view.hand)]


def _more(view: "View") -> str:
    return f" and {len(view.moves) - MAX_MOVES} more" * (len(view.moves) > MAX_MOVES)
