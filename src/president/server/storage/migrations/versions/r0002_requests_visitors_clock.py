"""The request behind each step, who belongs at which table, and the time for retention.

It only adds, so servers of the release before go on running until they are replaced.
"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("steps", sa.Column("request", sa.String(32)))
    is_asked = sa.text("request IS NOT NULL")
    op.create_index(
        "ix_steps_request",
        "steps",
        ["code", "request"],
        unique=True,
        sqlite_where=is_asked,
        postgresql_where=is_asked,
    )
    owner = sa.ForeignKey("tables.code", ondelete="CASCADE")
    op.create_table(
        "visitors",
        sa.Column("person", sa.String(32), primary_key=True),
        sa.Column("code", sa.String(16), owner, primary_key=True, index=True),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("entry", sa.Text, nullable=False),
    )
    clock = op.create_table(
        "clock",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("believed", sa.Double),
        sa.Column("doubted", sa.Double),
        sa.Column("probed", sa.Double),
    )
    op.bulk_insert(clock, [{"id": 1}])
