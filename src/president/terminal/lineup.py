"""Who sits at the table: the people, and the bots in the other seats."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from itertools import cycle, islice
from random import Random

from president.bots import BUILT_IN, DEFAULT_BOT, Bot
from president.bots.loading import load_bot, name_of
from president.errors import PresidentError, quoted
from president.match import Match
from president.rules import Rules, usual_players

_BOT_NAMES = (
    *("Alba", "Basile", "Cleo", "Dario", "Edith", "Felix"),
    *("Gina", "Hugo", "Iris", "Jules", "Kenji", "Lola"),
)


def new_match(
    rules: Rules, people: Sequence[str], specs: Sequence[str], players: int | None, seed: int | None
) -> Match:
    """People take the first seats. Bots take the rest, and their list repeats if it is short."""
    taken = [name.casefold() for name in people]
    if twice := next((name for name in people if taken.count(name.casefold()) > 1), None):
        message = f"Two people are called {quoted(twice)}. Give each a name of their own."
        raise PresidentError("bad-usage", message)
    named = len(people) + len(specs)
    if players is None:
        is_whole_table = len(specs) > 1 or (not specs and named in rules.player_counts)
        players = named if is_whole_table else max(named, usual_players(rules))
    rules.check_players(players)
    if named > players:
        message = (
            f"--players {players} has too few seats for the {named} named in --names and --bots."
        )
        raise PresidentError("bad-usage", message)
    bots = list(islice(cycle(map(name_of, specs or [DEFAULT_BOT])), players - len(people)))
    free = [name for name in _BOT_NAMES if name.casefold() not in taken]
    names = [*people, *free[: len(bots)]]
    return Match(rules, names, seed=seed, bots=[*[None] * len(people), *bots])


def reseat_bots(match: Match, specs: Sequence[str], is_trusted: Callable[[str], bool]) -> None:
    """Put `specs` in the bots' seats of a resumed match, or else check the bots that it names.

    A record can come from anyone, so code that it names is run only if `is_trusted` says so.
    """
    seats = {player: bot for player in sorted(match.seating) if (bot := match.bots[player])}
    if specs:
        wanted = dict(zip(seats, cycle(map(name_of, specs))))
    else:
        kept = {bot for bot in dict.fromkeys(seats.values()) if bot in BUILT_IN or is_trusted(bot)}
        wanted = {player: bot if bot in kept else DEFAULT_BOT for player, bot in seats.items()}
    for player, bot in wanted.items():
        if bot != seats[player]:
            match.replace(player, match.players[player], bot)


def load_bots(
    match: Match, seed: int | None, seconds: float | None, cleanup: ExitStack
) -> dict[int, Bot]:
    chance = Random(None if seed is None else f"bots {seed}")  # Unrelated to the deals.
    bots = {}
    for player in sorted(match.seating):
        if spec := match.bots[player]:
            bots[player] = load_bot(spec, chance.getrandbits(63), seconds=seconds)
            cleanup.callback(bots[player].close)
    return bots
