"""Stores drafts, with their edits and pictures. Every method blocks, and writes in one transaction."""

import json
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any, NamedTuple

from sqlalchemy import Connection, Delete, Executable, delete, func, insert, select, update

from kibitz.engine.registry import find
from kibitz.server import limits
from kibitz.server.keys import Key, new_table_id
from kibitz.server.storage.schema import draft_answers, draft_edits, draft_files, draft_versions, drafts
from kibitz.server.storage.store import Store
from kibitz.server.studio.document import Changes, Document, Pictures
from kibitz.session.refusal import Refusal, conflict, forbidden, missing

MEGABYTE = 1024**2
_COUNTED = draft_versions.c.document, draft_files.c.data, draft_answers.c.record, draft_answers.c.answers
"""What a draft's size is the sum of."""
_IS_PICTURE = draft_files.c.name.startswith("picture-")


@dataclass(frozen=True)
class Draft:
    id: str
    title: str
    revision: int
    document: Document
    can_undo: bool
    can_redo: bool


class Listed(NamedTuple):
    id: str
    game: str
    title: str
    changed_at: float


class Revision(NamedTuple):
    document: Document
    history: list[Executable]
    """What brings the stored edits up to date."""


class Drafts:
    def __init__(self, store: Store) -> None:
        self.store = store

    def add(self, key: Key, title: str, document: Document, first: Mapping[str, Any], files: Pictures) -> str:
        """Gives the new draft's id. `first` is the row of its first version."""
        id, count = new_table_id(), select(func.count()).select_from(drafts)
        row = {"id": id, "key": key, "game": document.game.id, "edition": document.edition, "title": title}
        row |= {"document": _limited(document)}
        with self.store.writing() as db:
            if db.execute(count.where(drafts.c.key == key)).scalar_one() >= limits.DRAFTS_OF_A_BROWSER:
                raise conflict("many-drafts", limit=limits.DRAFTS_OF_A_BROWSER)
            if db.execute(count).scalar_one() >= limits.DRAFTS:
                raise conflict("studio-full")
            db.execute(insert(drafts).values(**row, revision=0, changed_at=time.time(), size=0))
            db.execute(insert(draft_versions).values(draft_id=id, number=0, **first))
            grow(db, id, len(first["document"]) + sum(self.add_file(db, id, *each) for each in files.items()))
        return id

    def held_by(self, key: Key) -> list[Listed]:
        query = select(*drafts.c[Listed._fields]).filter_by(key=key).order_by(drafts.c.changed_at.desc())
        with self.store.reading() as db:
            return [Listed(*row) for row in db.execute(query)]

    def get(self, id: str, key: Key | None) -> Draft:
        with self.store.reading() as db:
            holder = db.scalar(select(drafts.c.key).filter_by(id=id))
            if holder is not None and holder != key:
                raise forbidden("not-your-draft")
            return _draft(db, id)

    def edit(self, id: str, changes: Changes, burst: str = "") -> Draft:
        """Edits in a row with the same `burst`, such as the letters of a word, are undone together."""
        return self._revise(id, lambda db, draft: _recorded(db, draft, draft.document.edited(changes), burst))

    def restore(self, id: str, document: Document) -> Draft:
        return self._revise(id, lambda db, draft: _recorded(db, draft, document, ""))

    def step(self, id: str, revision: int, back: bool) -> Draft:
        """Undo or redo. A page that is behind gets the news instead: it would undo what it has not seen."""
        edits = select(draft_edits).filter_by(draft_id=id, undone=not back)
        edits = edits.order_by(draft_edits.c.number.desc() if back else draft_edits.c.number).limit(1)

        def stepped(db: Connection, draft: Draft) -> Revision | None:
            if draft.revision != revision or (edit := db.execute(edits).first()) is None:
                return None
            cells = {key: was if back else now for key, (was, now) in json.loads(edit.changes).items()}
            note = update(draft_edits).filter_by(draft_id=id, number=edit.number).values(undone=back)
            return Revision(draft.document.with_cells(cells), [note])

        return self._revise(id, stepped)

    def _revise(self, id: str, plan: Callable[[Connection, Draft], Revision | None]) -> Draft:
        """The work is done before the writing, as on SQLite every table's move waits for that."""
        while True:
            with self.store.reading() as db:
                draft = _draft(db, id)
                if (planned := plan(db, draft)) is None:
                    return draft
            number, text = draft.revision + 1, _limited(planned.document)
            unchanged = update(drafts).filter_by(id=id, revision=draft.revision)
            with self.store.writing() as db:
                if db.execute(
                    unchanged.values(revision=number, document=text, changed_at=time.time())
                ).rowcount:
                    for statement in planned.history:
                        db.execute(statement)
                    return Draft(id, draft.title, number, planned.document, *_may_step(db, id))

    def rename(self, id: str, title: str) -> None:
        with self.changing(id) as db:
            db.execute(update(drafts).filter_by(id=id).values(title=title))

    def remove(self, id: str) -> None:
        with self.store.writing() as db:
            db.execute(delete(drafts).filter_by(id=id))

    def offer_link(self, id: str, link: Key) -> None:
        """A new private link for the draft. Any earlier one stops working."""
        with self.store.writing() as db:
            db.execute(update(drafts).filter_by(id=id).values(link=link))

    def follow_link(self, id: str, key: Key, link: Key) -> None:
        with self.store.writing() as db:
            db.execute(update(drafts).filter_by(id=id, link=link).values(key=key, link=None))
            if db.scalar(select(drafts.c.key).filter_by(id=id)) != key:
                raise forbidden("dead-draft-link")

    def add_picture(self, id: str, name: str, data: bytes) -> None:
        """In a full draft it takes the room of unused pictures, which are looked for before the writing."""
        revision = select(drafts.c.revision).filter_by(id=id)
        with self.store.reading() as db:
            size, seen = db.scalar(select(drafts.c.size).filter_by(id=id)) or 0, db.scalar(revision)
            unused = _unused_pictures(db, id) - {name} if size + len(data) > limits.DRAFT_BYTES else set()
        with self.changing(id) as db:
            dropped = draft_files.c.name.in_(unused if db.scalar(revision) == seen else ())
            freed = deleted(db, delete(draft_files).filter_by(draft_id=id).where(dropped))
            grow(db, id, self.add_file(db, id, name, data) - freed)

    def picture_names(self, id: str) -> list[str]:
        with self.store.reading() as db:
            return list(db.scalars(select(draft_files.c.name).filter_by(draft_id=id).where(_IS_PICTURE)))

    def pictures(self, id: str, names: set[str]) -> dict[str, bytes]:
        wanted = draft_files.c.name.in_([name for name in names if name.isprintable()])
        query = select(draft_files.c.name, draft_files.c.data).filter_by(draft_id=id)
        with self.store.reading() as db:
            return {row.name: row.data for row in db.execute(query.where(_IS_PICTURE, wanted))}

    def add_file(self, db: Connection, id: str, name: str, data: bytes) -> int:
        """Gives the bytes that it adds: none if the draft has it already."""
        adding = self.store.dialect.insert(draft_files).on_conflict_do_nothing().returning(draft_files.c.name)
        return len(data) if db.scalar(adding, {"draft_id": id, "name": name, "data": data}) else 0

    @contextmanager
    def changing(self, id: str) -> Iterator[Connection]:
        """A transaction that has the draft to itself, whichever process the others are in."""
        with self.store.writing() as db:
            if not db.execute(update(drafts).filter_by(id=id).values(changed_at=time.time())).rowcount:
                raise missing("no-such-draft")
            yield db


def as_json(document: Document) -> str:
    return json.dumps(dict(document.cells), ensure_ascii=False, separators=(",", ":"))


def grow(db: Connection, id: str, by: int) -> None:
    """Note a change of a draft's size, and refuse what has made it or the studio too large."""
    growing = update(drafts).filter_by(id=id).values(size=drafts.c.size + by)
    size = db.execute(growing.returning(drafts.c.size)).scalar_one()
    if by > 0 and size > limits.DRAFT_BYTES:
        raise conflict("draft-full", megabytes=limits.DRAFT_BYTES // MEGABYTE)
    if by > 0 and db.execute(select(func.sum(drafts.c.size))).scalar_one() > limits.STUDIO_BYTES:
        raise conflict("studio-full")


def deleted(db: Connection, deletion: Delete) -> int:
    """Delete rows of a draft, and give their size."""
    lengths = [func.length(column) for column in _COUNTED if column.table is deletion.table]
    return sum(map(sum, db.execute(deletion.returning(*lengths))))


def _unused_pictures(db: Connection, id: str) -> set[str]:
    columns = drafts.c.document, draft_versions.c.document, draft_edits.c.changes
    owners = drafts.c.id, draft_versions.c.draft_id, draft_edits.c.draft_id
    used = [
        select(each).where(owner == id, each.contains(draft_files.c.name)).exists()
        for each, owner in zip(columns, owners, strict=True)
    ]
    pictures = select(draft_files.c.name).filter_by(draft_id=id).where(_IS_PICTURE)
    return set(db.scalars(pictures.where(*(~each for each in used))))


def _draft(db: Connection, id: str) -> Draft:
    if (row := db.execute(select(drafts).filter_by(id=id)).first()) is None:
        raise missing("no-such-draft")
    document = Document(find(row.game), row.edition, json.loads(row.document))
    return Draft(id, row.title, row.revision, document, *_may_step(db, id))


def _may_step(db: Connection, id: str) -> tuple[bool, bool]:
    undone = set(db.scalars(select(draft_edits.c.undone).filter_by(draft_id=id).distinct()))
    return False in undone, True in undone


def _limited(document: Document) -> str:
    if len((text := as_json(document)).encode(errors="replace")) > limits.DOCUMENT_BYTES:
        size = limits.DOCUMENT_BYTES // MEGABYTE
        raise Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "long-draft", megabytes=size)
    return text


def _recorded(db: Connection, draft: Draft, document: Document, burst: str) -> Revision | None:
    """The next document, with how to get back from it."""
    if not (changes := draft.document.changes_to(document)):
        return None
    own, number = draft_edits.c.draft_id == draft.id, draft_edits.c.number
    history: list[Executable] = [delete(draft_edits).where(own, draft_edits.c.undone)]
    earlier = select(number, draft_edits.c.burst, func.length(draft_edits.c.changes).label("size"))
    edits = list(db.execute(earlier.where(own, ~draft_edits.c.undone).order_by(number.desc())))
    if edits and burst and edits[0].burst == burst and not draft.can_redo:
        last = own & (number == edits.pop(0).number)
        history.append(delete(draft_edits).where(last))
        begun = json.loads(db.execute(select(draft_edits.c.changes).where(last)).scalar_one())
        changes = draft.document.with_cells({key: was for key, (was, _) in begun.items()}).changes_to(
            document
        )
    sizes = [(each.number, each.size) for each in edits]
    if changes:
        text = json.dumps(changes, ensure_ascii=False)
        row = {"draft_id": draft.id, "number": draft.revision, "burst": burst, "undone": False}
        history.append(insert(draft_edits).values(**row, changes=text))
        sizes.insert(0, (draft.revision, len(text)))
    kept = 0
    for count, (each, size) in enumerate(sizes):
        if count >= limits.EDITS_KEPT or (kept := kept + size) > limits.EDITS_BYTES:
            history.append(delete(draft_edits).where(own, number <= each))
            break
    return Revision(document, history)
