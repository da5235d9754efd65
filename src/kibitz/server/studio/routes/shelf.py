"""A browser's drafts: beginning one, naming it, moving it to another browser, and deleting it."""

from http import HTTPStatus
from typing import Any

from fastapi import APIRouter, Request
from starlette.responses import RedirectResponse, Response

from kibitz.engine.registry import games
from kibitz.server.keys import key_of, new_token
from kibitz.server.limits import TITLE_LENGTH, checked_title
from kibitz.server.studio import proofs, versions, workbooks
from kibitz.server.studio.routes.desk import ADesk, checked_id, studio_of
from kibitz.server.web import errors, forms
from kibitz.server.web.addresses import invitation
from kibitz.server.web.pages import ago_in, game_named, page
from kibitz.server.web.visitor import AVisitor, Visitor
from kibitz.site import editions

router = APIRouter(prefix="/studio")


@router.get("")
async def shelf(visitor: AVisitor) -> Response:
    return await _shelf_page(visitor)


@router.post("")
async def begin(request: Request, visitor: AVisitor) -> Response:
    """From an edition, with any uploaded files over it."""
    studio, queues = studio_of(visitor), visitor.queues
    async with request.form() as form:
        game = game_named(forms.text(form, "game"))
        try:
            visitor.rates.tables.spend(visitor.address)
            edition, files = forms.read_edition(form, game).id, await forms.read_uploads(form)
            theirs = await queues.uploads.run(workbooks.of_upload, game, files, edition) if files else None
            forms.require_seen(form, theirs.warnings if theirs else ())
            own = await queues.proofs.run(
                workbooks.of_edition, game, theirs.document.edition if theirs else edition
            )
            first = versions.row_of("", own.document, await queues.proofs.run(proofs.identity, *own[:2]))
            t = visitor.translator(game)
            title = t("studio-first-title", game=t("title"))[:TITLE_LENGTH]
            document, pictures = (theirs or own)[:2]
            id = await studio.off_loop(
                studio.drafts.add, visitor.enrol(), title, document, first, {**own.pictures, **pictures}
            )
        except errors.OF_A_FORM as error:
            return await _shelf_page(visitor, **errors.on_the_form(visitor, game, error))
    return visitor.remember(RedirectResponse(f"/studio/{id}", HTTPStatus.SEE_OTHER))


@router.get("/{draft_id}/draft")
async def about(desk: ADesk) -> Response:
    return await desk.page("draft", private=None)


@router.post("/{draft_id}/title")
async def rename(request: Request, desk: ADesk) -> Response:
    async with request.form() as form:
        await desk.db(desk.studio.drafts.rename, checked_title(forms.text(form, "title")))
    return desk.go_to("draft")


@router.post("/{draft_id}/draft")
async def make_private_link(desk: ADesk) -> Response:
    await desk.db(desk.studio.drafts.offer_link, key_of(token := new_token()))
    address, local_only = invitation(desk.visitor.connection, f"{desk.address}/claim")
    return await desk.page("draft", private=f"{address}#{token}", local_only=local_only)


@router.get("/{draft_id}/claim")
async def private_link(draft_id: str, visitor: AVisitor) -> Response:
    """Only asks, so that a chat program's preview of the link does not use it up."""
    visitor.enrol()
    return page(visitor, "studio/claim.html", id=checked_id(draft_id))


@router.post("/{draft_id}/claim")
async def follow_private_link(draft_id: str, request: Request, visitor: AVisitor) -> Response:
    studio, link = studio_of(visitor), await forms.read_link(request)
    await studio.off_loop(studio.drafts.follow_link, checked_id(draft_id), visitor.enrol(), link)
    return visitor.remember(RedirectResponse(f"/studio/{draft_id}", HTTPStatus.SEE_OTHER))


@router.post("/{draft_id}/delete")
async def remove(desk: ADesk) -> Response:
    await desk.db(desk.studio.drafts.remove)
    return RedirectResponse("/studio", HTTPStatus.SEE_OTHER)


async def _shelf_page(visitor: Visitor, **shown: Any) -> Response:
    studio, installed = studio_of(visitor), await visitor.queues.reads.run(games)
    held = await studio.off_loop(studio.drafts.held_by, visitor.key) if visitor.key else []
    offered = [(game, visitor.translator(game)) for game in installed.values() if game.content_files]
    return page(
        visitor,
        "studio/shelf.html",
        shelf=[(game, t, editions.offers(game, t)) for game, t in offered],
        drafts=[(each, visitor.translator(installed[each.game])) for each in held if each.game in installed],
        ago=ago_in(visitor.lang),
        here="/studio",
        **shown,
    )
