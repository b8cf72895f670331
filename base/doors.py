"""Front doors whose names are imported on first use, so that asking a part for one name does not load all of it.

A door is an `__init__.py`. Type checkers read its imports, and so does `on_first_use`:

    if TYPE_CHECKING:
        from .loader import load
    else:
        __getattr__ = on_first_use(__name__)

    __all__ = ["load"]
"""

from __future__ import annotations

import re
import sys
from collections.abc import Callable
from importlib import import_module

_IMPORT = re.compile(r"^ +from (\.[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)


def on_first_use(package: str) -> Callable[[str], object]:
    """The module-level `__getattr__` of a door."""
    door = sys.modules[package]
    source = door.__loader__.get_data(door.__file__).decode()  # type: ignore[union-attr]
    homes = {name: home for home, names in _IMPORT.findall(source) for name in re.findall(r"\w+", names)}

    def find(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        home = import_module(homes[name], package)
        # A name that comes from a folder is one of its files, unless that folder is a door which offers it.
        is_file = home is door or (hasattr(home, "__path__") and name not in getattr(home, "__all__", ()))
        return import_module(f".{name}", home.__name__) if is_file else getattr(home, name)

    return find
