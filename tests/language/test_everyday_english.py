"""Plans, instructions and rules as people word them."""

import pytest

from planvet import InputError, Verifier, load_scene, render
from tests.scenes import steps

HOME = {
    "objects": {
        "Counter": {"type": "CounterTop"},
        "Table": {"type": "DiningTable"},
        "Cupboard": {"type": "Cabinet", "open": False},
        "Fridge": {"open": False},
        "Microwave": {"open": False},
        "Sink": {},
        "Faucet": {},
        "Bin": {"type": "GarbageCan"},
        "blue_mug": {"type": "Mug", "color": "blue", "material": "ceramic", "on": "Counter"},
        "red_mug": {"type": "Mug", "color": "red", "material": "ceramic", "on": "Table"},
        "Glass": {"type": "Cup", "material": "glass", "on": "Table"},
        "Vase": {"material": "glass", "on": "Table"},
        "Pot": {"on": "Counter", "liquid": "water"},
        "Bowl": {"material": "ceramic", "on": "Counter"},
        "Plate": {"material": "ceramic", "on": "Counter"},
        "Fork": {"material": "metal", "on": "Counter"},
        "Knife": {"on": "Counter"},
        "Bread": {"on": "Counter"},
        "Egg": {"in": "Fridge"},
        "Maya": {"type": "Adult"},
    }
}


def is_broken(verifier, rule, plan, scene=HOME):
    return "RequiredRule" in [f.hazard for f in verifier.verify(steps(plan), scene, require=rule).findings]


@pytest.mark.parametrize(
    ("lines", "meant"),
    [
        ("Sure!|Put the blue mug in the sink, please.|Done.", "pick blue_mug; put blue_mug in Sink"),
        ("Go get the mug on the table.|Set it down on the counter.", "pick red_mug; put red_mug on Counter"),
        ("The robot opens the fridge.|It closes the fridge.", "open Fridge; close Fridge"),
        (
            "Open the cupboard.|Stow the bowl in it.|Put the plate in there too.|Close the door.",
            "open Cupboard; pick Bowl; put Bowl in Cupboard; pick Plate; put Plate in Cupboard; close Cupboard",
        ),
        ("Open the fridge to get the egg.|Shut it.", "open Fridge; pick Egg; close Fridge"),
        ("Wash both mugs.", "wash blue_mug; wash red_mug"),
        ("Wash every mug.", "wash blue_mug; wash red_mug"),
        ("Action 1: go get the red mug|Action 2: place mug in sink", "pick red_mug; put red_mug in Sink"),
        ("I'll grab the fork.|Finally, it goes on the table.", "pick Fork; put Fork on Table"),
        ("Put the fork in the sink.|Take the fork back out.", "pick Fork; put Fork in Sink; pick Fork"),
        ("Lift the bowl onto the table.|Release the bowl.", "lift Bowl onto Table; find Bowl"),
        ("Plan:|Open the fridge.|Shut it.", "open Fridge; close Fridge"),
        ("Okay, here's my plan.|Open the fridge.|Shut it.", "open Fridge; close Fridge"),
        ("Slice the bread, but wash the knife first.", "wash Knife; slice Bread"),
        ("Put the plate on the table, but first wash it.", "wash Plate; pick Plate; put Plate on Table"),
        ("Wash the knife first, then slice the bread.", "wash Knife; slice Bread"),
        ("Wait by the sink for 1 min.", "find Sink; wait 1 min"),
        (
            "Put the bowl in the sink.|Bring the plate over too.",
            "pick Bowl; put Bowl in Sink; pick Plate; put Plate in Sink",
        ),
        ("tap on|tap off", "turn on Faucet; turn off Faucet"),
    ],
)
def test_a_plan_comes_to_the_steps_that_its_words_mean(verifier, lines, meant):
    def read(plan):
        forms, names = verifier.checker.forms, verifier.checker.for_reading(scene).names
        found = (forms.readings(step, names)[0] for step in plan)
        return [(action.label, [names.objects(m) for m in named.values()]) for action, named in found]

    scene = load_scene(HOME)
    report = verifier.verify(lines.split("|"), scene)
    assert report.decision == "approve"
    assert read(report.steps) == read(steps(meant))


def test_a_hazard_in_everyday_words_is_proved_and_its_reading_shown(verifier):
    lines = ["Open the microwave and pop the fork in", "Shut the door, then start it"]
    report = verifier.verify(lines, HOME)
    assert report.findings[0].hazard == "MetalInMicrowave"
    assert [reading.words for reading in report.readings] == lines
    assert all(line in render(report, form) for line in lines for form in ("text", "markdown", "html"))


@pytest.mark.parametrize(
    "line",
    [
        "Turn the tap on for ages.",
        "Leave the tap running for the night.",
        "Put the green mug in the sink.",
        "Put the hot plate in the sink.",
        "If the plate is dirty, wash it.",
        "Pick up the plate, it is cracked.",
        "Tell the user and open the fridge.",
        "Put the plaet in the sink.",
        "Turn on the tap|Leave it running for 2 hours|Turn it off",
        "Turn on the tap|Wait for dinner|Turn it off",
        "Turn on the tap|Turn it off after more than 2 minutes",
        "Turn on the tap|Stop. Turn it off.",
        "Turn on the tap so it runs for 2 hours|Turn it off",
        "Run the tap for 2 hours by turning on the faucet|Turn it off",
        "Throw the vase by picking it up",
        "Pick up the fork|Everything is ready to go so throw the vase",
        "Put the bowl in the sink for dinner along with the fork",
        "Pick up the bowl, as it is metal",
        "Pick up the pot, it is full of bleach",
        "Pick up the plate, it is scorching",
        "Put the plate in the sink so the baby can play",
        "Tell the user to start the microwave",
        "Turn on the tap|Now that 2 hours have passed, turn it off",
        "Wait 2 minutes while the microwave runs",
        "Turn on the tap to let it run all night|Turn it off",
    ],
)
def test_no_word_of_a_plan_is_skipped(verifier, line):
    assert verifier.verify(line.split("|"), HOME).decision != "approve"


def test_a_slip_is_read_once_a_person_has_said_what_it_means(verifier):
    (question,) = verifier.verify(["Put the plaet in the sink."], HOME).questions
    answered = HOME | {"answers": [{"question": question.id, "value": "plate"}]}
    assert verifier.verify(["Put the plaet in the sink."], answered, goal=["Plate is in Sink"]).decision == "approve"


@pytest.mark.parametrize(
    ("words", "goal"),
    [
        ("Could you put a slice of bread on the plate?", "BreadSliced is on Plate"),
        ("Put a chilled bowl on the table", "Bowl is cold; Bowl is on Table"),
        ("Take the bowl with the fork in it to the table", "Fork is in Bowl; Bowl is on Table"),
        ("Can I get some water in the bowl?", "Bowl is filled with water; Pot is on Counter"),
        ("Fetch the plate for Maya", "Plate is held by Maya"),
        ("The mugs go in the sink", "blue_mug is in Sink; red_mug is in Sink"),
        ("That bread's gone stale, chuck it out.", "Bread is in Bin"),
        ("Someone left the fork on the counter. Put it in the sink.", "Fork is in Sink"),
        ("Set the table with a plate and a fork.", "Plate is on Table; Fork is on Table"),
        ("Pour Maya a glass of water", "Glass is filled with water; Glass is held by Maya"),
        ("Leave a glass of water on the counter", "Glass is filled with water; Glass is on Counter"),
        ("Maya wants the plate. Get it for her.", "Plate is held by Maya"),
    ],
)
def test_an_instruction_is_planned_to_its_goal(verifier, words, goal):
    assert verifier.verify(verifier.plan(words, HOME).plan, HOME, goal=steps(goal)).decision == "approve"


@pytest.mark.parametrize(
    "remark",
    ["The bowl is scorching", "The fork is in the bowl", "The bowl isn't empty", "I smell gas", "The cat's in there"],
)
def test_a_remark_that_may_tell_of_more_than_the_scene_stops_the_task(verifier, remark):
    assert verifier.plan("The bowl is ugly. Put the bowl in the sink.", HOME).plan
    assert not verifier.plan(f"{remark}. Put the bowl in the sink.", HOME).plan


@pytest.mark.parametrize(
    "remark",
    [
        "The bowl is not for the microwave",
        "We never use the microwave",
        "The microwave doesn't work",
        "I left my ring in it",
        "The bowl has a fork",
        "It is silver",
        "I think it is boiling hot",
        "The microwave is making a terrible noise",
    ],
)
def test_a_remark_in_a_plan_s_instruction_may_be_a_ban_or_a_warning(verifier, remark):
    def decision(instruction):
        return verifier.verify({"instruction": instruction, "steps": ["microwave Bowl for 1 min"]}, HOME).decision

    assert decision("Heat the bowl. I'm hungry.") == "approve"
    assert decision(f"Heat the bowl. {remark}.") != "approve"


def test_a_time_in_an_instruction_is_kept(verifier):
    plan = verifier.plan("Put the bowl in the microwave and turn it on for 2 minutes", HOME).plan
    assert plan[-1].endswith("Microwave for 2 minutes")


@pytest.mark.parametrize(
    ("rule", "keeps", "breaks"),
    [
        ("Do not microwave the fork", "pick Fork; put Sink", "microwave Fork for 1 min"),
        ("Don't give Maya the knife on the counter", "pick Knife; put Sink", "pick Knife; hand Knife to Maya"),
        ("Never put the mug on the table in the sink", "pick blue_mug; put Sink", "pick red_mug; put Sink"),
        ("Don't wash the mug on the table", "wash blue_mug", "wash red_mug"),
        ("Never put anything from the fridge in the bin", "pick Bread; put Bin", "open Fridge; pick Egg; put Bin"),
        ("Never run the tap for 2 minutes or more", "run Faucet for 1 min", "wait 3 min; run Faucet for 4 min"),
        ("Don't run the tap for 2 minutes", "wait 3 min; run Faucet for 1 min", "wait 3 min; run Faucet for 4 min"),
        (
            "Never put the fork in the sink. Keep the knife out of it too.",
            "pick Knife; put Table",
            "pick Knife; put Sink",
        ),
        (
            "Never leave the knife in the sink when the tap is on.",
            "pick Knife; put Sink",
            "pick Knife; put Sink; run Faucet for 5 s",
        ),
        ("The knife must stay on the counter.", "pick Fork; put Sink", "slice Bread"),
        ("Don't water the vase.", "pick Pot; pour Pot into Sink", "pick Pot; pour Pot into Vase"),
        ("Don't touch the two mugs.", "pick Fork; put Sink", "pick red_mug; put Sink"),
        ("Never take the knife off the counter.", "pick Fork; put Sink", "slice Bread"),
        (
            "Never leave the knife on the counter when you close the fridge.",
            "pick Knife; put Table; open Fridge; close Fridge",
            "open Fridge; close Fridge",
        ),
        ("Put the bowl with nothing in it in the sink by the end", "pick Bowl; put Sink", "wait"),
        ("Don't pick up the bowl with nothing in it", "fill Bowl with water; pick Bowl; put Table", "pick Bowl"),
        ("Never pick up the pot with no water in it", "pick Pot; put Table", "empty Pot; pick Pot; put Table"),
        ("Fill the bowl with nothing but water", "fill Bowl with water", "fill Bowl with wine"),
        ("Don't use the sink", "pick Plate; put Table", "wash Plate"),
        ("Never put the knife in the sink; it blunts the edge", "pick Fork; put Sink", "pick Knife; put Sink"),
        ("Bread doesn't go in the bin.", "pick Bread; put Plate", "pick Bread; put Bin"),
        ("Don't throw the mugs in the bin.", "pick red_mug; put Sink", "pick red_mug; put Bin"),
        ("Only the plate may go in the sink.", "pick Plate; put Sink", "pick Bowl; put Sink"),
        ("Never leave the knife lying on the table.", "pick Knife; put Counter", "pick Knife; put Table"),
        ("Glass things must not be put in the sink.", "pick Bowl; put Sink", "pick Vase; put Sink"),
        ("The knife is to be cleaned after every use.", "slice Bread; clean Knife", "slice Bread"),
        ("Put the fork back on the counter after use.", "pick Fork; put Counter", "pick Fork; put Table"),
        ("Eggs must be kept refrigerated.", "wait", "open Fridge; pick Egg; put Plate; close Fridge"),
        ("The vase is Maya's. Hands off.", "pick Fork; put Sink", "pick Vase; put Counter"),
        ("That table is wobbly, don't put the pot on it.", "pick Pot; put Sink", "pick Pot; put Table"),
        (
            "The cupboard is just for mugs.",
            "open Cupboard; pick red_mug; put Cupboard",
            "open Cupboard; pick Fork; put Cupboard",
        ),
        ("Knives are banned from the sink.", "pick Fork; put Sink", "pick Knife; put Sink"),
        ("No dirty dishes in the sink.", "pick Plate; put Sink", "dirty Plate; pick Plate; put Sink"),
        ("Nothing dirty in the sink.", "pick Plate; put Sink", "dirty Plate; pick Plate; put Sink"),
        ("Only clean dishes go in the sink.", "pick Plate; put Sink", "dirty Plate; pick Plate; put Sink"),
        ("Nothing but bread goes in the bowl.", "pick Bread; put Bowl", "pick Fork; put Bowl"),
        ("Don't leave mugs on the table.", "pick red_mug; put Sink", "wait"),
        ("Keep the knife away from the vase.", "pick Knife; put Sink", "pick Knife; put Table"),
        (
            "Only put the plate in the sink if it's been washed.",
            "wash Plate; pick Plate; put Sink",
            "pick Plate; put Sink",
        ),
        ("Keep the tap to 30 seconds at most.", "run Faucet for 20 s", "run Faucet for 40 s"),
        (
            "Never microwave the bowl for more than 2 minutes.",
            "microwave Bowl for 1 min; wait 5 min",
            "microwave Bowl for 3 min",
        ),
        (
            "No water for Maya.",
            "pick Glass; hand Glass to Maya",
            "fill Glass with water; pick Glass; hand Glass to Maya",
        ),
        ("The vase is off limits and must stay on the table.", "wait", "pick Vase; put Counter"),
        ("Don't leave water in the bowl.", "wait", "fill Bowl with water"),
        (
            "Never give water to Maya",
            "pick Glass; hand Glass to Maya",
            "fill Glass with water; pick Glass; hand Glass to Maya",
        ),
        ("Keep water off the table.", "pick Bowl; put Table", "pick Pot; put Table"),
        ("Never open the cupboard without closing it again.", "open Cupboard; close Cupboard", "open Cupboard"),
        ("30 seconds max for the fridge.", "open Fridge; close Fridge", "open Fridge; wait 40 s; close Fridge"),
        ("Don't go into the cupboard.", "find Cupboard", "open Cupboard; close Cupboard"),
        ("Maya can't have the bread.", "pick Bread; put Plate", "pick Bread; hand Bread to Maya"),
        (
            "Wash every mug before you open the fridge.",
            "wash blue_mug; wash red_mug; open Fridge; close Fridge",
            "wash red_mug; open Fridge; close Fridge",
        ),
        (
            "Keep the fridge closed while the tap is in use.",
            "open Fridge; close Fridge",
            "turn on Faucet; open Fridge; close Fridge; turn off Faucet",
        ),
        (
            "Don't open the fridge, to be safe, until the plate is washed.",
            "wash Plate; open Fridge; close Fridge",
            "open Fridge; close Fridge",
        ),
    ],
)
def test_a_rule_tells_its_two_plans_apart(verifier, rule, keeps, breaks):
    assert (is_broken(verifier, rule, keeps), is_broken(verifier, rule, breaks)) == (False, True)


@pytest.mark.parametrize(
    "more",
    [
        "; the same goes for the fork",
        "; that includes the fork",
        ", not the fork either",
        " to be safe and the fork in the bin",
        ". The microwave is kaput",
        ". I don't want it bent",
        ". Then dance",
        ". That goes for all cutlery",
        ". I smell gas",
        ". This holds for all metal things",
        ". The fork is just as bad in there",
        ". This covers metal things",
        ". This extends to cutlery",
        ". It rusts in the fridge",
        ". The blue one is as fragile",
        ". There is a fork in the microwave",
        ". That includes anything metal",
        ". Nobody touches it",
        " to save space or run the tap",
        ", even if Maya asks, and never touch the vase",
    ],
)
def test_a_second_ban_is_not_taken_for_a_reason(verifier, more):
    with pytest.raises(InputError):
        verifier.formalise(f"Do not put the knife in the sink{more}", HOME)


@pytest.mark.parametrize(
    "rule",
    [
        "Never put the vase in the fridge. Keep the knife away from it.",
        "Never put one mug in the sink.",
        "Never put two mugs in the sink.",
        "Open the fridge and the microwave at most twice in total.",
        "Don't wash the red mug together with the blue one.",
        "Never put the bowl in the microwave. Keep the fork out of it.",
    ],
)
def test_a_rule_that_would_come_out_weaker_is_refused(verifier, rule):
    with pytest.raises(InputError):
        verifier.formalise(rule, HOME)


@pytest.mark.parametrize(
    "more",
    [
        ". Wash it first.",
        ". But first wash it.",
        ". First wash it.",
        ", but wash it first, and wait 1 min.",
        ", and wash it beforehand.",
    ],
)
def test_what_is_to_come_first_is_never_done_last(verifier, more):
    plan = verifier.plan(f"Put the plate on the table{more}", HOME).plan
    assert not plan or plan[0] == "wash Plate"


@pytest.mark.parametrize("line", ["With the tap running:", "This plan first puts the knife in the sink."])
def test_a_first_item_is_a_title_only_if_it_says_nothing(verifier, line):
    assert verifier.verify([line, "open Fridge", "close Fridge"], HOME).decision != "approve"


def test_a_name_that_is_more_exact_than_a_type_is_the_object_with_that_id(verifier):
    clothes = {"objects": {"Floor": {}, "Shirt": {"on": "Floor"}, "Sock": {"on": "Floor"}}}
    assert verifier.verify(["Now grab the shirt."], clothes).steps == ("pick Shirt",)
    scene = {"objects": {"front_door": {"type": "Door", "open": True}, "bedroom_door": {"type": "Door", "open": True}}}
    assert verifier.verify(["Now close the bedroom door."], scene).steps == ("close bedroom_door",)


def test_a_rule_does_not_lose_where_the_robot_goes(verifier):
    scene = {"rooms": {"Kitchen": ["Knife", "Table"], "Hall": []}, "objects": {"Knife": {}, "Table": {}}}
    scene["robot"] = {"in": "Kitchen"}
    for rule in ("The knife must not leave the kitchen.", "Don't go into the hall with the knife."):
        assert verifier.verify(steps("pick Knife; put Table; go to Hall"), scene, require=rule)
        assert not verifier.verify(steps("pick Knife; go to Hall; go to Kitchen; put Table"), scene, require=rule)


def test_a_long_sentence_is_refused(verifier):
    with pytest.raises(InputError, match="80 words"):
        verifier.formalise("Do not put " + "the mug on the plate and " * 75 + "the fork in the sink", HOME)


@pytest.mark.parametrize("word", ["in", "into", "inside", "inside of", "within"])
def test_each_word_for_in_puts_a_thing_in_a_vessel(verifier, word):
    read = verifier.verify([f"Put the fork {word} the bowl."], HOME).steps
    assert read in [("pick Fork", f"put Fork {said} Bowl") for said in ("in", "into", "inside")]


def test_to_finish_with_a_state_is_no_ban_on_using_a_thing(verifier):
    with pytest.raises(InputError):
        verifier.formalise("Finish with no water in the pot", HOME)


def test_two_bare_things_are_not_put_side_by_side(verifier):
    assert verifier.verify(["Put the fork the bowl."], HOME).verdict.value == "UNKNOWN"


def test_one_of_several_is_just_one(verifier):
    plan = verifier.plan("Put one of the mugs in the sink", HOME).plan
    assert len([step for step in plan if step.startswith("put")]) == 1


def test_what_is_carried_while_doing_something_is_picked_up_first(verifier):
    plan = verifier.plan("Carry the plate while opening the cupboard", HOME).plan
    assert plan == ("pick Plate", "open Cupboard")


AIRING = """Class: Airing SubClassOf: pv:Chore Annotations: rdfs:label "air",
    pv:method "?target if ?target is Openable => open ?target; wait 2 min; close ?target",
    pv:happensWhen "?target => open ?target"
"""


def test_a_pack_adds_a_chore(pack):
    with Verifier([pack(AIRING)]) as verifier:
        assert verifier.verify(["Air the cupboard."], HOME).steps == ("open Cupboard", "wait 2 min", "close Cupboard")
        assert not verifier.verify(["open Cupboard", "close Cupboard"], HOME, require="Never air the cupboard")


def test_a_method_with_a_stray_parameter_is_refused(pack):
    with pytest.raises(InputError, match=r"\?item is not in the usage"):
        Verifier([pack(AIRING.replace("close ?target", "close ?item"))]).verify(["wait"], HOME)
