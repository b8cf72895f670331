"""`python -m planvet.llm.local NAME`: serves one model, and writes its URL to stdout as a line of JSON."""

from __future__ import annotations

import argparse
import json
import os
import sys
import threading

from ...base import InputError
from .chat_server import ChatServer
from .model_names import DEFAULT, KEY_VARIABLE, local_source


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m planvet.llm.local",
        description="Serves a transformers model on 127.0.0.1 with the OpenAI chat protocol.",
        epilog=f"If {KEY_VARIABLE} is set, requests must carry it as their key.",
    )
    parser.add_argument("name", nargs="?", default=DEFAULT, help="a Hugging Face name or a folder (%(default)s)")
    parser.add_argument("--port", type=int, default=8000, help="0 picks a free one (default: %(default)s)")
    parser.add_argument("--dtype", choices=("bfloat16", "float16", "float32"), help="default: the fastest here")
    parser.add_argument("--child", action="store_true", help="stop when stdin closes, and report errors on stdout")
    arguments = parser.parse_args()
    if arguments.child:
        threading.Thread(target=_follow_parent, daemon=True).start()
    # Whatever a library prints must not be taken for our line.
    results = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    try:
        server = _loaded(arguments.name.removeprefix("local:"), arguments.port, arguments.dtype)
    except InputError as error:
        if arguments.child:
            results.write(json.dumps({"error": str(error)}) + "\n")
            results.flush()
        else:
            sys.stderr.write(f"planvet: {error}\n")
        return 2
    results.write(json.dumps({"url": server.url, "model": server.name}) + "\n")
    results.flush()
    server.serve_forever()
    return 0


def _loaded(name: str, port: int, dtype: str | None) -> ChatServer:
    source = local_source(f"local:{name}")
    assert source
    try:
        server = ChatServer(source, port, os.environ.get(KEY_VARIABLE))
    except (OSError, OverflowError) as error:
        raise InputError(f"Port {port} cannot be used ({error})", "Choose another with --port.") from None
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
    # By default torch's threads spin for milliseconds between operators, and starve each other on a busy machine.
    if "OMP_WAIT_POLICY" not in os.environ:
        os.environ.setdefault("GOMP_SPINCOUNT", "5000")
    try:
        import transformers

        from .decoding import Decoder

        if not sys.stderr.isatty():
            transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call,unused-ignore]
        server.write = server.worker.submit(Decoder, source, dtype).result().write
    except Exception as error:
        raise InputError(
            f"The model {source} could not be loaded ({' '.join(str(error).split())[:400] or repr(error)})",
            "Name a chat model with safetensors weights: a folder, or a Hugging Face name that you can download.",
        ) from None
    return server


def _follow_parent() -> None:
    while os.read(0, 1):
        pass
    os._exit(0)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        # Not sys.exit, which would wait for a download or a reply to finish.
        os._exit(130)
