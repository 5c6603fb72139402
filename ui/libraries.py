"""Finds which required libraries QGIS's Python lacks, and says how to install them."""

from __future__ import annotations

import re
import shlex
import sys
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pathlib import Path

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QMessageBox, QWidget

from ..language import tr

_LIST = (Path(__file__).parents[1] / "requirements.txt").read_text("utf-8")
OLDEST: dict[str, str] = dict(re.findall(r"^([\w-]+)>=(\S+)", _LIST, re.MULTILINE))
FOR_CHARTS = ("matplotlib",)
FOR_REPORTS = ("jinja2", *FOR_CHARTS)
_OPTIONAL = (*FOR_REPORTS, "xlrd")  # which reads .xls only where GDAL cannot
# numpy comes first, so that each of the rest adds only its own time to an import.
ESSENTIAL = tuple(name for name in dict.fromkeys(["numpy", *OLDEST]) if name not in _OPTIONAL)

# These refuse numpy 1 only as they are imported, so pip would not know to leave them alone.
_NEEDING_NUMPY_2 = {"pyarrow": "26"}


def missing(names: Iterable[str] = ESSENTIAL) -> list[str]:
    """Those that are absent, too old or broken. It imports them, which at first takes a second."""
    return sorted(name for name in names if _numbers(version(name)) < _numbers(OLDEST[name]))


def missing_for_report(path: str | Path) -> list[str]:
    """A report that is only figures needs nothing more than the rest of the plugin."""
    return missing(FOR_REPORTS) if Path(path).suffix.lower() in (".html", ".md", ".pdf") else []


@cache
def version(name: str) -> str:
    """Of the copy that Python really loads, which pip's records may not tell; empty if none."""
    try:
        return str(import_module(name.replace("-", "_")).__version__)
    except Exception:  # one built for another numpy fails in many ways
        return ""


def install_step(names: list[str], platform: str) -> tuple[str, str]:
    """Where to type, and the command that installs these libraries for this QGIS."""
    terminal = tr("Run this in a terminal:")
    if platform == "conda":
        wanted = " ".join(f'"{name}>={OLDEST[name]}"' for name in names)
        options = f'--prefix "{sys.prefix}" --force-reinstall -c conda-forge'
        return terminal, f"conda install {options} {wanted}"
    # QGIS searches its profile first. So this needs no administrator, overrides a broken copy, and
    # leaves the system's own Python as it is.
    folder = str(Path(QgsApplication.qgisSettingsDirPath()) / "python")
    target = f'"{folder}"' if platform == "win32" else shlex.quote(folder)

    def install(python: str) -> str:
        pip = f"{python} -m pip install --upgrade --prefer-binary --target {target}"
        return " && ".join(f"{pip} {arguments}" for arguments in _pip_arguments(names))

    if platform == "win32":
        where = tr("Close QGIS, open the OSGeo4W Shell from the Start menu and run:")
        return where, install("python")
    if platform == "darwin":
        programs = Path(QgsApplication.applicationDirPath())
        python = programs / "python" if (programs / "python").exists() else programs / "bin/python3"
        return tr("Run this in Terminal:"), install(shlex.quote(str(python)))
    if platform == "flatpak":  # pip is in the SDK, whose version must be that of QGIS's runtime
        sdk = 'flatpak install flathub "$(flatpak info --show-sdk org.qgis.qgis)"'
        run = "flatpak run --devel --env=PIP_NO_BINARY=pyproj --command=python3 org.qgis.qgis"
        return terminal, f"{sdk} && {install(run)}"
    if "pyproj" in names:
        where = tr(
            "First install pyproj {version} or later from your system's packages, since pip's "
            "crashes QGIS. From Debian 12 and Ubuntu 24.04 on:",
            version=OLDEST["pyproj"],
        )
        return where, "sudo apt install python3-pyproj"
    where = tr("Install your system's package of pip (python3-pip), and run this in a terminal:")
    return where, install(f"python{sys.version_info.major}.{sys.version_info.minor}")


def advice(names: list[str]) -> list[str]:
    """What is lacking and how to install it, in paragraphs, of which the third is the command."""
    names = sorted({*names, *missing(FOR_REPORTS)})  # so that one step is enough
    step = install_step(names, _platform())
    problem = tr(
        "Conflation QA needs Python libraries that in this QGIS are missing, too old or broken: "
        "{libraries}.",
        libraries=", ".join(names),
    )
    return [problem, *step, tr("Then restart QGIS.")]


def show_install_step(names: list[str], parent: QWidget) -> None:
    paragraphs = advice(names)
    box = QMessageBox(QMessageBox.Icon.Information, "Conflation QA", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.setText("\n\n".join(paragraphs))
    copy = box.addButton(tr("Copy the command"), QMessageBox.ButtonRole.ActionRole)
    copy.clicked.connect(lambda: QgsApplication.clipboard().setText(paragraphs[2]))
    box.addButton(QMessageBox.StandardButton.Close)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


def _pip_arguments(names: list[str]) -> list[str]:
    """For each call of pip. geopandas would bring a pyproj whose own PROJ crashes QGIS on Linux."""
    rest = [name for name in names if name != "geopandas"]
    calls = [" ".join(f'"{it}"' for it in _pip_requirements(rest))] if rest else []
    if "geopandas" in names:  # up to 1.1 it makes do with the oldest libraries that we accept
        calls.append(f'--no-deps "geopandas>={OLDEST["geopandas"]},<1.2" packaging')
    return calls


def _pip_requirements(names: list[str]) -> list[str]:
    """Left free, pip would add a numpy that QGIS's compiled libraries were not built for."""
    wanted = {name: f"{name}>={OLDEST[name]}" for name in [*names, "numpy"]}
    if "numpy" not in names:
        wanted["numpy"] = f"numpy=={version('numpy')}"
    if version("numpy").startswith("1."):
        limits = _NEEDING_NUMPY_2 | ({"numpy": "2"} if "numpy" in names else {})
        for name in wanted.keys() & limits.keys():
            wanted[name] += f",<{limits[name]}"
    return list(wanted.values())


def _platform() -> str:
    if Path(sys.prefix, "conda-meta").is_dir():
        return "conda"
    return "flatpak" if Path("/.flatpak-info").exists() else sys.platform


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]
