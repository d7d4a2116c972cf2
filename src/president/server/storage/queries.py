"""Reads tables' steps. Each function runs in one transaction, off the event loop."""

from collections.abc import Collection
from typing import Any, NamedTuple

import sqlalchemy as sa

from president.server.storage.schema import steps, tables


class StoredStep(NamedTuple):
    version: int
    is_checkpoint: bool
    body: str


_STEPS = (
    sa.select(steps.c.version, steps.c.is_checkpoint, steps.c.body)
    .where(steps.c.code == sa.bindparam("code"))
    .order_by(steps.c.version)
)
_LAST_CHECKPOINT = (
    sa.select(steps.c.version)
    .where(steps.c.code == sa.bindparam("code"), steps.c.is_checkpoint)
    .order_by(steps.c.version.desc())
    .limit(1)
    .correlate(None)
    .scalar_subquery()
)
_FROM_CHECKPOINT = _STEPS.where(steps.c.version >= _LAST_CHECKPOINT)
_AFTER = _STEPS.where(steps.c.version > sa.bindparam("after"))


def of_last_step(column: sa.Column[Any]) -> sa.ScalarSelect[Any]:
    last = sa.select(column).where(steps.c.code == tables.c.code)
    return last.order_by(steps.c.version.desc()).limit(1).scalar_subquery()


def load(db: sa.Connection, code: str) -> list[StoredStep]:
    """A table's last checkpoint and the steps since; nothing if there is no such table."""
    return [StoredStep(*row) for row in db.execute(_FROM_CHECKPOINT, {"code": code})]


def steps_after(db: sa.Connection, code: str, version: int) -> list[StoredStep]:
    return [StoredStep(*row) for row in db.execute(_AFTER, {"code": code, "after": version})]


def versions(db: sa.Connection, codes: Collection[str]) -> dict[str, int]:
    query = sa.select(tables.c.code, of_last_step(steps.c.version))
    return dict(db.execute(query.where(tables.c.code.in_(codes))).all())


def has_request(db: sa.Connection, code: str, request: str) -> bool:
    query = sa.select(steps.c.version).where(steps.c.code == code, steps.c.request == request)
    return db.scalar(query) is not None
