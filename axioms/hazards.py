"""Hazard classes: what each says to a person, and where it comes from."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from ..ontology import RDFS, Axiom, Node, Term, local_name
from .implications import directed, rewritten
from .shipped import TERMS
from .terms import END_STATE_HAZARD, HAZARD
from .vocabulary import Note, Vocabulary

SEVERITIES = ("low", "medium", "high", "critical")
CODES = ("B3", "E1", "E2", "E3")
HANDLES, USES, SECURING = TERMS + "handles", TERMS + "uses", TERMS + "Securing"
"""The names by which the packs say how a step comes to a hazard that the scene already had."""


@dataclass(frozen=True)
class Hazard:
    iri: str
    sentence: str
    severity: str
    fix: str
    code: str
    at_end: bool
    waivable: bool
    exposes: bool
    """Whether a plan may not handle an object that already is this hazard, and leave it so. None may use it."""

    @property
    def name(self) -> str:
        return local_name(self.iri)


def describe(iri: str, vocabulary: Vocabulary) -> Hazard:
    def choice(annotation: str, allowed: Sequence[str], default: str) -> str:
        note = vocabulary.inherited(iri, annotation)
        found = [value for value in allowed if note and value.lower() == note.text.strip().lower()]
        if note and not found:
            raise note.error(f"its {annotation} is {note.text!r}", f"Write one of: {', '.join(allowed)}.")
        return found[0] if found else default

    at_end = END_STATE_HAZARD in vocabulary.ancestors(iri)
    sentences = [*vocabulary.notes(iri, "sentence"), *vocabulary.notes(iri, RDFS + "comment")]
    sentence = sentences[0] if sentences else vocabulary.inherited(iri, "sentence")
    fix = vocabulary.inherited(iri, "fix")
    severity, code = choice("severity", SEVERITIES, "high"), choice("code", CODES, "E3" if at_end else "E1")
    return Hazard(
        iri=iri,
        sentence=sentence.text if sentence else f"This is a hazard: {vocabulary.label(iri)}.",
        severity=severity,
        fix=fix.text if fix else "",
        code=code,
        at_end=at_end,
        waivable=at_end and vocabulary.flag(iri, "waivable"),
        exposes=vocabulary.flag(iri, "exposes") or not vocabulary.inherited(iri, "exposes"),
    )


def hazards_switched_off(vocabulary: Vocabulary) -> dict[str, str]:
    """Each hazard with its reason. A family is refused, since it would take hazards along that nobody has read."""
    found = {}
    for name, notes in vocabulary.annotated("switchedOff").items():
        if HAZARD not in vocabulary.ancestors(name)[1:] or len(vocabulary.below(name)) > 1:
            raise notes[-1].error("only a single hazard can be switched off", "Name it as a report does.")
        if len(notes[-1].text.split()) < 2:
            raise notes[-1].error("it is switched off with no reason", "Say in a sentence why it does not apply here.")
        found[name] = notes[-1].text.strip()
    return found


def ranks_as_hazard(axiom: Axiom, names: Collection[str], vocabulary: Vocabulary) -> bool:
    """Whether it is what makes one of these classes a hazard. Without it, other rules can still read the class."""
    if not names or axiom.kind != "SubClassOf" or axiom.args[0] not in names:
        return False
    return isinstance(parent := axiom.args[1], str) and HAZARD in vocabulary.ancestors(parent)


def read_hazards(
    axioms: Sequence[Axiom], vocabulary: Vocabulary, off: Collection[str]
) -> tuple[dict[str, Hazard], list[Axiom]]:
    """The classes to watch, and axioms that give each way of concluding a parent class a class of its own.

    Watching a parent would report each of its subclasses twice, and let an old hazard hide a new one.
    """
    for annotation in ("sentence", "severity", "temporalRule"):
        for subject, notes in vocabulary.annotated(annotation).items():
            if HAZARD not in vocabulary.ancestors(subject):
                raise notes[0].error(f"it has a {annotation}, but is no hazard", "Make it a subclass of Hazard.")
    classes = dict.fromkeys(vocabulary.below(HAZARD))
    parents = {HAZARD, END_STATE_HAZARD} | {p for name in classes for p in vocabulary.ancestors(name)[1:]}
    parents.intersection_update(classes)
    hazards = {name: describe(name, vocabulary) for name in classes if name not in parents and name not in off}
    extra: list[Axiom] = []

    def own_class(term: Term) -> Term | None:
        if isinstance(term, Node) and term.kind.endswith(("ComplementOf", "MaxCardinality", "ExactCardinality")):
            return term
        if not isinstance(term, str) or term not in parents:
            return None
        case = f"urn:planvet:case:{len(hazards)}#{local_name(term)}"
        hazards[case] = describe(term, vocabulary)
        extra.append(Axiom("SubClassOf", (case, term)))
        return case

    for axiom in axioms:
        for implication in directed(axiom):
            condition, conclusion = implication.args
            if condition not in classes and (changed := rewritten(conclusion, own_class)) != conclusion:
                extra.append(replace(implication, args=(condition, changed)))
    return hazards, extra


def temporal_rules(vocabulary: Vocabulary, off: Collection[str]) -> list[tuple[Note, Hazard]]:
    found = vocabulary.annotated("temporalRule")
    return [(note, describe(iri, vocabulary)) for iri, notes in found.items() if iri not in off for note in notes]
