"""The `say` rows, which change nothing in play: where their texts go among the events."""

from collections.abc import Iterable, Sequence

from president.match.events import Event, Finished, Passed, Played, Said, Skipped
from president.rules import Rules


def among(events: Iterable[Event], rules: Rules, for_play: Sequence[str]) -> list[Event]:
    """The events of a move, each followed by what is said about it."""
    told: list[Event] = []
    for event in events:
        told.append(event)
        match event:
            case Played(player):
                told += _said(player, for_play)
            case Passed(player):
                told += _when(rules, "pass", player)
            case Skipped(player):
                told += _when(rules, "skipped", player)
            case Finished(player, _, 1):
                told += _when(rules, "first", player)
    return told


def at_the_end(events: Iterable[Event], rules: Rules, order: Sequence[int]) -> list[Said]:
    """For the last place; and for the first, if nobody took it by going out."""
    is_taken = any(isinstance(event, Finished) and event.place == 1 for event in events)
    return [
        *([] if is_taken else _when(rules, "first", order[0])),
        *_when(rules, "last", order[-1]),
    ]


def _when(rules: Rules, trigger: str, player: int) -> list[Said]:
    return _said(player, [row.text for row in rules.effects if row.when == trigger])


def _said(player: int, texts: Iterable[str]) -> list[Said]:
    return [Said(player, text) for text in dict.fromkeys(texts)]
