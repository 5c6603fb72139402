"""Results as text for a terminal."""

from __future__ import annotations

from .. import core
from ..core import wording
from ..core.interfaces import PASS, REGRESSION, UNDECIDED, ClassFigures, Row, slice_sentences
from ..core.model.runs import LINKS
from ..core.wording import change_text, count_text, raw_text, share_text
from .console import Console

_MOST_MATRIX_CLASSES = 20


def scores(result: core.Scores, console: Console) -> None:
    at = "" if result.threshold is None else f" at threshold {result.threshold:g}"
    level = wording.level_text(result.confidence)
    state = " (provisional)" if result.provisional else ""
    console.say(f"Run '{result.run}'{at}{_counting(result)}, with {level} intervals{state}\n")
    extra = [] if result.beta == 1 else [f"F{result.beta:g}"]

    def line(row: Row) -> list[str]:
        figures = _with_raw(row.precision, row.recall)
        f_scores = [share_text(it) for it in (row.f1, row.f_beta)[: 1 + len(extra)]]
        beside = _beside(row, result).values()
        return [row.stratum, f"{row.records:,}", *figures, *f_scores, *beside, str(row.open or "")]

    header = ["stratum", "records", "precision", "raw", "recall", "raw", "F1", *extra]
    lines = [line(row) for row in (result.overall, *result.strata)]
    breakdowns = [*result.dimensions.items()] if len(result.dimensions) > 1 else []
    for name, rows in [*breakdowns, ("match", result.matches)]:
        lines += [[f"{name}: {label}", *cells] for label, *cells in map(line, rows)]
    console.table([*header, *_beside(result.overall, result), "open"], lines)
    console.say(*wording.counting_notes(result))
    if result.partly_right:
        console.say(f"Partly right, of the records with links: {share_text(result.partly_right)}")
    tops = "; ".join(f"{top}: {share_text(it)}" for top, it in result.precision_at.items())
    console.say(f"\nCounterpart among the top {tops}")


def _counting(result: core.Scores) -> str:
    plain = result.overall.by_record is None and result.size_unit is None
    return "" if plain else f", {wording.counting(result.unit, result.size_unit)}"


def _beside(row: Row, result: core.Scores) -> dict[str, str]:
    """The further columns of figures by link or by size."""
    cells = {}
    if row.size is not None:
        cells["size"] = wording.size_text(row.size, result.size_unit)
        cells["with a proposal"] = wording.size_text(row.proposed_size, result.size_unit)
    if row.by_record:
        cells["links"] = f"{row.links:,}"
        cells["precision by record"], cells["recall by record"], _ = _shares(row.by_record)
    return cells


def history(runs: list[core.Scores], console: Console) -> None:
    rows = [
        [it.run, *_shares(it.overall), *_beside(it.overall, it).values(), it.overall.open]
        for it in runs
    ]
    beside = _beside(runs[0].overall, runs[0]) if runs else {}
    if beside:
        console.say(f"Every run{_counting(runs[0])}\n")
    console.table(["run", "precision", "recall", "F1", *beside, "open"], rows)


def _shares(row: Row | ClassFigures) -> list[str]:
    return [share_text(it) for it in (row.precision, row.recall, row.f1)]


def _with_raw(*figures: core.Figure) -> list[str]:
    return [text(it) for it in figures for text in (share_text, raw_text)]


def comparison(result: core.Comparison, console: Console) -> None:
    if result.baseline != result.run:
        _changes(result, console)
    if result.drift and result.drift.result != PASS:
        console.say("")
        _changes(result.drift, console)
    console.say(*wording.gate_lines(result))
    if result.result == PASS:
        console.say("Pass.")


def _changes(result: core.Comparison, console: Console) -> None:
    console.say(f"Run '{result.run}' minus '{result.baseline}', in points, with 95% intervals\n")
    rows = [
        [it.stratum, f"{it.changed:,}", *map(change_text, (it.precision, it.recall)), it.result]
        for it in (result.overall, *result.strata)
    ]
    console.table(["stratum", "changed", "precision", "recall", "result"], rows)
    console.say(*wording.beside_links(result.by_record, change_text))
    console.say(
        f"\nOf the labelled records {len(result.fixed)} are fixed and {len(result.broken)} broken."
    )
    for grade in (REGRESSION, UNDECIDED):
        for change in result.with_result(grade):
            causes = ["it lost all its proposals"] if change.lost_all_proposals else change.causes
            console.say(f"{grade.capitalize()} in {change.stratum}: {' and '.join(causes)}")


def calibration(result: core.Calibration, console: Console) -> None:
    console.say(wording.threshold_advice(result))
    if result.threshold is not None:
        console.say(f"Precision {share_text(result.precision)}, recall {share_text(result.recall)}")
    console.say(*wording.beside_links(result.by_record), "")
    console.table(
        ["threshold", "precision", "duplicates if the unmatched were added"],
        [
            [way, share_text(it.precision), count_text(it.duplicates)]
            for way, it in result.effects.items()
        ],
    )
    if result.strata:
        console.say("")
        rows = [
            [
                it.stratum,
                "none safe" if it.threshold is None else it.threshold,
                share_text(it.precision),
                share_text(it.recall),
                it.more_labels or "",
            ]
            for it in result.strata
        ]
        console.table(["stratum", "threshold", "precision", "recall", "more labels"], rows)


def diagnosis(result: core.Diagnosis, console: Console) -> None:
    console.say(f"Duplicates if the unmatched records were added: {count_text(result.duplicates)}")
    what = "Links" if result.unit == LINKS else "Proposals"
    console.say(f"{what} that would edit the wrong feature: {count_text(result.wrong_edits)}")
    console.say(*wording.diagnosis_notes(result))
    if result.contested_proposals:
        console.say(
            f"{result.contested_proposals:,} proposals share their feature with another record. "
            f"Their precision: {share_text(result.contested_precision)}. "
            f"That of the rest: {share_text(result.uncontested_precision)}."
        )
    radii = {f"{it.radius_m:g} m": it.recall for it in result.radius}
    having = "the true links" if result.unit == LINKS else "those with a counterpart"
    sections = (
        (["outcome", "records"], count_text, result.outcomes),
        (["missed because", f"of {having}"], share_text, result.possible_misses),
        (["radius", "best recall"], share_text, radii),
    )
    for header, text, figures in sections:
        console.say("")
        rows = [[name, text(it), raw_text(it)] for name, it in figures.items()]
        console.table([*header, "raw"], rows)
    console.say("\nThe counterpart's class against the proposal's")
    confusion(result.classes, console)


def confusion(result: core.Confusion, console: Console) -> None:
    left_out = f"; {result.open:,} unresolved" if result.open else ""
    console.say(f"Accuracy {share_text(result.accuracy_figure)}{left_out}\n")
    if len(result.matrix) <= _MOST_MATRIX_CLASSES:
        rows = [[actual, *row.values()] for actual, row in result.matrix.items()]
        console.table(["actual \\ predicted", *result.matrix], rows)
        console.say("")
    rows = [[name, it.tp, it.fp, it.fn, it.tn, *_shares(it)] for name, it in result.classes.items()]
    console.table(["class", "TP", "FP", "FN", "TN", "precision", "recall", "F1"], rows)
    if result.most_confused:
        console.say("\nMost confused")
    for pair in result.most_confused:
        console.say(f"  {pair.actual} taken for {pair.predicted}: {pair.count}")


def explanation(result: core.Explanation, console: Console) -> None:
    numbered = {f"{number}. {it.name}": it for number, it in enumerate(result.slices, 1)}
    if result.by is None:
        for name, it in numbered.items():
            console.say("\n   ".join([name, *slice_sentences(it)]) + "\n")
    else:
        rows = [
            [name, f"{it.records:,}", *_with_raw(it.precision, it.recall)]
            for name, it in numbered.items()
        ]
        console.table(["slice", "records", "precision", "raw", "recall", "raw"], rows)
    console.say(result.note)


def evaluation(result: core.Evaluation, console: Console) -> None:
    row = result.overall
    figures = {"precision": row.precision, "recall": row.recall, "F1": row.f1}
    rows = [(name, wording.percent(it.estimate), raw_text(it)) for name, it in figures.items()]
    console.table(("figure", "exactly", result.unit), rows)


def plan(result: core.Plan, console: Console) -> None:
    header = ("stratum", "records", "proposals", "sample", "to label", "precision", "recall")
    rows = [
        (
            row.stratum,
            *(f"{count:,}" for count in (row.records, row.proposals, row.sample, row.unlabelled)),
            *(wording.margin_text(it, "+/-") for it in (row.precision_margin, row.recall_margin)),
            f"{row.minutes:,.0f}",
        )
        for row in (*result.strata, result.overall)
    ]
    console.table((*header, "minutes"), rows)
    console.say(f"\nThis would add {result.added:,} records. {result.text}")
    console.say(f"Margins, in points, and times are forecasts. {result.timing.text}")


def agreement(pairs: list[core.Agreement], console: Console) -> None:
    rows = []
    for it in pairs:
        kappa = wording.UNDEFINED if it.kappa is None else f"{it.kappa:.2f}"
        rows.append([it.first, it.second, it.question, *_with_raw(it.agreement), kappa])
    if rows:
        console.table(["first", "blind", "question", "agreement", "raw", "kappa"], rows)


def decision(result: core.Decision, console: Console) -> None:
    rows = [
        (row.stratum, *(f"{it:,}" for it in (row.update, row.add, row.review, row.by_label)))
        for row in (*result.strata, result.overall)
    ]
    console.table(("stratum", "update", "add", "review", "settled by label"), rows)
    console.say("", *result.promises, result.outlook)
    if console["dry_run"]:
        others = [
            (f"{it.promise:.0%}", f"{it.labels:,}", f"{it.review:,}", f"{it.hours:,.1f}")
            for it in result.alternatives
        ]
        console.say("")
        console.table(("promise", "labels", "left for review", "hours in all"), others)
    elif count := result.unanswered:
        console.say(f"The queue asks about {count:,} records. Answer it, and decide again.")
