"""Precision and recall in each stratum, with the interval plot and the reason for weighting."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

from ..metrics.estimator import Figure
from ..metrics.scores import FEW_LABELS, Row, Scores
from ..wording import percent
from .bars import PRECISION_COLOUR, RECALL_COLOUR, Scale
from .blocks import Blocks, Heading, Paragraph
from .results import Results
from .tables import Column, Line, Table
from .text import counted, level_text, name_text

MOST_STRATA = 40  # more go to an appendix, so that they do not bury the rest of the report
_WEAKEST_SHOWN = 15
METRICS = ("precision", "recall")


def section(results: Results) -> Blocks:
    scores = results.scores
    yield Heading("Precision and recall by stratum")
    if results.cases:
        yield Paragraph(
            "Precision is the share of proposed matches that are right. Recall is the share of "
            "the records with a counterpart in OSM that get it. F1 is their harmonic mean. "
            "A stratum is a slice of the records that is sampled on its own."
        )
    if len(scores.strata) <= MOST_STRATA:
        yield scores_table(results)
    else:
        yield Paragraph(
            f"These are the {_WEAKEST_SHOWN} of the {len(scores.strata):,} strata whose intervals "
            "end lowest. The appendix has them all."
        )
        weakest = sorted(scores.strata, key=_ceiling)[:_WEAKEST_SHOWN]
        yield _table(None, "Stratum", [scores.overall, *weakest], results)
    if not results.cases:
        return
    yield Paragraph(_legend(scores), "small")
    yield from _weighting(results)
    varied = {name: rows for name, rows in scores.dimensions.items() if len(rows) > 1}
    for number, (name, rows) in enumerate(varied.items() if len(varied) > 1 else (), start=1):
        table = _table(f"dimension {number}", name, rows, results)
        if len(rows) <= MOST_STRATA:
            yield Heading(f"By {name_text(name)}", 3)
        yield table if len(rows) <= MOST_STRATA else replace(table, most=0)


def appendix(results: Results) -> Blocks:
    if len(results.scores.strata) > MOST_STRATA:
        yield Heading("Appendix: every stratum")
        yield scores_table(results)


def scores_table(results: Results) -> Table:
    scores = results.scores
    table = _table("strata", "Stratum", [scores.overall, *scores.strata], results)
    # A lone stratum would only repeat the overall row.
    return replace(table, most=1) if len(scores.strata) == 1 else table


def caution(row: Row) -> str:
    if row.labelled >= FEW_LABELS:
        return ""
    return "few labels" if row.labelled else "no labels"


def _ceiling(row: Row) -> float:
    return min(math.inf if it.high is None else it.high for it in (row.precision, row.recall))


def _table(name: str | None, title: str, rows: Sequence[Row], results: Results) -> Table:
    overall = results.scores.overall
    lows = [it.low for row in rows for it in (row.precision, row.recall) if it.low is not None]
    start = math.floor(10 * min([0.9, *lows])) / 10

    def scale(colour: str, whole: Figure) -> Scale:
        return Scale(start, 1, (f"{start:.0%}", "100%"), colour, whole.estimate)

    def when(known: object, heading: str) -> str | None:
        return heading if known else None

    precision, recall = (
        scale(PRECISION_COLOUR, overall.precision),
        scale(RECALL_COLOUR, overall.recall),
    )
    columns = [
        Column(name_text(title), "stratum" if name == "strata" else f"by_{name_text(title)}"),
        Column(when(results.cases, "Precision"), "precision", scale=precision, raw=True),
        Column(when(results.has_recall, "Recall"), "recall", scale=recall, raw=True),
        Column(when(results.has_recall, "F1"), "f1"),
        Column("Records", "records"),
        Column(when(not results.has_recall, "Proposals"), "proposals"),
        Column("Labels", "labelled"),
        Column(when(overall.open, "Open"), "open"),
    ]
    lines = [
        Line(
            [
                it.stratum,
                it.precision,
                it.recall,
                it.f1,
                it.records,
                it.proposals,
                it.labelled,
                it.open,
            ],
            caution(it),
            total=it is overall,
        )
        for it in rows
    ]
    return Table(name, columns, lines)


def _legend(scores: Scores) -> str:
    text = (
        f"Each estimate is followed by its {level_text(scores.confidence)} interval and its raw "
        "counts, right out of labelled."
    )
    if any(it.estimate is None for row in scores.strata for it in (row.precision, row.f1)):
        text += " n/a means that no labelled record bears on the figure."
    if thin := sum(bool(caution(row)) for row in scores.strata):
        text += (
            f" Flagged: {counted(thin, 'stratum', 'strata')} with under {FEW_LABELS} labels, where "
            "the interval says more than the estimate."
        )
    return text


def _weighting(results: Results) -> Blocks:
    scores = results.scores
    for metric in METRICS:
        figure: Figure = getattr(scores.overall, metric)
        if figure.estimate is None or not figure.labelled or figure.hits is None:
            continue
        raw, weighted = percent(figure.hits / figure.labelled), percent(figure.estimate)
        weights = [it for case in results.cases if (it := getattr(case, f"{metric}_weight"))]
        if raw == weighted:
            continue
        focused = any(draw.design.get("method") != "simple" for draw in results.provenance.draws)
        reason = "Small strata are sampled more heavily than large ones"
        if focused:
            reason = "The sample deliberately holds more than its share of "
            reason += "small strata and of " if len(scores.strata) > 1 else ""
            reason += "records that are likely to be wrong or changed"
        yield Heading("Why a figure differs from its raw counts", 3)
        yield Paragraph(
            f"Overall {metric} is {weighted}, yet {figure.hits:,} of {figure.labelled:,} is {raw}. "
            f"{reason}, so each label is weighted by the number of records that it stands for: "
            f"here from {min(weights):,.1f} to {max(weights):,.1f}. The raw counts describe the "
            "sample. The weighted figure describes all the records, and is the one to quote."
        )
        return
