"""The provider in the real qgis_process, alone and in a model, and its page in the manual."""

import re
import runpy
import shlex
from pathlib import Path

from qgis.core import (
    QgsExpression,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
    QgsProcessingModelParameter,
    QgsProcessingParameterVectorLayer,
)

from conflation_qa import core
from support import ROOT

Source = QgsProcessingModelChildParameterSource
PAGE = ROOT / "docs" / "processing.md"


def test_the_reference_is_current(qgis_app):
    script = runpy.run_path(str(ROOT / "scripts" / "write_processing_reference.py"))
    assert PAGE.read_text("utf-8") == script["reference"](), "run: make docs"


def test_the_documented_commands_work(qgis_process, demo):
    commands = re.findall(r"^qgis_process (.*)", PAGE.read_text("utf-8"), re.MULTILINE)
    for command in commands:
        done = qgis_process(*shlex.split(command))
        assert done.returncode == 0 or command.startswith("plugins"), done.stderr
    estimate = core.score(core.Study.open("mine.gpkg"), "a").overall.precision.estimate
    assert f",{estimate}," in Path("scores.csv").read_text()


def test_a_regression_sets_the_exit_code_if_asked(qgis_process, demo):
    check = ("conflation_qa:check", "STUDY=study.gpkg", "BASELINE=a", "RUN=b")
    fallen = qgis_process.results(*check)["REGRESSIONS"].splitlines()[0]
    done = qgis_process("run", check[0], "--", *check[1:], "FAIL_ON=regression")
    assert done.returncode == 1 and f"Regression in: {fallen}" in done.stderr


def test_a_pdf_is_written(qgis_process, demo):
    qgis_process.results("conflation_qa:report", "STUDY=study.gpkg", "OUTPUT=report.pdf")
    assert Path("report.pdf").read_bytes().startswith(b"%PDF")


def test_without_the_libraries_it_loads_and_says_how_to_install_them(qgis_process, demo):
    hidden = ("geopandas", "pandas", "pyarrow", "pyogrio", "pyproj", "scipy", "shapely")
    (demo / "sitecustomize.py").write_text(f"import sys\nsys.modules |= dict.fromkeys({hidden})\n")
    qgis_process.environment["PYTHONPATH"] = f"{demo}:{qgis_process.environment['PYTHONPATH']}"
    assert "conflation_qa:score" in qgis_process("list").stdout
    done = qgis_process("run", "conflation_qa:score", "--", "STUDY=study.gpkg")
    assert done.returncode != 0 and "Traceback" not in done.stderr
    assert re.search(r'install .*"geopandas>=1.0"', done.stderr)


def add_step(model, name, algorithm, outputs=(), **values):
    step = QgsProcessingModelChildAlgorithm(f"conflation_qa:{algorithm}")
    step.setChildId(name)
    step.setDescription(name)
    for parameter, value in values.items():
        source = value if isinstance(value, Source) else Source.fromStaticValue(value)
        step.addParameterSources(parameter, [source])
    final = {}
    for output in outputs:
        final[output.lower()] = QgsProcessingModelOutput(output.lower())
        final[output.lower()].setChildId(name)
        final[output.lower()].setChildOutputName(output)
    step.setModelOutputs(final)
    model.addChildAlgorithm(step)
    return Source.fromChildOutput(name, "STUDY")


def test_a_file_given_to_a_model_is_read_with_all_its_layers(provider, qgis_process, demo):
    import geopandas

    features = geopandas.read_file("osm.gpkg")
    features[:100].to_file("parts.gpkg", layer="first")
    features[100:].to_file("parts.gpkg", layer="rest")
    model = QgsProcessingModelAlgorithm("create")
    model.addModelParameter(
        QgsProcessingParameterVectorLayer("osm"), QgsProcessingModelParameter("osm")
    )
    osm = Source.fromModelParameter("osm")
    add_step(model, "create", "createstudy", ["STUDY"], RECORDS="records.csv", OSM=osm)
    model.updateDestinationParameters()
    model.toFile("create.model3")
    qgis_process.results("create.model3", f"osm={demo}/parts.gpkg", "create:study=new.gpkg")
    assert len(core.Study.open("new.gpkg").features) == len(features)


def test_a_model_passes_on_the_study_tables_and_numbers(provider, qgis_process, demo):
    model = QgsProcessingModelAlgorithm("chain")
    model.addModelParameter(
        QgsProcessingParameterVectorLayer("osm"), QgsProcessingModelParameter("osm")
    )
    records, osm = (
        Source.fromExpression(QgsExpression.quotedString("records.csv")),
        Source.fromModelParameter("osm"),
    )
    add_step(model, "old", "exportlabels", STUDY="study.gpkg")
    study = add_step(model, "create", "createstudy", ["STUDY"], RECORDS=records, OSM=osm)
    study = add_step(
        model, "add", "addrun", STUDY=study, INPUT="run_a.csv", NAME="a", THRESHOLD=0.5
    )
    study = add_step(model, "draw", "sample", STUDY=study, PER_STRATUM=100, METHOD="simple")
    labels = Source.fromChildOutput("old", "OUTPUT")
    study = add_step(model, "label", "importlabels", STUDY=study, INPUT=labels)
    study = add_step(model, "tune", "calibrate", STUDY=study, TARGET=0.85)
    threshold = Source.fromChildOutput("tune", "THRESHOLD")
    study = add_step(
        model, "again", "addrun", STUDY=study, INPUT="run_a.csv", NAME="tuned", THRESHOLD=threshold
    )
    tuned = Source.fromChildOutput("again", "RUN")
    add_step(model, "check", "check", ["OUTPUT"], STUDY=study, BASELINE="a", RUN=tuned)
    model.updateDestinationParameters()
    assert model.validate() == (True, []) and model.toFile("chain.model3")

    qgis_process.results(
        "chain.model3", "osm=osm.gpkg", "create:study=new.gpkg", "check:output=changes.csv"
    )
    new, old = core.Study.open("new.gpkg"), core.Study.open("study.gpkg")
    assert new.run("tuned").threshold == core.calibrate(old, "a", 0.85).threshold
    assert len(Path("changes.csv").read_text().splitlines()) == len(new.strata) + 2
