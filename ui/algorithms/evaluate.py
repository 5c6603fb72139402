"""Scoring against a gold set."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsProcessingOutputNumber

from ..text import tr
from . import parameters as take
from .base import Algorithm, Results
from .runs import run_columns, run_reading

if TYPE_CHECKING:
    from .call import Call


class Evaluate(Algorithm):
    key, stage = "evaluate", "results"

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
            take.choice("COUNT", tr("What to count"), ("records", "links")),
            *take.advanced(
                take.column("TRUTH_RECORD_ID", tr("Record id column of the true pairs"), "TRUTH"),
                take.column("TRUTH_OSM_ID", tr("OSM id column of the true pairs"), "TRUTH"),
            ),
            *run_reading(),
            take.json_out(),
        ]
        figures = {"PRECISION": tr("Precision"), "RECALL": tr("Recall"), "F1": tr("F1")}
        self.outputs = [QgsProcessingOutputNumber(*it) for it in figures.items()]

    def work(self, call: Call) -> Results:
        found = call.core.evaluate(
            call.sources([call["TRUTH"]], "TRUTH_")[0],
            call.sources([call["INPUT"], *call["FURTHER"]]),
            call["THRESHOLD"],
            run_columns(call),
            call,
            count=call["COUNT"],
            best_only=bool(call["BEST_ONLY"]),
            truth_columns=call.core.RunColumns(call["TRUTH_RECORD_ID"], call["TRUTH_OSM_ID"]),
        )
        call.write_json(found)
        names = ("PRECISION", "RECALL", "F1")
        return {it: getattr(found.overall, it.lower()).estimate for it in names}
