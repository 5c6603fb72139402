"""The study file."""

from .files import copy_study
from .study import Study

__all__ = ["Study", "copy_study"]
