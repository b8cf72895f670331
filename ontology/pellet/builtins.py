"""Has Pellet evaluate SWRL's built-ins, and decide whether a value is in a data range."""

from __future__ import annotations

from functools import lru_cache

from ..errors import ReasonerError
from ..model import Literal, Term, local_name
from .jvm import Jvm
from .terms import Terms


class BuiltIns:
    def __init__(self, jvm: Jvm, terms: Terms) -> None:
        self._jvm, self._terms = jvm, terms
        self._registry = jvm.rules("builtins.BuiltInRegistry").instance
        self._scratch = jvm.pellet("KnowledgeBase")().getABox()
        self.results = lru_cache(maxsize=2**16)(self._results)

    def require(self, name: str) -> None:
        if isinstance(self._registry.getBuiltIn(name), self._jvm.rules("builtins.NoSuchBuiltIn")):
            raise ReasonerError(f"Pellet does not support the built-in {local_name(name)}, which a rule uses.")

    def _results(self, kind: str, test: Term, first: Literal | None, *rest: Literal) -> list[Literal]:
        """The values of the first argument for which the atom holds. Without `first`, they are computed."""
        terms, rules = self._terms, self._jvm.rules
        if kind == "DataRangeAtom":
            assert first is not None
            reasoner = terms.datatype_reasoner
            ranges, value = self._jvm.list(terms.data_range(test)), reasoner.getValue(terms.literal(first))
            return [first] if reasoner.isSatisfiable(ranges, value) else []
        binding = rules("VariableBinding")(self._scratch)
        variables = [rules("model.AtomDVariable")(f"v{i}") for i in range(len(rest) + 1)]
        for variable, literal in zip(variables, (first, *rest), strict=True):
            if literal is not None:
                binding.set(variable, terms.literal(literal))
        helper = self._registry.getBuiltIn(test).createHelper(rules("model.BuiltInAtom")(test, variables))
        helper.rebind(binding)
        found = []
        while helper.selectNextBinding():
            if first is not None:
                return [first]
            helper.setCurrentBinding(binding)
            found.append(terms.read_literal(binding.get(variables[0]).getTerm()))
        return found
