"""Spots a shapefile or XML that was cut short: GDAL would hand over a part, and raise no error."""

from __future__ import annotations

import struct
from contextlib import suppress
from pathlib import Path
from xml.parsers import expat

from ..errors import InputError


def damaged(label: str) -> InputError:
    return InputError.tr(
        "{file} cannot be read: it is cut short or damaged. Fetch it again.", file=label
    )


def check_whole(path: Path, label: str) -> None:
    if path.is_file() and _start(path).lstrip(b"\xef\xbb\xbf \r\n").startswith(b"<"):
        try:
            with path.open("rb") as file, suppress(ValueError, LookupError):  # other encodings
                expat.ParserCreate().ParseFile(file)
        except expat.ExpatError:
            raise damaged(label) from None
    if path.suffix.lower() != ".shp":
        return
    table = path.with_suffix(".DBF" if path.suffix.isupper() else ".dbf")
    if path.stat().st_size < 2 * struct.unpack_from(">I", _start(path), 24)[0]:
        raise damaged(label)
    if table.exists():
        rows, header_size, row_size = struct.unpack_from("<IHH", _start(table), 4)
        if table.stat().st_size < header_size + rows * row_size:
            raise damaged(label)


def _start(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(32).ljust(32, b"\xff")
