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

    `data` is a path, a pandas DataFrame, a GeoDataFrame, or a pyarrow Table whose geometry, if it
    has any, is WKB in a column called `geometry`.
    """

    data: Any
    layer: str | None = None  # the layer, sheet or file, or several, as in `north,south` or `*`
    where: str | None = None  # an SQL condition that rows must meet
    crs: str | None = None  # the coordinate system, as an authority code or WKT
    encoding: str | None = None  # of a text file or shapefile
    name: str | None = None  # what messages and the report call it; a file's name by default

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
        return {k: str(it) for k, it in vars(self).items() if k not in ("data", "name") and it}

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
            raise too_large(label, self.limit, self.noun)

    @property
    def noun(self) -> str:
        nouns = {"records": tr("records"), "OSM features": tr("OSM features")}
        return (nouns | {"run rows": tr("run rows")}).get(self.rows, tr("rows"))


RECORDS = Role("records", limits.MAX_RECORDS)
FEATURES = Role("OSM features", limits.MAX_FEATURES, "osm_")
RUN = Role("run rows", limits.MAX_RUN_ROWS)
OTHER = Role("rows", limits.MAX_FEATURES)


def too_large(what: str, limit: int, rows: str = "") -> InputError:
    """The limit is in bytes, unless the `rows` are named."""
    most = tr("{n:,} {rows}", n=limit, rows=rows) if rows else tr("{gb:g} GB", gb=limit / 1e9)
    problem = tr("{what} holds more than {most}, which is the limit.", what=what, most=most)
    return InputError(problem + " " + tr("Split it by area or class."))


@contextmanager
def refusing_overflow(what: Callable[[], str]) -> Iterator[None]:
    """For columns that outgrow the limit only as files are joined or ids repeated."""
    try:
        yield
    except (pa.ArrowCapacityError, pa.ArrowInvalid) as error:
        if isinstance(error, pa.ArrowCapacityError) or "overflow" in str(error):
            raise too_large(what(), limits.MAX_COLUMN_BYTES) from None
        raise
