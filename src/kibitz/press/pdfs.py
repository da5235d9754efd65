"""The PDF with all that is needed to play on a real table."""

from collections import Counter
from dataclasses import replace
from typing import Any

from kibitz.api import start
from kibitz.content.loader import is_own
from kibitz.engine import Match
from kibitz.engine.editions import all_settings
from kibitz.press import imposition, inventory, reprints
from kibitz.press.inventory import Inventory
from kibitz.press.job import PAPERS, Job, Printed, PrintError
from kibitz.press.typesetting import Typesetter
from kibitz.table import components
from kibitz.text import Translator, rulebook
from kibitz.text.figures import credits


def pdf(match: Match, job: Job | None = None, printed: Match | None = None) -> Printed[bytes]:
    """The game for a match's players, settings and content. Nothing of its deal or its play is printed.

    A job for `only_changed` leaves out what is `printed` already, by default the game's own content.
    """
    box, typesetter = prepare(match, job := job or Job(), printed)
    front = booklet(match, box, typesetter)
    leaves = imposition.impose(box.groups, job, box.parts.t)
    if job.backs and leaves and len(front.pages) % 2:
        leaves.insert(0, imposition.blank(PAPERS[job.paper], box.parts.t))
    title = box.parts.t("title")
    leaves = [replace(leaf, caption=f"{title} · {leaf.caption}") for leaf in leaves]
    return Printed(typesetter.write(leaves, front), typesetter.notes)


def prepare(match: Match, job: Job, printed: Match | None = None) -> tuple[Inventory, Typesetter]:
    box = _inventory(match, job)
    if job.only_changed:
        box = reprints.to_reprint(box, _inventory(printed or _already_printed(match), job))
        if not box.groups and not box.sheets:
            raise PrintError("this content prints nothing that the game's own does not")
    return box, Typesetter(box.parts, job)


def _already_printed(match: Match) -> Match:
    """The edition under a designer's content; or for an edition as it is, the one that it is based on."""
    game, edition = match.game, match.game.editions[match.edition]
    if edition.based_on and is_own(game, match.content):
        base = game.editions[edition.based_on]
        return start(game, match.players if match.players in base.players else None, 0, edition=base.id)
    return start(game, match.players, 0, match.settings, edition=edition.id)


def _inventory(match: Match, job: Job) -> Inventory:
    return inventory.of(match, components(match.game, match.content, match.opening.settings, job.lang))


def booklet(match: Match, box: Inventory, typesetter: Typesetter, *, for_paper: bool = True) -> Any:
    """The pages that are read rather than cut: what is in the box, the player aids and the rulebook."""
    counts: Counter[str] = Counter()
    for group in box.groups:
        counts[group.title] += len(group.pieces)
    game, job = match.game, typesetter.job
    book, edition = rulebook(game, job.lang, match.content, match.settings), game.editions[match.edition]
    usual = all_settings(game, edition.settings)
    return typesetter.document(
        "booklet.html",
        for_paper=for_paper,
        edition=edition,
        players=match.players,
        changed={name: value for name, value in match.settings.items() if value != usual[name]},
        counts=counts,
        credits=credits(game, Translator(game, job.lang, match.content)),
        box=box,
        rules=book.html if job.rulebook and not job.only_changed else "",
    )
