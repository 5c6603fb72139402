import re
import shutil
import subprocess

import pytest

from conflation_qa import core

needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="pdftotext is missing")


@pytest.fixture
def write_pdf(qgis_app, tmp_path):
    from conflation_qa.ui.pdf import write_pdf_report

    def write(study, run="new", **options):
        write_pdf_report(study, run, tmp_path / "report.pdf", **options)
        return tmp_path / "report.pdf"

    return write


def pages_of(path):
    text = subprocess.check_output(["pdftotext", "-layout", path, "-"], text=True)
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


@needs_poppler
def test_the_pdf_has_the_whole_report_with_live_links(study, write_pdf):
    path = write_pdf(study, baseline="old")
    pages = pages_of(path)
    assert "The weakest stratum is “small”" in pages[0]
    assert "OpenStreetMap contributors" in pages[-1]
    assert pages[-1].replace(" ", "").endswith(f"{len(pages)}/{len(pages)}")
    assert b"/URI (https://www.openstreetmap.org/node/" in path.read_bytes()


@needs_poppler
def test_a_long_table_and_a_long_rule_lose_nothing_between_pages(make_study, write_pdf):
    study = make_study(strata=[f"part{n % 120:03}" for n in range(440)])
    core.set_rule(study, " ".join(f"word{n}" for n in range(3000)))
    pages = pages_of(write_pdf(study))
    appendix = " ".join(pages).partition("Appendix")[2].partition("How to reproduce")[0]
    assert re.findall(r"part(\d+)", appendix) == [f"{n:03}" for n in range(120)]
    assert appendix.count("Stratum") >= 4  # its header, on each of its pages
    assert re.findall(r"word(\d+)", " ".join(pages)) == [str(n) for n in range(3000)]


@needs_poppler
def test_markup_stays_text(awkward_study, awkward_names, write_pdf):
    text = " ".join(pages_of(write_pdf(awkward_study, awkward_names[0])))
    assert all(name in text for name in awkward_names[:5])


def test_background_tasks_can_write_it_again_and_again(study, write_pdf, qtbot):
    from qgis.core import QgsApplication, QgsTask

    sizes = []
    for done in range(3):
        task = QgsTask.fromFunction("PDF", lambda _: sizes.append(write_pdf(study).stat().st_size))
        QgsApplication.taskManager().addTask(task)
        qtbot.waitUntil(lambda done=done: len(sizes) > done, timeout=60_000)
        qtbot.waitUntil(lambda: not QgsApplication.taskManager().count(), timeout=60_000)
    assert min(sizes) > 50_000


def test_cancelling_leaves_no_file(study, write_pdf, tmp_path):
    class Impatient(core.Feedback):
        def progress(self, step, fraction):
            if fraction > 0.9:
                raise core.Cancelled

    with pytest.raises(core.Cancelled):
        write_pdf(study, feedback=Impatient())
    assert not list(tmp_path.iterdir())
