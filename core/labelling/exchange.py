"""Labels in and out as plain tables."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import pyarrow as pa

from ...language import tr, tr_n
from ..errors import InputError
from ..feedback import SILENT, Feedback, in_steps
from ..inputs import LabelRow, Source, read_labels
from ..inputs.labels import BLIND
from ..model.verdicts import NONE, UNSURE, Verdict, reach_of
from ..study import Study
from .answers import Answer, default_labeller, record_answers, same_subject, settles

_EXPORTED = pa.schema(
    [
        *((name, pa.string()) for name in ("record_id", "osm_id", "verdict")),
        ("radius_m", pa.float64()),
        *((name, pa.string()) for name in ("labeller", "time", "note", "verdict_id")),
        ("rule_version", pa.int64()),
        *((name, pa.string()) for name in ("feature_name", "feature_class", "pass")),
    ]
)


def labels_table(study: Study) -> pa.Table:
    """The standing verdicts, in the form that `import_labels` reads."""
    versions = {rule.uid: rule.version for rule in study.rules}
    rows = [
        {
            **row._asdict(),
            "verdict_id": row.uid,
            "rule_version": versions.get(row.rule),
            "pass": BLIND if row.blind else "first",
        }
        for row in study.log.standing()
    ]
    return pa.Table.from_pylist(rows, _EXPORTED)


def import_labels(
    study: Study,
    source: Source | str | Path,
    labeller: str | None = None,
    feedback: Feedback = SILENT,
) -> int:
    """Add the verdicts in a table, all or none, and return how many were new.

    Rows that name no labeller are `labeller`'s. Importing a file again changes nothing.
    """
    study.refresh()
    labeller = labeller or default_labeller(study)
    rows = read_labels(source, study.records, study.features, feedback)
    distinct = _distinct_answers(
        in_steps(rows, feedback, tr("Checking the labels"), 0.15, 0.4), labeller
    )
    answers = [
        answer
        for row, answer in in_steps(distinct, feedback, tr("Looking for known labels"), 0.4, 0.5)
        if not _already_known(study, answer, row.verdict_id)
    ]
    feedback.progress(tr("Saving the labels"), 0.6)
    known = set(study.log.record_ids())
    verdicts = record_answers(study, answers, labeller)
    _report(study, len(rows), verdicts, known, feedback)
    return len(verdicts)


def _distinct_answers(rows: Iterable[LabelRow], labeller: str) -> list[tuple[LabelRow, Answer]]:
    """Row order never decides, so one labeller may not say two things of one question."""
    said: dict[tuple[str, str, bool], list[tuple[LabelRow, Answer]]] = {}
    for row in rows:
        by = row.labeller or labeller
        given = (row.record_id, row.verdict, row.osm_id, row.radius_m, row.note, by, row.time)
        answer = Answer(*given, blind=row.blind)
        earlier = said.setdefault((row.record_id, by, row.blind), [])
        rivals = [other for other, its in earlier if same_subject(its, answer)]
        for other in rivals:
            # Exported rows may differ: merging one person's two copies leaves both standing.
            exported = row.verdict_id and other.verdict_id
            if (
                other.verdict != row.verdict
                and UNSURE not in (row.verdict, other.verdict)
                and not exported
            ):
                raise InputError(
                    tr(
                        "Lines {first_line} and {line} contradict each other on record "
                        "{record_id}: '{first_verdict}' and '{verdict}'. Keep one of them.",
                        first_line=other.line,
                        line=row.line,
                        record_id=row.record_id,
                        first_verdict=other.verdict,
                        verdict=row.verdict,
                    )
                )
        if not any((it.verdict, it.radius_m) == (row.verdict, row.radius_m) for it in rivals):
            earlier.append((row, answer))
    return [
        pair
        for pairs in said.values()
        for pair in pairs
        if not any(_outranks(other, pair) for other in pairs if other is not pair)
    ]


def _outranks(one: tuple[LabelRow, Answer], other: tuple[LabelRow, Answer]) -> bool:
    """A file that grows keeps its first attempts, which must not replace what followed them."""
    (row, answer), (other_row, other_answer) = one, other
    if row.verdict_id and other_row.verdict_id:
        return False
    if row.verdict == other_row.verdict == NONE:
        return reach_of(other_row.radius_m) < reach_of(row.radius_m)
    return settles(answer, other_answer)


def _already_known(study: Study, answer: Answer, verdict_id: str | None) -> bool:
    history = study.log.history(answer.record_id)
    if not history.rows:
        return False

    def says_the_same(old: Verdict) -> bool:
        given = (answer.verdict, answer.osm_id, answer.radius_m, answer.labeller)
        alike = answer.note in (None, old.note) and (old.blind or not answer.blind)
        return (old.verdict, old.osm_id, old.radius_m, old.labeller) == given and alike

    # A row from an old export must not bring back what has been corrected since.
    return any(says_the_same(old) for old in history.rows if old.uid == verdict_id) or any(
        says_the_same(old) for old in history.standing if old.uid not in history.doubted
    )


def _report(
    study: Study, row_count: int, verdicts: list[Verdict], known: set[str], feedback: Feedback
) -> None:
    feedback.note(
        tr_n(
            len(verdicts),
            "Added {count} verdict, of {total:,} in the file.",
            "Added {count:,} verdicts, of {total:,} in the file.",
            total=row_count,
        )
    )
    if corrections := sum(bool(verdict.refers_to) for verdict in verdicts):
        feedback.warn(
            tr_n(
                corrections,
                "{count} of them replaces an earlier answer, which stays in the log.",
                "{count:,} of them replace earlier answers, which stay in the log.",
            )
        )
    added = Counter(verdict.record_id for verdict in verdicts)
    touched = [id_ for id_, count in added.items() if count > 1 or id_ in known]  # it takes two
    if disputed := sum(bool(study.log.facts(record_id).disputed) for record_id in touched):
        feedback.warn(
            tr_n(
                disputed,
                "Labellers now disagree on {count} record, counted as unsure.",
                "Labellers now disagree on {count:,} records, counted as unsure.",
            )
        )
