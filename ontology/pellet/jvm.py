"""Starts Java in this process, on the Pellet jars that owlready2 installs. Only the child imports this."""

from __future__ import annotations

import importlib.util
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import jpype

from ...base import ReasonerError
from .java import HOW_TO_GET_JAVA

_LIBRARIES = ("lib/server/libjvm.so", "lib/server/libjvm.dylib", "bin/server/jvm.dll")
_FLAGS = ("-Xss64m", "-XX:+UseSerialGC", "-XX:+ExitOnOutOfMemoryError", "-XX:-UsePerfData")
_OPTIONS = {
    # The newer TBox applies `A and B SubClassOf C` without guessing.
    "USE_LEGACY_TBOX": False,
    # These two move axioms into one ABox, and each question starts from an empty one.
    "USE_NOMINAL_ABSORPTION": False,
    "USE_HASVALUE_ABSORPTION": False,
    # Otherwise Pellet leaves out the tableau rules that it believes are not needed, and it can be mistaken.
    "USE_COMPLETION_STRATEGY": False,
    "IGNORE_UNSUPPORTED_AXIOMS": False,
    "SILENT_UNDEFINED_ENTITY_HANDLING": False,
    "INVALID_LITERAL_AS_INCONSISTENCY": False,
}


def jars() -> list[str]:
    # Importing owlready2 would be slow, and only its files are needed.
    spec = importlib.util.find_spec("owlready2")
    found = sorted(Path(spec.origin).with_name("pellet").glob("*.jar")) if spec and spec.origin else []
    if not found:
        raise ReasonerError("Pellet is not installed. Run `pip install 'owlready2>=0.48,<0.50'`.")
    return [str(jar) for jar in found]


def _library(java: Path) -> str:
    home = java.resolve().parents[1]
    for name in _LIBRARIES:
        if (home / name).is_file():
            return str(home / name)
    if os.environ.get("PLANVET_JAVA_HOME"):
        raise FileNotFoundError(f"{home} holds no Java virtual machine")
    # On macOS, and under version managers, `java` is only a launcher.
    return str(jpype.getDefaultJVMPath())


class Jvm:
    """The Java classes that are used, with Pellet set to refuse whatever it would otherwise skip."""

    def __init__(self, java: Path) -> None:
        classpath = jars()
        try:
            jpype.startJVM(*_FLAGS, jvmpath=_library(java), classpath=classpath, convertStrings=True)
            self.options = self.pellet("PelletOptions")
        except Exception as error:
            raise ReasonerError(f"Pellet could not start on {java} ({error}). {HOW_TO_GET_JAVA}") from None
        for name, value in _OPTIONS.items():
            setattr(self.options, name, value)
        self.options.UNDEFINED_DATATYPE_HANDLING = self.options.UndefinedDatatypeHandling.EXCEPTION
        self.terms = self.pellet("utils.ATermUtils")
        self.list = jpype.JClass("java.util.Arrays").asList
        self.copied_list = jpype.JClass("java.util.ArrayList")
        self.integers = jpype.JArray(jpype.JInt)
        logging = jpype.JPackage("java").util.logging
        self._warnings = jpype.JClass("java.io.ByteArrayOutputStream")()
        self._handler = logging.StreamHandler(self._warnings, logging.SimpleFormatter())
        self._handler.setLevel(logging.Level.WARNING)
        logging.LogManager.getLogManager().reset()
        logging.Logger.getLogger("").addHandler(self._handler)

    def pellet(self, name: str) -> Any:
        return jpype.JClass(f"org.mindswap.pellet.{name}")

    @contextmanager
    def no_warnings(self) -> Iterator[None]:
        """Pellet only warns when it skips something, so a warning voids the answer."""
        self._handler.flush()
        self._warnings.reset()
        yield
        self._handler.flush()
        if self._warnings.size():
            message = self._warnings.toString().splitlines()[1]
            raise ReasonerError(f"Pellet did not use all of its input: {message}")
