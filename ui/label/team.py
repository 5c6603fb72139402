"""The Label page's actions for the rule, label files, colleagues and newer data."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from qgis.PyQt.QtCore import QObject
from qgis.PyQt.QtWidgets import QAction, QFileDialog, QMenu

from ... import core
from ...core import Feedback, Study, export, import_labels, set_rule
from ...core.interfaces import TABLE_ENDINGS, Item, disputed_records
from ...language import tr
from ..dialogs import accepted, confirmed, file_to_save
from ..setup.leaving_out import DropColumnsDialog
from ..setup.rule_dialog import RuleDialog
from ..workspace import Workspace
from .team_dialogs import AgreementDialog, CopyDialog, SecondPassDialog, SplitDialog
from .team_update import UpdateDialog

if TYPE_CHECKING:
    from .page import LabelPage


class TeamActions(QObject):
    """Adds them to `page.menu`."""

    def __init__(self, page: LabelPage, workspace: Workspace) -> None:
        super().__init__(page)
        self._page, self._workspace = page, workspace
        titles = tr("Import and export"), tr("Colleagues"), tr("Change the study")
        self._menus = files, team, study = [page.menu.addMenu(it) for it in titles]
        add = self._add
        add(files, tr("Import labels…"), self.import_labels)
        add(files, tr("Import all true pairs…"), partial(self.import_labels, complete=True))
        add(files, tr("Export labels…"), self._export)
        add(files, tr("Export labels for training…"), partial(self._export, what="training"))
        add(files, tr("Save a copy…"), self._copy)
        add(team, tr("Split the queue among colleagues…"), self.split)
        self._unsplit_action = add(team, "", self._unsplit)
        add(team, tr("Merge copies…"), self._merge)
        add(team, tr("Blind second pass…"), self._second_pass)
        add(team, tr("Agreement…"), self._agreement)
        self._settle_action = add(team, "", self._settle)
        add(study, tr("Edit the rule…"), self._edit_rule)
        add(study, tr("Use newer records or OSM data…"), self.update)
        add(study, tr("Erase columns of the records…"), self._drop_columns)
        page.menu.aboutToShow.connect(self._show_state)
        workspace.study_opened.connect(self._announce_share)
        self._show_state()

    def _add(self, menu: QMenu, text: str, act: Callable[[Study], None]) -> QAction:
        def run() -> None:
            with self._workspace.guard():
                if self._workspace.study is not None:
                    act(self._workspace.study)

        return menu.addAction(text, run)

    def _show_state(self) -> None:
        study, disputed = self._workspace.study, 0
        for menu in self._menus:
            menu.setEnabled(study is not None)
        with self._workspace.guard():
            disputed = len(disputed_records(study)) if study else 0
        self._settle_action.setText(tr("Settle disagreements ({count})", count=disputed))
        self._settle_action.setEnabled(disputed > 0)
        share = study.share if study else None
        self._unsplit_action.setVisible(share is not None)
        if share:
            text = tr(
                "Show the whole queue, not only the share of {name}",
                name=share.labeller.replace("&", "&&"),
            )
            self._unsplit_action.setText(text)

    def _announce_share(self) -> None:
        study = self._workspace.study
        if study is not None and study.share:
            text = tr(
                "This copy holds the share of {owner}. Your answers are signed “{name}”.",
                owner=study.share.labeller,
                name=self._page.labeller,
            )
            self._workspace.messages.note(text)

    def _edit_rule(self, study: Study) -> None:
        dialog = RuleDialog(study.rules[-1].text, self._page)
        if accepted(dialog):
            text = dialog.text

            def work(feedback: Feedback) -> None:
                set_rule(study, text)
                version = study.rules[-1].version
                feedback.note(tr("Version {version} of the rule is in force.", version=version))

            self._workspace.run_job(tr("Saving the rule"), work, self._tell_pages)

    def import_labels(self, study: Study, complete: bool = False) -> None:
        title = tr("Import all true pairs") if complete else tr("Import labels")
        patterns = " ".join(f"*{it}" for it in (*TABLE_ENDINGS, ".ods"))
        kinds = tr("Tables ({patterns});;All files (*)", patterns=patterns)
        path, _ = QFileDialog.getOpenFileName(self._page, title, str(study.path.parent), kinds)
        question = tr("Label every record that this table leaves out as having no counterpart?")
        if path and (not complete or confirmed(self._page, title, question)):
            work = partial(import_labels, study, path, self._page.labeller, complete=complete)
            self._workspace.run_job(title, work, self._tell_pages)

    def _export(self, study: Study, what: str = "labels") -> None:
        title, name = tr("Export labels"), f"{study.path.stem}-{what}"
        if path := file_to_save(self._page, title, study.path.parent, name, TABLE_ENDINGS):
            spent = tr(
                "It holds the labels of a fixed half of the records. Runs that you add from now "
                "on are scored without them."
            )

            def work(feedback: Feedback) -> None:
                count = export(study, what, path, overwrite=True)  # the dialog has asked
                feedback.note(tr("Wrote {file}. Verdicts: {count:,}.", count=count, file=path.name))
                if what == "training":
                    feedback.note(spent)

            self._workspace.run_job(title, work)

    def split(self, study: Study, review: str | None = None) -> None:
        """The queue or, with `review`, that run's review pile."""

        def ask(columns: list[str]) -> None:
            dialog = SplitDialog(self._page.labeller, study.path.parent, columns, self._page)
            if review is not None:
                dialog.setWindowTitle(tr("Split the review pile"))
            if accepted(dialog):
                shares = (dialog.labellers, dialog.folder.filePath())
                out = dialog.leave_out.ticked
                work = partial(core.split_queue, study, *shares, leave_out=out, review=review)
                self._workspace.run_job(title, work)

        title = tr("Splitting the queue")
        self._workspace.run_job(title, lambda _: core.study_columns(study), ask)

    def _copy(self, study: Study) -> None:
        def ask(columns: list[str]) -> None:
            dialog = CopyDialog(study.path, columns, self._page)
            if accepted(dialog):
                path = study.path.parent / dialog.file.filePath()
                work = partial(core.copy_study, study, path, dialog.leave_out.ticked)
                self._workspace.run_job(title, work)

        title = tr("Save a copy")
        self._workspace.run_job(title, lambda _: core.study_columns(study), ask)

    def _drop_columns(self, study: Study) -> None:
        def ask(columns: list[str]) -> None:
            dialog = DropColumnsDialog(columns, self._page)
            if accepted(dialog):
                work = partial(core.drop_columns, study, dialog.columns.ticked)
                self._workspace.run_job(title, work, self._tell_pages)

        title = tr("Erasing columns")
        self._workspace.run_job(title, lambda _: core.study_columns(study), ask)

    def _unsplit(self, study: Study) -> None:
        core.drop_share(study)
        self._workspace.messages.clear()
        self._page.return_to_queue()

    def _merge(self, study: Study) -> None:
        title, kinds = tr("Merge copies"), tr("Studies (*.gpkg)")
        paths, _ = QFileDialog.getOpenFileNames(self._page, title, str(study.path.parent), kinds)
        if paths:
            work = partial(core.merge_copies, study, paths)
            self._workspace.run_job(title, work, self._tell_pages)

    def _settle(self, study: Study) -> None:
        title = tr("Settling disagreements")
        begin = partial(self._page.work_on, title=title, settle=True)
        self._workspace.run_job(title, lambda _: core.disputed_items(study), begin)

    def _second_pass(self, study: Study) -> None:
        def ask(labelled: list[Item]) -> None:
            dialog = SecondPassDialog(len(labelled), self._page.labeller, self._page)
            if accepted(dialog):
                self._page.work_on(labelled[: dialog.count], title, blind=True)

        title = tr("Blind second pass")
        self._workspace.run_job(title, lambda _: core.second_pass_items(study, 1), ask)

    def _agreement(self, study: Study) -> None:
        def show(pairs: list[core.Agreement]) -> None:
            if pairs:
                accepted(AgreementDialog(pairs, self._page))
            else:
                text = tr("Nothing has been answered twice yet. Do a blind second pass first.")
                self._workspace.messages.note(text)

        self._workspace.run_job(tr("Agreement"), lambda _: core.agreement(study), show)

    def update(self, study: Study) -> None:
        if update := UpdateDialog(self._workspace, study).ask():
            work = partial(core.apply_update, study, update)
            self._workspace.run_job(tr("Updating the study"), work, self._tell_pages)

    def _tell_pages(self, _: object) -> None:
        self._workspace.study_changed.emit()
        self._workspace.labels_changed.emit()
