"""Where a table keeps its locations, their coordinate system, and whether they make sense."""

from __future__ import annotations

from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import shapely

from ...language import tr
from ..arrays import Floats, Ints
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..model.geo import offline_transformer
from ..model.places import Places
from ..phrases import a_few
from . import columns as usual
from .cells import captured, filled, matches, shortened, without_gaps
from .columns import RecordColumns, header_words
from .table import SourceTable

_WKT = r"(?i)^(SRID=\d+;)?\s*(MULTI)?(POINT|LINESTRING|POLYGON|GEOMETRYCOLLECTION)"
_HEX_WKB = r"^0[01][0-9A-Fa-f]{16,}$"
_GUESS = RecordColumns()
_WGS84 = ("EPSG:4326", "OGC:CRS84", "EPSG:4979")
# "Near" is the same cell or the next: always within 28 km north or south, never beyond 56 km.
_CELLS_PER_DEGREE = 4
_ROWS, _COLUMNS = 180 * _CELLS_PER_DEGREE + 1, 360 * _CELLS_PER_DEGREE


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
    plain = (shortened(text, r"(?is)^SRID=\d+;(.*)") if len(codes) else text).to_numpy(False)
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
    claims_degrees = say_degrees or (own is not None and _in_degrees(own))
    outside = (np.abs(y) > 90) | (x < -180) | (x > (360 if claims_degrees else 180))
    fits, crs = not outside.any(), own if asked is None else asked
    likely_degrees = claims_degrees or (is_osm and table.geometry is None)
    if is_osm and own is not None and (fits or not _in_degrees(own)):
        crs = own
    elif asked is not None and (is_osm or not _in_degrees(asked)) and fits and likely_degrees:
        crs = own if _in_degrees(own) else None
        if not is_osm:
            table.warn_that("{file} is in degrees, so {@crs} was not applied to it.")
    if _in_degrees(crs) and not fits:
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


def _in_degrees(crs: Any) -> bool:
    return crs is None or isinstance(crs, str) or crs.is_geographic


def check_overlap(records: Places, features: Places, feedback: Feedback = SILENT) -> None:
    """Refuse records that lie nowhere near the OSM data, or with swapped axes; warn if many do."""
    if not records.located.any():
        raise InputError.tr("No record has a location. Check the geometry or its columns.")
    if not features.located.any():
        raise InputError.tr("No OSM feature has a location. Check the geometry or its columns.")
    lon, lat = records.lon[records.located], records.lat[records.located]
    osm_lon, osm_lat = features.lon[features.located], features.lat[features.located]
    near_osm = np.zeros((_ROWS, _COLUMNS), bool)
    near_osm[_cells(osm_lon, osm_lat)] = True
    for axis in (0, 1):
        near_osm = near_osm | np.roll(near_osm, 1, axis) | np.roll(near_osm, -1, axis)
    if (share := near_osm[_cells(lon, lat)].mean()) >= 0.9:
        return
    swapped = (near_osm[_cells(lat, lon)] & (np.abs(lon) <= 90)).mean()
    advice = tr("Check that the extract covers the records, and the coordinate system ({@crs}).")
    if swapped > share:
        advice = tr(
            "They would overlap with longitude and latitude swapped on one side: name the "
            "records' columns with {@x} and {@y}, or correct the file."
        )
    if share == 0 or swapped > max(0.5, 4 * share):
        raise InputError.tr(
            "The records and the OSM data do not overlap: the records lie around {here} and "
            "the OSM features around {there}. {advice}",
            here=_middle(lon, lat),
            there=_middle(osm_lon, osm_lat),
            advice=advice,
        )
    feedback.warn(
        tr(
            "{share:.0%} of the records lie tens of kilometres from any OSM feature. If the "
            "extract stops short of them, their counterparts cannot be offered: bring a larger "
            "extract, or filter the records with {@where}.",
            share=1 - share,
        )
    )


def _cells(lon: Floats, lat: Floats) -> tuple[Ints, Ints]:
    row = np.clip(((lat + 90) * _CELLS_PER_DEGREE).astype(np.int32), 0, _ROWS - 1)
    return row, ((lon + 180) * _CELLS_PER_DEGREE).astype(np.int32) % _COLUMNS


def _middle(lon: Floats, lat: Floats) -> str:
    return tr("longitude {lon:.2f}, latitude {lat:.2f}", lon=np.median(lon), lat=np.median(lat))
