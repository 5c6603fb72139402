"""Questions out, labels in, and tables out."""

from __future__ import annotations

from .. import core
from ..core.interfaces import TABLE_ENDINGS, TABLES, counted
from . import options as shared
from . import printing
from .console import Console
from .options import Commands, Options, add_command


def add_commands(commands: Commands) -> None:
    add = add_command(commands, "queue", queue).add_argument
    add("--review", metavar="RUN", help="list the questions of this run's review pile instead")

    parser = add_command(commands, "import-labels", import_labels)
    parser.add_argument("file", metavar="FILE", help="a table of record_id, osm_id and any verdict")
    parser.add_argument("--labeller", metavar="NAME", help="who gave them (default: your login)")
    parser.add_argument(
        "--complete", action="store_true", help="these are all the true pairs; others have none"
    )
    parser.add_argument("--among", metavar="SQL", help="the records for which it is complete")
    shared.add_reading(parser)

    add = add_command(commands, "export", export).add_argument
    add("table", choices=TABLES, help="what to write")
    add("-o", "--output", required=True, metavar="FILE", help=" ".join(TABLE_ENDINGS))
    add("--run", help="the run that the table is about, if any")
    add("--overwrite", action="store_true", help="replace the file if it exists")


def queue(options: Options, console: Console) -> None:
    """Print every open question as CSV, in labelling order."""
    what = "review" if options.review else "queue"
    table = core.table_of(core.Study.open(options.study), what, options.review)
    printing.as_csv(table)
    console.note(f"{counted(len(table), 'open question')}.")


def import_labels(options: Options, console: Console) -> None:
    """Add verdicts from a table: all of them, or none if a row is bad."""
    study = core.Study.open(options.study)
    source, gold = shared.source(options, options.file), options.complete
    core.import_labels(study, source, options.labeller, console, complete=gold, among=options.among)


def export(options: Options, console: Console) -> None:
    """Write a table of the study. The file's ending picks the format."""
    console.progress(f"Writing the {options.table}", 0)
    study = core.Study.open(options.study)
    count = core.export(
        study, options.table, options.output, options.run, overwrite=options.overwrite
    )
    console.note(f"Wrote {counted(count, 'row')} to {options.output}.")
