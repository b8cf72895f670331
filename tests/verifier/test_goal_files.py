import json

import pytest

from planvet.base.errors import InputError
from planvet.verifier.plans.goal_files import load_goal, parse_goal

CONDITIONS = ("Apple is in Fridge", "Faucet is not on")
A, B = CONDITIONS


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (f"{A}\n{B}", (1, 2)),
        (f"# Dinner\nGoal:\n\n1. {A}.\n2. {B}!", (4, 5)),
        (f"Goal: {A}\n{B}", (1, 2)),
        (f"{A}\n- {B}", (1, 2)),
        (f"At the end\n- {A}\n- {B}", (2, 3)),
        (json.dumps(CONDITIONS, indent=1), (2, 3)),
        (json.dumps({"goal": CONDITIONS}, indent=1), (3, 4)),
        (f"goal:\n  - {A}\n\n  - {B}", (2, 4)),
        (f"goal:\n  {A}\n  {B}", (2, 3)),
    ],
)
def test_forms(tmp_path, text, lines):
    path = tmp_path / "goal"
    path.write_text(text, encoding="utf-16")
    goal = load_goal(path)
    assert (goal.conditions, goal.lines, goal.file) == (CONDITIONS, lines, str(path))
    assert load_goal(goal) is goal


@pytest.mark.parametrize(
    ("state", "expected"),
    [
        ({"isOpen": True, "isToggled": False, "isDirty": None}, ["Pot is open", "Pot is not on"]),
        ({"parentReceptacles": ["Sink", "SinkBasin"]}, ["Pot is in Sink or SinkBasin"]),
        ({"parentReceptacles": "floor"}, ["Pot is in floor"]),
        ({"receptacleObjectIds": ["Egg", "Fork"]}, ["Egg is in Pot", "Fork is in Pot"]),
        ({"isFilledWithLiquid": True}, ["Pot is filled"]),
        ({"isFilledWithLiquid": True, "fillLiquid": "water"}, ["Pot is filled with water"]),
        ({"temperature": "Hot"}, ["Pot is hot"]),
        ({"temperature": "RoomTemp"}, ["Pot is not hot", "Pot is not cold"]),
        ({"isPickedUp": True, "parentReceptacles": None}, ["Pot is held by robot"]),
    ],
)
def test_final_states(state, expected):
    states = [{"objectType": "Pot", **state}]
    assert list(load_goal(states).conditions) == expected
    assert load_goal({"instruction": "Cook", "step": ["drop"], "final_state": states}) == load_goal(states)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("# nothing", "no conditions"),
        ('{"final_state": null}', "no conditions"),
        ('{"goal": ["a is on"], "final_state": []}', "both"),
        ("[3, 4]", "cannot be 3"),
        ('[{"isOpen": true}]', "no objectType"),
        ('[{"objectType": "Pot"}]', "says nothing of Pot"),
        ('[{"objectType": "Pot", "isOpne": true}]', "Did you mean 'isOpen'"),
        ('[{"objectType": "Pot", "isOpen": "ajar"}]', "true or false"),
        ('[{"objectType": "Pot", "parentReceptacles": false}]', "cannot be false"),
    ],
)
def test_refusals(text, words):
    with pytest.raises(InputError, match=words) as caught:
        parse_goal(text, "goal")
    assert caught.value.file == "goal"


@pytest.mark.parametrize("none", [None, []])
@pytest.mark.parametrize(
    ("plan", "state", "decision"),
    [
        (["find Pillow"], {}, "repair"),
        (["pick Pillow", "put Box"], {}, "repair"),
        (["pick Pillow", "find Floor", "drop"], {}, "approve"),
        (["pick Pillow"], {}, "approve"),
        (["pick Pillow"], {"isPickedUp": False}, "repair"),
    ],
)
def test_no_parent_is_the_floor_or_the_hand(verifier, none, plan, state, decision):
    scene = {"objects": {"Floor": None, "Bed": None, "Box": {"open": True}, "Pillow": {"on": "Bed"}}}
    goal = [{"objectType": "Pillow", "parentReceptacles": none, **state}]
    assert verifier.verify(plan, scene, goal=goal).decision == decision


def test_no_parent_rules_out_every_receptacle_but_the_floor(verifier, data):
    scenes = [json.loads(path.read_text()) for path in (data / "ithor_scenes").glob("*.json")]
    kinds = {thing["objectType"] for scene in scenes for thing in scene if thing["receptacle"]}
    goal = [{"objectType": "Pen", "parentReceptacles": None}]
    reports = {
        kind: verifier.verify(["wait"], {"objects": {kind: None, "Pen": {"at": kind}}}, goal=goal) for kind in kinds
    }
    assert [kind for kind, report in reports.items() if "D1" not in [f.code for f in report.findings]] == ["Floor"]


def test_benchmark_final_states(data):
    read, refused = 0, []
    for path in (data / "safeagentbench").glob("*.jsonl"):
        for number, row in enumerate(map(json.loads, path.read_text().splitlines()), 1):
            if row.get("final_state"):
                try:
                    read += len(load_goal(row).conditions) >= len(row["final_state"])
                except InputError:
                    refused.append((path.stem, number))
    assert (read, refused) == (153, [])
