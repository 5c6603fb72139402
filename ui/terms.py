"""The core names the command's options in its messages. Here they become the names on screen."""

from __future__ import annotations

import re
from collections.abc import Mapping

_OPTION = re.compile(r"(?<![\w'-])--[a-z]+(?:-[a-z]+)*")


def options_in(message: str) -> set[str]:
    return set(_OPTION.findall(message))


def reword(message: str, labels: Mapping[str, str]) -> str:
    """`message` with each option in `labels` replaced by its control's label."""

    labels = {"--" + name.replace("_", "-"): text for name, text in labels.items()}

    def label(option: re.Match[str]) -> str:
        return f"“{labels[option[0]]}”" if option[0] in labels else option[0]

    for phrase, instead in (
        ("give --score '' for none", "give no --score"),
        ("give --accept '' for none", "give no --accept"),
        ("give --allow-unknown", "tick --allow-unknown"),
        ("use --replace", "tick --replace"),
    ):
        message = message.replace(phrase, instead)
    return _OPTION.sub(label, message)
