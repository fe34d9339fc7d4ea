"""Positions, and the calls to clingo that lead from one to the next."""
