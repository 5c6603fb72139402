"""What the plugin remembers between sittings, in QGIS's settings and in the project."""

from __future__ import annotations

from pathlib import Path
from typing import TypeVar

from qgis.core import QgsProject, QgsSettings
from qgis.PyQt.QtCore import QFileInfo

SCOPE = "conflation_qa"
MOST_RECENT = 8
T = TypeVar("T")


def value(key: str, default: T) -> T:
    return QgsSettings().value(f"{SCOPE}/{key}", default, type(default))


def store(key: str, new: object) -> None:
    QgsSettings().setValue(f"{SCOPE}/{key}", new)


def last_study() -> Path | None:
    """The study that was opened last, unless the user closed it."""
    return Path(path) if (path := value("last_study", "")) else None


def set_last_study(path: Path | None) -> None:
    store("last_study", str(path or ""))
    if path is not None:
        store("recent", list(dict.fromkeys(map(str, [path, *recent_studies()])))[:MOST_RECENT])
    QgsSettings().sync()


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
