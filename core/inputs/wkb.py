"""What can be read straight from WKB bytes, without making a geometry for each row."""

from __future__ import annotations

import numpy as np
import pyarrow as pa

from ..arrays import Flags, Floats, Ints
from .cells import filled

_POINT = np.dtype([("little_endian", "u1"), ("kind", "<u4"), ("x", "<f8"), ("y", "<f8")])
_FIRST_CURVE, _LAST_CURVE = 8, 12


def _sizes(wkb: pa.Array) -> tuple[Ints, Ints]:
    offsets = np.frombuffer(wkb.buffers()[1], np.int32, len(wkb) + 1, wkb.offset * 4)
    return offsets[:-1], np.where(filled(wkb), np.diff(offsets), 0)


def plain_points(wkb: pa.Array) -> tuple[Flags, Floats, Floats]:
    """Which rows are two-dimensional points, and their x and y; NaN in other rows."""
    x, y = np.full(len(wkb), np.nan), np.full(len(wkb), np.nan)
    is_point = _sizes(wkb)[1] == _POINT.itemsize if len(wkb) else np.zeros(0, bool)
    if is_point.any():
        packed = wkb if is_point.all() else wkb.filter(is_point)
        points = np.frombuffer(packed.buffers()[2], _POINT, len(packed), _sizes(packed)[0][0])
        plain = (points["little_endian"] == 1) & (points["kind"] == 1)
        points = points if plain.all() else points[plain]
        is_point[is_point] = plain
        x[is_point], y[is_point] = points["x"], points["y"]
    return is_point, x, y


def has_curves(wkb: pa.Array) -> bool:
    if wkb.null_count == len(wkb):
        return False
    starts, sizes = _sizes(wkb)
    starts = starts[sizes > _POINT.itemsize]
    data = np.frombuffer(wkb.buffers()[2], np.uint8)
    kinds = (data[starts + 1] + 256 * data[starts + 2].astype(np.int32)) % 1000
    return bool(((kinds >= _FIRST_CURVE) & (kinds <= _LAST_CURVE)).any())
