"""The result of a round, and the standings."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from president.match import View
from president.match.events import Result
from president.terminal.narration import name_of
from president.text import Words

_ROUNDS_SHOWN = 10


def result(view: View, words: Words) -> RenderableType:
    """Places, new titles and points, with the reason for any penalty."""
    assert view.last_result
    rules, order = view.rules, view.last_result.order
    penalties = {each.player: each.how for each in view.finished if each.how != "out"}
    grid = _grid(words, *(("points", "total") if rules.points else ()))
    for place, player in enumerate(order, 1):
        title = Text(words.place_title(rules, place, len(order)), "italic")
        if player in penalties:
            title.append(f" ({words.say(f'terminal.seat.{penalties[player]}')})", "red")
        points = (f"+{view.last_result.points[player]}", str(view.points[player]))
        row = (words.say(f"place.{place}"), Text(name_of(view, player)), title)
        style = "bold" if player == view.player else ""
        grid.add_row(*row, *(points if rules.points else ()), style=style)
    return grid


def standings(view: View, results: Sequence[Result], words: Words) -> RenderableType:
    """Who leads the match, with everyone's place in the latest rounds."""
    if not results:
        return Text(words.say("terminal.no-standings"), "dim")
    grid = _grid(words, *(("total",) if view.rules.points else ()))
    grid.columns[2].header = words.say("terminal.column.places")
    grid.show_header = True
    for place, player in enumerate(view.standings, 1):
        latest = results[-_ROUNDS_SHOWN:]
        places = [str(r.order.index(player) + 1) if player in r.order else "-" for r in latest]
        history = "… " * (len(results) > len(latest)) + " ".join(places)
        total = [str(view.points[player])] if view.rules.points else []
        row = (words.say(f"place.{place}"), Text(name_of(view, player)), history)
        grid.add_row(*row, *total, style="bold" if player == view.player else "")
    return grid


def _grid(words: Words, *numbers: str) -> Table:
    grid = Table("", "", "", box=None, header_style="dim", show_header=bool(numbers))
    grid.columns[0].justify = "right"
    for key in numbers:
        grid.add_column(words.say(f"terminal.column.{key}"), justify="right")
    return grid
