"""Compiled cards: the pack, names and coverage."""
