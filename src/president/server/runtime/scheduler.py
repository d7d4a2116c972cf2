"""Carries out a table's duties when they fall due, and keeps its list of who is here true."""

import asyncio
from collections.abc import Iterator
from time import time
from typing import TYPE_CHECKING

from president.match import Move, View
from president.server.refusals import Refused
from president.server.tables import seating
from president.server.tables.duties import Choices, Duty, duties
from president.server.tables.state import TableState

if TYPE_CHECKING:
    from president.server.runtime.runner import Runner

_SECONDS_TO_GIVE_UP_ON_A_SERVER = 2.5
"""Long enough to hear of one that has just started, or to let one find the database again."""
_LEAST_THINKING, _MOST_THINKING = 0.15, 1.0


class Scheduler:
    def __init__(self, table: "Runner") -> None:
        self._table = table
        self._waiting: dict[tuple[object, ...], asyncio.Task[None]] = {}
        self._acting: set[tuple[object, ...]] = set()

    def review(self) -> None:
        """Plan again, after something outside the table's state has changed."""
        if state := self._table.settled:
            self.plan(state)
        else:
            self._table.services.spawn(self._review_later())

    async def _review_later(self) -> None:
        try:
            async with self._table.reading() as state:
                self.plan(state)
        except Refused:
            pass  # Loading the table plans it, and the registry keeps trying to.

    def plan(self, state: TableState) -> None:
        due = {duty.key: duty for duty in self._duties(state)}
        for key in self._waiting.keys() - due.keys():
            self._waiting.pop(key).cancel()
        for key, duty in due.items():
            if key not in self._waiting and key not in self._acting:
                views = {p: state.game.match.view(p) for p in duty.thinkers} if state.game else {}
                self._waiting[key] = self._table.services.spawn(self._do(duty, state, views))

    def stop(self) -> None:
        while self._waiting:
            self._waiting.popitem()[1].cancel()

    def note_presence(self, state: TableState, now: float) -> None:
        peers = self._table.services.peers
        dead = () if peers.is_shared else state.room.servers - peers.living
        here = {viewer.person for viewer in self._table.viewers}
        seating.mark_presence(state, peers.me, here, dead, now)

    def _duties(self, state: TableState) -> Iterator[Duty]:
        table, room = self._table, state.room
        peers = table.services.peers
        if table.services.is_stopping or not peers.living:
            return
        here = {viewer.person for viewer in table.viewers}
        if any((person in here) != (peers.me in m.servers) for person, m in room.people.items()):
            yield Duty(("presence",), 0, lambda state, _, now: self.note_presence(state, now))
        if not here or not peers.runs(table.code):
            return
        if dead := room.servers - peers.living:

            def bury(state: TableState, _: Choices, now: float) -> None:
                seating.mark_presence(state, peers.me, here, dead, now)

            yield Duty(("bury", dead), _SECONDS_TO_GIVE_UP_ON_A_SERVER, bury)
        yield from duties(state, table.services.config.cover_seconds, time())

    async def _do(self, duty: Duty, state: TableState, views: dict[int, View]) -> None:
        chosen: Choices = {}

        def act(state: TableState, now: float) -> None:
            for current in self._duties(state):
                if current.key == duty.key:
                    current.act(state, chosen, now)
                    return

        try:
            chosen = await self._prepare(duty, state, views)
            self._begin(duty)
            await self._table.change(act)
        except Exception as error:
            self._begin(duty)
            if not isinstance(error, Refused):
                self._table.services.report(error, self._table.code)
            await asyncio.sleep(0.5)
        self._acting.discard(duty.key)
        if state_now := self._table.settled:
            self.plan(state_now)
        elif self._table.viewers:
            await self._review_later()

    def _begin(self, duty: Duty) -> None:
        """From here on the duty cannot be called off, since a commit may be under way."""
        self._waiting.pop(duty.key, None)
        self._acting.add(duty.key)

    async def _prepare(self, duty: Duty, state: TableState, views: dict[int, View]) -> Choices:
        """Let the delay run, and the bots think meanwhile."""
        chosen: dict[int, Move] = {}
        loop, table = asyncio.get_running_loop(), self._table
        due = loop.time() + duty.delay
        # A search ends before the pause does, so that its length tells nothing of the hand.
        seconds = min(max(duty.delay * 0.6, _LEAST_THINKING), _MOST_THINKING)
        if state.clock.is_hurried or (duty.is_punctual and duty.delay < 2 * _LEAST_THINKING):
            seconds = 0
        match = state.game.id if state.game else ""
        try:
            async with asyncio.timeout_at(due if duty.is_punctual and seconds else None):
                for player, bot in duty.thinkers.items():
                    move = table.services.workers.move
                    chosen[player] = await move(bot, views[player], table.code, match, seconds)
        except TimeoutError:
            pass
        await asyncio.sleep(due - loop.time())
        return chosen
