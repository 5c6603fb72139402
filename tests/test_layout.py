"""The rules of the project's layout."""

import subprocess
import sys

import pytest
import tomllib

from support import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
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
    packages = {"conflation_qa", *(module_name(path.parent) for path in WITHOUT_QGIS)}
    assert set(PROJECT["tool"]["setuptools"]["packages"]) == packages


def test_the_plugin_asks_for_the_libraries_that_the_wheel_does(monkeypatch):
    from conflation_qa.ui import libraries

    assert libraries.missing() == []
    for name in libraries.REQUIRED:
        monkeypatch.setitem(sys.modules, name.replace("-", "_"), None)
    assert libraries.missing() == PROJECT["project"]["dependencies"]


def test_a_library_that_is_too_old_counts_as_missing(monkeypatch):
    from conflation_qa.ui import libraries

    monkeypatch.setitem(libraries.REQUIRED, "shapely", "10.1")
    assert libraries.missing() == ["shapely>=10.1"]


@pytest.mark.parametrize("platform", ["conda", "win32", "darwin", "flatpak", "linux"])
def test_each_platform_has_an_install_step_that_a_shell_will_not_redirect(qgis_app, platform):
    from conflation_qa.ui.libraries import install_step

    assert ' "shapely>=2"' in install_step(["shapely>=2"], platform)[1]
