"""Who holds each seat as a match goes on. The coach credits a move only to whoever made it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from president.match.events import Fact, Joined, Replaced, Started


class Earner(NamedTuple):
    """A person or a bot on a seat, known by the first name that they had there."""

    player: int
    first_name: str
    is_bot: bool


class Holders:
    """Give it each fact in turn."""

    def __init__(self) -> None:
        self.now: dict[int, Earner] = {}
        self.names: dict[Earner, str] = {}
        """The latest name of everyone so far, in the order in which they first sat down."""
        self._known: dict[tuple[int, str, bool], Earner] = {}

    def follow(self, fact: Fact) -> None:
        for player, name, is_bot in _seated_by(fact):
            before = self.now.get(player)
            # A seat goes from person to person through a bot, so with none it is a new name.
            is_renamed = before and not is_bot and not before.is_bot
            new = before if before and is_renamed else Earner(player, name, is_bot)
            self.now[player] = self._known.setdefault((player, name, is_bot), new)
            self.names[self.now[player]] = name


def _seated_by(fact: Fact) -> Iterator[tuple[int, str, bool]]:
    if isinstance(fact, Started):
        for player, name in enumerate(fact.players):
            yield player, name, bool(fact.bots[player])
    elif isinstance(fact, Joined | Replaced):
        yield fact.player, fact.name, bool(fact.bot)


def everyone_in(facts: Sequence[Fact]) -> dict[Earner, str]:
    holders = Holders()
    for fact in facts:
        holders.follow(fact)
    return holders.names
