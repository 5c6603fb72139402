"""Numbers with the decimal and thousands marks of the user's locale, shown and typed."""

from __future__ import annotations

import re

from qgis.PyQt.QtCore import QLocale


def with_marks(text: str) -> str:
    """`text`, in which every point and comma is part of a number, with the locale's marks."""
    locale = QLocale()
    return text.translate({ord("."): locale.decimalPoint(), ord(","): locale.groupSeparator()})


def parsed(text: str) -> float:
    """A number with a point or the locale's decimal mark. Raises ValueError for anything else.

    Thousands are never grouped, so 1.000 is refused where it could be meant as a thousand.
    """
    locale = QLocale()
    if locale.groupSeparator() == "." and re.fullmatch(r"[-+]?[1-9]\d{0,2}\.\d{3}", text.strip()):
        raise ValueError(text)
    return float(text.replace(locale.decimalPoint(), "."))
