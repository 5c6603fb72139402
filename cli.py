"""The command `conflation-qa`."""

from __future__ import annotations

import argparse
import errno
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from .commands import analyse, decide, labels, prepare, sampling, team
from .commands.console import BAD_INPUT, Console
from .commands.options import Command
from .core import ConflationQAError
from .core.interfaces import warn_if_not_whole
from .core.version import VERSION

INTERRUPTED = 130
FAULT = 70  # not Python's usual 1, which a matcher's CI would read as a regression
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_NO_READER = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)  # as under `| head`


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="conflation-qa",
        description="Measure how good a conflation matcher is, from a labelled sample.",
        epilog="Exit codes: 0 done or pass, 1 regression, 2 bad input, 3 undecided.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {VERSION}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for group in (prepare, sampling, labels, team, analyse, decide):
        for name, it in vars(group).items():
            if isinstance(it, Command):
                about = it.action.__doc__
                own = commands.add_parser(name.replace("_", "-"), help=about, description=about)
                own.set_defaults(action=it.action)
                for add_option in it.options:
                    add_option(own)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit code."""
    try:
        options = build_parser().parse_args(argv)
    except SystemExit as usage:
        return int(usage.code or 0)
    console = Console(vars(options))
    try:
        console.begin("Working")
        code = options.action(console) or 0
        sys.stdout.flush()
        if getattr(options, "study", None):
            warn_if_not_whole(Path(options.study), console.warn)
    except ConflationQAError as error:
        console.error(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        console.error("Interrupted.")
        return INTERRUPTED
    except Exception as error:
        return _failed(error, console)
    finally:
        console.end_progress()
    return code


def _failed(error: Exception, console: Console) -> int:
    # Files explain their own failures, so one that names no file comes from the standard output.
    cause = error.errno if isinstance(error, OSError) and error.filename is None else None
    if cause is None or cause not in (*_NO_ROOM, *_NO_READER):
        sys.excepthook(type(error), error, error.__traceback__)
        return FAULT
    with suppress(OSError):  # or else Python would complain again at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if cause in _NO_READER:
        return FAULT
    console.error(f"The output cannot be written: {os.strerror(cause)}.")
    return BAD_INPUT


if __name__ == "__main__":
    sys.exit(main())
