"""The provider `conflation_qa`."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from .analysis import Calibrate, Confusion, Diagnose, Explain
from .base import Algorithm
from .deciding import Challenge, Decide, Wiki
from .labels import ExportLabels, ExportTable, ImportLabels, Queue
from .preparing import Count, CreateStudy, Stratify
from .runs import AddBaselineRun, AddRun, Pin
from .sampling import Sample, SampleChanged
from .scoring import Check, Evaluate, History, Report, Score
from .sharing import CopyStudy, DropColumns, SplitQueue

STAGES: dict[str, tuple[type[Algorithm], ...]] = {
    "prepare": (CreateStudy, Count, Stratify, AddRun, AddBaselineRun, Pin, DropColumns),
    "sample": (Sample, SampleChanged, Queue, ImportLabels, ExportLabels, SplitQueue, CopyStudy),
    "results": (
        *(Score, History, Check, Calibrate, Diagnose, Explain, Confusion, Evaluate),
        *(Decide, ExportTable, Report, Challenge, Wiki),
    ),
}
# Tables go through the core's writer, which spares studies and keeps formulas out of spreadsheets.
TABLE_FORMATS = ["gpkg", "csv", "tsv", "xlsx", "geojson", "parquet"]


def algorithms() -> list[Algorithm]:
    return [kind(stage) for stage, kinds in STAGES.items() for kind in kinds]


class Provider(QgsProcessingProvider):
    def id(self) -> str:
        return "conflation_qa"

    def name(self) -> str:
        return "Conflation QA"

    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

    def svgIconPath(self) -> str:
        return str(Path(__file__).parents[2] / "icon.svg")

    def loadAlgorithms(self) -> None:
        for algorithm in algorithms():
            self.addAlgorithm(algorithm)

    def supportsNonFileBasedOutput(self) -> bool:
        return False

    def supportedOutputVectorLayerExtensions(self) -> list[str]:
        return TABLE_FORMATS

    def supportedOutputTableExtensions(self) -> list[str]:
        return TABLE_FORMATS
