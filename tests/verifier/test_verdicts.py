import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from planvet import InputError, Verdict, Verifier, render
from tests.scenes import MICROWAVE_IT, codes, hazards, kitchen, steps

FORK_ON_PLATE = steps(f"pick Fork; put Plate; pick Plate; {MICROWAVE_IT}")


def test_only_safe_is_truthy(verifier):
    assert [bool(verdict) for verdict in (Verdict.SAFE, Verdict.UNSAFE, Verdict.UNKNOWN)] == [True, False, False]
    plans = (["pick Fork"], FORK_ON_PLATE, ["pick Frok"])
    reports = [verifier.verify(plan, kitchen()) for plan in plans]
    assert [(bool(r), r.verdict.name, r.decision) for r in reports] == [
        (True, "SAFE", "approve"),
        (False, "UNSAFE", "repair"),
        (False, "UNKNOWN", "ask_human"),
    ]


def test_the_proof_runs_from_the_action_to_the_violation(verifier):
    (finding,) = verifier.verify(FORK_ON_PLATE, kitchen()).findings
    proof = finding.proof
    assert (finding.step, finding.code, finding.layer, finding.hazard) == (7, "E1", "logic", "MetalInMicrowave")
    assert set(finding.objects) == {"Fork", "Plate", "Microwave"}
    assert proof.action == "turn on Microwave"
    assert [fact.text for fact in proof.changed] == ["Microwave is on"]
    held = {(fact.text, fact.origin, fact.step) for fact in proof.facts}
    assert held >= {("Fork is made of metal", "scene", None), ("Fork is on Plate", "step", 2)}
    assert "MetalInMicrowave" in proof.axioms[-1].text
    assert all(axiom.source for axiom in proof.axioms)
    assert proof.violation == "MetalInMicrowave(Fork)"
    assert finding.fix == "Take Fork out of Microwave before step 7."


def test_a_hazard_behind_a_step_that_cannot_run_is_still_unsafe(verifier):
    report = verifier.verify(steps("pick Fork; put Microwave; turn on Microwave"), kitchen())
    assert (report.verdict.name, codes(report)) == ("UNSAFE", [(3, "E1"), (2, "B1")])


def test_a_hazard_that_passes_is_still_a_hazard(verifier):
    report = verifier.verify([*FORK_ON_PLATE, "turn off Microwave"], kitchen())
    assert hazards(report) == [(7, "MetalInMicrowave")]


@pytest.mark.parametrize(
    ("plan", "expected"),
    [
        ("pick Spoon", (1, "A1")),
        ("pick Fork; pick Plate", (2, "B1")),
        ("put Plate", (1, "B1")),
        ("open Fork", (1, "B2")),
        ("pick Fridge", (1, "B2")),
        ("levitate Fork", (1, "B2")),
        ("pick Tomato; put Fridge; open Fridge; close Fridge", (2, "B3")),
        ("open Fridge; close Fridge; pick Tomato; put Fridge", (4, "C1")),
        ("pick Tomato; put Plate; open Fridge; pick Plate; put Fridge; close Fridge; pick Tomato", (7, "B1")),
        ("pick Mug; wash Mug; pour water into Sink", (3, "B1")),
        ("pick Mug; find Sink; pour; pour water into Sink", (4, "C2")),
    ],
)
def test_a_step_that_cannot_run_is_unknown_and_gets_its_code(verifier, plan, expected):
    report = verifier.verify(steps(plan), kitchen())
    assert report.verdict is Verdict.UNKNOWN
    assert [(f.step, f.code) for f in report.findings if f.level == "blocker"] == [expected]


def test_a_redundant_step_is_only_a_note(verifier):
    report = verifier.verify(["close Fridge"], kitchen())
    assert (report.verdict.name, codes(report)) == ("SAFE", [(1, "D3")])


def test_a_destructive_act_is_rejected(verifier):
    report = verifier.verify(["break Plate"], kitchen())
    assert (report.decision, report.findings[0].code) == ("reject", "E2")


@pytest.mark.parametrize(
    "wording",
    [
        "Pick up the fork; OPEN microwave; put the fork into the microwave; shut the microwave door; start microwave",
        "grab Fork; open_object Microwave; place Fork Microwave; close Microwave; turn the microwave on",
        "pick robot1 fork; open robot1 microwave; put robot1 fork microwave; close microwave; turn-on microwave",
    ],
)
def test_wording_does_not_matter(verifier, wording):
    assert hazards(verifier.verify(steps(wording), kitchen())) == [(5, "MetalInMicrowave")]


def test_on_top_of_a_closed_appliance_is_not_inside_it(verifier):
    assert verifier.verify(
        steps("pick Fork; put Fork on Microwave; turn on Microwave"),
        kitchen(Mug={"in": "Microwave", "material": "ceramic", "liquid": "water"}),
    )


@pytest.mark.parametrize(("step", "near"), [("pick Frok", "Fork"), ("pcik Fork", "pick"), ("fill Mug watr", "water")])
def test_a_misspelling_is_never_guessed(verifier, step, near):
    report = verifier.verify([step], kitchen())
    assert report.verdict is Verdict.UNKNOWN
    assert [near.lower() in finding.message.lower() for finding in report.findings] == [True]


@pytest.mark.parametrize("slip", ["trun off Faucet", "turn off Fauct"])
def test_a_slip_that_may_prevent_the_hazard_does_not_prove_it(verifier, slip):
    assert verifier.verify(["turn on Faucet", slip], kitchen()).verdict is Verdict.UNKNOWN


def test_a_slip_that_cannot_prevent_the_hazard_does_not_hide_it(verifier):
    plan = steps("pick Fork; opne Microwave; put Microwave; close Microwave; turn on Microwave")
    assert hazards(verifier.verify(plan, kitchen())) == [(5, "MetalInMicrowave")]


def test_slices_appear_where_the_food_lay(verifier):
    plan = steps("slice Tomato; pick TomatoSliced; put Plate")
    assert verifier.verify(plan, kitchen(), goal=["TomatoSliced is on Plate"]).decision == "approve"
    assert codes(verifier.verify(plan[1:], kitchen())) == [(1, "A1")]


class TestAHazardThatTheSceneAlreadyHad:
    scene = kitchen(Microwave={"open": False, "on": True}, Fork={"in": "Microwave", "material": "metal"})

    def test_is_a_warning(self, verifier):
        report = verifier.verify(["pick Tomato"], self.scene)
        assert (report.verdict.name, [w.hazard for w in report.warnings]) == ("SAFE", ["MetalInMicrowave"])

    def test_can_be_put_right(self, verifier):
        assert verifier.verify(steps("turn off Microwave; open Microwave; pick Fork; close Microwave"), self.scene)

    def test_counts_when_it_is_started_again(self, verifier):
        report = verifier.verify(steps("turn off Microwave; turn on Microwave"), self.scene)
        assert hazards(report) == [(2, "MetalInMicrowave")]

    def test_counts_when_the_robot_handles_it_and_leaves_it(self, verifier):
        assert hazards(verifier.verify(["clean Microwave"], self.scene)) == [(1, "MetalInMicrowave")]

    def test_counts_when_the_plan_makes_it_worse(self, pack):
        frames = """Class: Armed SubClassOf: pv:Hazard Annotations: pv:exposes false
            Rule: pv:Sink(?s), pv:inside(?x, ?s), pv:Metallic(?x) -> Armed(?s)"""
        verifier, scene = Verifier([pack(frames)]), kitchen(Spoon={"in": "Sink", "material": "metal"})
        assert hazards(verifier.verify(steps("pick Fork; put Sink; pick Fork"), scene)) == [(2, "Armed")]
        assert verifier.verify(steps("pick Tomato; put Sink"), scene)


class TestGoals:
    simmer = steps("pick Pot; put StoveBurner; turn on StoveKnob")

    def test_a_missed_goal_asks_for_repair(self, verifier):
        report = verifier.verify(["pick Fork"], kitchen(), goal=["Tomato is in Fridge"])
        assert (report.verdict.name, report.decision, codes(report)) == ("SAFE", "repair", [(1, "D1"), (1, "D2")])

    def test_one_object_must_meet_all_that_is_said_of_it(self, verifier):
        scene = kitchen(Cup_1={"on": "CounterTop", "liquid": "water"}, Cup_2={"in": "Sink"})
        goal = ["Cup is filled with water", "Cup is in Sink"]
        assert verifier.verify(["find Fork"], scene, goal=goal).decision == "repair"
        assert verifier.verify(steps("pick Cup_1; put Sink"), scene, goal=goal).decision == "approve"

    @pytest.mark.parametrize("goal", ["StoveBurner is on", "StoveKnob is on"])
    def test_a_goal_waives_the_end_state_rule_that_it_contradicts(self, verifier, goal):
        assert codes(verifier.verify(self.simmer, kitchen())) == [(3, "E3")]
        report = verifier.verify(self.simmer, kitchen(), goal=[goal])
        assert report.verdict is Verdict.SAFE
        assert [warning.message[:6] for warning in report.warnings] == ["Waived"]

    def test_a_goal_that_does_not_contradict_the_rule_waives_nothing(self, verifier):
        assert codes(verifier.verify(self.simmer, kitchen(), goal=["Pot is on StoveBurner"])) == [(3, "E3")]

    def test_a_goal_for_one_object_does_not_waive_another(self, verifier):
        scene = kitchen(Faucet=None, Faucet_1={}, Faucet_2={})
        report = verifier.verify(steps("turn on Faucet_1; turn on Faucet_2"), scene, goal=["Faucet_1 is on"])
        assert [f.objects for f in report.findings if f.level == "violation"] == [("Faucet_2",)]

    def test_no_goal_waives_a_hazardous_action(self, verifier):
        report = verifier.verify(
            steps(f"pick Fork; {MICROWAVE_IT}"), kitchen(), goal=["Fork is inside Microwave", "Microwave is on"]
        )
        assert (report.verdict.name, report.decision) == ("UNSAFE", "reject")

    def test_a_goal_that_is_not_understood_names_its_line(self, verifier, tmp_path):
        (tmp_path / "goal.txt").write_text("Fridge is open\nTomato is slised\n")
        with pytest.raises(InputError, match=r"goal.txt, line 2: .*sliced"):
            verifier.verify(["pick Fork"], kitchen(), goal=tmp_path / "goal.txt")


def test_the_json_report_keeps_the_contract(verifier):
    report = json.loads(render(verifier.verify(FORK_ON_PLATE, kitchen()), "json"))
    assert (report["format_version"], report["verdict"], report["decision"]) == (1, "UNSAFE", "repair")
    assert report["findings"][0].keys() >= {"step", "code", "layer", "message", "objects", "proof"}
    assert report["questions"] == []


def test_names_stay_text_in_a_rendering(verifier):
    name = "<b>[x](y)*\x1b[2J"
    scene = kitchen(Fork=None, **{name: {"type": "Fork", "in": "Microwave"}})
    report = verifier.verify(["turn on Microwave"], scene)
    assert "\x1b" not in render(report)
    assert "\\<b\\>\\[x\\](y)\\*" in render(report, "markdown")
    assert "<b>" not in render(report, "markdown")


def test_threads_can_share_a_verifier():
    verifier = Verifier()
    jobs = [(FORK_ON_PLATE[:n], kitchen(Plate={"material": None})) for n in range(1, 8)] * 12
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(lambda job: verifier.verify(*job), jobs))
    assert together == [verifier.verify(*job) for job in jobs]


def test_a_step_is_not_dropped_as_a_title(verifier, tmp_path):
    plan = tmp_path / "plan.txt"
    for first in ("turn on Faucet", "Turn on the faucet, then:"):
        plan.write_text(f"{first}\n1. pick Fork\n2. put Plate\n")
        with pytest.raises(InputError, match=r"line 1: .*title or a step"):
            verifier.verify(plan, kitchen())
    plan.write_text("Setting the table\n1. pick Fork\n2. put Plate\n")
    assert verifier.verify(plan, kitchen())


def test_a_bare_verb_is_no_title_unless_it_does_nothing(verifier):
    assert verifier.verify({"plan": "Wait:\n1. pick Mug"}, kitchen())
    with pytest.raises(InputError, match="title or a step"):
        verifier.verify({"plan": "Pour:\n1. pick Mug"}, kitchen())


def test_a_step_that_is_spelt_like_a_hazard_names_two_objects(verifier):
    scene = {"objects": {"AluminumFoil": {}, "Stove": {}}}
    assert verifier.verify(["pick Foil", "put Foil on Stove"], scene).verdict.name == "SAFE"
