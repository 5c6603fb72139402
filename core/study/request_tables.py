"""How a request for piles is laid out as a catalog entry."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

import numpy as np
import pyarrow as pa

from ..model.requests import Request, Terms
from .catalog import Content
from .contents import Tables

REQUEST = "request:"  # before the name of its run


def request_content(request: Request) -> Content:
    tables = {
        "items": pa.table({"risk": request.risk.astype(np.float32), "reason": request.reason}),
        "held": pa.table({"record": request.held}),
        "asked": pa.table({"record": request.asked}),
    }
    value = {"terms": asdict(request.terms), "basis": request.basis, "time": request.time}
    return Content(value, tables)


def request_from(run: str, value: Any, tables: Tables) -> Request:
    terms = Terms(**{**value["terms"], "to_review": tuple(value["terms"]["to_review"])})
    risk, reason = (column.to_numpy() for column in tables("items").columns)
    held, asked = (tables(part)[0].to_numpy() for part in ("held", "asked"))
    return Request(
        run, terms, value["basis"], risk.astype(float), reason, held, asked, value["time"]
    )
