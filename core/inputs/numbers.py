"""Numbers as people write them, in any locale."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ...language import tr
from ..arrays import Floats
from .cells import GAP_WORDS, blank_out, contiguous, filled, flags, matches, shortened
from .columns import LATITUDES, LONGITUDES, header_words
from .table import SourceTable

_NUMBER = r"^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$"
_COMMA_GROUPS = r"^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$"
_POINT_GROUPS = r"^[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$"
_GROUP_MARKS = " \u00a0\u202f'’"
_EITHER = r"^[-+]?[1-9]\d{0,2}[.,]\d{3}$"


def read_numbers(
    table: SourceTable,
    name: str,
    advice: str = "",
    degrees: bool = False,
    otherwise: Callable[[str], float] | None = None,
) -> Floats:
    """Finite numbers, NaN for none. Anything else is refused, unless `otherwise` can read it."""
    numbers = settled_numbers(table, name, degrees)
    if np.isnan(numbers).any():
        text = table.text(name)
        unread = np.isnan(numbers) & filled(text)
        unread[unread] = ~matches(text.filter(unread), GAP_WORDS)
        if otherwise:
            numbers[unread] = [otherwise(cell) for cell in text.filter(unread).to_pylist()]
        table.refuse(
            unread & np.isnan(numbers),
            name,
            lambda cell: tr("{cell} is not a number.", cell=cell) + advice,
        )
    table.refuse(np.isinf(numbers), name, lambda it: tr("{cell} is not a finite number.", cell=it))
    return numbers


def settled_numbers(
    table: SourceTable, name: str, degrees: bool = False, compared: bool = False
) -> Floats:
    """NaN where a cell is no number. Refused if nothing tells what its marks mean."""
    column = contiguous(table.columns[name])
    if pa.types.is_floating(column.type) or pa.types.is_integer(column.type):
        return _as_floats(column)
    text, semicolons = table.text(name), table.delimiter == ";"
    if compared:
        degrees = not set(header_words(name)).isdisjoint(LONGITUDES + LATITUDES)
        # Beside 900, 1,200 is no decimal: its writer would have put 1,2, or else 900,000.
        marked = text.filter(matches(text, r"\d[.,]"))
        for mark in (
            ""
            if degrees or not matches(text, r"^-?[1-9]\d*$").any()
            else ",."
            if semicolons
            else ","
        ):
            if (
                matches(marked, rf"^[-+]?[1-9]\d{{0,2}}(\{mark}\d{{3}})+$").all()
                and matches(marked, "0$").any()
            ):
                text = pc.replace_substring(text, mark, "")
    numbers = parse_numbers(text, degrees or semicolons)
    if numbers is None or (semicolons and not degrees and _may_be_thousands(text)):
        table.refuse(
            matches(text, _EITHER),
            name,
            lambda cell: tr(
                "{cell} may have a decimal mark or a thousands separator. Save the file with "
                "commas between cells, decimal points and no thousands separators.",
                cell=cell,
            ),
        )
    return np.asarray(parse_numbers(text, True) if numbers is None else numbers)


def _may_be_thousands(text: pa.Array) -> bool:
    """Where semicolons part the cells, `1.500` is often fifteen hundred."""
    marked = text.filter(matches(text, "[.,]"))
    return bool(len(marked) and matches(marked, r"^[-+]?[1-9]\d{0,2}\.\d{3}$").all())


def parse_numbers(text: pa.Array, decimal_comma: bool) -> Floats | None:
    """NaN where a cell is no number. None if nothing tells what `1,234` means.

    `decimal_comma` settles that case; the other cells of the column are asked first.
    """
    try:
        return _as_floats(text)
    except pa.ArrowInvalid:
        pass
    text = pc.replace_substring(text, "\u2212", "-")
    text = shortened(text, r"^'?(.*?)(\s*°)?$")
    spaced = matches(text, rf"^[-+]?\d{{1,3}}([{_GROUP_MARKS}]\d{{3}})+([.,]\d*)?$")
    for mark in _GROUP_MARKS if spaced.any() else "":
        text = pc.if_else(spaced, pc.replace_substring(text, mark, ""), text)
    percent = flags(pc.ends_with(text, "%"))
    text = shortened(text, "^(.*?)[ \u00a0\u202f]*%$") if percent.any() else text
    text = _with_decimal_points(text, decimal_comma)
    if text is None:
        return None
    numbers = _as_floats(blank_out(text, ~matches(text, _NUMBER)))
    # Rounded so that 57% meets a threshold of 0.57.
    return np.where(percent, np.round(numbers / 100, 14), numbers)


def _with_decimal_points(text: pa.Array, decimal_comma: bool) -> pa.Array | None:
    if not matches(text, r"\d,\d").any():
        return text
    certain = ~matches(text, _EITHER)
    comma_groups, point_groups = matches(text, _COMMA_GROUPS), matches(text, _POINT_GROUPS)
    comma = (certain & (point_groups | (matches(text, r"^[-+]?\d*,\d") & ~comma_groups))).any()
    point = (certain & (comma_groups | (matches(text, r"^[-+]?\d*\.\d") & ~point_groups))).any()
    if point and not comma:
        return pc.if_else(comma_groups, pc.replace_substring(text, ",", ""), text)
    if comma and not point:
        text = pc.if_else(point_groups, pc.replace_substring(text, ".", ""), text)
    elif not comma and not decimal_comma:
        return None
    return pc.replace_substring(text, ",", ".")


def _as_floats(column: pa.Array) -> Floats:
    if column.type == pa.float32():  # by its digits, or 0.7 would miss a threshold of 0.7
        column = column.cast(pa.string())
    return np.array(column.cast(pa.float64(), safe=False).to_numpy(zero_copy_only=False))
