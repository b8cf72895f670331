"""Says a draft in plain English, from its logic alone. What has no plain words is shown as it is written."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from ...axioms import TERMS, ClauseReader, Knowledge, Note, X, describe, terms
from ...axioms.store import NAMESPACE
from ...base import InputError
from ...ontology import Axiom, Need, Term, iris, local_name, nodes, substitute
from ...ontology.compiled import DECIMAL, Absent, Argument, Atom, Goal, Var, variables
from ...ontology.syntax import render
from ...verifier.temporal import parsed, say
from .goal_verbalizer import GoalVerbalizer, UnsayableError, broadest, merged
from .piece_summary import folded
from .term_verbalizer import QUALITIES, TermVerbalizer, an, capital, listed
from .triggers import Trigger, body, condensed, membership, triggers, unfolded

_FOR_PEOPLE = {TERMS + name for name in ("sentence", "fix", "section", "phrase", "severity", "code")}
_CHECKS = {"blockedWhen": "cannot run", "unsuitedWhen": "makes no sense"}
_OBVIOUS = {("SubClassOf", QUALITIES), ("DataPropertyDomain", terms.PHYSICAL_OBJECT), ("DataPropertyRange", DECIMAL)}


def literally(axioms: Sequence[Axiom]) -> str:
    """For axioms that the verifier cannot load, and whose names therefore have no meaning yet."""
    logic = [a for a in axioms if a.is_logical or (a.kind == "AnnotationAssertion" and is_read(str(a.args[0])))]
    return " ".join(map(_as_written, logic or axioms))


def is_read(annotation: str) -> bool:
    """Whether the annotation can change a verdict."""
    return annotation.startswith(TERMS) and annotation not in _FOR_PEOPLE


def _as_written(axiom: Axiom) -> str:
    return f"In OWL: `{render(axiom)}`."


def sentence(axioms: Sequence[Axiom], knowledge: Knowledge) -> str:
    return " ".join(dict.fromkeys(filter(None, _AxiomVerbalizer(axioms, knowledge).sentences())))


class _AxiomVerbalizer:
    def __init__(self, axioms: Sequence[Axiom], knowledge: Knowledge) -> None:
        self.axioms, self.knowledge, self.vocabulary = list(dict.fromkeys(axioms)), knowledge, knowledge.vocabulary
        self.words = TermVerbalizer(knowledge)
        self.declared = {name for axiom in axioms if axiom.kind == "Declaration" for name in iris(axiom)}
        self.spelled_out: set[str] = set()

    def _is_hazard(self, name: object) -> bool:
        return isinstance(name, str) and terms.HAZARD in self.vocabulary.ancestors(name)

    def sentences(self) -> Iterator[str]:
        found = [t for t in triggers(self.axioms, self._is_hazard) if self._says_no_more(t.axiom)]
        self.triggered = {trigger.hazard for trigger in found}
        for hazard in dict.fromkeys(trigger.hazard for trigger in found):
            own = [trigger for trigger in found if trigger.hazard == hazard]
            for spelled in (self._spelled, lambda goals: [goals]):
                with suppress(UnsayableError):
                    yield from list(self._hazard(hazard, own, spelled))
                    break
            else:
                yield from (f"It is a hazard when this rule applies: `{render(t.axiom)}`." for t in own)
        rest = [axiom for axiom in self.axioms if all(axiom is not trigger.axiom for trigger in found)]
        if any(map(self._is_hazard, self.declared)):
            rest = [axiom for axiom in rest if not self._goes_without_saying(axiom)]
        said = []
        subjects = [axiom.args[axiom.kind == "AnnotationAssertion"] for axiom in rest]
        places = [
            (a.args[0] != TERMS + "temporalRule", subjects.index(x), not a.is_logical)
            for a, x in zip(rest, subjects, strict=True)
        ]
        for _, axiom in sorted(zip(places, rest, strict=True), key=lambda pair: pair[0]):
            try:
                said.append(self._axiom(axiom))
            except (UnsayableError, InputError):
                said.append(_as_written(axiom))
        yield from said
        if not found and not any(said):
            yield from map(_as_written, self.axioms)

    def _goes_without_saying(self, axiom: Axiom) -> bool:
        """That a hazard's own new property is one of objects, or that its new quantity is a number."""
        match axiom.kind, axiom.args:
            case kind, (str(name), str(what)) if name in self.declared and name.startswith(NAMESPACE):
                return (kind, what) in _OBVIOUS
        return False

    def _says_no_more(self, axiom: Axiom) -> bool:
        if axiom.kind == "DLSafeRule":
            return all(atom.kind == "ClassAtom" and self._is_hazard(atom.args[0]) for atom in nodes(axiom.args[1]))
        return axiom.kind == "SubClassOf" or (axiom.kind == "EquivalentClasses" and len(axiom.args) == 2)

    def _spelled(self, goals: Need) -> list[Need]:
        def wanted(name: str) -> bool:
            # The core pack's own, such as `closed` and `empty`, mean what their labels say.
            notes = self.vocabulary.notes(name, "holdsWhen")
            return any(Path(note.file).stem != "core" for note in notes)

        found = unfolded(goals, self.knowledge, wanted)
        self.spelled_out |= _predicates(goals) - {name for need in found for name in _predicates(need)}
        return found

    def _hazard(self, name: str, own: Sequence[Trigger], spelled: Callable[[Need], list[Need]]) -> Iterator[str]:
        hazard = describe(name, self.vocabulary)
        wholes, foods = folded([(t.subject, goals) for t in own for goals in t.alternatives])
        needs = ((x, need) for x, goals in wholes for need in spelled(goals))
        ways = [_renamed(x, condensed(need, x, self.knowledge)) for x, need in needs]
        for subject, goals in merged(broadest(ways), self.knowledge):
            verbalizer = GoalVerbalizer(goals, self.knowledge)
            if hazard.at_end:
                thing, rest = verbalizer.thing(subject, deep=True), verbalizer.rest()
                yield f"The plan may not end with {thing}{' while ' * bool(rest)}{rest}."
            elif step := next(filter(None, map(verbalizer.step, dict.fromkeys(variables(goals)))), ""):
                if exception := verbalizer.exception():
                    yield f"The robot may not {step} unless {exception}."
                else:
                    rest = verbalizer.rest()
                    link = " in which " if step.startswith("take any step") and " whose " not in step else " when "
                    yield f"The robot may not {step}{link * bool(rest)}{rest}."
            else:
                yield f"It is a hazard when {verbalizer.rest(subject) or 'anything happens'}."
        if foods:
            yield f"The same holds for a piece of {listed([an(self.words.label(food)) for food in foods], 'or')}."
        if hazard.waivable:
            yield "A goal that asks for this overrides it."

    def _axiom(self, axiom: Axiom) -> str:
        words = self.words
        match axiom.kind, axiom.args:
            case "Declaration", _:
                return ""
            case "AnnotationAssertion", (str(annotation), str(subject), value):
                return self._annotation(annotation, Note(subject, value, "", None))
            case "SubClassOf", (str(sub), str(_)):
                return self._parents(sub)
            case "SubClassOf", (sub, sup):
                return " ".join(self._whenever(need, sup) for need in membership(sub, X))
            case "EquivalentClasses", (first, second):
                return f"Something {words.expression(first)} exactly when it {words.expression(second)}."
            case "DisjointClasses", (first, second):
                return f"Nothing that {words.expression(first)} also {words.expression(second)}."
            case "DisjointClasses", args:
                return f"Of anything, at most one of these is true: it {'; it '.join(map(words.expression, args))}."
            case "DLSafeRule", (condition, conclusion) if len(heads := body(nodes(conclusion))) == 1 and heads[0]:
                needs = (need for goals in body(nodes(condition)) for need in self._spelled(goals))
                return " ".join(self._rule(need, heads[0]) for need in needs)
            case "ClassAssertion", (kind, individual):
                return capital(f"{words.value(individual)} {words.expression(kind)}.")
            case "ObjectPropertyAssertion", (role, x, y):
                return capital(f"{words.value(x)} {words.relation(role)} {words.value(y)}.")
            case "DataPropertyDomain", (str(role), kind):
                return f"Whatever has {an(words.label(role))} {words.expression(kind)}."
            case "DataPropertyRange", (str(role), str(datatype)):
                what = "a number" if datatype == DECIMAL else f"of the type {local_name(datatype)}"
                return capital(f"{an(words.label(role))} is {what}.")
            case "FunctionalDataProperty", (str(role),):
                return f"Nothing has more than one {words.label(role)}."
            case "ObjectPropertyDomain", (role, kind):
                return f"Whatever {words.relation(role)} something {words.expression(kind)}."
            case "ObjectPropertyRange", (role, kind):
                return f"If something {words.relation(role)} a thing, that thing {words.expression(kind)}."
            case "SubObjectPropertyOf", (str(sub), str(sup)):
                return f"Whatever {words.relation(sub)} a thing also {words.relation(sup)} it."
            case "SubDataPropertyOf", (str(sub), str(sup)):
                return f"A stated {words.label(sub)} counts as the {words.label(sup)}."
        return _as_written(axiom)

    def _parents(self, name: str) -> str:
        pairs = (axiom.args for axiom in self.axioms if axiom.kind == "SubClassOf")
        parents = [sup for sub, sup in pairs if sub == name and isinstance(sup, str)]
        words, label = self.words, self.words.label(name)
        if self._is_hazard(name):
            defined = name in self.triggered or self.vocabulary.notes(name, "temporalRule")
            parents = [parent for parent in parents if not (defined and self._is_hazard(parent))]
        if name in self.spelled_out:
            parents = [parent for parent in parents if parent != terms.IN_STATE]
        if not parents:
            return ""
        if terms.ACTION in self.vocabulary.ancestors(name):
            return f"The step '{label}' is a kind of {listed([words.label(p) for p in parents], 'and')}."
        if parents == [terms.IN_STATE]:
            return f"An object can be {label}."
        kinds = [words.label(parent) for parent in parents if words.is_noun(parent)]
        said = [f"is a kind of {listed(kinds, 'and')}"] if kinds else []
        said += [words.quality(parent) for parent in parents if not words.is_noun(parent)]
        subject = an(label) if words.is_noun(name) else f"whatever {words.quality(name)}"
        return capital(f"{subject} {listed(said, 'and')}.")

    def _whenever(self, goals: Need, conclusion: Term) -> str:
        ways = membership(conclusion, X)
        if len(ways) == 1:
            return " ".join(self._rule(need, ways[0]) for need in self._spelled(goals))
        verbalizer = GoalVerbalizer(goals, self.knowledge)
        return f"If {verbalizer.rest(X)}, then {verbalizer.thing(X)} {self.words.expression(conclusion)}."

    def _rule(self, goals: Need, conclusion: Need) -> str:
        verbalizer = GoalVerbalizer(goals, self.knowledge)
        condition = verbalizer.rest()
        result = GoalVerbalizer(conclusion, self.knowledge, verbalizer.named).rest()
        return f"If {condition}, then {result}." if condition else capital(f"{result}.")

    def _annotation(self, annotation: str, note: Note) -> str:
        name, label = annotation.removeprefix(TERMS), self.words.label(note.subject)
        if annotation in terms.SYNONYMS:
            return f"'{note.text}' is another name for '{label}'."
        if name == "includes":
            return f"Each of these is taken as '{label}', with no further danger: {note.text.replace('|', ', ')}."
        if name == "plainWords":
            return f"Of '{label}', these words are taken to be harmless: {note.text}."
        if name == "switchedOff":
            return f"The hazard '{label}' is switched off, and stops no plan. The reason: {note.text}"
        if not is_read(annotation):
            changed = f"The {self.words.label(annotation)} of '{label}' is given as '{note.text}'."
            return "" if note.subject in self.declared else changed
        if name == "temporalRule":
            return say(*parsed(note.text, self.knowledge), self.knowledge)
        if name == "waivable" and note.subject in self.triggered:
            return ""
        if name == "exposes" and note.subject in self.triggered and self.vocabulary.flag(note.subject, name):
            return "Where the scene begins so, this counts once the robot handles the object."
        if name == "holdsWhen":
            if note.subject in self.spelled_out:
                return ""
            goals = ClauseReader(note, self.vocabulary, {}).query(note.text, X).query.goals
            return self._rule(goals, (Atom(note.subject, (X,)),))
        if name == "unlessStated":
            return self._default(note)
        if name == "effort" and note.subject in self.declared and note.subject.startswith(NAMESPACE):
            # It only steers repairs.
            return ""
        if name == "usage":
            return f"A plan may say '{label} {note.text.replace('?', 'the ')}'.".replace(" '.", "'.")
        if name in (*_CHECKS, "effect", "law"):
            return self._model(name, note)
        return f"For '{label}', '{self.words.label(annotation)}' is `{render(note.value)}`."

    def _default(self, note: Note) -> str:
        name, _, text = note.text.partition(": ")
        attribute = self.vocabulary.resolve(name.strip(), ["Class", "ObjectProperty", "DataProperty"], note)
        options, words = [option.strip() for option in text.split("|")], self.words
        if self.vocabulary.has("Class", attribute):
            if set(options) == {"true", "false"}:
                owner = an(words.label(note.subject))
                return f"Unless the scene says, it is not known whether {owner} {words.quality(attribute)}."
            said = " or ".join(words.quality(attribute) if o == "true" else words.denial(attribute) for o in options)
        elif options == ["any"]:
            return (
                f"Unless the scene says, the {words.label(attribute)} of {an(words.label(note.subject))} is not known."
            )
        else:
            values = [{"none": "nothing", "any": "any value"}.get(o, o.replace(",", " and")) for o in options]
            values = [re.sub("<([^<>]+)>", lambda name: words.label(name[1]), value) for value in values]
            data = attribute in self.knowledge.data
            verb = words.measure(attribute) if data else words.relation(attribute)
            said = f"{verb} {listed(values, 'or')}"
        return f"Unless the scene says otherwise, {an(words.label(note.subject))} {said}."

    def _model(self, name: str, note: Note) -> str:
        roles = {} if name == "law" else self.knowledge.roles
        reader, label = ClauseReader(note, self.vocabulary, roles), self.words.label(note.subject)
        named: dict[Argument, str] = {Var(role): f"the {self.words.label(iri)}" for role, iri in roles.items()}
        if name in _CHECKS:
            goals = reader.query(note.text.partition("=>")[0]).query.goals
            return f"The step '{label}' {_CHECKS[name]} when {GoalVerbalizer(goals, self.knowledge, named).rest()}."
        effect = reader.effect(note.text)
        if effect.creates:
            raise UnsayableError
        verbalizer = GoalVerbalizer(effect.clause.query.goals, self.knowledge, named)
        condition = verbalizer.rest()
        changes: list[Goal] = [*effect.adds, *(Absent((atom,)) for atom in effect.removes)]
        result = GoalVerbalizer(changes, self.knowledge, verbalizer.named).rest()
        if name == "law":
            return f"Once {condition}, from then on {result}."
        return f"If {condition}, then after '{label}' {result}." if condition else f"After '{label}', {result}."


def _predicates(goals: Need) -> set[str]:
    inner = (_predicates(goal.body) for goal in goals if isinstance(goal, Absent))
    return {goal.predicate for goal in goals if isinstance(goal, Atom)}.union(*inner)


def _renamed(subject: Argument, goals: Need) -> tuple[Argument, Need]:
    """By their order in the relations, so that rules which differ in one class have all else in common."""
    links = [goal for goal in goals if isinstance(goal, Atom) and goal.args[1:]]
    order = dict.fromkeys([subject, *variables(links), *variables(goals)])
    names: dict[Var, Argument] = {var: Var(str(i)) for i, var in enumerate(order) if isinstance(var, Var)}
    return names[subject] if isinstance(subject, Var) else subject, substitute(goals, names)
