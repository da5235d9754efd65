"""Stores a draft's named versions and their playtest links. Every method blocks, and is one transaction."""

import json
import time
from typing import Any, NamedTuple

from sqlalchemy import delete, func, insert, select, update

from kibitz.engine.registry import find
from kibitz.server import limits
from kibitz.server.keys import new_table_id
from kibitz.server.storage.schema import draft_answers, draft_versions, drafts
from kibitz.server.studio.document import Document
from kibitz.server.studio.drafts import Draft, Drafts, as_json, deleted, grow
from kibitz.session.refusal import conflict, missing


class Version(NamedTuple):
    """Number 0 is the edition that the draft began from, and has no name."""

    number: int
    name: str
    digest: str
    played_as: str | None
    link: str | None
    made_at: float


class Playtest(NamedTuple):
    """What a playtest link leads to."""

    draft_id: str
    title: str
    version: Version
    document: Document


_VERSION = draft_versions.c[Version._fields]


def row_of(name: str, document: Document, played_as: str | None) -> dict[str, Any]:
    row = {"name": name, "document": as_json(document), "digest": document.digest, "played_as": played_as}
    return row | {"made_at": time.time()}


class Versions:
    def __init__(self, drafts: Drafts) -> None:
        self.drafts, self.store = drafts, drafts.store

    def of(self, id: str) -> list[Version]:
        """The newest first."""
        query = select(*_VERSION).filter_by(draft_id=id).order_by(draft_versions.c.number.desc())
        with self.store.reading() as db:
            return [Version(*row) for row in db.execute(query)]

    def document(self, draft: Draft, number: int) -> Document:
        query = select(draft_versions.c.document).filter_by(draft_id=draft.id, number=number)
        with self.store.reading() as db:
            if (text := db.scalar(query)) is None:
                raise missing("no-such-version")
        return Document(draft.document.game, draft.document.edition, json.loads(text))

    def add(self, draft: Draft, name: str, played_as: str | None) -> int:
        held = select(func.count(), func.max(draft_versions.c.number)).filter_by(draft_id=draft.id)
        row = row_of(name, draft.document, played_as)
        with self.drafts.changing(draft.id) as db:
            count, last = db.execute(held).one()
            if count > limits.VERSIONS:
                raise conflict("many-versions", limit=limits.VERSIONS)
            db.execute(insert(draft_versions).values(draft_id=draft.id, number=last + 1, **row))
            grow(db, draft.id, len(row["document"]))
        return int(last + 1)

    def remove(self, id: str, number: int) -> None:
        """Its playtesters' answers stay, as those of no version."""
        with self.drafts.changing(id) as db:
            if number:
                grow(db, id, -deleted(db, delete(draft_versions).filter_by(draft_id=id, number=number)))
                db.execute(update(draft_answers).filter_by(draft_id=id, version=number).values(version=None))

    def set_open(self, id: str, number: int, is_open: bool) -> None:
        """Give a version a playtest link, or end the one that it has."""
        link = func.coalesce(draft_versions.c.link, new_table_id()) if is_open else None
        with self.store.writing() as db:
            db.execute(update(draft_versions).filter_by(draft_id=id, number=number).values(link=link))

    def playtest(self, link: str) -> Playtest:
        about = drafts.c.id, drafts.c.title, drafts.c.game, drafts.c.edition, draft_versions.c.document
        query = (
            select(*about, *_VERSION).join_from(draft_versions, drafts).where(draft_versions.c.link == link)
        )
        with self.store.reading() as db:
            if (row := db.execute(query).first()) is None:
                raise missing("closed-playtest")
        id, title, game, edition, text, *version = row
        return Playtest(id, title, Version(*version), Document(find(game), edition, json.loads(text)))
