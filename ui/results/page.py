"""The Results page."""

from ..page import Page


class ResultsPage(Page):
    pass
