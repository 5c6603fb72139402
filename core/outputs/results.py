"""The API's results in the forms that other programs take."""

from __future__ import annotations

import dataclasses
import json
from functools import partial
from typing import Any

from ...language import english


def to_json(result: Any) -> str:
    """Any result of the API as JSON. An undefined figure is null."""
    as_dict = partial(dataclasses.asdict, dict_factory=_with_english_warnings)
    return json.dumps(result, default=as_dict, indent=2, allow_nan=False)


def _with_english_warnings(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    return {name: list(map(english, it)) if name == "warnings" else it for name, it in fields}
