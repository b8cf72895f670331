"""planvet's own command in a process of its own."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

PLANVET = [sys.executable, "-c", "import sys; from planvet.app.cli import main; sys.exit(main())"]


@contextmanager
def started(*arguments: object, cwd: object = None, **variables: str) -> Iterator[tuple[str, subprocess.Popen]]:
    """A server on a free port, and its address."""
    command, environment = [*PLANVET, *map(str, arguments), "--port", "0"], os.environ | variables
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment, cwd=cwd) as server:
        try:
            if not (address := server.stdout.readline().strip()):
                raise RuntimeError("the server did not start")
            yield address, server
        finally:
            server.terminate()
