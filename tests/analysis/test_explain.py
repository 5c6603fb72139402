"""Slicing by any column, and the search for weak slices."""

import json

import numpy as np
import pandas as pd
import pytest
from scipy.stats import hypergeom, norm

from conflation_qa import cli, core
from conflation_qa.core.analysis import slice_search
from conflation_qa.core.analysis.slice_search import Candidates, Sample, weak_sets
from conflation_qa.core.labelling.simulation import simulate_labeller
from conflation_qa.core.strata.bands import round_breaks

COUNT = 400
N = np.arange(COUNT)
WRONG = (N % 10 == 0) & (N % 40 != 0) | (N % 23 == 1)


@pytest.fixture
def study(tmp_path):
    """Three quarters of the faxes are wrong. Every record has a label."""
    rng = np.random.default_rng(0)
    place = {"lon": 10 + N / 70, "lat": 50.0}
    records = {"id": [f"r{n}" for n in N], **place, "height": rng.lognormal(2, 1, COUNT).round(1)}
    records |= {"channel": np.where(N % 10 == 0, "fax", "web"), "zone": N % 7}
    osm_ids = [f"node/{n + 1}" for n in N]
    osm = {"osm_id": osm_ids, **place, "shop": np.where(N < 100, "kiosk", "deli")}
    osm["lon"] = place["lon"] + 1e-13 * (N % 2)  # as after a reprojection
    best = {"record_id": records["id"], "osm_id": osm_ids, "score": 0.9}
    best |= {"rule": np.where(N % 3, "exact", "fuzzy"), "channel_l": records["channel"]}
    second = best | {"osm_id": np.roll(osm_ids, 1), "score": 0.1, "rule": "guess"}
    run = pd.concat(map(pd.DataFrame, (second, best))).assign(remark=lambda it: it.osm_id + "!")
    for name, table in (("records", records), ("osm", osm), ("run", run)):
        pd.DataFrame(table).to_csv(tmp_path / f"{name}.csv", index=False)
    study = core.create_study(tmp_path / "s.gpkg", tmp_path / "records.csv", tmp_path / "osm.csv")
    core.add_run(study, tmp_path / "run.csv", "a", 0.5)
    core.sample(study, "a", COUNT, method="simple")
    simulate_labeller(study, {f"r{n}": {osm_ids[n]} for n in N[~WRONG]})
    return study


def sizes(study, column):
    return {it.name: it.records for it in core.explain(study, "a", column).slices}


def test_the_command_names_the_weak_slice_and_writes_its_records(study, tmp_path, capsys):
    path = tmp_path / "fax.csv"
    assert cli.main(["explain", str(study.path), "--run", "a", "--json", "-o", str(path)]) == 0
    (found,) = json.loads(capsys.readouterr().out)["slices"]
    fax = N % 10 == 0
    assert (found["name"], found["records"]) == ("channel = fax", 40)
    assert found["precision"]["estimate"] == pytest.approx(1 - WRONG[fax].mean())
    assert found["precision_gain"] == pytest.approx(WRONG.mean() - WRONG[~fax].mean())
    assert list(pd.read_csv(path).record_id) == [f"r{n}" for n in N[fax]]


def test_figures_are_sliced_by_any_column(study):
    assert sizes(study, "Rule") == {"the run's rule = exact": 266, "the run's rule = fuzzy": 134}
    assert sizes(study, "tag:shop") == {"OSM tag shop = deli": 300, "OSM tag shop = kiosk": 100}
    assert sizes(study, "claims") == {"Records that claim the feature = 1": COUNT}
    assert len(sizes(study, "zone")) == 7
    assert list(sizes(study, "distance").values()) == [COUNT]
    assert len(bands := sizes(study, "height")) == 4 and sum(bands.values()) == COUNT
    for column in core.slice_columns(study, "a"):
        found = core.explain(study, "a", column)
        assert sum(it.records for it in found.slices) + found.left_out == COUNT
    with pytest.raises(core.InputError, match="'channel'"):
        core.explain(study, "a", "chanel")


def test_strata_cut_numbers_into_bands_and_leave_codes(study):
    core.stratify(study, [core.Classes("height")])
    names = study.strata.names
    assert len(names) == 4 and names[0].startswith("under") and names[-1].endswith("and over")
    core.stratify(study, [core.Classes("zone")])
    assert len(study.strata) == 7


def test_a_runs_columns_last_until_they_are_dropped(study, tmp_path):
    def held(study):
        return study.run("a").pairs.details().column_names[1:]

    assert held(study) == ["rule", "channel_l"]
    copy = core.copy_study(study, tmp_path / "copy.gpkg")
    core.set_threshold(study, "a", 0.6)
    pd.read_csv(tmp_path / "records.csv")[:0:-1].to_csv(tmp_path / "newer.csv", index=False)
    core.update_study(study, records=tmp_path / "newer.csv")
    assert sizes(study, "rule")["the run's rule = fuzzy"] == 133
    core.drop_columns(study, ["channel"])
    assert held(study) == ["rule"]
    core.add_run(study, tmp_path / "run.csv", "b")
    core.add_run(copy, tmp_path / "run.csv", "c")
    core.merge_copies(study, [copy.path])
    core.drop_columns(study, ["rule"])
    assert [it.pairs.details().num_columns for it in study.runs] == [0, 0, 0]


def test_more_labels_are_drawn_in_a_slice(tmp_path):
    from support.results import unlabelled_study

    study = unlabelled_study(tmp_path, sampled=False)
    ids = core.records_in(study, "a", core.explain(study, "a", "class").slices[1])["record_id"]
    assert len(drawn := core.sample_more(study, "a", ids.to_pylist(), 12).order) == 12
    assert drawn.min() >= 100


@pytest.mark.parametrize("seed", range(5))
def test_breaks_are_few_and_leave_no_band_empty(seed):
    rng = np.random.default_rng(seed)
    for values in (rng.normal(0, 1e-4, 300), rng.poisson(0.3, 300), rng.integers(1990, 2020, 300)):
        breaks = round_breaks(values.astype(float))
        assert 1 <= len(breaks) <= 3
        assert np.bincount(np.searchsorted(breaks, values, "right")).all()


@pytest.mark.parametrize(("size", "inside"), [(8, 6), (60, 17), (300, 45)])
def test_the_deviate_agrees_with_fishers_exact_test(size, inside):
    rows = np.arange(600)
    errors = 1.0 * ((rows < inside) | (rows >= 540 + inside))
    sample = Sample(errors, np.ones(600), np.ones(600), 0 * rows)
    (found,) = slice_search._deviate(sample, (rows < size)[None], 0 * rows)
    assert found == pytest.approx(norm.isf(hypergeom.sf(inside - 1, 600, 60, size)), abs=0.25)


def test_a_set_whose_hard_records_were_drawn_is_not_weak():
    """The sample shows 42% of errors against 5%, but among all records both have 5%."""
    rows = np.arange(400)
    errors = 1.0 * np.where(rows < 50, 1, (rows >= 120) & (rows % 20 == 0))
    weight = np.where(rows < 50, 1, np.where(rows < 120, 13.6, 10))
    sets = Candidates((rows < 120)[None], np.zeros(1, int), np.ones(1, bool), np.zeros(1, bool))
    sample = Sample(errors, np.ones(400), weight, np.searchsorted([50, 120], rows, "right"))
    assert weak_sets(sample, sets, 0.05) == []
    assert weak_sets(sample._replace(weight=np.ones(400)), sets, 0.05) == [(0,)]


def test_the_demos_planted_weakness_is_found(tmp_path):
    worst = core.explain(core.make_demo(tmp_path), "b").slices[0]
    assert set(worst.name.split(" and ")) == {"class = pharmacy", "density = dense"}
