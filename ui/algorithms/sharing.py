"""Copies for colleagues, and the columns that they hold."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import (
    Qgis,
    QgsProcessingOutputString,
    QgsProcessingOutputVariant,
    QgsProcessingParameterFile,
    QgsProcessingParameterFileDestination,
)

from ..text import tr
from . import parameters as take
from .base import Algorithm, Results
from .preparing import lasting

if TYPE_CHECKING:
    from .call import Call


class DropColumns(Algorithm):
    key, stage = "dropcolumns", "prepare"

    def define(self) -> None:
        self.title = tr("Drop columns")
        self.help = tr(
            "Erases columns of the records from the study for good, with any strata that were made "
            "from them. Every label is kept, and none is asked again."
        )
        self.inputs = [
            take.study(),
            take.text("DROP", tr("Columns, separated by ;"), required=True),
        ]
        self.outputs = [
            QgsProcessingOutputString("COLUMNS", tr("Columns that the study still holds"))
        ]

    def work(self, call: Call) -> Results:
        call.core.drop_columns(call.study, items_of(call["DROP"]), call)
        return {"COLUMNS": ";".join(call.core.study_columns(call.study))}


class CopyStudy(Algorithm):
    key, stage = "copystudy", "sample"

    def define(self) -> None:
        self.title = tr("Copy a study")
        self.help = tr(
            "Writes a copy to hand on. It holds every label, with its labeller and note, and every "
            "column of the records that is not left out. The log lists those columns."
        )
        copy = QgsProcessingParameterFileDestination("OUTPUT", tr("Copy"), tr("Studies (*.gpkg)"))
        self.inputs = [take.study(), _leave_out(), copy]

    def work(self, call: Call) -> Results:
        path, leave_out = lasting(call["OUTPUT"]), items_of(call["LEAVE_OUT"])
        return {"OUTPUT": str(call.core.copy_study(call.study, path, leave_out, call).path)}


class SplitQueue(Algorithm):
    key, stage = "splitqueue", "sample"

    def define(self) -> None:
        self.title = tr("Split the queue")
        self.help = tr(
            "Writes a copy for each colleague, which asks only their share of the queue. It holds "
            "every label, with its labeller and note, and every column of the records that is not "
            "left out. The log lists those columns. The copies go beside the study by default."
        )
        self.inputs = [
            take.study(),
            take.text("LABELLERS", tr("Names, separated by ;"), required=True),
            take.text("REVIEW", tr("Run whose review pile to split instead")),
            _leave_out(),
            QgsProcessingParameterFile(
                "FOLDER", tr("Folder"), Qgis.ProcessingFileParameterBehavior.Folder, optional=True
            ),
        ]
        self.outputs = [QgsProcessingOutputVariant("COPIES", tr("Copies"))]

    def work(self, call: Call) -> Results:
        names, leave_out = items_of(call["LABELLERS"]), items_of(call["LEAVE_OUT"])
        paths = call.core.split_queue(
            call.study, names, call["FOLDER"], call, leave_out, call["REVIEW"] or None
        )
        return {"COPIES": list(map(str, paths))}


def _leave_out() -> take.Parameter:
    return take.text("LEAVE_OUT", tr("Columns to leave out, separated by ;"))


def items_of(text: str | None) -> list[str]:
    return [item.strip() for item in (text or "").split(";") if item.strip()]
