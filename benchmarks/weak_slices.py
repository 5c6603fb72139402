"""How often `explain` reports a slice on noise, and how often it finds a planted one.

Run as `python -m benchmarks.weak_slices [STUDIES]`. The labeller is simulated from the truth.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator

import numpy as np
import pyarrow as pa

from conflation_qa.core.analysis.explanation import rows_in, search
from conflation_qa.core.analysis.scores import score
from conflation_qa.core.model.places import DETAILS, Places
from conflation_qa.core.model.runs import Pairs, Run
from conflation_qa.core.model.strata import Dimension
from conflation_qa.core.model.tags import as_maps

from .effort.trial import Population, Trial, World

RECORDS, LABELS, PRECISION, DROP, MORE = 8_000, 600, 0.9, 0.3, 60
DRAWS_PER_WORLD = 20


def world(rng: np.random.Generator, planted: bool, telling: bool, by_link: bool) -> World:
    """Nine in ten records have a proposal. With `telling`, the lower scores are more often wrong.

    The planted slice is `channel = fax`. No other column of the records bears on the errors.
    """
    count, each = RECORDS, 2 if by_link else 1
    channels = ["fax", "web", "post", "phone", "desk"]
    columns = {"channel": rng.choice(channels, count, p=[0.1, 0.4, 0.2, 0.2, 0.1])}
    columns |= {f"code {n}": rng.integers(0, n, count) for n in (2, 3, 6, 12, 25)}
    columns |= {
        "height": rng.lognormal(2, 1, count).round(1),
        "year": rng.integers(1900, 2025, count),
    }
    merit, proposed = rng.random(count), rng.random(count) < 0.9
    risk = (1 - PRECISION) * (3 * (1 - merit) ** 2 if telling else 1)
    wrong = rng.random(count) < risk + DROP * planted * (columns["channel"] == "fax")
    has = rng.random(count) < 0.5  # a counterpart, if the proposal is not one
    lon, near = np.linspace(-170, 170, count), rng.rayleigh(0.0002, 2 * count)
    records = _places([str(n) for n in range(count)], lon, np.zeros(count))
    features = _places([f"node/{n}" for n in range(2 * count)], lon.repeat(2), near)
    cells = [
        (np.arange(count), pa.repeat(key, count), pa.array(it).cast("string"))
        for key, it in columns.items()
    ]
    details = pa.table([pa.nulls(count, "binary"), as_maps(cells, count)], schema=DETAILS)
    vars(records)["all_details"] = lambda: details
    # By link, half the records have a second one, which is right or wrong with the first.
    links = proposed * rng.integers(1, each + 1, count)
    record = np.repeat(np.arange(count), links)
    feature = 2 * record + (np.diff(record, prepend=-1) == 0)
    pairs = Pairs(record, features.ids.take(feature), feature, merit[record])
    truth = [
        {f"node/{2 * n + at}" for at in range(links[n])}
        if proposed[n] and not wrong[n]
        else {"way/1"}
        if has[n]
        else set()
        for n in range(count)
    ]
    parts = Dimension("part", tuple("abc"), rng.choice(3, count, p=[0.6, 0.3, 0.1]))
    runs = {"a": Run("a", pairs, count, by_link=by_link)}
    return World("made up", records, features, runs, parts, truth)


def _places(ids: list[str], lon: np.ndarray, lat: np.ndarray) -> Places:
    blank = pa.nulls(len(ids), pa.string())
    return Places(pa.array(ids), blank, blank, lon, lat)


def searched(count: int, *kind: bool) -> Iterator[tuple[Trial, list]]:
    """Studies with a labelled focused draw, and the conditions of their weak slices."""
    rng = np.random.default_rng(kind)
    for number in range(count):
        if not number % DRAWS_PER_WORLD:
            population = Population(world(rng, *kind))
        trial = Trial(population, rng)
        trial.label(trial.sample(LABELS // 3))
        yield trial, list(search(trial.snapshot, population.runs["a"]))


def error_after_more_labels(trial: Trial, rows: np.ndarray) -> tuple[float, bool]:
    """Of the overall precision, and whether its interval holds the truth."""
    size = MORE + len(np.intersect1d(rows, trial.snapshot.drawn))
    trial.label(trial.sample(size, "simple", only=list(map(str, rows))))
    figure, population = score(trial.snapshot, "a").overall.precision, trial.population
    true = population.right("a").sum() / population.runs["a"].proposed.sum()
    return figure.estimate - true, figure.low <= true <= figure.high


def main(studies: int) -> None:
    print("| Errors | Counted by | Studies | Reports on noise | Finds the planted slice |")
    print("|---|---|--:|--:|--:|")
    for telling, by_link in ((False, False), (True, False), (True, True)):
        noise = sum(bool(it) for _, it in searched(studies, False, telling, by_link))
        found = sum(
            ["channel = fax"] in [[it.name for it in some] for some in slices]
            for _, slices in searched(studies, True, telling, by_link)
        )
        kind = f"{'follow the score' if telling else 'random'} | {'link' if by_link else 'record'}"
        print(f"| {kind} | {studies} | {noise / studies:.1%} | {found / studies:.1%} |", flush=True)
    after = [  # a coverage needs more studies than these shares do
        error_after_more_labels(trial, rows_in(trial.snapshot, "a", slices[0]))
        for trial, slices in searched(5 * studies, True, True, False)
        if slices
    ]
    bias, covered = np.mean(after, axis=0)
    print(f"\nAfter more labels in the worst slice: bias {100 * bias:+.2f}, coverage {covered:.1%}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
