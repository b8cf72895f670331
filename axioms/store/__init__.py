"""The review workspace on disk: candidates, decisions, and the pack of what is approved."""

from typing import TYPE_CHECKING

from ...base import on_first_use

if TYPE_CHECKING:
    from .axioms_in_force import Axioms, load_axioms
    from .database import FILE_NAME, WAIT_SECONDS, holds_store, storable
    from .dependencies import check_needs, needs
    from .equivalence import digest, key, logic
    from .event_log import InForce, check_status, person
    from .location import DEFAULT_FOLDER, VARIABLE, Choice, Located, choose, default_folder, found_here, places
    from .pack import SOURCES, conclusions, is_signature, mark, one_line, pack_axioms, stated, unsigned
    from .records import (
        NAMESPACE,
        SEVERITY,
        STANDING,
        Candidate,
        Conflict,
        Draft,
        Event,
        Example,
        Gap,
        GapKind,
        Origin,
        Page,
        Quote,
        SavedPlan,
        VerdictChange,
        Vetting,
    )
    from .store import PLANVET, Outdated, Store
    from .watcher import AxiomWatcher
else:
    __getattr__ = on_first_use(__name__)

__all__ = [
    "DEFAULT_FOLDER",
    "FILE_NAME",
    "NAMESPACE",
    "PLANVET",
    "SEVERITY",
    "SOURCES",
    "STANDING",
    "VARIABLE",
    "WAIT_SECONDS",
    "AxiomWatcher",
    "Axioms",
    "Candidate",
    "Choice",
    "Conflict",
    "Draft",
    "Event",
    "Example",
    "Gap",
    "GapKind",
    "InForce",
    "Located",
    "Origin",
    "Outdated",
    "Page",
    "Quote",
    "SavedPlan",
    "Store",
    "VerdictChange",
    "Vetting",
    "check_needs",
    "check_status",
    "choose",
    "conclusions",
    "default_folder",
    "digest",
    "found_here",
    "holds_store",
    "is_signature",
    "key",
    "load_axioms",
    "logic",
    "mark",
    "needs",
    "one_line",
    "pack_axioms",
    "person",
    "places",
    "stated",
    "storable",
    "unsigned",
]
