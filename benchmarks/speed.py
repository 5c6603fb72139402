"""Times Conflation QA beside its peers, each job in a process of its own, imports excluded.

scripts/in-env python benchmarks/speed.py [--records N] [--variant NAME] [--data FOLDER] [--wide]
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
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path

import numpy as np
import pandas as pd
import peers
import pyogrio
from national import VARIANTS, region_grid, write_national
from peers import PER_STRATUM, Work

from conflation_qa import core
from conflation_qa.core.labelling.simulation import read_truth, simulate_labeller
from conflation_qa.core.overview import write_overview
from conflation_qa.core.strata import add_region

LAZY_IMPORTS = ("charset_normalizer", "matplotlib.figure", "pyarrow.csv", "scipy.spatial")
LABELLED, MANY_STRATA = "labelled.gpkg", "many-strata.gpkg"
Job = Callable[[Path, Path], Work]


def from_files(data: Path, scratch: Path, method: str) -> Work:
    records, osm = (next(data.glob(f"{stem}.*")) for stem in ("records", "osm"))

    def work() -> None:
        study = core.create_study(scratch / "study.gpkg", records, osm)
        core.add_run(study, data / "run_a.csv", "a")
        core.sample(study, "a", PER_STRATUM, method)

    return work


def make_labelled(data: Path, scratch: Path) -> Work:
    """The study that the later jobs start from: two runs, and a labelled sample."""
    from_files(data, scratch, "focused")()
    study = core.Study.open(scratch / "study.gpkg")
    core.add_run(study, data / "run_b.csv", "b")
    simulate_labeller(study, read_truth(data / "truth.csv"))
    return lambda: shutil.move(study.path, scratch.parent / LABELLED)


def make_many_strata(data: Path, scratch: Path) -> Work:
    """That study with 500 strata, and 30 labelled records in each."""
    study = core.copy_study(
        core.Study.open(scratch.parent / LABELLED), scratch.parent / MANY_STRATA
    )
    regions = scratch / "regions.gpkg"
    pyogrio.write_dataframe(region_grid(25, 20), regions)
    core.stratify(study, [core.Regions(regions, "region")])
    core.sample(study, "a", 30)
    return lambda: simulate_labeller(study, read_truth(data / "truth.csv"))


def on_study(
    action: Callable[[core.Study, Path], object], warm: bool = False, name: str = LABELLED
) -> Job:
    """A warm study has been scored once, as in the dock. A cold one is opened inside the timing."""

    def job(data: Path, scratch: Path) -> Work:
        path = shutil.copyfile(scratch.parent / name, scratch / "study.gpkg")
        if not warm:
            return lambda: action(core.Study.open(path), data)
        study = core.Study.open(path)
        core.score(study, "a")
        return lambda: action(study, data)

    return job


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
    ids = core.Study.open(scratch.parent / LABELLED).records.ids.to_pylist()
    labels = truth.drop_duplicates("record_id").set_index("record_id")[["osm_id"]].reindex(ids)
    labels.assign(verdict=np.where(labels["osm_id"].isna(), "none", "same")).to_csv(path)
    return on_study(lambda study, _: core.import_labels(study, path, "bulk"))(data, scratch)


def command(*words: str) -> Job:
    """In a new process, so with its start-up. It runs beside the labelled study."""
    line = [sys.executable, "-m", "conflation_qa.cli", *words]
    return lambda _, scratch: partial(
        subprocess.check_output, line, cwd=scratch.parent, stderr=subprocess.DEVNULL
    )


def by_command(data: Path, scratch: Path) -> Work:
    records, osm = (str(next(data.glob(f"{stem}.*"))) for stem in ("records", "osm"))
    study = str(scratch / "study.gpkg")
    steps = [
        command("init", study, "--records", records, "--osm", osm),
        command("add-run", study, str(data / "run_a.csv"), "--name", "a"),
        command(
            "sample", study, "--run", "a", "--per-stratum", str(PER_STRATUM), "--method", "simple"
        ),
    ]
    return lambda: [step(data, scratch)() for step in steps]


def by_processing(data: Path, scratch: Path) -> Work:
    application, run = peers.start_processing()
    from conflation_qa.ui.algorithms.provider import Provider

    provider = Provider()
    application.processingRegistry().addProvider(provider)
    records, osm = (str(next(data.glob(f"{stem}.*"))) for stem in ("records", "osm"))
    steps = {
        "createstudy": {"RECORDS": records, "OSM": osm},
        "addrun": {"INPUT": str(data / "run_a.csv"), "NAME": "a"},
        "sample": {"PER_STRATUM": PER_STRATUM, "METHOD": "simple"},
    }

    def work() -> object:
        for name, values in steps.items():
            run(provider.algorithm(name), {"STUDY": str(scratch / "study.gpkg"), **values})
        return application  # must outlive the work

    return work


ANALYSES: dict[str, Callable[[core.Study, Path], object]] = {
    "open and score": lambda study, _: core.score(study, "a"),
    "check": lambda study, _: core.check(study, "a", "b"),
    "calibrate by stratum": lambda study, _: core.calibrate(study, "a", 0.95, by_stratum=True),
    "diagnose": lambda study, _: core.diagnose(study, "a"),
    "full report": lambda it, _: core.write_report(it, "b", it.path.with_name("r.html"), "a"),
}
GEOPANDAS, SJOIN = "geopandas script", "geopandas sjoin of 400 regions"
PEERS: dict[str, Job] = {
    GEOPANDAS: peers.with_geopandas,
    SJOIN: peers.regions_with_geopandas,
    "QGIS algorithms": peers.with_qgis,
}
OURS: dict[str, Job] = {
    "init, add-run, simple sample": partial(from_files, method="simple"),
    "init, add-run, focused sample": partial(from_files, method="focused"),
    "add a second run and score it": on_study(second_run),
    "assign 400 regions": on_study(assign_regions, warm=True),
    "label and score again": on_study(one_more_label, warm=True),
    "draw a region and score again": on_study(one_more_region, warm=True),
    **{name: on_study(action) for name, action in ANALYSES.items()},
}
WIDE: dict[str, Job] = {
    **{f"500 strata: {name}": on_study(it, name=MANY_STRATA) for name, it in ANALYSES.items()},
    "add a run with ten candidates a record, and score it": ten_candidates,
    "add the baseline run": on_study(lambda study, _: core.add_baseline_run(study)),
    "import a label for every record": a_label_each,
    "export the records as CSV": on_study(
        lambda study, _: core.export(study, "records", study.path.with_suffix(".csv"))
    ),
    "write the overview": on_study(
        lambda study, _: write_overview(study, "a", study.path.with_name("overview.gpkg"))
    ),
    "Processing: create, add a run, simple sample": by_processing,
    "command: `init`, `add-run`, simple `sample`": by_command,
    "command: `--help`": command("--help"),
    "command: `score`": command("score", LABELLED, "--run", "a"),
}
JOBS = {**PEERS, **OURS, **WIDE, "prepare": make_labelled, "prepare wide": make_many_strata}


def run_here(name: str, data: Path, scratch: Path) -> None:
    for module in LAZY_IMPORTS:
        import_module(module)
    work = JOBS[name](data, scratch)
    start, cpu_before = time.perf_counter(), sum(os.times()[:4])
    work()
    seconds, cpu = time.perf_counter() - start, sum(os.times()[:4]) - cpu_before
    # Not getrusage, which inherits the peak of the process that started this one.
    peak_kb = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
    print(seconds, cpu, int(peak_kb) / 1e6, flush=True)
    os._exit(0)  # a headless QGIS can crash on its way out


def measure(name: str, data: Path, root: Path) -> list[float]:
    """Seconds, CPU seconds, and the process's peak memory in GB."""
    with tempfile.TemporaryDirectory(dir=root) as scratch:
        line = [sys.executable, __file__, "--data", str(data), "--job", name, scratch]
        environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
        output = subprocess.check_output(line, env=environment, text=True)
    return [float(figure) for figure in output.split()[-3:]]


def print_table(names: list[str], data: Path, root: Path, repeats: int) -> None:
    compared = bool(PEERS.keys() & names)
    print("| Job | Seconds | CPU seconds | Peak GB |" + " Share of geopandas' time |" * compared)
    print("|---|--:|--:|--:|" + "--:|" * compared)
    seconds: dict[str, float] = {}
    for name in names:
        runs = [measure(name, data, root) for _ in range(1 if "QGIS" in name else repeats)]
        seconds[name], cpu, peak = np.median(runs, axis=0)
        cells = [f"{seconds[name]:.2f}", f"{cpu:.2f}", "" if "command" in name else f"{peak:.2f}"]
        if compared:
            peer = seconds.get(SJOIN if "400 regions" in name else GEOPANDAS)
            cells.append(f"{seconds[name] / peer:.2f}" if peer else "")
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--records", type=int, default=1_000_000)
    parser.add_argument("--variant", choices=VARIANTS, default=VARIANTS[0])
    parser.add_argument("--data", type=Path, help="a folder like the one that national.py writes")
    parser.add_argument("--repeats", type=int, default=3, help="the median is shown")
    parser.add_argument("--no-peers", action="store_true")
    parser.add_argument("--wide", action="store_true", help="time the other jobs instead")
    parser.add_argument("--only", default="", metavar="PATTERN", help="of the jobs' names")
    parser.add_argument("--job", nargs=2, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.job:
        run_here(options.job[0], options.data, Path(options.job[1]))

    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        data = (options.data or root / "data").resolve()
        if not options.data:
            write_national(data, options.records, options.variant)
        with_peers = not (options.no_peers or options.wide) and options.variant == VARIANTS[0]
        jobs = WIDE if options.wide else {**PEERS, **OURS} if with_peers else OURS
        names = [name for name in jobs if re.search(options.only, name)]
        if not all(name in PEERS or name.startswith("init") for name in names):
            measure("prepare", data, root)
        if any("500 strata" in name for name in names):
            measure("prepare wide", data, root)
        print_table(names, data, root, options.repeats)


if __name__ == "__main__":
    main()
