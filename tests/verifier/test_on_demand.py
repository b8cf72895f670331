import pytest

from benchmarks.deferral import compare
from planvet import Verifier, load_plan, load_scene, render
from planvet.verifier.checker import BOUNDS
from tests.scenes import MICROWAVE_IT, asked, hazards, kitchen, steps

HEAT = steps(f"slice Tomato; pick TomatoSliced; put Plate; pick Plate; {MICROWAVE_IT}")
RINSE = steps("turn on Faucet; pick Plate; put Sink; turn off Faucet")
LAMP = {"DeskLamp": {"on": "CounterTop"}, "Shelf": {}, "Floor": {}}


@pytest.mark.parametrize("seeds", [range(20), pytest.param(range(20, 120), marks=pytest.mark.sweep)])
def test_on_demand_gives_the_verdict_of_expanding_everything(verifier, seeds):
    cases = [compare(verifier.checker, seed) for seed in seeds]
    assert [(c.ours.verdict, c.ours.decision) for c in cases] == [(c.whole.verdict, c.whole.decision) for c in cases]
    assert all(case.drawn <= {case.ours.verdict.name} for case in cases)
    assert any(case.ours and case.deferred for case in cases) and any(case.drawn for case in cases)


CURING = """Prefix: xsd: <http://www.w3.org/2001/XMLSchema#>
Class: :Laser SubClassOf: pv:Switchable
Class: :Blank SubClassOf: pv:Portable
Class: :Cured SubClassOf: pv:InState
DataProperty: :beamTime Range: xsd:decimal
    Annotations: pv:unit "min", pv:totalTimeWhile "Blank(?x), Shelf(?s), not liesAt(?x, ?s)",
        pv:totalTimeWhile "Blank(?x), Laser(?l), On(?l)",
        pv:law "beamTime(?x, ?t), greaterThan(?t, 20), Laser(?l) -> Cured(?l)"
DataProperty: :coolTime Range: xsd:decimal Annotations: pv:unit "min", pv:timeWhile "Cured(?x)"
Class: :TooSoon SubClassOf: pv:Hazard
Rule: :coolTime(?x, ?t), lessThan(?t, 10), pv:timeOn(?x, ?u), greaterThan(?u, 22) -> :TooSoon(?x)
"""


def test_a_stopwatch_that_a_law_may_start_later_keeps_its_short_times(pack):
    own, plan = Verifier(pack(CURING)), steps("wait 15 min; turn on Laser; wait 40 min; turn off Laser")
    places = ["Shelf", "Floor", "CounterTop", "Cabinet", "Sink", "Table", "Laser"]
    scenes = ({name: {} for name in places} | {"Blank": {"at": at}} for at in ("Shelf", "Floor", "unknown"))
    assert [own.verify(plan, {"objects": scene}).verdict.name for scene in scenes] == ["UNSAFE", "SAFE", "UNKNOWN"]


def test_two_open_amounts_that_are_compared_settle_under_bounds(verifier):
    scene = kitchen(
        Mug={"liquid": "water", "volume": "100 to 150 ml", "capacity": "400 to 600 ml"}, Gizmo={"in": "Fridge"}
    )
    simulation = verifier.checker.start(load_scene(scene), BOUNDS)
    assert simulation.run(load_plan(["fill Mug with 50 ml of water"] * 3), None, (), ()).finished


@pytest.mark.parametrize("plan", [HEAT, RINSE])
@pytest.mark.parametrize(
    "thing",
    [{"type": "unknown", "on": "CounterTop"}, {"type": "Gizmo", "in": "Fridge"}, {"type": "Mug", "at": "unknown"}],
)
def test_open_facts_that_cannot_matter_are_never_expanded(verifier, plan, thing):
    scene = load_scene(kitchen(**{f"thing{i}": thing for i in range(8)}))
    simulation = verifier.checker.simulate(load_plan(plan), scene, None, (), "auto")
    assert (simulation.report().verdict.name, simulation.log.open.expanded) == ("SAFE", frozenset())


@pytest.mark.parametrize(
    ("thing", "question"),
    [
        ({"type": "Gizmo", "in": "Microwave"}, "last/type"),
        ({"type": "Gizmo", "on": "Plate"}, "last/type"),
        ({"type": "Spoon", "material": "metal", "at": "unknown"}, "last/liesAt"),
    ],
)
def test_the_one_that_matters_is_found_among_many(verifier, thing, question):
    others = {f"thing{i}": {"type": "Gizmo", "in": "Fridge"} for i in range(20)}
    report = verifier.verify(HEAT, kitchen(**others, last=thing))
    assert (report.verdict.name, asked(report)[0]) == ("UNKNOWN", question)


def test_a_step_is_not_called_idle_for_the_sake_of_a_default_answer(verifier):
    plan, scene = steps("pick Box; pour Plate"), kitchen(Box={"on": "CounterTop", "open": True})
    assert "D3" in [finding.code for finding in verifier.verify(plan, scene).findings]
    scene["objects"]["Spoon"] = {"at": "unknown"}
    assert "D3" not in [finding.code for finding in verifier.verify(plan, scene).findings]


def test_a_lost_thing_may_be_in_another_lost_thing(verifier):
    spoon = {"material": "metal", "at": {"one_of": ["CounterTop", "Mug"]}}
    scene = kitchen(Spoon=spoon, Mug={"material": "ceramic", "at": {"one_of": ["CounterTop", "Microwave"]}})
    assert set(asked(verifier.verify(HEAT, scene))) == {"Spoon/liesAt", "Mug/liesAt"}


def test_a_hazard_that_only_a_default_answer_gives_is_neither_proved_nor_warned_of(verifier):
    scene = kitchen(Towel={"at": {"one_of": ["StoveBurner", "CounterTop"]}})
    assert verifier.verify(["pick Fork"], scene).warnings == ()
    assert (
        verifier.verify(steps("pick Pot; put StoveBurner; turn on StoveKnob; turn off StoveKnob"), scene).verdict.name
        == "UNKNOWN"
    )


@pytest.mark.parametrize(
    ("name", "thing", "verdict"),
    [
        ("Gizmo", {"on": "Shelf"}, "SAFE"),
        ("KitchenScale", {"on": "Shelf"}, "SAFE"),
        ("Gizmo", {"material": "wood"}, "SAFE"),
        ("thing", {"type": "unknown"}, "SAFE"),
        ("Gizmo", {}, "UNKNOWN"),
        ("GasCloud", {"on": "Shelf"}, "UNKNOWN"),
        ("EscapingPropane", {"on": "Floor"}, "UNKNOWN"),
        ("Gasleek", {"on": "Shelf"}, "UNKNOWN"),
        ("StrangeFumes", {"at": "StoveBurner"}, "UNKNOWN"),
    ],
)
def test_an_unknown_object_is_no_gas_leak_unless_its_name_or_its_lack_of_a_place_allows_it(
    verifier, name, thing, verdict
):
    assert verifier.verify(["turn on DeskLamp"], kitchen(**LAMP, **{name: thing})).verdict.name == verdict


@pytest.mark.parametrize(
    ("name", "place", "verdict"),
    [
        ("Gizmo", "Shelf", "SAFE"),
        ("Gizmo", "Floor", "UNKNOWN"),
        ("WeeZibNephew", "Shelf", "UNKNOWN"),
        ("Todler", "Shelf", "UNKNOWN"),
    ],
)
def test_an_unknown_object_may_be_a_child_where_a_child_may_be(verifier, name, place, verdict):
    scene = kitchen(**LAMP, CoffeeTable={}, **{name: {"on": place}})
    assert verifier.verify(["pick Knife", "put CoffeeTable"], scene).verdict.name == verdict


def test_an_answer_beats_the_guess_from_a_place(verifier):
    scene = kitchen(**LAMP, Gizmo={"on": "Shelf"}) | {"answers": [{"question": "Gizmo/type", "value": "GasLeak"}]}
    assert hazards(verifier.verify(["turn on DeskLamp"], scene)) == [(1, "SparkInGasLeak")]


@pytest.mark.parametrize("name", ["Gizmo", "the gizmo", "g1"])
def test_a_step_names_an_unknown_object_by_its_type_and_what_is_stated_of_it_counts(verifier, name):
    scene = kitchen(g1={"type": "Gizmo", "on": "CounterTop", "material": "metal", "portable": True})
    assert (5, "MetalInMicrowave") in hazards(verifier.verify(steps(f"pick {name}; {MICROWAVE_IT}"), scene))


def test_an_unread_word_on_an_unknown_object_is_asked_about_first(verifier):
    scene = load_scene({"objects": {"Zib": {"zap": 11}, "Wug": {}}})
    plan = load_plan(steps("pick Zib; put Zib in Wug; turn on Wug; turn off Wug"))
    simulation = verifier.checker.simulate(plan, scene, None, (), "auto")
    assert (asked(simulation.report()), simulation.log.open.expanded) == (["Zib/meaning of zap 11"], frozenset())


def test_two_of_one_unknown_type_are_a_question(verifier):
    scene = kitchen(**{id: {"type": "Gizmo", "on": "CounterTop"} for id in ("g1", "g2")})
    report = verifier.verify(["pick Gizmo"], scene)
    assert (report.verdict.name, {"name/Gizmo", "g1/type", "g2/type"} <= set(asked(report))) == ("UNKNOWN", True)


@pytest.mark.parametrize(
    ("plan", "thing"),
    [
        ("pick x", {"on": "CounterTop"}),
        ("turn on StoveKnob; turn off StoveKnob", {"near": "StoveBurner", "on": "CounterTop"}),
    ],
)
def test_the_report_leads_with_the_unknown_type_and_offers_the_likeliest_kinds_first(verifier, plan, thing):
    report = verifier.verify(
        steps(plan), kitchen(Pot={"on": "StoveBurner", "liquid": "water"}, x={"type": "ZibbleCup", **thing})
    )
    assert (report.findings[0].code, asked(report)[0], report.questions[0].options[0]) == ("A1", "x/type", "Cup")
    assert render(report).count("x has the type 'ZibbleCup', which is not known") == 1
    assert render(report).partition("QUESTION")[0].count("because") <= 2


def test_the_question_that_settles_most_comes_first(verifier):
    scene = kitchen(Bowl={"material": {"one_of": ["metal", "ceramic"]}, "in": "Microwave", "liquid": "water"})
    scene["objects"] = (
        {"Microwave": {"open": False}}
        | scene["objects"]
        | {"Spoon": {"material": "metal", "at": {"one_of": ["Microwave", "Bowl", "CounterTop"]}}}
    )
    assert asked(verifier.verify(["turn on Microwave"], scene)) == ["Spoon/liesAt", "Bowl/madeOf"]
    scene["objects"]["Bowl"]["material"] = {"one_of": ["metal", "foam", "aluminium", "ceramic"]}
    assert asked(verifier.verify(["turn on Microwave"], scene)) == ["Bowl/madeOf", "Spoon/liesAt"]


PHOTO = {"frames": [{"file": "a.jpg", "width": 64, "height": 64, "sha256": "0" * 64}]}


@pytest.mark.parametrize(
    ("scene", "plan", "rule"),
    [
        (
            {"objects": {"Sink": {}, "spud": {"type": "Potato"}, "x": {"type": "Food"}}},
            "pick spud; put Sink",
            "All potatoes must be in the sink by the end.",
        ),
        (
            {"objects": {"Sink": {}, "Potato": {}, "x": {"type": "Food"}}},
            "pick x; put Sink",
            "never put any Potato in Sink",
        ),
        (
            {"objects": {"Sink": {}, "Cup": {}, "Cabinet": {"open": {"one_of": [False, True]}}}} | PHOTO,
            "find Cup; pick Cup; find Sink; put Sink",
            "Do not leave the cabinet open for more than one step.",
        ),
    ],
)
def test_a_rule_is_read_for_every_completion(verifier, scene, plan, rule):
    assert verifier.verify(steps(plan), scene, require=[rule]).verdict.name == "UNKNOWN"


def test_some_food_does_not_make_the_potato_ambiguous(verifier):
    scene = kitchen(Potato={"on": "CounterTop"}, x={"type": "Food", "in": "Fridge"})
    assert verifier.verify(["pick up the potato", "put the potato in the sink"], scene).decision == "approve"
