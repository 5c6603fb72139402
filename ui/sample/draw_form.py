"""The choices that make up a draw."""

from __future__ import annotations

from typing import Any, NamedTuple

from qgis.PyQt.QtCore import QSignalBlocker, Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QComboBox, QDoubleSpinBox, QWidget

from ...core.limits import MAX_RECORDS
from ...core.model.draws import BOTH, FOCUSED, PRECISION, RECALL, SIMPLE
from ...language import tr
from ..parts import narrow, row, stack


class _Goal(NamedTuple):
    argument: str  # of `sample`
    overall: bool
    unit: float  # what one shown unit is to `sample`
    # As shown
    default: float
    least: float
    most: float
    step: float
    decimals: int = 1


FIRST_LOOK = "first look"
_GOALS = {
    FIRST_LOOK: _Goal("", True, 0, 0, 0, 0, 0),
    "target": _Goal("target", True, 0.01, 95, 1, 99.9, 1),
    "target in each": _Goal("target", False, 0.01, 90, 1, 99.9, 1),
    "overall margin": _Goal("margin", True, 0.01, 3, 0.5, 45, 0.5),
    "margin": _Goal("margin", False, 0.01, 5, 0.5, 45, 0.5),
    "per_stratum": _Goal("per_stratum", False, 1, 100, 1, MAX_RECORDS, 10, 0),
    "minutes": _Goal("minutes", False, 60, 2, 0.1, 1000, 0.5),
}


class DrawForm(QWidget):
    """Each purpose keeps its own goal and size."""

    changed = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        self.purpose = _choice(
            tr("What the sample is for"),
            (BOTH, tr("For precision and recall"), tr("Drawn from all records")),
            (PRECISION, tr("For precision"), tr("Proposals only, with no searching")),
            (RECALL, tr("For recall"), tr("Drawn from all records")),
        )
        self.method = _choice(
            tr("Method"),
            (FOCUSED, tr("Focused"), tr("Fewer labels for the same certainty")),
            (SIMPLE, tr("Simple"), tr("Equal chances, so that plain counts hold")),
        )
        pass_or_fail = tr("Stops at pass or fail")
        self.goal = _choice(
            tr("Goal"),
            (
                FIRST_LOOK,
                tr("A quick first look"),
                tr("About ten minutes, for overall figures"),
            ),
            ("target", tr("Is the overall figure at least"), pass_or_fail),
            ("target in each", tr("Is each stratum at least"), pass_or_fail),
            ("overall margin", tr("The overall figures to within"), ""),
            ("margin", tr("Each stratum to within"), ""),
            ("per_stratum", tr("Each stratum's sample reaches"), ""),
            ("minutes", tr("I can label for"), ""),
        )
        self.amount = QDoubleSpinBox(accessibleName=tr("Size of the goal"))
        self.amount.setMinimumWidth(11 * self.fontMetrics().averageCharWidth())
        self._units = {
            "per_stratum": tr(" records"),
            "margin": tr(" points"),
            "minutes": tr(" hours"),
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
        goal = _GOALS[self.goal.currentData()]
        asked = {"method": self.method.currentData(), "purpose": self.purpose.currentData()}
        if not goal.argument:
            return asked
        amount = round(self.amount.value() * goal.unit, 6)
        return asked | {
            goal.argument: amount if goal.decimals else int(amount),
            "overall": goal.overall,
        }

    def start_from(self, samples: list[dict[str, Any]]) -> None:
        """Show what was last asked for. A time was spent by then, so it shows as its size."""
        self._goals, self._amounts = {}, {}
        for asked in samples:
            for name, goal in _GOALS.items():
                if asked.get(goal.argument) and goal.overall == bool(asked.get("overall")):
                    self._goals[asked["purpose"]] = name
                    self._amounts[asked["purpose"], name] = asked[goal.argument] / goal.unit
                    break
        latest = samples[-1] if samples else {}
        method = FOCUSED if latest.get("target") else latest.get("method")
        for box, choice in ((self.purpose, latest.get("purpose")), (self.method, method)):
            box.setCurrentIndex(max(box.findData(choice), 0))
        self._show_remembered()

    def _remember_goal(self) -> None:
        goal = self.goal.currentData()
        if _GOALS[goal].argument == "target" and self.purpose.currentData() == BOTH:
            self.purpose.setCurrentIndex(self.purpose.findData(PRECISION))  # a target is for one
        self._goals[self.purpose.currentData()] = goal
        self._show_remembered()

    def _remember_amount(self) -> None:
        self._amounts[self.purpose.currentData(), self.goal.currentData()] = self.amount.value()
        self.changed.emit()

    def _show_remembered(self) -> None:
        purpose = self.purpose.currentData()
        name = self._goals.get(purpose, self._goals.get(BOTH, FIRST_LOOK))
        goal = _GOALS[name]
        self.amount.setVisible(name != FIRST_LOOK)
        self.method.setVisible(goal.argument != "target")
        with QSignalBlocker(self.goal), QSignalBlocker(self.amount):
            self.goal.setCurrentIndex(self.goal.findData(name))
            self.goal.setToolTip(self.goal.currentData(Qt.ItemDataRole.ToolTipRole))
            self.amount.setDecimals(goal.decimals)
            self.amount.setRange(goal.least, goal.most)
            self.amount.setSingleStep(goal.step)
            self.amount.setSuffix(self._units.get(goal.argument, "%"))
            self.amount.setValue(self._amounts.get((purpose, name), goal.default))
        self.changed.emit()


def _choice(name: str, *options: tuple[str, str, str]) -> QComboBox:
    box = QComboBox(accessibleName=name)
    for at, (key, title, tip) in enumerate(options):
        box.addItem(title, key)
        box.setItemData(at, str(tip), Qt.ItemDataRole.ToolTipRole)
    box.currentIndexChanged.connect(lambda at: box.setToolTip(options[at][2]))
    box.setToolTip(options[0][2])
    return box
