"""A decision on every record."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsProcessingOutputNumber, QgsProcessingOutputString

from ..text import tr
from . import parameters as take
from .base import Algorithm, Results
from .sharing import items_of

if TYPE_CHECKING:
    from .call import Call


class Decide(Algorithm):
    key, stage = "decide", "results"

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
            take.text("REVIEW", tr("Strata or regions to send to review, separated by ;")),
            take.switch("DRY_RUN", tr("Only forecast")),
            take.table_out("OUTPUT", tr("Piles by stratum")),
            take.json_out(),
        ]
        self.outputs = [
            QgsProcessingOutputString("STATUS", tr("Status")),
            QgsProcessingOutputNumber("TO_UPDATE", tr("Records to update")),
            QgsProcessingOutputNumber("TO_ADD", tr("Records to add")),
            QgsProcessingOutputNumber("TO_REVIEW", tr("Records to review")),
            QgsProcessingOutputNumber("LABELS_NEEDED", tr("Labels still needed")),
            QgsProcessingOutputNumber("REVIEW_HOURS", tr("Hours of review after that")),
        ]

    def work(self, call: Call) -> Results:
        found = call.core.decide(
            call.study,
            call.run,
            call["UPDATE"],
            call["ADD"],
            call["LABELS"],
            by_stratum=call["BY_STRATUM"],
            to_review=items_of(call["REVIEW"]),
            dry_run=call["DRY_RUN"],
            feedback=call,
        )
        columns = {"stratum": str, **dict.fromkeys(("update", "add", "review", "by_label"), int)}
        call.write_rows("OUTPUT", columns, map(vars, (found.overall, *found.strata)))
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
