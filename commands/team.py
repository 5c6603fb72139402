"""Colleagues and their copies, and second passes."""

from __future__ import annotations

from .. import core
from ..core.interfaces import DEFAULT_SHARE, questions_table
from ..core.wording import UNDEFINED, raw_text, share_text
from . import options as shared
from . import printing
from .console import Console
from .options import Commands, Options, add_command


def add_commands(commands: Commands) -> None:
    splitting = add_command(commands, "split", split)
    add = splitting.add_argument
    add("labellers", nargs="+", metavar="NAME", help="who will label; two or more")
    add("--folder", metavar="FOLDER", help="where the copies go (default: beside the study)")
    add("--review", metavar="RUN", help="split this run's review pile instead of the queue")
    shared.add_leave_out(splitting, "the copies")

    copying = add_command(commands, "copy", copy)
    copying.add_argument("file", metavar="FILE", help="the new study file")
    shared.add_leave_out(copying, "the copy")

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


def split(options: Options, console: Console) -> None:
    """Write a copy for each colleague, whose queue holds only that person's share."""
    study = core.Study.open(options.study)
    paths = core.split_queue(
        study, options.labellers, options.folder, console, options.leave_out, options.review
    )
    console.say("\n".join(map(str, paths)))


def copy(options: Options, console: Console) -> None:
    """Write a copy of the study to hand on, with every label."""
    core.copy_study(core.Study.open(options.study), options.file, options.leave_out, console)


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
    printing.as_csv(table)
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
    printing.as_csv(questions_table(questions))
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
                UNDEFINED if it.kappa is None else f"{it.kappa:.2f}",
            ]
            for it in pairs
        ]
        console.table(["first", "blind", "question", "agreement", "raw", "kappa"], rows)
    if not pairs:
        console.note("Nothing has been answered twice yet. Start with second-pass.")
