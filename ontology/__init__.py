"""OWL in; entailments and their justifications out."""

from typing import TYPE_CHECKING

from ..base import on_first_use

if TYPE_CHECKING:
    from .built_ins import COMPARISONS, EQUALITIES, UNKNOWN
    from .catalog import CATALOG_NAME
    from .catalog_writer import catalog_with
    from .checking import OntologyCheck, check
    from .disabled_rules import rule_line, rule_name, rule_text, switched_off
    from .entailment import justification
    from .explaining import Description, Explanation, describe, explain, why_empty
    from .loader import Ontology, load
    from .locality import dormant, is_local
    from .merging import merged
    from .operands import NUMBER, SORTS, TEXT, TRUTH
    from .owl import (
        NOTHING,
        OWL,
        RDF,
        RDFS,
        SWRLB,
        THING,
        XSD,
        Annotation,
        Axiom,
        Document,
        Fact,
        Literal,
        Node,
        Term,
        Value,
        iris,
        local_name,
    )
    from .profile import violations
    from .questions import read_question
    from .refutation import counterexamples
    from .rule_tests import name_of
    from .rule_values import RuleValues
    from .signature import (
        ANNOTATION_PROPERTY,
        CLASS,
        DATA_PROPERTY,
        INDIVIDUAL,
        OBJECT_PROPERTY,
        entities,
        is_anonymous,
        literals,
        nodes,
        subterms,
    )
    from .unification import Need, atom_of, fact_of, is_ground, substitute, unify, wanting
else:
    __getattr__ = on_first_use(__name__)

__all__ = [
    "ANNOTATION_PROPERTY",
    "CATALOG_NAME",
    "CLASS",
    "COMPARISONS",
    "DATA_PROPERTY",
    "EQUALITIES",
    "INDIVIDUAL",
    "NOTHING",
    "NUMBER",
    "OBJECT_PROPERTY",
    "OWL",
    "RDF",
    "RDFS",
    "SORTS",
    "SWRLB",
    "TEXT",
    "THING",
    "TRUTH",
    "UNKNOWN",
    "XSD",
    "Annotation",
    "Axiom",
    "Description",
    "Document",
    "Explanation",
    "Fact",
    "Literal",
    "Need",
    "Node",
    "Ontology",
    "OntologyCheck",
    "RuleValues",
    "Term",
    "Value",
    "atom_of",
    "catalog_with",
    "check",
    "counterexamples",
    "describe",
    "dormant",
    "entities",
    "explain",
    "fact_of",
    "iris",
    "is_anonymous",
    "is_ground",
    "is_local",
    "justification",
    "literals",
    "load",
    "local_name",
    "merged",
    "name_of",
    "nodes",
    "read_question",
    "rule_line",
    "rule_name",
    "rule_text",
    "substitute",
    "subterms",
    "switched_off",
    "unify",
    "violations",
    "wanting",
    "why_empty",
]
