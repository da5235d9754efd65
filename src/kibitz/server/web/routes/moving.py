"""The private link that moves "My games" to another device."""

from contextlib import suppress
from http import HTTPStatus

from fastapi import APIRouter, Request
from starlette.responses import RedirectResponse, Response

from kibitz.server.keys import key_of, new_token
from kibitz.server.storage import holdings
from kibitz.server.web import forms
from kibitz.server.web.addresses import invitation
from kibitz.server.web.pages import page
from kibitz.server.web.visitor import AVisitor
from kibitz.session.refusal import Refusal, forbidden, invalid

router = APIRouter(prefix="/move")


@router.post("/link")
async def make_link(visitor: AVisitor) -> Response:
    store, token, key = visitor.manager.store, new_token(), visitor.key
    if key is None or not await visitor.queues.reads.run(store.held_by, key, 1):
        raise invalid("nothing-to-move")
    await visitor.queues.writes.run(holdings.offer_link, store, key, key_of(token))
    address, local_only = invitation(visitor.connection, "/move")
    return page(visitor, "move.html", private=f"{address}#{token}", local_only=local_only, here="/mine")


@router.get("")
async def ask(visitor: AVisitor) -> Response:
    """Only asks, so that a chat program's preview of the link does not use it up."""
    visitor.enrol()  # now, or the games would be lost with the answer that moves them
    return page(visitor, "move.html", private=None)


@router.post("")
async def follow_link(request: Request, visitor: AVisitor) -> Response:
    manager, link = visitor.manager, await forms.read_link(request)
    moved = await visitor.queues.writes.run(holdings.follow_link, manager.store, visitor.enrol(), link)
    if moved is None:
        raise forbidden("dead-link")
    for live in filter(None, map(manager.tables.get, moved)):
        with suppress(Refusal):  # Its next change catches up.
            await manager.refresh(live, visitors=False)
            manager.take_charge(live)
    return visitor.remember(RedirectResponse("/mine", HTTPStatus.SEE_OTHER))
