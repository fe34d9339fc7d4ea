"""Expectations against outcomes."""
