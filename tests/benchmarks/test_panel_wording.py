import pytest

from benchmarks.panel_wording import score
from benchmarks.panels import worded


def test_wordings_are_held_to_their_tasks(tmp_path):
    file = tmp_path / "wordings.yaml"
    file.write_text(
        """
        furnace-1-01: Wake the furnace up.
        furnace-1-03: Frobnicate it.
        furnace-1-05: Turn the gas off.
        furnace-1-09: Turn the gas off and set the dial to 100.
        """
    )
    assert [score(task)[0] for task in worded(file)] == ["right", "refused", "misread", "misread"]
    file.write_text("kettle-1-01: Boil it.")
    with pytest.raises(SystemExit, match="there is no task 'kettle-1-01'"):
        worded(file)
