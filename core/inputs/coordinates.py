"""Where a table keeps its locations, and the way from there to longitude and latitude."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa

from ...language import setting, tr
from ..arrays import Floats
from ..errors import InputError
from ..feedback import Feedback
from ..model.geo import offline_transformer
from ..phrases import a_few
from . import columns as usual
from .cells import GAP_WORDS, blank_out, captured, filled, matches, shortened
from .columns import RecordColumns, header_words
from .table import SourceTable

Transform = Callable[[Floats, Floats], tuple[Floats, Floats]]
_WKT = r"(?i)^(SRID=\d+;)?\s*(MULTI)?(POINT|LINESTRING|POLYGON|GEOMETRYCOLLECTION)"
_HEX_WKB = r"^0[01][0-9A-Fa-f]{16,}$"
_GUESS = RecordColumns()
_WGS84 = ("EPSG:4326", "OGC:CRS84", "EPSG:4979")


@dataclass(frozen=True)
class LocationColumns:
    """All empty for a layer with geometry of its own, or with no locations."""

    x: str = ""
    y: str = ""
    wkt: str = ""
    pair: str = ""  # both coordinates in one cell; `x` and `y` being one column means x first

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(filter(None, (self.x, self.y, self.wkt, self.pair))))

    @property
    def say_degrees(self) -> bool:
        words = {word for name in (self.x, self.y) for word in header_words(name)}
        return not words.isdisjoint(usual.LONGITUDES)


def columns_taken(id_column: str, name_from: str, class_from: str, at: LocationColumns) -> str:
    """What a place's parts were read from, for a note. An empty source means that it has none."""
    taken = [
        tr("id from '{column}'", column=id_column),
        tr("name from {source}", source=name_from) if name_from else tr("no name"),
        tr("class from {source}", source=class_from) if class_from else tr("no class"),
        tr("location from {columns}", columns=a_few(at.names))
        if at.names
        else tr("location from the geometry"),
    ]
    return ", ".join(taken)


def location_columns(table: SourceTable, asked: RecordColumns = _GUESS) -> LocationColumns:
    x, y = asked.x, asked.y
    if asked.coordinates:
        return LocationColumns(pair=table.named(asked.coordinates, setting("coordinates")))
    if x or y:
        x = table.choose(x, setting("x"), usual.LONGITUDES + usual.EASTINGS)
        y = table.choose(y, setting("y"), usual.LATITUDES + usual.NORTHINGS)
        if not x or not y:
            raise InputError.tr("{file}: name columns with both {@x} and {@y}.", file=table.label)
        return LocationColumns(x, y)
    if table.geometry is not None and table.geometry.null_count < len(table):
        return LocationColumns()
    wkt = table.find_all(usual.GEOMETRIES)
    if name := next((name for name in wkt if _holds_geometry(table, name)), None):
        return LocationColumns(wkt=name)
    if x is None and y is None:
        for xs, ys in ((usual.LONGITUDES, usual.LATITUDES), (usual.EASTINGS, usual.NORTHINGS)):
            if pair := _pair(table, xs, ys):
                return pair
    return LocationColumns(wkt=next((n for n in table.columns if _holds_geometry(table, n)), ""))


def _pair(table: SourceTable, xs: tuple[str, ...], ys: tuple[str, ...]) -> LocationColumns | None:
    x, y = table.find(xs), table.find(ys)
    if x and y:
        return LocationColumns(x, y)
    # Such as `stop_lon` or `Latitude (WGS84)`, provided that there is no choice to make.
    found = [[n for n in table.columns if set(header_words(n)) & set(axis)] for axis in (xs, ys)]
    if len(found[0]) == len(found[1]) == 1 and found[0] != found[1]:
        return LocationColumns(found[0][0], found[1][0])
    return None


def _holds_geometry(table: SourceTable, name: str) -> bool:
    first = table.text(name).drop_null().slice(0, 20)
    return bool(matches(first, _WKT).any() or (len(first) and matches(first, _HEX_WKB).all()))


def wkb_from_text(table: SourceTable, name: str) -> tuple[pa.Array, str | None]:
    """A column of WKT, or of PostGIS's EWKT or hexadecimal, as WKB and the CRS that it names."""
    import shapely

    text = table.text(name)
    text = blank_out(text, matches(text, GAP_WORDS))
    is_hex = matches(text, _HEX_WKB)
    table.refuse(
        filled(text) & ~is_hex & ~matches(text, _WKT),
        name,
        lambda cell: tr("{cell} is not a WKT geometry.", cell=cell),
    )
    codes = captured(text, r"(?i)^SRID=(\d+);").drop_null().unique()
    cells = (shortened(text, r"(?is)^SRID=\d+;(.*)") if len(codes) else text).to_numpy(False)
    shapes = shapely.from_wkt(np.where(is_hex, None, cells), on_invalid="ignore")
    shapes[is_hex] = shapely.from_wkb(cells[is_hex], on_invalid="ignore")
    srids = {int(code) for code in [*codes.to_pylist(), *np.unique(shapely.get_srid(shapes))]}
    srids -= {0, -1}
    if len(srids) > 1:
        raise InputError.tr(
            "{file}: column '{name}' mixes coordinate systems.", file=table.label, name=name
        )
    wkb = shapely.to_wkb(shapes, output_dimension=2)
    wkb[filled(text) & shapely.is_missing(shapes)] = b"?"  # to be counted as broken
    return pa.array(wkb, pa.binary()), f"EPSG:{srids.pop()}" if srids else table.crs


@dataclass(frozen=True)
class Projection:
    """The way to WGS 84. `transform` is None if the coordinates are already in it."""

    transform: Transform | None = None
    metres_per_unit: float | None = None  # None for degrees


def choose_projection(
    table: SourceTable,
    x: Floats,
    y: Floats,
    *,
    declared: str | None,
    given: str | None,
    say_degrees: bool,
    is_osm: bool,
    feedback: Feedback,
) -> Projection:
    """Settle between the CRS that the file declares and the one that the user gave.

    The user's wins, with two exceptions. Coordinates that say they are degrees, and can be, are
    never taken for metres. OSM data keeps a CRS that fits it, since one option serves both sides.
    """
    own, asked = _parse(declared, table.label, False), _parse(given, table.label, True)
    claims_degrees = say_degrees or (own is not None and _is_geographic(own))
    outside = (np.abs(y) > 90) | (x < -180) | (x > (360 if claims_degrees else 180))
    fits = not outside.any()
    crs = own if asked is None else asked
    likely_degrees = claims_degrees or (is_osm and table.geometry is None)
    if is_osm and own is not None and (fits or not _is_geographic(own)):
        crs = own
    elif asked is not None and (is_osm or not _is_geographic(asked)) and fits and likely_degrees:
        crs = own if claims_degrees and own is not None and _is_geographic(own) else None
        if not is_osm:
            feedback.warn(
                tr("{file} is in degrees, so {@crs} was not applied to it.", file=table.label)
            )
    if (crs is None or _is_geographic(crs)) and not fits:
        row = int(np.argmax(outside))
        swapped = not ((np.abs(x) > 90) | (np.abs(y) > 180)).any()
        advice = (
            tr(
                "Longitude and latitude look swapped: name them with {@x} and {@y}, or else give "
                "{@crs}."
            )
            if swapped
            else tr("Name the coordinate system with {@crs} (EPSG:27700, say), or correct the row.")
        )
        raise InputError.tr_n(
            len(x),
            "{place}: {x:.10g}, {y:.10g} cannot be a longitude and a latitude. {advice}",
            "{place}: {x:.10g}, {y:.10g} cannot be a longitude and a latitude ({bad:,} of "
            "{count:,} rows). {advice}",
            place=table.place(row),
            x=x[row],
            y=y[row],
            bad=np.count_nonzero(outside),
            advice=advice,
        )
    return (
        Projection() if crs is None or isinstance(crs, str) else _from(crs, table, x, y, feedback)
    )


def _from(crs: Any, table: SourceTable, x: Floats, y: Floats, feedback: Feedback) -> Projection:
    import pyproj

    try:
        transformer = offline_transformer(crs, 4326)
    except pyproj.exceptions.ProjError:
        raise InputError.tr(
            "{file}: {crs} is not a place on Earth ({@crs}).", file=table.label, crs=crs.name
        ) from None
    feedback.note(tr("{file}: coordinates are in {crs}.", file=table.label, crs=crs.name))
    # With no shift known for the datum, PROJ applies none. That is near enough only on today's.
    if abs(crs.ellipsoid.semi_major_metre - 6_378_137) > 0.5 and _is_ballpark(transformer, x, y):
        warning = tr(
            "{file}: no datum shift is known for {crs} here, so places may be hundreds of metres "
            "off. Give its EPSG code with {@crs}, or reproject the data.",
            file=table.label,
            crs=crs.name,
        )
        feedback.warn(warning)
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


def _parse(crs: str | None, label: str, from_user: bool) -> Any:
    """A pyproj CRS; text for WGS 84, which needs no pyproj; None for an undefined one."""
    if not crs:
        return None
    crs = str(crs).strip()
    if crs.upper() in _WGS84:
        return crs
    import pyproj

    try:
        parsed = pyproj.CRS.from_user_input(crs)
    except pyproj.exceptions.CRSError:
        parsed = None
    if parsed is not None and (parsed.is_geographic or parsed.is_projected):
        return None if parsed.name.lower().startswith("undefined") else parsed
    if from_user:
        raise InputError.tr(
            "'{crs}' is not a coordinate system for {file}. Give {@crs} as in EPSG:27700.",
            crs=crs[:60],
            file=label,
        )
    return None


def _is_geographic(crs: Any) -> bool:
    return isinstance(crs, str) or crs.is_geographic
