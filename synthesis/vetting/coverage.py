"""Decides whether the knowledge already says all that a draft says. Where it cannot tell, the answer is no."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...axioms import TERMS, Hazard, achievers_of, describe, terms, upstream
from ...ontology import THING, Axiom, Fact, Need, Node, counterexamples, iris, is_anonymous, nodes, substitute, subterms
from ...ontology.compiled import BOOLEAN, NUMERIC, Atom, Goal, Test, Var, atoms
from ...verifier.temporal import normal_form
from .axiom_verbalizer import is_read
from .freezing import Frozen, consequences, freeze, is_frozen
from .term_verbalizer import listed
from .trial import Trial
from .triggers import MAX_ALTERNATIVES, Trigger, body, data_values, unfolded, valuations

_OF_A_HAZARD = {TERMS + name for name in ("temporalRule", "waivable", "exposes", "holdsWhen")}


class Coverage(NamedTuple):
    everything: str = ""
    """What already says all of it."""
    hazards: str = ""
    """What already flags all that its hazards do, when it says more than that."""


def coverage(trial: Trial) -> Coverage:
    if not trial.axioms:
        return Coverage()
    if not trial.novel:
        logic = [axiom for axiom in trial.axioms if axiom.is_logical] or trial.axioms
        return Coverage(f"It is already stated in {_listed([trial.before.stated[axiom] for axiom in logic])}.")
    flagging = _flagging(trial)
    if flagging is None:
        return Coverage()
    flagged = f"The hazard {_listed(flagging)} already covers this." if flagging else ""
    plain = [axiom for axiom in trial.novel if not _only_defines(axiom, trial)]
    if not all(axiom.is_logical and trial.new_names.isdisjoint(iris(axiom)) for axiom in plain):
        return Coverage(hazards=flagged)
    sources: list[str] = []
    for axiom in plain:
        if (found := _follows(axiom, trial)) is None:
            return Coverage(hazards=flagged)
        sources += found
    follows = f"It already follows from {_listed(sources) or 'the meaning of OWL'}." if plain else ""
    return Coverage(f"{flagged} {follows}".strip())


def _listed(names: Sequence[str]) -> str:
    return listed(list(dict.fromkeys(names)), "and")


def _only_defines(axiom: Axiom, trial: Trial) -> bool:
    """Whether it does no more than give one of the draft's hazards its conditions, its helpers or its words."""
    read = {name for trigger in trial.triggers for name in iris(trigger.axiom)}
    own = {*trial.hazards, *read.intersection(trial.after.knowledge.absence_names)} & trial.new_names
    match axiom.kind, axiom.args:
        case "Declaration", (Node(_, (name,)),):
            return name in own or name not in trial.new_names
        case "AnnotationAssertion", (str(annotation), subject, _):
            return subject in own and (annotation in _OF_A_HAZARD or not is_read(annotation))
        case "SubClassOf", (sub, str(sup)) if sub in own:
            return _is_inert(sup, trial) if sub in trial.hazards else sup == terms.IN_STATE
        case "DLSafeRule", (_, head):
            names = [atom.args[0] if atom.kind == "ClassAtom" else None for atom in nodes(head)]
            return bool(names) and all(isinstance(name, str) and name in own for name in names)
        case "SubClassOf" | "EquivalentClasses", (first, second):
            return any(t.axiom == axiom and t.hazard in own and t.hazard in (first, second) for t in trial.triggers)
    return False


def _is_inert(parent: str, trial: Trial) -> bool:
    """Whether nothing follows from being this kind of hazard, but to be a hazard."""
    before = trial.before
    family = set(before.vocabulary.ancestors(parent))
    readers = (name for name, reads in before.knowledge.dependencies.items() if not family.isdisjoint(reads))
    return (
        before.knowledge.is_hazard(parent)
        and family.issuperset(readers)
        and all(map(before.knowledge.is_hazard, family))
    )


def _flagging(trial: Trial) -> list[str] | None:
    """The hazards that hold wherever the draft's do. None if some case is left over."""
    found = []
    for rule in trial.timed:
        same = [other.hazard for other in trial.before.timed if normal_form(other) == normal_form(rule)]
        if not same:
            return None
        found.append(trial.before.cite(same[0]))
    for trigger in trial.triggers:
        for goals in trigger.alternatives:
            for need in unfolded(goals, trial.after.knowledge, lambda _: True, keep=True):
                if not (names := _covering(trigger, need, trial)):
                    return None
                found += map(trial.before.cite, names)
    return found


def _cases(goals: Need, trial: Trial) -> list[Frozen]:
    """The condition at each value that the axioms can tell apart. Empty when those cannot be listed."""
    before, knowledge = trial.before.knowledge, trial.after.knowledge
    choices = data_values(goals, knowledge)
    rows = valuations(choices)
    own = {atom.predicate for atom in atoms(goals)} & knowledge.data.keys()
    fed = {role for role in before.data if not own.isdisjoint(upstream([role], before.dependencies))}
    bodies = (rule.body for rules in before.program.derivers.values() for rule in rules)
    relative = [
        {goal.predicate for goal in found if isinstance(goal, Atom)} - fed - {THING}
        for found in bodies
        if any(map(_is_relative, found)) and any(atom.predicate in fed for atom in atoms(found))
    ]
    numbers = all(value.datatype in (*NUMERIC, BOOLEAN) for values in choices.values() for value in values)
    if not choices or not numbers or len(rows) > MAX_ALTERNATIVES or before.leftover:
        return []
    cases = [freeze(goals, knowledge, row) for row in rows]
    # A rule that compares two values has no fixed bound. That matters only where the rest of it can hold.
    for frozen in cases if relative else ():
        known = {fact[0] for fact in _derived(frozen, [name for rest in relative for name in rest], trial)}
        if any(map(known.issuperset, relative)):
            return []
    return cases


def _is_relative(goal: Goal) -> bool:
    if not isinstance(goal, Test) or goal.name in ("same", "different"):
        return False
    return sum(isinstance(arg, Var) for arg in goal.args) > 1


def _derived(frozen: Frozen, wanted: Sequence[str], trial: Trial, facts: Sequence[Fact] | None = None) -> set[Fact]:
    """What follows without the draft, from the condition or from some of its facts."""
    # A new term brings its parents, which the knowledge without the draft cannot derive.
    inherited: list[Fact] = [
        (parent, fact[1])
        for fact in frozen.facts
        if len(fact) == 2 and fact[0] in trial.new_names
        for parent in trial.after.vocabulary.ancestors(fact[0])[1:]
    ]
    given = frozen._replace(facts=(*(frozen.facts if facts is None else facts), *inherited))
    return consequences(given, trial.before.open_theory, trial.before.knowledge, wanted) or set()


def _covering(trigger: Trigger, goals: Need, trial: Trial) -> list[str]:
    knowledge = trial.after.knowledge
    hazard = describe(trigger.hazard, knowledge.vocabulary)
    if name := _stricter(hazard, freeze(goals, knowledge), trial):
        return [name]
    names = []
    for frozen in _cases(goals, trial):
        if not (name := _stricter(hazard, frozen, trial)):
            return []
        names.append(name)
    return names


def _stricter(hazard: Hazard, frozen: Frozen, trial: Trial) -> str:
    """A known hazard that the condition entails, and that fails every plan which this one would."""
    before, vocabulary = trial.before, trial.after.vocabulary
    known, achievers = before.knowledge.hazards, achievers_of(trial.after.knowledge)

    def derived(facts: Sequence[Fact], also: Sequence[str] = ()) -> set[Fact]:
        return _derived(frozen, [*known, *also], trial, facts)

    def arises_with_it(found: Fact) -> bool:
        """A hazard that the scene already has is only a warning, so it must not need fewer changes than ours."""
        for fact in frozen.facts:
            if fact[0] in achievers.changeable or fact[0] in achievers.momentary:
                rest = derived([other for other in frozen.facts if other != fact], [fact[0]])
                if found in rest and fact not in rest and fact[0] not in trial.after.knowledge.absence_names:
                    return False
        return True

    steps = {fact[1] for fact in frozen.facts if fact[0] in achievers.step_names}
    insists = hazard.exposes and vocabulary.inherited(hazard.iri, "exposes") is not None
    for found in sorted(filter(is_frozen, derived(frozen.facts)), key=str):
        other = known.get(found[0])
        if other is None or other.at_end > hazard.at_end or other.waivable > hazard.waivable:
            continue
        if found[1] in steps or other.exposes or (not insists and arises_with_it(found)):
            return other.iri
    return ""


def _follows(axiom: Axiom, trial: Trial) -> list[str] | None:
    """The candidates and files from which a plain axiom follows."""
    before = trial.before
    if axiom.kind == "HasKey" or any(map(is_anonymous, subterms(axiom))):
        return None
    used: list[Axiom] = []
    if axiom.kind == "DLSafeRule":
        heads = body(nodes(axiom.args[1]))
        for goals in body(nodes(axiom.args[0])):
            frozen = freeze(goals, trial.after.knowledge)
            head = substitute(heads[0], frozen.binding)
            facts = [g.ground({}) for g in head if isinstance(g, Atom) and not any(isinstance(a, Var) for a in g.args)]
            found = before.open_theory.entailed(frozen.facts, [fact[0] for fact in facts]) or frozenset()
            if not facts or len(facts) != len(head) or not found.issuperset(facts):
                return None
            used += (reason for fact in facts for reason in before.open_theory.justify(frozen.facts, fact)[0])
    else:
        for case in counterexamples([axiom]):
            if (conflict := before.open_theory.conflict(case)) is None:
                return None
            used += conflict
    return [where for _, where in trial.others(used)]
