"""What the labeller is asked, and what the answers mean."""
