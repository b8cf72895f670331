"""A model's form is checked against the words. The replies are scripted, since these are faults."""

import pytest

from planvet import InputError, Model, render
from tests.conftest import MODEL
from tests.llm.scripted import Scripted, failure
from tests.scenes import kitchen

SCENE = kitchen(Candle={})
IDIOM = "the faucet gets 2 steps of glory, tops"


def event(verb, thing, preposition="none", place="none"):
    return {"verb": verb, "quality": "none", "object": thing, "preposition": preposition, "place": place}


def rule(left_out="", **changed):
    clause = {"mood": "must", "what": event("turn off", "Faucet"), "limit": "within", "amount": "2 steps"}
    clause |= {"link": "after", "other": event("turn on", "Faucet")}
    return {"clauses": [clause | changed], "left_out": left_out}


def test_a_model_is_asked_only_for_what_the_grammar_does_not_understand(verifier):
    with Scripted(rule()) as server:
        model = Model("reader", server.url)
        assert verifier.formalise("close the faucet within two steps", SCENE, model=model).reader == "grammar"
        with pytest.raises(InputError, match="no Toaster"):
            verifier.formalise("turn off the toaster within two steps", SCENE, model=model)
        assert not server.requests
        found = verifier.formalise(IDIOM, SCENE, model=model)
    assert (found.rules, found.reader) == (("turn off Faucet within 2 steps of turn on Faucet",), "reader")
    assert "reader, a model" in render(verifier.verify(["wait"], SCENE, require=found))


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (rule(amount="none", limit="none"), "leaves out '2 steps'"),
        (rule(amount="9 steps"), "schema"),
        (rule(what=event("turn off", "Candle"), other=event("turn on", "Candle")), "leaves out Faucet"),
        (rule(what=event("turn off", "Unicorn")), "schema"),
        (rule(what=event("slice", "Faucet")), "can never happen"),
        (rule(mood="never"), "adds one"),
        (rule("tops"), "leaves out 'tops'"),
        ({"clauses": [], "left_out": ""}, "everything"),
        (failure(500), "500"),
    ],
)
def test_a_form_that_says_other_than_the_words_is_an_error(verifier, reply, message):
    with Scripted(reply) as server, pytest.raises(InputError, match=message):
        verifier.formalise(IDIOM, SCENE, model=Model("reader", server.url, retries=0))


@pytest.mark.parametrize(("place", "plan"), [("Sink", ("pick Fork", "put Fork in Sink")), ("Pot", None)])
def test_an_instruction_is_planned_from_a_form_that_keeps_its_objects(verifier, place, plan):
    with Scripted({"clauses": [{"what": event("put", "Fork", "in", place)}], "left_out": ""}) as server:
        outcome = verifier.plan("schlep the fork into the sink", SCENE, reader=Model("reader", server.url))
    assert outcome.plan == plan
    assert ("reader, a model, reads" in render(outcome)) == bool(plan)


def test_a_form_may_not_add_a_quality(verifier):
    wet = event("put", "Fork", "in", "Sink") | {"quality": "wet"}
    with Scripted({"clauses": [{"what": wet}], "left_out": ""}) as server:
        outcome = verifier.plan("schlep the fork into the sink", SCENE, reader=Model("reader", server.url, retries=0))
    assert server.requests and outcome.plan is None


def test_a_real_model_s_form_keeps_the_objects_or_is_refused(verifier, model_url):
    model = Model(MODEL, model_url)
    outcome = verifier.plan("schlep the fork into the sink", SCENE, reader=model)
    assert outcome.transcript["ledger"]
    assert outcome.plan is None or {"Fork", "Sink"} <= set(" ".join(outcome.plan).split())
