"""Newer files are read as the study's own were, and a replaced run keeps its scale."""

import json
import sqlite3
from contextlib import closing

import geopandas
import pandas as pd
import pytest

from conflation_qa import core
from conflation_qa.core.feedback import Remarks
from support.command import run

OPEN = "status = 'open'"
NAMED = core.RecordColumns("licence", "trading_name", "sort")


@pytest.fixture
def register(street):
    """With columns that a guess would take wrongly, and a third of the shops closed."""
    return pd.DataFrame(
        {
            "id": number,
            "licence": id_,
            "name": f"Owner {number}",
            "trading_name": it["name"] + " Łódź",
            "type": "retail",
            "sort": it["class"],
            "status": "open" if number % 3 else "closed",
            "lon": it["lon"],
            "lat": it["lat"],
        }
        for number, (id_, it) in enumerate(street.records.items())
    )


def saved(street, frame, name="register.csv", **options):
    path = street.folder / name
    if isinstance(frame, geopandas.GeoDataFrame):
        frame.to_file(path, **options)
    else:
        frame.to_csv(path, index=False, **options)
    return path


def as_layer(frame, crs):
    points = geopandas.points_from_xy(frame.lon, frame.lat, crs=4326)
    return geopandas.GeoDataFrame(frame.drop(columns=["lon", "lat"]), geometry=points).to_crs(crs)


def made(street, source, columns=NAMED, osm=None, **options):
    path = street.folder / "study.gpkg"
    return core.create_study(path, source, osm or street.extract(), 1, None, columns, **options)


def seen(study):
    study.refresh()
    places = study.records
    texts = [it.to_pylist() for it in (places.ids, places.names, places.classes)]
    return texts, places.lon.round(5).tolist(), len(study.features)


def as_first_release(study):
    """It kept only the count and the origin."""
    with closing(sqlite3.connect(study.path)) as connection, connection:
        connection.execute(
            "UPDATE conflation_qa_catalog SET value = json_remove(value, '$.options') "
            "WHERE key IN ('records', 'features')"
        )
    return core.Study.open(study.path)


def test_the_command_remembers_overrides_and_clears(street, register):
    path, file = street.folder / "s.gpkg", saved(street, register, encoding="cp1250")
    files = ("--records", file, "--osm", street.extract())
    columns = ("--record-id", "licence", "--name", "trading_name", "--class", "sort")
    reading = ("--where", OPEN, "--encoding", "cp1250", "--osm-where", "class = 'cafe'")
    run("init", path, *files, *columns, *reading)
    study = core.Study.open(path)
    before = seen(study)
    assert "0 added, 0 removed" in run("update", path, *files, "--dry-run").out
    assert OPEN in run("update", path, *files).err
    assert seen(study) == before
    assert (len(study.records), len(study.features)) == (40, 24)

    for options in (("--where", "", "--osm-where", "", "--class", "type", "--force"), ()):
        run("update", path, *files, *options)
        study.refresh()
        assert (len(study.records), len(study.features)) == (60, 48)
        assert set(study.records.classes.to_pylist()) == {"retail"}


@pytest.mark.parametrize("released", [False, True])
@pytest.mark.parametrize("name", ["new.csv", "new.gpkg", "new.shp", "new.geojson"])
@pytest.mark.filterwarnings("ignore:Column names longer", "ignore:Normalized/laundered")
def test_another_format_gives_the_same_population(street, register, name, released):
    layer = as_layer(register, 32631)
    table = pd.DataFrame(layer.drop(columns="geometry")).assign(
        x=layer.geometry.x, y=layer.geometry.y
    )
    file = saved(street, table, encoding="cp1250")
    study = made(street, core.Source(file, where=OPEN, crs="EPSG:32631", encoding="cp1250"))
    before = seen(study)
    newer = register if name.endswith("csv") else as_layer(register, 3857)
    core.update_study(as_first_release(study) if released else study, saved(street, newer, name))
    assert seen(study) == before


def test_a_crs_stays_for_coordinates_that_declare_none(street, register):
    layer = as_layer(register, 32631)
    file = saved(street, register.drop(columns=["lon", "lat"]).assign(wkt=layer.geometry.to_wkt()))
    study = made(street, core.Source(file, crs="EPSG:32631"))
    before = seen(study)
    core.update_study(study, file)
    assert seen(study) == before


@pytest.mark.parametrize("released", [False, True])
def test_layers_and_the_filters_of_several_files_are_remembered(street, register, released):
    file = saved(street, as_layer(register, 4326), "all.gpkg", layer="all")
    saved(street, as_layer(register[:30], 4326), "all.gpkg", layer="some")
    rows = [{"osm_id": key, **it} for key, it in street.features.items()]
    one, other = street.write("one.csv", rows[:24]), street.write("other.csv", rows[24:])
    osm = [core.Source(one, where="class IN ('a; b', 'cafe')"), other]
    study = made(street, core.Source(file, "some"), osm=osm)
    before = seen(study)
    core.update_study(as_first_release(study) if released else study, file, [other, one])
    assert seen(study) == before
    assert (len(study.records), len(study.features)) == (30, 36)


def test_row_numbers_and_one_column_of_coordinates_are_remembered(street, register):
    places = register.lat.astype(str) + ", " + register.lon.astype(str)
    file = saved(street, register.assign(place=places, lon=register.lon + 0.01))
    study = made(street, file, core.RecordColumns("row_number", coordinates="place"))
    before = seen(study)
    core.update_study(study, file)
    assert seen(study) == before
    core.update_study(study, file, record_columns=core.RecordColumns(x="lon", y="lat"))
    assert study.records.lon[0] == pytest.approx(0.06)


def test_an_old_study_tells_its_ids_from_the_same_numbers_in_another_column(street, register):
    file = saved(street, register.assign(licence=register.id[::-1].to_numpy()))
    study = made(street, file)
    before = seen(study)
    core.update_study(as_first_release(study), file)
    assert seen(study) == before


def test_planning_step_by_step_remembers_too(street, register):
    file = saved(street, register)
    study = made(street, core.Source(file, where=OPEN))
    update = core.plan_update(study, *core.read_newer(file, street.extract()))
    assert (update.records_added, update.records_removed) == (0, 0)


def test_a_guess_is_not_made_again(street, register):
    first = register.drop(columns=["id", "name", "type"])
    study = made(street, saved(street, first), None)
    before = seen(study)
    core.update_study(study, saved(street, register))
    assert seen(study) == before


def test_only_the_id_and_the_filters_column_are_needed(street, register):
    study, remarks = made(street, core.Source(saved(street, register), where=OPEN)), Remarks()
    for column, message in (("licence", "no column 'licence'"), ("status", "remembers --where")):
        with pytest.raises(core.InputError, match=message):
            core.update_study(study, saved(street, register.drop(columns=column)))
    fewer = register.drop(columns="sort").rename(columns={"trading_name": "sign"})
    names = study.records.names
    core.update_study(study, saved(street, fewer), feedback=remarks)
    assert study.records.names == names
    assert study.records.classes.null_count == 40
    assert "no column 'sort'" in remarks.warnings[0]


@pytest.mark.parametrize("released", [False, True])
def test_the_area_of_a_preview_is_remembered(street, released):
    point = {"type": "Point", "coordinates": [0.05, 50]}
    features = [
        {
            "type": "Feature",
            "geometry": point,
            "properties": {"action": "create", "ref_id": id_, "osm_type": "node", "osm_id": -1},
        }
        for id_ in ("r1", "r40")
    ]
    preview = street.folder / "preview.json"
    preview.write_text(json.dumps({"type": "FeatureCollection", "features": features}))
    study = made(street, street.register(), None, covered_by=preview)
    study = as_first_release(study) if released else study
    street.add(7.5)
    core.update_study(study, street.register())
    assert len(study.records) == 41
    for covered_by in ("", None):
        core.update_study(study, street.register(), covered_by=covered_by)
        assert len(study.records) == 61


def scored(street, **columns):
    rows = [{"record_id": f"r{n}", "osm_id": f"node/{n}"} for n in range(1, 5)]
    return saved(street, pd.DataFrame(rows).assign(**columns), "run.csv")


def test_a_replaced_run_keeps_its_scale_unless_told_otherwise(street):
    study = made(street, street.register(), None)
    file = scored(street, score=[0.9] * 4, gap=[1, 2, 3, 4])

    def added(*options):
        run("add-run", study.path, file, "--name", "a", "--replace", *options)
        it = core.Study.open(study.path).run("a")
        return it.threshold, it.pairs.lower_is_better, int(it.proposed.sum())

    assert added("--score", "gap", "--lower-is-better", "--threshold", "2") == (2, True, 2)
    assert added() == (2, True, 2)
    assert added("--threshold", "3") == (3, True, 3)
    assert added("--no-threshold") == (None, True, 4)
    assert added("--threshold", "1") == (1, True, 1)
    assert added("--higher-is-better") == (None, False, 4)


def test_distances_do_not_silently_replace_scores(street):
    study = made(street, street.register(), None)
    core.add_run(study, scored(street, score=[0.9] * 4), "a", 0.5)
    with pytest.raises(core.InputError, match="Say which are better"):
        core.add_run(study, scored(street, distance=[1, 2, 3, 4]), "a", replace=True)
    assert core.add_run(study, scored(street), "a", replace=True).threshold is None


def test_a_replaced_baseline_keeps_its_threshold(street):
    study = made(street, street.register(), None)
    assert core.add_baseline_run(study).threshold == 0.5
    core.add_baseline_run(study, threshold=0.8, replace=True)
    assert core.add_baseline_run(study, replace=True).threshold == 0.8
