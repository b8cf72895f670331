"""Keeps costly answers on disk."""

import hashlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any


class Journal:
    """Answers that were costly to get, by the question's hash, so that arms share them and a run can resume."""

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self.path = path
        lines = path.read_text("utf-8").splitlines() if path.exists() else []
        self._known = dict(json.loads(line) for line in lines if line.endswith("]"))
        self.used: set[str] = set()

    def get(self, question: object, work: Callable[[], Any]) -> Any:
        key = hashlib.sha256(json.dumps(question).encode()).hexdigest()
        if key not in self._known:
            self._known[key] = work()
            with self.path.open("a", encoding="utf-8") as stream:
                stream.write("\n" + json.dumps([key, self._known[key]]))
        self.used.add(key)
        return self._known[key]
