"""Charts in small multiples, as SVG.

A mark is a row with `panel`, `series`, `x` or `label`, and a mean with its interval.
"""

import io
import math
import textwrap
import warnings
from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, NullLocator, StrMethodFormatter

from longchart.report.exhibits import grouped
from longchart.warehouse import Row

WIDTH = 9.6
MOST_PANELS = 20
FEW = 5
GREY, BLUE, AMBER, GREEN, RED = "#667085", "#0072b2", "#e69f00", "#009e73", "#d55e00"
# Okabe and Ito's colours, which colour-blind readers can tell apart. Markers differ too.
_COLOURS = (BLUE, AMBER, GREEN, "#cc79a7", RED, "#56b4e9", "#332288", "#999933")
_MARKERS = "osD^vPX"
_STYLE: dict[Any, Any] = {
    "font.size": 10,
    "font.sans-serif": ["Helvetica", "Arial", "Liberation Sans", "DejaVu Sans"],
    "text.parse_math": False,  # A name with dollar signs stays text.
    "text.usetex": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "longchart",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#c4cad4",
    "axes.titlesize": 10,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "axes.axisbelow": True,
    "grid.color": "#e9ecf1",
    "text.color": "#1d2939",
    "xtick.color": "#c4cad4",
    "xtick.labelcolor": "#475467",
    "ytick.labelcolor": "#344054",
    "ytick.major.size": 0,
    "figure.labelsize": 10,
    "figure.constrained_layout.wspace": 0.05,
    "figure.constrained_layout.hspace": 0.06,
    "legend.frameon": False,
}

Styles = dict[str, dict[str, Any]]


def dots(
    marks: list[Row],
    axis: str,
    line: tuple[str, float] | None = None,
    limits: Sequence[float] = (),
    same_x: bool = True,
) -> str:
    """Means and intervals, one labelled row each, with an optional line to judge them against."""
    labels = list(grouped(marks, itemgetter("label")))
    crowd = max(map(len, grouped(marks, itemgetter("panel", "label")).values()), default=1)

    def panel(axes: Axes, rows: list[Row], styles: Styles) -> list[Any]:
        for label, peers in grouped(rows, itemgetter("label")).items():
            for at, row in enumerate(peers):
                row["y"] = labels.index(label) + (at - (len(peers) - 1) / 2) * min(0.3, 0.75 / crowd)
        for series, points in grouped(rows, itemgetter("series")).items():
            y, colour = _column(points, "y"), styles[series]["color"]
            axes.hlines(y, _column(points, "ci_low"), _column(points, "ci_high"), color=colour, linewidth=1.4)
            axes.plot(_column(points, "mean"), y, linestyle="", **styles[series])
        axes.set_yticks(range(len(labels)), [textwrap.fill(label, 56) for label in labels])
        axes.set_ylim(len(labels) - 0.5, -0.5)
        axes.xaxis.set_major_locator(MaxNLocator(3 if len(axes.figure.axes) > 2 else 6, steps=[1, 2, 5, 10]))
        axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,g}"))
        axes.grid(axis="x")
        axes.spines.left.set_visible(False)
        for at in range(0, len(labels), 2):
            axes.axhspan(at - 0.5, at + 0.5, color="#f6f8fa", zorder=0, linewidth=0)
        if limits:
            axes.set_xlim(limits[0] - 0.03 * limits[1], limits[1] * 1.03)
        return [axes.axvline(line[1], color=GREY, linestyle="--", linewidth=1, label=line[0])] if line else []

    return _chart(marks, panel, axis, "", 6, 0.6 + len(labels) * (0.17 + 0.075 * crowd), same_x)


def lines(marks: list[Row], x: str, y: str, chance: float | None = None, doubling: bool = False) -> str:
    """Means along a number, with their intervals as whiskers. A mean of few values is hollow."""
    ticks = sorted({row["x"] for row in marks})

    def panel(axes: Axes, rows: list[Row], styles: Styles) -> list[Any]:
        for series, points in grouped(sorted(rows, key=itemgetter("x")), itemgetter("series")).items():
            aside = (list(styles).index(series) - (len(styles) - 1) / 2) * 0.012  # keeps whiskers apart
            at = [
                x * (ticks[-1] / ticks[0]) ** aside if doubling else x + aside * (ticks[-1] - ticks[0])
                for x in _column(points, "x")
            ]
            style, low, high = styles[series], _column(points, "ci_low"), _column(points, "ci_high")
            axes.vlines(at, low, high, color=style["color"], alpha=0.5, linewidth=1.2)
            axes.plot(at, _column(points, "mean"), linewidth=1.5, **style)
            thin = [row["mean"] if row["n"] < FEW else math.nan for row in points]
            axes.plot(at, thin, linestyle="", markerfacecolor="white", **style)
        if doubling:
            axes.set_xscale("log", base=2)
            axes.xaxis.set_minor_locator(NullLocator())
        named = ticks[:: math.ceil(len(ticks) / (5 if doubling else 7))]
        axes.set_xticks(named, [f"{tick // 1024}k" if tick >= 1024 else f"{tick:g}" for tick in named])
        axes.yaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 2.5, 5, 10]))
        axes.yaxis.set_major_formatter(StrMethodFormatter("{x:,g}"))
        axes.grid(axis="y")
        if chance is None:
            return []
        return [axes.axhline(chance, color=GREY, linestyle="--", linewidth=1, label="Chance")]

    return _chart(marks, panel, x, y)


def stacks(marks: list[Row], x: str, y: str) -> str:
    def panel(axes: Axes, rows: list[Row], styles: Styles) -> list[Any]:
        tops: dict[float, float] = {}
        for series, bars in grouped(rows, itemgetter("series")).items():
            bottoms = [tops.get(bar["x"], 0) for bar in bars]
            axes.bar(_column(bars, "x"), _column(bars, "mean"), 0.75, bottoms, color=styles[series]["color"])
            tops |= {bar["x"]: bottom + bar["mean"] for bar, bottom in zip(bars, bottoms, strict=True)}
            styles[series]["marker"] = "s"
        axes.xaxis.set_major_locator(MaxNLocator(7, integer=True, min_n_ticks=1))
        axes.grid(axis="y")
        return []

    return _chart(marks, panel, x, y)


def curves(marks: list[Row]) -> str:
    """Precision against recall, over the line that guessing would give."""

    def panel(axes: Axes, rows: list[Row], styles: Styles) -> list[Any]:
        for series, points in grouped(rows, itemgetter("series")).items():
            recall, precision = _column(points, "recall"), _column(points, "precision")
            axes.step([0, *recall], [precision[0], *precision], color=styles[series]["color"], linewidth=1.5)
            styles[series]["marker"] = "s"
        axes.set(xlim=(0, 1.02), ylim=(0, 1.04), xticks=[0, 0.5, 1], yticks=[0, 0.5, 1])
        axes.grid()
        return [axes.axhline(rows[0]["prevalence"], color=GREY, linestyle="--", linewidth=1, label="Prevalence")]

    return _chart(marks, panel, "Recall", "Precision")


def histograms(marks: list[Row]) -> str:
    def panel(axes: Axes, rows: list[Row], styles: Styles) -> list[Any]:
        values = _column(rows, "x")
        axes.hist(values, bins=25, range=(0, max(values) + 1), color=BLUE, rwidth=0.9)
        axes.yaxis.set_major_locator(MaxNLocator(4, integer=True))
        axes.grid(axis="y")
        return []

    return _chart(marks, panel, "", "Cases", same_x=False)


def _chart(
    marks: list[Row],
    draw_panel: Callable[[Axes, list[Row], Styles], list[Any]],
    x: str,
    y: str,
    most_columns: int = 3,
    height: float = 2.1,
    same_x: bool = True,
) -> str:
    """The frame that all charts share. Without marks there is no chart."""
    if not marks:
        return ""
    panels = list(grouped(marks, itemgetter("panel")).items())
    x += f" (the first {MOST_PANELS} of {len(panels)} panels)" * (len(panels) > MOST_PANELS)
    panels = panels[:MOST_PANELS]
    columns = min(len(panels), most_columns + (len(panels) in (4, 7, 8) or len(panels) > 9) * (most_columns == 3))
    tiers = math.ceil(len(panels) / columns)
    styles = _styles(marks)
    with mpl.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # The reader's browser supplies the letters.
        figure = Figure((WIDTH, tiers * height + 0.7 + len(styles) // 4 * 0.2), layout="constrained")
        grid = list(figure.subplots(tiers, columns, sharex=same_x, sharey=True, squeeze=False).flat)
        guides: list[Any] = []
        for axes, (title, rows) in zip(grid, panels, strict=False):
            guides = draw_panel(axes, rows, styles)
            axes.set_title(_wrapped(title, (100 if y else 78) // columns))
            axes.tick_params(labelbottom=True)
        for axes in grid[len(panels) :]:
            axes.remove()
        keys = {name: mpl.lines.Line2D([], [], linestyle="", **style) for name, style in styles.items() if name}
        keys |= {guide.get_label(): guide for guide in guides}
        if keys:
            across = max(1, min(len(keys), 125 // (max(map(len, keys)) + 7)))
            across = len(keys) if sum(len(name) + 7 for name in keys) < 125 else across
            figure.legend(list(keys.values()), list(keys), loc="outside upper left", ncols=across, handletextpad=0.4)

        figure.supxlabel(x)
        figure.supylabel(y)
        out = io.StringIO()
        figure.savefig(out, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    return out.getvalue()


def _wrapped(title: str, width: int) -> str:
    parts = title.rsplit(" · ", 1) if len(title) > width else [title]
    return "\n".join(textwrap.fill(part, width) for part in parts)


def _styles(marks: list[Row]) -> Styles:
    """Baselines are grey, and come last."""
    series = grouped(sorted(marks, key=lambda row: bool(row.get("is_baseline"))), itemgetter("series"))
    return {
        name: {
            "color": GREY if rows[0].get("is_baseline") else rows[0].get("colour", _COLOURS[at % len(_COLOURS)]),
            "marker": _MARKERS[at % len(_MARKERS)],
            "markersize": 5,
        }
        for at, (name, rows) in enumerate(series.items())
    }


def _column(rows: list[Row], name: str) -> list[float]:
    return [math.nan if row.get(name) is None else row[name] for row in rows]
