"""How far the figures can be trusted."""

from __future__ import annotations

from ... import core
from ...core.analysis.questions import Item
from ...core.labelling.queue import unsure_items
from .. import numbers
from ..notice import CopyableNotice
from ..style import Tone
from ..text import plain_tooltip
from ..workspace import Step, Workspace


class CaveatsNotice(CopyableNotice):
    """What the figures rest on, with the way to label the rest."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._scores: core.Scores | None = None
        self.button = self.add_button("", self._go_labelling)
        self.layout().setContentsMargins(9, 2, 2, 2)

    def show_scores(self, scores: core.Scores) -> None:
        self._scores, overall = scores, scores.overall
        counts = numbers.count(overall.labelled), numbers.count(scores.drawn)
        said = [self.tr("{0} of {1} labelled.").format(*counts)]
        tips = [self.tr("The figures rest on {0} of the {1} sampled records.").format(*counts)]
        if scores.simulated:
            said.append(self.tr("Includes simulated labels."))
            tips.append(self.tr("Some or all labels were made from known truth, not by a person."))
        if scores.provisional:
            text = self.tr("Provisional: {0} open, counted as wrong.")
            said.insert(0, text.format(numbers.count(overall.open)))
            tips.append(
                self.tr(
                    "An open record is unsure, or has a proposal that nobody has judged. The "
                    "intervals allow for its being right."
                )
            )
        if scores.waiting:
            text = self.tr("{0} more wait for the sample to reach them.")
            said.append(text.format(numbers.count(scores.waiting)))
            tips.append(
                self.tr("A label counts once all records before it in a sample's order are done.")
            )
        if unreached := scores.unreached_records or scores.unreached_proposals:
            said.insert(0, self.tr("Incomplete: go by the intervals."))
            text = self.tr("No label speaks for {0} records. The estimates describe only the rest.")
            tips.append(text.format(numbers.count(unreached)))
        self.say(" ".join(said), Tone.WARNING if scores.provisional or unreached else Tone.MUTED)
        self.label.setToolTip(plain_tooltip("\n".join(tips)))
        self.button.setText(
            self.tr("Label these") if scores.provisional else self.tr("Label the rest")
        )
        self.button.setVisible(scores.provisional or overall.labelled < scores.drawn)

    def _go_labelling(self) -> None:
        workspace, study, scores = self._workspace, self._workspace.study, self._scores
        if study is None or scores is None or not scores.provisional:
            workspace.go_to(Step.LABEL)
            return

        def go(unsure: list[Item]) -> None:
            if unsure:
                workspace.settling_requested.emit(unsure, self.tr("The unsure answers"))
            else:
                workspace.go_to(Step.LABEL)

        workspace.run_job(
            self.tr("Finding what is open"), lambda _: unsure_items(study, scores.run), go
        )
