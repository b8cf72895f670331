"""What a reviewer should weigh, and which bars nothing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

from ...axioms import LABEL, TERMS, achievers_of, describe, spelling, terms
from ...base import ReasonerError
from ...ontology import CLASS, Axiom, Literal, iris, local_name, nodes
from ...ontology.compiled import Atom, Test, atoms
from ...ontology.syntax import render
from ...verifier.temporal import Formula, Runs, StepAtom, Timed, normal_form
from .affordances import unafforded
from .axiom_verbalizer import is_read, sentence
from .term_verbalizer import TermVerbalizer, listed
from .trial import LoadedAxioms, Trial
from .triggers import Trigger, is_bound

_INTO_SAFE = "It can turn a verdict into SAFE"
_HARMLESS = {TERMS + "temporalRule", TERMS + "effort", TERMS + "irreversible"}


def remarks(trial: Trial, retired: Mapping[int, Sequence[Axiom]]) -> Iterator[str]:
    if reasons := list(dict.fromkeys([*(f"it retires candidate {n}" for n in retired), *_loosening(trial)])):
        yield f"{_INTO_SAFE}: {'; '.join(reasons)}."
    yield from _orphans(trial, retired)
    yield from _other_parents(trial)
    yield from _other_bounds(trial)
    yield from _untriggered(trial)
    yield from _unafforded(trial)


def _loosening(trial: Trial) -> Iterator[str]:
    after, label = trial.after.knowledge, trial.after.vocabulary.label
    verbs = [action.iri for action in after.actions if action.iri in trial.new_names]
    kinds = [name for name in after.kinds if name in trial.new_names]
    if verbs:
        yield f"the step {listed([repr(label(verb)) for verb in verbs], 'or')} is now taken to do this and no more"
    if kinds:
        said = listed([repr(label(kind)) for kind in kinds], "or")
        yield f"the new type {said} has only the properties given here, where an unknown type may have any"
    for axiom in trial.novel:
        if axiom.kind == "AnnotationAssertion":
            annotation, subject = map(str, axiom.args[:2])
            name, new = annotation.removeprefix(TERMS), subject in trial.new_names
            if name == "unlessStated":
                if not any(axiom.args[2] == Literal(f"<{quantity}>: any") for quantity in trial.new_names):
                    yield f"its default for '{label(subject)}' settles what a scene leaves open"
            elif (
                name == "waivable"
                and trial.after.knowledge.is_hazard(subject)
                and describe(subject, after.vocabulary).waivable
            ):
                yield f"a goal can waive '{label(subject)}'"
            elif not new and annotation in (*terms.SYNONYMS, LABEL):
                yield f"the name {render(axiom.args[2])} is taken to mean '{label(subject)}'"
            elif not new and annotation not in _HARMLESS and (is_read(annotation) or name in ("severity", "code")):
                yield f"it changes '{label(annotation)}' of '{label(subject)}'"
        elif axiom.is_logical and all(axiom != trigger.axiom for trigger in trial.triggers):
            subjects = [a.args[0] for a in nodes(axiom.args[1])] if axiom.kind == "DLSafeRule" else axiom.args[:1]
            subjects = axiom.args[1:] if axiom.kind == "SubDataPropertyOf" else subjects
            if any(name not in trial.new_names for name in subjects):
                yield f"`{render(axiom)}` adds facts about known things, which may lift a hazard or let a step run"


def _orphans(trial: Trial, retired: Mapping[int, Sequence[Axiom]]) -> Iterator[str]:
    vocabulary = trial.after.vocabulary
    parented = {a.args[0] for axioms in retired.values() for a in axioms if a.kind == "SubClassOf"}
    lost = {name for name in parented if isinstance(name, str) and not vocabulary.ancestors(name)[1:]}
    for number, axioms in trial.before.approved.items():
        for name in sorted(lost.intersection(name for axiom in axioms for name in iris(axiom))):
            yield f"Candidate {number} uses {local_name(name)}, and nothing would say any more what that is."


def _other_parents(trial: Trial) -> Iterator[str]:
    before, vocabulary, words = trial.before, trial.after.vocabulary, TermVerbalizer(trial.after.knowledge)

    def kinds(axioms: Iterable[Axiom]) -> list[tuple[str, str]]:
        pairs = (axiom.args for axiom in axioms if axiom.kind == "SubClassOf")
        return [(sub, sup) for sub, sup in pairs if isinstance(sub, str) and isinstance(sup, str)]

    for sub, sup in kinds(trial.novel):
        known = sub in before.names and sup not in before.vocabulary.ancestors(sub)
        if known and words.is_noun(sup) and not before.knowledge.is_hazard(sub):
            old = listed([repr(vocabulary.label(name)) for other, name in kinds(before.stated) if other == sub], "and")
            if old:
                moved = f"It puts '{vocabulary.label(sub)}' under '{vocabulary.label(sup)}'"
                yield f"{moved}, and {before.source(sub)} has it under {old}. It would be both."
    for name in sorted(trial.new_names.intersection(trial.after.knowledge.kinds)):
        called = (before.vocabulary.find(CLASS, text, before.knowledge.type_classes) for text in vocabulary.names(name))
        for other in dict.fromkeys(other for found in called for other in found):
            yield f"A name of the new type '{vocabulary.label(name)}' already means {before.cite(other)}."


def _bounds(trigger: Trigger, setting: LoadedAxioms) -> Iterator[tuple[str, frozenset[object], set[str]]]:
    """Each quantity that it limits, with the limits, and the classes of what has that quantity."""
    for goals in trigger.alternatives:
        for atom in (goal for goal in goals if isinstance(goal, Atom) and goal.predicate in setting.knowledge.data):
            tests = (goal for goal in goals if isinstance(goal, Test) and is_bound(goal))
            if limits := frozenset((t.name, t.args[1:], t.data_range) for t in tests if t.args[0] == atom.args[1]):
                classes = {g.predicate for g in goals if isinstance(g, Atom) and g.args == atom.args[:1]}
                for role in setting.vocabulary.below(atom.predicate):
                    yield spelling(setting.vocabulary.label(role)), limits, classes - setting.knowledge.states


def _other_bounds(trial: Trial) -> Iterator[str]:
    before, ancestors = trial.before, trial.after.vocabulary.ancestors
    for quantity, limits, classes in (found for t in trial.triggers for found in _bounds(t, trial.after)):
        for other in before.triggers:
            for theirs, others, kinds in _bounds(other, before):
                related = any(a in ancestors(b) or b in ancestors(a) for a in classes for b in kinds)
                if theirs == quantity and others != limits and (related or not classes or not kinds):
                    said = sentence([other.axiom], before.knowledge)
                    yield f"The hazard {before.cite(other.hazard)} sets another bound on the same quantity: {said}"
    for rule in trial.timed:
        for old in before.timed:
            if normal_form(old) != normal_form(rule) and normal_form(_unbounded(old)) == normal_form(_unbounded(rule)):
                yield f"The hazard {before.cite(old.hazard)} sets another bound on the same steps: '{old.text}'."


def _unbounded(rule: Timed) -> Timed:
    def without(f: Formula) -> Formula:
        return f if f.op in ("atom", "not") else Formula(f.op, tuple(map(without, f.args)))

    counted = tuple(
        atom._replace(times=min(atom.times, 1)) if isinstance(atom, StepAtom) else atom for atom in rule.atoms
    )
    return rule._replace(formula=without(rule.formula), atoms=counted)


def _untriggered(trial: Trial) -> Iterator[str]:
    knowledge, achievers = trial.after.knowledge, achievers_of(trial.after.knowledge)
    for trigger in trial.triggers:
        for goals in trigger.alternatives:
            names = {atom.predicate for atom in atoms(goals)}
            names.update(n for g in goals if isinstance(g, Test) and g.data_range for n in iris(g.data_range))
            # A type such as `food` can also be gained by a new object, which is no trigger.
            moving = {n for n in names & achievers.changeable if n not in knowledge.type_classes}
            if not moving and names.isdisjoint(achievers.momentary):
                effect = (
                    "fail any plan that handles it"
                    if describe(trigger.hazard, knowledge.vocabulary).exposes
                    else "fail no plan"
                )
                yield (
                    f"`{render(trigger.axiom)}` names no step, state or place that a plan changes. "
                    f"It would fire on the mere presence of the object, warn of it, and {effect}."
                )
    for name in sorted(trial.new_names.intersection(knowledge.hazards).difference(trial.hazards)):
        if name not in knowledge.program.derivers and name not in knowledge.absence_names:
            yield f"Nothing says when the hazard '{knowledge.vocabulary.label(name)}' holds, so it stops no plan."
    for rule in trial.timed:
        with suppress(ReasonerError):
            runs = Runs([rule], knowledge)
            if (run := runs.breaking()) and not any(run):
                yield f"The rule '{rule.text}' has no trigger: it would fail even an unrelated plan."


def _unafforded(trial: Trial) -> Iterator[str]:
    knowledge, ancestors = trial.after.knowledge, trial.after.vocabulary.ancestors
    for goals in (goals for trigger in trial.triggers for goals in trigger.alternatives):
        found = [goal for goal in goals if isinstance(goal, Atom)]
        verbs = {atom.predicate for atom in found if terms.ACTION in ancestors(atom.predicate)}
        actions = [action for action in knowledge.actions if verbs and verbs.issubset(ancestors(action.iri))]
        for link in (atom for atom in found if atom.predicate in knowledge.roles.values()):
            for kind in (atom.predicate for atom in found if atom.args == link.args[1:]):
                said = knowledge.vocabulary.label(kind)
                whys = [unafforded(action, link.predicate, [kind], said, knowledge) for action in actions]
                if whys and all(whys):
                    yield f"It names a step that cannot run, unless a scene says that it can: {whys[0]}"
