"""From labels to figures."""
