"""Slices of the records."""

from ..model.strata import Dimension, Strata
from .classes import Classes, ClassValue, Named
from .density import Density, band_spans
from .drawn import (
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
from .regions import Regions
from .size import Size
from .sources import Remembered, SourceMissing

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
