"""Everything that is read or deleted. Each function runs in one transaction, off the event loop."""

import json
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from president.server.storage.schema import matches, rounds, seats, steps, tables

HISTORY_SHOWN = 100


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


def _of_last_step(column: sa.Column[Any]) -> sa.ScalarSelect[Any]:
    last = sa.select(column).where(steps.c.code == tables.c.code)
    return last.order_by(steps.c.version.desc()).limit(1).scalar_subquery()


def load(db: sa.Connection, code: str) -> list[StoredStep]:
    """A table's last checkpoint and the steps since; nothing if there is no such table."""
    return [StoredStep(*row) for row in db.execute(_FROM_CHECKPOINT, {"code": code})]


def steps_after(db: sa.Connection, code: str, version: int) -> list[StoredStep]:
    return [StoredStep(*row) for row in db.execute(_AFTER, {"code": code, "after": version})]


def versions(db: sa.Connection, codes: Collection[str]) -> dict[str, int]:
    query = sa.select(tables.c.code, _of_last_step(steps.c.version))
    return dict(db.execute(query.where(tables.c.code.in_(codes))).all())


def history(db: sa.Connection, person: str) -> list[dict[str, Any]]:
    query = (
        sa.select(matches.c.summary, seats.c.player, seats.c.is_seated)
        .join_from(seats, matches)
        .where(seats.c.person == person)
        .order_by(matches.c.updated.desc())
        .limit(HISTORY_SHOWN)
    )
    return [
        {**json.loads(summary), "player": player, "is_seated": is_seated}
        for summary, player, is_seated in db.execute(query)
    ]


def match_summary(db: sa.Connection, match: str) -> dict[str, Any] | None:
    summary = db.scalar(sa.select(matches.c.summary).where(matches.c.id == match))
    if summary is None:
        return None
    results = db.scalars(
        sa.select(rounds.c.result).where(rounds.c.match == match).order_by(rounds.c.number)
    )
    return {**json.loads(summary), "results": [*map(json.loads, results)]}


def match_record(db: sa.Connection, match: str) -> str | None:
    query = sa.select(matches.c.opening, matches.c.summary).where(matches.c.id == match)
    if (row := db.execute(query).first()) is None:
        return None
    lines = db.scalars(
        sa.select(rounds.c.lines).where(rounds.c.match == match).order_by(rounds.c.number)
    )
    ending = '{"type": "end"}\n' if json.loads(row.summary)["was_stopped"] else ""
    return "".join([row.opening, *lines, ending])


def stored_round(db: sa.Connection, match: str, number: int) -> tuple[str, str, str] | None:
    """The match's first line, the board before the round, and the round's lines."""
    query = sa.select(matches.c.opening, rounds.c.board, rounds.c.lines).join_from(rounds, matches)
    row = db.execute(query.where(rounds.c.match == match, rounds.c.number == number)).first()
    return None if row is None else (row.opening, row.board, row.lines)


def erase(db: sa.Connection, person: str, match: str | None) -> Sequence[str]:
    """Forget a person's part in matches. Returns the tables where that left a match to nobody."""
    theirs = sa.delete(seats).where(seats.c.person == person)
    if match:
        theirs = theirs.where(seats.c.match == match)
    codes: set[str] = set()
    for id in db.scalars(theirs.returning(seats.c.match)).all():
        nobody = ~sa.exists().where(seats.c.match == id)
        query = sa.select(matches.c.code, matches.c.summary).where(matches.c.id == id, nobody)
        if row := db.execute(query).first():
            codes.add(row.code)
            if json.loads(row.summary)["is_over"]:
                db.execute(sa.delete(matches).where(matches.c.id == id))
    return sorted(codes)


def delete_if_forgotten(db: sa.Connection, code: str) -> bool:
    """Delete a table, unless one of its matches is in somebody's history."""
    remembered = sa.select(seats.c.person).join_from(seats, matches).where(matches.c.code == code)
    forgotten = sa.delete(tables).where(tables.c.code == code, ~remembered.exists())
    return bool(db.execute(forgotten).rowcount)


def delete_older_than(db: sa.Connection, moment: float, limit: int) -> Sequence[str]:
    """Delete some of the tables at which nothing has happened since `moment`."""
    old = sa.select(tables.c.code).where(tables.c.created < moment)
    codes = db.scalars(old.where(_of_last_step(steps.c.at) < moment).limit(limit)).all()
    db.execute(sa.delete(tables).where(tables.c.code.in_(codes)))
    return codes


def answers(db: sa.Connection) -> None:
    db.execute(sa.select(tables.c.code).limit(1))
