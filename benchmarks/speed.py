"""Times Conflation QA beside its peers, each job in a process of its own, imports excluded.

scripts/in-env python benchmarks/speed.py [PART ...] [--only PATTERN] [--records N] [--data FOLDER]
"""

from __future__ import annotations

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from itertools import product, repeat
from pathlib import Path

import numpy as np
import pandas as pd
import peers
from interfaces import INTERFACES, STEPS, Interface
from national import region_grid, write_national
from peers import PER_STRATUM, Work

from conflation_qa import core
from conflation_qa.core.labelling.simulation import read_truth, simulate_labeller
from conflation_qa.core.overview import write_overview
from conflation_qa.core.strata import add_region

LAZY_IMPORTS = ("charset_normalizer", "matplotlib.figure", "pyarrow.csv", "scipy.spatial")
LABELLED, MANY_STRATA, DECIDED = "labelled", "many-strata", "decided"
UPDATED, GOLD = "updated", "gold"
Job = Callable[[Path, Path], Work]  # from the data's folder and an empty one
Action = Callable[[core.Study, Path], object]


def from_files(data: Path, scratch: Path, method: str) -> Work:
    records, osm = (next(data.glob(f"{stem}.*")) for stem in ("records", "osm"))

    def work() -> None:
        study = core.create_study(scratch / "study.gpkg", records, osm)
        core.add_run(study, data / "run_a.csv", "a")
        core.sample(study, "a", PER_STRATUM, method)

    return work


def label(study: core.Study, data: Path) -> None:
    truth = pd.read_csv(data / "truth.csv")
    drawn = truth[truth["record_id"].isin(core.table_of(study, "sample")["record_id"].to_pylist())]
    simulate_labeller(study, read_truth(core.Source(drawn)))


def two_runs_labelled(data: Path, scratch: Path) -> Work:
    def work() -> None:
        from_files(data, scratch, "focused")()
        study = core.Study.open(scratch / "study.gpkg")
        core.add_run(study, data / "run_b.csv", "b")
        label(study, data)

    return work


def many_strata(study: core.Study, data: Path) -> None:
    core.stratify(study, [core.Regions(core.Source(region_grid(25, 20)), "region")])
    core.sample(study, "a", 30)
    label(study, data)


def decide(study: core.Study, _: Path) -> core.Decision:
    return core.decide(study, "a", 0.95, 0.9)


def decide_to_the_end(study: core.Study, data: Path) -> None:
    while decide(study, data).status != "standing":
        label(study, data)


def import_gold(study: core.Study, data: Path) -> None:
    core.import_labels(study, data / "truth.csv", "gold", complete=True)


def update(study: core.Study, data: Path) -> None:
    core.update_study(study, osm=data / "newer-osm.gpkg")


def on_study(action: Action, warm: bool = False, start: str = LABELLED) -> Job:
    """A warm study has been scored once, as in the dock. A cold one is opened inside the timing."""

    def job(data: Path, scratch: Path) -> Work:
        path = shutil.copyfile(prepared(start, data, scratch), scratch / "study.gpkg")
        if not warm:
            return lambda: action(core.Study.open(path), data)
        study = core.Study.open(path)
        core.score(study, "a")
        return lambda: action(study, data)

    return job


def prepared(start: str, data: Path, scratch: Path) -> Path:
    """One of the `STARTS`, made by the first job that needs it."""
    folder = scratch.parent / f"{data.name}-{start}"
    if not folder.exists():
        folder.mkdir()
        in_new_process(start, data, folder)
    return folder / "study.gpkg"


def export(what: str, start: str = LABELLED) -> Job:
    return on_study(
        lambda it, _: core.export(it, what, it.path.with_suffix(".csv"), "a"), False, start
    )


def second_run(study: core.Study, data: Path) -> None:
    core.add_run(study, data / "run_b.csv", "c")
    core.score(study, "c")


def one_more_label(study: core.Study, _: Path) -> None:
    core.record_answers(study, [core.Answer(study.records.ids[0].as_py(), "unsure")], "simulated")
    core.score(study, "a")


def one_more_region(study: core.Study, _: Path) -> None:
    lon, lat = study.records.lon[0], study.records.lat[0]
    add_region(study, "drawn", [(lon - 0.5, lat - 0.3), (lon + 0.5, lat - 0.3), (lon, lat + 0.5)])
    core.score(study, "a")


def assign_regions(study: core.Study, data: Path) -> None:
    core.stratify(study, [core.Regions(data / "regions.gpkg", "region")])


def ten_candidates(data: Path, scratch: Path) -> Work:
    run = pd.read_csv(data / "run_a.csv").dropna()
    others = [
        run.assign(osm_id=np.roll(run["osm_id"], n), score=run["score"] / n) for n in range(2, 11)
    ]
    path = scratch / "ten.csv"
    pd.concat([run, *others]).sort_values("record_id").to_csv(path, index=False)
    return on_study(lambda it, _: core.score(it, core.add_run(it, path, "c").name))(data, scratch)


def a_label_each(data: Path, scratch: Path) -> Work:
    truth, path = pd.read_csv(data / "truth.csv").dropna(), scratch / "labels.csv"
    ids = core.Study.open(prepared(LABELLED, data, scratch)).records.ids.to_pylist()
    labels = truth.drop_duplicates("record_id").set_index("record_id")[["osm_id"]].reindex(ids)
    labels.assign(verdict=np.where(labels["osm_id"].isna(), "none", "same")).to_csv(path)
    return on_study(lambda study, _: core.import_labels(study, path, "bulk"))(data, scratch)


STARTS: dict[str, Job] = {
    LABELLED: two_runs_labelled,
    MANY_STRATA: on_study(many_strata),
    DECIDED: on_study(decide_to_the_end),
    UPDATED: on_study(update),
    GOLD: on_study(import_gold),
}
ANALYSES: dict[str, Action] = {
    "open and score": lambda study, _: core.score(study, "a"),
    "check": lambda study, _: core.check(study, "a", "b"),
    "calibrate by stratum": lambda study, _: core.calibrate(study, "a", 0.95, by_stratum=True),
    "diagnose": lambda study, _: core.diagnose(study, "a"),
    "full report": lambda it, _: core.write_report(it, "b", it.path.with_name("r.html"), "a"),
}
PEERS: dict[str, Job] = {
    "geopandas script": peers.with_geopandas,
    "geopandas sjoin of 400 regions": peers.regions_with_geopandas,
}
SAMPLES: dict[str, Job] = {
    "from files to a simple sample": partial(from_files, method="simple"),
    "from files to the default sample": partial(from_files, method="focused"),
}
STUDY: dict[str, Job] = {
    **{name: on_study(action) for name, action in ANALYSES.items()},
    "label and score again": on_study(one_more_label, warm=True),
    "draw a region and score again": on_study(one_more_region, warm=True),
    "add a run, test it for training, and score it": on_study(second_run),
    "explain": on_study(lambda study, _: core.explain(study, "a")),
    "decide, first round": on_study(decide),
    "export decisions": export("decisions", DECIDED),
}
BULK: dict[str, Job] = {
    "add the baseline run": on_study(lambda study, _: core.add_baseline_run(study)),
    "write the overview": on_study(
        lambda study, _: write_overview(study, "a", study.path.with_name("overview.gpkg"))
    ),
    "evaluate": lambda data, _: partial(core.evaluate, data / "truth.csv", data / "run_a.csv"),
    "import a label for every record": a_label_each,
    "import a complete gold set": on_study(import_gold),
    "open a study with a gold set": on_study(lambda *_: None, start=GOLD),
    "open and score it": on_study(ANALYSES["open and score"], start=GOLD),
    "update the OSM data": on_study(update),
    "export labels after an update": export("labels", UPDATED),
}
REGIONS: dict[str, Job] = {"assign 400 regions": on_study(assign_regions, warm=True)}
WIDE: dict[str, Job] = {
    **{f"500 strata: {name}": on_study(it, start=MANY_STRATA) for name, it in ANALYSES.items()},
    "add a run with ten candidates a record, and score it": ten_candidates,
    "export records": export("records"),
}
QGIS: dict[str, Job] = {"QGIS algorithms": peers.with_qgis}
JOBS = STARTS | PEERS | SAMPLES | STUDY | BULK | REGIONS | WIDE | QGIS
(SCRIPT, SJOIN), (SIMPLE, _) = PEERS, SAMPLES
# Each part is a table, and each of its rows a kind of data and a job. A peer precedes our jobs.
PARTS: dict[str, list[tuple[str, str]]] = {
    "peers": [
        *product(("points", "distinct-names"), [SCRIPT, *SAMPLES]),
        *product(["footprints"], [SCRIPT, SIMPLE]),
        *product(["points"], [SJOIN, *REGIONS]),
    ],
    "study": [*product(["points"], STUDY)],
    "bulk": [*product(["points"], BULK)],
    "links": [*product(["footprints"], list(ANALYSES)[:3])],
    "interfaces": [*product(["points"], INTERFACES)],
    "wide": [*product(["points"], WIDE)],
    "inputs": [*product(("long-ids", "csv", "one-city"), [SIMPLE])],
    "qgis": [*product(["points"], [SCRIPT, *QGIS])],
}
USUAL_PARTS = list(PARTS)[:4]


def timed(work: Work) -> tuple[float, float]:
    """Seconds and CPU seconds, with those of any process that it starts."""
    start, cpu_before = time.perf_counter(), sum(os.times()[:4])
    work()
    return time.perf_counter() - start, sum(os.times()[:4]) - cpu_before


def every_step(take: Interface, data: Path, scratch: Path) -> Iterator[float]:
    os.chdir(scratch)
    for file in data.iterdir():
        Path(file.name).symlink_to(file)
    for name, step in STEPS.items():
        if name == "score":
            label(core.Study.open("study.gpkg"), data)
        yield from timed(partial(take, step))


def run_here(name: str, data: Path, scratch: Path) -> None:
    for module in LAZY_IMPORTS:
        import_module(module)
    if name in INTERFACES:
        take = INTERFACES[name]()
        print(*every_step(take, data, scratch), flush=True)
    else:
        work = JOBS[name](data, scratch)  # which may hold QGIS, so it stays until the end
        times = timed(work)
        # Not getrusage, which inherits the peak of the process that started this one.
        peak_kb = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
        print(*times, int(peak_kb) / 1e6, flush=True)
    os._exit(0)  # a headless QGIS can crash on its way out


def in_new_process(name: str, data: Path, scratch: Path) -> list[float]:
    """Seconds, CPU seconds and peak memory in GB; for an interface, the first two of each step."""
    line = [sys.executable, __file__, "--job", name, str(data), str(scratch)]
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    output = subprocess.check_output(line, env=environment, text=True)
    return [float(figure) for figure in output.splitlines()[-1].split()]


def print_table(rows: list[tuple[str, str]], data: Path, root: Path, repeats: int) -> None:
    def once(kind: str, name: str) -> list[float]:
        with tempfile.TemporaryDirectory(dir=root) as scratch:
            return in_new_process(name, data / kind, Path(scratch))

    measured = (np.median([once(*row) for _ in range(repeats)], axis=0) for row in rows)
    if rows[0][1] in INTERFACES:
        print_heading(["Job"], [name + unit for _, name in rows for unit in ("", ", CPU")])
        times = np.hstack([it.reshape(-1, 2) for it in measured])
        for name, figures in zip([*STEPS, "all"], [*times, times.sum(axis=0)], strict=True):
            print_row([name], figures)
        return
    compared, peer = rows[0][1] in PEERS, np.nan
    units = ["Seconds", "CPU seconds", "Peak GB"] + ["Share of the peer"] * compared
    print_heading(["Data", "Job"], units)
    for row, figures in zip(rows, measured, strict=True):
        peer = figures[0] if row[1] in PEERS else peer
        print_row(row, [*figures] + [figures[0] / peer] * compared)


def print_heading(texts: list[str], figures: list[str]) -> None:
    print("\n|", " | ".join(texts + figures), "|")
    print("|" + "---|" * len(texts) + "--:|" * len(figures))


def print_row(texts: Iterable[str], figures: Iterable[float]) -> None:
    print("|", " | ".join([*texts, *(f"{it:.2f}" for it in figures)]), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=USUAL_PARTS, help=", ".join(PARTS))
    parser.add_argument("--only", default="", metavar="PATTERN", help="of 'data: job'")
    parser.add_argument("--records", type=int, default=1_000_000)
    parser.add_argument("--data", type=Path, help="keeps the generated data for the next run")
    parser.add_argument("--repeats", type=int, default=1, help="the median is shown")
    parser.add_argument("--job", nargs=3, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.job:
        run_here(options.job[0], *map(Path, options.job[1:]))
    if not set(options.parts) <= set(PARTS):
        parser.error(f"the parts are {', '.join(PARTS)}")

    tables = [
        [row for row in PARTS[part] if re.search(options.only, ": ".join(row))]
        for part in options.parts
    ]
    with tempfile.TemporaryDirectory() as root:
        data = Path(options.data or root, str(options.records)).resolve()
        kinds = {kind for rows in tables for kind, _ in rows if not (data / kind).exists()}
        with ProcessPoolExecutor() as pool:
            list(
                pool.map(
                    write_national, [data / it for it in kinds], repeat(options.records), kinds
                )
            )
        for rows in filter(None, tables):
            print_table(rows, data, Path(root), options.repeats)


if __name__ == "__main__":
    main()
