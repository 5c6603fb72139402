"""A confusion matrix with its accuracy, each class's figures and the most confused pairs."""

from __future__ import annotations

from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QWidget

from ... import core
from ...core import wording
from ...language import tr
from .. import parts
from .figure_cell import Cell
from .figure_table import Column, FigureTable, count_column, metric_columns, share_column
from .matrix import Matrix

MOST_IN_DOCK = 8
WINDOW_SIZE = (1000, 560)


class ConfusionPanel(QWidget):
    """A `roomy` one, for a window, shows every class; the dock's matrix shows the largest."""

    confusion: core.Confusion  # on show
    cell_picked = pyqtSignal(str, str)
    class_picked = pyqtSignal(object)

    def __init__(self, roomy: bool = False) -> None:
        super().__init__()
        self._roomy = roomy
        self.accuracy, self.axes = parts.paragraph(), parts.Remark()
        self.numbers = parts.choice(tr("What the cells count"), 7)
        parts.offer(self.numbers, [(tr("labelled"), False), (tr("weighted"), True)])
        self.matrix = Matrix(tr("Confusion matrix"), scrolls=roomy)
        self.classes = FigureTable(tr("Figures by class"), None if roomy else 12)
        self.pairs = FigureTable(tr("Most confused"), 5 if roomy else 10, two_lines=False)
        self.weighting = parts.Remark(text=tr("Counts are of labels; percentages are weighted."))
        summary = parts.row(self.accuracy, self.numbers, stretch=[self.accuracy])
        if roomy:
            left, right = QWidget(), QWidget()
            parts.stack(left, summary, self.axes, self.matrix, stretch=[self.matrix])
            parts.stack(right, self.classes, self.weighting, self.pairs)
            right.setFixedWidth(54 * self.fontMetrics().horizontalAdvance("0"))
            parts.stack(self, parts.row(left, right, stretch=[left]))
        else:
            parts.stack(
                self, summary, self.axes, self.matrix, self.pairs, self.classes, self.weighting
            )
        self.numbers.activated.connect(self._show_matrix)
        self.matrix.picked.connect(self.cell_picked)
        self.classes.picked.connect(self.class_picked)
        self.pairs.picked.connect(lambda it: self.cell_picked.emit(it.actual, it.predicted))
        self._sides, self._can_weigh = ("", ""), False

    def show_confusion(self, confusion: core.Confusion, actual: str, predicted: str) -> None:
        """`actual` and `predicted` say what the rows and the columns are."""
        self.confusion, self._sides = confusion, (actual, predicted)
        text = tr("Accuracy {figure}", figure=wording.share_text(confusion.accuracy_figure))
        if confusion.open:
            text += tr("; {count:,} unresolved", count=confusion.open)
        self.accuracy.setText(text)
        cells = [it for row in confusion.weighted.values() for it in row.values()]
        self._can_weigh = bool(cells) and not any(it.reason for it in cells)
        self.numbers.setVisible(self._can_weigh)
        self.weighting.setVisible(bool(confusion.weighted))
        self._show_matrix()
        figures = confusion.classes

        def name_cell(name: str) -> Cell:
            it = figures[name]
            counts = tr("TP {tp} FP {fp} FN {fn} TN {tn}", tp=it.tp, fp=it.fp, fn=it.fn, tn=it.tn)
            return Cell(name, detail=counts)

        columns = [
            Column(tr("Class"), name_cell),
            *metric_columns(figures.get, 9.5),
            share_column(tr("F1"), lambda name: figures[name].f1, 7.5),
        ]
        self.classes.show_items(columns, list(figures))
        pairs = Column(tr("Most confused"), lambda it: Cell(f"{it.actual} → {it.predicted}"))
        counts = count_column(tr("Count"), "count")
        self.pairs.show_items([pairs, counts], confusion.most_confused)
        self.pairs.setVisible(bool(confusion.most_confused))

    def _show_matrix(self) -> None:
        confusion = self.confusion
        weighted = bool(self._can_weigh and self.numbers.currentData())
        labels = list(confusion.classes)
        text = tr("Rows: {rows}. Columns: {columns}.", rows=self._sides[0], columns=self._sides[1])
        if not self._roomy and len(labels) > MOST_IN_DOCK:
            sizes = {name: it.tp + it.fp + it.fn for name, it in confusion.classes.items()}
            kept = sorted(labels, key=lambda name: -sizes[name])[:MOST_IN_DOCK]
            text += " " + tr(
                "The largest {count} of {total} classes.", count=len(kept), total=len(labels)
            )
            labels = [name for name in labels if name in kept]
        self.axes.say(text)

        def entry(actual: str, predicted: str) -> tuple[float, str]:
            count = confusion.matrix[actual][predicted]
            tip = f"{self._sides[0]}: {actual}\n{self._sides[1]}: {predicted}\n"
            figure = confusion.weighted.get(actual, {}).get(predicted)
            if figure is None or figure.estimate is None:
                return count, tip + wording.whole(count)
            tip += tr(
                "{count:,} labelled, standing for about {estimate}",
                count=count,
                estimate=wording.count_text(figure),
            )
            return figure.estimate if weighted else count, tip

        if weighted:
            rows = confusion.weighted.items()
            cells = [(a == p, it.estimate or 0) for a, row in rows for p, it in row.items()]
        else:
            cells = [(True, it.tp) for it in confusion.classes.values()]
            cells += [(False, it.count) for it in confusion.most_confused]
        off, on = (max([1.0, *(n for agrees, n in cells if agrees == it)]) for it in (False, True))
        self.matrix.show_entries(labels, entry, (off, on))
