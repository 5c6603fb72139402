"""How the parts of a study are laid out as catalog entries."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from ..arrays import Floats, Ints
from ..model.draws import BOTH, PRECISION, Design, Draw
from ..model.exposure import Exposure
from ..model.places import Dataset, ReadOptions
from ..model.requests import Request, Terms
from ..model.runs import Pairs, Run
from ..model.strata import Dimension, Strata
from ..model.tickets import Tickets
from ..model.trust import Outdated, Seen
from .catalog import DETAILS_PART, Content

RECORDS, FEATURES, STRATA, TRUST = "records", "features", "strata", "trust"
RUN, DRAW, RULE, SETTING = "run:", "draw:", "rule:", "setting:"  # prefixes of keys
REQUEST = "request:"  # before the name of its run
REMOVED = "removed:"  # before the key of a run or draw that the user has removed
ASIDE = "aside:"  # before the key of a run or draw, for what it holds on records that have left

Tables = Callable[..., pa.Table]  # an entry's: by part, and optionally one chunk of that
# The digest of each edition of the features, and the one that each feature came with.
Lineage = tuple[Sequence[str], Ints]
_EDGES = ("west", "south", "east", "north")
_OUTDATED = pa.schema(
    [
        *((name, pa.string()) for name in ("uid", "since", "reason", "detail", "missed")),
        ("edition", pa.int32()),
        ("returned", pa.list_(pa.int32())),
    ]
)


class DrawAside(NamedTuple):
    """What a draw needs, besides itself, to be carried over to other records again."""

    cutoffs: Tickets  # of its cells, as planned
    turns: Ints  # of its order
    absent: pa.Table  # id, cell and turn of the records that have left


def dataset_content(dataset: Dataset, tickets: Tickets | None = None) -> Content:
    places = dataset.places
    boxes = {} if places.boxes is None else dict(zip(_EDGES, places.boxes, strict=True))
    tables = {
        "ids": pa.table({"id": places.ids}),
        "labels": pa.table({"name": places.names, "class": places.classes}),
        "locations": pa.table({"lon": places.lon, "lat": places.lat, **boxes}),
        DETAILS_PART: dataset.details,
    }
    if tickets is not None:
        tables["tickets"] = pa.table({"ticket": tickets})
    value = {"count": len(places), "origin": dataset.origin, "options": vars(dataset.options)}
    return Content(value, tables)


def options_from(value: Any, several: bool) -> ReadOptions:
    """Version 0.1.0 kept only the origin, which names the files' layers, filters and previews."""
    if "options" in value:
        return ReadOptions(**value["options"])
    origin, _, previews = value["origin"].partition(", within the area of ")
    parts: list[str] = []
    for part in origin.split("; ") if several else [origin]:
        if parts and parts[-1].partition(" where ")[2].count("'") % 2:  # within a filter's text
            part = f"{parts.pop()}; {part}"
        parts.append(part)
    sources = []
    for part in parts:
        label, _, where = part.partition(" where ")
        named = re.fullmatch(r"(.*\.\w+|[^(]*) \((.*)\)", label)
        file, layer = named.groups() if named else (label, "")
        sources.append({"file": file, "layer": "" if ", " in layer else layer, "where": where})
    return ReadOptions(sources, previews=previews)


def boxes_from(locations: pa.Table) -> Floats | None:
    if _EDGES[0] not in locations.column_names:
        return None
    return np.stack([locations[edge].to_numpy() for edge in _EDGES])


def strata_content(strata: Strata) -> Content:
    dimensions = [
        {"name": d.name, "labels": list(d.labels), "recipe": d.recipe} for d in strata.dimensions
    ]
    value = {"dimensions": dimensions, "parts": strata.parts.tolist()}
    return Content(value, {"codes": pa.table({"stratum": strata.combinations})})


def strata_from(value: Any, tables: Tables) -> Strata:
    codes = tables("codes")["stratum"].to_numpy()
    parts = np.array(value["parts"], np.int32)
    dimensions = tuple(
        Dimension(saved["name"], tuple(saved["labels"]), parts[:, index][codes], saved["recipe"])
        for index, saved in enumerate(value["dimensions"])
    )
    return Strata(dimensions, parts, codes)


def run_content(run: Run, origin: str) -> Content:
    pairs = run.pairs
    columns = {
        "record": pairs.record.astype(np.int32),
        "osm_id": pairs.osm_id,
        "feature": pairs.feature.astype(np.int32),
    }
    if pairs.score is not None:
        columns["score"] = pairs.score
    value = {"threshold": run.threshold, "lower_is_better": pairs.lower_is_better, "origin": origin}
    value["best_only"], tables = run.best_only, {"pairs": pa.table(columns)}
    if (details := pairs.details()).num_columns > 1:
        value["columns"], tables["columns"] = details.column_names[1:], details
    if run.exposure:
        value["seen"], tables["seen"] = run.exposure.why, pa.table({"id": run.exposure.record_ids})
    return Content(value, tables)


def run_from(name: str, record_count: int, by_link: bool, value: Any, tables: Tables) -> Run:
    table = tables("pairs")
    pairs = Pairs(
        table["record"].to_numpy(),
        table["osm_id"].combine_chunks(),
        table["feature"].to_numpy(),
        table["score"].to_numpy() if "score" in table.column_names else None,
        value["lower_is_better"],
    )
    if "columns" in value:
        pairs = replace(pairs, details=cache(partial(tables, "columns")))
    seen = Exposure(value["seen"], tables("seen")[0].combine_chunks()) if "seen" in value else None
    best_only = value.get("best_only", False)
    return Run(name, pairs, record_count, value["threshold"], by_link, best_only, seen)


def draw_content(draw: Draw) -> Content:
    value = {"searches": draw.searches, "design": draw.design.asked, "time": draw.time}
    tables = {
        "cells": pa.table({"cell": draw.cells}),
        "sizes": pa.table({"size": draw.sizes}),
        "order": pa.table({"record": draw.order}),
    }
    return Content(value, tables)


def draw_from(uid: str, value: Any, tables: Tables) -> Draw:
    cells, sizes, order = (tables(part)[0].to_numpy() for part in ("cells", "sizes", "order"))
    asked: dict[str, Any] = {"purpose": BOTH if value["searches"] else PRECISION, **value["design"]}
    asked["runs"] = tuple(asked["runs"])
    return Draw(cells, sizes, order, Design(**asked), uid, value["time"])


def draw_aside_content(aside: DrawAside) -> Content:
    cutoffs, turns = pa.table({"cutoff": aside.cutoffs}), pa.table({"turn": aside.turns})
    return Content(None, {"cutoffs": cutoffs, "turns": turns, "absent": aside.absent})


def draw_aside_from(tables: Tables) -> DrawAside:
    cutoffs, turns = (tables(part)[0].to_numpy() for part in ("cutoffs", "turns"))
    return DrawAside(cutoffs, turns, tables("absent"))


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


def trust_content(
    lineage: Lineage, grounds: Mapping[str, str], outdated: Mapping[str, Outdated]
) -> Content:
    """Which data the older answers were given on, and whether it still holds.

    An answer that it does not list was given on the present data. It lies outside the log because
    it is rewritten: at each update, and to forget a column that is dropped.
    """
    editions, arrivals = lineage
    rows = [
        {"uid": uid, **it._asdict()}
        | ({"edition": it.seen.edition, "returned": it.seen.returned} if it.seen else {})
        for uid, it in outdated.items()
    ]
    texts = pa.array(grounds.values(), pa.large_string())
    tables = {
        "arrivals": pa.table({"edition": arrivals}),
        "grounds": pa.table({"uid": pa.array(grounds, pa.string()), "given_on": texts}),
        "outdated": pa.Table.from_pylist(rows, _OUTDATED),
    }
    return Content({"editions": list(editions)}, tables)


def lineage_from(value: Any, tables: Tables) -> Lineage:
    return value["editions"], tables("arrivals")[0].to_numpy()


def grounds_from(_: Any, tables: Tables) -> dict[str, str]:
    return dict(zip(*tables("grounds").to_pydict().values(), strict=True))


def outdated_from(tables: Tables) -> dict[str, Outdated]:
    arrivals, columns = tables("arrivals")[0].to_numpy(), tables("outdated").to_pydict().values()
    return {
        uid: Outdated._make((*why, None if edition is None else Seen(arrivals, edition, (*rows,))))
        for uid, *why, edition, rows in zip(*columns, strict=True)
    }
