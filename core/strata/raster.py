"""A raster's values under some points."""

from __future__ import annotations

from typing import Any

import numpy as np

from ...language import tr
from ..arrays import Floats, Ints
from ..errors import InputError
from ..feedback import Feedback
from ..inputs import Source
from ..model.geo import offline_transformer, to_xyz
from .crowding import Points

TILE = 512  # cells a side; only the tiles that hold a point are read


def raster_values(
    source: Source, band: int, at: Points, per_km2: bool, feedback: Feedback
) -> Floats:
    """The value of the cell under each point, or NaN. `per_km2` divides it by the cell's area."""
    path = source.path and source.path.resolve()
    if path is None or not path.exists():
        raise InputError.tr("There is no raster file at {path}.", path=path or source.label)
    try:
        from osgeo import gdal
    except ImportError as error:
        raise InputError.tr(
            "Reading a raster needs GDAL's Python bindings. Do this in QGIS, which has them, "
            "or install the package 'gdal'."
        ) from error

    try:
        with gdal.ExceptionMgr(useExceptions=True):
            dataset = gdal.OpenEx(str(path), gdal.OF_RASTER | gdal.OF_VERBOSE_ERROR)
            if not 1 <= band <= dataset.RasterCount:
                raise InputError.tr(
                    "{file} has no band {band}; it has {count}.",
                    file=path.name,
                    band=band,
                    count=dataset.RasterCount,
                )
            grid = _Grid(dataset, source.options.get("crs"), path.name)
            inside, column, row = grid.cells(*at)
            values = np.full(len(at[0]), np.nan)
            values[inside] = _read(dataset.GetRasterBand(band), column, row, feedback)
    except RuntimeError as error:
        raise InputError.tr(
            "{file} cannot be read as a raster: {reason}", file=path.name, reason=error
        ) from error
    if per_km2:
        values[inside] /= grid.area_km2(column, row)
    return values


class _Grid:
    def __init__(self, dataset: Any, crs: str | None, name: str) -> None:
        from pyproj import CRS

        placement = dataset.GetGeoTransform(can_return_null=True)
        crs = crs or dataset.GetProjection()
        if placement is None or not crs:
            raise InputError.tr(
                "{name} does not say where on Earth it lies. Give it a CRS.", name=name
            )
        self._origin = np.array([[placement[0]], [placement[3]]])
        self._steps = np.array([placement[1:3], placement[4:6]])
        self._size = np.array([[dataset.RasterXSize], [dataset.RasterYSize]])
        self._in_degrees = CRS(crs).is_geographic
        self._transformer = offline_transformer(4326, crs)

    def cells(self, lon: Floats, lat: Floats) -> tuple[Ints, Ints, Ints]:
        """The points that lie on the raster, with their columns and rows."""
        x, y = self._transformer.transform(lon, lat)
        with np.errstate(invalid="ignore"):  # a point beyond the projection is infinite
            if self._in_degrees:  # some grids run from 0 to 360
                west = self._origin[0, 0] + np.minimum(self._steps[0] * self._size[:, 0], 0).sum()
                x = x - 360 * np.floor((x - west) / 360)
            cell = np.floor(np.linalg.inv(self._steps) @ (np.stack([x, y]) - self._origin))
        inside = np.flatnonzero(((cell >= 0) & (cell < self._size)).all(axis=0))
        column, row = cell[:, inside].astype(np.int64)
        return inside, column, row

    def area_km2(self, column: Ints, row: Ints) -> Floats:
        def ground(across: float, down: float) -> Floats:
            x, y = self._origin + self._steps @ np.stack([column + across, row + down])
            return to_xyz(*self._transformer.transform(x, y, direction="INVERSE"))

        sides = ground(1, 0.5) - ground(0, 0.5), ground(0.5, 1) - ground(0.5, 0)
        return np.asarray(np.linalg.norm(np.cross(*sides), axis=-1) / 1e6)


def _read(band: Any, column: Ints, row: Ints, feedback: Feedback) -> Floats:
    values = np.empty(len(row))
    tiles = (row // TILE << 32) + column // TILE
    order = np.argsort(tiles)
    groups = np.split(order, np.flatnonzero(np.diff(tiles[order])) + 1) if len(row) else []
    for done, points in enumerate(groups):
        feedback.progress(tr("Reading the raster"), done / len(groups))
        left, top = int(column[points].min()), int(row[points].min())
        at = row[points] - top, column[points] - left
        window = left, top, int(at[1].max()) + 1, int(at[0].max()) + 1
        known = band.GetMaskBand().ReadAsArray(*window)[at] > 0
        values[points] = np.where(known, band.ReadAsArray(*window)[at], np.nan)
    return values * (band.GetScale() or 1) + (band.GetOffset() or 0)
