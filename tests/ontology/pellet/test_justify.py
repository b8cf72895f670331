import pytest

from planvet.base.errors import ReasonerError
from tests.ontology.examples import axioms, fact, facts
from tests.ontology.pellet import random_theories

KITCHEN = axioms("""
    SubClassOf(Annotation(rdfs:comment "kept") :Fork :Metal)
    TransitiveObjectProperty(:inside)
    EquivalentClasses(:Loaded ObjectIntersectionOf(:Oven ObjectSomeValuesFrom(ObjectInverseOf(:inside) :Metal)))
    DLSafeRule(Body(ClassAtom(:Loaded ?x) ClassAtom(:On ?x)) Head(ClassAtom(:Hazard ?x)))
    DisjointClasses(:On :Off)
    SubClassOf(:Fork :Utensil)
    SubClassOf(:Spoon :Metal)
""")
NEEDED = facts("Fork f, inside f bowl, inside bowl oven, Oven oven, On oven")
SCENE = NEEDED | facts("Spoon s, inside s drawer, inside egg bowl, Off lamp, heat egg 20")


def test_returns_the_callers_own_axioms_and_facts(pellet):
    used, given = pellet.theory(KITCHEN).justify(SCENE, fact("Hazard oven"))
    assert [id(axiom) for axiom in used] == [id(axiom) for axiom in KITCHEN[:4]]
    assert set(given) == NEEDED


def test_justifies_links_stated_facts_and_contradictions(pellet):
    theory = pellet.theory(KITCHEN)
    used, given = theory.justify(SCENE, fact("inside f oven"))
    assert (used, set(given)) == ([KITCHEN[1]], facts("inside f bowl, inside bowl oven"))
    assert theory.justify(SCENE, fact("heat egg 20.0")) == ([], [fact("heat egg 20")])
    used, given = theory.justify(SCENE | facts("Off oven"), None)
    assert (used, set(given)) == ([KITCHEN[4]], facts("On oven, Off oven"))


def test_keeps_the_datatype_definitions_that_are_used(pellet):
    text = axioms("""
        DatatypeDefinition(:high DatatypeRestriction(xsd:integer xsd:minInclusive "60"^^xsd:integer))
        SubClassOf(DataSomeValuesFrom(:heat :high) :Hot)
        DatatypeDefinition(:other xsd:string)
    """)
    assert pellet.theory(text).justify(facts("heat a 70"), fact("Hot a")) == (text[:2], [fact("heat a 70")])


@pytest.mark.parametrize("goal", [fact("Hazard drawer"), None])
def test_what_does_not_follow_has_no_justification(pellet, goal):
    with pytest.raises(ReasonerError, match="does not follow"):
        pellet.theory(KITCHEN).justify(SCENE, goal)


@pytest.mark.parametrize("seed", range(12))
def test_random_justifications_suffice_and_are_minimal(pellet, seed):
    text, given, unique_names = random_theories.random_case(seed)
    theory = pellet.theory(text, unique_names=unique_names)
    found = theory.entailed(given, random_theories.PREDICATES)
    goal = None if found is None else min(found.difference(given) or found, key=str)
    introduced = [each for each in given[:3] if goal and each[1] in goal]

    def follows(some_axioms, some_facts):
        smaller = pellet.theory(some_axioms, unique_names=unique_names)
        result = smaller.entailed([*some_facts, *introduced], random_theories.PREDICATES)
        return result is None or goal in result

    used, premises = theory.justify(given, goal)
    assert follows(used, premises)
    assert not any(follows([a for a in used if a is not spare], premises) for spare in used)
    assert not any(follows(used, [f for f in premises if f != spare]) for spare in premises)
