"""Scenario files to checked data."""
