"""Errors whose message is written for the user. Each interface catches the base class once."""

from __future__ import annotations

from ..language import tr


class ConflationQAError(Exception):
    """Something the user can put right. The study is as it was before the call."""


class InputError(ConflationQAError):
    """A file, column or option that cannot be used as given."""


class StudyError(ConflationQAError):
    """A study file that cannot be opened or written."""


class Cancelled(ConflationQAError):
    """The user stopped the work."""

    def __init__(self) -> None:
        super().__init__(tr("Cancelled; nothing was changed."))
