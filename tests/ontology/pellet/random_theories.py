"""Small random ontologies with rules, and the same questions in a form that HermiT answers without rules."""

import random
from itertools import product

from planvet.ontology.owl import THING, XSD, Axiom, Literal, Node
from planvet.ontology.profile import violations
from planvet.ontology.signature import entities, nodes, subterms

NS = "http://example.org/o#"
CLASSES, LINKS, ATTRIBUTES, INDIVIDUALS = ([NS + name for name in names] for names in ("ABCDE", "pqrs", "uv", "abc"))
VALUES = [Literal(text, XSD + "integer") for text in "123"]
PREDICATES = CLASSES + LINKS + ATTRIBUTES
CANDIDATES = [
    *product(CLASSES, INDIVIDUALS),
    *product(LINKS, INDIVIDUALS, INDIVIDUALS),
    *product(ATTRIBUTES, INDIVIDUALS, VALUES),
]
TRAITS = ("Functional", "InverseFunctional", "Reflexive", "Irreflexive", "Symmetric", "Asymmetric")


def node(kind, *args):
    return Node(kind, args)


def axiom(kind, *args):
    return Axiom(kind, args)


class Generator(random.Random):
    def link(self):
        name = self.choice(LINKS)
        return node("ObjectInverseOf", name) if self.random() < 0.2 else name

    def data_range(self):
        facet = node("Facet", XSD + self.choice(["minInclusive", "maxInclusive"]), self.choice(VALUES))
        bounded = node("DatatypeRestriction", XSD + "integer", facet)
        return self.choice([bounded, bounded, node("DataOneOf", *self.sample(VALUES, 2)), XSD + "integer"])

    def concept(self, depth=2):
        if depth == 0 or self.random() < 0.45:
            return self.choice(CLASSES)
        first, second, link = self.concept(depth - 1), self.concept(depth - 1), self.link()
        attribute, count = self.choice(ATTRIBUTES), self.randint(1, 2)
        weighted = [
            (4, node("ObjectIntersectionOf", first, second)),
            (4, node("ObjectUnionOf", first, second)),
            (2, node("ObjectComplementOf", first)),
            (6, node("ObjectSomeValuesFrom", link, first)),
            (4, node("ObjectAllValuesFrom", link, first)),
            (2, node("ObjectHasValue", link, self.choice(INDIVIDUALS))),
            (1, node("ObjectOneOf", *self.sample(INDIVIDUALS, count))),
            (1, node("ObjectHasSelf", link)),
            (1, node("ObjectMinCardinality", count, link, first)),
            (1, node("ObjectMaxCardinality", count, link, first)),
            (2, node("DataSomeValuesFrom", attribute, self.data_range())),
            (1, node("DataAllValuesFrom", attribute, self.data_range())),
            (1, node("DataHasValue", attribute, self.choice(VALUES))),
        ]
        return self.choices([c for _, c in weighted], [weight for weight, _ in weighted])[0]

    def atom(self, variables):
        x, y, roll = self.choice(variables), self.choice(variables), self.random()
        if roll < 0.5:
            return node("ClassAtom", self.concept(1 if roll < 0.1 else 0), x)
        if roll < 0.85:
            return node("ObjectPropertyAtom", self.choice(LINKS), x, y)
        if roll < 0.9:
            return node("DataPropertyAtom", self.choice(ATTRIBUTES), x, self.choice(VALUES))
        return node("DifferentIndividualsAtom" if roll < 0.97 else "SameIndividualAtom", x, y)

    def rule(self):
        body = [self.atom([node("Variable", NS + name) for name in "xy"]) for _ in range(self.randint(1, 3))]
        bound = [arg for atom in body for arg in atom.args if isinstance(arg, Node) and arg.kind == "Variable"]
        return axiom("DLSafeRule", node("Body", *body), node("Head", self.atom(bound)))

    def axiom(self):
        chain = node("ObjectPropertyChain", self.link(), self.link())
        weighted = [
            (16, axiom("SubClassOf", self.concept(), self.concept())),
            (4, axiom("EquivalentClasses", self.choice(CLASSES), self.concept())),
            (1, axiom("DisjointClasses", *self.sample(CLASSES, 2))),
            (2, axiom("ClassAssertion", self.concept(), self.choice(INDIVIDUALS))),
            (2, axiom("SubObjectPropertyOf", self.link(), self.link())),
            (3, axiom("SubObjectPropertyOf", chain, self.choice(LINKS))),
            (2, axiom("TransitiveObjectProperty", self.choice(LINKS))),
            (1, axiom("InverseObjectProperties", *self.sample(LINKS, 2))),
            (1, axiom("DisjointObjectProperties", *self.sample(LINKS, 2))),
            (3, axiom(self.choice(TRAITS) + "ObjectProperty", self.link())),
            (3, axiom("ObjectProperty" + self.choice(["Domain", "Range"]), self.link(), self.concept(1))),
            (1, axiom("FunctionalDataProperty", self.choice(ATTRIBUTES))),
            (1, axiom("SubDataPropertyOf", *self.sample(ATTRIBUTES, 2))),
            (1, axiom("DataPropertyDomain", self.choice(ATTRIBUTES), self.concept(1))),
            (1, axiom("DataPropertyRange", self.choice(ATTRIBUTES), self.data_range())),
            (10, self.rule()),
        ]
        return self.choices([a for _, a in weighted], [weight for weight, _ in weighted])[0]


def random_case(seed):
    """Axioms in OWL 2 DL, facts, and whether names are unique."""
    generator = Generator(seed)
    axioms = []
    for _ in range(generator.randint(4, 11)):
        more = [*axioms, generator.axiom()]
        if all(violation.harmless for violation in violations(more)):
            axioms = more
    facts = [(THING, name) for name in INDIVIDUALS] + generator.sample(CANDIDATES[:15], 3)
    return axioms, facts + generator.sample(CANDIDATES[15:], 4), generator.random() < 0.5


def _concept_of(fact):
    if len(fact) == 2:
        return fact[0]
    return node("DataHasValue" if isinstance(fact[2], Literal) else "ObjectHasValue", *fact[::2])


def _ground(atom, binding, holds):
    kind, args = atom.kind, [binding.get(arg, arg) for arg in atom.args]
    if kind.endswith(("IndividualAtom", "IndividualsAtom")):
        same = node("ObjectOneOf", args[1])
        concept, subject = same if kind.startswith("Same") else node("ObjectComplementOf", same), args[0]
    else:
        concept, subject = _concept_of(args), args[1]
    return node("ObjectAllValuesFrom", subject + "Link", concept if holds else node("ObjectComplementOf", concept))


def without_rules(axioms, facts, unique_names):
    """Each instance of each rule becomes a disjunction. A class for each candidate is empty if that follows."""
    hub = INDIVIDUALS[0]
    result = [axiom("ObjectPropertyAssertion", name + "Link", hub, name) for name in INDIVIDUALS]
    result += [axiom("ClassAssertion", _concept_of(fact), fact[1]) for fact in facts]
    result += [axiom("DifferentIndividuals", *INDIVIDUALS)] * unique_names
    for each in axioms:
        if each.kind != "DLSafeRule":
            result.append(each)
            continue
        variables = list({t: None for t in subterms(each) if isinstance(t, Node) and t.kind == "Variable"})
        for names in product(INDIVIDUALS, repeat=len(variables)):
            binding = dict(zip(variables, names, strict=True))
            cases = [_ground(atom, binding, part.kind == "Head") for part in each.args for atom in nodes(part)]
            result.append(axiom("ClassAssertion", node("ObjectUnionOf", *cases), hub))
    questions = {f"{NS}Not{number}": fact for number, fact in enumerate(CANDIDATES)}
    for name, fact in questions.items():
        result.append(axiom("SubClassOf", name, node("ObjectOneOf", fact[1])))
        result.append(axiom("SubClassOf", name, node("ObjectComplementOf", _concept_of(fact))))
    used = {entity for each in result for entity in entities(each) if entity[1].startswith(NS)}
    return [*(axiom("Declaration", node(*entity)) for entity in sorted(used)), *result], questions
