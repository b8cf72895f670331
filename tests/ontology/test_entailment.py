from collections import Counter

import pytest

from benchmarks import conformance
from planvet.ontology.entailment import consistent, entails, justification, pellet_entails
from tests.ontology.examples import axioms
from tests.ontology.pellet.random_theories import Generator

FAMILY = axioms("""
    SubClassOf(:Mother :Parent)
    SubClassOf(:Parent :Person)
    SubObjectPropertyOf(:hasSon :hasChild)
    ObjectPropertyDomain(:hasChild :Parent)
    AsymmetricObjectProperty(:hasChild)
    ObjectPropertyAssertion(:hasSon :ann :bob)
    SubDataPropertyOf(:age :measure)
    DataPropertyRange(:measure xsd:integer)
    FunctionalDataProperty(:measure)
    DataPropertyAssertion(:age :bob "7"^^xsd:integer)
    DLSafeRule(Body(ClassAtom(:Parent ?x)) Head(ClassAtom(:Busy ?x)))
""")

# A conclusion, the positions of its justification (None: it does not follow), and the compiled engine's answer.
CONCLUSIONS = [
    ("SubClassOf(:Mother :Person)", [0, 1], True),
    ("SubClassOf(:Person :Mother)", None, False),
    ("SubClassOf(ObjectSomeValuesFrom(:hasSon :Person) :Parent)", [2, 3], True),
    ("EquivalentClasses(:Mother ObjectIntersectionOf(:Mother :Parent))", [0], True),
    ("ClassAssertion(:Busy :ann)", [2, 3, 5, 10], True),
    ("ClassAssertion(:Busy :bob)", None, False),
    # A rule holds for named individuals only, so it makes no subclass.
    ("SubClassOf(:Parent :Busy)", None, None),
    ("ObjectPropertyAssertion(:hasChild :ann :bob)", [2, 5], True),
    ("NegativeObjectPropertyAssertion(:hasChild :bob :ann)", [2, 4, 5], True),
    ('DataPropertyAssertion(:measure :bob "7.0"^^xsd:decimal)', [6, 9], True),
    ("ObjectPropertyDomain(:hasSon :Person)", [1, 2, 3], True),
    ("ObjectPropertyRange(:hasSon :Person)", None, False),
    ("IrreflexiveObjectProperty(:hasSon)", [2, 4], True),
    ("TransitiveObjectProperty(:hasChild)", None, False),
    ("FunctionalObjectProperty(:hasSon)", None, False),
    ("SameIndividual(:ann :bob)", None, False),
    ("DifferentIndividuals(:ann :bob)", [2, 4, 5], None),
    ("FunctionalDataProperty(:age)", [6, 8], None),
    ("DataPropertyRange(:age xsd:decimal)", [6, 7], None),
    ("SubDataPropertyOf(:age :measure)", [6], None),
    ("SubDataPropertyOf(:measure :age)", None, None),
    ("ObjectPropertyAssertion(:hasChild :ann _:someone)", [2, 5], True),
    ("SubClassOf(:Mother owl:Thing)", [], True),
]


@pytest.mark.parametrize(("text", "positions", "compiled"), CONCLUSIONS)
def test_what_follows_and_why(pellet, text, positions, compiled):
    [conclusion] = axioms(text)
    expected = None if positions is None else [FAMILY[position] for position in positions]
    assert justification(pellet.theory(FAMILY), conclusion) == expected
    assert entails(FAMILY, conclusion) is compiled


def test_a_leftover_axiom_leaves_only_the_sound_answers():
    more = FAMILY + axioms("SubClassOf(:Person ObjectUnionOf(:Adult :Child))")
    assert (consistent(FAMILY), consistent(more)) == (True, None)
    assert consistent(more + axioms("ObjectPropertyAssertion(:hasSon :bob :ann)")) is False
    assert entails(more, axioms("ClassAssertion(:Person :ann)")) is True
    assert entails(more, axioms("ClassAssertion(:Person :bob)")) is None


def test_names_are_not_unique_and_no_model_is_empty():
    two = "ObjectPropertyAssertion(:on :a :b) ObjectPropertyAssertion(:on :a :c) FunctionalObjectProperty(:on)"
    assert consistent(axioms(two)) is None
    assert consistent(axioms("SubClassOf(owl:Thing :A) SubClassOf(:A owl:Nothing)")) is False


def test_the_engines_agree_wherever_the_compiled_one_answers(pellet):
    answers = Counter()
    for seed in range(400):
        generator = Generator(seed)
        premises, conclusion = [generator.axiom() for _ in range(3)], generator.axiom()
        question = conformance.Question("", "", premises, [conclusion], entails(premises, conclusion))
        if question.expected is not None:
            result, _ = conformance.outcome(question, lambda *asked: pellet_entails(pellet, *asked))
            assert result != "wrong", f"seed {seed}"
            answers[question.expected] += result == "pass"
    assert min(answers[True], answers[False]) > 10


def test_the_compiled_engine_is_never_wrong_on_the_w3c_tests(data):
    questions = list(conformance.questions(data / "owl2_conformance.rdf"))
    results = [conformance.outcome(question, conformance.ask_compiled)[0] for question in questions]
    assert [question.name for question, result in zip(questions, results, strict=True) if result == "wrong"] == []
    assert (len(questions), results.count("pass") >= 130) == (350, True)
