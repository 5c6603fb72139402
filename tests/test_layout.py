"""The rules of the project's layout."""

import subprocess
import sys

import pytest

from support import ROOT

WITHOUT_QGIS = sorted([*ROOT.glob("core/**/*.py"), *ROOT.glob("commands/**/*.py")])


def module_name(path):
    return ".".join(["conflation_qa", *path.relative_to(ROOT).with_suffix("").parts])


def test_the_core_and_the_command_import_neither_qt_nor_qgis():
    script = (
        "import importlib, sys\n"
        "for name in sys.argv[1:]: importlib.import_module(name)\n"
        "print([name for name in sys.modules if name.startswith(('qgis', 'PyQt', 'PySide'))])"
    )
    paths = [*WITHOUT_QGIS, *ROOT.glob("cli.py")]
    modules = [module_name(path).removesuffix(".__init__") for path in paths]
    assert subprocess.check_output([sys.executable, "-c", script, *modules], text=True) == "[]\n"


def test_the_wheel_lists_every_package_that_needs_no_qgis():
    project = pytest.importorskip("tomllib").loads((ROOT / "pyproject.toml").read_text())
    packages = {"conflation_qa", *(module_name(path.parent) for path in WITHOUT_QGIS)}
    assert set(project["tool"]["setuptools"]["packages"]) == packages
