"""The page on which a player asks to be told of their turn, and what lets a browser install the site."""

import time
from http import HTTPStatus
from pathlib import Path

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field
from starlette.responses import FileResponse, JSONResponse, Response

from kibitz.server.keys import TABLE_ID
from kibitz.server.push.notifier import Notifier
from kibitz.server.storage.subscriptions import Subscription
from kibitz.server.web.pages import page
from kibitz.server.web.visitor import AVisitor, Visitor
from kibitz.site.pages import manifest_of

router = APIRouter()

STATIC = Path(__file__).parents[1] / "static"


class BrowserKeys(BaseModel):
    p256dh: str = Field(pattern=r"^[A-Za-z0-9_-]{87}=?$")
    auth: str = Field(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")


class BrowserSubscription(BaseModel):
    """A browser's `PushSubscription`, as JSON."""

    endpoint: str = Field(max_length=2000)
    keys: BrowserKeys


@router.get("/notifications")
async def notifications_page(visitor: AVisitor, table: str = "") -> Response:
    notifier, key = _notifier(visitor), visitor.enrol()
    return page(
        visitor,
        "notifications.html",
        came_from=TABLE_ID.fullmatch(table) and table,
        server_key=notifier.available and await notifier.public_key(),
        endpoint=await visitor.queues.reads.run(notifier.subscriptions.endpoint, key) or "",
    )


@router.put("/api/subscription")
async def subscribe(body: BrowserSubscription, request: Request, visitor: AVisitor) -> Response:
    visitor.rates.subscriptions.spend(visitor.address)
    # A push service asks whom it may turn to about a sender, and the site's address says that.
    contact = f"https://{request.url.hostname}"
    keys, now = body.keys, time.time()
    wanted = Subscription(visitor.enrol(), body.endpoint, keys.p256dh, keys.auth, visitor.lang, contact, now)
    await _notifier(visitor).subscribe(wanted)
    return visitor.remember(Response(status_code=HTTPStatus.NO_CONTENT))


@router.delete("/api/subscription")
async def unsubscribe(visitor: AVisitor) -> Response:
    if visitor.key:
        visitor.rates.subscriptions.spend(visitor.address)
        await visitor.queues.writes.run(_notifier(visitor).subscriptions.remove, visitor.key)
    return Response(status_code=HTTPStatus.NO_CONTENT)


@router.get("/service-worker.js")
async def service_worker() -> Response:
    """A worker may open only the pages below its own address, so this one is not in /static."""
    return FileResponse(STATIC / "service-worker.js", media_type="text/javascript")


@router.get("/manifest.webmanifest")
async def manifest(visitor: AVisitor) -> Response:
    shortcuts = [{"name": visitor.translator()("site-my-games"), "url": "/mine"}]
    described = manifest_of("Kibitz", "/", "/static") | {
        "id": "/",
        "lang": visitor.lang,
        "shortcuts": shortcuts,
    }
    return JSONResponse(described, media_type="application/manifest+json")


def _notifier(visitor: Visitor) -> Notifier:
    notifier: Notifier = visitor.connection.app.state.notifier
    return notifier
