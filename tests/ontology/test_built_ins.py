"""The expected values are model-written, after the definitions in SWRL and in XPath's Functions and Operators."""

import pytest

from planvet.base.errors import ReasonerError
from planvet.ontology.built_ins import BUILT_INS, computes, holds, results
from planvet.ontology.compiled.closure import Closure, Program
from planvet.ontology.compiled.conditions import Conditions
from planvet.ontology.compiled.fragment import compile_axioms
from planvet.ontology.entailment import consistent
from planvet.ontology.operands import Uncomputable
from planvet.ontology.owl import XSD, Axiom, Literal, Node
from planvet.ontology.profile import violations
from planvet.ontology.syntax.syntaxes import parse
from tests.ontology.examples import NS

NOON, ZONED = '"2024-03-01T12:00:00"^^xsd:dateTime', '"2024-03-01T12:00:00Z"^^xsd:dateTime'


def double(text):
    return f'"{text}"^^xsd:double'


def ontology(frames):
    names = "Class: Hit DataProperty: in DataProperty: out Individual: a "
    return list(parse(f"Prefix: : <{NS}> Ontology: {names} {frames}", "rules.omn").axioms)


def atom(text):
    return ontology(f"Rule: {text} -> Hit(a)")[-1].args[0].args[0]


def is_true(text):
    iri, *args = atom(text).args
    name = iri.partition("#")[2]
    if not computes(name):
        return holds(name, *args)
    return any(holds("equal", args[0], value) for value in results(name, *args[1:]))


TRUE = rf"""
equal(5, 5.0) | equal(5, {double("5e0")}) | equal(0.1, 0.1f) | notEqual(5, "5") | notEqual("a", "a"@en)
lessThan(9, 10) | lessThan("10", "9") | lessThan(false, true) | greaterThan({double("INF")}, 1)
lessThanOrEqual(0.1f, 0.1) | greaterThanOrEqual("b"@en, "a")
equal({ZONED}, "2024-03-01T13:30:00+01:30"^^xsd:dateTime) | lessThan({NOON}, "2024-03-03T00:00:00Z"^^xsd:dateTime)
add(0.3, 0.1, 0.2) | add(6, 1, 2, 3) | add(2147483648, "2147483647"^^xsd:int, "1"^^xsd:int) | subtract(-1.5, 1, 2.5)
multiply(24, 2, 3, 4) | divide(0.5, 1, 2) | divide(0.6666666666666666666666666666666667, 2, 3)
divide({double("INF")}, {double("1")}, 0) | divide({double("-INF")}, -1.0f, 0)
integerDivide(-3, -7, 2) | integerDivide(3, 7.5, 2) | mod(-1, -7, 3) | mod(1, 7, -3) | mod(0.9, 4.5, 1.2)
mod(-1, {double("-7")}, 3) | pow(9, 81, 0.5) | pow(0.25, 2, -2) | pow(0.125, 4, -1.5) | pow(-8, -2, 3) | pow(1, 0, 0)
pow(3, {double("9")}, 0.5) | pow(1267650600228229401496703205376, 2, 100) | pow(0, 0, 0.5) | pow(1, 1, 100000)
unaryPlus(-2, -2) | unaryMinus(2, -2) | abs(2.5, -2.5) | ceiling(-2, -2.5) | floor(-3, -2.5)
round(3, 2.5) | round(-2, -2.5) | round(0, {double("0.49999999999999994")}) | floor({double("INF")}, {double("INF")})
roundHalfToEven(2, 2.5) | roundHalfToEven(4, 3.5) | roundHalfToEven(35600, 35612.25, -2) | roundHalfToEven(2, 2.5f)
sin(0, 0) | cos(1, 0) | tan(0, 0) | booleanNot(false, true) | stringEqualIgnoreCase("STRASSE", "straße")
stringConcat("a1.5true", "a", 1.50, true) | stringConcat("0.1 1.0E7", 0.1f, " ", {double("1e7")})
substring("ada", "metadata", 4, 3) | substring(" car", "motor car", 6) | substring("234", "12345", 1.5, 2.6)
substring("12", "12345", 0, 3) | substring("", "12345", 5, -3) | stringLength(2, "a😀")
normalizeSpace("a b", "  a   b ") | upperCase("SS", "ß") | lowerCase("äb", "ÄB")
translate("AAA", "--aaa--", "abc-", "ABC")
contains("acid", "") | containsIgnoreCase("Nitric ACID", "acid") | startsWith("acid"@en, "ac") | endsWith("acid", "id")
substringBefore("t", "tattoo", "attoo") | substringBefore("", "abc", "x") | substringAfter("too", "tattoo", "tat")
substringAfter("abc", "abc", "") | substringAfter("", "abc", "x")
matches("lithium ion", "^lithium") | matches("lithium ion", "m i") | matches("Lithium", "^LITH", "i")
matches("ab", "a b", "x") | matches("a b", "a[ ]b", "x") | matches("a.b", ".", "q") | matches("b", "[a-z-[aeiou]]")
matches("É", "^\\p{{Lu}}$") | matches("a+", "^\\w+$") | matches("abab", "^(ab)\\1$") | matches("-", "[a-]")
matches("a1", "^[^\\d][^\\D]$") | matches("aaa", "^a{{2,}}?$") | matches("x-1", "^\\i\\c*$") | matches("b", "^(a)?\\1b")
matches("λ", "\\p{{IsGreek}}") | matches("é", "\\P{{IsBasicLatin}}") | matches("ß", "[^\\W\\d]")
replace("a*cada*", "abracadabra", "bra", "*") | replace("abbraccaddabbra", "abracadabra", "a(.)", "a$1$1")
replace("$b0", "ab", "a(b)", "\\$$10$2") | replace("x", "A", "a", "x", "i") | replace("$", ".", ".", "$", "q")
tokenize("b", "a, b", ",\\s*") | tokenize("", "a,", "(,)") | dateTime({ZONED}, 2024, 3, 1, 12, 0, 0, "Z")
resolveURI("http://example.org/a/c", "c", "http://example.org/a/b")
"""
FALSE = rf"""
equal(5, "5") | notEqual(5, 5.0) | lessThan(0.1, 0.1f) | greaterThan(0.1f, 0.1)
equal({double("NaN")}, {double("NaN")})
pow(8, 81, 0.5) | contains("Acid", "acid") | substring("dat", "metadata", 4, 3) | tokenize("", "", ",")
matches("a lithium", "^lithium") | matches("e", "[a-z-[aeiou]]") | matches("a_", "^\\w+$") | matches("ab", ".", "q")
matches("é", "\\p{{Lu}}", "i") | tokenize(",", "a,b", "(,)")
"""
UNCOMPUTABLE = rf"""
divide(0, 1, 0) | integerDivide(0, 1, 0) | mod(0, 1, 0) | mod(0, 1.0f, 0) | pow(0, 0, -1) | pow(0, -8, 0.5)
divide(0, {double("0")}, 0) | subtract(0, {double("INF")}, {double("INF")}) | integerDivide(0, {double("INF")}, 1)
pow(0, 10, 1000000000) | pow(0, 0.1, 1000000000) | pow(0, {double("10")}, 400) | multiply(0, 3e38f, 10)
multiply(0, {double("1e308")}, 10) | sin(0, {double("INF")}) | roundHalfToEven(0, 1, 0.5)
add(0, "1", 2) | booleanNot(true, 0) | stringLength(1, 5) | contains(15, "5") | lessThan("hot", 5) | lessThan(true, 1)
lessThan({NOON}, {ZONED}) | dateTime({NOON}, 2023, 2, 29, 0, 0, 0) | resolveURI("", "c", "b")
matches("a", "a(") | matches("a", "a)") | matches("a", "[a") | matches("a", "[]") | matches("a", "[z-a]")
matches("a", "*a") | matches("a", "a*+") | matches("a", "a{{2,1}}") | matches("a", "a{{") | matches("a", "(?i)a")
matches("a", "\\ba") | matches("a", "\\1") | matches("a", "\\p{{Letter}}") | matches("a", "a\\")
matches("a", "a", "g")
replace("", "a", "b*", "c") | replace("", "a", "a", "$") | tokenize("", "a", ".?")
"""


def cases(text):
    return [case for line in text.strip().splitlines() for case in line.split(" | ")]


@pytest.mark.parametrize(("table", "expected"), [(TRUE, True), (FALSE, False)], ids=["true", "false"])
def test_values(table, expected):
    assert [case for case in cases(table) if is_true(case) != expected] == []


@pytest.mark.parametrize("case", cases(UNCOMPUTABLE))
def test_what_has_no_value_is_not_false(case):
    with pytest.raises(Uncomputable):
        is_true(case)


def test_each_built_in_has_a_case():
    assert {case.partition("(")[0] for case in cases(TRUE)} == BUILT_INS.keys()


@pytest.mark.parametrize(
    ("pattern", "flags", "found"),
    [
        ("a$", "", False),
        ("a$", "m", True),
        ("^b", "m", True),
        ("b$", "", False),
        ("a.b", "", False),
        ("a.b", "s", True),
    ],
)
def test_line_ends(pattern, flags, found):
    assert holds("matches", *map(Literal, ("a\nb\n", pattern, flags))) == found


def test_a_search_that_runs_away_is_stopped(monkeypatch):
    monkeypatch.setattr("planvet.ontology.xpath_regex.SECONDS", 0.01)
    with pytest.raises(Uncomputable, match="takes more than"):
        holds("matches", Literal("a" * 200 + "!"), Literal("^(a|aa)+$"))


def test_both_engines_give_these_values(pellet):
    every = cases(TRUE) + cases(FALSE)
    head = [Node("Head", (Node("ClassAtom", (f"{NS}Hit{i}", NS + "a")),)) for i in range(len(every))]
    rules = [Axiom("DLSafeRule", (Node("Body", (atom(case),)), head[i])) for i, case in enumerate(every)]
    names = {f"{NS}Hit{i}": case for i, case in enumerate(every)}
    assert {names[name] for name, _ in pellet.theory(rules).entailed([], names)} == set(cases(TRUE))
    fragment = compile_axioms(rules)
    derived = Closure(Program(fragment.rules), Conditions()).live & names.keys()
    compiled = {case for case, rule in zip(every, rules, strict=True) if rule in fragment.compiled}
    assert {names[name] for name in derived} == compiled & set(cases(TRUE))
    assert len(compiled) > 70


@pytest.mark.parametrize(
    ("given", "computation", "value"),
    [
        ("81", "pow(?r, ?v, 0.5)", Literal("9", XSD + "integer")),
        ("0.1f", "multiply(?r, ?v, 2)", Literal("0.2", XSD + "float")),
        (double("1"), "divide(?r, ?v, 0)", Literal("INF", XSD + "double")),
        (double("1e20"), "add(?r, ?v, ?v)", Literal("2.0E20", XSD + "double")),
        ("12", 'dateTime(?r, 2024, 3, 1, ?v, 0, 0, "Z")', Literal("2024-03-01T12:00:00Z", XSD + "dateTime")),
    ],
)
def test_a_result_becomes_a_fact(pellet, given, computation, value):
    theory = pellet.theory(ontology(f"Facts: in {given} Rule: in(?x, ?v), {computation} -> out(?x, ?r)"))
    [(*_, found)] = theory.entailed([], [NS + "out"])
    assert found.datatype == value.datatype
    assert holds("equal", found, value)


@pytest.mark.parametrize(
    ("body", "decided"),
    [
        ("divide(?r, 1, ?v), greaterThan(?r, 5)", False),
        ('lessThan(?v, "five")', False),
        ("divide(?r, 1, ?v), greaterThan(?r, 5), notEqual(?v, 0)", True),
        ("divide(?r, 1, ?v), add(?s, ?v, 1), greaterThan(?s, 5)", True),
        ("divide(?r, 1, ?v), Hit(?x)", True),
    ],
)
def test_a_rule_is_undecided_only_if_no_other_condition_is_false(pellet, body, decided):
    stated = ontology(f"Facts: in 0 Rule: in(?x, ?v), {body} -> out(?x, 1)")
    assert consistent(stated) is (True if decided else None)
    if decided:
        assert pellet.theory(stated).entailed([], [NS + "out"]) == frozenset()
    else:
        with pytest.raises(ReasonerError, match="cannot be computed"):
            pellet.theory(stated).consistent()


def test_a_rule_that_computes_its_own_input_is_not_compiled():
    rule = "Rule: in(?x, ?v), add(?r, ?v, 1) -> out(?x, ?r) DataProperty: out Domain: Hit"
    assert compile_axioms(ontology(rule)).leftover == ()
    [left] = compile_axioms(ontology(rule + " SubPropertyOf: in")).leftover
    assert left.reason == "it computes a value from its own results"


@pytest.mark.parametrize(
    ("body", "problem"),
    [
        ('matches(?v, "lithium(")', "the pattern 'lithium(' is not valid"),
        ('matches(?v, "(?i)a")', "flags are an argument of their own"),
        ('matches(?v, ?v, "g")', "the flags 'g'"),
        ('replace(?r, ?v, "a*", "b")', "matches an empty text"),
        ('replace(?r, ?v, "a", "$")', "in the replacement"),
        ("subtract(?r, ?v)", "subtract has 2 arguments"),
        ("greaterThan(?v, 1, 2)", "greaterThan has 3 arguments"),
        ('add(?r, ?v, "1")', '"1" is not a number'),
        ('add("2", ?v, 1)', '"2" is not a number'),
        ("add(?v, ?u, 1)", "gives ?u a value"),
        ("add(?r, ?u, 1), add(?u, ?r, 1)", "gives ?u a value"),
    ],
)
def test_a_built_in_that_can_never_work_is_a_fault(body, problem):
    violation, *_ = violations(ontology(f"Rule: in(?x, ?v), {body} -> Hit(?x)"))
    assert problem in violation.problem
    assert "cannot be used" in str(violation)
    assert not violation.harmless
