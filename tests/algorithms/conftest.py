import json
import os
import shutil
import subprocess

import pytest

from conflation_qa import core
from support import ROOT


@pytest.fixture(scope="session")
def demo_files(tmp_path_factory):
    return core.make_demo(tmp_path_factory.mktemp("demo")).path.parent


@pytest.fixture
def demo(demo_files, tmp_path, monkeypatch):
    """A copy of the demo's folder, which is also the working directory."""
    folder = shutil.copytree(demo_files, tmp_path / "demo")
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def provider(project):
    from qgis.core import QgsApplication

    from conflation_qa.ui.algorithms.provider import Provider

    provider = Provider()
    QgsApplication.processingRegistry().addProvider(provider)
    yield provider
    QgsApplication.processingRegistry().removeProvider(provider)


@pytest.fixture
def run(provider, project):
    """Runs an algorithm as the toolbox does. A failure raises RuntimeError with its message."""
    from qgis.core import QgsProcessingContext, QgsProcessingFeedback

    def run(name, feedback=None, **values):
        algorithm = provider.algorithm(name) if isinstance(name, str) else name
        context, feedback = QgsProcessingContext(), feedback or QgsProcessingFeedback()
        context.setProject(project)
        usable, problem = algorithm.checkParameterValues(values, context)
        if not usable:
            raise RuntimeError(problem)
        results, done = algorithm.run(values, context, feedback)
        if not done:
            raise RuntimeError(feedback.textLog())
        return results

    return run


class QgisProcess:
    """The real program, with the plugin in a profile of its own."""

    def __init__(self, folder):
        plugins = folder / "profiles" / "default" / "python" / "plugins"
        plugins.mkdir(parents=True)
        (plugins / "conflation_qa").symlink_to(ROOT)
        paths = os.environ.get("PYTHONPATH", "").split(os.pathsep)
        paths = [path for path in paths if path and path != str(ROOT / ".dev")]
        self.environment = os.environ | {
            "QGIS_CUSTOM_CONFIG_PATH": str(folder),
            "PYTHONPATH": os.pathsep.join(paths),
        }

    def __call__(self, *arguments):
        command = ["qgis_process", *map(str, arguments)]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=120
        )

    def results(self, algorithm, *values):
        done = self("run", algorithm, "--json", "--", *values)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)["results"]


@pytest.fixture
def qgis_process(tmp_path):
    program = QgisProcess(tmp_path / "config")
    assert program("plugins", "enable", "conflation_qa").returncode == 0
    return program
