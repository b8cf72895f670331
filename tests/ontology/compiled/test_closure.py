import itertools
import random

import pytest

from planvet.ontology.compiled.closure import Closure, Program, fact_of
from planvet.ontology.compiled.conditions import FALSE, TRUE, Conditions
from planvet.ontology.compiled.derivation import justify, supported, supports
from planvet.ontology.compiled.fragment import compile_axioms
from planvet.ontology.compiled.rules import Absent, Atom, Rule, Var, variables
from planvet.ontology.compiled.rules import Test as Check
from planvet.ontology.compiled.subjects import SubjectFinder, SubjectQuery
from planvet.ontology.compiled.three_valued import Bounds
from planvet.ontology.owl import Axiom
from planvet.ontology.syntax.syntaxes import parse

NAMES, CLASSES, ROLES, VARS = "abc", "ABCD", "rs", [Var(name) for name in "xyz"]
FACTS = [(c, x) for c in CLASSES for x in NAMES] + [(r, x, y) for r in ROLES for x in NAMES for y in NAMES]


def random_rule(rng, number):
    def atom(terms):
        name = rng.choice(CLASSES + ROLES)
        return Atom(name, tuple(rng.choices(terms, k=1 + (name in ROLES))))

    body = [atom([*VARS, *VARS, "a"]) for _ in range(rng.randint(1, 3))]
    bound = [*variables(body), "b"]
    body += [Check("different", tuple(rng.choices(bound, k=2)))] * (rng.random() < 0.2)
    return Rule(atom(bound), tuple(body), Axiom("Rule", (number,)))


def naive(rules, facts):
    facts = set(facts)
    while True:
        before = len(facts)
        for (head, body, _), values in itertools.product(rules, itertools.product(NAMES, repeat=3)):
            binding = dict(zip(VARS, values, strict=True))
            ground = [tuple(binding.get(arg, arg) for arg in goal.args) for goal in body]
            if all(
                (g.predicate, *a) in facts if isinstance(g, Atom) else a[0] != a[1]
                for g, a in zip(body, ground, strict=True)
            ):
                facts.add(head.ground(binding))
        if len(facts) == before:
            return facts


@pytest.mark.parametrize("seed", range(40))
def test_updates_under_conditions_equal_a_naive_evaluation_of_each_case(seed):
    rng, conditions = random.Random(seed), Conditions()
    rules = [random_rule(rng, i) for i in range(6)]
    closure = Closure(Program(rules), conditions)
    u, v = conditions.variable(2), conditions.variable(3)
    simple = [conditions.equals(u, 1), conditions.equals(v, 0), conditions.negate(conditions.equals(v, 2))]
    for _ in range(5):
        closure.update({fact: rng.choice([TRUE, FALSE, FALSE, *simple]) for fact in rng.sample(FACTS, 8)})
        for case in ({u: i, v: j} for i in range(2) for j in range(3)):
            given = [fact for fact, condition in closure.asserted.items() if conditions.holds(condition, case)]
            expected = naive(rules, given)
            assert {fact for fact in FACTS if conditions.holds(closure.condition(fact), case)} == expected
        for fact in sorted(expected - set(given))[:2]:
            why = justify(closure, fact, case)
            assert set(why.facts) <= set(given)
            assert fact in naive([rule for rule in rules if rule.axiom in why.axioms], why.facts)


def test_conditions_are_equal_exactly_when_they_mean_the_same():
    rng, conditions = random.Random(0), Conditions()
    space = [conditions.variable(size, rank) for size, rank in ((2, 1), (3, 0), (2, -1))]
    cases = [dict(zip(space, values, strict=True)) for values in itertools.product(range(2), range(3), range(2))]
    pool = [(conditions.equals(v, i), tuple(c[v] == i for c in cases)) for v in space for i in range(2)]
    for _ in range(600):
        (a, x), (b, y) = rng.choices(pool, k=2)
        build, truth = rng.choice([(conditions.both, min), (conditions.either, max), (conditions.unless, bool.__gt__)])
        pool.append((build(a, b), tuple(map(truth, x, y))))
    assert all(tuple(conditions.holds(a, case) for case in cases) == table for a, table in pool)
    assert len({a for a, _ in pool}) == len({table for _, table in pool}) > 30


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("SubClassOf(ObjectSomeValuesFrom(:r :A) ObjectAllValuesFrom(:r :B))", None),
        ("EquivalentClasses(:A ObjectSomeValuesFrom(:r :B))", None),
        ("EquivalentClasses(:A ObjectSomeValuesFrom(:r :B)) SubClassOf(:C :A)", "unnamed individual"),
        ("SubClassOf(:A ObjectUnionOf(:B :C))", "by cases"),
        ("SubClassOf(ObjectComplementOf(:A) :B)", "`not`"),
        ("FunctionalObjectProperty(:r)", "the same"),
        ("HasKey(:A (:r) ())", "the same"),
    ],
)
def test_each_axiom_is_compiled_or_left_over_with_a_reason(text, reason):
    axioms = parse(f"Prefix(:=<urn:t#>) Ontology({text})", "t.ofn").axioms
    fragment = compile_axioms(axioms)
    assert len(fragment.compiled) + len(fragment.leftover) == len(axioms)
    assert [reason in left.reason for left in fragment.leftover] == [True] * bool(reason)


def everything(closure):
    return {fact: condition for fact in FACTS if (condition := closure.condition(fact))}


def random_changes(rng, conditions=()):
    return {fact: rng.choice([TRUE, FALSE, FALSE, *conditions]) for fact in rng.sample(FACTS, 6)}


@pytest.mark.parametrize("seed", range(40))
def test_a_fork_leaves_its_original_alone_and_can_be_restored(seed):
    rng = random.Random(seed)
    original = Closure(Program([random_rule(rng, i) for i in range(6)]), Conditions())
    original.update(random_changes(rng))
    before = everything(original), dict(original.asserted), set(original.live)
    fork = original.fork()
    fork.remember()
    for _ in range(3):
        old, changed = everything(fork), fork.update(random_changes(rng))
        differing = {fact for fact, _ in old.items() ^ everything(fork).items()}
        assert differing == {fact_of(predicate, row) for predicate, rows in changed.items() for row in rows}
    assert (everything(original), original.asserted, original.live) == before
    fork.restore()
    assert (everything(fork), fork.asserted, fork.live) == before


@pytest.mark.parametrize("seed", range(60))
def test_bounds_enclose_the_exact_condition_and_name_all_that_it_depends_on(seed):
    rng, exact, bounds = random.Random(seed), Conditions(), Bounds()
    program = Program([random_rule(rng, i) for i in range(6)])
    closure, bounded, twins = Closure(program, exact), Closure(program, bounds), {TRUE: TRUE, FALSE: FALSE}
    space = [exact.variable(3) for _ in range(3)]
    for bit, variable in enumerate(space):
        twins |= dict(zip((exact.equals(variable, i) for i in range(3)), bounds.exclusive(1 << bit, 3), strict=True))
    for _ in range(4):
        old, old_bounds = everything(closure), everything(bounded)
        bounds.tick()
        closure.update(changes := random_changes(rng, list(twins)))
        bounded.update({fact: bounds.both(twins[condition], TRUE) for fact, condition in changes.items()})
        for fact in FACTS:
            condition, bound = closure.condition(fact), bounded.condition(fact)
            assert bound > TRUE or bound == condition
            assert all(bounds.labels(bound) >> space.index(variable) & 1 for variable in exact.support(condition))
            if exact.gained(condition, old.get(fact, FALSE)):
                assert bounds.gained(bound, old_bounds.get(fact, FALSE))


def random_goals(rng, depth=0):
    goals = [
        Atom(name := rng.choice(CLASSES + ROLES * 2), tuple(rng.choices([*VARS, "a"], k=1 + (name in ROLES))))
        for _ in range(rng.randint(1, 3))
    ]
    return (*goals, *(Absent(random_goals(rng, depth + 1)) for _ in range(rng.randint(0, 2 - depth))))


@pytest.mark.parametrize("seed", range(150))
def test_a_change_names_each_subject_whose_answer_it_alters(seed):
    rng, closure = random.Random(seed), Closure(Program([]), Conditions())
    query = SubjectQuery((Atom("r", (VARS[0], rng.choice(VARS))), *random_goals(rng)), (VARS[0],))
    finder = SubjectFinder({"answer": [query]})
    for _ in range(12):
        before = dict(query.rows(closure, None))
        changed = closure.update(
            {fact: rng.choice([TRUE, TRUE, FALSE]) for fact in rng.sample(FACTS, rng.randint(1, 9))}
        )
        subjects = finder.affected(closure, changed).get("answer", {})
        assert subjects is None or before.keys() ^ dict(query.rows(closure, None)).keys() <= subjects.keys()


def test_a_rule_may_have_more_loops_than_python_nests():
    chain = [Var(f"x{i}") for i in range(30)]
    rule = Rule(Atom("A", (chain[0],)), tuple(Atom("r", pair) for pair in itertools.pairwise(chain)), Axiom("Rule", ()))
    closure = Closure(Program([rule]), Conditions())
    closure.update({("r", f"n{i}", f"n{i + 1}"): TRUE for i in range(30)})
    assert set(closure.instances("A")) == {"n0", "n1"}


@pytest.mark.parametrize("seed", range(40))
def test_looking_forwards_from_a_ground_finds_what_looking_back_does(seed):
    rng, conditions = random.Random(seed), Conditions()
    closure = Closure(Program([random_rule(rng, i) for i in range(8)]), conditions)
    simple = [conditions.equals(conditions.variable(2), 1) for _ in range(3)]
    for _ in range(3):
        closure.update(random_changes(rng, simple))
    for ground in closure.asserted:
        forwards = supported(closure, {ground: TRUE}, CLASSES + ROLES)
        backwards = {fact: c for fact in FACTS if (c := supports(closure, fact).get(ground))}
        assert {fact_of(name, row): c for name, rows in forwards.items() for row, c in rows.items()} == backwards
