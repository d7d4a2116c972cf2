"""Tables as steps, and the history of matches."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    def owner(column: str) -> sa.ForeignKey:
        return sa.ForeignKey(column, ondelete="CASCADE")

    op.create_table(
        "tables",
        sa.Column("code", sa.String(16), primary_key=True),
        sa.Column("created", sa.Double, nullable=False),
    )
    op.create_table(
        "steps",
        sa.Column("code", sa.String(16), owner("tables.code"), primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("is_checkpoint", sa.Boolean, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "matches",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("code", sa.String(16), owner("tables.code"), nullable=False, index=True),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("opening", sa.Text, nullable=False),
        sa.Column("summary", sa.Text, nullable=False),
    )
    op.create_table(
        "rounds",
        sa.Column("match", sa.String(32), owner("matches.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("board", sa.Text, nullable=False),
        sa.Column("lines", sa.Text, nullable=False),
        sa.Column("result", sa.Text, nullable=False),
    )
    op.create_table(
        "seats",
        sa.Column("person", sa.String(32), primary_key=True),
        sa.Column("match", sa.String(32), owner("matches.id"), primary_key=True, index=True),
        sa.Column("player", sa.Integer, nullable=False),
        sa.Column("is_seated", sa.Boolean, nullable=False),
    )
