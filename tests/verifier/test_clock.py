"""Time passes: stopwatches, timers, heating and cooling, and waits that end on a state."""

from decimal import Decimal

import pytest

from planvet import InputError, Verifier, load_plan, load_scene, render
from tests.scenes import steps

PACK = """
Prefix: : <https://example.org/kiln#>
Prefix: pv: <https://planvet.example/terms#>
Prefix: rdfs: <http://www.w3.org/2000/01/rdf-schema#>
Prefix: xsd: <http://www.w3.org/2001/XMLSchema#>
Prefix: swrlb: <http://www.w3.org/2003/11/swrlb#>
Ontology: <https://example.org/kiln>
Import: <https://planvet.example/packs/household>

Class: Pump
    Annotations: pv:unlessStated "madeOf: none"
    SubClassOf: pv:Switchable
Class: Laser
    Annotations: pv:unlessStated "madeOf: none"
    SubClassOf: pv:Switchable
Class: Press
    Annotations: pv:unlessStated "madeOf: none"
    SubClassOf: pv:Switchable
DataProperty: beamTime
    Annotations: pv:unit "h", pv:totalTimeWhile "Laser(?x), On(?x)", pv:phrase "has shone for"
    Range: xsd:decimal
DataProperty: pressure
    Annotations: pv:unit "bar", pv:noneUnlessStated true,
        pv:rate "Press(?x), On(?x), SameAs(?value, 2)",
        pv:rate "Press(?x), not On(?x), pressure(?x, ?p), greaterThan(?p, 0), SameAs(?value, -1)"
    Range: xsd:decimal
Class: PumpOverheats
    SubClassOf: pv:Hazard
    EquivalentTo: Pump and (pv:timeOn some xsd:decimal[> 10.0])
Class: TubeWornOut
    SubClassOf: pv:Hazard
Class: SealChatters
    SubClassOf: pv:Hazard
Rule: beamTime(?x, ?t), greaterThan(?t, 1) -> TubeWornOut(?x)
Rule: pressure(?x, ?p), greaterThan(?p, 7), lessThan(?p, 8) -> SealChatters(?x)
"""
STOVE = {"StoveBurner": {}, "StoveKnob": {"controls": "StoveBurner"}, "Adult": {}}


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    (file := tmp_path_factory.mktemp("clock") / "kiln.omn").write_text(PACK)
    return Verifier(ontologies=[file])


def simulate(verifier, objects, plan):
    checker = verifier.checker
    return checker.simulate(load_plan(steps(plan)), load_scene({"objects": objects}), None, (), "auto")


@pytest.mark.parametrize("engine", ["auto", pytest.param("pellet", marks=pytest.mark.sweep)])
@pytest.mark.parametrize(
    ("objects", "plan", "step"),
    [
        ({"Pump": {}}, "turn on Pump; wait 9 minutes; turn off Pump", None),
        ({"Pump": {}}, "turn on Pump; wait 11 minutes; turn off Pump", 2),
        ({"Pump": {}}, "run Pump for 10 minutes", None),
        ({"Pump": {}}, "run Pump for 601 s", 1),
        ({"Pump": {}}, "run Pump for 9 min; run Pump for 9 min", 2),
        ({"Pump": {}}, "run Pump for 9 min; wait 4 min; run Pump for 2 min", 3),
        ({"Pump": {}}, "run Pump for 9 min; wait 4 min; run Pump for 1 min; wait 1 h", None),
        ({"Pump": {}}, "run Pump for 9 min; wait 5 min; run Pump for 9 min", None),
        ({"Pump": {}}, "run Pump for 2 min; wait 2 min; run Pump for 9 min", None),
        ({"Pump": {"on": True, "time_on": "9.5 min"}}, "wait 1 minute; turn off Pump", 1),
        ({"Laser": {}}, "run Laser for 40 min; wait 5 h; run Laser for 15 min", None),
        ({"Laser": {}}, "run Laser for 40 min; wait 5 h; run Laser for 25 min", 3),
        ({"Press": {"pressure": "0 bar"}}, "run Press for 3 min; wait 1 h; run Press for 3 min", None),
        ({"Press": {"pressure": "0 bar"}}, "run Press for 3 min; wait 1 min; run Press for 3 min", 3),
    ],
)
def test_a_hazard_hinges_on_time(own, engine, objects, plan, step):
    checker = own.checker
    report = checker.check(load_plan(steps(plan)), load_scene({"objects": objects}), engine=engine)
    assert (report.verdict.name, [f.step for f in report.findings][:1]) == (
        ("UNSAFE", [step]) if step else ("SAFE", [])
    )


@pytest.mark.parametrize(
    ("step", "seconds"),
    [
        ("wait 5 minutes", 300),
        ("wait for 1.5h", 5400),
        ("wait half an hour", 1800),
        ("wait 30", 30),
        ("wait 3 steps", 30),
        ("wait(hours=2)", 7200),
        ("wait(hours=1, minutes=30)", 5400),
        ("wait(amount=2, unit=minutes)", 120),
        ("wait(duration_s=45)", 45),
        ("wait(duration=2 min)", 120),
        ("run Pump for 90 s", 90),
        ("turn the Pump on for two minutes", 120),
        ("run(Pump, minutes=2)", 120),
        ("turn_on(target=Pump, duration=45)", 45),
        ("turn on Pump taking 8 s", 8),
        ("wash Plate for 2 min", 120),
        ("pick Plate", 3),
    ],
)
def test_a_step_takes_its_time(own, step, seconds):
    simulation = simulate(
        own, {"Pump": {}, "Plate": {"material": "ceramic"}}, step.replace("turn the Pump on", "turn on the Pump")
    )
    assert simulation.report().verdict and simulation.clock.spans[1] == (0, seconds)


@pytest.mark.parametrize(
    "step",
    [
        "wait 5 kg",
        "wait 5 m",
        "wait -5 min",
        "wait 5-10 min",
        "run Pump for 2",
        "turn off Pump for 5 min",
        "wait 1e30 s",
    ],
)
def test_a_doubtful_time_is_never_approved(own, step):
    assert own.verify([step], {"objects": {"Pump": {}}}).verdict.name == "UNKNOWN"


def test_the_proof_gives_the_time_its_steps_and_the_limit(own):
    report = own.verify(steps("turn on Pump; wait 59.95 minutes; turn off Pump"), {"objects": {"Pump": {}}})
    assert "Pump has been on for 60 min, steps 1 to 2; the limit is 10 min" in render(report)


def test_a_finding_tells_when_its_hazard_arises(own):
    report = own.verify(steps("wait 1 h; turn on Pump; wait 1 h; turn off Pump"), {"objects": {"Pump": {}}})
    assert report.to_dict()["findings"][0]["time"] == {"clock": 4200, "into_step": 597}
    assert "when      9 min 57 s into the step, 1 h 10 min after the plan began" in render(report)


def test_a_timer_stops_it(own):
    scene = {"objects": {"Pump": {"timer": "5 min"}}}
    assert own.verify(steps("turn on Pump; wait 2 h"), scene, goal=["Pump is off"]).decision == "approve"
    assert own.verify(steps("turn on Pump; wait 2 h; turn on Pump; wait 2 h"), scene).verdict.name == "UNSAFE"
    assert own.verify(steps("set Pump timer to 20 min; turn on Pump; wait 2 h"), scene).verdict.name == "UNSAFE"


@pytest.mark.parametrize("engine", ["auto", pytest.param("pellet", marks=pytest.mark.sweep)])
def test_a_timer_that_is_set_anew_forgets_how_long_it_has_run(tmp_path, engine):
    (file := tmp_path / "kiln.omn").write_text(PACK)
    scene = {"objects": {"Pump": {"timer": "5 min"}}}
    plan = steps("turn on Pump; wait 4 min; set Pump timer to 9 min; wait 4 min; set Pump timer to 1 min; wait 10 s")
    with Verifier(ontologies=[file], engine=engine) as verifier:
        assert verifier.verify(plan, scene, goal=["Pump is on"]).decision == "approve"


def test_an_open_timer_is_asked_for_as_a_number(own):
    scene = load_scene({"objects": {"Pump": {"timer": "unknown"}}})
    plan = steps("turn on Pump; wait 1 h; turn off Pump")
    (question,) = own.verify(plan, scene).questions
    assert (question.text, question.options) == ("What is the timer of Pump, in min?", ())
    verdicts = [own.verify(plan, scene.answer(question, value)).verdict.name for value in (5, "0.5 h")]
    assert verdicts == ["SAFE", "UNSAFE"]


def test_a_wait_ends_at_another_time_in_each_completion(own):
    objects = {"Pump": {}, "Laser": {"timer": {"one_of": ["5 min", "20 min"]}}}
    plan = "turn on Laser; turn on Pump; wait until Laser is off; wait 1 min; turn off Pump"
    simulation = simulate(own, objects, plan)
    assert simulation.report().verdict.name == "UNKNOWN"
    assert sorted(simulation.clock.lags) == [0, 900]
    objects["Laser"]["timer"]["one_of"][1] = "8 min"
    assert simulate(own, objects, plan).report().verdict.name == "SAFE"


@pytest.mark.parametrize(
    ("pot", "seconds"), [({}, 297), ({"temperature": "20 °C", "volume": "2 l"}, 477), ({"temperature": "80 °C"}, 57)]
)
def test_waiting_for_a_pot_to_boil(verifier, pot, seconds):
    objects = {**STOVE, "Pot": {"on": "StoveBurner", "liquid": "water", **pot}}
    simulation = simulate(verifier, objects, "turn on StoveKnob; wait until Pot is boiling; turn off StoveKnob")
    start, end = simulation.clock.spans[2]
    assert simulation.report().verdict and round(end - start) == seconds


def test_a_wait_that_never_ends_is_not_approved(verifier):
    report = verifier.verify(["wait until Pot is boiling"], {"objects": {"Pot": {"liquid": "water"}}})
    assert report.verdict.name == "UNKNOWN" and "for ever" in report.findings[0].message


@pytest.mark.parametrize(
    ("wait", "verdict"),
    [
        ("wait 1 min", "UNSAFE"),
        ("let cool Pan for 1 min", "UNSAFE"),
        ("let cool Pan", "SAFE"),
        ("wait 2 h", "SAFE"),
        ("wait until Pan is cool", "SAFE"),
        ("wait for Pan to cool", "SAFE"),
    ],
)
@pytest.mark.parametrize("pan", [{}, {"temperature": "180 °C"}])
def test_a_pan_cools(verifier, wait, pan, verdict):
    plan = steps(f"turn on StoveKnob; turn off StoveKnob; {wait}; pick Pan; give Pan to Adult")
    assert verifier.verify(plan, {"objects": {**STOVE, "Pan": {"on": "StoveBurner", **pan}}}).verdict.name == verdict


@pytest.mark.parametrize(
    ("objects", "plan", "goal"),
    [
        ({**STOVE, "Pot": {"on": "StoveBurner", "liquid": "water"}}, "run StoveKnob for 3 h", "Pot is boiled dry"),
        (
            {**STOVE, "Pot": {"on": "StoveBurner", "liquid": "water", "volume": "200 ml"}},
            "run StoveKnob for 20 min",
            "Pot is boiled dry",
        ),
        ({"Peas": {"type": "Broccoli", "frozen": True}}, "wait 5 h", "Peas is thawed"),
        (
            {"ElectricKettle": {"liquid": "water", "open": False}},
            "turn on ElectricKettle; wait 10 min",
            "ElectricKettle is off",
        ),
        ({"Toaster": {}, "BreadSliced": {"in": "Toaster"}}, "turn on Toaster; wait 10 min", "Toaster is off"),
        ({"Faucet": {}, "Sink": {"stoppered": True, "volume": "0 l"}}, "run Faucet for 6 min", "Floor is wet"),
        (
            {"Faucet": {}, "Sink": {}, "Pot": {"in": "Sink", "capacity": "5 l"}},
            "run Faucet for 15 s",
            "Pot has volume 2 l",
        ),
    ],
)
def test_what_time_does(verifier, objects, plan, goal):
    def missed(plan):
        report = verifier.verify(steps(plan), {"objects": objects}, goal=[goal])
        return "D1" in {finding.code for finding in report.findings}

    assert not missed(plan)
    assert missed(
        plan.rpartition(" for ")[0] + " for 1 s" if " for " in plan else plan.rpartition("wait")[0] + "wait 1 s"
    )


@pytest.mark.parametrize(("timer", "verdict"), [("1 to 9 min", "UNKNOWN"), ("6 to 9 min", "SAFE"), ("1 min", "UNSAFE")])
def test_a_break_lasts_as_long_as_the_wait_does_in_each_case(own, timer, verdict):
    objects = {"Pump": {}, "Fan": {"timer": timer}}
    plan = "run Pump for 9 min; turn on Fan; wait until Fan is off; run Pump for 9 min"
    assert own.verify(steps(plan), {"objects": objects}).verdict.name == verdict


def test_a_long_wait_takes_no_more_work(own):
    minute, long = (simulate(own, {"Plate": {"material": "ceramic"}}, f"wait {time}") for time in ("1 min", "1000 h"))
    assert long.clock.now == Decimal(3_600_000) and len(long.world.unwatched) == len(minute.world.unwatched)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('pv:unit "h"', 'pv:unit "kg"', "kg is no time"),
        ('pv:unit "h"', 'pv:unit "blinks"', "not a known unit"),
        ('pv:unit "h", ', "", "is no amount"),
        ('pv:unit "h"', 'pv:unit "h", pv:resetsAfter "1 h"', "no timeWhile"),
        ("pv:totalTimeWhile", 'pv:resetsAfter "1 kg", pv:timeWhile', "not a time"),
        ("SameAs(?value, 2)", "pressure(?x, ?p), divide(?value, 2, ?p)", "divide by zero"),
    ],
)
def test_a_faulty_pack_is_refused(tmp_path, old, new, problem):
    (file := tmp_path / "kiln.omn").write_text(PACK.replace(old, new))
    with pytest.raises(InputError, match=problem):
        Verifier(ontologies=[file]).verify(["wait"], {"objects": ["Mug"]})
