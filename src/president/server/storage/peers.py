"""The other servers on the same database: their news, and who runs which table.

Nothing here is needed for safety, which the steps' primary key gives. If any of it fails, games
are late and no more.
"""

import asyncio
import logging
import secrets
from collections.abc import Callable, Collection
from time import monotonic
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa

from president.server.identity import code_number
from president.server.storage.opening import cause_of
from president.server.storage.rows import CHANNEL

if TYPE_CHECKING:
    from psycopg import AsyncConnection

_SERVERS, _TABLES = 0x5053, 0x5054
"""The first halves of our advisory locks' keys."""
_SESSION_SECONDS = 6
_LIVING = """
    SELECT objid::int FROM pg_locks
    WHERE locktype = 'advisory' AND granted AND classid = %s AND objsubid = 2
      AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""

log = logging.getLogger("president.server")


class Peers:
    """A server that is alone, as on SQLite."""

    is_shared = False

    def __init__(self) -> None:
        self.me = secrets.randbelow(2**31 - 1) + 1
        self.living = frozenset([self.me])
        """Empty while this server cannot tell."""

    @property
    def is_in_touch(self) -> bool:
        """If not, bots and timers stand still."""
        return True

    def runs(self, code: str) -> bool:
        """Whether this server plays a table's bots and keeps its timers."""
        return True

    async def refresh(self, wanted: Collection[str]) -> None:
        """Look who is alive, try to run the `wanted` tables, and let go of the rest."""

    async def listen(self, on_step: Callable[[str, int], None]) -> None:
        """Report each step that another server stores, for ever."""

    async def close(self) -> None:
        pass


class PostgresPeers(Peers):
    is_shared = True

    def __init__(self, engine: sa.Engine) -> None:
        super().__init__()
        self.living = frozenset()
        self._address = engine.dialect.create_connect_args(engine.url)[1]
        self._is_failing, self._refreshed_at = False, 0.0
        self._locks: AsyncConnection[Any] | None = None
        self._held: set[str] = set()

    @property
    def is_in_touch(self) -> bool:
        return bool(self.living) and monotonic() - self._refreshed_at < _SESSION_SECONDS

    def runs(self, code: str) -> bool:
        return code in self._held

    async def refresh(self, wanted: Collection[str]) -> None:
        import psycopg

        try:
            await self._refresh(set(wanted))
            self._is_failing, self._refreshed_at = False, monotonic()
        except psycopg.Error as error:
            if not self._is_failing:
                log.error("cannot hold the database's locks", extra={"cause": cause_of(error)})
            self._is_failing = True
            await self.close()

    async def _refresh(self, wanted: set[str]) -> None:
        if self._locks is None:
            self._locks = await self._connect()
            # A server that freezes, or loses its network, lets go of its tables like a dead one.
            await self._locks.execute(f"SET idle_session_timeout = '{_SESSION_SECONDS}s'")
            await self._locks.execute("SELECT pg_advisory_lock_shared(%s, %s)", (_SERVERS, self.me))
        spare, self._held = self._held - wanted, self._held & wanted
        await self._each("pg_advisory_unlock", spare)
        self._held |= await self._each("pg_try_advisory_lock", wanted - self._held)
        found = await self._locks.execute(_LIVING, (_SERVERS,))
        self.living = frozenset(server for (server,) in await found.fetchall())

    async def _each(self, function: str, codes: set[str]) -> set[str]:
        """Call a locking function for each table, and return those for which it says yes."""
        if not codes or self._locks is None:
            return set()
        by_number = {code_number(code): code for code in codes}
        query = f"SELECT n FROM unnest(%s::int[]) AS n WHERE {function}(%s, n)"
        found = await self._locks.execute(query, (list(by_number), _TABLES))
        return {by_number[number] for (number,) in await found.fetchall()}

    async def listen(self, on_step: Callable[[str, int], None]) -> None:
        import psycopg

        while True:
            try:
                async with await self._connect() as connection:
                    await connection.execute(f"LISTEN {CHANNEL}")
                    async for notice in connection.notifies():
                        self._report(notice.payload, on_step)
            except psycopg.Error:
                await asyncio.sleep(0.5)

    def _report(self, payload: str, on_step: Callable[[str, int], None]) -> None:
        server, _, news = payload.partition(" ")
        if server != str(self.me):
            for code, _, version in (step.partition(":") for step in news.split()):
                if version.isdecimal():
                    on_step(code, int(version))

    async def _connect(self) -> "AsyncConnection[Any]":
        import psycopg

        return await psycopg.AsyncConnection.connect(autocommit=True, **self._address)

    async def close(self) -> None:
        locks, self._locks = self._locks, None
        self._held, self.living = set(), frozenset()
        if locks:
            await locks.close()
