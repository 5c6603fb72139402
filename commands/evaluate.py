"""Scoring against a gold set."""

from __future__ import annotations

from .. import core
from ..core.interfaces import UNITS
from ..core.wording import percent, raw_text
from . import options as shared
from .console import Console
from .options import Commands, Options, add_command


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "evaluate", evaluate, on_study=False)
    add = parser.add_argument
    add("--truth", required=True, metavar="FILE", help="all true pairs: record_id and osm_id")
    add("--run", required=True, action="append", metavar="FILE", help="the matcher's output")
    add("--threshold", type=float, metavar="X", help="the worst score that counts; inclusive")
    add("--count", choices=UNITS, default=UNITS[0], help="default %(default)s")
    add("--truth-record-id", metavar="COL", help="the truth's column of record ids")
    add("--truth-osm-id", metavar="COL", help="the truth's column of OSM ids")
    shared.add_run_reading(parser)
    shared.add_json(parser)


def evaluate(options: Options, console: Console) -> None:
    """Score a run against a table of all true pairs: exactly, and with no study."""
    found = core.evaluate(
        options.truth,
        [shared.source(options, path) for path in options.run],
        options.threshold,
        shared.run_columns(options),
        console,
        count=options.count,
        best_only=bool(options.best_only),
        truth_columns=core.RunColumns(options.truth_record_id, options.truth_osm_id),
    )
    if options.json:
        print(core.to_json(found))
        return
    figures = {"precision": found.overall.precision, "recall": found.overall.recall}
    rows = [
        (name, percent(it.estimate), raw_text(it))
        for name, it in (figures | {"F1": found.overall.f1}).items()
    ]
    console.table(("figure", "exactly", found.unit), rows)
