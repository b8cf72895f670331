"""What the action models ask of the type of an object, before it can take part in a step."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...axioms import ActionModel, Knowledge, Precondition
from ...ontology import local_name
from ...ontology.compiled import Absent, Atom, Var


def demands(action: ActionModel, role: str) -> Iterator[tuple[Precondition, list[str]]]:
    """Each check that refuses an object for being in none of some classes, with those classes."""
    var = Var(local_name(role))
    for check in action.preconditions:
        goals = check.clause.query.goals
        lacks = [goal.body[0] for goal in goals if isinstance(goal, Absent) and len(goal.body) == 1]
        names = [atom.predicate for atom in lacks if isinstance(atom, Atom) and atom.args == (var,)]
        if check.code == "B2" and len(names) == len(goals):
            yield check, names


def unafforded(action: ActionModel, role: str, types: Sequence[str], said: str, knowledge: Knowledge) -> str:
    """Why no kind of these types affords the step, or nothing. Anything may be `sharp`, so that is not judged."""
    vocabulary = knowledge.vocabulary
    if not types or not all(name in knowledge.kinds for name in types):
        return ""
    lineages = {c for name in types for kind in vocabulary.below(name) for c in vocabulary.ancestors(kind)}
    for check, names in demands(action, role):
        rules = (rule for name in names for rule in knowledge.program.derivers.get(name, ()))
        derived = any(
            all(
                goal.predicate in lineages
                for goal in rule.body
                if isinstance(goal, Atom) and goal.args == rule.head.args
            )
            and any(isinstance(goal, Atom) and goal.args == rule.head.args for goal in rule.body)
            for rule in rules
        )
        if lineages.isdisjoint(names) and not derived:
            return check.message.replace(f"?{local_name(role)}", said)
    return ""
