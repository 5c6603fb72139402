"""All that a run's records can be sliced by, and conditions on it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from ...language import tr, with_english
from ..arrays import Flags, Floats, Ints, rows_of
from ..errors import InputError
from ..evidence.table import COUNT, FLAG, Evidence, evidence_columns, evidence_of
from ..model.tags import TAGS, tag_keys, tag_values
from ..phrases import a_few
from ..stats.snapshot import Snapshot
from ..strata.bands import as_numbers, measures, number_text, round_breaks
from ..strata.labels import Labelled, by_spelling, spelling_key

RECORD, STRATA, RUN, EVIDENCE, TAG = "record", "strata", "run", "evidence", "tag"
# This evidence is of the pair alone, so it can be worked out for just some records.
_OF_THE_PAIR = {"name_likeness", "distance", "overlap", "same_class", "fit"}
_OF_THE_PAIR |= {"nearer_record", "nearer_feature"}
_MOST_VALUES = 30
_SEARCHED_BREAKS = (0.1, 0.25, 0.5, 0.75, 0.9)


class Column(NamedTuple):
    source: str  # "record", "strata", "run", "evidence" or "tag"
    key: str

    @property
    def title(self) -> str:
        if self.source == EVIDENCE:
            return evidence_columns()[self.key].title
        if self.source == TAG:
            return tr("OSM tag {key}", key=self.key)
        return tr("the run's {key}", key=self.key) if self.source == RUN else self.key


@dataclass(frozen=True)
class Condition:
    """A column has this value, or lies from `low` to under `high`; with neither, it is empty."""

    column: Column
    value: str | None = None
    low: float | None = None
    high: float | None = None

    @property
    def is_band(self) -> bool:
        return (self.low, self.high) != (None, None)

    @property
    def name(self) -> str:
        return with_english(self._worded)

    def _worded(self) -> str:
        title = self.column.title
        is_evidence = self.column.source == EVIDENCE
        if self.value is not None:
            flags = {"1": tr("yes"), "0": tr("no")} if is_evidence else {}
            return f"{title} = {flags.get(self.value, self.value)}"
        is_count = is_evidence and evidence_columns()[self.column.key].kind == COUNT
        if is_count and self.low is not None and self.high == self.low + 1:
            return f"{title} = {number_text(self.low)}"
        if self.high is not None:
            above = "" if self.low is None else f"{number_text(self.low)} <= "
            return f"{above}{title} < {number_text(self.high)}"
        if self.low is not None:
            return f"{title} >= {number_text(self.low)}"
        if is_evidence:
            return tr("{column} does not apply", column=title)
        return tr("{column} is empty", column=title)


class Slicer:
    """The columns of some records, in rising order of their `rows`; by default of all.

    The run's columns are those of a record's best row, and tags those of its best proposal.
    """

    def __init__(self, snapshot: Snapshot, run: str, rows: Ints | None = None) -> None:
        self._snapshot, self._run, self._some = snapshot, snapshot.run(run), rows is not None
        self.rows = np.arange(len(snapshot.records)) if rows is None else rows
        self._values: dict[Column, Labelled | Floats] = {}

    @cached_property
    def columns(self) -> list[Column]:
        """The user's own come first."""
        own = dict.fromkeys([*tag_keys(self._record_tags), "class", "name"])
        keys = {
            RECORD: own,
            STRATA: [it.name for it in self._snapshot.strata.dimensions if it.name not in own],
            RUN: self._run_columns.column_names[1:],
            EVIDENCE: evidence_columns(),
            TAG: tag_keys(self._feature_tags[0]),
        }
        return [Column(source, key) for source, some in keys.items() for key in some]

    def column(self, name: str) -> Column:
        """By its title or its key, which may follow its source, as in "tag:shop"."""
        for spelt in (str, spelling_key):
            for it in self.columns:
                if spelt(name) in map(spelt, (it.title, it.key, ":".join(it))):
                    return it
        known = a_few([it.key if it.source != TAG else ":".join(it) for it in self.columns], 60)
        raise InputError.tr(
            "There is no column '{name}' to slice by. There are {known}.", name=name, known=known
        )

    def conditions(self, column: Column, least: int = 0) -> Iterator[Condition]:
        """Its commonest values or its bands. For a search, values that `least` records have."""
        values = self._values_of(column)
        numbers = measures(values) if isinstance(values, Labelled) else values
        if numbers is not None:
            breaks = round_breaks(numbers, _SEARCHED_BREAKS) if least else round_breaks(numbers)
            bands: list[tuple[float | None, float | None]]
            bands = [*pairwise((None, *breaks, None))] if breaks else [(_least(numbers), None)]
            if column.source == EVIDENCE and evidence_columns()[column.key].kind == COUNT:
                breaks = (2, 3, 5)
                bands = [*pairwise((0, 1, *breaks, None))]
            if least:
                bands += [band for it in breaks for band in ((None, it), (it, None))]
            yield from (
                Condition(column, None, *it) for it in dict.fromkeys(bands) if it != (None, None)
            )
        elif isinstance(values, Labelled):
            sizes = values.sizes
            common = np.argsort(-sizes, kind="stable")[: None if least else _MOST_VALUES]
            for at in np.sort(common[sizes[common] >= (least or 1)]):
                yield Condition(column, values.labels[at])
        yield Condition(column)

    def holds(self, conditions: Sequence[Condition]) -> Flags:
        return np.logical_and.reduce([self._holds(it) for it in conditions])

    def _holds(self, it: Condition) -> Flags:
        values = self._values_of(it.column)
        if it.is_band:
            numbers = as_numbers(values) if isinstance(values, Labelled) else values
            above = numbers >= (-np.inf if it.low is None else it.low)
            return above & (numbers < (np.inf if it.high is None else it.high))
        if not isinstance(values, Labelled):
            return np.isnan(values)
        if it.value is not None:
            wanted = spelling_key(it.value)
            is_wanted = np.array([*(it.casefold() == wanted for it in values.labels), False])
            return is_wanted[values.codes]
        # Only a proposal has tags to lack.
        return (values.codes < 0) & (self._run.proposed[self.rows] | (it.column.source != TAG))

    def _values_of(self, column: Column) -> Labelled | Floats:
        if column not in self._values:
            self._values[column] = self._read(*column)
        return self._values[column]

    def _read(self, source: str, key: str) -> Labelled | Floats:
        snapshot, rows = self._snapshot, self.rows
        if source == EVIDENCE:
            whole = evidence_of(self._run, snapshot.records, snapshot.features)
            values = (self._evidence if self._some and key in _OF_THE_PAIR else whole)[key][rows]
            if evidence_columns()[key].kind != FLAG:
                return values.round(6)  # or a break could fall between 0 and a rounding error
            return Labelled(("0", "1"), np.nan_to_num(values, nan=-1).astype(int))
        if source == STRATA:
            dimension = next(it for it in snapshot.strata.dimensions if it.name == key)
            return Labelled(dimension.labels, dimension.codes[rows])
        if source == RUN:
            table = self._run_columns
            texts = table[key].combine_chunks()
            at = rows_of(snapshot.records.ids.take(rows), table[0].combine_chunks())
        elif source == TAG:
            texts, at = tag_values(self._feature_tags[0], key), self._feature_tags[1]
        else:
            texts, at = tag_values(self._record_tags, key), np.arange(len(rows))
            if texts.null_count == len(texts):
                named = {"name": snapshot.records.names, "class": snapshot.records.classes}
                texts, at = named.get(key, pa.nulls(len(snapshot.records), "string")), rows
        return by_spelling(texts.take(pa.array(at, mask=at < 0)))

    @cached_property
    def _evidence(self) -> Evidence:
        run = replace(self._run, pairs=self._run.pairs.take(self._run.pairs_of(self.rows)[1]))
        return Evidence(run, self._snapshot.records, self._snapshot.features)

    @cached_property
    def _run_columns(self) -> pa.Table:
        return self._run.pairs.details()

    @cached_property
    def _record_tags(self) -> pa.ChunkedArray:
        tags = self._snapshot.records.all_details()["tags"]
        return _taken(tags, self.rows) if self._some else tags

    @cached_property
    def _feature_tags(self) -> tuple[pa.ChunkedArray, Ints]:
        """Those of the proposed features, and each record's position among them or -1."""
        run, tags = self._run, self._snapshot.features.all_details()["tags"]
        best = np.where(run.proposed[self.rows], run.starts[self.rows], -1)
        feature = np.append(run.pairs.feature, [-1])[best]
        wanted, at = np.unique(np.append(feature, [-1]), return_inverse=True)
        return _taken(tags, wanted[1:]), at[:-1] - 1


def _least(numbers: Floats) -> float | None:
    return None if np.isnan(numbers).all() else float(np.floor(np.nanmin(numbers)))


def _taken(tags: pa.ChunkedArray, rows: Ints) -> pa.ChunkedArray:
    """Of rising rows. Arrow's own `take` would first join all chunks."""
    starts = np.cumsum([0, *map(len, tags.chunks)])
    parts = np.split(rows, np.searchsorted(rows, starts[1:-1]))
    taken = [it.take(at - start) for it, at, start in zip(tags.chunks, parts, starts, strict=False)]
    return pa.chunked_array([pa.concat_arrays(taken)] if taken else [], TAGS)
