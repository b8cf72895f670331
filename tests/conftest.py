import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PLANVET_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def data():
    folder = Path(os.environ.get("PLANVET_DATA", ROOT.parent / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip("the public test data is absent: set PLANVET_DATA to its folder")
    return folder


@pytest.fixture(scope="session")
def verifier(private_cache):
    from planvet import Verifier

    with Verifier() as shared:
        yield shared


@pytest.fixture
def pack(tmp_path):
    """Writes Manchester frames as a user's ontology. `:Name` is the user's, and `pv:Name` is planvet's."""

    def write(frames, name="mine.omn"):
        path = tmp_path / name
        path.write_text(
            "Prefix: : <urn:mine#>\nPrefix: pv: <https://planvet.example/terms#>\n"
            "Ontology: <urn:mine>\nImport: <https://planvet.example/packs/household>\n" + frames
        )
        return path

    return write
