"""What a labeller sees of one record: its candidates, their differences and the surroundings."""
