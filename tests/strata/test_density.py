import sys

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from pyproj import Geod, Transformer

from conflation_qa.core.errors import InputError
from conflation_qa.core.inputs import read_records
from conflation_qa.core.strata import Density, band_spans, default_dimensions
from conflation_qa.core.strata.bands import natural_breaks
from conflation_qa.core.strata.crowding import per_square_km
from conflation_qa.core.strata.ground import area_km2
from support import SHARED, needs_real_data
from support.studies import dataset

GEOD = Geod(ellps="WGS84")


def disc(lon, lat, radius_km, count, seed=0):
    """Points spread evenly on the ground."""
    rng = np.random.default_rng(seed)
    metres = 1000 * radius_km * np.sqrt(rng.random(count))
    centre = np.full(count, float(lon)), np.full(count, float(lat))
    return GEOD.fwd(*centre, rng.uniform(0, 360, count), metres)[:2]


def city_town_and_country():
    parts = [disc(10, 50, 2, 4000), disc(11, 50, 3, 900), disc(13, 50, 40, 700)]
    return np.concatenate(parts, axis=1)


@pytest.mark.parametrize(
    "place", [(0, 0), (25, 70), (180, -17), (-179.995, 65), (-70, -55), (0, 90), (40, -89.99)]
)
def test_density_is_per_square_kilometre_anywhere(place):
    points = disc(*place, 5, round(1000 * np.pi * 25))
    density, _ = per_square_km(disc(*place, 2, 200, seed=1), points, window_km=2)
    assert density == pytest.approx(1000, rel=0.08)


def test_areas_agree_with_the_geodesic():
    boxes = np.array([shapely.box(10, lat, 10.1, lat + 0.1) for lat in (-80, 0, 45, 70)])
    expected = [GEOD.geometry_area_perimeter(box)[0] / 1e6 for box in boxes]
    assert area_km2(boxes) == pytest.approx(expected, rel=1e-5)


def test_a_city_a_town_and_the_countryside_get_a_band_each(study_of, strata_by):
    lon, lat = city_town_and_country()
    names = np.array(strata_by(study_of(lon=lon, lat=lat), Density()))
    assert np.mean(names[:4000] == "dense") > 0.98
    assert np.mean(names[4000:4900] == "medium") > 0.95
    assert np.mean(names[4900:] == "sparse") > 0.98


def test_row_order_changes_no_band(study_of, strata_by):
    lon, lat = city_town_and_country()
    order = np.random.default_rng(3).permutation(len(lon))
    shuffled = strata_by(study_of(lon=lon[order], lat=lat[order]), Density())
    assert shuffled == np.array(strata_by(study_of(lon=lon, lat=lat), Density()))[order].tolist()


def test_a_district_smaller_than_the_usual_window_still_gets_bands(study_of, strata_by):
    lon, lat = np.concatenate([disc(10, 50, 0.05, 500), disc(10, 50, 0.3, 500, seed=1)], axis=1)
    assert set(strata_by(study_of(lon=lon, lat=lat), Density())[:500]) == {"dense"}


@given(st.lists(st.integers(-5, 10**6) | st.integers(0, 3), max_size=300))
def test_automatic_bands_are_never_slivers(values):
    breaks = natural_breaks(np.array(values, float))
    if breaks:
        sizes = np.bincount(np.searchsorted(breaks, values, "right"), minlength=len(breaks) + 1)
        assert sizes.min() >= max(len(values) / 10, 5)


@needs_real_data
@pytest.mark.parametrize(
    "name", ["paris-stops", "uk-solar", "italy-fuel", "europe-buildings", "nsw-schools"]
)
def test_real_data_gets_three_substantial_bands(name):
    records = read_records(next((SHARED / name).glob("records.*")))
    density = default_dimensions(records, records)[0]
    assert density.labels == ("sparse", "medium", "dense")
    assert np.bincount(density.codes).min() > len(records.places) / 10


def test_records_with_no_location_keep_a_stratum(study_of, strata_by):
    study = study_of(lon=[10, np.nan], lat=[50, np.nan])
    assert strata_by(study, Density()) == ["any density", "no location"]
    assert strata_by(study_of(lon=[np.nan], lat=[np.nan]), Density()) == ["no location"]


def test_density_can_count_the_features_or_any_points(study_of, strata_by, layer_of):
    lon, lat = disc(10, 50, 0.2, 50)
    features = dataset([f"node/{n}" for n in range(50)], lon, lat)
    study = study_of(features, lon=[10, 11], lat=[50, 50])
    typed = {"window_km": 1, "breaks": (40, 60), "names": ("field", "village", "town")}
    layer = layer_of([shapely.multipoints(np.column_stack([lon + 1, lat]))])
    assert strata_by(study, Density("features", **typed)) == ["village", "field"]
    assert strata_by(study, Density("points", layer, **typed)) == ["field", "village"]
    assert band_spans(study.strata.dimensions[0]) == {
        "field": "under 40",
        "village": "40 to 60",
        "town": "60 and over",
    }


def test_density_can_come_from_a_polygons_attribute(study_of, strata_by, layer_of):
    study = study_of(lon=[0.5, 1.5, 2.5, 9], lat=[0.5] * 4)
    squares = [shapely.box(n, 0, n + 1, 1) for n in range(3)]  # 12,309 km² each
    layer = layer_of(squares, people=[1e5, 2e5, None], town=["a", "b", "c"])
    expected = ["sparse", "dense", "no density data", "no density data"]
    assert strata_by(study, Density("polygons", layer, "people", breaks=(2e5,))) == expected
    per_area = Density("polygons", layer, "people", divide_by_area=True, breaks=(8.2,))
    assert strata_by(study, per_area) == expected
    with pytest.raises(InputError, match="'town' must hold numbers"):
        strata_by(study, Density("polygons", layer, "town"))


def test_a_raster_too_large_for_memory_is_read_under_the_records(study_of, strata_by, raster_of):
    cells = {(5, 7): 3, (299_000, 299_500): 800}
    placement = (3e6, 10, 0, 4.5e6, 0, -10)
    raster = raster_of("people.tif", (300_000, 300_000), placement, 3035, cells)
    column, row = np.array([*cells, (6, 7), (-9, 7)]).T + 0.5
    to_degrees = Transformer.from_crs(3035, 4326, always_xy=True)
    lon, lat = to_degrees.transform(3e6 + 10 * column, 4.5e6 - 10 * row)
    study = study_of(lon=lon, lat=lat)
    expected = ["sparse", "dense", "no density data", "no density data"]
    assert strata_by(study, Density("raster", raster, breaks=(100,))) == expected
    per_area = Density("raster", raster, divide_by_area=True, breaks=(29_900, 30_100))
    assert strata_by(study, per_area)[:2] == ["medium", "dense"]


def test_a_raster_may_run_from_0_to_360(study_of, strata_by, raster_of):
    cells = {(1, 0): 1, (3, 0): 9}
    raster = raster_of("world.tif", (4, 2), (0, 90, 0, 90, 0, -90), 4326, cells)
    study = study_of(lon=[100, -10], lat=[40, 40])
    assert strata_by(study, Density("raster", raster, breaks=(5,))) == ["sparse", "dense"]


def test_an_unusable_raster_is_explained(study_of, strata_by, raster_of, tmp_path, monkeypatch):
    study = study_of(lon=[0], lat=[0])
    raster = raster_of("far.tif", (1, 1), (50, 1, 0, 50, 0, -1), 4326, {(0, 0): 1})
    (tmp_path / "text.tif").write_text("hello")
    for recipe, message in [
        (Density("raster", raster), "no value at any record"),
        (Density("raster", raster, band=2), "no band 2"),
        (Density("raster", tmp_path / "text.tif"), "cannot be read as a raster"),
        (Density("raster", tmp_path / "absent.tif"), "no raster file"),
    ]:
        with pytest.raises(InputError, match=message):
            strata_by(study, recipe)
    monkeypatch.setitem(sys.modules, "osgeo", None)
    with pytest.raises(InputError, match="GDAL's Python bindings"):
        strata_by(study, Density("raster", raster))


@pytest.mark.parametrize(
    "settings",
    [
        {"breaks": (10, 5)},
        {"breaks": (float("nan"),)},
        {"breaks": (1,), "names": ("a", "a ")},
        {"names": ("a", "b")},
        {"of": "raster"},
        {"window_km": 0},
    ],
)
def test_senseless_settings_are_refused(settings):
    with pytest.raises(InputError):
        Density(**settings)
