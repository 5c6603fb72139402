"""Bands of length or area."""

import geopandas as gpd
import numpy as np
import pytest
import shapely

from conflation_qa import core
from support.studies import numbered_study


def layer(path, sides, shape):
    shapes = [shape(500_000 + 900 * n, 5_000_000, side) for n, side in enumerate(sides)]
    ids = [f"way/{n + 1}" for n in range(len(sides))]
    gpd.GeoDataFrame({"id": ids}, geometry=shapes, crs=32632).to_file(path)
    return path


def square(x, y, side):
    return shapely.box(x, y, x + side, y + side)


def line(x, y, side):
    return shapely.LineString([(x, y), (x, y + side)])


@pytest.mark.parametrize(("shape", "unit"), [(square, "m²"), (line, "m")])
def test_bands_follow_the_sizes_and_are_remade_on_update(tmp_path, shape, unit):
    old = layer(tmp_path / "old.gpkg", np.repeat([5, 50, 500], 10), shape)
    study = core.create_study(tmp_path / "study.gpkg", old, old)
    made = core.stratify(study, [core.Size()])
    assert made.codes.tolist() == np.repeat([0, 1, 2], 10).tolist()
    assert all(unit in name.split() for name in made.names)

    core.update_study(study, layer(tmp_path / "new.gpkg", np.repeat([5, 500], 20), shape))
    assert core.Study.open(study.path).strata.codes.tolist() == np.repeat([0, 1], 20).tolist()


def test_points_have_no_size(tmp_path):
    with pytest.raises(core.InputError, match="points"):
        core.stratify(numbered_study(tmp_path / "study.gpkg", ["cafe"] * 9), [core.Size()])
