"""Where the shipped packs are."""

import hashlib
from functools import cache
from pathlib import Path

TERMS = "https://planvet.example/terms#"
PACKS: dict[str, Path] = {
    f"https://planvet.example/packs/{file.stem}": file
    for file in sorted((Path(__file__).absolute().parent / "packs").glob("*.omn"))
}
"""By ontology IRI. The host is a reserved name that never resolves: imports of these are read from here."""
DEVICES: dict[str, Path] = {
    f"https://planvet.example/devices/{file.stem}": file
    for file in sorted((Path(__file__).absolute().parent / "devices").glob("*.omn"))
}
"""By ontology IRI. Unlike the packs, these count only when they are asked for or imported."""
IMPORTABLE = PACKS | DEVICES


@cache
def packs_digest() -> str:
    """The same wherever this release's packs are installed."""
    return hashlib.sha256("".join(file.read_text("utf-8") for file in IMPORTABLE.values()).encode()).hexdigest()
