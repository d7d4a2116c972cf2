"""The database as the event loop sees it."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from time import monotonic
from typing import Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from president.server.refusals import Refused
from president.server.storage.opening import cause_of, is_sqlite
from president.server.storage.writing import Step, Writer

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger("president.server")


class Store:
    """Any failure is refused as `unavailable`. A write that fails may yet have been stored."""

    def __init__(self, engine: sa.Engine, server: int) -> None:
        self.failures = 0
        self._engine = engine
        self._writer = Writer(engine, server)
        self._readers = ThreadPoolExecutor(4, "reader")
        self._logged_at = float("-inf")

    async def tend(self) -> None:
        """Copy SQLite's log into its file from the side, so that no commit has to stop for it."""
        while is_sqlite(self._engine.url):
            await asyncio.sleep(1)
            with suppress(Refused):
                await self.run(lambda db: db.exec_driver_sql("PRAGMA wal_checkpoint").close())

    async def write(self, step: Step) -> bool:
        try:
            return await self._writer.write(step)
        except SQLAlchemyError as error:
            raise self._unavailable(error) from None

    async def run(
        self, query: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def attempt() -> T:
            with self._engine.begin() as connection:
                return query(connection, *args, **kwargs)

        def work() -> T:
            try:
                return attempt()
            except DBAPIError as error:
                if not error.connection_invalidated:
                    raise
            return attempt()  # The pool's connections dated from before a restart.

        try:
            return await asyncio.get_running_loop().run_in_executor(self._readers, work)
        except SQLAlchemyError as error:
            raise self._unavailable(error) from None

    def close(self) -> None:
        self._writer.close()
        self._readers.shutdown(cancel_futures=True)

    def _unavailable(self, error: SQLAlchemyError) -> Refused:
        self.failures += 1
        if monotonic() - self._logged_at > 5:
            self._logged_at = monotonic()
            log.error("database failed", extra={"cause": cause_of(error)})
        return Refused("unavailable")
