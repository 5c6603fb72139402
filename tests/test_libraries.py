"""What the plugin says to a QGIS whose Python lacks something."""

import shlex
import sys

import pytest

from conflation_qa.ui import libraries
from support import ROOT

PIP_PLATFORMS = ["win32", "darwin", "flatpak", "linux"]


@pytest.fixture
def install(monkeypatch, tmp_path):
    """Puts a module with the given source in the place of a library."""

    def install(name, source):
        (tmp_path / f"{name}.py").write_text(source)
        monkeypatch.syspath_prepend(tmp_path)
        monkeypatch.delitem(sys.modules, name)
        libraries.version.cache_clear()

    assert libraries.missing([*libraries.ESSENTIAL, *libraries.FOR_REPORTS]) == []
    yield install
    libraries.version.cache_clear()


@pytest.mark.parametrize(
    "source",
    [
        '__version__ = "16.1.0"',
        '__version__ = "9.0.0"',
        'raise ImportError("needs NumPy 2")',
        'raise ValueError("numpy.dtype size changed")',
        "",  # what an interrupted uninstall leaves
    ],
)
def test_a_library_that_is_too_old_or_fails_to_import_counts_as_missing(install, source):
    install("pyarrow", source)
    assert libraries.missing() == ["pyarrow"]


@pytest.mark.parametrize("version", ["17.0.0", "17.0.0.dev12+g3f", "100.0"])
def test_the_oldest_version_and_any_later_one_will_do(install, version):
    install("pyarrow", f"__version__ = {version!r}")
    assert libraries.missing() == []


def test_a_library_for_reports_holds_up_only_those_that_need_it(qgis_app, install):
    install("matplotlib", '__version__ = "3.5.1"')
    assert libraries.missing() == libraries.missing_for_report("figures.xlsx") == []
    assert libraries.missing_for_report("Report.HTML") == ["matplotlib"]
    assert '"matplotlib>=3.6.3" "scipy>=1.10"' in libraries.advice(["scipy"])[2]


@pytest.mark.parametrize("platform", ["conda", *PIP_PLATFORMS])
def test_each_platform_has_an_install_step_that_a_shell_will_not_redirect(qgis_app, platform):
    assert ' "shapely>=2.0"' in libraries.install_step(["shapely"], platform)[1]


@pytest.mark.parametrize("platform", PIP_PLATFORMS)
@pytest.mark.parametrize(
    ("numpy", "lacking", "asked_for"),
    [
        ("2.1.3", ["pyarrow"], ["pyarrow>=17", "numpy==2.1.3"]),
        ("1.26.4", ["pyarrow"], ["pyarrow>=17,<26", "numpy==1.26.4"]),
        ("1.21.5", ["numpy", "pyarrow"], ["numpy>=1.24,<2", "pyarrow>=17,<26"]),
    ],
)
def test_pip_is_held_to_what_works_with_the_numpy_of_qgis(
    qgis_app, monkeypatch, platform, numpy, lacking, asked_for
):
    monkeypatch.setattr(libraries, "version", {"numpy": numpy}.get)
    words = shlex.split(libraries.install_step(lacking, platform)[1])
    folder, *requirements = words[words.index("--target") + 1 :]
    assert folder == qgis_app.qgisSettingsDirPath() + "python"
    assert requirements == asked_for


def test_pip_is_never_left_to_bring_pyproj_into_a_qgis_on_linux(qgis_app):
    first, second = libraries.install_step(["geopandas", "shapely"], "linux")[1].split(" && ")
    assert "geopandas" not in first and '--no-deps "geopandas' in second
    assert "pip" not in libraries.install_step(["geopandas", "pyproj"], "linux")[1]


def test_too_old_a_python_gets_a_sentence(qgis_iface, monkeypatch):
    import conflation_qa

    monkeypatch.setattr(conflation_qa, "OLDEST_PYTHON", (4, 0))
    plugin = conflation_qa.classFactory(qgis_iface)
    plugin.initGui()
    assert qgis_iface.messageBar().currentItem().text().startswith("Conflation QA needs Python 4.0")
    plugin.unload()
    qgis_iface.messageBar().clearWidgets()


def test_the_plugin_and_the_wheel_agree_on_the_oldest_python():
    from conflation_qa import OLDEST_PYTHON

    declared = 'requires-python = ">={}.{}"'.format(*OLDEST_PYTHON)
    assert declared in (ROOT / "pyproject.toml").read_text()
