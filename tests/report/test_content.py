import re

import numpy as np
import pytest

from conflation_qa import core
from conflation_qa.core.analysis.scores import Row
from conflation_qa.core.labelling.simulation import simulate_labeller
from conflation_qa.core.model.geo import Frame
from conflation_qa.core.report.by_stratum import weakest_strata
from conflation_qa.core.report.text import feature_link
from conflation_qa.core.wording import count_text, share_text
from support.studies import add_pairs, numbered_study


def test_it_opens_with_the_finding_and_the_weakest_stratum(study, read):
    opening = read(study, baseline="old").partition("Precision and recall by stratum")[0]
    scores, diagnosis = core.score(study, "new"), core.diagnose(study, "new")
    assert "Includes simulated labels" in opening
    assert f"{share_text(scores.overall.precision)} of its proposals are right" in opening
    assert f"finds the match for {share_text(scores.overall.recall)}" in opening
    assert "The weakest stratum is “small”, with precision 44.4%" in opening
    assert f"about {count_text(diagnosis.duplicates)} duplicates" in opening
    assert (
        "finds a regression overall (precision and recall) and in “small” (precision and recall)"
        in opening
    )


def test_it_explains_weighting_and_flags_only_the_thin_stratum(study, read):
    words = read(study)
    assert re.search(r"Overall precision is 9\d\.\d%, yet \d+ of \d+ is 7\d\.\d%", words)
    assert "small few labels" not in words  # all of its records are labelled
    words = read(study, population="infinite")
    assert "small few labels" in words
    assert "big few labels" not in words


def test_the_confidence_and_the_tolerance_are_those_asked_for(study, read):
    words = read(study, baseline="old", confidence=0.8, tolerance=0.9)
    assert "80% confidence intervals" in words
    assert share_text(core.score(study, "new", 0.8).overall.precision) in words
    assert "the check passes" in words


def test_it_ends_with_what_reproduces_it(make_study, read):
    study = make_study()
    core.set_rule(study, "Only the very same door counts.")
    ending = read(study).rpartition("How to reproduce this")[2]
    for expected in (
        "study.gpkg, with seed 77",
        "440 from a test",
        "scores at least 0.5",
        "Simple random, up to 60 a stratum, for run “new” judge and search 100 100",
        "in force: 0 verdicts. Only the very same door counts.",
        "Do not guess.",  # the version that the labels were given under
        "simulated",
        "© OpenStreetMap contributors",
    ):
        assert expected in ending
    assert re.search(r"Conflation QA \d+\.\d+", ending)


def test_a_study_with_no_labels_claims_nothing(make_study, read):
    words = read(make_study(labelled=False), baseline="old")
    assert "No labels count yet" in words
    assert "%" not in words


def test_a_precision_sample_says_nothing_of_recall(make_study, read):
    words = read(make_study(purpose="precision"), baseline="old")
    assert "How many matches it misses is not known" in words
    assert "Only proposals were judged" in words
    assert "would create" not in words
    assert "No label speaks" not in words


def test_a_run_with_no_scores_has_no_thresholds(make_study, read):
    words = read(make_study(scored=False))
    assert "it has no scores" in words
    assert "At other thresholds" not in words


def test_a_run_that_proposes_nothing_has_no_precision(make_study, read):
    study = make_study()
    add_pairs(study, "empty", [])
    words = read(study, run="empty", baseline="old")
    assert "for 0 of 440 records. It finds the match for 0.0%" in words
    assert "all proposals lost" in words


def test_a_lone_stratum_is_not_called_the_weakest(make_study, read):
    assert "weakest" not in read(make_study(strata=("all",) * 440)).lower()


def test_with_500_strata_the_weakest_come_first_and_the_rest_in_an_appendix(make_study, read):
    words = read(make_study(strata=[f"part-{n % 500:03}" for n in range(600)]), baseline="old")
    body, _, appendix = words.rpartition("Appendix: every stratum")
    assert len(set(re.findall(r"part-\d+", body))) < 60
    assert len(set(re.findall(r"part-\d+", appendix))) == 500


def test_open_answers_make_it_provisional_and_radii_are_stated(tmp_path, read):
    study = numbered_study(tmp_path / "study.gpkg", ["all"] * 4)
    add_pairs(study, "new", [("r0", "node/0"), ("r1", "node/1")])
    core.sample(study, "new", 4, method="simple")
    answers = [
        core.Answer("r0", "same", "node/0"),
        core.Answer("r1", "unsure", "node/1"),
        core.Answer("r2", "none", radius_m=200),
        core.Answer("r3", "none", radius_m=1500),
    ]
    core.record_answers(study, answers, "tester")
    words = read(study)
    assert "Provisional: 1 open." in words
    assert "a search of between 200 m and 1.5 km" in words
    assert "would create 0 duplicates" in words
    assert "simulated" not in words


def test_it_says_when_the_labels_reach_only_part_of_the_records(make_study, read):
    study = make_study(labelled=False)
    simulate_labeller(study, {}, records=1)
    assert "No label speaks for 40 records" in read(study)


def test_a_sample_of_changed_records_is_not_quoted_for_the_whole_run(tmp_path, read):
    study = numbered_study(tmp_path / "study.gpkg", ["a", "b"] * 100)
    add_pairs(study, "old", [(f"r{n}", f"node/{n}") for n in range(200)])
    add_pairs(study, "new", [(f"r{n}", f"node/{n + (n < 4)}") for n in range(200)])
    core.sample_changed(study, "old", "new", 30)
    simulate_labeller(study, {f"r{n}": {f"node/{n}"} for n in range(200)})
    opening = read(study, baseline="old").partition("Precision and recall by stratum")[0]
    assert "too few of them to say how good it is overall" in opening
    assert "precision changes by -2.0" in opening
    for claim in ("are right", "weakest", "would edit", "recall changes"):
        assert claim not in opening


def test_labels_given_meanwhile_do_not_enter_half_of_a_report(make_study, read):
    study = make_study(labelled=False)

    class Labelling(core.Feedback):
        def progress(self, step, fraction):
            if fraction > 0:
                simulate_labeller(study, {})

    words = read(study, feedback=Labelling())
    assert "No labels count yet" in words
    assert "Labellers" not in words


def test_one_unlucky_label_does_not_make_a_stratum_the_weakest():
    def row(name, figure):
        return Row(name, 1000, 1000, figure.labelled, 0, figure, figure, figure, figure)

    thin = row("thin", core.Figure(0.0, 0.0, 0.79, 0, 1))
    weak = row("weak", core.Figure(0.6, 0.5, 0.69, 60, 100))
    usual = row("usual", core.Figure(0.75, 0.66, 0.82, 75, 100))
    assert weakest_strata(usual, [thin, weak, usual], ["recall"]) == [(weak, ["recall"])]
    assert weakest_strata(usual, [thin, usual], ["recall"]) == [(usual, ["recall"])]
    hopeless = row("hopeless", core.Figure(0.0, 0.0, 0.28, 0, 10))
    assert weakest_strata(usual, [weak, hopeless], ["recall"]) == [(hopeless, ["recall"])]


@pytest.mark.parametrize(
    "osm_id", ["77", "node/-5", "node/0", "w77", "node/7~1", "node/7\n", "x/1"]
)
def test_only_ids_that_osm_could_have_are_linked(osm_id):
    assert not feature_link(osm_id).url
    assert feature_link("way/77").url == "https://www.openstreetmap.org/way/77"


@pytest.mark.parametrize("middle", [180, 0, -70])
def test_the_map_is_tight_anywhere_on_earth(middle):
    lon, lat = (np.linspace(-1, 1, 50) + middle + 180) % 360 - 180, np.linspace(-0.5, 0.5, 50)
    frame = Frame.around(lon, lat)
    assert frame.holds(lon, lat).all()
    assert frame.span < 2.5
    assert (np.diff(frame.place(lon, lat)[0]) > 0).all()


@pytest.mark.parametrize("count", [60, 1000])
def test_a_record_at_null_island_does_not_shrink_the_map(count):
    lon, lat = (np.append(np.linspace(start, start + 1, count), 0) for start in (2, 48))
    assert Frame.around(lon, lat).holds(lon, lat).tolist() == [True] * count + [False]


@pytest.mark.parametrize("baseline", [None, "old"])
def test_the_floors_are_checked_with_or_without_a_baseline(study, read, baseline):
    text = read(study, baseline=baseline, min_precision=0.5, min_recall=0.999)
    assert re.search(r"Floor of 50% for precision: [^A-Z]+ It is met", text)
    assert re.search(r"Floor of 99.9% for recall: [^A-Z]+ It is not met", text)
    assert ("Against run" in text) == bool(baseline)
