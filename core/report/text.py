"""Text as the report holds it: never markup, so that each format can escape all of it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from ...language import tr
from ..links import SITE, place_url

STRONG, ASIDE, FLAG = "strong", "aside", "flag"

_LONGEST_NAME = 160
# Control characters, what XML forbids, and marks that would reverse the text after a name.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_BOLD = "\x02"  # lies on both sides of strong text; `printable` keeps it out of the user's
_PUBLISHED_ID = re.compile(r"(node|way|relation)/[1-9][0-9]*")


class Span(NamedTuple):
    text: str
    style: str = ""
    url: str = ""


Text: TypeAlias = "str | Sequence[str | Span]"


def spans(text: Text) -> list[Span]:
    found: list[Span] = []
    for part in [text] if isinstance(text, str) else text:
        if isinstance(part, str):
            pieces = enumerate(part.split(_BOLD))
            found += [Span(piece, STRONG * (at % 2)) for at, piece in pieces if piece]
        else:
            found.append(part)
    return found


def plain(text: Text) -> str:
    return "".join(span.text for span in spans(text))


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text)


def name_text(name: str, longest: int = _LONGEST_NAME) -> str:
    """A stranger's text on one line, unable to reorder the words and figures around it."""
    name = " ".join(printable(name).split())
    if len(name) > longest:
        name = f"{name[: longest // 2]}…{name[-longest // 2 :]}"
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name):
        return f"\u2066{name}\u2069"  # isolated, with the parts of a stratum's name in their order
    return name


def quoted(name: str) -> str:
    return tr("“{name}”", name=name_text(name))


def strong(text: str) -> str:
    """Still a string, so that a translation can place it anywhere in a sentence."""
    return f"{_BOLD}{text}{_BOLD}"


def feature_link(osm_id: str) -> Span:
    """Bare numbers, an editor's negative ids and other data sets' ids lead nowhere."""
    return Span(
        name_text(osm_id), url=f"{SITE}/{osm_id}" if _PUBLISHED_ID.fullmatch(osm_id) else ""
    )


def place_link(text: str, lon: float | None, lat: float | None) -> Span:
    if lon is None or lat is None:
        return Span(text)
    return Span(text, url=place_url(lon, lat))
