"""The focused draw, and the guess at risk that steers it."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conflation_qa import core
from conflation_qa.core.evidence import chances
from conflation_qa.core.labelling.simulation import simulate_labeller
from conflation_qa.core.model.draws import Design, DrawnSoFar
from conflation_qa.core.preparation import save_study
from conflation_qa.core.sampling.focused import focused_draw
from conflation_qa.core.sampling.risk import CHANCES, LEVELS, risk_levels
from support.studies import add_pairs, dataset, dimension, numbered_study

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
METRE = 1 / 71_700  # in degrees of longitude at 50 N


def town(path, count=600, shuffle=None):
    """On a coarse grid, so that distances, names and scores tie all the time."""
    rng = np.random.default_rng(0)
    east, north = rng.integers(0, 40, (2, 2, count)) * 0.0005
    names = rng.choice(["Rose", "Crown", "Rose & Crown", None], (2, count))
    strata, target = rng.choice(["cafe", "pub"], count), rng.integers(0, count, count)
    scores = rng.integers(0, 10, count) / 10
    rows = (
        np.arange(count) if shuffle is None else np.random.default_rng(shuffle).permutation(count)
    )
    records, features = (
        dataset([f"{it}{n}" for n in rows], east[at, rows], north[at, rows], names[at, rows])
        for at, it in enumerate(("r", "node/"))
    )
    study = save_study(path, records, features, [dimension(strata[rows])])
    add_pairs(study, "a", [(f"r{n}", f"node/{target[n]}", scores[n]) for n in rows], 0.3)
    add_pairs(study, "b", [(f"r{n}", f"node/{n}") for n in rows if n % 3])
    return study


def sampled(study):
    return {row["record_id"] for row in core.table_of(study, "sample").to_pylist()}


def sizes(study):
    rows = np.unique(np.concatenate([draw.order for draw in study.draws]))
    return np.bincount(study.strata.codes[rows]).tolist()


def error_chances(study, run):
    levels = risk_levels(study.run(run), study.records, study.features)
    return CHANCES[levels, :3].sum(1)


def test_it_is_the_default_and_ignores_the_order_of_rows(tmp_path):
    studies = [town(tmp_path / f"{n}.gpkg", shuffle=n) for n in (None, 1, 2)]
    assert {core.sample(study, "a", 80).design.method for study in studies} == {"focused"}
    by_id = [
        dict(zip(it.records.ids.to_pylist(), it.draws[0].cells.tolist(), strict=True))
        for it in studies
    ]
    assert by_id[0] == by_id[1] == by_id[2]
    assert sampled(studies[0]) == sampled(studies[1]) == sampled(studies[2])


def test_labels_do_not_change_what_a_size_draws(tmp_path):
    fresh, labelled = town(tmp_path / "1.gpkg"), town(tmp_path / "2.gpkg")
    for study in (fresh, labelled):
        core.sample(study, "a", 30)
    simulate_labeller(labelled, {})
    assert np.array_equal(*(core.sample(study, "a", 70).order for study in (fresh, labelled)))


@pytest.mark.parametrize(("run", "method"), [("a", "focused"), ("a", "simple"), ("b", "focused")])
def test_a_top_up_reaches_the_size_and_keeps_what_was_drawn(tmp_path, run, method):
    study = town(tmp_path / "study.gpkg")
    core.sample(study, run, 40, method)
    before = sampled(study)
    core.sample(study, "a", 90)
    assert sizes(study) == [90, 90]
    assert before < sampled(study)
    simulate_labeller(study, {})
    assert core.score(study, "a").overall.labelled == 180


def test_a_precision_sample_for_a_later_run_stands_for_all_its_proposals(tmp_path):
    study = town(tmp_path / "study.gpkg")
    core.sample(study, "a", 60, purpose="precision")
    draw = core.sample(study, "b", 20, purpose="precision")
    assert study.run("b").proposed[draw.order].all()
    assert DrawnSoFar(study.draws, study.tickets).represented[study.run("b").proposed].all()


@given(
    st.integers(0, 2**32),
    st.lists(st.integers(1, 120), min_size=1, max_size=3),
    st.sampled_from(["both", "recall"]),
)
def test_any_run_of_sizes_is_met_exactly_and_every_record_is_stood_for(seed, asked, purpose):
    rng = np.random.default_rng(seed)
    strata = np.append([0, 1, 2], rng.choice(3, 400, p=[0.75, 0.23, 0.02]))
    levels = rng.choice(rng.integers(0, LEVELS, rng.integers(1, 20)), len(strata))
    tickets, draws = rng.integers(1, 2**64, len(strata), np.uint64), []
    for size in asked:
        wanted, reach = np.minimum(size, np.bincount(strata)), DrawnSoFar(draws, tickets)
        draws.append(focused_draw(strata, levels, wanted, tickets, reach, Design(purpose=purpose)))
    reach = DrawnSoFar(draws, tickets)
    assert np.array_equal(
        np.bincount(strata[reach.drawn]), np.minimum(max(asked), np.bincount(strata))
    )
    assert reach.represented.all()


@pytest.mark.parametrize("thorough_up_to", [0, 100], ids=["quick", "thorough"])
def test_without_scores_the_risk_comes_from_names_distances_and_rivals(
    tmp_path, monkeypatch, thorough_up_to
):
    monkeypatch.setattr(chances, "THOROUGH_UP_TO", thorough_up_to)
    count = 40
    lon, names = 10 + np.arange(count) / 7.17, [f"Place {n}" for n in range(count)]
    record_lon, feature_names = lon.copy(), list(names)
    record_lon[0] += 400 * METRE
    feature_names[1] = "Quite another"
    record_lon[2], names[2] = lon[3] + 60 * METRE, names[3]
    record_lon[5], names[5] = lon[5] + 5_000 * METRE, "Nowhere else"
    records = dataset([f"r{n}" for n in range(count)], record_lon, names=names)
    features = dataset([f"node/{n}" for n in range(count)], lon, names=feature_names)
    study = save_study(tmp_path / "study.gpkg", records, features, [])
    pairs = [(f"r{n}", f"node/{3 if n == 2 else n}") for n in range(count) if n not in (4, 5)]
    add_pairs(study, "a", pairs)

    far, unlike, loser, winner, overlooked, alone, plain = error_chances(study, "a")[:7]
    assert min(far, unlike) > 2 * plain
    assert loser > 0.6 > winner > plain
    assert overlooked > 0.5 > 0.1 > alone


def test_reversed_scores_are_ignored(tmp_path):
    count = 200
    lon = 10 + np.arange(count) / 7.17
    records = dataset([f"r{n}" for n in range(count)], lon + np.arange(count) * METRE)
    features = dataset([f"node/{n}" for n in range(count)], lon)
    study = save_study(tmp_path / "study.gpkg", records, features, [])
    add_pairs(study, "reversed", [(f"r{n}", f"node/{n}", n) for n in range(count)])
    add_pairs(study, "unscored", [(f"r{n}", f"node/{n}") for n in range(count)])
    assert np.array_equal(error_chances(study, "reversed"), error_chances(study, "unscored"))


@pytest.mark.parametrize(
    "pairs",
    [
        [],
        [(f"r{n}", f"node/{n}") for n in range(30)],
        [(f"r{n}", "way/404") for n in range(20)],
        [(f"r{n}", f"node/{n + tie}", np.inf) for n in range(20) for tie in (0, 1)],
    ],
    ids=["no pairs", "no free feature", "one unknown feature", "ties"],
)
def test_an_odd_run_still_gets_its_sample_and_plan(tmp_path, pairs):
    study = numbered_study(tmp_path / "study.gpkg", ["cafe"] * 30)
    add_pairs(study, "a", pairs)
    assert core.plan_sample(study, "a", 12).added == 12
    assert len(core.sample(study, "a", 12).order) == 12


def test_places_without_a_location_are_sampled_like_others(tmp_path):
    nowhere = [np.nan] * 30
    records = dataset([f"r{n}" for n in range(30)], nowhere, nowhere)
    features = dataset([f"node/{n}" for n in range(30)], nowhere, nowhere)
    study = save_study(tmp_path / "study.gpkg", records, features, [])
    add_pairs(study, "a", [(f"r{n}", f"node/{n}") for n in range(15)])
    assert len(core.sample(study, "a", 12).order) == 12
