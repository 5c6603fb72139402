"""The study's file alone holds every verdict, also once QGIS has given it a write-ahead log."""

import sqlite3
import threading
from contextlib import closing

import pytest
from durability.children import output_of, python
from team.scenes import say, uids

from conflation_qa import core
from conflation_qa.core.study import database
from support.command import run


def in_a_plain_copy(study):
    """Copied by another process, since closing the file here would drop this one's locks."""
    sent = study.path.with_name("sent.gpkg")
    output_of(python("-c", "import shutil, sys; shutil.copy(*sys.argv[1:])", study.path, sent))
    return uids(core.Study.open(sent))


@pytest.fixture
def other(study):
    connection = sqlite3.connect(study.path, isolation_level=None, check_same_thread=False)
    with closing(connection):
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("SELECT count(*) FROM verdicts").fetchall()
        yield connection


@pytest.fixture
def edited_layer(study, project):
    from qgis.core import QgsVectorLayer

    layer = QgsVectorLayer(f"{study.path}|layername=verdicts", "verdicts")
    project.addMapLayer(layer)
    assert layer.startEditing()
    yield layer
    layer.rollBack()


def test_a_verdict_is_in_the_file_at_once(study, other):
    (verdict,) = say(study, "first", "r1", "unsure")
    assert verdict.uid in in_a_plain_copy(study)


def test_a_passing_reader_is_waited_for(study, other, monkeypatch):
    monkeypatch.setattr(database, "WAIT_FOR_READERS_S", 60)
    half_read = other.execute("SELECT * FROM verdicts")
    threading.Timer(0.5, half_read.close).start()
    with database.writing(study.path) as connection:
        connection.execute("CREATE TABLE notes (text)")
    assert study.path.with_name("study.gpkg-wal").stat().st_size == 0


def test_a_verdict_is_in_the_file_while_qgis_edits_its_layer(study, edited_layer):
    list(edited_layer.getFeatures())
    (verdict,) = say(study, "first", "r1", "unsure")
    assert study.path.with_name("study.gpkg-wal").exists()
    assert verdict.uid in in_a_plain_copy(study)


def test_what_qgis_held_up_is_told_of_and_follows_with_the_next_look(study, edited_layer):
    half_read = edited_layer.getFeatures()
    next(half_read)
    said = {say(study, "first", f"r{n}", "unsure")[0].uid for n in range(1, 46)}
    assert "study.gpkg-wal" in run("queue", study.path).err
    half_read.close()
    study.refresh()
    assert said <= in_a_plain_copy(study)
    assert "-wal" not in run("queue", study.path).err


def test_the_dock_sees_to_it_when_the_user_turns_to_another_program(study, edited_layer, dock):
    from qgis.PyQt.QtCore import QEvent

    dock.workspace.use_study(study)
    half_read = edited_layer.getFeatures()
    next(half_read)
    (verdict,) = say(study, "first", "r1", "unsure")
    dock.event(QEvent(QEvent.Type.WindowDeactivate))
    assert any("study.gpkg-wal" in text for _, text in dock.workspace.messages.items)
    half_read.close()
    dock.event(QEvent(QEvent.Type.WindowDeactivate))
    assert verdict.uid in in_a_plain_copy(study)
