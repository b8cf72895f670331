import pytest

from planvet.ontology.pellet.client import Pellet


@pytest.fixture(scope="session")
def pellet():
    with Pellet() as shared:
        yield shared
