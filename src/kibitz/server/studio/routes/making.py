"""Printing a draft, and its files for a print shop, Tabletop Simulator or a web host."""

import json
from urllib.parse import quote

from fastapi import APIRouter, Request
from starlette.responses import Response

from kibitz.engine import BadSetup, ContentError, KibitzError
from kibitz.server.studio import prints
from kibitz.server.studio.routes.desk import ADesk, lacks, require
from kibitz.server.web import forms
from kibitz.server.web.pages import attachment
from kibitz.server.web.routes.printing import job_of, print_fields
from kibitz.session.refusal import conflict, invalid
from kibitz.text.problems import tell

router = APIRouter(prefix="/studio/{draft_id}/make")

NOTES_SHOWN = 8


@router.get("")
async def make_page(desk: ADesk) -> Response:
    document = desk.draft.document
    fields = print_fields(desk.visitor, desk.game, desk.game.editions[document.edition])
    earlier = [each for each in await desk.versions() if each.played_as and each.digest != document.digest]
    fields = [each for each in fields if each.name != "edition"]
    return await desk.page("make", fields=fields, earlier=earlier, lacks_extra=lacks("print"))


@router.post("")
async def make(request: Request, desk: ADesk) -> Response:
    """The header `Kibitz-Notes` lists what the press would have the designer know."""
    require("print")
    async with request.form() as form:
        wanted, since = forms.text(form, "format"), forms.number(form, "since")
        kind, only_changed = wanted.removesuffix("-changed"), wanted.endswith("-changed")
        job = job_of(form, desk.game) | {"only_changed": only_changed and kind != "tts"}
        players, address = forms.number(form, "players"), forms.text(form, "address").strip()
    if kind not in prints.FORMATS:
        raise invalid("bad-request", why=f"format: choose from {', '.join(prints.FORMATS)}")
    if kind == "tts" and not address:
        raise invalid("no-address")
    desk.visitor.rates.prints.spend(desk.visitor.address)
    document, printed = desk.draft.document, await desk.document(since or 0)
    order = prints.Order(kind, players, job, printed if only_changed else None, address)
    pictures = await desk.studio.pictures(desk.draft.id, document, printed)
    t = desk.visitor.translator()
    async with desk.playable():
        try:
            made = await desk.visitor.queues.draft_prints.run(prints.make, document, pictures, order)
        except (BadSetup, ContentError):
            raise
        except KibitzError as error:
            raise conflict("cannot-make", cause=tell(t, str(error))) from None
    told = [tell(t, note) for note in made.notes[:NOTES_SHOWN]]
    notes = {"Kibitz-Notes": quote(json.dumps(told, ensure_ascii=False))}
    return attachment(f"{desk.stem}{'-changed' * only_changed}{made.suffix}", made.data, **notes)


@router.post("/publication")
async def publish(desk: ADesk) -> Response:
    desk.visitor.rates.prints.spend(desk.visitor.address)
    document = desk.draft.document
    pictures = await desk.studio.pictures(desk.draft.id, document)
    async with desk.playable():
        made = await desk.visitor.queues.draft_prints.run(prints.publication, document, pictures)
    return attachment(f"{desk.stem}-web.zip", made)
