import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from pyproj import Transformer

from conflation_qa.core.errors import InputError
from conflation_qa.core.strata import Regions, polygons
from conflation_qa.core.strata.ground import area_km2

OUTSIDE = "outside all regions"
corners = st.tuples(st.integers(0, 8), st.integers(0, 8))


@given(st.lists(st.lists(corners, min_size=3, max_size=6), min_size=1, max_size=8))
def test_each_point_gets_the_smallest_polygon_that_touches_it(rings):
    shapes, _ = polygons.repaired(np.array([shapely.Polygon([*ring, ring[0]]) for ring in rings]))
    lon, lat = np.mgrid[-1:9:0.5, -1:9:0.5].reshape(2, -1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(polygons, "PAIRS_AT_ONCE", 50)
        found = polygons.containing(lon, lat, shapes, np.arange(len(shapes)))
    touches = shapely.intersects(shapes[:, None], shapely.points(lon, lat))
    areas = area_km2(shapes)
    smallest = np.where(touches, areas[:, None], np.inf).min(axis=0)
    assert np.append(areas, np.inf)[found] == pytest.approx(smallest)
    assert touches[found, np.arange(len(lon))][found >= 0].all()


@pytest.mark.parametrize("step", [1, -1])
def test_overlaps_borders_and_outsiders_ignore_row_order(study_of, strata_by, layer_of, step):
    study = study_of(lon=[0.2, 0.5, 1, 2, 5, np.nan], lat=[0.5] * 5 + [np.nan])
    shapes = [shapely.box(0, 0, 1, 1), shapely.box(1, 0, 2, 1), shapely.box(0.4, 0.4, 0.6, 0.6)]
    layer = layer_of(shapes[::step], name=["West", "East", "Town"][::step])
    expected = ["West", "Town", "East", "East", OUTSIDE, "no location"]
    assert strata_by(study, Regions(layer, "name")) == expected


def test_polygons_with_one_name_are_one_region(study_of, strata_by, layer_of):
    study = study_of(lon=[0.5, 1.5, 2.5], lat=[0.5] * 3)
    layer = layer_of([shapely.box(n, 0, n + 1, 1) for n in range(3)], name=["Isles", None, "Isles"])
    assert strata_by(study, Regions(layer)) == ["Isles", "unnamed region", "Isles"]


def test_invalid_polygons_are_repaired_whole(study_of, strata_by, layer_of):
    bow_tie = shapely.Polygon([(0, 0), (2, 2), (2, 0), (0, 2)])
    overlapping = shapely.MultiPolygon([shapely.box(3, 0, 5, 2), shapely.box(4, 0.5, 6, 3)])
    layer = layer_of([bow_tie, overlapping], name=["tie", "pair"])
    study = study_of(lon=[0.2, 1.8, 1, 4.5], lat=[1, 1, 1.8, 1])
    assert strata_by(study, Regions(layer)) == ["tie", "tie", OUTSIDE, "pair"]


def test_a_projected_region_may_cross_the_antimeridian(study_of, strata_by, layer_of):
    to_pacific = Transformer.from_crs(4326, 3832, always_xy=True)
    box = shapely.box(*to_pacific.transform(179, -18), *to_pacific.transform(-179, -16))
    study = study_of(lon=[179.5, -179.5, 180, -180, 0], lat=[-17] * 5)
    assert strata_by(study, Regions(layer_of([box], 3832, name=["Fiji"]))) == ["Fiji"] * 4 + [
        OUTSIDE
    ]


@pytest.mark.parametrize(
    ("shape", "message"),
    [(shapely.box(5, 5, 6, 6), "No record lies in"), (shapely.Point(0, 0), "has no polygons")],
)
def test_a_useless_layer_is_refused_and_changes_nothing(
    study_of, strata_by, layer_of, shape, message
):
    study = study_of(lon=[0], lat=[0])
    with pytest.raises(InputError, match=message):
        strata_by(study, Regions(layer_of([shape], name=["a"])))
    assert strata_by(study) == ["all"]
