"""Ways in which a study gets sampled and labelled. Its last run is the one to score."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

import numpy as np

from conflation_qa import core
from conflation_qa.core.model.strata import Dimension, Strata
from conflation_qa.core.sampling.progress import STOP

from .memory import MemoryStudy, Population

SIZES = (30, 100, 300)
GOAL = 0.1
LOOK_EVERY = 25  # records


@dataclass(frozen=True)
class Scenario:
    name: str
    act: Callable[[MemoryStudy], None]
    size: int = 100  # the most labels in a stratum, about
    run: str = "a"
    scrambled: bool = False
    slow: bool = False  # and so given fewer draws


def labelled(study: MemoryStudy, size: int = 100, method: str = "focused") -> None:
    study.label(core.sample(study, study.run_names[0], size, method).order)


def later_run(study: MemoryStudy) -> None:
    labelled(study)
    study.add_run("b")


def after_changed_draw(study: MemoryStudy) -> None:
    later_run(study)
    study.label(core.sample_changed(study, "a", "b", 30).order)


def topped_up(study: MemoryStudy) -> None:
    labelled(study, 40, "simple")
    labelled(study, 100)


@cache
def _with_region(population: Population) -> Strata:
    lon = population.world.records.lon
    west = Dimension("region", ("rest", "west"), 1 * (lon < np.nanquantile(lon, 0.25)))
    return population.cross([population.world.dimension, west])


def region_afterwards(study: MemoryStudy) -> None:
    labelled(study)
    study.strata = _with_region(study.population)


def region_topped_up(study: MemoryStudy) -> None:
    region_afterwards(study)
    labelled(study, 60)


def stopped_early(study: MemoryStudy) -> None:
    order = core.sample(study, "a", 100).order
    study.label(order[: int(len(order) * study.rng.uniform(0.2, 0.8))])


def stopped_after_precision_draw(study: MemoryStudy) -> None:
    study.label(core.sample(study, "a", 100, purpose="precision").order, searches=False)
    stopped_early(study)


def stopped_with_errors_looked_up(study: MemoryStudy) -> None:
    stopped_early(study)
    population, order = study.population, study.draws[0].order
    due = study.run("a").proposed | population.world.has_counterpart[population.original]
    study.label(order[(due & ~population.right("a"))[order]])


def stopped_at_goal(study: MemoryStudy) -> None:
    """The labeller keeps asking, tops up when told to, and stops the moment they may."""
    while len(order := core.sample(study, "a", margin=GOAL).order):
        todo = order[[not study.facts(str(row)).searched for row in order.tolist()]]
        for start in range(0, len(todo), LOOK_EVERY):
            study.label(todo[start : start + LOOK_EVERY])
            if core.goal_progress(study).advice == STOP:
                return


SCENARIOS = (
    *(
        Scenario(f"{method}, {size}", partial(labelled, size=size, method=method), size)
        for size in SIZES
        for method in ("simple", "focused")
    ),
    Scenario("a later run", later_run),
    Scenario("after a changed draw", after_changed_draw),
    Scenario("simple 40, topped up to focused 100", topped_up),
    Scenario("a region drawn afterwards", region_afterwards),
    Scenario("that region topped up", region_topped_up),
    Scenario("stopped early", stopped_early),
    Scenario("stopped early after a precision draw", stopped_after_precision_draw),
    Scenario("stopped early, errors labelled out of curiosity", stopped_with_errors_looked_up),
    Scenario("precision near 1, simple", partial(labelled, method="simple"), run="near 1"),
    Scenario("precision near 1", labelled, run="near 1"),
    Scenario("no scores", labelled, run="unscored"),
    Scenario("useless scores", labelled, run="useless"),
    Scenario("reversed scores", labelled, run="reversed"),
    Scenario("errors at random, simple", partial(labelled, method="simple"), scrambled=True),
    Scenario("errors at random", labelled, scrambled=True),
    Scenario("stopped when the goal is met", stopped_at_goal, slow=True),
)
