"""Reads OWL/XML, with SWRL rules as OWLAPI writes them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from ...base import InputError
from ..owl import OWL, RDF, Annotation, Axiom, Document, Literal, Node, Term
from .constructs import AXIOMS, ENTITIES, MAX_DEPTH, cardinality, check, described, entity_kinds, node, too_deep
from .document_draft import DocumentDraft
from .standard_names import STANDARD_PREFIXES, XML, checked_iri, is_absolute, literal, suggestion
from .xmltree import Element, resolved

_NAMED = ("IRI", "abbreviatedIRI")
_ATTRIBUTES = {
    **dict.fromkeys((*ENTITIES, "Variable", "BuiltInAtom"), _NAMED),
    "Ontology": ("ontologyIRI", "versionIRI"),
    "Prefix": ("name", "IRI"),
    "Literal": ("datatypeIRI",),
    "AnonymousIndividual": ("nodeID",),
    "FacetRestriction": ("facet",),
}
_TEXTS = ("Literal", "IRI", "AbbreviatedIRI", "Import")
_EMPTY = (*ENTITIES, "Variable", "AnonymousIndividual", "Prefix")


def scan(root: Element, file: str) -> DocumentDraft:
    return DocumentDraft.of(_OwlXmlReader(root, file).document())


class _OwlXmlReader:
    def __init__(self, root: Element, file: str) -> None:
        self.root, self.file = root, file
        self.prefixes: dict[str, str] = {}

    @contextmanager
    def _inside(self, element: Element) -> Iterator[None]:
        """Refuses whatever in an element would go unread, and gives its line to an error that has none."""
        try:
            name = element.name
            if element.namespace != OWL:
                raise InputError(f"<{name}> is not in the OWL namespace", "Remove it, or its prefix.")
            allowed = ("cardinality",) if name.endswith("Cardinality") else _ATTRIBUTES.get(name, ())
            for namespace, attribute in element.attributes:
                if not namespace and attribute not in allowed:
                    fix = f"{suggestion(attribute, allowed)}Correct or remove it."
                    raise InputError(f"<{name}> takes no attribute '{attribute}'", fix)
            if name not in _TEXTS and element.text.strip():
                raise InputError(f"<{name}> holds the stray text '{element.text.strip()[:60]}'", "Remove it.")
            if name in _TEXTS + _EMPTY and element.children:
                raise InputError(f"<{name}> holds <{element.children[0].name}>", "Close it before that.")
            yield
        except InputError as error:
            raise (error if error.file else InputError(error.problem, error.fix, self.file, element.line)) from None

    def document(self) -> Document:
        imports, annotations, axioms = [], [], []
        for element in sorted(self.root.children, key=lambda child: child.name != "Prefix"):
            with self._inside(element):
                if element.name == "Prefix":
                    self._prefix(element)
                elif element.name == "Import":
                    imports.append(checked_iri(element.text.strip()))
                elif element.name == "Annotation":
                    annotations.append(self._annotation(element, 0))
                elif element.name in AXIOMS:
                    about, args = self._annotated(element, 0)
                    axioms.append(Axiom(element.name, args, about, self.file, element.line))
                else:
                    fix = f"{suggestion(element.name, AXIOMS)}Correct or remove it."
                    raise InputError(f"<{element.name}> is not an OWL 2 axiom", fix)
        with self._inside(self.root):
            iri, version = (checked_iri(self.root.get(name) or "") or None for name in _ATTRIBUTES["Ontology"])
        return Document(
            self.file,
            "owlxml",
            iri,
            version,
            tuple(imports),
            self.prefixes,
            tuple(annotations),
            tuple(axioms),
        )

    def _prefix(self, element: Element) -> None:
        name, namespace = (element.get("name") or "").removesuffix(":"), _attribute(element, "IRI")
        if self.prefixes.setdefault(name, namespace) != namespace:
            raise InputError(f"the prefix '{name}:' has two meanings", "Remove one of them.")

    def _annotation(self, element: Element, depth: int) -> Annotation:
        with self._inside(element):
            about, args = self._annotated(element, depth)
        return Annotation(str(args[0]), args[1], about)

    def _annotated(self, element: Element, depth: int) -> tuple[tuple[Annotation, ...], tuple[Term, ...]]:
        if depth > MAX_DEPTH:
            raise too_deep()
        about = [self._annotation(child, depth + 1) for child in element.children if child.name == "Annotation"]
        children = [child for child in element.children if child.name != "Annotation"]
        if element.name == "HasKey":
            data = [child for child in children[1:] if child.name == "DataProperty"]
            objects = [child for child in children[1:] if child.name != "DataProperty"]
            keys = [
                node(kind, self._arguments(kind, [], group, depth))
                for kind, group in (("ObjectProperties", objects), ("DataProperties", data))
            ]
            args = [*self._arguments("ObjectComplementOf", [], children[:1], depth), *keys]
        else:
            args = self._arguments(element.name, [], children, depth)
        check(element.name, args)
        return tuple(about), tuple(args)

    def _arguments(self, kind: str, args: list[Term], children: list[Element], depth: int) -> list[Term]:
        """Adds the children's terms to those that came from attributes."""
        wanted = entity_kinds(kind, len(args) + len(children))[len(args) :]
        for child, entity in zip(children, wanted, strict=True):
            with self._inside(child):
                term = self._term(child, depth + 1)
                if kind == "Declaration" and child.name in ENTITIES:
                    term = Node(child.name, (term,))
                elif child.name in (*ENTITIES, "IRI", "AbbreviatedIRI") and entity not in ("", child.name):
                    raise InputError(f"<{child.name}> is in the wrong place", f"Put {described(entity)} there.")
                args.append(term)
        return args

    def _term(self, element: Element, depth: int) -> Term:
        name = element.name
        if name in ENTITIES:
            return self._named(element)
        match name:
            case "IRI":
                return self._full(element, element.text.strip())
            case "AbbreviatedIRI":
                return self._expanded(element.text.strip())
            case "Literal":
                return self._literal(element)
            case "Variable":
                return Node(name, (self._named(element),))
            case "AnonymousIndividual":
                return Node(name, (_attribute(element, "nodeID").removeprefix("_:"),))
        if depth > MAX_DEPTH + 1:
            raise too_deep()
        args: list[Term] = []
        if name.endswith("Cardinality"):
            args.append(cardinality(_attribute(element, "cardinality")))
        elif name == "BuiltInAtom":
            args.append(self._named(element))
        elif name == "FacetRestriction":
            name, args = "Facet", [self._full(element, _attribute(element, "facet"))]
        return node(name, self._arguments(name, args, element.children, depth))

    def _literal(self, element: Element) -> Literal:
        datatype = element.get("datatypeIRI")
        datatype = self._full(element, datatype) if datatype else ""
        # Here the language of an rdf:PlainLiteral is in xml:lang, and an @ in its text is only text.
        datatype = "" if datatype == RDF + "PlainLiteral" else datatype
        return literal(element.text, datatype, element.get("lang", XML) or "")

    def _named(self, element: Element) -> str:
        short = element.get("abbreviatedIRI")
        if short is not None and element.get("IRI") is not None:
            raise InputError(f"<{element.name}> has two names", "Keep either IRI or abbreviatedIRI.")
        return self._full(element, _attribute(element, "IRI")) if short is None else self._expanded(short)

    def _full(self, element: Element, reference: str) -> str:
        if is_absolute(reference) or reference.startswith("#") or self.root.get("base", XML) is None:
            return checked_iri(resolved(element.base, reference))
        # Protégé shortens an IRI by cutting the base off its front, so `/A` is not a path from the root.
        return checked_iri(element.base + reference)

    def _expanded(self, name: str) -> str:
        prefix, local = name.split(":", 1) if ":" in name else ("", name)
        namespace = self.prefixes.get(prefix, STANDARD_PREFIXES.get(prefix))
        if namespace is None:
            fix = f'Add <Prefix name="{prefix}" IRI="..."/>.'
            raise InputError(f"the prefix '{prefix}:' of '{name}' is not declared", fix)
        return checked_iri(namespace + local)


def _attribute(element: Element, name: str) -> str:
    value = element.get(name)
    if value is None:
        raise InputError(f"<{element.name}> has no '{name}' attribute", "Add it.")
    return value
