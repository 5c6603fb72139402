"""The study file."""

# ruff: noqa: F401
from .changes import Changes
from .files import copy_study
from .study import Basis, Study
