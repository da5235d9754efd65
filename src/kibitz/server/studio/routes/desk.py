"""What the routes of a draft share: who may open it, and the frame of its pages."""

import re
import unicodedata
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from http import HTTPStatus
from importlib.util import find_spec
from operator import attrgetter
from typing import Annotated, Any, TypeVar, TypeVarTuple

from fastapi import Depends, Path
from starlette.responses import RedirectResponse, Response

from kibitz.engine import BadSetup, ContentError, Game
from kibitz.server.keys import TABLE_ID
from kibitz.server.studio.document import Document
from kibitz.server.studio.drafts import Draft
from kibitz.server.studio.proofs import Gallery
from kibitz.server.studio.service import Studio
from kibitz.server.studio.versions import Version
from kibitz.server.web.pages import ago_in, card_styles, page
from kibitz.server.web.visitor import AVisitor, Visitor
from kibitz.session.refusal import conflict, missing
from kibitz.text import Translator, negotiate
from kibitz.text.problems import explain

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
Number = Annotated[int, Path(ge=0, lt=2**31)]

EXTRAS = {"lab": ("scipy",), "print": ("weasyprint", "pypdfium2")}


@dataclass
class Desk:
    """A draft, and the visitor who holds it."""

    visitor: Visitor
    studio: Studio
    draft: Draft

    @property
    def game(self) -> Game[Any]:
        return self.draft.document.game

    @property
    def address(self) -> str:
        return f"/studio/{self.draft.id}"

    @property
    def t(self) -> Translator:
        return self.visitor.translator(self.game)

    @property
    def stem(self) -> str:
        """For the names of downloads."""
        plain = unicodedata.normalize("NFKD", self.draft.title).encode("ascii", "ignore").decode()
        return "-".join(re.findall("[a-z0-9]+", plain.lower())) or self.game.id

    def db(self, work: Callable[[str, *Arguments], T], *arguments: *Arguments) -> Awaitable[T]:
        """Call a method of the database that takes the draft's id first."""
        return self.studio.off_loop(work, self.draft.id, *arguments)

    async def versions(self) -> list[Version]:
        await self._digested(self.draft.document)
        return await self.db(self.studio.versions.of)

    async def document(self, version: int | None) -> Document:
        """A version's, or the draft's as it is now."""
        if version is None:
            return await self._digested(self.draft.document)
        return await self._digested(
            await self.studio.off_loop(self.studio.versions.document, self.draft, version)
        )

    async def _digested(self, document: Document) -> Document:
        """Routes compare digests. A document keeps its own, which is too slow to find on the event loop."""
        await self.studio.off_loop(attrgetter("digest"), document)
        return document

    async def gallery(self) -> Gallery:
        return Gallery(await self.db(self.studio.drafts.picture_names), f"{self.address}/pictures")

    def name_of(self, version: str) -> str:
        """The first version has no name of its own."""
        return version or self.t.words(self.game.editions[self.draft.document.edition].name)

    async def page(self, tab: str, **context: Any) -> Response:
        """It is drawn in a thread, as its size is up to the designer."""
        context |= {
            "desk": self,
            "tab": tab,
            "sheets": card_styles(self.game),
            "ago": ago_in(self.visitor.lang),
        }
        context |= {"game_lang": negotiate(self.game.languages, self.visitor.lang)}
        return await self.studio.off_loop(
            lambda: page(self.visitor, f"studio/{tab}.html", self.game, **context)
        )

    def go_to(self, tab: str) -> Response:
        return RedirectResponse(f"{self.address}/{tab}", HTTPStatus.SEE_OTHER)

    @asynccontextmanager
    async def playable(self) -> AsyncIterator[None]:
        """Around work that needs a draft with no errors."""
        try:
            yield
        except (ContentError, BadSetup) as error:
            raise conflict("draft-errors", first=explain(self.t, error)[0]) from None


def studio_of(visitor: Visitor) -> Studio:
    studio: Studio = visitor.connection.app.state.studio
    return studio


def checked_id(id: str, otherwise: str = "no-such-draft") -> str:
    if not TABLE_ID.fullmatch(id):
        raise missing(otherwise)
    return id


def lacks(extra: str) -> bool:
    return not all(map(find_spec, EXTRAS[extra]))


def require(extra: str) -> None:
    if lacks(extra):
        raise conflict("no-extra", extra=extra)


async def _desk(draft_id: str, visitor: AVisitor) -> Desk:
    studio = studio_of(visitor)
    return Desk(visitor, studio, await studio.off_loop(studio.drafts.get, checked_id(draft_id), visitor.key))


ADesk = Annotated[Desk, Depends(_desk)]
