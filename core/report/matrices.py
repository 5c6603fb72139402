"""What became of the records: the matrix of outcomes, and that of classes."""

from __future__ import annotations

from ...language import localised, tr, tr_n
from ..analysis.by_link import PARTLY_RIGHT
from ..analysis.cases import NO_CLASS, NO_FEATURE
from ..analysis.confusion import Confusion
from ..analysis.diagnosis import UNRESOLVED, Diagnosis
from ..analysis.outcomes import Outcome
from ..phrases import capital, listed, term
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
        yield Heading(tr("Outcomes"))
    if has_recall:
        yield Paragraph(
            tr("The estimated number of records with each outcome, in the whole data set.")
        )
        yield _outcome_matrix(found.outcomes)
        if figure := found.outcomes.get(UNRESOLVED):
            yield Paragraph(
                tr_n(
                    figure.hits or 0,
                    "Unresolved, and so in none of these cells: {all}, from {count} labelled "
                    "record.",
                    "Unresolved, and so in none of these cells: {all}, from {count:,} labelled "
                    "records.",
                    all=count_text(figure),
                )
            )
        columns = [Column(None, "outcome"), Column(None, "records", raw=True)]
        yield ReportTable("outcomes", columns, [Line(it) for it in found.outcomes.items()], most=0)
    if contested:
        yield Paragraph(_contested(found, results.study.by_link))
    # With one class, its matrix would only repeat the outcomes.
    if has_recall and len(found.classes.classes.keys() - {NO_FEATURE}) > 1:
        yield from _classes(found.classes)


def _contested(found: Diagnosis, by_link: bool) -> str:
    shared = tr(
        "{proposals} name a feature that the run also gives to another record.",
        proposals=tr_n(found.contested_proposals, "{count} proposal", "{count:,} proposals"),
    )
    share, rest = share_text(found.contested_precision), found.uncontested_precision
    against = tr(", against {share} of the rest", share=share_text(rest))
    against *= rest.estimate is not None
    right = tr("Of these {share} are right{against}.", share=share, against=against)
    if by_link:
        shared = tr(
            "Records with a link to a feature that is linked to another record too: {count:,}.",
            count=found.contested_proposals,
        )
        right = tr("Of their links {share} are right{against}.", share=share, against=against)
    return f"{shared} {right}"


def _outcome_matrix(outcomes: dict[str, Figure]) -> ReportTable:
    def cell(outcome: str, tone: str) -> Shaded:
        figure = outcomes[outcome]
        estimate, interval = count_parts(figure)
        raw = Span(tr("{count:,} labelled", count=figure.hits or 0), ASIDE)
        name = capital(term(outcome))
        return Shaded([f"{name}\n", strong(estimate), " ", Span(interval, ASIDE), "\n", raw], tone)

    titles = (tr("The run proposes"), tr("Record is in OSM"), tr("Record is not in OSM"))
    rows: list[list[object]] = [
        [tr("its counterpart"), cell(Outcome.RIGHT.label, GOOD), None],
        [
            tr("another feature"),
            cell(Outcome.WRONG_FEATURE.label, BAD),
            cell(Outcome.FALSE_MATCH.label, BAD),
        ],
        [
            tr("nothing"),
            cell(Outcome.MISSED.label, BAD),
            cell(Outcome.RIGHTLY_UNMATCHED.label, GOOD),
        ],
    ]
    if PARTLY_RIGHT in outcomes:
        rows[0][0], rows[1][0] = tr("just its counterparts"), tr("only other features")
        rows.insert(1, [tr("some of them, or others too"), cell(PARTLY_RIGHT, BAD), None])
    return ReportTable(None, [Column(title) for title in titles], [Line(row) for row in rows])


def _classes(found: Confusion) -> Blocks:
    def records(actual: str, predicted: str) -> Figure:
        count = found.matrix[actual][predicted]  # which is exact where every record is labelled
        return found.weighted.get(actual, {}).get(predicted, Figure(count, count, count))

    def cell(actual: str, predicted: str) -> Shaded:
        if not (count := found.matrix[actual][predicted]):
            return Shaded([Span("0", ASIDE)])
        text: Text = [
            count_parts(records(actual, predicted))[0],
            Span(localised(f" [{count:,}]"), ASIDE),
        ]
        return Shaded(text, GOOD if actual == predicted else BAD)

    by_size = sorted(found.classes, key=lambda name: (name != NO_FEATURE, found.classes[name].tn))
    shown = [name for name in found.classes if name in by_size[:_MOST_CLASSES]]
    is_cut = len(shown) < len(by_size)
    sentences = {
        tr(
            "Rows are the class of a record's true counterpart and columns that of the proposed "
            "feature, with {none} for no feature. A cell has the estimated number of records, then "
            "the number labelled in square brackets.",
            none=quoted(NO_FEATURE),
        ): True,
        tr("{name} stands for a feature without a class.", name=quoted(NO_CLASS)): NO_CLASS
        in shown,
        tr("Of {count:,} classes, the commonest are shown.", count=len(by_size)): is_cut,
        tr_n(
            found.open,
            "It leaves out {count} unresolved record.",
            "It leaves out {count:,} unresolved records.",
        ): found.open,
        tr("Of several proposed features, the best counts."): True,
    }
    yield Heading(tr("Classes"), 3)
    yield Paragraph(" ".join(text for text, applies in sentences.items() if applies))
    yield ReportTable(
        None,
        [Column(tr("True class")), *(Column(name_text(name)) for name in shown)],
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
        tr(
            "{actual} taken for {predicted} ({count:,})",
            actual=quoted(it.actual),
            predicted=quoted(it.predicted),
            count=it.count,
        )
        for it in found.most_confused[:3]
    ]
    agree = tr(
        "The two classes agree for {share} of the records, which counts a wrong feature of the "
        "right class as agreeing.",
        share=share_text(found.accuracy_figure),
    )
    confused = [tr("Most confused in the sample: {pairs}.", pairs=listed(pairs))] * bool(pairs)
    below = tr("Below, precision, recall and F1 are weighted, and the four counts are raw.")
    yield Paragraph(" ".join([agree, *confused, below]))
    columns = titled(tr("Class"), tr("Precision"), tr("Recall"), "F1", "TP", "FP", "FN", "TN")
    lines = [
        Line([name, it.precision, it.recall, it.f1, it.tp, it.fp, it.fn, it.tn])
        for name, it in sorted(found.classes.items(), key=lambda it: it[0] not in shown)
    ]
    yield ReportTable("classes", columns, lines, _MOST_CLASS_ROWS)
