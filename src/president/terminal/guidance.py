"""What a person can look up without making a move."""

from collections.abc import Iterable

from rich.columns import Columns
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from president.match import View
from president.terminal import faces
from president.terminal.commands import word_for
from president.text import Words

_MAX_LISTED = 60


def legal_moves(view: View, words: Words) -> RenderableType:
    if view.decision in ("give", "discard"):
        return Text(words.say("terminal.any-cards", count=view.owed))
    moves = list(dict.fromkeys(view.moves))  # The readings of a wild are typed alike.
    listed = []
    for move in moves[: _MAX_LISTED - 1] + moves[_MAX_LISTED - 1 :][-1:]:
        listed.append(Text.assemble("[", faces.move_text(move, words, view.hand), "]"))
        if view.offends(move):
            listed[-1].append(f" {words.say('terminal.offends')}", "red")
    if len(moves) > _MAX_LISTED:
        listed.insert(-1, Text(words.say("terminal.more", count=len(moves) - _MAX_LISTED), "dim"))
    return Columns(listed, padding=(0, 2))


def how_to_type(commands: Iterable[str], words: Words) -> RenderableType:
    typed = [
        ("7, 77, 7 7", words.say("terminal.help.cards")),
        (words.say("terminal.help.suits.example"), words.say("terminal.help.suits")),
    ]
    return menu([*typed, *described(commands, words)])


def described(commands: Iterable[str], words: Words) -> list[tuple[str, str]]:
    return [(word_for(name, words), words.say(f"terminal.help.{name}")) for name in commands]


def menu(rows: Iterable[tuple[str, str | Text]]) -> RenderableType:
    """What to type, beside what it does."""
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="bold cyan", no_wrap=True)
    for key, meaning in rows:
        grid.add_row(f"  {key}", Text.assemble(meaning))
    return grid


def numbered(choices: Iterable[str | Text]) -> RenderableType:
    return menu((str(number), choice) for number, choice in enumerate(choices, 1))
