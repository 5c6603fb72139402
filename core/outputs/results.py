"""The API's results in the forms that other programs take."""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

import pyarrow as pa

from ...language import english
from .layers import with_points

if TYPE_CHECKING:
    import pandas as pd


class Rows(list[Any]):
    """A list of results, which a notebook shows as one table."""


def to_json(result: Any) -> str:
    """Any result of the API as JSON. An undefined figure is null."""
    as_dict = partial(dataclasses.asdict, dict_factory=_in_english)
    return json.dumps(result, default=as_dict, indent=2, allow_nan=False)


def _in_english(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    return {name: [*map(english, it)] if name == "warnings" else english(it) for name, it in fields}


def to_frame(result: Any) -> pd.DataFrame:
    """Any table or result of the API as a DataFrame, or with `lon` and `lat` a GeoDataFrame.

    A result with strata gives its overall row and then theirs. A list gives a row for each item,
    and a dictionary one for each key. A figure such as `recall` comes with `recall_low`,
    `recall_high`, `recall_hits` and `recall_labelled`.
    """
    import pandas as pd

    if isinstance(result, pa.Table):
        return with_points(result.to_pandas())
    if hasattr(result, "strata"):
        result = [getattr(result, "overall", result), *result.strata]
    index = None
    if isinstance(result, Mapping):
        index, result = list(result), list(result.values())
    rows = result if isinstance(result, list) else [result]
    return with_points(pd.DataFrame([dict(cells_of(row)) for row in rows], index))


def cells_of(value: Any, column: str = "", whole: Any = ()) -> Iterator[tuple[str, Any]]:
    """A row's single values. Lists and dictionaries within it are tables of their own."""
    if isinstance(value, whole):
        yield column, value
    elif dataclasses.is_dataclass(value) or hasattr(value, "_fields"):
        names = getattr(value, "_fields", None) or [it.name for it in dataclasses.fields(value)]
        for name in names:
            is_main = name == "overall" or (name == "estimate" and column)
            inner = column if is_main else f"{column}_{name}" if column else name
            cells = cells_of(getattr(value, name), inner, whole)
            # A check's own result must not give way to that of its overall row.
            yield from (it for it in cells if name != "overall" or it[0] not in names)
    elif isinstance(value, Mapping) and not column:
        for name, cell in value.items():
            yield from cells_of(cell, str(name), whole)
    elif not isinstance(value, list | Mapping):
        yield column or "value", float("nan") if value is None else value
