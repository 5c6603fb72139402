"""Writes the reference in docs/processing.md from the algorithms themselves."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from conflation_qa.ui.algorithms.base import Algorithm
from conflation_qa.ui.algorithms.parameters import Parameter
from conflation_qa.ui.algorithms.provider import ALGORITHMS
from conflation_qa.ui.algorithms.values import is_optional

PAGE = Path(__file__).resolve().parents[1] / "docs" / "processing.md"
MARKER = "<!-- `make docs` writes what follows. -->\n"
KINDS = {
    "vector": "layer or file",
    "multilayer": "layers or files",
    "field": "column",
    "string": "text",
    "boolean": "true or false",
    "crs": "CRS",
    "vectorDestination": "table to write",
    "fileDestination": "file to write",
}


def reference() -> str:
    algorithms = [kind() for kind in ALGORITHMS]
    for algorithm in algorithms:
        algorithm.initAlgorithm()
    introduction = PAGE.read_text(encoding="utf-8").partition(MARKER)[0]
    return "\n".join([introduction + MARKER, *("\n".join(_section(it)) for it in algorithms)])


def _section(algorithm: Algorithm) -> Iterator[str]:
    yield from (f"## {algorithm.name()}", "")
    yield from (f"**{algorithm.displayName()}.** {algorithm.shortHelpString()}", "")
    yield from ("| Parameter | Meaning | Takes | Default |", "|---|---|---|---|")
    for it in algorithm.parameterDefinitions():
        yield f"| `{it.name()}` | {it.description()} | {_kind(it)} | {_default(it)} |"
    outputs = [
        it
        for it in algorithm.outputDefinitions()
        if not algorithm.parameterDefinition(it.name())
        and not it.name().endswith(("_LOW", "_HIGH"))
    ]
    if outputs:
        yield from ("", "| Output | Meaning |", "|---|---|")
    for it in outputs:
        bounds = (
            ", with `_LOW` and `_HIGH`" if algorithm.outputDefinition(it.name() + "_LOW") else ""
        )
        yield f"| `{it.name()}` | {it.description()}{bounds} |"
    yield ""


def _kind(parameter: Parameter) -> str:
    if parameter.type() == "enum":
        return ", ".join(f"`{option}`" for option in parameter.options())
    return KINDS.get(parameter.type(), parameter.type())


def _default(parameter: Parameter) -> str:
    if parameter.defaultValue() is not None:
        return f"`{str(parameter.defaultValue()).lower()}`"
    return "" if is_optional(parameter) else "required"


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
