"""Which of a place's tags or columns make up its address."""

from __future__ import annotations

from collections.abc import Iterable

from .names import words

# Headers under which registers and OSM keep the parts of an address, in the order of reading.
_ADDRESS_PARTS = (
    ("address", "addr", "full", "adresse", "direccion", "indirizzo"),
    ("housenumber", "house number"),
    ("street", "road", "strasse", "rue"),
    ("postcode", "postal code", "zip", "zipcode", "plz"),
    ("suburb", "locality"),
    ("city", "town", "ort", "ville", "commune"),
)
_ADDRESS_RANK = {key: rank for rank, keys in enumerate(_ADDRESS_PARTS) for key in keys}


def address_of(tags: Iterable[tuple[str, str]]) -> str:
    """The parts of an address among a place's tags or columns, in the order of reading."""
    parts = [(rank, value) for key, value in tags if (rank := address_rank(key)) is not None]
    return " ".join(value for _, value in sorted(it for it in parts if it[1]))


def address_rank(key: str) -> int | None:
    """None for a header that is no part of an address."""
    return _ADDRESS_RANK.get(" ".join(words(key)).removeprefix("addr "))
