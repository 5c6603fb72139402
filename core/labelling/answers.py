"""Turning answers into rows of the verdict log."""

from __future__ import annotations

import getpass
import uuid
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from itertools import count, repeat
from typing import Any

import numpy as np
import pyarrow as pa

from ..arrays import Ints, as_list, rows_of
from ..clock import now
from ..errors import InputError
from ..evidence.search import around
from ..model.judging import offer_distances
from ..model.verdicts import (
    ANSWERS,
    COMPLETE,
    DIFFERENT,
    FLAGS,
    FOR_NOW,
    NONE,
    SAME,
    SEARCHES,
    UNDO,
    UNSURE,
    History,
    Verdict,
    reach_of,
)
from ..study import Study
from ..study.log import Row

_NEAR_M, _FEW = 500.0, 100


@dataclass(frozen=True)
class Answer:
    record_id: str
    verdict: str  # same, different, none, complete or unsure
    osm_id: str | None = None
    radius_m: float | None = None  # how far a `none` or `complete` searched; None is everywhere
    note: str | None = None
    labeller: str | None = None  # None is whoever records it
    time: str | None = None  # None is now
    replaces: tuple[str, ...] = ()  # uids, besides those that it replaces by its meaning
    blind: bool = False
    flag: str | None = None  # one of `FLAGS`, with `same`

    def __post_init__(self) -> None:
        if self.verdict not in ANSWERS:
            raise InputError.tr(
                "'{verdict}' is not one of {verdicts}.",
                verdict=self.verdict,
                verdicts=", ".join(ANSWERS),
            )
        if self.verdict in (SAME, DIFFERENT) and not self.osm_id:
            raise InputError.tr(
                "'{verdict}' for record {record_id} names no feature.",
                verdict=self.verdict,
                record_id=self.record_id,
            )
        if self.flag and (self.verdict != SAME or self.flag not in FLAGS):
            raise InputError.tr(
                "A flag goes with 'same', and is one of {flags}.", flags=", ".join(FLAGS)
            )
        if self.verdict in SEARCHES and self.osm_id:
            raise InputError.tr(
                "'{verdict}' for record {record_id} cannot name a feature.",
                verdict=self.verdict,
                record_id=self.record_id,
            )


SAID = [it.name for it in fields(Answer) if it.name in Verdict._fields]


def default_labeller(study: Study | None = None) -> str:
    """The person that a copy was made for, since two colleagues may share a login; else that."""
    if study is not None and study.share:
        return study.share.labeller
    try:
        return getpass.getuser()
    except (KeyError, OSError, ImportError):  # a container's or a service's user may have no name
        return "unnamed"


def record_answers(
    study: Study, answers: Sequence[Answer], labeller: str | None = None
) -> list[Verdict]:
    """Append answers to the log in one transaction; they are on disk when this returns.

    An answer corrects the same labeller's earlier one. Where it contradicts someone else's, both
    stand as a disagreement. A blind answer corrects nothing.
    """
    study.refresh()
    by = labeller or default_labeller(study)
    adopted = [answer for _, answer in adopted_counterparts(study, answers, by)]
    verdicts = to_verdicts(study, [*answers, *adopted], by)
    study.write(verdicts=verdicts)
    return verdicts


def adopted_counterparts(
    study: Study, answers: Sequence[Answer], labeller: str
) -> Iterator[tuple[int, Answer]]:
    """A `complete` from one who names no counterpart confirms those that the open search had.

    Yields its position, and a `same` for each of them.
    """
    naming = {it.record_id for it in answers if it.verdict in (SAME, NONE)}
    rejected = {(it.record_id, it.osm_id) for it in answers if it.osm_id}
    for at, answer in enumerate(answers):
        if answer.verdict != COMPLETE or answer.blind or answer.record_id in naming:
            continue
        history, by = study.log.history(answer.record_id), answer.labeller or labeller
        own = [row for row in history.trusted if (row.verdict, row.labeller) == (SAME, by)]
        if not own and not history.facts.complete:
            for osm_id in sorted(history.facts.same - history.facts.gone):
                if (answer.record_id, osm_id) not in rejected:
                    yield at, replace(answer, verdict=SAME, osm_id=osm_id)


def undo(study: Study, verdicts: Sequence[Verdict], labeller: str | None = None) -> None:
    """Withdraw verdicts. Whatever they had replaced stands again."""
    study.refresh()
    by = labeller or default_labeller(study)
    time, rule = now(), study.rules[-1].uid
    signed = (it._replace(labeller=by, time=time, rule=rule, refers_to=it.uid) for it in verdicts)
    rows = [it._replace(verdict=UNDO, uid=uuid.uuid4().hex, note=None, flag=None) for it in signed]
    study.write(verdicts=rows)


def to_verdicts(
    study: Study, answers: Sequence[Answer], labeller: str, may_have_left: bool = False
) -> list[Verdict]:
    """The log rows for some answers, with what each replaces. Nothing is written."""
    record, feature = _rows(study, answers)
    if np.any(record < 0) and not may_have_left:
        missing = answers[int(record.argmin())].record_id
        raise InputError.tr("The study has no record '{record_id}'.", record_id=missing)
    located = np.where(record < 0, -1, feature)
    distances = offer_distances(record, located, study.records, study.features)
    columns = {name: [getattr(it, name) for it in answers] for name in SAID}
    verdicts = list(map(Verdict._make, log_rows(study, columns, feature, labeller)))
    for at, (answer, verdict) in enumerate(zip(answers, verdicts, strict=True)):
        history = study.log.history(answer.record_id)
        replaced = [FOR_NOW + it if history.lapse(it) else it for it in answer.replaces]
        if not answer.blind:
            replaced += _replaced(history, verdict, int(feature[at]), distances[at])
        verdicts[at] = verdict._replace(refers_to=" ".join(dict.fromkeys(replaced)))
    return verdicts


def log_rows(
    study: Study, said: Mapping[str, list[Any]], feature: Ints, labeller: str
) -> Iterator[Row]:
    """From the columns `SAID`, rows that replace nothing, each with a snapshot of its feature."""
    features, known = study.features, feature >= 0
    rows, time = pa.array(feature, mask=~known), now()
    unlocated = ~known | np.isnan(features.lon[feature])
    radii = zip(said["radius_m"], said["verdict"], strict=True)
    batch = uuid.uuid4().hex[:24]  # uids in sequence are much quicker to index
    columns: dict[str, Iterable[Any]] = {
        **said,
        "radius_m": (radius if verdict in SEARCHES else None for radius, verdict in radii),
        "labeller": (it or labeller for it in said["labeller"]),
        "time": (it or time for it in said["time"]),
        "rule": repeat(study.rules[-1].uid),
        "uid": (f"{batch}{at}" for at in count(10_000_000)),
        "refers_to": repeat(""),
        "feature_name": as_list(features.names.take(rows)),
        "feature_class": as_list(features.classes.take(rows)),
        "feature_lon": np.ma.array(features.lon[feature], mask=unlocated).tolist(),
        "feature_lat": np.ma.array(features.lat[feature], mask=unlocated).tolist(),
    }
    return zip(*(columns[name] for name in Verdict._fields), strict=False)


def _rows(study: Study, answers: Sequence[Answer]) -> tuple[Ints, Ints]:
    """A key press is about a few drawn records, mostly one and a feature near it."""
    records, record_ids = study.records, [answer.record_id for answer in answers]
    drawn = [draw.order for draw in study.draws] if len(answers) <= _FEW else []
    record = rows_of(record_ids, records.ids, np.concatenate(drawn) if drawn else None)
    near = None
    if len(set(record_ids)) == 1 and record[0] >= 0:
        near = around(study.features, records.lon[record[0]], records.lat[record[0]], _NEAR_M)
    return record, rows_of([answer.osm_id or None for answer in answers], study.features.ids, near)


def same_subject(one: Verdict | Answer, other: Verdict | Answer) -> bool:
    """Whether two answers speak to one question, so that they cannot both be the last word."""
    return one.osm_id == other.osm_id or {one.verdict, other.verdict} == {SAME, NONE}


def contradicts(one: Verdict | Answer, other: Verdict | Answer) -> bool:
    """Whether two answers say different things to one question."""
    verdicts = {one.verdict, other.verdict}
    return len(verdicts) > 1 and verdicts != {NONE, COMPLETE} and same_subject(one, other)


def overruling(new: Answer, history: History) -> Answer:
    """The answer, replacing all that contradict it, whoever gave them."""

    def is_rival(old: Verdict) -> bool:
        if new.verdict == SAME and old.osm_id is None:
            return old.verdict == UNSURE or history.omits(old, new.osm_id)
        return contradicts(old, new) and old.uid not in history.gone

    return replace(new, replaces=tuple(old.uid for old in history.standing if is_rival(old)))


def settles(answer: Verdict | Answer, other: Verdict | Answer) -> bool:
    """Whether `other` is an `unsure` about something that `answer` decides."""
    if other.verdict != UNSURE or answer.verdict == UNSURE:
        return False
    about = (answer.osm_id, None) if answer.verdict == SAME else (answer.osm_id,)
    return answer.verdict == NONE or other.osm_id in about


def _replaced(history: History, answer: Verdict, feature: int, distance_m: float) -> list[str]:
    """The uids of the answers that it corrects, and after `FOR_NOW` those it stands in for."""

    def is_find(old: Verdict) -> bool:
        return answer.verdict == SAME and history.omits(old, answer.osm_id)

    def is_outdated(old: Verdict) -> bool:
        if old.uid in history.gone:  # still true of its time, and old runs are scored by it
            return old.osm_id == answer.osm_id
        if old.uid in history.doubted:
            return same_subject(old, answer) or settles(answer, old)
        seen = history.seen_by(old)
        return is_find(old) and bool(seen and feature not in seen)

    def is_corrected(old: Verdict) -> bool:
        if old.labeller == answer.labeller or old not in history.standing:
            return same_subject(old, answer) or settles(answer, old)
        return is_find(old) and distance_m > reach_of(old.radius_m)

    return [
        FOR_NOW + old.uid if is_outdated(old) else old.uid
        for old in history.given
        if is_outdated(old) or (not history.lapse(old.uid) and is_corrected(old))
    ]
