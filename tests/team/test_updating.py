"""Newer records and OSM data keep every verdict, and reopen just those in doubt."""

import json
import os
import sqlite3
from contextlib import closing

import pytest
from team.scenes import METRE, Street, asked, say, uids

from conflation_qa import core
from conflation_qa.core.preparation import save_run
from support.command import run


def drawn(study):
    return [study.records.ids.take(draw.order).to_pylist() for draw in study.draws]


def new_feature(name, record, metres, kind="garage"):
    return {"name": name, "class": kind, "lon": record / 20 + metres * METRE, "lat": 50}


def test_the_same_data_in_another_order_changes_nothing(street):
    study = street.study(per_stratum=12, method="focused")
    street.label(study, records=20)
    before = core.score(study, "a"), core.queue(study), drawn(study), uids(study)
    street.records = dict(reversed(street.records.items()))
    street.features = dict(reversed(street.features.items()))
    street.update(study)
    assert study.records.ids[0].as_py() == "r60"
    assert (core.score(study, "a"), core.queue(study), drawn(study), uids(study)) == before


JUDGE_1 = [("r1", "judge", "node/1")]


@pytest.mark.parametrize(
    ("side", "id_", "change", "questions", "note"),
    [
        ("features", "node/1", {"lon": 0.05 + 40 * METRE}, JUDGE_1, "moved: node/1, by 40 m"),
        ("features", "node/1", {"name": "Vape bar"}, JUDGE_1, "renamed: node/1 was 'Shop 1'"),
        ("records", "r1", {"name": "Vape bar"}, JUDGE_1, "its name was 'Shop 1'"),
        ("records", "r1", {"class": "cafe"}, JUDGE_1, "its class was 'bakery'"),
        ("records", "r1", {"street": "Low Road"}, JUDGE_1, "its address changed"),
        ("records", "r1", {"lon": 0.05 + 40 * METRE}, JUDGE_1, "it moved 40 m"),
        ("records", "r1", {"lon": "", "lat": ""}, JUDGE_1, "location was added or removed"),
        ("records", "r5", {"name": "Vape bar"}, [("r5", "search", None)], "its name was"),
        ("features", "node/1", {"lon": 0.05 + 3 * METRE, "name": "1, SHÖP"}, [], None),
        (
            "records",
            "r1",
            {"lon": 0.05 + 3 * METRE, "name": "SHOP 1", "exported": "June"},
            [],
            None,
        ),
    ],
)
def test_only_a_change_that_matters_reopens_a_record(
    street, labelled, side, id_, change, questions, note
):
    before = uids(labelled)
    getattr(street, side)[id_] |= change
    street.update(labelled)
    assert asked(labelled) == questions
    remarks = [it.note for it in labelled.log.outdated.values() if it.lapse]
    assert [note in it for it in remarks] == [True] * len(questions)
    assert before == uids(labelled)
    assert core.score(labelled, "a").overall.labelled == 60
    street.label(labelled, "second")
    street.update(labelled)
    assert (asked(labelled), core.score(labelled, "a").provisional) == ([], False)


def test_small_moves_add_up(street, labelled):
    for expected in ([], JUDGE_1):
        street.features["node/1"]["lon"] += 7 * METRE
        core.update_study(labelled, osm=street.extract())
        assert asked(labelled) == expected


def test_a_counterpart_that_is_gone_is_searched_for_and_the_old_run_stays_right(street, labelled):
    precision = core.score(labelled, "a").overall.precision
    street.features["way/1"], street.truth["r1"] = street.features.pop("node/1"), {"way/1"}
    assert core.update_study(labelled, osm=street.extract()).in_doubt == {"the feature is gone": 1}
    assert asked(labelled) == [("r1", "search", None)]
    street.label(labelled, "second")
    assert core.score(labelled, "a").overall.precision == precision
    assert labelled.log.facts("r1").same == {"node/1", "way/1"}


@pytest.mark.parametrize(
    ("feature", "reopened"),
    [
        (new_feature("Shop 5", 5, 900), True),
        (new_feature("", 5, 60), True),
        (new_feature("Tyre centre", 5, 2), True),
        (new_feature("Tyre centre", 5, 150), False),
        (new_feature("Shop 5", 5, 9_000), False),
    ],
)
@pytest.mark.parametrize("osm_id", ["node/900", "node/800"], ids=["new", "edited"])
def test_a_none_is_reopened_by_a_plausible_feature(street, osm_id, feature, reopened):
    street.features["node/800"] = new_feature("Scrap", 5, 500)
    study = street.study()
    street.label(study)
    street.features[osm_id] = feature
    street.update(study)
    assert (("r5", "search", None) in asked(study)) == reopened


def test_a_feature_that_was_there_at_the_search_reopens_nothing(street):
    street.features["node/800"] = new_feature("Shop 5", 5, 5)
    study = street.study()
    street.label(study)
    street.update(study)
    assert asked(study) == []


def test_a_counterpart_named_outside_the_extract_is_not_taken_for_gone(street, labelled):
    say(labelled, "first", "r5", "same", "way/77")
    street.update(labelled)
    assert asked(labelled) == []


def test_records_that_leave_and_return_count_as_before(street):
    study = street.study(per_stratum=15, method="focused")
    street.label(study, records=22)
    before, everyone = (core.score(study, "a"), drawn(study), uids(study)), dict(street.records)
    for kept in (3, 4):
        street.records = {k: v for k, v in street.records.items() if int(k[1:]) % kept}
        assert street.update(study).labelled_removed > 0
    assert core.score(study, "a").overall.records == 30
    assert core.score(study, "a").waiting == 0
    core.set_threshold(study, "a", 0.6)
    street.records = everyone
    street.update(study)
    core.set_threshold(study, "a", None)
    assert (core.score(study, "a"), drawn(study), uids(study)) == before


def test_a_change_while_a_record_was_away_is_noticed(street, labelled):
    away = {id_: street.records.pop(id_) for id_ in ("r1", "r2", "r3", "r5")}
    street.update(labelled)
    street.features["node/2"]["name"] = "Vape bar"
    street.features["node/900"] = new_feature("Shop 5", 5, 20)
    core.update_study(labelled, osm=street.extract())
    away["r1"]["name"] = "Vape bar"
    street.records |= away
    core.update_study(labelled, records=street.register())
    assert [it[0] for it in asked(labelled)] == ["r1", "r2", "r5"]


def test_a_run_replaced_meanwhile_does_not_get_the_old_ones_proposals(street, study):
    away = street.records.pop("r1")
    street.update(study)
    core.add_run(study, street.run(skipped=3), "a", replace=True)
    street.records["r1"] = away
    street.update(study)
    assert ("r1", "search", None) in asked(study)


def test_every_label_still_counts_straight_after_records_are_added(tmp_path):
    street = Street(tmp_path, 400)
    study = street.study(per_stratum=50)
    street.label(study, records=80)
    before, (old,) = core.score(study, "a"), drawn(study)
    for number in range(401, 481):
        street.add(number)
    update = street.update(study)
    after = core.score(study, "a")
    assert drawn(study)[0][:100] == old
    assert 10 < update.newly_drawn == len(drawn(study)[0]) - 100 < 35
    assert after.waiting == 0
    assert after.overall.labelled - after.overall.open == 80
    assert after.overall.precision.labelled == before.overall.precision.labelled
    assert after.provisional
    first = [it.record_id for it in core.queue(study)][: after.overall.open]
    assert not set(first) & set(old)
    street.label(study)
    assert core.score(study, "a").overall.labelled == 100 + update.newly_drawn


@pytest.mark.parametrize("kind", ["florist", "butcher"], ids=["thin", "new"])
def test_a_stratum_that_is_new_or_swamped_gets_a_sample_of_the_usual_size(street, kind):
    street.add(61, "florist")
    study = street.study(per_stratum=10)
    street.label(study)
    for number in range(100, 400):
        street.add(number, kind)
    assert street.update(study, force=True).newly_drawn == 7  # the draw had 21 in three strata
    street.label(study)
    row = next(it for it in core.score(study, "a").strata if it.stratum == kind)
    assert row.labelled >= 7
    assert row.recall.high < 1


def test_new_records_stay_out_of_precision_and_changed_draws(street):
    study = core.create_study(street.folder / "s.gpkg", street.register(), street.extract())
    core.add_run(study, street.run(), "a")
    core.add_run(study, street.run("b", skipped=3), "b")
    core.sample(study, "a", 100, purpose="precision")
    core.sample_changed(study, "a", "b", 100)
    before = drawn(study)
    for number in range(61, 90):
        street.add(number)
    street.update(study)
    assert drawn(study) == before
    assert all((draw.cells[60:] == -1).all() for draw in study.draws)


def test_a_moved_layer_is_asked_for_and_the_strata_are_made_anew(street, study):
    ring = [[0, 49], [1.51, 49], [1.51, 51], [0, 51], [0, 49]]
    shape = {"type": "Polygon", "coordinates": [ring]}
    west = {"type": "Feature", "properties": {"name": "west"}, "geometry": shape}
    regions = street.folder / "regions.geojson"
    regions.write_text(json.dumps({"type": "FeatureCollection", "features": [west]}))
    run("stratify", study.path, "--regions", regions)
    moved = regions.rename(street.folder / "elsewhere.geojson")
    del street.records["r1"]
    command = ("update", study.path, "--records", street.register())
    assert "--moved 'regions.geojson' FILE" in run(*command, code=2).err
    run(*command, "--moved", "regions.geojson", moved)
    study.refresh()
    assert dict(zip(study.strata.names, study.strata.sizes, strict=True))["west"] == 29


def test_a_dry_run_says_what_would_change_and_writes_nothing(street, labelled):
    del street.features["node/1"]
    before = labelled.path.read_bytes()
    said = run("update", labelled.path, "--osm", street.extract(), "--dry-run").out
    assert "in doubt: 1 of 60; the feature is gone (1)" in said
    assert labelled.path.read_bytes() == before


@pytest.mark.parametrize("rename", [lambda n: f"x{n}", lambda n: f"r{n + 1}"])
def test_a_register_with_other_ids_is_refused_unless_forced(street, labelled, rename):
    street.records = {rename(int(id_[1:])): it for id_, it in street.records.items()}
    before = labelled.path.read_bytes()
    command = ("update", labelled.path, "--records", street.register())
    assert "Check the files and their columns" in run(*command, code=2).err
    assert labelled.path.read_bytes() == before
    run(*command, "--force")
    assert len(core.score(labelled, "a").strata) == 2


def test_a_label_given_after_the_plan_does_not_escape_the_check(street, study):
    street.records["r1"]["name"] = "Vape bar"
    update = core.plan_update(study, *core.read_newer(street.register(), None))
    say(core.Study.open(study.path), "a", "r1", "same", "node/1")
    with pytest.raises(core.StudyError, match="just changed"):
        core.apply_update(study, update)
    assert study.records.names[0].as_py() == "Shop 1"


def test_a_run_read_before_an_update_is_not_saved_after_it(street, study):
    stale = core.Study.open(study.path)
    pairs = stale.run("a").pairs
    del street.records["r1"]
    street.update(study)
    with pytest.raises(core.StudyError, match="just changed"):
        save_run(stale, "b", pairs)


def test_a_register_without_its_old_filter_is_refused(street, study):
    for number in range(61, 200):
        street.add(number)
    with pytest.raises(core.InputError, match="139 of 199 records in the new register"):
        street.update(study)


def test_columns_that_a_newer_register_lacks_leave_no_trace_in_the_file(street):
    for record in street.records.values():
        record["private"] = os.urandom(500).hex()
    study = street.study()
    with closing(sqlite3.connect(study.path)) as connection:
        (old,) = connection.execute(
            "SELECT data FROM conflation_qa_blobs ORDER BY length(data) DESC"
        ).fetchone()
    pieces = [old[start : start + 32] for start in range(2_000, len(old) - 2_000, 500)]
    assert any(piece in study.path.read_bytes() for piece in pieces)
    for record in street.records.values():
        del record["private"]
    core.update_study(study, street.register())
    assert not any(piece in study.path.read_bytes() for piece in pieces)


def test_an_update_can_keep_to_the_area_of_a_preview(street):
    street.records["r10"]["lat"] = 50.1
    study = street.study()
    created = [
        {
            "type": "Feature",
            "properties": {"action": "create", "osm_type": "node", "osm_id": -1, "ref_id": id_},
            "geometry": {"type": "Point", "coordinates": [1, 50]},
        }
        for id_ in ("r1", "r10", "r40")
    ]
    preview = street.folder / "preview.json"
    preview.write_text(json.dumps({"type": "FeatureCollection", "features": created}))
    run("update", study.path, "--records", street.register(), "--covered-by", preview)
    study.refresh()
    assert study.records.ids.to_pylist() == [f"r{n}" for n in range(1, 41)]
