"""Finds a database, checks it and brings it up to date, or says what is wrong with it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, DBAPIError

from president.errors import PresidentError
from president.folders import data_folder

LATEST = "0001"
"""The last migration. Knowing it saves importing Alembic at each start."""

_MIGRATION_LOCK = 0x50524553
# Notice within seconds that the other end is gone, from either side.
POSTGRESQL_TIMEOUTS: dict[str, Any] = {
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}


class BadDatabase(PresidentError):
    """A database that cannot be used. It was left as it was."""


def locate(database: str | None) -> sa.URL:
    """A URL or a SQLite file's path; by default, the file in the data folder."""
    if not database or "://" not in database:
        path = Path(database).expanduser() if database else data_folder() / "tables.sqlite"
        return sa.URL.create("sqlite", database=str(path))
    hint = "Write sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME."
    try:
        url = sa.make_url(database)
    except (ArgumentError, ValueError):
        raise BadDatabase("bad-database", f"The database's URL cannot be read. {hint}") from None
    kind = url.get_backend_name().lower()
    if kind == "sqlite" and url.database not in (None, "", ":memory:"):
        return sa.URL.create("sqlite", database=url.database)
    if kind not in ("postgresql", "postgres"):
        raise BadDatabase("bad-database", f"{shown(url)} is not a database for tables. {hint}")
    if find_spec("psycopg") is None:
        message = "PostgreSQL needs an extra: pip install 'president-game[postgresql]'"
        raise BadDatabase("missing-extra", message)
    return url.set(drivername="postgresql+psycopg")


def is_sqlite(url: sa.URL) -> bool:
    return url.drivername == "sqlite"


def shown(url: sa.URL) -> str:
    """The database's name for a message, with no password."""
    if is_sqlite(url):
        return str(url.database)
    return url.set(drivername=url.get_backend_name(), query={}).render_as_string()


def engine_for(url: sa.URL) -> sa.Engine:
    """An engine that has touched nothing yet. Its errors never show a statement's values."""
    if is_sqlite(url):
        engine = sa.create_engine(url, hide_parameters=True, connect_args={"timeout": 10})
        setup = ["PRAGMA foreign_keys = ON", "PRAGMA synchronous = FULL"]
        setup.append("PRAGMA wal_autocheckpoint = 8000")  # See `Store.tend`.
    else:
        timeouts = {k: v for k, v in POSTGRESQL_TIMEOUTS.items() if k not in url.query}
        engine = sa.create_engine(url, hide_parameters=True, connect_args=timeouts)
        setup = ["SET idle_in_transaction_session_timeout = '10s'"]

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        for statement in setup:
            connection.execute(statement)
        connection.commit()

    return engine


def open_database(url: sa.URL) -> sa.Engine:
    """Ready for use, made or migrated as needed."""
    engine = engine_for(url)
    try:
        with explained(url):
            if is_sqlite(url):
                _prepare_file(Path(str(url.database)))
            _migrate(engine)
            if is_sqlite(url):
                with engine.connect() as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    except BaseException:
        engine.dispose()
        raise
    return engine


def _prepare_file(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # It holds everyone's hands, so only its owner may read it.
    os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
    if path.stat().st_size <= 256 * 1024 * 1024:  # Checking a larger one would delay a restart.
        with closing(sqlite3.connect(path, timeout=10)) as connection:
            if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise sqlite3.DatabaseError("database disk image is malformed")


def _migrate(engine: sa.Engine) -> None:
    with engine.connect() as connection:
        if revision_of(connection) == LATEST:
            return
        connection.rollback()
        from alembic import command
        from alembic.config import Config

        # Servers that start together take turns, and each looks again when its turn comes.
        if is_sqlite(engine.url):
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        if revision_of(connection) != LATEST:
            config = Config(attributes={"connection": connection})
            folder = str(Path(__file__).with_name("migrations")).replace("%", "%%")
            config.set_main_option("script_location", folder)
            command.upgrade(config, "head")
        connection.commit()


def revision_of(connection: sa.Connection) -> str | None:
    """`None` for an empty database. One that this release must not touch is refused."""
    names, name = sa.inspect(connection).get_table_names(), shown(connection.engine.url)
    if not names:
        return None
    if "alembic_version" not in names or "steps" not in names:
        message = f"{name} belongs to another program. Choose an empty database with --database."
        raise BadDatabase("foreign-database", message)
    revision = str(connection.scalar(sa.text("SELECT version_num FROM alembic_version")))
    if not (revision.isdigit() and len(revision) == len(LATEST) and revision <= LATEST):
        message = f"{name} was written by a newer President, and is unchanged. Upgrade to open it."
        raise BadDatabase("newer-database", message)
    return revision


@contextmanager
def explained(url: sa.URL) -> Iterator[None]:
    """Turn a failure of this database into a message that says what to do."""
    try:
        yield
    except (DBAPIError, sqlite3.Error, OSError) as error:
        cause = cause_of(error)
        if not is_sqlite(url):
            advice = "Check that PostgreSQL is running, and the URL's host, name and password."
        elif "malformed" in cause or "not a database" in cause:
            advice = "It is damaged, and was left as it is: restore a backup, or move it aside."
        else:
            advice = "Make its folder writable, or choose another place with --database."
        raise BadDatabase("bad-database", f"Cannot use {shown(url)}: {cause}.\n{advice}") from None


def cause_of(error: BaseException) -> str:
    """The first line only: PostgreSQL's next ones can quote a row."""
    cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
    return str(cause).strip().partition("\n")[0].rstrip(".")


@contextmanager
def sole_use(url: sa.URL) -> Iterator[None]:
    """Keep a second server off a SQLite file. The system lets go when this process dies."""
    if not is_sqlite(url):
        yield
        return
    path = Path(f"{url.database}.lock")
    with explained(url):
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(path, timeout=1, isolation_level=None)
    with closing(lock):
        with explained(url):
            try:
                lock.execute("PRAGMA journal_mode = OFF")
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                message = (
                    f"Another President server is using {shown(url)}.\n"
                    "Use that one or stop it; several servers need PostgreSQL."
                )
                raise BadDatabase("database-in-use", message) from None
        yield
