"""The choices that make up a draw."""

from __future__ import annotations

from typing import Any

from qgis.PyQt.QtCore import QSignalBlocker, Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QComboBox, QDoubleSpinBox, QWidget

from ...core.interfaces import MAX_RECORDS
from ...core.model.draws import BOTH, FOCUSED, PRECISION, RECALL, SIMPLE
from ..parts import narrow, row, stack

# By the argument of `sample` that each gives: its default, least, most, step and decimals as
# shown, and what one shown unit is to `sample`.
FIRST_LOOK, TARGET, TARGET_IN_EACH = "first look", "target", "target in each"
_GOALS = {
    FIRST_LOOK: (0, 0, 0, 0, 0, 0),
    TARGET: (95, 1, 99.9, 1, 1, 0.01),
    TARGET_IN_EACH: (90, 1, 99.9, 1, 1, 0.01),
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
            (
                FIRST_LOOK,
                self.tr("A quick first look"),
                self.tr("About ten minutes, for overall figures"),
            ),
            (TARGET, self.tr("Is the overall figure at least"), self.tr("Stops at pass or fail")),
            (TARGET_IN_EACH, self.tr("Is each stratum at least"), self.tr("Stops at pass or fail")),
            ("margin", self.tr("Each stratum to within"), ""),
            ("per_stratum", self.tr("Each stratum's sample reaches"), ""),
            ("minutes", self.tr("I can label for"), ""),
        )
        self.amount = QDoubleSpinBox(accessibleName=self.tr("Size of the goal"))
        self.amount.setMinimumWidth(11 * self.fontMetrics().averageCharWidth())
        self._units = {
            **dict.fromkeys([FIRST_LOOK, TARGET, TARGET_IN_EACH], "%"),
            "per_stratum": self.tr(" records"),
            "margin": self.tr(" points"),
            "minutes": self.tr(" hours"),
        }
        self._goals: dict[str, str] = {}
        self._amounts: dict[tuple[str, str], float] = {}

        lines = ((self.goal, self.amount), (self.purpose, self.method))
        stack(
            self,
            *(row(narrow(wide), it, stretch=[wide], spacing=3) for wide, it in lines),
            spacing=3,
        )
        self.purpose.currentIndexChanged.connect(self._show_remembered)
        self.goal.currentIndexChanged.connect(self._remember_goal)
        self.amount.valueChanged.connect(self._remember_amount)
        self.method.currentIndexChanged.connect(self.changed)
        self._show_remembered()

    def arguments(self) -> dict[str, Any]:
        """For `sample` and `plan_sample`."""
        goal = self.goal.currentData()
        amount = round(self.amount.value() * _GOALS[goal][-1], 6)
        asked = {"method": self.method.currentData(), "purpose": self.purpose.currentData()}
        if goal in (TARGET, TARGET_IN_EACH):
            return asked | {"target": amount, "overall": goal == TARGET}
        if goal != FIRST_LOOK:
            asked[goal] = int(amount) if goal == "per_stratum" else amount
        return asked

    def start_from(self, samples: list[dict[str, Any]]) -> None:
        """Show what was last asked for. A time was spent by then, so it shows as its size."""
        self._goals, self._amounts = {}, {}
        for asked in samples:
            key = next((it for it in ("target", "margin", "per_stratum") if asked.get(it)), None)
            if key == TARGET or (key and not asked.get("overall")):
                goal = TARGET_IN_EACH if key == TARGET and not asked.get("overall") else key
                self._goals[asked["purpose"]] = goal
                self._amounts[asked["purpose"], goal] = asked[key] / _GOALS[goal][-1]
        latest = samples[-1] if samples else {}
        method = FOCUSED if latest.get("target") else latest.get("method")
        for box, choice in ((self.purpose, latest.get("purpose")), (self.method, method)):
            box.setCurrentIndex(max(box.findData(choice), 0))
        self._show_remembered()

    def _remember_goal(self) -> None:
        goal = self.goal.currentData()
        if goal in (TARGET, TARGET_IN_EACH) and self.purpose.currentData() == BOTH:
            self.purpose.setCurrentIndex(self.purpose.findData(PRECISION))  # a target is for one
        self._goals[self.purpose.currentData()] = goal
        self._show_remembered()

    def _remember_amount(self) -> None:
        self._amounts[self.purpose.currentData(), self.goal.currentData()] = self.amount.value()
        self.changed.emit()

    def _show_remembered(self) -> None:
        purpose = self.purpose.currentData()
        goal = self._goals.get(purpose, self._goals.get(BOTH, FIRST_LOOK))
        self.amount.setVisible(goal != FIRST_LOOK)
        self.method.setVisible(goal not in (TARGET, TARGET_IN_EACH))
        default, least, most, step, decimals, _ = _GOALS[goal]
        with QSignalBlocker(self.goal), QSignalBlocker(self.amount):
            self.goal.setCurrentIndex(self.goal.findData(goal))
            self.goal.setToolTip(self.goal.currentData(Qt.ItemDataRole.ToolTipRole))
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
