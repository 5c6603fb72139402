"""Scores, their history, and the regression check."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import (
    QgsProcessingOutputBoolean,
    QgsProcessingOutputNumber,
    QgsProcessingOutputString,
)

from ..text import tr
from . import parameters as take
from .base import Algorithm, Results
from .figures import (
    counting,
    counting_inputs,
    figure_outputs,
    figure_results,
    tell_by_record,
    tell_caveats,
)

if TYPE_CHECKING:
    from ...core import Scores
    from ...core.interfaces import Row
    from .call import Call

_BY_RECORD = {f"by_record_{it}": it for it in ("precision", "recall", "f1")}


class Score(Algorithm):
    key, stage = "score", "results"

    def define(self) -> None:
        self.title = tr("Score a run")
        self.help = tr(
            "Estimates precision, recall and F1 with intervals. The numbers are for all records; "
            "the table has that row first, and then one for each stratum. While labelled records "
            "are unsure or await a judgement, the result is provisional. "
            "In a study that counts links, the tables have figures by link and by record."
        )
        self.inputs = [
            take.study(),
            take.run(),
            *take.advanced(take.confidence(), take.number("BETA", tr("Beta, for F-beta"), 1)),
            *counting_inputs(),
            take.table_out("OUTPUT", tr("Scores")),
            take.table_out("MATCHES", tr("Scores by kind of match"), made=False),
            take.json_out(),
        ]
        self.outputs = [
            *figure_outputs(PRECISION=tr("Precision"), RECALL=tr("Recall"), F1=tr("F1")),
            QgsProcessingOutputNumber("LABELLED", tr("Number of labelled records that count")),
            QgsProcessingOutputBoolean("PROVISIONAL", tr("Provisional")),
        ]

    def work(self, call: Call) -> Results:
        scores = call.core.score(
            call.study, call.run, call["CONFIDENCE"], call["BETA"], **counting(call)
        )
        overall = scores.overall
        columns = {"stratum": str, **_row_columns(call), "f_beta": call.core.Figure}
        for name, rows in (("OUTPUT", [overall, *scores.strata]), ("MATCHES", scores.matches)):
            call.write_rows(name, columns, (_cells(scores, row) for row in rows))
        call.write_json(scores)
        tell_caveats(call, scores)
        figures = figure_results(PRECISION=overall.precision, RECALL=overall.recall, F1=overall.f1)
        return {**figures, "LABELLED": overall.labelled, "PROVISIONAL": scores.provisional}


class History(Algorithm):
    key, stage = "history", "results"

    def define(self) -> None:
        self.title = tr("Score every run")
        self.help = tr("Lists the overall precision, recall and F1 of each run, oldest first.")
        self.inputs = [
            take.study(),
            *take.advanced(take.confidence()),
            *counting_inputs(),
            take.table_out("OUTPUT", tr("History")),
            take.json_out(),
        ]

    def work(self, call: Call) -> Results:
        runs = call.core.history(call.study, call["CONFIDENCE"], **counting(call))
        rows = (_cells(scores, scores.overall) for scores in runs)
        call.write_rows("OUTPUT", {"run": str, "threshold": float, **_row_columns(call)}, rows)
        call.write_json(runs)
        tell_caveats(call, *runs, by_stratum=False)
        return {}


class Check(Algorithm):
    key, stage = "check", "results"

    def define(self) -> None:
        self.title = tr("Check for regressions")
        self.help = tr(
            "Compares a run with a baseline, for precision and recall, overall and in every "
            "stratum. The result is pass, regression or undecided; differences are the run minus "
            "the baseline. Failing stops a model and makes qgis_process exit with an error, after "
            "the files are written. To fail on undecided is to fail on a regression too."
        )
        self.inputs = [
            take.study(),
            take.text("BASELINE", tr("Baseline run (the pinned one if empty)")),
            take.run(),
            *take.tolerances(),
            take.number("MIN_PRECISION", tr("Least precision that is allowed")),
            take.number("MIN_RECALL", tr("Least recall that is allowed")),
            take.choice("FAIL_ON", tr("Fail on"), ("regression", "undecided"), optional=True),
            take.table_out("OUTPUT", tr("Differences")),
            take.json_out(),
        ]
        self.outputs = [
            QgsProcessingOutputString("RESULT", tr("Result")),
            QgsProcessingOutputBoolean("PASSED", tr("Passed")),
            QgsProcessingOutputBoolean("IMPROVED", tr("Improved")),
            QgsProcessingOutputString("REGRESSIONS", tr("Strata that fell, one to a line")),
            *figure_outputs(
                PRECISION_CHANGE=tr("Change in precision"), RECALL_CHANGE=tr("Change in recall")
            ),
        ]

    def work(self, call: Call) -> Results:
        from ...core.wording import gate_lines  # the core must not load with the provider

        floors = {it: call[it.upper()] for it in ("min_precision", "min_recall")}
        found = call.core.check(call.study, call["BASELINE"], call.run, call.tolerance, **floors)
        columns = {
            **dict.fromkeys(("stratum", "result", "precision_result", "recall_result"), str),
            "changed": int,
            "lost_all_proposals": bool,
            **dict.fromkeys(("precision", "recall"), call.core.Figure),
        }
        call.write_rows("OUTPUT", columns, map(vars, (found.overall, *found.strata)))
        call.write_json(found)
        tell_by_record(call, found.by_record, changes=True)
        for warning in found.warnings:
            call.warn(warning)
        fallen, undecided = (
            [it.stratum for it in found.with_result(grade)] for grade in ("regression", "undecided")
        )
        lines = gate_lines(found)
        if fallen or undecided:
            text = tr("Regression in: {0}") if fallen else tr("Undecided in: {0}")
            lines.insert(0, text.format("; ".join(fallen or undecided)))
        if found.result != "pass" and call["FAIL_ON"] in (found.result, "undecided"):
            raise call.core.ConflationQAError("\n".join(lines))
        for line in lines:
            (call.note if found.result == "pass" else call.warn)(line)
        return {
            "RESULT": found.result,
            "PASSED": found.result == "pass",
            "IMPROVED": found.improved,
            "REGRESSIONS": "\n".join(fallen),
            **figure_results(
                PRECISION_CHANGE=found.overall.precision, RECALL_CHANGE=found.overall.recall
            ),
        }


def _row_columns(call: Call) -> dict[str, type]:
    counts: dict[str, type] = dict.fromkeys(("records", "proposals", "labelled", "open"), int)
    columns = counts | dict.fromkeys(("precision", "recall", "f1"), call.core.Figure)
    if call.study.by_link:
        columns |= {"links": int} | dict.fromkeys(_BY_RECORD, call.core.Figure)
    if call["WEIGHT"] == "size":
        columns |= {"size": float, "proposed_size": float, "size_unit": str}
    return columns | {"unit": str}


def _cells(scores: Scores, row: Row) -> dict[str, object]:
    beside = {key: getattr(row.by_record, name, None) for key, name in _BY_RECORD.items()}
    return vars(scores) | vars(row) | beside
