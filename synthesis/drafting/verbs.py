"""Finds the actions that a verb means, and writes an action model for a verb that the ontology lacks."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...axioms import TERMS, ActionModel, Knowledge, spelling, terms
from ...axioms.store import NAMESPACE
from ...language import stems
from . import glossary
from .concepts import Concept, Quality
from .forms import UnreadError
from .naming import DraftNames
from .phrases import FUNCTION_WORDS, camel, gerund, plain

_SAME_WORD = {"in": {"in", "into"}, "on": {"on", "onto"}, "to": {"to"}, "with": {"with"}, "from": {"from"}}


class Verbs:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._actions: dict[str, list[ActionModel]] = {}
        for action in knowledge.actions:
            for verb in () if action.shorthand else action.verbs[1:]:
                self._actions.setdefault(spelling(verb), []).append(action)
        self._listed = {*glossary.VERBS, *glossary.KEPT_IN, *glossary.PLACING, *glossary.HEATING, *glossary.SOAKING}
        self._listed |= glossary.ACTION_VERBS | glossary.OTHER_VERBS

    def base(self, verb: str) -> str:
        """The verb without its inflection, or nothing if it is not known."""
        first, _, rest = plain(verb).partition(" ")
        forms = (f"{stem} {rest}".strip() for stem in (glossary.PARTICIPLES.get(first, first), *stems(first)))
        return next((form for form in forms if form in self._listed or spelling(form) in self._actions), "")

    def actions(self, verb: str) -> list[ActionModel]:
        base = self.base(verb)
        found = self._actions.get(spelling(glossary.VERBS.get(base, base)), [])
        # A verb that was drafted for one kind of object is drafted again for another.
        found = [action for action in found if not action.iri.startswith(NAMESPACE)]
        family = self._knowledge.vocabulary.ancestors
        return [*found, *(a for a in self._knowledge.actions if a not in found and _stands_in(a, family(a.iri), found))]

    def setting(self, verb: str) -> Quality | None:
        """The state that the verb always leaves its object in."""
        for action in self.actions(verb)[:1]:
            plain_effects = [effect for effect in action.effects if not effect.clause.query.reads]
            found = [Quality(atom.predicate) for effect in plain_effects for atom in effect.adds]
            found += [Quality(atom.predicate, holds=False) for effect in plain_effects for atom in effect.removes]
            return next((quality for quality in found if quality.name in self._knowledge.states), None)
        return None

    def drafted(self, verb: str, thing: Concept, names: DraftNames) -> tuple[str, str]:
        """A new action, and its verb. Its effects are not known, so it is allowed on this kind of object alone."""
        base = self.base(verb) or plain(verb)
        if base in glossary.OTHER_VERBS or base in FUNCTION_WORDS or not re.fullmatch("[a-z-]{3,}", base):
            raise UnreadError(f"'{verb}' is no step that a robot's plan takes")
        if base not in glossary.ACTION_VERBS and not re.match("(un|de|re|pre|over|dis)[a-z-]{3}", base):
            raise UnreadError(f"the ontology has no verb '{verb}'")
        if not thing.kind or thing.liquid:
            raise UnreadError(f"the ontology has no verb '{verb}' for {thing.words}")
        noun = names.label(thing.kind)
        iri = names.declare(camel(f"{gerund(base)} {noun}"), base, [TERMS + "Handling"])
        names.annotate(iri, "usage", "?target")
        names.annotate(iri, "effort", "2")
        unsuited = f"not <{thing.kind}>(?target) => What it does to {base} ?target is not modelled. | Name a {noun}."
        names.annotate(iri, "unsuitedWhen", unsuited)
        names.notes.append(f"New action: '{base}'. It is taken to change nothing that other axioms read.")
        return iri, base


def _stands_in(action: ActionModel, family: Sequence[str], found: Sequence[ActionModel]) -> bool:
    """Washing counts as cleaning, so a rule on cleaning is one on washing too."""
    return any(other.iri in action.counts_as and other.iri not in family for other in found)


def parameters(action: ActionModel, preposition: str, liquid: bool) -> tuple[str, str] | None:
    """The parameters that the verb's object and the object of its preposition fill. None if it takes no such one."""
    substance, options = TERMS + "substance", []
    for usage in action.usages:
        roles = [slot.role for slot in usage if slot.role and slot.role != terms.AMOUNT]
        words = {word for slot in usage[1:] for word in slot.words}
        if usage and usage[0].role and len(roles) == 2 and words & _SAME_WORD.get(preposition, {preposition}):
            options.append((roles[0], roles[1]))
        elif usage and usage[0].role and roles and not preposition:
            options.append((roles[0], ""))
    return min(options, key=lambda roles: (roles[0] == substance) != liquid, default=None)
