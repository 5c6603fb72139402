"""Thresholds, errors, weak slices and confusion matrices."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...language import english, tr
from . import outputs as give
from . import parameters as take
from .base import Algorithm, Results

if TYPE_CHECKING:
    from ... import core
    from .call import Call


class Calibrate(Algorithm):
    def define(self) -> None:
        self.title = tr("Calibrate a threshold")
        self.help = tr(
            "Finds the threshold that safely reaches a precision (for an import) or a recall (for "
            "an enrichment). The threshold is empty if none is safe."
        )
        self.inputs = [
            take.study(),
            take.run(),
            take.choice("METRIC", tr("Figure to reach"), ("precision", "recall", "f_beta")),
            take.number("TARGET", tr("Target, from 0 to 1"), 0.95),
            take.number("BETA", tr("Beta, for F-beta"), 1),
            take.switch("BY_STRATUM", tr("A threshold for each stratum too")),
            take.text("SAVE_AS", tr("Apply each stratum's, as a new run with this name")),
            take.table_out("OUTPUT", tr("Thresholds")),
            take.table_out("CURVE", tr("Precision and recall by threshold")),
            take.json_out(),
        ]
        self.outputs = [
            give.Number("THRESHOLD", tr("Threshold")),
            *give.figures(PRECISION=tr("Precision"), RECALL=tr("Recall")),
            *give.figures(DUPLICATES=tr("Duplicates"), DUPLICATES_NOW=tr("Duplicates now")),
        ]

    def work(self, call: Call) -> Results:
        metric = call["METRIC"]
        found = call.calibrate(**{metric: call["BETA" if metric == "f_beta" else "TARGET"]})
        now, safe = found.effects["now"], found.effects.get("safe")
        duplicates = safe.duplicates if safe else call.core.Figure(None, None, None)
        figures = dict.fromkeys(("precision", "recall"), call.core.Figure)
        columns = {"stratum": str, "threshold": float, **figures, "more_labels": int}
        call.write_rows("OUTPUT", columns, (found, *found.strata))
        call.write_rows("CURVE", {"threshold": float, "proposals": int, **figures}, found.curve)
        call.write_json(found)
        for text in call.wording.beside_links(found.by_record):
            call.note(text)
        call.warn_of(found.warnings)
        call.tell_caveats(by_stratum=call["BY_STRATUM"])
        (call.warn if found.threshold is None else call.note)(call.wording.threshold_advice(found))
        return {
            "THRESHOLD": found.threshold,
            **give.bounded(PRECISION=found.precision, RECALL=found.recall),
            **give.bounded(DUPLICATES=duplicates, DUPLICATES_NOW=now.duplicates),
        }


class Diagnose(Algorithm):
    def define(self) -> None:
        self.title = tr("Diagnose errors")
        self.help = tr(
            "Estimates what an import would do, how many records have each outcome, why matches "
            "are missed, the recall that each candidate radius allows, and which classes are "
            "confused."
        )
        self.inputs = [
            take.study(),
            take.run(),
            *take.advanced(take.confidence()),
            take.table_out("OUTCOMES", tr("Outcomes")),
            take.table_out("MISSES", tr("Why matches are missed")),
            take.table_out("RADIUS", tr("Recall by radius")),
            *_confusion_tables(),
            take.json_out(),
        ]
        self.outputs = give.figures(
            DUPLICATES=tr("Duplicates if the unmatched records were added"),
            WRONG_EDITS=tr("Proposals that would edit the wrong feature"),
        )

    def work(self, call: Call) -> Results:
        found = call.core.diagnose(call.study, call.run, call["CONFIDENCE"], call)
        figure = call.core.Figure
        for name, key, value, figures in (
            ("OUTCOMES", "outcome", "records", found.outcomes),
            ("MISSES", "reason", "share", found.misses),
        ):
            rows = ({key: label, value: it, "raw": it.hits} for label, it in figures.items())
            call.write_rows(name, {key: str, value: figure, "raw": int}, rows)
        call.write_rows("RADIUS", {"radius_m": float, "recall": figure}, found.radius)
        _write_confusion(call, found.classes)
        call.write_json(found)
        call.tell_caveats(by_stratum=False)
        call.warn_of(call.wording.diagnosis_notes(found))
        return give.bounded(DUPLICATES=found.duplicates, WRONG_EDITS=found.wrong_edits)


class Confusion(Algorithm):
    def define(self) -> None:
        self.title = tr("Confusion matrix")
        self.help = tr(
            "Compares two columns of any layer or table, and needs no study. The matrix has a row "
            "for each pair of classes that occurs."
        )
        self.inputs = [
            take.TableParameter("INPUT", tr("Layer or table")),
            take.column("ACTUAL", tr("Column of true classes"), "INPUT", required=True),
            take.column("PREDICTED", tr("Column of predicted classes"), "INPUT", required=True),
            *take.reading(),
            *take.advanced(take.confidence()),
            *_confusion_tables(),
            take.json_out(),
        ]
        self.outputs = give.figures(ACCURACY=tr("Accuracy"))

    def work(self, call: Call) -> Results:
        found = call.confusion("INPUT")
        _write_confusion(call, found)
        call.write_json(found)
        return give.bounded(ACCURACY=found.accuracy_figure)


class Explain(Algorithm):
    def define(self) -> None:
        self.title = tr("Find weak slices")
        self.help = tr(
            "Searches every column for the few slices that hold most of a run's errors, or gives "
            "the figures by one column. One slice can be exported, sampled or sent to review."
        )
        self.inputs = [
            take.study(),
            take.run(),
            take.text("BY", tr("Column to slice by, in place of a search")),
            take.whole_number("SLICE", tr("Number of the slice to act on"), 1),
            take.whole_number("SAMPLE", tr("Further records to draw in it")),
            take.switch("REVIEW", tr("Send it to review")),
            *take.advanced(take.confidence()),
            take.table_out("OUTPUT", tr("Slices")),
            take.table_out("SLICE_RECORDS", tr("All records of that slice"), made=False),
            take.json_out(),
        ]
        self.outputs = [
            give.Number("COUNT", tr("Slices")),
            give.String("FIRST", tr("Name of the first slice")),
        ]

    def work(self, call: Call) -> Results:
        found = call.core.explain(call.study, call.run, call["BY"], call["CONFIDENCE"], call)
        figures = ("precision", "recall", "rest_precision", "rest_recall")
        columns = {"name": str, "records": int, **dict.fromkeys(figures, call.core.Figure)}
        columns |= {"precision_gain": float, "recall_gain": float}
        rows = [vars(it) | {"name": english(it.name)} for it in found.slices]
        call.write_rows("OUTPUT", columns, rows)
        call.write_json(found)
        call.note(found.note)
        call.tell_caveats(by_stratum=False)
        if found.slices:
            call.act_on_slice(found, call["SLICE_RECORDS"])
        return {"COUNT": len(rows), "FIRST": rows[0]["name"] if rows else None}


def _confusion_tables() -> list[take.Parameter]:
    return [
        take.table_out("MATRIX", tr("Confusion matrix")),
        take.table_out("CLASSES", tr("Figures for each class")),
    ]


def _write_confusion(call: Call, found: core.Confusion) -> None:
    cells = (
        {"actual": actual, "predicted": predicted, "count": count}
        for actual, row in found.matrix.items()
        for predicted, count in row.items()
        if count
    )
    call.write_rows("MATRIX", {"actual": str, "predicted": str, "count": int}, cells)
    columns = {
        "class": str,
        **dict.fromkeys(("tp", "fp", "fn", "tn"), int),
        **dict.fromkeys(("precision", "recall", "f1"), call.core.Figure),
    }
    rows = ({"class": name, **vars(it)} for name, it in found.classes.items())
    call.write_rows("CLASSES", columns, rows)
