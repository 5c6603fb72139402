"""The real desktop in German and in French, with decimal commas in Qt and in the C library.

Each run leaves a screenshot of every page and dialog in its temporary folder.
"""

import json
import locale
import re
import runpy
import shutil
import subprocess
from pathlib import Path

import pytest

from support import ROOT
from support.desktop import run_in_qgis

LOCALES = {"de": "de_DE", "fr": "fr_FR"}


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    from conflation_qa.core.demo.study import make_demo

    return make_demo(tmp_path_factory.mktemp("demo")).path.parent


@pytest.fixture
def run_in(demo, tmp_path, monkeypatch):
    """Runs a scenario on a copy of the demo, in a language and its country's locale."""

    def run(language, scenario):
        monkeypatch.setenv("LC_ALL", f"{LOCALES[language]}.UTF-8")
        folder = shutil.copytree(demo, tmp_path / "demo")
        return run_in_qgis(scenario, tmp_path, options=["--lang", language], demo=folder)

    return run


def screens(desktop, demo):
    """Visits every page and dialog, and yields a name and the window of each."""
    from conflation_qa.core.strata import Classes, Density
    from conflation_qa.ui.label import keys, keys_dialog, team_dialogs, team_update
    from conflation_qa.ui.sample import strata_classes, strata_density, strata_dialog

    dock, workspace = desktop.dock, desktop.workspace
    desktop.go_to("results")
    yield "results-empty", dock
    form = desktop.go_to("setup").form
    yield "setup-empty", dock
    for section, pattern in ((form.records, "rec*"), (form.osm, "osm*"), (form.run, "run*")):
        section.pickers[0].set_file(min(Path(demo).glob(pattern)))
        desktop.pause(0.05)
        desktop.wait_until(lambda: form.settled)
    yield "setup-filled", dock

    desktop.open_study(Path(demo, "study.gpkg"))
    desktop.go_to("setup")
    yield "setup", dock
    sample = desktop.go_to("sample")
    desktop.pause(0.5)  # the plan follows a timer
    yield "sample", dock
    desktop.click(sample.strata_panel.regions.new)
    yield "sample-region", dock
    label = desktop.go_to("label")
    desktop.press("n")
    yield "label-search", dock
    for index in range(label.view.tabs.count()):
        label.view.tabs.setCurrentIndex(index)
        yield f"label-{index}", dock
    results = desktop.go_to("results")
    for index in range(results.tabs.count()):
        results.tabs.setCurrentIndex(index)
        yield f"results-{index}", dock
    decide = desktop.go_to("decide")
    yield "decide-plan", dock
    desktop.click(decide.ask)
    desktop.wait_until(lambda: label.is_current)
    desktop.go_to("decide")
    yield "decide", dock

    for dialog in (
        strata_density.DensityDialog(Density(), None, sample),
        strata_classes.ClassesDialog(Classes(), workspace, sample),
        strata_dialog.RegionsDialog(None, sample),
        keys_dialog.KeysDialog(keys.load_keys(), label),
        team_dialogs.SplitDialog("first", Path(demo), ["name"], label),
        team_dialogs.SecondPassDialog(1200, "second", label),
        team_update.UpdateDialog(workspace, workspace.study),
    ):
        dialog.show()
        yield type(dialog).__name__, dialog
        dialog.reject()


def tour(desktop, demo):
    from qgis.core import QgsApplication
    from qgis.PyQt.QtWidgets import QAbstractButton, QLabel, QScrollArea, QTabBar, QWidget

    texts, cramped = set(), []
    for name, window in screens(desktop, demo):
        desktop.wait_until_idle()
        desktop.screenshot(
            desktop.folder / f"{name}.png", None if window is desktop.dock else window
        )
        if desktop.dock.width() != 420:
            cramped.append(f"{name}: the dock is {desktop.dock.width()} wide")
        for part in window.findChildren(QWidget):
            texts |= {part.toolTip(), part.accessibleName(), *(it.text() for it in part.actions())}
            if isinstance(part, QTabBar):
                texts |= {part.tabText(index) for index in range(part.count())}
                if part is desktop.dock.tabs.tabBar() and part.sizeHint().width() > 420:
                    cramped.append(f"{name}: the steps need {part.sizeHint().width()} px")
            elif isinstance(part, QLabel | QAbstractButton):
                texts.add(part.text())
            if not part.isVisible():
                continue
            if isinstance(part, QScrollArea) and part.horizontalScrollBar().maximum():
                cramped.append(f"{name}: {part.horizontalScrollBar().maximum()} px too wide")
            elif isinstance(part, QAbstractButton) and part.width() < part.sizeHint().width() - 8:
                cramped.append(f"{name}: {part.text()}")
    algorithm = QgsApplication.processingRegistry().algorithmById("conflation_qa:score")
    named = [algorithm.displayName(), algorithm.parameterDefinition("STUDY").description()]
    return sorted(texts), cramped, named


@pytest.mark.parametrize(
    ("language", "tab", "algorithm"),
    [
        ("de", "Bewerten", ["Lauf auswerten", "Studie"]),
        ("fr", "Annoter", ["Évaluer une exécution", "Étude"]),
    ],
)
def test_every_screen_is_translated_and_fits(run_in, language, tab, algorithm):
    script = runpy.run_path(str(ROOT / "scripts" / "translations.py"))
    catalogue = script["read"](ROOT / "i18n" / f"conflation_qa_{language}.ts")
    english = {text for text, it in catalogue.items() if it} - set(catalogue.values())
    texts, cramped, named = run_in(language, tour)
    assert tab in texts and named == algorithm
    assert english.intersection(texts) == set()
    assert not cramped, "\n".join(cramped)


def bring_bad_files(desktop, demo):
    import qgis.utils
    from qgis.core import QgsApplication, QgsProcessingContext, QgsProcessingFeedback

    from conflation_qa import core

    records, run = Path(demo, "gaps.csv"), Path(demo, "bad.csv")
    study = core.Study.open(Path(demo, "study.gpkg"))
    places = zip(study.records.ids.to_pylist(), study.records.lon, study.records.lat, strict=True)
    rows = [f"{id_},{lon},{lat}" for id_, lon, lat in places if lon == lon][:1233]
    records.write_text("\n".join(["id,lon,lat", *rows, "{lost},,"]), "utf-8")
    pair = f"{rows[0].split(',')[0]},{study.features.ids[0]}"
    run.write_text(f"record_id,osm_id,score\n{pair},{{high}}\n", "utf-8")

    form = desktop.go_to("setup").form
    osm = min(Path(demo).glob("osm*"))
    for section, file in ((form.records, records), (form.osm, osm), (form.run, run)):
        section.pickers[0].set_file(file)
        desktop.pause(0.05)
        desktop.wait_until(lambda: form.settled)
    desktop.screenshot(desktop.folder / "setup-problems.png")
    seen = {
        "note": form.records.summary.toolTip(),
        "warning": form.records.warnings.text(),
        "error": form.run.problem.text(),
    }

    algorithm = QgsApplication.processingRegistry().createAlgorithmById("conflation_qa:addrun")
    feedback = QgsProcessingFeedback()
    asked = {"STUDY": str(study.path), "INPUT": str(run), "NAME": "bad"}
    algorithm.run(asked, QgsProcessingContext(), feedback)
    seen["log"] = feedback.textLog()

    qgis.utils.plugins["conflation_qa"].unload()
    return seen | {"unloaded": str(core.Cancelled())}


def test_a_bad_file_is_explained_in_german_in_the_dock_and_in_an_algorithm(run_in):
    seen = run_in("de", bring_bad_files)
    problem = "bad.csv, Zeile 2: '{high}' in Spalte „score“ ist keine Zahl."
    assert "gaps.csv: 1.234 Datensätze; ID aus „id“" in seen["note"]
    assert "hat 1 Datensatz ohne Position, der in der Studie bleibt: '{lost}'." in seen["warning"]
    assert seen["error"].startswith(problem) and "--score" not in seen["error"]
    assert problem in seen["log"] and "[SCORE]" in seen["log"]
    assert seen["unloaded"] == "Cancelled; nothing was changed."


def type_numbers(desktop, demo):
    from qgis.core import QgsApplication, QgsProcessingContext, QgsProcessingFeedback

    from conflation_qa.ui.sample.strata_panel import Slot

    def retype(box, text):
        desktop.click(box)
        desktop.press("ctrl+a")
        desktop.type(text)
        desktop.press("Return")

    def answer(button, box_name, text):
        desktop.on_dialog(lambda dialog: retype(getattr(dialog, box_name), text))
        desktop.click(button)
        desktop.focus(desktop.window)
        desktop.wait_until_idle()

    locale.setlocale(locale.LC_ALL, "")  # as any other plugin may
    seen = {"mark": locale.localeconv()["decimal_point"]}
    desktop.open_study(Path(demo, "study.gpkg"))
    answer(desktop.go_to("setup").view.threshold_button, "edit", "0,65")
    strata = desktop.go_to("sample").strata_panel
    answer(strata.editors[Slot.DENSITY], "breaks", "2,5 100")
    seen["bands"] = strata.summaries[Slot.DENSITY].text()
    desktop.go_to("label")
    desktop.press("u")
    results = desktop.go_to("results")
    seen["tile"] = results.scores.f_score.accessibleName()
    results.tabs.setCurrentIndex(list(results.views).index(results.compare))
    desktop.wait_until_idle()
    retype(results.compare.tolerance, "2,5")
    desktop.wait_until_idle()
    seen["tolerance"] = results.compare.comparison.tolerance
    for ending in ("html", "pdf", "json", "gpkg"):
        results.export.save_report(Path(demo, f"report.{ending}"))
        desktop.wait_until_idle()
    results.export.save_table("sample", Path(demo, "sample.geojson"))
    desktop.wait_until_idle()
    algorithm = QgsApplication.processingRegistry().createAlgorithmById("conflation_qa:score")
    asked = {"STUDY": f"{demo}/study.gpkg", "CONFIDENCE": 0.9, "OUTPUT": f"{demo}/scores.csv"}
    outputs, _ = algorithm.run(asked, QgsProcessingContext(), QgsProcessingFeedback())
    return seen | {"precision": outputs["PRECISION"], "run": desktop.workspace.run_name}


@pytest.mark.parametrize("language", LOCALES)
def test_numbers_are_typed_and_shown_with_commas_and_saved_with_points(
    run_in, language, tmp_path, monkeypatch
):
    from conflation_qa import core

    name = LOCALES[language]
    if not (shutil.which("localedef") and Path("/usr/share/i18n/locales", name).exists()):
        pytest.skip("needs localedef and the sources of locales")
    subprocess.run(["localedef", "-i", name, "-f", "UTF-8", tmp_path / f"{name}.UTF-8"], check=True)
    monkeypatch.setenv("LOCPATH", str(tmp_path))
    seen = run_in(language, type_numbers)

    demo = tmp_path / "demo"
    study = core.Study.open(demo / "study.gpkg")
    assert seen["mark"] == ","
    assert study.run(seen["run"]).threshold == 0.65
    assert " 2,5 " in seen["bands"] and seen["tolerance"] == 0.025
    assert re.search(r"\d,\d%", seen["tile"]) and not re.search(r"\d\.\d", seen["tile"])
    assert seen["precision"] == core.score(study, seen["run"]).overall.precision.estimate
    for file in ("report.json", "scores.csv"):
        assert repr(seen["precision"])[:8] in (demo / file).read_text("utf-8")
    assert (demo / "report.pdf").read_bytes().startswith(b"%PDF")
    first = json.loads((demo / "sample.geojson").read_text("utf-8"))["features"][0]
    row = study.records.ids.to_pylist().index(first["properties"]["record_id"])
    place = [study.records.lon[row], study.records.lat[row]]
    assert first["geometry"]["coordinates"] == pytest.approx(place)


@pytest.mark.parametrize(
    ("name", "text", "number", "shown"),
    [
        ("de_DE", "1234,5", 1234.5, "1.234,5"),
        ("de_DE", "0.125", 0.125, "0,125"),
        ("fr_FR", "1234,5", 1234.5, "1\u202f234,5"),
        ("en_GB", "1.000", 1, "1.0"),
        ("de_DE", "1.000", None, None),
        ("de_DE", "1.000,5", None, None),
        ("en_GB", "1,000", None, None),
    ],
)
def test_a_number_that_could_mean_two_things_is_refused(qgis_app, name, text, number, shown):
    from qgis.PyQt.QtCore import QLocale

    from conflation_qa.ui.locale_numbers import parsed, with_marks

    before = QLocale()
    QLocale.setDefault(QLocale(name))
    try:
        if number is None:
            with pytest.raises(ValueError):
                parsed(text)
        else:
            assert (parsed(text), with_marks(f"{parsed(text):,}")) == (number, shown)
    finally:
        QLocale.setDefault(before)
