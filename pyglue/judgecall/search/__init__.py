"""Every line of play from a position, and the outcomes they reach."""
