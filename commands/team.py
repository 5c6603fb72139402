"""Colleagues and their copies, second passes, and newer data."""

from __future__ import annotations

import io
import sys

import pyarrow as pa

from .. import core
from ..core.outputs import write_csv
from ..core.strata.sources import SourceMissing
from ..core.team.second_pass import DEFAULT_SHARE
from ..core.wording import raw_text, share_text
from . import options as shared
from .console import Console
from .options import Commands, Options, add_command


def add_commands(commands: Commands) -> None:
    add = add_command(commands, "split", split).add_argument
    add("labellers", nargs="+", metavar="NAME", help="who will label; two or more")
    add("--folder", metavar="FOLDER", help="where the copies go (default: beside the study)")

    add_command(commands, "unsplit", unsplit)

    add = add_command(commands, "merge", merge).add_argument
    add("copies", nargs="+", metavar="COPY", help="copies of the study; they are not changed")

    add_command(commands, "disagreements", disagreements)

    settling = add_command(commands, "settle", settle)
    settling.add_argument("file", metavar="FILE", help="the rows of `disagreements` that are right")

    repeating = add_command(commands, "second-pass", second_pass)
    repeating.add_argument(
        "--share",
        type=float,
        default=DEFAULT_SHARE,
        metavar="X",
        help="of the labelled records (default %(default)s)",
    )
    repeating.add_argument("--answers", metavar="FILE", help="add these answers instead")
    for parser in (settling, repeating):
        parser.add_argument("--labeller", metavar="NAME", help="who answers (default: your login)")
        shared.add_reading(parser)

    comparing = add_command(commands, "agreement", agreement)
    shared.add_confidence(comparing)
    shared.add_json(comparing)

    updating = add_command(commands, "update", update)
    shared.add_data(updating, required=False)
    add = updating.add_argument
    add("--covered-by", action="append", metavar="PREVIEW", help="keep only this preview's area")
    add(
        "--moved",
        nargs=2,
        action="append",
        metavar=("LAYER", "FILE"),
        help="where a layer that the strata use is now; may repeat",
    )
    add("--dry-run", action="store_true", help="only say what would change")
    add("--force", action="store_true", help="accept that most of the data or labels change")


def split(options: Options, console: Console) -> None:
    """Write a copy for each colleague, whose queue holds only that person's share."""
    study = core.Study.open(options.study)
    for path in core.split_queue(study, options.labellers, options.folder, console):
        console.say(str(path))


def unsplit(options: Options, console: Console) -> None:
    """Make a colleague's copy show the whole queue again."""
    core.drop_share(core.Study.open(options.study))
    console.note("The queue now holds every open question.")


def merge(options: Options, console: Console) -> None:
    """Add what copies of the study hold. Order and repetition make no difference."""
    core.merge_copies(core.Study.open(options.study), options.copies, console)


def disagreements(options: Options, console: Console) -> None:
    """Print the answers that contradict each other as CSV."""
    table = core.disagreements(core.Study.open(options.study))
    _print_csv(table)
    console.note(f"Disagreements to settle: {len(table['record_id'].unique()):,}.")


def settle(options: Options, console: Console) -> None:
    """Decide disagreements from a table. The overruled answers stay in the log."""
    study = core.Study.open(options.study)
    core.settle(study, shared.source(options, options.file), options.labeller, console)


def second_pass(options: Options, console: Console) -> None:
    """Print the open questions of a blind second pass as CSV, or add their answers."""
    study = core.Study.open(options.study)
    if options.answers:
        answers = shared.source(options, options.answers)
        core.import_second_pass(study, answers, options.labeller, console)
        return
    questions = core.second_pass_queue(study, options.share, options.labeller)
    schema = pa.schema((name, pa.string()) for name in core.Question._fields)
    _print_csv(pa.Table.from_pylist([asked._asdict() for asked in questions], schema))
    console.note(f"{len(questions):,} open questions. Add their answers with --answers.")


def agreement(options: Options, console: Console) -> None:
    """Agreement and Cohen's kappa between first answers and a blind second pass."""
    pairs = core.agreement(core.Study.open(options.study), options.confidence)
    if options.json:
        print(core.to_json(pairs))
    elif pairs:
        rows = [
            [
                it.first,
                it.second,
                it.question,
                share_text(it.agreement),
                raw_text(it.agreement),
                "n/a" if it.kappa is None else f"{it.kappa:.2f}",
            ]
            for it in pairs
        ]
        console.table(["first", "blind", "question", "agreement", "raw", "kappa"], rows)
    if not pairs:
        console.note("Nothing has been answered twice yet. Start with second-pass.")


def update(options: Options, console: Console) -> None:
    """Point the study at newer records or OSM data. Only labels in doubt are asked again."""
    study = core.Study.open(options.study)
    sources = (
        shared.source(options, options.records) if options.records else None,
        shared.osm_sources(options),
        shared.record_columns(options),
        shared.feature_columns(options),
        options.covered_by,
    )
    moved = dict(options.moved or ())
    try:
        if not options.dry_run:
            core.update_study(study, *sources, moved, options.force, console)
            return
        plan = core.plan_update(study, *core.read_newer(*sources, console), moved, console)
    except SourceMissing as error:
        hint = f"Add: --moved '{error.source.name}' FILE"
        raise core.InputError(f"{error} {hint}") from error
    console.say("\n".join(plan.summary()))
    for alarm in plan.alarms:
        console.warn(alarm)


def _print_csv(table: pa.Table) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # ids must survive a Windows code page
    write_csv(table, sys.stdout)
