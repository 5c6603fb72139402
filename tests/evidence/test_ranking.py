from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyproj
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from conflation_qa.core.evidence import BASELINE_THRESHOLD, NameSearch, baseline_pairs, nearby
from conflation_qa.core.evidence.search import within
from conflation_qa.core.model.places import DETAILS
from conflation_qa.core.model.runs import Run
from conflation_qa.core.preparation import save_study
from support.studies import dataset

GEOD = pyproj.Geod(ellps="WGS84")


def east_of(metres, lon=10.0, lat=50.0):
    return GEOD.fwd(lon, lat, 90, metres)[:2]


def in_a_row(places):
    """From (id, name, metres east of the record)."""
    ids, names, metres = zip(*places, strict=True)
    lon, lat = zip(*map(east_of, metres), strict=True)
    return dataset(ids, lon, lat, names)


def ids_of(study, rows):
    return study.features.ids.take(rows).to_pylist()


def test_a_like_name_outranks_many_nearer_features(tmp_path):
    others = [(f"node/{n}", f"Kiosk {n}", 5 * n) for n in range(20)]
    features = in_a_row([*others, ("node/99", "ROSA café", 400), ("node/100", "Cafe Rosa", 501)])
    study = save_study(tmp_path / "s.gpkg", in_a_row([("r", "Cafe Rosa", 0)]), features, [])
    found = nearby(study.records, 0, study.features, 500)
    assert ids_of(study, found.rows) == ["node/99", *(it[0] for it in others)]
    assert found.distance_m[0] == pytest.approx(400, abs=0.01)


def test_distance_is_to_the_outline_and_not_to_the_centre_or_the_box(tmp_path):
    corners = [
        GEOD.fwd(10, 50, bearing, far)[:2] for bearing, far in [(0, 100), (90, 100), (45, 900)]
    ]
    triangle = shapely.Polygon(corners)
    plain = dataset(["way/1"], [triangle.centroid.x], [triangle.centroid.y])
    features = replace(
        plain,
        places=replace(plain.places, boxes=np.array(triangle.bounds).reshape(4, 1)),
        details=pa.Table.from_pylist([{"shape": triangle.wkb, "tags": []}], DETAILS),
    )
    study = save_study(tmp_path / "s.gpkg", in_a_row([("r", None, 0)]), features, [])
    assert nearby(study.records, 0, study.features, 80).distance_m == pytest.approx(
        [70.71], abs=0.05
    )


@given(st.sampled_from([0, 179.999, -180]), st.floats(-89.999, 89.999), st.floats(10, 20_000))
def test_the_radius_is_metres_on_the_ground_anywhere(lon, lat, radius):
    metres = np.tile([0.99 * radius, 1.01 * radius], 12)
    lons, lats, _ = GEOD.fwd([lon] * 24, [lat] * 24, np.arange(24) * 15.0, metres)
    features = dataset([f"n{n}" for n in range(24)], lons, lats).places
    found = within(dataset(["r"], [lon], [lat]).places, 0, features, radius)
    assert found.tolist() == list(range(0, 24, 2))


def test_a_record_with_no_location_has_nothing_nearby_but_is_found_by_name(tmp_path):
    records = dataset(["r"], [np.nan], [np.nan], ["Rosa"])
    study = save_study(tmp_path / "s.gpkg", records, in_a_row([("node/1", "Rosa", 0)]), [])
    assert len(nearby(study.records, 0, study.features, 500)) == 0
    assert NameSearch(study.features).find("rosa", study.records, 0).tolist() == [0]


def test_name_search_gives_whole_matches_nearest_first_and_then_misspellings():
    features = in_a_row(
        [
            ("a", "Boulangerie Hélène", 90_000),
            ("b", "Boulangerie Helena", 10),
            ("c", "HELENE (boulangerie)", 5_000),
            ("d", "Garage", 0),
            ("e", None, 0),
        ]
    )
    search, records = NameSearch(features.places), in_a_row([("r", None, 0)]).places
    assert search.find("helene boulangerie", records, 0).tolist() == [2, 0, 1]
    assert search.find("(.*", records, 0).tolist() == []


def test_the_baseline_proposes_like_names_and_never_unlike_ones():
    records = in_a_row(
        [("r0", "Cafe Rosa", 0), ("r1", "Town Library", 3_000), ("r2", "Far", 9_000)]
    )
    features = in_a_row([("n0", "Kiosk", 1), ("n1", "Rosa Café", 150), ("n2", "Garage", 3_000)])
    run = Run("b", baseline_pairs(records.places, features.places).ranked(), 3, BASELINE_THRESHOLD)
    assert run.proposed.tolist() == [True, False, False]
    assert run.pairs.osm_id.to_pylist() == ["n1", "n0", "n2"]


def test_the_baseline_copes_with_places_that_have_no_location():
    nowhere = dataset(["x"], [np.nan], [np.nan]).places
    somewhere = dataset(["y"]).places
    assert len(baseline_pairs(nowhere, somewhere).record) == 0
    assert len(baseline_pairs(somewhere, nowhere).record) == 0


def test_the_baseline_finds_a_namesake_behind_a_crowd_of_unnamed_features():
    lon, lat = zip(*(east_of(metres) for metres in [*range(10, 40), 70]), strict=True)
    features = dataset([f"node/{n}" for n in range(31)], lon, lat, [None] * 30 + ["Blue Door"])
    pairs = baseline_pairs(dataset(["r"], names=["Blue Door"]).places, features.places)
    run = Run("baseline", pairs.ranked(), 1, BASELINE_THRESHOLD)
    assert run.pairs.osm_id.filter(run.in_proposal).to_pylist() == ["node/30"]
