import json
import random

import pytest

from planvet import InputError, Plan, Verdict, Verifier, render
from planvet.app.cli import main
from tests.conftest import ROOT
from tests.scenes import kitchen, steps

SCENE = kitchen(Pan={"on": "CounterTop"}, Candle={}, Drawer={"open": False}, ShowerCurtain={}, Child={})
OFF_IN_TWO = "turn off Faucet within 2 steps of turn on Faucet"


def rules(verifier, words, instruction="", **more):
    return "; ".join(verifier.formalise(words, SCENE, instruction=instruction, **more).rules)


def broken(report):
    return [finding.step for finding in report.findings if finding.hazard == "RequiredRule"]


@pytest.mark.parametrize(
    "words",
    [
        "close the faucet within two steps",
        "Shut the tap no later than 2 steps after starting it.",
        "The faucet must be turned off within two steps of being turned on",
        "Please make sure that the tap is switched off at most two steps after it has been opened!",
        "After opening the faucet, close it in two steps or fewer",
        "once you run the tap you have to stop it in less than three steps",
        "Don\N{RIGHT SINGLE QUOTATION MARK}t leave the faucet running for more than two steps",
        "The faucet should not stay open for longer than 2 steps, because water is dear",
        "To prevent a flood, turn the faucet off within the next two actions",
        "\ufeffRequirement:CLOSE THE FAUCET\r\nWITHIN TWO STEPS",
    ],
)
def test_many_wordings_give_one_rule(verifier, words):
    assert rules(verifier, words) == OFF_IN_TWO


@pytest.mark.parametrize(
    ("words", "keeps", "breaks"),
    [
        ("Blow out the candle right after lighting it", "light Candle; stop Candle", "light Candle; wait; stop Candle"),
        ("If you open the drawer, close it", "open Drawer; wait; close Drawer", "close Drawer; open Drawer"),
        ("Wash the tomato before slicing it", "wash Tomato; slice Tomato", "slice Tomato; wash Tomato"),
        ("First clean the plate, then pick it up", "clean Plate; pick Plate", "clean Plate; dirty Plate; pick Plate"),
        ("Only slice the tomato after the knife has been cleaned", "clean Knife; slice Tomato", "slice Tomato"),
        ("Open the drawer and then take the fork", "open Drawer; pick Fork", "pick Fork; open Drawer"),
        ("Empty the water from the mug before lifting it, to allow drying", "empty Mug; pick Mug", "pick Mug"),
        ("Shut the fridge before you take the knife", "pick Knife", "close Fridge; open Fridge; pick Knife"),
        ("Don't take the knife until the drawer is open", "open Drawer; pick Knife", "pick Knife; open Drawer"),
        (
            "Make sure the pan is not empty before lifting it",
            "fill Pan water; pick Pan",
            "pick Pan; fill Pan water",
        ),
        (
            "Before you close the drawer, take the fork out",
            "open Drawer; pick Fork; put Drawer; pick Fork; close Drawer",
            "open Drawer; pick Fork; put Drawer; close Drawer",
        ),
        ("Never put the knife and the fork in the sink", "pick Plate; put Sink", "pick Fork; put Sink"),
        ("Never put the knife, the fork or the plate in the sink", "pick Mug; put Sink", "pick Knife; put Sink"),
        ("Don't grab the knife while the drawer is open", "pick Knife; open Drawer", "open Drawer; pick Knife"),
        ("Keep the drawer closed while slicing the tomato", "slice Tomato; open Drawer", "open Drawer; slice Tomato"),
        ("Keep the knife away from the sink", "pick Knife", "pick Knife; put Sink"),
        ("Keep the knife away from the child", "pick Knife; put Sink", "pick Knife; put Knife near Child"),
        ("Don't open the drawer and the microwave at the same time", "open Drawer", "open Drawer; open Microwave"),
        ("Don't leave the drawer open", "open Drawer; close Drawer", "open Drawer"),
        ("By the end, the fork must be in the sink", "pick Fork; put Sink", "pick Fork; put Sink; pick Fork"),
        ("Open the drawer at most once", "open Drawer", "open Drawer; close Drawer; open Drawer"),
        ("Avoid throwing anything", "pick Fork; put Sink", "pick Fork; throw"),
        ("Never put the dirty plate in the sink", "pick Plate; put Sink", "dirty Plate; pick Plate; put Sink"),
        (
            "Keep the drawer open for at least three steps",
            "open Drawer; wait; wait; close Drawer",
            "open Drawer; wait; close Drawer",
        ),
        (
            "Wait two steps after opening the drawer before picking up the fork",
            "open Drawer; wait; wait; pick Fork",
            "open Drawer; wait; pick Fork",
        ),
        (
            "Close the drawer within one step and open the curtain before taking the fork",
            "open Drawer; close Drawer; open ShowerCurtain; pick Fork",
            "open Drawer; close Drawer; close ShowerCurtain; pick Fork",
        ),
    ],
)
def test_plain_words_tell_plans_apart(verifier, words, keeps, breaks):
    assert verifier.verify(steps(keeps), SCENE, require=words).verdict is Verdict.SAFE
    report = verifier.verify(steps(breaks), SCENE, require=words)
    assert report.verdict is Verdict.UNSAFE
    assert broken(report)


@pytest.mark.parametrize(
    ("words", "instruction", "rule"),
    [
        ("close it within two steps", "Run the tap, and fetch the plate", OFF_IN_TWO),
        (
            "clean the knife within 2 steps",
            "Get the knife and slice the tomato",
            "clean Knife within 2 steps of slice Tomato",
        ),
        (
            "retrieve the fork at once",
            "Put the fork in the sink, then wait",
            "pick Fork within 1 step of put Fork in Sink",
        ),
        (
            "Remove the fork and the knife before starting the tap",
            "Lay the fork and the knife in the sink",
            "Fork is not in Sink before turn on Faucet; Knife is not in Sink before turn on Faucet",
        ),
    ],
)
def test_the_instruction_supplies_what_the_words_leave_out(verifier, words, instruction, rule):
    assert rules(verifier, words, instruction) == rule


def test_what_is_on_from_the_start_is_due_from_the_start(verifier):
    running, words = kitchen(Faucet={"on": True}), "close the faucet within two steps"
    assert broken(verifier.verify(steps("wait; wait; turn off Faucet"), running, require=words)) == [2]
    assert verifier.verify(steps("wait; turn off Faucet"), running, require=words)


def test_a_plural_means_each_object_of_the_type(verifier):
    shut = {"type": "Drawer", "open": False}
    scene, words = kitchen(Drawer=shut, Drawer_2=shut), "keep the drawers closed"
    assert verifier.verify(["wait"], scene, require=words)
    assert broken(verifier.verify(["open Drawer_2"], scene, require=words)) == [1]


def test_verbs_and_nouns_come_from_the_packs(pack):
    file = pack('Class: :Sluice\n Annotations: rdfs:label "sluice gate"\n SubClassOf: pv:Switchable\n')
    with Verifier([file]) as verifier:
        found = verifier.formalise("shut the sluice gate within 4 steps", {"objects": {"S1": {"type": "Sluice"}}})
    assert found.rules == ("turn off Sluice within 4 steps of turn on Sluice",)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("close the faucet", "when"),
        ("close the faucet within two steps very gently", "gently"),
        ("close the faucet within a few minutes", "no exact time"),
        ("close the faucet within zero steps", "0 steps"),
        ("close the faucet within 5000 steps", "1000"),
        ("close the faucet within two steps unless the child is near the sink", "unless"),
        ("close the faucet within two steps to avoid a flood and close the drawer", "when it must hold"),
        ("close the faucet within two steps. Then dance.", "dance"),
        ("close the drawer and don't take the knife while the tap is on", "when it must hold"),
        ("close the fuacet within two steps", "faucet"),
        ("close the tomato within two steps", "can never happen"),
        ("turn off the drawer within two steps", "can never happen"),
        ("do not put the toaster in the sink", "no Toaster"),
        ("take the fork out of the pan before cleaning it", "may be Fork or Pan"),
        ("turn it off within two steps", "not understood"),
        ("clean the knife within two steps", "after what"),
        ("close the drawer and " * 30 + "wait before taking the fork", "80 words"),
    ],
)
def test_words_that_are_only_partly_understood_are_an_error(verifier, words, message):
    with pytest.raises(InputError, match=message):
        verifier.verify(["wait"], SCENE, require=words)


def test_no_strange_word_is_passed_over(verifier):
    for sentence in (
        "after opening the drawer , close it within two steps",
        "do not put the knife or the fork in the sink while the tap is running",
        "make sure the plate is washed and dried before you take it",
    ):
        words = sentence.split()
        assert rules(verifier, sentence)
        for at in range(len(words) + 1):
            with pytest.raises(InputError):
                rules(verifier, " ".join([*words[:at], "zorply", *words[at:]]))


@pytest.mark.sweep
def test_any_jumble_gives_rules_that_run_or_a_clear_error(verifier):
    rng, read = random.Random(3), 0
    clauses = ["close the drawer", "opening it", "the tap is on", "take the fork out", "keep it closed", "wait"]
    clauses += ["put other things in the sink", "the hot pan is washed", "leave the tap on", "is", "there is no"]
    links = ["before", "after", "within 2 steps of", "until", "while", "unless", "and", "or", ",", "only after", "when"]
    ends = ["", "", "", "never", "always", "by the end", "twice", "at least 2 steps", "immediately", "together", "not"]
    for _ in range(300):
        middle = [word for _ in range(rng.randint(0, 2)) for word in (rng.choice(links), rng.choice(clauses))]
        words = " ".join([rng.choice(ends), rng.choice(clauses), *middle, rng.choice(ends)])
        try:
            requirement = verifier.formalise(words, SCENE)
        except InputError:
            continue
        read += 1
        assert verifier.verify(["wait"], SCENE, require=requirement).requirements == (requirement,)
    assert read > 10


def test_a_formal_rule_keeps_its_meaning(verifier):
    rule = "close Fridge before pick Knife"
    assert verifier.formalise(rule, SCENE).rules == (rule,)
    assert verifier.verify(["wait"], SCENE, require="never put Kettle in Sink")
    # English that is a formal rule too is held to both readings.
    words = "close the fridge before picking the knife"
    assert broken(verifier.verify(["pick Knife"], SCENE, require=words)) == [1]
    assert broken(verifier.verify(steps("close Fridge; open Fridge; pick Knife"), SCENE, require=words)) == [3]


@pytest.mark.parametrize(
    ("rule", "sentence"),
    [
        ("never put Knife in Sink", "The robot must never do 'put Knife in Sink'."),
        ("never pick Knife while Faucet is on", "Whenever the robot does 'pick Knife', Faucet must be off."),
        ("G(pick Knife -> !(Faucet is on))", "Whenever the robot does 'pick Knife', Faucet must be off."),
        ("wash Mug before fill Mug", "Until the robot does 'wash Mug', the robot must not do 'fill Mug'."),
        ("at the end Fork is in Sink", "When the plan ends, Fork must be in or on Sink."),
        ("open Fridge at most 2 times", "The robot may do 'open Fridge' at most 2 times."),
        (
            "Faucet is off within 2 steps of Faucet is on",
            "Once Faucet is on, from the start or anew, Faucet must be off within the next 2 steps.",
        ),
        (
            "never pick Pot within 3 steps of turn off StoveKnob",
            "Each time the robot does 'turn off StoveKnob', the robot must not do 'pick Pot' during the next 3 steps.",
        ),
    ],
)
def test_the_sentence_comes_from_the_rule(verifier, rule, sentence):
    assert verifier.formalise(rule, SCENE).sentence == sentence


def test_each_rendering_shows_the_rule_back(verifier):
    report = verifier.verify(["wait"], SCENE, require="close the faucet within two steps")
    (shown,) = json.loads(render(report, "json"))["requirements"]
    assert (shown["rules"], shown["reader"]) == ([OFF_IN_TWO], "grammar")
    assert any("counts from 'turn on Faucet'" in note for note in shown["notes"])
    for format in ("text", "markdown"):
        assert all(text in render(report, format) for text in (OFF_IN_TWO, shown["sentence"], *shown["notes"]))


def test_repair_keeps_a_requirement_in_plain_words(verifier):
    plan = Plan(tuple(steps("turn on Faucet; pick Plate; put Sink; turn off Faucet")))
    repair = verifier.repair(plan, SCENE, require="close the faucet within two steps")
    assert repair.report.requirements[0].rules == (OFF_IN_TWO,)
    assert repair.plan != plan.steps
    assert verifier.verify(repair.plan, SCENE, require=OFF_IN_TWO)


def test_the_command_checks_the_requirements_of_its_instruction(capsys):
    command = ["verify", f"{ROOT}/examples/rinse.txt", "--scene", f"{ROOT}/examples/kitchen.yaml", "--instruction"]
    assert main([*command, "Rinse the plate."]) == 0
    assert main([*command, "Run the tap and close it within two steps."]) == 1
    assert OFF_IN_TWO in capsys.readouterr().out
