"""Turning answers into rows of the verdict log."""

from __future__ import annotations

import getpass
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...language import tr
from ..arrays import Ints, rows_of
from ..clock import now
from ..errors import InputError
from ..evidence.search import around
from ..model.judging import offer_distances
from ..model.verdicts import (
    ANSWERS,
    DIFFERENT,
    NONE,
    SAME,
    UNDO,
    UNSURE,
    History,
    Verdict,
    reach_of,
)
from ..study import Study

_NEAR_M = 500.0


@dataclass(frozen=True)
class Answer:
    record_id: str
    verdict: str  # same, different, none or unsure
    osm_id: str | None = None
    radius_m: float | None = None  # how far a `none` searched; None is everywhere
    note: str | None = None
    labeller: str | None = None  # None is whoever records it
    time: str | None = None  # None is now
    replaces: tuple[str, ...] = ()  # uids, besides those that it replaces by its meaning
    blind: bool = False

    def __post_init__(self) -> None:
        if self.verdict not in ANSWERS:
            raise InputError(
                tr(
                    "'{verdict}' is not one of {verdicts}.",
                    verdict=self.verdict,
                    verdicts=", ".join(ANSWERS),
                )
            )
        if self.verdict in (SAME, DIFFERENT) and not self.osm_id:
            raise InputError(
                tr(
                    "'{verdict}' for record {record_id} names no feature.",
                    verdict=self.verdict,
                    record_id=self.record_id,
                )
            )
        if self.verdict == NONE and self.osm_id:
            raise InputError(
                tr("'none' for record {record_id} cannot name a feature.", record_id=self.record_id)
            )


def default_labeller(study: Study | None = None) -> str:
    """The person that a copy was made for, since two colleagues may share a login; else that."""
    if study is not None and study.share:
        return study.share.labeller
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return "unnamed"


def record_answers(
    study: Study, answers: Sequence[Answer], labeller: str | None = None
) -> list[Verdict]:
    """Append answers to the log in one transaction; they are on disk when this returns.

    An answer corrects the same labeller's earlier one. Where it contradicts someone else's, both
    stand as a disagreement. A blind answer corrects nothing.
    """
    study.refresh()
    verdicts = to_verdicts(study, answers, labeller or default_labeller(study))
    study.write(verdicts=verdicts)
    return verdicts


def undo(study: Study, verdicts: Sequence[Verdict], labeller: str | None = None) -> None:
    """Withdraw verdicts. Whatever they had replaced stands again."""
    by = labeller or default_labeller(study)
    study.write(verdicts=[remark_on(study, verdict, UNDO, by) for verdict in verdicts])


def remark_on(
    study: Study, verdict: Verdict, kind: str, labeller: str, note: str | None = None
) -> Verdict:
    """A log row that undoes or doubts `verdict`."""
    return verdict._replace(
        verdict=kind,
        note=note,
        labeller=labeller,
        time=now(),
        rule=study.rules[-1].uid,
        uid=uuid.uuid4().hex,
        refers_to=verdict.uid,
    )


def to_verdicts(study: Study, answers: Sequence[Answer], labeller: str) -> list[Verdict]:
    """The log rows for some answers, each with a snapshot of its feature. Nothing is written."""
    features = study.features
    record, feature = _rows(study, answers)
    distances = offer_distances(record, feature, study.records, features)
    known = feature[feature >= 0]
    snapshots = zip(
        features.names.take(known).to_pylist(),
        features.classes.take(known).to_pylist(),
        features.lon[known].tolist(),
        features.lat[known].tolist(),
        strict=True,
    )
    time, rule = now(), study.rules[-1].uid
    verdicts = []
    for answer, row, distance in zip(answers, feature.tolist(), distances, strict=True):
        signed = answer if answer.labeller else replace(answer, labeller=labeller)
        history = study.log.history(answer.record_id)
        replaced = [] if answer.blind else _replaced(history, signed, distance)
        verdicts.append(
            Verdict(
                answer.record_id,
                answer.osm_id,
                answer.verdict,
                answer.radius_m if answer.verdict == NONE else None,
                answer.note,
                answer.labeller or labeller,
                answer.time or time,
                rule,
                answer.blind,
                uuid.uuid4().hex,
                " ".join(dict.fromkeys([*answer.replaces, *replaced])),
                *(next(snapshots) if row >= 0 else ()),
            )
        )
    return verdicts


def _rows(study: Study, answers: Sequence[Answer]) -> tuple[Ints, Ints]:
    """A key press is about one drawn record and a feature near it, so those are tried first."""
    records, record_ids = study.records, [answer.record_id for answer in answers]
    one_record = len(set(record_ids)) == 1
    drawn = [draw.order for draw in study.draws] if one_record else []
    record = rows_of(record_ids, records.ids, np.concatenate(drawn) if drawn else None)
    if np.any(record < 0):
        raise InputError(
            tr("The study has no record '{record_id}'.", record_id=record_ids[int(record.argmin())])
        )
    near = None
    if one_record:
        near = around(study.features, records.lon[record[0]], records.lat[record[0]], _NEAR_M)
    return record, rows_of([answer.osm_id or None for answer in answers], study.features.ids, near)


def same_subject(one: Verdict | Answer, other: Verdict | Answer) -> bool:
    """Whether two answers speak to one question, so that they cannot both be the last word."""
    return one.osm_id == other.osm_id or {one.verdict, other.verdict} == {SAME, NONE}


def contradicts(one: Verdict | Answer, other: Verdict | Answer) -> bool:
    """Whether two answers say different things to one question."""
    return one.verdict != other.verdict and same_subject(one, other)


def settles(answer: Answer, other: Verdict | Answer) -> bool:
    """Whether `other` is an `unsure` about something that `answer` decides."""
    if other.verdict != UNSURE or answer.verdict == UNSURE:
        return False
    about = (answer.osm_id, None) if answer.verdict == SAME else (answer.osm_id,)
    return answer.verdict == NONE or other.osm_id in about


def _replaced(history: History, answer: Answer, distance_m: float) -> list[str]:
    def gives_way(old: Verdict) -> bool:
        if settles(answer, old) and old.labeller == answer.labeller:
            return True
        if old.uid in history.gone:  # still true of its time, and old runs are scored by it
            return old.osm_id == answer.osm_id and old.labeller == answer.labeller
        if not same_subject(old, answer):
            return False
        searched_m = reach_of(old.radius_m)
        beyond_search = old.verdict == NONE and answer.verdict == SAME and distance_m > searched_m
        return old.labeller == answer.labeller or old.uid in history.doubted or beyond_search

    return [old.uid for old in history.standing if gives_way(old)]
