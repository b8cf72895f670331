"""The data values in a SWRL rule: which it reads and writes, and what its built-ins do with them."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace

from .built_ins import ANYTHING, BUILT_INS, COMPARISONS
from .operands import SORTS
from .owl import SWRLB, Axiom, Literal, Node, Term
from .rule_tests import inputs_of, name_of, result_of
from .signature import nodes


class RuleValues:
    def __init__(self, axiom: Axiom) -> None:
        self.axiom = axiom
        body, head = map(nodes, axiom.args)
        self.built_ins = [atom for atom in body if atom.kind == "BuiltInAtom"]
        self.reads, self.writes = (
            [(str(a.args[0]), a.args[2]) for a in side if a.kind == "DataPropertyAtom"] for side in (body, head)
        )
        self.results = {result for atom in self.built_ins if isinstance(result := result_of(atom), Node)}

    def comparisons(self) -> Iterator[tuple[str, Term, Term]]:
        """Each one both ways round."""
        for atom in self.built_ins:
            if name_of(atom) in COMPARISONS:
                yield from ((name_of(atom), a, b) for a, b in (atom.args[1:], atom.args[:0:-1]))

    def sorts(self) -> dict[Term, str]:
        """What each variable has to be for the built-ins to take it."""
        found: dict[Term, str] = {}
        for atom in self.built_ins:
            if built_in := BUILT_INS.get(name_of(atom)):
                inputs = inputs_of(atom)
                pairs = (*zip(inputs, built_in.sorts(len(inputs)) or (), strict=False), (atom.args[1], built_in.gives))
                found |= {x: sort for x, sort in pairs if sort not in ("", ANYTHING)}
        for _, a, b in self.comparisons():
            if sort := SORTS.get(b.datatype) if isinstance(b, Literal) else found.get(b):
                found.setdefault(a, sort)
        return found

    def without_joins_on(self, derived: Collection[str]) -> RuleValues:
        """With `equal` where two properties share a computed value, which a sample would hardly ever match."""
        values = [x for _, x in self.reads]
        shared = {x for role, x in self.reads if role in derived and isinstance(x, Node) and values.count(x) > 1}
        body: list[Node] = []
        for atom in nodes(self.axiom.args[0]):
            if atom.kind == "DataPropertyAtom" and atom.args[0] not in derived and atom.args[2] in shared:
                own = Node("Variable", (f"{atom.args[0]}_{len(body)}",))
                body += (
                    Node(atom.kind, (*atom.args[:2], own)),
                    Node("BuiltInAtom", (SWRLB + "equal", own, atom.args[2])),
                )
            else:
                body.append(atom)
        return RuleValues(replace(self.axiom, args=(Node("Body", tuple(body)), self.axiom.args[1]))) if shared else self
