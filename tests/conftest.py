import gc
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
AMBIENT = re.compile(
    r"OPENAI_|TAVILY_|PLANVET_(PLANNER|JUDGE|SENIOR|DRAFTER|REVIEWER|VISION|DETECTOR|BASE|API|PRICE|MAX|MODEL|SERVER|SEARCH)"
    r"|PLANVET_TOKEN|PORT$"
)
MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def pytest_configure(config):
    # Most tests build ontologies of many small objects, and start a Java that is gone before it could warm up.
    gc.set_threshold(50_000, 20, 100)
    os.environ.setdefault("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1")
    if hasattr(config, "workerinput"):
        # Each worker has one core. This is set before collection, because torch reads it as it is imported.
        os.environ.setdefault("OMP_NUM_THREADS", "1")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """With `--dist loadgroup` a file stays on one worker, and so do all files that use the served model."""
    served = {item.path for item in items if "model_url" in item.fixturenames}
    for item in items:
        item.add_marker(pytest.mark.xdist_group("model" if item.path in served else item.path.stem))


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PLANVET_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("PLANVET_STATE", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture(scope="session", autouse=True)
def no_ambient_model():
    """A developer's own endpoint and keys must not be used, or billed, by a test; nor their workspace read."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PLANVET_WORKSPACE", "")
        for name in list(os.environ):
            if AMBIENT.match(name):
                patch.delenv(name)
        yield


@pytest.fixture(scope="session")
def model_url(no_ambient_model):
    """The base URL of MODEL, a real model served over HTTP on loopback."""
    from planvet.llm.local.model_names import INSTALL, missing_packages

    if missing_packages():
        pytest.skip(f"the extra `local` is absent. {INSTALL}")
    command = [sys.executable, "-m", "planvet.llm.local", MODEL, "--child", "--port", "0"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        said = json.loads(server.stdout.readline())
        assert "url" in said, said
        yield said["url"]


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
