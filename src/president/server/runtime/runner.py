"""A table in memory. Every change goes through `change`: made, then stored, then told."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from time import monotonic, time

from president.errors import PresidentError
from president.server import archive
from president.server.limits import MAX_SOCKETS_AT_A_TABLE
from president.server.refusals import Refused
from president.server.runtime.scheduler import Scheduler
from president.server.services import Services
from president.server.storage import queries
from president.server.storage.queries import StoredStep
from president.server.storage.writing import Step
from president.server.tables import seating
from president.server.tables.audience import Audience, Viewer
from president.server.tables.state import Mark, TableState

Change = Callable[[TableState, float], None]

_RACES_RUN = 20

log = logging.getLogger("president.server")


class Runner:
    def __init__(self, code: str, services: Services) -> None:
        self.code, self.services = code, services
        self.viewers: list[Viewer] = []
        self.used_at = monotonic()
        self.lists_people_here = False
        """Whether the stored table says that someone is on this server. Others wait for them."""
        self.scheduler = Scheduler(self)
        self._state: TableState | None = None
        """`None` whenever memory may differ from the database, until it is loaded again."""
        self._audience = Audience()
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

    async def change(self, change: Change, request: str | None = None) -> None:
        """Carry out a change, unless `request` names one that was. Raises its refusal."""
        began = monotonic()
        async with self._lock:
            await self._change(change, request)
        self.services.metrics.changes.observe(monotonic() - began)

    async def _change(self, change: Change, request: str | None) -> None:
        for _ in range(_RACES_RUN):
            state = self._state or await self._load()
            if request in state.requests:
                return
            before, now = state.mark(), time()
            self._state = None
            try:
                change(state, now)
            except PresidentError:
                if _take_back(state, before):
                    self._state = state
                # Another server may have stored what makes this request a good one.
                if self.services.peers.is_shared and await self._catch_up():
                    continue
                if await self._was_stored(request):
                    return
                raise
            step = step_of(state, before, request, now)
            if step is None or await self.services.store.write(step):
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

    async def attach(self, viewer: Viewer) -> None:
        async with self._lock:
            state = await self._current()
            seating.check_admitted(state.room, viewer.person)
            self._make_space_for(viewer, state)
            self.viewers.append(viewer)
            try:
                await self._change(self.scheduler.note_presence, None)
            except Refused as refusal:
                if refusal.code != "unavailable":
                    raise
                await self._load()  # A full disk still lets people see their table.
            if viewer.needs_everything and self._state:
                self._tell(self._state)

    def _make_space_for(self, viewer: Viewer, state: TableState) -> None:
        if len(self.viewers) < MAX_SOCKETS_AT_A_TABLE:
            return
        # Onlookers and spare tabs must not keep a player from their seat.
        people = [other.person for other in self.viewers]
        member = state.room.people.get(viewer.person)
        if member is None or member.role == "spectator":
            raise Refused("crowded")
        for other in self.viewers:
            if other.person not in state.room.people or people.count(other.person) > 1:
                self._dismiss(other, "crowded")
                return

    def detach(self, viewer: Viewer) -> None:
        if viewer in self.viewers:
            self.viewers.remove(viewer)
        self.used_at = monotonic()
        self.scheduler.review()

    async def retell(self, viewer: Viewer) -> None:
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
        state = self._followed(None, steps[: known or 1])
        if known:
            state.reaction = None
        self._state = state
        self._tell(state)
        return self._go_through(state, steps[known or 1 :])

    async def _catch_up(self) -> bool:
        """Whether the database held anything new."""
        if (state := self._state) is None:
            await self._load()
            return True
        steps = await self.services.store.read(queries.steps_after, self.code, state.version)
        self._go_through(state, steps)
        return bool(steps)

    def _go_through(self, state: TableState, steps: Sequence[StoredStep]) -> TableState:
        for step in steps:
            self._state = None
            self._state = state = self._followed(state, [step])
            self._tell(state)
        return state

    def _followed(self, state: TableState | None, steps: Sequence[StoredStep]) -> TableState:
        try:
            return _followed(self.code, state, steps)
        except Exception as error:
            log.error("damaged table", extra={"table": self.code, "cause": type(error).__name__})
            self.close("damaged")
            raise Refused("damaged") from None

    def _tell(self, state: TableState) -> None:
        if state.room.removed:
            for viewer in [each for each in self.viewers if each.person in state.room.removed]:
                self._dismiss(viewer, "removed")
        self._told = state.version
        self.lists_people_here = self.services.peers.me in state.room.servers
        self._audience.tell(state, self.viewers, time())
        self.scheduler.plan(state)

    def _dismiss(self, viewer: Viewer, reason: str) -> None:
        self.viewers.remove(viewer)
        viewer.close(reason)


def step_of(state: TableState, before: Mark, request: str | None, now: float) -> Step | None:
    written = state.step_since(before, request)
    if written is None:
        return None
    chronicle = archive.chronicle(state, before, now)
    return Step(state.code, state.version, now, *written, chronicle, request)


def _take_back(state: TableState, before: Mark) -> bool:
    """Undo what a refused request had begun, if that can be done without loading."""
    state.room, state.rules, state.clock = before.room, before.rules, before.clock
    return state.mark() == before


def _followed(code: str, state: TableState | None, steps: Sequence[StoredStep]) -> TableState:
    for step in steps:
        if step.is_checkpoint:
            state = TableState.restored(code, step.version, step.body)
        else:
            assert state is not None
            assert step.version == state.version + 1
            state.follow(step.body)
    assert state is not None
    return state
