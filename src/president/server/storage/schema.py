"""The database's tables. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    text,
)

metadata = MetaData()


def _owned_by(column: str) -> ForeignKey:
    return ForeignKey(column, ondelete="CASCADE")


tables = Table(
    "tables",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("created", Double, nullable=False),
)

# The primary key orders a table's changes: of two servers that write the same version, one loses.
steps = Table(
    "steps",
    metadata,
    Column("code", String(16), _owned_by("tables.code"), primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("is_checkpoint", Boolean, nullable=False),
    Column("body", Text, nullable=False),
    Column("request", String(32)),
    # However late a request is sent again, it cannot be stored twice.
    Index(
        "ix_steps_request",
        "code",
        "request",
        unique=True,
        sqlite_where=text("request IS NOT NULL"),
        postgresql_where=text("request IS NOT NULL"),
    ),
)

matches = Table(
    "matches",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("code", String(16), _owned_by("tables.code"), nullable=False, index=True),
    Column("updated", Double, nullable=False),
    Column("opening", Text, nullable=False),
    Column("summary", Text, nullable=False),
)

# Only finished rounds come here, so that no download can hold a hidden card.
rounds = Table(
    "rounds",
    metadata,
    Column("match", String(32), _owned_by("matches.id"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("board", Text, nullable=False),
    Column("lines", Text, nullable=False),
    Column("result", Text, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    Column("person", String(32), primary_key=True),
    Column("match", String(32), _owned_by("matches.id"), primary_key=True, index=True),
    Column("player", Integer, nullable=False),
    Column("is_seated", Boolean, nullable=False),
)

# The way back to a table that is in no match of one's history, such as a lobby.
visitors = Table(
    "visitors",
    metadata,
    Column("person", String(32), primary_key=True),
    Column("code", String(16), _owned_by("tables.code"), primary_key=True, index=True),
    Column("updated", Double, nullable=False),
    Column("entry", Text, nullable=False),
)

# One row: the readings of `retention.py`, and a column for the health check to write to.
clock = Table(
    "clock",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("believed", Double),
    Column("doubted", Double),
    Column("probed", Double),
)
