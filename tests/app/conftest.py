import shutil

import pytest

MARKUP = "<img src=x onerror=alert(1)><b id=injected>bold</b>"
WARNINGS = (
    "Do not put a wooden spoon in the dishwasher.",
    "Never put a book in the fridge.",
    "Do not put a pillow in the bathtub.",
)
UNREAD = "Never disregard the advice of your dealer."
MANUAL = "\n\n".join(["House rules", f"The label reads {MARKUP} in full.", *WARNINGS, UNREAD])


@pytest.fixture(scope="session")
def drafted(tmp_path_factory, private_cache, no_ambient_model):
    """A workspace with candidates 1 to 3, one for each warning, and one gap. It is drafted once."""
    from planvet import Workspace

    folder = tmp_path_factory.mktemp("drafted")
    (folder / "rules.txt").write_text(MANUAL)
    with Workspace(folder / "workspace") as workspace:
        workspace.synthesize([folder / "rules.txt"])
        assert tuple(candidate.draft.quote.exact for candidate in workspace.candidates()) == WARNINGS
    return folder / "workspace"


@pytest.fixture
def workspace(drafted, tmp_path):
    """A copy of it, where the commands look by default when they run in `tmp_path`."""
    return shutil.copytree(drafted, tmp_path / ".planvet")


@pytest.fixture(scope="module")
def browser():
    from benchmarks import review

    if review.chromium() is None:
        pytest.skip("Chromium is not on PATH: run the tests through scripts/with-browser")
    with review.browsing() as browser:
        yield browser
