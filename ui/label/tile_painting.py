"""Paints one tile: a small map, and below it the comparison."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from html import escape
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem, QgsRectangle
from qgis.PyQt.QtCore import QLineF, QPointF, QRectF, Qt
from qgis.PyQt.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextDocument, QTransform

from ...core.inspection import Place, Span, Tile, compare
from ...core.wording import overlap, rough_distance
from ...language import tr
from .. import style
from ..projection import Drawing, Projection
from .symbols import coloured, diamond, pen

MARGIN = 1.2
LEAST_MAP = 0.3  # of the tile's height
MOST_DIAMONDS = 60
SPECK_PX = 7
MUTED, DIFFERS = "#59636e", "#fbe3b0"  # a tile is white, like the map, in any theme


def paint_tile(painter: QPainter, box: QRectF, tile: Tile, font: QFont) -> None:
    def cut(words: str, share: float) -> str:
        return QFontMetricsF(font).elidedText(
            words, Qt.TextElideMode.ElideRight, share * box.width()
        )

    text = QTextDocument(defaultFont=font, documentMargin=3)
    text.setDefaultStyleSheet(f"td {{ color: {style.INK} }}")
    text.setHtml("".join(_rows(tile, cut)))
    text.setTextWidth(box.width())
    view = QRectF(box)
    view.setHeight(max(box.height() - text.size().height(), LEAST_MAP * box.height()))
    painter.save()
    painter.fillRect(box, QColor(style.PAPER))
    painter.fillRect(view, QColor("#f1f3f5"))
    painter.setClipRect(view)
    _draw_map(painter, view, tile)
    painter.setClipRect(box)
    painter.translate(view.bottomLeft())
    text.drawContents(painter)
    painter.restore()


def _rows(tile: Tile, cut: Callable[[str, float], str]) -> Iterator[str]:
    """The names stand one above the other, in full. `cut` fits a text to a share of the width."""
    record = tile.record
    found = [compare(record, it, False) for it in tile.proposed or [Place("")]]
    if record.name or record.class_:
        yield _row("◆", style.RECORD, _name(found[0].name.record, record))
    for place, it in zip(tile.proposed, found, strict=False):
        yield _row("●", style.PROPOSAL, _name(it.name.feature, place), f"<b>{_apart(place)}</b>")
    for line in (found[0].class_, found[0].address):
        sides = ["".join(it.text for it in side) for side in (line.record, line.feature)]
        is_named = record.name and all(it.name for it in tile.proposed)
        if all(sides) and (is_named or line is found[0].address):
            yield _row("", MUTED, coloured(" / ".join(cut(it, 0.42) for it in sides), MUTED))
    if tile.rules_out:
        yield _row("", MUTED, escape(_within_radius(tile)))
    for place in tile.others[: 1 if tile.proposed else None]:
        name = cut(place.name or place.class_ or tr("no name"), 0.62)
        yield _row(
            "●", style.CANDIDATE, coloured(name, style.INK if place.name else MUTED), _apart(place)
        )


def _within_radius(tile: Tile) -> str:
    """What leads in the other features."""
    radius, count = rough_distance(tile.choices.radius_m), len(tile.choices.in_radius)
    if not count:
        return tr("No OSM feature within {radius}.", radius=radius)
    if not tile.others:
        return tr("No other within {radius}.", radius=radius)
    if tile.proposed:
        return tr("Best other within {radius}:", radius=radius)
    return tr("Best of {count} within {radius}:", radius=radius, count=count)


def _row(symbol: str, colour: str, text: str, apart: str = "") -> str:
    left = f"<td>{coloured(symbol, colour)} {text}</td>"
    right = f'<td align="right" style="white-space:nowrap">&nbsp;{apart}</td>' if apart else ""
    return f'<table width="100%" cellspacing="0"><tr>{left}{right}</tr></table>'


def _name(spans: list[Span], place: Place) -> str:
    marked = f'<u style="background:{DIFFERS}">{{}}</u>'
    words = "".join((marked if it.differs else "{}").format(escape(it.text)) for it in spans)
    return f"<b>{words}</b>" if words else coloured(place.class_ or tr("no name"), MUTED)


def _apart(place: Place) -> str:
    covers = tr("covers {share}", share=overlap(place.covers)) if place.covers > 0.005 else ""
    return escape(covers or rough_distance(place.distance_m))


class _Layers(NamedTuple):
    """A tile's map in Mercator's metres, whatever the tile's size."""

    extent: QgsRectangle | None
    middle: QPointF
    record: Drawing
    records: Drawing
    features: Drawing
    ring: Drawing | None
    listed: list[tuple[Place, Drawing, QPointF]]


_projected: WeakKeyDictionary[Tile, _Layers] = WeakKeyDictionary()


def project_ahead(tiles: Iterable[Tile]) -> Iterator[object]:
    """One step for each tile that is new."""
    return (_layers_of(it) for it in tiles if it not in _projected)


def _layers_of(tile: Tile) -> _Layers:
    if tile not in _projected:
        projection = Projection(QgsCoordinateReferenceSystem("EPSG:3857"), tile.record.lon)
        draw, listed = projection.drawing, [*tile.others, *tile.proposed]
        lon_lat = np.array([[it.lon, it.lat] for it in (tile.record, *listed)])
        middle, *spots = (QPointF(*it) for it in projection.points(lon_lat))
        _projected[tile] = _Layers(
            projection.extent(tile.frame, MARGIN),
            middle,
            draw(tile.record.shape),
            draw(*tile.records),
            draw(*tile.features),
            draw(tile.choices.ring) if tile.rules_out else None,
            [(it, draw(it.shape), at) for it, at in zip(listed, spots, strict=True)],
        )
    return _projected[tile]


def _draw_map(painter: QPainter, view: QRectF, tile: Tile) -> None:
    extent, middle, record, records, features, ring, listed = _layers_of(tile)
    if extent is None or extent.isEmpty():
        return
    scale = min(view.width() / extent.width(), view.height() / extent.height())
    to_tile = QTransform.fromTranslate(view.center().x(), view.center().y()).scale(scale, -scale)
    to_tile.translate(-extent.center().x(), -extent.center().y())

    def draw(drawing: Drawing, colour: str, width: float, fill: float, dot: float = 0) -> None:
        painter.fillPath(to_tile.map(drawing.areas), style.faint(colour, fill))
        painter.strokePath(to_tile.map(drawing.areas), pen(colour, min(width, 2.5)))
        painter.strokePath(to_tile.map(drawing.lines), pen(colour, width))
        painter.setPen(pen(colour, dot))
        painter.drawPoints(to_tile.map(drawing.dots))

    draw(records, style.RECORD, 0.7, 0, 2.5)
    for at in to_tile.map(records.dots) if len(records.dots) <= MOST_DIAMONDS else ():
        diamond(painter, at, 3.5, filled=False)
    draw(features, style.GREY, 0.8, 0.14, 4)
    if ring:
        draw(ring, style.GREY, 1.2, 0)
    specks = []
    for place, drawing, at in listed:
        is_proposed = place in tile.proposed
        colour = style.PROPOSAL if is_proposed else style.CANDIDATE
        draw(drawing, colour, 7 if is_proposed else 3, 0.25)
        size = to_tile.mapRect(drawing.areas.boundingRect() | drawing.lines.boundingRect())
        specks += [(at, colour)] * (max(size.width(), size.height()) < SPECK_PX)
        if is_proposed and place.distance_m > 0 and not place.covers > 0:
            painter.setPen(pen(colour, 1.5))
            painter.drawLine(to_tile.map(QLineF(middle, at)))
    draw(record, style.RECORD, 2.2, 0)
    diamond(painter, to_tile.map(middle), 4 if tile.choices.by_shape else 8, filled=True)
    for at, colour in specks:
        painter.setPen(pen(colour, SPECK_PX))
        painter.drawPoint(to_tile.map(at))
