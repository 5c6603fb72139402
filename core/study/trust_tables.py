"""The entry that says which data the older answers were given on, and whether it still holds.

An answer that it does not list was given on the present data. It lies outside the log because it
is rewritten: at each update, and to forget a column that is dropped.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import pyarrow as pa

from ..arrays import Ints
from ..model.trust import Outdated, Seen
from .catalog import Content
from .contents import Tables

TRUST = "trust"
_OUTDATED = pa.schema(
    [
        *((name, pa.string()) for name in ("uid", "since", "reason", "detail", "missed")),
        ("edition", pa.int32()),
        ("returned", pa.list_(pa.int32())),
    ]
)


def trust_content(
    editions: Sequence[str],
    arrivals: Ints,
    grounds: Mapping[str, str],
    outdated: Mapping[str, Outdated],
) -> Content:
    rows = [
        {
            "uid": uid,
            "since": it.since,
            "reason": it.reason,
            "detail": it.detail,
            "missed": it.missed,
        }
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


def arrivals_from(tables: Tables) -> Ints:
    return tables("arrivals")["edition"].to_numpy()


def grounds_from(tables: Tables) -> dict[str, str]:
    return dict(zip(*tables("grounds").to_pydict().values(), strict=True))


def outdated_from(tables: Tables) -> dict[str, Outdated]:
    arrivals, columns = arrivals_from(tables), tables("outdated").to_pydict().values()
    return {
        uid: Outdated._make((*why, None if edition is None else Seen(arrivals, edition, (*rows,))))
        for uid, *why, edition, rows in zip(*columns, strict=True)
    }
