"""The command's contract: its JSON, its exit codes, and its care with bad input."""

import shutil

import pyogrio
import pytest

from conflation_qa import core
from support.command import label_from_truth, read_csv, run


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo")
    run("demo", folder)
    return folder


@pytest.fixture
def study(demo, tmp_path):
    return shutil.copyfile(demo / "study.gpkg", tmp_path / "study.gpkg")


def test_the_demo_shows_results_at_once_and_leaves_some_to_label(study):
    result = run("score", study, "--run", "a")
    assert "dense / cafe" in result.out
    assert "simulated" in result.err
    assert run("queue", study).rows
    a, b = (it["overall"] for it in run("history", study, "--json").json)
    assert b["precision"]["low"] > a["precision"]["high"]


def test_score_names_the_strata_as_the_export_does(study, tmp_path):
    scores = run("score", study, "--run", "a", "--json").json
    run("export", study, "records", "-o", tmp_path / "records.csv")
    exported = [row["stratum"] for row in read_csv(tmp_path / "records.csv")]
    sizes = {name: exported.count(name) for name in set(exported)}
    assert {row["stratum"]: row["records"] for row in scores["strata"]} == sizes
    assert " ".join(scores["overall"]["recall"]) == "estimate low high hits labelled reason"
    assert list(scores["precision_at"]) == ["1", "3", "5", "10"]
    assert list(scores["dimensions"]) == ["density", "class"]


def test_check_names_the_stratum_that_fell_and_sets_the_exit_code(study):
    result = run("check", study, "--baseline", "a", "--run", "b", code=1)
    assert "Regression in dense / pharmacy" in result.out
    assert run("check", study, "--baseline", "a", "--run", "a", "--json").json["result"] == "pass"


def test_a_new_study_goes_from_undecided_to_a_verdict(demo, tmp_path):
    study = tmp_path / "new.gpkg"
    notes = run("init", study, "--records", demo / "records.csv", "--osm", demo / "osm.gpkg").err
    assert "records.csv" in notes
    for name in "ab":
        run("add-run", study, demo / f"run_{name}.csv", "--name", name, "--threshold", 0.5)
    assert run("queue", study).out == "record_id,question,osm_id,stratum\n"
    run("sample", study, "--run", "a", "--per-stratum", 20)
    assert "--changed a b" in run("check", study, "--baseline", "a", "--run", "b", code=3).err
    run("sample", study, "--changed", "a", "b", "--per-stratum", 60)
    label_from_truth(study, demo / "truth.csv")
    found = run("check", study, "--baseline", "a", "--run", "b", "--json", code=1).json
    assert [it["stratum"] for it in found["strata"] if it["result"] == "regression"] == [
        "dense / pharmacy"
    ]


def test_outcomes_list_every_drawn_record_and_open_as_a_map(study, tmp_path):
    run("export", study, "sample", "-o", tmp_path / "sample.csv")
    run("export", study, "outcomes", "--run", "a", "-o", tmp_path / "outcomes.gpkg")
    outcomes = pyogrio.read_dataframe(tmp_path / "outcomes.gpkg")
    assert set(outcomes.record_id) == {
        row["record_id"] for row in read_csv(tmp_path / "sample.csv")
    }
    assert {"unlabelled", "right", "missed"} <= set(outcomes.outcome)
    assert outcomes.geometry.x.equals(outcomes.lon)
    weighted = outcomes.groupby("outcome").recall_weight.sum()
    recall = weighted["right"] / weighted[["right", "missed", "wrong feature"]].sum()
    assert recall == pytest.approx(core.score(core.Study.open(study), "a").overall.recall.estimate)


def test_stratify_with_nothing_makes_one_stratum_and_keeps_the_figures(study):
    before = run("score", study, "--run", "a", "--json").json["overall"]
    run("stratify", study)
    (only,) = run("score", study, "--run", "a", "--json").json["strata"]
    assert only["precision"] == pytest.approx(before["precision"])


def test_the_baseline_run_is_a_fair_matcher(study, demo):
    run("add-run", study, "--baseline", "--name", "plain")
    label_from_truth(study, demo / "truth.csv")
    assert run("score", study, "--run", "plain", "--json").json["overall"]["f1"]["low"] > 0.7


def test_the_rule_can_be_read_and_changed(study, tmp_path):
    (tmp_path / "rule.txt").write_bytes("Même enseigne,\r\nmême adresse.".encode("utf-16"))
    result = run("rule", study, "--set", tmp_path / "rule.txt")
    assert (result.out, "Version 2" in result.err) == ("Même enseigne,\nmême adresse.\n", True)


def test_calibrate_and_diagnose_speak_in_words(study):
    assert (
        "safely gives a precision of 90%"
        in run("calibrate", study, "--run", "a", "--precision", 0.9).out
    )
    assert (
        run("calibrate", study, "--run", "a", "--precision", 0.9999, "--json").json["threshold"]
        is None
    )
    assert "never a candidate" in run("diagnose", study, "--run", "a").out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("score STUDY --run c", "no run 'c'"),
        ("score STUDY --run a --confidence 95", "confidence"),
        ("score DEMO/osm.gpkg --run a", "not a Conflation QA study"),
        ("score DEMO/records.csv --run a", "not a Conflation QA study"),
        ("queue DEMO/absent.gpkg", "no study"),
        ("init STUDY --records DEMO/records.csv --osm DEMO/osm.gpkg", "already exists"),
        ("demo DEMO", "already exists"),
        ("add-run STUDY DEMO/run_b.csv --name a", "--replace"),
        ("add-run STUDY DEMO/truth.csv --name c --threshold 0.5", "no scores"),
        ("add-run STUDY DEMO/run_b.csv --name c --threshold nan", "finite"),
        ("sample STUDY --run a --per-stratum 0", "not 0"),
        ("stratify STUDY --column colour", "colour"),
        ("import-labels STUDY DEMO/run_a.csv", "verdict"),
        ("export STUDY outcomes -o DEMO/out.csv", "--run"),
        ("export STUDY records -o DEMO/out.doc", ".csv"),
        ("export STUDY records -o DEMO/absent/out.csv", "cannot be written"),
        ("calibrate STUDY --run a --precision 95", "such as 0.95"),
        ("check STUDY --baseline a --run b --tolerance 3", "tolerance"),
        ("score STUDY", "--run"),
    ],
)
def test_bad_input_gets_one_message_and_changes_nothing(study, demo, line, cause):
    before = study.read_bytes()
    words = [word.replace("STUDY", str(study)).replace("DEMO", str(demo)) for word in line.split()]
    result = run(*words, code=2)
    assert cause in result.err
    assert (result.out, study.read_bytes()) == ("", before)


def test_the_class_column_can_be_named_by_its_own_header(tmp_path):
    (tmp_path / "records.csv").write_text("id,Type,lon,lat\n1,cafe,10,50\n2,bar,10,50\n")
    (tmp_path / "osm.csv").write_text("id,lon,lat\nnode/1,10,50\n")
    study = tmp_path / "study.gpkg"
    run("init", study, "--records", tmp_path / "records.csv", "--osm", tmp_path / "osm.csv")
    run("stratify", study, "--column", "type")
    assert core.Study.open(study).strata.names == ("bar", "cafe")


@pytest.mark.parametrize(
    ("crs", "records", "osm", "lon"),
    [
        ("EPSG:25832", "x,y\n1,500000,5540000", "x,y\nnode/1,500000,5540000", 9),
        ("EPSG:25832", "x,y\n1,500000,5540000", "x,y\nnode/1,9,50", 9),
        ("EPSG:4807", "x,y\n1,0,54.28", "lon,lat\nnode/1,2.337,48.85", 2.337),
    ],
)
def test_one_crs_serves_both_sides_but_osm_degrees_stay_wgs84(tmp_path, crs, records, osm, lon):
    (tmp_path / "records.csv").write_text(f"id,{records}\n")
    (tmp_path / "osm.csv").write_text(f"id,{osm}\n")
    files = ["--records", tmp_path / "records.csv", "--osm", tmp_path / "osm.csv"]
    run("init", tmp_path / "study.gpkg", *files, "--crs", crs)
    study = core.Study.open(tmp_path / "study.gpkg")
    assert [*study.records.lon, *study.features.lon] == pytest.approx([lon, lon], abs=0.001)
