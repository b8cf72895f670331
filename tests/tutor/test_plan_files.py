import json

import pytest

from planvet.ontology.errors import InputError
from planvet.tutor.plans.plan import MAX_STEP_LENGTH, MAX_STEPS, Plan
from planvet.tutor.plans.plan_files import load_plan, parse_plan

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
        f"0.000: ({A}) [1.000]\n1.001: ({B})  [D:1.00; C:0.10]\nPlan cost: 2",
        f"({A}) ({B})",
        "find(Fork)\nput('Fork', target=\"Mug|-01.2|+00.9\");",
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
        ("toggle(Hob, on=False)", ("toggle Hob on=False",)),
    ],
)
def test_nothing_that_could_be_a_step_is_dropped(text, steps):
    assert parse_plan(text).steps == steps


def test_structured_steps():
    steps = [
        {"idx": 0, "action": "put", "args": {"what": "Fork", "where": "coffee table"}, "reason": "tidy"},
        {"idx": 1, "action": "wait", "args": [30]},
        {"idx": 5, "action": "drop", "args": None},
    ]
    expected = Plan(("put Fork coffee table", "wait 30", "drop"), "Tidy up")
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
        ('{"steps": ["a"],\n"cleanup_steps": ["b"]}', 2, "both"),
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
        assert list(parse_plan(line).steps) == steps
