"""Drawing samples."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...language import tr
from . import outputs as give
from . import parameters as take
from .base import Algorithm, Results

if TYPE_CHECKING:
    from .call import Call


class Sample(Algorithm):
    def define(self) -> None:
        self.title = tr("Draw a sample")
        self.help = tr(
            "Draws a seeded sample for a run, or tops one up. Every label is kept. Give one of a "
            "size for each stratum's sample to reach, a margin, a time or a target; with none, it "
            "is a first look. Run it again with the same margin or target to see how far you are."
        )
        self.inputs = [
            take.study(),
            take.run(),
            take.whole_number("PER_STRATUM", tr("Size for each stratum")),
            take.number("WITHIN", tr("Margin for each stratum, in points")),
            take.number("HOURS", tr("Hours of labelling")),
            take.number("TARGET", tr("Target for precision or recall, such as 0.98")),
            take.switch("EACH_STRATUM", tr("Test the target in each stratum")),
            take.switch("OVERALL", tr("Take the records as one stratum")),
            take.text("ONLY", tr("Only this stratum, region or other label")),
            take.choice("METHOD", tr("Method"), take.METHODS),
            take.choice("FOR", tr("Figures to measure"), take.PURPOSES),
        ]
        self.outputs = [
            give.Number("DRAWN", tr("Number of records in this draw")),
            give.String("RESULT", tr("Result of the target")),
        ]

    def work(self, call: Call) -> Results:
        call.note(call.plan_sample().text)
        draw, progress = call.sample()
        return {"DRAWN": len(draw.order), "RESULT": progress.result or "" if progress else ""}


class SampleChanged(Algorithm):
    def define(self) -> None:
        self.title = tr("Sample what changed")
        self.help = tr(
            "Samples the records on which two runs differ, which settles a check with the fewest "
            "labels. With no size, it draws the next round in the strata where the check is "
            "undecided."
        )
        self.inputs = [
            take.study(),
            take.text("BASELINE", tr("Baseline run"), required=True),
            take.run(),
            take.whole_number("PER_STRATUM", tr("Size for each stratum")),
            *take.tolerances(),
        ]
        self.outputs = [give.Number("DRAWN", tr("Number of records in this draw"))]

    def work(self, call: Call) -> Results:
        return {"DRAWN": len(call.sample_changed(call["BASELINE"], call.run).order)}
