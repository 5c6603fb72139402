"""The record beside the candidate in focus."""

from __future__ import annotations

from html import escape

from qgis.PyQt.QtCore import QSize, Qt, QUrl
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtWidgets import QTextBrowser

from ...core.inspection import Choices, Line, Place, Span, Tag, compare, share_classes, size_of
from ...core.links import feature_url
from ...core.wording import overlap, rough_distance
from ...language import tr
from .. import style
from ..dialogs import accepted
from ..style import Tone, ink, strong_ink, wash
from .fields_dialog import FieldsDialog, arrangement
from .symbols import colour_of, coloured

FIELDS_LINK = "fields:"
FIELD_SHARE = 0.18  # of the width
MOST_TAGS = 60
MOST_RIVALS = 2
MOST_TAG_LINES = 9  # more tags than this run on, to stay in sight


class SideBySide(QTextBrowser):
    """Every text from the data is escaped."""

    def __init__(self) -> None:
        super().__init__()
        self.setOpenLinks(False)
        self.anchorClicked.connect(self._follow)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(2)
        self.setMinimumHeight(5 * self.fontMetrics().lineSpacing())

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def show_choices(self, choices: Choices) -> None:
        record, feature = choices.record, choices.focus or Place("")
        self._choices, (order, hidden) = choices, arrangement()
        self._fields = [key for key, value in (*record.tags, *feature.tags) if value]
        mark_classes = share_classes(choices.study.records, choices.study.features)
        found = compare(record, feature, mark_classes, order, hidden)
        rows = [self._heading(choices), self._line(tr("name"), found.name, strong=True)]
        rows.append(self._rivals(choices))
        rows.append(self._line(tr("class"), found.class_))
        rows.append(self._line(tr("address"), found.address))
        rows.append(self._sizes(record, feature))
        rows += [self._line(line.field, line) for line in found.shared]
        if self._fields:
            label = _link(FIELDS_LINK, tr("fields…"))
            if count := len(set(hidden).intersection(self._fields)):
                label += "<br>" + _muted(tr("{count} hidden", count=count))
            cells = (label, _tags(found.record_tags), _tags(found.feature_tags))
            rows.append("<tr><td>{}</td><td>{}</td><td>{}</td></tr>".format(*cells))
        table = f'<table width="100%" cellspacing="0" cellpadding="2" style="color:{strong_ink()}">'
        self.setHtml(f"{table}{''.join(rows)}</table>")

    def explain_tiles(self) -> None:
        symbols = [
            ("◆", style.RECORD, tr("the record")),
            ("●", style.PROPOSAL, tr("its proposal")),
            ("●", style.CANDIDATE, tr("the most plausible other features")),
            ("◇", style.RECORD, tr("other records")),
            ("●", style.GREY, tr("other OSM")),
            ("○", style.GREY, tr("the radius of the search")),
        ]
        lines = [f"{coloured(it, colour)} {escape(text)}" for it, colour, text in symbols]
        lines += ["", tr("Point at a tile to compare all its fields.")]
        self.setHtml("<br>".join(lines))

    def _follow(self, url: QUrl) -> None:
        if url.toString() != FIELDS_LINK:
            QDesktopServices.openUrl(url)
        elif accepted(FieldsDialog(self._fields, self)):
            self.show_choices(self._choices)

    def _heading(self, choices: Choices) -> str:
        record, feature = choices.record, choices.focus
        left = f"{coloured('◆', style.RECORD)} {escape(record.id)}"
        if record.shape is None:
            left += "<br>" + _muted(tr("no location"))
        right = _muted(tr("no candidate"))
        if feature is not None:
            url = None if choices.study.backdrop else feature_url(feature.id)  # a demo's is made up
            name = _link(url, feature.id) if url else escape(feature.id)
            right = coloured("●", colour_of(feature, choices))
            right += f" <b>{choices.number_of(feature.id)}</b> {name}"
            if feature.row < 0:
                right += "<br>" + _muted(tr("not in the extract"))
        apart = escape(rough_distance(feature.distance_m)) if feature else ""
        return (
            f'<tr bgcolor="{wash(Tone.MUTED, 0.1).name()}">'
            f'<td width="{FIELD_SHARE:.0%}"><b>{apart}</b></td>'
            f'<td width="41%">{left}</td><td width="41%">{right}</td></tr>'
        )

    def _rivals(self, choices: Choices) -> str:
        nearest, count = choices.rivals(MOST_RIVALS)
        names = [f"{it.title} ({rough_distance(it.distance_m)})" for it in nearest]
        if count > len(names):
            names.append(tr("and {count:,} more", count=count - len(names)))
        text = tr("Also proposed for: {names}", names="; ".join(names))
        return f'<tr><td></td><td colspan="2">{_tinted(text, Tone.WARNING)}</td></tr>' * bool(count)

    def _line(self, field: str, line: Line, strong: bool = False) -> str:
        if not line.record and not line.feature:
            return ""
        room = int(FIELD_SHARE * self.viewport().width()) - 6
        field = self.fontMetrics().elidedText(field, Qt.TextElideMode.ElideRight, room)
        form = "<b>{}</b>" if strong else "{}"
        return _row(field, form.format(_spans(line.record)), form.format(_spans(line.feature)))

    def _sizes(self, record: Place, feature: Place) -> str:
        sizes, cells = [size_of(record), size_of(feature)], []
        for (area, length), share in zip(sizes, (feature.covers, feature.covered), strict=True):
            if area >= 100_000:
                text = tr("{area:,.0f} ha", area=area / 10_000)
            elif area:
                text = tr("{area:,.0f} m²", area=area)
            else:
                text = rough_distance(length) if length else ""
            if share >= 0:
                text = tr("{size}, {share} shared", size=text, share=overlap(share))
            cells.append(escape(text))
        return _row(tr("size"), *cells) if any(cells) else ""


def _row(field: str, left: str, right: str) -> str:
    return f"<tr><td>{_muted(field)}</td><td>{left}</td><td>{right}</td></tr>"


def _link(url: str, text: str) -> str:
    return f'<a href="{url}" style="color:{ink(Tone.INFO).name()}">{escape(text)}</a>'


def _muted(text: str) -> str:
    return coloured(text, ink(Tone.MUTED).name())


def _tinted(text: str, tone: Tone) -> str:
    return f'<span style="background:{wash(tone, 0.28).name()}">{escape(text)}</span>'


def _spans(spans: list[Span]) -> str:
    """Underlined as well as tinted, for those who cannot see the tint."""
    marked = (
        f"<u>{_tinted(it.text, Tone.WARNING)}</u>" if it.differs else escape(it.text)
        for it in spans
    )
    return "".join(marked) or _muted("–")


def _tags(tags: list[Tag]) -> str:
    lines = [
        f"{_muted(tag.key)} {_tinted(tag.value, Tone.GOOD) if tag.agrees else escape(tag.value)}"
        for tag in tags[:MOST_TAGS]
    ]
    return f"<small>{('<br>' if len(lines) <= MOST_TAG_LINES else ' · ').join(lines)}</small>"
