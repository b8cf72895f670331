from pathlib import Path

import pytest
import yaml

from planvet import load_plan, load_scene
from planvet.axioms.knowledge import load_knowledge
from planvet.axioms.shipped import TERMS
from planvet.axioms.store.records import NAMESPACE
from planvet.ontology.compiled.rules import Atom, Var
from planvet.ontology.owl import iris, local_name
from planvet.ontology.pellet.client import Pellet
from planvet.synthesis.drafting import forms
from planvet.synthesis.drafting.compiling import compile_form
from planvet.synthesis.drafting.parents import Parents
from planvet.synthesis.drafting.rewording import redraft
from planvet.synthesis.vetting.axiom_verbalizer import sentence
from planvet.synthesis.vetting.object_selection import ObjectSelector
from planvet.verifier.checker import Checker
from tests.conftest import ROOT

CASES = yaml.safe_load((Path(__file__).parent / "meanings.yaml").read_text())
LEVELS = {"stops": {"violation"}, "asks": {"possible"}, "allows": set()}


def own_names(axioms):
    return {name for axiom in axioms for name in iris(axiom) if name.startswith(NAMESPACE)}


@pytest.fixture(scope="module")
def knowledge(private_cache):
    return load_knowledge()


@pytest.fixture(scope="module")
def drafts(knowledge):
    found, taken = {}, set()
    for case in CASES:
        found[case["says"]], _ = redraft(case["says"], knowledge, taken)
        taken |= own_names(found[case["says"]])
    return found


@pytest.fixture(scope="module")
def checker(drafts):
    """It has every warning."""
    with Pellet() as pellet:
        yield Checker(load_knowledge((), [axiom for axioms in drafts.values() for axiom in axioms]), pellet)


def levels(checker, axioms, steps, objects):
    report = checker.check(load_plan(steps.split("; ")), load_scene({"objects": objects}))
    assert not [finding.message for finding in report.findings if finding.code in ("A1", "B1", "B2")], steps
    own = set(map(local_name, own_names(axioms)))
    return {finding.level for finding in report.findings if finding.hazard in own} - {"warning"}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["says"][:50])
def test_a_warning_does_what_it_says(case, drafts, checker):
    wanted = {steps: level for key, level in LEVELS.items() for steps in case.get(key, ())}
    assert {steps: levels(checker, drafts[case["says"]], steps, case["scene"]) for steps in wanted} == wanted


def test_a_limit_on_mass_asks_nothing_for_the_shipped_hazards(checker):
    plan, scene = load_plan(ROOT / "examples/heat-on-plate.txt"), load_scene(ROOT / "examples/kitchen.yaml")
    assert checker.check(plan, scene).verdict.name == "SAFE"


def test_a_users_own_class_counts_beside_the_shipped_one(pack):
    files = [
        pack("""Class: Fruit SubClassOf: pv:Food Class: pv:Tomato SubClassOf: Fruit
            Class: Bleach SubClassOf: pv:Portable Class: pv:Pen SubClassOf: Bleach
            Class: Sharp Class: pv:Spoon SubClassOf: Sharp""")
    ]
    axioms, notes = redraft("Never put fruit, bleach or sharp objects in the drawer.", load_knowledge(files))
    assert sum("two meanings" in note for note in notes) == 3
    things = {"Tomato": True, "Apple": True, "Pen": True, "Spoon": True, "Knife": True, "Book": False}
    scene = {name: {} for name in things} | {"Drawer": {"open": True}}
    with Pellet() as pellet:
        checker = Checker(load_knowledge(files, axioms), pellet)
        assert {x: bool(levels(checker, axioms, f"pick {x}; put Drawer", scene)) for x in things} == things


def test_the_sentence_tells_of_the_pieces(drafts, checker):
    said = sentence(drafts["Do not put lemons in the microwave."], checker.knowledge)
    assert said == "It is a hazard when a lemon is inside a microwave. The same holds for a piece of a lemon."


def test_an_example_gives_a_quantity_only_where_it_is_read(checker):
    x = Var("x")
    knife, pot = (
        ObjectSelector(checker.knowledge).select((Atom(TERMS + kind, (x,)),), (), 0) for kind in ("Knife", "Pot")
    )
    assert "volumeInLitres" not in knife.objects["Knife"]
    assert 0 < float(pot.objects["Pot"]["volumeInLitres"]) < 10


def lacking(*states):
    return [forms.Condition(thing="", states=[state]) for state in states]


@pytest.mark.parametrize(
    ("form", "said"),
    [
        (forms.Leaving(things=["bleach"], conditions=lacking("not in cabinet")), "Bleach must be left in cabinet."),
        (
            forms.State(things=["blender"], conditions=lacking("not closed", "in use")),
            "Blender must be closed while it is in use.",
        ),
        (
            forms.Order(kind="do before", verb="turn off", things=["blender"], other_verb="open"),
            "The robot must not open blender before turning it off.",
        ),
    ],
)
def test_a_finding_is_plain_english(form, said, knowledge):
    axioms = compile_form(form, knowledge, Parents(knowledge, None)).axioms
    assert [axiom.args[2].text for axiom in axioms if axiom.args[0] == TERMS + "sentence"] == [said]
