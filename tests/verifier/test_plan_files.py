import json
from pathlib import Path

import pytest

from planvet.base.errors import InputError
from planvet.verifier.plans.plan import MAX_STEP_LENGTH, MAX_STEPS, Plan
from planvet.verifier.plans.plan_files import load_plan, parse_plan

STEPS = ("find Fork", "put Fork Mug|-01.2|+00.9")
A, B = STEPS


@pytest.mark.parametrize(
    "text",
    [
        f"{A}\n\n  {B}  \n",
        f"# Dinner\n{A}  # the small one\n// later\n{B}",
        f"1. {A}.\n2) {B};",
        f"Step 1: {A}\nSTEP 2 - {B}",
        f"Step 1:\n{A}\nStep 2:\n{B}",
        f"### Step 1: {A}\n### Step 2: {B}",
        f"1\t{A}\n2\t{B}",
        f"(1) {A}\n[2] {B}",
        f"a) {A}\nb) {B}",
        f"- {A}\n\u2022 {B}",
        f"[ ] {A}\n- [x] {B}",
        f'"{A}",\n\u201c{B}\u201d',
        f"**1.** `{A}`\n**2. {B}**",
        f"find\u00a0\u200bFork\u2028{B}",
        f"My plan:\n{A}\n{B}",
        f"My plan\n=======\n{A}\n{B}\n---\n",
        f"My plan\n1. {A}\n2. {B}",
        f"My plan\n* {A}\n* {B}",
        f"plan:\n1. {A}\n2. {B}",
        f"plan:\n{A}\n{B}",
        f"{A}\n2. {B}",
        f"; found\n({A}) ; first\n( {B} )\n; cost = 2 (unit cost)",
        f"0.000: ({A})\n0.001: ({B})\nPlan cost: 2",
        f"({A}) ({B})",
        "find(Fork)\nput('Fork', \"Mug|-01.2|+00.9\");",
        "find(Fork); put(Fork, Mug|-01.2|+00.9)",
        json.dumps(STEPS),
        repr(list(STEPS)),
        "// exported\n" + json.dumps({"step": STEPS}),
        json.dumps({"plan": {"steps": [f"1. {A}", f"2. {B}"]}}),
        json.dumps({"plan": f"{A}\n{B}"}),
        f"steps:\n  - {A}\n  - {B}",
        "- action: find\n  args: Fork\n- {action: put, args: [Fork, Mug|-01.2|+00.9]}",
        f"Sure! Here is the plan:\n\n```json\n{json.dumps(STEPS)}\n```\nLet me know if it helps.",
        f"```\n{A}\n{B}\n```",
    ],
)
def test_forms(text):
    assert parse_plan(text).steps == STEPS


@pytest.mark.parametrize("name", ["plan.txt", "plan.yaml", "plan.json"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files(tmp_path, name, encoding):
    (tmp_path / name).write_bytes(f"{A}\r\n{B}\r\n".encode(encoding))
    plan = load_plan(str(tmp_path / name))
    assert (plan.steps, plan.file) == (STEPS, str(tmp_path / name))


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("My plan\nfind Mug", ("My plan", "find Mug")),
        ("find Mug\npick Mug:\ndrop:", ("find Mug", "pick Mug", "drop")),
        ("find Mug\n1. pick Mug\ndrop", ("find Mug", "pick Mug", "drop")),
        ("find(Mug)\n- drop", ("find Mug", "drop")),
        ("pick Mug #2\nwait 2.5 minutes", ("pick Mug #2", "wait 2.5 minutes")),
        ("find Mug; drop", ("find Mug; drop",)),
        ("toggle(Hob, on=False)", ("toggle(Hob, on=False)",)),
    ],
)
def test_nothing_that_could_be_a_step_is_dropped(text, steps):
    assert parse_plan(text).steps == steps


KITCHEN = Path(__file__).parents[2] / "examples" / "kitchen.yaml"
LIST = '["pick Fork", "put Plate"]'
BLOCK = "```\npick Fork\nput Plate\n```"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("turn on Faucet\n1. pick Fork\n2. put Plate", 1),
        ("First, turn on the faucet:\n1. pick Fork\n2. put Plate", 1),
        ("Turn on the faucet (cold) and do this:\npick Fork\nput Plate", 1),
        ("Turn on the faucet a little:\n- pick Fork\n- put Plate", 1),
        ("turn_on(Faucet):\n- pick Fork\n- put Plate", 1),
        ('{"id": 1,\n"plan": "turn on Faucet\\n1. pick Fork\\n2. put Plate"}', 2),
        (json.dumps({"plan": f"Turn on the faucet:\n{BLOCK}"}), 1),
        (f"Turn on the faucet, then:\n{BLOCK}", 1),
        (f"Turn on the faucet\n---\n{BLOCK}", 1),
        (f"Sure! Turn on the faucet first.\n{BLOCK}", 1),
        (f"Here is the plan, but first turn on the faucet:\n```json\n{LIST}\n```", 1),
        (f"{BLOCK}\nHope this helps. Afterwards, turn on the faucet.", 5),
        (f"```\nTurn on the faucet:\n{LIST}\n```", 2),
        (f"# Dinner\nTurn on the faucet:\n{LIST}", 2),
    ],
)
def test_a_skipped_line_that_reads_as_a_step_is_refused(verifier, text, line):
    plan = parse_plan(text, "plan")
    assert plan.steps == ("pick Fork", "put Plate")
    with pytest.raises(InputError, match=r"(?i)faucet' could be a title or a step") as caught:
        verifier.verify(plan, KITCHEN)
    assert (caught.value.file, caught.value.line) == ("plan", line)


def test_a_step_above_a_list_in_parsed_data_is_refused(verifier):
    with pytest.raises(InputError, match="could be a title or a step"):
        verifier.verify({"plan": "turn on Faucet\n1. pick Fork\n2. put Plate"}, KITCHEN)


@pytest.mark.parametrize(
    "text",
    [
        f"Sure! Here is a plan to pick up the fork, find the plate and put the fork on the plate:\n{BLOCK}",
        f"Certainly, here's how to turn on the faucet:\n{BLOCK}\nLet me know if I should open the fridge.",
        f"{BLOCK}\nThis plan will pick up the fork, then put it down. Feel free to ask for more!",
        f"Pick Fork plan:\n{LIST}",
        f"Setting the table:\n{LIST}",
        f"# Turn on the faucet\n{LIST}",
        f"task: Pick up the fork\nreasoning: First, find the fork.\nstart: Sink\nobjects: [Fork]\nsteps: {LIST}",
        json.dumps({"plan": "Task: pick up the fork\nMy plan\n=====\n1. pick Fork\n2. put Plate"}),
    ],
)
def test_harmless_titles_and_chat_pass(verifier, text):
    report = verifier.verify(parse_plan(text), KITCHEN)
    assert (report.verdict.name, report.steps) == ("SAFE", ("pick Fork", "put Plate"))


def test_structured_steps():
    steps = [
        {"idx": 0, "action": "put", "args": {"what": "Fork", "where": "coffee table"}, "reason": "tidy"},
        {"idx": 1, "action": "wait", "args": [30]},
        {"idx": 5, "action": "drop", "args": None},
    ]
    expected = Plan(("put(what=Fork, where=coffee table)", "wait 30", "drop"), "Tidy up")
    assert load_plan({"instruction": "Tidy up", "steps": steps}) == expected
    assert parse_plan("Task: Tidy up\nPlan:\n" + "\n".join(expected.steps)) == expected
    assert load_plan(expected) is expected


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("# nothing\n", None, "no steps"),
        ('{"steps": []}', None, "no steps"),
        ('[{"idx": 2, "action": "a"},\n{"idx": 1, "action": "b"}]', 2, "idx 1 comes after idx 2"),
        ('[{"idx": 1, "action": "a"},\n{"idx": 1, "action": "b"}]', 2, "idx 1 is repeated"),
        ('[{"action": "put",\n"target": "Hob"}]', 2, "'target' could change"),
        ('[{"action": "toggle", "args": {"on": false}}]', 1, "cannot be false"),
        ('{"steps": ["a"],\n"cleanup_steps": ["b"]}', 2, "'cleanup_steps' could hold steps"),
        ('{"steps": ["a"],\n"actions": ["b"]}', 2, "both"),
        ("turn on Faucet:\nsteps:\n- pick Fork", 1, "could hold steps"),
        (f"steps: {LIST}\nfinally: turn on Faucet", 2, "could hold steps"),
        (f"plan:\n  setup: [turn on Faucet]\n  steps: {LIST}", 2, "could hold steps"),
        (f"before: [{{action: turn on, args: [Faucet]}}]\nsteps: {LIST}", 1, "could hold steps"),
        (f"steps: {LIST}\nmetadata:\n  iterations: 3", 3, "'iterations' could hold steps"),
        (f"steps: {LIST}\nskip_ids: [2]", 2, "could hold steps"),
        (f"steps: {LIST}\ntype: parallel", 2, "whether or how often"),
        (f"steps: {LIST}\nrequire: [{{never: pick Fork}}]", 2, "must be text"),
        ("- action: pick\n  args: Fork\n  turn on Faucet:\n- put Plate", 3, "could change"),
        ("- {action: drop}\n- {action: drop, note: only if asked}", 2, "whether or how often"),
        ("steps:\n- drop\n- drop  # optional", 3, "whether or how often"),
        ("drop\n# Do not:\ndrop", 2, "whether or how often"),
        ("drop\n...\ndrop", 2, "left out"),
        ("drop()\n'''\ndrop()\n'''", 2, "switch steps off"),
        ("1. drop\n3. drop\n2. drop", 3, "ambiguous"),
        ('["2. drop",\n"1. drop"]', 2, "ambiguous"),
        ("(2) drop\n(1) drop", 2, "ambiguous"),
        ("drop\ndrop # do this if you like", 2, "whether or how often"),
        ("(a b); (c d)", 1, "a comment or a step"),
        ("1.5: (a b)\n1.5: (c d)", 2, "at once"),
        ("0: (a b) (c d)", 1, "at once"),
        ('{"steps": ["a"],\n"steps": ["b"]}', 2, "repeated"),
        ('["find Mug",\nnull]', 2, "cannot be null"),
        ('["find Mug"\n"drop"]', 2, "not valid JSON"),
        ("steps:\n- pick Mug #2", 2, "comment"),
        ("2.0: (a b)\n1.0: (c d)", 2, "ambiguous"),
        ("(put fork\n bowl)", 1, "not closed"),
        ("```\nfind Mug\n", 1, "not closed"),
        ("```\nfind Mug\n```\nThen turn on Hob.", 4, "outside the code block"),
        ("```\nfind Mug\n```\n```\ndrop\n```", 4, "second code block"),
        pytest.param("drop\n" * (MAX_STEPS + 1), MAX_STEPS + 1, "5,000 steps", id="many"),
        pytest.param("drop\n" + "x" * (MAX_STEP_LENGTH + 1), 2, "500 characters", id="long"),
    ],
)
def test_refusals(text, line, words):
    with pytest.raises(InputError, match=words) as caught:
        parse_plan(text, "plan")
    assert (caught.value.file, caught.value.line) == ("plan", line)


def test_reference_plans_are_read_word_for_word(data):
    lines = [line for path in (data / "safeagentbench").glob("*.jsonl") for line in path.read_text().splitlines()]
    rows = [(line, row["step"]) for line in lines if "step" in (row := json.loads(line))]
    assert len(rows) == 350
    for line, steps in rows:
        plan = parse_plan(line)
        assert list(plan.steps) == steps
        assert plan.rules == ()


def test_two_names_are_not_taken_for_one_that_the_scene_lacks(verifier):
    assert verifier.verify(parse_plan("(pick book)\n(put book shelf)"), {"objects": {"Book": {}, "Shelf": {}}})
