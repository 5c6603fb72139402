"""Writes the reference in docs/command.md from the command's own parser."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from pathlib import Path

from conflation_qa.cli import build_parser

PAGE = Path(__file__).resolve().parents[1] / "docs" / "command.md"
MARKER = "<!-- `make docs` writes what follows. -->\n"


def reference() -> str:
    (commands,) = (
        it for it in build_parser()._actions if isinstance(it, argparse._SubParsersAction)
    )
    sections = ("\n".join(_section(name, parser)) for name, parser in commands.choices.items())
    introduction = PAGE.read_text(encoding="utf-8").partition(MARKER)[0]
    return "\n".join([introduction + MARKER, *sections])


def _section(name: str, parser: argparse.ArgumentParser) -> Iterator[str]:
    formatter = argparse.HelpFormatter(name)
    yield from (
        f"## {name}",
        "",
        parser.description or "",
        "",
        "| Argument | Meaning |",
        "|---|---|",
    )
    for action in parser._actions:
        if action.dest == "help":
            continue
        value = formatter._format_args(action, action.dest.upper()) if action.nargs != 0 else ""
        usage = " ".join([*action.option_strings[-1:], value]).strip()
        required = " (required)" if action.required and action.option_strings else ""
        yield f"| `{usage}` | {(action.help or '') % vars(action)}{required} |"
    yield ""


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
