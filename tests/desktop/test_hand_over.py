"""Flags by key, JOSM against a mock, and the Decide page's exports."""

import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from analysis.test_hand_over import RUN, study  # noqa: F401
from qgis.core import QgsVectorLayer
from qgis.gui import QgsCheckableComboBox
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtNetwork import QNetworkProxy
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication

from conflation_qa import core
from conflation_qa.core.model.requests import PILE_COLOURS
from conflation_qa.core.model.verdicts import FLAGS
from conflation_qa.ui import remembered
from conflation_qa.ui.decide import export_menu
from conflation_qa.ui.workspace import Step
from support.results import settle


@pytest.fixture
def label_page(dock, study):  # noqa: F811
    core.sample(study, RUN, 6, method="simple", purpose="precision")
    page = dock.pages[Step.LABEL]
    page.screens_action.setChecked(False)
    dock.workspace.use_study(study, Step.LABEL)
    settle(page)
    return page


def press(page, key):
    page.keys.commanded.emit(next(it for it, text in page.keys.bindings.items() if text == key))


def wait_for(condition):
    for _ in range(1000):
        if condition():
            return
        QTest.qWait(10)
    raise AssertionError("it never happened")


def test_each_flag_has_a_key(label_page):
    for key in "AMDX":
        press(label_page, key)
    rows = label_page.workspace.study.log.rows()
    assert [(it.verdict, it.flag) for it in rows] == [("same", it) for it in FLAGS]


def test_josm_is_asked_directly_and_its_absence_is_told(label_page):
    asked, may_answer = [], threading.Event()

    class Josm(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            may_answer.wait(10)
            self.send_error(403)

    messages, before = label_page.workspace.messages, QNetworkProxy.applicationProxy()
    with HTTPServer(("127.0.0.1", 0), Josm) as mock:
        remembered.store("josm_port", mock.server_port)
        # Were the mock used as a proxy, it would be sent a whole URL.
        proxy = QNetworkProxy(QNetworkProxy.ProxyType.HttpProxy, *mock.server_address)
        QNetworkProxy.setApplicationProxy(proxy)
        try:
            threading.Thread(target=mock.handle_request, daemon=True).start()
            press(label_page, "E")
            wait_for(lambda: asked)  # so the window goes on while JOSM has yet to answer
            may_answer.set()
            wait_for(messages.texts)
        finally:
            QNetworkProxy.setApplicationProxy(before)
    feature = label_page.controller.choices.focus.id.replace("/", "")
    assert asked[0].startswith("/load_and_zoom?left=") and asked[0].endswith(f"&select={feature}")
    assert "refused" in messages.texts()[0]
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        remembered.store("josm_port", deaf.getsockname()[1])
        press(label_page, "E")
        wait_for(messages.texts)
    assert "does not answer" in messages.texts()[0]


def test_the_menu_copies_the_summary_and_publishes_the_picked_columns(
    dock,
    study,  # noqa: F811
    tmp_path,
    monkeypatch,
):
    def pick(dialog):
        box = dialog.findChild(QgsCheckableComboBox)
        assert box.checkedItems() == []
        box.setItemCheckState(box.findText("phone"), Qt.CheckState.Checked)
        return True

    dock.workspace.use_study(study, Step.DECIDE)
    page, path = dock.pages[Step.DECIDE], tmp_path / "c.geojson"
    settle(page)
    monkeypatch.setattr(export_menu, "accepted", pick)
    monkeypatch.setattr(page.export, "ask_for_file", lambda *_: path)
    challenge, wiki = page.export.actions()[-3:-1]
    challenge.trigger()
    wait_for(path.exists)
    assert path.read_bytes().count(b"SECRET") == path.read_bytes().count(b"SECRETphone") == 5
    settle(page)
    wiki.trigger()
    settle(page)
    assert QApplication.clipboard().text() == core.decision_text(study)


def test_the_decisions_open_coloured_by_pile(dock, study, tmp_path):  # noqa: F811
    core.export(study, "decisions", tmp_path / "d.gpkg")
    layer = QgsVectorLayer(str(tmp_path / "d.gpkg"))
    categories = layer.renderer().categories()
    assert (layer.featureCount(), layer.renderer().classAttribute()) == (6, "decision")
    assert {it.value(): it.symbol().color().name() for it in categories} == PILE_COLOURS
