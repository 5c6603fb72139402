"""Everything in a study but its verdicts: named entries, each a JSON value and some tables."""

from __future__ import annotations

import json
import math
import sqlite3
import uuid
import zlib
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import pyarrow as pa

from ..errors import StudyError

# Details are fetched a few rows at a time while labelling, so their chunks are small.
DETAIL_CHUNK_ROWS = 2_048
BULK_CHUNK_ROWS = 262_144
DETAILS_PART = "details"


class Entry(NamedTuple):
    """As stored. Each write gets a new stamp, so whatever is read under one never changes."""

    stamp: str
    value: Any


@dataclass(frozen=True)
class Content:
    """What to store under a key."""

    value: Any
    tables: Mapping[str, pa.Table] = field(default_factory=dict)


class Packed(NamedTuple):
    stamp: str
    json: str
    blobs: list[tuple[str, str, int, bytes]]


def pack(content: Content) -> Packed:
    """Compress ahead of the transaction, so that the file is locked only for the copy."""
    stamp = uuid.uuid4().hex
    places, chunks = [], []
    for part, table in content.tables.items():
        step = DETAIL_CHUNK_ROWS if part == DETAILS_PART else BULK_CHUNK_ROWS
        for number, start in enumerate(range(0, max(len(table), 1), step)):
            places.append((stamp, part, number))
            chunks.append(table.slice(start, step))
    with ThreadPoolExecutor(pa.cpu_count()) as pool:
        blobs = [(*at, data) for at, data in zip(places, pool.map(_encode, chunks), strict=True)]
    return Packed(stamp, json.dumps(content.value, allow_nan=False), blobs)


def write(connection: sqlite3.Connection, key: str, packed: Packed | None) -> None:
    """Add or replace the entry under `key`, or with None remove it."""
    connection.execute(
        "DELETE FROM conflation_qa_blobs WHERE stamp = "
        "(SELECT stamp FROM conflation_qa_catalog WHERE key = ?)",
        (key,),
    )
    if packed is None:
        connection.execute("DELETE FROM conflation_qa_catalog WHERE key = ?", (key,))
        return
    connection.execute(
        "INSERT INTO conflation_qa_catalog (key, stamp, value) VALUES (?, ?, ?) "
        "ON CONFLICT (key) DO UPDATE SET stamp = excluded.stamp, value = excluded.value",
        (key, packed.stamp, packed.json),
    )
    connection.executemany("INSERT INTO conflation_qa_blobs VALUES (?, ?, ?, ?)", packed.blobs)


def read_entries(connection: sqlite3.Connection, known: Mapping[str, Entry]) -> dict[str, Entry]:
    """All entries, oldest first. Those in `known` are not parsed again."""
    rows = connection.execute("SELECT key, stamp FROM conflation_qa_catalog ORDER BY position")
    return {
        key: known[key] if key in known and known[key].stamp == stamp else _entry(connection, key)
        for key, stamp in rows.fetchall()
    }


def read_table(
    connection: sqlite3.Connection, stamp: str, part: str, chunk: int | None = None
) -> pa.Table:
    """The whole table, or one chunk of it."""
    first, last = (0, math.inf) if chunk is None else (chunk, chunk)
    rows = connection.execute(
        "SELECT data FROM conflation_qa_blobs "
        "WHERE stamp = ? AND part = ? AND chunk BETWEEN ? AND ? ORDER BY chunk",
        (stamp, part, first, last),
    ).fetchall()
    if rows:
        return _decode(rows)
    listed = connection.execute("SELECT 1 FROM conflation_qa_catalog WHERE stamp = ?", (stamp,))
    if listed.fetchone():
        raise StudyError.tr("The study is damaged: one of its tables is missing.")
    raise changed_meanwhile()


def checksums(connection: sqlite3.Connection, stamp: str) -> bytes:
    """Those of all an entry's tables, without decoding any."""
    rows = connection.execute(
        "SELECT substr(data, -4) FROM conflation_qa_blobs WHERE stamp = ? ORDER BY part, chunk",
        (stamp,),
    )
    return b"".join(checksum for (checksum,) in rows)


def _entry(connection: sqlite3.Connection, key: str) -> Entry:
    stamp, value = connection.execute(
        "SELECT stamp, value FROM conflation_qa_catalog WHERE key = ?", (key,)
    ).fetchone()
    try:
        return Entry(stamp, json.loads(value))
    except ValueError as error:
        raise StudyError.tr(
            "The study is damaged: its entry '{key}' cannot be read.", key=key
        ) from error


def changed_meanwhile() -> StudyError:
    return StudyError.tr("Another program has just changed the study. Try again.")


def _encode(table: pa.Table) -> bytes:
    sink = pa.BufferOutputStream()
    options = pa.ipc.IpcWriteOptions(compression="zstd", use_threads=False)
    with pa.ipc.new_stream(sink, table.schema, options=options) as writer:
        writer.write_table(table)
    stream = sink.getvalue()
    return b"".join([stream, _checksum(stream)])


def _checksum(stream: pa.Buffer | memoryview) -> bytes:
    """Neither SQLite nor Arrow would notice a damaged byte, and it could change a figure."""
    return zlib.crc32(stream).to_bytes(4, "big")


def _checked(data: object) -> memoryview:
    if not isinstance(data, bytes) or _checksum(memoryview(data)[:-4]) != data[-4:]:
        raise StudyError.tr("The study is damaged: a part of it fails its checksum.")
    return memoryview(data)[:-4]


def _decode(rows: Iterable[tuple[bytes]]) -> pa.Table:
    try:
        chunks = [pa.ipc.open_stream(_checked(data)).read_all() for (data,) in rows]
        table = pa.concat_tables(chunks)
        table.validate(full=True)  # a study from a stranger must not steer reads out of bounds
    except (pa.ArrowException, OSError) as error:
        raise StudyError.tr("The study is damaged: {reason}", reason=error) from error
    return table
