"""The studio's drafts, with their edits, versions, files, tests and playtesters' answers."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    """Long texts come last, as SQLite reads through a column to reach those after it."""
    op.create_table(
        "drafts",
        sa.Column("id", sa.String(12), primary_key=True),
        sa.Column("key", sa.String(64), nullable=False, index=True),
        sa.Column("link", sa.String(64)),
        *_required(sa.Text, "game", "edition", "title"),
        *_required(sa.Integer, "revision", "size"),
        *_required(sa.Double, "changed_at"),
        *_required(sa.Text, "document"),
    )
    _create(
        "draft_edits",
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        *_required(sa.Text, "burst", "changes"),
        *_required(sa.Boolean, "undone"),
    )
    _create(
        "draft_versions",
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        *_required(sa.Text, "name"),
        *_required(sa.String(64), "digest"),
        sa.Column("played_as", sa.String(64)),
        sa.Column("link", sa.String(12), index=True),
        *_required(sa.Double, "made_at"),
        *_required(sa.Text, "document"),
    )
    _create(
        "draft_files",
        sa.Column("name", sa.String(80), primary_key=True),
        *_required(sa.LargeBinary, "data"),
    )
    _create(
        "draft_tests",
        sa.Column("digest", sa.String(64), primary_key=True),
        *_required(sa.String(12), "run"),
        *_required(sa.Text, "state"),
        sa.Column("report", sa.Text),
        *_required(sa.String(32), "process"),
        *_required(sa.Double, "made_at", "seen_at"),
    )
    _create(
        "draft_answers",
        sa.Column("checksum", sa.String(64), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("version", sa.Integer),
        *_required(sa.String(80), "content"),
        *_required(sa.Double, "made_at"),
        *_required(sa.Text, "answers", "record"),
    )


def _create(name: str, *columns: sa.Column[Any]) -> None:
    draft = sa.Column(
        "draft_id", sa.String(12), sa.ForeignKey("drafts.id", ondelete="CASCADE"), primary_key=True
    )
    op.create_table(name, draft, *columns)


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]
