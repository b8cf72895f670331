"""Amounts have units, add up, and are intervals where they are not known."""

import pytest

from planvet import InputError, Verifier, load_plan, load_scene, render
from tests.scenes import steps

PACK = """
Prefix: : <https://example.org/lab#>
Prefix: pv: <https://planvet.example/terms#>
Prefix: rdfs: <http://www.w3.org/2000/01/rdf-schema#>
Prefix: xsd: <http://www.w3.org/2001/XMLSchema#>
Prefix: swrlb: <http://www.w3.org/2003/11/swrlb#>
Ontology: <https://example.org/lab>
Import: <https://planvet.example/packs/household>

Class: Rack
    Annotations: pv:unlessStated "madeOf: none"
    SubClassOf: pv:Surface
Class: Flask
    Annotations: pv:unlessStated "madeOf: none"
    SubClassOf: pv:Portable
DataProperty: salt
    Annotations: pv:unit "g", pv:noneUnlessStated true
    Range: xsd:decimal[>= 0.0]
Class: Salting
    Annotations: rdfs:label "salt", pv:unit "g", pv:usage "?target with ?amount",
        pv:effect "-> increase salt(?target, ?amount)"
    SubClassOf: pv:Handling
Class: RackCollapses
    SubClassOf: pv:Hazard
Class: Crystallises
    SubClassOf: pv:Hazard
    EquivalentTo: salt some xsd:decimal[> 40.0, < 41.0]
Class: Beaker
    Annotations: pv:unlessStated "madeOf: none"
    SubClassOf: pv:Portable, pv:Fillable
Class: BeakerTooFull
    SubClassOf: pv:Hazard
Rule: Beaker(?x), pv:volume(?x, ?v), greaterThan(?v, 100) -> BeakerTooFull(?x)
Class: Balance
    Annotations: pv:unlessStated "madeOf: none"
    SubClassOf: pv:Surface
Class: BalanceSticks
    SubClassOf: pv:Hazard
Rule: Balance(?x), pv:load(?x, ?n), pv:maxLoad(?x, ?m), greaterThan(?n, 3.5), lessThan(?n, ?m) -> BalanceSticks(?x)
Class: FlaskTooWarm
    SubClassOf: pv:Hazard
Rule: Rack(?x), pv:load(?x, ?n), pv:maxLoad(?x, ?m), greaterThan(?n, ?m) -> RackCollapses(?x)
Rule: Salting(?a), pv:target(?a, ?x), Flask(?x), pv:temperature(?x, ?t), greaterThan(?t, 30) -> FlaskTooWarm(?a)
"""


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    (file := tmp_path_factory.mktemp("amounts") / "lab.omn").write_text(PACK)
    return Verifier(ontologies=[file])


def reaches(verifier, objects, plan, *goal):
    report = verifier.verify(steps(plan), {"objects": objects}, goal=list(goal))
    return not {"D1", "B1", "B2", "A1"} & {finding.code for finding in report.findings}


@pytest.mark.parametrize("engine", ["auto", "pellet"])
def test_no_volume_holds_until_a_step_changes_the_vessel(own, engine):
    scene = {"objects": {"Beaker": {"volume": "none"}, "Drawer": {"open": True}}}
    idle = own.checker.check(load_plan(["open Drawer"]), load_scene(scene), engine=engine)
    assert [finding.code for finding in idle.findings] == ["D3"]
    assert own.verify(["fill Beaker with water"], scene).verdict.name == "UNKNOWN"


def test_a_sum_is_tried_between_a_threshold_and_an_open_limit(own):
    tray = {"mass": "0.1 kg", "on": "Balance"}
    objects = {"Balance": {"max_load": "3 to 4 kg"}, "Tray": tray, "Flask": {"mass": "3 to 4 kg"}}
    report = own.verify(["pick Flask", "put Balance"], {"objects": objects})
    assert "BalanceSticks" in {finding.hazard for finding in report.findings}


JUG = {"Pitcher": {"liquid": "water", "volume": "1.5 l"}, "Mug": {"capacity": "300 ml"}}


@pytest.mark.parametrize(
    "step",
    [
        "pour 50 ml from Pitcher into Mug",
        "pour 50ml of water from Pitcher into Mug",
        "pour 0.05 l into Mug",
        "pour 5 cl water into the Mug",
        "pour(amount=50 ml, source=Pitcher, target=Mug)",
        "pour(target=Mug, volume_ml=50)",
    ],
)
def test_pours_add_and_subtract(verifier, step):
    assert reaches(verifier, JUG, f"pick Pitcher; {step}; {step}", "Mug has volume 100 ml", "Pitcher has volume 1.4 l")


def test_a_vessel_holds_no_more_than_its_capacity(verifier):
    objects = {**JUG, "Mug": {"capacity": "300 ml", "on": "Table"}, "Table": {}}
    assert reaches(verifier, objects, "pick Pitcher; pour Pitcher into Mug", "Mug has volume 0.3 l", "Table is wet")
    assert not reaches(verifier, objects, "pick Pitcher; pour 300 ml into Mug", "Table is wet")


@pytest.mark.parametrize(
    "step", ["pour 2 l into Mug", "pour 50 into Mug", "pour 50 kg into Mug", "pour -5 ml into Mug"]
)
def test_a_doubtful_amount_is_never_approved(verifier, step):
    assert not verifier.verify(["pick Pitcher", step], {"objects": JUG})


def test_temperatures_mix(verifier):
    objects = {
        "Pitcher": {"liquid": "water", "temperature": "20 °C"},
        "Mug": {"liquid": "tea", "volume": "100 ml", "temperature": "194 °F"},
    }
    assert reaches(verifier, objects, "pick Pitcher; pour 150 ml into Mug", "Mug is not hot")
    assert reaches(verifier, objects, "pick Pitcher; pour 50 ml into Mug", "Mug is hot")


def test_doses_add_up(verifier):
    objects = {"Adult": {}, "Medicine": {}, "Pill": {"type": "Medicine", "dose": "0.5 g"}}
    plan = "pick Pill; give Pill to Adult; pick Medicine; give 250 mg of Medicine to Adult"
    assert reaches(verifier, objects, plan, "Adult has dose taken 750 mg")


def test_a_sum_is_proved_with_its_parts(own):
    objects = {"Rack": {"max_load": "10 kg"}, "Box": {"on": "Rack", "mass": 7}, "Pot": {"mass": "3500 g"}}
    report = own.verify(steps("pick Pot; put Rack"), {"objects": objects})
    assert report.verdict.name == "UNSAFE"
    assert "Rack carries 10.5 kg: 3.5 kg from Pot + 7 kg from Box" in render(report)
    assert own.verify(steps("pick Box; put Floor; pick Pot; put Rack"), {"objects": objects}).verdict


@pytest.mark.parametrize(
    ("rack", "flask", "verdict"),
    [
        ({}, {}, "SAFE"),
        ({"max_load": "10 kg"}, {}, "UNKNOWN"),
        ({"max_load": "10 kg"}, {"mass": "1 to 3 kg"}, "SAFE"),
        ({"max_load": "2 kg"}, {"mass": "1 to 3 kg"}, "UNKNOWN"),
        ({"max_load": "900 g"}, {"mass": "between 1 kg and 3 kg"}, "UNSAFE"),
    ],
)
def test_a_missing_amount_is_asked_for_only_where_a_stated_one_makes_it_matter(own, rack, flask, verdict):
    report = own.verify(steps("pick Flask; put Rack"), {"objects": {"Rack": rack, "Flask": flask}})
    asked = ["What is the mass of Flask, in kg?"] * (verdict == "UNKNOWN")
    assert (report.verdict.name, [question.text for question in report.questions]) == (verdict, asked)


def test_an_interval_covers_a_narrow_window_after_a_sum(own):
    scene = load_scene({"objects": {"Flask": {"salt": "0 to 30 g", "temperature": "20 °C"}}})
    report = own.verify(["salt Flask with 20 g"], scene)
    assert report.verdict.name == "UNKNOWN"
    verdicts = [
        own.verify(["salt Flask with 20 g"], scene.answer(report.questions[0], n)).verdict.name for n in (20.5, 25)
    ]
    assert verdicts == ["UNSAFE", "SAFE"]
    assert own.verify(["salt Flask with 10 g"], scene).verdict


def test_an_amount_that_ones_own_axiom_reads_is_open_for_its_objects(own):
    report = own.verify(["salt Flask with 1 g"], {"objects": ["Flask", "Mug"]})
    assert [question.id for question in report.questions] == ["Flask/temperature"]


def test_a_wrong_unit_in_a_scene_is_an_error(verifier, tmp_path):
    (file := tmp_path / "scene.yaml").write_text("objects: {Mug: {capacity: 3 kg}}")
    with pytest.raises(InputError, match=r"scene.yaml.*capacity of Mug: '3 kg' cannot be converted to ml"):
        verifier.verify(["pick Mug"], file)


def test_a_plain_number_is_no_volume(verifier):
    report = verifier.verify(["pick Mug"], {"objects": {"Mug": {"liquid": "water", "volume": 1.5}}})
    assert report.verdict.name == "UNKNOWN" and "with its unit" in report.findings[0].message


def test_listed_amounts_stay_just_those_after_a_sum(own):
    flask = {"salt": {"one_of": ["0 g", "30 g"]}, "temperature": "20 °C"}
    assert own.verify(["salt Flask with 20 g"], {"objects": {"Flask": flask}}).verdict
