"""The zip for QGIS, and the wheel for use without it."""

import ast
import configparser
import json
import os
import re
import runpy
import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

from support import ROOT
from support.desktop import run_in_qgis

VERSION = runpy.run_path(str(ROOT / "core/version.py"))["VERSION"]
REQUIREMENTS = re.findall(r"^\w.*", (ROOT / "requirements.txt").read_text(), re.MULTILINE)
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
    assert [name for name in binary if not name.endswith((".qm", ".png"))] == []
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


def install_and_work(desktop, path):
    import pyplugin_installer
    from qgis.PyQt.QtCore import QPoint, QUrl

    pyplugin_installer.instance().installFromZipFile(path)
    desktop.click(desktop.go_to("setup").demo_button)
    study = desktop.wait_until(lambda: desktop.workspace.study)
    desktop.wait_until_idle()
    before = len(study.log.record_ids())
    desktop.go_to("label")
    desktop.press("u")
    desktop.wait_until(lambda: len(study.log.record_ids()) == before + 1)
    results = desktop.go_to("results")
    for ending in ("html", "pdf"):
        results.export.save_report(desktop.folder / f"report.{ending}")
        desktop.wait_until_idle()
    header = desktop.dock.header
    desktop.click(header.help_button)
    assert header.help.isVisible() and header.help.text.toPlainText().startswith("Tutorial")
    assert header.help.text.loadResource(2, QUrl("images/label.png")).width() == 760
    header.help.text.setSource(QUrl("labelling.md#keys"))
    desktop.pause(0.3)
    assert header.help.text.cursorForPosition(QPoint(9, 9)).block().text() == "Keys"
    modules = [it for name, it in sys.modules.items() if name.startswith("conflation_qa")]
    return desktop.dock.tabs.tabText(0), [it.__file__ for it in modules]


def test_the_zip_installs_into_a_clean_profile_and_works(plugin_zip, tmp_path):
    title, files = run_in_qgis(
        install_and_work, tmp_path, plugin=None, options=["--lang", "de"], path=plugin_zip
    )
    assert title == "Einrichten"
    assert all(Path(file).resolve().is_relative_to(tmp_path.resolve()) for file in files)
    assert f"Conflation QA {VERSION}" in (tmp_path / "desktop/report.html").read_text("utf-8")
    assert (tmp_path / "desktop/report.pdf").read_bytes().startswith(b"%PDF")


def test_the_required_libraries_are_those_that_the_code_imports():
    required = {line.split(">=")[0] for line in REQUIREMENTS} - {"xlrd"}  # pandas imports that
    imported = set()
    for pattern in ("*.py", "core/**/*.py", "commands/**/*.py", "ui/**/*.py"):
        for path in ROOT.glob(pattern):
            for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                if isinstance(node, ast.Import):
                    imported |= {alias.name for alias in node.names}
                elif isinstance(node, ast.ImportFrom) and not node.level:
                    imported.add(node.module)
    libraries = {name.split(".")[0] for name in imported} - sys.stdlib_module_names
    # QGIS brings the first two, and only the type checker imports the third.
    libraries -= {"qgis", "osgeo", "typing_extensions"}
    assert libraries == {name.replace("-", "_") for name in required}
    about = (ROOT / "metadata.txt").read_text("utf-8")
    assert [name for name in required if name not in about] == []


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
            about = archive.read(f"conflation_qa-{VERSION}.dist-info/METADATA").decode()
        assert re.findall(r"^Requires-Dist: (\S+)", about, re.MULTILINE) == REQUIREMENTS
    run(python, "-m", "pip", "install", *PIP_OFFLINE, package, cwd=tmp_path)

    finder = "from importlib.util import find_spec; print(find_spec('qgis'))"
    assert run(python, "-c", finder, cwd=tmp_path) == "None\n"
    assert run(command, "--version", cwd=tmp_path) == f"conflation-qa {VERSION}\n"
    assert list(tmp_path.glob(f"venv/lib/*/site-packages/conflation_qa-{VERSION}.dist-info"))
    run(command, "demo", "demo", cwd=tmp_path)
    for file in ("report.html", "report.xlsx"):
        run(command, "report", "demo/study.gpkg", "--run", "a", "-o", file, cwd=tmp_path)
        assert (tmp_path / file).stat().st_size > 1000
    score = json.loads(
        run(command, "score", "demo/study.gpkg", "--run", "a", "--json", cwd=tmp_path)
    )
    assert 0.5 < score["overall"]["precision"]["estimate"] < 1
