"""The demo's invented world."""

import geopandas as gpd
import pandas as pd
import pytest

from conflation_qa.core.demo.world import CRS, ORIGIN, write_world
from conflation_qa.core.errors import InputError


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    return write_world(tmp_path_factory.mktemp("world"))


@pytest.fixture(scope="module")
def records(world):
    table = pd.read_csv(world.records, index_col="id")
    points = gpd.points_from_xy(table.lon, table.lat)
    return gpd.GeoDataFrame(table, geometry=points, crs=4326).to_crs(CRS)


def precision_and_recall(world, run, ids):
    truth = pd.read_csv(world.truth).query("record_id in @ids")
    rows = pd.read_csv(run).query("record_id in @ids and score >= @world.threshold")
    best = rows.loc[rows.groupby("record_id").score.idxmax()]
    right = len(best.merge(truth))
    return pd.Series([right / len(best), right / truth.record_id.nunique()])


def test_run_b_is_better_overall_and_worse_for_city_pharmacies(world, records):
    def gain(ids):
        a, b = (precision_and_recall(world, run, ids) for run in (world.run_a, world.run_b))
        return b - a

    central = records.cx[ORIGIN[0] - 1200 : ORIGIN[0] + 1200, ORIGIN[1] - 1200 : ORIGIN[1] + 1200]
    assert (gain(records.index) > 0.05).all()
    assert (gain(central.index[central["class"] == "pharmacy"]) < -0.2).all()


def test_the_data_has_the_flaws_of_real_data(world, records):
    truth = pd.read_csv(world.truth)
    features = gpd.read_file(world.osm).set_index("osm_id").to_crs(CRS)
    ours, theirs = records.loc[truth.record_id], features.loc[truth.osm_id]
    assert 4000 < len(records) < 6000 and records["class"].nunique() == 4
    assert records.index.is_unique and features.index.is_unique
    assert set(features.geom_type) == {"Point", "Polygon"} and features.is_valid.all()
    flaws = {
        "absent from OSM": ~records.index.isin(truth.record_id),
        "not in the register": ~features.index.isin(truth.osm_id),
        "listed twice": truth.osm_id.duplicated(),
        "mapped twice": truth.record_id.duplicated(),
        "unnamed": theirs["name"].isna(),
        "spelled otherwise": ours["name"].to_numpy() != theirs["name"].to_numpy(),
        "badly geocoded": ours.distance(theirs, align=False) > 150,
    }
    assert [flaw for flaw, found in flaws.items() if not 0.01 < found.mean() < 0.5] == []
    assert pd.read_csv(world.run_b).record_id.value_counts().max() == 5


def test_the_seed_decides_the_world(world, tmp_path):
    same, other = write_world(tmp_path / "same"), write_world(tmp_path / "other", seed=2)
    for name in ("records", "truth", "run_a", "run_b"):
        files = [getattr(each, name).read_bytes() for each in (world, same, other)]
        assert files[0] == files[1] != files[2]
    assert gpd.read_file(world.osm).equals(gpd.read_file(same.osm))


def test_a_users_file_is_never_overwritten(tmp_path):
    (tmp_path / "records.csv").write_text("mine")
    with pytest.raises(InputError, match=r"records\.csv"):
        write_world(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
