"""Parameter values as plain Python, so that the work needs nothing of Processing's context.

Like `call`, this loads the core, so it is imported only when an algorithm runs.
"""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from qgis.core import (
    Qgis,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingParameters,
    QgsProcessingUtils,
    QgsProperty,
)

from ...language import tr
from ..spelling import SpeltLayer
from .parameters import Parameter, is_file, is_optional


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
    if parameter.isDestination() and is_optional(parameter) and not values.get(parameter.name()):
        return None
    if kind == "vectorDestination":
        return read.parameterAsOutputLayer(*asked) or None
    if kind == "fileDestination":
        return read.parameterAsFileOutput(*asked) or None
    # As text, since Processing would turn an empty or mistyped number into 0.
    text = read.parameterAsString(*asked).strip()
    if separator := parameter.metadata().get("separator"):
        return [item.strip() for item in text.split(separator) if item.strip()]
    if not text or kind not in ("number", "enum"):
        return text or None
    try:
        if kind == "enum":
            return parameter.options()[parameter.options().index(text)]
        is_whole = parameter.dataType() == Qgis.ProcessingNumberParameterType.Integer
        return int(text) if is_whole else float(text)
    except ValueError:
        raise _unusable(parameter, text) from None


def _input(parameter: Parameter, given: Any, context: QgsProcessingContext) -> Path | SpeltLayer:
    """A file, or a layer as it is when the algorithm starts."""
    if isinstance(given, QgsProperty):
        given = given.valueAsString(context.expressionContext())[0]
    # A file that is not in the project goes to the core, which reads it as the command does.
    # `context` will not do for asking: a model opens a file's first layer there, to check it.
    project_only = QgsProcessingContext()
    project_only.setProject(context.project())
    if is_file(given) and not QgsProcessingUtils.mapLayerFromString(given, project_only, False):
        return Path(given)
    layer = QgsProcessingParameters.parameterAsVectorLayer(parameter, given, context)
    if layer is None:
        raise _unusable(parameter, given)
    return SpeltLayer(layer)


def _unusable(parameter: Parameter, given: Any) -> QgsProcessingException:
    text = tr("{parameter} cannot be '{value}'.", parameter=parameter.name(), value=given)
    return QgsProcessingException(text)
