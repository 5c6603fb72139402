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
    homes: dict[str, str] = {}
    sections = ("\n".join(_section(*command, homes)) for command in commands.choices.items())
    introduction = PAGE.read_text(encoding="utf-8").partition(MARKER)[0]
    return "\n".join([introduction + MARKER, *(it.rstrip() + "\n" for it in sections)])


def _section(name: str, parser: argparse.ArgumentParser, homes: dict[str, str]) -> Iterator[str]:
    """An option that an earlier command has described becomes a link to its home in `homes`."""
    formatter = argparse.HelpFormatter(name)
    yield from (f"## {name}", "", " ".join((parser.description or "").split()), "")
    shared = []
    for action in parser._actions:
        if action.dest in ("help", "study"):
            continue
        flags = "/".join(flag for flag in action.option_strings if flag.startswith("--"))
        value = formatter._format_args(action, action.dest.upper()) if action.nargs != 0 else ""
        needed = action.required and action.nargs != "*"  # Python 3.10 calls those required too
        mark = "**`{}`**" if needed else "`{}`"
        usage = mark.format(f"{flags} {value}".strip())
        line = f"- {usage}: {(action.help or '') % vars(action)}"
        if homes.setdefault(line, name) == name or not flags:
            yield line
        else:
            shared.append(f"[{mark.format(flags)}](#{homes[line]})")
    if shared:
        yield f"- {', '.join(shared)}"


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
