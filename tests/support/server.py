"""A loopback server that plays a model's API, records what it is asked, and misbehaves on demand.

```python
with Server(lambda call: f"You said {call.message}") as server:
    ...  # use server.url as the base URL, then look at server.calls
```

A script is a function of the `Call`, or a list of answers whose last one repeats. An answer is a `Reply`, a
dict or list (sent as JSON), or text (sent as a completion in the format that the call's path asks for).
"""

import json
import socket
import threading
import time
from collections.abc import Iterable
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import repeat


@dataclass(frozen=True)
class Call:
    """A request as received. `number` counts from 0, and header names are in lower case."""

    number: int
    path: str
    headers: dict
    body: bytes
    at: float

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def wire(self):
        path = self.path.partition("?")[0]
        endings = {"/chat/completions": "openai", "/messages": "anthropic", ":generateContent": "gemini"}
        return next((wire for ending, wire in endings.items() if path.endswith(ending)), "webhook")

    @property
    def message(self):
        """The customer's last message."""
        if self.wire == "gemini":
            return self.json["contents"][-1]["parts"][0]["text"]
        return self.json["message"] if self.wire == "webhook" else self.json["messages"][-1]["content"]


@dataclass(frozen=True)
class Reply:
    """`body` is bytes, text, JSON data, or an iterator of bytes sent `pause` seconds apart.

    `raw` sends the bytes with no HTTP around them and hangs up.
    """

    body: object = b""
    status: int = 200
    headers: dict = field(default_factory=dict)
    delay: float = 0.0
    pause: float = 0.0
    raw: bool = False


def completion(text, *, wire="openai", finish=None, input_tokens=1000, output_tokens=20, cost=None):
    """The body of an answer. `finish` is in the format's own words; `cost` is OpenRouter's figure."""
    if wire == "webhook":
        return {"reply": text}
    if wire == "anthropic":
        return {
            "id": "msg_1",
            "type": "message",
            "role": "assistant",
            "model": "scripted",
            "content": [{"type": "text", "text": text}],
            "stop_reason": finish or "end_turn",
            "usage": {"input_tokens": input_tokens, "output_tokens": output_tokens},
        }
    if wire == "gemini":
        content = {"role": "model", "parts": [{"text": text}]}
        return {
            "candidates": [{"content": content, "finishReason": finish or "STOP"}],
            "usageMetadata": {"promptTokenCount": input_tokens, "candidatesTokenCount": output_tokens},
        }
    message = {"role": "assistant", "content": text}
    return {
        "id": "chatcmpl-1",
        "object": "chat.completion",
        "created": 0,
        "model": "scripted",
        "choices": [{"index": 0, "message": message, "finish_reason": finish or "stop"}],
        "usage": {
            "prompt_tokens": input_tokens,
            "completion_tokens": output_tokens,
            "total_tokens": input_tokens + output_tokens,
            **({} if cost is None else {"cost": cost}),
        },
    }


def error(status, message="Something went wrong.", code=None, headers=None):
    """An error in OpenAI's shape."""
    return Reply({"error": {"message": message, "type": code, "code": code}}, status, headers or {})


def rate_limited(wait=0):
    return error(429, "Rate limit reached.", "rate_limit_exceeded", {"retry-after": str(wait)})


def out_of_credit(status=429):
    return error(status, "You exceeded your current quota.", "insufficient_quota")


def hang():
    """Never answers."""
    return Reply(delay=3600)


def drip():
    """Sends white space for ever, so that no read times out."""
    return Reply(repeat(b" "), pause=0.02)


def endless():
    return Reply(repeat(b"x" * 65536))


def hang_up():
    return Reply(raw=True)


def web_page(status=502):
    return Reply("<html><title>Bad Gateway</title></html>", status, {"content-type": "text/html"})


@contextmanager
def dead_url():
    """A base URL whose port is ours and has no listener: a server that is not running."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}/v1"


class Server(ThreadingHTTPServer):
    """`calls` holds every request, and `peak` the most that were being answered at once."""

    request_queue_size = 256

    def __init__(self, script="OK", *, delay=0.0):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script = script
        self.delay = delay
        self.calls = []
        self.peak = 0
        self.connections = 0
        self.origin = f"http://127.0.0.1:{self.server_address[1]}"
        self.url = f"{self.origin}/v1"
        self.closing = threading.Event()
        self._active = 0
        self._lock = threading.Lock()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def server_bind(self):
        """Without the look-up of the host's name, which can take seconds on macOS."""
        self.socket.bind(self.server_address)
        self.server_address = self.socket.getsockname()

    def process_request(self, request, client_address):
        self.connections += 1
        super().process_request(request, client_address)

    def answer(self, path, headers, body):
        with self._lock:
            call = Call(len(self.calls), path, headers, body, time.monotonic())
            self.calls.append(call)
            self._active += 1
            self.peak = max(self.peak, self._active)
        try:
            script = self.script
            if isinstance(script, list):
                script = script[min(call.number, len(script) - 1)]
            answer = script(call) if callable(script) else script
            if isinstance(answer, str):
                answer = completion(answer, wire=call.wire, input_tokens=len(body) // 3)
            reply = answer if isinstance(answer, Reply) else Reply(answer)
            self.closing.wait(self.delay + reply.delay)
            return reply
        finally:
            with self._lock:
                self._active -= 1


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_POST(self):
        length = int(self.headers.get("content-length", 0))
        sent = self.rfile.read(length)
        if len(sent) < length or self.server.closing.is_set():
            self.close_connection = True
            return
        headers = {name.lower(): value for name, value in self.headers.items()}
        reply = self.server.answer(self.path, headers, sent)
        body = json.dumps(reply.body) if isinstance(reply.body, dict | list) else reply.body
        body = body.encode() if isinstance(body, str) else body
        if reply.raw:
            self.wfile.write(body)
            self.close_connection = True
            return
        size = {"content-length": len(body)} if isinstance(body, bytes) else {"connection": "close"}
        self.send_response_only(reply.status)
        for name, value in ({"content-type": "application/json"} | size | reply.headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self._send([body] if isinstance(body, bytes) else body, reply.pause)

    def _send(self, chunks: Iterable[bytes], pause):
        for chunk in chunks:
            self.wfile.write(chunk)
            if self.server.closing.wait(pause):
                return
