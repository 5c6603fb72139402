"""Where a table comes from, what it is read for, and how much of it there may be."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa

from ...language import setting, tr
from .. import limits
from ..errors import InputError


@dataclass(frozen=True)
class Source:
    """A file or a table in memory, and how to read it.

    Attributes:
        data: A path, a pandas DataFrame, a GeoDataFrame, or a pyarrow Table whose geometry, if
            it has any, is WKB in a column called `geometry`.
        layer: The layer, sheet or file to read, or several, as in `north,south` or `*`.
        where: An SQL condition that rows must meet.
        crs: The coordinate system, as an authority code or WKT.
        encoding: The encoding of a text file or shapefile.
        name: What messages and the report call it. A file's name by default.
    """

    data: Any
    layer: str | None = None
    where: str | None = None
    crs: str | None = None
    encoding: str | None = None
    name: str | None = None

    @property
    def path(self) -> Path | None:
        """The file, or None for a table in memory."""
        return Path(self.data) if isinstance(self.data, (str, os.PathLike)) else None

    @property
    def label(self) -> str:
        """What messages call it. Never a folder, which would leak into shared reports."""
        return self.name or (self.path.name if self.path else "the table")

    @property
    def options(self) -> dict[str, Any]:
        """How to read it: the fields that are set, as JSON."""
        given = {key: it for key, it in vars(self).items() if key not in ("data", "name") and it}
        return {key: it if isinstance(it, bool) else str(it) for key, it in given.items()}

    def remembered(self, declared_crs: str | None) -> dict[str, Any]:
        """An item of `ReadOptions.sources`."""
        ending = self.path.suffix.lower() if self.path else ""
        return {**self.options, "file": self.label, "ending": ending, "declared_crs": declared_crs}


SourceLike = Source | str | os.PathLike[str]
Sources = SourceLike | Sequence[SourceLike]


def as_source(source: SourceLike) -> Source:
    return source if isinstance(source, Source) else Source(source)


def as_sources(sources: Sources) -> list[Source]:
    several: Sequence[Any] = sources if isinstance(sources, (list, tuple)) else [sources]
    if not several:
        raise InputError.tr("No file was given.")
    return [as_source(source) for source in several]


@dataclass(frozen=True)
class Role:
    """What a table is read as: that sets its size limit and the options that messages name."""

    rows: str
    limit: int
    option_prefix: str = ""

    def option(self, name: str) -> str:
        return setting(self.option_prefix + name)

    def check_size(self, count: int, label: str) -> None:
        if count > self.limit:
            problem = tr(
                "{file} holds more than {limit:,} {rows}, which is the limit.",
                file=label,
                limit=self.limit,
                rows=self.noun,
            )
            raise InputError(problem + " " + tr("Split it by area or class."))

    @property
    def noun(self) -> str:
        nouns = {"records": tr("records"), "OSM features": tr("OSM features")}
        return (nouns | {"run rows": tr("run rows")}).get(self.rows, tr("rows"))


RECORDS = Role("records", limits.MAX_RECORDS)
FEATURES = Role("OSM features", limits.MAX_FEATURES, "osm_")
RUN = Role("run rows", limits.MAX_RUN_ROWS)
OTHER = Role("rows", limits.MAX_FEATURES)


def fault_at(place: str, problem: str) -> InputError:
    return InputError.tr("{place}: {problem}", place=place, problem=problem)


def too_large(what: str, limit: int) -> InputError:
    problem = tr("{what} holds more than {gb:g} GB, which is the limit.", what=what, gb=limit / 1e9)
    return InputError(problem + " " + tr("Split it by area or class."))


def check_bytes(what: str, column: pa.Array | pa.ChunkedArray) -> None:
    """Arrow counts a column's bytes in 32 bits."""
    if column.nbytes > limits.MAX_COLUMN_BYTES:
        raise too_large(what, limits.MAX_COLUMN_BYTES)


@contextmanager
def refusing_overflow(what: Callable[[], str]) -> Iterator[None]:
    """For columns that outgrow the limit only as files are joined or ids repeated."""
    try:
        yield
    except (pa.ArrowCapacityError, pa.ArrowInvalid) as error:
        if isinstance(error, pa.ArrowCapacityError) or "overflow" in str(error):
            raise too_large(what(), limits.MAX_COLUMN_BYTES) from None
        raise
