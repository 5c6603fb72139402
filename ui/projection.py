"""Between longitude and latitude and the map's CRS, many points at a time."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
import shapely
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCsException,
    QgsLineString,
    QgsPointXY,
    QgsProject,
    QgsRectangle,
)
from qgis.PyQt.QtGui import QPainterPath, QPolygonF

from ..core.arrays import Floats
from ..core.model.geo import wrap
from .memory_layers import from_wkb

_LINE_HEADER = 9  # bytes of WKB before a line's first coordinate


class Drawing(NamedTuple):
    """Shapes in the map's coordinates, as Qt draws them."""

    areas: QPainterPath
    lines: QPainterPath
    dots: QPolygonF


def from_degrees(crs: QgsCoordinateReferenceSystem) -> QgsCoordinateTransform:
    degrees = QgsCoordinateReferenceSystem("EPSG:4326")
    return QgsCoordinateTransform(degrees, crs, QgsProject.instance())


class Projection:
    """Keeps what lies across the antimeridian from `near_lon` on the same side of the map."""

    def __init__(self, crs: QgsCoordinateReferenceSystem, near_lon: float = 0.0) -> None:
        self._transform = from_degrees(crs)
        self._near_lon = near_lon
        self._world_width = 0.0
        if abs(near_lon) > 170:
            west, east = self._forward(np.array([[-180.0, 0.0], [180.0, 0.0]]))[:, 0]
            self._world_width = np.nan_to_num(east - west)

    def points(self, lon_lat: Floats) -> Floats:
        """NaN where the CRS cannot show a point."""
        lon = wrap(lon_lat[:, 0])
        projected = self._forward(np.column_stack([lon, lon_lat[:, 1]]))
        projected[:, 0] += self._world_width * np.round((self._near_lon - lon) / 360)
        return projected

    def shapes(self, shapes: Any) -> Any:
        return shapely.transform(shapes, self.points)

    def drawing(self, shapes: Any, lon: Floats | None = None, lat: Floats | None = None) -> Drawing:
        """Of some shapes, and of further dots at `lon` and `lat`."""
        parts = shapely.get_parts(shapely.get_parts(np.atleast_1d(shapes)))
        xy, owner = shapely.get_coordinates(parts, return_index=True)
        xy = self.points(xy)
        shown = np.bincount(owner, np.isnan(xy[:, 0]), len(parts)) == 0
        parts = shapely.set_coordinates(parts[shown], xy[shown[owner]])
        dots, lines, areas = (parts[shapely.get_dimensions(parts) == n] for n in range(3))
        spots = shapely.get_coordinates(dots)
        if lon is not None and lat is not None:
            spots = np.concatenate([spots, self.points(np.column_stack([lon, lat]))])
        return Drawing(
            _path(areas), _path(lines), _line(spots[~np.isnan(spots[:, 0])]).asQPolygonF()
        )

    def extent(self, lon_lat: Floats, margin: float) -> QgsRectangle | None:
        """Around those points that the CRS can show, if any."""
        xy = self.points(lon_lat)
        if not len(xy := xy[~np.isnan(xy[:, 0])]):
            return None
        return QgsRectangle(*xy.min(0).tolist(), *xy.max(0).tolist()).scaled(margin)

    def lon_lat(self, point: QgsPointXY) -> tuple[float, float] | None:
        try:
            found = self._transform.transform(point, Qgis.TransformDirection.Reverse)
        except QgsCsException:
            return None
        return (float(wrap(found.x())), found.y()) if abs(found.y()) <= 90 else None

    def _forward(self, lon_lat: Floats) -> Floats:
        if not len(lon_lat):
            return lon_lat
        line = _line(lon_lat)
        try:
            line.transform(self._transform)
        except QgsCsException:
            return np.full_like(lon_lat, np.nan)
        xy = np.frombuffer(bytes(line.asWkb()), float, offset=_LINE_HEADER).reshape(-1, 2)
        return np.where(np.isfinite(xy).all(axis=1, keepdims=True), xy, np.nan)


def _line(xy: Floats) -> QgsLineString:
    return QgsLineString(xy[:, 0].tolist(), xy[:, 1].tolist()) if len(xy) else QgsLineString()


def _path(parts: Any) -> QPainterPath:
    if not len(parts):
        return QPainterPath()
    geometry = from_wkb(shapely.geometrycollections(parts).wkb)  # owns what `constGet` gives
    return geometry.constGet().asQPainterPath()
