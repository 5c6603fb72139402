"""Gold sets in Processing."""

import pytest


def test_a_gold_set_scores_alike_with_a_study_and_without(run, demo):
    alone = run("evaluate", TRUTH="truth.csv", INPUT="run_a.csv", THRESHOLD=0.5)
    run("addrun", STUDY="study.gpkg", INPUT="run_a.csv", NAME="new", THRESHOLD=0.5, TRAINED=True)
    run("importlabels", STUDY="study.gpkg", INPUT="truth.csv", COMPLETE=True)
    within = run("score", STUDY="study.gpkg", RUN="new")
    for name in ("PRECISION", "RECALL", "F1"):
        assert [within[name], within[f"{name}_LOW"]] == pytest.approx([alone[name]] * 2)
