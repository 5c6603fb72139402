"""Taking columns of the records out of a study, or out of a copy of it."""

from __future__ import annotations

import tempfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import compress
from pathlib import Path

from ...language import tr
from ..arrays import rows_of
from ..errors import InputError
from ..feedback import SILENT, Feedback, Stage
from ..inputs.leaving_out import (
    NEEDED,
    columns_held,
    holdings,
    is_among,
    refuse_needed,
    without_columns,
    without_details,
)
from ..model.places import Dataset
from ..model.strata import Strata
from ..model.verdicts import ANSWERS
from ..phrases import a_few
from ..strata.making import recipes_that_remain
from ..study import Basis, Study, files
from ..trust import forget_columns
from .updating import erase_remains


def study_columns(study: Study) -> list[str]:
    """The columns of the records that the study holds, besides ids and locations, and the runs'."""
    study.refresh()
    return _held(study, study.records.dataset())


def _held(study: Study, records: Dataset) -> list[str]:
    runs = (without_details(run, records.options.left_out) for run in study.runs)
    of_runs = [name for run in runs for name in run.pairs.details().column_names[1:]]
    return list(dict.fromkeys([*columns_held(records), *of_runs]))


def drop_columns(study: Study, columns: Collection[str], feedback: Feedback = SILENT) -> None:
    """Erase columns of the records and runs from the file, and keep them out of newer ones.

    No label is asked again. Strata and a filter that were made from the columns go with them.
    """
    study.refresh()
    names, old = [columns] if isinstance(columns, str) else list(columns), study.records.dataset()
    basis, read_from = Basis(study.structure, study.log.row_count), old.options.columns
    refuse_needed(names, map(read_from.get, NEEDED))
    held = _held(study, old)
    for name in names:
        if not any(is_among(it, [name]) for it in (*held, *read_from.get("leave_out", ()))):
            raise InputError(
                tr("The study has no column '{column}'.", column=name) + " " + holdings(held)
            )
    feedback.progress(step := tr("Leaving columns out"), 0.2)
    records = without_columns(old, names)
    dimensions = [
        study.strata.dimensions[at] for at in recipes_that_remain(study, records, feedback)
    ]
    changes = forget_columns(study, records, Stage(feedback, step, 0.2, 0.6))
    changes.put_records(records, study.tickets)
    changes.put_strata(Strata.cross(dimensions, len(records.places)))
    for run in study.runs:
        if (bare := without_details(run, names)).pairs.details().shape != run.pairs.details().shape:
            changes.put_run(bare, study.run_origin(run.name))
    quoting = _notes_quoting(study, names)
    feedback.progress(tr("Saving the study"), 0.6)
    study.write(changes, basis=basis)
    feedback.note(holdings(_held(study, records)))
    if records.origin != old.origin:
        feedback.note(tr("The filter named such a column, so the next update asks for it again."))
    if quoting:
        text = tr(
            "Labellers' notes stay as they were typed, and those on these records quote what was "
            "left out: {records}.",
            records=a_few(quoting, 10),
        )
        feedback.warn(text)
    erase_remains(study, feedback)


def _notes_quoting(study: Study, columns: Collection[str]) -> list[str]:
    """The records with a note that repeats their value in one of the columns."""
    noted = [row for row in study.log.rows() if row.note and row.verdict in ANSWERS]
    rows, quoting = rows_of([row.record_id for row in noted], study.records.ids), set()
    name_column = study.records.options.columns.get("name") or "name"
    for verdict, row in compress(zip(noted, rows, strict=True), rows >= 0):
        cells = {name_column: study.records.names[row].as_py() or ""}
        cells |= study.records.details([row])[0].tags
        values = [it for key, it in cells.items() if is_among(key, columns) and len(it) > 3]
        if any(it.casefold() in str(verdict.note).casefold() for it in values):
            quoting.add(verdict.record_id)
    return sorted(quoting)


def copy_study(
    study: Study, path: str | Path, leave_out: Collection[str] = (), feedback: Feedback = SILENT
) -> Study:
    """Save a copy without the columns in `leave_out`, even while others write to the study."""
    files.refuse_existing(Path(path))
    with leaving_out(study, leave_out, feedback) as shared:
        return files.copy_study(shared, path)


@contextmanager
def leaving_out(study: Study, columns: Collection[str], feedback: Feedback) -> Iterator[Study]:
    """The study to copy from. Columns never reach the copies' folder, which others may watch."""
    if not columns:
        feedback.note(holdings(study_columns(study)))
        yield study
        return
    with tempfile.TemporaryDirectory() as folder:
        scratch = files.copy_study(study, Path(folder, study.path.name))
        drop_columns(scratch, columns, feedback)
        yield scratch
