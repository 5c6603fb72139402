"""The run against its baseline."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ...language import english
from ..analysis.regression import PASS, REGRESSION, RESULTS, UNDECIDED, UNEXCLUDED_DROP, Change
from ..phrases import counted, listed
from ..stats.estimator import DEFAULT_CONFIDENCE
from ..wording import beside_links, change_parts, change_text, gate_lines, level_text
from .bars import PRECISION_COLOUR, RECALL_COLOUR, Scale
from .blocks import Blocks, Heading, Paragraph
from .by_stratum import MOST_STRATA, WEAKEST_SHOWN
from .examples import changed_records
from .results import METRICS, Baseline, Results
from .tables import Column, Line, ReportTable, titled
from .text import Span, Text, printable, quoted, strong

_TITLES = {PASS: "passes", UNDECIDED: "is undecided", REGRESSION: "finds a regression"}


def verdict(results: Results) -> Text:
    if results.baseline is None:
        return ""
    found = results.baseline.comparison
    besides = [f" {printable(english(it))}" for it in gate_lines(found)]
    text: list[Span | str] = [
        f"Against run {quoted(found.baseline)}, the check ",
        strong(_TITLES[found.own_result]),
    ]
    if not found.overall.changed:
        return [*text, ": the two propose the same for every record.", *besides]
    if found.own_result != PASS:
        places = [
            f"{'overall' if it is found.overall else f'in {quoted(it.stratum)}'} ({_cause(it)})"
            for it in found.with_result(found.own_result)
        ]
        text.append(f" {listed(places, 3)}")
    # A change of precision needs only the changed records, but one of recall needs the rest too.
    stated = METRICS if "recall" in results.representative else METRICS[:1]
    moves = [
        f"{metric} changes by {change_text(figure)} points"
        for metric in stated
        if (figure := getattr(found.overall, metric)).estimate is not None
    ]
    return [*text, f". Overall, {listed(moves)}." if moves else ".", *besides]


def section(results: Results) -> Blocks:
    if results.baseline is None or not results.cases:
        return
    before, found = results.baseline.scores, results.baseline.comparison
    yield Heading(f"Compared with run {quoted(found.baseline)}")
    yield from (Paragraph(english(warning), "notice") for warning in found.warnings)
    columns = [
        *titled("Run", "Precision"),
        Column("Recall" if results.has_recall else None, "recall"),
        Column("F1" if results.has_recall else None, "f1"),
        *titled("Proposals", "Threshold"),
    ]
    lines = [
        Line(
            [it.run, row.precision, row.recall, row.f1, row.proposals, it.threshold],
            "provisional" if it.provisional else "",
        )
        for it, row in ((before, before.overall), (results.scores, results.scores.overall))
    ]
    yield ReportTable("runs", columns, lines)
    yield Paragraph(
        f"The runs differ on {counted(found.overall.changed, 'record')}. Below is this run minus "
        f"the baseline in percentage points, with {level_text(DEFAULT_CONFIDENCE)} intervals, "
        "measured on the same records. Above zero is better."
    )
    yield from (Paragraph(english(it)) for it in beside_links(found.by_record, change_text))
    table, cut = changes_table(results.baseline, results.has_recall), ""
    if len(found.strata) > MOST_STRATA:
        worst = sorted(found.strata, key=_severity)[:WEAKEST_SHOWN]
        yield replace(changes_table(results.baseline, results.has_recall, worst), name=None)
        failed = Counter(change.result for change in found.strata)
        cut = (
            f"These are the worst {WEAKEST_SHOWN} of {len(found.strata):,} strata, of which "
            f"{failed[REGRESSION]:,} regressed and {failed[UNDECIDED]:,} are undecided. "
        )
    yield replace(table, most=0) if cut else table
    allowed = found.tolerances.values()
    yield Paragraph(
        f"{cut}A regression is a drop of more than {_points(*allowed)} that chance does not "
        "explain, or the loss of all proposals. Undecided means that the estimate may have dropped "
        f"that far, or that a drop of {_points(*(max(UNEXCLUDED_DROP, it) for it in allowed))} "
        "is not ruled out. Labelling more of the changed records settles it.",
        "small",
    )
    yield from changed_records(results, results.baseline)


def _points(precision: float, recall: float) -> str:
    return f"{100 * precision:g} points" + f" ({100 * recall:g} for recall)" * (recall != precision)


def _cause(change: Change) -> str:
    return "all proposals lost" if change.lost_all_proposals else " and ".join(change.causes)


def _severity(change: Change) -> tuple[int, float]:
    drop = min(change.precision.estimate or 0, change.recall.estimate or 0)
    return -RESULTS.index(change.result), drop


def changes_table(baseline: Baseline, has_recall: bool, only: Sequence[Change] = ()) -> ReportTable:
    found = baseline.comparison
    changes = [found.overall, *(only or found.strata)]
    most = 1 if len(found.strata) == 1 else None
    figures = [figure for it in changes[:most] for figure in (it.precision, it.recall)]
    ends = [abs(end) for figure in figures for end in (figure.low, figure.high) if end]
    reach = 5 * math.ceil(20 * max([0.05, *ends]))

    def column(title: str | None, key: str, colour: str) -> Column:
        scale = Scale(-reach / 100, reach / 100, (f"-{reach}", f"+{reach}"), colour, 0)
        return Column(title, key, change_parts, scale)

    def result(change: Change) -> Text:
        if change.result == PASS:
            return PASS
        named = strong(change.result) if change.result == REGRESSION else change.result
        return [named, f": {_cause(change)}"]

    columns = [
        Column("Stratum", "stratum"),
        column("Precision", "precision_change", PRECISION_COLOUR),
        column("Recall" if has_recall else None, "recall_change", RECALL_COLOUR),
        Column("Result"),
        Column("Changed", "changed"),
        Column(None, "result"),
    ]
    lines = [
        Line(
            [it.stratum, it.precision, it.recall, result(it), it.changed, it.result],
            total=it is found.overall,
        )
        for it in changes
    ]
    return ReportTable("comparison", columns, lines, most)
