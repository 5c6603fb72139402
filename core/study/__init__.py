"""The study file."""

from .changes import Changes
from .files import copy_study
from .store import Basis
from .study import Check, Study
