"""Conflation QA: how good is a conflation matcher?"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from qgis.gui import QgisInterface

    from .plugin import Plugin


def classFactory(iface: QgisInterface) -> Plugin:
    """The entry point that QGIS calls."""
    from .plugin import Plugin

    return Plugin(iface)
