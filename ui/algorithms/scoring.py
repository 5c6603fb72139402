"""Scores, their history, the regression check and the report."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...language import tr
from .. import libraries
from . import outputs as give
from . import parameters as take
from .base import Algorithm, Results
from .runs import run_reading

if TYPE_CHECKING:
    from ...core import Scores
    from ...core.interfaces import Row
    from .call import Call

_BY_RECORD = {f"by_record_{it}": it for it in ("precision", "recall", "f1")}


class Score(Algorithm):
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
            *take.counting(),
            take.table_out("OUTPUT", tr("Scores")),
            take.table_out("MATCHES", tr("Scores by kind of match"), made=False),
            take.json_out(),
        ]
        self.outputs = [
            *give.figures(PRECISION=tr("Precision"), RECALL=tr("Recall"), F1=tr("F1")),
            give.Number("LABELLED", tr("Number of labelled records that count")),
            give.Boolean("PROVISIONAL", tr("Provisional")),
        ]

    def work(self, call: Call) -> Results:
        scores = call.core.score(call.study, call.run, beta=call["BETA"], **call.counting)
        overall = scores.overall
        columns = {"stratum": str, **_row_columns(call), "f_beta": call.core.Figure}
        for name, rows in (("OUTPUT", [overall, *scores.strata]), ("MATCHES", scores.matches)):
            call.write_rows(name, columns, (_cells(scores, row) for row in rows))
        call.write_json(scores)
        call.tell_caveats([scores], by_stratum=True)
        figures = give.bounded(PRECISION=overall.precision, RECALL=overall.recall, F1=overall.f1)
        return {**figures, "LABELLED": overall.labelled, "PROVISIONAL": scores.provisional}


class History(Algorithm):
    def define(self) -> None:
        self.title = tr("Score every run")
        self.help = tr("Lists the overall precision, recall and F1 of each run, oldest first.")
        self.inputs = [
            take.study(),
            *take.advanced(take.confidence()),
            *take.counting(),
            take.table_out("OUTPUT", tr("History")),
            take.json_out(),
        ]

    def work(self, call: Call) -> None:
        runs = call.core.history(call.study, **call.counting)
        rows = (_cells(scores, scores.overall) for scores in runs)
        call.write_rows("OUTPUT", {"run": str, "threshold": float, **_row_columns(call)}, rows)
        call.write_json(runs)
        call.tell_caveats(runs, by_stratum=False)


class Check(Algorithm):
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
            *_floors(),
            take.choice("FAIL_ON", tr("Fail on"), ("regression", "undecided"), optional=True),
            take.table_out("OUTPUT", tr("Differences")),
            take.json_out(),
        ]
        self.outputs = [
            give.String("RESULT", tr("Result")),
            give.Boolean("PASSED", tr("Passed")),
            give.Boolean("IMPROVED", tr("Improved")),
            give.String("REGRESSIONS", tr("Strata that fell, one to a line")),
            *give.figures(
                PRECISION_CHANGE=tr("Change in precision"), RECALL_CHANGE=tr("Change in recall")
            ),
        ]

    def work(self, call: Call) -> Results:
        found = call.check()
        columns = {
            **dict.fromkeys(("stratum", "result", "precision_result", "recall_result"), str),
            "changed": int,
            "lost_all_proposals": bool,
            **dict.fromkeys(("precision", "recall"), call.core.Figure),
        }
        call.write_rows("OUTPUT", columns, (found.overall, *found.strata))
        call.write_json(found)
        for text in call.wording.beside_links(found.by_record, call.wording.change_text):
            call.note(text)
        call.warn_of(found.warnings)
        fallen, undecided = (
            [it.stratum for it in found.with_result(grade)] for grade in ("regression", "undecided")
        )
        lines = call.wording.gate_lines(found)
        if fallen:
            lines.insert(0, tr("Regression in: {strata}", strata="; ".join(fallen)))
        elif undecided:
            lines.insert(0, tr("Undecided in: {strata}", strata="; ".join(undecided)))
        if found.result != "pass" and call["FAIL_ON"] in (found.result, "undecided"):
            raise call.core.ConflationQAError("\n".join(lines))
        for line in lines:
            (call.note if found.result == "pass" else call.warn)(line)
        return {
            "RESULT": found.result,
            "PASSED": found.result == "pass",
            "IMPROVED": found.improved,
            "REGRESSIONS": "\n".join(fallen),
            **give.bounded(
                PRECISION_CHANGE=found.overall.precision, RECALL_CHANGE=found.overall.recall
            ),
        }


class Evaluate(Algorithm):
    def define(self) -> None:
        self.title = tr("Score a run against true pairs")
        self.help = tr(
            "Scores a matcher's output against a table of all true pairs: exactly, and with no "
            "study. A record that the table gives no pair has no counterpart."
        )
        self.inputs = [
            take.TableParameter("TRUTH", tr("True pairs")),
            take.TableParameter("INPUT", tr("Matcher's output")),
            take.number("THRESHOLD", tr("Threshold")),
            take.choice("COUNT", tr("What to count"), take.UNITS),
            *take.advanced(
                take.column("TRUTH_RECORD_ID", tr("Record id column of the true pairs"), "TRUTH"),
                take.column("TRUTH_OSM_ID", tr("OSM id column of the true pairs"), "TRUTH"),
            ),
            *run_reading(),
            take.json_out(),
        ]
        figures = {"PRECISION": tr("Precision"), "RECALL": tr("Recall"), "F1": tr("F1")}
        self.outputs = [give.Number(*it) for it in figures.items()]

    def work(self, call: Call) -> Results:
        found = call.evaluate([call["INPUT"], *call["FURTHER"]])
        call.write_json(found)
        names = ("PRECISION", "RECALL", "F1")
        return {it: getattr(found.overall, it.lower()).estimate for it in names}


class Report(Algorithm):
    def define(self) -> None:
        self.title = tr("Write a report")
        self.help = tr(
            "Writes the report on a run, compared with a baseline if one is named. The file's "
            "ending picks the format: .html, .pdf or .md for the whole report, .json or .xlsx for "
            "its figures, .csv for the strata, and .gpkg for each sampled record's outcome."
        )
        endings = (*take.REPORT_ENDINGS, ".pdf")
        formats = ";;".join(f"{ending[1:].upper()} (*{ending})" for ending in endings)
        self.inputs = [
            take.study(),
            take.run(),
            take.text("BASELINE", tr("Baseline run")),
            take.text("TITLE", tr("Title")),
            take.text("SOURCE", tr("Source of the records")),
            take.text("CONCLUSION", tr("Your conclusion")),
            *take.advanced(take.confidence(), *take.tolerances(), *_floors()),
            *take.counting(),
            take.FileOut("OUTPUT", tr("Report"), formats),
        ]

    def work(self, call: Call) -> None:
        from ..pdf import write_pdf_report

        if missing := libraries.missing_for_report(call["OUTPUT"]):
            raise call.core.ConflationQAError("\n".join(libraries.advice(missing)))
        given = (call.study, call.run, call["OUTPUT"])
        if call["OUTPUT"].lower().endswith(".pdf"):
            write_pdf_report(*given, **call.report_options)
        else:
            call.core.write_report(*given, overwrite=call["OVERWRITE"], **call.report_options)


def _floors() -> list[take.Parameter]:
    return [
        take.number("MIN_PRECISION", tr("Least precision that is allowed")),
        take.number("MIN_RECALL", tr("Least recall that is allowed")),
    ]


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
