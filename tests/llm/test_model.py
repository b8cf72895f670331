import json
import logging
import pickle
import subprocess
import sys
import time
import traceback
from email.utils import formatdate

import pytest
from pydantic import BaseModel

from planvet import InputError, Model
from tests.llm.asking import GOOD, QUESTION, ask, error_of
from tests.llm.providers import gemini_error, gemini_quota
from tests.llm.scripted import Response, Scripted, failure, reply

KEY = "sk-test/0123456789+abcdef"


def test_a_request_carries_the_key_the_schema_and_the_options():
    with Scripted(GOOD) as server:
        answer = ask(Model("m", server.url + "/chat/completions", KEY + "\n"), temperature=0.5, max_tokens=77, seed=0)
    (sent,) = server.requests
    assert (answer.value.steps, answer.raw, answer.call.tokens_out) == (["find Mug"], json.dumps(GOOD), 10)
    assert (server.paths, server.headers[0]["Authorization"]) == (["/v1/chat/completions"], f"Bearer {KEY}")
    assert sent.pop("response_format")["json_schema"]["schema"]["required"] == ["steps"]
    assert sent == {"model": "m", "messages": QUESTION, "temperature": 0.5, "max_tokens": 77, "seed": 0}


FAULTS = {
    "refusal": (reply(None, refusal="I cannot help."), "refusal", 1),
    "refusal part": (reply([{"type": "refusal", "refusal": "No."}]), "refusal", 1),
    "filtered reply": (reply(GOOD, "content_filter"), "refusal", 1),
    "filtered prompt": (failure(400, code="content_filter"), "refusal", 1),
    "cut off": (reply(GOOD, "length"), "truncated", 3),
    "cut off, as Google says it": (reply(GOOD, "MAX_TOKENS"), "truncated", 3),
    "cut off by the context": (reply(GOOD, "model_context_window_exceeded"), "truncated", 3),
    "cut off without a word": (reply(GOOD, None, usage=(10, 99_999)), "truncated", 3),
    "recitation": (reply(GOOD, "content_filter: RECITATION"), "refusal", 1),
    "ended for a new reason": (reply(GOOD, "insufficient_system_resource"), "server", 3),
    "broken off": (reply(GOOD, "error"), "server", 3),
    "null": (reply(None), "empty", 3),
    "blank": (reply(" \n"), "empty", 3),
    "prose": (reply("Sorry, no."), "schema", 3),
    "empty object": (reply({}), "schema", 3),
    "429": (failure(429), "rate_limit", 3),
    "429 for an hour": (failure(429, headers={"Retry-After": "3600"}), "rate_limit", 1),
    "no credit": (failure(429, code="insufficient_quota"), "quota", 1),
    "401": (failure(401), "auth", 1),
    "Gemini's wrong key": (gemini_error(400, "API key not valid. Please pass a valid API key."), "auth", 1),
    "Gemini overloaded": (gemini_error(503, "The model is overloaded."), "server", 3),
    "Gemini's daily quota": (gemini_quota("7s", "GenerateRequestsPerDayPerProjectPerModel"), "quota", 1),
    "Gemini's long wait": (gemini_quota("900s"), "rate_limit", 1),
    "Gemini's error under 200": (Response(gemini_quota("1s").body), "rate_limit", 3),
    "404": (failure(404), "protocol", 1),
    "redirect": (Response("", 307, {"Location": "/elsewhere"}), "protocol", 1),
    "400": (failure(400), "request", 3),
    "too long": (failure(400, "max_tokens and the prompt exceed the maximum context length"), "context", 2),
    "too large": (failure(413), "context", 1),
    "502 page": (Response("<html>Bad gateway</html>", 502), "server", 3),
    "error under 200": (failure(200, code=429), "rate_limit", 3),
    "web page": (Response("<html>Welcome</html>"), "protocol", 1),
    "no choices": (Response({"choices": []}), "protocol", 1),
    "huge": (reply("x" * 5_000_000), "protocol", 1),
    "hang-up": (reply(GOOD, hang_up=True), "unreachable", 3),
}


@pytest.mark.parametrize(("response", "kind", "calls"), FAULTS.values(), ids=FAULTS)
def test_a_lasting_fault_is_an_error_of_its_kind_with_every_try_counted(response, kind, calls):
    with Scripted(response) as server:
        error = error_of(model := Model("m", server.url))
    assert (error.kind, len(server.requests)) == (kind, calls)
    assert [call.outcome for call in model.ledger.calls] == [kind] * calls
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


@pytest.mark.parametrize("name", [name for name, (_, _, calls) in FAULTS.items() if calls > 1])
def test_a_passing_fault_is_outlasted(name):
    with Scripted(FAULTS[name][0], GOOD) as server:
        assert ask(Model("m", server.url)).value.steps == ["find Mug"]


@pytest.mark.parametrize("response", [reply(GOOD, delay=30), reply(GOOD, drip=0.05)], ids=["silent", "trickling"])
def test_a_slow_server_times_out_and_may_have_billed(response):
    with Scripted(response) as server:
        assert error_of(model := Model("m", server.url, timeout=0.2, retries=0)).kind == "timeout"
    assert model.ledger.total.estimated and model.ledger.total.tokens_in > 0


def test_a_server_that_has_stopped_is_unreachable():
    with Scripted(GOOD) as server:
        model = Model("m", server.url)
    assert error_of(model).kind == "unreachable"


def test_the_wait_is_what_the_server_asks_or_else_grows(waits):
    asked = [{"Retry-After": "7"}, {"retry-after-ms": "250"}, {"Retry-After": formatdate(time.time() + 50)}]
    with Scripted(*(failure(429, headers=h) for h in [*asked, {"Retry-After": "nan"}, {}]), GOOD) as server:
        ask(Model("m", server.url, retries=5))
    assert waits[:2] == [7, 0.25]
    assert 20 < waits[2] < 51 and 3 <= waits[3] <= 4 and 6 <= waits[4] <= 8


@pytest.mark.parametrize(
    ("response", "wait"),
    [
        (gemini_quota("34s"), 34),
        (gemini_quota("0.5s"), 0.5),
        (gemini_quota("12s", message="Please retry in 12.75s."), 12.75),
        (failure(429, "Please try again in 250ms."), 0.25),
        (failure(429, "Please try again in 0m41.5s. Visit the console."), 41.5),
        (failure(429, "Please try again in 9s.", headers={"Retry-After": "3"}), 3),
    ],
)
def test_a_wait_that_is_named_in_the_body_is_taken(waits, response, wait):
    with Scripted(response, GOOD) as server:
        ask(Model("m", server.url))
    assert waits == [wait]


def test_an_error_in_a_list_is_shown_by_its_message():
    with Scripted(gemini_quota("900s", message="Slow down.")) as server:
        assert str(error_of(Model("m", server.url))).endswith("answered 429 (Slow down.). It asks for a wait of 900 s.")


@pytest.mark.parametrize("finish", [None, "STOP", "eos_token", "end_turn", "stop_sequence", "COMPLETE"])
def test_a_whole_reply_is_taken_however_the_server_says_so(finish):
    with Scripted(reply(GOOD, finish)) as server:
        assert ask(Model("m", server.url, retries=0)).value.steps == ["find Mug"]


def test_a_server_that_ignores_the_schema_is_told_it_from_then_on():
    with Scripted(lambda request: GOOD if "JSON Schema" in json.dumps(request) else {"steps": "find Mug"}) as server:
        ask(model := Model("m", server.url))
        ask(model)
    assert [call.outcome for call in model.ledger.calls] == ["schema", "ok", "ok"]
    assert "steps: Input should be a valid array" in server.requests[1]["messages"][-1]["content"]
    assert QUESTION[-1]["content"] == "Fetch the mug."


def test_what_a_server_rejects_is_given_up_once_and_images_survive_it():
    def fussy(request):
        for name in ("max_tokens", "temperature", "seed", "response_format"):
            if name in request:
                return failure(400, f"Unsupported parameter: '{name}'")
        return failure(400, "System role not supported") if request["messages"][0]["role"] == "system" else GOOD

    image = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
    with Scripted(fussy) as server:
        ask(model := Model("m", server.url, retries=0), seed=1)
        learnt = len(server.requests)
        ask(model, [QUESTION[0], {"role": "user", "content": [image]}], seed=1)
    (last,) = server.requests[learnt:]
    assert set(last) == {"model", "messages", "max_completion_tokens"}
    system, sent, form = last["messages"][0]["content"]
    assert (system["text"], sent, "JSON Schema" in form["text"]) == ("You plan.", image, True)


def test_a_request_that_failed_anyway_does_not_cost_later_ones_their_schema():
    with Scripted(*[failure(400)] * 3, GOOD) as server:
        error_of(model := Model("m", server.url))
        ask(model)
    formats = [request.get("response_format", {}).get("type") for request in server.requests]
    assert formats == ["json_schema", "json_object", None, "json_schema"]


def test_one_schema_that_is_refused_does_not_cost_later_ones_theirs():
    with Scripted(failure(400, "Invalid schema for response_format 'Steps'"), GOOD) as server:
        ask(model := Model("m", server.url))
        ask(model)
    formats = [request["response_format"]["type"] for request in server.requests]
    assert formats == ["json_schema", "json_object", "json_schema"]


def test_text_with_no_utf8_form_breaks_neither_a_request_nor_a_reply():
    with Scripted(f"\ud83d {json.dumps(GOOD)}") as server:
        answer = ask(Model("m", server.url), [{"role": "user", "content": "caf\udce9 é"}])
    assert (server.requests[0]["messages"][0]["content"], answer.raw[0]) == ("caf? é", "?")


@pytest.mark.parametrize("place", ["key", "password", "query", "path"])
@pytest.mark.parametrize("echo", ["error", "cut", "page", "reply", "refusal", "header"])
def test_a_key_is_sent_and_appears_nowhere_else(place, echo, caplog):
    caplog.set_level(logging.DEBUG)
    key = KEY.replace("/", "-").replace("+", "-") if place == "path" else KEY
    quoted = key.replace("/", "%2F").replace("+", "%2B")
    response = {
        "error": failure(401, f"Incorrect key {key} in {quoted}"),
        "cut": failure(500, "x" * 280 + key),
        "page": Response(json.dumps([key]).replace("/", "\\/")),
        "reply": reply(f"Your key is {key}"),
        "refusal": reply(None, refusal=key),
        "header": failure(401, headers={"x-request-id": key}),
    }[echo]
    with Scripted(response) as server:
        url = {
            "key": server.url,
            "password": server.url.replace("//", f"//me:{quoted}@"),
            "query": f"{server.url}?key={quoted}",
            "path": f"{server.url}/{key}",
        }[place]
        error = error_of(model := Model("m", url, key if place == "key" else None))
    assert quoted in server.paths[0] if place in ("query", "path") else server.headers[0]["Authorization"]
    assert error.__context__ is None and "HTTP Request" in caplog.text
    seen = [caplog.text, traceback.format_exception(error), error.raw, model, vars(model), model.ledger.to_dict()]
    assert "0123456789" not in repr(seen)


def test_the_ambient_openai_key_goes_only_to_the_ambient_server(monkeypatch):
    with Scripted(GOOD) as ambient, Scripted(GOOD) as other:
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        ask(Model("m", other.url))
        monkeypatch.setenv("OPENAI_BASE_URL", ambient.url)
        ask(Model("m", other.url))
        ask(Model("m"))
    assert [h["Authorization"] for h in other.headers + ambient.headers] == [None, None, f"Bearer {KEY}"]


@pytest.mark.parametrize("key", [None, KEY])
@pytest.mark.parametrize("spelling", [str.title, str.lower])
def test_the_ambient_openai_headers_go_only_to_the_ambient_server(monkeypatch, key, spelling):
    custom = ("X-Gateway-Key", "Authorization", "User-Agent", "Accept", "Cookie")
    for name in ("ORG_ID", "PROJECT_ID", "ADMIN_KEY", "WEBHOOK_SECRET", "API_KEY"):
        monkeypatch.setenv(f"OPENAI_{name}", f"private-{name}")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "\n".join(f"{spelling(name)}: private" for name in custom))
    with Scripted(GOOD) as ambient, Scripted(GOOD) as other:
        for url in ("", "not a URL", ambient.url):
            monkeypatch.setenv("OPENAI_BASE_URL", url)
            ask(Model("m", other.url, key))
        ask(Model("m", api_key=key))
    for sent in other.headers:
        assert "private" not in str(sent)
        assert (sent["Authorization"], sent["Content-Type"]) == (key and f"Bearer {key}", "application/json")
    kept = [ambient.headers[0][name] for name in ("OpenAI-Organization", "OpenAI-Project")]
    assert kept == ["private-ORG_ID", "private-PROJECT_ID"]


def test_a_placeholder_key_is_not_cut_out_of_replies():
    with Scripted({"steps": ["EMPTY Mug"]}) as server:
        assert ask(Model("m", server.url, "EMPTY")).value.steps == ["EMPTY Mug"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"base_url": None}, "no base URL"),
        ({"base_url": "localhost:8000"}, "not an http"),
        ({"base_url": f"http://me:{KEY}@localhost/v1"}, "not an http"),
        ({"base_url": "http://localhost/v1\x00"}, "not an http"),
        ({"base_url": KEY}, "not an http"),
        ({"api_key": f"{KEY}\n{KEY}"}, "line break"),
        ({"name": " "}, "empty"),
        ({"price": (1, -1)}, "two numbers"),
        ({"price": (1, float("nan"))}, "two numbers"),
        ({"timeout": 0}, "time-out"),
        ({"retries": -1}, "retries"),
    ],
)
def test_bad_settings_are_refused_before_any_call(options, words):
    with pytest.raises(InputError, match=words) as caught:
        Model(**{"name": "m", "base_url": "http://localhost/v1", **options})
    assert "0123456789" not in repr(caught.value)


def test_the_package_and_its_command_load_no_model_library():
    program = (
        "import sys, planvet.app.cli as c; c._parser(); print({'openai', 'torch', 'http.server'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"


@pytest.mark.parametrize("status", [400, 403])
def test_a_server_that_refuses_logprobs_is_asked_without(status):
    class Capital(BaseModel):
        name: str

    with Scripted(failure(status, "You are not allowed to request logprobs"), {"name": "Paris"}) as server:
        messages = [{"role": "user", "content": "Which?"}]
        answer = Model("m", server.url, retries=0).ask(messages, Capital, layer="test", likelihoods=True)
    assert (answer.value.name, answer.likelihoods) == ("Paris", {})
    assert [request.get("logprobs") for request in server.requests] == [True, None]
