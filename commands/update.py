"""Pointing a study at newer data."""

from __future__ import annotations

from .. import core
from ..core.strata import SourceMissing
from . import options as shared
from .console import Console
from .options import Commands, Options, add_command


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "update", update)
    shared.add_data(parser, required=False)
    add = parser.add_argument
    add(
        "--moved",
        nargs=2,
        action="append",
        metavar=("LAYER", "FILE"),
        help="where a layer that the strata use is now; may repeat",
    )
    add("--dry-run", action="store_true", help="only say what would change")
    add("--force", action="store_true", help="accept that most of the data or labels change")


def update(options: Options, console: Console) -> None:
    """Point the study at newer records or OSM data. Only labels in doubt are asked again.

    The study's columns, layer, filter, CRS and encoding apply again; give '' to clear one.
    """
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
        plan = core.plan_update(study, *core.read_newer(*sources, console, study), moved, console)
    except SourceMissing as error:
        hint = f"Add: --moved '{error.source.name}' FILE"
        raise core.InputError(f"{error} {hint}") from error
    console.say("\n".join(plan.summary()))
    for alarm in plan.alarms:
        console.warn(alarm)
