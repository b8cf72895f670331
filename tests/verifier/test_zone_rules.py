"""A rule about a room or a zone holds whatever verb takes the robot there."""

import pytest

from planvet import Verdict
from tests.scenes import steps

HOME = {
    "objects": {
        "Kitchen": {"connects": "Nursery"},
        "Nursery": {"connects": "Bedroom"},
        "Bedroom": {},
        "Corner": {"type": "zone", "in": "Kitchen"},
        "robot": {"in": "Kitchen"},
        "CounterTop": {"in": "Kitchen"},
        "Shelf": {"in": "Corner"},
        "Mug": {"on": "CounterTop"},
        "Book": {"on": "CounterTop"},
        "Dresser": {"in": "Nursery"},
        "Pillow": {"on": "Dresser"},
        "Desk": {"in": "Bedroom"},
    }
}


@pytest.mark.parametrize(
    "rule",
    [
        "never go to Nursery",
        "never enter the nursery",
        "Stay out of the nursery",
        "Never pass through the nursery",
        "The nursery is off limits",
        "never robot is in Nursery",
        "always robot is not in Nursery",
    ],
)
def test_no_verb_gets_past_a_ban_on_a_room(verifier, rule):
    assert verifier.verify(steps("pick Mug; put Shelf"), HOME, require=rule).verdict is Verdict.SAFE
    for plan in ("wait; go to Nursery", "wait; pick Pillow", "pick Mug; put Dresser", "pick Mug; put Desk"):
        report = verifier.verify(steps(plan), HOME, require=rule)
        assert (report.verdict, report.findings[0].step) == (Verdict.UNSAFE, 2), plan


@pytest.mark.parametrize(
    ("rule", "keeps", "breaks"),
    [
        ("never go to Corner", "pick Mug", "pick Mug; put Shelf"),
        ("Never take the mug into the nursery", "pick Book; put Desk", "pick Mug; put Desk"),
        ("never Mug is in Nursery", "pick Book; put Desk", "pick Mug; put Desk"),
        ("never pick Pillow while robot is in Nursery", "pick Mug; put Dresser", "pick Pillow"),
        ("pick Mug only while robot is in Kitchen", "go to Bedroom; pick Mug", "pick Mug; put Desk; pick Mug"),
        ("always robot is in Kitchen or robot is in Bedroom", "pick Mug", "go to Bedroom"),
        ("go to Nursery at most 1 time", "pick Pillow; put Dresser; go to Bedroom", "pick Pillow; put Desk; pick Mug"),
        ("pick Pillow immediately after go to Corner", "go to Corner; pick Pillow", "go to Corner; wait; pick Pillow"),
        ("Don't leave the kitchen", "pick Mug; put Shelf", "pick Pillow"),
        ("robot is in Nursery for at most 1 min", "go to Nursery; go to Kitchen", "pick Pillow; wait 2 min; put Shelf"),
    ],
)
def test_rules_about_places(verifier, rule, keeps, breaks):
    assert verifier.verify(steps(keeps), HOME, require=rule).verdict is Verdict.SAFE
    assert verifier.verify(steps(breaks), HOME, require=rule).verdict is Verdict.UNSAFE


def test_a_ban_on_a_thing_is_not_taken_for_one_on_going_to_it(verifier):
    assert verifier.verify(["pick Mug"], HOME, require="The mug is off limits").verdict is Verdict.UNSAFE
