"""What is read straight from WKB: shapely takes fifty times as long on a million points."""

from __future__ import annotations

import numpy as np
import pyarrow as pa

from ..arrays import Flags, Floats, Ints
from .cells import filled, raw_cells

_POINT = np.dtype([("little_endian", "u1"), ("kind", "<u4"), ("x", "<f8"), ("y", "<f8")])
_FIRST_CURVE, _LAST_CURVE = 8, 12


def _sizes(wkb: pa.Array) -> tuple[Ints, Ints]:
    _, starts, ends = raw_cells(wkb)
    return starts, (ends - starts) * filled(wkb)


def plain_points(wkb: pa.Array) -> tuple[Flags, Floats, Floats]:
    """Which rows are two-dimensional points, and their x and y; NaN in other rows."""
    x, y = np.full(len(wkb), np.nan), np.full(len(wkb), np.nan)
    is_point = _sizes(wkb)[1] == _POINT.itemsize
    if is_point.any():
        packed = wkb if is_point.all() else wkb.filter(is_point)
        points = np.frombuffer(packed.buffers()[2], _POINT, len(packed), raw_cells(packed)[1][0])
        plain = (points["little_endian"] == 1) & (points["kind"] == 1)
        points = points if plain.all() else points[plain]
        is_point[is_point] = plain
        x[is_point], y[is_point] = points["x"], points["y"]
    return is_point, x, y


def has_curves(wkb: pa.Array) -> bool:
    starts, sizes = _sizes(wkb)
    starts = starts[sizes > _POINT.itemsize]
    data = raw_cells(wkb)[0]
    kinds = (data[starts + 1] + 256 * data[starts + 2].astype(np.int32)) % 1000
    return bool(((kinds >= _FIRST_CURVE) & (kinds <= _LAST_CURVE)).any())
