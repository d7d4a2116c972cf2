"""The tables that are in memory, and the rounds that the server makes among them."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from time import monotonic, time

from president.server import codec
from president.server.identity import new_code, read_code
from president.server.refusals import Refused
from president.server.runtime.runner import Runner
from president.server.services import Services
from president.server.storage import history, queries, retention
from president.table.machine import Step

IDLE_SECONDS = 60
_LAG_OF_OVERLOAD = 0.3
_PULSE = 0.25

log = logging.getLogger("president.server")


class Registry:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.tables: dict[str, Runner] = {}
        self._lag = 0.0
        self._wake = asyncio.Event()
        metrics = services.metrics
        metrics.tables.set_function(lambda: len(self.tables))
        metrics.lag.set_function(lambda: self._lag)
        metrics.overloaded.set_function(lambda: self.is_full)
        metrics.failures.set_function(lambda: services.store.failures)

    async def open(self) -> None:
        await self.services.peers.refresh(())
        with suppress(Refused):
            await self.services.store.read_clock()
        for work in (
            self._make_rounds,
            self._take_pulse,
            self._clear_out,
        ):
            self.services.spawn(work())
        self.services.spawn(self.services.peers.listen(self._hear))

    @property
    def is_full(self) -> bool:
        is_crowded = len(self.tables) >= self.services.config.max_tables
        return is_crowded or self.services.workers.is_overloaded

    async def create(self, first_step: Callable[[str, float], Step]) -> str:
        if self.is_full:
            raise Refused("busy")
        while True:
            code = new_code()
            if await self.services.store.write(codec.stored(first_step(code, time()))):
                log.info("table opened", extra={"table": code})
                return code

    async def find(self, typed: str, address: str, person: str | None) -> Runner:
        """The table with this code. An address that has guessed too much finds only its own."""
        guesses = self.services.limits.guesses
        try:
            table = self._table(read_code(typed))
            async with table.reading() as state:
                is_member = person in state.room.people
        except Refused as refusal:
            if refusal.code == "no-table":
                self._drop(typed, "no-table")
                guesses.spend(address)
            raise
        if not is_member:
            guesses.check(address)
        return table

    def _table(self, code: str) -> Runner:
        if code not in self.tables:
            self.tables[code] = Runner(code, self.services)
        self.tables[code].used_at = monotonic()
        return self.tables[code]

    def _drop(self, typed: str, reason: str) -> None:
        with suppress(Refused):
            if table := self.tables.pop(read_code(typed), None):
                table.close(reason)
                self.services.workers.forget(table.code)

    async def erase(self, person: str, match: str | None) -> None:
        store = self.services.store
        for code in await store.alter(history.erase, person, match):
            with suppress(Refused):
                if await self._is_shared(code, person):
                    continue
                if await store.alter(history.delete_if_forgotten, code):
                    self._drop(code, "no-table")

    async def _is_shared(self, code: str, person: str) -> bool:
        try:
            async with self._table(code).reading() as state:
                return bool(state.room.people.keys() - {person})
        except Refused as refusal:
            if refusal.code != "damaged":
                raise
            return False

    def wake(self) -> None:
        """Make the next round now: a table may need someone to run it."""
        self._wake.set()

    def _hear(self, code: str, version: int) -> None:
        if table := self.tables.get(code):
            table.hear_of(version)

    async def _make_rounds(self) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wake.wait(), 1)
            self._wake.clear()
            try:
                self._tidy()
                if self.services.peers.is_shared:
                    await self._coordinate()
                    await self._look_for_missed_steps()
            except Refused:
                pass
            except Exception as error:
                self.services.report(error)
            await asyncio.sleep(0.1)

    def _tidy(self) -> None:
        is_crowded = len(self.tables) >= self.services.config.max_tables
        unused_since = monotonic() - (2 if is_crowded else IDLE_SECONDS)
        for table in list(self.tables.values()):
            if table.is_idle and table.used_at < unused_since:
                self._drop(table.code, "unavailable")
            elif table.is_adrift:
                table.hear_of(0)

    async def _coordinate(self) -> None:
        peers = self.services.peers
        watched = [t for t in self.tables.values() if t.viewers or t.lists_people_here]
        living, ran = peers.living, [peers.runs(table.code) for table in watched]
        await peers.refresh([table.code for table in watched if table.viewers])
        for table, did_run in zip(watched, ran, strict=True):
            if living != peers.living or did_run != peers.runs(table.code):
                table.scheduler.review()

    async def _look_for_missed_steps(self) -> None:
        watched = [code for code, table in self.tables.items() if table.viewers]
        for start in range(0, len(watched), 200):
            codes = watched[start : start + 200]
            versions = await self.services.store.read(queries.versions, codes)
            for code in codes:
                if code in versions:
                    self._hear(code, versions[code])
                else:
                    self._drop(code, "no-table")

    async def _take_pulse(self) -> None:
        """Overload is an event loop that has been running late for some seconds."""
        workers = self.services.workers
        while True:
            began = monotonic()
            await asyncio.sleep(_PULSE)
            late = min(monotonic() - began - _PULSE, 1)  # A laptop's sleep is no overload.
            self._lag += (late - self._lag) / 10
            if workers.is_overloaded != (self._lag > _LAG_OF_OVERLOAD):
                workers.is_overloaded = not workers.is_overloaded
                log.warning("overloaded" if workers.is_overloaded else "no longer overloaded")

    async def _clear_out(self) -> None:
        while True:
            with suppress(Refused):
                now = await self.services.store.read_clock()
                if days := self.services.config.retention_days:
                    await self._delete_idle(now - days * retention.DAY)
            await asyncio.sleep(60 * 60)

    async def _delete_idle(self, since: float) -> None:
        store = self.services.store
        while codes := await store.read(retention.idle_since, since, 200):
            for code in codes:
                if await store.alter(retention.delete_if_idle, code, since):
                    self._drop(code, "no-table")
            log.info("old tables deleted", extra={"count": len(codes)})
