"""The editor's page, and what its scripts send and fetch."""

from dataclasses import asdict
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field
from pydantic_core import to_json
from starlette.datastructures import UploadFile
from starlette.responses import JSONResponse, Response

from kibitz.engine import ContentError
from kibitz.server import limits
from kibitz.server.studio import layout, proofs, reports, sentences, workbooks
from kibitz.server.studio.document import Changes, Clash
from kibitz.server.studio.drafts import Draft
from kibitz.server.studio.routes.desk import ADesk, Desk, Number
from kibitz.server.web import forms
from kibitz.server.web.pages import attachment
from kibitz.session.refusal import invalid, missing
from kibitz.text import Translator, catalogue
from kibitz.text.problems import tell

router = APIRouter(prefix="/studio/{draft_id}")


class Edit(BaseModel):
    changes: Changes
    burst: str = Field("", pattern="^[a-z0-9]{0,32}$")


@router.get("")
async def editor(desk: ADesk) -> Response:
    document, studio = desk.draft.document, desk.studio
    known = await desk.visitor.queues.proofs.run(layout.layout, document, desk.visitor.lang)
    runs, replies = await desk.db(studio.runs.of), await desk.db(studio.inbox.of)
    known |= {
        "address": desk.address,
        "lang": desk.visitor.lang,
        "state": _state(desk.draft),
        "settings": [asdict(each) for each in forms.setting_fields(desk.game, desk.t, {})],
        "pins": await studio.off_loop(reports.pins, desk.t, runs, document, replies),
        "texts": _texts(desk.t),
    }
    return await desk.page("cards", known=known)


@router.get("/state")
async def state(desk: ADesk) -> Response:
    return _as_json(_state(desk.draft))


@router.post("/edits")
async def edit(request: Request, desk: ADesk, revision: int) -> Response:
    """The answer has the cells only if they are not what the sender, who had `revision`, can work out."""
    _spend(desk)
    sent = await _file(request, "edit", 2 * limits.DOCUMENT_BYTES)
    wanted = await desk.studio.off_loop(Edit.model_validate_json, sent)
    try:
        draft = await desk.db(desk.studio.drafts.edit, wanted.changes, wanted.burst)
    except Clash as clash:
        draft = await desk.db(desk.studio.drafts.get, desk.visitor.key)
        return _as_json(_state(draft) | {"clashes": clash.keys})
    is_foreseen = (desk.draft.revision, draft.revision) == (revision, revision + 1)
    return _as_json(_state(draft) | ({"cells": None} if is_foreseen else {}))


@router.post("/undo")
async def undo(desk: ADesk, revision: int) -> Response:
    _spend(desk)
    return _as_json(_state(await desk.db(desk.studio.drafts.step, revision, True)))


@router.post("/redo")
async def redo(desk: ADesk, revision: int) -> Response:
    _spend(desk)
    return _as_json(_state(await desk.db(desk.studio.drafts.step, revision, False)))


@router.get("/proof")
async def proof(desk: ADesk, file: str = "", row: str = "", whole: bool = False) -> Response:
    _spend(desk)
    asked = desk.draft.document, await desk.gallery(), desk.visitor.lang, file, row, whole
    drawn = await desk.visitor.queues.proofs.run(proofs.proof, *asked)
    return JSONResponse(drawn | {"revision": desk.draft.revision})


@router.get("/words")
async def words(desk: ADesk, after: Annotated[str, Query(max_length=2000)] = "") -> Response:
    if not desk.game.words:
        raise missing("no-such-page")
    _spend(desk)
    return JSONResponse(await desk.visitor.queues.proofs.run(sentences.following, desk.game, after))


@router.post("/pictures")
async def add_picture(request: Request, desk: ADesk) -> Response:
    _spend(desk)
    try:
        sent = await _file(request, "picture", limits.UPLOAD_BYTES)
        name, data = await desk.visitor.queues.uploads.run(workbooks.picture, sent)
    except ContentError as error:
        raise invalid("bad-request", why=tell(desk.t, error.problems[0].message)) from None
    await desk.db(desk.studio.drafts.add_picture, name, data)
    return JSONResponse({"name": name})


@router.get("/pictures/{name}")
async def picture(name: str, desk: ADesk) -> Response:
    if not (found := await desk.db(desk.studio.drafts.pictures, {name})):
        raise missing("no-such-page")
    headers = {"Cache-Control": "private, max-age=31536000, immutable"}
    return Response(found[name], media_type=f"image/{name.rpartition('.')[2]}", headers=headers)


@router.get("/workbook")
async def workbook(desk: ADesk) -> Response:
    return await _workbook(desk, None)


@router.get("/versions/{number}/workbook")
async def workbook_of_a_version(number: Number, desk: ADesk) -> Response:
    return await _workbook(desk, number)


async def _workbook(desk: Desk, version: int | None) -> Response:
    document = await desk.document(version)
    stem = desk.stem if version is None else f"{desk.stem}-{version}"
    pictures = await desk.studio.pictures(desk.draft.id, document)
    return attachment(*await desk.visitor.queues.proofs.run(workbooks.download, document, pictures, stem))


def _spend(desk: Desk) -> None:
    desk.visitor.rates.frames.spend(desk.draft.id)


async def _file(request: Request, name: str, limit: int) -> bytes:
    async with request.form() as form:
        if not isinstance(file := form.get(name), UploadFile):
            raise invalid("bad-request", why=f"{name}: a file is needed")
        if (file.size or 0) > limit:
            raise limits.too_large(limit)
        return await file.read()


def _state(draft: Draft) -> dict[str, Any]:
    cells = draft.document.cells
    return {"revision": draft.revision, "cells": cells, "canUndo": draft.can_undo, "canRedo": draft.can_redo}


def _as_json(answer: dict[str, Any]) -> Response:
    """It may hold a megabyte of cells, which `JSONResponse` is much slower to write."""
    return Response(to_json(answer), media_type="application/json")


def _texts(t: Translator) -> dict[str, str]:
    """The messages `editor-…`. A script puts its own text in place of `{it}`."""
    ids = catalogue.catalogue(None, "en").ids("editor-")
    return {id.removeprefix("editor-"): t(id, it="{it}") for id in ids}
