"""The language of the core's messages: English, unless the plugin has installed another.

This lies beside `core`, which the plugin cannot import while its libraries may be missing.
"""

from __future__ import annotations

from collections.abc import Callable
from numbers import Real
from string import Formatter
from typing import Any, NamedTuple, SupportsInt


class Language(NamedTuple):
    translate: Callable[[str], str]
    localise: Callable[[str], str]  # gives a number the locale's decimal and thousands marks


_installed: Language | None = None


def install(language: Language | None) -> None:
    """Word messages in `language` from now on, on every thread. None is English."""
    global _installed
    _installed = language


def tr(text: str, /, **values: object) -> str:
    """Translate a literal and fill in its placeholders. scripts/translations.py finds the calls."""
    return _worded(text, values)


def tr_n(count: SupportsInt, one: str, many: str, /, **values: object) -> str:
    """Like `tr`, with one literal for a count of 1 and another for the rest. Fills in `{count}`."""
    return _worded(one if int(count) == 1 else many, {"count": count, **values})


def english(text: str) -> str:
    """What `tr` would have returned in English, for text that is stored or exported."""
    return text.english if isinstance(text, _Translated) else text


def localised(text: str) -> str:
    """`text`, in which every point and comma is part of a number, with the locale's marks."""
    return _installed.localise(text) if _installed else text


class _Translated(str):
    english: str


class _LocalNumbers(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        text = format(value, format_spec)
        return localised(text) if isinstance(value, Real) else text


def _worded(text: str, values: dict[str, object]) -> str:
    language = _installed
    if language is None:
        return text.format_map(values)
    message = _Translated(_LocalNumbers().vformat(language.translate(text), (), values))
    message.english = text.format_map(
        {name: english(it) if isinstance(it, str) else it for name, it in values.items()}
    )
    return message
