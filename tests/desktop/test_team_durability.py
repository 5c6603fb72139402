"""The dock, the command and QGIS's own layer on one study at once."""

import os
import subprocess
import sys

import pytest
from team.scenes import Street

from conflation_qa import core
from support.desktop import run_in_qgis

IMPORTER = """
import sys
from pathlib import Path
from conflation_qa.cli import main
study, folder = sys.argv[1], Path(sys.argv[1]).parent
print(flush=True)
sys.stdin.readline()
for number in range(12):
    if main(["import-labels", study, str(folder / f"{number}.csv"), "--labeller", "command"]):
        sys.exit(1)
    if number == 5 and main(["add-run", study, str(folder / "a.csv"), "--name", "again"]):
        sys.exit(1)
"""


def share_the_study(desktop, study, editing, interpreter, development_path):
    from qgis.core import QgsProject, QgsVectorLayer

    layer = QgsVectorLayer(f"{study}|layername=verdicts", "verdicts")
    assert layer.isValid()
    QgsProject.instance().addMapLayer(layer)
    if editing:
        assert layer.startEditing()
        assert layer.changeAttributeValue(1, layer.fields().indexOf("verdict"), "none")
    half_read = layer.getFeatures()
    next(half_read)
    dock = desktop.open_study(study)
    desktop.wait_until_idle()
    page = dock.pages[dock.step]
    with subprocess.Popen(
        [interpreter, "-c", IMPORTER, study],
        env=os.environ | {"PYTHONPATH": development_path},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as command:
        command.stdout.readline()
        command.stdin.close()
        for _ in range(15):
            desktop.wait_until_idle()
            desktop.press("u")
            assert page.controller.failure is None, page.controller.failure
        desktop.wait_until(lambda: command.poll() is not None)
    half_read.close()
    if editing:
        assert not layer.commitChanges()
        layer.rollBack()
    layer.reload()
    return command.returncode, len(list(layer.getFeatures()))


@pytest.mark.parametrize("editing", [False, True], ids=["loaded", "in edit mode"])
def test_the_dock_and_the_command_lose_nothing_beside_qgis(tmp_path, editing):
    street = Street(tmp_path, 200)
    study = street.study(per_stratum=20)
    street.label(study, "first", records=3)
    earlier = study.log.rows()
    drawn = {it.record_id for it in core.queue(study)} | set(study.log.record_ids())
    for number, id_ in enumerate(sorted(street.records.keys() - drawn)[:12]):
        street.write(f"{number}.csv", [{"record_id": id_, "verdict": "none"}])
    code, in_layer = run_in_qgis(
        share_the_study,
        tmp_path,
        study=study.path,
        editing=editing,
        interpreter=sys.executable,
        development_path=os.environ["PYTHONPATH"],
    )
    rows = core.Study.open(study.path).log.rows()
    assert code == 0
    assert set(earlier) <= set(rows)
    assert sum(row.labeller == "command" for row in rows) == 12
    assert sum(row.verdict == "unsure" for row in rows) == 15
    assert in_layer == len(rows)
    assert [it.run for it in core.history(study)] == ["a", "again"]
