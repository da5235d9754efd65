"""Plays a draft and its last version on the same seeds, a few seconds at a time. It runs in a worker."""

import time
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from kibitz.content.differences import changed_ids
from kibitz.lab.estimates import Estimate
from kibitz.lab.experiment import Experiment
from kibitz.lab.findings import judge
from kibitz.lab.outcomes import play
from kibitz.lab.summary import Summary
from kibitz.server import limits
from kibitz.server.studio.document import Document
from kibitz.server.studio.mending import stand_ins

if TYPE_CHECKING:  # It needs the extra `lab`, which the server may lack.
    from kibitz.lab.comparison import Version

FIRST_SECONDS, LATER_SECONDS = 2, 4


@dataclass
class _Run:
    versions: "list[Version]"  # the draft is the last
    began: float


_run: _Run | None = None


def begin(documents: list[Document], players: int | None) -> None:
    from kibitz.lab.comparison import Version

    global _run
    names = {name for each in documents for name in each.pictures if "." in name}
    contents = [each.read(stand_ins(names)).content for each in documents]
    experiments = [Experiment.checked(documents[0].game, players=players, content=each) for each in contents]
    _run = _Run([Version("", Summary(each)) for each in experiments], time.monotonic())


def play_on() -> dict[str, Any]:
    """Some more games, and a report on all so far, ready for JSON."""
    from kibitz.lab.comparison import judge_changes

    assert _run
    draft = _run.versions[-1].summary
    pause = time.monotonic() + (LATER_SECONDS if draft.games else FIRST_SECONDS)
    while (number := draft.games) < limits.TEST_GAMES and time.monotonic() < pause:
        for version in _run.versions:
            version.add(play(version.summary.experiment, number))
    judge_changes(_run.versions)
    progress = max(draft.games / limits.TEST_GAMES, (time.monotonic() - _run.began) / limits.TEST_SECONDS)
    return _report(_run.versions) | {"progress": min(progress, 1)}


def _report(versions: "list[Version]") -> dict[str, Any]:
    before, after = versions[0].summary, versions[-1].summary
    findings, _ = judge(after)
    rows = before.experiment.content.all_rows + after.experiment.content.all_rows
    return {
        "games": after.games,
        "players": after.experiment.players,
        "rounds": after.rounds.value,
        "changes": [change.as_json() for change in versions[-1].changes],
        "findings": [
            {"kind": kind, "subject": subject, "text": text, "figure": figure and figure.as_json()}
            for _, kind, subject, text, _, figure in findings
        ],
        "edited": changed_ids(before.experiment.content, after.experiment.content),
        "before": _cards(before) if len(versions) > 1 else {},
        "after": _cards(after),
        "names": {row["id"]: row["name"] for row in rows},
    }


def _cards(summary: Summary) -> dict[str, dict[str, Any]]:
    """How often each card is played; what drawing it does; and how often those win who begin with it."""
    found: dict[str, dict[str, Estimate | None]] = {face: {} for face in summary.cards}
    for face, rate in summary.played_rates().items():
        found[face]["played"] = rate
    for face, card in summary.cards.items():
        found[face]["drawn"] = card.effect("drawn")
    for (_, face), rate in summary.trait_rates().items():
        found.setdefault(face, {})["wins"] = rate
    return {face: {name: it and it.as_json() for name, it in each.items()} for face, each in found.items()}
