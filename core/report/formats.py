"""What goes into a file of each format."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

import pyarrow as pa

from ...language import in_english
from ..analysis.caveats import caveats
from ..decide.decision import decision_of
from ..exports import table_of
from ..outputs import to_json, write_layers, write_table
from . import method, summary
from .blocks import Paragraph, Quotation
from .by_stratum import other_counts, scores_table
from .comparison import changes_table
from .content import compose
from .markdown import to_markdown
from .page import to_html
from .results import Results
from .tables import ReportTable
from .text import plain


def _write_html(results: Results, path: Path) -> None:
    path.write_text(to_html(compose(results)), encoding="utf-8")


def _write_markdown(results: Results, path: Path) -> None:
    path.write_text(to_markdown(compose(results)), encoding="utf-8")


def _write_json(results: Results, path: Path) -> None:
    study, run = results.study, results.scores.run
    request = study.request(run)
    is_void = request is not None and study.is_void(request)
    whole = {
        "summary": _summary(results),
        **vars(results.scores),
        "title": results.title or None,
        "by_size": results.by_size,
        "diagnosis": results.diagnosis,
        "curve": results.curve,
        "comparison": results.comparison,
        "explanation": results.explanation,
        "decision": request and ({"status": "void"} if is_void else decision_of(study, run)),
        "provenance": results.provenance,
    }
    path.write_text(to_json(whole), encoding="utf-8")


def _write_csv(results: Results, path: Path) -> None:
    write_table(_strata(results), path, "strata")


@in_english()
def _strata(results: Results) -> pa.Table:
    table = scores_table(results).to_arrow()
    for other in other_counts(results):
        if isinstance(other, ReportTable) and other.name in ("by record", "by size"):
            beside = other.to_arrow()
            for key in beside.column_names:
                if key.startswith(("precision", "recall", "f1")) or key.endswith("size"):
                    name = key if key.endswith("size") else f"{other.name} {key}".replace(" ", "_")
                    table = table.append_column(name, beside[key])
    if results.baseline and results.comparison:
        changes = changes_table(results.comparison, results.has_recall).to_arrow()
        for key in changes.column_names[1:]:
            table = table.append_column(key, changes[key])
    confidence = pa.repeat(results.scores.confidence, len(table))
    return _stamped(table, results).append_column("confidence", confidence)


def _write_outcomes(results: Results, path: Path) -> None:
    table = table_of(results.study, "outcomes", results.scores.run)
    if results.baseline:
        before = table_of(results.study, "outcomes", results.baseline.scores.run)
        for key in ("osm_id", "outcome"):
            table = table.append_column(f"baseline_{key}", before[key])
    write_table(_stamped(table, results), path, "outcomes")


def _write_workbook(results: Results, path: Path) -> None:
    write_layers(path, _sheets(results).items())


@in_english()
def _sheets(results: Results) -> dict[str, pa.Table]:
    document = compose(results)
    sheets = {"summary": pa.table({document.title: _summary(results)})}
    tables = [it for it in document.blocks if isinstance(it, ReportTable) and it.rows]
    for table in sorted(tables, key=lambda table: table.name != "strata"):  # it may be an appendix
        if table.name:
            sheets[table.name] = table.to_arrow()
    return sheets


@in_english()
def _summary(results: Results) -> list[str]:
    blocks = [*summary.section(results), *method.searched(results), method.attribution()]
    return [
        plain(it.text) if isinstance(it, Paragraph) else "\n".join(it.lines)
        for it in blocks
        if isinstance(it, (Paragraph, Quotation))
    ]


def _stamped(table: pa.Table, results: Results) -> pa.Table:
    """A lone table has no room for prose, so each row says what it must not be taken for."""
    names = (
        [it.name for it in caveats(results.scores)] if results.cases else ["no labels count yet"]
    )
    stamps = {"run": results.scores.run, "caveats": "; ".join(names), "unit": results.scores.unit}
    for key, value in stamps.items():
        table = table.append_column(key, pa.repeat(value, len(table)))
    return table


WRITERS: dict[str, Callable[[Results, Path], None]] = {
    ".html": _write_html,
    ".md": _write_markdown,
    ".json": _write_json,
    ".csv": _write_csv,
    ".xlsx": _write_workbook,
    ".gpkg": _write_outcomes,
}
