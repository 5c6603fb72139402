"""The piles through Processing."""

from analysis.test_decide import COUNT, TRUTH, study  # noqa: F401

from conflation_qa import core
from conflation_qa.core.labelling.simulation import simulate_labeller


def test_it_is_run_until_the_piles_stand_and_the_review_is_split(run, study, tmp_path):  # noqa: F811
    asked = {"STUDY": str(study.path), "LABELS": 100, "UPDATE": 0.9, "REVIEW": "odd"}
    assert run("decide", **asked, DRY_RUN=True)["LABELS_NEEDED"] > 0 == len(core.queue(study))
    while (found := run("decide", **asked))["STATUS"] == "asking":
        assert core.queue(study)
        simulate_labeller(study, TRUTH)
    assert found["TO_UPDATE"] == core.decision_of(study).overall.update > 300
    assert found["TO_UPDATE"] + found["TO_ADD"] + found["TO_REVIEW"] == COUNT
    path = asked["STUDY"]
    listed = run("exporttable", STUDY=path, TABLE="review", OUTPUT=str(tmp_path / "review.csv"))
    copies = run("splitqueue", STUDY=path, LABELLERS="north;south", REVIEW="a")["COPIES"]
    assert listed["ROW_COUNT"] == sum(len(core.queue(core.Study.open(it))) for it in copies) > 0
