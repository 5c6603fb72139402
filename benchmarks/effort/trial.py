"""Data with known truth, which the product's own code can draw and score a thousand times."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
import pyarrow as pa

from conflation_qa.core.analysis.questions import JUDGE, Item
from conflation_qa.core.arrays import Flags, Floats, Ints
from conflation_qa.core.labelling.simulation import true_answers
from conflation_qa.core.model.draws import BOTH, FOCUSED, Design
from conflation_qa.core.model.geo import wrap
from conflation_qa.core.model.judging import Proposals
from conflation_qa.core.model.places import Places
from conflation_qa.core.model.runs import Pairs, Run
from conflation_qa.core.model.strata import Dimension, Strata
from conflation_qa.core.model.verdicts import Facts, History, Verdict
from conflation_qa.core.sampling.planner import NewDraw
from conflation_qa.core.sampling.plans import Drawing
from conflation_qa.core.sampling.risk import JUDGE_EFFORT, SEARCH_EFFORT
from conflation_qa.core.stats.snapshot import Snapshot
from conflation_qa.core.stats.tally import Slices

NOTHING = Facts()


@dataclass(eq=False)
class World:
    """Records, features, runs and the truth."""

    name: str
    records: Places
    features: Places
    runs: dict[str, Run]
    dimension: Dimension
    truth: list[set[str]]  # each record's counterparts
    _answers: dict[tuple, tuple[Facts, int]] = field(default_factory=dict, init=False)
    _offers: dict[str, Proposals] = field(default_factory=dict, init=False)

    @property
    def by_link(self) -> bool:
        return self.runs["a"].by_link

    def offers(self, run: str) -> Proposals:
        if run not in self._offers:
            rows = np.arange(len(self.records))
            self._offers[run] = Proposals(self.runs[run], rows, self.records, self.features)
        return self._offers[run]

    def right(self, run: str) -> Flags:
        """Straight from the truth, and not through the product."""
        pairs = zip(self.offers(run), self.truth, strict=True)
        return np.array([bool(it) and {o.osm_id for o in it} <= true for it, true in pairs])

    @cached_property
    def has_counterpart(self) -> Flags:
        return np.array([bool(true) for true in self.truth])

    def answers(self, row: int, runs: tuple[str, ...], searches: bool) -> tuple[Facts, int]:
        """What is known once the queue has no question left on a record, and the effort."""
        if (row, runs, searches) not in self._answers:
            item = Item(
                row, "", "", searches, [self.offers(run) for run in runs], row, self.by_link
            )
            history, effort = History(), 0
            while asked := item.questions(history.facts):
                effort += sum(JUDGE_EFFORT if q.question == JUDGE else SEARCH_EFFORT for q in asked)
                rows = [
                    Verdict("", it.osm_id, it.verdict, None, None, "", "", "", False, "", "")
                    for it in true_answers(asked, {"": self.truth[row]}, self.by_link)
                ]
                history = History((*history.rows, *rows))
            self._answers[row, runs, searches] = history.facts, effort
        return self._answers[row, runs, searches]


class Population:
    """Copies of a world, spread round the globe, so that a sample is a small share of it.

    Each copy has features of its own, under the same OSM ids.
    """

    def __init__(self, world: World, copies: int = 1) -> None:
        self.world, self.copies = world, copies
        self.original = np.tile(np.arange(len(world.records)), copies)
        ids = pa.array(np.arange(len(self.original))).cast(pa.string())
        self.records = _copied(world.records, copies)
        vars(self.records)["ids"] = ids
        self.features = _copied(world.features, copies)
        self.runs = {name: self._copied_run(run) for name, run in world.runs.items()}
        self.strata = self.cross([world.dimension])
        self._right: dict[str, Flags] = {}

    def cross(self, dimensions: Sequence[Dimension]) -> Strata:
        copied = [replace(it, codes=it.codes[self.original]) for it in dimensions]
        return Strata.cross(copied, len(self.original))

    def right(self, run: str) -> Flags:
        if run not in self._right:
            self._right[run] = self.world.right(run)[self.original]
        return self._right[run]

    def true_figures(self, run: str, slices: Slices) -> Floats:
        """Precision and recall, by slice."""
        counted = (self.runs[run].proposed, self.world.has_counterpart[self.original])
        below = np.array([slices.count_of(it) for it in counted])
        return slices.count_of(self.right(run)) / np.where(below > 0, below, np.nan)

    def _copied_run(self, run: Run) -> Run:
        pairs, world = run.pairs, self.world
        number = np.repeat(np.arange(self.copies), len(pairs.record))
        tiled = pairs.take(np.tile(np.arange(len(pairs.record)), self.copies))
        feature = np.where(tiled.feature < 0, -1, tiled.feature + number * len(world.features))
        record = tiled.record + number * len(world.records)
        shifted = Pairs(record, tiled.osm_id, feature, tiled.score, pairs.lower_is_better)
        return replace(run, pairs=shifted, record_count=len(self.original))


def _copied(places: Places, copies: int) -> Places:
    if copies == 1:
        return copy(places)  # with its outlines
    rows = np.tile(np.arange(len(places)), copies)
    lon = wrap(places.lon[rows] + np.repeat(np.arange(copies), len(places)) * 360 / copies)
    boxes = None if places.boxes is None else places.boxes[:, rows]
    if boxes is not None:
        boxes[::2] += lon - places.lon[rows]
    texts = (it.take(rows) for it in (places.ids, places.names, places.classes))
    return Places(*texts, lon, places.lat[rows], boxes)


class Trial:
    """One sample of a population, with fresh tickets and a labeller who never errs."""

    labellers: frozenset[str] = frozenset()

    def __init__(self, population: Population, rng: np.random.Generator, run: str = "a") -> None:
        self.population, self.rng = population, rng
        self.known: dict[str, tuple[Facts, int]] = {}
        places = population.records, population.features
        tickets = rng.integers(1, 2**64, len(population.records), np.uint64)
        self.snapshot = Snapshot(
            *places,
            tickets,
            population.strata,
            [run],
            population.runs.get,
            self,
            by_link=population.world.by_link,
        )

    def change(self, **parts: Any) -> None:
        self.snapshot = replace(self.snapshot, **parts)

    def keep(self, new: NewDraw) -> Ints:
        """Add a draw, and return its order."""
        if len(new.draw.order):
            self.change(draws=[*self.snapshot.draws, new.draw])
        return new.draw.order

    def drawing(
        self,
        size: int | None = None,
        method: str = FOCUSED,
        purpose: str = BOTH,
        only: Any = None,
        **amount: Any,
    ) -> Drawing:
        design = Design(method, purpose, (self.snapshot.run_names[0],), size, **amount)
        return Drawing(self.snapshot, design, only)

    def sample(self, *asked: Any, **more: Any) -> Ints:
        return self.keep(self.drawing(*asked, **more).new_draw())

    def facts(self, record_id: str) -> Facts:
        return self.known.get(record_id, (NOTHING,))[0]

    def ids_that_are(self, state: str) -> list[str]:
        return [id_ for id_, (facts, _) in self.known.items() if getattr(facts, state)]

    @property
    def effort(self) -> int:
        return sum(effort for _, effort in self.known.values())

    def label(self, rows: Ints, searches: bool = True) -> None:
        """Answer, truthfully, all that the queue asks about these records."""
        answers, runs = self.population.world.answers, tuple(self.snapshot.run_names)
        pairs = zip(rows.tolist(), self.population.original[rows].tolist(), strict=True)
        self.known.update({str(row): answers(of, runs, searches) for row, of in pairs})
        self.change()  # a snapshot reads its labels once

    def add_run(self, name: str) -> None:
        """Add a run, and answer the questions that it opens."""
        self.change(run_names=[*self.snapshot.run_names, name])
        self.label(np.array(list(self.known), int))
