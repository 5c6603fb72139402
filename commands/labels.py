"""Questions out, labels in, and tables out."""

from __future__ import annotations

from .. import core
from ..core.interfaces import TABLE_ENDINGS, TABLES
from ..core.phrases import counted
from .console import Console
from .options import STUDY, command, option, output, reading, switch


@command(STUDY, option("--review", "RUN", "list the questions of this run's review pile instead"))
def queue(call: Console) -> None:
    """Print every open question as CSV, in labelling order."""
    table = core.table_of(call.study, "review" if call["review"] else "queue", call["review"])
    call.csv(table)
    call.note(f"{counted(len(table), 'open question')}.")


@command(
    STUDY,
    option("file", "FILE", "a table of record_id, osm_id and any verdict"),
    option("--labeller", "NAME", "who gave them (default: your login)"),
    switch("--complete", "these are all the true pairs; others have none"),
    option("--among", "SQL", "the records for which it is complete"),
    *reading(),
)
def import_labels(call: Console) -> None:
    """Add verdicts from a table: all of them, or none if a row is bad."""
    call.import_labels("file")


@command(
    STUDY,
    option("table", None, "what to write", choices=TABLES),
    option("--run", None, "the run that the table is about, if any"),
    *output(" ".join(TABLE_ENDINGS)),
)
def export(call: Console) -> None:
    """Write a table of the study. The file's ending picks the format."""
    count = call.export(call["table"], call["run"])
    call.note(f"Wrote {counted(count, 'row')} to {call['output']}.")
