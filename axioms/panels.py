"""The few names of the panel pack that planning and running know. No device or control is here."""

from __future__ import annotations

from pathlib import Path

from ..base import InputError
from .actions import ActionModel
from .knowledge import Knowledge
from .shipped import DEVICES
from .vocabulary import spelling

PANEL = "https://planvet.example/panel#"
DEVICE, OPERATING = PANEL + "Device", PANEL + "Operating"
DIAL_UNIT, ASKED_AS, MENTIONED_AS = PANEL + "dialUnit", PANEL + "askedAs", PANEL + "mentionedAs"


def is_operating(action: ActionModel, knowledge: Knowledge) -> bool:
    return OPERATING in knowledge.vocabulary.ancestors(action.iri)


def device_pack(name: str) -> Path:
    """The pack of a shipped device."""
    packs = {file.stem: file for file in DEVICES.values() if file.stem != "panel"}
    found = [file for stem, file in packs.items() if isinstance(name, str) and spelling(stem) == spelling(name)]
    if not found:
        fix = f"Choose from: {', '.join(packs)}. Give the pack of your own device as an ontology."
        raise InputError(f"no device {name!r} is shipped", fix)
    return found[0]
