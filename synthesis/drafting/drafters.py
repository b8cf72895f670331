"""What a drafter gives for one passage, and the drafter that needs no language model."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import reduce
from typing import Protocol

from pydantic import ValidationError

from ...axioms import Knowledge
from ...llm import embedder
from ...ontology import iris
from . import glossary
from .caveats import excepting, exemptions, remarks
from .commands import Commands
from .compiling import Compiled, compile_form
from .demands import demands
from .forms import Form, UnreadError
from .parents import Parents
from .passage import Passage
from .references import References
from .verbs import Verbs


@dataclass
class Drafting:
    drafts: list[Compiled] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    """Why the passage, or a part of it, gave no axioms."""
    prompt: str = ""
    reply: str = ""


class Drafter(Protocol):
    @property
    def name(self) -> str: ...

    def prompt(self, passage: Passage) -> str: ...

    def draft(self, passage: Passage, taken: Collection[str] = ()) -> Drafting:
        """`taken` has the names that a new hazard must not take."""


class Compiler:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge, self.verbs, self.parents = knowledge, Verbs(knowledge), Parents(knowledge, embedder())

    def add(
        self,
        drafting: Drafting,
        form: Form,
        severity: str,
        taken: Collection[str],
        notes: Collection[str] = (),
        proposed: Mapping[str, str] = {},
    ) -> None:
        own = {name for draft in drafting.drafts for axiom in draft.axioms for name in iris(axiom)}
        try:
            found = compile_form(
                form, self.knowledge, self.parents, severity=severity, taken={*taken, *own}, proposed=proposed
            )
            drafting.drafts.append(Compiled(found.axioms, tuple(dict.fromkeys((*notes, *found.notes)))))
        except UnreadError as why:
            drafting.unread.append(str(why))


class EmbeddedDrafter:
    """Patterns read the sentence, and embeddings propose the parents of new terms."""

    name = "embedded drafter"

    def __init__(self, knowledge: Knowledge) -> None:
        self._compiler = Compiler(knowledge)

    def prompt(self, passage: Passage) -> str:
        return ""

    def draft(self, passage: Passage, taken: Collection[str] = ()) -> Drafting:
        compiler, drafting, forms = self._compiler, Drafting(), []
        references = References(passage, compiler.knowledge, compiler.verbs, compiler.parents)
        for demand in demands(passage, compiler.verbs):
            try:
                if isinstance(demand, UnreadError):
                    raise demand
                found = [reduce(excepting, exemptions(passage), form) for form in Commands(references).forms(demand)]
            except (UnreadError, ValidationError) as why:
                drafting.unread.append(str(why) if isinstance(why, UnreadError) else "it is too long to read")
                continue
            for form in found:
                compiler.add(drafting, form, passage.severity, taken, references.notes, _devices(form, passage))
                references.remember(getattr(form, "things", []), _places(form))
            forms += found
            references.notes = list(remarks(passage))
        drafting.reply = "\n".join(form.model_dump_json() for form in forms)
        return drafting


def _devices(form: Form, passage: Passage) -> dict[str, str]:
    """An unknown word after `open` or `start` is seldom an object, but the manual's own device is one."""
    verbs = {getattr(form, part, "") for part in ("verb", "other_verb")}
    return dict.fromkeys(passage.subjects, "appliance") if verbs & glossary.LIGHT_VERBS else {}


def _places(form: Form) -> list[str]:
    states = (state for condition in getattr(form, "conditions", ()) for state in condition.states)
    stored = [found[1] for state in states if (found := re.fullmatch("not (?:in|on) (.+)", state))]
    return getattr(form, "places", []) or stored
