"""Backups, and moving to another database. The source is read as of one moment, and unchanged."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa

from president.server.storage import schema
from president.server.storage.opening import (
    LATEST,
    BadDatabase,
    engine_for,
    explained,
    is_sqlite,
    open_database,
    revision_of,
    shown,
    sole_use,
)

_ROWS_AT_ONCE = 2000


def back_up(source: sa.URL, path: Path) -> int:
    """Write a SQLite file that a server can run on. Returns how many tables it holds."""
    if path.exists():
        raise BadDatabase("exists", f"{path} exists already. Choose another name for the backup.")
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        count = _copy(source, sa.URL.create("sqlite", database=str(draft)))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    return count


def move(source: sa.URL, target: sa.URL) -> int:
    """Copy everything to an empty database, with no server writing to the source meanwhile."""
    _check_exists(source)
    if source == target:
        raise BadDatabase("not-empty", "The two databases are the same one.")
    with sole_use(source), sole_use(target):
        return _copy(source, target)


def _check_exists(source: sa.URL) -> None:
    if is_sqlite(source) and not Path(str(source.database)).is_file():
        message = f"There is no database at {shown(source)}. Name it with --database."
        raise BadDatabase("no-database", message)


def _copy(source: sa.URL, target: sa.URL) -> int:
    with _snapshot(source) as reading:
        engine = open_database(target)
        try:
            with explained(target), engine.begin() as writing:
                if writing.scalar(sa.select(schema.tables.c.code).limit(1)):
                    message = f"{shown(target)} holds tables already. Choose an empty database."
                    raise BadDatabase("not-empty", message)
                for table in schema.metadata.sorted_tables:
                    for rows in _rows(reading, table):
                        writing.execute(sa.insert(table), rows)
                return writing.scalar(sa.select(sa.func.count()).select_from(schema.tables)) or 0
        finally:
            engine.dispose()


def _rows(reading: sa.Connection, table: sa.Table) -> Iterator[list[dict[str, object]]]:
    with explained(reading.engine.url):
        found = reading.execute(sa.select(table).execution_options(yield_per=_ROWS_AT_ONCE))
        for rows in found.partitions():
            yield [row._asdict() for row in rows]


@contextmanager
def _snapshot(source: sa.URL) -> Iterator[sa.Connection]:
    _check_exists(source)
    engine = engine_for(source)
    try:
        with explained(source), engine.connect() as connection:
            if is_sqlite(source):
                connection.exec_driver_sql("BEGIN")
            else:
                connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
                connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            if revision_of(connection) != LATEST:
                message = f"{shown(source)} is empty or older: start this release on it once first."
                raise BadDatabase("no-database", message)
            yield connection
    finally:
        engine.dispose()
