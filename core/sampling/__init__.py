"""Which records get labelled, and which labels count."""
