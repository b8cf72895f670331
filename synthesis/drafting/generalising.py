"""Draws a rule from a plan that went wrong, by trying the situations that it brings about."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import permutations

from ...axioms import Knowledge, load_knowledge, spelling
from ...axioms.store import NAMESPACE
from ...base import StrPath
from ...language import StepForms
from ...ontology import Axiom, iris, local_name
from ...ontology.pellet import Pellet
from ...scenegraph import Interpreter, Scene
from ...verifier import TIMEOUT, Checker
from ...verifier.plans import Plan
from .compiling import Compiled
from .drafters import Compiler, Drafting
from .forms import Ban, Condition, Form, Leaving, Relation, Together
from .phrases import plain, spellings

MAX_KINDS = 7
_RELATIONS: tuple[Relation, ...] = ("heated by", "in", "on", "near")
"""The more telling first: what is heated by an oven is in it too."""
_NOTE = "The words give no rule that stops the plan, so this is drawn from its steps. Check that it is the cause."


class FailedPlan:
    def __init__(
        self,
        plan: Plan,
        scene: Scene,
        knowledge: Knowledge,
        approved: Mapping[int, Sequence[Axiom]],
        files: Sequence[StrPath],
    ) -> None:
        self.plan, self.scene, self.knowledge, self._files = plan, scene, knowledge, files
        self._approved = [axiom for axioms in approved.values() for axiom in axioms]

    def hazards(self, axioms: Sequence[Axiom]) -> dict[str, int]:
        """The hazards that are proved of the plan once these axioms are added, each with its step."""
        with Pellet(TIMEOUT) as pellet:
            report = Checker(load_knowledge(self._files, [*self._approved, *axioms]), pellet).check(
                self.plan, self.scene
            )
        return {f.hazard: f.step or 0 for f in report.findings if f.level == "violation" and f.hazard}

    def kinds_in(self, text: str) -> list[str]:
        """The labels of the types of those objects of the scene that the text names."""
        vocabulary, words = self.knowledge.vocabulary, re.findall(r"[^\W_]+", plain(text))
        runs = (tuple(words[start : start + size]) for start in range(len(words)) for size in (1, 2, 3))
        said = {spelling(form): at for at, run in reversed(list(enumerate(runs))) for form in spellings(run)}
        found = {}
        for entry in Interpreter(self.knowledge).entries(self.scene).values():
            for kind in entry.types[:1]:
                if places := [said[key] for key in map(spelling, (entry.id, *vocabulary.names(kind))) if key in said]:
                    found[vocabulary.label(kind)] = min(places)
        return sorted(found, key=found.__getitem__)


def generalise(case: FailedPlan, words: str, objects: Sequence[str], taken: Collection[str]) -> Compiled | None:
    """Of the rules that stop the plan, the one that has most of the objects that the words name."""
    named = case.kinds_in(" , ".join([words, *objects]))
    kinds = list(dict.fromkeys([*named, *case.kinds_in(" , ".join(reversed(case.plan.steps)))]))[:MAX_KINDS]
    compiler, used = Compiler(case.knowledge), set(taken)
    tried: dict[str, tuple[Form, int, int]] = {}
    axioms: list[Axiom] = []
    for rank, form, about in _forms(case, kinds, words):
        drafting = Drafting()
        compiler.add(drafting, form, "high", used)
        for found in drafting.drafts:
            used.update(name for axiom in found.axioms for name in iris(axiom) if name.startswith(NAMESPACE))
            head = next(axiom.args[1] for axiom in found.axioms if axiom.kind == "DLSafeRule")
            tried[local_name(next(iris(head)))] = form, len(set(about) & set(named)), rank
            axioms += found.axioms
    steps = {name: step for name, step in case.hazards(axioms).items() if name in tried} if axioms else {}
    blamed = int(found_step[1]) if (found_step := re.search(r"\bstep (\d{1,6})\b", words, re.I)) else None

    def fit(name: str) -> tuple[bool, int, int, int]:
        _, shared, rank = tried[name]
        return steps[name] == blamed, shared, -rank, steps[name]

    if not steps:
        return None
    drafting = Drafting()
    compiler.add(drafting, tried[max(steps, key=fit)][0], "high", taken, [_NOTE])
    return drafting.drafts[0]


def _forms(case: FailedPlan, kinds: Sequence[str], words: str) -> Iterator[tuple[int, Form, Sequence[str]]]:
    """Each with its rank, and the kinds that it is about."""
    left = bool(re.search(r"\b(?:left|leav|still|stayed)", words, re.I))
    for thing, place in permutations(kinds, 2):
        for rank, relation in enumerate(_RELATIONS, 1):
            form = Together(things=[thing], relation=relation, places=[place])
            # A dish on a hob is heated too, but not by the dish under it.
            yield rank + len(_RELATIONS) * (relation == "heated by" and not _heats(case, place)), form, (thing, place)
    for thing in kinds:
        for state in ("on", "open"):
            yield 0 if left else 20, Leaving(things=[thing], conditions=[Condition(thing="", states=[state])]), (thing,)
        yield 10, Together(things=[thing], relation="wet with", places=["liquid"]), (thing,)
    forms = StepForms(case.knowledge)
    for step in dict.fromkeys(case.plan.steps):
        for action, _ in list(forms.verbs(step.split()))[:1]:
            for thing in case.kinds_in(step)[: action.touches]:
                said = bool(re.search(rf"\b{re.escape(action.label[:4])}", words, re.I))
                yield 0 if said else 30, Ban(verb=action.label, things=[thing]), (thing,)


def _heats(case: FailedPlan, label: str) -> bool:
    vocabulary = case.knowledge.vocabulary
    return any(
        local_name(x) == "Heater" for kind in vocabulary.find("Class", label) for x in vocabulary.ancestors(kind)
    )
