"""The piles in the forms that mappers take."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsProcessingOutputNumber, QgsProcessingParameterFileDestination

from ..text import tr
from . import parameters as take
from .base import Algorithm, Results
from .sharing import items_of

if TYPE_CHECKING:
    from .call import Call


class Challenge(Algorithm):
    key, stage = "challenge", "results"

    def define(self) -> None:
        self.title = tr("Write a MapRoulette challenge")
        self.help = tr(
            "Writes a task for each record of the review pile, with its id, location, reason and "
            "flags. Its name, its other columns and the labellers' notes go in only if picked."
        )
        self.inputs = [
            take.study(),
            take.run(),
            take.text("COLUMNS", tr("Columns to publish, separated by ;")),
            take.switch("NOTES", tr("Publish the labellers' notes")),
            QgsProcessingParameterFileDestination("OUTPUT", tr("Challenge"), "GeoJSON (*.geojson)"),
        ]
        self.outputs = [QgsProcessingOutputNumber("TASKS", tr("Number of tasks"))]

    def work(self, call: Call) -> Results:
        given = (call.study, call["OUTPUT"], call.run, items_of(call["COLUMNS"]))
        options = {"notes": call["NOTES"], "overwrite": call["OVERWRITE"], "feedback": call}
        return {"TASKS": call.core.write_challenge(*given, **options)}


class WikiText(Algorithm):
    key, stage = "wiki", "results"

    def define(self) -> None:
        self.title = tr("Write the decision for a wiki page")
        self.help = tr("Writes the piles, their promises and the method. It names no record.")
        formats = "MediaWiki (*.wiki);;Markdown (*.md)"
        text = QgsProcessingParameterFileDestination("OUTPUT", tr("Wiki text"), formats)
        self.inputs = [take.study(), take.run(), text]

    def work(self, call: Call) -> Results:
        given = (call.study, call["OUTPUT"], call.run)
        call.core.write_decision_text(*given, overwrite=call["OVERWRITE"])
        return {}
