"""The PDF with all that is needed to play on a real table."""

from collections import Counter
from dataclasses import replace
from typing import Any

from kibitz.engine import Match
from kibitz.press import imposition, inventory
from kibitz.press.inventory import Inventory
from kibitz.press.job import PAPERS, Job, Printed
from kibitz.press.typesetting import Typesetter
from kibitz.table import components
from kibitz.text import rulebook


def pdf(match: Match, job: Job | None = None) -> Printed[bytes]:
    """The game for a match's players, settings and content. Nothing of its deal or its play is printed."""
    box, typesetter = prepare(match, job := job or Job())
    front = booklet(match, box, typesetter)
    leaves = imposition.impose(box.groups, job, box.parts.t)
    if job.backs and leaves and len(front.pages) % 2:
        leaves.insert(0, imposition.blank(PAPERS[job.paper], box.parts.t))
    title = box.parts.t("title")
    leaves = [replace(leaf, caption=f"{title} · {leaf.caption}") for leaf in leaves]
    return Printed(typesetter.write(leaves, front), typesetter.notes)


def prepare(match: Match, job: Job) -> tuple[Inventory, Typesetter]:
    parts = components(match.game, match.content, match.opening.settings, job.lang)
    return inventory.take(match, parts), Typesetter(parts, job)


def booklet(match: Match, box: Inventory, typesetter: Typesetter, *, for_paper: bool = True) -> Any:
    """The pages that are read rather than cut: what is in the box, the player aids and the rulebook."""
    counts: Counter[str] = Counter()
    for group in box.groups:
        counts[group.title] += len(group.pieces)
    game, job = match.game, typesetter.job
    return typesetter.document(
        "booklet.html",
        for_paper=for_paper,
        players=match.players,
        changed={
            name: value for name, value in match.settings.items() if value != game.settings[name].default
        },
        counts=counts,
        box=box,
        rules=rulebook(game, job.lang).html if job.rulebook else "",
    )
