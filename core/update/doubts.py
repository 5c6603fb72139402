"""Which verdicts a change of the records or of OSM puts in doubt."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ...language import tr
from ..arrays import Ints, rows_of
from ..evidence.addresses import address_of
from ..evidence.names import words
from ..evidence.ranking import plausibility
from ..evidence.search import within
from ..feedback import Feedback
from ..inspection.comparison import shortened
from ..model.geo import distance_m, distance_to_box_m
from ..model.places import Dataset, Places
from ..model.verdicts import DOUBT, GONE, SAME, History, Verdict
from ..study import Study

MOVED_M = 10.0  # less is a nudge; more can be the stop across the road
# Reached by a like name within about 1.5 km, an unnamed feature within 120 m, and anything at
# all within 8 m.
PLAUSIBLE = 0.3
REACH_M = 2_000.0  # nothing is that plausible from further away

REASONS = (
    RECORD_CHANGED := "the record changed",
    FEATURE_GONE := "the feature is gone",
    FEATURE_MOVED := "the feature moved",
    FEATURE_RENAMED := "the feature was renamed",
    FEATURE_APPEARED := "a plausible feature appeared",
)
ABSENT = "absent_records"  # the setting that keeps the last sight of labelled records that left


class Sight(NamedTuple):
    """What a labeller goes by. Other columns, such as a date of export, change all the time."""

    name: str | None
    cls: str | None
    address: str
    lon: float | None
    lat: float | None


class Doubt(NamedTuple):
    verdict: Verdict
    kind: str  # DOUBT or GONE
    reason: str  # one of REASONS
    detail: str

    @property
    def note(self) -> str:
        return f"{self.reason.capitalize()}: {self.detail}."


def trusted_rows(history: History) -> list[Verdict]:
    """The standing answers that no change has touched so far."""
    return [row for row in history.standing if row.uid not in history.doubted | history.gone]


def sights_in_study(study: Study, ids: Sequence[str]) -> dict[str, Sight]:
    """Of those of these records that the study has, or had when they were labelled."""

    def tags(rows: Ints) -> list[dict[str, str]]:
        return [detail.tags for detail in study.records.details(rows)]

    absent = study.setting(ABSENT, {})
    remembered = {id_: Sight(*absent[id_]) for id_ in ids if id_ in absent}
    return remembered | _sights(study.records, ids, tags)


def sights_in_dataset(records: Dataset, ids: Sequence[str]) -> dict[str, Sight]:
    def tags(rows: Ints) -> list[dict[str, str]]:
        return [dict(it or ()) for it in records.details["tags"].take(rows).to_pylist()]

    return _sights(records.places, ids, tags)


def record_change(old: Sight, new: Sight) -> str | None:
    """In words, or None if a labeller would see no difference."""
    for field, was, is_ in zip(("name", "class", "address"), old[:3], new[:3], strict=True):
        if _reads_otherwise(was, is_):
            return f"its {field} was '{was}'" if was else f"it had no {field}"
    if old.lon is None or new.lon is None:
        return None if old.lon == new.lon else "its location was added or removed"
    moved_m = float(distance_m(old.lon, np.array(old.lat), new.lon, np.array(new.lat)))
    return f"it moved {moved_m:,.0f} m" if moved_m > MOVED_M else None


class DataChange:
    """From the data that some verdicts were given on to the data that they will be used with."""

    def __init__(
        self,
        old_records: Mapping[str, Sight],
        new_records: Mapping[str, Sight],
        old_features: Places,
        new_features: Places,
    ) -> None:
        # A record that has left is still watched where it was, since it may come back.
        self.old_records, self.new_records = old_records, {**old_records, **new_records}
        self.old_features, self.new_features = old_features, new_features

    def doubts(self, verdicts: Sequence[Verdict], feedback: Feedback) -> list[Doubt]:
        osm_ids = [verdict.osm_id or "" for verdict in verdicts]
        old = rows_of(osm_ids, self.old_features.ids).tolist()
        new = rows_of(osm_ids, self.new_features.ids).tolist()
        found = []
        for done, (verdict, was, is_) in enumerate(zip(verdicts, old, new, strict=True)):
            if done % 200 == 0:
                feedback.progress(tr("Checking the labels"), 0.6 + 0.3 * done / len(verdicts))
            if was >= 0 and is_ < 0:
                # Any other answer about it stays true, and could not be asked again.
                if verdict.verdict == SAME:
                    found.append(Doubt(verdict, GONE, FEATURE_GONE, verdict.osm_id or ""))
            elif why := self._of_record(verdict) or self._of_feature(verdict, is_):
                found.append(Doubt(verdict, DOUBT, *why))
        return found

    def _of_record(self, verdict: Verdict) -> tuple[str, str] | None:
        old = self.old_records.get(verdict.record_id)
        detail = old and record_change(old, self.new_records[verdict.record_id])
        return (RECORD_CHANGED, detail) if detail else None

    def _of_feature(self, verdict: Verdict, row: int) -> tuple[str, str] | None:
        features = self.new_features
        if features is self.old_features:
            return None
        if verdict.osm_id is None:
            return self._appeared_near(verdict.record_id)
        if row < 0 or verdict.feature_lon is None:  # the labeller named it outside the extract
            return None
        # Against the verdict's own snapshot, so that small moves add up over several updates.
        was = Sight(verdict.feature_name, None, "", verdict.feature_lon, verdict.feature_lat)
        moved_m = distance_to_box_m(_as_place(was), [0], features, [row])[0]
        if moved_m > MOVED_M:
            return FEATURE_MOVED, f"{verdict.osm_id}, by {moved_m:,.0f} m"
        if _reads_otherwise(was.name, features.names[row].as_py()):
            called = f"was '{was.name}'" if was.name else "had no name"
            return FEATURE_RENAMED, f"{verdict.osm_id} {called}"
        return None

    def _appeared_near(self, record_id: str) -> tuple[str, str] | None:
        if record_id not in self.new_records:
            return None
        record, fresh = _as_place(self.new_records[record_id]), self._fresh
        rows = within(record, 0, fresh, REACH_M)
        if not len(rows):
            return None
        apart_m = distance_to_box_m(record, 0, fresh, rows)
        merit = plausibility(record, np.zeros(len(rows), int), fresh, rows, apart_m)
        best = merit.argmax()
        detail = f"{fresh.ids[rows[best]].as_py()}, {apart_m[best]:,.0f} m away"
        return (FEATURE_APPEARED, detail) if merit[best] >= PLAUSIBLE else None

    @cached_property
    def _fresh(self) -> Places:
        """The features that a search did not see as they now are: new, moved or renamed ones."""
        old, new = self.old_features, self.new_features
        before = rows_of(new.ids, old.ids)
        fresh = before < 0
        shifted = np.flatnonzero(
            ~fresh & ((old.lon[before] != new.lon) | (old.lat[before] != new.lat))
        )
        fresh[shifted] = ~(distance_to_box_m(old, before[shifted], new, shifted) <= MOVED_M)
        kept = np.flatnonzero(~fresh)
        was, is_ = old.names.take(before[kept]).fill_null(""), new.names.take(kept).fill_null("")
        edited = np.flatnonzero(np.asarray(pc.not_equal(was, is_)))
        spellings = zip(was.take(edited).to_pylist(), is_.take(edited).to_pylist(), strict=True)
        fresh[kept[edited]] = [_reads_otherwise(*pair) for pair in spellings]
        return new.take(np.flatnonzero(fresh))


def _sights(
    records: Places, ids: Sequence[str], tags: Callable[[Ints], list[dict[str, str]]]
) -> dict[str, Sight]:
    rows = rows_of(ids, records.ids)
    rows = np.sort(rows[rows >= 0])
    texts = [it.take(rows).to_pylist() for it in (records.ids, records.names, records.classes)]
    addresses = [shortened(address_of(it.items())) for it in tags(rows)]
    location = [
        pa.array(it[rows], from_pandas=True).to_pylist() for it in (records.lon, records.lat)
    ]
    return {id_: Sight(*rest) for id_, *rest in zip(*texts, addresses, *location, strict=True)}


def _as_place(sight: Sight) -> Places:
    id_, name, cls = (pa.array([text], pa.string()) for text in ("", sight.name, sight.cls))
    return Places(id_, name, cls, np.array([sight.lon], float), np.array([sight.lat], float))


def _reads_otherwise(one: str | None, other: str | None) -> bool:
    """Accents, case, punctuation and word order make no difference."""
    return one != other and sorted(words(one or "")) != sorted(words(other or ""))
