"""A playtest or a comparison as one HTML file that needs nothing else."""

from base64 import b64encode
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from kibitz.content import load
from kibitz.content.differences import changes
from kibitz.engine import Face
from kibitz.engine.editions import all_settings
from kibitz.engine.settings import spell
from kibitz.lab.comparison import Version, edited_cards
from kibitz.lab.estimates import Estimate, rate
from kibitz.lab.findings import DEAD, Finding, Verdict
from kibitz.lab.names import TURN_ORDER, Names
from kibitz.lab.summary import Summary
from kibitz.lab.worth import Worth

IDLE = ("dead-card", "unplayed-card")
TEMPLATES = Environment(loader=PackageLoader("kibitz.lab"), autoescape=True, undefined=StrictUndefined)


def comparison_report(versions: Sequence[Version], interrupted: str) -> str:
    first = versions[0].summary
    return TEMPLATES.get_template("comparison.html").render(
        _set_up(first, interrupted),
        first=versions[0],
        others=[
            (
                each,
                changes(first.experiment.content, each.summary.experiment.content),
                edited_cards(first, each.summary),
            )
            for each in versions[1:]
        ],
    )


def _set_up(summary: Summary, interrupted: str) -> dict[str, Any]:
    """What both reports begin with."""
    experiment = summary.experiment
    own = load(experiment.game, edition=experiment.edition)
    usual = all_settings(experiment.game, own.settings)
    return {
        "summary": summary,
        "experiment": experiment,
        "names": Names(experiment),
        "interrupted": interrupted,
        "changed": {
            name: spell(value) for name, value in experiment.settings.items() if value != usual[name]
        },
        "edits": changes(own, experiment.content),
    }


def playtest_report(
    summary: Summary, verdict: Verdict, worths: Sequence[Worth], records: dict[int, Path], interrupted: str
) -> str:
    from kibitz.lab import charts  # It is slow to import, and a comparison draws none.

    experiment, names = summary.experiment, Names(summary.experiment)
    traits = defaultdict[str, dict[str, Estimate]](dict)
    for (name, value), estimate in sorted(summary.trait_rates().items(), key=_best_first):
        label = f"Place {value}" if name == TURN_ORDER else names.face(value)
        bars = traits[names.kind_of_trait(name)]
        bars[f"{label} ({value})" if label in bars else label] = estimate
    effects = {face: card.effect("drawn") for face, card in summary.cards.items()}
    return TEMPLATES.get_template("report.html").render(
        _set_up(summary, interrupted),
        findings=verdict.findings,
        doubts=verdict.doubts,
        worths=worths,
        widest_worth=max([0.1, *(min(1, max(-w.estimate().low, w.estimate().high)) for w in worths)]),
        figures=own_figures(summary, verdict.findings),
        charts=charts,
        rate=rate,
        seats={names.seat(seat): summary.seat_rate(seat) for seat in range(experiment.players)},
        traits=traits,
        endings={
            names.words(why): rate(games, summary.games) for why, games in summary.endings.most_common()
        },
        cards=sorted(effects, key=lambda face: (-effect.value if (effect := effects[face]) else 9, face)),
        widest={of: _widest(summary, of) for of in ("drawn", "played")},
        played=summary.played_rates(),
        never_offered=sorted(
            experiment.game.verbs.keys() - summary.offered.keys() - {"pass", "done", "yes", "no"}
        ),
        visits={square: count / summary.finished for square, count in summary.visits.items()},
        grid=experiment.game.grid(experiment.content.built),
        records={
            number: (path.name, b64encode(path.read_bytes()).decode()) for number, path in records.items()
        },
    )


def own_figures(summary: Summary, found: Sequence[Finding]) -> list[tuple[str, str]]:
    """The game's own measures, and how many cards of each deck the findings call dead or unplayed."""
    names = Names(summary.experiment)
    idle = Counter(summary.cards[each.subject].family for each in found if each.kind in IDLE)
    seldom = Counter(
        summary.cards[face].family for face, played in summary.played_rates().items() if played.value < DEAD
    )
    sizes = Counter(card.family for card in summary.cards.values())
    figures = [(each.measure.label, each.text(names)) for each in summary.measures]
    for deck, count in sorted(seldom.items()):
        more = f", and perhaps {count - idle[deck]} more" * (count > idle[deck])
        label = f"Dead or unplayed cards ({names.words(deck) or 'of no deck'})"
        figures.append((label, f"{idle[deck]} of {sizes[deck]}{more}"))
    return figures


def _best_first(item: tuple[tuple[str, Face], Estimate]) -> tuple[str, float]:
    (name, value), found = item
    return name, int(value) if name == TURN_ORDER else -found.value


def _widest(summary: Summary, of: str) -> float:
    """How far from 0 the drawings of a column must reach."""
    effects = filter(None, (card.effect(of) for card in summary.cards.values()))
    return max([0.1, *(max(-effect.low, effect.high) for effect in effects)])
