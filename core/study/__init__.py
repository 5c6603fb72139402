"""The study file."""

from .changes import Changes
from .files import copy_study
from .study import Study

__all__ = ["Changes", "Study", "copy_study"]
