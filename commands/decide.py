"""A decision on every record."""

from __future__ import annotations

from .. import core
from ..core.model.requests import DEFAULT_LABELS
from . import options as shared
from .console import EXIT_UNDECIDED, Console
from .options import Commands, Options, add_command


def add_commands(commands: Commands) -> None:
    add = (parser := add_command(commands, "decide", decide)).add_argument
    shared.add_run(parser)
    add(
        "--update",
        type=float,
        required=True,
        metavar="P",
        help="the share of updates that must be right",
    )
    add(
        "--add",
        type=float,
        required=True,
        metavar="P",
        help="the share of additions that must be new",
    )
    add("--labels", type=int, default=DEFAULT_LABELS, metavar="N", help="the most records to label")
    add("--by-stratum", action="store_true", help="keep the promises in every stratum")
    add(
        "--review",
        action="append",
        default=[],
        metavar="STRATUM",
        help="leave it to people; may be repeated",
    )
    add("--dry-run", action="store_true", help="forecast only, also for other promises")
    shared.add_json(parser)


def decide(options: Options, console: Console) -> int:
    """Sort the records into update, add and review. Exits with 3 while labels are wanted."""
    found = core.decide(
        core.Study.open(options.study),
        options.run,
        options.update,
        options.add,
        options.labels,
        by_stratum=options.by_stratum,
        to_review=options.review,
        dry_run=options.dry_run,
        feedback=console,
    )
    if options.json:
        console.say(core.to_json(found))
    else:
        _print(found, console, options.dry_run)
    return EXIT_UNDECIDED if found.unanswered and not options.dry_run else 0


def _print(found: core.Decision, console: Console, is_plan: bool) -> None:
    rows = [
        (row.stratum, *(f"{it:,}" for it in (row.update, row.add, row.review, row.by_label)))
        for row in (*found.strata, found.overall)
    ]
    console.table(("stratum", "update", "add", "review", "settled by label"), rows)
    console.say("\n" + "\n".join([*found.promises, found.outlook]))
    if is_plan:
        others = [
            (f"{it.promise:.0%}", f"{it.labels:,}", f"{it.review:,}", f"{it.hours:,.1f}")
            for it in found.alternatives
        ]
        console.say()
        console.table(("promise", "labels", "left for review", "hours in all"), others)
    elif found.unanswered:
        console.say(
            f"The queue asks about {found.unanswered:,} records. Answer it, and decide again."
        )
