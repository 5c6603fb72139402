"""Questions out, labels in, and tables out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...language import tr
from . import outputs as give
from . import parameters as take
from .base import Algorithm, Results

if TYPE_CHECKING:
    from .call import Call


class Queue(Algorithm):
    def define(self) -> None:
        self.title = tr("List the open questions")
        self.help = tr(
            "Lists every open question in labelling order: record_id, question (judge or search), "
            "osm_id and stratum. An answer can open another question, so list and import in turn "
            "until there are none."
        )
        self.inputs = [take.study(), take.table_out("OUTPUT", tr("Open questions"), optional=False)]
        self.outputs = [give.Number("ROW_COUNT", tr("Number of rows"))]

    def work(self, call: Call) -> Results:
        return {"ROW_COUNT": call.export("queue")}


class ImportLabels(Algorithm):
    def define(self) -> None:
        self.title = tr("Import labels")
        self.help = tr(
            "Adds verdicts from a table of record_id, osm_id and verdict (same, different, none or "
            "unsure): all of them, or none if a row is bad. Importing a table again adds nothing. "
            "A table with no verdicts lists true pairs."
        )
        self.inputs = [
            take.study(),
            take.TableParameter("INPUT", tr("Labels")),
            take.text("LABELLER", tr("Labeller (your login if empty)")),
            take.switch("COMPLETE", tr("These are all the true pairs")),
            take.text("AMONG", tr("Records for which they are all (SQL)")),
            *take.reading(),
        ]
        self.outputs = [give.Number("ADDED", tr("Number of new verdicts"))]

    def work(self, call: Call) -> Results:
        return {"ADDED": call.import_labels("INPUT")}


class ExportLabels(Algorithm):
    def define(self) -> None:
        self.title = tr("Export labels")
        self.help = tr("Writes the standing verdicts, in the form that can be imported.")
        self.inputs = [take.study(), take.table_out("OUTPUT", tr("Labels"), optional=False)]
        self.outputs = [give.Number("ROW_COUNT", tr("Number of rows"))]

    def work(self, call: Call) -> Results:
        return {"ROW_COUNT": call.export("labels")}


class ExportTable(Algorithm):
    def define(self) -> None:
        self.title = tr("Export a table")
        self.help = tr(
            "Writes the records with their strata, the sample, the labels, a run's outcomes or "
            "decisions, the OSM features or those that no record claims, or the questions of the "
            "queue or the review pile. In a map format, a table "
            "with locations is a point layer. The table for training is half of the labels, and "
            "later runs are scored without them."
        )
        self.inputs = [
            take.study(),
            take.choice("TABLE", tr("Table"), take.TABLES),
            take.run(),
            take.table_out("OUTPUT", tr("Exported table"), optional=False),
        ]
        self.outputs = [give.Number("ROW_COUNT", tr("Number of rows"))]

    def work(self, call: Call) -> Results:
        needs_run = call["TABLE"] in ("outcomes", "decisions", "review", "unclaimed")
        run = call.run if needs_run else call["RUN"]
        return {"ROW_COUNT": call.export(call["TABLE"], run)}
