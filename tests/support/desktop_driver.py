"""The half of the desktop harness that runs inside QGIS. See desktop.py for its use."""

import faulthandler
import json
import os
import runpy
import subprocess
import sys
import threading
import time
import traceback
from pathlib import Path

import qgis.utils
from qgis.core import QgsApplication, QgsPointXY, QgsProject
from qgis.PyQt.QtCore import QEvent, QEventLoop, QPoint, Qt, QTimer
from qgis.PyQt.QtWidgets import QAbstractButton, QApplication, QScrollArea


class Desktop:
    """A user's hands and eyes. Keys and clicks go through the X server, as real ones do."""

    def __init__(self, folder):
        self.folder = folder
        self.iface = qgis.utils.iface
        self.window = self.iface.mainWindow()
        self.canvas = self.iface.mapCanvas()
        self.errors = []

    @property
    def plugin(self):
        return qgis.utils.plugins["conflation_qa"]

    @property
    def dock(self):
        """The dock, which is opened if need be."""
        if self.plugin.dock is None:
            self.plugin.show_dock()
            self.pause()
        return self.plugin.dock

    @property
    def workspace(self):
        return self.dock.workspace

    def open_study(self, path):
        """Open a study, wait for the page to load, and return the dock."""
        self.workspace.open_study(path)
        self.wait_until_idle()
        assert self.workspace.study is not None, self.workspace.messages.texts()
        return self.dock

    def go_to(self, step):
        """Click the tab of a `Step`, or of its name such as "label", and return the page."""
        index = type(self.dock.step)[step.upper()] if isinstance(step, str) else step
        tabs = self.dock.tabs.tabBar()
        self.click(tabs, tabs.tabRect(index).center())
        self.wait_until_idle()
        return self.dock.pages[index]

    def pause(self, seconds=0.02):
        """Let QGIS work for a while."""
        loop = QEventLoop()
        QTimer.singleShot(round(seconds * 1000), loop.quit)
        loop.exec()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait_until(self, condition, timeout=60):
        """Let QGIS work until `condition()` is true, and return its value."""
        deadline = time.monotonic() + timeout
        while not (value := condition()):
            assert not self.errors, "stopped waiting after an exception"
            assert time.monotonic() < deadline, f"still waiting after {timeout} s"
            self.pause()
        return value

    def wait_until_idle(self, timeout=60):
        """Wait until every background job and quiet read has delivered."""
        self.pause()
        self.wait_until(lambda: self.workspace.jobs.idle, timeout)

    def press(self, *keys):
        """Press keys by their xdotool names: "y", "space", "BackSpace", "ctrl+z"."""
        for key in keys:
            self._xdotool("key", key)

    def type(self, text):
        self._xdotool("type", "--", text)

    def click(self, widget, at=None, button=1):
        """Click a widget, at its centre or at the QPoint `at`, after scrolling it into view."""
        assert widget.isVisible(), f"{widget} is hidden"
        if at is None:
            at = widget.rect().center()
            if isinstance(widget, QAbstractButton):  # a check box takes clicks only on its text
                at.setX(min(at.x(), 10))
        parent = widget
        while (parent := parent.parentWidget()) is not None:
            if isinstance(parent, QScrollArea) and parent.widget().isAncestorOf(widget):
                inside = widget.mapTo(parent.widget(), at)
                parent.ensureVisible(inside.x(), inside.y())
        self.pause()
        spot = widget.mapToGlobal(at)
        self._xdotool("mousemove", spot.x(), spot.y(), "click", "--delay", 1, button)

    def click_map(self, x, y, button=1):
        """Click the map at a point in the map's own CRS. Button 3 is the right one."""
        pixel = self.canvas.getCoordinateTransform().transform(QgsPointXY(x, y))
        self.click(self.canvas.viewport(), QPoint(round(pixel.x()), round(pixel.y())), button)

    def button(self, text, within=None):
        """The one visible button in the dock, or `within` a widget, whose text holds `text`."""
        buttons = (within or self.dock).findChildren(QAbstractButton)
        found = [b for b in buttons if b.isVisible() and text in b.text().replace("&", "")]
        assert len(found) == 1, f"{text!r} fits {[b.text() for b in found]}"
        return found[0]

    def on_dialog(self, handle):
        """Call `handle(dialog)` on the next modal dialog. Call this before opening it."""

        def look():
            if dialog := QApplication.activeModalWidget():
                self.focus(dialog)
                handle(dialog)
            else:
                QTimer.singleShot(50, look)

        QTimer.singleShot(50, look)

    def focus(self, window):
        """Give a window the keyboard, as a window manager would."""
        self.wait_until(lambda: window.windowHandle() and window.windowHandle().isExposed())
        self._xdotool("windowfocus", int(window.winId()))
        self.wait_until(window.isActiveWindow)

    def screenshot(self, path, widget=None):
        """Save the whole screen, or one widget, as a PNG once the map is drawn."""
        self.pause(0.15)
        self.wait_until(lambda: not self.canvas.isDrawing())
        self.pause(0.1)
        picture = widget.grab() if widget else QApplication.primaryScreen().grabWindow(0)
        assert picture.save(str(path)), f"could not write {path}"

    def _xdotool(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], check=True)
        QApplication.sync()
        self.pause()


def start(order):
    """Called by QGIS as it starts."""
    order = json.loads(order)
    desktop = Desktop(Path(order["folder"]))
    outcome = {"result": None, "errors": desktop.errors}

    def save():
        (desktop.folder / "outcome.json").write_text(json.dumps(outcome, default=str))

    def fail(text):
        if not desktop.errors:
            QApplication.primaryScreen().grabWindow(0).save(str(desktop.folder / "failure.png"))
        desktop.errors.append(text)
        save()

    def on_exception(kind, error, trace):
        fail("".join(traceback.format_exception(kind, error, trace)))

    def on_log(text, _tag, _level):
        if "Traceback (most recent call last)" in text:
            fail(text)

    def stop(reason):
        fail(reason)
        os._exit(0)

    def give_up():
        stop("Time ran out at:\n" + "".join(traceback.format_stack()))

    def run():
        try:
            _arrange(desktop)
            scenario = runpy.run_path(order["file"])[order["function"]]
            outcome["result"] = scenario(desktop, **order["arguments"])
            desktop.pause()
        except BaseException:
            on_exception(*sys.exc_info())
        save()
        if not desktop.errors:
            _excuse_scenario_layers()
            desktop.on_dialog(lambda dialog: stop(f"QGIS asked a question on exit: {dialog}"))
            QTimer.singleShot(0, desktop.iface.actionExit().trigger)
        else:
            os._exit(0)

    faulthandler.enable(sys.__stderr__)
    faulthandler.dump_traceback_later(order["timeout"] + 5, file=sys.__stderr__)
    sys.excepthook = on_exception
    threading.excepthook = lambda failure: desktop.errors.append(repr(failure.exc_value))
    QgsApplication.messageLog().messageReceived.connect(on_log, Qt.ConnectionType.QueuedConnection)
    QTimer.singleShot(order["timeout"] * 1000, give_up)
    desktop.iface.initializationCompleted.connect(lambda: QTimer.singleShot(0, run))


def _excuse_scenario_layers():
    """QGIS must not ask about the scenario's own layers on exit. About the plugin's, it may."""
    project = QgsProject.instance()
    for layer in project.mapLayers().values():
        if not layer.customProperty("conflation_qa/temporary"):
            project.removeMapLayer(layer)
    project.setDirty(False)


def _arrange(desktop):
    if "conflation_qa" in qgis.utils.available_plugins:
        if "conflation_qa" not in qgis.utils.active_plugins:
            __import__("conflation_qa").classFactory(desktop.iface).initGui()  # raises the cause
        assert "conflation_qa" in qgis.utils.active_plugins, "QGIS did not load the plugin"
    desktop.window.setGeometry(QApplication.primaryScreen().geometry())
    desktop.focus(desktop.window)
