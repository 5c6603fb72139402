"""The piles in the forms that mappers take."""

from __future__ import annotations

from .. import core
from ..core.interfaces import counted
from .console import Console
from .options import Commands, Options, add_command


def add_commands(commands: Commands) -> None:
    for name, action, endings in (
        ("wiki", wiki, ".wiki or .txt, or .md for Markdown"),
        ("challenge", challenge, ".geojson"),
    ):
        add = add_command(commands, name, action).add_argument
        add("--run", help="the run (default: the one last decided on)")
        add("-o", "--output", required=True, metavar="FILE", help=endings)
        add("--overwrite", action="store_true", help="replace the file if it exists")
    add("--columns", nargs="+", default=[], metavar="COL", help="the records' columns to publish")
    add("--notes", action="store_true", help="publish the labellers' notes")


def wiki(options: Options, console: Console) -> None:
    """Write the piles, their promises and the method, for an import's wiki page."""
    study = core.Study.open(options.study)
    core.write_decision_text(study, options.output, options.run, overwrite=options.overwrite)
    console.note(f"Wrote {options.output}.")


def challenge(options: Options, console: Console) -> None:
    """Write the review pile as a MapRoulette challenge."""
    given = (core.Study.open(options.study), options.output, options.run, options.columns)
    count = core.write_challenge(
        *given, notes=options.notes, overwrite=options.overwrite, feedback=console
    )
    console.note(f"Wrote {counted(count, 'task')} to {options.output}.")
