"""The Label page."""

from ..page import Page


class LabelPage(Page):
    pass
