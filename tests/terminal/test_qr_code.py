import io
import sys

import pytest
import segno
from rich.console import Console
from rich.text import Text

from president.terminal.qr_code import print_qr_code

LINK = "http://192.168.1.20:8000/"
IS_DARK = {(0, 0, 0): 1, (255, 255, 255): 0}


def modules_in(printed, is_compact):
    """What a camera sees. A cell left in the terminal's own colours fails to be read."""
    rows = []
    for line in map(Text.from_ansi, printed.splitlines()):
        styles = [line.get_style_at_offset(Console(), at) for at in range(len(line))]
        inks = [s.color if c == "▀" else s.bgcolor for c, s in zip(line.plain, styles, strict=True)]
        rows += [inks, [style.bgcolor for style in styles]] if is_compact else [inks[::2]]
    return [[IS_DARK[ink.get_truecolor()] for ink in row] for row in rows]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_code_is_black_on_white_inside_its_border_on_any_background(monkeypatch, encoding):
    for name, value in (("FORCE_COLOR", "1"), ("TERM", "xterm-256color"), ("NO_COLOR", "1")):
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(printed := io.BytesIO(), encoding))
    print_qr_code(LINK)
    seen = modules_in(printed.getvalue().decode(encoding), is_compact=encoding == "utf-8")
    expected = [list(row) for row in segno.make_qr(LINK).matrix_iter(border=4)]
    assert seen[: len(expected)] == expected
    assert not any(map(any, seen[len(expected) :]))
