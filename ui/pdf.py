"""The report as a PDF, with nothing but Qt's rich text and its PDF writer.

Rich text cannot keep a heading with its text or a table's row in one piece. So each block is laid
out as a document of its own, and the blocks are stacked onto pages here.
"""

from __future__ import annotations

import textwrap
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import zip_longest
from pathlib import Path
from typing import Any

from qgis.PyQt.QtCore import QBuffer, QMarginsF, QPointF, QRectF, Qt, QUrl
from qgis.PyQt.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFont,
    QFontMetricsF,
    QGuiApplication,
    QImage,
    QPageSize,
    QPainter,
    QPalette,
    QPdfWriter,
    QTextDocument,
    QTextOption,
)
from qgis.PyQt.QtSvg import QSvgRenderer

from ..core import ConflationQAError, Feedback, Figure, InputError, Study
from ..core.feedback import SILENT
from ..core.interfaces import DEFAULT_CONFIDENCE, DEFAULT_TOLERANCE, Tolerance, replacing
from ..core.report import bars
from ..core.report.blocks import Block, Document, Heading, Paragraph, Quotation
from ..core.report.content import compose
from ..core.report.page import template
from ..core.report.results import gather
from ..core.report.tables import ReportTable
from ..language import tr
from .threads import on_python_thread

# Lengths are 96ths of an inch, on A4.
_DPI = 96
_LEFT, _TOP, _WIDTH, _HEIGHT = 57, 57, 680, 995
_GAP, _GAP_BEFORE_HEADING = 8, {1: 0, 2: 16, 3: 8}
_BAR_SHARPNESS = 4  # pixels to a unit of length
_MOST_ON_A_PAGE = 90  # rows or lines
_KEPT_TOGETHER = 6  # a table of up to this many rows is not split
_FAMILIES = ["Segoe UI", "Helvetica Neue", "Liberation Sans", "Arial", "Noto Sans"]

Page = list[tuple[float, QTextDocument]]


def write_pdf_report(
    study: Study,
    run: str,
    path: str | Path,
    baseline: str | None = None,
    confidence: float = DEFAULT_CONFIDENCE,
    tolerance: Tolerance = DEFAULT_TOLERANCE,
    feedback: Feedback = SILENT,
    **options: Any,
) -> None:
    """`core.write_report` for a PDF. Any thread may call it, and `feedback` hears from another."""
    if Path(path).suffix.lower() != ".pdf":
        raise InputError.tr("End the report's name in .pdf.")
    if not isinstance(QGuiApplication.instance(), QGuiApplication):  # Qt would abort for fonts
        raise ConflationQAError(tr("A PDF can be written only while QGIS is running."))

    def write() -> None:
        with replacing(path, overwrite=True) as draft:
            results = gather(study, run, baseline, confidence, tolerance, feedback, **options)
            _print(compose(results), draft, feedback)

    on_python_thread(write)


def _print(document: Document, path: Path, feedback: Feedback) -> None:
    printed = QBuffer()  # Qt would not say if the disk were full
    printed.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(printed)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(_DPI)
    writer.setTitle(document.title)
    writer.setCreator("Conflation QA")
    pages = _Typesetter(writer).paginate(document.shown, feedback)
    context = QAbstractTextDocumentLayout.PaintContext()
    context.palette.setColor(QPalette.ColorRole.Text, QColor(bars.INK))  # whatever the theme
    painter = QPainter(writer)
    try:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        for number, page in enumerate(pages, start=1):
            if number > 1:
                writer.newPage()
            for top, part in page:
                painter.save()
                painter.translate(QPointF(_LEFT, _TOP + top))
                part.documentLayout().draw(painter, context)
                painter.restore()
            _draw_footer(painter, document.title, f"{number} / {len(pages)}")
    finally:
        painter.end()
    path.write_bytes(bytes(printed.data()))


def _draw_footer(painter: QPainter, title: str, page: str) -> None:
    painter.setFont(_font(10))
    painter.setPen(QColor(bars.MUTED))
    box = QRectF(_LEFT, _TOP + _HEIGHT + 16, _WIDTH, 20)
    title = QFontMetricsF(painter.font()).elidedText(title, Qt.TextElideMode.ElideRight, 560)
    painter.drawText(box, title, QTextOption(Qt.AlignmentFlag.AlignLeft))
    painter.drawText(box, page, QTextOption(Qt.AlignmentFlag.AlignRight))


def _font(size: int) -> QFont:
    font = QFont(_FAMILIES[0])
    font.setFamilies(_FAMILIES)
    font.setPixelSize(size)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


class _Typesetter:
    def __init__(self, writer: QPdfWriter) -> None:
        self._writer = writer
        self._bar_image = cache(_bar_image)
        self._pages: list[Page] = [[]]
        self._top = 0.0
        # If a discarded trial's address is reused, PyQt hands out its dead layout for the new one.
        self._kept_alive: list[QTextDocument] = []

    def paginate(self, blocks: Sequence[Block], feedback: Feedback) -> list[Page]:
        waiting: list[tuple[float, QTextDocument]] = []  # what must share a page with the next
        for at, (block, following) in enumerate(zip_longest(blocks, blocks[1:])):
            feedback.progress(tr("Laying out the pages"), 0.75 + 0.25 * at / len(blocks))
            introduced = isinstance(following, (ReportTable, Quotation))
            if isinstance(block, Heading):
                waiting.append((_GAP_BEFORE_HEADING[block.level], self._lay_out(block)))
            elif isinstance(block, Paragraph) and introduced:
                waiting.append((0, self._lay_out(block)))
            else:
                self._flow(block, waiting)
                waiting = []
        return self._pages

    def _flow(self, block: Block, before: list[tuple[float, QTextDocument]]) -> None:
        """Place a block after `before`, splitting it between rows or lines where it must."""
        pieces = _pieces(block)
        least = len(pieces) if len(pieces) <= _KEPT_TOGETHER else 3
        opening = [*before, (0, self._lay_out(block, pieces[:least]))]
        if sum(gap + part.size().height() + _GAP for gap, part in opening) > self._room + _GAP:
            self._turn_page()
        for gap, part in before:
            self._place(part, gap)
        if len(pieces) == least and opening[-1][1].size().height() <= self._room:
            self._place(opening[-1][1])
            return
        while pieces:
            count = self._fitting(block, pieces[:_MOST_ON_A_PAGE])
            self._place(self._lay_out(block, pieces[:count]))
            if pieces := pieces[count:]:
                self._turn_page()

    def _fitting(self, block: Block, pieces: Sequence[object]) -> int:
        def height(count: int) -> float:
            return self._lay_out(block, pieces[:count]).size().height()

        return max(bisect_right(range(1, len(pieces) + 1), self._room, key=height), 1)

    @property
    def _room(self) -> float:
        return _HEIGHT - self._top

    def _turn_page(self) -> None:
        if self._pages[-1]:
            self._pages.append([])
            self._top = 0

    def _place(self, part: QTextDocument, gap: float = 0) -> None:
        self._top += gap if self._pages[-1] else 0
        self._pages[-1].append((self._top, part))
        self._top += part.size().height() + _GAP

    def _lay_out(self, block: Block, pieces: Sequence = ()) -> QTextDocument:
        part = QTextDocument()
        self._kept_alive.append(part)
        part.documentLayout().setPaintDevice(self._writer)
        part.setDefaultFont(_font(12))
        part.setDocumentMargin(0)
        option = part.defaultTextOption()
        option.setUseDesignMetrics(True)
        option.setTextDirection(Qt.LayoutDirection.LeftToRight)  # even where a name comes first
        part.setDefaultTextOption(option)

        def attach(image: QImage, width: int) -> dict[str, object]:
            name = f"image:{image.cacheKey()}"
            part.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), image)
            return {"src": name, "width": width, "height": width * image.height() // image.width()}

        part.setHtml(
            template("paper.html").render(
                block=replace(block, lines=pieces) if isinstance(block, Quotation) else block,
                rows=pieces,
                bar_image=lambda bar, width: attach(self._bar_image(bar, width), width),
                picture_image=lambda it: attach(QImage.fromData(it.png()), _WIDTH // 2 - 12),
            )
        )
        part.setTextWidth(_WIDTH)
        return part


def _bar_image(bar: tuple[Figure, bars.Scale, bool], width: int) -> QImage:
    size = (_BAR_SHARPNESS * width, _BAR_SHARPNESS * bars.HEIGHT)
    image = QImage(*size, QImage.Format.Format_ARGB32)
    image.fill(QColor(255, 255, 255, 0))  # some viewers blend the colour under transparency
    painter = QPainter(image)
    QSvgRenderer(bars.bar_svg(*bar, width).encode()).render(painter)
    painter.end()
    return image


def _pieces(block: Block) -> Sequence[object]:
    """What a page may end after."""
    if isinstance(block, ReportTable):
        return block.shown_rows
    if isinstance(block, Quotation):  # no line may be taller than a page
        return [part for line in block.lines for part in textwrap.wrap(line, 1000) or [""]]
    return [block]
