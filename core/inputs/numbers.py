"""Numbers and angles as people write them, in any locale."""

from __future__ import annotations

import re
from contextlib import suppress

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..arrays import Floats
from ..cells import blank_out, captured, contiguous, filled, flags, matches, shortened, without_gaps
from .columns import LATITUDES, LONGITUDES, header_words
from .source import SourceTable

_NUMBER = r"^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$"
_COMMA_GROUPS = r"^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$"
_POINT_GROUPS = r"^[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$"
_GROUP_MARKS = " \u00a0\u202f'’"
_EITHER = r"^[-+]?[1-9]\d{0,2}[.,]\d{3}$"
_PLAINLY_DECIMAL = r"^(?![-+]?[1-9]\d{0,2}\.\d{3}$)(?s:.*)[.,]"
_PART = r"(\d+(?:[.,]\d+)?)"
_ANGLE = re.compile(
    rf"([-+−NSEW]?)\s*{_PART}(?:[°º˚d:_ -]+{_PART}(?:['′’‘´`m:_ -]+{_PART})?)?"
    r"[°º˚'′’´`\"″”\s]*(?:(?<=\d)s(?=\s*[NSEW]))?\s*([NSEWnsew]?)"
)
_PAIRS = (
    r"^[(\[]?\s*([-+]?\d+(?:[.,]\d+)?)°?\s*[,;/| ]\s*([-+]?\d+(?:[.,]\d+)?)°?\s*[)\]]?$",
    r"^(\d[^NSEW]*[NSEW])[\s,;/]*(\d.*)$",
    r"^([NSEW].*?)[\s,;/]*([NSEW].*)$",
    r"^(.*[°:].*?)[,;]?\s+(-?\d+[°:].*)$",
)


def read_numbers(table: SourceTable, name: str, degrees: bool = False, sides: str = "") -> Floats:
    """Finite numbers, NaN for none. With `sides`, such as NS, they may be written as angles."""
    numbers = settled_numbers(table, name, degrees)
    if (unread := np.isnan(numbers)).any():
        text = table.text(name)
        unread[unread] = filled(without_gaps(text.filter(unread)))
        if sides:
            numbers[unread] = [_angle(cell, sides) for cell in text.filter(unread).to_pylist()]
        table.refuse(unread & np.isnan(numbers), name, "{cell} is not a number.")
    table.refuse(np.isinf(numbers), name, "{cell} is not a finite number.")
    return numbers


def settled_numbers(
    table: SourceTable, name: str, degrees: bool = False, compared: bool = False
) -> Floats:
    """NaN where a cell is no number. Refused if nothing tells what its marks mean."""
    column = contiguous(table.columns[name])
    if pa.types.is_floating(column.type) or pa.types.is_integer(column.type):
        return _as_floats(column)
    text, semicolons = table.text(name), table.delimiter == ";"
    degrees |= compared and not set(header_words(name)).isdisjoint(LONGITUDES + LATITUDES)
    if compared and not degrees and matches(text, r"^-?[1-9]\d*$").any():
        # Beside 900, 1,200 is no decimal: its writer would have put 1,2, or else 900,000.
        marked = text.filter(matches(text, r"\d[.,]"))
        for mark in ",." if semicolons else ",":
            grouped = matches(marked, rf"^[-+]?[1-9]\d{{0,2}}(\{mark}\d{{3}})+$").all()
            if grouped and matches(marked, "0$").any():
                text = pc.replace_substring(text, mark, "")
    numbers = parse_numbers(text, degrees or semicolons)
    # Where semicolons part the cells, `1.500` is often fifteen hundred.
    doubted = semicolons and not degrees and not matches(text, _PLAINLY_DECIMAL).any()
    if numbers is None or doubted:
        table.refuse(
            matches(text, _EITHER),
            name,
            "{cell} may have a decimal mark or a thousands separator. Save the file with commas "
            "between cells, decimal points and no thousands separators.",
        )
    return np.asarray(parse_numbers(text, True) if numbers is None else numbers)


def parse_numbers(text: pa.Array, decimal_comma: bool) -> Floats | None:
    """NaN where a cell is no number. None if nothing tells what `1,234` means.

    `decimal_comma` settles that case; the other cells of the column are asked first.
    """
    with suppress(pa.ArrowInvalid):
        return _as_floats(text)
    text = shortened(pc.replace_substring(text, "\u2212", "-"), r"^'?(.*?)(\s*°)?$")
    spaced = matches(text, rf"^[-+]?\d{{1,3}}([{_GROUP_MARKS}]\d{{3}})+([.,]\d*)?$")
    for mark in _GROUP_MARKS if spaced.any() else "":
        text = pc.if_else(spaced, pc.replace_substring(text, mark, ""), text)
    percent = flags(pc.ends_with(text, "%"))
    text = shortened(text, "^(.*?)[ \u00a0\u202f]*%$") if percent.any() else text
    if (text := _with_decimal_points(text, decimal_comma)) is None:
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


def _angle(cell: str, sides: str) -> float:
    """NaN if it is no angle, or one of the other axis."""
    if not (found := _ANGLE.fullmatch(cell)):
        return np.nan
    before, *written, after = found.groups()
    parts = [float(part.replace(",", ".")) for part in written if part]
    side = (before + after).upper().replace("−", "-")
    if side not in ("", "+", "-", *sides) or any(part % 1 for part in parts[:-1]):
        return np.nan
    angle = sum(part / 60**at if not at or part <= 60 else np.nan for at, part in enumerate(parts))
    return -angle if side in ("-", "S", "W") else angle


def read_axes(table: SourceTable, x: str, y: str, degrees: bool) -> tuple[Floats, Floats]:
    return read_numbers(table, x, degrees, "EW"), read_numbers(table, y, degrees, "NS")


def read_pairs(table: SourceTable, name: str, x_first: bool) -> tuple[Floats, Floats]:
    """Latitude comes first, unless the letters, the header or the sizes say that it does not."""
    text = table.text(name)
    first, second = (pc.coalesce(*(captured(text, it, at) for it in _PAIRS)) for at in (1, 2))
    bad = filled(without_gaps(text)) & ~filled(first)
    table.refuse(bad, name, "{cell} is not a pair of coordinates.")
    x_first = x_first or bool(re.search(r"(?i)(lon|lng).*lat|(?<![a-z])x.?y", name))
    turned = matches(first, "[EW]") | (x_first & ~matches(first, "[NS]"))
    halves = pc.if_else(turned, first, second), pc.if_else(turned, second, first)
    across, up = f"{name} (x)", f"{name} (y)"
    x, y = read_axes(table.with_columns({across: halves[0], up: halves[1]}), across, up, True)
    return (y, x) if not turned.any() and (np.abs(y) > 90).mean() > 0.5 else (x, y)
