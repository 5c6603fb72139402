"""The Set up page."""

from ..page import Page


class SetupPage(Page):
    pass
