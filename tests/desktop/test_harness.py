"""A harness that missed a failure would make every desktop test worthless."""

import os
import signal

import pytest

from support.desktop import run_in_qgis


def raise_in_a_slot(desktop):
    from qgis.PyQt.QtCore import QTimer

    QTimer.singleShot(0, lambda: 1 / 0)
    desktop.pause(0.1)


def die_on_exit(desktop):
    desktop.plugin.unload = lambda: os.kill(os.getpid(), signal.SIGKILL)


@pytest.mark.parametrize(
    ("scenario", "report"), [(raise_in_a_slot, "ZeroDivisionError"), (die_on_exit, "ended with -9")]
)
def test_trouble_in_qgis_fails_the_test(tmp_path, scenario, report):
    with pytest.raises(pytest.fail.Exception, match=report):
        run_in_qgis(scenario, tmp_path)


def type_into_a_field(desktop):
    from qgis.PyQt.QtWidgets import QLineEdit

    field = QLineEdit()
    desktop.dock.widget().layout().addWidget(field)
    desktop.pause()
    desktop.click(field)
    desktop.type("Yes 12")
    desktop.press("BackSpace")
    return field.text()


def test_clicks_and_keys_reach_the_dock(tmp_path):
    assert run_in_qgis(type_into_a_field, tmp_path) == "Yes 1"
