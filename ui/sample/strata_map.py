"""The strata and the drawn regions on the map."""

from __future__ import annotations

from itertools import cycle
from typing import TYPE_CHECKING, NamedTuple

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCsException,
    QgsFeature,
    QgsFillSymbol,
    QgsGeometry,
    QgsMarkerSymbol,
    QgsPalLayerSettings,
    QgsPointXY,
    QgsProject,
    QgsRectangle,
    QgsRendererCategory,
    QgsSingleSymbolRenderer,
    QgsTextFormat,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)
from qgis.PyQt.QtCore import QObject, QTimer
from qgis.PyQt.QtGui import QColor

from .. import style
from ..locale_numbers import localised
from ..text import tr
from ..workspace import Workspace

if TYPE_CHECKING:
    from ...core.strata import Dimension, DrawnRegion
    from ...core.study import Study

MOST_DOTS = 15_000
MOST_IN_LEGEND = 30
FADED = "#b8bec4"
OUTLINE = "#24292f"
LIGHT_TO_DARK = ("#e3b505", "#5ec962", "#21918c", "#3b528b", "#440154")

Box = tuple[float, float, float, float]


class Dots(NamedTuple):
    label: str
    colour: str
    count: int
    multipoint: bytes


class StrataMap(QObject):
    """Colours the records by one dimension, or picks out one stratum."""

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._canvas = workspace.iface.mapCanvas()
        self._layers = workspace.map_layers(self.tr("Strata"))
        self._showing: tuple[int, str] | None = None
        self._framed: Study | None = None
        self._view_settled = QTimer(self, singleShot=True, interval=250)
        self._view_settled.timeout.connect(self._fetch)
        self._canvas.extentsChanged.connect(self._follow_view)

    def show(self, dimension: int | None, stratum: str = "") -> None:
        """With no `dimension` and no `stratum`, only the drawn regions show."""
        self._showing = None if dimension is None and not stratum else (dimension or 0, stratum)
        if self._showing is None:
            self._layers.remove("dots")
        self._fetch()
        self._show_regions()

    def hide(self) -> None:
        self._showing = None
        self._layers.clear()

    def frame(self, box: QgsRectangle) -> None:
        """Zoom to a box in degrees, unless the middle of it is in view."""
        try:
            wanted = from_degrees(self._map_crs()).transformBoundingBox(box)
        except QgsCsException:
            return
        if not self._canvas.extent().contains(wanted.center()):
            wanted.scale(1.1)
            self._canvas.zoomToFeatureExtent(wanted)

    def shut_down(self) -> None:
        self._canvas.extentsChanged.disconnect(self._follow_view)
        self._view_settled.stop()

    def _follow_view(self) -> None:
        study = self._workspace.study
        if self._showing and study and len(study.records) > MOST_DOTS and self._layers.get("dots"):
            self._view_settled.start()

    def _fetch(self) -> None:
        study, showing = self._workspace.study, self._showing
        if study is not None and showing is not None:
            view = self._view() if study is self._framed else None
            self._workspace.read_quietly(
                self, lambda _: _dots(study, *showing, view), self._show_dots
            )

    def _view(self) -> Box | None:
        try:
            view = from_degrees(self._map_crs()).transformBoundingBox(
                self._canvas.extent(), Qgis.TransformDirection.Reverse, True
            )
        except QgsCsException:
            return None
        return view.xMinimum(), view.yMinimum(), view.xMaximum(), view.yMaximum()

    def _map_crs(self) -> QgsCoordinateReferenceSystem:
        return self._canvas.mapSettings().destinationCrs()

    def _show_dots(self, groups: list[Dots]) -> None:
        if self._showing is None:
            return
        added = self._layers.get("dots") is None
        many = len(self._workspace.study.records) > MOST_DOTS
        name = self.tr("Records (zoom in for all)") if many else self.tr("Records")
        layer = self._layers.ensure("dots", lambda: _layer("MultiPoint", name))
        total = sum(dots.count for dots in groups)
        categories, features = [], []
        for number, dots in enumerate(groups):
            size = 1.1 if dots.colour == FADED else 2.2 if total < 3_000 else 1.4
            symbol = QgsMarkerSymbol.createSimple(
                {"color": dots.colour, "size": str(size), "outline_style": "no"}
            )
            categories.append(QgsRendererCategory(str(number), symbol, dots.label))
            geometry = QgsGeometry()
            geometry.fromWkb(dots.multipoint)
            order = (dots.colour != FADED, -dots.count)  # rare ones are drawn on top
            features.append((order, _feature(str(number), geometry)))
        layer.setRenderer(QgsCategorizedSymbolRenderer("name", categories))
        _fill(layer, [feature for _, feature in sorted(features, key=lambda pair: pair[0])])
        if added:
            self._layers.remove("regions")  # to come back above the dots
            self._show_regions()
        if self._framed is not self._workspace.study and total:
            self._framed = self._workspace.study
            self.frame(layer.extent())

    def _show_regions(self) -> None:
        from ...core.strata import drawn_regions

        study = self._workspace.study
        if regions := drawn_regions(study) if study else []:
            layer = self._layers.ensure("regions", _regions_layer)
            _fill(layer, [_feature(region.name, outline_of(region)) for region in regions])
        else:
            self._layers.remove("regions")


def from_degrees(crs: QgsCoordinateReferenceSystem) -> QgsCoordinateTransform:
    degrees = QgsCoordinateReferenceSystem("EPSG:4326")
    return QgsCoordinateTransform(degrees, crs, QgsProject.instance())


def outline_of(region: DrawnRegion) -> QgsGeometry:
    return QgsGeometry.fromPolygonXY([[QgsPointXY(*vertex) for vertex in region.outline]])


def _dots(study: Study, dimension: int, stratum: str, view: Box | None) -> list[Dots]:
    import numpy as np
    import shapely

    from ...core.strata.thinning import thinned

    strata, records = study.strata, study.records
    if stratum in strata.names:
        groups = (strata.codes != strata.names.index(stratum)).astype(np.int8)
        legend = [(stratum, style.VERMILION), (tr("other strata"), FADED)]
    elif dimension >= len(strata.dimensions):
        groups, legend = np.zeros(len(records), np.int8), [(tr("all records"), style.BLUE)]
    elif len(strata.dimensions[dimension].labels) > MOST_IN_LEGEND:
        groups = strata.dimensions[dimension].codes % len(style.CATEGORIES)
        legend = [(tr("several strata"), colour) for colour in style.CATEGORIES]
    else:
        groups, legend = strata.dimensions[dimension].codes, _legend(strata.dimensions[dimension])

    rows = thinned(records.located, groups, study.tickets, MOST_DOTS)
    if view is not None and len(records) > MOST_DOTS:
        west, south, east, north = view
        span = east - west + (360 if east < west else 0)
        seen = (
            (records.lat >= south) & (records.lat <= north) & ((records.lon - west) % 360 <= span)
        )
        rows = np.union1d(rows, thinned(seen, groups, study.tickets, MOST_DOTS))
    points, groups = np.column_stack([records.lon[rows], records.lat[rows]]), groups[rows]
    members = [points[groups == group] for group in range(len(legend))]
    return [
        Dots(label, colour, len(some), shapely.multipoints(some).wkb)
        for (label, colour), some in zip(legend, members, strict=True)
        if len(some)
    ]


def _legend(dimension: Dimension) -> list[tuple[str, str]]:
    from ...core.strata import band_spans
    from ...core.strata.drawn import ELSEWHERE
    from ...core.strata.regions import OUTSIDE

    if spans := band_spans(dimension):
        step = (len(LIGHT_TO_DARK) - 1) / max(len(spans) - 1, 1)
        bands = {
            name: (f"{name} ({localised(span)})", LIGHT_TO_DARK[round(n * step)])
            for n, (name, span) in enumerate(spans.items())
        }
        return [bands.get(label, (label, FADED)) for label in dimension.labels]
    hues = cycle(
        [QColor(hue).darker(shade).name() for shade in (100, 170) for hue in style.CATEGORIES]
    )
    return [
        (label, FADED if label in (ELSEWHERE, OUTSIDE) else next(hues))
        for label in dimension.labels
    ]


def _layer(kind: str, name: str) -> QgsVectorLayer:
    layer = QgsVectorLayer(f"{kind}?crs=EPSG:4326&field=name:string(0)", name, "memory")
    layer.setReadOnly(True)
    return layer


def _regions_layer() -> QgsVectorLayer:
    layer = _layer("Polygon", tr("My regions"))
    look = {"style": "no", "outline_color": OUTLINE, "outline_width": "0.5"}
    layer.setRenderer(QgsSingleSymbolRenderer(QgsFillSymbol.createSimple(look)))
    text = QgsTextFormat()
    text.setColor(QColor(OUTLINE))
    text.setForcedBold(True)
    text.buffer().setEnabled(True)
    labels = QgsPalLayerSettings()
    labels.fieldName = "name"
    labels.setFormat(text)
    layer.setLabeling(QgsVectorLayerSimpleLabeling(labels))
    layer.setLabelsEnabled(True)
    return layer


def _feature(name: str, geometry: QgsGeometry) -> QgsFeature:
    feature = QgsFeature()
    feature.setAttributes([name])
    feature.setGeometry(geometry)
    return feature


def _fill(layer: QgsVectorLayer, features: list[QgsFeature]) -> None:
    layer.dataProvider().truncate()
    layer.dataProvider().addFeatures(features)
    layer.updateExtents()
    layer.triggerRepaint()
