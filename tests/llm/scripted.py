"""A loopback server that plays a script, for faults that a real model cannot be made to show.

with Scripted({"steps": []}, failure(429, headers={"Retry-After": "0"}), "Sure! ...") as server:
    Model("m", server.url).ask(...)
    server.requests[0]["messages"]
"""

import contextlib
import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Response:
    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)
    delay: float = 0
    drip: float = 0
    """Seconds between the bytes of the body."""
    hang_up: bool = False
    """Half way through the body."""


def reply(content, finish="stop", usage=(100, 10), refusal=None, **how):
    content = json.dumps(content) if isinstance(content, dict) else content
    message = {"role": "assistant", "content": content, "refusal": refusal}
    body = {"object": "chat.completion", "choices": [{"index": 0, "message": message, "finish_reason": finish}]}
    if usage:
        body["usage"] = {"prompt_tokens": usage[0], "completion_tokens": usage[1], "total_tokens": sum(usage)}
    return Response(body, **how)


def failure(status, message="scripted failure", code=None, **how):
    return Response({"error": {"message": message, "code": code}}, status, **how)


class Scripted:
    """Each item is a Response, a reply's content (text or dict), or a function of the request. The last repeats."""

    def __init__(self, *script):
        self.script, self.requests, self.headers, self.paths = script, [], [], []
        self._lock, self._closed = threading.Lock(), threading.Event()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.owner = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self._closed.set()
        self._http.shutdown()
        self._http.server_close()

    def respond(self, request, headers, path):
        with self._lock:
            item = self.script[min(len(self.requests), len(self.script) - 1)]
            self.requests.append(request)
            self.headers.append(headers)
            self.paths.append(path)
        item = item(request) if callable(item) else item
        return item if isinstance(item, Response) else reply(item)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        owner = self.server.owner
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        response = owner.respond(request, self.headers, self.path)
        body = (response.body if isinstance(response.body, str) else json.dumps(response.body)).encode()
        owner._closed.wait(response.delay)
        with contextlib.suppress(OSError):
            self.send_response(response.status)
            for name, value in {"Content-Type": "application/json", **response.headers}.items():
                self.send_header(name, value)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            if response.drip:
                for byte in body:
                    self.wfile.write(bytes([byte]))
                    owner._closed.wait(response.drip)
            else:
                self.wfile.write(body[: len(body) // 2] if response.hang_up else body)

    def log_message(self, *_):
        pass
