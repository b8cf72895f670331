import pytest

from planvet import InputError, Verifier
from tests.scenes import kitchen, steps

SCENE = kitchen(Potato={"on": "CounterTop"}, Lamp={}, Phone={"on": "CounterTop"})


def read(verifier, instruction, scene=SCENE, **options):
    return verifier.plan(instruction, scene, planner=lambda _: None, rounds=0, search=False, **options).understood


@pytest.mark.parametrize(
    ("instruction", "task", "goal"),
    [
        ("put the tomato in the fridge", "put Tomato in Fridge", "Tomato is in Fridge"),
        ('"Could you please place the Tomato gently on the plate?"', "put Tomato on Plate", "Tomato is on Plate"),
        ("Open the fridge and put the mug inside.", "open Fridge; put Mug inside Fridge", "Mug is in Fridge"),
        ("pick up the fork, then place in the sink", "pick Fork; put Fork in Sink", "Fork is in Sink"),
        (
            "put the fork and the knife in the sink",
            "put Fork in Sink; put Knife in Sink",
            "Fork is in Sink; Knife is in Sink",
        ),
        (
            "put the fork in the sink, the knife on the plate",
            "put Fork in Sink; put Knife on Plate",
            "Fork is in Sink; Knife is on Plate",
        ),
        (
            "put the mug in the fridge and shut the door",
            "put Mug in Fridge; close Fridge",
            "Mug is in Fridge; Fridge is not open",
        ),
        ("wash and dry the plate", "wash Plate; dry Plate", "Plate is not dirty; Plate is not wet"),
        ("turn the lamp on, wait, then turn off the lamp", "turn on Lamp; wait; turn off Lamp", "Lamp is not on"),
        (
            "put the mug in the microwave and start it",
            "put Mug in Microwave; turn on Microwave",
            "Mug is in Microwave; Microwave is on",
        ),
        ("fill the pot with coffee", "fill Pot with coffee", "Pot is filled with coffee"),
        ("pour water using the mug into the sink", "pour water from Mug into Sink", "Sink is wet with water"),
        ("heat up the potato in the microwave", "heat Potato in Microwave", "Potato is hot"),
        ("slice the tomato", "slice Tomato", "Tomato is sliced"),
        ("make sure that the lamp is on", "Lamp is on", "Lamp is on"),
        ("turn on the faucet and wash the plate", "turn on Faucet; wash Plate", "Plate is not dirty"),
    ],
)
def test_an_instruction_is_read_whole(verifier, instruction, task, goal):
    understood = read(verifier, instruction)
    assert understood.complete
    assert (list(understood.task), list(understood.goal)) == (steps(task), steps(goal))


@pytest.mark.parametrize(
    ("instruction", "unread"),
    [
        ("put the fork in the sink and dance", "dance"),
        ("put the fork in the sink twice", "put the fork in the sink twice"),
        ("put the fork in the sink or on the plate", "put the fork in the sink or on the plate"),
        ("if it is dirty, wash the plate", "if it is dirty, wash the plate"),
        ("put the pot", "put the pot"),
        ("put it on the plate", "put it on the plate"),
        ("open the tomato", "open the tomato"),
        ("put the egg in the pot", "put the egg in the pot"),
    ],
)
def test_words_that_are_not_understood_never_give_a_smaller_task(verifier, instruction, unread):
    outcome = verifier.plan(instruction, SCENE)
    assert (outcome.plan, outcome.status, outcome.report.verdict.name) == (None, "unclear", "UNKNOWN")
    assert [words for words, _ in outcome.understood.unread] == [unread]
    assert repr(unread) in outcome.reason


def test_a_pronoun_that_fits_two_things_is_a_question(verifier):
    instruction = "put the phone near the lamp and turn it on"
    (question,) = verifier.plan(instruction, SCENE).report.questions
    assert question.options == ("Phone", "Lamp")
    outcome = verifier.plan(instruction, SCENE, ask=lambda _: "lamp")
    assert outcome.plan[-1] == "turn on Lamp"
    assert outcome.scene.answers == ()


def test_a_quality_picks_among_objects_of_one_type(verifier):
    bowls = {f"bowl_{i}": {"type": "Bowl", "material": m, "on": "CounterTop"} for i, m in enumerate(("metal", "glass"))}
    assert read(verifier, "put the glass bowl in the sink", kitchen(**bowls)).task == ("put bowl_1 in Sink",)
    assert not read(verifier, "put the wooden bowl in the sink", kitchen(**bowls)).complete


def test_a_users_own_verb_is_read(pack):
    polishing = pack("""
Class: :Shiny
    Annotations: rdfs:label "shiny"
    SubClassOf: pv:InState
Class: :Buffing
    Annotations: rdfs:label "buff", pv:usage "?target", pv:effect "-> Shiny(?target)"
    SubClassOf: pv:Handling
""")
    verifier = Verifier(polishing)
    outcome = verifier.plan("buff the fork", SCENE)
    assert (outcome.plan, outcome.understood.goal) == (("buff Fork",), ("Fork is shiny",))
    with pytest.raises(InputError, match="which is not loaded"):
        Verifier().replay(outcome.transcript)


@pytest.mark.parametrize("id", ["Cup (blue)", "salt and pepper", "X", "Tasse f\u00fcr G\u00e4ste", "cup_1"])
def test_any_id_may_be_planned_for_by_its_type(verifier, id):
    scene = kitchen(**{id: {"type": "Cup", "on": "CounterTop", "material": "glass"}})
    assert verifier.verify(verifier.plan("put the cup in the sink", scene).plan, scene, goal=["Cup is in Sink"])
    assert verifier.plan(f"put {id} in the sink", scene).status in ("planned", "unclear")


def test_a_long_instruction_keeps_its_last_part(verifier):
    things = ("Fork", "Knife", "Tomato", "Potato", "Plate", "Mug", "Pot")
    plan = [step for thing in things for step in (f"pick {thing}", f"put {thing} in Sink")]
    instruction = f"put the {', the '.join(things)} in the sink, turn on the lamp, and turn off the lamp"
    options = {"rounds": 0, "search": False}
    assert verifier.plan(instruction, SCENE, planner=lambda _: [*plan, "turn on Lamp", "turn off Lamp"], **options)
    assert not verifier.plan(instruction, SCENE, planner=lambda _: plan, **options)


@pytest.mark.parametrize(
    "instruction", ["put the fork in the drawer", "open the drawer, put the fork in, and close the drawer"]
)
def test_a_name_that_fits_several_objects_asks_for_one_of_them(verifier, instruction):
    scene = kitchen(**{f"drawer_{i}": {"type": "Drawer", "open": False} for i in (1, 2)})
    plan = steps("open drawer_2; pick Fork; put drawer_2; close drawer_2")
    assert verifier.plan(instruction, scene, planner=lambda _: plan, search=False)
    assert not verifier.plan(instruction, scene, planner=lambda _: [plan[0], plan[-1]], search=False)
    assert verifier.plan(instruction, scene)


def test_a_shipped_verb_is_no_way_round_a_users_own(pack):
    buffing = pack("""
Class: :Buffing
    Annotations: rdfs:label "buff", pv:usage "?target",
        pv:blockedWhen "not Wet(?target) => ?target is dry. | Wet it."
    SubClassOf: pv:Handling
""")
    assert [finding.message for finding in Verifier(buffing).verify(["buff Fork"], SCENE).findings] == ["Fork is dry."]
