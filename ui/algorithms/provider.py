"""The provider `conflation_qa`."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from .analysis import Calibrate, ConfusionMatrix, Diagnose
from .deciding import Decide
from .evaluate import Evaluate
from .explain import Explain
from .hand_over import Challenge, WikiText
from .labels import ExportLabels, ExportTable, ImportLabels, Queue
from .preparing import CreateStudy, SetCount, Stratify
from .report import Report
from .runs import AddBaselineRun, AddRun, Pin
from .sampling import Sample, SampleChanged
from .scoring import Check, History, Score
from .sharing import CopyStudy, DropColumns, SplitQueue

ALGORITHMS = (
    *(CreateStudy, SetCount, Stratify, AddRun, AddBaselineRun, Pin, DropColumns),
    *(Sample, SampleChanged, Queue, ImportLabels, ExportLabels, SplitQueue, CopyStudy),
    *(Score, History, Check, Calibrate, Diagnose, Explain, ConfusionMatrix, Evaluate),
    *(Decide, ExportTable, Report),
    *(Challenge, WikiText),
)
# Tables go through the core's writer, which spares studies and keeps formulas out of spreadsheets.
TABLE_FORMATS = ["gpkg", "csv", "tsv", "xlsx", "geojson", "parquet"]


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
        for algorithm in ALGORITHMS:
            self.addAlgorithm(algorithm())

    def supportsNonFileBasedOutput(self) -> bool:
        return False

    def supportedOutputVectorLayerExtensions(self) -> list[str]:
        return TABLE_FORMATS

    def supportedOutputTableExtensions(self) -> list[str]:
        return TABLE_FORMATS
