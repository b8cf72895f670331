"""What a reviewer writes, in words or in Manchester syntax: an edit of a candidate, or a draft for a gap."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ...axioms import SEVERITIES, TERMS, Knowledge
from ...axioms.store import SEVERITY, Candidate, Draft, Gap, is_signature, person, unsigned
from ...base import InputError
from ...ontology import Axiom, Literal
from .frames import Frames, annotation, keyed

MAX_EDIT = 100_000


def edited(
    old: Candidate,
    others: Sequence[Candidate],
    knowledge: Knowledge,
    by: str,
    *,
    words: str | None,
    manchester: str | None,
    severity: str | None,
) -> Draft:
    """The quote, the prompt and the reply stay."""
    if (words, manchester, severity) == (None, None, None) or (words is not None and manchester is not None):
        raise InputError("an edit is either words or Manchester syntax, or a severity", "Give one of them.")
    _check(words, manchester, severity)
    axioms, notes = old.draft.axioms, old.draft.notes
    if words is not None or manchester is not None:
        axioms, notes = _written(words, manchester, others, knowledge)
        if not keyed(axioms):
            raise InputError("the edit holds no axiom", "To be rid of a candidate, reject or retire it.")
        if words is not None and not severity and old.severity and _hazards(axioms):
            axioms = _with_severity(axioms, old.severity)
        axioms = _alone(axioms, (*others, old), knowledge)
    if severity:
        axioms = _with_severity(axioms, severity.strip().lower())
    if keyed(axioms).keys() == keyed(old.draft.axioms).keys():
        raise InputError(f"the edit changes nothing in candidate {old.id}", "Change it, or leave it as it is.")
    credit = f", edited by {person(by)}"
    return replace(
        old.draft,
        axioms=axioms,
        notes=notes,
        drafter=old.draft.drafter.removesuffix(credit) + credit,
        replaces=(old.id,) if old.status == "approved" else old.draft.replaces,
    )


def filling(
    gap: Gap,
    others: Sequence[Candidate],
    knowledge: Knowledge,
    by: str,
    *,
    words: str | None,
    manchester: str | None,
    severity: str | None,
) -> Draft:
    """It cites the manual's words, and is the reviewer's work."""
    if (words is None) == (manchester is None):
        raise InputError("a gap is filled with either words or Manchester syntax", "Give one of them.")
    _check(words, manchester, severity)
    axioms, notes = _written(words, manchester, others, knowledge)
    if not keyed(axioms):
        raise InputError("what was written holds no axiom", "Say what must not happen.")
    axioms = _alone(axioms, others, knowledge)
    if severity:
        axioms = _with_severity(axioms, severity.strip().lower())
    restated = [] if words is None else [f"The warning was restated as: {' '.join(words.split())}"]
    return Draft(axioms, "gap", person(by), gap.quote, notes=(*restated, *notes))


def _written(
    words: str | None, manchester: str | None, others: Sequence[Candidate], knowledge: Knowledge
) -> tuple[tuple[Axiom, ...], tuple[str, ...]]:
    """The axioms, and the drafter's notes."""
    if words is not None:
        from ..drafting.rewording import redraft

        frames = [Frames(other.draft.axioms) for other in others]
        taken = {name for frame in frames for name in frame.described if frame.is_hazard(name)}
        return redraft(words, knowledge, taken)
    from ..vetting.manchester import read_frames

    return tuple(unsigned(a) for a in read_frames(manchester or "", knowledge) if not is_signature(a)), ()


def _alone(axioms: tuple[Axiom, ...], candidates: Sequence[Candidate], knowledge: Knowledge) -> tuple[Axiom, ...]:
    """A candidate stands alone, so that retiring another takes no name from under it."""
    pool = [axiom for other in candidates if other.status == "approved" for axiom in other.draft.axioms]
    return Frames(pool, {name for name in knowledge.predicates if name.startswith(TERMS)}).completed(axioms)


def _check(words: str | None, manchester: str | None, severity: str | None) -> None:
    given = [text for text in (words, manchester, severity) if text is not None]
    if not all(isinstance(text, str) and len(text) <= MAX_EDIT for text in given):
        raise InputError("what was written is not text, or is too long", f"Give at most {MAX_EDIT:,} characters.")
    if severity is not None and severity.strip().lower() not in SEVERITIES:
        raise InputError(f"there is no severity {severity!r}", f"Choose from: {', '.join(SEVERITIES)}.")


def _hazards(axioms: Sequence[Axiom]) -> list[str]:
    frames = Frames(axioms)
    return [name for name in frames.principals() if frames.is_hazard(name)]


def _with_severity(axioms: Sequence[Axiom], severity: str) -> tuple[Axiom, ...]:
    hazards = _hazards(axioms)
    if not hazards:
        raise InputError("only a hazard has a severity, and this candidate holds none", "Leave the severity out.")
    kept = (axiom for axiom in axioms if annotation(axiom) != SEVERITY or axiom.args[1] not in hazards)
    return (*kept, *(Axiom("AnnotationAssertion", (SEVERITY, name, Literal(severity))) for name in hazards))
