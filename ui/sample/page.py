"""The Sample page."""

from ..page import Page


class SamplePage(Page):
    pass
