"""Conflation QA: how good is a conflation matcher?

This file must run on any Python 3 that a QGIS may have.
"""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from qgis.gui import QgisInterface

    from .plugin import Plugin

OLDEST_PYTHON = (3, 10)


class PythonTooOld:
    """Takes the plugin's place where its code cannot even be imported, and says why."""

    def __init__(self, iface: QgisInterface) -> None:
        self.iface = iface
        self.reason = (
            "Conflation QA needs Python {}.{} or later, but this QGIS has Python {}.{}. "
            "Install a newer QGIS to use it."
        ).format(*OLDEST_PYTHON, *sys.version_info[:2])

    def initProcessing(self) -> None:
        print(self.reason, file=sys.stderr)

    def initGui(self) -> None:
        self.iface.messageBar().pushCritical("", self.reason)

    def unload(self) -> None:
        pass


def classFactory(iface: QgisInterface) -> Plugin | PythonTooOld:
    """The entry point that QGIS calls."""
    if sys.version_info < OLDEST_PYTHON:
        return PythonTooOld(iface)
    from .plugin import Plugin

    return Plugin(iface)
