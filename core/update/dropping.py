"""Taking columns of the records out of a study, or out of a copy of it."""

from __future__ import annotations

import tempfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from ...language import tr
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..inputs.leaving_out import (
    NEEDED,
    columns_held,
    holdings,
    is_among,
    refuse_needed,
    without_columns,
)
from ..model.strata import Strata
from ..strata.making import recipes_that_remain
from ..study import Basis, Study, files
from ..trust import forget_columns
from .updating import erase_remains


def study_columns(study: Study) -> list[str]:
    """The columns of the records that the study holds, besides their ids and locations."""
    study.refresh()
    return columns_held(study.records.dataset())


def drop_columns(study: Study, columns: Collection[str], feedback: Feedback = SILENT) -> None:
    """Erase columns of the records from the file, and keep them out of newer records.

    No label is asked again. Strata and a filter that were made from the columns go with them.
    """
    study.refresh()
    names, old = [columns] if isinstance(columns, str) else list(columns), study.records.dataset()
    basis, read_from = Basis(study.structure, study.log.row_count), old.options.columns
    refuse_needed(names, map(read_from.get, NEEDED))
    held = columns_held(old)
    for name in names:
        if not any(is_among(it, [name]) for it in (*held, *read_from.get("leave_out", ()))):
            raise InputError(
                tr("The study has no column '{column}'.", column=name) + " " + holdings(held)
            )
    feedback.progress(tr("Leaving columns out"), 0.2)
    records = without_columns(old, names)
    dimensions = [
        study.strata.dimensions[at] for at in recipes_that_remain(study, records, feedback)
    ]
    changes = forget_columns(study, records).put_records(records, study.tickets)
    changes.put_strata(Strata.cross(dimensions, len(records.places)))
    feedback.progress(tr("Saving the study"), 0.6)
    study.write(changes, basis=basis)
    feedback.note(holdings(columns_held(records)))
    erase_remains(study, feedback)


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
