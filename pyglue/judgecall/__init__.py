"""A rules checker for Magic: The Gathering."""
