"""The report."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from qgis.core import QgsProcessingException, QgsProcessingParameterFileDestination

from .. import libraries
from ..text import tr
from . import parameters as take
from .base import Algorithm, Results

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
            *take.advanced(take.confidence(), take.tolerance()),
            QgsProcessingParameterFileDestination("OUTPUT", tr("Report"), formats),
        ]

    def work(self, call: Call) -> Results:
        from ..pdf import write_pdf_report

        if missing := libraries.missing_for_report(call["OUTPUT"]):
            raise QgsProcessingException("\n".join(libraries.advice(missing)))
        is_pdf = call["OUTPUT"].lower().endswith(".pdf")
        write_other = partial(call.core.write_report, overwrite=call["OVERWRITE"])
        write = write_pdf_report if is_pdf else write_other
        options = (call["BASELINE"], call["CONFIDENCE"], call["TOLERANCE"])
        write(call.study, call.run, call["OUTPUT"], *options, call)
        return {}
