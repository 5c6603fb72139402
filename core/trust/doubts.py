"""Comparing what answers were given on with an edition of the data."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import chain

import numpy as np

from ...language import tr
from ..arrays import rows_of
from ..clock import now
from ..feedback import Feedback, Stage, in_steps
from ..model.geo import distance_m
from ..model.trust import (
    COUNTERPART_CHANGED,
    FEATURE_APPEARED,
    FEATURE_GONE,
    FEATURE_MOVED,
    FEATURE_RENAMED,
    RECORD_CHANGED,
    Outdated,
    Seen,
)
from ..model.verdicts import COMPLETE, SAME, Verdict
from .edition import MOVED_M, Edition
from .grounds import ADDRESS, Grounds, Sight, reads_otherwise
from .leads import named_leads, nameless_leads, outline_leads

Why = tuple[str, str]  # a reason and its detail


def record_change(old: Sight, new: Sight) -> str | None:
    """In words, or None if a labeller would see no difference.

    A column that only one side has is no difference.
    """
    for key, was in old.texts.items():
        if reads_otherwise(was, new.texts.get(key, was)):
            if key.startswith(ADDRESS):
                return "its address changed"
            return f"its {key} was '{was}'" if was else f"it had no {key}"
    if old.location == new.location:
        return None
    if not old.location or not new.location:
        return "its location was added or removed"
    moved_m = float(distance_m(*old.location, *new.location))
    return f"it moved {moved_m:,.0f} m" if moved_m > MOVED_M else None


def outdated_among(
    answers: Sequence[Verdict],
    given: Set[str],
    grounds: Mapping[str, Grounds],
    data: Edition,
    feedback: Feedback,
) -> dict[str, Outdated]:
    """By uid, the answers that the data does not bear out in full.

    Answers with no grounds were given on this data. Those whose uid is not among the `given` are
    checked too, as an undo may bring them back, but they name no counterpart.
    """
    older = [row for row in answers if row.uid in grounds]
    sights = data.sights({row.record_id for row in older})
    why: dict[str, Why] = {}
    step = tr("Checking the labels")
    for row in in_steps(older, feedback, step, 0.1, 0.2):
        was, is_ = grounds[row.uid], sights.get(row.record_id)
        if was.lost:
            why[row.uid] = was.lost, ""
        elif detail := was.record and is_ and record_change(was.record, is_):
            why[row.uid] = RECORD_CHANGED, detail
    _check_features([row for row in older if row.osm_id], grounds, data, why)
    feedback.progress(step, 0.3)
    finds = [row for row in answers if row.verdict == SAME and row.uid in given]
    _check_sets([row for row in older if row.verdict == COMPLETE], finds, grounds, data, why)

    searches = [
        row
        for row in older
        if not row.osm_id and row.uid not in why and grounds[row.uid].edition != data.digests[-1]
    ]
    feedback.progress(step, 0.5)
    seen = _seen_by(searches, grounds, data)
    here = [row for row in searches if row.record_id in sights]
    time = now()
    outdated = {uid: Outdated(time, *its) for uid, its in why.items()}
    leads = _leads(here, seen, data, Stage(feedback, step, 0.6, 1))
    for uid, feature, where in chain(leads, _named(here, finds, grounds, data)):
        if uid not in outdated and feature not in seen[uid]:
            osm_id = data.features.ids[feature].as_py()
            outdated[uid] = Outdated(time, FEATURE_APPEARED, osm_id + where, osm_id)
    return {uid: Outdated(time, None, seen=its) for uid, its in seen.items()} | outdated


def _check_features(
    answers: list[Verdict], grounds: Mapping[str, Grounds], data: Edition, why: dict[str, Why]
) -> None:
    rows = rows_of([row.osm_id for row in answers], data.features.ids).tolist()
    compared = []
    for answer, row in zip(answers, rows, strict=True):
        osm_id = answer.osm_id or ""
        glimpse = grounds[answer.uid].features.get(osm_id)
        if glimpse and row >= 0:
            compared.append((answer, glimpse, row))
        elif glimpse and answer.verdict == SAME:
            why[answer.uid] = FEATURE_GONE, osm_id
        elif glimpse:  # any other answer about it stays true, and could not be asked again
            why.pop(answer.uid, None)
        elif row >= 0 and answer.verdict != SAME:  # it may have been rejected for being absent
            why.setdefault(answer.uid, (FEATURE_APPEARED, osm_id))
    changes = data.changes([it[1] for it in compared], np.array([it[2] for it in compared], int))
    for (answer, glimpse, _), moved_m, renamed in zip(compared, *changes, strict=True):
        if moved_m > MOVED_M:
            by = f", by {moved_m:,.0f} m" if math.isfinite(moved_m) else ""
            why.setdefault(answer.uid, (FEATURE_MOVED, f"{answer.osm_id}{by}"))
        elif renamed:
            called = f"was '{glimpse.name}'" if glimpse.name else "had no name"
            why.setdefault(answer.uid, (FEATURE_RENAMED, f"{answer.osm_id} {called}"))


def _check_sets(
    completes: list[Verdict],
    finds: list[Verdict],
    grounds: Mapping[str, Grounds],
    data: Edition,
    why: dict[str, Why],
) -> None:
    """A `complete` holds while its counterparts are as it saw them."""
    named = {(row.record_id, row.osm_id) for row in finds}
    for_each = [
        row._replace(verdict=SAME, osm_id=osm_id)
        for row in completes
        for osm_id in grounds[row.uid].features
        if (row.record_id, osm_id) in named
    ]
    changed: dict[str, Why] = {}
    _check_features(for_each, grounds, data, changed)
    for uid, (_, detail) in changed.items():
        why.setdefault(uid, (COUNTERPART_CHANGED, detail))


def _seen_by(
    searches: list[Verdict], grounds: Mapping[str, Grounds], data: Edition
) -> dict[str, Seen]:
    editions = [data.position_of(grounds[row.uid].edition) for row in searches]
    listed = [
        (at, *it) for at, row in enumerate(searches) for it in grounds[row.uid].features.items()
    ]
    owner = np.array([it[0] for it in listed], int)
    rows = rows_of([it[1] for it in listed], data.features.ids)
    later = np.flatnonzero((rows >= 0) & (data.arrivals[rows] > np.array(editions, int)[owner]))
    moved_m, renamed = data.changes([listed[at][2] for at in later.tolist()], rows[later])
    returned: list[list[int]] = [[] for _ in searches]
    for at in later[(moved_m <= MOVED_M) & ~renamed].tolist():
        returned[owner[at]].append(int(rows[at]))
    return {
        row.uid: Seen(data.arrivals, edition, tuple(its))
        for row, edition, its in zip(searches, editions, returned, strict=True)
    }


def _named(
    searches: list[Verdict], finds: list[Verdict], grounds: Mapping[str, Grounds], data: Edition
) -> Iterator[tuple[str, int, str]]:
    """The features that reopened a search before, and the counterparts named for its record.

    A search that never saw a counterpart is outdated by it, rather than at odds with it.
    """
    counterparts: dict[str, list[str | None]] = {}
    for row in finds:
        counterparts.setdefault(row.record_id, []).append(row.osm_id)
    named = [
        (row.uid, osm_id)
        for row in searches
        for osm_id in (grounds[row.uid].missed, *counterparts.get(row.record_id, ()))
        if osm_id
    ]
    rows = rows_of([osm_id for _, osm_id in named], data.features.ids).tolist()
    return ((uid, row, "") for (uid, _), row in zip(named, rows, strict=True))


def _leads(
    searches: list[Verdict], seen: Mapping[str, Seen], data: Edition, feedback: Feedback
) -> Iterator[tuple[str, int, str]]:
    if not searches:
        return
    rows = rows_of([row.record_id for row in searches], data.records.ids)
    records = data.records.take(rows)
    editions = np.array([seen[row.uid].edition for row in searches])
    groups = [(np.arange(len(searches)), nameless_leads(records, data.features, feedback))]
    for edition in np.unique(editions):
        # Among the new features alone, the nearest named ones reach much further.
        among, new = np.flatnonzero(editions == edition), np.flatnonzero(data.arrivals > edition)
        groups.append((among, named_leads(records.take(among), data.features, new, feedback)))
    new = np.flatnonzero(data.arrivals > editions.min())
    groups.append((np.arange(len(searches)), outline_leads(data, rows, new)))
    for among, batches in reversed(groups):
        for leads in batches:
            owner = among[leads.record]
            is_new = data.arrivals[leads.feature] > editions[owner]
            columns = (it[is_new].tolist() for it in (owner, leads.feature, leads.distance_m))
            for at, feature, metres in zip(*columns, strict=True):
                yield searches[at].uid, feature, f", {metres:,.0f} m away"
