"""Reports on a study that counts links, and the author's own words."""

import csv
from dataclasses import replace

import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
import shapely

from conflation_qa import core
from conflation_qa.core.labelling.simulation import simulate_labeller
from conflation_qa.core.model.geo import Frame
from conflation_qa.core.strata import add_region


@pytest.fixture(scope="module")
def roads(tmp_path_factory):
    """Twenty roads with a right link each. The five of 1 km, unlike those of 200 m, have two."""
    folder, ids = tmp_path_factory.mktemp("roads"), [f"way/{n + 1}" for n in range(20)]
    xs, lengths = 500_000 + 300 * np.arange(20), [1000] * 5 + [200] * 15
    lines = [
        shapely.LineString([(x, 5e6), (x, 5e6 + it)]) for x, it in zip(xs, lengths, strict=True)
    ]
    layer = folder / "roads.gpkg"
    gpd.GeoDataFrame({"id": ids}, geometry=lines, crs=32632).to_file(layer)
    study = core.create_study(folder / "study.gpkg", layer, layer)
    run = {"record_id": ids + ids[:5], "osm_id": ids + ids[1:6], "score": [0.9] * 20 + [0.6] * 5}
    core.add_run(study, pd.DataFrame(run), "new", threshold=0.5)
    add_region(study, "東京都", [(8.99, 45), (9.02, 45), (9.02, 46), (8.99, 46)])
    core.sample(study, "new", 20, method="simple")
    simulate_labeller(study, {it: {it} for it in ids})
    return study


def test_the_page_says_how_each_figure_counts(roads, read):
    text = read(roads)
    assert "80.0% of its links are right" in text
    assert "best link, precision is 100.0% (exact)" in text
    assert "by length, of 8.0 km in all, precision is 68." in text
    assert "Partly right: 5 in the sample" in text
    assert "every candidate is proposed" in text
    assert "1 is “東京都”" in text
    assert "An estimated 80.0% (" in read(roads, population="infinite")


def test_a_comparison_counts_links_and_no_table_repeats_itself_or_has_an_empty_column(roads, read):
    text = read(roads, baseline="new")
    assert "F1 Links Threshold new 80.0%" in text and " 25 0.5 " in text
    assert "Record Wrong links Score Stratum" in text
    assert "within 25 m" in text and "within 50 m" not in text
    assert "Records with a link to a feature that is linked to another record too: 6." in text


def test_a_small_stratum_that_is_nearly_all_labelled_has_not_few_labels(study, read):
    small = core.score(study, "new").strata[1]
    assert (small.labelled, small.has_few_labels) == (40, False)
    assert "from only" not in read(study)
    for low, is_few in ((0.47, False), (0.4, True)):
        assert replace(small, precision=core.Figure(0.5, low, 0.5, 18, 35)).has_few_labels == is_few


def test_a_table_has_every_way_to_count(roads, report):
    overall = next(csv.DictReader(report(roads, ".csv").read_text("utf-8-sig").splitlines()))
    found = [float(overall[f"{it}precision"]) for it in ("", "by_record_", "by_size_")]
    assert found == pytest.approx([20 / 25, 1, 5.5 / 8], abs=1e-4)
    assert overall["unit"] == "links"


def test_the_author_gives_a_title_a_source_and_a_conclusion(roads, read):
    text = read(roads, title="Roads <b>", source="The county, CC0", conclusion="Not yet <i>")
    assert text.startswith("Roads <b> ")
    assert "The county, CC0 matched to OpenStreetMap by run “new”" in text
    assert "The author's conclusion Not yet <i>" in text


def test_two_remote_islands_stay_off_the_map():
    lon, lat = np.random.default_rng(1).uniform([141, -37], [153.5, -28], (2000, 2)).T
    lon, lat = np.append(lon, [159.1, 168]), np.append(lat, [-31.5, -29])
    assert Frame.around(lon, lat).holds(lon, lat).tolist() == [True] * 2000 + [False] * 2
