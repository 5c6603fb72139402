"""The Decide page: the three piles, their promises, and the work that is left."""
