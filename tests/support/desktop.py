"""Runs a scenario inside the real QGIS desktop, under Xvfb at 1366x768, with the plugin loaded.

A scenario is a module-level function of a test module. It gets a `Desktop` (desktop_driver.py),
and runs on QGIS's GUI thread:

    def label_one(desktop, study):
        dock = desktop.open_study(study)
        desktop.press("y")
        desktop.wait_until_idle()
        desktop.screenshot("/tmp/label.png")
        return dock.step.name

    def test_a_key_labels(tmp_path):
        assert run_in_qgis(label_one, tmp_path, study=make_study(tmp_path)) == "LABEL"

Arguments and the result travel as JSON, paths as text. The test fails if the scenario raises, if
QGIS sees any other Python exception, if it crashes (on exit too) or if time runs out; failure.png
in the folder then shows the screen. A second run in one folder finds the profile as the first left
it, like a restart. Each run has a display of its own, so several can go at once.
"""

import inspect
import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from . import ROOT

SETTINGS = ROOT / "scripts" / "offline-profile.ini"


def run_in_qgis(
    scenario, folder, *, timeout=180, plugin=ROOT, options=(), screens=False, **arguments
):
    """What `scenario(desktop, **arguments)` returns.

    `plugin` is the folder to load as the plugin, or None for a profile without it. `options` are
    added to QGIS's command line, for example `["--lang", "de"]`. Every record is asked singly,
    unless `screens` leaves the plugin's default on.
    """
    __tracebackhide__ = True
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("the desktop tests need Xvfb and xdotool")
    folder = Path(folder) / "desktop"
    _prepare_profile(folder / "profiles" / "default", plugin, screens)
    outcome_file, log_file = folder / "outcome.json", folder / "qgis.log"
    outcome_file.unlink(missing_ok=True)
    order = {
        "file": inspect.getfile(scenario),
        "function": scenario.__name__,
        "arguments": arguments,
        "folder": folder,
        "timeout": timeout,
    }
    (folder / "start.py").write_text(
        f"from support.desktop_driver import start\nstart({json.dumps(order, default=str)!r})\n"
    )
    command = ["qgis", "--profiles-path", folder, "--nologo", "--noversioncheck", *options]
    with _display() as display, log_file.open("w") as log:
        try:
            ending = subprocess.run(
                [*command, "--code", folder / "start.py"],
                env=_environment(display),
                cwd=folder,
                stdout=log,
                stderr=log,
                timeout=timeout + 20,
            ).returncode
        except subprocess.TimeoutExpired:
            ending = "a timeout"
    outcome = json.loads(outcome_file.read_text()) if outcome_file.exists() else None
    problems = outcome["errors"] if outcome else ["The scenario did not finish."]
    if ending != 0:
        problems.append(
            f"QGIS ended with {ending}:\n{log_file.read_text(errors='replace')[-6000:]}"
        )
    if problems:
        pytest.fail("\n\n".join([*problems, f"The log and screen are in {folder}"]), pytrace=False)
    return outcome["result"]


def _prepare_profile(profile, plugin, screens):
    if profile.exists():
        return
    (profile / "QGIS").mkdir(parents=True)
    (profile / "python" / "plugins").mkdir(parents=True)
    settings = SETTINGS.read_text() + ("" if screens else "\n[conflation_qa]\nscreens=false\n")
    if plugin is None:
        settings = settings.replace("conflation_qa=true", "")
    else:
        (profile / "python" / "plugins" / "conflation_qa").symlink_to(plugin)
    (profile / "QGIS" / "QGIS3.ini").write_text(settings)


def _environment(display):
    # QGIS must find the plugin in its profile, and not through the development link.
    paths = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    paths = [path for path in paths if path and not Path(path, "conflation_qa").exists()]
    return os.environ | {
        "DISPLAY": display,
        "QT_QPA_PLATFORM": "xcb",
        "PYTHONPATH": os.pathsep.join([str(ROOT / "tests"), *paths]),
    }


@contextmanager
def _display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-dpi", "96"]
    with subprocess.Popen(
        [*command, "-nolisten", "tcp"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()
