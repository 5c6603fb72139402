"""Tables that come as columns: GDAL's layers and sheets, Parquet, and frames in memory."""

from __future__ import annotations

import io
import json
import struct
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from fnmatch import fnmatchcase
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from xml.parsers import expat

import numpy as np
import pyarrow as pa

from ...language import tr
from ..cells import has_curves, texts
from ..phrases import a_few
from .columns import header_key
from .filtering import filter_rows, names_in
from .nesting import unnested
from .source import SourceFile, SourceTable, by_header
from .text_files import sheet_table

GEOJSON = {"DATE_AS_STRING": "YES"}


def filtered(file: SourceFile, table: SourceTable) -> SourceTable:
    return filter_rows(unnested(table), file.source.where, file.role.option("where"))


def read_frame(file: SourceFile) -> SourceTable:
    """From memory or from Parquet, for which many builds of GDAL have no driver."""
    if file.source.path:
        from pyarrow import parquet

        try:
            with parquet.ParquetFile(file.path) as opened:
                file.has_read(opened.metadata.num_rows)
                return _from_arrow(file, opened.read())
        except (pa.ArrowException, ValueError) as error:
            raise file.unreadable(error) from None
    if isinstance(data := file.source.data, pa.Table):
        return _from_arrow(file, data)
    import pandas as pd

    if not isinstance(data, pd.DataFrame):
        kind = type(data).__name__
        raise file.refusal("A {kind} is not a path, a DataFrame or an Arrow table.", kind=kind)
    # OSMnx keeps its ids in the index.
    levels = [name for name in data.index.names if name and name not in data.columns]
    frame = data.reset_index(levels) if levels else data
    active = getattr(frame, "active_geometry_name", None)
    series = [(str(name), column) for name, column in frame.items() if name != active]
    columns = by_header([name for name, _ in series], [_from_series(c) for _, c in series])
    wkb = None if active is None else pa.array(frame.geometry.to_wkb(), pa.binary())
    crs = frame.crs.to_wkt() if active is not None and frame.crs else None
    return file.table(columns, np.arange(len(frame)) + 1, wkb, crs=crs)


def _from_series(series: Any) -> pa.Array:
    try:
        return pa.array(series, from_pandas=True)
    except (pa.ArrowException, TypeError, OverflowError):  # mixed types, or shapely objects
        return pa.array([str(cell) for cell in series], pa.string(), mask=series.isna().to_numpy())


def _from_arrow(file: SourceFile, cells: pa.Table) -> SourceTable:
    columns, lines = by_header(cells.column_names, cells.columns), np.arange(len(cells)) + 1
    geo = json.loads((cells.schema.metadata or {}).get(b"geo", b"{}"))
    name = geo.get("primary_column", "geometry")
    kind = columns[name].type if name in columns else pa.string()
    if getattr(kind, "storage_type", kind) not in (pa.binary(), pa.large_binary(), pa.null()):
        return file.table(columns, lines)
    crs = geo.get("columns", {}).get(name, {}).get("crs", "EPSG:4326") if geo else None
    crs = json.dumps(crs) if isinstance(crs, dict) else crs
    return file.table(columns, lines, columns.pop(name), crs=crs)


@contextmanager
def _gdal(file: SourceFile) -> Iterator[Any]:
    """Gives pyogrio, which is slow to import, and words its errors."""
    import pyogrio
    from pyogrio.errors import DataLayerError, DataSourceError

    try:
        with warnings.catch_warnings(record=True):
            warnings.simplefilter("always")
            yield pyogrio
    except (DataSourceError, DataLayerError, pa.ArrowException, OSError, UnicodeError) as error:
        if isinstance(error, UnicodeError) or "Invalid UTF8" in str(error):
            raise file.refusal(
                "{file} is not in the encoding that it claims. Save it as UTF-8 or, for a "
                "shapefile, name its encoding with {@encoding}."
            ) from None
        reason = str(error).replace(str(file.path), file.path.name)
        raise file.unreadable(reason.split("; It might help")[0]) from None


def list_layers(file: SourceFile) -> list[str]:
    with _gdal(file) as gdal:
        book = _old_workbook(file)
        return book.sheet_names if book else [str(name) for name, _ in gdal.list_layers(file.path)]


def _old_workbook(file: SourceFile) -> Any:
    """An .xls file, where GDAL has no driver for it, as in pyogrio's wheels."""
    import pandas as pd
    import pyogrio

    if file.path.suffix.lower() != ".xls" or "XLS" in pyogrio.list_drivers():
        return None
    try:
        return pd.ExcelFile(io.BytesIO(file.path.read_bytes()))
    except Exception as error:  # xlrd raises every kind on a damaged file, or is not installed
        raise file.unreadable(error) from None


def chosen_layers(names: Sequence[str], file: SourceFile) -> list[str]:
    """The layer named, those that a list such as `north,south*` names, or else all."""
    if not (asked := file.source.layer):
        return [name for name in names if name != "layer_styles"]  # QGIS keeps styles there
    if exact := [name for name in names if header_key(name) == header_key(asked)]:
        return [asked] if asked in exact else exact[:1]
    found = [
        [name for name in names if fnmatchcase(header_key(name), key)]
        or [name for name in names if header_key(name) == key.partition(".")[0]]  # a file's ending
        for key in map(header_key, asked.split(","))
    ]
    if all(found):
        return list(dict.fromkeys(name for some in found for name in some))
    raise file.refusal(
        "{file} has no layer '{name}' ({@layer}). It has {all}.", name=asked, all=a_few(names, 25)
    )


def read_layers(file: SourceFile) -> list[SourceTable]:
    """The layers chosen, each with the rows that meet the source's filter."""
    if _is_cut_short(file.path):
        raise file.damaged()
    chosen = chosen_layers(names := list_layers(file), file)
    read = _sheet if file.path.suffix.lower() in (".xlsx", ".xlsm", ".xls", ".ods") else _layer
    if len(names) == 1:
        return [read(file, None)]
    return [replace(read(file.of_layer(layer), layer), layer=layer) for layer in chosen]


def _sheet(file: SourceFile, layer: str | None) -> SourceTable:
    if book := _old_workbook(file):
        sheet = book.parse(layer or 0, header=None, dtype=str, keep_default_na=False)
        cells = {f"Field{at}": texts(column) for at, column in sheet.items()}
    else:
        options = {"layer": layer, "HEADERS": "DISABLE", "FIELD_TYPES": "STRING"}
        cells = read_rows(file, options).columns
    return filtered(file, sheet_table(file, cells))


def _layer(file: SourceFile, layer: str | None) -> SourceTable:
    options: dict[str, Any] = {"layer": layer}
    where, keep = file.source.where, None
    if is_shapefile := file.path.suffix.lower() in (".shp", ".dbf"):
        options["encoding"] = file.source.encoding or _encoding_under_qgis(file.path, layer)
    with _gdal(file) as gdal:
        info = gdal.read_info(file.path, **options)
    file.has_read(0 if where else info["features"])
    if where:  # its columns are read first, so that a small part of a huge layer can be had
        named = {header_key(name).partition(".")[0] for name in names_in(where)}
        few = [f for f in info["fields"] if header_key(f).partition(".")[0] in named or "tags" in f]
        unlimited = replace(file, role=replace(file.role, limit=sys.maxsize))
        rows = read_rows(unlimited, options | {"columns": few, "read_geometry": False})
        every = dict.fromkeys(info["fields"], pa.nulls(len(rows))) | rows.columns  # for messages
        keep = np.isin(rows.lines, filtered(file, replace(rows, columns=every)).lines)
    table = read_rows(file, options, keep)
    if (seen := len(table if keep is None else keep)) < info["features"]:
        lack = tr("only {seen:,} of its {all:,} rows are there.", seen=seen, all=info["features"])
        if not is_shapefile:
            raise file.unreadable(lack)
        file.warn_that("{file}: {lack} The others are marked as deleted.", lack=lack)
    return unnested(table)


def read_rows(file: SourceFile, options: dict[str, Any], keep: Any = None) -> SourceTable:
    """All that GDAL gives with these options, or the rows flagged in `keep`."""
    batches, seen, geometry = [], 0, None
    with _gdal(file) as gdal, warnings.catch_warnings(record=True) as caught:
        opened = gdal.open_arrow(file.path, return_fids=True, use_pyarrow=True, **options)
        with opened as (meta, reader):
            for batch in reader:
                start, seen = seen, seen + batch.num_rows
                batches.append(batch if keep is None else batch.filter(keep[start:seen]))
                file.has_read(sum(map(len, batches)))
            cells = pa.Table.from_batches(batches, reader.schema).combine_chunks()
            del batches
        rows = np.arange(seen) if keep is None else np.flatnonzero(keep)
        fids, cells = cells.column(0), cells.remove_column(0)
        at = cells.schema.get_all_field_indices(meta["geometry_name"] or "wkb_geometry")
        if meta["geometry_type"] and at:
            geometry, cells = cells.column(at[-1]), cells.remove_column(at[-1])
            if any(map(has_curves, geometry.chunks)):  # only the slower reader makes arcs lines
                geometry = pa.array(gdal.raw.read(file.path, **options)[2][rows], pa.binary())
        cells.validate(full=True)
    columns, key = by_header(cells.column_names, cells.columns), meta["fid_column"]
    if options is GEOJSON:  # GeoJSON's own ids, unless GDAL has merely counted
        renumbered = any("Several features with id" in str(it.message) for it in caught)
        key = "" if renumbered or np.array_equal(fids, rows) else "id"
    if key and key.lower() != "ogc_fid" and header_key(key) not in map(header_key, columns):
        columns = {key: fids, **columns}
    return file.table(columns, rows + 1, geometry, crs=meta["crs"], row_numbers=rows + 1)


def _encoding_under_qgis(path: Path, layer: str | None) -> str | None:
    """QGIS stops GDAL decoding shapefiles, in the whole process, unless an encoding is named."""
    import pyogrio

    if pyogrio.get_gdal_config_option("SHAPE_ENCODING") != "" or not find_spec("osgeo"):
        return None
    from osgeo import gdal, ogr

    with gdal.ExceptionMgr(useExceptions=False), ogr.ExceptionMgr(useExceptions=False):
        dataset = gdal.OpenEx(str(path), gdal.OF_VECTOR)
        table = None if dataset is None else dataset.GetLayer(layer or 0)
        declared = {} if table is None else table.GetMetadata("SHAPEFILE")
    return declared.get("ENCODING_FROM_CPG") or declared.get("ENCODING_FROM_LDID")


def _is_cut_short(path: Path) -> bool:
    """Of such a shapefile or XML, GDAL would hand over a part, and raise no error."""
    if path.is_file() and start_of(path, 32).lstrip(b"\xef\xbb\xbf \r\n").startswith(b"<"):
        try:
            with path.open("rb") as raw, suppress(ValueError, LookupError):  # other encodings
                expat.ParserCreate().ParseFile(raw)
        except expat.ExpatError:
            return True
    if path.suffix.lower() != ".shp":
        return False
    if (table := path.with_suffix(".DBF" if path.suffix.isupper() else ".dbf")).exists():
        rows, first, size = struct.unpack("<4xIHH", start_of(table, 12).ljust(12, b"\xff"))
        if table.stat().st_size < first + rows * size:
            return True
    return path.stat().st_size < max(28, 2 * int.from_bytes(start_of(path, 28)[24:], "big"))


def start_of(path: Path, size: int) -> bytes:
    with path.open("rb") as raw:
        return raw.read(size)
