"""What a document says, with the differences that are only spelling taken out."""

from itertools import combinations

from planvet.ontology.owl import RDFS, THING, Node
from planvet.ontology.syntax.functional_writer import functional

UNORDERED = ("IntersectionOf", "UnionOf", "OneOf", "Properties", "Classes", "Body", "Head")
UNORDERED += ("SameIndividual", "DifferentIndividuals")


def term(item):
    if not isinstance(item, Node):
        return functional(item)
    if item.kind == "AnonymousIndividual":
        return "_:"
    return f"{item.kind}({' '.join(arguments(item))})"


def arguments(item):
    args = list(item.args)
    if item.kind.endswith("Cardinality") and args[-1] in (THING, RDFS + "Literal"):
        args.pop()
    spelled = [term(arg) for arg in args]
    if item.kind in ("DatatypeRestriction", "DisjointUnion"):
        return [spelled[0], *sorted(spelled[1:])]
    return sorted(set(spelled)) if item.kind.endswith(UNORDERED) else spelled


def notes(annotations):
    return sorted({f"{note.property}={term(note.value)}{notes(note.annotations)}" for note in annotations})


def meaning(axioms, annotated=True):
    """A set of strings. Declarations are left out unless annotated, since most writers add some."""
    found = set()
    for axiom in axioms:
        about = notes(axiom.annotations) if annotated else []
        args = arguments(axiom)
        if axiom.kind.startswith(("Equivalent", "Same")):
            found |= {(axiom.kind, pair, str(about)) for pair in combinations(args, 2)}
        elif axiom.kind != "Declaration" or about:
            found.add((axiom.kind, tuple(args), str(about)))
    # RDF says that three things are equal with two triples.
    while (
        more := {
            (kind, tuple(sorted(set(one) ^ set(other))), about)
            for (kind, one, about), (second, other, also) in combinations(
                [entry for entry in found if entry[0].startswith(("Equivalent", "Same"))], 2
            )
            if (kind, about) == (second, also) and len(set(one) & set(other)) == 1 and one != other
        }
        - found
    ):
        found |= more
    # RDF cannot hold an axiom both with annotations and without.
    found -= {(kind, args, "[]") for kind, args, about in found if about != "[]"}
    return {f"{kind}({' '.join(args)}) {about}" for kind, args, about in found}
