"""What `local:NAME` names, and whether this installation can run it."""

from __future__ import annotations

import re
from importlib.util import find_spec
from pathlib import Path

from ...base import InputError, install_line

# Apache-2.0, ungated, answers without a reasoning preamble, and fits a laptop: about 8 GB in 16 bits.
DEFAULT = "Qwen/Qwen3-4B-Instruct-2507"
KEY_VARIABLE = "PLANVET_SERVER_KEY"
PACKAGES = ("torch", "transformers", "llguidance")
INSTALL = install_line("local")


def missing_packages() -> list[str]:
    return [name for name in PACKAGES if find_spec(name) is None]


def local_source(name: str) -> str | None:
    """The folder or Hugging Face name in `local:NAME`, or None for a model that is served elsewhere."""
    scheme, _, source = name.partition(":")
    if scheme != "local":
        return None
    if missing := missing_packages():
        raise InputError(f"A local model needs the extra `local` (missing: {', '.join(missing)})", INSTALL)
    source = source.strip() or DEFAULT
    folder = Path(source).expanduser()
    if (folder / "config.json").is_file():
        return str(folder)
    if folder.exists() or not re.fullmatch(r"\w[\w.-]*(/\w[\w.-]*)?", source, re.A):
        raise InputError(
            f"{source} is neither a folder with a config.json nor a Hugging Face name",
            f"Name a transformers model, such as local:{DEFAULT}. For a GGUF file, serve it and give its base URL.",
        )
    return source
