"""Tables, layers and results on their way out. `study.files.replacing` puts a file in its place."""

from .layers import write_layers
from .results import to_frame, to_json
from .styles import style_table
from .tables import TABLE_ENDINGS, write_csv, write_table

__all__ = [
    "TABLE_ENDINGS",
    "style_table",
    "to_frame",
    "to_json",
    "write_csv",
    "write_layers",
    "write_table",
]
