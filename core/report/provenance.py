"""What a report's figures came from. Files go by their names, never their folders."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass
from typing import Any

from ..clock import now
from ..labelling.queue import queue
from ..model.strata import Dimension
from ..model.verdicts import Verdict
from ..study import Study
from ..version import VERSION


@dataclass(frozen=True)
class Input:
    origin: str  # file names, layers and filters
    rows: int


@dataclass(frozen=True)
class RunUsed:
    name: str
    origin: str
    scored: bool
    threshold: float | None
    lower_is_better: bool


@dataclass(frozen=True)
class DrawMade:
    time: str
    design: dict[str, Any]
    searches: bool
    drawn: int
    counted: int  # the unbroken start of its order that is answered


@dataclass(frozen=True)
class Slicing:
    name: str
    labels: tuple[str, ...]
    source: str | None
    recipe: dict[str, Any]


@dataclass(frozen=True)
class Labeller:
    name: str
    verdicts: int
    first: str
    last: str


@dataclass(frozen=True)
class RuleUsed:
    version: int
    time: str
    text: str
    verdicts: int


@dataclass(frozen=True)
class Search:
    radius_m: float | None  # None where the answer set no limit
    records: int  # that were found to have no counterpart within it


@dataclass(frozen=True)
class Provenance:
    study: str
    written: str
    version: str
    seed: int
    records: Input
    features: Input
    runs: list[RunUsed]
    dimensions: list[Slicing]
    draws: list[DrawMade]
    labellers: list[Labeller]
    rules: list[RuleUsed]
    searches: list[Search]
    questions: int  # still in the queue
    planted: int  # mismatches, on screens of easy records
    caught: int


def provenance(study: Study, runs: list[str]) -> Provenance:
    snapshot, verdicts = study.snapshot(), study.log.standing()
    by_rule = Counter(verdict.rule for verdict in verdicts)
    searched = snapshot.facts(snapshot.weights.searched.labelled)
    radii = Counter(known.searched_m for known in searched if known.found is False)
    return Provenance(
        study=study.path.name,
        written=now(),
        version=VERSION,
        seed=study.seed,
        records=Input(study.records.origin, len(study.records)),
        features=Input(study.features.origin, len(study.features)),
        runs=[_run_used(study, name) for name in runs],
        dimensions=[_slicing(dimension) for dimension in study.strata.dimensions],
        draws=[
            DrawMade(draw.time, draw.design.asked, draw.searches, len(draw.order), answered)
            for draw, answered in zip(snapshot.draws, snapshot.answered, strict=True)
        ],
        labellers=_labellers(verdicts),
        rules=[RuleUsed(it.version, it.time, it.text, by_rule[it.uid]) for it in study.rules],
        searches=[Search(r if r < math.inf else None, n) for r, n in sorted(radii.items())],
        questions=len(queue(study)),
        planted=len(study.checks),
        caught=sum(it.caught for it in study.checks),
    )


def _run_used(study: Study, name: str) -> RunUsed:
    run = study.run(name)
    scored = run.pairs.score is not None
    return RunUsed(name, study.run_origin(name), scored, run.threshold, run.pairs.lower_is_better)


def _slicing(dimension: Dimension) -> Slicing:
    settings = dict(dimension.recipe.get("settings", {}))
    source = settings.pop("source", None)  # which holds a path
    recipe = {**dimension.recipe, "settings": settings}
    return Slicing(dimension.name, dimension.labels, source and source["name"], recipe)


def _labellers(verdicts: list[Verdict]) -> list[Labeller]:
    times: dict[str, list[str]] = {}
    for verdict in verdicts:
        times.setdefault(verdict.labeller, []).append(verdict.time)
    return [Labeller(name, len(it), it[0], it[-1]) for name, it in sorted(times.items())]
