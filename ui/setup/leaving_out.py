"""The choice of the records' columns that a file must not hold."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from qgis.gui import QgsCheckableComboBox
from qgis.PyQt.QtCore import QEvent, QObject, Qt, pyqtSignal
from qgis.PyQt.QtGui import QWheelEvent
from qgis.PyQt.QtWidgets import QWidget

from ...core.phrases import a_few
from ...language import tr
from ..dialogs import Dialog
from ..parts import Remark, narrow, row, stack

_MOST_NAMED = 12  # the list has the rest


class _Ticks(QgsCheckableComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class LeaveOutPicker(QWidget):
    """Columns to tick, above a sentence that says what the study will then hold."""

    changed = pyqtSignal()  # not while the list is open, which a preview would close

    def __init__(self, columns: Sequence[str] = (), label: str = "") -> None:
        super().__init__()
        self.label = label or tr("Leave out")
        self.box = narrow(_Ticks())
        self.box.setAccessibleName(self.label)
        self.box.setDefaultText(tr("(no column)"))
        self.holdings = Remark()
        self.line = row(self.label, self.box, stretch=[self.box])
        stack(self, self.line, self.holdings, spacing=3)
        self.offer(columns)
        self.box.checkedItemsChanged.connect(self._take_ticks)
        self.box.view().installEventFilter(self)

    def eventFilter(self, _list: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide:
            self.changed.emit()
        return False

    @property
    def ticked(self) -> tuple[str, ...]:
        return tuple(self.box.checkedItems())

    def offer(self, held: Sequence[str], ticked: Iterable[str] | None = None) -> None:
        """By default the ticks stay."""
        ticked = list(self.ticked if ticked is None else ticked)
        self.box.blockSignals(True)
        self.box.clear()
        for name in sorted({*held, *ticked}, key=str.casefold):
            state = Qt.CheckState.Checked if name in ticked else Qt.CheckState.Unchecked
            self.box.addItemWithCheckState(name, state)
        self.box.setCheckedItems(ticked)  # which also writes them into the closed box
        self.box.blockSignals(False)
        self._say_holdings()

    def _take_ticks(self) -> None:
        self._say_holdings()
        if not self.box.view().isVisible():
            self.changed.emit()

    def _say_holdings(self) -> None:
        every, ticked = map(self.box.itemText, range(self.box.count())), self.ticked
        if held := a_few((name for name in every if name not in ticked), _MOST_NAMED):
            text = tr(
                "The study will hold each record's id and location, and these columns: {columns}.",
                columns=held,
            )
        else:
            text = tr("The study will hold each record's id and location, and no other column.")
        self.holdings.say(text)


class DropColumnsDialog(Dialog):
    def __init__(self, columns: Sequence[str], parent: QWidget) -> None:
        purpose = tr(
            "Erase columns from this study for good, with any strata that were made from them. "
            "Every label is kept, with its note. Newer records come in without these columns."
        )
        picker = LeaveOutPicker(columns, tr("Erase"))
        title, action = tr("Columns of the records"), tr("Erase the columns")
        super().__init__(parent, title, purpose, picker, action=action)
        self.columns = picker
        self.ok_button.setEnabled(False)
        self.columns.box.checkedItemsChanged.connect(lambda it: self.ok_button.setEnabled(bool(it)))
