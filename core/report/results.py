"""Everything that a report says, gathered from the metrics before any of it is worded."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass, replace
from functools import partial

from ...language import tr
from ..analysis.calibration import threshold_curve
from ..analysis.cases import Case, cases
from ..analysis.diagnosis import Diagnosis, diagnose
from ..analysis.explanation import Explanation, explain
from ..analysis.regression import METRICS, Comparison, Tolerance, check
from ..analysis.scores import COUNT, SIZE, THESE, Scores, score
from ..analysis.sweep import CurvePoint
from ..evidence.sizes import sizes_of
from ..feedback import Feedback, Stage
from ..study import Study
from .provenance import Provenance, provenance


@dataclass(frozen=True)
class Baseline:
    scores: Scores
    cases: list[Case]


@dataclass(frozen=True)
class Results:
    study: Study
    scores: Scores
    diagnosis: Diagnosis
    curve: list[CurvePoint]  # empty for a run with no scores
    cases: list[Case]  # whose labels count
    comparison: Comparison | None  # the check against the baseline, the floors or both
    baseline: Baseline | None
    provenance: Provenance
    by_size: Scores | None
    explanation: Explanation
    # In the author's words
    title: str = ""
    source: str = ""
    conclusion: str = ""

    @property
    def has_recall(self) -> bool:
        """Whether any labelled record was searched for, as those of a precision sample are not."""
        return self.scores.searched > 0

    @property
    def representative(self) -> tuple[str, ...]:
        """The metrics whose labels speak for enough of the records to be quoted for all of them.

        A sample of changed records, say, tells the difference between two runs and little else.
        """
        overall = self.scores.overall
        return tuple(it for it in METRICS if self.cases and not getattr(overall, it).reason)


def gather(
    study: Study,
    run: str,
    baseline: str | None,
    confidence: float,
    tolerance: Tolerance,
    feedback: Feedback,
    population: str = THESE,
    weight: str = COUNT,
    min_precision: float | None = None,
    min_recall: float | None = None,
    **texts: str,
) -> Results:
    feedback.progress(tr("Scoring the run"), 0)
    study = Study.open(study.path)  # its own, so that figures agree while someone labels
    snapshot = study.snapshot().for_runs(run)
    scored = partial(score, confidence=confidence, population=population)
    scores = scored(snapshot, run)
    if population != THESE:
        snapshot = replace(snapshot, finite=False)
    if study.by_link and sizes_of(study.records).unit:
        weight = SIZE
    by_size = None if weight == COUNT else scored(snapshot, run, weight=weight)
    # The search for weak slices takes as long as all the rest, and mostly outside Python's lock.
    with ThreadPoolExecutor(1) as pool:
        explaining = pool.submit(copy_context().run, explain, snapshot, run, None, confidence)
        comparison = before = None
        if (baseline, min_precision, min_recall) != (None, None, None):
            feedback.progress(tr("Comparing it with the baseline"), 0.15)
            floors = {"min_precision": min_precision, "min_recall": min_recall}
            against = run if baseline is None else baseline
            comparison = check(snapshot, against, run, tolerance, **floors)
        if baseline is not None:
            its = snapshot.for_runs(baseline)
            before = Baseline(scored(its, baseline), cases(its, baseline))
        looking = Stage(feedback, tr("Looking into the errors"), 0.35, 0.55)
        diagnosis = diagnose(snapshot, run, confidence, looking)
        counted = [case for case in cases(snapshot, run) if case.precision_weight is not None]
        trying, pairs = Stage(feedback, tr("Trying thresholds"), 0.55, 0.7), snapshot.run(run).pairs
        has_curve = counted and pairs.score is not None and len(pairs.record)
        curve = threshold_curve(snapshot, run, trying) if has_curve else []
        made = provenance(study, [run] if baseline in (None, run) else [run, str(baseline)])
        feedback.progress(tr("Slicing the records"), 0.7)
    weak = explaining.result()
    return Results(
        study, scores, diagnosis, curve, counted, comparison, before, made, by_size, weak, **texts
    )
