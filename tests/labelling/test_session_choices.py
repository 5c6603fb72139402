import numpy as np
import pyarrow as pa
import pyogrio
import pytest
import shapely

from conflation_qa.core import overview
from conflation_qa.core.analysis.questions import items_for
from conflation_qa.core.errors import InputError
from conflation_qa.core.inputs import Source, read_features
from conflation_qa.core.inspection import choices as choices_module
from conflation_qa.core.inspection.choices import Choices, Place, first_radius_m, osm_url
from conflation_qa.core.inspection.contrast import compare, size_of
from conflation_qa.core.inspection.feature_finder import FeatureFinder
from conflation_qa.core.inspection.surroundings import hits
from conflation_qa.core.labelling.session import Session
from conflation_qa.core.links import feature_url
from conflation_qa.core.overview import write_overview
from conflation_qa.core.preparation import save_study
from support.studies import add_pairs, dataset, village_study

METRE = 1 / 71_696  # of longitude, at 50 degrees north


@pytest.fixture
def study(tmp_path):
    """node/N lies 100 N metres east of the one located record, and node/29 is proposed."""
    records = dataset(["r", "lost"], [10, np.nan], [50, np.nan], ["Rosa", "Rosa"])
    east = 10 + (100 * np.arange(30) - 1) * METRE
    names = [f"Kiosk {n}" for n in range(29)] + ["Rose Garden"]
    features = dataset([f"node/{n}" for n in range(30)], east, names=names)
    study = save_study(tmp_path / "study.gpkg", records, features, [])
    add_pairs(study, "run", [("r", "node/29"), ("lost", "way/1")])
    return study


def choices_for(study, row=0, radius_m=500):
    return Choices(
        study, Session(study, items_for(study.snapshot(), np.array([row]))).prompt, radius_m
    )


def numbers(choices):
    return [int(place.id.partition("/")[2]) for place in choices.listed]


def test_the_proposal_is_first_however_far_away(study):
    choices = choices_for(study)
    assert numbers(choices) == [29, 0, 1, 2, 3, 4, 5]
    assert choices.focus.distance_m == pytest.approx(2_899, abs=1)
    assert not choices.allows_none, "the search is not in view"
    assert len(choices.in_radius) == 6


def test_the_search_begins_at_least_twice_as_wide_as_the_matcher_looked(study):
    assert first_radius_m(study) == 10_000


def test_paging_lists_everything_in_a_wider_radius_once(study):
    choices = choices_for(study)
    choices.change_radius(1)
    choices.change_radius(1)
    seen = []
    for _ in range(3):
        seen += numbers(choices)
        choices.turn_page(1)
    assert (choices.radius_m, seen) == (2_000, [29, *range(21)])


def test_the_radius_never_holds_more_than_the_map_can_show(study, monkeypatch):
    monkeypatch.setattr(choices_module, "MOST_ON_OFFER", 8)
    choices = choices_for(study, radius_m=5_000)
    assert choices.radius_m == 500
    with pytest.raises(InputError, match="Look for the name"):
        choices.change_radius(1)
    assert (choices.radius_m, len(choices.in_radius)) == (500, 6)


def test_a_search_has_no_pick_until_the_labeller_turns_to_one(study):
    session = Session(study, items_for(study.snapshot(), np.array([0])))
    choices = Choices(study, session.prompt, 500)
    assert choices.picks == ["node/29"]
    session.different("node/29")
    choices.follow(session.prompt)
    assert (choices.focus.id, choices.picks, numbers(choices)[0]) == ("node/0", [], 29)
    choices.move_focus(1)
    assert choices.picks == ["node/1"]


@pytest.mark.parametrize(
    ("name", "metres", "allowed"),
    [("Mill", 10, True), ("ROSA", 400, False), (None, 10, False), (None, 400, True)],
)
def test_a_lookalike_keeps_none_for_a_search_of_its_own(tmp_path, name, metres, allowed):
    east = 10 + np.array([50, metres]) * METRE
    features = dataset(["node/0", "node/1"], east, names=["Rosa", name])
    study = save_study(tmp_path / "s.gpkg", dataset(["r"], names=["Rosa"]), features, [])
    add_pairs(study, "run", [("r", "node/0")])
    choices = choices_for(study)
    assert (choices.allows_none, choices.searches) == (allowed, allowed)


def test_the_nearest_features_are_listed_whatever_their_names(tmp_path):
    east = 10 + np.array([300, 310, *range(400, 420)]) * METRE
    features = dataset([f"node/{n}" for n in range(22)], east, names=["X", "Y", *["Rosa"] * 20])
    study = save_study(tmp_path / "s.gpkg", dataset(["r"], names=["Rosa"]), features, [])
    assert numbers(choices_for(study)) == [2, 3, 4, 5, 6, 0, 1, 7, 8]


def test_marks_outlast_a_search_by_name(study):
    choices = choices_for(study)
    choices.toggle_mark(choices.numbered(2))
    choices.show_found("garden", *FeatureFinder(study).find("garden", 0))
    choices.toggle_mark(choices.numbered(1))
    assert (numbers(choices), choices.picks) == ([29, 0], ["node/0", "node/29"])


@pytest.mark.parametrize(
    ("text", "osm_id", "row"),
    [("n12", "node/12", 12), (" https://www.openstreetmap.org/way/5#map=19/1/2", "way/5", -1)],
)
def test_a_pasted_id_comes_into_focus_even_from_outside_the_extract(study, text, osm_id, row):
    choices = choices_for(study)
    choices.show_found(text, *FeatureFinder(study).find(text, 0))
    assert (choices.picks, choices.focus.row) == ([osm_id], row)


def test_a_namesake_beyond_the_list_is_noticed(study):
    record = Place("r", 0, "KIOSK 20")
    assert FeatureFinder(study).namesake_m(record, [0, 1]) == pytest.approx(1_999, abs=1)
    assert FeatureFinder(study).namesake_m(record, [20]) is None


def test_the_search_widens_by_itself_where_features_are_few(study):
    assert choices_for(study, radius_m=50).radius_m == 500


def test_a_bare_number_that_fits_nothing_is_refused(study):
    with pytest.raises(InputError, match="A number alone"):
        FeatureFinder(study).find("987654", 0)


def test_a_record_with_no_location_has_searched_no_radius(study):
    choices = choices_for(study, row=1)
    choices.change_radius(1)
    assert (choices.radius_m, [place.id for place in choices.listed]) == (0, ["way/1"])
    assert not choices.allows_none
    assert osm_url(choices.record, choices.focus) == "https://www.openstreetmap.org/way/1"
    assert feature_url("way/1/../../login") is None


def test_a_click_finds_the_nearest_features_within_reach(study):
    assert hits(study.features, 10 + 330 * METRE, 50, 80) == [3, 4]
    assert hits(study.features, 10 + 350 * METRE, 50, 20) == []


def test_only_real_differences_are_marked():
    record = Place(
        "7012",
        name="Café de la Gare",
        tags=(("Town", "Lyon"), ("street", "Rue Neuve"), ("Brand", "A")),
    )
    tags = {
        "addr:city": "Lyon",
        "addr:street": "Rue Vieille",
        "brand": "B",
        "a": "b",
        "ref": "7012",
    }
    found = compare(record, Place("node/1", name="GARE, cafe du Nord", tags=tuple(tags.items())))
    differing = [
        [span.text for span in side if span.differs]
        for line in (found.name, found.address, *found.shared)
        for side in (line.record, line.feature)
    ]
    assert differing == [["de", "la"], ["du", "Nord"], ["Neuve"], ["Vieille"], ["A"], ["B"]]
    assert "".join(span.text for span in found.address.record) == "Rue Neuve Lyon"
    assert found.feature_tags == [("ref", "7012", True), ("a", "b", False)]


def test_footprints_are_in_square_metres():
    def plot(west, east):
        box = shapely.box(10 + west * METRE, 50, 10 + east * METRE, 50 + 10 / 111_229)
        return Place("x", lon=10, lat=50, shape=box)

    assert size_of(plot(15, 45)) == pytest.approx((300, 80), abs=0.1)


def test_the_overview_holds_all_that_has_a_location(study, tmp_path):
    path = tmp_path / "overview.gpkg"
    layers = {
        name: pyogrio.read_dataframe(path, layer=name)
        for name in write_overview(study, "run", path)
    }
    assert {name: len(it) for name, it in layers.items()} == {
        "features": 30,
        "links": 1,
        "records": 1,
    }
    ends = [layers["records"].geometry[0], layers["features"].geometry[29]]
    assert layers["links"].geometry[0].equals_exact(shapely.LineString(ends), 1e-9)


def test_a_large_overview_bundles_its_shapes_and_loses_none(tmp_path, monkeypatch):
    study = village_study(tmp_path / "village.gpkg", count=250, matched=170)
    whole, bundled = tmp_path / "whole.gpkg", tmp_path / "bundled.gpkg"
    counts = write_overview(study, "run", whole)
    monkeypatch.setattr(overview, "LARGE", 100)
    assert write_overview(study, "run", bundled) == counts
    for name in counts:
        one, other = (pyogrio.read_dataframe(it, layer=name) for it in (whole, bundled))
        assert len(other) < 10
        parts = other.explode().to_wkt()
        assert sorted(parts.values.tolist()) == sorted(one.to_wkt()[parts.columns].values.tolist())
    assert list(other) == ["proposed", "geometry"]


def test_the_overview_draws_lines_and_outlines_as_they_are(tmp_path):
    shapes = [shapely.LineString([(10, 50), (10.1, 50)]), shapely.box(10, 50, 10.1, 50.1)]
    osm = pa.table({"id": ["way/1", "way/2"], "geometry": shapely.to_wkb(shapes).tolist()})
    features = read_features(Source(osm, crs="EPSG:4326"))
    study = save_study(tmp_path / "shapes.gpkg", dataset(["r"]), features, [])
    write_overview(study, None, tmp_path / "overview.gpkg")
    for layer, shape in zip(("lines", "outlines"), shapes, strict=True):
        (drawn,) = pyogrio.read_dataframe(tmp_path / "overview.gpkg", layer=layer).geometry
        assert drawn.equals(shape)
