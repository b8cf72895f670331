import pytest

from planvet import Verifier
from tests.robot.running import DEVICES


@pytest.fixture(autouse=True)
def private_state(tmp_path, monkeypatch):
    monkeypatch.setenv("PLANVET_STATE", str(tmp_path / "state"))


@pytest.fixture(scope="session")
def panels(private_cache):
    with Verifier(devices=DEVICES) as shared:
        yield shared
