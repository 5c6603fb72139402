"""Labelling every record of the real data sets gives their known counts."""

from itertools import pairwise

import pytest

from conflation_qa import core
from support import SHARED, needs_real_data
from support.command import label_from_truth, run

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
    run("init", study, "--records", records, "--osm", osm)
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
