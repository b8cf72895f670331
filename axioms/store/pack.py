"""Approved candidates as OWL, each axiom with its source."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...ontology import (
    ANNOTATION_PROPERTY,
    CLASS,
    INDIVIDUAL,
    RDFS,
    XSD,
    Annotation,
    Axiom,
    Literal,
    Node,
    Term,
    iris,
    is_anonymous,
    nodes,
)
from .. import provenance as prov
from ..implications import directed, rewritten
from ..shipped import TERMS
from ..terms import WAS_DERIVED_FROM
from .encoding import axiom_data, dumps
from .equivalence import digest, key
from .records import NAMESPACE, Candidate, Draft

SOURCES = NAMESPACE + "source-"
_SHOWN = (TERMS + "sentence", TERMS + "fix", RDFS + "label", RDFS + "comment")
_CITED = {TERMS + name for name in ("temporalRule", "sentence", "effect", "law", "blockedWhen", "unsuitedWhen")}
_SIGNATURES = (prov.APPROVED_BY, prov.DRAFTED_BY, prov.EXPORTED, prov.EXACT)
_UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


def mark(candidate: Candidate) -> str:
    """Names one version of a candidate's axioms, apart from those of any other workspace."""
    draft = candidate.draft
    said = [dumps(axiom_data(axiom)) for axiom in draft.axioms]
    return f"{candidate.id}-{digest([*said, draft.quote.exact if draft.quote else draft.grounds])[:10]}"


def one_line(text: str) -> str:
    """Of the same length, with a space for each character that ends a line or that XML cannot hold."""
    return _UNWRITABLE.sub(" ", text).replace("\n", " ").replace("\t", " ")


def is_signature(axiom: Axiom) -> bool:
    """Whether it speaks for the store: of a quote, of who drafted or approved, or of one of its sources."""
    said = axiom.args if axiom.kind == "AnnotationAssertion" else ("",)
    return said[0] in _SIGNATURES or any(name.startswith(SOURCES) for name in iris(axiom))


def unsigned(axiom: Axiom) -> Axiom:
    notes = (n for n in axiom.annotations if n.property not in _SIGNATURES and not str(n.value).startswith(SOURCES))
    return replace(axiom, annotations=tuple(notes))


def stated(draft: Draft) -> list[Axiom]:
    """Its axioms as the pack has them. Braces that a manual wrote are spaced out, so that nothing fills them in."""
    words = draft.quote.exact if draft.quote else draft.grounds

    def plain(axiom: Axiom) -> Axiom:
        match axiom.kind, axiom.args:
            case "AnnotationAssertion", (annotation, subject, Literal() as value):
                text = _UNWRITABLE.sub(" ", value.text)
                if annotation in _SHOWN:
                    text = re.sub(r"\{(\w+)\}", lambda m: f"{{ {m[1]} }}" if m[0] in words else m[0], one_line(text))
                return replace(axiom, args=(annotation, subject, value._replace(text=text)))
        return axiom

    return [plain(unsigned(axiom)) for axiom in draft.axioms if not is_signature(axiom)]


def pack_axioms(candidates: Sequence[Candidate], *, individuals: bool = True) -> list[Axiom]:
    """What several candidates share is there once, and cites them all.

    A citation needs only annotations. `individuals` also declares and types each source, for Protégé to show.
    """
    merged: dict[str, Axiom] = {}
    for candidate in candidates:
        source, axioms = SOURCES + mark(candidate), stated(candidate.draft)
        cited = [Axiom("AnnotationAssertion", (WAS_DERIVED_FROM, name, source)) for name in _concluded(axioms)]
        for axiom in axioms:
            first = merged.setdefault(name := key(axiom), _apart(axiom, candidate.id))
            citation = Annotation(WAS_DERIVED_FROM, source)
            if axiom.is_logical and citation not in first.annotations:
                merged[name] = replace(first, annotations=(*first.annotations, citation))
        for axiom in (*cited, *_described(source, candidate), *(_typed(source, candidate) if individuals else ())):
            merged[key(axiom)] = axiom
    return list(merged.values())


def _apart(axiom: Axiom, id: int) -> Axiom:
    """Candidates from different files may have given one label to different anonymous individuals."""

    def own(term: Term) -> Term | None:
        return Node(term.kind, (f"c{id}x{term.args[0]}",)) if isinstance(term, Node) and is_anonymous(term) else None

    return replace(axiom, args=tuple(rewritten(arg, own) for arg in axiom.args))


def conclusions(axiom: Axiom) -> list[str]:
    """The names that a rule, a general class axiom or a definition concludes."""
    if axiom.kind == "DLSafeRule":
        return [atom.args[0] for atom in nodes(axiom.args[1]) if isinstance(atom.args[0], str)]
    pairs = (part.args for part in directed(axiom) if axiom.kind in ("SubClassOf", "EquivalentClasses"))
    return [after for before, after in pairs if isinstance(before, Node) and isinstance(after, str)]


def _concluded(axioms: Sequence[Axiom]) -> list[str]:
    """These cite the source too: a temporal rule is no axiom, and Manchester syntax has no annotated rules."""
    names = [name for axiom in axioms for name in conclusions(axiom) if not name.startswith("http://www.w3.org/")]
    names += [str(a.args[1]) for a in axioms if a.kind == "AnnotationAssertion" and a.args[0] in _CITED]
    return list(dict.fromkeys(names))


def _described(source: str, candidate: Candidate) -> Iterator[Axiom]:
    draft, quote = candidate.draft, candidate.draft.quote
    said = {prov.DRAFTED_BY: draft.drafter, prov.APPROVED_BY: candidate.decided_by}
    if quote:
        said |= {prov.EXACT: quote.exact, prov.PREFIX: quote.prefix, prov.SUFFIX: quote.suffix}
        said |= {prov.MANUAL: quote.title, prov.SECTION: quote.section}
        yield Axiom("AnnotationAssertion", (prov.PAGE, source, Literal(str(quote.page), XSD + "integer")))
    else:
        said[prov.GROUNDS] = draft.grounds or f"Drafted by {draft.drafter}"
    for annotation, text in said.items():
        if text:
            yield Axiom("AnnotationAssertion", (annotation, source, Literal(one_line(text))))


def _typed(source: str, candidate: Candidate) -> Iterator[Axiom]:
    """Being a pv:Source keeps a quote, and its class, out of scenes and questions."""
    yield Axiom("Declaration", (Node(INDIVIDUAL, (source,)),))
    yield Axiom("ClassAssertion", (prov.SELECTOR if candidate.draft.quote else TERMS + "Source", source))
    if candidate.draft.quote:
        yield Axiom("Declaration", (Node(CLASS, (prov.SELECTOR,)),))
        yield Axiom("SubClassOf", (prov.SELECTOR, TERMS + "Source"))
        for annotation in (prov.EXACT, prov.PREFIX, prov.SUFFIX):
            yield Axiom("Declaration", (Node(ANNOTATION_PROPERTY, (annotation,)),))
