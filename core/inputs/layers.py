"""Layers and sheets that GDAL reads, as raw Arrow columns."""

from __future__ import annotations

import io
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from fnmatch import fnmatchcase
from importlib.util import find_spec
from pathlib import Path, PurePosixPath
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
from .table import Table, by_header
from .wkb import has_curves

SHEETS = frozenset({".xlsx", ".xlsm", ".xls", ".ods"})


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
    found = [
        [n for n in names if {*map(header_key, (part, PurePosixPath(part).stem))} & {header_key(n)}]
        or [name for name in names if fnmatchcase(header_key(name), header_key(part))]
        for part in source.layer.split(",")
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


def read_layer(
    source: Source, layer: str | None, role: Role, feedback: Feedback, **options: Any
) -> Table:
    """The rows that meet the source's filter. `options` go to GDAL."""
    import pyogrio

    path = Path(source.data)
    where, suffix, source = source.where, path.suffix.lower(), source.of_layer(layer)
    options |= {"layer": layer}
    if book := _old_workbook(source):
        sheet = book.parse(layer or 0, header=None, dtype=str, keep_default_na=False)
        table = sheet_table(
            source.label, layer, {f"Field{i}": pa.array(it, pa.string()) for i, it in sheet.items()}
        )
    elif suffix in SHEETS:
        cells = _read(source, role, feedback, HEADERS="DISABLE", FIELD_TYPES="STRING", **options)
        table = sheet_table(source.label, layer, cells.columns)
    elif "DATE_AS_STRING" in options:  # asking first would parse GeoJSON twice
        table = _read(source, role, feedback, **options)
    else:
        if suffix in {".shp", ".dbf"}:
            options["encoding"] = source.encoding or _encoding_under_qgis(path, layer)
        with gdal_errors(source):
            info = pyogrio.read_info(path, **options)
        role.check_size(0 if where else info["features"], source.label)
        if not where:
            return _read(source, role, feedback, info["features"], **options)
        # The filter's columns are read first, so that a small part of a huge layer can be had.
        named = {header_key(name.partition(".")[0]) for name in names_in(where)}
        few = [
            it for it in info["fields"] if header_key(it.partition(".")[0]) in named or "tags" in it
        ]
        unlimited = replace(role, limit=2**62)
        rows = _read(source, unlimited, feedback, columns=few, read_geometry=False, **options)
        every = dict.fromkeys(info["fields"], pa.nulls(len(rows)))  # for messages
        kept = filter_rows(
            unnested(replace(rows, columns=every | rows.columns)), where, role.option("where")
        )
        keep = np.isin(rows.lines, kept.lines)
        table = _read(source, role, feedback, info["features"], keep, **options)
        return replace(table, warnings=[*table.warnings, *kept.warnings])
    return filter_rows(unnested(table), where, role.option("where"))


def _read(
    source: Source,
    role: Role,
    feedback: Feedback,
    declared: int = 0,
    keep: Any = None,
    **options: Any,
) -> Table:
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
    said = []
    if seen < declared:
        said = [tr("only {seen:,} of its {count:,} rows are there.", seen=seen, count=declared)]
        if Path(source.data).suffix.lower() not in {".shp", ".dbf"}:
            raise source.unreadable(said[0])
        said = [f"{label}: {said[0]} " + tr("The others are marked as deleted.")]
    columns, key = by_header(cells.column_names, cells.columns), meta["fid_column"]
    if "DATE_AS_STRING" in options:  # GeoJSON's own ids, unless GDAL has merely counted
        renumbered = any("Several features with id" in str(it.message) for it in caught)
        key = "" if renumbered or np.array_equal(fids, rows) else "id"
    if key and key.lower() != "ogc_fid" and header_key(key) not in map(header_key, columns):
        columns = {key: fids, **columns}
    table = Table(label, columns, rows + 1, geometry, meta["crs"], options["layer"])
    return replace(table, warnings=tuple(said), row_numbers=table.lines)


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
