"""A decision on every record, and the piles in the forms that mappers take."""

from __future__ import annotations

from .. import core
from ..core.model.requests import DEFAULT_LABELS
from ..core.phrases import counted
from . import printing
from .console import EXIT_UNDECIDED, Console
from .options import JSON, RUN, STUDY, command, number, option, output, repeated, switch

_DECIDED_RUN = option("--run", None, "the run (default: the one last decided on)")


@command(
    STUDY,
    RUN,
    number("--update", "P", "the share of updates that must be right", required=True),
    number("--add", "P", "the share of additions that must be new", required=True),
    number("--labels", "N", "the most records to label", default=DEFAULT_LABELS),
    switch("--by-stratum", "keep the promises in every stratum"),
    repeated("--review", "STRATUM", "leave it to people"),
    switch("--dry-run", "forecast only, also for other promises"),
    JSON,
)
def decide(call: Console) -> int:
    """Sort the records into update, add and review. Exits with 3 while labels are wanted."""
    found = call.decide()
    call.show(found, printing.decision)
    return EXIT_UNDECIDED if found.unanswered and not call["dry_run"] else 0


@command(STUDY, _DECIDED_RUN, *output(".wiki or .txt, or .md for Markdown"))
def wiki(call: Console) -> None:
    """Write the piles, their promises and the method, for an import's wiki page."""
    core.write_decision_text(call.study, call["output"], call["run"], overwrite=call["overwrite"])
    call.note(f"Wrote {call['output']}.")


@command(
    STUDY,
    _DECIDED_RUN,
    *output(".geojson"),
    option("--columns", "COL", "the records' columns to publish", nargs="+", default=[]),
    switch("--notes", "publish the labellers' notes"),
)
def challenge(call: Console) -> None:
    """Write the review pile as a MapRoulette challenge."""
    call.note(f"Wrote {counted(call.write_challenge(), 'task')} to {call['output']}.")
