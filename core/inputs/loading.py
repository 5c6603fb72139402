"""From a source to its tables, filtered. Every reader starts here."""

from __future__ import annotations

import bz2
import gzip
import lzma
import os
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from dataclasses import replace
from itertools import chain, filterfalse
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any

import pyarrow as pa

from ...language import tr
from .. import limits
from ..cells import contiguous
from ..errors import InputError
from ..feedback import SILENT, Feedback, Remarks
from ..limits import too_large
from ..model.tags import TAGS, tag_keys
from ..phrases import a_few
from . import layers
from .nesting import json_documents, json_lists, json_table
from .osm_files import osm_format, read_osm
from .osm_objects import LAYERS
from .source import OTHER, Role, Source, SourceFile, SourceLike, SourceTable, stacked
from .text_files import has_header, read_delimited, read_text

# By the source's identity. Holding the source keeps that from passing to another.
_kept: ContextVar[dict[int, tuple[SourceLike, list[SourceTable], Remarks]]] = ContextVar("kept")
_TEXT = {".csv", ".tsv", ".tab", ".txt", ".psv", ".dsv", ".dat"}
_ZIPPED_DOCUMENTS = {".xlsx", ".xlsm", ".ods", ".kmz"}
_TEXT_FOR_GDAL = {".mif", ".dxf", ".gmt", ".itf", ".e00"}
_STREAMS: dict[bytes, Any] = {b"\x1f\x8b\x08": gzip.open, b"BZh": bz2.open, b"\xfd7z": lzma.open}
_DATA = re.compile(
    r"(?i)\.([ctpd]sv|tab|mif|xls[xm]?|ods|gpkg|sqlite|gdb|shp|dbf|fgb|kml|gml|gpx|osm|pbf"
    r"|(geo|nd)?json[ls]?|(geo)?parquet)(\.(gz|bz2|xz))?$"
)
_NO_DATA = re.compile(r"(?i)(^|/)(\.|__MACOSX|read_?me|licen[cs]e|metadata|datapackage)")


@contextmanager
def loading_once() -> Iterator[None]:
    """Within the block each `Source` is loaded once, however many readers look at it."""
    token = _kept.set({})
    try:
        yield
    finally:
        _kept.reset(token)


def layer_names(path: str | os.PathLike[str]) -> list[str]:
    """The layers or sheets of a file, or the files of a folder or zip. A text file has none."""
    with _opened(SourceFile.of(path)) as (file, kind):
        if kind == "gdal":
            return layers.list_layers(file)
        return list(_files_in(file.path) if kind == "folder" else LAYERS if kind == "osm" else ())


def column_names(source: SourceLike, feedback: Feedback = SILENT) -> list[str]:
    """The columns and OSM tags to choose from, over all the layers that would be read."""
    columns = [it for table in load_tables(source, OTHER, feedback) for it in table.columns.items()]
    maps = (pa.chunked_array([contiguous(cells)]) for _, cells in columns if cells.type == TAGS)
    return list(dict.fromkeys(chain(dict(columns), *map(tag_keys, maps))))


def read_table(source: SourceLike, columns: Sequence[str] | None = None) -> pa.Table:
    """All columns, or those asked for in any case, as trimmed text that is null where blank."""
    table = only_table(load_tables(source, OTHER), source)
    wanted = table.columns if columns is None else columns
    return pa.table({name: table.text(table.named(name, tr("in any case"))) for name in wanted})


def read_text_file(path: str) -> str:
    with _opened(SourceFile.of(path)) as (file, _):
        return read_text(file)


def only_table(tables: list[SourceTable], source: SourceLike, role: Role = OTHER) -> SourceTable:
    """Several layers are one table only if the user has named them."""
    if (file := SourceFile.of(source, role)).source.layer or len(tables) == 1:
        return stacked(file, tables)
    raise file.refusal(
        "{file} has several layers: {layers}. Name one with {@layer}, several with commas between "
        "them, or all with '*'.",
        layers=a_few((table.layer for table in tables), 25),
    )


def load_tables(source: SourceLike, role: Role, feedback: Feedback = SILENT) -> list[SourceTable]:
    """The layers named, or else every layer that has rows. Never an empty list."""
    kept, file = _kept.get({}), SourceFile.of(source, role, remarks := Remarks(feedback))
    file.has_read(0)
    if id(source) not in kept:
        if not (found := _read(file)):
            raise file.refusal("{file} has no layers.")
        if not any(map(has_header, found)):
            raise file.refusal("{file} has no header. Add a first row that names the columns.")
        for table in filterfalse(has_header, found):
            table.warn_that("Left out {file}, which has no header.")
        kept[id(source)] = source, list(filter(has_header, found)), remarks
    _, found, remarks = kept[id(source)]
    for note in remarks.notes:
        feedback.note(note)
    for warning in dict.fromkeys(remarks.warnings):
        feedback.warn(warning)
    role.check_size(sum(map(len, found)), file.label)
    return [replace(table, feedback=feedback) for table in list(filter(len, found)) or found[:1]]


def require_rows(tables: Sequence[SourceTable], source: Source, role: Role) -> None:
    file, where = SourceFile.of(source, role), source.where
    if where and not any(tables):
        raise file.refusal("No row of {file} meets the filter {where} ({@where}).", where=where)
    if not any(tables):
        raise file.refusal("{file} holds no {rows}.", rows=role.noun)


def origin_of(tables: Sequence[SourceTable], source: Source) -> str:
    names = [table.layer for table in tables if table.layer]
    layer = f" ({', '.join(names)})" if names else ""
    return source.label + layer + (f" where {source.where}" if source.where else "")


@contextmanager
def _opened(file: SourceFile) -> Iterator[tuple[SourceFile, str]]:
    """The file and its kind, out of any archive, and of any folder that holds nothing else."""
    try:
        with ExitStack() as copies:
            while (kind := _kind(file) if file.source.path else "frame") in ("packed", "folder"):
                if kind == "packed":
                    file = file.with_source(data=copies.enter_context(_unpacked(file)))
                elif len(files := _files_in(file.path)) == 1:  # the layer is that file, or its own
                    (name, path), layer = files.popitem(), file.source.layer
                    layer = None if layer in (name, path.name, "*") else layer
                    file = file.with_source(data=path, layer=layer)
                else:
                    break
            yield file, kind
    except OSError as error:
        raise file.unreadable(error.strerror or error) from None


def _kind(file: SourceFile) -> str:
    """Which reader a file needs. Its first bytes tell more than its ending."""
    path, suffix = file.path, file.path.suffix.lower()
    if not path.exists():
        raise InputError.tr("There is no file {path}.", path=path)
    if path.is_dir():
        return "gdal" if suffix == ".gdb" else "folder"
    start = layers.start_of(path, 4096)
    if start[:3] in _STREAMS or (start[:3] == b"PK\3" and suffix not in _ZIPPED_DOCUMENTS):
        return "packed"
    if osm_format(path):
        return "osm"
    if start.startswith(b"PAR1"):
        return "frame"
    text = start.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe\x1e \t\r\n")
    if "json" in suffix or re.match(rb'[\[\s]*\{\s*"', text):
        return "json"
    is_binary = b"\0" in start and not start.startswith((b"\xff\xfe", b"\xfe\xff"))
    is_other = is_binary or text.startswith(b"<") or suffix in _TEXT_FOR_GDAL
    is_mapinfo = text.startswith(b"!table")
    return "gdal" if is_mapinfo or (is_other and suffix not in _TEXT) else "text"


def _read(given: SourceFile) -> list[SourceTable]:
    with _opened(given) as (file, kind):
        if kind == "folder":
            files = _files_in(file.path)
            return [
                replace(table, layer=f"{name}/{table.layer}" if table.layer else name)
                for name in layers.chosen_layers(list(files), file)
                for table in _read(file.of_layer(name).with_source(data=files[name]))
            ]
        if kind == "gdal":
            return layers.read_layers(file)
        readers = {"osm": read_osm, "text": read_delimited, "frame": layers.read_frame}
        tables = _read_json(file) if kind == "json" else [readers[kind](file)]
    return [layers.filtered(file, table) for table in tables]


def _read_json(file: SourceFile) -> list[SourceTable]:
    """Each list of objects is a layer."""
    start = (text := read_text(file))[:65_536]
    if re.search(r'"(features|Feature|Topology)"', start):
        # GDAL needs far less memory, but drops what it does not like, so the members are counted.
        outline = json_documents(file, text, object_hook=lambda it: it.get("features", 0))
        file.has_read(count := sum(len(it) if isinstance(it, list) else 1 for it in outline))
        with suppress(InputError):
            table = layers.read_rows(file, layers.GEOJSON)
            if len(table) == count or '"Topology"' in start:
                return [table]
    crs = (re.findall(r'"crs"\s*:\s*\{[^}]*"name"\s*:\s*"([^"]+)', start) or [None])[0]
    if len(lists := json_lists(file, text)) == 1:
        return [json_table(file, *lists.values(), crs=crs)]
    chosen = layers.chosen_layers(list(lists), file)
    return [json_table(file, lists[name], crs=crs, layer=name) for name in chosen]


def _data_files(names: Iterable[str]) -> dict[str, str]:
    """The files that may hold rows, under their names as layers. Of a GTFS feed, the stops."""
    names = sorted({re.sub(r"(?i)(?<=\.gdb)/.*", "", n) for n in names if not _NO_DATA.search(n)})
    beside = {name[:-4] for name in names if name.lower().endswith(".shp")}
    data = [name for name in names if not (name[-4:].lower() == ".dbf" and name[:-4] in beside)]
    found = (
        [name for name in names if PurePosixPath(name).name == "stops.txt"]
        or [name for name in data if _DATA.search(name)]
        or [name for name in names if name.lower().endswith((".txt", ".dat", ".xml", ".zip"))]
    )
    stems = [PurePosixPath(name).name.partition(".")[0] for name in found]
    return dict(zip(stems if len(set(stems)) == len(stems) else found, found, strict=True))


def _files_in(folder: Path) -> dict[str, Path]:
    names = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return {layer: folder / name for layer, name in _data_files(names).items()}


@contextmanager
def _unpacked(file: SourceFile) -> Iterator[Path]:
    """A temporary copy: of what a compressed file holds, or of an archive as a folder."""
    path, limit = file.path, limits.MAX_UNPACKED_BYTES
    with TemporaryDirectory() as folder:
        copy = Path(folder, re.sub(r"(?i)\.(gz|bz2|xz)$", "", path.name) or "data")
        try:
            if opener := _STREAMS.get(layers.start_of(path, 3)):
                with opener(path) as packed, copy.open("wb") as plain:
                    while (size := plain.tell()) <= limit and plain.write(packed.read(1 << 23)):
                        pass
            else:
                with zipfile.ZipFile(path) as archive:
                    names = _data_files(archive.namelist()).values()
                    stems = tuple(name.rpartition(".")[0] for name in names)
                    needed = [it for it in archive.infolist() if it.filename.startswith(stems)]
                    size = sum(member.file_size for member in needed)
                    archive.extractall(copy := Path(folder), needed if size <= limit else [])
        except (EOFError, RuntimeError, zipfile.BadZipFile, zlib.error, lzma.LZMAError) as error:
            raise file.unreadable(error) from None
        if size > limit:
            raise too_large(file.label, limit)
        yield copy
