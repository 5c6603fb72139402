"""Slices of the records. `__all__` is public, and the other names are for the dock."""

from ..model.strata import Dimension, Strata
from .bands import band_names, number_text
from .classes import Classes, ClassValue, Named
from .density import WINDOW_LIMITS_KM, Density, band_spans
from .drawn import (
    ELSEWHERE,
    DrawnRegion,
    DrawnRegions,
    add_region,
    delete_region,
    drawn_regions,
    rename_region,
    reshape_region,
)
from .making import (
    Given,
    class_values,
    default_dimensions,
    rebuild_dimensions,
    recipes_of,
    record_columns,
    stratify,
)
from .recipe import Recipe
from .regions import OUTSIDE, Regions
from .size import Size
from .sources import AnySource, Remembered, SourceMissing
from .thinning import Box, thinned_for_view

__all__ = [
    "ClassValue",
    "Classes",
    "Density",
    "Dimension",
    "DrawnRegion",
    "DrawnRegions",
    "Given",
    "Named",
    "Recipe",
    "Regions",
    "Remembered",
    "Size",
    "SourceMissing",
    "Strata",
    "add_region",
    "band_spans",
    "class_values",
    "default_dimensions",
    "delete_region",
    "drawn_regions",
    "rebuild_dimensions",
    "recipes_of",
    "record_columns",
    "rename_region",
    "reshape_region",
    "stratify",
]
