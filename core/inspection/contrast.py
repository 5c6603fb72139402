"""A record beside a candidate, field by field, with their differences marked."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..evidence.addresses import address_of, address_rank
from ..evidence.names import words
from ..evidence.outlines import on_ground
from ..model.places import Places
from .choices import Place

_CLASSES_SEEN = 5_000
LONGEST_VALUE = 300
_LONG_DECIMAL = re.compile(r"-?(0|[1-9][0-9]*)\.[0-9]{5,}")
# Fields whose every digit counts: ids, codes, phone numbers and coordinates.
_EXACT = re.compile(
    r"id\b|\bid|ref|code|kod|key|phone|\btel|fax|mobil|num|nr\b|\bno\b|\b(lat|lon|lng|[xy]\b)"
)


class Span(NamedTuple):
    text: str
    differs: bool


class Line(NamedTuple):
    """One field on both sides. Words that the other side lacks differ, unless it is empty."""

    field: str
    record: list[Span]
    feature: list[Span]


class Tag(NamedTuple):
    key: str
    value: str
    agrees: bool  # the other side has this value too, under some other key


class Contrast(NamedTuple):
    name: Line
    class_: Line
    address: Line
    shared: list[Line]  # tags that both have
    record_tags: list[Tag]
    feature_tags: list[Tag]


def share_classes(records: Places, features: Places) -> bool:
    """Whether both sides use one vocabulary. If not, every pair differs, and that says nothing."""

    def vocabulary(places: Places) -> set[str]:
        some = places.classes.take(np.arange(0, len(places), 1 + len(places) // _CLASSES_SEEN))
        return {it.casefold() for it in some.unique().drop_null().to_pylist()}

    return bool(vocabulary(records) & vocabulary(features))


def compare(
    record: Place,
    feature: Place,
    mark_classes: bool = True,
    order: Sequence[str] = (),
    hidden: Sequence[str] = (),
) -> Contrast:
    """Accents, case and word order are no difference. The tags named in `order` come first."""
    (address, tags), (its_address, its_tags) = _split(record, hidden), _split(feature, hidden)
    ranks = {key: at - len(order) for at, key in enumerate(order)}
    its_keys = {_plain(key): key for key in its_tags}
    shared = [
        _line(key, _rounded(key, tags.pop(key)), _rounded(key, its_tags.pop(its_key)))
        for key in sorted(tags, key=lambda it: ranks.get(it, 0))
        if (its_key := its_keys.pop(_plain(key), None)) is not None
    ]
    return Contrast(
        _line("name", record.name, feature.name),
        _line("class", record.class_, feature.class_, mark_classes),
        _line("address", address, its_address),
        shared,
        _tags(tags, [feature.name, *its_tags.values()], ranks),
        _tags(its_tags, [record.id, record.name, *tags.values()], ranks),
    )


def size_of(place: Place) -> tuple[float, float]:
    """Its area in square metres, and its length or perimeter in metres."""
    if place.shape is None:
        return 0.0, 0.0
    flat = on_ground(place.shape, place.lon, place.lat)
    return flat.area, flat.length


def _split(place: Place, hidden: Sequence[str]) -> tuple[str, dict[str, str]]:
    """A place's address, and its other tags but for one that repeats its name."""
    tags = tuple(tag for tag in place.tags if tag[0] not in hidden)
    others = {
        key: shortened(value)
        for key, value in tags
        if value and address_rank(key) is None and (_plain(key), value) != ("name", place.name)
    }
    return address_of(tags), others


def _line(field: str, one: str | None, other: str | None, marked: bool = True) -> Line:
    one, other = shortened(one or ""), shortened(other or "")
    return Line(field, _spans(one, other if marked else ""), _spans(other, one if marked else ""))


def _spans(text: str, other: str) -> list[Span]:
    known = set(words(other))
    pieces = filter(None, re.split(r"([\s,;/-]+)", text))
    return [Span(piece, bool(known) and not known.issuperset(words(piece))) for piece in pieces]


def _tags(tags: dict[str, str], others: list[str | None], ranks: dict[str, int]) -> list[Tag]:
    telling = {plain for value in others if len(plain := _plain(value or "")) > 3}
    found = [Tag(key, _rounded(key, it), _plain(it) in telling) for key, it in tags.items()]
    return sorted(found, key=lambda tag: (ranks.get(tag.key, 0), not tag.agrees))


def _rounded(key: str, value: str) -> str:
    """A measurement with five decimals or more gets two, or three significant digits if small."""
    if not _LONG_DECIMAL.fullmatch(value) or _EXACT.search(_plain(key.replace("_", " "))):
        return value
    number = float(value)
    return f"{number:.2f}" if abs(number) >= 1 else f"{number:.3g}"


def _plain(text: str) -> str:
    return " ".join(words(text))


def shortened(text: str) -> str:
    return text if len(text) <= LONGEST_VALUE else text[:LONGEST_VALUE] + "…"
