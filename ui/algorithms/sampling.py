"""Drawing samples."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsProcessingOutputNumber, QgsProcessingOutputString

from ...language import tr
from . import parameters as take
from .base import Algorithm, Results

if TYPE_CHECKING:
    from .call import Call


class Sample(Algorithm):
    key, stage = "sample", "sample"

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
            QgsProcessingOutputNumber("DRAWN", tr("Number of records in this draw")),
            QgsProcessingOutputString("RESULT", tr("Result of the target")),
        ]

    def work(self, call: Call) -> Results:
        size, points, hours = call["PER_STRATUM"], call["WITHIN"], call["HOURS"]
        if sum(it is not None for it in (size, points, hours, call["TARGET"])) > 1:
            raise call.core.InputError(
                tr("Give one of {@per_stratum}, {@within}, {@hours} and {@target}.")
            )
        if points is not None and not 0.5 <= points < 50:
            raise call.core.InputError(tr("{@within} goes from 0.5 to below 50."))
        asked = (call.study, call.run, size, call["METHOD"], call["FOR"], call)
        more = {
            "margin": None if points is None else points / 100,
            "minutes": None if hours is None else hours * 60,
            "target": call["TARGET"],
            "overall": False if call["EACH_STRATUM"] else call["OVERALL"] or None,
            "only": call["ONLY"] or None,
        }
        call.note(call.core.plan_sample(*asked, **more).text)
        draw = call.core.sample(*asked, **more)
        if progress := draw.design.goal and call.core.goal_progress(call.study):
            call.note(progress.text)
        return {"DRAWN": len(draw.order), "RESULT": progress.result or "" if progress else ""}


class SampleChanged(Algorithm):
    key, stage = "samplechanged", "sample"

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
        self.outputs = [QgsProcessingOutputNumber("DRAWN", tr("Number of records in this draw"))]

    def work(self, call: Call) -> Results:
        runs = (call.study, call["BASELINE"], call.run)
        if call["PER_STRATUM"] is None:
            draw = call.core.sample_undecided(*runs, call.tolerance, feedback=call)
        else:
            draw = call.core.sample_changed(*runs, call["PER_STRATUM"], feedback=call)
        return {"DRAWN": len(draw.order)}
