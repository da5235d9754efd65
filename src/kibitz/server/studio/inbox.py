"""Playtesters' answers with their games' records: taking them in, and storing them."""

import json
import time
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any, NamedTuple

from sqlalchemy import delete, func, select

from kibitz import answers
from kibitz.answers import Answers
from kibitz.api import replay
from kibitz.engine import BadRecord, Match, Message
from kibitz.server import limits
from kibitz.server.storage.schema import draft_answers, draft_files, draft_versions
from kibitz.server.studio.drafts import Drafts, deleted, grow
from kibitz.server.studio.proofs import played_as
from kibitz.session.refusal import conflict, missing


class Handed(NamedTuple):
    """One game and what was said of it, as JSON where it is stored so."""

    checksum: str
    played_as: str
    record: str  # without its content, which many games share
    content: tuple[str, bytes]
    answers: Mapping[int, str]  # by seat


class Reply(NamedTuple):
    checksum: str
    version: int | None
    answers: Answers
    game: dict[str, Any]  # `players`, `rounds`, `won`, and the `names` of the marked cards by language
    made_at: float


def handed(match: Match, given: Sequence[Answers]) -> Handed:
    """For a worker."""
    record, result = match.record(), match.result
    content = f"content-{match.content.digest}", json.dumps(record.pop("content")).encode()
    names = {row["id"]: row["name"] for row in match.content.all_rows}
    stored = {}
    for each in given:
        game = {
            "players": match.players,
            "rounds": result.rounds if result else match.state.round,
            "won": result and each.seat in result.winners,
            "names": {face: names[face] for face in each.cards},
        }
        stored[each.seat] = json.dumps({"answers": asdict(each), "game": game})
    return Handed(record["checksum"], played_as(match), json.dumps(record), content, stored)


def handed_in_a_file(game: str, text: bytes) -> Handed:
    """For a worker. Raises `BadRecord`."""
    record = limits.checked_record(text)
    if record["game"] != game:
        raise BadRecord(Message("these answers are about another game, {game}", game=record["game"][:40]))
    match = replay(record)
    return handed(match, answers.read(record, match))


def as_file(record: str, content: bytes, given: list[Answers]) -> bytes:
    """For a worker: the form in which a playtester could have handed it in."""
    whole = answers.with_answers(json.loads(record) | {"content": json.loads(content)}, given)
    return json.dumps(whole, ensure_ascii=False).encode()


class Inbox:
    """Every method blocks, and is one transaction."""

    def __init__(self, drafts: Drafts) -> None:
        self.drafts, self.store = drafts, drafts.store

    def add(self, id: str, games: Sequence[Handed], version: int | None = None) -> None:
        """A seat's new answers replace its old ones. With no `version`, it is found from what was played."""
        with self.store.writing() as db:
            added = 0
            for game in games:
                added += self.drafts.add_file(db, id, *game.content)
                same = select(func.max(draft_versions.c.number)).filter_by(
                    draft_id=id, played_as=game.played_as
                )
                number = db.scalar(same) if version is None else version
                for seat, text in game.answers.items():
                    own = {"draft_id": id, "checksum": game.checksum, "seat": seat}
                    old = db.scalar(select(draft_answers.c.answers).filter_by(**own))
                    added += len(text) + (len(game.record) if old is None else -len(old))
                    row = own | {"version": number, "record": game.record, "content": game.content[0]}
                    upsert = self.store.dialect.insert(draft_answers).values(
                        **row, made_at=time.time(), answers=text
                    )
                    db.execute(upsert.on_conflict_do_update(index_elements=list(own), set_={"answers": text}))
            count = select(func.count()).select_from(draft_answers).filter_by(draft_id=id)
            if db.execute(count).scalar_one() > limits.ANSWERS:
                raise conflict("many-answers", limit=limits.ANSWERS)
            grow(db, id, added)

    def of(self, id: str) -> list[Reply]:
        """The newest first."""
        query = select(*draft_answers.c["checksum", "version", "answers", "made_at"]).filter_by(draft_id=id)
        with self.store.reading() as db:
            rows = db.execute(query.order_by(draft_answers.c.made_at.desc())).all()
        return [
            Reply(checksum, version, Answers(**said["answers"]), said["game"], made_at)
            for checksum, version, text, made_at in rows
            for said in [json.loads(text)]
        ]

    def game(self, id: str, checksum: str) -> tuple[str, bytes, list[Answers]]:
        """The arguments of `as_file`."""
        with self.store.reading() as db:
            if not (
                rows := db.execute(select(draft_answers).filter_by(draft_id=id, checksum=checksum)).all()
            ):
                raise missing("no-such-page")
            content = db.execute(select(draft_files.c.data).filter_by(draft_id=id, name=rows[0].content))
            given = [Answers(**json.loads(row.answers)["answers"]) for row in rows]
            return rows[0].record, content.scalar_one(), given

    def remove(self, id: str, checksum: str) -> None:
        unused = draft_files.c.name.not_in(select(draft_answers.c.content).filter_by(draft_id=id))
        is_content = draft_files.c.name.startswith("content-")
        with self.drafts.changing(id) as db:
            freed = deleted(db, delete(draft_answers).filter_by(draft_id=id, checksum=checksum))
            freed += deleted(db, delete(draft_files).filter_by(draft_id=id).where(is_content, unused))
            grow(db, id, -freed)
