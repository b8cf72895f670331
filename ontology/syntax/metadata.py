"""Tells a name that only describes an ontology, and so needs no declaration, from a slip in one that matters."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterable

from ..owl import local_name

_PUBLIC = re.compile(
    r"https?://(www\.)?("
    r"purl\.org/(dc|vocab/vann|vocommons/voaf|pav|ontology/bibo)/|xmlns\.com/foaf/|schema\.org/"
    r"|creativecommons\.org/ns|w3id\.org/(widoco|mod)\b|geneontology\.org/formats/oboInOwl|swrl\.stanford\.edu/"
    r"|w3\.org/(2004/02/skos/|2003/06/sw-vocab-status/|2006/vcard/|ns/(prov|adms|dcat|org)#))"
)


def is_public(iri: str) -> bool:
    """Whether it is from a well-known vocabulary for titles, authors, licences and notes, such as Dublin Core."""
    return _PUBLIC.match(iri) is not None


def resembles(iri: str, others: Iterable[str]) -> bool:
    """Whether it may be one of the others, misspelt or under the wrong prefix."""
    names = {local_name(other).lower() for other in others}
    return bool(difflib.get_close_matches(local_name(iri).lower(), names, 1, 0.8))
