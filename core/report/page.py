"""The report as HTML: a whole page for browsers, or block by block for Qt's rich text."""

from __future__ import annotations

import base64
import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ...language import tr
from .bars import bar_svg
from .blocks import Document, Heading, Picture
from .text import Span, Text, spans

if TYPE_CHECKING:
    import jinja2


_RANGE = re.compile(r"(\([0-9.,\s]+-[0-9.,\s]+\))")


def to_html(document: Document) -> str:
    sections = [it for it in document.blocks if isinstance(it, Heading) and it.level == 2]
    # Each catalogue gives its own code, so a language that has none is declared as English.
    words = {"language": tr("en"), "contents": tr("Contents")}
    return template("page.html").render(
        words, document=document, sections=sections, bar_svg=bar_svg
    )


def template(name: str) -> jinja2.Template:
    return _environment().get_template(name)


@cache
def _environment() -> jinja2.Environment:
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(spans=_unbroken, kind=lambda it: type(it).__name__, address=_address)
    return environment


def _unbroken(text: Text) -> list[Span]:
    """Browsers would end a line at the hyphen in an interval."""
    return [
        span._replace(text=part, style=span.style or ("range" if at % 2 else ""))
        for span in spans(text)
        for at, part in enumerate(_RANGE.split(span.text))
        if part
    ]


def _address(picture: Picture) -> str:
    return "data:image/png;base64," + base64.b64encode(picture.png()).decode()
