import numpy as np
import pytest

from conflation_qa.core.errors import InputError
from conflation_qa.core.feedback import Remarks
from conflation_qa.core.strata import (
    Classes,
    DrawnRegions,
    add_region,
    delete_region,
    drawn_regions,
    rename_region,
    reshape_region,
    stratify,
)


def box(west, east, south=-1, north=1):
    return [(west, south), (east, south), (east, north), (west, north)]


@pytest.fixture
def study(study_of):
    return study_of(lon=[1, 2, 3, np.nan], lat=[0, 0, 0, np.nan], classes=["bar"] * 4)


def test_a_region_is_added_renamed_reshaped_and_deleted(study, strata_by):
    add_region(study, " Harbour ", box(0.5, 1.5))
    assert strata_by(study) == ["Harbour", "elsewhere", "elsewhere", "no location"]
    rename_region(study, "Harbour", "Port")
    reshape_region(study, "Port", box(1.5, 3.5))
    assert strata_by(study) == ["elsewhere", "Port", "Port", "no location"]
    delete_region(study, "Port")
    assert strata_by(study) == ["all"] * 4
    assert drawn_regions(study) == []


def test_a_region_inside_another_gets_its_own_stratum(study, strata_by):
    stratify(study, [Classes()])
    add_region(study, "Small", box(1.5, 2.5))
    add_region(study, "Large", box(0, 4))
    assert strata_by(study)[:3] == ["bar / Large", "bar / Small", "bar / Large"]
    delete_region(study, "Small")
    assert strata_by(study)[:3] == ["bar / Large"] * 3


def test_any_series_of_edits_gives_the_strata_that_a_fresh_start_would(study_of):
    rng = np.random.default_rng(1)
    study = study_of(lon=(rng.uniform(175, 185, 500) + 180) % 360 - 180, lat=rng.uniform(0, 9, 500))
    add_region(study, "first", box(179, -179, 0, 5))
    for step in range(25):
        names = [region.name for region in drawn_regions(study)]
        name, ring = str(rng.choice(names)), rng.uniform((175, 0), (185, 9), (5, 2))
        action = rng.integers(4) if len(names) > 2 else 0
        if action == 0:
            add_region(study, f"new {step}", ring)
        elif action == 1:
            reshape_region(study, name, ring)
        elif action == 2:
            rename_region(study, name, f"{step} renamed")
        else:
            delete_region(study, name)
        edited = study.strata
        stratify(study, [])
        fresh = stratify(study, [DrawnRegions()])
        assert edited.names == fresh.names
        assert edited.codes.tolist() == fresh.codes.tolist()


def test_a_region_may_cross_the_antimeridian(study_of, strata_by):
    study = study_of(lon=[179.5, -179.5, 0], lat=[0, 0, 0])
    add_region(study, "Line", box(-179, 179))
    assert strata_by(study) == ["Line", "Line", "elsewhere"]


def test_regions_that_are_switched_off_are_kept(study, strata_by):
    add_region(study, "Harbour", box(0.5, 1.5))
    stratify(study, [])
    rename_region(study, "Harbour", "Port")
    assert strata_by(study)[0] == "all"
    assert strata_by(study, DrawnRegions())[0] == "Port"


def test_an_empty_region_is_announced(study):
    remarks = Remarks()
    add_region(study, "Sea", box(20, 21), feedback=remarks)
    assert remarks.warnings == ["No record falls to 'Sea', so it has no stratum."]


@pytest.mark.parametrize(
    ("name", "ring", "message"),
    [
        ("harbour", box(2, 3), "is taken"),
        ("Elsewhere", box(2, 3), "is taken"),
        (" ", box(2, 3), "needs a name"),
        ("a", [(0, 0), (1, 1)], "three corners"),
        ("a", [(0, 0), (1, 1), (2, 2)], "no area"),
        ("a", box(500_000, 600_000), "longitudes and latitudes"),
        ("a", [(0, 80), (120, 80), (-120, 80)], "round a pole"),
    ],
)
def test_a_bad_region_changes_nothing(study, name, ring, message):
    add_region(study, "Harbour", box(0.5, 1.5))
    with pytest.raises(InputError, match=message):
        add_region(study, name, ring)
    assert not study.refresh()
    assert [region.name for region in drawn_regions(study)] == ["Harbour"]
