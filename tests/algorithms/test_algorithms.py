"""Each algorithm gives what the API gives."""

import csv
import json
from pathlib import Path

import pytest
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsProcessingFeedback,
    QgsProcessingUtils,
    QgsVectorLayer,
)

from conflation_qa import core
from support import SHARED, needs_real_data

STUDY = "study.gpkg"
TEMPORARY = "TEMPORARY_OUTPUT"


def rows(path):
    with Path(path).open(encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream))


def as_json(result):
    return json.loads(core.to_json(result))


def test_the_defaults_and_choices_are_those_of_the_core():
    from conflation_qa.core import evidence as candidates
    from conflation_qa.core import exports, inputs, preparation
    from conflation_qa.core.analysis import regression
    from conflation_qa.core.model import draws, requests, runs
    from conflation_qa.core.stats import estimator
    from conflation_qa.ui.algorithms import parameters

    modules = (core, candidates, exports, inputs, preparation, estimator, regression, draws)
    modules += (requests, runs, inputs.runs)
    originals = {name: value for module in modules for name, value in vars(module).items()}
    copies = {name: value for name, value in vars(parameters).items() if name.isupper()}
    assert copies == {name: originals[name] for name in copies}


def test_scores_come_as_numbers_as_a_table_and_as_json(run, demo):
    found = run("score", STUDY=STUDY, RUN="a", OUTPUT="scores.csv", JSON="scores.json")
    scores = core.score(core.Study.open(STUDY), "a")
    assert found["PRECISION"] == scores.overall.precision.estimate
    assert found["RECALL_LOW"] == scores.overall.recall.low
    assert json.loads(Path(found["JSON"]).read_text()) == as_json(scores)
    assert [(row["stratum"], float(row["f1_high"])) for row in rows(found["OUTPUT"])] == [
        (row.stratum, row.f1.high) for row in (scores.overall, *scores.strata)
    ]


def test_an_empty_run_is_the_newest_and_an_empty_threshold_is_none(run, demo):
    assert run("addrun", STUDY=STUDY, INPUT="run_a.csv", NAME="c")["RUN"] == "c"
    study = core.Study.open(STUDY)
    assert study.run("c").threshold is None
    assert run("score", STUDY=STUDY)["RECALL"] == core.score(study, "c").overall.recall.estimate
    history = rows(run("history", STUDY=STUDY, OUTPUT="history.csv")["OUTPUT"])
    assert [(row["run"], row["threshold"]) for row in history] == [
        ("a", "0.5"),
        ("b", "0.5"),
        ("c", ""),
    ]


def test_the_unit_and_the_meaning_of_further_rows_can_be_set(run, demo):
    run("count", STUDY=STUDY, COUNT="links")
    run("addrun", STUDY=STUDY, INPUT="run_a.csv", NAME="c", BEST_ONLY=True)
    run("addrun", STUDY=STUDY, INPUT="run_a.csv", NAME="c", REPLACE=True)
    run("addrun", STUDY=STUDY, INPUT="run_a.csv", NAME="d")
    study = core.Study.open(STUDY)
    assert (study.unit, study.run("c").best_only, study.run("d").best_only) == (
        "links",
        True,
        False,
    )


def test_the_direction_of_scores_can_be_set_and_scores_ignored(run, demo):
    run("addrun", STUDY=STUDY, INPUT="run_a.csv", NAME="low", BETTER="lower", THRESHOLD=0)
    run("addrun", STUDY=STUDY, INPUT="run_a.csv", NAME="plain", NO_SCORE=True)
    study = core.Study.open(STUDY)
    assert study.run("low").pairs.lower_is_better and study.run("low").threshold == 0
    assert study.run("plain").pairs.score is None


def test_a_decision_column_can_be_named_or_ignored(run, demo):
    study = core.Study.open(STUDY)
    pairs = zip(study.records.ids[:3], study.features.ids[:3], ("1,1", "1,0", "0,0"), strict=True)
    rows = "".join(f"{record},{feature},{said}\n" for record, feature, said in pairs)
    Path("decided.csv").write_text("record_id,osm_id,match,sure\n" + rows)
    for asked, count in (({}, 2), ({"ACCEPT": "sure"}, 1), ({"NO_ACCEPT": True}, 3)):
        added = run("addrun", STUDY=STUDY, INPUT="decided.csv", NAME=str(count), **asked)
        assert added["PROPOSALS"] == count


def test_a_study_goes_from_files_to_scores(run, demo):
    made = run("createstudy", RECORDS="records.csv", OSM=["osm.gpkg"], SEED=7, STUDY="new.gpkg")
    path = made["STUDY"]
    assert run("stratify", STUDY=path, DENSITY=True, BREAKS="100")["STRATUM_COUNT"] == 2
    assert run("addbaselinerun", STUDY=path)["PROPOSALS"] > made["RECORD_COUNT"] / 2
    drawn = run("sample", STUDY=path, PER_STRATUM=10, METHOD="simple", FOR="recall")["DRAWN"]
    assert drawn == 20 and core.Study.open(path).seed == 7
    assert run("score", STUDY=path)["PRECISION"] is None

    while run("queue", STUDY=path, OUTPUT="queue.csv", OVERWRITE=True)["ROW_COUNT"]:
        answers = [
            f"{row['record_id']},{row['osm_id']},{'same' if row['osm_id'] else 'none'}\n"
            for row in rows("queue.csv")
        ]
        Path("answers.csv").write_text("".join(["record_id,osm_id,verdict\n", *answers]))
        assert run("importlabels", STUDY=path, INPUT="answers.csv")["ADDED"] == len(answers)
    assert run("score", STUDY=path)["PRECISION"] == 1
    assert run("exportlabels", STUDY=path, OUTPUT="labels.csv")["ROW_COUNT"] >= drawn
    outcomes = run("exporttable", STUDY=path, TABLE="outcomes", OUTPUT=TEMPORARY)["OUTPUT"]
    layer = QgsVectorLayer(outcomes)
    assert layer.isSpatial() and layer.featureCount() == drawn


def test_a_sample_takes_one_measure_of_its_size(run, demo):
    with pytest.raises(RuntimeError, match=r"one of .*\[PER_STRATUM\]"):
        run("sample", STUDY=STUDY, PER_STRATUM=5, HOURS=1)
    assert run("sample", STUDY=STUDY, WITHIN=3)["DRAWN"] > 0
    assert run("sample", STUDY=STUDY, TARGET=0.1, ONLY="dense")["RESULT"] == "pass"


def test_changed_records_are_sampled(run, demo):
    drawn = run("samplechanged", STUDY=STUDY, BASELINE="a", RUN="b", PER_STRATUM=200)["DRAWN"]
    study = core.Study.open(STUDY)
    order = study.draws[-1].order
    assert len(order) == drawn > 0 and study.run("a").differs_from(study.run("b"))[order].all()
    assert run("samplechanged", STUDY=STUDY, BASELINE="a", RUN="a")["DRAWN"] == 0


def test_a_check_gives_its_result_and_fails_only_if_asked(run, demo):
    found = run("check", STUDY=STUDY, BASELINE="a", RUN="b", OUTPUT="changes.csv")
    fallen = core.check(core.Study.open(STUDY), "a", "b").with_result("regression")
    assert (found["RESULT"], found["PASSED"]) == ("regression", False)
    assert found["REGRESSIONS"].splitlines() == [change.stratum for change in fallen]
    with pytest.raises(RuntimeError, match=f"Regression in: {fallen[0].stratum}"):
        run("check", STUDY=STUDY, BASELINE="a", RUN="b", FAIL_ON="undecided", JSON="check.json")
    assert json.loads(Path("check.json").read_text())["result"] == "regression"
    assert run("check", STUDY=STUDY, BASELINE="a", RUN="a", FAIL_ON="undecided")["PASSED"]


def test_a_check_takes_the_pinned_run_floors_and_each_tolerance(run, demo):
    assert run("pin", STUDY=STUDY, RUN="a")["RUN"] == "a"
    lax = {"STUDY": STUDY, "RUN": "b", "PRECISION_TOLERANCE": 0.99, "RECALL_TOLERANCE": 0.99}
    assert run("check", **lax)["PASSED"]
    with pytest.raises(RuntimeError, match=r"for recall: .* not met"):
        run("check", **lax, MIN_RECALL=0.999, FAIL_ON="regression")
    best = core.calibrate(core.Study.open(STUDY), "a", f_beta=2).threshold
    assert run("calibrate", STUDY=STUDY, RUN="a", METRIC="f_beta", BETA=2)["THRESHOLD"] == best
    assert run("pin", STUDY=STUDY, REMOVE=True)["RUN"] == ""


def test_calibration_and_diagnosis_are_those_of_the_api(run, demo):
    study = core.Study.open(STUDY)
    found = run(
        "calibrate", STUDY=STUDY, TARGET=0.85, BY_STRATUM=True, OUTPUT="t.csv", CURVE="c.csv"
    )
    expected = core.calibrate(study, "b", 0.85)
    assert found["THRESHOLD"] == expected.threshold is not None
    assert (len(rows("t.csv")), len(rows("c.csv"))) == (len(study.strata) + 1, len(expected.curve))

    tables = {name: f"{name}.csv" for name in ("OUTCOMES", "MISSES", "RADIUS", "MATRIX", "CLASSES")}
    found, expected = run("diagnose", STUDY=STUDY, **tables), core.diagnose(study, "b")
    assert found["DUPLICATES_HIGH"] == expected.duplicates.high
    assert [row["outcome"] for row in rows("OUTCOMES.csv")] == list(expected.outcomes)
    assert all(rows(path) for path in tables.values())


def people(*pairs):
    layer = QgsVectorLayer("None?field=is:string&field=called:string", "people", "memory")
    for pair in pairs:
        feature = QgsFeature(layer.fields())
        feature.setAttributes(list(pair))
        layer.dataProvider().addFeature(feature)
    return layer


def test_confusion_takes_any_layer_as_it_is_filtered(run, demo):
    brians = [("Brian", "Brian"), ("Brian", "Brian"), ("Brian", "Eliza")]
    layer = people(*brians, ("Steve", "Steve"), ("Steve", "Brian"), ("Zoe", "Zoe"))
    layer.setSubsetString("\"is\" != 'Zoe'")
    found = run("confusion", INPUT=layer, ACTUAL="is", PREDICTED="called", CLASSES="classes.csv")
    assert found["ACCURACY"] == pytest.approx(0.6)
    recalls = {row["class"]: row["recall"] for row in rows("classes.csv")}
    assert (recalls["Steve"], recalls["Eliza"]) == ("0.5", "")


def test_a_formula_in_a_name_stays_text_in_a_table(run, demo):
    run(
        "confusion", INPUT=people(("=1+1", "=1+1")), ACTUAL="is", PREDICTED="called", MATRIX="m.csv"
    )
    assert rows("m.csv") == [{"actual": "'=1+1", "predicted": "'=1+1", "count": "1"}]


@pytest.mark.parametrize("ending", ["gpkg", "csv", "tsv", "xlsx", "geojson"])
def test_qgis_opens_a_table_in_each_format(run, demo, ending):
    written = run("history", STUDY=STUDY, OUTPUT=f"history.{ending}")["OUTPUT"]
    assert QgsVectorLayer(written).featureCount() == 2


def test_a_file_that_qgis_would_garble_is_read_as_it_was_saved(run, demo):
    text = "Register of 2024\n\nid;name;lon;lat\n001;Café;10,5;50,25\n002;Thé;10,6;50,25\n"
    Path("saved.txt").write_bytes(text.encode("utf-16"))
    Path("osm.csv").write_text("osm_id,lon,lat\nn1,10.5,50.25\n")
    run("createstudy", RECORDS="saved.txt", OSM="osm.csv", STUDY="new.gpkg")
    records = core.Study.open("new.gpkg").records
    assert (records.ids.to_pylist(), records.names[0].as_py()) == (["001", "002"], "Café")


def test_strata_come_from_a_layer_of_regions(run, demo):
    Path("regions.csv").write_text(
        'district,wkt\nall,"POLYGON((-170 -80,170 -80,170 80,-170 80,-170 -80))"\n'
    )
    run("stratify", STUDY=STUDY, REGIONS="regions.csv", REGION_NAME="district", OUTPUT="s.csv")
    assert rows("s.csv")[0]["stratum"] == "all"


@pytest.mark.parametrize(
    ("algorithm", "values"),
    [
        ("createstudy", {"RECORDS": "records.csv", "OSM": ["osm.gpkg"]}),
        ("score", {"OUTPUT": STUDY}),
        ("score", {"JSON": STUDY}),
        ("score", {"OUTPUT": f"ogr:dbname='{STUDY}' table=\"scores\" (geom)"}),
        ("exportlabels", {"OUTPUT": STUDY}),
        ("report", {"OUTPUT": STUDY}),
    ],
)
def test_a_study_is_never_overwritten(run, demo, algorithm, values):
    before = Path(STUDY).read_bytes()
    with pytest.raises(RuntimeError):
        run(algorithm, STUDY=STUDY, **values)
    assert Path(STUDY).read_bytes() == before


def test_a_temporary_study_outlasts_qgis(run, demo):
    path = Path(run("createstudy", RECORDS="records.csv", OSM="osm.gpkg", STUDY=TEMPORARY)["STUDY"])
    assert path.exists() and not path.is_relative_to(QgsProcessingUtils.tempFolder())


def test_a_problem_names_the_parameter_that_settles_it(run, demo):
    with pytest.raises(RuntimeError) as problem:
        run("addrun", STUDY=STUDY, INPUT="run_a.csv", NAME="a")
    assert "[REPLACE]" in str(problem.value)
    assert "--" not in str(problem.value) and "Traceback" not in str(problem.value)


def test_cancelling_leaves_no_study(run, demo):
    feedback = QgsProcessingFeedback()
    feedback.cancel()
    with pytest.raises(RuntimeError, match="Cancelled"):
        run("createstudy", feedback, RECORDS="records.csv", OSM="osm.gpkg", STUDY="new.gpkg")
    assert not list(demo.glob("new*"))


def test_a_report_is_a_page_by_default(run, demo):
    page = Path(run("report", STUDY=STUDY, BASELINE="a", OUTPUT=TEMPORARY)["OUTPUT"])
    assert page.suffix == ".html" and "OpenStreetMap" in page.read_text("utf-8")


def test_a_filtered_layer_of_the_project_is_read_as_it_is_shown(run, demo, project):
    osm = project.addMapLayer(QgsVectorLayer(str(demo / "osm.gpkg"), "osm"))
    osm.setSubsetString("name IS NOT NULL")
    given = QgsProcessingUtils.layerToStringIdentifier(osm)
    made = run("createstudy", RECORDS="records.csv", OSM=[given], STUDY="new.gpkg")
    assert made["FEATURE_COUNT"] == osm.featureCount() < len(core.Study.open(STUDY).features)


def test_density_and_class_come_from_rasters_and_polygons(run, demo):
    Path("grid.asc").write_text("ncols 1\nnrows 1\nxllcorner -89\nyllcorner -89\ncellsize 178\n7\n")
    Path("grid.prj").write_text(QgsCoordinateReferenceSystem("EPSG:4326").toWkt())
    Path("land.csv").write_text(
        'use,people,wkt\nfarm,3,"POLYGON((-89 -80,89 -80,89 80,-89 80,-89 -80))"\n'
    )
    run("stratify", STUDY=STUDY, DENSITY_RASTER="grid.asc", BREAKS="5", OUTPUT="raster.csv")
    polygons = {"DENSITY_LAYER": "land.csv", "DENSITY_COLUMN": "people", "BREAKS": "5"}
    classes = {"CLASS_POLYGONS": "land.csv", "CLASS_COLUMN": "use"}
    run("stratify", STUDY=STUDY, **polygons, **classes, OUTPUT="polygons.csv")
    assert rows("raster.csv")[0]["stratum"] == "dense"
    assert rows("polygons.csv")[0]["stratum"] == "sparse / farm"


@needs_real_data
def test_an_incomplete_conflator_preview_needs_a_choice(run, demo):
    records, osm, preview = (
        str(SHARED / "italy-fuel" / name)
        for name in ("records.csv", "osm.csv", "conflator/previewAO.json")
    )
    run("createstudy", RECORDS=records, OSM=[osm], COVERED_BY=[preview], STUDY="fuel.gpkg")
    adding = {"STUDY": "fuel.gpkg", "INPUT": preview, "NAME": "a"}
    with pytest.raises(RuntimeError, match=r"5 of the 72 .*\[MISSING\]"):
        run("addrun", **adding)
    assert run("addrun", **adding, MISSING="unmatched")["PROPOSALS"] == 67


@pytest.mark.parametrize(
    ("name", "output", "file"),
    [
        ("exportlabels", "OUTPUT", "records.csv"),
        ("report", "OUTPUT", "osm.gpkg"),
        ("score", "OUTPUT", "records.csv"),
        ("score", "JSON", "records.csv"),
    ],
)
def test_a_file_is_replaced_only_when_that_is_ticked(run, demo, name, output, file):
    before = Path(file).read_bytes()
    with pytest.raises(RuntimeError, match=r"tick .*\[OVERWRITE\]"):
        run(name, STUDY=STUDY, **{output: file})
    assert Path(file).read_bytes() == before
    run(name, STUDY=STUDY, OVERWRITE=True, **{output: file})
    assert Path(file).read_bytes() != before


def test_hours_are_spent_at_the_users_own_pace_as_in_the_command(run, demo, monkeypatch):
    from conflation_qa.core.labelling.answers import default_labeller
    from conflation_qa.core.sampling import timing

    paced_for = set()
    monkeypatch.setattr(timing, "timing_of", lambda *it: paced_for.add(it[3]) or timing.USUAL)
    run("sample", STUDY=STUDY, HOURS=1)
    assert paced_for == {default_labeller()}


def test_an_algorithm_whose_work_names_no_step_still_shows_one(run, demo):
    steps = []

    class Watching(QgsProcessingFeedback):
        def setProgressText(self, text):
            steps.append(text)

    run("pin", Watching(), STUDY=STUDY)
    assert steps[0] == steps[-1] == "Pin the baseline"


def test_a_report_holds_the_run_against_a_floor_as_the_command_does(run, demo):
    from support.command import run as command

    run("report", STUDY=STUDY, RUN="a", MIN_RECALL=0.999, OUTPUT="one.md")
    command("report", STUDY, "--run", "a", "--min-recall", 0.999, "-o", "other.md")
    assert all("not met" in Path(it).read_text("utf-8") for it in ("one.md", "other.md"))
