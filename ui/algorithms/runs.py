"""Adding runs to a study."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...language import tr
from . import outputs as give
from . import parameters as take
from .base import Algorithm, Results

if TYPE_CHECKING:
    from ...core.model.runs import Run
    from .call import Call


class AddRun(Algorithm):
    def define(self) -> None:
        self.title = tr("Add a run")
        self.help = tr(
            "Reads a matcher's output into the study. Columns that are left empty are guessed. "
            "The threshold is inclusive. The labels that the study has count for the new run too. "
            "A run that replaces another keeps its threshold and the direction of its scores."
        )
        self.inputs = [
            take.study(),
            take.TableParameter("INPUT", tr("Matcher's output")),
            take.text("NAME", tr("Run name"), required=True),
            take.number("THRESHOLD", tr("Threshold")),
            *run_reading(),
            take.switch("TRAINED", tr("The run has seen all labels so far")),
            *_replacing(),
        ]
        self.outputs = _outputs()

    def work(self, call: Call) -> Results:
        from ...core.interfaces import IncompletePreview

        try:
            return _results(call.add_run([call["INPUT"], *call["FURTHER"]]))
        except IncompletePreview as preview:
            text = tr(
                "This OSM Conflator preview says nothing of {missing:,} of the {total:,} records, "
                "which may still be matched. Set {@missing} to 'tag' to complete it from the OSM "
                "data, or to 'unmatched'. Or give the Conflator's --list file instead, or create "
                "the study with COVERED_BY.",
                missing=preview.missing,
                total=preview.total,
            )
            raise call.core.InputError(text) from None


class AddBaselineRun(Algorithm):
    def define(self) -> None:
        self.title = tr("Add a baseline run")
        self.help = tr(
            "Matches the records by name, class and distance or, if both sides are lines or "
            "footprints, by overlap. It is a run for those with no matcher "
            "yet, and a mark for any matcher to beat. Its scores go from 0 to 1. The "
            "threshold is by default 0.5, or that of the baseline run that it replaces."
        )
        self.inputs = [
            take.study(),
            take.text("NAME", tr("Run name"), "baseline"),
            take.number("THRESHOLD", tr("Threshold")),
            *_replacing(),
        ]
        self.outputs = _outputs()

    def work(self, call: Call) -> Results:
        return _results(call.add_run([]))


class Pin(Algorithm):
    def define(self) -> None:
        self.title = tr("Pin the baseline")
        self.help = tr(
            "Accepts a run as the baseline. Every check then measures against it, so that small "
            "drops add up. It cannot be changed or removed until it is unpinned."
        )
        self.inputs = [take.study(), take.run(), take.switch("REMOVE", tr("Unpin it"))]
        self.outputs = [give.String("RUN", tr("Run"))]

    def work(self, call: Call) -> Results:
        call.core.pin(call.study, None if call["REMOVE"] else call.run)
        return {"RUN": call.study.pinned or ""}


def run_reading() -> list[take.Parameter]:
    return [
        take.column("RECORD_ID", tr("Record id column"), "INPUT"),
        take.column("OSM_ID", tr("OSM id column"), "INPUT"),
        take.column("SCORE", tr("Score column"), "INPUT"),
        take.column("ACCEPT", tr("Decision column"), "INPUT"),
        take.switch("BEST_ONLY", tr("Further rows of a record are runners-up, not links")),
        *take.reading(),
        *take.advanced(
            take.TablesParameter("FURTHER", tr("Further files of the same run"), optional=True),
            take.choice("BETTER", tr("Which scores are better"), ("higher", "lower"), True),
            take.switch("NO_SCORE", tr("Ignore the scores")),
            take.switch("NO_ACCEPT", tr("Ignore the decisions")),
            take.text("REF_TAG", tr("OSM tag that holds record ids")),
            take.choice(
                "MISSING", tr("Records that a Conflator preview omits"), take.MISSING_CHOICES, True
            ),
            take.switch("ALLOW_UNKNOWN", tr("The run covers more than the study")),
        ),
    ]


def _replacing() -> list[take.Parameter]:
    return [
        take.switch("REPLACE", tr("Replace a run of the same name")),
        *take.advanced(take.switch("NO_THRESHOLD", tr("Drop the threshold of the replaced run"))),
    ]


def _outputs() -> list[Any]:
    proposals = give.Number("PROPOSALS", tr("Number of records with a proposal"))
    return [give.String("RUN", tr("Run")), proposals]


def _results(run: Run) -> Results:
    return {"RUN": run.name, "PROPOSALS": int(run.proposed.sum())}
