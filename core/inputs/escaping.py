"""Keeps exported text from running as a spreadsheet formula, in a way that can be undone."""

from __future__ import annotations

import re

import pyarrow as pa
import pyarrow.compute as pc

from .cells import matches

_FORMULA = r"(?: *[=+\-@]|[\t\r\n])"
# Text that already looks escaped is escaped again, so that one apostrophe can always be taken off.
_NEEDS_ESCAPE = "^'*" + _FORMULA
_ESCAPED = "^'+" + _FORMULA
_NEGATIVE_NUMBER = r"-[0-9]+(\.[0-9]+)?([eE][+-]?[0-9]+)?"


def escape_cell(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run. Negative numbers stay."""
    if re.match(_NEEDS_ESCAPE, text) and not re.fullmatch(_NEGATIVE_NUMBER, text):
        return "'" + text
    return text


def escape_column(column: pa.Array) -> pa.Array:
    """`escape_cell` for every cell. A column that is not text is returned as it is."""
    if pa.types.is_dictionary(column.type):
        column = column.cast(column.type.value_type)
    if not (pa.types.is_string(column.type) or pa.types.is_large_string(column.type)):
        return column
    risky = matches(pc.utf8_slice_codeunits(column, 0, 1), r"['\s=+@-]")
    if not risky.any():
        return column
    risky[risky] = matches(column.filter(risky), rf"(?!{_NEGATIVE_NUMBER}\Z){_NEEDS_ESCAPE}")
    return pc.if_else(risky, pc.utf8_replace_slice(column, 0, 0, "'"), column)


def unescape_column(text: pa.Array) -> pa.Array:
    """Undo `escape_column`, unless a bare formula shows that the column was never escaped."""
    if not pc.any(pc.starts_with(text, "'")).as_py():
        return text
    if (matches(text, "^" + _FORMULA) & ~matches(text, f"^{_NEGATIVE_NUMBER}$")).any():
        return text
    return pc.if_else(matches(text, _ESCAPED), pc.utf8_slice_codeunits(text, 1), text)
