"""What is left to do before there are any figures."""

from __future__ import annotations

from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QPushButton, QWidget

from ... import core
from ...core import wording
from ...language import tr
from .. import parts
from ..workspace import Step, Workspace


class NextStep(QWidget):
    """Takes the figures' place until there are some."""

    columns_wanted = pyqtSignal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._step = Step.SETUP
        self.title, self.text = parts.heading(room_above=8), parts.paragraph()
        self.button = QPushButton(clicked=lambda: workspace.go_to(self._step))
        self.any_columns = QPushButton(tr("Compare any two columns…"))
        aside = parts.Remark(text=tr("A confusion matrix of your own layer needs no study."))
        top = (self.title, self.text, parts.row(self.button, None))
        bottom = (aside, parts.row(self.any_columns, None))
        parts.stack(self, *top, None, *bottom, spacing=8, margins=(4, 4, 4, 4))
        self.any_columns.clicked.connect(self.columns_wanted)

    def show_no_run(self, has_study: bool) -> None:
        title = tr("The study has no run yet") if has_study else tr("No study is open")
        text = tr(
            "This page tells how good a matcher is: precision and recall in every stratum, what an "
            "import would do, and whether a new run got worse. It needs the records, the OSM data "
            "and the matcher's output."
        )
        self._show(title, text, Step.SETUP, tr("Set up"))

    def show_no_labels(self, scores: core.Scores) -> None:
        text = " ".join(wording.headline(scores))
        if scores.drawn:
            more = tr(
                "{count:,} are sampled. The figures appear with the first labels.",
                count=scores.drawn,
            )
            step, button = Step.LABEL, tr("Start labelling")
        else:
            more = tr("To learn how many are right, draw a sample and label it.")
            step, button = Step.SAMPLE, tr("Draw a sample")
        text += " " + more
        if scores.waiting:
            text += " " + tr(
                "{count:,} records have labels, which count once a sample reaches them.",
                count=scores.waiting,
            )
        self._show(tr("No labels count yet"), text, step, button)

    def _show(self, title: str, text: str, step: Step, button: str) -> None:
        self._step = step
        self.title.setText(title)
        self.text.setText(text)
        self.button.setText(button)
