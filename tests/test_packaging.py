"""The zip for QGIS, and the wheel for use without it."""

import configparser
import json
import os
import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

from support import ROOT
from support.desktop import run_in_qgis

# Without the development paths, neither this checkout nor QGIS can be imported.
OUTSIDE = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
PIP_OFFLINE = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir"]


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=OUTSIDE, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def plugin_zip(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    # -S hides every installed library.
    return run(sys.executable, "-S", ROOT / "scripts/make_zip.py", folder, cwd=folder).strip()


def test_the_zip_meets_the_plugin_repositorys_rules(plugin_zip):
    with zipfile.ZipFile(plugin_zip) as archive:
        names = archive.namelist()
        metadata = configparser.ConfigParser(interpolation=None)
        metadata.read_string(archive.read("conflation_qa/metadata.txt").decode())
        binary = [name for name in names if b"\0" in archive.read(name)]
    general = metadata["general"]
    assert {name.split("/")[0] for name in names} == {"conflation_qa"}
    assert {f"conflation_qa/{name}" for name in ("LICENSE", general["icon"])} <= set(names)
    assert all(general[key] for key in ("name", "qgisMinimumVersion", "description", "about"))
    assert [name for name in binary if not name.endswith(".qm")] == []
    assert [name for name in names if "/." in name or "/tests/" in name] == []
    assert Path(plugin_zip).stat().st_size < 25_000_000


def own_files(*patterns):
    paths = [path for pattern in patterns for path in ROOT.glob(pattern) if path.is_file()]
    return {
        f"conflation_qa/{path.relative_to(ROOT).as_posix()}"
        for path in paths
        if "__pycache__" not in path.parts
    }


def test_the_zip_holds_all_code_templates_and_translations(plugin_zip):
    with zipfile.ZipFile(plugin_zip) as archive:
        assert own_files("core/**/*", "ui/**/*", "i18n/*.qm") <= set(archive.namelist())


def install_from_zip(desktop, path):
    import pyplugin_installer

    pyplugin_installer.instance().installFromZipFile(path)
    return desktop.dock.isVisible(), sys.modules["conflation_qa"].__file__


def test_the_zip_installs_into_a_clean_profile(plugin_zip, tmp_path):
    visible, location = run_in_qgis(install_from_zip, tmp_path, plugin=None, path=plugin_zip)
    assert visible
    assert Path(location).resolve().is_relative_to(tmp_path.resolve())


@pytest.fixture
def repository(tmp_path):
    """The working tree as a repository of another name, so that building leaves ours clean."""
    copy = tmp_path / "clone"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "__pycache__", "build", "dist"))
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    run("git", "init", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run("git", *identity, "-c", "commit.gpgsign=false", "commit", "-m", "Snapshot", cwd=copy)
    return copy


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_the_installed_command_works_without_qgis(repository, tmp_path, route):
    venv.create(tmp_path / "venv", system_site_packages=True, symlinks=True)
    python, command = (tmp_path / "venv/bin" / name for name in ("python", "conflation-qa"))
    package = f"git+{repository.as_uri()}"
    if route == "wheel":
        run(python, "-m", "pip", "wheel", *PIP_OFFLINE, repository, cwd=tmp_path)
        (package,) = tmp_path.glob("*.whl")
        with zipfile.ZipFile(package) as archive:
            assert own_files("core/**/*", "commands/**/*") <= set(archive.namelist())
    run(python, "-m", "pip", "install", *PIP_OFFLINE, package, cwd=tmp_path)

    finder = "from importlib.util import find_spec; print(find_spec('qgis'))"
    assert run(python, "-c", finder, cwd=tmp_path) == "None\n"
    run(command, "demo", "demo", cwd=tmp_path)
    score = json.loads(
        run(command, "score", "demo/study.gpkg", "--run", "a", "--json", cwd=tmp_path)
    )
    assert 0.5 < score["overall"]["precision"]["estimate"] < 1
