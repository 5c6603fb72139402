"""Wires the plugin into QGIS. Nothing heavy is imported until the dock opens."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from qgis.core import QgsApplication
from qgis.gui import QgisInterface
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QCoreApplication, QObject, QTimer, QTranslator
from qgis.PyQt.QtGui import QIcon
from qgis.PyQt.QtWidgets import QAction

from . import language
from .language import tr
from .ui import libraries, locale_numbers, remembered
from .ui.algorithms.provider import Provider

if TYPE_CHECKING:
    from .ui.dock import Dock

FOLDER = Path(__file__).parent
NAME = "Conflation QA"
HEAVY = ("pyarrow.compute", ".core", ".ui.label.page", ".ui.dock")


class Plugin(QObject):
    """Owns the Processing provider, the action and, once it has been asked for, the dock."""

    def __init__(self, iface: QgisInterface) -> None:
        super().__init__()
        self.iface = iface
        self.action: QAction | None = None
        self.dock: Dock | None = None
        self.provider: Provider | None = None
        self._steps: Iterator[object] = iter(())
        self._loading = QTimer(self, singleShot=True, interval=10)
        self._loading.timeout.connect(self._load_next)
        self._translator = QTranslator(self)
        code = QgsApplication.instance().translation() or QgsApplication.locale()
        if self._translator.load(f"conflation_qa_{code}", str(FOLDER / "i18n")):
            QCoreApplication.installTranslator(self._translator)
        translate = partial(QCoreApplication.translate, language.CONTEXT)
        language.install(language.Language(translate, locale_numbers.with_marks))

    def initProcessing(self) -> None:
        """All that qgis_process calls. It has no interface, so `iface` is None."""
        if self.provider is None:
            self.provider = Provider()
            QgsApplication.processingRegistry().addProvider(self.provider)

    def initGui(self) -> None:
        self.initProcessing()
        self.action = QAction(QIcon(str(FOLDER / "icon.svg")), NAME, self)
        self.action.setObjectName("ConflationQAAction")
        self.action.setStatusTip(tr("Measure a matcher's precision and recall"))
        self.action.setCheckable(True)
        self.action.triggered.connect(self._toggle_dock)
        self.iface.addToolBarIcon(self.action)
        self.iface.vectorMenu().addAction(self.action)
        self.iface.projectRead.connect(self._follow_project)

        # QGIS clears the project as it finishes starting, which would close a resumed study.
        self._started = QTimer(self, singleShot=True, interval=0)
        self._started.timeout.connect(self._restore_dock)
        self.iface.initializationCompleted.connect(self._started.start)
        if self.iface.mainWindow().isVisible():
            self._started.start()

    def unload(self) -> None:
        self._loading.stop()
        if self.provider is not None and not sip.isdeleted(self.provider):
            QgsApplication.processingRegistry().removeProvider(self.provider)
        self.provider = None
        if self.dock is not None:
            remembered.store("dock_open", not self.dock.isHidden())
            self.dock.shut_down()
            self.iface.removeDockWidget(self.dock)
            sip.delete(self.dock)  # now, while this module's code is still loaded
            self.dock = None
        if self.action is not None:
            self.iface.projectRead.disconnect(self._follow_project)
            self.iface.removeToolBarIcon(self.action)
            sip.delete(self._started)
            sip.delete(self.action)
            self.action = None
        language.install(None)
        QCoreApplication.removeTranslator(self._translator)

    def show_dock(self) -> Dock | None:
        """Show the dock or, if a library is missing, how to install it."""
        if self.dock is None:
            if missing := libraries.missing():
                libraries.show_install_step(missing, self.iface.mainWindow())
                return None
            from .ui.dock import Dock

            self.dock = Dock(self.iface)
            self.dock.openedStateChanged.connect(self._show_dock_state)
            self.dock.take_place(self.iface)
            self.dock.workspace.resume()
        self.dock.setUserVisible(True)
        self._show_dock_state()
        remembered.store("dock_open", True)
        return self.dock

    def _toggle_dock(self) -> None:
        if self.dock is not None and self.dock.isUserVisible():
            self.dock.close()
        elif self.dock is None:
            self._load_dock(asked=True)
        else:
            self.show_dock()
        self._show_dock_state()

    def _load_dock(self, *, asked: bool) -> None:
        """One import to a turn of the event loop, since all at once they hold the window up."""

        def steps() -> Iterator[object]:
            yield from map(libraries.version, libraries.ESSENTIAL)
            if ready := not libraries.missing():
                yield from (import_module(name, __package__) for name in HEAVY)
            if ready or asked:
                self.show_dock()

        self._steps = steps()
        self._loading.start()

    def _load_next(self) -> None:
        if next(self._steps, None) is not None:
            self._loading.start()

    def _show_dock_state(self) -> None:
        if self.action is not None:
            self.action.setChecked(self.dock is not None and not self.dock.isHidden())

    def _restore_dock(self) -> None:
        if remembered.value("dock_open", False):
            self._load_dock(asked=False)

    def _follow_project(self) -> None:
        if self.dock is None and remembered.project_study():
            self._load_dock(asked=False)
