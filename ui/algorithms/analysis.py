"""Thresholds, errors and confusion matrices."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsProcessingOutputNumber

from ..text import tr
from . import parameters as take
from .base import Algorithm, Results
from .figures import figure_outputs, figure_results, tell_by_record, tell_caveats

if TYPE_CHECKING:
    from ...core import Confusion
    from .call import Call


class Calibrate(Algorithm):
    key, stage = "calibrate", "results"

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
            QgsProcessingOutputNumber("THRESHOLD", tr("Threshold")),
            *figure_outputs(PRECISION=tr("Precision"), RECALL=tr("Recall")),
            *figure_outputs(DUPLICATES=tr("Duplicates"), DUPLICATES_NOW=tr("Duplicates now")),
        ]

    def work(self, call: Call) -> Results:
        from ...core.wording import threshold_advice  # the core must not load with the provider

        target = {call["METRIC"]: call["BETA" if call["METRIC"] == "f_beta" else "TARGET"]}
        target["by_stratum"] = call["BY_STRATUM"] or bool(call["SAVE_AS"])
        found = call.core.calibrate(call.study, call.run, feedback=call, **target)
        if call["SAVE_AS"]:
            call.core.apply_thresholds(call.study, found, call["SAVE_AS"])
        now, safe = found.effects["now"], found.effects.get("safe")
        duplicates = safe.duplicates if safe else call.core.Figure(None, None, None)
        figures = dict.fromkeys(("precision", "recall"), call.core.Figure)
        columns = {"stratum": str, "threshold": float, **figures, "more_labels": int}
        call.write_rows("OUTPUT", columns, map(vars, (found, *found.strata)))
        call.write_rows(
            "CURVE", {"threshold": float, "proposals": int, **figures}, map(vars, found.curve)
        )
        call.write_json(found)
        tell_by_record(call, found.by_record)
        for warning in found.warnings:
            call.warn(warning)
        tell_caveats(call, call.core.score(call.study, call.run), by_stratum=call["BY_STRATUM"])
        (call.warn if found.threshold is None else call.note)(threshold_advice(found))
        return {
            "THRESHOLD": found.threshold,
            **figure_results(PRECISION=found.precision, RECALL=found.recall),
            **figure_results(DUPLICATES=duplicates, DUPLICATES_NOW=now.duplicates),
        }


class Diagnose(Algorithm):
    key, stage = "diagnose", "results"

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
        self.outputs = figure_outputs(
            DUPLICATES=tr("Duplicates if the unmatched records were added"),
            WRONG_EDITS=tr("Proposals that would edit the wrong feature"),
        )

    def work(self, call: Call) -> Results:
        from ...core.wording import diagnosis_notes  # the core must not load with the provider

        found, figure = (
            call.core.diagnose(call.study, call.run, call["CONFIDENCE"], call),
            call.core.Figure,
        )
        for name, key, value, figures in (
            ("OUTCOMES", "outcome", "records", found.outcomes),
            ("MISSES", "reason", "share", found.misses),
        ):
            rows = ({key: label, value: it, "raw": it.hits} for label, it in figures.items())
            call.write_rows(name, {key: str, value: figure, "raw": int}, rows)
        call.write_rows("RADIUS", {"radius_m": float, "recall": figure}, map(vars, found.radius))
        _write_confusion(call, found.classes)
        call.write_json(found)
        tell_caveats(call, call.core.score(call.study, call.run), by_stratum=False)
        for note in diagnosis_notes(found):
            call.warn(note)
        return figure_results(DUPLICATES=found.duplicates, WRONG_EDITS=found.wrong_edits)


class ConfusionMatrix(Algorithm):
    key, stage = "confusion", "results"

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
        self.outputs = figure_outputs(ACCURACY=tr("Accuracy"))

    def work(self, call: Call) -> Results:
        columns = (call["ACTUAL"], call["PREDICTED"])
        found = call.core.confusion(call.source("INPUT"), *columns, call["CONFIDENCE"], call)
        _write_confusion(call, found)
        call.write_json(found)
        return figure_results(ACCURACY=found.accuracy_figure)


def _confusion_tables() -> list[take.Parameter]:
    return [
        take.table_out("MATRIX", tr("Confusion matrix")),
        take.table_out("CLASSES", tr("Figures for each class")),
    ]


def _write_confusion(call: Call, found: Confusion) -> None:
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
