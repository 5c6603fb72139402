"""What the plugin remembers between sittings, in QGIS's settings and in the project."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsProject, QgsSettings
from qgis.PyQt.QtCore import QFileInfo

SCOPE = "conflation_qa"
MOST_RECENT = 8


def dock_was_open() -> bool:
    return QgsSettings().value(f"{SCOPE}/dock_open", False, bool)


def set_dock_open(is_open: bool) -> None:
    QgsSettings().setValue(f"{SCOPE}/dock_open", is_open)


def last_study() -> Path | None:
    """The study that was opened last, unless the user closed it."""
    path = QgsSettings().value(f"{SCOPE}/last_study", "", str)
    return Path(path) if path else None


def set_last_study(path: Path | None) -> None:
    settings = QgsSettings()
    settings.setValue(f"{SCOPE}/last_study", str(path or ""))
    if path is not None:
        recent = dict.fromkeys(map(str, [path, *recent_studies()]))
        settings.setValue(f"{SCOPE}/recent", list(recent)[:MOST_RECENT])
    settings.sync()


def recent_studies() -> list[Path]:
    """Newest first."""
    return [Path(path) for path in QgsSettings().value(f"{SCOPE}/recent", [], "QStringList")]


def is_at_hand(path: Path) -> bool:
    """`Path.exists` raises on a share that is locked or out of reach."""
    return QFileInfo.exists(str(path))


def project_study() -> Path | None:
    project = QgsProject.instance()
    path, _ = project.readEntry(SCOPE, "study")
    return Path(project.readPath(path)) if path else None


def set_project_study(path: Path | None) -> None:
    project = QgsProject.instance()
    if path is None:
        project.removeEntry(SCOPE, "study")
    else:
        project.writeEntry(SCOPE, "study", project.writePath(str(path)))
