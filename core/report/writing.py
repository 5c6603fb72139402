"""Saving a report. The file's ending picks the format."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

import pyarrow as pa

from ..errors import InputError
from ..exports import export
from ..feedback import SILENT, Feedback
from ..metrics.estimator import DEFAULT_CONFIDENCE
from ..metrics.regression import DEFAULT_TOLERANCE
from ..outputs import replacing, to_json, write_csv
from ..study import Study
from .blocks import Paragraph
from .by_stratum import scores_table
from .content import compose
from .markdown import to_markdown
from .page import to_html
from .results import Results, gather
from .tables import Table
from .text import plain


def write_report(
    study: Study,
    run: str,
    path: str | Path,
    baseline: str | None = None,
    confidence: float = DEFAULT_CONFIDENCE,
    tolerance: float = DEFAULT_TOLERANCE,
    feedback: Feedback = SILENT,
) -> None:
    """Write the report on a run, compared with `baseline` if one is named.

    The ending of `path` is one of `REPORT_ENDINGS`: .html or .md for the whole report, .json for
    all its figures, .xlsx for its tables, .csv for the table of strata, and .gpkg for each sampled
    record's outcome. An existing file is replaced once the new one is whole, unless it is a study.
    """
    ending = Path(path).suffix.lower()
    if ending == ".pdf":
        raise InputError(
            "A PDF comes from the plugin in QGIS. Without QGIS, write the report as .html and "
            "print it from a browser."
        )
    if ending not in REPORT_ENDINGS:
        raise InputError(f"End the report's name in one of {', '.join(REPORT_ENDINGS)}.")
    if ending == ".gpkg":
        export(study, "outcomes", path, run)
        return
    with replacing(path) as draft:
        results = gather(study, run, baseline, confidence, tolerance, feedback)
        feedback.progress("Writing the report", 0.75)
        _WRITERS[ending](results, draft)


def _write_html(results: Results, path: Path) -> None:
    path.write_text(to_html(compose(results)), encoding="utf-8")


def _write_markdown(results: Results, path: Path) -> None:
    path.write_text(to_markdown(compose(results)), encoding="utf-8")


def _write_json(results: Results, path: Path) -> None:
    whole = {
        **vars(results.scores),
        "diagnosis": results.diagnosis,
        "curve": results.curve,
        "comparison": results.baseline and results.baseline.comparison,
        "provenance": results.provenance,
    }
    path.write_text(to_json(whole), encoding="utf-8")


def _write_csv(results: Results, path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as stream:
        write_csv(scores_table(results).to_arrow(), stream)


def _write_workbook(results: Results, path: Path) -> None:
    import pyogrio

    blocks = compose(results).blocks
    sheets = {
        "summary": pa.table(
            {"finding": [plain(it.text) for it in blocks if isinstance(it, Paragraph)]}
        )
    }
    sheets |= {
        it.name: it.to_arrow() for it in blocks if isinstance(it, Table) and it.name and it.rows
    }
    for name, table in sheets.items():
        pyogrio.write_arrow(table, path, layer=name, driver="XLSX", append=path.exists())


_WRITERS: dict[str, Callable[[Results, Path], None]] = {
    ".html": _write_html,
    ".md": _write_markdown,
    ".json": _write_json,
    ".csv": _write_csv,
    ".xlsx": _write_workbook,
}
REPORT_ENDINGS = (*_WRITERS, ".gpkg")
