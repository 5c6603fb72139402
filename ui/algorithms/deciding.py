"""A decision on every record, and the piles in the forms that mappers take."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...language import tr
from . import outputs as give
from . import parameters as take
from .base import Algorithm, Results

if TYPE_CHECKING:
    from .call import Call


class Decide(Algorithm):
    def define(self) -> None:
        self.title = tr("Decide on every record")
        self.help = tr(
            "Sorts the records into update, add and review, with a promise for the first two "
            "piles. It puts a round of questions in the queue. Answer them and run it again, until "
            "the status is 'standing'. Then export the tables 'decisions' and 'review'."
        )
        self.inputs = [
            take.study(),
            take.run(),
            take.number("UPDATE", tr("Share of updates that must be right"), 0.95),
            take.number("ADD", tr("Share of additions that must be new"), 0.95),
            take.whole_number("LABELS", tr("Most records to label"), take.DEFAULT_LABELS),
            take.switch("BY_STRATUM", tr("Keep the promises in every stratum")),
            take.texts("REVIEW", tr("Strata or regions to send to review, separated by ;")),
            take.switch("DRY_RUN", tr("Only forecast")),
            take.table_out("OUTPUT", tr("Piles by stratum")),
            take.json_out(),
        ]
        self.outputs = [
            give.String("STATUS", tr("Status")),
            give.Number("TO_UPDATE", tr("Records to update")),
            give.Number("TO_ADD", tr("Records to add")),
            give.Number("TO_REVIEW", tr("Records to review")),
            give.Number("LABELS_NEEDED", tr("Labels still needed")),
            give.Number("REVIEW_HOURS", tr("Hours of review after that")),
        ]

    def work(self, call: Call) -> Results:
        found = call.decide()
        columns = {"stratum": str, **dict.fromkeys(("update", "add", "review", "by_label"), int)}
        call.write_rows("OUTPUT", columns, (found.overall, *found.strata))
        call.write_json(found)
        call.note("\n".join([*found.promises, found.outlook]))
        return {
            "STATUS": found.status,
            "TO_UPDATE": found.overall.update,
            "TO_ADD": found.overall.add,
            "TO_REVIEW": found.overall.review,
            "LABELS_NEEDED": found.labels_needed,
            "REVIEW_HOURS": found.review_hours,
        }


class Challenge(Algorithm):
    def define(self) -> None:
        self.title = tr("Write a MapRoulette challenge")
        self.help = tr(
            "Writes a task for each record of the review pile, with its id, location, reason and "
            "flags. Its name, its other columns and the labellers' notes go in only if picked."
        )
        self.inputs = [
            take.study(),
            take.run(),
            take.texts("COLUMNS", tr("Columns to publish, separated by ;")),
            take.switch("NOTES", tr("Publish the labellers' notes")),
            take.FileOut("OUTPUT", tr("Challenge"), "GeoJSON (*.geojson)"),
        ]
        self.outputs = [give.Number("TASKS", tr("Number of tasks"))]

    def work(self, call: Call) -> Results:
        return {"TASKS": call.write_challenge()}


class Wiki(Algorithm):
    def define(self) -> None:
        self.title = tr("Write the decision for a wiki page")
        self.help = tr("Writes the piles, their promises and the method. It names no record.")
        formats = "MediaWiki (*.wiki);;Markdown (*.md)"
        text = take.FileOut("OUTPUT", tr("Wiki text"), formats)
        self.inputs = [take.study(), take.run(), text]

    def work(self, call: Call) -> None:
        given = (call.study, call["OUTPUT"], call.run)
        call.core.write_decision_text(*given, overwrite=call["OVERWRITE"])
