"""The verdict `complete`, through corrections, colleagues, files and newer data."""

import json
from itertools import permutations

import pytest
from team.scenes import METRE, asked, copy_of, uids

from conflation_qa import core
from conflation_qa.core.labelling.answers import undo
from support.studies import add_pairs, answer

X, Y, Z, FAR = (f"way/{n}" for n in range(1, 5))
# Metres east and north: a road of 8 km in two ways, a side road at its end, and one far off.
WAYS = {
    X: [(0, 0), (4000, 0)],
    Y: [(4000, 0), (8000, 0)],
    Z: [(7990, 30), (7990, 90)],
    FAR: [(0, 900), (60, 900)],
}
# So many ways lie by the road's middle that none at its ends is among the nearest.
WAYS |= {f"way/{100 + n}": [(3900 + 5 * n, 200), (3900 + 5 * n, 220)] for n in range(40)}
SEARCH = [("r", "search", None)]


def lines(path, key, shapes):
    features = [
        {
            "type": "Feature",
            "properties": {key: id_},
            "geometry": {
                "type": "LineString",
                "coordinates": [(10 + x * METRE, 50 + y / 111_229) for x, y in points],
            },
        }
        for id_, points in shapes.items()
    ]
    path.write_text(json.dumps({"type": "FeatureCollection", "features": features}))
    return path


def new_study(folder, name="study", ways=WAYS):
    records = lines(folder / "roads.geojson", "id", {"r": [(0, 0), (4000, 0), (8000, 0)]})
    osm = lines(folder / "osm.geojson", "osm_id", ways)
    study = core.create_study(folder / f"{name}.gpkg", records, osm)
    add_pairs(study, "a", [("r", X)])
    core.sample(study, "a", 5, "simple")
    return study


@pytest.fixture
def study(tmp_path):
    return new_study(tmp_path)


def close(study, *osm_ids, by="first", radius=None):
    rows = [("r", "same", it) for it in osm_ids]
    return answer(study, *rows, ("r", "complete", None, radius), labeller=by)


def update(study, ways):
    core.update_study(study, osm=lines(study.path.with_name("new.geojson"), "osm_id", ways))


def sheet(study, *rows):
    path = study.path.with_name("sheet.csv")
    path.write_text("\n".join(["record_id,osm_id,verdict", *rows]))
    return path


def recall(study, run="a"):
    row = core.score(study, run).overall
    return "open" if row.open else (row.recall.hits, row.recall.labelled)


def test_a_search_stays_open_until_it_is_complete(study):
    assert (study.unit, asked(study)) == ("links", [("r", "judge", X), *SEARCH])
    answer(study, ("r", "same", X))
    assert asked(study) == SEARCH
    given = close(study, Y)
    assert (asked(study), recall(study)) == ([], (1, 2))
    undo(study, given)
    assert asked(study) == SEARCH


@pytest.mark.parametrize("counterparts", [(X, Y), ()], ids=["complete", "none"])
def test_a_radius_is_measured_from_the_whole_line(study, counterparts):
    if counterparts:
        close(study, *counterparts, radius=50)
    else:
        answer(study, ("r", "none", None, 50))
    add_pairs(study, "b", [("r", Z), ("r", FAR)])
    assert asked(study) == [("r", "judge", FAR)]


def test_a_labeller_corrects_their_own_set(study):
    close(study, X)
    answer(study, ("r", "same", Y))
    assert (asked(study), recall(study)) == ([], (1, 2))
    answer(study, ("r", "different", X))
    assert (asked(study), recall(study)) == ([], (0, 1))
    answer(study, ("r", "none"))
    assert study.log.facts("r").found is False


def test_a_find_beyond_a_colleagues_radius_reopens_the_search_and_is_no_disagreement(study):
    close(study, X, radius=50)
    answer(study, ("r", "same", FAR), labeller="second")
    assert (asked(study), len(core.disagreements(study))) == (SEARCH, 0)
    assert core.score(study, "a").unanswered == 0


def test_confirming_a_colleagues_counterparts_is_no_disagreement(study):
    answer(study, ("r", "same", X))
    close(study, by="second")
    assert (asked(study), recall(study)) == ([], (1, 1))


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("kept", "true"), [(f"r,{Y},same", 2), (f"r,{Y},different", 1), ("r,,complete", 1)]
)
def test_sets_that_differ_are_a_disagreement_to_settle(study, order, kept, true):
    copies = [copy_of(study, name) for name in ("first", "second")]
    close(copies[0], X)
    close(copies[1], X, Y, by="second")
    core.merge_copies(study, [it.path for it in copies[::order]])
    listed = core.disagreements(study).select(["osm_id", "verdict", "said_by"]).to_pylist()
    assert {tuple(row.values()) for row in listed} == {
        (Y, "different", "first"),
        (Y, "same", "second"),
    }
    assert (asked(study), recall(study)) == ([], "open")
    assert core.settle(study, sheet(study, kept), "third") == 1
    assert (asked(study), recall(study)) == ([], (1, true))


@pytest.mark.parametrize(("again", "agreed"), [((X, Y), 1), ((X,), 0)])
def test_a_second_pass_compares_the_sets(study, again, agreed):
    close(study, X, Y)
    rows = [f"r,{it},same" for it in again]
    core.import_second_pass(study, sheet(study, *rows, "r,,complete"), "first")
    assert core.second_pass_queue(study, 1, "first") == []
    found = {it.question: it.agreement.estimate for it in core.agreement(study)}
    assert (found, len(core.disputed_items(study))) == ({"judge": 1, "search": agreed}, 1 - agreed)


def test_the_order_of_a_files_rows_makes_no_difference(study):
    rows = [f"r,{X},same", f"r,{X},same", f"r,{Y},same", "r,,complete"]
    for number, order in enumerate(sorted(set(permutations(rows)))[::2]):
        copy = copy_of(study, f"copy{number}")
        assert [core.import_labels(copy, sheet(copy, *order)) for _ in "12"] == [3, 0]
        assert (asked(copy), recall(copy)) == ([], (1, 2))


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (["r,NA,complete"], (1, 1)),
        ([f"r,{Y},same", "r,,unsure"], "open"),
        ([f"r,{X},same", f"r,{Y},unsure", "r,,complete"], "open"),
    ],
    ids=["confirmed", "cannot tell if there are more", "cannot tell of one"],
)
def test_a_sheet_answers_the_search(study, rows, expected):
    answer(study, ("r", "same", X))
    core.import_labels(study, sheet(study, *rows), "second")
    assert (asked(study), recall(study), core.disputed_items(study)) == ([], expected, [])
    assert core.import_labels(study, sheet(study, *rows), "second") == 0


def test_none_and_complete_agree_and_complete_names_no_feature(study):
    with pytest.raises(core.InputError, match=r"ine 2.*row of its own"):
        core.import_labels(study, sheet(study, f"r,{X},complete"))
    core.import_labels(study, sheet(study, "r,,none", "r,,complete"))
    assert (asked(study), study.log.facts("r").found) == ([], False)


CHANGES = {
    "gone": ({Y: None}, (1, 1)),
    "moved": ({Y: [(4000, 40), (8000, 40)]}, (1, 2)),
    "split": ({Y: [(4000, 0), (7900, 0)], "way/9": [(7900, 0), (8000, 0)]}, (1, 3)),
    "replaced": ({Y: None, "way/9": WAYS[Y]}, (1, 2)),
    "runs along": ({"way/9": [(10, 4), (200, 4)]}, (1, 3)),
}


@pytest.mark.parametrize("change", CHANGES)
def test_newer_data_reopens_the_search_until_it_is_put_back(study, tmp_path, change):
    edits, expected = CHANGES[change]
    ways = {id_: it for id_, it in (WAYS | edits).items() if it}
    close(study, X, Y)
    core.export(study, "labels", tmp_path / "labels.csv")
    other = new_study(tmp_path, "other", ways)
    core.import_labels(other, tmp_path / "labels.csv")
    update(study, ways)
    assert asked(study) == asked(other) and asked(study)[-1:] == SEARCH

    close(study, *{X, Y, "way/9"} & set(ways), by="second")
    assert (asked(study), recall(study)) == ([], expected)
    update(study, WAYS)
    assert (asked(study), recall(study)) == ([], (1, 2))


def test_a_change_elsewhere_reopens_nothing(study):
    close(study, X, Y)
    update(study, WAYS | {"way/9": [(0, 700), (50, 700)]})
    assert (asked(study), recall(study)) == ([], (1, 2))


def test_the_unit_changes_either_way_with_every_label(study):
    core.set_count(study, "records")
    answer(study, ("r", "same", X))
    assert (asked(study), recall(study)) == ([], (1, 1))
    core.set_count(study, "links")
    assert asked(study) == SEARCH
    close(study, Y)
    before = uids(study)
    for unit, expected in (("records", (1, 1)), ("links", (1, 2))):
        core.set_count(study, unit)
        assert (asked(study), recall(study), uids(study)) == ([], expected, before)


def test_best_only_stays_with_a_run(study, tmp_path):
    (path := tmp_path / "b.csv").write_text(f"record_id,osm_id,score\nr,{X},0.9\nr,{Z},0.6")
    copy = copy_of(study, "copy")
    core.add_run(copy, path, "b", best_only=True)
    core.merge_copies(study, [copy.path])
    update(study, WAYS | {"way/9": [(0, 700), (50, 700)]})
    core.set_threshold(study, "b", 0.5)
    assert core.add_run(study, path, "b", replace=True).link_counts.tolist() == [1]
    core.set_best_only(study, "b", False)
    assert study.run("b").link_counts.tolist() == [2]
