"""What became of the records: the matrix of outcomes, and that of classes."""

from __future__ import annotations

from ..analysis.by_link import PARTLY_RIGHT
from ..analysis.cases import NO_FEATURE
from ..analysis.confusion import Confusion
from ..analysis.diagnosis import UNRESOLVED
from ..analysis.outcomes import Outcome
from ..phrases import counted, listed
from ..stats.estimator import Figure
from ..wording import count_parts, count_text, share_text
from .blocks import Blocks, Heading, Paragraph
from .results import Results
from .tables import BAD, GOOD, Column, Line, ReportTable, Shaded, sheet, titled
from .text import ASIDE, Span, Text, name_text, quoted, strong

_MOST_CLASSES = 8  # in the matrix, which must fit across a page
_MOST_CLASS_ROWS = 20


def section(results: Results) -> Blocks:
    found = results.diagnosis
    known = results.representative
    has_recall = "recall" in known
    contested = "precision" in known and found.contested_precision.estimate is not None
    if has_recall or contested:
        yield Heading("Outcomes")
    if has_recall:
        yield Paragraph("The estimated number of records with each outcome, in the whole data set.")
        yield _outcome_matrix(found.outcomes)
        if figure := found.outcomes.get(UNRESOLVED):
            yield Paragraph(
                f"Unresolved, and so in none of these cells: {count_text(figure)}, from "
                f"{counted(figure.hits or 0, 'labelled record')}."
            )
        columns = [Column(None, "outcome"), Column(None, "records", raw=True)]
        yield ReportTable("outcomes", columns, [Line(it) for it in found.outcomes.items()], most=0)
    if contested:
        rest = found.uncontested_precision
        yield Paragraph(
            f"{counted(found.contested_proposals, 'proposal')} name a feature that the run also "
            f"gives to another record. Of {'their links' if results.study.by_link else 'these'} "
            f"{share_text(found.contested_precision)} are right"
            + ("." if rest.estimate is None else f", against {share_text(rest)} of the rest.")
        )
    # With one class, its matrix would only repeat the outcomes.
    if has_recall and len(found.classes.classes.keys() - {NO_FEATURE}) > 1:
        yield from _classes(found.classes)


def _outcome_matrix(outcomes: dict[str, Figure]) -> ReportTable:
    def cell(outcome: str, tone: str) -> Shaded:
        figure = outcomes[outcome]
        estimate, interval = count_parts(figure)
        raw = Span(f"{figure.hits or 0:,} labelled", ASIDE)
        name = outcome.capitalize()
        return Shaded([f"{name}\n", strong(estimate), " ", Span(interval, ASIDE), "\n", raw], tone)

    titles = ("The run proposes", "Record is in OSM", "Record is not in OSM")
    rows: list[list[object]] = [
        ["its counterpart", cell(Outcome.RIGHT.label, GOOD), None],
        [
            "another feature",
            cell(Outcome.WRONG_FEATURE.label, BAD),
            cell(Outcome.FALSE_MATCH.label, BAD),
        ],
        ["nothing", cell(Outcome.MISSED.label, BAD), cell(Outcome.RIGHTLY_UNMATCHED.label, GOOD)],
    ]
    if PARTLY_RIGHT in outcomes:
        rows[0][0], rows[1][0] = "just its counterparts", "only other features"
        rows.insert(1, ["some of them, or others too", cell(PARTLY_RIGHT, BAD), None])
    return ReportTable(None, [Column(title) for title in titles], [Line(row) for row in rows])


def _classes(found: Confusion) -> Blocks:
    def records(actual: str, predicted: str) -> Figure:
        count = found.matrix[actual][predicted]  # which is exact where every record is labelled
        return found.weighted.get(actual, {}).get(predicted, Figure(count, count, count))

    def cell(actual: str, predicted: str) -> Shaded:
        if not (count := found.matrix[actual][predicted]):
            return Shaded([Span("0", ASIDE)], "")
        text: Text = [count_parts(records(actual, predicted))[0], Span(f" [{count:,}]", ASIDE)]
        return Shaded(text, GOOD if actual == predicted else BAD)

    by_size = sorted(found.classes, key=lambda name: (name != NO_FEATURE, found.classes[name].tn))
    shown = [name for name in found.classes if name in by_size[:_MOST_CLASSES]]
    cut = f" Of {len(by_size):,} classes, the commonest are shown." * (len(by_size) > len(shown))
    if found.open:
        cut += f" It leaves out {counted(found.open, 'unresolved record')}."
    yield Heading("Classes", 3)
    yield Paragraph(
        "Rows are the class of a record's true counterpart and columns that of the proposed "
        f"feature, with {quoted(NO_FEATURE)} for no feature. A cell has the estimated number of "
        f"records, then the number labelled in square brackets.{cut} Of several "
        "proposed features, the best counts."
    )
    yield ReportTable(
        None,
        [Column("True class"), *(Column(name_text(name)) for name in shown)],
        [Line([actual, *(cell(actual, predicted) for predicted in shown)]) for actual in shown],
    )
    cells = [
        (actual, predicted, count, records(actual, predicted))
        for actual, row in found.matrix.items()
        for predicted, count in row.items()
        if count
    ]
    yield sheet("class matrix", ("actual", "predicted", "labelled", "records"), cells)

    pairs = [
        f"{quoted(it.actual)} taken for {quoted(it.predicted)} ({it.count:,})"
        for it in found.most_confused[:3]
    ]
    yield Paragraph(
        f"The two classes agree for {share_text(found.accuracy_figure)} of the records, which "
        "counts a wrong feature of the right class as agreeing."
        + (f" Most confused in the sample: {listed(pairs)}." if pairs else "")
        + " Below, precision, recall and F1 are weighted, and the four counts are raw."
    )
    columns = titled("Class", "Precision", "Recall", "F1", "TP", "FP", "FN", "TN")
    lines = [
        Line([name, it.precision, it.recall, it.f1, it.tp, it.fp, it.fn, it.tn])
        for name, it in sorted(found.classes.items(), key=lambda it: it[0] not in shown)
    ]
    yield ReportTable("classes", columns, lines, _MOST_CLASS_ROWS)
