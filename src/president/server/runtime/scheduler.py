"""Runs a table's timers, and keeps its list of who is here true."""

import asyncio
from collections.abc import Collection, Iterator
from time import time
from typing import TYPE_CHECKING

from president.match import Move, View
from president.server.refusals import Refused
from president.table.machine import Due, Input, Presence
from president.table.state import TableState
from president.table.timers import Choices, Timer, timers

if TYPE_CHECKING:
    from president.server.runtime.runner import Runner

_SECONDS_TO_GIVE_UP_ON_A_SERVER = 2.5
"""Long enough to hear of one that has just started, or to let one find the database again."""
_PRESENCE = "presence"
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
        due = {timer.key: timer for timer in self._timers(state)}
        for key in self._waiting.keys() - due.keys():
            self._waiting.pop(key).cancel()
        for key, timer in due.items():
            if key not in self._waiting and key not in self._acting:
                views = (
                    {p: state.hosted.match.view(p) for p in timer.thinkers} if state.hosted else {}
                )
                self._waiting[key] = self._table.services.spawn(self._do(timer, state, views))

    def stop(self) -> None:
        while self._waiting:
            self._waiting.popitem()[1].cancel()

    def presence(self, state: TableState, dead: Collection[int] = ()) -> Presence:
        peers = self._table.services.peers
        dead = dead if peers.is_shared else state.room.servers - peers.living
        return Presence.of(peers.me, self._table.viewers, dead)

    def _timers(self, state: TableState) -> Iterator[Timer]:
        table, room = self._table, state.room
        peers = table.services.peers
        if table.services.is_stopping or not peers.living:
            return
        here = {viewer.person for viewer in table.viewers if not viewer.is_screen}
        if any((person in here) != (peers.me in m.servers) for person, m in room.people.items()):
            yield Timer((_PRESENCE,), 0)
        if not table.viewers or not peers.runs(table.code):
            return
        if dead := room.servers - peers.living:
            yield Timer((_PRESENCE, *sorted(dead)), _SECONDS_TO_GIVE_UP_ON_A_SERVER)
        yield from timers(state, time())

    async def _do(self, timer: Timer, state: TableState, views: dict[int, View]) -> None:
        chosen: Choices = {}

        def act(state: TableState) -> Input | None:
            if all(current.key != timer.key for current in self._timers(state)):
                return None
            if timer.key[0] == _PRESENCE:
                return self.presence(state, state.room.servers & set(timer.key[1:]))
            return Due(timer.key, chosen)

        try:
            chosen = await self._prepare(timer, state, views)
            self._begin(timer)
            await self._table.change(act)
        except Exception as error:
            self._begin(timer)
            if not isinstance(error, Refused):
                self._table.services.report(error, self._table.code)
            await asyncio.sleep(0.5)
        self._acting.discard(timer.key)
        if state_now := self._table.settled:
            self.plan(state_now)
        elif self._table.viewers:
            await self._review_later()

    def _begin(self, timer: Timer) -> None:
        """From here on the timer cannot be called off, since a commit may be under way."""
        self._waiting.pop(timer.key, None)
        self._acting.add(timer.key)

    async def _prepare(self, timer: Timer, state: TableState, views: dict[int, View]) -> Choices:
        """Let the delay run, and the bots think meanwhile."""
        chosen: dict[int, Move] = {}
        loop, table = asyncio.get_running_loop(), self._table
        due = loop.time() + timer.delay
        # A search ends before the pause does, so that its length tells nothing of the hand.
        seconds = min(max(timer.delay * 0.6, _LEAST_THINKING), _MOST_THINKING)
        if state.clock.is_hurried or (timer.is_punctual and timer.delay < 2 * _LEAST_THINKING):
            seconds = 0
        match = state.hosted.id if state.hosted else ""
        try:
            async with asyncio.timeout_at(due if timer.is_punctual and seconds else None):
                for player, bot in timer.thinkers.items():
                    move = table.services.workers.move
                    chosen[player] = await move(bot, views[player], table.code, match, seconds)
        except TimeoutError:
            pass
        await asyncio.sleep(due - loop.time())
        return chosen
