"""Writes the reference in docs/processing.md from the algorithms themselves."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from conflation_qa.ui.algorithms.base import Algorithm
from conflation_qa.ui.algorithms.parameters import Parameter, is_optional
from conflation_qa.ui.algorithms.provider import algorithms

PAGE = Path(__file__).resolve().parents[1] / "docs" / "processing.md"
MARKER = "<!-- `make docs` writes what follows. -->\n"
KINDS = {  # text has no mark
    "string": "",
    "vector": "layer",
    "multilayer": "layers",
    "field": "column",
    "boolean": "switch",
    "vectorDestination": "table",
    "fileDestination": "file",
}


def reference() -> str:
    homes: dict[str, str] = {}
    sections = ("\n".join(_section(it.create(), homes)) for it in algorithms())
    introduction = PAGE.read_text(encoding="utf-8").partition(MARKER)[0]
    return "\n".join([introduction + MARKER, *sections])


def _section(algorithm: Algorithm, homes: dict[str, str]) -> Iterator[str]:
    """A parameter that an earlier algorithm has described becomes a link to its home in `homes`."""
    name, shared = algorithm.name(), []
    yield from (f"## {name}", "", f"{algorithm.displayName()}.", "")
    for it in algorithm.parameterDefinitions():
        default = it.defaultValue()
        title = f"`{it.name()}={default}`" if default else f"`{it.name()}`"
        if default is None and not is_optional(it):
            title = f"**{title}**"
        line = f"- {title}: {it.description()}{_takes(it)}"
        if homes.setdefault(line, name) == name:
            yield line
        else:
            shared.append(f"[{title}](#{homes[line]})")
    if shared:
        yield f"- {', '.join(shared)}"
    outputs = [
        _output(it.name(), it.description(), bool(algorithm.outputDefinition(it.name() + "_LOW")))
        for it in algorithm.outputDefinitions()
        if not algorithm.parameterDefinition(it.name())
        and not it.name().endswith(("_LOW", "_HIGH"))
    ]
    if outputs:
        yield from ("", f"Outputs: {', '.join(outputs)}.")
    yield ""


def _takes(parameter: Parameter) -> str:
    kind = KINDS.get(parameter.type(), parameter.type())
    if kind == "enum":
        kind = ", ".join(f"`{option}`" for option in parameter.options())
    return "" if kind in parameter.description().lower() else f" ({kind})"


def _output(name: str, meaning: str, has_interval: bool) -> str:
    title = f"`{name}`±" if has_interval else f"`{name}`"
    return title if meaning.upper() == name else f"{title} ({meaning})"


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
