"""Tables that are already columns: pandas frames, Arrow tables and Parquet files."""

from __future__ import annotations

import json
from typing import Any

import numpy as np
import pyarrow as pa

from ...language import tr
from ..errors import InputError
from .capacity import check_bytes
from .cells import contiguous
from .source import Role, Source
from .table import SourceTable, by_header


def read_memory(source: Source) -> SourceTable:
    data, label = source.data, source.label
    if isinstance(data, pa.Table):
        return _from_arrow(data, label)
    import pandas as pd

    if not isinstance(data, pd.DataFrame):
        raise InputError.tr(
            "A {kind} is not a path, a DataFrame or an Arrow table.", kind=type(data).__name__
        )
    # OSMnx keeps its ids in the index.
    levels = [name for name in data.index.names if name and name not in data.columns]
    frame = data.reset_index(levels) if levels else data
    active = getattr(frame, "active_geometry_name", None)
    series = [(str(name), column) for name, column in frame.items() if name != active]
    columns = by_header([name for name, _ in series], [_from_series(c) for _, c in series])
    lines = np.arange(1, len(frame) + 1)
    if active is None:
        return SourceTable(label, columns, lines)
    crs = frame.crs.to_wkt() if frame.crs else None
    return SourceTable(label, columns, lines, pa.array(frame.geometry.to_wkb(), pa.binary()), crs)


def _from_series(series: Any) -> pa.Array:
    try:
        return pa.array(series, from_pandas=True)
    except (pa.ArrowException, TypeError, OverflowError):  # mixed types, or shapely objects
        gaps = series.isna().to_numpy()
        return pa.array([str(cell) for cell in series], pa.string(), mask=gaps)


def read_parquet(source: Source, role: Role) -> SourceTable:
    """Through Arrow, since many builds of GDAL have no Parquet driver."""
    from pyarrow import parquet

    try:
        with parquet.ParquetFile(source.data) as file:
            role.check_size(file.metadata.num_rows, source.label)
            return _from_arrow(file.read(), source.label)
    except (pa.ArrowException, ValueError) as error:
        raise source.unreadable(error) from None


def _from_arrow(cells: pa.Table, label: str) -> SourceTable:
    columns = by_header(cells.column_names, cells.columns)
    lines = np.arange(1, cells.num_rows + 1)
    geo = json.loads((cells.schema.metadata or {}).get(b"geo", b"{}"))
    name = geo.get("primary_column", "geometry")
    if name in columns:
        check_bytes(tr("{file}: the geometry", file=label), columns[name])
    geometry = contiguous(columns[name]) if name in columns else None
    if geometry is None or geometry.type not in (pa.binary(), pa.large_binary(), pa.null()):
        return SourceTable(label, columns, lines)
    del columns[name]
    crs = geo.get("columns", {}).get(name, {}).get("crs", "EPSG:4326") if geo else None
    crs = json.dumps(crs) if isinstance(crs, dict) else crs
    return SourceTable(label, columns, lines, geometry.cast(pa.binary()), crs)
