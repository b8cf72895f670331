"""The five OWL 2 syntaxes, and axioms as a person reads them."""

from typing import TYPE_CHECKING

from ...base import on_first_use

if TYPE_CHECKING:
    from .constructs import signature
    from .functional_writer import functional
    from .manchester_frames import FrameNames, frames_of, parse_frames
    from .metadata import is_public
    from .phrasing import Phrasing, render
    from .rdf_graph import RESERVED, TYPE, RdfGraph, Triple
    from .rdf_terms import DECLARED_BY
    from .rdfxml_triples import read_rdfxml
    from .standard_names import BUILT_IN, VARIABLES
    from .syntaxes import write
    from .turtle_triples import read_turtle
    from .xmltree import decode_document, file_iri, read_xml
else:
    __getattr__ = on_first_use(__name__)

__all__ = [
    "BUILT_IN",
    "DECLARED_BY",
    "RESERVED",
    "TYPE",
    "VARIABLES",
    "FrameNames",
    "Phrasing",
    "RdfGraph",
    "Triple",
    "decode_document",
    "file_iri",
    "frames_of",
    "functional",
    "is_public",
    "parse_frames",
    "read_rdfxml",
    "read_turtle",
    "read_xml",
    "render",
    "signature",
    "write",
]
