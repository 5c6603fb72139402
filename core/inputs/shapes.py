"""Layers that are wanted for their geometry: regions, land use, points to count."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from ...language import tr, tr_n
from ..arrays import Geometries
from ..errors import InputError
from ..feedback import SILENT, Feedback
from .coordinates import location_columns
from .loading import load_tables, only_table, origin_of, require_rows
from .locations import (
    Geometry,
    from_wkb,
    points_in_degrees,
    read_geometry,
    shapes_in_degrees,
    shifted_east,
)
from .source import OTHER, SourceLike, as_source

# An edge that is straight in a projection bends in degrees; at this length, by centimetres.
_LONGEST_EDGE_M = 1_000


@dataclass(frozen=True)
class Shapes:
    """A layer's geometries, with one column's values."""

    geometries: Geometries  # shapely, in longitude and latitude; never missing, perhaps invalid
    values: pa.StringArray | None  # null where blank; None if no column was asked for
    origin: str

    def __len__(self) -> int:
        return len(self.geometries)


def read_shapes(
    source: SourceLike, column: str | None = None, feedback: Feedback = SILENT
) -> Shapes:
    """Read a layer's geometries, and a column as text. Rows with no geometry are left out."""
    import shapely

    source = as_source(source)
    tables = load_tables(source, OTHER, feedback)
    require_rows(tables, source, OTHER)
    table = only_table([t for t in tables if t.geometry is not None] or tables, source, OTHER)
    values = table.text(table.named(column, tr("in any case"))) if column else None
    geometry = read_geometry(table, location_columns(table), source.crs, feedback)
    lon, lat = points_in_degrees(table, geometry)
    located = ~np.isnan(lon)
    if not located.any():
        raise InputError.tr("No row of {file} has a geometry.", file=table.label)
    if not located.all():
        feedback.warn(
            tr_n(
                np.count_nonzero(~located),
                "{file}: left out {count} row with no geometry.",
                "{file}: left out {count:,} rows with no geometry.",
                file=table.label,
            )
        )
    geometries = shapely.points(lon, lat)
    geometries[geometry.shape_rows] = _in_degrees(geometry)
    kept = None if values is None else values.filter(located)
    return Shapes(geometries[located], kept, origin_of([table], source))


def _in_degrees(geometry: Geometry) -> Geometries:
    import shapely

    shapes, projection = shapely.force_2d(from_wkb(geometry.shapes)), geometry.projection
    if projection.metres_per_unit:
        # Adding vertices to an invalid polygon would drop parts of it.
        valid = shapely.is_valid(shapes)
        shapes[~valid] = shapely.make_valid(shapes[~valid])
        shapes = shapely.segmentize(shapes, _LONGEST_EDGE_M / projection.metres_per_unit)
    shapes = shapes_in_degrees(shapes, projection)
    west, _, east, _ = shapely.bounds(shapes).T
    for row in np.flatnonzero((east > 180) | (east - west > 180)):
        if east[row] > 180:
            shapes[row] = _cut_at_antimeridian(shapes[row])
        elif projection.metres_per_unit:
            # Edges are short now, so only one that crosses the antimeridian can be this long.
            shifted = shifted_east(shapes[row])
            if shapely.length(shifted) < shapely.length(shapes[row]) - 180:
                shapes[row] = _cut_at_antimeridian(shifted)
    return shapes


def _cut_at_antimeridian(shape: object) -> object:
    import shapely

    halves = shapely.box([-180, 180], -90, [180, 540], 90)
    near, far = shapely.intersection(shapely.make_valid(shape), halves)
    return shapely.union(near, shapely.transform(far, lambda xy: xy - (360, 0)))
