"""How a command is declared, and the options that several commands share."""

from __future__ import annotations

from argparse import BooleanOptionalAction
from collections.abc import Callable
from typing import Any, NamedTuple

from ..core.interfaces import (
    DEFAULT_CONFIDENCE,
    DEFAULT_TOLERANCE,
    METRICS,
    MISSING_CHOICES,
    POPULATIONS,
    WEIGHTS,
)
from .console import Console

Option = Callable[[Any], object]  # adds itself to a parser
Value = str | tuple[str, ...] | None  # what the help calls an option's value, or its values
Action = Callable[[Console], int | None]  # returns the exit code, if that may be other than 0


class Command(NamedTuple):
    action: Action
    options: tuple[Option, ...]


def command(*options: Option) -> Callable[[Action], Command]:
    """Makes a function the command of the same name. Its docstring is the help."""
    return lambda action: Command(action, options)


def option(flags: str, value: Value, meaning: str, **more: Any) -> Option:
    """An option or a positional argument."""
    return lambda it: it.add_argument(*flags.split(), metavar=value, help=meaning, **more)


def number(flag: str, value: str, meaning: str, **more: Any) -> Option:
    """It is a whole number if the help calls it N."""
    return option(flag, value, meaning, type=int if value == "N" else float, **more)


def repeated(flag: str, value: Value, meaning: str, **more: Any) -> Option:
    return option(flag, value, f"{meaning}; may repeat", action="append", default=[], **more)


def switch(flag: str, meaning: str, action: Any = "store_true", **more: Any) -> Option:
    return lambda it: it.add_argument(flag, action=action, help=meaning, **more)


def either(*options: Option, required: bool = False) -> Option:
    def add(parser: Any) -> None:
        group = parser.add_mutually_exclusive_group(required=required)
        for add_option in options:
            add_option(group)

    return add


def output(endings: str, replacing: str = "replace the file if it exists") -> list[Option]:
    return [option("-o --output", "FILE", endings, required=True), switch("--overwrite", replacing)]


def tolerances(meaning: str) -> list[Option]:
    return [
        number("--tolerance", "X", meaning + SHOWING_DEFAULT, default=DEFAULT_TOLERANCE),
        *(number(f"--{it}-tolerance", "X", f"for {it} alone") for it in METRICS),
    ]


def reading(of: str = "the file") -> list[Option]:
    return [
        option("--layer", "NAME", f"the layer or sheet of {of}; 'a,b' or '*' for several"),
        option("--where", "SQL", f"keep only these rows of {of}"),
        option("--encoding", "NAME", f"the text encoding of {of}"),
    ]


def leave_out(of: str) -> Option:
    return repeated("--leave-out", "COL", f"a column of the records that {of} must not hold")


SHOWING_DEFAULT = " (default %(default)s)"
STUDY = option("study", "STUDY", "the study file")
RUN = option("--run", None, "the run's name", required=True)
JSON = switch("--json", "print JSON")
THRESHOLD = number("--threshold", "X", "the worst score that counts; inclusive")
CONFIDENCE = number(
    "--confidence", "X", "of the intervals" + SHOWING_DEFAULT, default=DEFAULT_CONFIDENCE
)
COUNTING = [
    option(flag, None, meaning + SHOWING_DEFAULT, choices=choices, default=choices[0])
    for flag, choices, meaning in (
        ("--population", POPULATIONS, "intervals for these very records, or for more like them"),
        ("--weight", WEIGHTS, "with size, each record weighs its length or area"),
    )
]
RUN_READING = [
    option("--record-id", "COL", "the column of record ids"),
    option("--osm-id", "COL", "the column of OSM ids"),
    option("--score", "COL", "the column of scores, distances or ranks"),
    option("--accept", "COL", "the column of the matcher's yes or no; '' to ignore it"),
    *(
        switch(
            f"--{way}-is-better",
            f"{way} scores are better, whatever the column is called",
            "store_const",
            dest="lower_is_better",
            const=way == "lower",
        )
        for way in ("lower", "higher")
    ),
    switch(
        "--best-only", "a record's further rows are runners-up, not links", BooleanOptionalAction
    ),
    *reading(),
    option("--ref-tag", "KEY", "the OSM tag whose value is a record id"),
    option(
        "--missing", None, "for records that a Conflator preview omits", choices=MISSING_CHOICES
    ),
    switch("--allow-unknown", "accept a run whose ids are mostly unknown"),
]
