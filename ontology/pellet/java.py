"""Finds Java, which Pellet runs on."""

from __future__ import annotations

import os
import shutil
from pathlib import Path

HOW_TO_GET_JAVA = (
    "Install Java 11 or later, for example with `sudo apt install default-jre-headless` or "
    "`conda install -c conda-forge openjdk`, or set PLANVET_JAVA_HOME to the folder that holds bin/java."
)


def _program_in(home: str) -> Path | None:
    found = shutil.which("java", path=str(Path(home, "bin")))
    return Path(found) if found else None


def find_java() -> Path | None:
    """The `java` program, from PLANVET_JAVA_HOME, JAVA_HOME or PATH."""
    if home := os.environ.get("PLANVET_JAVA_HOME"):
        # Whoever chose a Java for planvet does not want another one used in silence.
        return _program_in(home)
    if (home := os.environ.get("JAVA_HOME")) and (program := _program_in(home)):
        return program
    found = shutil.which("java")
    return Path(found) if found else None


def missing_java() -> str:
    """What to tell someone for whom `find_java` finds nothing."""
    home = os.environ.get("PLANVET_JAVA_HOME")
    where = f"PLANVET_JAVA_HOME ({home}) holds no bin/java" if home else "none was found"
    return f"Pellet needs Java, and {where}. {HOW_TO_GET_JAVA}"
