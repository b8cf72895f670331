"""Finds what bars a draft: a contradiction, an empty class, a hazard that never holds, a name that is taken."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ...axioms import Knowledge, achievers_of, spelling, terms
from ...base import ReasonerError
from ...language import StepReading
from ...ontology import CLASS, NOTHING, Axiom, Need, is_local, justification, local_name, nodes
from ...ontology.compiled import Atom, Test
from ...ontology.syntax import render
from ...verifier.temporal import Runs, StepAtom, Timed, clash
from .affordances import unafforded
from .freezing import freeze, matches
from .trial import Trial
from .triggers import body, data_values, triggers, unfolded, valuations

MAX_REPORTED = 3


class Objection(NamedTuple):
    text: str
    conflict: bool = False
    """Whether retiring an approved candidate, or choosing another name, would lift it."""


def objections(trial: Trial) -> Iterator[Objection]:
    yield from _taken_names(trial)
    if any(axiom.is_logical for axiom in trial.novel):
        theory = trial.after.checker.theory
        if not theory.consistent():
            yield _blame(trial, "It makes the knowledge contradict itself", theory.conflict() or ())
            return
        if empty := list(_empty_classes(trial)):
            yield from empty
            return
    yield from _dead_conditions(trial)
    yield from _temporal(trial)


def _blame(trial: Trial, problem: str, axioms: Sequence[Axiom]) -> Objection:
    others = trial.others(axioms)
    cited = dict(others)
    reasons = [f"`{render(a)}` ({cited.get(Axiom(a.kind, a.args), 'this draft')})" for a in axioms]
    text = f"{problem}, because of {'; '.join(reasons)}." if reasons else f"{problem}."
    return Objection(text, any(where.startswith("candidate ") for _, where in others))


def _bears_on_old_classes(trial: Trial) -> bool:
    """A rule applies to named individuals alone, and an axiom about new names holds when they are empty."""
    return not all(axiom.kind == "DLSafeRule" or is_local(axiom, trial.before.names) for axiom in trial.novel)


def _empty_classes(trial: Trial) -> Iterator[Objection]:
    vocabulary, theory = trial.after.vocabulary, trial.after.checker.theory
    everything = _bears_on_old_classes(trial)
    asked = [c for c in vocabulary.entities[CLASS] if c != NOTHING and (everything or c in trial.new_names)]
    empty = theory.unsatisfiable(asked)
    already = trial.before.checker.theory.unsatisfiable([name for name in empty if name not in trial.new_names])
    roots = [c for c in empty if c not in already and set(empty).isdisjoint(vocabulary.ancestors(c)[1:])]
    for name in (roots or [name for name in empty if name not in already])[:MAX_REPORTED]:
        reasons = justification(theory, Axiom("SubClassOf", (name, NOTHING))) or ()
        yield _blame(trial, f"'{vocabulary.label(name)}' can have no members", reasons)


def _taken_names(trial: Trial) -> Iterator[Objection]:
    """A finding names its hazard by the local name, so that must be its own in every namespace."""
    before = trial.before
    taken = {spelling(local_name(name)): name for name in before.vocabulary.below(terms.HAZARD)}
    for name in trial.hazards:
        other = name if name in before.names else taken.get(spelling(local_name(name)))
        introduced = any(axiom.kind == "SubClassOf" and axiom.args[0] == name for axiom in trial.axioms)
        if other and (other != name or introduced):
            text = (
                f"The name {local_name(name)} is taken: {before.source(other)} defines it otherwise. Rename this one."
            )
            yield Objection(text, conflict=True)


def _dead_conditions(trial: Trial) -> Iterator[Objection]:
    """Those of the draft, and those of approved candidates that it would put out of action."""
    after = trial.after
    ours = [(t.axiom, t.alternatives, t.hazard) for t in trial.triggers]
    for axiom in trial.novel:
        if axiom.kind == "DLSafeRule" and all(axiom != other for other, _, _ in ours):
            heads = nodes(axiom.args[1])
            if heads and all(atom.args[0] != NOTHING for atom in heads):
                ours.append((axiom, tuple(body(nodes(axiom.args[0]))), ""))
    for axiom, alternatives, hazard in ours:
        at_end = terms.END_STATE_HAZARD in after.vocabulary.ancestors(hazard)
        if found := _never(alternatives, trial, at_end):
            yield _blame(trial, f"The condition of `{render(axiom)}` can never hold{found[0]}", found[1])
    # Only a hazard's own rules, which nothing else reads, cannot contradict the conditions of others.
    defining = {trigger.axiom for trigger in trial.triggers if trigger.hazard in trial.new_names}
    if all(axiom in defining or is_local(axiom, trial.before.names) for axiom in trial.novel):
        return
    for number, axioms in trial.before.approved.items():
        for trigger in triggers(axioms, trial.before.knowledge.is_hazard):
            found = _never(trigger.alternatives, trial, False)
            if found and any(Axiom(axiom.kind, axiom.args) in trial.novel for axiom in found[1]):
                problem = f"With it, `{render(trigger.axiom)}` (candidate {number}) can never apply"
                yield _blame(trial, problem, found[1])._replace(conflict=True)


def _never(alternatives: Sequence[Need], trial: Trial, at_end: bool) -> tuple[str, Sequence[Axiom]] | None:
    """Why none of the alternatives can hold, in words or as the axioms that they contradict."""
    after, knowledge = trial.after, trial.after.knowledge
    needs = [need for goals in alternatives for need in unfolded(goals, knowledge, lambda _: True, keep=True)]
    whys = []
    for goals in needs:
        why = _unreachable(goals, knowledge, at_end)
        choices = valuations(data_values(goals, knowledge))
        frozen = freeze(goals, knowledge, choices[0] if len(choices) == 1 else {})
        if not why:
            wanted = [atom.predicate for atom in frozen.absent]
            found = after.checker.theory.entailed(frozen.facts, wanted)
            # With unique names Pellet takes two variables for two things, which they need not be.
            if found is None:
                found = after.open_theory.entailed(frozen.facts, wanted)
            if found is not None:
                denied = [atom for atom in frozen.absent if next(matches([atom], found, {}), None) is not None]
                if not denied:
                    return None
                why = f"it needs '{knowledge.vocabulary.label(denied[0].predicate)}' to be both true and false"
        whys.append((why, frozen))
    why, frozen = whys[0]
    return (f": {why}", ()) if why else ("", after.open_theory.justify(frozen.facts, None)[0])


def _unreachable(goals: Need, knowledge: Knowledge, at_end: bool) -> str:
    """What OWL allows, and no simulation gives."""
    vocabulary, achievers = knowledge.vocabulary, achievers_of(knowledge)
    atoms = [goal for goal in goals if isinstance(goal, Atom)]
    for var, values in data_values(goals, knowledge).items():
        role = next(atom.predicate for atom in atoms if atom.args[-1] == var)
        if not values and knowledge.data[role].numeric:
            return f"no value of '{vocabulary.label(role)}' meets its bounds"
    if any(isinstance(goal, Test) and goal.name == "different" and len(set(goal.args)) == 1 for goal in goals):
        return "nothing differs from itself"
    verbs = {atom.predicate for atom in atoms if terms.ACTION in vocabulary.ancestors(atom.predicate)}
    if verbs and not any(verbs.issubset(vocabulary.ancestors(action.iri)) for action in knowledge.actions):
        return f"no step that a plan can name is {' and '.join(sorted(repr(vocabulary.label(v)) for v in verbs))}"
    for name in (atom.predicate for atom in atoms):
        if at_end and name in achievers.momentary:
            return f"'{vocabulary.label(name)}' is about a step, and no step is under way when the plan ends"
        given = name in knowledge.program.derivers or name in knowledge.absence_names or name in achievers.adders
        if not given and name in knowledge.states and name in knowledge.opposites:
            contrary = local_name(knowledge.opposites[name])
            return f"{local_name(name)} is only a word for scenes; use a holdsWhen class with `not {contrary}(?x)`"
        if not given and name == terms.CONTAINS:
            return "contains is only a word for scenes; use inside or holdsLiquid"
    return ""


def _temporal(trial: Trial) -> Iterator[Objection]:
    knowledge = trial.after.knowledge
    for ours in _by_text(trial.timed):
        text = ours[0].text
        events = (atom for rule in ours for atom in rule.used.values() if isinstance(atom, StepAtom))
        if whys := [f"'{e.text}' can never happen: {why}" for e in events if (why := _unsuited(e.readings, knowledge))]:
            yield Objection(f"In the rule '{text}', {whys[0]}")
            continue
        # The search has no answer for a rule past its limits. The verifier can still monitor such a rule.
        with suppress(ReasonerError):
            if Runs(ours, knowledge).keeping() is None:
                yield Objection(f"No plan can keep the rule '{text}'.")
            elif Runs(ours, knowledge).breaking() is None:
                yield Objection(f"No plan can break the rule '{text}'.")
        for theirs in _by_text(trial.after.timed):
            ourselves = theirs[0] in trial.timed
            with suppress(ReasonerError):
                if (not ourselves or theirs[0].text > text) and (why := clash(ours, theirs, knowledge)):
                    where = "this draft" if ourselves else trial.before.source(theirs[0].hazard)
                    problem = f"The rule '{text}' is at odds with '{theirs[0].text}' ({where}): {why}."
                    yield Objection(problem, where.startswith("candidate "))


def _by_text(rules: Sequence[Timed]) -> list[list[Timed]]:
    groups: dict[tuple[str, str], list[Timed]] = {}
    for rule in rules:
        groups.setdefault((rule.hazard, rule.text), []).append(rule)
    return list(groups.values())


def _unsuited(readings: Sequence[StepReading], knowledge: Knowledge) -> str:
    whys = [
        next(filter(None, (unafforded(action, role, m.types, m.text, knowledge) for role, m in named.items())), "")
        for action, named in readings
    ]
    return whys[0] if all(whys) else ""
