"""Says a conjunction of goals in English. Each goal is said once, or the whole is refused."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from ...axioms import ActionModel, Knowledge, terms
from ...language import Usage, roles, spoken, verb, word
from ...ontology import THING, Node, Term, iris
from ...ontology.compiled import Absent, Argument, Atom, Goal, Test, Var, variables
from ...ontology.syntax import render
from .term_verbalizer import TermVerbalizer, an, listed
from .triggers import MEMBER, is_bound

_BOUNDS = {"greaterThan": "more than", "greaterThanOrEqual": "at least", "lessThan": "less than"}
_BOUNDS |= {"lessThanOrEqual": "at most", "equal": "exactly", "notEqual": "other than"}
_SAMENESS = {"same": "is", "different": "is not"}
_ORDINALS = ("second", "third", "fourth", "fifth", "sixth")


class UnsayableError(Exception):
    """There are no plain words for it, so the caller shows the axiom itself."""


class GoalVerbalizer:
    def __init__(self, goals: Sequence[Goal], knowledge: Knowledge, named: dict[Argument, str] | None = None) -> None:
        self.knowledge, self.words = knowledge, TermVerbalizer(knowledge)
        self.left = list(dict.fromkeys(goals))
        self._uses = Counter(variables(self.left))
        self.named = dict(named or {})
        """How to refer to what has been brought up."""

    def _classes(self, goal: Goal, x: Argument) -> list[str]:
        """The classes, of which any one will do, that the goal puts `x` in."""
        if isinstance(goal, Atom) and goal.args == (x,):
            return [goal.predicate]
        if isinstance(goal, Test) and goal.name == MEMBER and goal.args == (x,):
            union = goal.data_range
            if isinstance(union, Node) and union.kind == "ObjectUnionOf":
                return list(iris(union)) if all(isinstance(arg, str) for arg in union.args) else []
        return []

    def thing(self, x: Argument, *, deep: bool = False, role: str = "") -> str:
        """With `deep`, all that is said of it follows in a relative clause."""
        if x in self.named:
            return self.named[x]
        if not isinstance(x, Var):
            return self.words.value(x)
        about = [(goal, found) for goal in self.left if (found := self._classes(goal, x))]
        nouns = [(goal, found) for goal, found in about if all(map(self.words.is_noun, found))]
        nouns.sort(key=lambda pair: -len(self.knowledge.vocabulary.ancestors(pair[1][0])))
        kind = self.knowledge.vocabulary.ranges.get(role)
        if role and kind is None and self._uses[x] == 1:
            self.named[x] = "that thing"
            return "something"
        names = nouns[0][1] if nouns else [kind if isinstance(kind, str) else terms.PHYSICAL_OBJECT]
        said = [nouns[0][0]] if nouns else []
        said += [goal for goal, found in about if nouns and not found[1:] and self.words.implies(names, found[0])]
        about = [(goal, found) for goal, found in about if goal not in said]
        before = [(goal, found[0]) for goal, found in about if not found[1:] and self.words.comes_first(found[0])]
        self.left = [goal for goal in self.left if goal not in (*said, *(goal for goal, _ in before))]
        labels = [self.words.label(name) for name in names]
        noun = listed(labels, "or")
        taken = sum(known.endswith(f" {noun}") for known in self.named.values())
        if taken > len(_ORDINALS):
            raise UnsayableError
        ordinal = f"{_ORDINALS[taken - 1]} " if taken else ""
        self.named[x] = f"the {ordinal}{noun}"
        lead = ordinal + "".join(f"{self.words.label(name)} " for _, name in before)
        text = listed([f"a {lead}{label}" if ordinal else an(lead + label) for label in labels], "or")
        more = self.predicates(x) if deep else ""
        return f"{text} that {more}" if more else text

    def predicates(self, x: Argument) -> str:
        """Only the last may go on about another thing, so that it is plain what each is said of."""
        said = []
        for goal in list(self.left):
            if text := self._quality(goal, x):
                said.append(text)
                self.left.remove(goal)
        if len(denials := [text for text in said if text.startswith("is not ")]) > 2:
            neither = listed([text.removeprefix("is not ") for text in denials], "nor")
            said = [*(text for text in said if text not in denials), f"is neither {neither}"]
        links = [goal for goal in self.left if isinstance(goal, Atom) and goal.args[1:] and goal.args[0] == x]
        self.left = [goal for goal in self.left if goal not in links]
        links.sort(key=lambda link: link.predicate not in self.knowledge.data)
        for link in links:
            if link.predicate in self.knowledge.data:
                said.append(self._measure(link))
            else:
                other = self.thing(link.args[1], deep=link is links[-1], role=link.predicate)
                said.append(f"{self.words.relation(link.predicate)} {other}")
        return " and ".join(said)

    def _quality(self, goal: Goal, x: Argument) -> str:
        if names := self._classes(goal, x):
            return self.words.any_of(names)
        if isinstance(goal, Test) and goal.name == MEMBER and goal.args == (x,) and goal.data_range is not None:
            return self.words.expression(goal.data_range)
        if isinstance(goal, Absent) and len(goal.body) == 1 and isinstance(atom := goal.body[0], Atom):
            if atom.args == (x,):
                return self.words.denial(atom.predicate)
            if atom.args[0] == x and atom.predicate in self.knowledge.data and atom.args[1] in self.named:
                return f"does not have that {self.words.label(atom.predicate)}"
            if atom.args[0] == x and isinstance(atom.args[1], str):
                return f"{self.words.relation(atom.predicate, False)} {self.words.value(atom.args[1])}"
        return ""

    def _measure(self, atom: Atom) -> str:
        value, label = atom.args[1], self.words.label(atom.predicate)
        unit = self.words.unit(atom.predicate)
        if not isinstance(value, Var) or value in self.named:
            return f"{self.words.measure(atom.predicate)} {self.thing(value)}{unit * (not isinstance(value, Var))}"
        bounds = [goal for goal in self.left if isinstance(goal, Test) and is_bound(goal) and goal.args[0] == value]
        self.left = [goal for goal in self.left if goal not in bounds]
        self.named[value] = f"the {label} of {self.thing(atom.args[0])}"
        limits = " and ".join(self._bound(test) + unit * (not isinstance(test.args[-1], Var)) for test in bounds)
        return f"{self.words.measure(atom.predicate)} {limits}" if bounds else f"has {an(label)}"

    def _bound(self, test: Test) -> str:
        if test.data_range is not None:
            return f"the kind {render(test.data_range)}"
        return f"{_BOUNDS[test.name]} {self.thing(test.args[1])}"

    def clause(self, x: Argument) -> str:
        fresh = isinstance(x, Var) and x not in self.named
        if step := self.step(x):
            return f"the robot is about to {step}"
        subject, said = self.thing(x), self.predicates(x)
        if not said and not fresh:
            raise UnsayableError
        return f"{subject} {said}" if said else f"there is {subject}"

    def rest(self, first: Argument | None = None) -> str:
        """All that is still unsaid."""
        clauses = []
        while self.left:
            atoms = [goal for goal in self.left if isinstance(goal, Atom)]
            subjects = [atom.args[0] for atom in atoms if atom.args[1:]]
            subjects += [atom.args[0] for atom in atoms]
            subjects += [goal.args[0] for goal in self.left if isinstance(goal, Test) and goal.name == MEMBER]
            objects = {atom.args[1] for atom in atoms if atom.args[1:]}
            subjects.sort(key=lambda x: (x in objects and x not in self.named, x != first))
            clauses.append(self.clause(subjects[0]) if subjects else self._other(self.left.pop(0)))
        return ", and ".join(clauses)

    def _other(self, goal: Goal) -> str:
        if isinstance(goal, Absent):
            x = next(variables(goal.body), None)
            if x in self.named and x is not None and (text := self._quality(goal, x)):
                return f"{self.named[x]} {text}"
            inner = GoalVerbalizer(goal.body, self.knowledge, self.named).rest()
            if ", and " not in inner and (opening := re.match(r"(there is )?an? (second |third )?", inner)):
                return f"{opening[1] or ''}no {'other ' * bool(opening[2])}{inner[opening.end() :]}"
            return f"it is not the case that ({inner})" if " and " in inner else f"it is not the case that {inner}"
        if isinstance(goal, Test) and len(goal.args) == 2 and goal.name in (*_BOUNDS, *_SAMENESS):
            relation = _SAMENESS.get(goal.name) or f"is {_BOUNDS[goal.name]}"
            return f"{self.thing(goal.args[0])} {relation} {self.thing(goal.args[1])}"
        raise UnsayableError

    def exception(self) -> str:
        """What follows `unless`, when one absence is all that is left."""
        if len(self.left) == 1 and isinstance(absent := self.left[0], Absent):
            self.left = []
            return GoalVerbalizer(absent.body, self.knowledge, self.named).rest()
        return ""

    def step(self, x: Argument) -> str:
        """The verb and its parameters, if `x` is an action."""
        vocabulary, knowledge = self.knowledge.vocabulary, self.knowledge
        about = [goal for goal in self.left if isinstance(goal, Atom) and goal.args[0] == x]
        kinds = [atom for atom in about if terms.ACTION in vocabulary.ancestors(atom.predicate)]
        links = list({a.predicate: a for a in about if a.predicate in knowledge.roles.values()}.values())
        if x in self.named or not (kinds or links):
            return ""
        self.left = [goal for goal in self.left if goal not in (*kinds[:1], *links)]
        self.named[x] = "the step"
        given = {link.predicate: link.args[1] for link in links if link.predicate not in knowledge.data}
        self.left += [link for link in links if link.predicate in knowledge.data]
        kind = kinds[0].predicate if kinds else terms.ACTION
        models = [action for action in knowledge.actions if action.iri == kind]
        models = models or [action for action in knowledge.actions if kind in vocabulary.ancestors(action.iri)]
        usages = [
            min(fitting, key=lambda usage: (bool(usage and usage[0].words), len(roles(usage))))
            for action in models
            if (fitting := [usage for usage in action.usages if given.keys() <= roles(usage)])
        ]
        if not 0 < len(usages) == len(models) <= 3:
            lead = "take any step" if kind == terms.ACTION else f"take any step of {self.words.label(kind)}"
            parts = [f"whose {self.words.label(role)} is {self.thing(y, role=role)}" for role, y in given.items()]
            return " ".join([lead, " and ".join(parts)]).strip()
        said = {s.role: self.thing(given[s.role], role=s.role) for s in usages[0] if s.role and s.role in given}
        texts = [_written(action, usage, said) for action, usage in zip(models, usages, strict=True)]
        verbs, tails = zip(*(text.partition(" ")[::2] for text in texts), strict=True)
        return f"{listed(verbs, 'or')} {tails[0]}".strip() if len(set(tails)) == 1 else listed(texts, "or")


def _written(action: ActionModel, usage: Usage, said: Mapping[str, str]) -> str:
    """Where the verb takes `in` and `on` alike, the rule covers both."""
    parts = (
        said.get(slot.role, "something") if slot.role else "in or on" if {"in", "on"} <= slot.words else word(slot)
        for slot in spoken(usage)
    )
    lead = verb(action, usage)
    return " ".join([f"{lead} of" if " the " in lead else lead, *parts])


def broadest(alternatives: Sequence[tuple[Argument, Sequence[Goal]]]) -> list[tuple[Argument, Sequence[Goal]]]:
    """Without those that ask all that another does, and more. Their variables must be named alike."""

    def narrows(goals: Sequence[Goal], other: Sequence[Goal]) -> bool:
        # An absence says less once a further goal binds one of its variables.
        bound, also_bound = ({*variables(g for g in each if not isinstance(g, Absent))} for each in (other, goals))
        return set(other) < set(goals) and (also_bound - bound).isdisjoint(variables(other))

    return [(x, goals) for x, goals in alternatives if not any(x == y and narrows(goals, g) for y, g in alternatives)]


def merged(
    alternatives: Sequence[tuple[Argument, Sequence[Goal]]], knowledge: Knowledge
) -> list[tuple[Argument, list[Goal]]]:
    """Makes one of those that differ in one class. Their variables must be named alike."""
    groups: list[tuple[Argument, list[Goal], Atom | None, list[Term]]] = []
    for subject, goals in alternatives:
        for i, (other, first, place, names) in enumerate(groups):
            old, new = [goal for goal in first if goal not in goals], [goal for goal in goals if goal not in first]
            if other == subject and not old and not new:
                break
            if other != subject or len(old) != 1 or len(new) != 1 or place not in (None, old[0]):
                continue
            a, b = old[0], new[0]
            if isinstance(a, Atom) and isinstance(b, Atom) and a.args == b.args and len(a.args) == 1:
                families = (knowledge.vocabulary.ancestors(atom.predicate) for atom in (a, b))
                if not any(terms.ACTION in family or THING in family for family in families):
                    groups[i] = other, first, a, list(dict.fromkeys([*(names or [a.predicate]), b.predicate]))
                    break
        else:
            groups.append((subject, list(goals), None, []))
    return [
        (x, [Test(MEMBER, at.args, Node("ObjectUnionOf", tuple(names))) if at and g == at else g for g in goals])
        for x, goals, at, names in groups
    ]
