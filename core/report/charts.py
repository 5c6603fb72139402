"""The curves. Nothing here touches pyplot or its settings, so any thread may draw."""

from __future__ import annotations

import io
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from ..analysis.calibration import CurvePoint
from ..analysis.diagnosis import RadiusPoint
from ..stats.estimator import Figure
from .bars import INK, MUTED, PRECISION_COLOUR, RECALL_COLOUR, RULE
from .provenance import RunUsed
from .text import distance_text

if TYPE_CHECKING:
    from matplotlib.axes import Axes

FONT_SIZE = 8
_WIDTH_IN, _DPI = 3.7, 240  # about as wide as a phone, or half a page
_LEGEND_IN = 0.28


def new_axes(height_in: float) -> Axes:
    from matplotlib import figure

    axes = figure.Figure((_WIDTH_IN, height_in), layout="constrained").subplots()
    axes.set_facecolor("white")
    axes.spines[:].set_color(RULE)
    axes.tick_params(colors=MUTED, labelsize=FONT_SIZE, length=0)
    return axes


def add_legend(axes: Axes, handlers: Any = None) -> None:
    # The layout makes room for a legend only from matplotlib 3.7.
    axes.figure.get_layout_engine().set(
        rect=(0, 0, 1, 1 - _LEGEND_IN / axes.figure.get_figheight())
    )
    axes.figure.legend(
        handler_map=handlers,
        loc="upper center",
        ncols=3,
        fontsize=FONT_SIZE,
        labelcolor=INK,
        frameon=False,
        columnspacing=1.2,
        handletextpad=0.4,
    )


def to_png(axes: Axes) -> bytes:
    stream = io.BytesIO()
    canvas = axes.figure.canvas
    canvas.print_figure(stream, _DPI, "white", format="png", metadata={"Software": None})
    return stream.getvalue()


def by_threshold(curve: Sequence[CurvePoint], run: RunUsed, with_recall: bool) -> bytes:
    axes = _share_axes(f"Threshold ({'lower' if run.lower_is_better else 'higher'} is stricter)")
    thresholds = [point.threshold for point in curve]
    _band(axes, thresholds, [it.precision for it in curve], "Precision", PRECISION_COLOUR, "-")
    if with_recall:
        _band(axes, thresholds, [it.recall for it in curve], "Recall", RECALL_COLOUR, "--")
    if run.threshold is not None:
        axes.axvline(run.threshold, color=INK, linewidth=0.9, linestyle=":", label="This run")
    axes.xaxis.set_major_formatter("{x:g}")
    axes.locator_params("x", nbins=6)
    add_legend(axes)
    return to_png(axes)


def by_radius(points: Sequence[RadiusPoint]) -> bytes:
    axes = _share_axes("Candidate radius")
    radii = np.log10([point.radius_m for point in points]).tolist()
    _band(axes, radii, [it.recall for it in points], "Best possible recall", RECALL_COLOUR, "--")
    ticks = (10, 30, 100, 300, 1000, 3000)
    axes.set_xticks(np.log10(ticks), [distance_text(tick) for tick in ticks])
    add_legend(axes)
    return to_png(axes)


def _share_axes(label: str) -> Axes:
    axes = new_axes(2.7)
    axes.set_xlabel(label, fontsize=FONT_SIZE, color=MUTED)
    axes.set_ylim(0, 1.02)
    axes.margins(x=0.01)
    axes.yaxis.set_major_formatter("{x:.0%}")
    axes.spines[["top", "right", "left"]].set_visible(False)
    axes.grid(color=RULE, linewidth=0.4)
    axes.set_axisbelow(True)
    return axes


def _band(
    axes: Axes, x: Sequence[float], figures: Sequence[Figure], name: str, colour: str, dash: str
) -> None:
    estimate, low, high = np.array([(it.estimate, it.low, it.high) for it in figures], float).T
    if not np.isnan(estimate).all():
        axes.fill_between(x, low, high, color=colour, alpha=0.18, linewidth=0)
        axes.plot(x, estimate, color=colour, linestyle=dash, linewidth=1.5, label=name)
