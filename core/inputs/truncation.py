"""Spots files that were cut short, in the formats where GDAL would hand over a part in silence."""

from __future__ import annotations

import re
import struct
from pathlib import Path
from xml.parsers import expat

from ...language import tr
from ..errors import InputError

# A PBF block's header: its type, any index data, then the size of its data as a varint.
_BLOCK_HEADER = re.compile(rb"(?s)\x0a.OSM(?:Header|Data)(?:\x12.*)?\x18([\x80-\xff]*[\0-\x7f])")
_LONGEST_HEADER = 1 << 16


def check_whole(path: Path, label: str) -> None:
    suffix = path.suffix.lower()
    if suffix == ".pbf":
        whole = _pbf_is_whole(path)
    elif suffix == ".osm":
        whole = _xml_is_whole(path)
    elif suffix == ".shp":
        table = path.with_suffix(".DBF" if path.suffix.isupper() else ".dbf")
        whole = _shp_is_whole(path) and (not table.exists() or _dbf_is_whole(table))
    else:
        return
    if not whole:
        raise InputError(
            tr("{file} cannot be read: it is cut short or damaged. Fetch it again.", file=label)
        )


def _pbf_is_whole(path: Path) -> bool:
    with path.open("rb") as file:
        while prefix := file.read(4):
            length = min(int.from_bytes(prefix, "big"), _LONGEST_HEADER)
            header = _BLOCK_HEADER.fullmatch(file.read(length))
            if not header:
                return False
            file.seek(sum((byte & 0x7F) << 7 * i for i, byte in enumerate(header[1][:5])), 1)
        return file.tell() == path.stat().st_size


def _xml_is_whole(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            expat.ParserCreate().ParseFile(file)
    except expat.ExpatError:
        return False
    return True


def _start(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(32).ljust(32, b"\xff")


def _shp_is_whole(path: Path) -> bool:
    (words,) = struct.unpack_from(">I", _start(path), 24)
    return bool(path.stat().st_size >= 2 * words)


def _dbf_is_whole(path: Path) -> bool:
    rows, header_size, row_size = struct.unpack_from("<IHH", _start(path), 4)
    return bool(path.stat().st_size >= header_size + rows * row_size)
