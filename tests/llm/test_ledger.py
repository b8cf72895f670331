import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from planvet import InputError, Ledger, Model, ModelError
from tests.llm.asking import GOOD, ask, error_of
from tests.llm.scripted import Scripted, failure, reply


def test_totals_by_model_and_layer_count_failures_and_keep_an_unknown_cost_unknown():
    ledger = Ledger()
    with Scripted(failure(500), reply("no", usage=(1000, 50)), reply(GOOD, usage=(2000, 100))) as server:
        ask(Model("priced", server.url, ledger=ledger, price=(2, 10)))
        ask(Model("unpriced", server.url, ledger=ledger), layer="judge")
    data = json.loads(json.dumps(ledger.to_dict()))
    planner = data["by_layer"]["planner"]
    assert planner == data["by_model"]["priced"]
    assert planner.pop("seconds") > 0
    assert planner == pytest.approx(
        {"calls": 3, "failed": 2, "tokens_in": 3000, "tokens_out": 150, "cost": 0.0075, "estimated": False}
    )
    assert (data["total"]["cost"], data["total"]["tokens_in"], data["format_version"]) == (None, 5000, 1)
    lines = str(ledger).splitlines()
    assert lines[0].startswith("planner (priced): 3 calls (2 failed), 3000 tokens in and 150 out, cost 0.0075, ")
    assert "cost unknown" in lines[1] and "cost unknown" in lines[2]


@pytest.mark.parametrize("usage", [None, (0, 0), (-5, 1)])
def test_tokens_that_the_server_did_not_count_are_estimated_and_said_to_be(usage):
    with Scripted(reply(GOOD, usage=usage)) as server:
        call = ask(model := Model("m", server.url, price=(1, 1))).call
    assert call.estimated and call.tokens_in > 0 and call.tokens_out > 0 and call.cost > 0
    assert "about" in str(model.ledger)


@pytest.mark.parametrize("cap", [{"max_calls": 5}, {"max_tokens": 550}, {"max_cost": 0.00055}], ids=str)
def test_a_cap_holds_across_threads_and_is_used_up(cap):
    def spend(_):
        try:
            return ask(model, max_tokens=100).call.outcome
        except ModelError as error:
            return error.kind

    with Scripted(reply(GOOD, usage=(10, 100), delay=0.02)) as server, ThreadPoolExecutor(8) as pool:
        model = Model("m", server.url, ledger=Ledger(**cap), price=(1, 1))
        outcomes = sorted(pool.map(spend, range(16)))
    assert outcomes == ["budget"] * 11 + ["ok"] * 5
    assert len(server.requests) == model.ledger.total.calls == 5


def test_a_reply_gets_no_more_room_than_the_budget_has():
    with Scripted(reply("{", "length")) as server:
        assert error_of(Model("m", server.url, ledger=Ledger(max_tokens=200))).kind == "budget"
    (sent,) = server.requests
    assert 150 < sent["max_tokens"] < 200


@pytest.mark.parametrize(("cap", "calls"), [({"max_calls": 2}, 2), ({"max_cost": 0}, 0), ({"max_tokens": 0}, 0)])
def test_retries_are_under_the_cap_and_zero_is_a_cap(cap, calls):
    with Scripted(failure(500)) as server:
        assert error_of(Model("m", server.url, ledger=Ledger(**cap), price=(1, 1), retries=9)).kind == "budget"
    assert len(server.requests) == calls


def test_a_cap_that_could_not_hold_is_refused():
    with pytest.raises(InputError, match="no price"):
        Model("m", "http://localhost/v1", ledger=Ledger(max_cost=1))
    for cap in (-1, float("nan"), "5"):
        with pytest.raises(InputError, match="cap on cost"):
            Ledger(cap)
