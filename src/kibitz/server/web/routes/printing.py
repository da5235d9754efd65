"""For a real table: the print-and-play PDF, and the button that draws a random event."""

import secrets
from http import HTTPStatus
from typing import Any
from urllib.parse import urlencode

from fastapi import APIRouter, Request
from starlette.datastructures import FormData
from starlette.responses import RedirectResponse, Response

from kibitz.api import start
from kibitz.content import load
from kibitz.engine import Edition, Game
from kibitz.engine.content import FIRST
from kibitz.server.web import errors, forms
from kibitz.server.web.forms import Field
from kibitz.server.web.pages import attachment, card_styles, game_named, page
from kibitz.server.web.visitor import AVisitor, Visitor
from kibitz.session.refusal import missing
from kibitz.site import editions
from kibitz.table.printed import parts_of
from kibitz.text import LANGUAGES, negotiate

router = APIRouter(prefix="/games/{game_id}")

SWITCHES = {"backs": "true", "bleed": "false", "low-ink": "false"}


@router.get("/print")
async def print_form(game_id: str, visitor: AVisitor, edition: str = "") -> Response:
    return _print_page(visitor, game_named(game_id), edition, FormData())


@router.post("/print")
async def print_game(game_id: str, request: Request, visitor: AVisitor) -> Response:
    game = game_named(game_id)
    async with request.form() as form:
        try:
            visitor.rates.prints.spend(visitor.address)
            players, content = (
                forms.read_players(form, game),
                await forms.read_content(visitor.queues, form, game),
            )
            match = await visitor.queues.loads.run(start, game, players, 0, None, content)
            job = job_of(form, game)
            pdf = await visitor.manager.pdf_pool.pdf(match, job)
        except errors.OF_A_FORM as error:
            return _print_page(visitor, game, "", form, **errors.on_the_form(visitor, game, error))
    edition = "" if match.edition == FIRST else f"-{match.edition}"
    return attachment(f"{game.id}{edition}-{job['lang']}.pdf", pdf)


@router.api_route("/event", methods=["GET", "POST"])
async def random_event(
    game_id: str, request: Request, visitor: AVisitor, drawn: str = "", edition: str = ""
) -> Response:
    """One page, one button, one event. The address names the event, so that a reload draws no other."""
    game = game_named(game_id)
    content = load(game, edition=editions.asked_for(game, edition).id)
    if not (faces := game.oracle(content.built)):
        raise missing("no-such-page")
    if request.method == "POST":
        query = {"drawn": secrets.choice(faces)} | ({"edition": edition} if edition else {})
        address = f"/games/{game.id}/event?{urlencode(query)}"
        return visitor.remember(RedirectResponse(address, HTTPStatus.SEE_OTHER))
    face, parts = drawn if drawn in faces else None, parts_of(game, content, visitor.lang)
    return page(visitor, "event.html", game, face=face, parts=parts, sheets=card_styles(game))


def _print_page(visitor: Visitor, game: Game[Any], edition: str, sent: FormData, **shown: Any) -> Response:
    fields = forms.as_sent(print_fields(visitor, game, editions.asked_for(game, edition)), sent)
    had_files = bool(forms.content_files(sent))
    return page(visitor, "print.html", game, fields=fields, had_files=had_files, **shown)


def print_fields(visitor: Visitor, game: Game[Any], edition: Edition) -> list[Field]:
    t = visitor.translator(game)
    languages = [(code, LANGUAGES.get(code, code)) for code in game.languages]
    yes_or_no = [("true", t("option-yes")), ("false", t("option-no"))]
    return [
        *forms.edition_fields(game, t, edition),
        Field("language", t("site-print-language"), "", negotiate(game.languages, visitor.lang), languages),
        forms.players_field(game.players, t, edition.players[-1]),
        Field("paper", t("site-print-paper"), "", "a4", [("a4", "A4"), ("letter", "Letter")]),
        *(
            Field(name, t(f"site-print-{name}"), t(f"site-print-{name}.help"), default, yes_or_no)
            for name, default in SWITCHES.items()
        ),
    ]


def job_of(form: FormData, game: Game[Any]) -> dict[str, Any]:
    switches = {name.replace("-", "_"): forms.text(form, name, on) == "true" for name, on in SWITCHES.items()}
    lang = negotiate(game.languages, forms.text(form, "language"))
    return {"lang": lang, "paper": forms.text(form, "paper", "a4"), **switches}
