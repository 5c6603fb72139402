"""Compressed files, zip archives and folders, whose files count as layers."""

from __future__ import annotations

import bz2
import gzip
import lzma
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any

from .. import limits
from .capacity import too_large
from .source import Source

STREAMS: dict[bytes, Any] = {b"\x1f\x8b\x08": gzip.open, b"BZh": bz2.open, b"\xfd7z": lzma.open}
_DATA = re.compile(
    r"(?i)\.([ctpd]sv|tab|mif|xls[xm]?|ods|gpkg|sqlite|gdb|shp|dbf|fgb|kml|gml|gpx|osm|pbf"
    r"|(geo|nd)?json[ls]?|(geo)?parquet)(\.(gz|bz2|xz))?$"
)
_NO_DATA = re.compile(r"(?i)(^|/)(\.|__MACOSX|read_?me|licen[cs]e|metadata|datapackage)")


def _data_files(names: Iterable[str]) -> dict[str, str]:
    """The files that may hold rows, under their names as layers. Of a GTFS feed, the stops."""
    names = sorted({re.sub(r"(?i)(?<=\.gdb)/.*", "", n) for n in names if not _NO_DATA.search(n)})
    shapefiles = {name[:-4] for name in names if name.lower().endswith(".shp")}
    found = (
        [name for name in names if PurePosixPath(name).name == "stops.txt"]
        or [
            n
            for n in names
            if _DATA.search(n) and (n[-4:].lower() != ".dbf" or n[:-4] not in shapefiles)
        ]
        or [name for name in names if name.lower().endswith((".txt", ".dat", ".xml", ".zip"))]
    )
    stems = [PurePosixPath(name).name.partition(".")[0] for name in found]
    return dict(zip(stems if len(set(stems)) == len(stems) else found, found, strict=True))


def files_in(folder: Path) -> dict[str, Path]:
    names = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return {layer: folder / name for layer, name in _data_files(names).items()}


@contextmanager
def unpacked(source: Source) -> Iterator[Path]:
    """A temporary copy: of what a compressed file holds, or of an archive as a folder."""
    path, limit = Path(source.data), limits.MAX_UNPACKED_BYTES
    with TemporaryDirectory() as folder, path.open("rb") as raw:
        copy = Path(folder, re.sub(r"(?i)\.(gz|bz2|xz)$", "", path.name) or "data")
        try:
            if opener := STREAMS.get(raw.read(3)):
                with opener(path) as packed, copy.open("wb") as file:
                    while (size := file.tell()) <= limit and file.write(packed.read(1 << 23)):
                        pass
            else:
                with zipfile.ZipFile(path) as archive:
                    stems = tuple(
                        n.rpartition(".")[0] for n in _data_files(archive.namelist()).values()
                    )
                    needed = [it for it in archive.infolist() if it.filename.startswith(stems)]
                    size = sum(member.file_size for member in needed)
                    archive.extractall(copy := Path(folder), needed if size <= limit else [])
        except (EOFError, RuntimeError, zipfile.BadZipFile, zlib.error, lzma.LZMAError) as error:
            raise source.unreadable(error) from None
        if size > limit:
            raise too_large(source.label, limit)
        yield copy
