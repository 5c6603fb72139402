"""Labelling every record of the real data sets gives their known counts."""

from itertools import pairwise

import geopandas
import pytest

from conflation_qa import core
from conflation_qa.core.labelling.simulation import read_truth, simulate_labeller
from support import SHARED, needs_real_data
from support.command import label_from_truth, run
from support.studies import add_pairs

pytestmark = needs_real_data

KNOWN = {
    "paris-stops": (3599, 5301, 4098),
    "uk-solar": (672, 956, 935),
    "italy-fuel": (1024, 1200, 1036),
    "europe-buildings": (1886, 2063, 1966),
}


@pytest.mark.parametrize("name", KNOWN)
def test_a_census_reproduces_the_known_counts(tmp_path, name):
    folder, study = SHARED / name, tmp_path / "study.gpkg"
    records, osm = (next(folder.glob(f"{stem}.*")) for stem in ("records", "osm"))
    run("init", study, "--records", records, "--osm", osm, "--count", "records")
    run("add-run", study, folder / "run_a.csv", "--name", "a", "--threshold", 0.5)
    run("sample", study, "--run", "a", "--per-stratum", 100_000)
    label_from_truth(study, folder / "truth.csv")

    right, proposed, with_counterpart = KNOWN[name]
    overall = run("score", study, "--run", "a", "--json").json["overall"]
    for metric, total in (("precision", proposed), ("recall", with_counterpart)):
        assert (overall[metric]["hits"], overall[metric]["labelled"]) == (right, total)
        assert overall[metric]["estimate"] == pytest.approx(right / total)
    assert overall["open"] == 0

    opened = core.Study.open(study)
    curve = core.threshold_curve(opened, "a")
    assert all(a.recall.estimate >= b.recall.estimate for a, b in pairwise(curve))
    loose, tight = curve[0], curve[len(curve) * 3 // 4]
    assert tight.precision.estimate > loose.precision.estimate
    assert tight.recall.estimate < loose.recall.estimate
    if name == "paris-stops":
        found = core.diagnose(opened, "a")
        shares = (found.contested_precision.estimate, found.uncontested_precision.estimate)
        assert shares == pytest.approx((0.40, 0.95), abs=0.01)


def test_labels_given_on_part_of_the_map_reach_the_true_figures_on_all_of_it(tmp_path):
    folder, study = SHARED / "uk-solar", tmp_path / "study.gpkg"
    part = geopandas.read_file(folder / "osm.gpkg").sample(frac=0.6, random_state=0)
    part.to_file(tmp_path / "part.gpkg")
    run("init", study, "--records", folder / "records.csv", "--osm", tmp_path / "part.gpkg")
    opened = core.Study.open(study)
    there = set(opened.features.ids.to_pylist())
    truth = read_truth(folder / "truth.csv")
    add_pairs(opened, "first", [(id_, it) for id_ in list(truth)[:9] for it in truth[id_] & there])
    core.sample(opened, "first", 100_000, "simple")
    simulate_labeller(opened, {id_: its & there for id_, its in truth.items()})

    run("update", study, "--osm", folder / "osm.gpkg")
    run("add-run", study, folder / "run_a.csv", "--name", "a", "--threshold", 0.5)
    label_from_truth(study, folder / "truth.csv")
    right, proposed, with_counterpart = KNOWN["uk-solar"]
    overall = run("score", study, "--run", "a", "--json").json["overall"]
    assert overall["precision"]["estimate"] == pytest.approx(right / proposed)
    assert overall["recall"]["estimate"] == pytest.approx(right / with_counterpart, abs=0.01)
