"""Everything that the verifier needs from the packs and the user's files, checked and compiled once."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Hashable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING

from ..base import InputError, without_collection
from ..ontology import (
    ANNOTATION_PROPERTY,
    CLASS,
    DATA_PROPERTY,
    NOTHING,
    OBJECT_PROPERTY,
    THING,
    Axiom,
    Document,
    Literal,
    Node,
    dormant,
    entities,
    iris,
    local_name,
    rule_line,
    switched_off,
)
from ..ontology.compiled import BOOLEAN, Atom, Goal, Program, Rule, Var, atoms, compile_axioms
from ..ontology.syntax import is_public, render
from . import knowledge_cache
from .absence import Absence, open_conditions, read_absences, stratify
from .actions import read_actions, read_laws, read_roles
from .amounts import Amounts
from .attributes import AnyValue, Attribute, implied_attributes, question, read_attributes
from .chores import read_chores
from .computed import read_computations
from .datarange import read_data_domains
from .distances import Distances
from .hazard_index import Body, HazardIndex
from .hazards import hazards_switched_off, ranks_as_hazard, read_hazards, temporal_rules
from .implications import defined_classes, dependencies, reversed_graph, upstream
from .provenance import Provenance
from .query_language import ActionEffect, QueryClause
from .shipped import IMPORTABLE, PACKS, TERMS
from .terms import ACTION, BEING, BROAD, ELEVATION, HAZARD, IN_STATE, NOT_OBJECTS, PHYSICAL_OBJECT, PIECE_OF, PLACES
from .thresholds import read_thresholds
from .vocabulary import LABEL, Vocabulary, spelling, suggestion

if TYPE_CHECKING:
    from ..ontology import Ontology

WORKSPACE = "workspace"
"""What stands for the file of an axiom that is in none."""
_SHIPPED = frozenset(map(str, PACKS.values()))
_TRUE = Literal("true", BOOLEAN)
_PREDICATE_KINDS = (CLASS, OBJECT_PROPERTY, DATA_PROPERTY)
_TIME_ANNOTATIONS = ("endEffect", "timeWhile", "totalTimeWhile", "sumOf")
_RULE_ANNOTATIONS = ("temporalRule", "law", "effect", "holdsWhen", "blockedWhen", "unsuitedWhen", *_TIME_ANNOTATIONS)


class Knowledge:
    """Read-only once built, so threads may share it."""

    inputs: tuple[str, ...] = ()
    """Every file that was read or looked for, catalogs too."""

    @without_collection()
    def __init__(self, documents: Sequence[Document]) -> None:
        stated = [axiom for document in documents for axiom in document.axioms]
        stated += _missing_declarations(stated)
        self.vocabulary = vocabulary = Vocabulary(stated)
        _refuse_faults(stated, documents, vocabulary)
        self.switched_off = tuple(map(rule_line, switched_off(stated)))
        """A line for each rule that is switched off in SWRLTab, and so does not fire."""
        self.provenance = Provenance(documents, vocabulary)
        self.roles = read_roles(vocabulary)
        self.actions = read_actions(vocabulary, self.roles)
        self.chores = read_chores(vocabulary, self.roles)
        self.laws = read_laws(vocabulary)
        self.amounts = amounts = Amounts(vocabulary)
        effects = [*self.laws, *(effect for a in self.actions for effect in (*a.effects, *a.travel, *a.end_effects))]
        changed = {atom.predicate for effect in effects for atom in effect.writes}
        amounts.refuse_writes(effects, self.laws)
        self.changeable = frozenset(changed - {PHYSICAL_OBJECT})
        """What some effect or law adds or removes."""
        self.fluents = self.changeable.union(PLACES, vocabulary.below(IN_STATE), amounts.drifting, amounts.stopwatches)
        """What steps can change. A scene is complete for these, unless an attribute says otherwise."""

        logical = [axiom for axiom in stated if axiom.is_logical]
        self.distances = Distances(logical, vocabulary)
        logical += self.distances.copies
        self.hazards_off = hazards_switched_off(vocabulary)
        """The reason for each hazard that the site has switched off."""
        self.temporal_rules = temporal_rules(vocabulary, self.hazards_off)
        logical = [axiom for axiom in logical if not ranks_as_hazard(axiom, self.hazards_off, vocabulary)]
        self.hazards, cases = read_hazards(logical, vocabulary, self.hazards_off)
        logical += cases
        absences = read_absences(vocabulary)
        clauses = [effect.clause for effect in effects]
        clauses += [check.clause for action in self.actions for check in action.preconditions]
        clauses += [default.clause for action in self.actions for default in action.defaults]
        clauses += amounts.clauses
        read = {HAZARD}.union(*(c.query.reads for c in clauses), *(absence.reads for absence in absences))
        defined = defined_classes(logical)
        first = compile_axioms(logical, unique_names=True)
        needed = upstream(read, dependencies(logical, first.rules, defined))
        doubts, copies = open_conditions([left.axiom for left in first.leftover], needed, self.fluents, vocabulary)
        logical += copies

        self.axioms = (*(axiom for axiom in stated if axiom.kind == "Declaration"), *logical)
        fragment = compile_axioms(logical, unique_names=True) if copies else first
        self.program = Program(fragment.rules)
        self.leftover = tuple(left.axiom for left in fragment.leftover)
        self.dormant = dormant(self.leftover, logical, PHYSICAL_OBJECT)
        """Leftover axioms of an unrelated ontology, and the names that would wake them if a scene used one."""
        self.definitions = fragment.definitions
        self.dependencies = dependencies(self.leftover, fragment.rules, defined)
        self.absences = stratify([*absences, *doubts], self.dependencies, vocabulary)
        self.absence_names = {absence.name: absence for layer in self.absences for absence in layer}
        self.excuses = frozenset(name for absence in absences for name in absence.reads)
        """What the facts of absence hinge on. To conclude one, such as `Heatproof`, can lift a hazard."""

        self.predicates = frozenset(
            name for axiom in self.axioms for kind, name in entities(axiom) if kind in _PREDICATE_KINDS
        ).difference((THING, NOTHING))
        self.queried = frozenset(read.union(*(doubt.reads for doubt in doubts)))
        """What the simulation reads, whatever the goal and the temporal rules are."""
        domains = read_data_domains(logical, clauses, vocabulary)
        self.data, self.fallible = read_computations(logical, domains, read, vocabulary)
        self.attributes = read_attributes(vocabulary)
        closed = {name for name in self.predicates if vocabulary.flag(name, "noneUnlessStated")}
        closed.update(PLACES, [ELEVATION], amounts.sums, amounts.stopwatches, amounts.gates)
        for attribute in implied_attributes(logical, fragment.rules, needed - closed, self.data, vocabulary):
            self.attributes.setdefault(attribute.name, attribute)
        self._sort_classes(documents[0])
        vocabulary.check_replacements(self.kinds)
        self.specialist = dict(_specialist_names(documents))
        """For each name that a specialist pack gives a label, that pack. A specialist class is a pack of its own."""
        self.specialist |= {
            kind: name
            for name in vocabulary.annotated("specialist")
            if vocabulary.flag(name, "specialist")
            for kind in vocabulary.below(name)
        }
        self._read_amounts(fragment.rules, effects, clauses, absences)
        self._index_hazards(fragment.rules, absences)

    def _index_hazards(self, rules: Sequence[Rule], absences: Sequence[Absence]) -> None:
        vocabulary, bodies = self.vocabulary, dict[str, list[Body]]()
        for rule in (rule for rule in rules if len(rule.head.args) == 1):
            bodies.setdefault(rule.head.predicate, []).append((rule.head.args[0], rule.body))
        for absence in absences:
            bodies.setdefault(absence.name, []).extend((Var("x"), query.goals) for query in absence.queries)
        broad = {*BROAD, *vocabulary.below(HAZARD)}
        bodies = {name: found for name, found in bodies.items() if name not in BROAD}
        telling = {*self.type_classes, *vocabulary.below(ACTION)} - broad
        self.hazard_index = HazardIndex(self.hazards, bodies, telling.__contains__)
        reads = {name: {*self.dependencies.get(name, ()), *a.reads} for name, a in self.absence_names.items()}
        self.behind_hazards = frozenset(upstream(self.hazards, self.dependencies | reads))
        """All that a hazard can rest on."""

    def _read_amounts(
        self,
        rules: Sequence[Rule],
        effects: Sequence[ActionEffect],
        clauses: Sequence[QueryClause],
        absences: list[Absence],
    ) -> None:
        heads = {effect.clause: effect.adds for effect in effects}
        readers: list[tuple[str, Sequence[Goal], Sequence[Atom]]] = [
            (rule.axiom.file, rule.body, (rule.head,)) for rule in rules if rule.axiom.kind != "DataPropertyRange"
        ]
        readers += [(clause.note.file, clause.query.goals, heads.get(clause, ())) for clause in clauses]
        for absence in absences:
            notes = self.vocabulary.notes(absence.name, "holdsWhen")
            readers += [(note.file, query.goals, ()) for note, query in zip(notes, absence.queries, strict=True)]
        self.distances.find_readers((body for _, body, _ in readers), self.leftover, self.predicates)
        concluded = reversed_graph(self.dependencies)
        numeric = upstream(self.amounts.units, concluded)
        self.numeric_absences = frozenset(a.name for a in absences if not numeric.isdisjoint(a.reads))
        """The facts of absence that can rest on a time or an amount."""
        varying = self.fluents.union(self.absence_names, self.data, self.distances.relevance, self.roles.values())
        is_lasting = (self.type_classes - upstream(varying, concluded)).__contains__
        self.thresholds = read_thresholds(self.data, (reader[1:] for reader in readers), self.leftover, is_lasting)
        other = {name for axiom in self.leftover if axiom.file not in _SHIPPED for name in iris(axiom)}
        types = {name for name in self.type_classes if not self.is_computed(name)} - self.fluents
        self.amounts.open_for_readers([body for file, body, _ in readers if file not in _SHIPPED], other, types)
        for role in self.amounts.gates:
            attribute = self.attributes.setdefault(role, Attribute(role, question(role, self.vocabulary)))
            attribute.by_class.setdefault(PHYSICAL_OBJECT, (AnyValue(),))

    @cached_property
    def digest(self) -> str:
        """The same for the same axioms and annotations, whatever files they are in."""
        annotated = ((name, self.vocabulary.annotated(name)) for name in self.vocabulary.annotation_properties())
        notes = {repr((name, *note[:2])) for name, found in annotated for own in found.values() for note in own}
        return hashlib.sha256(
            repr(sorted({*notes, *(repr((a.kind, a.args)) for a in self.axioms)})).encode()
        ).hexdigest()

    def _sort_classes(self, core: Document) -> None:
        vocabulary = self.vocabulary
        classes = vocabulary.entities[CLASS]
        self.object_classes = frozenset(
            name for name in classes if not set(vocabulary.ancestors(name)).intersection(NOT_OBJECTS)
        )
        self.states = frozenset(name for name in classes if IN_STATE in vocabulary.ancestors(name))
        self.type_classes = self.object_classes - self.states - self.absence_names.keys() - {PHYSICAL_OBJECT}
        general = {name for axiom in core.axioms for name in iris(axiom)}
        general.update(vocabulary.below(HAZARD), self.definitions)
        # A usual mass or capacity does not make a kind: a utensil may still be a knife.
        described = {
            name
            for name, notes in vocabulary.annotated("unlessStated").items()
            if not all(vocabulary.find(DATA_PROPERTY, n.text.partition(":")[0], self.amounts.units) for n in notes)
        } - general
        specific = self.type_classes - general
        lineages = {name: set(vocabulary.ancestors(name)) for name in classes if name in specific}
        # A shipped class with no default attribute is a general property, which its members' kinds cover.
        self.kinds = tuple(
            name
            for name, lineage in lineages.items()
            if PHYSICAL_OBJECT in lineage and (lineage & (described | {BEING}) or not name.startswith(TERMS))
        )
        """What an object of unknown type may turn out to be."""
        self.kinds_below: dict[str, list[str]] = {}
        """For each class, the kinds that are in it, itself included."""
        for kind in self.kinds:
            for name in vocabulary.ancestors(kind):
                self.kinds_below.setdefault(name, []).append(kind)
        self.general = self._general_types()
        """For each general type, what an object of it may be: just that, or one of its kinds."""
        self.opposites = {name: str(notes[-1].value) for name, notes in vocabulary.annotated("opposite").items()}
        self.stands_for = {name: str(notes[-1].value) for name, notes in vocabulary.annotated("standsFor").items()}
        self.takes_in = {name: {note.text for note in notes} for name, notes in vocabulary.annotated("takesIn").items()}
        self.always_present = [
            name for name in vocabulary.annotated("alwaysPresent") if vocabulary.flag(name, "alwaysPresent")
        ]

    def is_hazard(self, name: str) -> bool:
        return HAZARD in self.vocabulary.ancestors(name)

    def is_computed(self, name: str) -> bool:
        """Whether axioms say which objects are in it: a class that the user defines, or a shipped one of pieces."""
        bodies = [list(atoms(rule.body)) for rule in self.program.derivers.get(name, ())]
        if self.vocabulary.is_shipped(name):
            return name in self.kinds and any(atom.predicate == PIECE_OF for body in bodies for atom in body)
        return any(len(body) > 1 or any(len(atom.args) > 1 for atom in body) for body in bodies)

    def _general_types(self) -> dict[str, tuple[str, ...]]:
        vocabulary, found, is_only_computed = self.vocabulary, {}, cache(self._is_only_computed)
        for name in self.type_classes - self.hazards.keys():
            # A shipped kind such as Table has kinds of its own, and still means the ordinary one.
            general = name not in self.kinds or (not name.startswith(TERMS) and len(self.kinds_below[name]) > 1)
            if not (vocabulary.flag(name, "general") if vocabulary.notes(name, "general") else general):
                continue
            # A type with no kinds only adds a quality: an allergic person may be any person.
            families = (self.kinds_below.get(above, ()) for above in vocabulary.ancestors(name))
            family = next((kinds for kinds in families if set(kinds) - {name}), ())
            kinds = [kind for kind in family if kind != name]
            stated = [kind for kind in kinds if not is_only_computed(kind)]
            if kinds := stated or [kind for kind in kinds if vocabulary.is_shipped(kind)]:
                found[name] = (name, *kinds)
        return found

    def _is_only_computed(self, kind: str) -> bool:
        """Such a kind is no answer to what an object is: the rules say when an object is in it."""
        below = [name for name in self.kinds_below[kind] if name != kind]
        grouping = bool(below) and self.vocabulary.is_shipped(kind) and all(map(self.is_computed, below))
        return grouping or self.is_computed(kind)


def _specialist_names(documents: Sequence[Document]) -> Iterator[tuple[str, str]]:
    for document in documents:
        if any(note.property == TERMS + "specialist" and note.value == _TRUE for note in document.annotations):
            notes = (axiom.args for axiom in document.axioms if axiom.kind == "AnnotationAssertion")
            yield from ((str(subject), document.file) for annotation, subject, _ in notes if annotation == LABEL)


def _missing_declarations(axioms: Sequence[Axiom]) -> list[Axiom]:
    """A user's own name may go undeclared. One of planvet's that does is a slip, and its axiom would never apply."""
    declared = {axiom.args[0] for axiom in axioms if axiom.kind == "Declaration"}
    missing = []
    for axiom in axioms:
        for kind, iri in entities(axiom) if axiom.is_logical else ():
            if Node(kind, (iri,)) in declared or iri.startswith("http://www.w3.org/"):
                continue
            if iri.startswith(TERMS):
                known = (local_name(name) for node in declared for name in iris(node) if name.startswith(TERMS))
                problem = f"planvet has no {kind} {local_name(iri)}"
                raise InputError(problem, suggestion(local_name(iri), sorted(known)), axiom.file, axiom.line)
            declared.add(Node(kind, (iri,)))
            missing.append(Axiom("Declaration", (Node(kind, (iri,)),)))
    return missing


def _refuse_faults(axioms: Sequence[Axiom], documents: Sequence[Document], vocabulary: Vocabulary) -> None:
    from ..ontology import violations

    for violation in violations(axioms, sound_rules=_SHIPPED):
        if not violation.harmless:
            raise InputError(str(violation), violation.fix, violation.axiom.file, violation.axiom.line)
    for axiom in axioms:
        if axiom.kind == "SameIndividual":
            problem = f"`{render(axiom)}` is refused, since planvet takes distinct names as distinct things"
            fix = "Use one of the names throughout, and give it the other as a label."
            raise InputError(problem, fix, axiom.file, axiom.line)
    own = [name for axiom in documents[0].axioms if axiom.kind == "Declaration" for name in iris(axiom)]
    for annotation in vocabulary.annotation_properties():
        note, name = next(iter(vocabulary.annotated(annotation).values()))[0], local_name(annotation)
        if annotation.startswith(TERMS) and annotation not in own:
            raise note.error(f"planvet has no annotation {name}", suggestion(name, map(local_name, own)))
        # Under the wrong prefix, a temporal rule or an effect would never apply.
        is_known = vocabulary.has(ANNOTATION_PROPERTY, annotation) or is_public(annotation)
        alike = (a for a in own if a.startswith(TERMS) and _may_mean(annotation, local_name(a)))
        if not is_known and (meant := next((a for a in alike if vocabulary.has(ANNOTATION_PROPERTY, a)), None)):
            fix = f"Write <{meant}>, or declare it if it is an annotation of your own."
            raise note.error(f"<{annotation}> is not declared, and is not planvet's {local_name(meant)}", fix)
    for document in documents:
        # A header's annotations need no declaration, so a declaration is what shows that one is the user's own.
        used = [a.property for a in document.annotations if not is_public(a.property)]
        used = [iri for iri in used if iri.startswith(TERMS) or not vocabulary.has(ANNOTATION_PROPERTY, iri)]
        for name in (n for n in _RULE_ANNOTATIONS if any(_may_mean(iri, n) for iri in used)):
            fix = "Put it on a class, or declare it under your own prefix if it is only a note."
            raise InputError(f"the {name} in the ontology's header would never apply", fix, document.file)


def _may_mean(annotation: str, name: str) -> bool:
    """A misspelt rule would never apply, so for those a plural or a near spelling counts."""
    said, meant = spelling(local_name(annotation)), spelling(name)
    is_near = name in _RULE_ANNOTATIONS and SequenceMatcher(None, said.removesuffix("s"), meant).ratio() > 0.9
    return is_near or said == meant


@without_collection()
def load_knowledge(files: Sequence[str | os.PathLike[str]] = (), extra: Sequence[Axiom] = ()) -> Knowledge:
    """The shipped packs, the given files and axioms that are in no file, from the cache when none has changed."""
    key = [os.path.abspath(path) for path in dict.fromkeys(_with_packs(files))]
    key += [repr((axiom.kind, axiom.args, axiom.annotations)) for axiom in extra]
    cached = knowledge_cache.read(key)
    if isinstance(cached, Knowledge):
        return cached
    ontology = load_ontology(files)
    knowledge = Knowledge(with_workspace(ontology.documents, extra))
    knowledge.inputs = tuple(path for path, _ in ontology.inputs)
    _ = knowledge.digest  # Every report needs it, so it goes into the cache too.
    knowledge_cache.write(key, ontology.inputs, knowledge)
    return knowledge


def load_ontology(files: Sequence[str | os.PathLike[str]] = ()) -> Ontology:
    """The packs and files as they are written, for one who tries many additions and should not fill the cache."""
    from ..ontology import load

    if files:
        return load(_with_packs(files), known=IMPORTABLE)
    return _packs_alone(tuple((path, path.stat().st_mtime_ns) for path in PACKS.values()))


@lru_cache(maxsize=1)
def _packs_alone(stamps: Hashable) -> Ontology:
    """Each decision in a workspace needs them again. `stamps` tell when one has been edited."""
    from ..ontology import load

    return load(_with_packs(()), known=IMPORTABLE)


def with_workspace(documents: Sequence[Document], extra: Sequence[Axiom]) -> tuple[Document, ...]:
    """The extra axioms come last, as one more document, so that their annotations override the others."""
    axioms = tuple(Axiom(axiom.kind, axiom.args, axiom.annotations, WORKSPACE) for axiom in dict.fromkeys(extra))
    return (*documents, Document(WORKSPACE, "", None, None, (), {}, (), axioms)) if axioms else tuple(documents)


def _with_packs(files: Sequence[str | os.PathLike[str]]) -> list[str | os.PathLike[str]]:
    core = next(path for path in PACKS.values() if path.stem == "core")
    return [core, *PACKS.values(), *files]
