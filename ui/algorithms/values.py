"""Parameter values as plain Python, so that the work needs nothing of Processing's context."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingParameters,
    QgsProcessingUtils,
    QgsProperty,
    QgsVectorLayer,
)

from ..text import tr
from .parameters import Parameter, is_file

if TYPE_CHECKING:
    from ...core import Feedback, Source


class Input:
    """A file, or a layer as it was when the algorithm started."""

    def __init__(self, given: Path | QgsVectorLayer) -> None:
        from ..spelling import SpeltLayer

        self._given = given if isinstance(given, Path) else SpeltLayer(given)

    def source(self, feedback: Feedback, **options: str | None) -> Source:
        from ...core import Source

        given = {name: value for name, value in options.items() if value}
        if isinstance(self._given, Path):
            return replace(Source(self._given), **given)
        return self._given.source(feedback, **given)


def value_of(parameter: Parameter, values: Mapping[str, Any], context: QgsProcessingContext) -> Any:
    """None for whatever was left empty."""
    read, kind, asked = QgsProcessingParameters, parameter.type(), (parameter, values, context)
    if kind in ("vector", "multilayer"):
        given = values.get(parameter.name())
        items = given if isinstance(given, list) else [given]
        inputs = [_input(parameter, item, context) for item in items if item]
        return inputs if kind == "multilayer" else next(iter(inputs), None)
    if kind == "boolean":
        return read.parameterAsBoolean(*asked)
    if kind == "field" and parameter.allowMultiple():
        return read.parameterAsStrings(*asked)
    if kind == "crs":
        return read.parameterAsCrs(*asked).toWkt(Qgis.CrsWktVariant.Preferred) or None
    if kind == "raster":
        raster = read.parameterAsRasterLayer(*asked)
        return None if raster is None else raster.source()
    if parameter.isDestination():
        if not values.get(parameter.name()) and is_optional(parameter):
            return None
        is_table = kind == "vectorDestination"
        return (read.parameterAsOutputLayer if is_table else read.parameterAsFileOutput)(
            *asked
        ) or None
    # As text, since Processing would turn an empty or mistyped number into 0.
    text = read.parameterAsString(*asked).strip()
    if not text or kind not in ("number", "enum"):
        return text or None
    try:
        if kind == "enum":
            return parameter.options()[parameter.options().index(text)]
        is_whole = parameter.dataType() == Qgis.ProcessingNumberParameterType.Integer
        return int(text) if is_whole else float(text)
    except ValueError:
        raise _unusable(parameter, text) from None


def is_optional(parameter: Parameter) -> bool:
    return bool(parameter.flags() & Qgis.ProcessingParameterFlag.Optional)


def _input(parameter: Parameter, given: Any, context: QgsProcessingContext) -> Input:
    if isinstance(given, QgsProperty):
        given = given.valueAsString(context.expressionContext())[0]
    # A file that is not in the project goes to the core, which reads it as the command does.
    # `context` will not do for asking: a model opens a file's first layer there, to check it.
    project_only = QgsProcessingContext()
    project_only.setProject(context.project())
    if is_file(given) and not QgsProcessingUtils.mapLayerFromString(given, project_only, False):
        return Input(Path(given))
    layer = QgsProcessingParameters.parameterAsVectorLayer(parameter, given, context)
    if layer is None:
        raise _unusable(parameter, given)
    return Input(layer)


def _unusable(parameter: Parameter, given: Any) -> QgsProcessingException:
    text = tr("{parameter} cannot be '{value}'.")
    return QgsProcessingException(text.format(parameter=parameter.name(), value=given))
