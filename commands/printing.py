"""Results as text for a terminal."""

from __future__ import annotations

import io
import sys

import pyarrow as pa

from .. import core
from ..core.analysis.calibration import Choice
from ..core.analysis.regression import PASS, REGRESSION, UNDECIDED, Change
from ..core.analysis.scores import Row
from ..core.outputs import write_csv
from ..core.wording import (
    caveat_lines,
    change_text,
    count_text,
    diagnosis_notes,
    raw_text,
    share_parts,
    share_text,
)
from .console import Console

_MOST_MATRIX_CLASSES = 20


def scores(result: core.Scores, console: Console) -> None:
    at = "" if result.threshold is None else f" at threshold {result.threshold:g}"
    state = " (provisional)" if result.provisional else ""
    console.say(f"Run '{result.run}'{at}, with {result.confidence * 100:g}% intervals{state}\n")
    extra = [] if result.beta == 1 else [f"F{result.beta:g}"]

    def line(row: Row) -> list[str]:
        figures = [
            text(it) for it in (row.precision, row.recall) for text in (share_text, raw_text)
        ]
        f_scores = [share_text(it) for it in (row.f1, row.f_beta)[: 1 + len(extra)]]
        return [row.stratum, f"{row.records:,}", *figures, *f_scores, str(row.open or "")]

    header = ["stratum", "records", "precision", "raw", "recall", "raw", "F1", *extra, "open"]
    lines = [line(row) for row in (result.overall, *result.strata)]
    for name, rows in result.dimensions.items() if len(result.dimensions) > 1 else ():
        lines += [[f"{name}: {label}", *cells] for label, *cells in map(line, rows)]
    console.table(header, lines)
    tops = ", ".join(f"{top}: {share_parts(it)[0]}" for top, it in result.precision_at.items())
    console.say(f"\nCounterpart among the top {tops}")


def caveats(console: Console, *runs: core.Scores, by_stratum: bool = True) -> None:
    for text, is_warning in caveat_lines(*runs, by_stratum=by_stratum):
        (console.warn if is_warning else console.note)(text)


def history(runs: list[core.Scores], console: Console) -> None:
    rows = [
        [
            it.run,
            *map(share_text, (it.overall.precision, it.overall.recall, it.overall.f1)),
            it.overall.open,
        ]
        for it in runs
    ]
    console.table(["run", "precision", "recall", "F1", "open"], rows)


def comparison(result: core.Comparison, console: Console) -> None:
    console.say(f"Run '{result.run}' minus '{result.baseline}', in points, with 95% intervals\n")
    rows = [
        [
            it.stratum,
            f"{it.changed:,}",
            change_text(it.precision),
            change_text(it.recall),
            it.result,
        ]
        for it in (result.overall, *result.strata)
    ]
    console.table(["stratum", "changed", "precision", "recall", "result"], rows)
    console.say(
        f"\nOf the labelled records {len(result.fixed)} are fixed and {len(result.broken)} broken."
    )
    for grade in (REGRESSION, UNDECIDED):
        for change in result.with_result(grade):
            console.say(f"{grade.capitalize()} in {change.stratum}: {_cause(change)}")
    if result.result == PASS:
        console.say("Pass.")


def _cause(change: Change) -> str:
    if change.lost_all_proposals:
        return "it lost all its proposals"
    results = {"precision": change.precision_result, "recall": change.recall_result}
    return " and ".join(metric for metric, result in results.items() if result == change.result)


def calibration(result: core.Calibration, console: Console) -> None:
    goal = f"{result.metric} of {result.target * 100:g}%"
    if result.threshold is None:
        console.say(f"No threshold safely gives a {goal}. {_outlook(result)}")
    else:
        bound = "at most" if result.lower_is_better else "at least"
        console.say(f"A score of {bound} {result.threshold} safely gives a {goal}.")
        console.say(f"Precision {share_text(result.precision)}, recall {share_text(result.recall)}")
    if result.strata:
        console.say()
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


def _outlook(choice: Choice) -> str:
    if choice.more_labels is None:
        return "None reaches it in the labels so far."
    return f"About {choice.more_labels:,} more labels might find one."


def diagnosis(result: core.Diagnosis, console: Console) -> None:
    console.say(f"Duplicates if the unmatched records were added: {count_text(result.duplicates)}")
    console.say(f"Proposals that would edit the wrong feature: {count_text(result.wrong_edits)}")
    for note in diagnosis_notes(result):
        console.say(note)
    if result.contested_proposals:
        console.say(
            f"{result.contested_proposals:,} proposals share their feature with another record. "
            f"Their precision: {share_text(result.contested_precision)}. "
            f"That of the rest: {share_text(result.uncontested_precision)}."
        )
    sections = (
        (["outcome", "records", "raw"], count_text, result.outcomes),
        (
            ["missed because", "of those with a counterpart", "raw"],
            share_text,
            result.possible_misses,
        ),
        (
            ["radius", "best recall", "raw"],
            share_text,
            {f"{it.radius_m:g} m": it.recall for it in result.radius},
        ),
    )
    for header, text, figures in sections:
        console.say()
        console.table(header, [[name, text(it), raw_text(it)] for name, it in figures.items()])
    console.say("\nThe counterpart's class against the proposal's")
    confusion(result.classes, console)


def confusion(result: core.Confusion, console: Console) -> None:
    left_out = f"; {result.open:,} unresolved" if result.open else ""
    console.say(f"Accuracy {share_text(result.accuracy_figure)}{left_out}\n")
    if len(result.matrix) <= _MOST_MATRIX_CLASSES:
        rows = [[actual, *row.values()] for actual, row in result.matrix.items()]
        console.table(["actual \\ predicted", *result.matrix], rows)
        console.say()
    rows = [
        [name, it.tp, it.fp, it.fn, it.tn, *map(share_text, (it.precision, it.recall, it.f1))]
        for name, it in result.classes.items()
    ]
    console.table(["class", "TP", "FP", "FN", "TN", "precision", "recall", "F1"], rows)
    if result.most_confused:
        console.say("\nMost confused")
    for pair in result.most_confused:
        console.say(f"  {pair.actual} taken for {pair.predicted}: {pair.count}")


def as_csv(table: pa.Table) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")  # ids must survive Windows as they are
    write_csv(table, sys.stdout)
