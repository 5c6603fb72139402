"""A study's records or features, each column read from the file when it is first needed."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import pyarrow as pa

from ..arrays import Floats
from ..model.places import Dataset, Places
from .catalog import DETAIL_CHUNK_ROWS, DETAILS_PART
from .contents import Tables, boxes_from, options_from


class Detail(NamedTuple):
    shape: bytes | None  # WKB in longitude and latitude; None for a point
    tags: dict[str, str]


class StoredPlaces(Places):
    """Scoring a national study needs its record ids only, so nothing is read ahead."""

    def __init__(self, value: Any, tables: Tables, several: bool) -> None:
        self._count: int = value["count"]
        self.origin: str = value["origin"]
        self.options = options_from(value, several)
        self._tables = tables
        self._chunk = lru_cache(maxsize=64)(tables)

    def __len__(self) -> int:
        return self._count

    @cached_property
    def ids(self) -> pa.StringArray:
        return self._tables("ids")["id"].combine_chunks()

    @property
    def names(self) -> pa.StringArray:
        return self._labels[0]

    @property
    def classes(self) -> pa.StringArray:
        return self._labels[1]

    @property
    def lon(self) -> Floats:
        return self._locations[0]

    @property
    def lat(self) -> Floats:
        return self._locations[1]

    @property
    def boxes(self) -> Floats | None:
        return self._locations[2]

    def details(self, rows: Iterable[int]) -> list[Detail]:
        """The outlines and tags of a few places."""
        found = []
        for row in rows:
            chunk, offset = divmod(int(row), DETAIL_CHUNK_ROWS)
            table = self._chunk(DETAILS_PART, chunk)
            tags = table["tags"][offset].as_py() or ()
            found.append(Detail(table["shape"][offset].as_py(), dict(tags)))
        return found

    def all_details(self) -> pa.Table:
        """The outlines and tags of every place, in the schema `DETAILS`. Not kept in memory."""
        return self._tables(DETAILS_PART)

    def all_outlines(self) -> pa.ChunkedArray:
        return super().all_outlines() if self.boxes is None else self.all_details()["shape"]

    def dataset(self) -> Dataset:
        return Dataset(self, self.all_details(), self.origin, self.options)

    @cached_property
    def _labels(self) -> tuple[pa.StringArray, pa.StringArray]:
        table = self._tables("labels")
        return table["name"].combine_chunks(), table["class"].combine_chunks()

    @cached_property
    def _locations(self) -> tuple[Floats, Floats, Floats | None]:
        table = self._tables("locations")
        return table["lon"].to_numpy(), table["lat"].to_numpy(), boxes_from(table)
