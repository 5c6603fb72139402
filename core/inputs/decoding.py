"""A file's bytes as text."""

from __future__ import annotations

import re
from itertools import islice
from pathlib import Path

from ...language import tr
from ..errors import InputError
from ..phrases import a_few
from .source import Source

_USUAL = ["utf_8", "utf_16", "cp1252"]
_ACCENTED = re.compile(r"[À-ÿ£¥³¹¼¾¿ŒœŠšŽžŸ]")
# Western words have an accent here and there. Cyrillic, Greek or Japanese ones have no other bytes.
_FOREIGN_WORD = re.compile(rb"[\x80-\xff]{4,}|(?:[\x81-\x9f][\x40-\xff]){3,}")


def read_text(source: Source, option: str) -> tuple[str, tuple[str, ...]]:
    """A text file in any of the usual encodings, and a warning if that had to be assumed."""
    from charset_normalizer import from_bytes

    label, encoding = source.label, source.encoding
    try:
        raw = Path(source.data).read_bytes()
        if encoding:
            text = raw.decode(encoding)
        else:
            # Ranked by how much it looks like prose, a short UTF-8 table can lose to Windows-1252.
            fits = from_bytes(raw, cp_isolation=_USUAL, threshold=1e9, preemptive_behaviour=False)
            best = min(fits, key=lambda fit: _USUAL.index(fit.encoding), default=None)
            text, encoding = ("\0", None) if best is None else (str(best), best.encoding)
    except OSError as error:
        raise source.unreadable(error.strerror) from None
    except LookupError:
        problem = tr(
            "'{encoding}' is not an encoding ({option}).", encoding=encoding, option=option
        )
        raise InputError(problem) from None
    except UnicodeError:
        text = "\0"
    assumed = encoding == "cp1252" and not source.encoding
    if "\0" in text or (assumed and _is_foreign(raw)):
        encoding = source.encoding or tr("UTF-8, UTF-16 or Windows-1252")
        advice = tr("Name its encoding with {option}, or save it as CSV UTF-8.", option=option)
        problem = tr("{file} is not {encoding} text.", file=label, encoding=encoding)
        raise InputError(f"{problem} {advice}")
    return text.lstrip("\ufeff"), _western_warning(text, label, option) if assumed else ()


def _is_foreign(raw: bytes) -> bool:
    beyond_ascii = len(raw.translate(None, bytes(range(128))))
    return 3 * sum(map(len, _FOREIGN_WORD.findall(raw))) > beyond_ascii


def _western_warning(text: str, label: str, option: str) -> tuple[str]:
    """Polish or Turkish passes for Windows-1252, so only the user can tell, from a few names."""
    cells = (cell[0].strip() for cell in re.finditer(r'[^\r\n,;\t|"]+', text))
    odd = list(dict.fromkeys(islice((cell for cell in cells if not cell.isascii()), 200)))
    warning = tr(
        "{file} was read as Windows-1252. If {examples} looks wrong, name its encoding with "
        "{option}, such as cp1250.",
        file=label,
        examples=a_few(sorted(odd, key=lambda cell: -len(_ACCENTED.findall(cell)))[:3]),
        option=option,
    )
    return (warning,)
