"""Rulings against the rules, against each other and across changes; and the rulebook against its scenarios."""
