"""The one connection that writes. Steps that arrive during one commit share the next."""

import asyncio
import queue
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, IntegrityError

from president.server.storage import schema
from president.server.storage.opening import is_sqlite

T = TypeVar("T")

CHANNEL = "president"
_MOST_IN_A_COMMIT = 200
"""Few enough for their codes to fit in one notification."""


@dataclass(frozen=True, slots=True)
class Chronicle:
    """What a step adds to the history of matches."""

    match: str
    opening: str
    """The first line of its record, if the match is new."""
    summary: str
    seats: Mapping[str, int] | None
    """Who is seated in it now, with their player numbers, if that has changed."""
    round: Mapping[str, Any] | None


@dataclass(frozen=True, slots=True)
class Step:
    code: str
    version: int
    at: float
    is_checkpoint: bool
    body: str
    chronicle: Chronicle | None = None
    request: str | None = None
    visits: Mapping[str, str] | None = None
    """Each member's way back to the table, if that has changed."""


_Query = Callable[[sa.Connection], object]
_Waiting = tuple[Step | _Query, "asyncio.Future[Any]"]


class Writer:
    def __init__(self, engine: sa.Engine, server: int) -> None:
        self.earliest = 0.0
        """No step is dated before this: under a clock that is behind, it would look old."""
        self._engine, self._server = engine, server
        self._is_shared = not is_sqlite(engine.url)
        seat = (postgresql.insert if self._is_shared else sqlite.insert)(schema.seats)
        again = {"player": seat.excluded.player, "is_seated": seat.excluded.is_seated}
        self._seat = seat.on_conflict_do_update(index_elements=["person", "match"], set_=again)
        self._queue: queue.SimpleQueue[_Waiting | None] = queue.SimpleQueue()
        self._connection: sa.Connection | None = None
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def write(self, step: Step) -> "asyncio.Future[bool]":
        """True once the step is durable; false if a key refused it."""
        return self._enqueue(step)

    def run(self, query: Callable[[sa.Connection], T]) -> "asyncio.Future[T]":
        """Run a query in a transaction of its own."""
        return self._enqueue(query)

    def _enqueue(self, work: Step | _Query) -> "asyncio.Future[Any]":
        future = asyncio.get_running_loop().create_future()
        self._queue.put((work, future))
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
            if steps := [(work, future) for work, future in batch if isinstance(work, Step)]:
                _answer(steps, self._outcomes([step for step, _ in steps]))
            for work, future in batch:
                if not isinstance(work, Step):
                    _answer([(work, future)], [self._transact(work)])
        self._disconnect()

    def _outcomes(self, steps: Sequence[Step]) -> Sequence[object]:
        failure = self._transact(lambda connection: self._store(connection, steps))
        if not isinstance(failure, IntegrityError):
            return [failure or True] * len(steps)
        if len(steps) == 1:
            return [False]
        return [outcome for step in steps for outcome in self._outcomes([step])]

    def _transact(self, query: _Query) -> object:
        """The query's result, or its exception."""
        try:
            if self._connection is None:
                self._connection = self._engine.connect()
            with self._connection.begin():
                return query(self._connection)
        except IntegrityError as error:
            return error
        except Exception as error:
            self._disconnect()
            return error

    def _disconnect(self) -> None:
        if self._connection is not None:
            with suppress(DBAPIError):
                self._connection.close()
        self._connection = None

    def _store(self, connection: sa.Connection, steps: Sequence[Step]) -> None:
        for step in steps:
            if step.version == 1:
                connection.execute(_ADD_TABLE, {"code": step.code, "created": self._date(step)})
        # Every server takes its rows in the same order, so that no two can deadlock.
        steps = sorted(steps, key=lambda step: (step.code, step.version))
        rows = [
            (s.code, s.version, self._date(s), s.is_checkpoint, s.body, s.request) for s in steps
        ]
        mark = "%s" if self._is_shared else "?"
        values = ", ".join([f"({', '.join([mark] * 6)})"] * len(rows))
        # One plain statement: each call to the driver has to win the GIL back afterwards.
        connection.exec_driver_sql(_ADD_STEPS + values, tuple(chain.from_iterable(rows)))
        for step in steps:
            if step.chronicle:
                self._chronicle(connection, step, step.chronicle)
            if step.visits is not None:
                self._visits(connection, step, step.visits)
        if self._is_shared:
            payload = " ".join([str(self._server), *(f"{s.code}:{s.version}" for s in steps)])
            connection.exec_driver_sql("SELECT pg_notify(%s, %s)", (CHANNEL, payload))

    def _date(self, step: Step) -> float:
        return max(step.at, self.earliest)

    def _visits(self, connection: sa.Connection, step: Step, entries: Mapping[str, str]) -> None:
        connection.execute(_FORGET_VISITS, {"of": step.code})
        row = {"code": step.code, "updated": self._date(step)}
        if rows := [{**row, "person": p, "entry": entry} for p, entry in entries.items()]:
            connection.execute(sa.insert(schema.visitors), rows)

    def _chronicle(self, connection: sa.Connection, step: Step, entry: Chronicle) -> None:
        news = {"updated": self._date(step), "summary": entry.summary}
        if entry.opening:
            row = {"id": entry.match, "code": step.code, "opening": entry.opening, **news}
            connection.execute(_ADD_MATCH, row)
        elif not connection.execute(_UPDATE_MATCH, {"match": entry.match, **news}).rowcount:
            return  # Everyone has erased it.
        if entry.round:
            connection.execute(_ADD_ROUND, {"match": entry.match, **entry.round})
        if entry.seats is not None:
            connection.execute(_UNSEAT, {"of": entry.match})
        if entry.seats:
            rows = [
                {"person": person, "match": entry.match, "player": player, "is_seated": True}
                for person, player in entry.seats.items()
            ]
            connection.execute(self._seat, rows)


_ADD_STEPS = "INSERT INTO steps (code, version, at, is_checkpoint, body, request) VALUES "
_ADD_TABLE, _ADD_MATCH, _ADD_ROUND = map(sa.insert, (schema.tables, schema.matches, schema.rounds))
_UPDATE_MATCH = sa.update(schema.matches).where(schema.matches.c.id == sa.bindparam("match"))
_FORGET_VISITS = sa.delete(schema.visitors).where(schema.visitors.c.code == sa.bindparam("of"))
_UNSEAT = (
    sa.update(schema.seats)
    .where(schema.seats.c.match == sa.bindparam("of"), schema.seats.c.is_seated)
    .values(is_seated=False)
)


def _answer(batch: Sequence[_Waiting], outcomes: Sequence[object]) -> None:
    with suppress(RuntimeError):  # The loop has closed.
        batch[0][1].get_loop().call_soon_threadsafe(_settle, batch, outcomes)


def _settle(batch: Sequence[_Waiting], outcomes: Sequence[object]) -> None:
    for (_, future), outcome in zip(batch, outcomes, strict=True):
        if future.done():
            continue
        if isinstance(outcome, Exception):
            future.set_exception(outcome)
        else:
            future.set_result(outcome)
