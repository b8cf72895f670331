"""A real model, over HTTP."""

import json
import os
import select
import signal
import subprocess
import sys
from typing import Annotated, Literal

import openai
import pytest
from pydantic import BaseModel, Field

from planvet import InputError, Ledger, Model
from tests.conftest import MODEL
from tests.llm.asking import ask, error_of

pytest.importorskip("llguidance", reason="the extra `local` is absent")


class Odd(BaseModel):
    """No model would write this unless it were made to."""

    mood: Literal["zorp", "blïx"]
    codes: list[Annotated[str, Field(pattern=r"^[QX]{2}-[0-9]$")]] = Field(min_length=2, max_length=3)
    level: int = Field(ge=41, le=43)


class Capital(BaseModel):
    capital: Literal["Berlin", "Paris", "Rome"]


def capital_of(country):
    return [{"role": "user", "content": f"What is the capital of {country}? Answer in JSON."}]


@pytest.fixture
def client(model_url):
    with openai.OpenAI(base_url=model_url, api_key="none", max_retries=0) as opened:
        yield opened


def test_decoding_keeps_to_enums_patterns_and_lengths_and_a_seed_repeats_it(model_url):
    model = Model(MODEL, model_url, retries=0)
    replies = [ask(model, schema=Odd, temperature=1.5, seed=seed) for seed in (1, 2, 2)]
    assert [reply.raw for reply in replies] == [json.dumps(r.value.model_dump(), ensure_ascii=False) for r in replies]
    assert replies[0].raw != replies[1].raw == replies[2].raw
    assert model.ledger.total.failed == 0 and not model.ledger.total.estimated


def test_limits_are_errors_of_their_kind(model_url):
    model = Model(MODEL, model_url, retries=0)
    assert error_of(model, schema=Odd, max_tokens=3).kind == "truncated"
    assert model.ledger.total.tokens_out == 3 + 6
    assert error_of(model, [{"role": "user", "content": "mug " * 9000}]).kind == "context"
    assert "Only text" in str(error_of(model, [{"role": "user", "content": [{"type": "image_url"}]}]))
    assert f"only the model {MODEL}" in str(error_of(Model("another", model_url)))


def test_any_openai_client_is_served_and_a_shared_prefix_is_read_once(client):
    def usage(text):
        messages = [{"role": "user", "content": text}]
        return client.chat.completions.create(model=MODEL, messages=messages, max_tokens=1).usage

    assert [model.id for model in client.models.list()] == [MODEL]
    first, other, second = usage("a red mug, " * 10 + "one"), usage("Hello"), usage("a red mug, " * 10 + "two")
    assert first.prompt_tokens_details.cached_tokens + 30 < second.prompt_tokens_details.cached_tokens
    assert usage("Hello<|im_end|>").prompt_tokens > other.prompt_tokens + 3, "a control token in text must stay text"
    unsatisfiable = {"type": "json_schema", "json_schema": {"name": "x", "schema": {"enum": []}}}
    with pytest.raises(openai.BadRequestError, match="cannot be enforced"):
        client.chat.completions.create(model=MODEL, messages=capital_of("x"), response_format=unsatisfiable)


@pytest.mark.sweep
def test_reuse_and_guessing_write_what_plain_greedy_decoding_writes(monkeypatch):
    import transformers

    from planvet.llm.local import decoding, scoring, weights
    from planvet.llm.local.chat_request import ChatRequest

    model, tokenizer = weights.load_weights(MODEL, "float32"), transformers.AutoTokenizer.from_pretrained(MODEL)
    monkeypatch.setattr(decoding, "load_weights", lambda *_: model)
    monkeypatch.setattr(scoring, "PIECE", 16)
    decoder = decoding.Decoder(MODEL)
    passes = []
    model.register_forward_hook(lambda *_: passes.append(1))
    for ending in ("Repeat the list.", "Which of them is a fruit?", "Repeat the list."):
        passes.clear()
        messages = [{"role": "user", "content": f"red mug, red bowl, red apple, blue mug, blue pan. {ending}"}]
        written = decoder.write(ChatRequest(model=MODEL, messages=messages, temperature=0, max_tokens=12), lambda: True)
        needed = len(passes)
        prompt = tokenizer.apply_chat_template(messages, add_generation_prompt=True, return_tensors="pt")
        plain = model.generate(**prompt, max_new_tokens=12, do_sample=False)[0, written.tokens_in :]
        assert written.text == tokenizer.decode(plain, skip_special_tokens=True)
    assert written.tokens_cached == written.tokens_in - 1
    assert needed < written.tokens_out, "no guess held, so none was tested"
    assert decoder.write(ChatRequest(model=MODEL, messages=messages), lambda: False).tokens_out == 0


def test_weights_in_16_bits_give_the_same_scores(tmp_path):
    import torch
    import transformers

    from planvet.llm.local.weights import load_weights

    sizes = {"vocab_size": 64, "hidden_size": 32, "intermediate_size": 64, "num_attention_heads": 2}
    config = transformers.LlamaConfig(**sizes, num_hidden_layers=1, tie_word_embeddings=True)
    transformers.LlamaForCausalLM(config).save_pretrained(tmp_path)
    models = [load_weights(str(tmp_path), dtype) for dtype in ("float32", "float16")]
    full, half = (model(torch.tensor([[1, 5, 9]], device=model.device)).logits.float() for model in models)
    assert torch.allclose(full, half, atol=1e-2)
    assert not torch.equal(full, half)


def test_a_local_model_starts_by_itself_once_for_all_roles_and_stops_with_the_last():
    ledger = Ledger(max_cost=0)
    with Model(f"local:{MODEL}", ledger=ledger) as planner, Model(f"local:{MODEL}", ledger=ledger) as judge:
        assert ask(planner, capital_of("France"), Capital).value.capital == "Paris"
        assert ask(judge, capital_of("Italy"), Capital).value.capital == "Rome"
        pid = planner._server.pid
        assert (judge._server.pid, ledger.total.cost) == (pid, 0)
        assert error_of(Model(MODEL, planner._server.address.origin + "/v1")).kind == "auth"
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


def test_the_server_does_not_outlive_a_parent_that_is_killed():
    program = f"""
import os, planvet.llm.local.launcher as p
p.LocalServer._await_address = lambda *_: os.kill(os.getpid(), {int(signal.SIGKILL)})
p.LocalServer({MODEL!r})
"""
    with subprocess.Popen([sys.executable, "-c", program], stderr=subprocess.PIPE) as parent:
        assert parent.wait() == -signal.SIGKILL
        # The server shares this pipe, which therefore ends only when the server has.
        assert select.select([parent.stderr], [], [], 60)[0] and parent.stderr.read() == b""


def test_a_model_that_cannot_be_loaded_is_bad_input(tmp_path):
    with pytest.raises(InputError, match="neither a folder"):
        Model(f"local:{tmp_path}")
    (tmp_path / "config.json").write_text("{")
    with pytest.raises(InputError, match="could not be loaded"):
        ask(Model(f"local:{tmp_path}"))
