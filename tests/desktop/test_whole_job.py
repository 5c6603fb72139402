"""From files to a report by mouse and keys, in a QGIS that has no more than users' do."""

import sys

from desktop.test_setup import browse, create, retype

from support import SHARED, needs_real_data
from support.desktop import run_in_qgis


def label_by_keys(desktop):
    """Simulated labels: names that start alike match, and so does a proposal with no name."""
    page, pressed = desktop.go_to("label"), []

    def start(place):
        return (place.name or "").lower().split()[:1]

    while (choices := page.controller.choices) is not None:
        assert len(pressed) < 200, "the queue does not end"
        alike = [it for it in choices.listed[:9] if start(it) == start(choices.record)]
        if choices.prompt.kind == "judge":
            key = "y" if start(choices.subject) in ([], start(choices.record)) else "n"
        else:
            key = str(choices.number_of(alike[0].id)) if alike else "0"
        if len(pressed) == 2:
            desktop.screenshot(desktop.folder / "label.png")
        desktop.press(key)
        pressed.append(key)
        desktop.wait_until(lambda: len(desktop.workspace.study.log.rows()) >= len(pressed))
        desktop.wait_until_idle()
    return pressed


def whole_job(desktop, files, study):
    import pyarrow.compute

    assert not hasattr(pyarrow.compute, "match_substring_regex"), "this Arrow is not as on Windows"
    form = desktop.go_to("setup").form
    browse(desktop, form, form.records.pickers[0], f"{files}/records.csv")
    browse(desktop, form, form.osm.pickers[0], f"{files}/osm.geojson")
    browse(desktop, form, form.run.pickers[0], f"{files}/run.csv")
    retype(desktop, form.path, study)
    desktop.click(form.more)
    retype(desktop, form.seed, 1)
    desktop.screenshot(desktop.folder / "setup.png")
    create(desktop, form)

    panel = desktop.go_to("sample").draw_panel
    panel.form.goal.setCurrentIndex(panel.form.goal.findData("per_stratum"))
    retype(desktop, panel.form.amount, 3)
    desktop.press("Tab")
    desktop.pause(0.5)
    desktop.wait_until(panel.button.isEnabled)
    desktop.screenshot(desktop.folder / "sample.png")
    desktop.click(panel.button)
    desktop.wait_until(lambda: desktop.workspace.study.draws)
    desktop.wait_until_idle()

    pressed = label_by_keys(desktop)
    results = desktop.go_to("results")
    desktop.screenshot(desktop.folder / "results.png")
    for ending in ("html", "pdf"):
        results.export.save_report(desktop.folder / f"report.{ending}")
        desktop.wait_until_idle()
    return pressed


@needs_real_data
def test_real_schools_are_set_up_sampled_labelled_and_reported_on(tmp_path):
    from conflation_qa import core

    path = tmp_path / "schools.gpkg"
    pressed = run_in_qgis(
        whole_job, tmp_path, timeout=400, files=SHARED / "nsw-schools", study=path
    )
    study = core.Study.open(path)
    scores = core.score(study, "run")
    assert (len(study.records), len(study.features)) == (2_209, 2_636)
    assert len(study.log.rows()) >= len(pressed) > 10
    assert not scores.provisional and scores.overall.precision.estimate > 0.8
    page = (tmp_path / "desktop/report.html").read_text("utf-8")
    assert f"{scores.overall.precision.estimate:.1%}" in page and "data:image/png" in page
    assert (tmp_path / "desktop/report.pdf").read_bytes().startswith(b"%PDF")


def work_without_the_libraries_for_reports(desktop, study):
    from qgis.PyQt.QtWidgets import QApplication

    sys.modules |= {"matplotlib": None, "jinja2": None}
    log = desktop.open_study(study).workspace.study.log
    before = len(log.rows())
    desktop.go_to("label")
    desktop.press("u")
    desktop.wait_until(lambda: len(log.rows()) > before)

    results, steps = desktop.go_to("results"), []
    results.export.save_report(desktop.folder / "figures.xlsx")
    results.show_view(results.thresholds)
    chart = results.thresholds.chart
    desktop.wait_until(lambda: chart.picture is None)
    desktop.screenshot(desktop.folder / "chart.png")
    report = desktop.folder / "report.html"
    for act in (lambda: desktop.click(chart), lambda: results.export.save_report(report)):
        act()
        box = desktop.wait_until(QApplication.activeModalWidget)
        steps.append(box.text())
        desktop.screenshot(desktop.folder / "step.png")
        box.close()
    return steps


def test_only_charts_and_reports_wait_for_their_libraries(tmp_path):
    from support.command import run

    run("demo", tmp_path / "demo")
    study = tmp_path / "demo/study.gpkg"
    steps = run_in_qgis(work_without_the_libraries_for_reports, tmp_path, study=study)
    assert all('"jinja2>=3.0.3" "matplotlib>=3.6.3"' in step for step in steps)
    assert (tmp_path / "desktop/figures.xlsx").exists()
    assert not (tmp_path / "desktop/report.html").exists()
