import shutil
from dataclasses import replace

import geopandas as gpd
import numpy as np
import pytest
import shapely

from conflation_qa.core.errors import InputError
from conflation_qa.core.inputs import Source
from conflation_qa.core.model.strata import BY_DEFAULT, Dimension
from conflation_qa.core.strata import (
    Classes,
    Density,
    Named,
    Regions,
    SourceMissing,
    Strata,
    add_region,
    default_dimensions,
    rebuild_dimensions,
    recipes_of,
    stratify,
)
from conflation_qa.core.strata.thinning import thinned
from conflation_qa.core.study import Study
from support.studies import dataset, numbered_study

HALVES = [shapely.box(0, -1, 1, 1), shapely.box(1, -1, 2, 1)]
NEWER = dataset(["r1", "new"], lon=[1.5, 0.5], lat=[0, 0], classes=["pub", "inn"])


def rebuilt(study, **options):
    strata = Strata.cross(rebuild_dimensions(study, NEWER, NEWER, **options), 2)
    return [strata.names[code] for code in strata.codes]


@pytest.fixture
def study(study_of):
    return study_of(lon=[0.5, 1.5], lat=[0, 0], classes=["bar", "pub"])


def test_a_new_study_has_density_and_class_if_there_is_one():
    assert [d.name for d in default_dimensions(NEWER, NEWER)] == ["density", "class"]
    assert [d.name for d in default_dimensions(dataset(["a"]), NEWER)] == ["density"]
    alike = dataset(["a", "b"], classes=["Other", "other"])
    assert [d.name for d in default_dimensions(alike, NEWER)] == ["density"]


def test_a_stratum_that_folds_all_classes_of_a_band_is_named_after_the_band():
    band, kind = np.repeat([[0, 0, 1, 1, 1], [0, 1, 0, 1, 2]], [99, 3, 99, 50, 3], axis=1)
    made = [
        Dimension("density", ("sparse", "dense"), band, {BY_DEFAULT: True}),
        Dimension("class", ("bar", "inn", "pub"), kind, {BY_DEFAULT: True}),
    ]
    assert Strata.cross(made, len(band)).names == ("sparse", "dense / bar", "dense / inn + pub")


def test_recipes_come_back_as_they_were_given(study):
    recipes = [Density(breaks=(1, 2.5), names=("a", "b", "c")), Classes(groups=(("bar", "pub"),))]
    stratify(study, [*recipes, Named(), Named()])
    assert recipes_of(Study.open(study.path)) == [*recipes, Named()]
    assert stratify(study, []).names == ("all",)


def test_two_dimensions_never_share_a_name(study):
    strata = stratify(study, [Density(), Density("features")])
    assert [dimension.name for dimension in strata.dimensions] == ["density", "density 2"]


def test_an_unchanged_dimension_needs_no_layer(study, layer_of, strata_by):
    layer = layer_of(HALVES, name=["W", "E"], code=["1", "2"])
    stratify(study, [Regions(layer)])
    layer.unlink()
    assert strata_by(study, Classes(), *recipes_of(study)) == ["bar / W", "pub / E"]
    with pytest.raises(SourceMissing, match=r"layer\.gpkg"):
        stratify(study, [replace(recipes_of(study)[1], name_column="code")])


def test_a_layer_that_is_given_again_is_read_again(study, layer_of, strata_by):
    assert strata_by(study, Regions(layer_of(HALVES, name=["W", "E"]))) == ["W", "E"]
    assert strata_by(study, Regions(layer_of(HALVES, name=["A", "B"]))) == ["A", "B"]


def test_dimensions_are_remade_for_newer_records(study, layer_of):
    stratify(study, [Classes(groups=(("inn", "pub"),)), Regions(layer_of(HALVES, name=["W", "E"]))])
    add_region(study, "Mine", [(0, -1), (1, -1), (0.5, 1)])
    assert rebuilt(study) == ["pub / E / elsewhere", "pub / W / Mine"]


def test_a_study_finds_its_layers_after_moving_with_them(study, layer_of, tmp_path):
    layer = layer_of(HALVES, name=["W", "E"])
    stratify(study, [Regions(Source(layer, where="name = 'W'"))])
    folder = tmp_path / "moved"
    folder.mkdir()
    moved = Study.open(shutil.move(study.path, folder))
    with pytest.raises(SourceMissing) as missing:
        rebuilt(moved)
    expected = ["outside all regions", "W"]
    assert rebuilt(moved, moved={missing.value.source.name: layer}) == expected
    shutil.move(layer, folder)
    assert rebuilt(moved) == expected


def test_a_layer_with_no_file_is_asked_for_again(study):
    frame = gpd.GeoDataFrame({"name": ["W", "E"]}, geometry=HALVES, crs=4326)
    stratify(study, [Regions(Source(frame, name="scratch"))])
    with pytest.raises(SourceMissing, match="'scratch', which has no file"):
        rebuilt(study)
    assert rebuilt(study, moved={"scratch": Source(frame)}) == ["E", "W"]


def test_a_ready_made_dimension_follows_its_records(tmp_path, strata_by):
    study = numbered_study(tmp_path / "study.gpkg", ["a", "b"])
    assert rebuilt(study) == ["b", "no class"]
    assert strata_by(study, *recipes_of(study), Named()) == ["a / unnamed", "b / unnamed"]


def test_too_many_strata_are_refused(study_of, strata_by):
    study = study_of(tags=[{"ref": f"shop {n}"} for n in range(5001)])
    with pytest.raises(InputError, match="the limit is 5,000"):
        stratify(study, [Classes("ref")])
    assert set(strata_by(study)) == {"all"}


def test_thinning_for_the_map_keeps_small_groups_whole():
    groups = (np.arange(100_000) < 30).astype(int)
    tickets = np.random.default_rng(0).integers(2**64, size=len(groups), dtype=np.uint64)
    rows = thinned(np.ones(len(groups), bool), groups, tickets, 1000)
    assert groups[rows].sum() == 30
    assert 900 < len(rows) < 1150
