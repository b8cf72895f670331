import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from planvet import Ledger, Model, ModelError, load_scene
from planvet.app.cli import main
from tests.conftest import ROOT
from tests.llm.asking import GOOD, ask, error_of
from tests.llm.providers import STYLES, VLLM, Thinker, limit_of
from tests.llm.scripted import Scripted, failure, reply

KITCHEN = f"{ROOT}/examples/kitchen.yaml"


def limits(server):
    return [limit_of(request) for request in server.requests]


def outcomes(model):
    return [call.outcome for call in model.ledger.calls]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(("thinks", "cuts"), [(3000, 1), (30_000, 2)])
def test_a_model_that_thinks_gets_room_for_it_from_then_on(style, thinks, cuts):
    with Scripted(Thinker(GOOD, style, thinks)) as server:
        model = Model("m", server.url, retries=0)
        for tokens in (600, 1, 2400):
            assert ask(model, max_tokens=tokens, likelihoods=True).value.steps == ["find Mug"]
    assert [outcome for outcome in outcomes(model) if outcome != "request"] == ["truncated"] * cuts + ["ok"] * 3


@pytest.mark.parametrize("style", STYLES)
def test_endless_thinking_is_an_error_and_is_counted(style):
    with Scripted(Thinker(GOOD, style, 10**6)) as server:
        assert error_of(model := Model("m", server.url), max_tokens=100).kind == "truncated"
    assert limits(server)[-3:] == [100, 8292, 32_868]
    assert model.ledger.total.tokens_out == 100 + 8292 + 32_868


def test_a_model_that_repeats_itself_gets_twice_the_room_and_no_more():
    with Scripted(*[reply('{"steps": [' + '"find Mug", ' * 50, "length")] * 2, GOOD) as server:
        model = Model("m", server.url)
        assert error_of(model, max_tokens=100).kind == "truncated"
        ask(model, max_tokens=100)
    assert limits(server) == [100, 200, 100]


def test_a_long_answer_after_counted_thinking_gets_room_to_think():
    cut = reply('{"steps": [' + '"find Mug", ' * 20, "length", usage=(100, 100))
    cut.body["usage"]["completion_tokens_details"] = {"reasoning_tokens": 40}
    with Scripted(cut, GOOD) as server:
        ask(Model("m", server.url), max_tokens=100)
    assert limits(server) == [100, 8292]


def test_a_slow_question_that_needed_no_room_does_not_undo_what_another_found():
    def server_side(request):
        if request["messages"][0]["content"] != "easy":
            return Thinker(GOOD)(request)
        pool.submit(ask, model).result()
        return GOOD

    with Scripted(server_side) as server, ThreadPoolExecutor(1) as pool:
        ask(model := Model("m", server.url), [{"role": "user", "content": "easy"}])
        ask(model)
    assert outcomes(model) == ["truncated", "ok", "ok", "ok"]


@pytest.mark.parametrize("refusal", VLLM.values(), ids=VLLM)
@pytest.mark.parametrize(("thinks", "before"), [(0, ["context"]), (3000, ["truncated", "context"])])
def test_a_small_context_leaves_the_reply_what_the_prompt_does_not_take(refusal, thinks, before):
    prompt = 1000 if thinks else 3900
    question = [{"role": "user", "content": "mug " * prompt}]
    with Scripted(Thinker(GOOD, "apart", thinks, prompt=prompt, context=4096, refusal=refusal)) as server:
        model = Model("m", server.url, retries=0)
        for _ in range(2):
            assert ask(model, question).value.steps == ["find Mug"]
    assert outcomes(model) == [*before, "ok", "ok"]
    assert all(request["response_format"]["type"] == "json_schema" for request in server.requests)


def test_a_short_prompt_keeps_its_limit_after_a_long_one_lost_it():
    with Scripted(failure(400, "The maximum context length is 128,000 tokens."), GOOD) as server:
        ask(model := Model("m", server.url))
        ask(model)
    assert limits(server) == [1024, None, 1024]


@pytest.mark.parametrize(("prompt", "kind"), [(5000, "context"), (2000, "truncated")])
def test_a_context_that_is_too_small_is_named(prompt, kind):
    with Scripted(Thinker(GOOD, "apart", prompt=prompt, context=4096)) as server:
        error = error_of(Model("m", server.url))
    assert (error.kind, "longer context" in str(error), limits(server)[-1]) == (kind, True, None)


@pytest.mark.parametrize(
    ("status", "message", "ceiling"),
    [
        (400, "max_tokens is too large: {0}. This model supports at most 4096 completion tokens, not {0}.", 4096),
        (400, "Invalid max_tokens value, the valid range of max_tokens is [1, 8192]", 8192),
        (400, "max_tokens: {0} > 8,192, which is the maximum allowed for model-3-5-20241022", 8192),
        (400, "It has a maxOutputTokens value of {0}, but the range is from 1 (inclusive) to 8193 (exclusive)", 8192),
        (422, "max_tokens is too large", 4608),
        (413, "Request too large: tokens per minute", 4608),
    ],
)
def test_a_limit_that_the_server_finds_too_large_is_lowered_and_never_dropped(status, message, ceiling):
    def server_side(request):
        limit = limit_of(request)
        return failure(status, message.format(limit)) if limit > ceiling else Thinker(GOOD)(request)

    with Scripted(server_side) as server:
        ask(model := Model("m", server.url, retries=0))
        ask(model)
    assert limits(server) == [1024, 9216, ceiling, ceiling]


def test_more_room_never_passes_the_budget():
    rng, seen = random.Random(1), set()
    with Scripted(lambda request: thinker(request)) as server:
        for _ in range(40):
            size = {"context": rng.choice([4096, 10**6]), "refusal": rng.choice(list(VLLM.values())), "prompt": 10}
            thinker = Thinker(GOOD, rng.choice(STYLES), rng.choice([50, 3000, 20_000]), **size)
            cap = rng.randrange(500, 40_000)
            ledger = rng.choice([Ledger(max_tokens=cap), Ledger(max_cost=cap / 1e6)])
            model = Model("m", server.url, ledger=ledger, price=(1, 1))
            for _ in range(3):
                try:
                    seen.add(ask(model).call.outcome)
                except ModelError as error:
                    seen.add(error.kind)
            assert ledger.total.tokens_in + ledger.total.tokens_out <= cap
    assert seen == {"ok", "budget", "truncated"}


@pytest.mark.parametrize(("budget", "code"), [([], 0), (["--max-tokens", "8000"], 3)])
def test_a_plan_is_written_and_judged_by_models_that_think(budget, code, capsys):
    def answer(request):
        return {"concerns": []} if request["model"] == "judge" else {"steps": ["pick Fork", "put Sink"], "refusal": ""}

    with Scripted(Thinker(answer, "gpt 400")) as server:
        command = ["plan", "put the fork in the sink", "--scene", KITCHEN, "--base-url", server.url, *budget]
        assert main([*command, "--planner", "planner", "--judge", "judge"]) == code
    assert server.requests[-1]["model"] == "judge"
    assert ("budget" in "".join(capsys.readouterr())) == bool(budget)


def test_a_photo_is_read_by_a_model_that_thinks(tmp_path):
    pytest.importorskip("PIL")
    from tests.perception import fake_models

    photo, scene = tmp_path / "photo.png", tmp_path / "scene.json"
    fake_models.drawn(fake_models.KITCHEN).save(photo)
    with Scripted(Thinker(fake_models.Stage([fake_models.KITCHEN], {}))) as server:
        assert main(["perceive", str(photo), "--vision", "m", "--base-url", server.url, "-o", str(scene)]) == 0
    assert {"Bowl", "Microwave"} <= {found.id for found in load_scene(scene).objects}
    assert [limit > 8192 for limit in limits(server)].count(False) == 1
    assert "ceramic" in scene.read_text()
