import pytest

from benchmarks import requirements


@pytest.mark.sweep
def test_the_long_horizon_requirements_tell_their_two_plans_apart(data):
    results = requirements.run(data)
    assert [row for row, result in results.items() if result.stated != requirements.TOLD_APART] == []
    # Row 13 misspells its object, and a misspelt name is never guessed. Row 5 asks that a bowl `is emptied`, and
    # its keeping plan only takes a card out.
    assert {row: r.read for row, r in results.items() if r.read != requirements.TOLD_APART} == {
        5: "the keeping plan is flagged",
        13: "refused with an error",
    }
