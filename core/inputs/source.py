"""Where a table comes from, and what it is read for."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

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

    def of_layer(self, layer: str | None) -> Source:
        """Named as messages call one of its layers."""
        name = tr("{file} (layer {layer})", file=self.label, layer=layer) if layer else self.label
        return replace(self, layer=None, name=name)

    def unreadable(self, reason: object) -> InputError:
        return InputError.tr("{file} cannot be read: {reason}", file=self.label, reason=reason)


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
            values = {"file": label, "limit": self.limit, "rows": self._noun}
            problem = tr("{file} holds more than {limit:,} {rows}, which is the limit.", **values)
            raise InputError(problem + " " + tr("Split it by area or class."))

    def found_none(self, label: str) -> InputError:
        return InputError.tr("{file} holds no {rows}.", file=label, rows=self._noun)

    @property
    def _noun(self) -> str:
        nouns = {"records": tr("records"), "OSM features": tr("OSM features")}
        return (nouns | {"run rows": tr("run rows")}).get(self.rows, tr("rows"))


RECORDS = Role("records", limits.MAX_RECORDS)
FEATURES = Role("OSM features", limits.MAX_FEATURES, "osm_")
RUN = Role("run rows", limits.MAX_RUN_ROWS)
OTHER = Role("rows", limits.MAX_FEATURES)
