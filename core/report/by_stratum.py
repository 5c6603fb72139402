"""Precision and recall in each stratum, with the interval plot and the reason for weighting."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import attrgetter

from ...language import tr, tr_n
from ..analysis.scores import FEW_LABELS, THESE, Row
from ..model.runs import LINKS
from ..phrases import capital, dimension_name, listed, term
from ..stats.estimator import Figure
from ..wording import counting, counting_notes, level_text, percent, size_text
from .bars import PRECISION_COLOUR, RECALL_COLOUR, Scale
from .blocks import Blocks, Heading, Paragraph
from .results import METRICS, Results
from .tables import Column, Line, ReportTable, Shaded
from .text import name_text, quoted

MOST_STRATA = 40  # more go to an appendix, so that they do not bury the rest of the report
WEAKEST_SHOWN = 15


def section(results: Results) -> Blocks:
    scores = results.scores
    yield Heading(tr("Precision and recall by stratum"))
    if results.cases:
        meanings = (
            tr(
                "A link is a pair of a record and a feature. Precision is the share of the run's "
                "links that are right, and recall the share of the true links that it finds."
            )
            if scores.unit == LINKS
            else tr(
                "Precision is the share of proposed matches that are right. Recall is the share "
                "of the records with a counterpart in OSM that get it."
            )
        )
        rest = tr(
            "F1 is their harmonic mean. A stratum is a slice of the records that is sampled on its "
            "own."
        )
        yield Paragraph(f"{meanings} {rest}")
    if len(scores.strata) <= MOST_STRATA:
        yield scores_table(results)
    else:
        yield Paragraph(
            tr(
                "These are the {shown} of the {count:,} strata whose intervals end lowest. The "
                "appendix has them all.",
                shown=WEAKEST_SHOWN,
                count=len(scores.strata),
            )
        )
        weakest = sorted(scores.strata, key=_ceiling)[:WEAKEST_SHOWN]
        yield _table(None, tr("Stratum"), [scores.overall, *weakest], results)
    if not results.cases:
        return
    yield Paragraph(" ".join(_legend(results)), "small")
    yield from _weighting(results)
    varied = {name: rows for name, rows in scores.dimensions.items() if len(rows) > 1}
    for number, (name, rows) in enumerate(varied.items() if len(varied) > 1 else (), start=1):
        table = _table(f"dimension {number}", dimension_name(name), rows, results)
        if len(rows) <= MOST_STRATA:
            yield Heading(tr("By {dimension}", dimension=name_text(dimension_name(name))), 3)
        yield table if len(rows) <= MOST_STRATA else replace(table, most=0)


def other_counts(results: Results) -> Blocks:
    """By record, by size and by kind of match."""
    scores, sized = results.scores, results.by_size
    if not results.cases or not (scores.matches or sized):
        return
    yield Heading(tr("Other ways to count"))
    yield Paragraph(" ".join(counting_notes(sized or scores)))
    rows = [scores.overall, *scores.strata]
    most = None if 1 < len(scores.strata) <= MOST_STRATA else 1
    if scores.matches:
        yield Heading(tr("By kind of match"), 3)
        yield Paragraph(
            tr(
                "As the run has them: 1:n is a record with several links, n:1 a record whose "
                "feature is linked to others too, and n:m is both."
            ),
            "small",
        )
        yield _table("matches", tr("Match"), scores.matches, results)
        yield Heading(tr("By record"), 3)
        rows = [row.by_record or row for row in rows]
        yield replace(_table("by record", tr("Stratum"), rows, results), most=most)
    if sized:
        yield Heading(capital(counting(sized.unit, sized.size_unit)), 3)
        rows = [sized.overall, *sized.strata]
        yield replace(_table("by size", tr("Stratum"), rows, results), most=most)


def appendix(results: Results) -> Blocks:
    if len(results.scores.strata) > MOST_STRATA:
        yield Heading(tr("Appendix: every stratum"))
        yield scores_table(results)


def scores_table(results: Results) -> ReportTable:
    scores = results.scores
    table = _table("strata", tr("Stratum"), [scores.overall, *scores.strata], results)
    # A lone stratum would only repeat the overall row.
    return replace(table, most=1) if len(scores.strata) == 1 else table


def caution(row: Row) -> str:
    if not row.has_few_labels:
        return ""
    return tr("few labels") if row.labelled else tr("no labels")


def weakest_strata(
    overall: Row, strata: Sequence[Row], metrics: Sequence[str]
) -> list[tuple[Row, list[str]]]:
    """The one or two strata that are weakest, each with the metrics in which it is.

    The lowest estimate is often just the thinnest sample. So they go by the tops of their
    intervals, and one with few labels comes last unless it is clearly below the whole.
    """
    found: dict[Row, list[str]] = {}
    for metric in metrics:
        known = [(it, row) for row in strata if (it := getattr(row, metric)).estimate is not None]
        whole = getattr(overall, metric).estimate
        flawed = [
            (it.labelled < FEW_LABELS and it.high >= whole, it.high, it.estimate, at)
            for at, (it, row) in enumerate(known)
            if it.hits + row.open < it.labelled  # an open record may be no error
        ]
        if flawed and len(known) > 1:
            found.setdefault(known[min(flawed)[-1]][1], []).append(metric)
    return list(found.items())


def _ceiling(row: Row) -> float:
    return min(math.inf if it.high is None else it.high for it in (row.precision, row.recall))


def _table(name: str | None, title: str, rows: Sequence[Row], results: Results) -> ReportTable:
    of_strata = name in (None, "strata", "by record", "by size")
    overall = rows[0] if of_strata else results.scores.overall
    size_unit = results.by_size.size_unit if results.by_size and overall.size else None
    lows = [it.low for row in rows for it in (row.precision, row.recall) if it.low is not None]
    start = math.floor(10 * min([0.9, *lows])) / 10

    def scale(colour: str, whole: Figure) -> Scale:
        return Scale(start, 1, (f"{start:.0%}", "100%"), colour, whole.estimate)

    def when(known: object, heading: str) -> str | None:
        return heading if known else None

    precision = scale(PRECISION_COLOUR, overall.precision)
    recall = scale(RECALL_COLOUR, overall.recall)
    columns = [
        Column(name_text(title), "stratum" if of_strata else f"by_{name_text(title)}"),
        Column(when(results.cases, tr("Precision")), "precision", scale=precision, raw=True),
        Column(when(results.has_recall, tr("Recall")), "recall", scale=recall, raw=True),
        Column(when(results.has_recall, tr("F1")), "f1"),
        Column(when(not size_unit, tr("Records")), "records"),
        Column(when(not results.has_recall, tr("Proposals")), "proposals"),
        Column(tr("Labels"), "labelled"),
        Column(when(overall.open, tr("Open")), "open"),
    ]
    if size_unit:
        columns += [Column(None, "size"), Column(None, "proposed_size")]
    elif overall.by_record:
        columns.insert(5, Column(tr("Links"), "links"))
    values = attrgetter(*(it.key for it in columns[1:]))
    columns += [Column(tr("Size"))] * bool(size_unit)

    def line(row: Row) -> Line:
        first = term(row.stratum) if row is overall or name == "matches" else row.stratum
        size = size_text(row.size, size_unit).replace(" ", "\N{NO-BREAK SPACE}")
        cells = [first, *values(row), Shaded(size)]
        return Line(cells[: len(columns)], caution(row), row is overall)

    return ReportTable(name, columns, list(map(line, rows)))


def _legend(results: Results) -> Iterator[str]:
    scores = results.scores
    yield tr(
        "Each estimate is followed by its {level} interval and its raw counts, right out of "
        "labelled. Where they are plotted, the dot is the estimate, the bar the interval and the "
        "tick the overall figure.",
        level=level_text(scores.confidence),
    )
    if scores.unit == LINKS:
        yield tr("The raw counts are of links, and the column Labels counts labelled records.")
    shown = [getattr(row, it) for row in scores.strata for it in METRICS[: 1 + results.has_recall]]
    if any(it.estimate is None and not it.reason for it in shown):
        yield tr("n/a means that no labelled record bears on the figure.")
    if thin := sum(bool(caution(row)) for row in scores.strata):
        yield tr(
            "Flagged: {strata} with a figure that rests on under {few} labels, where the interval "
            "says more than the estimate.",
            strata=tr_n(thin, "{count} stratum", "{count:,} strata"),
            few=FEW_LABELS,
        )
    if any(row.labelled == row.records for row in scores.strata):
        yield (
            tr("Where every record is labelled and settled, the figure is exact.")
            if scores.population == THESE
            else tr(
                "Where every record is labelled there is no sampling error, and the interval is "
                "for more records like them."
            )
        )


def _weighting(results: Results) -> Blocks:
    """Explained on the overall figure that it moves most, or failing that on a stratum's."""
    scores = results.scores
    moved = [
        (row is scores.overall, abs(it.estimate - it.hits / it.labelled), metric, row)
        for row in (scores.overall, *scores.strata)
        for metric in results.representative
        if (it := getattr(row, metric)).estimate is not None
        and percent(it.estimate) != percent(it.hits / it.labelled)
    ]
    if not moved:
        return
    is_overall, _, metric, row = max(moved, key=lambda it: it[:2])
    figure = getattr(row, metric)
    weights = [it for case in results.cases if (it := getattr(case, f"{metric}_weight"))]
    methods = {draw.design["method"] for draw in results.provenance.draws if draw.counted}
    favoured = {
        tr("those in small strata"): len(scores.strata) > 1,
        tr("those likely to be errors"): "focused" in methods,
        tr("those on which two runs differ"): "changed" in methods,
    }
    such = listed([kind for kind, is_so in favoured.items() if is_so])
    yield Heading(tr("Why a figure differs from its raw counts"), 3)
    where = tr("In {stratum},", stratum=quoted(row.stratum))
    sentences = [
        tr(
            "{where} {metric} is {share}, yet {hits:,} of {labelled:,} is {raw}.",
            where=capital(term(row.stratum)) if is_overall else where,
            metric=term(metric),
            share=percent(figure.estimate),
            hits=figure.hits,
            labelled=figure.labelled,
            raw=percent(figure.hits / figure.labelled),
        ),
        tr("The sample takes a larger share of some records, such as {these}.", these=such)
        if such
        else tr("The sample takes a larger share of some records than of others."),
        tr(
            "So each label is weighted by the number of records that it stands for, from "
            "{least:,.1f} to {most:,.1f}. The raw counts describe only the sample. The weighted "
            "figure describes the data set, and is the one to quote.",
            least=min(weights),
            most=max(weights),
        ),
    ]
    yield Paragraph(" ".join(sentences))
