"""The algorithms' parameters. One that stands for a command option has that option's name,
in capitals, by which the core's messages name it.
"""

from __future__ import annotations

from collections.abc import Sequence
from os.path import exists
from typing import Any, TypeAlias

from qgis.core import (
    Qgis,
    QgsProcessingContext,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterCrs,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterEnum,
    QgsProcessingParameterField,
    QgsProcessingParameterFile,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterNumber,
    QgsProcessingParameterString,
    QgsProcessingParameterVectorDestination,
    QgsProcessingParameterVectorLayer,
)

from ...language import tr

Parameter: TypeAlias = QgsProcessingParameterDefinition
FileOut = QgsProcessingParameterFileDestination

# The core's own values, which cannot be imported while its libraries may be missing.
# A test holds each one equal to its original.
DEFAULT_SEED = 1
DEFAULT_LABELS = 600
DEFAULT_CONFIDENCE = 0.95
DEFAULT_TOLERANCE = 0.03
METHODS = ("focused", "simple")
PURPOSES = ("both", "precision", "recall")
UNITS = ("records", "links")
MISSING_CHOICES = ("tag", "unmatched")
TABLES = (
    "records",
    "sample",
    "labels",
    "outcomes",
    "queue",
    "open",
    "training",
    "decisions",
    "review",
    "features",
    "unclaimed",
)
REPORT_ENDINGS = (".html", ".md", ".json", ".csv", ".xlsx", ".gpkg")


def is_file(value: Any) -> bool:
    return isinstance(value, str) and exists(value)  # noqa: PTH110 - a long URI makes Path raise


def is_optional(parameter: Parameter) -> bool:
    return bool(parameter.flags() & Qgis.ProcessingParameterFlag.Optional)


class TableParameter(QgsProcessingParameterVectorLayer):
    """A layer, or a file for the core's reader, which takes some that QGIS cannot open."""

    def __init__(self, name: str, label: str, optional: bool = False) -> None:
        super().__init__(name, label, [Qgis.ProcessingSourceType.Vector], optional=optional)

    def checkValueIsAcceptable(self, value: Any, context: QgsProcessingContext = None) -> bool:
        return is_file(value) or super().checkValueIsAcceptable(value, context)


class TablesParameter(QgsProcessingParameterMultipleLayers):
    def __init__(self, name: str, label: str, optional: bool = False) -> None:
        super().__init__(name, label, Qgis.ProcessingSourceType.Vector, optional=optional)

    def checkValueIsAcceptable(self, value: Any, context: QgsProcessingContext = None) -> bool:
        acceptable = super().checkValueIsAcceptable
        items = value if isinstance(value, list) and value else [value]
        return all(is_file(item) or acceptable(item, context) for item in items)


def advanced(*parameters: Parameter) -> list[Parameter]:
    for parameter in parameters:
        parameter.setFlags(parameter.flags() | Qgis.ProcessingParameterFlag.Advanced)
    return list(parameters)


def text(name: str, label: str, default: str | None = None, required: bool = False) -> Parameter:
    return QgsProcessingParameterString(name, label, default, optional=not (required or default))


def texts(name: str, label: str, required: bool = False) -> Parameter:
    """A list, which is typed with ; between its items."""
    parameter = text(name, label, required=required)
    parameter.setMetadata({"separator": ";"})
    return parameter


def column(name: str, label: str, parent: str, required: bool = False) -> Parameter:
    return QgsProcessingParameterField(name, label, None, parent, optional=not required)


def switch(name: str, label: str, default: bool = False) -> Parameter:
    return QgsProcessingParameterBoolean(name, label, default)


def choice(name: str, label: str, options: Sequence[str], optional: bool = False) -> Parameter:
    """Given by its word, as in the command. The first is the default, unless it is optional."""
    default = None if optional else options[0]
    return QgsProcessingParameterEnum(
        name, label, list(options), False, default, optional, usesStaticStrings=True
    )


def number(name: str, label: str, default: float | None = None) -> Parameter:
    kind = Qgis.ProcessingNumberParameterType.Double
    return QgsProcessingParameterNumber(name, label, kind, default, optional=default is None)


def whole_number(name: str, label: str, default: int | None = None) -> Parameter:
    kind = Qgis.ProcessingNumberParameterType.Integer
    return QgsProcessingParameterNumber(name, label, kind, default, optional=default is None)


def crs(name: str, label: str) -> Parameter:
    return QgsProcessingParameterCrs(name, label, optional=True)


def study() -> Parameter:
    return QgsProcessingParameterFile("STUDY", tr("Study"), fileFilter=tr("Studies (*.gpkg)"))


def run() -> Parameter:
    return text("RUN", tr("Run (the newest if empty)"))


def confidence() -> Parameter:
    return number("CONFIDENCE", tr("Confidence of the intervals"), DEFAULT_CONFIDENCE)


def counting() -> list[Parameter]:
    return advanced(
        choice("POPULATION", tr("Records that the intervals are for"), ("these", "infinite")),
        choice("WEIGHT", tr("Weigh records by"), ("count", "size")),
    )


def tolerances() -> list[Parameter]:
    each = advanced(
        number("PRECISION_TOLERANCE", tr("Drop that is allowed in precision alone")),
        number("RECALL_TOLERANCE", tr("Drop that is allowed in recall alone")),
    )
    return [number("TOLERANCE", tr("Drop that is allowed"), DEFAULT_TOLERANCE), *each]


def reading() -> list[Parameter]:
    """How to read an algorithm's main table."""
    return advanced(
        text("LAYER", tr("Layer or sheet in the file")),
        text("WHERE", tr("Filter (SQL)")),
        text("ENCODING", tr("Text encoding")),
    )


def table_out(name: str, label: str, optional: bool = True, made: bool = True) -> Parameter:
    """Unless it is `made` by default, the user must ask for it."""
    kind = Qgis.ProcessingSourceType.Vector
    return QgsProcessingParameterVectorDestination(name, label, kind, None, optional, made)


def json_out() -> Parameter:
    return FileOut("JSON", tr("Whole result as JSON"), "JSON (*.json)", None, True, False)
