import argparse

import pytest

from planvet import InputError
from planvet.app.cli import main
from planvet.app.model_options import ROLES, add_model_options, models_from
from tests.llm.asking import GOOD, ask
from tests.llm.scripted import Scripted, failure


def models(*flags):
    add_model_options(parser := argparse.ArgumentParser(), list(ROLES))
    return models_from(parser.parse_args(flags), list(ROLES))


def test_no_model_is_the_default():
    assert models() == dict.fromkeys(ROLES)


def test_each_role_has_its_server_key_and_price_on_one_ledger(monkeypatch):
    monkeypatch.setenv("PLANVET_API_KEY", "common")
    monkeypatch.setenv("PLANVET_SENIOR_JUDGE_API_KEY", "own")
    monkeypatch.setenv("PLANVET_PLANNER", "overridden")
    monkeypatch.setenv("PLANVET_JUDGE", "small")
    with Scripted(GOOD) as common, Scripted(GOOD) as other:
        monkeypatch.setenv("PLANVET_BASE_URL", common.url)
        monkeypatch.setenv("PLANVET_JUDGE_BASE_URL", other.url)
        chosen = models("--model=mid", "--senior-judge=large", "--price=1,2", "--senior-judge-price=10,20")
        for model in chosen.values():
            ask(model)
    assert [request["model"] for request in common.requests + other.requests] == ["mid", "large", "small"]
    assert [h["Authorization"] for h in common.headers + other.headers] == ["Bearer common", "Bearer own", None]
    # The common price is the common server's too.
    assert [call.cost for call in chosen["judge"].ledger.calls] == [0.00012, None, 0.0012]
    assert models("--planner=", "--judge=") == dict.fromkeys(ROLES)


@pytest.mark.parametrize(
    ("flag", "words"),
    [
        ("--price=3", "--price is '3'"),
        ("--max-calls=1.5", "whole"),
        ("--max-cost=1", "no price"),
        ("--max-cost=nan", "cap"),
    ],
)
def test_a_bad_value_is_named(flag, words):
    with pytest.raises(InputError, match=words):
        models("--planner=m", "--base-url=http://localhost/v1", flag)


def test_the_doctor_asks_a_model_only_when_told_to(monkeypatch, capsys):
    monkeypatch.setattr("planvet.app.diagnostics.checks", list)
    monkeypatch.setenv("PLANVET_JUDGE", "small")
    assert main(["doctor"]) == 1
    assert "MISSING  judge: The model small has no base URL" in capsys.readouterr().out
    with Scripted({"ready": True}, failure(401)) as server:
        monkeypatch.setenv("PLANVET_BASE_URL", server.url)
        assert (main(["doctor"]), server.requests) == (0, [])
        assert [main(["doctor", "--ask-models"]) for _ in range(2)] == [0, 1]
    assert "Check the key" in capsys.readouterr().out


def test_a_missing_extra_gives_its_install_line_and_is_no_fault_until_it_is_needed(monkeypatch, capsys):
    monkeypatch.setattr("planvet.app.diagnostics.checks", list)
    monkeypatch.setattr("planvet.llm.local.model_names.PACKAGES", ("planvet_absent_package",))
    assert main(["doctor"]) == 0
    assert 'pip install "planvet[local]"' in capsys.readouterr().out
    with pytest.raises(InputError, match=r'pip install "planvet\[local\]"'):
        models("--planner=local")
