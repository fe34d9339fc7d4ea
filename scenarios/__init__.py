"""The library of scenarios. It is installed as judgecall.library, for the examples that `serve` offers."""
