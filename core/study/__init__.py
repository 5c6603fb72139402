"""The study file."""

from .changes import Changes
from .files import copy_study
from .study import Basis, Check, Study
