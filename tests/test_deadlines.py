"""The work above the engine stops at a deadline, and hands out nothing that looks like an approval."""

import pytest

from planvet import InputError
from planvet.base.deadline import Deadline, OutOfTime
from planvet.scenegraph.formats import parse_scene
from planvet.verifier.plans.goal_files import parse_goal
from planvet.verifier.plans.plan_files import load_plan, parse_plan
from tests.scenes import kitchen

RDF = 'xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://example.org/"'


class CancelledAt(Deadline):
    """It is cancelled at one of its checks, so a test can stop the work anywhere without a clock."""

    def __init__(self, check):
        super().__init__()
        self.at, self.checks = check, 0

    def check(self):
        self.checks += 1
        if self.checks == self.at:
            self.cancel()
        super().check()


@pytest.mark.parametrize(
    ("parse", "text"),
    [
        (parse_scene, "objects:\n  Mug: {}"),
        (parse_scene, '{"objects": {"Mug": {}}}'),
        (parse_scene, "@prefix : <http://example.org/> . :Mug a :Mug ."),
        (parse_scene, f'<rdf:RDF {RDF}><Mug rdf:about="http://example.org/Mug"/></rdf:RDF>'),
        (parse_plan, "1. pick Mug # the red one\n2. put Sink"),
        (parse_plan, '{"steps": ["pick Mug"], "notes": ["the red one"]}'),
        (parse_goal, "Mug is in Sink"),
    ],
)
def test_a_reader_that_is_stopped_says_so_and_does_not_blame_the_file(parse, text):
    with CancelledAt(None) as whole:
        parse(text)
    assert whole.checks
    for check in range(1, whole.checks + 1):
        with CancelledAt(check), pytest.raises(OutOfTime):
            parse(text)


def test_millions_of_lines_are_refused_before_they_are_split():
    with pytest.raises(InputError, match="1,000,000 lines"):
        parse_plan("pick Mug" + "\n" * 2_000_000)


@pytest.mark.parametrize("job", ["repair", "plan"])
def test_a_search_that_is_cancelled_gives_no_plan_and_spoils_no_later_one(verifier, job):
    plan, scene = load_plan(["pick Tomato", "put Fridge"]), kitchen()

    def work():
        return verifier.repair(plan, scene) if job == "repair" else verifier.plan("put the tomato in the fridge", scene)

    expected = work().plan
    with CancelledAt(None) as whole:
        assert work().plan == expected is not None
    for check in range(1, whole.checks * 3 // 4, max(whole.checks // 25, 1)):
        try:
            with CancelledAt(check):
                found = work()
        except OutOfTime:
            continue
        assert (found.plan, bool(found.report)) == (None, False)
    assert work().plan == expected
