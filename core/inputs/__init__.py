"""The one reading path: files and tables in; records, features, runs and labels out."""

from .columns import FeatureColumns, RecordColumns, RunColumns
from .features import guess_feature_columns, read_features
from .labels import LabelRow, label_rows, read_label_table, read_labels
from .loading import column_names, layer_names, loading_once, read_table
from .locations import Shapes, read_shapes
from .records import guess_record_columns, read_records
from .runs import IncompletePreview, RunReading, covered_records, guess_run_columns, read_run
from .source import Source
