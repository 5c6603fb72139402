"""What a labeller sees of one record, and the session that the Label page leads them through."""

from ..labelling.prompts import REVIEW, Prompt
from ..labelling.session import Session, Workload
from .choices import LISTED, Choices, Place, first_radius_m, josm_query, osm_url
from .contrast import Line, Span, Tag, compare, share_classes, size_of
from .feature_finder import FeatureFinder, FoundFeatures
from .screens import MOST_TILES, Screen, Screens
from .surroundings import Crowd, crowd, hits, in_view, is_quick, outlines_around, worth_outlining
from .tiles import Tile
