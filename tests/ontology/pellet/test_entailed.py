import pytest

from planvet.base.errors import ReasonerError
from planvet.ontology.owl import OWL, THING, XSD, Literal
from tests.ontology.examples import NS, axioms, fact, facts, names
from tests.ontology.pellet import random_theories
from tests.ontology.referee import hermit_unsatisfiable


def rule(body, head="ClassAtom(:Hazard ?x)"):
    return f"DLSafeRule(Body({body}) Head({head}))"


def number(text):
    return f'"{text}"^^xsd:{"decimal" if "." in text else "integer"}'


HOT = f"DatatypeRestriction(xsd:decimal xsd:minExclusive {number('60')})"

# Axioms, facts, and every individual that is a Hazard.
HAZARDS = {
    "a defined class in a rule": (
        "EquivalentClasses(:Loaded ObjectIntersectionOf(:Oven ObjectSomeValuesFrom(:holds :Metal)))"
        "SubClassOf(:Fork :Metal)" + rule("ClassAtom(:Loaded ?x)"),
        "Oven a, Oven b, holds a f, Fork f, holds b egg, holds c f",
        "a",
    ),
    "a body class that only follows by cases": (
        "SubClassOf(:Pan ObjectUnionOf(:Iron :Steel)) SubClassOf(:Iron :Metal) SubClassOf(:Steel :Metal)"
        "SubClassOf(:Bowl ObjectUnionOf(:Iron :Glass))" + rule("ClassAtom(:Metal ?x)"),
        "Pan a, Bowl b",
        "a",
    ),
    "another rule for each case": (
        "SubClassOf(:Pan ObjectUnionOf(:Iron :Steel))"
        + rule("ObjectPropertyAtom(:holds ?x ?y) ClassAtom(:Iron ?y)")
        + rule("ObjectPropertyAtom(:holds ?x ?y) ClassAtom(:Steel ?y)"),
        "Pan p, holds a p, holds b egg",
        "a",
    ),
    "a different match in each case": (
        "SubClassOf(:Pan ObjectUnionOf(:Hot :Cold))"
        + rule("ClassAtom(:Site ?x) ObjectPropertyAtom(:on ?y ?z) ClassAtom(:Hot ?y) ClassAtom(:Cold ?z)"),
        "Site a, Hot top, on top p, Pan p, on p base, Cold base",
        "a",
    ),
    "a transitive property in a rule": (
        "TransitiveObjectProperty(:inside)" + rule("ObjectPropertyAtom(:inside ?y ?x) ClassAtom(:Fork ?y)"),
        "Fork f, inside f a, inside a b, inside b c, inside egg d",
        "a b c",
    ),
    "a chain on a transitive property": (
        "TransitiveObjectProperty(:inside) SubObjectPropertyOf(ObjectPropertyChain(:inside :on) :heatedBy)"
        "SubClassOf(:Oil ObjectAllValuesFrom(:heatedBy :Hazard))",
        "Oil o, inside o cup, inside cup pan, on pan a, on o b",
        "a",
    ),
    "the range of a chain": (
        "SubObjectPropertyOf(ObjectPropertyChain(:inside :on) :heatedBy) ObjectPropertyRange(:heatedBy :Hazard)",
        "inside o pan, on pan a, on cup b",
        "a",
    ),
    "a path through an unnamed individual": (
        "TransitiveObjectProperty(:feeds)"
        "SubClassOf(:Lamp ObjectSomeValuesFrom(:feeds :Wire)) SubClassOf(:Wire ObjectHasValue(:feeds :mains))"
        + rule("ObjectPropertyAtom(:feeds ?x :mains)"),
        "Lamp a, Lamp b, Lamp c, Fork d",
        "a b c",
    ),
    "rules and axioms in turn": (
        "SubClassOf(ObjectSomeValuesFrom(:near :Burning) :Warm)"
        + rule("ClassAtom(:Warm ?x) ClassAtom(:Paper ?x)", "ClassAtom(:Burning ?x) ClassAtom(:Hazard ?x)"),
        "Burning f, near a f, Paper a, near b a, Paper b, near c b, near d c, Paper d",
        "a b",
    ),
    "an unnamed member, which rules leave alone": (
        "SubClassOf(:Box ObjectSomeValuesFrom(:holds :Fork)) SubClassOf(ObjectSomeValuesFrom(:holds :Sharp) :Hazard)"
        + rule("ClassAtom(:Fork ?x)", "ClassAtom(:Sharp ?x)"),
        "Box a, holds b f, Fork f",
        "b",
    ),
    "a comparison": (
        rule(f"DataPropertyAtom(:heat ?x ?t) BuiltInAtom(swrlb:greaterThan ?t {number('60')})"),
        "heat a 60.5, heat b 60, heat c 60.0, heat d 1000000000000000000000",
        "a d",
    ),
    "one value in two spellings": (
        rule(f"DataPropertyAtom(:heat ?x {number('60')})"),
        "heat a 60.0, heat b 060, heat c 60.1",
        "a b",
    ),
    "a sum that would overflow a byte or an int": (
        rule(
            f"BuiltInAtom(swrlb:greaterThan ?u {number('199')}) BuiltInAtom(swrlb:add ?u ?t ?t)"
            "DataPropertyAtom(:heat ?x ?t)"
        ),
        "heat a 100, heat b 99, heat c 2147483647, heat d 9223372036854775807",
        "a c d",
    ),
    "a quotient of whole numbers": (
        rule(
            f"DataPropertyAtom(:heat ?x ?t) BuiltInAtom(swrlb:divide ?u ?t {number('3')})"
            f"BuiltInAtom(swrlb:greaterThan ?u {number('1')})"
        ),
        "heat a 4, heat b 3",
        "a",
    ),
    "a data range": (
        f"SubClassOf(DataSomeValuesFrom(:heat {HOT}) :Hazard) SubClassOf(:Flame DataSomeValuesFrom(:heat {HOT}))"
        + rule(f"DataPropertyAtom(:volts ?x ?t) DataRangeAtom({HOT} ?t)"),
        "heat a 61, heat b 60, Flame c, volts d 230, volts e 5",
        "a c d",
    ),
    "a value that is one of two": (
        f"SubClassOf(:Dial DataSomeValuesFrom(:heat DataOneOf({number('70')} {number('80')})))"
        + rule(f"DataPropertyAtom(:heat ?x ?t) BuiltInAtom(swrlb:greaterThan ?t {number('60')})"),
        "Dial a, Pan b",
        "a",
    ),
    "a value that is only known to lie in a range": (
        f"SubClassOf(:Flame DataSomeValuesFrom(:core {HOT})) SubDataPropertyOf(:core :heat)"
        "SubClassOf(:Pan DataSomeValuesFrom(:heat xsd:decimal))"
        'SubClassOf(:Arc DataSomeValuesFrom(:heat DatatypeRestriction(xsd:double xsd:minInclusive "99"^^xsd:double)))'
        + rule(f"DataPropertyAtom(:heat ?x ?t) BuiltInAtom(swrlb:lessThan {number('50')} ?t)"),
        "Flame a, Pan b, Arc c, heat d 51, heat e 50, Pan e",
        "a c d",
    ),
    "a range of one value": (
        "SubClassOf(:Kettle DataSomeValuesFrom(:heat DatatypeRestriction(xsd:integer "
        f"xsd:minExclusive {number('99')} xsd:maxInclusive {number('100')})))"
        + rule(f"DataPropertyAtom(:heat ?x {number('100')})"),
        "Kettle a, Pan b",
        "a",
    ),
    "a defined datatype": (
        f"DatatypeDefinition(:hot {HOT}) SubClassOf(DataSomeValuesFrom(:heat :hot) :Hazard)",
        "heat a 61, heat b 60",
        "a",
    ),
    "a loop": (
        "SubClassOf(ObjectHasSelf(ObjectInverseOf(:feeds)) :Hazard)",
        "feeds a a, feeds b a",
        "a",
    ),
    "an enumeration inside a cardinality": (
        "SubClassOf(ObjectMaxCardinality(2 :on ObjectOneOf(:a :b)) :Hazard)",
        "Pan c",
        "a b c",
    ),
    "the universal property": (
        "SubClassOf(ObjectIntersectionOf(:Flame ObjectSomeValuesFrom(owl:topObjectProperty :Gas)) :Hazard)",
        "Flame a, Gas b",
        "a",
    ),
    "a key": (
        "HasKey(:Pan () (:serial))",
        "Pan a, Pan b, Pan c, serial a 1, serial b 1.0, serial c 2, Hazard a",
        "a b",
    ),
}


@pytest.mark.parametrize(("text", "given", "expected"), HAZARDS.values(), ids=HAZARDS)
def test_finds_every_hazard_and_no_other(pellet, text, given, expected):
    found = pellet.theory(axioms(text)).entailed(facts(given), names("Hazard"))
    assert found == {(NS + "Hazard", name) for name in names(expected)}


@pytest.mark.parametrize(
    "text",
    [
        "SubClassOf(ObjectMinCardinality(2 :holds) :Hazard)",
        rule("ObjectPropertyAtom(:holds ?x ?y) ObjectPropertyAtom(:holds ?x ?z) DifferentIndividualsAtom(?y ?z)"),
    ],
)
def test_unique_names_reach_cardinalities_and_rules(pellet, text):
    given = facts("holds a acid, holds a bleach, holds b acid")
    assert pellet.theory(axioms(text), unique_names=True).entailed(given, names("Hazard")) == facts("Hazard a")
    assert pellet.theory(axioms(text)).entailed(given, names("Hazard")) == set()


def test_two_values_of_a_functional_property_are_the_same_or_a_contradiction(pellet):
    functional, given = axioms("FunctionalObjectProperty(:on)"), facts("on a b, on a c, Hot b")
    assert pellet.theory(functional).entailed(given, names("Hot")) == facts("Hot b, Hot c")
    assert pellet.theory(functional, unique_names=True).entailed(given, names("Hot")) is None


def test_facts_hold_for_one_call_and_may_use_new_names(pellet):
    theory = pellet.theory(axioms("ClassAssertion(:Fork :own) SubClassOf(:Fork :Metal) DisjointClasses(:Fork :Egg)"))
    wanted = names("Metal New link size")
    given = facts("Fork f, New n, link n f, size n 5.50")
    assert theory.entailed(given, wanted) == facts("Metal own, Metal f, New n, link n f, size n 5.50")
    assert theory.entailed(facts("Egg own"), wanted) is None
    assert theory.entailed([], wanted) == facts("Metal own")
    assert theory.entailed([(THING, NS + "x")], [THING]) == {(THING, name) for name in names("own x")}


def test_gives_links_and_values_through_the_hierarchy(pellet):
    text = "SubObjectPropertyOf(:on :at) InverseObjectProperties(:at :has) SubDataPropertyOf(:heat :reading)"
    double = rule(
        f"DataPropertyAtom(:heat ?x ?t) BuiltInAtom(swrlb:multiply ?u ?t {number('2')})",
        "DataPropertyAtom(:peak ?x ?u)",
    )
    found = pellet.theory(axioms(text + double)).entailed(facts("on a b, heat a 7"), names("has reading peak"))
    assert found == facts("has b a, reading a 7, peak a 14")


def test_compares_text_truth_values_and_doubles(pellet):
    text = (
        rule('DataPropertyAtom(:mode ?x ?t) BuiltInAtom(swrlb:equal ?t "grill")')
        + rule('DataPropertyAtom(:lit ?x "true"^^xsd:boolean)')
        + rule(f"DataPropertyAtom(:heat ?x ?t) BuiltInAtom(swrlb:lessThan ?t {number('0')})")
    )
    values = [
        ("mode a", Literal("grill")),
        ("mode b", Literal("off")),
        ("lit c", Literal("1", XSD + "boolean")),
        ("lit d", Literal("false", XSD + "boolean")),
        ("heat e", Literal("-1e-3", XSD + "double")),
        ("heat f", Literal("1e-3", XSD + "double")),
    ]
    given = [(*names(start), value) for start, value in values]
    assert pellet.theory(axioms(text)).entailed(given, names("Hazard")) == facts("Hazard a, Hazard c, Hazard e")


@pytest.mark.parametrize(
    ("text", "given"),
    [
        (rule("ClassAtom(:Fork ?x)", ""), "Fork f"),
        (rule("ClassAtom(:Fork ?x)", "ClassAtom(owl:Nothing ?x)"), "Fork f"),
        ("SubClassOf(owl:Thing owl:Nothing)", ""),
        ("SubObjectPropertyOf(:on ObjectInverseOf(:has)) IrreflexiveObjectProperty(:has)", "on a a"),
        ("SubObjectPropertyOf(:on owl:bottomObjectProperty)", "on a b"),
        ("FunctionalDataProperty(:heat)", "heat a 1, heat a 2"),
    ],
)
def test_a_contradiction_is_none(pellet, text, given):
    assert pellet.theory(axioms(text)).entailed(facts(given), []) is None


@pytest.mark.parametrize(
    ("text", "given", "message"),
    [
        ("TransitiveObjectProperty(:on) IrreflexiveObjectProperty(:on)", [], "on is transitive"),
        (rule("DataPropertyAtom(:heat ?x ?t) BuiltInAtom(swrlb:empty ?t)"), [], "the built-in empty"),
        (rule("ClassAtom(:Fork ?y)"), [], r"gives \?x a value"),
        ('DataPropertyRange(:mode DatatypeRestriction(xsd:string xsd:pattern "a"))', [], "the facet pattern"),
        ("DataPropertyRange(:key xsd:hexBinary)", [fact("key a 1")], "hexBinary"),
        (
            "DataPropertyRange(:mode DataComplementOf(xsd:string)) SubClassOf(:A DataSomeValuesFrom(:mode xsd:token))",
            [fact("A a")],
            "State the value",
        ),
        ("FunctionalObjectProperty(:on)", [fact("on a 1")], "something other than an individual"),
        ("", [(*names("heat a"), Literal("warm", XSD + "integer"))], '"warm" is not a valid integer'),
        ("", [(OWL + "topDataProperty", NS + "a", Literal("x", XSD + "date"))], "not a valid date"),
    ],
)
def test_refuses_what_it_would_have_to_skip(pellet, text, given, message):
    with pytest.raises(ReasonerError, match=message):
        pellet.theory(axioms(text)).entailed(given, names("Hazard"))


@pytest.mark.parametrize(("count", "floor"), [(40, 37), pytest.param(150, 140, marks=pytest.mark.sweep)])
def test_agrees_with_hermit_on_random_theories(pellet, count, floor):
    cases = [random_theories.random_case(seed) for seed in range(count)]
    grounded = [random_theories.without_rules(*case) for case in cases]
    opinions = hermit_unsatisfiable([(text, list(questions)) for text, questions in grounded])
    compared = 0
    for seed, (text, given, unique_names) in enumerate(cases):
        if opinions[seed] != "unknown":
            expected = None if opinions[seed] is None else {grounded[seed][1][name] for name in opinions[seed]}
            found = pellet.theory(text, unique_names=unique_names).entailed(given, random_theories.PREDICATES)
            assert found == expected, f"seed {seed}"
            compared += 1
    assert compared > floor
