"""What another threshold or radius would give, and why matches are missed."""

from __future__ import annotations

from functools import partial

from ..metrics.estimator import DEFAULT_CONFIDENCE
from . import charts
from .blocks import Blocks, Heading, Paragraph, Picture, Pictures
from .results import Results
from .tables import Column, Line, Table
from .text import distance_text, level_text

_THRESHOLDS_SHOWN = 6
_RADII_SHOWN_M = (25, 50, 100, 250, 1000, 5000)


def section(results: Results) -> Blocks:
    curve = results.curve if len(results.curve) > 1 else []
    has_recall = results.scores.overall.recall.estimate is not None
    if not curve and not has_recall:
        return
    yield Heading(" and ".join(["Thresholds"] * bool(curve) + ["misses"] * has_recall).capitalize())
    pictures = []
    if curve:
        pictures.append(
            Picture(
                f"{'Precision and recall' if has_recall else 'Precision'} at each threshold. "
                f"Bands are {level_text(DEFAULT_CONFIDENCE)} intervals.",
                partial(charts.by_threshold, curve, results.provenance.runs[0]),
            )
        )
    if has_recall:
        pictures.append(
            Picture(
                "The best recall that any matcher could reach within each radius. "
                f"The band is a {level_text(results.scores.confidence)} interval.",
                partial(charts.by_radius, results.diagnosis.radius),
            )
        )
    yield Pictures(pictures)
    if curve:
        yield from _thresholds(results)
    if has_recall:
        yield from _misses(results)


def _thresholds(results: Results) -> Blocks:
    columns = [
        Column("Threshold", "threshold"),
        Column("Proposals", "proposals"),
        Column("Precision", "precision", raw=True),
        Column("Recall" if results.has_recall else None, "recall", raw=True),
    ]
    lines = [Line([it.threshold, it.proposals, it.precision, it.recall]) for it in results.curve]
    steps = {
        step * (len(lines) - 1) // (_THRESHOLDS_SHOWN - 1) for step in range(_THRESHOLDS_SHOWN)
    }
    yield Heading("At other thresholds", 3)
    yield Table(None, columns, [lines[step] for step in sorted(steps)])
    yield Table("thresholds", columns, lines, most=0)
    yield Paragraph(
        f"These are {level_text(DEFAULT_CONFIDENCE)} intervals, each for one threshold. Picking the "
        "best of many flatters it; calibration allows for that. A proposal that nobody has judged "
        "counts as wrong, and widens the interval.",
        "small",
    )


def _misses(results: Results) -> Blocks:
    found = results.diagnosis
    yield Heading("Why matches are missed", 3)
    yield Paragraph(
        "Every share from here to the end of the section is of the records that are in OSM."
    )
    columns = [Column("The counterpart was", "reason"), Column("Share", "share", raw=True)]
    yield Table("misses", columns, [Line(it) for it in found.misses.items()])
    if results.provenance.runs[0].scored:
        columns = [Column("Precision@N: it was among the top", "top"), columns[1]]
        lines = [Line([str(top), it]) for top, it in results.scores.precision_at.items()]
        yield Table("precision at n", columns, lines)
    columns = [Column("It lies within"), Column(None, "radius_m"), columns[1]]
    radii = {
        it.radius_m: Line([distance_text(it.radius_m), it.radius_m, it.recall])
        for it in found.radius
    }
    yield Table(None, columns, [line for radius, line in radii.items() if radius in _RADII_SHOWN_M])
    yield Table("radius", columns, list(radii.values()), most=0)
