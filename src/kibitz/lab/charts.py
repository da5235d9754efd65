"""The report's charts, as SVG."""

from collections.abc import Mapping
from itertools import pairwise
from string import ascii_lowercase
from typing import Any

import altair as alt
import vl_convert
from markupsafe import Markup

from kibitz.engine import HexGrid
from kibitz.engine.grids import Grid
from kibitz.lab.estimates import Estimate, rate

WIDTH = 380
INK, BAR, FAIR = "#1d2433", "#5b8fc7", "#b4451f"
HEXAGON = "M0,-1.155L1,-0.577L1,0.577L0,1.155L-1,0.577L-1,-0.577Z"
CELL = 28


def rates(estimates: Mapping[str, Estimate], title: str, fair: float | None = None) -> Markup:
    """A bar for each rate, with its interval, and a line at the fair share."""
    rows = [{"name": name, "value": e.value, "low": e.low, "high": e.high} for name, e in estimates.items()]
    base = _chart(rows).encode(y=alt.Y("name:N", sort=None, title=None, axis=alt.Axis(labelLimit=220)))
    layers = [
        base.mark_bar(color=BAR).encode(x=alt.X("value:Q", title=title, axis=alt.Axis(format=".0%"))),
        base.mark_rule(color=INK, strokeWidth=2).encode(x="low:Q", x2="high:Q"),
    ]
    if fair:
        layers.append(_chart([{"fair": fair}]).mark_rule(color=FAIR, strokeDash=[4, 3]).encode(x="fair:Q"))
    return _svg(alt.layer(*layers).properties(width=WIDTH - 60, height=alt.Step(22)))


def histogram(counts: Mapping[Any, int], title: str) -> Markup:
    games = sum(counts.values())
    rows = [{"x": x, **rate(count, games)._asdict()} for x, count in sorted(counts.items())]
    values = sorted(counts) or [0]
    step = min((b - a for a, b in pairwise(values)), default=1)
    slots = (values[-1] - values[0]) / step + 1.2
    scale = alt.Scale(domain=[values[0] - 0.6 * step, values[-1] + 0.6 * step], nice=False)
    base = _chart(rows).encode(
        x=alt.X(
            "x:Q",
            title=title,
            scale=scale,
            axis=alt.Axis(tickMinStep=step, tickCount=min(8, len(values)), grid=False),
        )
    )
    bars = base.mark_bar(color=BAR, size=max(1, 0.85 * WIDTH / slots)).encode(
        y=alt.Y("value:Q", title="Share of games", axis=alt.Axis(format=".0%"))
    )
    whiskers = base.mark_rule(color=INK).encode(y="low:Q", y2="high:Q")
    return _svg(alt.layer(bars, whiskers).properties(width=WIDTH, height=170))


def heat_map(visits: Mapping[str, float], grid: Grid | None) -> Markup:
    places = (
        grid.xy if grid else {cell: (ascii_lowercase.index(cell[0]), int(cell[1:]) - 1) for cell in visits}
    )
    hexes = isinstance(grid, HexGrid)
    rows = [
        {
            "x": CELL * (x + 0.5 + hexes * (y % 2) / 2),
            "y": CELL * (y * (0.866 if hexes else 1) + 0.5),
            "cell": cell,
            "visits": visits.get(cell, 0),
        }
        for cell, (x, y) in places.items()
    ]
    base = _chart(rows).encode(x=alt.X("x:Q", scale=None, axis=None), y=alt.Y("y:Q", scale=None, axis=None))
    cells = base.mark_point(
        shape=HEXAGON if hexes else "square", filled=True, opacity=1, size=(CELL - 1) ** 2
    ).encode(
        color=alt.Color(
            "visits:Q",
            title="Visits a game",
            scale=alt.Scale(range=["#fdf6e3", "#f08a4b"], type="sqrt", zero=True),
        )
    )
    labels = base.mark_text(color=INK, fontSize=9).encode(text="cell:N")
    width, height = (max(float(str(row[axis])) for row in rows) + CELL / 2 for axis in "xy")
    return _svg(alt.layer(cells, labels).properties(width=width, height=height))


def _chart(rows: list[dict[str, Any]]) -> Any:
    return alt.Chart({"values": rows})


def _svg(chart: Any) -> Markup:
    styled = chart.configure_view(stroke=None).configure_axis(labelFontSize=12, titleFontSize=12)
    return Markup(vl_convert.vegalite_to_svg(styled.to_dict(validate=False)))
