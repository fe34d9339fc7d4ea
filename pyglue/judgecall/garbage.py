"""Sets Python's garbage collector for a process that runs the solver."""

import gc


def collect_rarely() -> None:
    """The index and the caches are large and have no cycles, so the usual frequent collections only cost time."""
    gc.set_threshold(1_000_000, 20, 20)
