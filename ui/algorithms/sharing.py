"""Copies for colleagues, and the columns that they hold."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import (
    Qgis,
    QgsProcessingParameterFile,
)

from ...language import tr
from . import outputs as give
from . import parameters as take
from .base import Algorithm, Results
from .preparing import lasting

if TYPE_CHECKING:
    from .call import Call


class DropColumns(Algorithm):
    def define(self) -> None:
        self.title = tr("Drop columns")
        self.help = tr(
            "Erases columns of the records from the study for good, with any strata that were made "
            "from them. Every label is kept, and none is asked again."
        )
        self.inputs = [
            take.study(),
            take.texts("DROP", tr("Columns, separated by ;"), required=True),
        ]
        self.outputs = [give.String("COLUMNS", tr("Columns that the study still holds"))]

    def work(self, call: Call) -> Results:
        call.core.drop_columns(call.study, call["DROP"], call)
        return {"COLUMNS": ";".join(call.core.study_columns(call.study))}


class CopyStudy(Algorithm):
    def define(self) -> None:
        self.title = tr("Copy a study")
        self.help = tr(
            "Writes a copy to hand on. It holds every label, with its labeller and note, and every "
            "column of the records that is not left out. The log lists those columns."
        )
        copy = take.FileOut("OUTPUT", tr("Copy"), tr("Studies (*.gpkg)"))
        self.inputs = [take.study(), _leave_out(), copy]

    def work(self, call: Call) -> Results:
        copy = call.core.copy_study(call.study, lasting(call["OUTPUT"]), call["LEAVE_OUT"], call)
        return {"OUTPUT": str(copy.path)}


class SplitQueue(Algorithm):
    def define(self) -> None:
        self.title = tr("Split the queue")
        self.help = tr(
            "Writes a copy for each colleague, which asks only their share of the queue. It holds "
            "every label, with its labeller and note, and every column of the records that is not "
            "left out. The log lists those columns. The copies go beside the study by default."
        )
        self.inputs = [
            take.study(),
            take.texts("LABELLERS", tr("Names, separated by ;"), required=True),
            take.text("REVIEW", tr("Run whose review pile to split instead")),
            _leave_out(),
            QgsProcessingParameterFile(
                "FOLDER", tr("Folder"), Qgis.ProcessingFileParameterBehavior.Folder, optional=True
            ),
        ]
        self.outputs = [give.Variant("COPIES", tr("Copies"))]

    def work(self, call: Call) -> Results:
        return {"COPIES": call.split_queue()}


def _leave_out() -> take.Parameter:
    return take.texts("LEAVE_OUT", tr("Columns to leave out, separated by ;"))
