"""Where a table keeps its points and shapes, and those in longitude and latitude."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import shapely

from ...language import tr
from .. import cells
from ..arrays import Floats, Geometries, Ints
from ..cells import captured, contiguous, filled, matches, put, without_gaps
from ..feedback import SILENT, Feedback
from ..model.geo import offline_transformer
from ..model.places import DETAILS, Dataset, Places, ReadOptions
from ..phrases import a_few
from . import columns as usual
from .columns import RecordColumns, header_words
from .loading import load_tables, only_table, origin_of, require_rows
from .numbers import read_axes, read_pairs
from .source import OTHER, SourceLike, SourceTable, as_source

_WKT = r"(?i)^(SRID=\d+;)?\s*(MULTI)?(POINT|LINESTRING|POLYGON|GEOMETRYCOLLECTION)"
_HEX_WKB = r"^0[01][0-9A-Fa-f]{16,}$"
_GUESS = RecordColumns()
_WGS84 = ("EPSG:4326", "OGC:CRS84", "EPSG:4979")
# Geometries are made a few at a time: each takes several times the memory of its WKB, and making
# them holds Python's lock, which QGIS needs to stay responsive.
_BATCH = 10_000
# An edge that is straight in a projection bends in degrees; at this length, by centimetres.
_LONGEST_EDGE_M = 1_000
BOX = ["west", "south", "east", "north"]
_LOCATION = ["lon", "lat", *BOX, "shape"]  # the shape is WKB, and null for a point


class LocationColumns(NamedTuple):
    """All empty for a layer with geometry of its own, or with no locations."""

    x: str = ""
    y: str = ""
    wkt: str = ""
    pair: str = ""  # both coordinates in one cell; `x` and `y` being one column means x first

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(filter(None, self)))

    @property
    def say_degrees(self) -> bool:
        return not {*header_words(self.x), *header_words(self.y)}.isdisjoint(usual.LONGITUDES)


def columns_taken(id_column: str, name_from: str, class_from: str, at: LocationColumns) -> str:
    """What a place's parts were read from, for a note. An empty source means that it has none."""
    location = tr("location from {columns}", columns=a_few(at.names))
    taken = [
        tr("id from '{column}'", column=id_column),
        tr("name from {source}", source=name_from) if name_from else tr("no name"),
        tr("class from {source}", source=class_from) if class_from else tr("no class"),
        location if at.names else tr("location from the geometry"),
    ]
    return ", ".join(taken)


def location_columns(table: SourceTable, asked: RecordColumns = _GUESS) -> LocationColumns:
    if asked.coordinates:
        return LocationColumns(pair=table.choose(asked.coordinates, "coordinates"))
    if asked.x or asked.y:
        x = table.choose(asked.x, "x", usual.LONGITUDES + usual.EASTINGS)
        y = table.choose(asked.y, "y", usual.LATITUDES + usual.NORTHINGS)
        if not x or not y:
            raise table.refusal("{file}: name columns with both {@x} and {@y}.")
        return LocationColumns(x, y)
    if table.geometry is not None and table.geometry.null_count < len(table):
        return LocationColumns()
    if wkt := [name for name in table.find_all(usual.GEOMETRIES) if _holds_geometry(table, name)]:
        return LocationColumns(wkt=wkt[0])
    pairs = (usual.LONGITUDES, usual.LATITUDES), (usual.EASTINGS, usual.NORTHINGS)
    for axes in pairs if asked.x is None and asked.y is None else ():
        if all(exact := [table.find(axis) or "" for axis in axes]):
            return LocationColumns(*exact)
        # Such as `stop_lon` or `Latitude (WGS84)`, provided that there is no choice to make.
        xs, ys = ([n for n in table.columns if set(header_words(n)) & set(axis)] for axis in axes)
        if len(xs) == len(ys) == 1 and xs != ys:
            return LocationColumns(*xs, *ys)
    return LocationColumns(wkt=next((n for n in table.columns if _holds_geometry(table, n)), ""))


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


def _holds_geometry(table: SourceTable, name: str) -> bool:
    first = table.text(name).drop_null().slice(0, 20)
    return bool(matches(first, _WKT).any() or (len(first) and matches(first, _HEX_WKB).all()))


def wkb_from_text(table: SourceTable, name: str) -> tuple[pa.Array, str | None]:
    """A column of WKT, or of PostGIS's EWKT or hexadecimal, as WKB and the CRS that it names."""
    text = without_gaps(table.text(name))
    is_hex = matches(text, _HEX_WKB)
    other = filled(text) & ~is_hex & ~matches(text, _WKT)
    table.refuse(other, name, "{cell} is not a WKT geometry.")
    codes = captured(text, r"(?i)^SRID=(\d+);").drop_null().unique()
    plain = (cells.shortened(text, r"(?is)^SRID=\d+;(.*)") if len(codes) else text).to_numpy(False)
    shapes = shapely.from_wkt(np.where(is_hex, None, plain), on_invalid="ignore")
    shapes[is_hex] = shapely.from_wkb(plain[is_hex], on_invalid="ignore")
    srids = {*map(int, codes.to_pylist()), *np.unique(shapely.get_srid(shapes)).tolist()} - {0, -1}
    if len(srids) > 1:
        raise table.refusal("{file}: column '{name}' mixes coordinate systems.", name=name)
    wkb = shapely.to_wkb(shapes, output_dimension=2)
    wkb[filled(text) & shapely.is_missing(shapes)] = b"?"  # to be counted as broken
    return pa.array(wkb, pa.binary()), f"EPSG:{srids.pop()}" if srids else table.crs


class Projection(NamedTuple):
    """The way to WGS 84. `transform` is None if the coordinates are already in it."""

    transform: Callable[[Floats, Floats], tuple[Floats, Floats]] | None = None
    metres_per_unit: float | None = None  # None for degrees


def choose_projection(
    table: SourceTable, x: Floats, y: Floats, given: str | None, say_degrees: bool, is_osm: bool
) -> Projection:
    """Settle between the CRS that the table declares and the one that the user gave.

    The user's wins, with two exceptions. Coordinates that say they are degrees, and can be, are
    never taken for metres. OSM data keeps a CRS that fits it, since one option serves both sides.
    """
    own, asked = _parse(table.crs, table, False), _parse(given, table, True)
    claims_degrees = say_degrees or (own is not None and _is_geographic(own))
    outside = (np.abs(y) > 90) | (x < -180) | (x > (360 if claims_degrees else 180))
    fits, crs = not outside.any(), own if asked is None else asked
    likely_degrees = claims_degrees or (is_osm and table.geometry is None)
    if is_osm and own is not None and (fits or not _is_geographic(own)):
        crs = own
    elif asked is not None and (is_osm or not _is_geographic(asked)) and fits and likely_degrees:
        crs = own if _is_geographic(own) else None
        if not is_osm:
            table.warn_that("{file} is in degrees, so {@crs} was not applied to it.")
    if _is_geographic(crs) and not fits:
        advice = tr("Name the coordinate system with {@crs} (EPSG:27700, say), or correct the row.")
        if not ((np.abs(x) > 90) | (np.abs(y) > 180)).any():
            advice = tr("The axes look swapped: name them with {@x} and {@y}, or give {@crs}.")
        table.refuse(
            outside, "", "{x:.10g}, {y:.10g} cannot be in degrees. {fix}", x=x, y=y, fix=advice
        )
    return Projection() if crs is None or isinstance(crs, str) else _from(crs, table, x, y)


def _from(crs: Any, table: SourceTable, x: Floats, y: Floats) -> Projection:
    try:
        transformer = offline_transformer(crs, 4326)
    except RuntimeError:  # as all of pyproj's errors are
        raise table.refusal("{file}: {crs} is not on Earth ({@crs}).", crs=crs.name) from None
    table.note_that("{file}: coordinates are in {crs}.", crs=crs.name)
    # With no shift known for the datum, PROJ applies none. That is near enough only on today's.
    if abs(crs.ellipsoid.semi_major_metre - 6_378_137) > 0.5 and _is_ballpark(transformer, x, y):
        table.warn_that(
            "{file}: no datum shift is known for {crs} here, so places may be hundreds of metres "
            "off. Give its EPSG code with {@crs}, or reproject the data.",
            crs=crs.name,
        )
    unit = None if crs.is_geographic else crs.axis_info[0].unit_conversion_factor
    return Projection(transformer.transform, unit)


def _is_ballpark(transformer: Any, x: Floats, y: Floats) -> bool:
    """PROJ chooses its way for each point, so a spread of them is tried."""
    rows = np.flatnonzero(~np.isnan(x))
    for row in rows[:: len(rows) // 20 + 1]:
        transformer.transform(x[row], y[row])
        used = transformer
        with suppress(RuntimeError):  # there is only one way, or PROJ is older than 9.1
            used = transformer.get_last_used_operation()
        if "allpark" in used.description:
            return True
    return False


def _parse(crs: str | None, table: SourceTable, from_user: bool) -> Any:
    """A pyproj CRS; text for WGS 84, which needs no pyproj; None for an undefined one."""
    if not crs or (crs := str(crs).strip()).upper() in _WGS84:
        return crs or None
    import pyproj

    with suppress(pyproj.exceptions.CRSError):
        if (parsed := pyproj.CRS.from_user_input(crs)).is_geographic or parsed.is_projected:
            return None if parsed.name.lower().startswith("undefined") else parsed
    if not from_user:
        return None
    raise table.refusal(
        "'{crs}' is not a coordinate system for {file}. Give {@crs} as in EPSG:27700.", crs=crs[:60]
    )


def _is_geographic(crs: Any) -> bool:
    return crs is None or isinstance(crs, str) or crs.is_geographic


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
    at = location_columns(table)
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
    columns = [*labels, lon, lat, lon, lat, lon, lat, pa.nulls(len(table), pa.binary())]
    points = pa.table(columns, ["id", "name", "class", "tags", *_LOCATION])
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
