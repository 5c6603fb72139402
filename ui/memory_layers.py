"""Read-only layers in degrees that live in memory, and the symbols and names of any layer."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsFeature,
    QgsFillSymbol,
    QgsGeometry,
    QgsLineSymbol,
    QgsMarkerSymbol,
    QgsPalLayerSettings,
    QgsRendererCategory,
    QgsSymbol,
    QgsTextFormat,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)
from qgis.PyQt.QtGui import QColor

from .table_model import for_qt


def memory_layer(
    kind: str, name: str, texts: Sequence[str], numbers: Sequence[str] = ()
) -> QgsVectorLayer:
    """`texts` and `numbers` name its fields."""
    fields = [*(f"{it}:string(0)" for it in texts), *(f"{it}:double" for it in numbers)]
    layer = QgsVectorLayer("&field=".join([f"{kind}?crs=EPSG:4326", *fields]), name, "memory")
    layer.setReadOnly(True)
    return layer


def feature_of(geometry: QgsGeometry, *attributes: object) -> QgsFeature:
    feature = QgsFeature()
    feature.setAttributes(list(map(for_qt, attributes)))
    feature.setGeometry(geometry)
    return feature


def from_wkb(wkb: bytes) -> QgsGeometry:
    geometry = QgsGeometry()
    geometry.fromWkb(wkb)
    return geometry


def refill(layer: QgsVectorLayer, features: list[QgsFeature]) -> None:
    layer.dataProvider().truncate()
    layer.dataProvider().addFeatures(features)
    layer.updateExtents()
    layer.triggerRepaint()


def marker(shape: str, fill: str, millimetres: float, rim: str = "", width: float = 0) -> QgsSymbol:
    outline = (
        {"outline_color": rim, "outline_width": str(width)} if rim else {"outline_style": "no"}
    )
    return QgsMarkerSymbol.createSimple(
        {"name": shape, "color": fill, "size": str(millimetres)} | outline
    )


def line(colour: str, width: float) -> QgsSymbol:
    return QgsLineSymbol.createSimple({"color": colour, "width": str(width)})


def hollow(rim: str, width: float) -> QgsSymbol:
    look = {"style": "no", "outline_color": rim, "outline_width": str(width)}
    return QgsFillSymbol.createSimple(look)


def categorise(
    layer: QgsVectorLayer, field: str, kinds: Iterable[tuple[object, QgsSymbol, str]]
) -> None:
    """Each kind is a value of `field`, its symbol, and its name in the legend."""
    categories = [QgsRendererCategory(*kind) for kind in kinds]
    layer.setRenderer(QgsCategorizedSymbolRenderer(field, categories))


def lettering(field: str, colour: str, *, bold: bool = False) -> QgsPalLayerSettings:
    """A field's text with a pale rim, for `letter`."""
    text = QgsTextFormat()
    text.setColor(QColor(colour))
    text.setForcedBold(bold)
    text.buffer().setEnabled(True)
    settings = QgsPalLayerSettings()
    settings.fieldName = field
    settings.setFormat(text)
    return settings


def letter(layer: QgsVectorLayer, settings: QgsPalLayerSettings) -> None:
    layer.setLabeling(QgsVectorLayerSimpleLabeling(settings))
    layer.setLabelsEnabled(True)
