"""The pages that need no Python in the browser, and so appear at once: the site's own, made beforehand."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from kibitz.bots.levels import LEVELS
from kibitz.content.loader import is_own
from kibitz.publish.addresses import Addresses, page_file
from kibitz.publish.listing import Listing
from kibitz.publish.templating import render
from kibitz.site import editions, forms, names
from kibitz.text import LANGUAGES, Translator, rulebook


def pages(listings: Sequence[Listing], app: str, shared: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Each page's file name and HTML. `shared` is what the scripts of all are told."""
    rulebooks = {each.game.id: list(each.contents)[1:] for each in listings}
    redesigned = [each.game.id for each in listings if not is_own(each.game, each.contents[each.usual])]
    for lang in LANGUAGES:
        addresses, site = Addresses(lang, app, rulebooks), Translator(None, lang)
        shelf = [(each.game, Translator(each.game, lang)) for each in listings]
        wanted = [((), "publication/home.html", site, {"shelf": shelf, "oracles": ()})]
        for listing in listings:
            wanted += _of_a_game(listing, lang)
        for parts, template, t, context in wanted:
            told = {**shared, "app": app, "pages": {code: page_file(code, *parts) for code in LANGUAGES}}
            html = render(template, t, publication=told, redesigned=redesigned, **context)
            yield page_file(lang, *parts), addresses.within(html)


def _of_a_game(listing: Listing, lang: str) -> Iterator[tuple[Any, str, Translator, dict[str, Any]]]:
    game, usual, t = listing.game, listing.usual, Translator(listing.game, lang)
    played = {id: replace(game.editions[id], settings=each.settings) for id, each in listing.contents.items()}
    offers = [
        replace(offer, fields=editions.setting_values(game, played[offer.id]))
        for offer in editions.offers(game, t)
        if offer.id in played
    ]
    yield (game.id, "play"), "publication/play.html", t, {}
    bots = [choice for choice in forms.bot_choices(t) if choice[0] in LEVELS]
    setup = {
        "counts": sorted({count for each in played.values() for count in each.players}),
        "players": played[usual].default_players,
        "edition": usual,
        "shown_edition": usual,
        "editions": offers,
        "seats": [(forms.HERE, ""), *[("normal", "")] * (game.players[-1] - 1)],
        "sitters": [(forms.HERE, t("site-sitter-here")), *bots],
        "settings": forms.setting_fields(game, t, played[usual].settings),
        "clocks": [forms.hints_field(t, True)],
        "limits": names,
    }
    yield (game.id, "new"), "setup.html", t, setup
    for id, content in listing.contents.items():
        book = {"book": rulebook(game, lang, content), "edition": id, "editions": offers}
        yield (game.id, "rules", *([id] if id != usual else [])), "rules.html", t, book
