"""Drawing samples."""

from __future__ import annotations

from .. import core
from ..core.sampling.sample import METHODS, PURPOSES
from .console import Console
from .options import Commands, Options, add_command


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "sample", sample)
    of = parser.add_mutually_exclusive_group(required=True)
    of.add_argument("--run", help="the run to sample for")
    of.add_argument("--changed", nargs=2, metavar="RUN", help="sample where two runs differ")
    add = parser.add_argument
    add("--per-stratum", type=int, required=True, metavar="N", help="the size to reach")
    add("--method", choices=METHODS, default=METHODS[0], help="default %(default)s")
    add("--for", dest="purpose", choices=PURPOSES, default=PURPOSES[0], help="default %(default)s")


def sample(options: Options, console: Console) -> None:
    """Draw a sample, or top one up. Every label is kept."""
    study = core.Study.open(options.study)
    if options.changed:
        baseline, run = options.changed
        draw = core.sample_changed(study, baseline, run, options.per_stratum, feedback=console)
    else:
        draw = core.sample(
            study, options.run, options.per_stratum, options.method, options.purpose, console
        )
    console.say(f"Drew {len(draw.order):,} records.")
