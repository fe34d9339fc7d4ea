"""Open play: what can happen when players are free to act."""
