"""Weak slices through Processing."""

import json

import pytest
from analysis.test_explain import WRONG, N, study  # noqa: F401

from conflation_qa import core
from support.command import read_csv


def test_the_weak_slice_is_named_and_its_records_are_written(run, study, tmp_path):  # noqa: F811
    files = {"OUTPUT": "slices.csv", "SLICE_RECORDS": "fax.csv", "JSON": "slices.json"}
    found = run(
        "explain", STUDY=str(study.path), **{k: str(tmp_path / v) for k, v in files.items()}
    )
    assert (found["COUNT"], found["FIRST"]) == (1, "channel = fax")
    (row,), fax = read_csv(tmp_path / "slices.csv"), N % 10 == 0
    assert float(row["precision"]) == pytest.approx(1 - WRONG[fax].mean())
    assert float(row["rest_precision"]) == pytest.approx(1 - WRONG[~fax].mean())
    assert [it["record_id"] for it in read_csv(tmp_path / "fax.csv")] == [f"r{n}" for n in N[fax]]
    expected = core.to_json(core.explain(study, "a"))
    assert json.loads((tmp_path / "slices.json").read_text()) == json.loads(expected)


def test_a_slice_of_one_column_is_sampled_and_a_missing_one_is_refused(run, demo):
    asked = {"STUDY": "study.gpkg", "RUN": "a", "BY": "class"}
    before = len((opened := core.Study.open("study.gpkg")).draws)
    count = run("explain", **asked, SLICE=2, SAMPLE=1)["COUNT"]
    slices = core.explain(opened, "a", "class").slices
    assert count == len(slices) > 2
    inside = core.records_in(opened, "a", slices[1])["record_id"].to_pylist()
    (draw,) = opened.draws[before:]
    assert set() < set(opened.records.ids.take(draw.order).to_pylist()) <= set(inside)
    with pytest.raises(RuntimeError, match=str(count + 1)):
        run("explain", **asked, SLICE=count + 1, SAMPLE=1)


def test_a_slice_goes_to_review(run, study):  # noqa: F811
    core.decide(study, "a", 0.8, 0.8)
    run("explain", STUDY=str(study.path), REVIEW=True)
    study.refresh()
    assert sorted(study.request("a").held) == list(N[N % 10 == 0])
