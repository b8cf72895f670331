"""One theory inside Pellet, and the runs of its tableau on different sets of facts."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from itertools import combinations, pairwise, product
from typing import Any

from ...base import ReasonerError
from ..owl import THING, Axiom, Literal, Term, local_name
from ..roles import role
from .aterms import ATerms
from .jvm import Jvm
from .negation_normal_form import AND, OR, is_a, node
from .normalform import DIFFERENT, SAME, Atom, NormalForm


class Tableau:
    def __init__(self, jvm: Jvm, form: NormalForm, unique_names: bool) -> None:
        self.form = form
        self._jvm, self._unique_names = jvm, unique_names
        self._base = base = jvm.pellet("KnowledgeBase")()
        self.terms = terms = ATerms(jvm, base.getDatatypeReasoner(), form.datatypes)
        self._declared: set[tuple[bool, Term]] = set()
        self._known_classes = 0
        self._changed = True
        self._preferences: dict[Any, list[int]] = {}
        self._above: dict[Term, list[Term]] = {}
        for name in form.links:
            self.declare(name, is_data=False)
        for name in form.attributes:
            self.declare(name, is_data=True)
        for links, result, _ in form.hierarchy.inclusions:
            if len(links) == 1:
                base.addSubProperty(terms.link(links[0].term), terms.link(result.term))
        for axiom in sorted(form.properties, key=lambda axiom: axiom.kind.startswith("Disjoint")):
            self._add_property_axiom(axiom)
        for attribute, owner in form.classes.data_domains.items():
            base.addDomain(terms.attributes[attribute], terms.classes[owner])
        for link, owner in form.classes.domains:
            name, inverted = role(link)
            (base.addRange if inverted else base.addDomain)(terms.links[name], terms.classes[owner])

    def run(self, individuals: Iterable[Term], facts: Collection[Atom], claims: Iterable[Atom]) -> Any:
        """Pellet's completed ABox, or None if there is no model. A claim is a class expression and its member."""
        terms = self.terms
        for fact in facts:
            if fact[0] == DIFFERENT and fact[1] == fact[2]:
                return None
            if len(fact) == 3 and fact[0] not in (SAME, DIFFERENT):
                self.declare(fact[0], isinstance(fact[2], Literal))
        self._update()
        self._jvm.options.USE_UNIQUE_NAME_ASSUMPTION = self._unique_names
        kb = self._base.copy(True)
        names, markers = terms.individuals, self.form.classes.markers
        add_type, add_value = kb.addType, kb.addPropertyValue
        for individual in individuals:
            kb.addIndividual(names[individual])
            if individual in markers:
                add_type(names[individual], terms.classes[markers[individual]])
        for fact in facts:
            predicate, subject, value = fact[0], names[fact[1]], fact[-1]
            if len(fact) == 2:
                add_type(subject, terms.classes[predicate])
            elif isinstance(value, Literal):
                add_value(terms.attributes[predicate], subject, terms.literal(value))
            elif predicate in (SAME, DIFFERENT):
                (kb.addSame if predicate == SAME else kb.addDifferent)(subject, names[value])
            else:
                add_value(terms.links[predicate], subject, names[value])
        preferences = dict(self._preferences)
        for concept, individual in claims:
            term = terms.concept(concept)
            add_type(names[individual], term)
            if is_a(concept, OR):
                preferences.update(terms.preferences(term))
        ranking = kb.getABox().getDisjBranchStats()
        for disjunction, ranks in preferences.items():
            ranking.put(disjunction, self._jvm.integers(ranks))
        if not kb.isConsistent():
            return None
        if terms.other_datatypes:
            self._refuse_doubtful_values(kb.getABox())
        return kb.getABox()

    def _refuse_doubtful_values(self, abox: Any) -> None:
        """Pellet only takes one datatype from another for numbers, so it can keep a value that cannot exist."""
        for value in abox.getNodes():
            if value.isLiteral() and not value.isPruned() and value.getValue() is None:
                ranges = list(map(self.terms.printed, value.getTypes()))
                others = [text for text in ranges if any(name in text for name in self.terms.other_datatypes)]
                if len(others) > 1 and any("not(" in text for text in others):
                    raise ReasonerError(
                        "Pellet cannot decide whether an unstated text or time can be in one datatype and "
                        "outside another. State the value."
                    )

    def attributes_above(self, attribute: Term) -> list[Term]:
        """The data property itself, and all that include it."""
        if attribute not in self._above:
            names = self.terms.attributes
            supers = (each.toString() for each in self._base.getRole(names[attribute]).getSuperRoles())
            self._above[attribute] = [attribute, *(names.meanings[s] for s in supers if s in names.meanings)]
        return self._above[attribute]

    def declare(self, name: Term, is_data: bool) -> None:
        if (is_data, name) in self._declared:
            return
        if name in (self.form.links if is_data else self.form.attributes):
            wanted = "an individual" if is_data else "a data value"
            raise ReasonerError(f"A fact gives {local_name(str(name))} something other than {wanted}.")
        if is_data:
            self._base.addDatatypeProperty(self.terms.attributes[name])
        else:
            self._base.addObjectProperty(self.terms.links[name])
        self._declared.add((is_data, name))
        self._changed = True

    def _update(self) -> None:
        """Hands over the implications that are new. Later ones only define new classes, so they may stay."""
        base, terms, pending = self._base, self.terms, self.form.classes.pending
        if not pending and not self._changed:
            return
        pairs = [
            (node(AND, *conditions) if len(conditions) > 1 else (*conditions, THING)[0], conclusion)
            for conditions, conclusion in pending
        ]
        converted = [(terms.concept(sub), terms.concept(sup)) for sub, sup in pairs]
        # Pellet finds out which kind of blocking it needs by unfolding the declared classes.
        classes = list(terms.classes.terms.values())
        for term in classes[self._known_classes :]:
            base.addClass(term)
        self._known_classes = len(classes)
        for sub, sup in converted:
            base.addSubClass(sub, sup)
        for (_, conclusion), (_, sup) in zip(pairs, converted, strict=True):
            if is_a(conclusion, OR):
                self._preferences.update(terms.preferences(sup))
        base.prepare()
        pending.clear()
        self._changed = False

    def _add_property_axiom(self, axiom: Axiom) -> None:
        base, terms, kind, args = self._base, self.terms, axiom.kind, axiom.args
        if kind == "DataPropertyRange":
            base.addRange(terms.attributes[args[0]], terms.data_range(args[1]))
            return
        names = [terms.attributes[arg] if "Data" in kind else terms.link(arg) for arg in args]
        if kind == "SubDataPropertyOf":
            base.addSubProperty(*names)
        elif kind == "EquivalentDataProperties":
            for sub, sup in pairwise([*names, names[0]]):
                base.addSubProperty(sub, sup)
        elif kind == "FunctionalDataProperty":
            base.addFunctionalProperty(names[0])
        elif kind.startswith("Disjoint"):
            # Pellet passes disjointness down to subproperties only in part.
            base.prepare()
            families = [
                [sub.getName() for sub in base.getRole(name).getSubRoles() if not sub.isBottom()] for name in names
            ]
            for first, second in combinations(families, 2):
                for pair in product(first, second):
                    base.addDisjointProperty(*pair)
        else:
            name, inverted = role(args[0])
            inverse = inverted != kind.startswith("Inverse")
            (base.addInverseFunctionalProperty if inverse else base.addFunctionalProperty)(terms.links[name])
