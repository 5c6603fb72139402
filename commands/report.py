"""The report on a run."""

from __future__ import annotations

from .. import core
from . import options as shared
from .console import Console
from .options import Commands, Options, add_command

_TEXTS = {
    "title": "the report's heading",
    "source": "who publishes the records, and under which licence",
    "conclusion": "your own, shown after the finding",
}


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "report", report)
    shared.add_run(parser)
    parser.add_argument("--baseline", metavar="RUN", help="a run to compare it with")
    parser.add_argument(
        "-o",
        "--output",
        required=True,
        metavar="FILE",
        help=f"ends in one of {', '.join(core.REPORT_ENDINGS)}; for a PDF, print the .html",
    )
    parser.add_argument(
        "--overwrite", action="store_true", help="replace the file; .html and .md always do"
    )
    for name, meaning in _TEXTS.items():
        parser.add_argument(f"--{name}", default="", metavar="TEXT", help=meaning)
    shared.add_confidence(parser)
    shared.add_counting(parser)
    shared.add_tolerance(parser, "the drop from the baseline that is allowed")


def report(options: Options, console: Console) -> None:
    """Write a report on a run: a page, Markdown, tables or a map layer."""
    core.write_report(
        core.Study.open(options.study),
        options.run,
        options.output,
        options.baseline,
        options.confidence,
        shared.tolerance(options),
        console,
        overwrite=options.overwrite,
        **shared.counting(options),
        **{name: getattr(options, name) for name in _TEXTS},
    )
    console.note(f"Wrote {options.output}.")
