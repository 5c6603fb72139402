"""One study from its files to the hand-over, through the API, the command or Processing."""

from __future__ import annotations

import compileall
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from peers import start_processing

from conflation_qa import core

STUDY = "study.gpkg"


class Step(NamedTuple):
    """A job on files in the working folder. Both lines leave the study out."""

    command: str
    algorithm: str  # as for qgis_process
    api: Callable[[Callable[[], core.Study]], object]  # is given what opens the study


STEPS = {
    "create the study": Step(
        "init --records records.gpkg --osm osm.gpkg",
        "createstudy RECORDS=records.gpkg OSM=osm.gpkg",
        lambda _: core.create_study(STUDY, "records.gpkg", "osm.gpkg"),
    ),
    "add the baseline run": Step(
        "add-run --baseline --name b",
        "addbaselinerun NAME=b",
        lambda study: core.add_baseline_run(study(), "b"),
    ),
    "add a run": Step(
        "add-run run_a.csv --name a",
        "addrun INPUT=run_a.csv NAME=a",
        lambda study: core.add_run(study(), "run_a.csv", "a"),
    ),
    "sample": Step(
        "sample --run a --per-stratum 100",
        "sample PER_STRATUM=100",
        lambda study: core.sample(study(), "a", 100),
    ),
    "list the queue": Step("queue", "queue OUTPUT=queue.csv", lambda study: core.queue(study())),
    "score": Step("score --run a", "score", lambda study: core.score(study(), "a")),
    "history": Step("history", "history", lambda study: core.history(study())),
    "check": Step(
        "check --baseline b --run a",
        "check BASELINE=b",
        lambda study: core.check(study(), "b", "a"),
    ),
    "calibrate": Step(
        "calibrate --run a --precision 0.95",
        "calibrate TARGET=0.95",
        lambda study: core.calibrate(study(), "a", 0.95),
    ),
    "diagnose": Step("diagnose --run a", "diagnose", lambda study: core.diagnose(study(), "a")),
    "explain": Step("explain --run a", "explain", lambda study: core.explain(study(), "a")),
    "report": Step(
        "report --run a -o report.html",
        "report OUTPUT=report.html",
        lambda study: core.write_report(study(), "a", "report.html"),
    ),
    "decide, first round": Step(
        "decide --run a --update 0.95 --add 0.9",
        "decide UPDATE=0.95 ADD=0.9",
        lambda study: core.decide(study(), "a", 0.95, 0.9),
    ),
    "export decisions": Step(
        "export decisions --run a -o decisions.csv",
        "exporttable TABLE=decisions OUTPUT=decisions.csv",
        lambda study: core.export(study(), "decisions", "decisions.csv", "a"),
    ),
    "write the wiki text": Step(
        "wiki -o piles.wiki",
        "wiki OUTPUT=piles.wiki",
        lambda study: core.write_decision_text(study(), "piles.wiki"),
    ),
    "copy the study": Step(
        "copy copy.gpkg",
        "copystudy OUTPUT=copy.gpkg",
        lambda study: core.copy_study(study(), "copy.gpkg"),
    ),
    "stratify by 400 regions": Step(
        "stratify --regions regions.gpkg --region-name region",
        "stratify REGIONS=regions.gpkg REGION_NAME=region",
        lambda study: core.stratify(study(), [core.Regions("regions.gpkg", "region")]),
    ),
    "import the true pairs": Step(
        "import-labels truth.csv",
        "importlabels INPUT=truth.csv",
        lambda study: core.import_labels(study(), "truth.csv"),
    ),
    "evaluate": Step(
        "evaluate --truth truth.csv --run run_a.csv",
        "evaluate TRUTH=truth.csv INPUT=run_a.csv",
        lambda _: core.evaluate("truth.csv", "run_a.csv"),
    ),
}
Interface = Callable[[Step], object]


def api() -> Interface:
    return lambda step: step.api(partial(core.Study.open, STUDY))


def command() -> Interface:
    """Each step is a process, so its start-up counts."""
    compileall.compile_dir(Path(core.__file__).parent, quiet=1)  # as pip does on installing it

    def take(step: Step) -> None:
        name, *words = step.command.split()
        study = [] if name == "evaluate" else [STUDY]
        line = [sys.executable, "-m", "conflation_qa.cli", name, *study, *words]
        done = subprocess.run(line, capture_output=True, text=True, check=False)
        if done.returncode not in (0, 1, 3):  # a regression and an open question are results
            raise RuntimeError(done.stderr)

    return take


def processing() -> Interface:
    """In a QGIS that is running already, as from the toolbox."""
    application, run = start_processing()
    from conflation_qa.ui.algorithms.provider import Provider

    application.processingRegistry().addProvider(provider := Provider())

    def take(step: Step) -> object:
        name, *words = step.algorithm.split()
        run(provider.algorithm(name), dict([("STUDY", STUDY), *(it.split("=") for it in words)]))
        return application  # must outlive the work

    return take


INTERFACES = {"API": api, "Command": command, "Processing": processing}
