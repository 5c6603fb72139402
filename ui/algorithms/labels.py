"""Questions out, labels in, and tables out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsProcessingOutputDefinition, QgsProcessingOutputNumber

from ..text import tr
from . import parameters as take
from .base import Algorithm, Results
from .parameters import Parameter, Table

if TYPE_CHECKING:
    from .call import Call


class _Export(Algorithm):
    def outputs(self) -> list[QgsProcessingOutputDefinition]:
        return [QgsProcessingOutputNumber("ROW_COUNT", tr("Number of rows"))]


class Queue(_Export):
    key, stage = "queue", "sample"

    def displayName(self) -> str:
        return tr("List the open questions")

    def shortHelpString(self) -> str:
        return tr(
            "Lists every open question in labelling order: record_id, question (judge or search), "
            "osm_id and stratum. An answer can open another question, so list and import in turn "
            "until there are none."
        )

    def inputs(self) -> list[Parameter]:
        return [take.study(), take.table_out("OUTPUT", tr("Open questions"), optional=False)]

    def work(self, call: Call) -> Results:
        return {"ROW_COUNT": call.export("queue")}


class ImportLabels(Algorithm):
    key, stage = "importlabels", "sample"

    def displayName(self) -> str:
        return tr("Import labels")

    def shortHelpString(self) -> str:
        return tr(
            "Adds verdicts from a table of record_id, osm_id and verdict (same, different, none or "
            "unsure): all of them, or none if a row is bad. Importing a table again adds nothing."
        )

    def inputs(self) -> list[Parameter]:
        return [
            take.study(),
            Table("INPUT", tr("Labels")),
            take.text("LABELLER", tr("Labeller (your login if empty)")),
            *take.reading(),
        ]

    def outputs(self) -> list[QgsProcessingOutputDefinition]:
        return [QgsProcessingOutputNumber("ADDED", tr("Number of new verdicts"))]

    def work(self, call: Call) -> Results:
        labels = call.source("INPUT")
        return {"ADDED": call.core.import_labels(call.study, labels, call["LABELLER"], call)}


class ExportLabels(_Export):
    key, stage = "exportlabels", "sample"

    def displayName(self) -> str:
        return tr("Export labels")

    def shortHelpString(self) -> str:
        return tr("Writes the standing verdicts, in the form that can be imported.")

    def inputs(self) -> list[Parameter]:
        return [take.study(), take.table_out("OUTPUT", tr("Labels"), optional=False)]

    def work(self, call: Call) -> Results:
        return {"ROW_COUNT": call.export("labels")}


class ExportTable(_Export):
    key, stage = "exporttable", "results"

    def displayName(self) -> str:
        return tr("Export a table")

    def shortHelpString(self) -> str:
        return tr(
            "Writes the records with their strata, the sample, the labels, a run's outcomes or the "
            "open questions. In a map format, a table with locations is a point layer."
        )

    def inputs(self) -> list[Parameter]:
        return [
            take.study(),
            take.choice("TABLE", tr("Table"), take.TABLES),
            take.run(),
            take.table_out("OUTPUT", tr("Exported table"), optional=False),
        ]

    def work(self, call: Call) -> Results:
        run = call.run if call["TABLE"] == "outcomes" else None
        return {"ROW_COUNT": call.export(call["TABLE"], run)}
