"""Estimates after records come and go, against known truth. Run as a script for 300 trials."""

import tempfile
from pathlib import Path

import numpy as np
import pytest

from conflation_qa import core
from conflation_qa.core.labelling.simulation import simulate_labeller
from conflation_qa.core.preparation import save_study
from support.studies import add_pairs, dataset, dimension

OLD, NEW = range(1_200), range(240, 1_500)  # a fifth leaves, and a quarter as many arrive


def register(numbers):
    lon = [10 + n / 500 for n in numbers]
    classes = ["cafe" if n % 4 else "park" for n in numbers]
    return dataset([f"r{n}" for n in numbers], lon, classes=classes)


def trial(folder, seed, method):
    """Scores straight after the update, and of a new run once labelled; each with its truth."""
    chance = np.random.default_rng(0).random((3, NEW.stop))
    fresh = np.arange(NEW.stop) >= OLD.stop
    exists = chance[0] < np.where(fresh, 0.5, 0.8)  # new records are unlike the old
    proposed, right = chance[1] < 0.75, exists & (chance[2] < np.where(fresh, 0.6, 0.95))
    truth = {f"r{n}": {f"node/{n}"} for n in np.flatnonzero(exists)}

    def add(name, numbers):
        numbers = [n for n in numbers if proposed[n]]
        rows = [(f"r{n}", f"node/{n + (not right[n])}", 1 - chance[2, n]) for n in numbers]
        add_pairs(study, name, rows)
        kept = [n for n in numbers if n in NEW]
        return right[kept].mean(), right[kept].sum() / exists[NEW].sum()

    old = register(OLD)
    features = dataset([f"node/{n}" for n in range(1_501)], [10 + n / 500 for n in range(1_501)])
    strata = dimension(old.places.classes.to_pylist())
    study = save_study(folder / f"{method}{seed}.gpkg", old, features, [strata], seed)
    core.stratify(study, [core.Classes()])
    true_a = add("a", OLD)
    core.sample(study, "a", 60, method=method)
    simulate_labeller(study, truth)
    core.apply_update(study, core.plan_update(study, register(NEW), None))
    straight_after = core.score(study, "a").overall
    true_b = add("b", NEW)
    simulate_labeller(study, truth)
    later = core.score(study, "b").overall
    figures = [straight_after.precision, straight_after.recall, later.precision, later.recall]
    return [
        (figure.low <= true <= figure.high, np.float64(figure.estimate) - true)
        for figure, true in zip(figures, [*true_a, *true_b], strict=True)
    ]


@pytest.mark.parametrize("method", ["simple", "focused"])
def test_the_intervals_cover_the_truth_of_the_new_register(tmp_path, method):
    results = np.array([trial(tmp_path, seed, method) for seed in range(20)])
    coverage, bias = np.nanmean(results, axis=0).T  # some estimates are held back at first
    assert coverage.min() >= 0.85
    assert np.abs(bias[[0, 2, 3]]).max() < 0.025  # open items count against the second


if __name__ == "__main__":
    for name in ("simple", "focused"):
        with tempfile.TemporaryDirectory() as scratch:
            means = np.nanmean([trial(Path(scratch), seed, name) for seed in range(300)], axis=0)
        print(name, "coverage", means[:, 0].round(3), "bias", means[:, 1].round(3))
