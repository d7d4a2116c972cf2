"""A link as a QR code that a phone can read off the terminal."""

from collections.abc import Iterator
from itertools import zip_longest

import segno
from rich.text import Text

from president.terminal.console import open_console

_BORDER = 4  # The light margin that the standard asks for, in modules.
_INKS = ("color(231)", "color(16)")  # White and black, beyond the 16 colours that themes change.
_UPPER_HALF = "▀"


def print_qr_code(link: str) -> None:
    """Black on white, whatever the terminal's own colours."""
    code = segno.make_qr(link)
    console = open_console(no_color=False)  # These two colours are the code itself.
    has_blocks = _UPPER_HALF.encode(console.encoding, "replace") != b"?"
    if console.color_system is None:
        # A log cannot tell its reader's background, and a dark one is the likelier.
        code.terminal(compact=has_blocks, border=_BORDER)
        return
    rows = [list(row) for row in code.matrix_iter(border=_BORDER)]
    for line in _in_half_blocks(rows) if has_blocks else _in_blanks(rows):
        console.print(line, soft_wrap=True)


def _in_half_blocks(rows: list[list[int]]) -> Iterator[Text]:
    for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=rows[0]):
        line = Text()
        for top, bottom in zip(upper, lower, strict=True):
            line.append(" " if top == bottom else _UPPER_HALF, f"{_INKS[top]} on {_INKS[bottom]}")
        yield line


def _in_blanks(rows: list[list[int]]) -> Iterator[Text]:
    for row in rows:
        yield Text.assemble(*(("  ", f"on {_INKS[module]}") for module in row))
