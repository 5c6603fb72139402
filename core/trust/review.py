"""Keeping a study's account of what its answers were given on, as data and answers arrive."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from ...language import tr
from ..arrays import Ints, rows_of
from ..feedback import SILENT, Feedback, Stage, in_steps
from ..model.places import Dataset, Places
from ..model.trust import FEATURE_APPEARED, RECORD_CHANGED, Outdated
from ..model.verdicts import ANSWERS, History, Verdict
from ..study import Changes, Study
from .doubts import outdated_among
from .edition import Edition
from .grounds import CLASS, NAME, Glimpse, Grounds, Sight
from .leads import FIRST, named_leads, nameless_leads, outline_leads

_MOST_LISTED = 100  # features for one search, so that its grounds fit a spreadsheet's cell


@dataclass(frozen=True)
class Review:
    """The answers checked against some data. Nothing is written until `changes` are."""

    changes: Changes
    outdated: dict[str, Outdated]  # by uid
    histories: dict[str, History]  # by record, as they will then read


def review(
    study: Study,
    data: Edition,
    grounds: Mapping[str, Grounds],
    arriving: Sequence[Verdict] = (),
    feedback: Feedback = SILENT,
) -> Review:
    """Check the study's answers, and some that are about to join them, against `data`.

    `grounds`, by uid, add to those that the study keeps. An answer with none was given on `data`.
    """
    step = tr("Checking the labels")
    rows: dict[str, list[Verdict]] = {}
    for row in in_steps([*study.log.rows(), *arriving], feedback, step, 0, 0.1):
        rows.setdefault(row.record_id, []).append(row)
    answers = [row for its in rows.values() for row in its if row.verdict in ANSWERS]
    stored = in_steps(list(study.grounds.items()), feedback, step, 0.1, 0.2)
    kept = {uid: Grounds.from_text(text) for uid, text in stored if uid not in grounds}
    kept |= grounds_of(study, [it for it in _of_format_1(study) if it.uid not in grounds])
    kept = {uid: _within(it, data) for uid, it in chain(kept.items(), grounds.items())}

    each = in_steps(list(rows.values()), feedback, step, 0.2, 0.3)
    given = {row.uid for its in each for row in History(tuple(its)).given}
    outdated = outdated_among(answers, given, kept, data, Stage(feedback, step, 0.3, 0.8))
    for uid, now in outdated.items():
        if (before := study.log.outdated.get(uid)) and before.reason == now.reason:
            outdated[uid] = now._replace(since=before.since)
        if now.missed:
            kept[uid] = kept[uid]._replace(missed=now.missed)
    texts = {uid: it.as_text() for uid, it in in_steps([*kept.items()], feedback, step, 0.8, 1)}
    changes = Changes().put_trust((data.digests, data.arrivals), texts, outdated)
    histories = {id_: History(tuple(its), outdated) for id_, its in rows.items()}
    return Review(changes, outdated, histories)


def review_for(
    study: Study, records: Dataset | None, features: Places | None, feedback: Feedback
) -> Review:
    """Check the study's answers against the data that is to replace its own. None keeps a side."""
    data, step = Edition.of(study), tr("Checking the labels")
    grounds = grounds_of(study, study.log.rows(), data, Stage(feedback, step, 0, 0.4))
    newer = data.followed_by(records, features)
    return review(study, newer, grounds, (), Stage(feedback, step, 0.4, 1))


def forget_columns(study: Study, records: Dataset, feedback: Feedback) -> Changes:
    """For the same records with fewer columns: keep nothing of those that are dropped."""
    return review(study, Edition.of(study).followed_by(records, None), {}, (), feedback).changes


def grounds_of(
    study: Study, rows: Sequence[Verdict], data: Edition | None = None, feedback: Feedback = SILENT
) -> dict[str, Grounds]:
    """By uid, what the answers among some of a study's rows were given on."""
    answers = [row for row in rows if row.verdict in ANSWERS]
    if not answers:
        return {}
    data, kept, outdated = data or Edition.of(study), study.grounds, study.log.outdated
    fresh = [row for row in answers if row.uid not in kept]
    feedback.progress(step := tr("Checking the labels"), 0)
    sights = {
        id_: Sight({NAME: name or "", CLASS: cls or ""}, () if lon is None else (lon, lat))
        for id_, (name, cls, _, lon, lat) in study.absent_records.items()
    } | data.sights({row.record_id for row in fresh})
    judged = rows_of([row.osm_id for row in fresh], data.features.ids)
    present = dict(data.glimpses(np.unique(judged[judged >= 0])))

    older = in_steps([row for row in answers if row.uid in kept], feedback, step, 0.1, 0.2)
    grounds = {row.uid: Grounds.from_text(kept[row.uid]) for row in older}
    for row in in_steps(fresh, feedback, step, 0.2, 0.3):
        features = {row.osm_id: present[row.osm_id]} if row.osm_id in present else {}
        if row.uid in outdated and row.osm_id and row.feature_lon is not None:
            location = (row.feature_lon, row.feature_lat or 0.0)
            features = {row.osm_id: Glimpse(row.feature_name or "", location)}
        reason = outdated[row.uid].reason if row.uid in outdated else None
        grounds[row.uid] = Grounds(
            sights.get(row.record_id),
            features,
            "" if row.osm_id else data.digests[-1],
            reason if reason in (RECORD_CHANGED, FEATURE_APPEARED) else "",
        )
    # Another study cannot tell which features a search saw, so it names those that matter.
    searches = [
        row
        for row in answers
        if not row.osm_id and not (row.uid in outdated and outdated[row.uid].lapse)
    ]
    worth_listing = _worth_listing(study, searches, data, Stage(feedback, step, 0.3, 0.9))
    for row, listed in zip(in_steps(searches, feedback, step, 0.9, 1), worth_listing, strict=True):
        features = {**grounds[row.uid].features, **listed}
        grounds[row.uid] = grounds[row.uid]._replace(
            features=dict(list(features.items())[:_MOST_LISTED])
        )
    return grounds


def _worth_listing(
    study: Study, searches: list[Verdict], data: Edition, feedback: Feedback
) -> list[dict[str, Glimpse]]:
    """For each search, the counterparts, proposals and leads that it saw as they are now."""
    listed: list[dict[str, Glimpse]] = [{} for _ in searches]
    rows = rows_of([row.record_id for row in searches], data.records.ids)
    here = np.flatnonzero(rows >= 0)
    if not len(here):
        return listed
    named = [sorted(study.log.facts(searches[at].record_id).same) for at in here.tolist()]
    owner: Ints = np.repeat(np.arange(len(here)), list(map(len, named)))
    counterpart = rows_of(list(chain(*named)), data.features.ids)
    pairs: list[tuple[Ints, Ints]] = [(owner[counterpart >= 0], counterpart[counterpart >= 0])]
    for run in study.runs:
        owner, pair = run.pairs_of(rows[here])
        best = run.in_proposal[pair] | (run.pairs.merit[pair] == run.best_merit[rows[here]][owner])
        best &= run.pairs.feature[pair] >= 0
        pairs.append((owner[best], run.pairs.feature[pair[best]]))
    records, features = data.records.take(rows[here]), data.features
    every, step = np.arange(len(features)), tr("Checking the labels")
    leads = chain(
        # More than the first, since those behind move up when a feature is deleted.
        nameless_leads(records, features, Stage(feedback, step, 0, 0.3), 2 * FIRST),
        named_leads(records, features, every, Stage(feedback, step, 0.3, 1)),
        outline_leads(data, rows[here], every),
    )
    outdated = study.log.outdated
    seen = [outdated[row.uid].seen if row.uid in outdated else None for row in searches]
    for owner, feature in chain(pairs, (it[:2] for it in leads)):
        for at, row, (id_, glimpse) in zip(
            here[owner].tolist(), feature.tolist(), data.glimpses(feature), strict=True
        ):
            if (its := seen[at]) is None or row in its:
                listed[at][id_] = glimpse
    return listed


def _of_format_1(study: Study) -> list[Verdict]:
    """The rows of which format 1 knew, in its own ways, that they were given on other data."""
    if study.lineage:
        return []
    absent, log = study.absent_records, study.log
    return [row for row in log.rows() if row.uid in log.outdated or row.record_id in absent]


def _within(grounds: Grounds, data: Edition) -> Grounds:
    """Without the columns that the register no longer has."""
    if grounds.record is None or grounds.record.texts.keys() <= data.columns:
        return grounds
    texts = {key: it for key, it in grounds.record.texts.items() if key in data.columns}
    return grounds._replace(record=grounds.record._replace(texts=texts))
