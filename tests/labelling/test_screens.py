"""Easy records by the screenful."""

import sqlite3
from contextlib import closing

import pytest
import shapely

from conflation_qa import core
from conflation_qa.core.inspection import Screens, Session, screens
from conflation_qa.core.study import Study, copy_study, database
from support.shapes import shape_study
from support.studies import add_pairs, answer, in_order, village_study


@pytest.fixture
def study(tmp_path):
    return village_study(tmp_path / "study.gpkg")


@pytest.fixture
def planted(monkeypatch):
    """Sets the share of screens with a mismatch, which starts at none."""
    monkeypatch.setattr(screens, "PLANTED", 0)
    return lambda share: monkeypatch.setattr(screens, "PLANTED", share)


def dealer(study, labeller="first", radius_m=500):
    return Screens(Session(study, labeller=labeller), radius_m)


def ids(tiles):
    return [it.record.id for it in tiles]


def said(study):
    rows = Study.open(study.path).log.standing()
    return {(it.record_id, it.verdict, it.osm_id) for it in rows}


def test_screens_give_the_true_labels_and_no_mismatch_is_stored(study, planted):
    planted(1)
    dealt, kinds, spots = dealer(study), set(), set()
    while prompt := dealt.session.prompt:
        if screen := dealt.current():
            assert {not it.proposed for it in screen.tiles} == {screen.is_search}
            assert len(screen.tiles) <= 12
            if screen.planted:
                kinds.add(screen.is_search)
                spots.add(screen.tiles.index(screen.planted))
                screen.sent_back.add(screen.planted)
            assert dealt.confirm(screen)
        else:
            dealt.session.confirm(prompt.proposed, 500)
    truth = {(f"r{n}", "same", f"node/{n}") for n in range(40)}
    assert said(study) == truth | {(f"r{n}", "none", None) for n in range(40, 60)}
    assert kinds == {False, True}
    assert len(spots) > 1


def test_a_tile_that_is_sent_back_comes_next_and_undo_returns_the_screen(study, planted):
    dealt = dealer(study)
    screen = dealt.current()
    screen.toggle(7)
    dealt.confirm(screen)
    assert {it[0] for it in said(study)} == set(ids(screen.kept))
    assert dealt.session.prompt == screen.tiles[6].prompt
    assert dealt.current() is None
    dealt.session.unsure()
    dealt.current()
    dealt.session.undo()
    assert dealt.current() is None
    dealt.session.undo()
    assert said(study) == set()
    assert ids(dealt.current().kept) == ids(screen.kept)


def test_a_confirmed_mismatch_saves_nothing_even_after_a_restart(study, planted):
    planted(1)
    dealt = dealer(study)
    screen = dealt.current()
    assert not dealt.confirm(screen)
    assert said(study) == set()
    assert [it.caught for it in study.checks] == [False]
    assert dealer(Study.open(study.path)).current() is None
    for tile in screen.real:
        assert (dealt.current(), dealt.session.prompt) == (None, tile.prompt)
        dealt.session.unsure()


def test_a_failed_write_leaves_the_screen_as_it_was(study, planted):
    dealt = dealer(study)
    screen = dealt.current()
    with closing(sqlite3.connect(study.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(core.StudyError), database.short_lock_wait():
            dealt.confirm(screen)
    assert (dealt.current(), said(study)) == (screen, set())


def test_a_screen_is_dealt_anew_if_a_colleague_answers_one_of_its_records(study, planted):
    dealt = dealer(study)
    taken = dealt.current().tiles[3].record.id
    answer(study, (taken, "unsure"), labeller="second")
    dealt.session.refresh()
    assert taken not in ids(dealt.current().tiles)


def test_a_screen_looks_only_a_little_ahead(study, planted, monkeypatch):
    monkeypatch.setattr(screens, "LOOK_AHEAD", 10)
    tiles = ids(dealer(study).current().tiles)
    assert tiles[0] == in_order(study)[0]
    assert set(tiles) <= set(in_order(study)[:10])


def test_sending_tiles_back_makes_fewer_records_easy(study, planted, monkeypatch):
    usual = screens.EASY

    def later_screens(copy, send_back):
        dealt = dealer(copy_study(study, study.path.with_name(copy)))
        screen, count = dealt.current(), 0
        chance = max(dealt._likely(it.prompt.item)[1] for it in screen.tiles)
        monkeypatch.setattr(screens, "EASY", 2 * chance)
        screen.sent_back.update(screen.tiles[:send_back])
        dealt.confirm(screen)
        while dealt.session.prompt:
            count += bool((later := dealt.current()) and later.is_search == screen.is_search)
            dealt.session.unsure()
        monkeypatch.setattr(screens, "EASY", usual)
        return count

    assert later_screens("few.gpkg", 1) > later_screens("many.gpkg", 12)


def test_runs_that_disagree_are_asked_singly(study, planted):
    add_pairs(study, "other", [(f"r{n}", f"way/{n}") for n in range(60)])
    add_pairs(study, "last", [(f"r{n}", f"node/{n}") for n in range(40)])
    assert dealer(study).current() is None


def test_the_catches_survive_a_merge_and_are_reported(study, planted, tmp_path):
    planted(1)
    copies = core.split_queue(study, ["first", "second"])
    for path, name in zip(copies, ("first", "second"), strict=True):
        dealt = dealer(Study.open(path), name)
        while not ((screen := dealt.current()) and screen.planted):
            dealt.session.unsure()
        screen.sent_back.update([screen.planted] * (name == "first"))
        dealt.confirm(screen)
    core.merge_copies(study, copies * 2)
    assert sorted(it[1:] for it in study.checks) == [("first", True), ("second", False)]
    core.write_report(study, "run", tmp_path / "report.md")
    assert "1 of 2 (50%)" in (tmp_path / "report.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("purpose", ["both", "precision"])
def test_a_tile_of_links_rejects_a_stray_only_if_it_asks_about_others(tmp_path, planted, purpose):
    def house(n, east=0):
        return shapely.box(300 * n + east, 0, 300 * n + east + 10, 10)

    features = {f"f{n}": house(n, 1) for n in range(8)} | {f"g{n}": house(n, 40) for n in range(8)}
    features["annex"] = shapely.box(0, 0, 2, 10)
    study = shape_study(tmp_path, {f"r{n}": house(n) for n in range(8)}, features)
    rows = [(f"r{n}", f"f{n}", 0.9) for n in range(8)]
    add_pairs(study, "a", [*rows, ("r1", "g1", 0.1)])
    core.sample(study, "a", 8, method="simple", purpose=purpose)
    dealt = dealer(study, radius_m=50)
    while not (screen := dealt.current()):
        dealt.session.unsure()
    dealt.confirm(screen)
    if purpose == "precision":
        assert {it[1] for it in said(study)} <= {"same", "unsure"}
        assert "r1" not in ids(screen.tiles)
        return
    assert "r0" not in ids(screen.tiles), "an unproposed feature lies on it"
    expected = {("same", "f1"), ("different", "g1"), ("complete", None)}
    assert {it[1:] for it in said(study) if it[0] == "r1"} == expected
