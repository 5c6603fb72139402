"""The report."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingException, QgsProcessingParameterFileDestination

from .. import libraries
from ..text import tr
from . import parameters as take
from .base import Algorithm, Results
from .figures import counting, counting_inputs

if TYPE_CHECKING:
    from .call import Call


class Report(Algorithm):
    key, stage = "report", "results"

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
            *take.advanced(take.confidence(), *take.tolerances()),
            *counting_inputs(),
            QgsProcessingParameterFileDestination("OUTPUT", tr("Report"), formats),
        ]

    def work(self, call: Call) -> Results:
        from ..pdf import write_pdf_report

        if missing := libraries.missing_for_report(call["OUTPUT"]):
            raise QgsProcessingException("\n".join(libraries.advice(missing)))
        is_pdf = call["OUTPUT"].lower().endswith(".pdf")
        write_other = partial(call.core.write_report, overwrite=call["OVERWRITE"])
        write = write_pdf_report if is_pdf else write_other
        options: dict[str, Any] = {it: call[it.upper()] for it in ("baseline", "confidence")}
        options |= {it: call[it.upper()] or "" for it in ("title", "source", "conclusion")}
        options |= {"tolerance": call.tolerance, **counting(call)}
        write(call.study, call.run, call["OUTPUT"], feedback=call, **options)
        return {}
