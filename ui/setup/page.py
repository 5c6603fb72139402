"""The Set up page: the form for a new study or, once one is open, what it holds."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsApplication
from qgis.PyQt.QtWidgets import QMenu, QPushButton, QWidget

from ...core import make_demo
from ...language import tr
from ..label.team import TeamActions
from ..page import Page
from ..parts import discard, paragraph, row, stack
from ..workspace import Step, Workspace
from .new_study import NewStudyForm
from .study_view import StudyView


class SetupPage(Page):
    def __init__(self, workspace: Workspace, team: TeamActions) -> None:
        super().__init__(workspace)
        self._team = team
        self.form: NewStudyForm | None = None
        self.view: StudyView | None = None
        self.demo_button = QPushButton(tr("Try the demo"))
        self.demo_button.setToolTip(tr("A made-up study with two runs and simulated labels"))
        self.demo_button.clicked.connect(lambda: self._open_demo("places"))
        self.demos = QMenu(self)
        self.demos.addAction(tr("Buildings"), lambda: self._open_demo("buildings"))
        self.demos.addAction(tr("Roads"), lambda: self._open_demo("roads"))
        more = QPushButton(tr("More demos"))
        more.setMenu(self.demos)
        purpose = tr(
            "Find out how well your data was matched to OpenStreetMap: you check a small sample "
            "on the map, and learn how many matches are wrong or missing. Try the demo, or "
            "choose your three inputs below."
        )
        self._welcome = QWidget()
        stack(self._welcome, paragraph(purpose), row(self.demo_button, more, None), spacing=6)
        self._column = stack(self, self._welcome, spacing=6, margins=(8, 6, 8, 6))
        self._column.addStretch(1)
        workspace.study_opened.connect(self._drop_form)

    def study_changed(self) -> None:
        study = self.workspace.study
        self._welcome.setVisible(study is None)
        if study is None:
            discard(self.view)
            self.view = None
            if self.form is None:
                self.form = NewStudyForm(self.workspace)
                self.form.records.replaced.connect(self._make_room)
                self._column.insertWidget(1, self.form)
        else:
            if self.view is None:
                self.view = StudyView(self.workspace, study, self._team)
                self._column.insertWidget(1, self.view)
            self.view.refresh()

    def _make_room(self) -> None:
        self._welcome.setVisible(self.form is not None and not self.form.records.source_name)

    def _drop_form(self) -> None:
        """With it goes its preview, which may be gigabytes."""
        discard(self.form)
        self.form = None

    def _open_demo(self, kind: str) -> None:
        workspace = self.workspace
        name = "demo" if kind == "places" else f"demo-{kind}"
        folder = Path(QgsApplication.qgisSettingsDirPath(), "conflation_qa", name)
        if (folder / "study.gpkg").exists():
            workspace.open_study(folder / "study.gpkg", Step.RESULTS)
        else:
            workspace.run_job(
                tr("Making the demo"),
                lambda feedback: make_demo(folder, feedback, kind=kind),
                lambda study: workspace.use_study(study, Step.RESULTS),
            )
