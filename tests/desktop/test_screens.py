"""Easy records by the screenful in the real QGIS desktop, by real keys and clicks."""

from conflation_qa.core.inspection import screens
from conflation_qa.core.labelling.queue import drawn_items
from conflation_qa.core.study import Study
from support.desktop import run_in_qgis
from support.studies import village_study


def label_by_screen(desktop, study):
    screens.PLANTED = 0
    dock = desktop.open_study(study)
    page = dock.pages[dock.step]
    controller, board = page.controller, page.controller.board

    def saved():
        return {it.record_id for it in Study.open(study).log.standing()}

    def shown():
        return [it.record.id for it in controller.screen.tiles]

    first = shown()
    assert len(first) == 12
    assert board.isVisible()
    assert page.height() <= page.parentWidget().height(), "the page needs scrolling"
    desktop.press("y", "0")
    assert not saved(), "the keys of single records confirm no screen"
    desktop.press("2", "3", "3", "l")
    desktop.click(board, board.boxes()[4].center().toPoint())
    desktop.press("Return")
    back = [first[1], first[4], first[11]]
    assert saved() == set(first) - set(back)
    assert (controller.choices.record.id, board.isVisible()) == (back[0], False)
    desktop.press("ctrl+z")
    assert (shown(), saved()) == (first, set())

    screens.PLANTED = 1
    controller.screens._planted.clear()
    desktop.press("2", "5", "l", "KP_Enter")
    assert saved() == set(first)
    while not (controller.screen and controller.screen.planted):
        desktop.press("Return" if controller.screen else "u")
    before, real = saved(), controller.screen.real[0].record.id
    desktop.press("Return")
    assert "not saved" in page.check_notice.label.text()
    assert page.check_notice.isVisible()
    assert (saved(), controller.choices.record.id) == (before, real)

    for flags in ({"blind": True}, {"settle": True}):
        page.work_on(drawn_items(page.workspace.study), "Other work", **flags)
        desktop.wait_until_idle()
        assert (controller.screens, board.isVisible()) == (None, False)
    page.return_to_queue()
    desktop.wait_until_idle()
    while not controller.screen:
        desktop.press("u")
    desktop.go_to("results")
    assert not board.isVisible()
    desktop.go_to("label")
    assert board.isVisible()
    top = shown()[0]
    page.screens_action.trigger()
    assert (controller.choices.record.id, board.isVisible()) == (top, False)


def test_one_key_confirms_a_screen_and_a_mismatch_stops_it(tmp_path):
    study = village_study(tmp_path / "study.gpkg", count=100, matched=60)
    run_in_qgis(label_by_screen, tmp_path, study=study.path, screens=True)
    assert [it.caught for it in Study.open(study.path).checks] == [False]
