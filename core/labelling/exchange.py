"""Labels in and out as plain tables."""

from __future__ import annotations

import gc
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ...language import tr, tr_n
from ..arrays import Flags, Ints, as_list, count_each, rows_of
from ..errors import InputError
from ..feedback import SILENT, Feedback, Stage, in_steps
from ..inputs import LabelRow, Source, label_rows, read_label_table
from ..inputs.labels import BLIND
from ..model.verdicts import NONE, SAME, SEARCHES, UNSURE, Verdict, reach_of
from ..study import Basis, Changes, Study
from ..study.log import Row
from ..trust import Edition, Grounds, grounds_of, review
from .answers import (
    SAID,
    Answer,
    adopted_counterparts,
    contradicts,
    default_labeller,
    log_rows,
    same_subject,
    settles,
    to_verdicts,
)
from .gold import firsts, gold_changes, has_rows, records_meeting, says, with_implied
from .repeats import without_stale_repeats

_EXPORTED = pa.schema(
    [
        *((name, pa.string()) for name in ("record_id", "osm_id", "verdict")),
        ("radius_m", pa.float64()),
        *((name, pa.string()) for name in ("labeller", "time", "note", "verdict_id")),
        ("rule_version", pa.int64()),
        *((name, pa.string()) for name in ("feature_name", "feature_class", "pass")),
        *((name, pa.string()) for name in ("doubt", "given_on", "flag")),
    ]
)


def labels_table(
    study: Study, only: Container[str] | None = None, feedback: Feedback = SILENT
) -> pa.Table:
    """The standing verdicts, in the form that `import_labels` reads. `only` has record ids."""
    versions = {rule.uid: rule.version for rule in study.rules}
    standing = [row for row in study.log.standing() if only is None or row.record_id in only]
    step = tr("Making the table")
    grounds = grounds_of(study, standing, None, Stage(feedback, step, 0, 0.7))
    doubts = {uid: it.note for uid, it in study.log.outdated.items() if it.lapse}
    # A study with the very same data need not check the answers that hold here.
    here, outdated = study.data_digest(), study.log.outdated
    present = rows_of([it.record_id for it in standing], study.records.ids) >= 0
    rows = [
        {
            **row._asdict(),
            "verdict_id": row.uid,
            "rule_version": versions.get(row.rule),
            "pass": BLIND if row.blind else "first",
            "doubt": doubts.get(row.uid),
            "given_on": f"{here if is_present and row.uid not in outdated else ''}:"
            + grounds[row.uid].as_text(),
        }
        for row, is_present in zip(in_steps(standing, feedback, step, 0.7, 1), present, strict=True)
    ]
    return pa.Table.from_pylist(rows, _EXPORTED)


@contextmanager
def _without_collecting() -> Iterator[None]:
    """The garbage collector would walk through a million new rows again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_without_collecting()
def import_labels(
    study: Study,
    source: Source | str | Path,
    labeller: str | None = None,
    feedback: Feedback = SILENT,
    *,
    complete: bool = False,
    among: str | None = None,
) -> int:
    """Add the verdicts in a table, all or none, and return how many were new.

    Rows that name no labeller are `labeller`'s. Importing a file again changes nothing, even
    after an update. Exported answers are trusted as far as the data that they were given on holds.

    With `complete`, the table holds all the true pairs, so every other record has no counterpart.
    `among` limits that to the records that meet an SQL condition. They count with no sample.
    """
    study.refresh()
    if among and not complete:
        raise InputError.tr("{@among} goes with {@complete}.")
    gold = records_meeting(study, among, feedback) if complete else None
    labeller = labeller or default_labeller(study)
    known = study.log.record_ids()
    table = read_label_table(source, study.records, study.features, feedback, known, complete)
    row_count = len(table)
    feedback.progress(tr("Checking the labels"), 0.2)
    if gold is not None:
        table = with_implied(study, table, gold, feedback)
    here = f"{study.data_digest()}:"
    to_check = _needs_checking(study, table, here)
    rows = label_rows(table.filter(to_check))
    rows = without_stale_repeats(study, rows, source, labeller, feedback)
    new = _new_answers(study, rows, labeller, feedback)
    verdicts = to_verdicts(study, [answer for _, answer in new], labeller, may_have_left=True)
    grounds = {
        verdict.uid: _grounds(row)
        for verdict, (row, _) in zip(verdicts, new, strict=True)
        if row.given_on and not row.given_on.startswith(here)
    }
    feedback.progress(tr("Saving the labels"), 0.4)
    rest = _unchecked_rows(study, table.filter(~to_check), labeller)
    changes, basis = gold_changes(study, gold), None
    if grounds:
        verdicts, checked = _reviewed(study, verdicts, grounds, feedback)
        changes |= checked
        basis = Basis(study.structure)
    added = [*verdicts, *rest]
    study.write(changes, in_steps(added, feedback, tr("Saving the labels"), 0.55, 0.95), basis)
    feedback.note(
        tr_n(
            len(added),
            "Added {count} verdict, of {total:,} in the file.",
            "Added {count:,} verdicts, of {total:,} in the file.",
            total=row_count,
        )
    )
    _warn(study, verdicts, feedback)
    return len(added)


def _needs_checking(study: Study, table: pa.Table, here: str) -> Flags:
    """The rows of the records whose answers may repeat, contradict or outrank any other.

    Also of those that have left, or were labelled on other data than that marked `here`. All other
    rows go into the log as they are, in columns, which is what makes a million of them quick.
    """
    record, count = table["record"].to_numpy(), len(study.records)
    row_counts = count_each(record, count)
    several = table.filter(np.append(row_counts > 1, False)[record])
    its_record = several["record"].to_numpy()

    def distinct(column: str) -> Ints:
        return count_each(its_record[firsts(its_record, several[column])], count)

    tangled = (row_counts > 1) & (distinct("osm_id") < row_counts)
    tangled |= (distinct("labeller") > 1) | (distinct("which_pass") > 1) | has_rows(study)
    tangled[its_record[says(several, NONE, UNSURE)]] = True
    elsewhere = ~np.asarray(pc.starts_with(table["given_on"], here).fill_null(True))
    tangled |= count_each(record[elsewhere], count) > 0
    return np.append(tangled, True)[record]


def _unchecked_rows(study: Study, table: pa.Table, labeller: str) -> Iterator[Row]:
    blind = pc.equal(pc.utf8_lower(table["which_pass"]), BLIND).fill_null(False)
    table = table.append_column("blind", blind)
    said = {name: as_list(table[name].combine_chunks()) for name in SAID}
    return log_rows(study, said, table["feature"].to_numpy(), labeller)


def _new_answers(
    study: Study, rows: list[LabelRow], labeller: str, feedback: Feedback
) -> list[tuple[LabelRow, Answer]]:
    """The answers that the study lacks, each with the row that gives it."""
    distinct = _distinct_answers(
        in_steps(rows, feedback, tr("Checking the labels"), 0.2, 0.3), labeller, study.by_link
    )
    new = [
        (row, answer)
        for row, answer in in_steps(distinct, feedback, tr("Looking for known labels"), 0.3, 0.4)
        if not _already_known(study, answer, row)
    ]
    typed = [pair for pair in new if not pair[0].verdict_id]
    adopted = adopted_counterparts(study, [answer for _, answer in typed], labeller)
    return new + [(typed[at][0], answer) for at, answer in adopted]


def _reviewed(
    study: Study, verdicts: list[Verdict], grounds: dict[str, Grounds], feedback: Feedback
) -> tuple[list[Verdict], Changes]:
    """For verdicts of which some were given on other data: the rows to log, and how they hold."""
    verdicts = [grounds[it.uid].stamp(it) if it.uid in grounds else it for it in verdicts]
    # An answer that is itself outdated replaces nothing.
    apart = [it._replace(refers_to="") for it in verdicts]
    checking = Stage(feedback, tr("Checking the labels"), 0.4, 0.55)
    checked = review(study, Edition.of(study), grounds, apart, checking)
    lapsed = {uid for uid, it in checked.outdated.items() if it.lapse}
    rows = [its if it.uid in lapsed else it for it, its in zip(verdicts, apart, strict=True)]
    return rows, checked.changes


def _grounds(row: LabelRow) -> Grounds:
    try:
        return Grounds.from_text((row.given_on or "").partition(":")[2])
    except ValueError as error:
        raise InputError.tr(
            "Line {line}: the cell in column 'given_on' is not as it was exported. Export the "
            "labels again, or empty the cell if the answer holds for this study's data.",
            line=row.line,
        ) from error


def _answer(row: LabelRow, **more: Any) -> Answer:
    said = (row.record_id, row.verdict, row.osm_id, row.radius_m, row.note)
    return Answer(*said, flag=row.flag, **more)


def answers_by_record(rows: Iterable[LabelRow], blind: bool = False) -> dict[str, list[Answer]]:
    """Of a table that one person gives now, whichever labellers and times it names."""
    answers: dict[str, list[Answer]] = {}
    for row in rows:
        new, earlier = _answer(row, blind=blind), answers.setdefault(row.record_id, [])
        if any(contradicts(old, new) for old in earlier):
            raise InputError.tr(
                "Line {line} contradicts an earlier one on record {record_id}. Keep only "
                "the answer that is right.",
                line=row.line,
                record_id=row.record_id,
            )
        earlier.append(new)
    return answers


def _distinct_answers(
    rows: Iterable[LabelRow], labeller: str, by_link: bool
) -> list[tuple[LabelRow, Answer]]:
    """Row order never decides, so one labeller may not say two things of one question."""
    said: dict[tuple[str, str, bool], list[tuple[LabelRow, Answer]]] = {}
    for row in rows:
        by = row.labeller or labeller
        answer = _answer(row, labeller=by, time=row.time, blind=row.blind)
        earlier = said.setdefault((row.record_id, by, row.blind), [])
        rivals = [pair for pair in earlier if same_subject(pair[1], answer)]
        for other, its in rivals:
            # Exported rows may differ: merging one person's two copies leaves both standing.
            exported = row.verdict_id and other.verdict_id
            unsure = UNSURE in (row.verdict, other.verdict)
            if contradicts(its, answer) and not (unsure or exported):
                raise InputError.tr(
                    "Lines {first_line} and {line} contradict each other on record "
                    "{record_id}: '{first_verdict}' and '{verdict}'. Keep one of them.",
                    first_line=other.line,
                    line=row.line,
                    record_id=row.record_id,
                    first_verdict=other.verdict,
                    verdict=row.verdict,
                )
        says = (row.verdict, row.radius_m, row.given_on, row.flag)
        if not any((it.verdict, it.radius_m, it.given_on, it.flag) == says for it, _ in rivals):
            earlier.append((row, answer))
    return [
        pair
        for pairs in said.values()
        for pair in pairs
        if not any(_outranks(other, pair, by_link) for other in pairs if other is not pair)
    ]


def _outranks(one: tuple[LabelRow, Answer], other: tuple[LabelRow, Answer], by_link: bool) -> bool:
    """A file that grows keeps its first attempts, which must not replace what followed them."""
    (row, answer), (other_row, other_answer) = one, other
    if row.verdict_id and other_row.verdict_id:
        return False
    if by_link and row.verdict == SAME and not other_row.osm_id:  # there may be more
        return False
    if row.verdict == other_row.verdict in SEARCHES:
        return reach_of(other_row.radius_m) < reach_of(row.radius_m)
    return settles(answer, other_answer)


def _already_known(study: Study, answer: Answer, row: LabelRow) -> bool:
    history = study.log.history(answer.record_id)

    def says_the_same(old: Verdict) -> bool:
        given = (answer.verdict, answer.osm_id, answer.radius_m, answer.labeller)
        alike = answer.note in (None, old.note) and (old.blind or not answer.blind)
        alike &= answer.flag in (None, old.flag)
        return (old.verdict, old.osm_id, old.radius_m, old.labeller) == given and alike

    # A row from an old export must not bring back what has been corrected since.
    exported = [
        old
        for old in history.rows
        if old.uid == row.verdict_id or (row.verdict_id and old.time == row.time)
    ]
    holding = [old for old in history.standing if old.uid not in history.outdated]
    return any(map(says_the_same, exported + holding))


def _warn(study: Study, verdicts: list[Verdict], feedback: Feedback) -> None:
    log, ids = study.log, list({row.record_id for row in verdicts})
    if corrections := sum(bool(verdict.refers_to) for verdict in verdicts):
        feedback.warn(
            tr_n(
                corrections,
                "{count} of them replaces an earlier answer, which stays in the log.",
                "{count:,} of them replace earlier answers, which stay in the log.",
            )
        )
    if disputed := sum(bool(log.facts(record_id).disputed) for record_id in ids):
        feedback.warn(
            tr_n(
                disputed,
                "Labellers now disagree on {count} record, counted as unsure.",
                "Labellers now disagree on {count:,} records, counted as unsure.",
            )
        )
    older = {row.record_id for row in verdicts if row.uid in log.outdated}
    if count := sum(bool(log.history(id_).reopened) for id_ in older):
        feedback.warn(
            tr("Records to ask again, as their data has changed: {count:,}.", count=count)
        )
    if count := int((rows_of(ids, study.records.ids) < 0).sum()):
        feedback.warn(
            tr(
                "Labelled records that are not in the study: {count:,}. Their verdicts count if "
                "they return.",
                count=count,
            )
        )
