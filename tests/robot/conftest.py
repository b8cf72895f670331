import pytest

from planvet import Verifier
from tests.robot.running import DEVICES


@pytest.fixture(scope="session")
def panels(private_cache):
    with Verifier(devices=DEVICES) as shared:
        yield shared
