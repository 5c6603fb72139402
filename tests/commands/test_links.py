"""Counting links through the command."""

import csv

import numpy as np
import pytest

from conflation_qa import core
from conflation_qa.benchmarks.effort.coverage import trials
from conflation_qa.benchmarks.effort.trial import Population
from conflation_qa.benchmarks.effort.worlds import read_world
from conflation_qa.core.analysis.scores import score
from conflation_qa.core.sampling.forecast import margins_of
from support import SHARED, needs_real_data
from support.command import label_from_truth, read_csv, run


def made(tmp_path, name):
    folder, study = SHARED / name, tmp_path / "study.gpkg"
    records, osm = (next(folder.glob(f"{stem}.*")) for stem in ("records", "osm"))
    run("init", study, "--records", records, "--osm", osm)
    return folder, study


@needs_real_data
@pytest.mark.parametrize(
    ("name", "file", "options", "known"),
    [
        ("europe-buildings", "run_a.csv", ("--threshold", 0.5), (2519, 3920, 2936)),
        ("railways", "run_hoot.csv", (), (79, 88, 98)),
        ("railways", "run_buffer.csv", ("--threshold", 0.5), (95, 114, 98)),
    ],
)
def test_a_census_reproduces_the_known_counts(tmp_path, name, file, options, known):
    folder, study = made(tmp_path, name)
    run("add-run", study, folder / file, "--name", "a", *options)
    run("sample", study, "--run", "a", "--per-stratum", 100_000)
    label_from_truth(study, folder / "truth.csv")
    overall = run("score", study, "--run", "a", "--json").json["overall"]
    for metric, total in zip(("precision", "recall"), known[1:], strict=True):
        figure = overall[metric]
        assert (figure["hits"], figure["labelled"]) == (known[0], total)
        assert [figure["low"], figure["high"]] == pytest.approx([known[0] / total] * 2)


@needs_real_data
def test_wrong_further_links_and_dropped_second_links_are_regressions(tmp_path):
    folder, study = made(tmp_path, "europe-buildings")
    rows = sorted(read_csv(folder / "run_a.csv"), key=lambda row: -float(row["score"]))
    links = [tuple(row.values()) for row in rows if float(row["score"]) >= 0.5]
    best = {link[0]: link for link in reversed(links)}
    further = [(row["record_id"], row["osm_id"], 0.5) for row in rows if row["record_id"] in best]
    for name, pairs in (("a", links), ("floods", links + further), ("firsts", best.values())):
        with (tmp_path / "run.csv").open("w", newline="") as file:
            csv.writer(file).writerows([("record_id", "osm_id", "score"), *pairs])
        run("add-run", study, tmp_path / "run.csv", "--name", name)
    run("sample", study, "--run", "a", "--per-stratum", 100)
    label_from_truth(study, folder / "truth.csv")
    for name, figure in (("floods", "precision"), ("firsts", "recall")):
        run("check", study, "--baseline", "a", "--run", name, code=1)
        change = core.check(core.Study.open(study), "a", name).overall
        assert getattr(change, f"{figure}_result") == "regression"


@needs_real_data
def test_a_plan_forecasts_the_margins_by_link(tmp_path):
    population = Population(read_world(SHARED / "europe-buildings", tmp_path, "links"))
    links, planned, seen = population.runs["a"].link_counts, [], []
    for trial in trials(population, "plan", 10):
        plan = trial.drawing(100, "simple").plan().overall
        trial.label(order := trial.sample(100, "simple"))
        assert plan.effort == (links[order] + 4).sum()
        planned.append([plan.precision_margin, plan.recall_margin])
        seen.append(margins_of([score(trial.snapshot, "a").overall]).ravel())
    assert np.mean(planned, 0) == pytest.approx(np.mean(seen, 0), rel=0.35)


def test_unscored_rows_are_pointed_out_until_the_user_says_what_they_are(tmp_path):
    files = {
        "records": "id,lon,lat\na,10,50\n",
        "osm": "osm_id,lon,lat\nn1,10,50\nn2,10,50\n",
        "run": "record_id,osm_id,score\na,n1,0.9\na,n2,0.8\n",
    }
    records, osm, rows = paths = [tmp_path / f"{name}.csv" for name in files]
    for path, text in zip(paths, files.values(), strict=True):
        path.write_text(text)
    study = tmp_path / "study.gpkg"
    run("init", study, "--records", records, "--osm", osm)
    adding = ("add-run", study, rows, "--name", "a", "--replace")
    assert "unscored: 1." in run(*adding).err
    assert "unscored" not in run(*adding, "--best-only").err + run(*adding).err
    assert "counts links" in run("count", study, "links").out
    assert "unscored" not in run(*adding, "--no-best-only").err
    assert core.Study.open(study).run("a").link_counts.tolist() == [2]


@needs_real_data
def test_a_first_look_by_link_allows_one_look_for_all_of_a_records_links(tmp_path):
    population = Population(read_world(SHARED / "europe-buildings", tmp_path, "links"))
    (trial,) = trials(population, "first look", 1)
    assert 40 <= len(trial.sample()) <= 60
