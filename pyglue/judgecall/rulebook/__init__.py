"""The files of asp/, indexed: their rules, their vocabulary, and the slice that a step needs."""
