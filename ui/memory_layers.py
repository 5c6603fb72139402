"""Read-only layers in degrees that live in memory, and names beside any layer's features."""

from __future__ import annotations

from collections.abc import Sequence

from qgis.core import (
    QgsFeature,
    QgsGeometry,
    QgsPalLayerSettings,
    QgsTextFormat,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)
from qgis.PyQt.QtGui import QColor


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
    feature.setAttributes(list(attributes))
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
