"""An answer is trusted exactly while the data that it was given on still holds."""

from .edition import Edition
from .grounds import Grounds
from .review import forget_columns, grounds_of, review, review_for

__all__ = ["Edition", "Grounds", "forget_columns", "grounds_of", "review", "review_for"]
