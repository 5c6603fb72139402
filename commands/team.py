"""Colleagues and their copies, and second passes."""

from __future__ import annotations

from .. import core
from ..core.interfaces import DEFAULT_SHARE, questions_table
from . import printing
from .console import Console
from .options import CONFIDENCE, JSON, STUDY, command, leave_out, number, option, reading

_ANSWERS = [option("--labeller", "NAME", "who answers (default: your login)"), *reading()]


@command(
    STUDY,
    option("labellers", "NAME", "who will label; two or more", nargs="+"),
    option("--folder", "FOLDER", "where the copies go (default: beside the study)"),
    option("--review", "RUN", "split this run's review pile instead of the queue"),
    leave_out("the copies"),
)
def split(call: Console) -> None:
    """Write a copy for each colleague, whose queue holds only that person's share."""
    call.say(*call.split_queue())


@command(STUDY, option("file", "FILE", "the new study file"), leave_out("the copy"))
def copy(call: Console) -> None:
    """Write a copy of the study to hand on, with every label."""
    core.copy_study(call.study, call["file"], call["leave_out"], call)


@command(STUDY)
def unsplit(call: Console) -> None:
    """Make a colleague's copy show the whole queue again."""
    core.drop_share(call.study)
    call.note("The queue now holds every open question.")


@command(STUDY, option("copies", "COPY", "copies of the study; they are not changed", nargs="+"))
def merge(call: Console) -> None:
    """Add what copies of the study hold. Order and repetition make no difference."""
    core.merge_copies(call.study, call["copies"], call)


@command(STUDY)
def disagreements(call: Console) -> None:
    """Print the answers that contradict each other as CSV."""
    table = core.disagreements(call.study)
    call.csv(table)
    call.note(f"Disagreements to settle: {len(table['record_id'].unique()):,}.")


@command(STUDY, option("file", "FILE", "the rows of `disagreements` that are right"), *_ANSWERS)
def settle(call: Console) -> None:
    """Decide disagreements from a table. The overruled answers stay in the log."""
    core.settle(call.study, call.input("file"), call["labeller"], call)


@command(
    STUDY,
    number("--share", "X", "of the labelled records (default %(default)s)", default=DEFAULT_SHARE),
    option("--answers", "FILE", "add these answers instead"),
    *_ANSWERS,
)
def second_pass(call: Console) -> None:
    """Print the open questions of a blind second pass as CSV, or add their answers."""
    if call["answers"]:
        core.import_second_pass(call.study, call.input("answers"), call["labeller"], call)
        return
    questions = core.second_pass_queue(call.study, call["share"], call["labeller"])
    call.csv(questions_table(questions))
    call.note(f"{len(questions):,} open questions. Add their answers with --answers.")


@command(STUDY, CONFIDENCE, JSON)
def agreement(call: Console) -> None:
    """Agreement and Cohen's kappa between first answers and a blind second pass."""
    pairs = core.agreement(call.study, call["confidence"])
    call.show(pairs, printing.agreement)
    if not pairs:
        call.note("Nothing has been answered twice yet. Start with second-pass.")
