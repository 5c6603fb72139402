"""Invented names for the demo's streets and businesses, and the ways mappers misspell them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from typing import TypeVar

import numpy as np

T = TypeVar("T")


def _words(text: str) -> list[str]:
    return text.split()


THINGS = _words("""
    Acorn Anchor Anvil Apple Badger Barley Beacon Beech Bell Birch Bramble Bridge Canal Cedar Cherry
    Chestnut Clover Compass Crown Elm Falcon Feather Fennel Ferry Forge Fountain Fox Garden Granary
    Harbour Harvest Hawthorn Heron Hive Kettle Kiln Lantern Larch Lemon Lighthouse Linden Magpie
    Maple Market Meadow Mill Mulberry Nutmeg Oak Orchard Otter Pear Pepper Pine Plough Plum Quarry
    Quay Quince Saffron Sparrow Spindle Station Swan Sycamore Thistle Tower Walnut Wharf Windmill
""")
ADJECTIVES = _words("""
    Black Blue Bright Copper Crooked Golden Green Happy Hidden Little Lucky Old Quiet Red Round
    Silver Tall Velvet White Wild
""")
STREET_KINDS = _words("Street Road Lane Row Way Avenue Walk Terrace")

PATTERNS = {
    "cafe": ["Café {thing}", "The {both} Café", "{both} Coffee House", "{thing} & {other} Café"],
    "restaurant": ["The {both}", "{both} Restaurant", "{thing} & {other} Kitchen", "{both} Bistro"],
    "pharmacy": ["{street} Pharmacy", "{thing} Pharmacy", "{both} Pharmacy"],
    "bakery": ["{both} Bakery", "{street} Bakery", "The {thing} Bakehouse"],
    "bar": ["The {thing} & {other}", "{both} Bar"],
    "fast_food": ["{both} Takeaway", "{street} Fish Bar"],
    "hairdresser": ["{thing} Hair Studio", "{street} Barbers"],
    "convenience": ["{street} Stores", "{thing} Mini Market"],
    "florist": ["{both} Flowers"],
    "doctors": ["{street} Surgery", "{thing} Medical Centre"],
    "chemist": ["{thing} Health & Beauty", "{both} Drugstore"],
}
CHAINS = {
    "cafe": ["Beanwheel Coffee", "Second Pour"],
    "restaurant": ["Noodle Orbit", "Pizza Meridian"],
    "pharmacy": ["Wellmark Pharmacy", "Mortar & Leaf Pharmacy"],
    "bakery": ["Crumb Yard", "Early Oven Bakery"],
}
CHAIN_SHARE = 0.12
TRADE_WORDS = frozenset(
    _words("the and ltd cafe coffee house restaurant kitchen bistro pharmacy bakery bakehouse")
)


def pick(options: Sequence[T], rng: np.random.Generator) -> T:
    return options[int(rng.random() * len(options))]


def street_names(rng: np.random.Generator) -> list[str]:
    """Every street name, each once, in a random order."""
    names = [f"{thing} {kind}" for thing, kind in product(THINGS, STREET_KINDS)]
    return [names[index] for index in rng.permutation(len(names))]


def business_name(kind: str, street: str, rng: np.random.Generator) -> str:
    if kind in CHAINS and rng.random() < CHAIN_SHARE:
        return pick(CHAINS[kind], rng)
    thing = pick(THINGS, rng)
    other = pick([word for word in THINGS if word != thing], rng)
    both = f"{pick(ADJECTIVES, rng)} {thing}"
    return pick(PATTERNS[kind], rng).format(thing=thing, other=other, both=both, street=street)


def respelled(name: str, rng: np.random.Generator) -> str:
    """The name as somebody else might have written it."""
    way = rng.random()
    if way < 0.45:
        kept = [word for word in name.split() if plain(word) not in TRADE_WORDS]
        return " ".join(kept)
    if way < 0.75:
        for long, short in (
            ("é", "e"),
            ("&", "and"),
            ("Street", "St"),
            ("Road", "Rd"),
            ("The ", ""),
        ):
            name = name.replace(long, short)
        return name
    at = 1 + int(rng.random() * (len(name) - 1))
    return name[:at] + name[at + 1 :]


def plain(name: str) -> str:
    return name.lower().replace("é", "e")
