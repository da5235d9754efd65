"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _table_id() -> sa.Column[str]:
    belongs = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.String(12), belongs, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "contents",
        sa.Column("digest", sa.String(128), primary_key=True),
        sa.Column("rows", sa.Text, nullable=False),
    )
    op.create_table(
        "tables",
        sa.Column("id", sa.String(12), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("content", sa.String(128), sa.ForeignKey("contents.digest"), nullable=False, index=True),
        sa.Column("document", sa.Text, nullable=False),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Column("wake_at", sa.Double, index=True),
    )
    op.create_table(
        "steps",
        _table_id(),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("step", sa.Text, nullable=False),
    )
    op.create_table(
        "messages",
        _table_id(),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seat", sa.Integer),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
    )
    op.create_table("holders", sa.Column("key", sa.String(64), primary_key=True), _table_id())
    op.create_index("ix_holders_table_id", "holders", ["table_id"])
    op.create_table(
        "visits",
        _table_id(),
        sa.Column("process", sa.String(32), primary_key=True, index=True),
        sa.Column("keys", sa.Text, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
