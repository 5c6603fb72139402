"""The table of evidence, against plain calculations over all pairs."""

from dataclasses import replace

import numpy as np
import pyarrow as pa
import pytest

from conflation_qa.core.evidence import baseline_pairs, error_chances, evidence_columns, evidence_of
from conflation_qa.core.evidence.neighbours import REACH_M, to_other
from conflation_qa.core.evidence.pairs import Compared
from conflation_qa.core.evidence.sizes import room_of
from conflation_qa.core.model.geo import distance_m
from conflation_qa.core.model.places import Places
from conflation_qa.core.model.runs import Pairs, Run

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def places(lon, lat, names, boxes=None):
    ids = pa.array([f"node/{n}" for n in range(len(lon))], pa.string())
    names, classes = pa.array(list(names), pa.string()), pa.nulls(len(lon), pa.string())
    return Places(ids, names, classes, np.array(lon, float), np.array(lat, float), boxes)


def table_of(records, features, record, feature, score=None, **more):
    record, feature = np.array(record, int), np.array(feature, int)
    pairs = Pairs(record, features.ids.take(feature), feature, score).ranked()
    return evidence_of(Run("a", pairs, len(records), **more), records, features)


def grid_town(count=300):
    """Distances, names and scores tie all the time, and some places have no location."""
    rng = np.random.default_rng(0)
    at = rng.integers(0, 20, (2, 2, count)) * 0.0005
    at[..., :5] = np.nan
    names = rng.choice(["Rose", "Crown", "Rose & Crown", None], (2, count))
    pairs = *rng.integers(0, count, (2, count)), rng.integers(0, 5, count) / 4
    return places(*at[0], names[0]), places(*at[1], names[1]), *pairs


@pytest.mark.parametrize("by_link", [False, True])
@pytest.mark.parametrize("names_seen", [100, 1_000])
def test_no_column_depends_on_the_order_of_rows(by_link, names_seen, monkeypatch):
    monkeypatch.setattr("conflation_qa.core.evidence.pairs._NAMES_SEEN", names_seen)
    records, features, record, feature, score = grid_town()
    order = np.random.default_rng(1).permutation(len(records))
    back, more = np.argsort(order), {"threshold": 0.3, "by_link": by_link}
    plain = table_of(records, features, record, feature, score, **more)
    pairs = back[record][order], back[feature][order], score[order]
    mixed = table_of(records.take(order), features.take(order), *pairs, **more)
    for name in evidence_columns():
        np.testing.assert_array_equal(plain[name][order], mixed[name], name)
    np.testing.assert_array_equal(
        plain.free.feature[order], np.append(order, -1)[mixed.free.feature]
    )
    np.testing.assert_allclose(error_chances(plain)[order], error_chances(mixed), rtol=1e-12)


def test_nearer_records_and_features_are_those_of_a_full_search():
    records, features, *pairs = grid_town()
    links = table_of(records, features, *pairs).links
    metres = distance_m(records.lon[:, None], records.lat[:, None], features.lon, features.lat)
    own = metres[links.record, links.feature]
    for found, axis, rows in (
        (links.nearer_record, 0, links.feature),
        (links.nearer_feature, 1, links.record),
    ):
        nearer = np.fmin.reduce(metres, axis)[rows] < own - 0.01
        np.testing.assert_array_equal(found, np.where(np.isnan(own), np.nan, nearer))


@pytest.mark.parametrize(("lon", "lat"), [(10, 50), (180, 0), (0, 84)])
def test_a_few_records_among_many_features_get_the_nearest_other_of_a_full_search(lon, lat):
    rng = np.random.default_rng(0)
    spread = [rng.normal(0, 1, (2, it)) * 10 ** rng.uniform(-3, 0, it) for it in (40, 5_000)]
    spread[0][:, :2] = [[np.nan, 0], [np.nan, -20]]
    records, features = (places(lon + x, lat + y, [None] * len(x)) for x, y in spread)
    metres = distance_m(records.lon[:, None], records.lat[:, None], features.lon, features.lat)
    metres, rows = np.nan_to_num(metres, nan=np.inf), np.arange(len(records))
    own = metres.argmin(1) * (rows % 2)
    metres[rows, own] = np.inf
    assert to_other(records, rows, features, own) == pytest.approx(metres.min(1).clip(0, REACH_M))


def test_the_baseline_and_room_do_not_depend_on_the_order_of_rows(monkeypatch):
    monkeypatch.setattr("conflation_qa.core.evidence.sizes._LARGEST", 50)
    records, features, *_ = grid_town()
    corners = np.array([records.lon, records.lat])
    records = replace(records, boxes=np.vstack([corners - 0.001, corners + 0.001]))
    order = np.random.default_rng(1).permutation(len(records))
    mixed = records.take(order), features.take(order)
    assert room_of(records, features).any()
    assert room_of(records, features)[order].tolist() == room_of(*mixed).tolist()
    plain, other = baseline_pairs(records, features), baseline_pairs(*mixed)
    assert set(zip(plain.record, plain.feature, plain.score, strict=True)) == set(
        zip(order[other.record], order[other.feature], other.score, strict=True)
    )


@pytest.mark.parametrize(("name", "likeness"), [("Rose", 1), ("'t Hoekje", 1), ("-", np.nan)])
def test_the_very_same_name_is_alike_unless_it_has_no_letter(name, likeness):
    both = places([0], [0], [name])
    assert table_of(both, both, [0], [0])["name_likeness"] == pytest.approx([likeness], nan_ok=True)


def random_names(rng, count):
    return ["".join(it) for it in rng.choice(list("abcdefghiklmnoprstu  "), (count, 14))]


def test_a_respelt_name_is_found_behind_hundreds_of_nearer_places():
    rng, count = np.random.default_rng(0), 600
    names = random_names(rng, count)
    features = places(*rng.random((2, count)) / 100, names)
    records = places(*rng.random((2, count)) / 100, [f"The {it[:5]}{it[6:]}" for it in names])
    table = table_of(records, features, [0], [1])
    record, feature = np.divmod(np.arange(count**2), count)
    fits = Compared(records, record, features, feature).fit.reshape(count, count)
    fits[:, 1] = 0  # it is not free
    assert np.mean(table.free.feature == fits.argmax(1)) > 0.98
    assert 1 not in table.free.feature


def test_a_name_is_found_among_thousands_at_one_spot_and_a_spot_among_thousands_of_one_name():
    rng, count = np.random.default_rng(0), 20_000
    lon = np.append(np.ones(count // 2), 2 + rng.random(count // 2))
    both = places(lon, lon, [*random_names(rng, count // 2), *["Post box"] * (count // 2)])
    assert np.array_equal(table_of(both, replace(both), [], []).free.feature, np.arange(count))


def test_a_record_with_several_links_shows_the_worst():
    boxes = np.array([[0, 0, 2, 1], [0, 0, 1, 1], [179.99, 0, 180.01, 1]]).T
    records = places([0.5, 0.5, 180], [0.5] * 3, ["Mill", "Barn", None], boxes)
    features = replace(records, boxes=boxes - [[0, 0, 359.99], [0] * 3] * 2)
    table = table_of(records, features, [0, 0, 1, 2], [0, 1, 1, 2], by_link=True)
    assert table.links.overlap == pytest.approx([1, 0.5, 1, 1 / 3], abs=1e-3)
    assert table["overlap"] == pytest.approx([0.5, 1, 1 / 3], abs=1e-3)
    assert table["name_likeness"] == pytest.approx([0, 1, np.nan], nan_ok=True)
    assert (table["claims"].tolist(), table["proposals"].tolist()) == ([2, 2, 1], [2, 1, 1])
