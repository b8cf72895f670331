"""The child process: one JSON request on each line of stdin, and one reply for each on stdout."""

from __future__ import annotations

import gc
import json
import os
import queue
import sys
import threading
import time
from pathlib import Path
from typing import Any

from ...base import ReasonerError
from . import justification
from .jvm import Jvm
from .reasoner import TheoryReasoner
from .wire import decode_axiom, decode_fact


class RequestHandler:
    def __init__(self, java: Path) -> None:
        self._java = java
        self._jvm: Jvm | None = None
        self._theories: dict[int, TheoryReasoner] = {}

    def reply(self, request: dict[str, Any]) -> dict[str, Any]:
        try:
            self._jvm = self._jvm or Jvm(self._java)
            with self._jvm.no_warnings():
                return {"answer": self._answer(self._jvm, request)}
        except ReasonerError as error:
            return {"error": str(error)}
        except Exception as error:
            kind = type(error).__name__
            return {"error": f"Pellet failed ({kind}: {str(error).removeprefix(f'{kind}: ')})."}

    def _answer(self, jvm: Jvm, request: dict[str, Any]) -> Any:
        question = request["ask"]
        if question == "start":
            return None
        if question == "load":
            for number in request["forget"]:
                self._theories.pop(number, None)
            axioms = [decode_axiom(axiom) for axiom in request["axioms"]]
            self._theories[request["theory"]] = TheoryReasoner.checked(jvm, axioms, request["unique_names"])
            return None
        reasoner = self._theories[request["theory"]]
        if question == "unsatisfiable":
            return reasoner.unsatisfiable(request["classes"])
        if question == "conflict":
            return justification.of_conflict(reasoner, [decode_axiom(a) for a in request["suppositions"]])
        facts = [decode_fact(fact) for fact in request["facts"]]
        if question == "justify":
            return justification.of_fact(reasoner, facts, request["goal"] and decode_fact(request["goal"]))
        found = reasoner.entailed(facts, set(request["predicates"]), request["partial"])
        return None if found is None else list(found)


def _read_requests(requests: queue.SimpleQueue[bytes]) -> None:
    # Reading in a thread of its own notices the parent's end even in the middle of a long proof.
    for line in sys.stdin.buffer:
        requests.put(line)
    os._exit(0)


def _watch_parent(parent: int) -> None:
    # A fork of the parent can keep the pipe open after the parent has gone.
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(0)


def main() -> None:
    gc.set_threshold(50_000, 20, 100)  # A theory is many small objects, which all stay alive.
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # Whatever Java prints must not mix with the replies.
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_read_requests, args=(requests,), daemon=True).start()
    threading.Thread(target=_watch_parent, args=(os.getppid(),), daemon=True).start()
    server = RequestHandler(Path(sys.argv[1]))
    while True:
        replies.write(json.dumps(server.reply(json.loads(requests.get()))) + "\n")
        replies.flush()


if __name__ == "__main__":
    main()
