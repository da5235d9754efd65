"""The designer's side of a playtest: its links, and what people answered."""

from collections.abc import Sequence

from fastapi import APIRouter, Request
from starlette.responses import Response

from kibitz.answers import MARKS, QUESTIONS
from kibitz.content.delimited import write_csv
from kibitz.engine import BadRecord, records
from kibitz.server.studio import inbox, proofs, reports
from kibitz.server.studio.routes.desk import ADesk, Desk, Number, lacks
from kibitz.server.studio.routes.history import add_version
from kibitz.server.tables import saved_games
from kibitz.server.web import forms
from kibitz.server.web.addresses import invitation
from kibitz.server.web.pages import attachment
from kibitz.session.refusal import invalid, missing
from kibitz.text.problems import explain

router = APIRouter(prefix="/studio/{draft_id}/people")


@router.get("")
async def people(desk: ADesk) -> Response:
    versions, replies = await desk.versions(), await desk.db(desk.studio.inbox.of)
    runs = await desk.db(desk.studio.runs.of)
    rounds = await desk.studio.off_loop(reports.playtests, desk.t, versions, replies, runs)
    address, local_only = invitation(desk.visitor.connection, "/playtest")
    is_open = any(each.link and each.digest == desk.draft.document.digest for each in versions)
    shown = {"address": address, "local_only": local_only, "is_open": is_open, "lacks_extra": lacks("lab")}
    return await desk.page("people", rounds=rounds, has_replies=bool(replies), **shown)


@router.post("")
async def open_link(desk: ADesk) -> Response:
    """For the draft as it is, which becomes a version unless it is one."""
    document = desk.draft.document
    async with desk.playable():
        pictures = await desk.studio.pictures(desk.draft.id, document)
        await desk.visitor.queues.proofs.run(proofs.identity, document, pictures)
    same = [each.number for each in await desk.versions() if each.digest == document.digest]
    await desk.db(desk.studio.versions.set_open, same[0] if same else await add_version(desk), True)
    return desk.go_to("people")


@router.post("/{number}/close")
async def close_link(number: Number, desk: ADesk) -> Response:
    await desk.db(desk.studio.versions.set_open, number, False)
    return desk.go_to("people")


@router.post("/files")
async def take_files(request: Request, desk: ADesk) -> Response:
    """Answers that were saved elsewhere. All are taken, or none."""
    desk.visitor.rates.tables.spend(desk.visitor.address)
    handed = []
    async with request.form() as form:
        for file in forms.content_files(form):
            try:
                records.check_size(file.size or 0)
                handed.append(
                    await desk.visitor.queues.uploads.run(
                        inbox.handed_in_a_file, desk.game.id, await file.read()
                    )
                )
            except BadRecord as error:
                raise invalid(
                    "bad-request", why=f"{file.filename!s:.60}: {explain(desk.t, error)[0]}"
                ) from None
    await desk.db(desk.studio.inbox.add, handed)
    return desk.go_to("people")


@router.get("/answers.csv")
async def all_answers(desk: ADesk) -> Response:
    names = {each.number: desk.name_of(each.name) for each in await desk.versions()}
    rows = await desk.studio.off_loop(_rows, desk, names, await desk.db(desk.studio.inbox.of))
    return attachment(f"{desk.stem}-answers.csv", await desk.studio.off_loop(write_csv, rows))


def _rows(desk: Desk, names: dict[int, str], replies: Sequence[inbox.Reply]) -> list[list[str]]:
    rows = [["version", "game", "seat", "name", "players", "rounds", "won", *QUESTIONS, *MARKS]]
    for reply in replies:
        given, game = reply.answers, reply.game
        marks = [(desk.t.words(game["names"][face]) or face, mark) for face, mark in given.cards.items()]
        cells = [
            "" if reply.version is None else names.get(reply.version),
            reply.checksum[:12],
            given.seat + 1,
        ]
        cells += [given.name, game["players"], game["rounds"], {True: "yes", False: "no"}.get(game["won"])]
        cells += [getattr(given, question) for question in QUESTIONS]
        cells += ["; ".join(name for name, its in marks if its == mark) for mark in MARKS]
        rows.append(["" if cell is None else str(cell) for cell in cells])
    return rows


@router.get("/games/{checksum}")
async def one_game(checksum: str, desk: ADesk) -> Response:
    return attachment(f"{desk.stem}-{_checked(checksum)[:12]}.json", await _file(desk, checksum))


@router.post("/games/{checksum}/watch")
async def watch(checksum: str, desk: ADesk) -> Response:
    visitor = desk.visitor
    visitor.rates.tables.spend(visitor.address)
    room = await visitor.queues.uploads.run(
        saved_games.uploaded, await _file(desk, checksum), visitor.enrol()
    )
    return visitor.go_to(await visitor.manager.add(room))


@router.post("/games/{checksum}/delete")
async def remove(checksum: str, desk: ADesk) -> Response:
    await desk.db(desk.studio.inbox.remove, _checked(checksum))
    return desk.go_to("people")


async def _file(desk: Desk, checksum: str) -> bytes:
    stored = await desk.db(desk.studio.inbox.game, _checked(checksum))
    return await desk.visitor.queues.proofs.run(inbox.as_file, *stored)


def _checked(checksum: str) -> str:
    if not (checksum.isascii() and checksum.isalnum()):
        raise missing("no-such-page")
    return checksum
