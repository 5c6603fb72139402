"""Saving a report. The file's ending picks the format."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from ...language import tr
from ..analysis.regression import DEFAULT_TOLERANCE, Tolerance
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..stats.estimator import DEFAULT_CONFIDENCE
from ..study import Study
from ..study.files import replacing

REPORT_ENDINGS = (".html", ".md", ".json", ".csv", ".xlsx", ".gpkg")
FOR_READING = (".html", ".md", ".pdf")  # these replace a file unasked, as they hold no data


def write_report(
    study: Study,
    run: str,
    path: str | Path,
    baseline: str | None = None,
    confidence: float = DEFAULT_CONFIDENCE,
    tolerance: Tolerance = DEFAULT_TOLERANCE,
    feedback: Feedback = SILENT,
    *,
    overwrite: bool = False,
    **options: Any,
) -> None:
    """Write the report on a run, compared with `baseline` if one is named.

    The ending of `path` is one of `REPORT_ENDINGS`: .html or .md for the whole report, .json for
    all its figures, .xlsx for its tables, .csv for the table of strata, and .gpkg for each sampled
    record's outcome. A page or Markdown replaces an existing file, the others do so only with
    `overwrite`, and a study is never replaced.

    The `options` are the texts `title`, `source` and `conclusion`, the floors `min_precision` and
    `min_recall` as for `check`, and `population` and `weight` as for `score`. By size, its figures
    are given as well as the others.
    """
    ending = Path(path).suffix.lower()
    if ending == ".pdf":
        raise InputError.tr(
            "A PDF comes from the plugin in QGIS. Without QGIS, write the report as .html and "
            "print it from a browser."
        )
    if ending not in REPORT_ENDINGS:
        raise InputError.tr(
            "End the report's name in one of {endings}.", endings=", ".join(REPORT_ENDINGS)
        )
    from .formats import WRITERS  # not at the top, where every command would wait for it
    from .results import gather

    with replacing(path, overwrite or ending in FOR_READING) as draft:
        results = gather(study, run, baseline, confidence, tolerance, feedback, **options)
        feedback.progress(tr("Writing the report"), 0.75)
        WRITERS[ending](results, draft)
