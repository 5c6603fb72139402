"""Options that several commands share."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from typing import TYPE_CHECKING

from ..core import FeatureColumns, RecordColumns, RunColumns, Source
from ..core.interfaces import (
    DEFAULT_CONFIDENCE,
    DEFAULT_TOLERANCE,
    METRICS,
    MISSING_CHOICES,
    POPULATIONS,
    WEIGHTS,
    Tolerance,
    read_text_file,
)
from .console import Console

if TYPE_CHECKING:
    Commands = argparse._SubParsersAction[argparse.ArgumentParser]
else:
    Commands = argparse._SubParsersAction
Options = argparse.Namespace
Parser = argparse.ArgumentParser


def add_command(
    commands: Commands,
    name: str,
    action: Callable[[Options, Console], int | None],
    on_study: bool = True,
) -> Parser:
    """The action's docstring is the command's help."""
    parser = commands.add_parser(name, help=action.__doc__, description=action.__doc__)
    parser.set_defaults(command=action)
    if on_study:
        parser.add_argument("study", metavar="STUDY", help="the study file")
    return parser


def add_run(parser: Parser) -> None:
    parser.add_argument("--run", required=True, help="the run's name")


def add_json(parser: Parser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def add_confidence(parser: Parser) -> None:
    parser.add_argument(
        "--confidence",
        type=float,
        default=DEFAULT_CONFIDENCE,
        metavar="X",
        help="of the intervals (default %(default)s)",
    )


def add_counting(parser: Parser) -> None:
    for flag, choices, meaning in (
        ("--population", POPULATIONS, "intervals for these very records, or for more like them"),
        ("--weight", WEIGHTS, "with size, each record weighs its length or area"),
    ):
        parser.add_argument(
            flag, choices=choices, default=choices[0], help=f"{meaning} (default %(default)s)"
        )


def counting(options: Options) -> dict[str, str]:
    return {"population": options.population, "weight": options.weight}


def add_tolerance(parser: Parser, meaning: str) -> None:
    parser.add_argument(
        "--tolerance",
        type=float,
        default=DEFAULT_TOLERANCE,
        metavar="X",
        help=f"{meaning} (default %(default)s)",
    )
    for it in METRICS:
        parser.add_argument(f"--{it}-tolerance", type=float, metavar="X", help=f"for {it} alone")


def tolerance(options: Options) -> Tolerance:
    own = (options.precision_tolerance, options.recall_tolerance)
    precision, recall = (options.tolerance if it is None else it for it in own)
    return precision, recall


def add_reading(parser: Parser, of: str = "the file") -> None:
    parser.add_argument(
        "--layer", metavar="NAME", help=f"the layer or sheet of {of}; 'a,b' or '*' for several"
    )
    parser.add_argument("--where", metavar="SQL", help=f"keep only these rows of {of}")
    parser.add_argument("--encoding", metavar="NAME", help=f"the text encoding of {of}")


def source(options: Options, path: str) -> Source:
    crs = getattr(options, "crs", None)
    return Source(path, options.layer, options.where, crs, options.encoding)


def add_run_reading(parser: Parser) -> None:
    add = parser.add_argument
    add("--record-id", metavar="COL", help="the column of record ids")
    add("--osm-id", metavar="COL", help="the column of OSM ids")
    add("--score", metavar="COL", help="the column of scores, distances or ranks")
    add("--accept", metavar="COL", help="the column of the matcher's yes or no; '' to ignore it")
    for way, lower in (("lower", True), ("higher", False)):
        add(
            f"--{way}-is-better",
            dest="lower_is_better",
            action="store_const",
            const=lower,
            help=f"{way} scores are better, whatever the column is called",
        )
    add(
        "--best-only",
        action=argparse.BooleanOptionalAction,
        help="a record's further rows are runners-up, not links",
    )
    add_reading(parser)
    add("--ref-tag", metavar="KEY", help="the OSM tag whose value is a record id")
    add("--missing", choices=MISSING_CHOICES, help="for records that a Conflator preview omits")
    add("--allow-unknown", action="store_true", help="accept a run whose ids are mostly unknown")


def run_columns(options: Options) -> RunColumns:
    return RunColumns(
        options.record_id,
        options.osm_id,
        options.score,
        options.lower_is_better,
        options.ref_tag,
        options.missing,
        options.allow_unknown,
        options.accept,
    )


def add_data(parser: Parser, required: bool) -> None:
    """The records and the OSM features, and how to read them."""
    add = parser.add_argument
    add("--records", required=required, metavar="FILE", help="the external records")
    add("--osm", required=required, action="append", metavar="FILE", help="OSM data; may repeat")
    add("--record-id", metavar="COL", help="the records' id column, or row_number")
    add("--name", metavar="COL", help="the records' name column")
    add("--class", dest="cls", metavar="COL", help="the records' class column")
    add("--x", metavar="COL", help="the records' longitude or easting column")
    add("--y", metavar="COL", help="the records' latitude or northing column")
    add("--coordinates", metavar="COL", help="the records' column that holds 'lat, lon'")
    add("--crs", help="the records' coordinate system, such as EPSG:27700")
    add_reading(parser, "the records")
    add("--osm-id", metavar="COL", help="the features' id column")
    add("--osm-name", metavar="COL", help="the features' name column or tag")
    add("--osm-class", metavar="COL", help="the features' class column or tag")
    add("--osm-crs", metavar="CRS", help="of OSM data that declares none, if not as for --crs")
    add("--osm-layer", metavar="NAME", help="read only this layer of the OSM data")
    add("--osm-where", metavar="SQL", help="keep only these OSM features")
    add("--osm-encoding", metavar="NAME", help="the text encoding of the OSM data")
    add("--covered-by", action="append", metavar="PREVIEW", help="keep only this preview's area")
    add_leave_out(parser, "the study")


def add_leave_out(parser: Parser, of: str) -> None:
    parser.add_argument(
        "--leave-out",
        action="append",
        default=[],
        metavar="COL",
        help=f"a column of the records that {of} must not hold; may repeat",
    )


def record_columns(options: Options) -> RecordColumns:
    parts = (options.record_id, options.name, options.cls, options.x, options.y)
    return RecordColumns(*parts, leave_out=options.leave_out, coordinates=options.coordinates)


def feature_columns(options: Options) -> FeatureColumns:
    return FeatureColumns(options.osm_id, options.osm_name, options.osm_class)


def osm_sources(options: Options) -> list[Source]:
    crs = options.crs if options.osm_crs is None else options.osm_crs
    reading = (options.osm_layer, options.osm_where, crs, options.osm_encoding)
    return [Source(path, *reading) for path in options.osm or ()]


def read_rule(path: str) -> str:
    return read_text_file(path).replace("\r\n", "\n")
