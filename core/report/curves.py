"""What another threshold or radius would give, and why matches are missed."""

from __future__ import annotations

from functools import partial
from itertools import groupby
from math import log

from ...language import tr, tr_n
from ..phrases import capital, term
from ..stats.estimator import DEFAULT_CONFIDENCE
from ..wording import distance_text, level_text
from .bars import RECALL_COLOUR, Scale
from .blocks import Blocks, Heading, Paragraph, Picture, Pictures
from .charts import Look, Plot, for_report
from .results import METRICS, Results
from .tables import Column, Line, ReportTable, titled

_THRESHOLDS_SHOWN = 6
_RADII_SHOWN_M = (25, 50, 100, 250, 1000, 5000)


def section(results: Results) -> Blocks:
    known = results.representative
    curve = results.curve if len(results.curve) > 1 and "precision" in known else []
    has_recall = "recall" in known and results.scores.overall.recall.estimate is not None
    if not curve and not has_recall:
        return
    alone = tr("Thresholds") if curve else tr("Misses")
    yield Heading(tr("Thresholds and misses") if curve and has_recall else alone)
    pictures = []
    if curve:
        what = tr("Precision and recall") if has_recall else tr("Precision")
        caption = tr(
            "{figures} at each threshold. Bands are {level} intervals.",
            figures=tr("{figures} by link", figures=what) if results.study.by_link else what,
            level=level_text(DEFAULT_CONFIDENCE),
        )
        pictures.append(Picture(caption, partial(_by_threshold, results, has_recall)))
    if has_recall:
        caption = tr(
            "The best recall that any matcher could reach within each radius. The band is a "
            "{level} interval.",
            level=level_text(results.scores.confidence),
        )
        pictures.append(Picture(caption, partial(_by_radius, results)))
    yield Pictures(pictures)
    if curve:
        yield from _thresholds(results, has_recall)
    if has_recall:
        yield from _misses(results)


def _by_threshold(results: Results, has_recall: bool) -> bytes:
    curve, run = results.curve, results.provenance.runs[0]
    names = METRICS[: 1 + has_recall]
    series = {capital(term(name)): [getattr(it, name) for it in curve] for name in names}
    marks = {} if run.threshold is None else {tr("This run"): run.threshold}
    label = tr("Threshold (higher is stricter)")
    if run.lower_is_better:
        label = tr("Threshold (lower is stricter)")
    return for_report(Plot([it.threshold for it in curve], series, marks=marks), label, Look())


def _by_radius(results: Results) -> bytes:
    points = results.diagnosis.radius
    series = {tr("Best possible recall"): [it.recall for it in points]}
    ticks = [(log(tick), distance_text(tick)) for tick in (10, 30, 100, 300, 1000, 3000)]
    plot = Plot([log(it.radius_m) for it in points], series, ticks)
    return for_report(plot, tr("Candidate radius"), Look([RECALL_COLOUR]))


def _thresholds(results: Results, has_recall: bool) -> Blocks:
    columns = [
        *titled(tr("Threshold"), tr("Links") if results.study.by_link else tr("Proposals")),
        Column(tr("Precision"), "precision", raw=True),
        Column(tr("Recall") if has_recall else None, "recall", raw=True),
    ]
    lines = [Line([it.threshold, it.proposals, it.precision, it.recall]) for it in results.curve]
    steps = {
        step * (len(lines) - 1) // (_THRESHOLDS_SHOWN - 1) for step in range(_THRESHOLDS_SHOWN)
    }
    yield Heading(tr("At other thresholds"), 3)
    yield ReportTable(None, columns, [lines[step] for step in sorted(steps)])
    yield ReportTable("thresholds", columns, lines, most=0)
    yield Paragraph(
        tr(
            "Each {level} interval holds for one threshold, not for the best of many: to choose a "
            "threshold, calibrate. A proposal that nobody has judged counts as wrong, and one that "
            "the sample does not reach is left out. Both widen the interval.",
            level=level_text(DEFAULT_CONFIDENCE),
        ),
        "small",
    )


def _misses(results: Results) -> Blocks:
    found = results.diagnosis
    scale = Scale(0, 1, ("0%", "100%"), RECALL_COLOUR)
    share = Column(tr("Share"), "share", scale=scale, raw=True)
    yield Heading(tr("Why matches are missed"), 3)
    yield Paragraph(
        tr("These are shares of the true links. Only precision@N counts records.")
        if results.study.by_link
        else tr("These are shares of the records that have a counterpart in OSM.")
    )
    columns = [Column(tr("Missed, as the counterpart was"), "reason"), share]
    lines = [Line([term(reason), it]) for reason, it in found.possible_misses.items()]
    yield ReportTable("misses", columns, lines)
    if results.provenance.runs[0].scored:
        columns = [Column(tr("The counterpart was (precision@N)")), Column(None, "n"), share]
        lines = [
            Line([tr_n(top, "the best candidate", "among the best {count}"), top, it])
            for top, it in results.scores.precision_at.items()
        ]
        yield ReportTable("precision at n", columns, lines)
    columns = [Column(tr("The counterpart lies")), Column(None, "radius_m"), share]
    lines = [
        Line([tr("within {distance}", distance=distance_text(it.radius_m)), it.radius_m, it.recall])
        for it in found.radius
    ]
    shown = [line for line in lines if line.values[1] in _RADII_SHOWN_M]
    # A wider radius that finds no more would only repeat the line above it.
    growing = [next(alike) for _, alike in groupby(shown, lambda line: line.values[2].hits)]
    yield ReportTable(None, columns, growing)
    yield ReportTable("radius", columns, lines, most=0)
