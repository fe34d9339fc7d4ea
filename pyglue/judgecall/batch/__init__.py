"""Runs sets of scenarios: in worker processes or on a cluster, with results written as they come."""
