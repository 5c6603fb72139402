"""The choices that make up a draw."""

from __future__ import annotations

from typing import Any

from qgis.PyQt.QtCore import QSignalBlocker, Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QComboBox, QDoubleSpinBox, QGridLayout, QWidget

from ...core.interfaces import MAX_RECORDS
from ...core.model.draws import BOTH, FOCUSED, PRECISION, RECALL, SIMPLE

# By the argument of `sample` that each gives: its default, least, most, step and decimals as
# shown, and what one shown unit is to `sample`.
_GOALS = {
    "per_stratum": (100, 1, MAX_RECORDS, 10, 0, 1),
    "margin": (5, 0.5, 45, 0.5, 1, 0.01),
    "minutes": (2, 0.1, 1000, 0.5, 1, 60),
}


class DrawForm(QWidget):
    """Each purpose keeps its own goal and size."""

    changed = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        self.purpose = _choice(
            self.tr("What the sample is for"),
            (BOTH, self.tr("For precision and recall"), self.tr("Drawn from all records")),
            (PRECISION, self.tr("For precision"), self.tr("Proposals only, with no searching")),
            (RECALL, self.tr("For recall"), self.tr("Drawn from all records")),
        )
        self.method = _choice(
            self.tr("Method"),
            (FOCUSED, self.tr("Focused"), self.tr("Fewer labels for the same certainty")),
            (SIMPLE, self.tr("Simple"), self.tr("Equal chances, so that plain counts hold")),
        )
        self.goal = _choice(
            self.tr("Goal"),
            ("per_stratum", self.tr("Each stratum's sample reaches"), ""),
            ("margin", self.tr("Each stratum to within"), ""),
            ("minutes", self.tr("I can label for"), ""),
        )
        self.amount = QDoubleSpinBox(accessibleName=self.tr("Size of the goal"))
        self.amount.setMinimumWidth(11 * self.fontMetrics().averageCharWidth())
        self._units = {
            "per_stratum": self.tr(" records"),
            "margin": self.tr(" points"),
            "minutes": self.tr(" hours"),
        }
        self._goals: dict[str, str] = {}
        self._amounts: dict[tuple[str, str], float] = {}

        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(3)
        grid.setColumnStretch(0, 1)
        for at, widget in enumerate((self.purpose, self.method, self.goal, self.amount)):
            grid.addWidget(widget, *divmod(at, 2))
        self.purpose.currentIndexChanged.connect(self._show_remembered)
        self.goal.currentIndexChanged.connect(self._remember_goal)
        self.amount.valueChanged.connect(self._remember_amount)
        self.method.currentIndexChanged.connect(self.changed)
        self._show_remembered()

    def arguments(self) -> dict[str, Any]:
        """For `sample` and `plan_sample`."""
        goal = self.goal.currentData()
        amount = round(self.amount.value() * _GOALS[goal][-1], 6)
        return {
            "method": self.method.currentData(),
            "purpose": self.purpose.currentData(),
            goal: int(amount) if goal == "per_stratum" else amount,
        }

    def start_from(self, samples: list[dict[str, Any]]) -> None:
        """Show what was last asked for. A time was spent by then, so it shows as its size."""
        self._goals, self._amounts = {}, {}
        for asked in samples:
            goal = "margin" if "margin" in asked else "per_stratum"
            if goal in asked and "purpose" in asked:
                self._goals[asked["purpose"]] = goal
                self._amounts[asked["purpose"], goal] = asked[goal] / _GOALS[goal][-1]
        latest = samples[-1] if samples else {}
        for box, key in ((self.purpose, "purpose"), (self.method, "method")):
            box.setCurrentIndex(max(box.findData(latest.get(key)), 0))
        self._show_remembered()

    def _remember_goal(self) -> None:
        self._goals[self.purpose.currentData()] = self.goal.currentData()
        self._show_remembered()

    def _remember_amount(self) -> None:
        self._amounts[self.purpose.currentData(), self.goal.currentData()] = self.amount.value()
        self.changed.emit()

    def _show_remembered(self) -> None:
        purpose = self.purpose.currentData()
        goal = self._goals.get(purpose, "per_stratum")
        default, least, most, step, decimals, _ = _GOALS[goal]
        with QSignalBlocker(self.goal), QSignalBlocker(self.amount):
            self.goal.setCurrentIndex(self.goal.findData(goal))
            self.amount.setDecimals(decimals)
            self.amount.setRange(least, most)
            self.amount.setSingleStep(step)
            self.amount.setSuffix(self._units[goal])
            self.amount.setValue(self._amounts.get((purpose, goal), default))
        self.changed.emit()


def _choice(name: str, *options: tuple[str, str, str]) -> QComboBox:
    box = QComboBox(accessibleName=name)
    for at, (key, title, tip) in enumerate(options):
        box.addItem(title, key)
        box.setItemData(at, tip, Qt.ItemDataRole.ToolTipRole)
    box.currentIndexChanged.connect(lambda at: box.setToolTip(options[at][2]))
    box.setToolTip(options[0][2])
    return box
