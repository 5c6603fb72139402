"""Fits the guess at risk, and writes core/evidence/weights.py. It takes the folder of the sets."""

from __future__ import annotations

import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pandas as pd
from scipy.optimize import minimize
from scipy.special import expit

from conflation_qa.core.arrays import Floats
from conflation_qa.core.evidence import evidence_of, weights
from conflation_qa.core.evidence.signs import signs_of_miss, signs_of_wrong

from .trial import World
from .worlds import all_worlds, link_worlds

RUNS = {"a": 3, "b": 1, "unscored": 1, "nearest": 1, "same name": 1, "one to one": 1}  # by weight
ROWS, FULL_WEIGHT_FROM = 2_000, 400  # of each run
RIDGE = 3e-4
# These matchers' scores hold nothing that the signs lack, but those of one that sees more do.
LEAST = {"base": None, "low score": 0.25, "near miss": 1.0}
SIGNS = {"wrong": signs_of_wrong, "missed": signs_of_miss}
Weights = dict[str, dict[str, tuple[float, float]]]


@cache
def examples(world: World, error: str, name: str) -> pd.DataFrame:
    """The signs of some of a run's links or unmatched records, with `error` and `weight`."""
    run = world.runs[name]
    table = evidence_of(run, world.records, world.features)
    found = pd.DataFrame(dict(SIGNS[error](table, True))).astype(float).fillna(0)
    links = zip(
        table.links.record, run.pairs.osm_id.take(table.links.pairs).to_pylist(), strict=True
    )
    wrong = [osm_id not in world.truth[row] for row, osm_id in links]
    found["error"] = np.array(
        wrong if error == "wrong" else world.has_counterpart[~run.proposed], float
    )
    found = found.sample(min(ROWS, len(found)), random_state=0)
    return found.assign(weight=RUNS[name] / max(len(found), FULL_WEIGHT_FROM))


def fit(worlds: Sequence[World]) -> Weights:
    fitted = {}
    for error, signs in SIGNS.items():
        rows = pd.concat([examples(world, error, run) for world in worlds for run in RUNS])
        table = evidence_of(worlds[0].runs["a"], worlds[0].records, worlds[0].features)
        quick, thorough = (_regression(rows, list(dict(signs(table, it)))) for it in (False, True))
        fitted[error] = {name: (quick.get(name, 0.0), it) for name, it in thorough.items()}
    return fitted


def _regression(rows: pd.DataFrame, names: list[str]) -> dict[str, float]:
    """Ridge logistic regression with no weight below 0, which scikit-learn cannot ask for."""
    x, y, share = (
        it.to_numpy() for it in (rows[names], rows.error, rows.weight / rows.weight.sum())
    )
    ridge = RIDGE * (np.array(names) != "base")

    def loss(b: Floats) -> tuple[float, Floats]:
        z = x @ b
        slope = (share * (expit(z) - y)) @ x + 2 * ridge * b
        return share @ (np.logaddexp(0, z) - y * z) + ridge @ b**2, slope

    bounds = [(LEAST.get(name, 0), None) for name in names]
    found = minimize(loss, np.zeros(len(names)), jac=True, bounds=bounds).x
    return dict(zip(names, found.round(2).tolist(), strict=True))


@contextmanager
def leaving_out(world: World, worlds: Sequence[World]) -> Iterator[None]:
    """The product guesses by a fit that has not seen this set, by record or by link."""
    others = [it for it in worlds if it.name.split()[0] != world.name.split()[0]]
    with patch.dict(weights.WEIGHTS, fit(others) if others else {}):
        yield


def main(data: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        fitted = fit([*all_worlds(data, Path(scratch)), *link_worlds(data, Path(scratch))])
    lines = [
        '"""The weights of the signs, for the quick guess and for the thorough one.\n',
        'Written by `python -m conflation_qa.benchmarks.effort.fit FOLDER`.\n"""\n\nWEIGHTS = {',
    ]
    for error, signs in fitted.items():
        lines += [
            f'    "{error}": {{',
            *(f'        "{k}": {v},' for k, v in signs.items()),
            "    },",
        ]
    Path(weights.__file__).write_text("\n".join([*lines, "}\n"]))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
