"""Who a request comes from, and in which language they read."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Annotated, Any
from urllib.parse import quote, unquote

from fastapi import Depends
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response

from kibitz.engine import Game
from kibitz.server.keys import TOKEN, Key, key_of, new_token
from kibitz.server.limits import Rates
from kibitz.server.tables.live import LiveTable
from kibitz.server.tables.manager import TableManager
from kibitz.server.workers.queues import Queues
from kibitz.session.refusal import Refusal
from kibitz.site.names import checked_name
from kibitz.text import LANGUAGES, Translator, negotiate

TOKEN_COOKIE, LANGUAGE_COOKIE, NAME_COOKIE = "kibitz", "kibitz-lang", "kibitz-name"
COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow


@dataclass
class Visitor:
    """A browser holds all its seats with the one token in its cookie. A program sends a token for each."""

    connection: HTTPConnection
    token: str | None
    lang: str
    name: str

    @staticmethod
    def of(connection: HTTPConnection) -> "Visitor":
        cookies = connection.cookies
        scheme, _, bearer = connection.headers.get("authorization", "").partition(" ")
        token = bearer.strip() if scheme.lower() == "bearer" else cookies.get(TOKEN_COOKIE, "")
        wishes = connection.query_params.get("lang"), cookies.get(LANGUAGE_COOKIE)
        lang = negotiate(LANGUAGES, *wishes, connection.headers.get("accept-language"))
        try:
            name = checked_name(unquote(cookies.get(NAME_COOKIE, "")))
        except Refusal:
            name = ""
        return Visitor(connection, token if TOKEN.fullmatch(token) else None, lang, name)

    @property
    def key(self) -> Key | None:
        return key_of(self.token) if self.token else None

    @property
    def address(self) -> str:
        return self.connection.client.host if self.connection.client else ""

    @property
    def manager(self) -> TableManager:
        manager: TableManager = self.connection.app.state.manager
        return manager

    @property
    def queues(self) -> Queues:
        return self.manager.queues

    @property
    def rates(self) -> Rates:
        rates: Rates = self.connection.app.state.rates
        return rates

    def enrol(self) -> Key:
        """The visitor's key, made now if they have none. `remember` hands them its token."""
        self.token = self.token or new_token()
        return key_of(self.token)

    def translator(self, game: Game[Any] | None = None) -> Translator:
        return Translator(game, self.lang)

    def told(self, refusal: Refusal) -> str:
        return self.translator()(f"refused-{refusal.reason}", **refusal.details)

    def remember(self, response: Response) -> Response:
        """Renew the cookies, so that a browser in use never loses its seats."""
        cookies = {TOKEN_COOKIE: self.token, NAME_COOKIE: quote(self.name, safe="")}
        if "lang" in self.connection.query_params:
            cookies[LANGUAGE_COOKIE] = self.lang
        secure = self.connection.url.scheme == "https"
        for name, value in cookies.items():
            if value:
                response.set_cookie(name, value, COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)
        return response

    def go_to(self, live: LiveTable) -> Response:
        return self.remember(RedirectResponse(f"/t/{live.room.table.id}", HTTPStatus.SEE_OTHER))


async def _visitor(connection: HTTPConnection) -> Visitor:
    return Visitor.of(connection)


AVisitor = Annotated[Visitor, Depends(_visitor)]
