"""The data that the benchmark runs on, and variations of it."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import numpy as np
import pyarrow as pa

from conflation_qa import core
from conflation_qa.core.arrays import Flags, Ints
from conflation_qa.core.demo.world import write_world
from conflation_qa.core.labelling.simulation import read_truth
from conflation_qa.core.model.places import Places
from conflation_qa.core.model.runs import Pairs, Run
from conflation_qa.core.model.strata import Dimension

from .cities import write_cities
from .matchers import THRESHOLD, plain_runs
from .trial import World

REAL_SETS = ("paris-stops", "uk-solar", "italy-fuel", "europe-buildings")
LINK_SETS = ("europe-buildings", "railways")


def all_worlds(data: Path, scratch: Path) -> list[World]:
    """The real sets that `data` holds, the cities made from its files, and the demo's world."""
    folders = [data / name for name in REAL_SETS if (data / name).is_dir()]
    if (data / "as-saved").is_dir():
        folders += write_cities(data / "as-saved", scratch)
    return [*(read_world(it, scratch) for it in folders), demo_world(scratch)]


def link_worlds(data: Path, scratch: Path) -> list[World]:
    return [read_world(data / it, scratch, "links") for it in LINK_SETS if (data / it).is_dir()]


def read_world(folder: Path, scratch: Path, count: str = "records") -> World:
    """From records.*, osm.* and truth.csv. The strata are density bands.

    Runs a and b are the first two run_*.csv, or else those of the plain matchers.
    """
    name = folder.name + " by link" * (count == "links")
    records, osm = (next(folder.glob(pattern)) for pattern in ("records.*", "osm.*"))
    study = core.create_study(scratch / f"{name}.gpkg", records, osm, count=count)
    runs = plain_runs(study.records, study.features, study.by_link)
    for run, file in zip("ab", sorted(folder.glob("run_*.csv")), strict=False):
        if core.add_run(study, file, run).pairs.score is not None:
            core.set_threshold(study, run, THRESHOLD)
        runs[run] = study.run(run)
    known = read_truth(folder / "truth.csv")
    truth = [known.get(id_, set()) for id_ in study.records.ids.to_pylist()]
    density = study.strata.dimensions[0]
    world = World(name, study.records, study.features, runs, density, truth)
    world.runs |= _variations(world, np.random.default_rng(0))
    return world


def demo_world(scratch: Path) -> World:
    return read_world(write_world(scratch / "synthetic").records.parent, scratch)


def scrambled(world: World) -> World:
    """The same data with another truth, in which errors fall at random and no evidence helps."""
    rng = np.random.default_rng(0)
    right, other = rng.random((2, len(world.records))) < [[0.9], [0.1]]
    truth = [
        {it.osm_id for it in offers} if offers and is_right else {"node/0"} if has_other else set()
        for offers, is_right, has_other in zip(world.offers("a"), right, other, strict=True)
    ]
    return replace(world, truth=truth)


def _variations(world: World, rng: np.random.Generator) -> dict[str, Run]:
    a, b = world.runs["a"], world.runs["b"]
    top, right = _proposals(a), world.right("a")
    by_record = rng.random(a.record_count)
    wrong = a.proposed & ~right
    nearly_right = right | (by_record < 0.01 * right.sum() / wrong.sum())
    pairs = {
        "unscored": replace(top, score=None),
        "useless": replace(top, score=by_record[top.record]),
        "reversed": replace(top, lower_is_better=True),
        "near 1": top.take(np.flatnonzero(nearly_right[top.record])),
    }
    differs = rng.permutation(np.flatnonzero(a.differs_from(b)))
    for percent in (1, 5):
        taken = np.isin(np.arange(a.record_count), differs[: a.record_count * percent // 100])
        pairs[f"b on {percent}%"] = _spliced(top, _proposals(b), taken)
    return {
        name: Run(name, it.ranked(), a.record_count, by_link=a.by_link)
        for name, it in pairs.items()
    }


def _proposals(run: Run) -> Pairs:
    return run.pairs.take(np.flatnonzero(run.in_proposal))


def _spliced(a: Pairs, b: Pairs, from_b: Flags) -> Pairs:
    a, b = a.take(np.flatnonzero(~from_b[a.record])), b.take(np.flatnonzero(from_b[b.record]))
    osm_ids = pa.concat_arrays([a.osm_id, b.osm_id])
    return Pairs(np.append(a.record, b.record), osm_ids, np.append(a.feature, b.feature), None)


def planted_world(strata: int, size: int) -> World:
    """Equal strata in which run a has precision 0.85, and runs that differ from it by design.

    Record n has its own feature 2n and a decoy 2n + 1. Run "flat" has scores that say nothing.
    """
    rng, count = np.random.default_rng(0), strata * size
    share = (np.arange(count) % size + 0.5) / size
    right, proposed, has = share < 0.68, share < 0.8, (share < 0.77) | (share > 0.95)
    lon = np.linspace(-170, 170, count)
    offsets = rng.rayleigh([0.0002, 0.0006], (count, 2))
    records = _places([str(n) for n in range(count)], lon, np.zeros(count))
    features = _places([f"node/{n}" for n in range(2 * count)], lon.repeat(2), offsets.ravel())
    rows: Ints = np.flatnonzero(proposed)
    telling = np.where(right, rng.beta(8, 2, count), rng.beta(4, 3.5, count))

    def run(name: str, swapped: float = 0, dropped: float = 0) -> Run:
        """A share of each stratum is half broken and half fixed. The first also loses precision."""
        broken = (share < swapped / 2) | (np.arange(count) < size) & (
            share < swapped / 2 + 0.8 * dropped
        )
        is_right = (right & ~broken) | (~right & (share < 0.68 + swapped / 2))
        feature = 2 * rows + ~is_right[rows]
        score = rng.random(count) if name == "flat" else telling
        return Run(name, Pairs(rows, features.ids.take(feature), feature, score[rows]), count)

    runs = [
        run("a"),
        run("flat"),
        run("neutral 2%", swapped=0.02),
        run("neutral 10%", swapped=0.1),
        run("drop", dropped=0.1),
        run("drop amid 2%", swapped=0.02, dropped=0.1),
    ]
    dimension = Dimension("part", tuple(map(str, range(strata))), np.arange(count) // size)
    truth = [{f"node/{2 * n}"} if it else set() for n, it in enumerate(has.tolist())]
    return World("planted", records, features, {it.name: it for it in runs}, dimension, truth)


def _places(ids: list[str], lon: np.ndarray, lat: np.ndarray) -> Places:
    blank = pa.nulls(len(ids), pa.string())
    return Places(pa.array(ids), blank, blank, lon, lat)
