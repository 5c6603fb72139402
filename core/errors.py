"""Errors whose message is written for the user. Each interface catches the base class once."""

from __future__ import annotations

from typing import SupportsInt, TypeVar

from ..language import tr, worded

E = TypeVar("E", bound="ConflationQAError")


class ConflationQAError(Exception):
    """Something the user can put right. The study is as it was before the call."""

    @classmethod
    def tr(cls: type[E], text: str, /, **values: object) -> E:
        """With a message that is translated and filled in, as by `language.tr`."""
        return cls(worded(text, values))

    @classmethod
    def tr_n(cls: type[E], count: SupportsInt, one: str, many: str, /, **values: object) -> E:
        return cls(worded(one if int(count) == 1 else many, {"count": count, **values}))


class InputError(ConflationQAError):
    """A file, column or option that cannot be used as given."""


class StudyError(ConflationQAError):
    """A study file that cannot be opened or written."""


class Cancelled(ConflationQAError):
    """The user stopped the work."""

    def __init__(self) -> None:
        super().__init__(tr("Cancelled; nothing was changed."))
