"""A table's points and shapes in longitude and latitude."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from ...language import tr, tr_n
from ..arrays import Floats, Geometries, Ints
from ..errors import InputError
from ..feedback import Feedback
from .angles import read_axes, read_pairs
from .cells import filled, put
from .coordinates import LocationColumns, Projection, choose_projection, wkb_from_text
from .table import SourceTable
from .wkb import has_curves, plain_points

# Geometries are made a few at a time: each takes several times the memory of its WKB, and making
# them holds Python's lock, which QGIS needs to stay responsive.
_BATCH = 10_000


@dataclass(frozen=True)
class Geometry:
    """A table's geometry in its own coordinates. Single points are only numbers."""

    x: Floats  # of the point, or of the middle of the shape's box; NaN for no location
    y: Floats
    shape_rows: Ints
    shapes: pa.Array  # WKB, for each of `shape_rows`
    projection: Projection


@dataclass(frozen=True)
class Locations:
    lon: Floats
    lat: Floats
    boxes: Floats | None
    shapes: pa.Array  # WKB; null for a single point or no location

    @property
    def bounds(self) -> Floats:
        points = (self.lon, self.lat, self.lon, self.lat)
        return np.array(points) if self.boxes is None else self.boxes

    def take(self, rows: Ints) -> Locations:
        boxes = None if self.boxes is None else self.boxes[:, rows]
        return Locations(self.lon[rows], self.lat[rows], boxes, self.shapes.take(rows))

    def replaced(self, rows: Ints, others: Locations) -> Locations:
        """A copy with `others` at the ascending `rows`."""
        lon, lat, boxes = self.lon.copy(), self.lat.copy(), self.bounds.copy()
        lon[rows], lat[rows], boxes[:, rows] = others.lon, others.lat, others.bounds
        return Locations(lon, lat, boxes, put(self.shapes, rows, others.shapes))

    @classmethod
    def stacked(cls, parts: Sequence[Locations]) -> Locations:
        only_points = all(part.boxes is None for part in parts)
        return cls(
            np.concatenate([part.lon for part in parts]),
            np.concatenate([part.lat for part in parts]),
            None if only_points else np.hstack([part.bounds for part in parts]),
            pa.concat_arrays([part.shapes for part in parts]),
        )


def read_geometry(
    table: SourceTable,
    columns: LocationColumns,
    crs: str | None,
    feedback: Feedback,
    is_osm: bool = False,
) -> Geometry:
    declared = None
    rows: Ints = np.arange(0)
    shapes = pa.nulls(0, pa.binary())
    if len(columns.names) == 2:
        x, y = read_axes(table, columns.x, columns.y, columns.say_degrees or not crs)
    elif columns.pair or columns.x:
        x, y = read_pairs(table, columns.names[0], x_first=not columns.pair)
    elif columns.wkt or table.geometry is not None:
        wkb, declared = (
            wkb_from_text(table, columns.wkt) if columns.wkt else (table.geometry, table.crs)
        )
        x, y, rows, shapes = _survey(table, wkb, feedback)
    else:
        problem = tr(
            "{file} has no geometry, and no columns such as lon and lat, x and y, or WKT.",
            file=table.label,
        )
        advice = tr("Name them with {@x} and {@y}, or one that holds both with {@coordinates}.")
        raise InputError(" ".join([problem, *([] if is_osm else [advice]), table.choices]))
    nowhere = ~(np.isfinite(x) & np.isfinite(y))
    x[nowhere] = y[nowhere] = np.nan
    projection = choose_projection(
        table,
        x,
        y,
        declared=declared,
        given=crs,
        say_degrees=columns.say_degrees,
        is_osm=is_osm,
        feedback=feedback,
    )
    return Geometry(x, y, rows, shapes, projection)


def from_wkb(wkb: pa.Array) -> Geometries:
    """None for what is broken."""
    import shapely

    with np.errstate(invalid="ignore"):
        return shapely.from_wkb(wkb.to_numpy(zero_copy_only=False), on_invalid="ignore")


def _survey(
    table: SourceTable, wkb: pa.Array, feedback: Feedback
) -> tuple[Floats, Floats, Ints, pa.Array]:
    """Each row's x and y, and the rows that are more than a point, with their WKB."""
    is_point, x, y = plain_points(wkb)
    others = np.flatnonzero(filled(wkb) & ~is_point)
    if not len(others):
        return x, y, others, wkb[:0]
    import shapely

    if has_curves(wkb):
        raise InputError.tr(
            "{file} has curved geometries. Convert them to straight segments.", file=table.label
        )
    is_shape, is_broken = np.zeros((2, len(wkb)), bool)
    for start in range(0, len(others), _BATCH):
        feedback.progress(tr("Locating {file}", file=table.label), 0.6 + 0.1 * start / len(others))
        rows = others[start : start + _BATCH]
        shapes = from_wkb(wkb.take(rows))
        west, south, east, north = shapely.bounds(shapes).T
        x[rows], y[rows] = (west + east) / 2, (south + north) / 2
        usable = np.isfinite(x[rows] + y[rows])
        is_broken[rows] = ~usable & ~shapely.is_empty(shapes)
        is_shape[rows] = usable & (shapely.get_num_coordinates(shapes) > 1)
    broken = np.flatnonzero(is_broken)
    if len(broken):
        feedback.warn(
            tr_n(
                len(broken),
                "{file} has {count} row with a broken geometry, read as having no location. The "
                "first is {line}.",
                "{file} has {count:,} rows with a broken geometry, read as having no location. "
                "The first is {line}.",
                file=table.label,
                line=table.line(broken[0]),
            )
        )
    return x, y, np.flatnonzero(is_shape), wkb if is_shape.all() else wkb.filter(is_shape)


def points_in_degrees(table: SourceTable, geometry: Geometry) -> tuple[Floats, Floats]:
    lon, lat = geometry.x, geometry.y
    if geometry.projection.transform:
        lon, lat = geometry.projection.transform(lon, lat)
        lost = ~np.isnan(geometry.x) & ~(np.isfinite(lon) & (np.abs(lat) <= 90))
        if lost.any():
            row = int(np.argmax(lost))
            raise InputError.tr(
                "{place}: {x:.10g}, {y:.10g} lies outside its coordinate system. Name the "
                "right one with {@crs}, or correct the row.",
                place=table.place(row),
                x=geometry.x[row],
                y=geometry.y[row],
            )
        lon[np.isnan(geometry.x)] = lat[np.isnan(geometry.x)] = np.nan
    return wrapped(lon), lat


def shapes_in_degrees(shapes: Geometries, projection: Projection) -> Geometries:
    import shapely

    transform = projection.transform
    if transform is None:
        return shapes
    return shapely.transform(shapes, lambda xy: np.column_stack(transform(*xy.T)))


def wrapped(lon: Floats) -> Floats:
    return np.where(lon > 180, lon - 360, lon)


def shifted_east(shapes: Geometries) -> Geometries:
    """The shapes with western longitudes counted on past 180."""
    import shapely

    return shapely.transform(shapes, lambda xy: xy + np.outer(xy[:, 0] < 0, (360, 0)))


def locate(table: SourceTable, geometry: Geometry, feedback: Feedback) -> Locations:
    lon, lat = points_in_degrees(table, geometry)
    points = Locations(lon, lat, None, pa.nulls(len(table), pa.binary()))
    parts, count = [], len(geometry.shapes)
    for start in range(0, count, _BATCH):
        feedback.progress(tr("Locating {file}", file=table.label), 0.7 + 0.2 * start / count)
        shapes = from_wkb(geometry.shapes.slice(start, _BATCH))
        parts.append(locations_of(shapes_in_degrees(shapes, geometry.projection)))
    return points.replaced(geometry.shape_rows, Locations.stacked(parts)) if parts else points


def locations_of(shapes: Geometries) -> Locations:
    """Of shapes in degrees."""
    import shapely

    shapes, box = shapes.copy(), shapely.bounds(shapes)
    wide = np.flatnonzero(box[:, 2] - box[:, 0] > 180)
    shifted = shifted_east(shapes[wide])
    shifted_box = shapely.bounds(shifted)
    across = shifted_box[:, 2] - shifted_box[:, 0] < 180
    across &= shifted_box[:, 2] > shifted_box[:, 0]
    shapes[wide[across]], box[wide[across]] = shifted[across], shifted_box[across]
    box[box[:, 0] > 180] -= (360, 0, 360, 0)

    with np.errstate(invalid="ignore"):
        inner = shapely.bounds(shapely.point_on_surface(shapes))[:, :2]
    inner = np.where(np.isnan(inner), (box[:, :2] + box[:, 2:]) / 2, inner)
    wkb = pa.array(shapely.to_wkb(shapes, output_dimension=2), pa.binary())
    return Locations(wrapped(inner[:, 0]), inner[:, 1], box.T, wkb)
