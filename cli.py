"""The command `conflation-qa`."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Sequence

from .commands import analyse, labels, prepare, report, sampling, team, update
from .commands.console import BAD_INPUT, Console
from .core import ConflationQAError
from .core.version import VERSION

INTERRUPTED = 130
FAULT = 70  # not Python's usual 1, which a matcher's CI would read as a regression


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="conflation-qa",
        description="Measure how good a conflation matcher is, from a labelled sample.",
        epilog="Exit codes: 0 done or pass, 1 regression, 2 bad input, 3 undecided.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {VERSION}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for group in (prepare, sampling, labels, team, update, analyse, report):
        group.add_commands(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit code."""
    try:
        options = build_parser().parse_args(argv)
    except SystemExit as usage:
        return int(usage.code or 0)
    console = Console()
    try:
        code = options.command(options, console) or 0
        sys.stdout.flush()
    except ConflationQAError as error:
        console.error(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        console.error("Interrupted.")
        return INTERRUPTED
    except BrokenPipeError:  # as under `| head`; Python would complain again at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAULT
    except Exception:
        sys.excepthook(*sys.exc_info())
        return FAULT
    finally:
        console.end_progress()
    return code


if __name__ == "__main__":
    sys.exit(main())
