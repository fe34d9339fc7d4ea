from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SHARED = Path(__file__).parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    """The card data, the Comprehensive Rules and the acceptance cases, which aren't part of the repository."""
    if not SHARED.is_dir():
        pytest.skip("../shared isn't here")
    return SHARED
