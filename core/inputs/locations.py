"""A table's points and shapes in longitude and latitude."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa
import shapely

from ...language import tr
from ..arrays import Floats, Geometries, Ints
from ..feedback import SILENT, Feedback
from ..model.places import DETAILS, Dataset, Places, ReadOptions
from . import coordinates
from .cells import contiguous, filled, has_curves, plain_points, put
from .coordinates import LocationColumns, Projection, choose_projection, wkb_from_text
from .loading import load_tables, only_table, origin_of, require_rows
from .numbers import read_axes, read_pairs
from .source import OTHER, SourceLike, as_source
from .table import SourceTable

# Geometries are made a few at a time: each takes several times the memory of its WKB, and making
# them holds Python's lock, which QGIS needs to stay responsive.
_BATCH = 10_000
# An edge that is straight in a projection bends in degrees; at this length, by centimetres.
_LONGEST_EDGE_M = 1_000
BOX = ["west", "south", "east", "north"]
_LOCATION = ["lon", "lat", *BOX, "shape"]  # the shape is WKB, and null for a point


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
    tables = load_tables(source := as_source(source), OTHER, feedback)
    require_rows(tables, source, OTHER)
    table = only_table([t for t in tables if t.geometry is not None] or tables, source)
    values = table.text(table.named(column, tr("in any case"))) if column else None
    at = coordinates.location_columns(table)
    lon, lat, rows, wkb, projection = _read_geometry(table, at, source.crs)
    if not (located := ~np.isnan(lon)).any():
        raise table.refusal("No row of {file} has a geometry.")
    table.warn_of((~located).sum(), "{file}: rows left out for lack of a geometry: {count:,}.")
    geometries = shapely.points(lon, lat)
    geometries[rows] = _exactly_in_degrees(shapely.force_2d(from_wkb(wkb)), projection)
    kept = None if values is None else values.filter(located)
    return Shapes(geometries[located], kept, origin_of([table], source))


def locate(
    table: SourceTable, at: LocationColumns, crs: str | None, labels: list[pa.Array], is_osm: bool
) -> pa.Table:
    """A row for each place: its `labels`, which are id, name, class and tags, and its location."""
    table.feedback.progress(tr("Locating {file}", file=table.label), 0.6)
    lon, lat, rows, wkb, projection = _read_geometry(table, at, crs, is_osm)
    cells = [*labels, lon, lat, lon, lat, lon, lat, pa.nulls(len(table), pa.binary())]
    points = pa.table(cells, ["id", "name", "class", "tags", *_LOCATION])
    batches = _in_batches(table, wkb, np.arange(len(wkb)), 0.75)
    parts = [located_shapes(_in_degrees(shapes, projection)) for _, shapes in batches]
    return with_rows(points, rows, pa.concat_tables(parts)) if parts else points


def located_shapes(shapes: Geometries) -> pa.Table:
    """The location of each shape, which is in degrees."""
    shapes, box = shapes.copy(), shapely.bounds(shapes)
    wide = np.flatnonzero(box[:, 2] - box[:, 0] > 180)
    shifted = _shifted_east(shapes[wide])
    shifted_box = shapely.bounds(shifted)
    width = shifted_box[:, 2] - shifted_box[:, 0]
    across = (width > 0) & (width < 180)
    shapes[wide[across]], box[wide[across]] = shifted[across], shifted_box[across]
    box[box[:, 0] > 180] -= (360, 0, 360, 0)

    with np.errstate(invalid="ignore"):
        inner = shapely.bounds(shapely.point_on_surface(shapes))[:, :2]
    inner = np.where(np.isnan(inner), (box[:, :2] + box[:, 2:]) / 2, inner)
    wkb = pa.array(shapely.to_wkb(shapes, output_dimension=2), pa.binary())
    return pa.table([_wrapped(inner[:, 0]), inner[:, 1], *box.T, wkb], _LOCATION)


def with_rows(places: pa.Table, rows: Ints, new: pa.Table) -> pa.Table:
    """A copy in which the ascending `rows` have the values in the columns of `new`."""
    for name in new.column_names:
        column = put(contiguous(places[name]), rows, contiguous(new[name]))
        places = places.set_column(places.column_names.index(name), name, column)
    return places


def boxes_of(places: pa.Table) -> Floats:
    return np.array([np.asarray(places[edge]) for edge in BOX])


def as_dataset(places: pa.Table, origin: str, options: ReadOptions) -> Dataset:
    ids, names, classes = (contiguous(places[name]) for name in ("id", "name", "class"))
    boxes = boxes_of(places) if places["shape"].null_count < len(places) else None
    held = Places(ids, names, classes, np.array(places["lon"]), np.array(places["lat"]), boxes)
    return Dataset(held, places.select(DETAILS.names), origin, options)


def from_wkb(wkb: pa.Array) -> Geometries:
    """None for what is broken."""
    with np.errstate(invalid="ignore"):
        return shapely.from_wkb(wkb.to_numpy(zero_copy_only=False), on_invalid="ignore")


def _in_batches(
    table: SourceTable, wkb: pa.Array, rows: Ints, progress: float
) -> Iterator[tuple[Ints, Geometries]]:
    for start in range(0, len(rows), _BATCH):
        done = progress + 0.15 * start / len(rows)
        table.feedback.progress(tr("Locating {file}", file=table.label), done)
        yield (some := rows[start : start + _BATCH]), from_wkb(wkb.take(some))


def _read_geometry(
    table: SourceTable, at: LocationColumns, crs: str | None, is_osm: bool = False
) -> tuple[Floats, Floats, Ints, pa.Array, Projection]:
    """Each row's lon and lat; those that are more than a point, their WKB, and its projection."""
    rows: Ints = np.arange(0)
    wkb, declared = pa.nulls(0, pa.binary()), None
    if len(at.names) == 2:
        x, y = read_axes(table, at.x, at.y, at.say_degrees or not crs)
    elif at.pair or at.x:
        x, y = read_pairs(table, at.names[0], x_first=not at.pair)
    elif at.wkt or table.geometry is not None:
        wkb, declared = wkb_from_text(table, at.wkt) if at.wkt else (table.geometry, table.crs)
        x, y, rows, wkb = _survey(table, wkb)
    else:
        advice = tr("Name them with {@x} and {@y}, or one that holds both with {@coordinates}.")
        raise table.refusal(
            "{file} has no geometry, and no columns such as lon and lat, x and y, or WKT. {advice}",
            advice=table.choices if is_osm else advice + " " + table.choices,
        )
    nowhere = ~(np.isfinite(x) & np.isfinite(y))
    x[nowhere] = y[nowhere] = np.nan
    projection = choose_projection(replace(table, crs=declared), x, y, crs, at.say_degrees, is_osm)
    lon, lat = projection.transform(x, y) if projection.transform else (x, y)
    off = ~nowhere & ~(np.isfinite(lon) & (np.abs(lat) <= 90))
    table.refuse(off, "", "{x:.10g}, {y:.10g} is outside its coordinate system ({@crs}).", x=x, y=y)
    lon[nowhere] = lat[nowhere] = np.nan
    return _wrapped(lon), lat, rows, wkb, projection


def _survey(table: SourceTable, wkb: pa.Array) -> tuple[Floats, Floats, Ints, pa.Array]:
    """Each row's x and y, and the rows that are more than a point, with their WKB."""
    is_point, x, y = plain_points(wkb)
    others = np.flatnonzero(filled(wkb) & ~is_point)
    if len(others) and has_curves(wkb):
        raise table.refusal("{file} has curved geometries. Convert them to straight segments.")
    is_shape, is_broken = np.zeros((2, len(wkb)), bool)
    for rows, shapes in _in_batches(table, wkb, others, 0.6):
        west, south, east, north = shapely.bounds(shapes).T
        x[rows], y[rows] = (west + east) / 2, (south + north) / 2
        usable = np.isfinite(x[rows] + y[rows])
        is_broken[rows] = ~usable & ~shapely.is_empty(shapes)
        is_shape[rows] = usable & (shapely.get_num_coordinates(shapes) > 1)
    table.warn_of(
        is_broken.sum(),
        "{file} has {count} row with a broken geometry, and so no location: {line}.",
        "{file} has {count:,} rows with a broken geometry, and so no location, from {line} on.",
        line=is_broken.any() and table.line(int(np.argmax(is_broken))),
    )
    return x, y, np.flatnonzero(is_shape), wkb if is_shape.all() else wkb.filter(is_shape)


def _in_degrees(shapes: Geometries, projection: Projection) -> Geometries:
    if (transform := projection.transform) is None:
        return shapes
    return shapely.transform(shapes, lambda xy: np.column_stack(transform(*xy.T)))


def _exactly_in_degrees(shapes: Geometries, projection: Projection) -> Geometries:
    """With edges that bend as they should, and cut at the antimeridian."""
    if projection.metres_per_unit:
        # Adding vertices to an invalid polygon would drop parts of it.
        valid = shapely.is_valid(shapes)
        shapes[~valid] = shapely.make_valid(shapes[~valid])
        shapes = shapely.segmentize(shapes, _LONGEST_EDGE_M / projection.metres_per_unit)
    shapes = _in_degrees(shapes, projection)
    west, _, east, _ = shapely.bounds(shapes).T
    for row in np.flatnonzero((east > 180) | (east - west > 180)):
        if east[row] > 180:
            shapes[row] = _cut_at_antimeridian(shapes[row])
        elif projection.metres_per_unit:
            # Edges are short now, so only one that crosses the antimeridian can be this long.
            shifted = _shifted_east(shapes[row])
            if shapely.length(shifted) < shapely.length(shapes[row]) - 180:
                shapes[row] = _cut_at_antimeridian(shifted)
    return shapes


def _cut_at_antimeridian(shape: object) -> object:
    halves = shapely.box([-180, 180], -90, [180, 540], 90)
    near, far = shapely.intersection(shapely.make_valid(shape), halves)
    return shapely.union(near, shapely.transform(far, lambda xy: xy - (360, 0)))


def _wrapped(lon: Floats) -> Floats:
    return np.where(lon > 180, lon - 360, lon)


def _shifted_east(shapes: Geometries) -> Geometries:
    """The shapes with western longitudes counted on past 180."""
    return shapely.transform(shapes, lambda xy: xy + np.outer(xy[:, 0] < 0, (360, 0)))
