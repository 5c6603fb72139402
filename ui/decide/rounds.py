"""Hands the Label page one batch after another, and leads back to the piles after the last."""

from __future__ import annotations

from functools import partial

from qgis.PyQt.QtCore import QObject

from ... import core
from ...core.interfaces import Item, asked_items, review_items
from ...core.model.requests import Terms
from ...language import tr
from ..label.page import LabelPage
from ..workspace import Step, Workspace

REVIEW_BATCH = 500


class Rounds(QObject):
    def __init__(self, workspace: Workspace, label: LabelPage, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace, self._label = workspace, label

    def ask(self, run: str, terms: Terms) -> None:
        """For the labels that the promises need."""

        def work(study: core.Study, feedback: core.Feedback) -> tuple[core.Decision, list[Item]]:
            found = core.decide(study, run, **vars(terms), feedback=feedback)
            return found, asked_items(study, run)

        def begin(found: core.Decision, items: list[Item]) -> None:
            if not found.unanswered:
                self._lead_back(run, tr("The labelling is done, and the piles stand."))
                return
            total = len(items) - found.unanswered + found.labels_needed
            title = tr("For the piles: about {count:,} labels, in rounds", count=total)
            self._label.work_on(items, title, then=partial(self.ask, run, terms))

        self._workspace.change_study(tr("Sorting the records"), work, lambda got: begin(*got))

    def review(self, run: str) -> None:
        study, title = self._workspace.study, tr("The review pile, easiest first")

        def begin(items: list[Item]) -> None:
            if items:
                self._label.work_on(items, title, then=partial(self.review, run))
            else:
                self._lead_back(run, tr("Every record of the review pile has an answer."))

        if study is not None:
            self._workspace.run_job(title, lambda _: review_items(study, run, REVIEW_BATCH), begin)

    def _lead_back(self, run: str, note: str) -> None:
        self._label.return_to_queue()
        self._workspace.select_run(run)
        self._workspace.go_to(Step.DECIDE)
        self._workspace.messages.note(note)
