"""How any result shows itself: in a line at the prompt, and as tables and charts in a notebook."""

from __future__ import annotations

import base64
from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from html import escape
from math import log
from typing import Any

from .. import wording
from ..analysis.regression import RESULTS, Comparison
from ..analysis.scores import Scores
from ..outputs.results import Rows, cells_of
from ..stats.estimator import Figure
from .bars import PRECISION_COLOUR, RECALL_COLOUR, Scale, bar_svg
from .charts import Look, Plot, for_report
from .text import name_text

MOST_ROWS, MOST_COLUMNS, MOST_FACTS = 20, 14, 8
_COUNTS = {"outcomes", "duplicates", "wrong_edits"}  # figures that are no shares
_AXES = {"CurvePoint": "threshold", "RadiusPoint": "radius_m"}  # of the rows that make a chart
_MAIN_TABLES = {"slices", "outcomes", "classes"}  # the others start folded
_COLOURS = {"precision": PRECISION_COLOUR, "recall": RECALL_COLOUR}
_Parts = Callable[[Figure], tuple[str, str]]


def show_briefly(*kinds: type) -> None:
    """Give these results the methods that Python and notebooks look for."""
    for kind in (*kinds, Rows):
        for name, method in {"__repr__": as_line, "_repr_html_": as_html}.items():
            setattr(kind, name, method)


def as_line(result: Any) -> str:
    if isinstance(result, list):
        more = [f"... {len(result):,} in all"] * (len(result) > MOST_FACTS)
        return "[" + ",\n ".join([*map(as_line, result[:MOST_FACTS]), *more]) + "]"
    facts = [
        f"{name}={' '.join(_parts(result, name)(it)).strip() if isinstance(it, Figure) else text}"
        for name, it in _facts(result).items()
        for text in [repr(name_text(it, 40)) if isinstance(it, str) else _plain(it)]
    ]
    return f"{type(result).__name__}({', '.join(facts)}, ...)"


def as_html(result: Any) -> str:
    # The classes keep a notebook from reading dollar signs in names as formulas.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(_blocks(result))}</div>'


def _blocks(result: Any) -> Iterator[str]:
    if isinstance(result, list):
        yield _chart(result) + _table(result, result)
        return
    yield f"<p><b>{escape(as_line(result))}</b></p>"
    notes = [*getattr(result, "warnings", ())]
    if isinstance(result, Scores):
        notes += [text for text, _ in wording.caveat_lines(result)] + wording.counting_notes(result)
    if isinstance(result, Comparison):
        notes += ["Run minus baseline, in points.", *wording.gate_lines(result)]
    yield from (f"<p>{escape(it)}</p>" for it in notes)
    tables = {name: it for name, it in _fields(result).items() if isinstance(it, list | Mapping)}
    if tables.pop("strata", None) or hasattr(result, "overall"):
        strata = getattr(result, "strata", ())
        if isinstance(result, Comparison):  # so that no cut hides what failed
            strata = sorted(strata, key=lambda it: -RESULTS.index(it.result))
        yield _table(result, [getattr(result, "overall", result), *strata])
    tables |= tables.pop("dimensions", {})
    for name, rows in tables.items():
        values = list(rows.values() if isinstance(rows, Mapping) else rows)
        if values and (is_dataclass(values[0]) or isinstance(values[0], Mapping)):
            yield _chart(values)
            table = _table(result, rows, name)
            state = " open" * (name in _MAIN_TABLES)
            yield f"<details{state}><summary>{escape(name_text(name))}</summary>{table}</details>"


def _fields(result: Any) -> dict[str, Any]:
    return {it.name: getattr(result, it.name) for it in fields(result) if it.repr}


def _facts(result: Any) -> dict[str, Any]:
    """The figures, and the first few other values that say something."""
    cells = _cells(result)
    figures = {name: it for name, it in cells.items() if isinstance(it, Figure)}
    hidden = {*figures, "stratum", "precision_result", "recall_result"}
    others = [(name, it) for name, it in cells.items() if name not in hidden and it is not False]
    return dict(others[:MOST_FACTS]) | figures


def _cells(row: Any, name: str = "value") -> dict[str, Any]:
    cells = {name: row} if isinstance(row, Figure) else dict(cells_of(row, whole=Figure))
    if cells.get("f_beta") == cells.get("f1"):
        cells.pop("f_beta", None)
    nested = ("by_record_", "drift_", "classes_", "terms_")
    return {
        name: it
        for name, it in cells.items()
        if it == it and not isinstance(it, tuple) and not name.startswith(nested)  # NaN is missing
    }


def _table(result: Any, rows: Any, name: str = "value") -> str:
    keyed = isinstance(rows, Mapping)
    lines = [
        ({"": key} if keyed else {}) | _cells(rows[key] if keyed else key, name)
        for key in list(rows)[:MOST_ROWS]
    ]
    columns = list(dict.fromkeys(column for line in lines for column in line))
    figures = {column for line in lines for column, it in line.items() if isinstance(it, Figure)}
    others = [it for it in columns if it not in figures][: MOST_FACTS if figures else None]
    columns = [it for it in columns if it in figures or it in others][:MOST_COLUMNS]

    def cell(column: str, value: Any) -> str:
        if not isinstance(value, Figure):
            return escape(_plain(value))
        parts = wording.count_parts if name == "weighted" else _parts(result, column)
        estimate, span = parts(value)
        text = f"{estimate} <small>{span}</small>".replace(" ", "&nbsp;")
        if parts is wording.share_parts and column in _COLOURS:
            text += "<br>" + bar_svg(value, Scale(0, 1, ("", ""), _COLOURS[column]), False, 110)
        return text

    head = "".join(f"<th>{escape(name_text(it))}</th>" for it in columns)
    body = ["".join(f"<td>{cell(it, line.get(it, ''))}</td>" for it in columns) for line in lines]
    table = f"<table><thead><tr>{head}</tr></thead><tr>{'</tr><tr>'.join(body)}</tr></table>"
    more = f"<p>The first {MOST_ROWS} of {len(rows):,} rows. <code>to_frame</code> gives all.</p>"
    return table + more * (len(rows) > MOST_ROWS)


def _chart(points: list[Any]) -> str:
    if not points or not (axis := _AXES.get(type(points[0]).__name__)):
        return ""
    names = [it for it in _COLOURS if hasattr(points[0], it)]
    series = {name: [getattr(it, name) for it in points] for name in names}
    plot = Plot([getattr(it, axis) for it in points], series)
    if axis == "radius_m":
        ticks = [(log(it), str(it)) for it in (10, 100, 1000)]
        plot = Plot([log(it) for it in plot.xs], series, ticks)
    png = base64.b64encode(for_report(plot, axis, Look([_COLOURS[it] for it in names]))).decode()
    return f'<img width="400" alt="By {axis}" src="data:image/png;base64,{png}">'


def _parts(result: Any, name: str) -> _Parts:
    if isinstance(result, Comparison) and name != "figure":  # that is a floor's
        return wording.change_parts
    return wording.count_parts if name in _COUNTS else wording.share_parts


def _plain(value: Any) -> str:
    return f"{value:g}" if isinstance(value, float) else name_text(str(value))
