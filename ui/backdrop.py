"""The base map that comes with the demo, in pale colours that leave the stage to the labelling."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from qgis.core import (
    Qgis,
    QgsFeatureRequest,
    QgsFillSymbol,
    QgsLineSymbol,
    QgsNullSymbolRenderer,
    QgsPalLayerSettings,
    QgsProperty,
    QgsReferencedRectangle,
    QgsSimpleLineSymbolLayer,
    QgsSingleSymbolRenderer,
    QgsSymbolLayer,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QColor

from ..language import tr
from .map_layers import MapLayers
from .memory_layers import letter, lettering

# Scales beyond which detail is left out.
BUILDINGS_SCALE, STREET_NAMES_SCALE = 20_000, 7_000


def show_backdrop(path: Path, layers: MapLayers) -> None:
    """Lay the demo's base map on the map. A study that has travelled without it just has none."""
    if not path.is_file():
        return
    bottom_up: list[tuple[str, str, Callable[[QgsVectorLayer], None]]] = [
        ("land", tr("Land"), _style_land),
        ("green", tr("Parks and woods"), lambda layer: _fill(layer, "#d9e7cf")),
        ("water", tr("Water"), lambda layer: _fill(layer, "#c3dcea")),
        ("buildings", tr("Buildings"), _style_buildings),
        ("streets", tr("Streets"), _style_streets),
        ("places", tr("Place names"), _style_places),
    ]
    options = QgsVectorLayer.LayerOptions(loadDefaultStyle=False)
    for key, title, style in bottom_up:
        stored = QgsVectorLayer(f"{path}|layername={key}", title, "ogr", options)
        if stored.isValid():
            # QGIS would ask on exit about a file in a temporary folder, and lock it on Windows.
            layer = stored.materialize(QgsFeatureRequest())
            layer.setReadOnly(True)
            style(layer)
            layers.add(key, layer)
    if (land := layers.get("land")) is not None:
        layers.iface.mapCanvas().setReferencedExtent(
            QgsReferencedRectangle(land.extent(), land.crs())
        )


def _fill(layer: QgsVectorLayer, colour: str, outline: str = "transparent") -> None:
    properties = {"color": colour, "outline_color": outline, "outline_width": "0.15"}
    layer.setRenderer(QgsSingleSymbolRenderer(QgsFillSymbol.createSimple(properties)))


def _style_land(layer: QgsVectorLayer) -> None:
    _fill(layer, "#f3f4ea")
    colour = QgsProperty.fromExpression("if(kind = 'built', '#ece8e2', '#f3f4ea')")
    fill = layer.renderer().symbol().symbolLayer(0)
    fill.setDataDefinedProperty(QgsSymbolLayer.Property.FillColor, colour)


def _style_buildings(layer: QgsVectorLayer) -> None:
    _fill(layer, "#dcd6ce", "#cbc3b9")
    layer.setScaleBasedVisibility(True)
    layer.setMinimumScale(BUILDINGS_SCALE)


def _style_streets(layer: QgsVectorLayer) -> None:
    # True to scale close up, and never thinner than a readable line from afar.
    width = (
        "max(if(kind = 'main', 12, 8) * 1000 / @map_scale,"
        " map_get(map('main', 0.6, 'lane', 0.4, 'street', 0.12), kind))"
    )
    casing = _stroke("'#d3ccc2'", f"{width} + min(0.35, 12000 / @map_scale + 0.1)", 0)
    surface = _stroke("if(kind = 'main', '#fdf5dc', '#ffffff')", width, 1)
    renderer = QgsSingleSymbolRenderer(QgsLineSymbol([casing, surface]))
    renderer.setUsingSymbolLevels(True)
    layer.setRenderer(renderer)
    names = _names(8, "#7d766d")
    names.placement = Qgis.LabelPlacement.Curved
    names.lineSettings().setPlacementFlags(Qgis.LabelLinePlacementFlag.OnLine)
    names.repeatDistance = 110
    names.scaleVisibility, names.minimumScale = True, STREET_NAMES_SCALE
    letter(layer, names)


def _stroke(colour: str, width: str, level: int) -> QgsSimpleLineSymbolLayer:
    stroke = QgsSimpleLineSymbolLayer(QColor("#d3ccc2"))
    stroke.setPenCapStyle(Qt.PenCapStyle.RoundCap)
    stroke.setPenJoinStyle(Qt.PenJoinStyle.RoundJoin)
    stroke.setRenderingPass(level)
    for key, expression in (
        (QgsSymbolLayer.Property.StrokeColor, colour),
        (QgsSymbolLayer.Property.StrokeWidth, width),
    ):
        stroke.setDataDefinedProperty(key, QgsProperty.fromExpression(expression))
    return stroke


def _style_places(layer: QgsVectorLayer) -> None:
    layer.setRenderer(QgsNullSymbolRenderer())
    names = _names(9, "#55504a")
    names.placement = Qgis.LabelPlacement.OverPoint
    size = QgsProperty.fromExpression("map_get(map('city', 14, 'town', 11, 'village', 9), kind)")
    names.dataDefinedProperties().setProperty(QgsPalLayerSettings.Property.Size, size)
    names.scaleVisibility, names.maximumScale = True, STREET_NAMES_SCALE
    letter(layer, names)


def _names(points: float, colour: str) -> QgsPalLayerSettings:
    names = lettering("name", colour)
    text = names.format()
    text.setSize(points)
    text.buffer().setSize(0.6)
    names.setFormat(text)
    names.priority = 0
    names.obstacleSettings().setIsObstacle(False)
    return names
