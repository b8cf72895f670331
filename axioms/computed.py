"""What the rules' built-ins say about data properties: which sort of value each holds, and which are computed with.

A value that a scene leaves open is tried at a few samples. That decides `greaterThan(?v, 5)`, but says little about
`multiply(?w, ?v, ?a)` or `matches(?s, "^lithium")`, so those need the value itself.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from ..base import InputError
from ..ontology import (
    COMPARISONS,
    EQUALITIES,
    NUMBER,
    SORTS,
    TEXT,
    TRUTH,
    Axiom,
    Literal,
    Node,
    RuleValues,
    Term,
    iris,
    literals,
    local_name,
    name_of,
    nodes,
)
from ..ontology.compiled import BOOLEAN, DECIMAL, STRING, FallibleRule, canonical, may_fail
from ..ontology.syntax import render
from .datarange import DataDomain
from .implications import upstream
from .vocabulary import Vocabulary

_DATATYPES = {NUMBER: DECIMAL, TEXT: STRING, TRUTH: BOOLEAN}
_NO_TEST = ("DataPropertyDomain", "DataPropertyRange", "FunctionalDataProperty", "DataPropertyAssertion")


@dataclass(frozen=True)
class ComputedDomain(DataDomain):
    """That of a property whose values rules compute with."""

    compared: bool = True
    """Whether anything else tells its values apart."""

    def read(self, value: bool | str | Decimal) -> Literal | None:
        """A text that only resembles a constant is not read: a pattern may match the one and not the other."""
        found = super().read(value)
        return found if self.numeric or found == Literal(str(value).strip()) else None

    def samples(self, also: Iterable[Decimal] = ()) -> list[Literal]:
        if self.compared or not self.numeric:
            return super().samples(also)
        # No samples can decide the rule, and those of all its inputs multiply.
        found = super().samples()
        return list(dict.fromkeys([*found[:2], *found[-1:]]))


def is_listed(domain: DataDomain) -> bool:
    """Whether its samples are all the values that there are."""
    return domain.datatype == BOOLEAN or (isinstance(domain.allowed, Node) and domain.allowed.kind == "DataOneOf")


def _needed_exactly(rule: RuleValues, derived: Collection[str], data: Mapping[str, DataDomain]) -> set[Term]:
    """The variables for which samples are not enough."""
    found = {x for atom in rule.built_ins if name_of(atom) not in COMPARISONS for x in atom.args[1:]}
    computed = rule.results.union(x for role, x in rule.reads if role in derived)
    texts = {x for role, x in rule.reads if role in data and not data[role].numeric}
    found.update(a for name, a, b in rule.comparisons() if b in computed or (a in texts and name not in EQUALITIES))
    return {x for role, x in rule.reads if x in found and role in data and not is_listed(data[role])}


def read_computations(
    axioms: Sequence[Axiom], data: Mapping[str, DataDomain], queried: Collection[str], vocabulary: Vocabulary
) -> tuple[dict[str, DataDomain], tuple[FallibleRule, ...]]:
    """The data domains, mended by what the built-ins say, and the rules that may turn out to be undecided."""
    rules = [RuleValues(axiom) for axiom in axioms if axiom.kind == "DLSafeRule"]
    domains = dict(data) | _typed_by_use(rules, data, vocabulary)
    passed_to = {role: set(vocabulary.ancestors(role)) for role in data}
    for rule in rules:
        for role, x in rule.reads:
            passed_to.setdefault(role, set()).update(other for other, y in rule.writes if x == y)
    derived = upstream((role for rule in rules for role, x in rule.writes if x in rule.results), passed_to)
    fallible, inputs = [], set[str]()
    for rule in (rule.without_joins_on(derived) for rule in rules):
        exact = _needed_exactly(rule, derived, domains)
        inputs.update(role for role, x in rule.reads if x in exact)
        if exact or (may_fail(rule.axiom) and not _only_compares_numbers(rule, vocabulary)):
            fallible.append(FallibleRule(rule.axiom, exact))
    for role, domain in domains.items() if inputs else ():
        if inputs.intersection(reached := upstream([role], passed_to)) and not is_listed(domain):
            users = [axiom for axiom in axioms if not reached.isdisjoint(iris(axiom))]
            compared = len(reached) > 1 or role in queried or any(_tells_apart(axiom, role) for axiom in users)
            constants = domain.constants if domain.numeric else _texts_compared(domain, reached, users)
            domains[role] = ComputedDomain(domain.datatype, domain.allowed, constants, compared, unit=domain.unit)
    return domains, tuple(fallible)


def _declared_sort(role: str, vocabulary: Vocabulary) -> str | None:
    allowed = next((vocabulary.ranges[r] for r in vocabulary.ancestors(role) if r in vocabulary.ranges), "")
    if isinstance(allowed, Node) and allowed.kind == "DatatypeRestriction":
        allowed = allowed.args[0]
    return SORTS.get(allowed) if isinstance(allowed, str) else None


def _typed_by_use(
    rules: Sequence[RuleValues], data: Mapping[str, DataDomain], vocabulary: Vocabulary
) -> dict[str, DataDomain]:
    """A property with no range holds what its built-ins take. One whose range they do not take is refused."""
    used: dict[str, set[str]] = {}
    constants: dict[str, list[Literal]] = {}
    for rule in rules:
        sorts = rule.sorts()
        ordered = {a for name, a, _ in rule.comparisons() if name not in EQUALITIES}
        for role, x in (*rule.reads, *rule.writes):
            declared = _declared_sort(role, vocabulary)
            if declared and sorts.get(x, declared) != declared:
                problem = f"{local_name(role)} holds {declared}, and `{render(rule.axiom)}` takes it for {sorts[x]}"
                raise InputError(problem, "Correct the rule or the range.", rule.axiom.file, rule.axiom.line)
            # As texts, 9 would come after 10.
            if sort := declared or sorts.get(x) or (x in ordered and NUMBER):
                for name in vocabulary.below(role):
                    used.setdefault(name, set()).add(sort)
                    constants.setdefault(name, []).extend(filter(None, map(canonical, literals(rule.axiom))))
    found = {}
    for role, (sort, *others) in used.items():
        unsettled = role in data and role not in vocabulary.ranges and not others
        if unsettled and sort in _DATATYPES and SORTS[data[role].datatype] != sort:
            fitting = tuple(dict.fromkeys(c for c in constants[role] if SORTS[c.datatype] == sort))
            found[role] = DataDomain(_DATATYPES[sort], None, fitting)
    return found


def _only_compares_numbers(rule: RuleValues, vocabulary: Vocabulary) -> bool:
    numbers = {x for role, x in rule.reads if _declared_sort(role, vocabulary) == NUMBER}
    numbers.update(value for value in literals(rule.axiom) if SORTS.get(value.datatype) == NUMBER)
    return all(name_of(atom) in COMPARISONS and numbers.issuperset(atom.args[1:]) for atom in rule.built_ins)


def _tells_apart(axiom: Axiom, role: str) -> bool:
    if axiom.kind != "DLSafeRule":
        return axiom.kind not in _NO_TEST
    rule = RuleValues(axiom)
    values = [x for name, x in rule.reads if name == role]
    tests = [atom for atom in nodes(axiom.args[0]) if not set(values).isdisjoint(atom.args[1:])]
    in_classes = list(iris(axiom)).count(role) > len(values)
    plain = [atom for atom in tests if atom.kind != "BuiltInAtom" or name_of(atom) in COMPARISONS]
    return in_classes or len(plain) > len(values) or any(isinstance(x, Literal) for x in values)


def _texts_compared(domain: DataDomain, roles: Collection[str], users: Sequence[Axiom]) -> tuple[Literal, ...]:
    """A scene's text is respelled as the constant that it resembles, and `lithium` must not become `^lithium`."""
    arguments, values = set[Literal | None](), set[Literal | None]()
    for axiom in users:
        rule = RuleValues(axiom) if axiom.kind == "DLSafeRule" else None
        inside = [c for atom in (rule.built_ins if rule else ()) for c in literals(atom)]
        stated = list(literals(axiom))
        arguments.update(map(canonical, inside))
        values.update(canonical(c) for c in stated if stated.count(c) > inside.count(c))
        if rule:
            own = {x for role, x in rule.reads if role in roles}
            pairs = ((a, b) for name, a, b in rule.comparisons() if name in EQUALITIES)
            values.update(canonical(b) for a, b in pairs if a in own and isinstance(b, Literal))
    return tuple(c for c in domain.constants if c in values or c not in arguments)
