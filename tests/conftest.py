"""Fixtures for all tests. QGIS starts, offscreen, only when a test asks for one of them."""

import os
import runpy
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# Every test, and every Python that one starts, has the Arrow of QGIS for Windows.
WITHOUT_RE2 = Path(__file__).parent / "support" / "without_re2"
runpy.run_path(str(WITHOUT_RE2 / "sitecustomize.py"))
os.environ["PYTHONPATH"] = os.pathsep.join(
    filter(None, [os.environ.get("PYTHONPATH"), str(WITHOUT_RE2)])
)
os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["PYTEST_QT_API"] = "pyqt5"

if "WINEPREFIX" in os.environ and os.name == "nt":
    import _winapi

    del _winapi.CopyFile2  # Wine 8 lacks it, and shutil then copies by itself

if not find_spec("qgis"):  # as in `make test-windows`
    collect_ignore = [
        "algorithms",
        "desktop",
        "strata/test_panel.py",
        "test_libraries.py",
        "test_packaging.py",
        "test_qt6.py",
        "test_translations.py",
    ]

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=30,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def qgis_app(request, tmp_path_factory):
    """QGIS's libraries, started with an empty profile."""
    pytest.importorskip("qgis", reason="needs QGIS")
    profile = str(tmp_path_factory.mktemp("profile"))
    os.environ["QGIS_CUSTOM_CONFIG_PATH"] = profile
    from qgis.core import QgsApplication
    from qgis.gui import QgsGui
    from qgis.PyQt.QtCore import QEvent, QSettings

    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, profile)
    app = QgsApplication([], True)
    app.setOrganizationName("QGIS")
    app.setApplicationName("QGIS3")
    app.initQgis()
    QgsGui.editorWidgetRegistry().initEditors()

    def stop():
        for window in app.topLevelWidgets():
            window.deleteLater()
        app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        app.exitQgis()

    request.config.add_cleanup(stop)  # later than a teardown, after which pytest-qt runs events
    return app


@pytest.fixture(scope="session")
def qapp(qgis_app):
    """Makes pytest-qt's `qtbot` use QGIS's application."""
    return qgis_app


@pytest.fixture
def project(qgis_app):
    """The QGIS project, which is cleared after the test, as the plugin's settings are."""
    from qgis.core import QgsProject, QgsSettings

    yield QgsProject.instance()
    QgsProject.instance().clear()
    QgsSettings().remove("conflation_qa")


@pytest.fixture(scope="session")
def qgis_iface(qgis_app):
    from support.desktop_offscreen import OffscreenInterface

    return OffscreenInterface()


@pytest.fixture
def workspace(qgis_iface, project, qtbot):
    """A workspace with no study and no dock. Give it one with `use_study`."""
    from conflation_qa.ui.workspace import Workspace

    workspace = Workspace(qgis_iface)
    yield workspace
    workspace.shut_down()


@pytest.fixture
def dock(qgis_iface, project, qtbot):
    """The whole dock, shown at its default size. Its workspace is `dock.workspace`."""
    from qgis.PyQt import sip

    from conflation_qa.ui.dock import DEFAULT_WIDTH, Dock

    dock = Dock(qgis_iface)
    dock.setParent(None)
    dock.resize(DEFAULT_WIDTH, 640)
    dock.show()
    yield dock
    dock.shut_down()
    sip.delete(dock)
