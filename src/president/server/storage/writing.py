"""Stores steps. Those that arrive during one commit share the next."""

import asyncio
import queue
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, IntegrityError

from president.server.storage import schema
from president.server.storage.opening import is_sqlite

CHANNEL = "president"
_MOST_IN_A_COMMIT = 200
"""Few enough for their codes to fit in one notification."""


@dataclass(frozen=True, slots=True)
class Chronicle:
    """What a step adds to the history of matches."""

    match: str
    opening: str
    summary: str
    seats: Mapping[str, int]
    """Who is seated in it now, with their player numbers."""
    round: Mapping[str, Any] | None


@dataclass(frozen=True, slots=True)
class Step:
    code: str
    version: int
    at: float
    is_checkpoint: bool
    body: str
    chronicle: Chronicle | None = None


_Waiting = tuple[Step, "asyncio.Future[bool]"]


class Writer:
    def __init__(self, engine: sa.Engine, server: int) -> None:
        self._engine, self._server = engine, server
        self._is_shared = not is_sqlite(engine.url)
        self._insert = postgresql.insert if self._is_shared else sqlite.insert
        self._add_step = str(
            self._insert(schema.steps).on_conflict_do_nothing().compile(dialect=engine.dialect)
        )
        self._queue: queue.SimpleQueue[_Waiting | None] = queue.SimpleQueue()
        self._connection: sa.Connection | None = None
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def write(self, step: Step) -> "asyncio.Future[bool]":
        """True once the step is durable; false if its version was taken, or its table is gone."""
        future: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._queue.put((step, future))
        return future

    def close(self) -> None:
        self._queue.put(None)
        self._thread.join(5)

    def _run(self) -> None:
        while first := self._queue.get():
            batch = [first]
            while len(batch) < _MOST_IN_A_COMMIT and not self._queue.empty():
                if (waiting := self._queue.get()) is None:
                    self._queue.put(None)
                    break
                batch.append(waiting)
            outcomes = self._outcomes([step for step, _ in batch])
            with suppress(RuntimeError):  # The loop has closed.
                first[1].get_loop().call_soon_threadsafe(_settle, batch, outcomes)
        self._disconnect()

    def _outcomes(self, steps: Sequence[Step]) -> Sequence[bool | Exception]:
        try:
            if self._connection is None:
                self._connection = self._engine.connect()
            with self._connection.begin():
                return self._store(self._connection, steps)
        except IntegrityError:
            if len(steps) == 1:
                return [False]
            return [outcome for step in steps for outcome in self._outcomes([step])]
        except Exception as error:
            self._disconnect()
            return [error] * len(steps)

    def _disconnect(self) -> None:
        if self._connection is not None:
            with suppress(DBAPIError):
                self._connection.close()
        self._connection = None

    def _store(self, connection: sa.Connection, steps: Sequence[Step]) -> list[bool]:
        # Every server takes its rows in the same order, so that no two can deadlock.
        stored = {
            id(step): self._store_one(connection, step)
            for step in sorted(steps, key=lambda step: step.code)
        }
        if self._is_shared and (news := [s for s in steps if stored[id(s)]]):
            payload = " ".join([str(self._server), *(f"{s.code}:{s.version}" for s in news)])
            connection.exec_driver_sql("SELECT pg_notify(%s, %s)", (CHANNEL, payload))
        return [stored[id(step)] for step in steps]

    def _store_one(self, connection: sa.Connection, step: Step) -> bool:
        if step.version == 1:
            connection.execute(sa.insert(schema.tables), {"code": step.code, "created": step.at})
        row: Any = step.code, step.version, step.at, step.is_checkpoint, step.body
        if self._is_shared:
            row = dict(zip(schema.steps.columns.keys(), row, strict=True))
        if not connection.exec_driver_sql(self._add_step, row).rowcount:
            return False
        if step.chronicle:
            self._chronicle(connection, step, step.chronicle)
        return True

    def _chronicle(self, connection: sa.Connection, step: Step, entry: Chronicle) -> None:
        matches, seats = schema.matches, schema.seats
        news = {"updated": step.at, "summary": entry.summary}
        if not connection.execute(_UPDATE_MATCH, {"match": entry.match, **news}).rowcount:
            row = {"id": entry.match, "code": step.code, "opening": entry.opening, **news}
            connection.execute(sa.insert(matches), row)
        if entry.round:
            connection.execute(sa.insert(schema.rounds), {"match": entry.match, **entry.round})
        connection.execute(_UNSEAT, {"of": entry.match})
        if entry.seats:
            seat = self._insert(seats)
            again = {"player": seat.excluded.player, "is_seated": seat.excluded.is_seated}
            connection.execute(
                seat.on_conflict_do_update(index_elements=["person", "match"], set_=again),
                [
                    {"person": person, "match": entry.match, "player": player, "is_seated": True}
                    for person, player in entry.seats.items()
                ],
            )


_UPDATE_MATCH = sa.update(schema.matches).where(schema.matches.c.id == sa.bindparam("match"))
_UNSEAT = (
    sa.update(schema.seats)
    .where(schema.seats.c.match == sa.bindparam("of"), schema.seats.c.is_seated)
    .values(is_seated=False)
)


def _settle(batch: Sequence[_Waiting], outcomes: Sequence[bool | Exception]) -> None:
    for (_, future), outcome in zip(batch, outcomes, strict=True):
        if future.done():
            continue
        if isinstance(outcome, Exception):
            future.set_exception(outcome)
        else:
            future.set_result(outcome)
