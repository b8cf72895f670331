from types import SimpleNamespace

import pytest

from planvet.llm import model


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The pauses between retries, which are noted and not taken."""
    noted = []
    monkeypatch.setattr(model, "time", SimpleNamespace(sleep=noted.append, monotonic=model.time.monotonic))
    return noted
