"""A table's points and shapes in longitude and latitude."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import shapely

from ...language import tr
from ..arrays import Floats, Geometries, Ints
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..model.places import DETAILS, Dataset, Places, ReadOptions
from . import cells
from .cells import filled, matches, put
from .coordinates import (
    HEX_WKB,
    WKT,
    LocationColumns,
    Projection,
    choose_projection,
    location_columns,
)
from .loading import load_tables, only_table, origin_of, require_rows
from .numbers import read_axes, read_pairs
from .source import OTHER, SourceLike, as_source
from .table import SourceTable

# Geometries are made a few at a time: each takes several times the memory of its WKB, and making
# them holds Python's lock, which QGIS needs to stay responsive.
_BATCH = 10_000
# An edge that is straight in a projection bends in degrees; at this length, by centimetres.
_LONGEST_EDGE_M = 1_000
_BOX = ("west", "south", "east", "north")


class _Geometry(NamedTuple):
    lon: Floats  # of the point, or of the middle of the shape's box; NaN for no location
    lat: Floats
    shape_rows: Ints  # those that are more than a point
    shapes: pa.Array  # their WKB, in the table's own coordinates
    projection: Projection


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
    source = as_source(source)
    tables = load_tables(source, OTHER, feedback)
    require_rows(tables, source, OTHER)
    table = only_table([t for t in tables if t.geometry is not None] or tables, source, OTHER)
    values = table.text(table.named(column, tr("in any case"))) if column else None
    lon, lat, rows, wkb, projection = _read_geometry(table, location_columns(table), source.crs)
    if not (located := ~np.isnan(lon)).any():
        raise table.refusal("No row of {file} has a geometry.")
    table.warn_of(
        np.count_nonzero(~located),
        "{file}: left out {count} row with no geometry.",
        "{file}: left out {count:,} rows with no geometry.",
    )
    geometries = shapely.points(lon, lat)
    geometries[rows] = _exactly_in_degrees(shapely.force_2d(from_wkb(wkb)), projection)
    kept = None if values is None else values.filter(located)
    return Shapes(geometries[located], kept, origin_of([table], source))


def with_locations(tables: list[SourceTable], named: Collection[str] = ()) -> list[SourceTable]:
    """Those with the `named` columns, or else with locations: no notes or look-up tables."""
    if len(tables) == 1:
        return tables
    kept = [table for table in tables if named and len(table.find_all(named)) == len(named)]
    kept = kept or [table for table in tables if table.geometry is not None]
    kept = kept or [table for table in tables if location_columns(table).names] or tables
    for table in tables:
        if not any(table is it for it in kept):
            # One with the others' columns is probably more of the same.
            alike = 2 * len(table.columns.keys() & kept[0].columns.keys()) >= len(kept[0].columns)
            say = table.feedback.warn if alike else table.feedback.note
            say(tr("Left out {file}, which has no locations.", file=table.label))
    return kept


def locate(table: SourceTable, at: LocationColumns, crs: str | None, is_osm: bool) -> pa.Table:
    """The columns lon, lat, west, south, east, north and shape, which is null for a point."""
    table.feedback.progress(tr("Locating {file}", file=table.label), 0.6)
    lon, lat, rows, wkb, projection = _read_geometry(table, at, crs, is_osm)
    points = _located(lon, lat, [lon, lat, lon, lat], pa.nulls(len(table), pa.binary()))
    batches = _in_batches(table, wkb, np.arange(len(wkb)), 0.75)
    parts = [located_shapes(_in_degrees(shapes, projection)) for _, shapes in batches]
    return with_rows(points, rows, pa.concat_tables(parts)) if parts else points


def located_shapes(shapes: Geometries) -> pa.Table:
    """As `locate` gives them. The shapes are in degrees."""
    shapes, box = shapes.copy(), shapely.bounds(shapes)
    wide = np.flatnonzero(box[:, 2] - box[:, 0] > 180)
    shifted = _shifted_east(shapes[wide])
    shifted_box = shapely.bounds(shifted)
    across = shifted_box[:, 2] - shifted_box[:, 0] < 180
    across &= shifted_box[:, 2] > shifted_box[:, 0]
    shapes[wide[across]], box[wide[across]] = shifted[across], shifted_box[across]
    box[box[:, 0] > 180] -= (360, 0, 360, 0)

    with np.errstate(invalid="ignore"):
        inner = shapely.bounds(shapely.point_on_surface(shapes))[:, :2]
    inner = np.where(np.isnan(inner), (box[:, :2] + box[:, 2:]) / 2, inner)
    wkb = pa.array(shapely.to_wkb(shapes, output_dimension=2), pa.binary())
    return _located(_wrapped(inner[:, 0]), inner[:, 1], list(box.T), wkb)


def _located(lon: Floats, lat: Floats, box: list[Floats], wkb: pa.Array) -> pa.Table:
    return pa.table([lon, lat, *box, wkb], ["lon", "lat", *_BOX, "shape"])


def with_rows(places: pa.Table, rows: Ints, new: pa.Table) -> pa.Table:
    """A copy in which the ascending `rows` have the values in the columns of `new`."""
    for name in new.column_names:
        column = put(cells.contiguous(places[name]), rows, cells.contiguous(new[name]))
        places = places.set_column(places.column_names.index(name), name, column)
    return places


def described(located: pa.Table, *columns: pa.Array | pa.ChunkedArray) -> pa.Table:
    """What `locate` gives, and then each place's id, name, class and tags."""
    names = [*located.column_names, "id", "name", "class", "tags"]
    return pa.table([*located.columns, *columns], names)


def boxes_of(places: pa.Table) -> Floats:
    return np.array([np.asarray(places[edge]) for edge in _BOX])


def as_dataset(places: pa.Table, origin: str, options: ReadOptions) -> Dataset:
    ids, names, classes = (cells.contiguous(places[name]) for name in ("id", "name", "class"))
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
) -> _Geometry:
    rows: Ints = np.arange(0)
    wkb, declared = pa.nulls(0, pa.binary()), None
    if len(at.names) == 2:
        x, y = read_axes(table, at.x, at.y, at.say_degrees or not crs)
    elif at.pair or at.x:
        x, y = read_pairs(table, at.names[0], x_first=not at.pair)
    elif at.wkt or table.geometry is not None:
        wkb, declared = _wkb_from_text(table, at.wkt) if at.wkt else (table.geometry, table.crs)
        x, y, rows, wkb = _survey(table, wkb)
    else:
        problem = table.refusal(
            "{file} has no geometry, and no columns such as lon and lat, x and y, or WKT."
        )
        advice = tr("Name them with {@x} and {@y}, or one that holds both with {@coordinates}.")
        raise InputError(" ".join([str(problem), *([] if is_osm else [advice]), table.choices]))
    nowhere = ~(np.isfinite(x) & np.isfinite(y))
    x[nowhere] = y[nowhere] = np.nan
    projection = choose_projection(replace(table, crs=declared), x, y, crs, at.say_degrees, is_osm)
    lon, lat = projection.transform(x, y) if projection.transform else (x, y)
    if (lost := ~nowhere & ~(np.isfinite(lon) & (np.abs(lat) <= 90))).any():
        raise InputError.tr(
            "{place}: {x:.10g}, {y:.10g} lies outside its coordinate system. Name the right one "
            "with {@crs}, or correct the row.",
            place=table.place(row := int(np.argmax(lost))),
            x=x[row],
            y=y[row],
        )
    lon[nowhere] = lat[nowhere] = np.nan
    return _Geometry(_wrapped(lon), lat, rows, wkb, projection)


def _wkb_from_text(table: SourceTable, name: str) -> tuple[pa.Array, str | None]:
    """A column of WKT, or of PostGIS's EWKT or hexadecimal, as WKB and the CRS that it names."""
    text = cells.without_gaps(table.text(name))
    is_hex = matches(text, HEX_WKB)
    table.refuse(
        filled(text) & ~is_hex & ~matches(text, WKT), name, "{cell} is not a WKT geometry."
    )
    codes = cells.captured(text, r"(?i)^SRID=(\d+);").drop_null().unique()
    plain = (cells.shortened(text, r"(?is)^SRID=\d+;(.*)") if len(codes) else text).to_numpy(False)
    shapes = shapely.from_wkt(np.where(is_hex, None, plain), on_invalid="ignore")
    shapes[is_hex] = shapely.from_wkb(plain[is_hex], on_invalid="ignore")
    srids = {*map(int, codes.to_pylist()), *np.unique(shapely.get_srid(shapes)).tolist()} - {0, -1}
    if len(srids) > 1:
        raise table.refusal("{file}: column '{name}' mixes coordinate systems.", name=name)
    wkb = shapely.to_wkb(shapes, output_dimension=2)
    wkb[filled(text) & shapely.is_missing(shapes)] = b"?"  # to be counted as broken
    return pa.array(wkb, pa.binary()), f"EPSG:{srids.pop()}" if srids else table.crs


def _survey(table: SourceTable, wkb: pa.Array) -> tuple[Floats, Floats, Ints, pa.Array]:
    """Each row's x and y, and the rows that are more than a point, with their WKB."""
    is_point, x, y = cells.plain_points(wkb)
    others = np.flatnonzero(filled(wkb) & ~is_point)
    if len(others) and cells.has_curves(wkb):
        raise table.refusal("{file} has curved geometries. Convert them to straight segments.")
    is_shape, is_broken = np.zeros((2, len(wkb)), bool)
    for rows, shapes in _in_batches(table, wkb, others, 0.6):
        west, south, east, north = shapely.bounds(shapes).T
        x[rows], y[rows] = (west + east) / 2, (south + north) / 2
        usable = np.isfinite(x[rows] + y[rows])
        is_broken[rows] = ~usable & ~shapely.is_empty(shapes)
        is_shape[rows] = usable & (shapely.get_num_coordinates(shapes) > 1)
    if is_broken.any():
        table.warn_of(
            is_broken.sum(),
            "{file} has {count} row with a broken geometry, read as having no location. The first "
            "is {line}.",
            "{file} has {count:,} rows with a broken geometry, read as having no location. The "
            "first is {line}.",
            line=table.line(int(np.argmax(is_broken))),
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
