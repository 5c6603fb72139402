"""The charts of the report and of the dock. Nothing here uses pyplot, so any thread may draw."""

from __future__ import annotations

import io
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ...language import localised
from ..stats.estimator import Figure
from .bars import INK, MUTED, PRECISION_COLOUR, RECALL_COLOUR, RULE

if TYPE_CHECKING:
    from matplotlib.axes import Axes

FONT_SIZE = 8
_WIDTH_IN, _DPI = 3.7, 240  # about as wide as a phone, or half a page
_LEGEND_IN = 0.28
_DASHES = ("-", "--", ":")  # for those who cannot tell the colours apart


@dataclass(frozen=True, eq=False)
class Plot:
    """Shares with their intervals, against one axis."""

    xs: Sequence[float]
    series: Mapping[str, Sequence[Figure]]  # each has a figure for every x
    ticks: Sequence[tuple[float, str]] = ()  # or else round numbers
    describe: Callable[[int], str] = str  # names the x at a position, where one can be pointed at
    marks: dict[str, float] = field(default_factory=dict)  # upright lines
    target: float | None = None
    bands: bool = True  # or else a whisker at each x

    @property
    def x_range(self) -> tuple[float, float]:
        xs = [*self.xs, *self.marks.values()] or [0.0]
        margin = (max(xs) - min(xs)) * (0.02 if self.bands else 0.5 / max(len(xs) - 1, 1)) or 0.5
        return min(xs) - margin, max(xs) + margin


class Look(NamedTuple):
    lines: Sequence[str] = (PRECISION_COLOUR, RECALL_COLOUR)
    ink: str = INK
    muted: str = MUTED
    percent: Callable[[float], str] = "{:.0%}".format


def new_axes(height_in: float) -> Axes:
    from matplotlib import figure, layout_engine

    # A layout makes its own room for the legend only from matplotlib 3.7.
    layout = layout_engine.ConstrainedLayoutEngine(rect=(0, 0, 1, 1 - _LEGEND_IN / height_in))
    axes = figure.Figure((_WIDTH_IN, height_in), layout=layout).subplots()
    axes.set_facecolor("white")
    axes.spines[:].set_color(RULE)
    return axes


def add_legend(axes: Axes, handlers: Any = None) -> None:
    axes.figure.legend(
        handler_map=handlers,
        loc="upper center",
        ncols=5,
        fontsize=FONT_SIZE,
        labelcolor=INK,
        frameon=False,
        columnspacing=0.8,
        handletextpad=0.4,
        handlelength=0.6 if handlers else None,
    )


def to_png(axes: Axes) -> bytes:
    stream = io.BytesIO()
    canvas = axes.figure.canvas
    canvas.print_figure(stream, _DPI, "white", format="png", metadata={"Software": None})
    return stream.getvalue()


def for_report(plot: Plot, x_label: str, look: Look) -> bytes:
    axes = new_axes(2.7)
    _draw(axes, plot, look)
    axes.set_xlabel(x_label, fontsize=FONT_SIZE, color=MUTED)
    add_legend(axes)
    return to_png(axes)


def for_screen(
    plot: Plot,
    look: Look,
    inches: tuple[float, float],
    dpi: float,
    area: tuple[float, float, float, float],
) -> bytes:
    """A clear PNG with the axes at `area`, in shares of its size from the lower left.

    The legend and the ticks' names are left to the caller, whose fonts have every script.
    """
    from matplotlib import figure

    picture = figure.Figure(inches, dpi)
    _draw(picture.add_axes(area), replace(plot, ticks=[(x, "") for x, _ in plot.ticks]), look)
    stream = io.BytesIO()
    picture.savefig(stream, format="png", dpi=dpi, transparent=True)
    return stream.getvalue()


def _draw(axes: Axes, plot: Plot, look: Look) -> None:
    (least, most), lowest = plot.x_range, min(plot.target or 1, 0.9)
    for at, (name, figures) in enumerate(plot.series.items()):
        rows = [(x, it.estimate, it.low, it.high) for x, it in zip(plot.xs, figures, strict=True)]
        if not (known := [row for row in rows if None not in row]):
            continue
        x, estimate, low, high = np.array(known).T
        colour, lowest = look.lines[at], min(lowest, low.min())
        if plot.bands and len(x) > 1:
            axes.fill_between(x, low, high, color=colour, alpha=0.18, linewidth=0)
        else:
            x = x + (most - least) / 60 * (at - (len(plot.series) - 1) / 2)  # side by side
            axes.vlines(x, low, high, color=colour, linewidth=1)
            axes.plot(x, estimate, ".", color=colour)
        axes.plot(x, estimate, _DASHES[at], color=colour, linewidth=1.5, label=name)
    if plot.target is not None:
        axes.axhline(plot.target, color=look.ink, linewidth=0.8, linestyle=":")
    for at, (text, x) in enumerate(plot.marks.items()):
        axes.axvline(x, color=look.ink, linewidth=0.7, alpha=0.7)
        side, gap = ("right", -3) if 2 * x > least + most else ("left", 3)
        place = (x, 0), (gap, 4 + 12 * at), ("data", "axes fraction"), "offset points"
        axes.annotate(text, *place, ha=side, color=look.ink, size=FONT_SIZE)
    axes.locator_params(nbins=6, steps=[1, 2, 5, 10])
    axes.xaxis.set_major_formatter(lambda x, _: localised(f"{x:g}"))
    axes.yaxis.set_major_formatter(lambda share, _: look.percent(round(share, 6)))
    if plot.ticks:
        axes.set_xticks([x for x, _ in plot.ticks], [text for _, text in plot.ticks])
    floor = math.floor(10 * lowest) / 10
    axes.set(xlim=(least, most), ylim=(floor, 1 + (1 - floor) / 50), axisbelow=True)
    axes.tick_params(colors=look.muted, labelsize=FONT_SIZE, length=0)
    axes.spines[:].set_visible(False)
    axes.grid(color=look.muted, alpha=0.25, linewidth=0.5)
