"""planvet's own command in a process of its own."""

from __future__ import annotations

import http.client
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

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


def call(address: str, path: str, body: object = None, **headers: str) -> tuple[int, bytes]:
    """A GET, or with a body a POST. `Content_Type` stands for Content-Type."""
    data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    named = {name.replace("_", "-"): value for name, value in ({"Content_Type": "application/json"} | headers).items()}
    with closing(http.client.HTTPConnection("127.0.0.1", urlsplit(address).port, timeout=300)) as connection:
        connection.request("GET" if data is None else "POST", path, data, named)
        response = connection.getresponse()
        return response.status, response.read()
