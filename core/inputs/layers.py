"""Layers and sheets that GDAL reads, as raw Arrow columns."""

from __future__ import annotations

import io
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from fnmatch import fnmatchcase
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from ...language import tr
from ..errors import InputError
from ..feedback import Feedback
from ..phrases import a_few
from .capacity import check_bytes
from .cells import contiguous
from .columns import header_key
from .filtering import filter_rows, names_in
from .grid import sheet_table
from .nesting import unnested
from .source import Role, Source
from .table import SourceTable, by_header
from .wkb import has_curves

_SHEETS = (".xlsx", ".xlsm", ".xls", ".ods")
_SHAPEFILES = (".shp", ".dbf")
GEOJSON = {"DATE_AS_STRING": "YES"}


@contextmanager
def gdal_errors(source: Source) -> Iterator[list[warnings.WarningMessage]]:
    from pyogrio import errors

    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            yield caught
        except UnicodeError:
            problem = tr(
                "{file} is not in the encoding that it claims. Save it as UTF-8 or, for a "
                "shapefile, name its encoding with {@encoding}.",
                file=source.label,
            )
            raise InputError(problem) from None
        except (errors.DataSourceError, errors.DataLayerError, pa.ArrowException, OSError) as error:
            reason = str(error).replace(str(source.data), Path(source.data).name)
            raise source.unreadable(reason.split("; It might help")[0]) from None


def list_layers(source: Source) -> list[str]:
    import pyogrio

    if book := _old_workbook(source):
        return book.sheet_names
    with gdal_errors(source):
        return [str(name) for name, _ in pyogrio.list_layers(source.data)]


def _old_workbook(source: Source) -> Any:
    """An .xls file, where GDAL has no driver for it, as in pyogrio's wheels."""
    import pyogrio

    if Path(source.data).suffix.lower() != ".xls" or "XLS" in pyogrio.list_drivers():
        return None
    import pandas as pd

    try:
        return pd.ExcelFile(io.BytesIO(Path(source.data).read_bytes()))
    except Exception as error:  # xlrd raises every kind on a damaged file, or is not installed
        raise source.unreadable(error) from None


def chosen_layers(names: Sequence[str], source: Source, role: Role) -> list[str]:
    """The layer named, those that a list such as `north,south*` names, or else all."""
    if not source.layer:
        return [name for name in names if name != "layer_styles"]  # QGIS keeps styles there
    exact = [name for name in names if name == source.layer]
    exact = exact or [name for name in names if header_key(name) == header_key(source.layer)]
    wanted = [header_key(part) for part in source.layer.split(",")]
    found = [
        [name for name in names if fnmatchcase(header_key(name), key)]
        or [name for name in names if header_key(name) == key.partition(".")[0]]  # a file's ending
        for key in wanted
    ]
    if exact or all(found):
        return exact[:1] or list(dict.fromkeys(name for some in found for name in some))
    problem = tr(
        "{file} has no layer '{layer}' ({option}). Its layers are {layers}.",
        file=source.label,
        layer=source.layer,
        option=role.option("layer"),
        layers=a_few(names, 25),
    )
    raise InputError(problem)


def read_layer(source: Source, layer: str | None, role: Role, feedback: Feedback) -> SourceTable:
    """The rows that meet the source's filter."""
    import pyogrio

    path, source = Path(source.data), source.of_layer(layer)
    options: dict[str, Any] = {"layer": layer}
    if path.suffix.lower() in _SHEETS:
        if book := _old_workbook(source):
            sheet = book.parse(layer or 0, header=None, dtype=str, keep_default_na=False)
            cells = {f"Field{i}": pa.array(column, pa.string()) for i, column in sheet.items()}
        else:
            options |= {"HEADERS": "DISABLE", "FIELD_TYPES": "STRING"}
            cells = read_rows(source, role, feedback, options).columns
        return filter_rows(unnested(sheet_table(source.label, layer, cells)), source, role)
    if path.suffix.lower() in _SHAPEFILES:
        options["encoding"] = source.encoding or _encoding_under_qgis(path, layer)
    with gdal_errors(source):
        info = pyogrio.read_info(path, **options)
    role.check_size(0 if source.where else info["features"], source.label)
    keep, said = None, []
    if source.where:  # its columns are read first, so that a small part of a huge layer can be had
        named = {header_key(name).partition(".")[0] for name in names_in(source.where)}
        few = [f for f in info["fields"] if header_key(f).partition(".")[0] in named or "tags" in f]
        only = options | {"columns": few, "read_geometry": False}
        rows = read_rows(source, replace(role, limit=sys.maxsize), feedback, only)
        every = dict.fromkeys(info["fields"], pa.nulls(len(rows))) | rows.columns  # for messages
        kept = filter_rows(unnested(replace(rows, columns=every)), source, role)
        keep, said = np.isin(rows.lines, kept.lines), [*kept.warnings]
    table = read_rows(source, role, feedback, options, keep)
    if (seen := len(table if keep is None else keep)) < info["features"]:
        lack = tr("only {seen:,} of its {all:,} rows are there.", seen=seen, all=info["features"])
        if path.suffix.lower() not in _SHAPEFILES:
            raise source.unreadable(lack)
        said.append(f"{source.label}: {lack} " + tr("The others are marked as deleted."))
    return replace(unnested(table), warnings=said)


def read_rows(
    source: Source, role: Role, feedback: Feedback, options: dict[str, Any], keep: Any = None
) -> SourceTable:
    """All that GDAL gives with these options, or the rows flagged in `keep`."""
    import pyogrio

    label, batches, seen, geometry = source.label, [], 0, None
    with gdal_errors(source) as caught:
        opened = pyogrio.open_arrow(source.data, return_fids=True, use_pyarrow=True, **options)
        with opened as (meta, reader):
            for batch in reader:
                start, seen = seen, seen + batch.num_rows
                batches.append(batch if keep is None else batch.filter(keep[start:seen]))
                role.check_size(sum(map(len, batches)), label)
                feedback.progress(tr("Reading {file}", file=label), 0.0)  # a chance to cancel
            cells = pa.Table.from_batches(batches, reader.schema).combine_chunks()
            del batches
        rows = np.arange(seen) if keep is None else np.flatnonzero(keep)
        fids, cells = cells.column(0), cells.remove_column(0)
        at = cells.schema.get_all_field_indices(meta["geometry_name"] or "wkb_geometry")
        if meta["geometry_type"] and at:
            check_bytes(tr("{file}: the geometry", file=label), cells.column(at[-1]))
            geometry, cells = contiguous(cells.column(at[-1])), cells.remove_column(at[-1])
            if has_curves(geometry):  # only the slower reader turns arcs into lines
                geometry = pa.array(pyogrio.raw.read(source.data, **options)[2][rows], pa.binary())
        try:
            cells.validate(full=True)
        except pa.ArrowInvalid:
            raise UnicodeError from None
    columns, key = by_header(cells.column_names, cells.columns), meta["fid_column"]
    if options is GEOJSON:  # GeoJSON's own ids, unless GDAL has merely counted
        renumbered = any("Several features with id" in str(it.message) for it in caught)
        key = "" if renumbered or np.array_equal(fids, rows) else "id"
    if key and key.lower() != "ogc_fid" and header_key(key) not in map(header_key, columns):
        columns = {key: fids, **columns}
    return SourceTable(
        label, columns, rows + 1, geometry, meta["crs"], options.get("layer"), None, rows + 1
    )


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
