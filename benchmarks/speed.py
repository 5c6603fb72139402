"""Times Conflation QA beside its peers, each job in a process of its own, imports excluded.

scripts/in-env python benchmarks/speed.py [--records N] [--variant NAME] [--data FOLDER]
"""

from __future__ import annotations

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path

import peers
from national import VARIANTS, write_national
from peers import PER_STRATUM, Work

from conflation_qa import core
from conflation_qa.core.labelling.simulation import read_truth, simulate_labeller
from conflation_qa.core.strata import add_region

LAZY_IMPORTS = ("charset_normalizer", "matplotlib.figure", "pyarrow.csv", "scipy.spatial")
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
    return lambda: shutil.move(study.path, scratch.parent / "labelled.gpkg")


def on_study(action: Callable[[core.Study, Path], object], warm: bool = False) -> Job:
    """A warm study has been scored once, as in the dock. A cold one is opened inside the timing."""

    def job(data: Path, scratch: Path) -> Work:
        path = shutil.copyfile(scratch.parent / "labelled.gpkg", scratch / "study.gpkg")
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
    "open and score": on_study(lambda study, _: core.score(study, "a")),
    "label and score again": on_study(one_more_label, warm=True),
    "draw a region and score again": on_study(one_more_region, warm=True),
    "check": on_study(lambda study, _: core.check(study, "a", "b")),
    "calibrate by stratum": on_study(lambda it, _: core.calibrate(it, "a", 0.95, by_stratum=True)),
    "full report": on_study(
        lambda study, _: core.write_report(study, "b", study.path.with_name("r.html"), "a")
    ),
}
JOBS = {**PEERS, **OURS, "prepare": make_labelled}


def run_here(name: str, data: Path, scratch: Path) -> None:
    for module in LAZY_IMPORTS:
        import_module(module)
    work = JOBS[name](data, scratch)
    start = time.perf_counter()
    work()
    seconds = time.perf_counter() - start
    # Not getrusage, which inherits the peak of the process that started this one.
    peak_kb = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
    print(seconds, int(peak_kb) / 1e6, flush=True)
    os._exit(0)  # a headless QGIS can crash on its way out


def measure(name: str, data: Path, root: Path) -> tuple[float, float]:
    """Seconds, and the process's peak memory in GB."""
    with tempfile.TemporaryDirectory(dir=root) as scratch:
        command = [sys.executable, __file__, "--data", str(data), "--job", name, scratch]
        environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
        output = subprocess.check_output(command, env=environment, text=True)
    seconds, memory = output.split()[-2:]
    return float(seconds), float(memory)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--records", type=int, default=1_000_000)
    parser.add_argument("--variant", choices=VARIANTS, default=VARIANTS[0])
    parser.add_argument("--data", type=Path, help="a folder like the one that national.py writes")
    parser.add_argument("--repeats", type=int, default=3, help="the median is shown")
    parser.add_argument("--no-peers", action="store_true")
    parser.add_argument("--job", nargs=2, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.job:
        run_here(options.job[0], options.data, Path(options.job[1]))

    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        data = options.data or root / "data"
        if not options.data:
            write_national(data, options.records, options.variant)
        measure("prepare", data, root)
        with_peers = not options.no_peers and options.variant == VARIANTS[0]
        print("| Job | Seconds | Peak GB | Share of the geopandas time |\n|---|--:|--:|--:|")
        seconds: dict[str, float] = {}
        for name in {**PEERS, **OURS} if with_peers else OURS:
            repeats = 1 if "QGIS" in name else options.repeats
            times, peaks = zip(*(measure(name, data, root) for _ in range(repeats)), strict=True)
            seconds[name] = statistics.median(times)
            peer = seconds.get(SJOIN if "400 regions" in name else GEOPANDAS)
            share = f"{seconds[name] / peer:.2f}" if peer else ""
            print(f"| {name} | {seconds[name]:.2f} | {max(peaks):.2f} | {share} |", flush=True)


if __name__ == "__main__":
    main()
