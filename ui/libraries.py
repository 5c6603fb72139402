"""Finds which required libraries QGIS's Python lacks, and says how to install them."""

from __future__ import annotations

import importlib.metadata
import importlib.util
import re
import shlex
import sys
from pathlib import Path

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QMessageBox, QWidget

from .text import tr

# Each library with its oldest usable version, as in pyproject.toml.
REQUIRED = {
    "charset-normalizer": "",
    "geopandas": "1.0",
    "jinja2": "",
    "matplotlib": "",
    "numpy": "",
    "pandas": "2",
    "pyarrow": "14",
    "pyogrio": "0.10",
    "pyproj": "",
    "scipy": "",
    "shapely": "2",
}


def missing() -> list[str]:
    """A requirement such as `shapely>=2` for each library that is absent or too old."""
    return [
        f"{name}>={oldest}" if oldest else name
        for name, oldest in REQUIRED.items()
        if not _usable(name, oldest)
    ]


def install_step(requirements: list[str], platform: str) -> tuple[str, str]:
    """Where to type, and the command that installs `requirements` for this QGIS."""
    wanted = " ".join(f'"{requirement}"' for requirement in requirements)
    if platform == "conda":
        command = f'conda install --prefix "{sys.prefix}" -c conda-forge {wanted}'
        return tr("Run this in a terminal:"), command
    if platform == "win32":
        where = tr("Open the OSGeo4W Shell from the Start menu and run:")
        return where, f"python -m pip install {wanted}"
    if platform == "flatpak":
        command = f"flatpak run --command=pip3 org.qgis.qgis install --user {wanted}"
        return tr("Run this in a terminal:"), command
    if platform == "darwin":
        programs = Path(QgsApplication.applicationDirPath())
        python = programs / "python" if (programs / "python").exists() else programs / "bin/python3"
        command = f"{shlex.quote(str(python))} -m pip install --user {wanted}"
        return tr("Run this in Terminal:"), command
    # Distributions lock their Python's own folders; QGIS also searches the profile's.
    target = shlex.quote(str(Path(QgsApplication.qgisSettingsDirPath()) / "python"))
    interpreter = f"python{sys.version_info.major}.{sys.version_info.minor}"
    # Left free, pip would add a numpy that QGIS's compiled libraries were not built for.
    if "numpy" not in requirements:
        wanted += f' "numpy=={_version("numpy") or "*"}"'
    return tr("Run this in a terminal:"), f"{interpreter} -m pip install --target {target} {wanted}"


def advice(requirements: list[str]) -> list[str]:
    """What is lacking and how to install it, in paragraphs."""
    problem = tr("Conflation QA needs Python libraries that this QGIS lacks: {libraries}.")
    step = install_step(requirements, _platform())
    return [problem.format(libraries=", ".join(requirements)), *step, tr("Then restart QGIS.")]


def show_install_step(requirements: list[str], parent: QWidget) -> None:
    _, command = install_step(requirements, _platform())
    box = QMessageBox(QMessageBox.Icon.Information, "Conflation QA", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.setText("\n\n".join(advice(requirements)))
    copy = box.addButton(tr("Copy the command"), QMessageBox.ButtonRole.ActionRole)
    copy.clicked.connect(lambda: QgsApplication.clipboard().setText(command))
    box.addButton(QMessageBox.StandardButton.Close)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


def _platform() -> str:
    if Path(sys.prefix, "conda-meta").is_dir():
        return "conda"
    return "flatpak" if Path("/.flatpak-info").exists() else sys.platform


def _usable(name: str, oldest: str) -> bool:
    if importlib.util.find_spec(name.replace("-", "_")) is None:
        return False
    version = _version(name) if oldest else ""
    return not version or _numbers(version) >= _numbers(oldest)


def _version(name: str) -> str:
    try:
        return importlib.metadata.version(name)
    except importlib.metadata.PackageNotFoundError:  # some bundles strip the metadata
        return ""


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]
