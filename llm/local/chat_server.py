"""The OpenAI chat completions protocol, for one model, on loopback."""

from __future__ import annotations

import contextlib
import hmac
import json
import logging
import selectors
import socket
import time
import uuid
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePath
from typing import Any

from pydantic import ValidationError

from .chat_request import ChatRequest, Rejected, Written

MAX_REQUEST_BYTES = 4_000_000
log = logging.getLogger(__name__)

Write = Callable[[ChatRequest, Callable[[], bool]], Written]


class ChatServer(ThreadingHTTPServer):
    request_queue_size = 128
    write: Write

    def __init__(self, name: str, port: int, key: str | None) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.name, self.key, self.url = name, key, f"http://127.0.0.1:{self.server_port}/v1"
        # Requests take turns on one thread, because torch builds a pool of its own for each thread that calls it.
        self.worker = ThreadPoolExecutor(1)


class _Handler(BaseHTTPRequestHandler):
    server: ChatServer
    timeout = 60

    def do_GET(self) -> None:
        if self._admitted("/v1/models"):
            model = {"id": self.server.name, "object": "model", "created": 0, "owned_by": "local"}
            self._send(200, {"object": "list", "data": [model]})

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        if not length.isdecimal() or int(length) > MAX_REQUEST_BYTES:
            return self._fail(413, f"a request needs a Content-Length of at most {MAX_REQUEST_BYTES}")
        body = self.rfile.read(int(length))
        if not self._admitted("/v1/chat/completions"):
            return None
        # A web page can post other types to loopback without asking first.
        if self.headers.get_content_type() != "application/json":
            return self._fail(415, "the Content-Type must be application/json")
        try:
            request = ChatRequest.model_validate_json(body)
        except ValidationError as error:
            fault = error.errors()[-1]
            where = ".".join(map(str, fault["loc"])) or "request"
            return self._fail(
                400, f"{where}: {fault['msg']}" + ". Only text and pictures are read" * (".content." in where)
            )
        if PurePath(request.model.removeprefix("local:")).name != PurePath(self.server.name).name:
            return self._fail(404, f"this server has only the model {self.server.name}")
        try:
            written = self.server.worker.submit(self.server.write, request, self._still_there).result()
        except Rejected as error:
            return self._fail(400, str(error))
        except Exception as error:
            log.debug("Decoding failed", exc_info=True)
            return self._fail(500, repr(error))
        return self._send(200, _completion(self.server.name, written))

    def _admitted(self, path: str) -> bool:
        key, given = self.server.key, self.headers.get("Authorization", "")
        if key and not hmac.compare_digest(given.encode(), f"Bearer {key}".encode()):
            self._fail(401, "the key is wrong")
        elif self.path.partition("?")[0] != path:
            self._fail(404, f"there is only {self.command} {path}")
        else:
            return True
        return False

    def _still_there(self) -> bool:
        """A client that timed out has hung up, and its reply would only hold up the next."""
        with selectors.DefaultSelector() as selector:
            selector.register(self.connection, selectors.EVENT_READ)
            try:
                return not selector.select(0) or bool(self.connection.recv(1, socket.MSG_PEEK))
            except OSError:
                return False

    def _fail(self, status: int, message: str) -> None:
        self._send(status, {"error": {"message": message}})

    def _send(self, status: int, data: dict[str, Any]) -> None:
        body = json.dumps(data).encode()
        with contextlib.suppress(OSError):
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        log.debug(format, *args)


def _completion(name: str, written: Written) -> dict[str, Any]:
    message = {"role": "assistant", "content": written.text}
    choice = {"index": 0, "message": message, "finish_reason": written.finish}
    if written.logprobs is not None:
        tokens = [
            {"token": token.decode(errors="replace"), "bytes": list(token), "logprob": logprob, "top_logprobs": []}
            for token, logprob in written.logprobs
        ]
        choice["logprobs"] = {"content": tokens}
    return {
        "id": f"chatcmpl-{uuid.uuid4().hex}",
        "object": "chat.completion",
        "created": int(time.time()),
        "model": name,
        "choices": [choice],
        "usage": {
            "prompt_tokens": written.tokens_in,
            "completion_tokens": written.tokens_out,
            "total_tokens": written.tokens_in + written.tokens_out,
            "prompt_tokens_details": {"cached_tokens": written.tokens_cached},
        },
    }
