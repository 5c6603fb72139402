"""The run against its baseline."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ...language import tr, tr_n
from ..analysis.regression import (
    PASS,
    REGRESSION,
    RESULTS,
    UNDECIDED,
    UNEXCLUDED_DROP,
    Change,
    Comparison,
)
from ..phrases import term
from ..stats.estimator import DEFAULT_CONFIDENCE
from ..wording import (
    beside_links,
    cause,
    change_parts,
    change_text,
    check_verdict,
    gate_lines,
    level_text,
)
from .bars import PRECISION_COLOUR, RECALL_COLOUR, Scale
from .blocks import Blocks, Heading, Paragraph
from .by_stratum import MOST_STRATA, WEAKEST_SHOWN
from .examples import changed_records
from .results import Results
from .tables import Column, Line, ReportTable, titled
from .text import Text, printable, quoted, strong


def verdict(results: Results) -> Text:
    if (found := results.comparison) is None:
        return ""
    said = [check_verdict(found, results.scores, strong, quoted)] if results.baseline else []
    return " ".join([*said, *map(printable, gate_lines(found))])


def section(results: Results) -> Blocks:
    if not (results.baseline and results.comparison and results.cases):
        return
    before, found = results.baseline.scores, results.comparison
    yield Heading(tr("Compared with run {run}", run=quoted(found.baseline)))
    yield from (Paragraph(warning, "notice") for warning in found.warnings)
    by_link = results.study.by_link
    columns = [
        *titled(tr("Run"), tr("Precision")),
        Column(tr("Recall") if results.has_recall else None, "recall"),
        Column("F1" if results.has_recall else None, "f1"),
        *titled(tr("Links") if by_link else tr("Proposals"), tr("Threshold")),
    ]
    lines = [
        Line(
            [
                it.run,
                row.precision,
                row.recall,
                row.f1,
                row.links if by_link else row.proposals,
                it.threshold,
            ],
            tr("provisional") if it.provisional else "",
        )
        for it, row in ((before, before.overall), (results.scores, results.scores.overall))
    ]
    yield ReportTable("runs", columns, lines)
    differ = tr_n(
        found.overall.changed,
        "The runs differ on {count} record.",
        "The runs differ on {count:,} records.",
    )
    below = tr(
        "Below is this run minus the baseline in percentage points, with {level} intervals, "
        "measured on the same records. Above zero is better.",
        level=level_text(DEFAULT_CONFIDENCE),
    )
    yield Paragraph(f"{differ} {below}")
    yield from (Paragraph(it) for it in beside_links(found.by_record, change_text))
    table, cut = changes_table(found, results.has_recall), ""
    if len(found.strata) > MOST_STRATA:
        worst = sorted(found.strata, key=_severity)[:WEAKEST_SHOWN]
        yield replace(changes_table(found, results.has_recall, worst), name=None)
        failed = Counter(change.result for change in found.strata)
        cut = tr(
            "These are the worst {shown} of {count:,} strata, of which {regressed:,} regressed and "
            "{undecided:,} are undecided.",
            shown=WEAKEST_SHOWN,
            count=len(found.strata),
            regressed=failed[REGRESSION],
            undecided=failed[UNDECIDED],
        )
    yield replace(table, most=0) if cut else table
    allowed = found.tolerances.values()
    meanings = tr(
        "A regression is a drop of more than {allowed} that chance does not explain, or the loss "
        "of all proposals. Undecided means that the estimate may have dropped that far, or that a "
        "drop of {large} is not ruled out. Labelling more of the changed records settles it.",
        allowed=_points(*allowed),
        large=_points(*(max(UNEXCLUDED_DROP, it) for it in allowed)),
    )
    yield Paragraph(f"{cut} {meanings}".strip(), "small")
    yield from changed_records(results, results.baseline, found)


def _points(precision: float, recall: float) -> str:
    if precision == recall:
        return tr("{drop:g} points", drop=100 * precision)
    return tr("{drop:g} points ({recall:g} for recall)", drop=100 * precision, recall=100 * recall)


def _severity(change: Change) -> tuple[int, float]:
    drop = min(change.precision.estimate or 0, change.recall.estimate or 0)
    return -RESULTS.index(change.result), drop


def changes_table(found: Comparison, has_recall: bool, only: Sequence[Change] = ()) -> ReportTable:
    changes = [found.overall, *(only or found.strata)]
    most = 1 if len(found.strata) == 1 else None
    figures = [figure for it in changes[:most] for figure in (it.precision, it.recall)]
    ends = [abs(end) for figure in figures for end in (figure.low, figure.high) if end]
    reach = 5 * math.ceil(20 * max([0.05, *ends]))

    def column(title: str | None, key: str, colour: str) -> Column:
        scale = Scale(-reach / 100, reach / 100, (f"-{reach}", f"+{reach}"), colour, 0)
        return Column(title, key, change_parts, scale)

    def result(change: Change) -> Text:
        named = term(change.result)
        if change.result == PASS:
            return named
        return [strong(named) if change.result == REGRESSION else named, f": {cause(change)}"]

    columns = [
        Column(tr("Stratum"), "stratum"),
        column(tr("Precision"), "precision_change", PRECISION_COLOUR),
        column(tr("Recall") if has_recall else None, "recall_change", RECALL_COLOUR),
        Column(tr("Result")),
        Column(tr("Changed"), "changed"),
        Column(None, "result"),
    ]
    lines = [
        Line(
            [name, it.precision, it.recall, result(it), it.changed, it.result],
            total=it is found.overall,
        )
        for it in changes
        for name in [term(it.stratum) if it is found.overall else it.stratum]
    ]
    return ReportTable("comparison", columns, lines, most)
