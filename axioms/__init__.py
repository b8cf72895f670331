"""The knowledge: layered OWL packs, and what their annotations mean."""

from typing import TYPE_CHECKING

from ..base import on_first_use

if TYPE_CHECKING:
    from . import terms
    from .absence import Absence, X
    from .achievers import Achiever, achievers_of
    from .actions import ActionModel, Default, Precondition, Slot
    from .amounts import VALUE
    from .attributes import (
        NONE,
        AnyMember,
        AnyValue,
        Attribute,
        Choice,
        Option,
        in_range,
        question,
        value_option,
        yes_or_no,
    )
    from .catalogue import Catalogue, CatalogueEntry
    from .chores import Chore, Method
    from .computed import ComputedDomain, is_listed
    from .datarange import DataDomain, decimal
    from .distances import SIDEWAYS, UPWARDS, Distance, Relevance
    from .hazards import HANDLES, SECURING, SEVERITIES, USES, Hazard, describe
    from .implications import directed, upstream
    from .knowledge import WORKSPACE, Knowledge, load_knowledge, load_ontology, with_workspace
    from .panels import ASKED_AS, DEVICE, DIAL_UNIT, MENTIONED_AS, device_pack, is_operating
    from .provenance import EXACT, EXPORTED, OA, PREFIX, SELECTOR, SUFFIX, ProofAxiom
    from .query_language import ActionEffect, ClauseReader, QueryClause
    from .shipped import DEVICES, IMPORTABLE, PACKS, TERMS, packs_digest
    from .vocabulary import LABEL, Note, Vocabulary, nearest, spelling, suggestion
else:
    __getattr__ = on_first_use(__name__)

__all__ = [
    "ASKED_AS",
    "DEVICE",
    "DEVICES",
    "DIAL_UNIT",
    "EXACT",
    "EXPORTED",
    "HANDLES",
    "IMPORTABLE",
    "LABEL",
    "MENTIONED_AS",
    "NONE",
    "OA",
    "PACKS",
    "PREFIX",
    "SECURING",
    "SELECTOR",
    "SEVERITIES",
    "SIDEWAYS",
    "SUFFIX",
    "TERMS",
    "UPWARDS",
    "USES",
    "VALUE",
    "WORKSPACE",
    "Absence",
    "Achiever",
    "ActionEffect",
    "ActionModel",
    "AnyMember",
    "AnyValue",
    "Attribute",
    "Catalogue",
    "CatalogueEntry",
    "Choice",
    "Chore",
    "ClauseReader",
    "ComputedDomain",
    "DataDomain",
    "Default",
    "Distance",
    "Hazard",
    "Knowledge",
    "Method",
    "Note",
    "Option",
    "Precondition",
    "ProofAxiom",
    "QueryClause",
    "Relevance",
    "Slot",
    "Vocabulary",
    "X",
    "achievers_of",
    "decimal",
    "describe",
    "device_pack",
    "directed",
    "in_range",
    "is_listed",
    "is_operating",
    "load_knowledge",
    "load_ontology",
    "nearest",
    "packs_digest",
    "question",
    "spelling",
    "suggestion",
    "terms",
    "upstream",
    "value_option",
    "with_workspace",
    "yes_or_no",
]
