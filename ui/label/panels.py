"""What can stand in the place of the candidates: progress, the answered records and the rule."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QCheckBox, QHeaderView, QPlainTextEdit, QTreeWidgetItem, QWidget

from ...core import Figure, Scores, score
from ...core.inspection import Session
from ...core.interfaces import Item
from ...core.model.verdicts import History
from ...core.wording import share_text
from ...language import tr
from ..parts import plain_tooltip, stack
from ..workspace import Workspace
from .controller import LabelController
from .controls import plain_list
from .watch import Watch
from .words import said, share_done, time_left

ANSWERS_AT_A_TIME = 200
_WRAPPED = re.compile(r"(?<=.{70})\n *(?=[^\W\d])")  # a long line that goes on in the next
LEFT, PRECISION, RECALL = 2, 3, 4


class _ListPanel(QWidget):
    """A list with one option below it."""

    def __init__(self, columns: int) -> None:
        super().__init__()
        self.rows = plain_list(columns)
        self.option = QCheckBox(focusPolicy=Qt.FocusPolicy.NoFocus)
        stack(self, self.rows, self.option, spacing=2)


class ProgressPanel(_ListPanel):
    def __init__(self, controller: LabelController, workspace: Workspace) -> None:
        super().__init__(5)
        work = [tr("Stratum"), tr("Done"), tr("Left")]
        self.rows.setHeaderLabels([*work, tr("Precision"), tr("Recall")])
        self.option.setText(tr("Live intervals"))
        self.option.setToolTip(tr("Off unless asked for: the figures may steer your answers."))
        self.option.toggled.connect(self.refresh)
        self._controller, self._workspace = controller, workspace
        self._scores: Watch[Scores] = Watch(workspace, self.refresh)

    def refresh(self) -> None:
        session, run = self._controller.session, self._workspace.run_name
        live = session if run and self.option.isChecked() else None
        self._scores.follow(live, lambda it: score(it.study, run or ""), about=run)
        for column in (PRECISION, RECALL):
            self.rows.setColumnHidden(column, live is None)
        self.rows.setColumnHidden(LEFT, live is not None)
        self.rows.clear()
        if session is not None:
            self._list(session)

    def _list(self, session: Session) -> None:
        scores = self._scores.value
        scored = {row.stratum: row for row in scores.strata} if scores else {}
        lines = [(tr("Overall"), session.progress(), scores and scores.overall)]
        lines += [
            (name, it, scored.get(name)) for name, it in session.progress_by_stratum().items()
        ]
        for name, workload, row in lines:
            figures = map(_brief, (row.precision, row.recall) if row else ())
            texts = [name, share_done(workload), time_left(workload), *figures]
            QTreeWidgetItem(self.rows, texts).setToolTip(0, plain_tooltip(name))


def _brief(figure: Figure) -> str:
    """The reason for a missing figure would leave no room for the stratum's name."""
    return "–" if figure.estimate is None else share_text(figure, brief=True)


class AnsweredPanel(_ListPanel):
    def __init__(self, controller: LabelController) -> None:
        super().__init__(2)
        self.rows.setHeaderLabels([tr("Record (click to revisit)"), tr("Answer")])
        self.rows.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.rows.itemClicked.connect(self._revisit)
        self.option.setText(tr("Only unsure and disputed"))
        self.option.toggled.connect(self.refresh)
        self._controller = controller
        self._listed: object = None
        self._unlisted: Iterator[tuple[Item, History]] = iter(())
        self.rows.verticalScrollBar().valueChanged.connect(self._follow_scrolling)

    def refresh(self) -> None:
        session, only_unsure = self._controller.session, self.option.isChecked()
        state = session and (session, session.study.log.row_count, only_unsure)
        if state == self._listed:
            return
        self._listed, self._unlisted = state, iter(())
        self.rows.clear()
        if session is not None:
            self._unlisted = session.answered(only_unsure)
            self._list_more(session)

    def _follow_scrolling(self, position: int) -> None:
        session = self._controller.session
        if session is not None and 0 < position == self.rows.verticalScrollBar().maximum():
            self._list_more(session)

    def _list_more(self, session: Session) -> None:
        for item, history in islice(self._unlisted, ANSWERS_AT_A_TIME):
            name = session.study.records.names[item.row].as_py() or item.record_id
            notes = list(dict.fromkeys(row.note for row in history.standing if row.note))
            answer = said(reversed(history.standing))
            line = QTreeWidgetItem(self.rows, [name, f"✎ {answer}" if notes else answer])
            line.setData(0, Qt.ItemDataRole.UserRole, item.row)
            line.setToolTip(0, plain_tooltip(f"{name}\n{item.stratum}"))
            line.setToolTip(1, plain_tooltip("\n".join([answer, *notes])))

    def _revisit(self, line: QTreeWidgetItem) -> None:
        self._controller.visit(line.data(0, Qt.ItemDataRole.UserRole))


class RulePanel(QPlainTextEdit):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(readOnly=True)
        self._workspace = workspace
        self.setMinimumHeight(1)

    def refresh(self) -> None:
        study, text = self._workspace.study, ""
        if study is not None:
            rule = study.rules[-1]
            version = tr("Version {version}", version=rule.version)
            text = f"{_WRAPPED.sub(' ', rule.text.strip())}\n\n{version}"
        if text != self.toPlainText():
            self.setPlainText(text)
