"""How texts are worded: their language, and the names of the settings in them.

This lies beside `core`, which the plugin cannot import while its libraries may be missing.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from numbers import Real
from string import Formatter
from typing import Any, NamedTuple, SupportsInt

CONTEXT = "ConflationQA"  # the one under which Qt's catalogues file every text


class Language(NamedTuple):
    translate: Callable[[str], str]
    localise: Callable[[str], str]  # gives a number the locale's decimal and thousands marks


_installed: Language | None = None
_is_english = ContextVar("is_english", default=False)
_controls: ContextVar[Mapping[str, str]] = ContextVar("controls")


def install(language: Language | None) -> None:
    """Word messages in `language` from now on, on every thread. None is English."""
    global _installed
    _installed = language


def tr(text: str, /, **values: object) -> str:
    """Translate a literal and fill in its placeholders. scripts/translations.py finds the calls.

    `{@record_id}` stands for `setting("record_id")`, and `{@score:none}` for that with an action.
    Qt shows nothing for a subclass of str in a QVariant, so give an item model `str(tr(...))`.
    """
    return worded(text, values)


def tr_n(count: SupportsInt, one: str, many: str, /, **values: object) -> str:
    """Like `tr`, with one literal for a count of 1 and another for the rest. Fills in `{count}`."""
    return worded(one if int(count) == 1 else many, {"count": count, **values})


def setting(name: str, action: str = "") -> str:
    """What the user calls a setting: its control within `naming`, or else the command's option.

    With the action "on" or "none", it is a phrase that says to switch it on or to leave it empty.
    """
    if label := _controls.get({}).get(name):
        control = f"“{label}”"
        if action == "on":
            return tr("tick {control}", control=control)
        return tr("give no {control}", control=control) if action else control
    option = "--" + name.replace("_", "-")
    if action == "on":
        return tr("give {option}", option=option)
    return tr("give {option} '' for none", option=option) if action else option


@contextmanager
def naming(controls: Mapping[str, str]) -> Iterator[None]:
    """Messages made in the block, on this thread, name settings by these labels."""
    token = _controls.set(controls)
    try:
        yield
    finally:
        _controls.reset(token)


@contextmanager
def in_english() -> Iterator[None]:
    """Texts made in the block, on this thread, are English: for files that programs read."""
    token = _is_english.set(True)
    try:
        yield
    finally:
        _is_english.reset(token)


def with_english(make: Callable[[], str]) -> str:
    """A text that is put together from translated parts, which `english` can still turn back."""
    text = _Translated(make())
    with in_english():
        text.english = make()
    return text


def english(text: str) -> str:
    """What `tr` would have returned in English, for text that is stored or exported."""
    return text.english if isinstance(text, _Translated) else text


def localised(text: str) -> str:
    """`text`, in which every point and comma is part of a number, with the locale's marks."""
    return _installed.localise(text) if _installed and not _is_english.get() else text


class _Translated(str):
    english: str


class _Setting(str):
    def __format__(self, action: str) -> str:
        return setting(self, action)


class _Values(dict[str, object]):
    def __missing__(self, key: str) -> _Setting:
        if not key.startswith("@"):
            raise KeyError(key)
        return _Setting(key[1:])


class _LocalNumbers(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        text = format(value, format_spec)
        return localised(text) if isinstance(value, Real) else text


def worded(text: str, values: dict[str, object]) -> str:
    language = _installed
    if language is None or _is_english.get():
        return text.format_map(_Values(values))
    message = _Translated(_LocalNumbers().vformat(language.translate(text), (), _Values(values)))
    message.english = text.format_map(
        _Values({name: english(it) if isinstance(it, str) else it for name, it in values.items()})
    )
    return message
