"""Reads and erases the history of matches. A damaged row costs only itself."""

import json
import logging
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from president.server.refusals import Refused
from president.server.storage.schema import matches, rounds, seats, tables

SHOWN = 100
_IN_A_SUMMARY = frozenset(
    [
        *("id", "code", "started", "updated", "rules", "players", "bots", "points", "standings"),
        *("rounds_played", "is_over", "was_stopped"),
    ]
)
_IN_A_RESULT = frozenset(["order", "points"])

log = logging.getLogger("president.server")


def _read(text: str, fields: frozenset[str], code: str) -> dict[str, Any] | None:
    """`None` if the row is damaged."""
    try:
        data: dict[str, Any] = json.loads(text)
        if fields <= data.keys():
            return data
    except (ValueError, TypeError, AttributeError):
        pass
    log.warning("damaged row in the history", extra={"table": code})
    return None


def matches_of(db: sa.Connection, person: str) -> list[dict[str, Any]]:
    query = (
        sa.select(matches.c.code, matches.c.summary, seats.c.player, seats.c.is_seated)
        .join_from(seats, matches)
        .where(seats.c.person == person)
        .order_by(matches.c.updated.desc())
        .limit(SHOWN)
    )
    return [
        {**summary, "player": row.player, "is_seated": row.is_seated}
        for row in db.execute(query)
        if (summary := _read(row.summary, _IN_A_SUMMARY, row.code))
    ]


def match_summary(db: sa.Connection, match: str) -> dict[str, Any] | None:
    query = sa.select(matches.c.code, matches.c.summary).where(matches.c.id == match)
    if (row := db.execute(query).first()) is None:
        return None
    if (summary := _read(row.summary, _IN_A_SUMMARY, row.code)) is None:
        raise Refused("damaged")
    stored = db.scalars(
        sa.select(rounds.c.result).where(rounds.c.match == match).order_by(rounds.c.number)
    )
    lost: dict[str, Any] = {"order": [], "points": []}
    return {**summary, "results": [_read(each, _IN_A_RESULT, row.code) or lost for each in stored]}


def match_record(db: sa.Connection, match: str) -> str | None:
    query = sa.select(matches.c.code, matches.c.opening, matches.c.summary)
    if (row := db.execute(query.where(matches.c.id == match)).first()) is None:
        return None
    lines = db.scalars(
        sa.select(rounds.c.lines).where(rounds.c.match == match).order_by(rounds.c.number)
    )
    summary = _read(row.summary, _IN_A_SUMMARY, row.code)
    ending = '{"type": "end"}\n' if summary and summary["was_stopped"] else ""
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
            summary = _read(row.summary, _IN_A_SUMMARY, row.code)
            if summary is None or summary["is_over"]:
                db.execute(sa.delete(matches).where(matches.c.id == id))
    return sorted(codes)


def delete_if_forgotten(db: sa.Connection, code: str) -> bool:
    """Delete a table, unless one of its matches is in somebody's history."""
    remembered = sa.select(seats.c.person).join_from(seats, matches).where(matches.c.code == code)
    forgotten = sa.delete(tables).where(tables.c.code == code, ~remembered.exists())
    return bool(db.execute(forgotten).rowcount)
