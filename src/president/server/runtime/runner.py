"""A table in memory. Every change goes through `change`: made, then stored, then told."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from time import monotonic, time

from president.errors import PresidentError
from president.server import codec
from president.server.limits import MAX_SOCKETS_AT_A_TABLE
from president.server.refusals import Refused
from president.server.runtime.scheduler import Scheduler
from president.server.services import Services
from president.server.storage import history, queries
from president.server.storage.queries import StoredStep
from president.table import machine
from president.table.broadcast import Broadcast, Viewer
from president.table.state import TableState
from president.table.steps import Change, Snapshot
from president.text import Words

_RACES_RUN = 20

log = logging.getLogger("president.server")


class Client(Viewer):
    """A viewer, with its socket."""

    def __init__(
        self, words: Words, send: Callable[[bytes], None], close: Callable[[str], None]
    ) -> None:
        super().__init__("", words)
        self.send, self.close = send, close


class Runner:
    def __init__(self, code: str, services: Services) -> None:
        self.code, self.services = code, services
        self.viewers: list[Client] = []
        self.used_at = monotonic()
        self.lists_people_here = False
        """Whether the stored table says that someone is on this server. Others wait for them."""
        self.scheduler = Scheduler(self)
        self._state: TableState | None = None
        """`None` whenever memory may differ from the database, until it is loaded again."""
        self._broadcast = Broadcast()
        self._lock = asyncio.Lock()
        self._newest = self._told = 0
        self._is_following = False

    @property
    def is_idle(self) -> bool:
        return not (self.viewers or self._lock.locked() or self.lists_people_here)

    @property
    def is_adrift(self) -> bool:
        """Whether it has to be loaded again, after a failure."""
        is_needed = bool(self.viewers) or self.lists_people_here
        return self._state is None and is_needed and not self._lock.locked()

    @property
    def settled(self) -> TableState | None:
        """The state, unless it is being changed or loaded."""
        return None if self._lock.locked() else self._state

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[TableState]:
        async with self._lock:
            yield await self._current()

    async def change(self, input: Callable[[TableState], machine.Input | None]) -> None:
        """Hand the table an input, made once its state is known. Raises its refusal."""
        began = monotonic()
        async with self._lock:
            await self._change(input)
        self.services.metrics.changes.observe(monotonic() - began)

    async def _change(self, input: Callable[[TableState], machine.Input | None]) -> None:
        for _ in range(_RACES_RUN):
            state = self._state or await self._load()
            if (given := input(state)) is None:
                return
            request = given.key if isinstance(given, machine.Request) else None
            self._state = None
            try:
                step = machine.handle(state, given, time())
            except PresidentError:
                self._state = state
                # Another server may have stored what makes this request a good one.
                if self.services.peers.is_shared and await self._catch_up():
                    continue
                if await self._was_stored(request):
                    return
                raise
            if step is None or await self.services.store.write(codec.stored(step)):
                self._state = state
                self._tell(state)
                return
            if await self._was_stored(request):
                await self._load()
                return
        raise Refused("unavailable")

    async def _was_stored(self, request: str | None) -> bool:
        """Memory holds only the last requests, and the database all of them."""
        store = self.services.store
        return request is not None and await store.read(queries.has_request, self.code, request)

    async def attach(self, viewer: Client) -> None:
        async with self._lock:
            state = await self._current()
            machine.check_admitted(state, viewer)
            self._make_space_for(viewer, state)
            self.viewers.append(viewer)
            try:
                await self._change(self.scheduler.presence)
            except Refused as refusal:
                if refusal.code != "unavailable":
                    raise
                await self._load()  # A full disk still lets people see their table.
            if viewer.needs_everything and self._state:
                self._tell(self._state)

    def _make_space_for(self, viewer: Client, state: TableState) -> None:
        if len(self.viewers) < MAX_SOCKETS_AT_A_TABLE:
            return
        # Onlookers and spare tabs must not keep a player from their seat.
        people = [other.person for other in self.viewers]
        member = state.room.people.get(viewer.person)
        if member is None or viewer.is_screen or member.role == "spectator":
            raise Refused("crowded")
        for other in self.viewers:
            if other.person not in state.room.people or people.count(other.person) > 1:
                self._dismiss(other, "crowded")
                return

    def detach(self, viewer: Client) -> None:
        if viewer in self.viewers:
            self.viewers.remove(viewer)
        self.used_at = monotonic()
        self.scheduler.review()

    async def retell(self, viewer: Client) -> None:
        async with self.reading() as state:
            viewer.needs_everything = True
            self._tell(state)

    def hear_of(self, version: int) -> None:
        """The database holds this version: follow it if it is news."""
        self._newest = max(self._newest, version)
        if not self._is_following and (self._state is None or self._state.version < version):
            self._is_following = True
            self.services.spawn(self._follow())

    async def _follow(self) -> None:
        try:
            async with self._lock:
                is_moving = True
                while is_moving and (self._state is None or self._state.version < self._newest):
                    is_moving = await self._catch_up()
        except Refused:
            pass  # The registry's next round tries again.
        finally:
            self._is_following = False

    def close(self, reason: str) -> None:
        self._state, self.lists_people_here = None, False
        for viewer in list(self.viewers):
            self._dismiss(viewer, reason)
        self.scheduler.stop()

    async def _current(self) -> TableState:
        if self.services.peers.is_shared:
            await self._catch_up()
        return self._state or await self._load()

    async def _load(self) -> TableState:
        steps = await self.services.store.read(queries.load, self.code)
        if not steps:
            self.close("no-table")
            raise Refused("no-table")
        # Viewers hear of each step that is news to them, since some leave no trace in the state.
        known = sum(step.version <= self._told for step in steps) if self.viewers else len(steps)
        state = await self._followed(None, steps[: known or 1])
        if known:
            state.forget_news()
        self._state = state
        self._tell(state)
        return await self._go_through(state, steps[known or 1 :])

    async def _catch_up(self) -> bool:
        """Whether the database held anything new."""
        if (state := self._state) is None:
            await self._load()
            return True
        steps = await self.services.store.read(queries.steps_after, self.code, state.version)
        await self._go_through(state, steps)
        return bool(steps)

    async def _go_through(self, state: TableState, steps: Sequence[StoredStep]) -> TableState:
        for step in steps:
            self._state = None
            self._state = state = await self._followed(state, [step])
            self._tell(state)
        return state

    async def _followed(self, state: TableState | None, steps: Sequence[StoredStep]) -> TableState:
        try:
            for step in steps:
                if step.is_checkpoint:
                    snapshot = await self._with_scores(codec.read_stored(Snapshot, step.body))
                    state = TableState.restored(
                        self.code, self.services.house, step.version, snapshot
                    )
                else:
                    assert state is not None
                    assert step.version == state.version + 1
                    state.follow(codec.read_stored(Change, step.body))
            assert state is not None
        except Refused:
            raise
        except Exception as error:
            log.error("damaged table", extra={"table": self.code, "cause": type(error).__name__})
            self.close("damaged")
            raise Refused("damaged") from None
        return state

    async def _with_scores(self, snapshot: Snapshot) -> Snapshot:
        if match := machine.lacks_scores(snapshot):
            _, rounds = await self.services.store.read(history.whole_match, match)
            with suppress(Exception):  # A damaged round must not cost the table.
                return machine.with_scores(snapshot, rounds)
        return snapshot

    def _tell(self, state: TableState) -> None:
        if state.room.removed:
            for viewer in [each for each in self.viewers if each.person in state.room.removed]:
                self._dismiss(viewer, "removed")
        self._told = state.version
        self.lists_people_here = self.services.peers.me in state.room.servers
        for viewer, message in self._broadcast.tell(state, self.viewers, time()):
            viewer.send(codec.encode(message))
        self.scheduler.plan(state)

    def _dismiss(self, viewer: Client, reason: str) -> None:
        self.viewers.remove(viewer)
        viewer.close(reason)
