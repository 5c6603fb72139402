"""Ways in which a study gets sampled and labelled. Its last run is the one to score."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

import numpy as np

from conflation_qa.core.model.draws import Goal
from conflation_qa.core.model.strata import Dimension, Strata
from conflation_qa.core.sampling.changed import draw_changed
from conflation_qa.core.sampling.goal import STOP, goal_progress

from .trial import Population, Trial

SIZES = (30, 100, 300)
GOAL = 0.1
LOOK_EVERY = 25  # records


@dataclass(frozen=True)
class Scenario:
    name: str
    act: Callable[[Trial], None]
    size: int = 100  # the most labels in a stratum, about
    run: str = "a"
    scrambled: bool = False
    slow: bool = False  # and so given fewer draws


def labelled(trial: Trial, size: int = 100, method: str = "focused") -> None:
    trial.label(trial.sample(size, method))


def textbook(trial: Trial, size: int) -> None:
    """A simple draw, with plain Wilson intervals in each stratum."""
    trial.change(finite=False)
    labelled(trial, size, "simple")


def later_run(trial: Trial) -> None:
    labelled(trial)
    trial.add_run("b")


def after_changed_draw(trial: Trial) -> None:
    later_run(trial)
    trial.label(trial.keep(draw_changed(trial.snapshot, "a", "b", 30)))


def topped_up(trial: Trial) -> None:
    labelled(trial, 40, "simple")
    labelled(trial, 100)


@cache
def _with_region(population: Population) -> Strata:
    lon = population.world.records.lon
    west = Dimension("region", ("rest", "west"), 1 * (lon < np.nanquantile(lon, 0.25)))
    return population.cross([population.world.dimension, west])


def region_afterwards(trial: Trial) -> None:
    labelled(trial)
    trial.change(strata=_with_region(trial.population))


def region_topped_up(trial: Trial) -> None:
    region_afterwards(trial)
    labelled(trial, 60)


def stopped_early(trial: Trial) -> None:
    order = trial.sample(100)
    trial.label(order[: int(len(order) * trial.rng.uniform(0.2, 0.8))])


def stopped_after_precision_draw(trial: Trial) -> None:
    trial.label(trial.sample(100, purpose="precision"), searches=False)
    stopped_early(trial)


def stopped_with_errors_looked_up(trial: Trial) -> None:
    stopped_early(trial)
    population, order = trial.population, trial.snapshot.draws[0].order
    due = trial.snapshot.run("a").proposed | population.world.has_counterpart[population.original]
    trial.label(order[(due & ~population.right("a"))[order]])


def stopped_at_goal(trial: Trial) -> None:
    """The labeller keeps asking, tops up when told to, and stops the moment they may."""
    trial.change(goal=Goal("a", "focused", "both", GOAL))
    while len(order := trial.sample(margin=GOAL)):
        todo = order[[not trial.facts(str(row)).searched for row in order.tolist()]]
        for start in range(0, len(todo), LOOK_EVERY):
            trial.label(todo[start : start + LOOK_EVERY])
            if goal_progress(trial.snapshot).advice == STOP:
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
