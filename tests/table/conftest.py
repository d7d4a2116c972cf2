import secrets
from random import Random

import pytest


@pytest.fixture(autouse=True)
def same_deals(monkeypatch):
    """A table shuffles from the operating system's randomness; here each run gets the same."""
    monkeypatch.setattr(secrets, "randbelow", Random(1).randrange)
