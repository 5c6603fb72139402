"""Layers and sheets that GDAL reads, as raw Arrow columns."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from ...language import tr
from ..errors import InputError
from ..phrases import a_few
from .capacity import check_bytes
from .cells import contiguous
from .columns import header_key
from .grid import sheet_table
from .source import Role, Source
from .table import Table, by_header
from .wkb import has_curves

SHEETS = frozenset({".xlsx", ".xlsm", ".xls", ".ods"})
# Opening one of these parses all of it, so it is opened once, with no questions first.
_JSON = frozenset({".geojson", ".json", ".geojsonl", ".geojsons", ".geojsonseq"})


@contextmanager
def gdal_errors(label: str, path: Path) -> Iterator[list[warnings.WarningMessage]]:
    from pyogrio import errors

    failures = (errors.DataSourceError, errors.DataLayerError, pa.ArrowException, OSError)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            yield caught
        except UnicodeError:
            raise _wrong_encoding(label) from None
        except failures as error:
            reason = str(error).replace(str(path), path.name).split("; It might help")[0]
            raise InputError(
                tr("{file} cannot be read: {reason}", file=label, reason=reason)
            ) from None


def _wrong_encoding(label: str) -> InputError:
    return InputError(
        tr(
            "{file} is not in the encoding that it claims. Save it as UTF-8 or, for a shapefile, "
            "name its encoding with --encoding.",
            file=label,
        )
    )


def list_layers(path: Path, label: str) -> dict[str, bool]:
    """Each layer's name, and whether it has geometry."""
    import pyogrio

    with gdal_errors(label, path):
        return {str(name): kind is not None for name, kind in pyogrio.list_layers(path)}


def layers_to_read(path: Path, source: Source, role: Role) -> list[str | None]:
    """The layer named, or else those that may hold the data. None is a file's only layer."""
    suffix = path.suffix.lower()
    if suffix in _JSON:
        return [None]
    layers = list_layers(path, source.label)
    if source.layer:
        alike = [name for name in layers if header_key(name) == header_key(source.layer)]
        if not alike:
            raise InputError(
                tr(
                    "{file} has no layer '{layer}' ({option}). Its layers are {layers}.",
                    file=source.label,
                    layer=source.layer,
                    option=role.option("layer"),
                    layers=a_few(layers, 25),
                )
            )
        found = source.layer if source.layer in alike else alike[0]
        return [found if len(layers) > 1 else None]
    if len(layers) == 1:
        return [None]
    return [name for name in layers if name != "layer_styles"]  # QGIS keeps styles there


def read_layer(
    path: Path,
    source: Source,
    layer: str | None,
    role: Role,
    where: str | None,
    on_rows: Callable[[int], None],
) -> Table:
    import pyogrio

    label = tr("{file} (layer {layer})", file=source.label, layer=layer) if layer else source.label
    suffix = path.suffix.lower()
    options = {"layer": layer, **_open_options(path, source, layer)}
    with gdal_errors(label, path) as caught:
        if not where and suffix not in _JSON | SHEETS:
            role.check_size(pyogrio.read_info(path, **options)["features"], label)
        with pyogrio.open_arrow(
            path, where=where, return_fids=True, use_pyarrow=True, **options
        ) as (meta, reader):
            batches, count = [], 0
            for batch in reader:
                count += batch.num_rows
                role.check_size(count, label)
                on_rows(count)
                batches.append(batch)
            cells = pa.Table.from_batches(batches, reader.schema).combine_chunks()
            del batches
        fids, cells = cells.column(0), cells.remove_column(0)
        geometry = None
        if meta["geometry_type"]:
            position = cells.schema.get_all_field_indices(meta["geometry_name"] or "wkb_geometry")
            check_bytes(tr("{file}: the geometry", file=label), cells.column(position[-1]))
            geometry = contiguous(cells.column(position[-1]))
            cells = cells.remove_column(position[-1])
            if has_curves(geometry):  # only the slower reader turns arcs into lines
                geometry = pa.array(pyogrio.raw.read(path, where=where, **options)[2], pa.binary())
    try:
        cells.validate(full=True)
    except pa.ArrowInvalid:
        raise _wrong_encoding(label) from None
    if suffix in SHEETS:
        return sheet_table(label, cells)
    columns = by_header(cells.column_names, cells.columns)
    renumbered = any("Several features with id" in str(item.message) for item in caught)
    key = _stored_key(suffix, meta["fid_column"], fids)
    if key and not renumbered and header_key(key) not in map(header_key, columns):
        columns = {key: fids, **columns}
    return Table(label, columns, np.arange(1, count + 1), geometry, meta["crs"], layer)


def _open_options(path: Path, source: Source, layer: str | None) -> dict[str, Any]:
    suffix = path.suffix.lower()
    if suffix in SHEETS:
        return {"HEADERS": "DISABLE", "FIELD_TYPES": "STRING"}
    if suffix in _JSON:
        return {"DATE_AS_STRING": "YES"}
    if suffix in {".shp", ".dbf", ".zip"}:
        return {"encoding": source.encoding or _encoding_under_qgis(path, layer)}
    return {}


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


def _stored_key(suffix: str, name: str, fids: pa.ChunkedArray) -> str | None:
    """The name for GDAL's feature ids, if the file stores them rather than counting rows."""
    if suffix in _JSON:
        return None if np.array_equal(fids, np.arange(len(fids))) else "id"
    return name if name and name.lower() != "ogc_fid" else None
