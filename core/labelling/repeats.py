"""Telling an old file of answers from fresh answers that happen to be the same.

After the data has changed, a row that repeats an outdated answer either confirms it, or is that
very answer read again. The row cannot say which, but its file can.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence

from ...language import tr
from ..clock import time_stamp
from ..feedback import Feedback
from ..inputs import LabelRow
from ..inputs.source import SourceLike, as_source
from ..model.verdicts import History, Verdict
from ..study import Study
from .queue import queue


def without_stale_repeats(
    study: Study,
    rows: list[LabelRow],
    source: SourceLike,
    labeller: str,
    feedback: Feedback,
    blind: bool = False,
) -> list[LabelRow]:
    """Leave out the rows that only repeat an answer from before its data changed."""
    outdated = study.log.outdated

    def history(record_id: str) -> History:
        whole = study.log.history(record_id)
        return whole.blind_by(labeller) if blind else whole

    plain = [row for row in rows if not row.given_on] if outdated else []
    repeats = [
        (row, twins)
        for row in plain
        if (twins := [old for old in _twins(history(row.record_id), row) if old.uid in outdated])
    ]
    if not repeats:
        return rows
    path = as_source(source).path
    saved = time_stamp(path.stat().st_mtime) if path and path.is_file() else None
    asked = {it.record_id for it in queue(study)}
    settled = _first_settled([it for it in plain if it.record_id not in asked], history, labeller)
    stale, times = set(), Counter[tuple[object, ...]]()
    for row, twins in repeats:
        changed, said = max(outdated[old.uid].since for old in twins), _said(row)
        times[said] += 1
        # A file that has grown holds a confirmed answer once more than the log does.
        in_old_file = settled is not None and settled <= changed and times[said] <= len(twins)
        is_dated = any(row.time == old.time for old in twins)
        if in_old_file or is_dated or (saved is not None and saved < changed):
            stale.add(row)
    left = {it.record_id for it in stale} - {it.record_id for it, _ in repeats if it not in stale}
    if count := sum(bool(history(record_id).reopened) for record_id in left):
        feedback.warn(
            tr(
                "Records with an answer from before their data changed, which was left out: "
                "{count:,}. To confirm such answers, import a file that answers just the queue.",
                count=count,
            )
        )
    return [row for row in rows if row not in stale]


def _said(row: LabelRow | Verdict) -> tuple[object, ...]:
    return row.record_id, row.verdict, row.osm_id, row.radius_m


def _twins(history: History, row: LabelRow) -> list[Verdict]:
    return [old for old in history.rows if _said(old) == _said(row)]


def _first_settled(
    rows: Sequence[LabelRow], history_of: Callable[[str], History], labeller: str
) -> str | None:
    """Since when the study has had one of these answers, on a record that nothing has reopened.

    Answers to the queue are about open records, so a file with such a row was made for an earlier
    queue.
    """
    times = []
    for row in rows:
        history = history_of(row.record_id)
        is_known = (row.labeller or labeller) in [old.labeller for old in _twins(history, row)]
        if is_known and not history.reopened:
            times.append(max(old.time for old in history.rows))
    return min(times, default=None)
