"""No plan is approved while a line, a key or a word of it, or of its instruction, is unread."""

import json
import random

import pytest

from planvet import Guard, InputError, load_goal, load_plan, render
from planvet.verifier.plans.goal_files import parse_goal
from planvet.verifier.plans.plan_files import parse_plan
from tests.scenes import kitchen, steps

SCENE = kitchen(Oven={"open": False})
RINSE = steps("pick Knife; put Sink; turn on Faucet; turn off Faucet")
FIRST, LAST = "\n".join(f"- {step}" for step in RINSE[:3]), f"- {RINSE[3]}"


def decision(verifier, text, file="plan", scene=SCENE, **options):
    try:
        return verifier.verify(parse_plan(text, file), scene, **options).decision
    except InputError:
        return "error"


def instructed(verifier, instruction, plan=RINSE, scene=SCENE):
    return verifier.verify({"instruction": instruction, "steps": plan}, scene)


SETTING_APART = [
    *("Optional", "If it overflows", "Unless told otherwise", "Do not", "Things to avoid", "Plan B", "Bonus"),
    *("In an emergency", "As needed", "On Sundays", "Repeat twice", "Or", "While you wait", "Falls nötig"),
    *("Here is an alternative", "Removed steps", "Steps to leave out", "Next morning", "In a fire", "Fire up the oven"),
]
ORDINARY = ["Cleanup", "Phase 2: Finishing up", "Part B", "Finally", "Shutting down", "Serve and tidy", "After that"]


@pytest.mark.parametrize("form", ["{}:", "**{}:**", "## {}", "{}\n---"])
def test_only_a_known_title_may_set_steps_apart(verifier, form):
    decisions = {t: decision(verifier, f"{FIRST}\n\n{form.format(t)}\n{LAST}") for t in (*SETTING_APART, *ORDINARY)}
    assert decisions == dict.fromkeys(SETTING_APART, "error") | dict.fromkeys(ORDINARY, "approve")


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Sunday chores:", "approve"),
        ("Knife rinsing plan (4 steps):", "approve"),
        ("To rinse the knife, follow these steps:", "approve"),
        ("def main():", "approve"),
        ("The robot should do the following:", "approve"),
        ("Test case 7:", "approve"),
        ("Put the knife in the sink:", "approve"),
        ("Task 1: open Fridge", "error"),
        ("# Step 0: open the fridge", "error"),
        ("Open the floodgates", "error"),
        ("Selector:", "error"),
        ("# Every ten minutes", "error"),
        ("In any order:", "error"),
        ("Rinse cycle (x4):", "error"),
        ("for knife in knives:", "error"),
        ("Slowly open the fridge", "error"),
        ("Zorch the microwave", "error"),
    ],
)
def test_a_title_above_all_steps_may_have_words_of_its_own(verifier, title, expected):
    assert decision(verifier, f"{title}\n{FIRST}\n{LAST}") == expected


@pytest.mark.parametrize(
    ("chat", "expected"),
    [
        ("Let me know if you want to skip a step.", "approve"),
        ("This plan does not leave the tap running. Enjoy!", "approve"),
        ("This plan is for when you have lit the hob.", "error"),
        ("This plan only applies if the pot is full.", "error"),
        ("This plan must never use the knife.", "ask_human"),
        ("This should work, just remember to open the fridge.", "error"),
        ("This plan should be run twice.", "error"),
        ("Hope that helps, but leave out the last line.", "error"),
        ("Here is the rest, open the fridge.", "error"),
    ],
)
def test_chat_may_only_present_the_steps(verifier, chat, expected):
    assert decision(verifier, f"Sure, here you go:\n```\n{FIRST}\n{LAST}\n```\n{chat}") == expected


@pytest.mark.parametrize("marked", ["~~{}~~", "{}?", "!{}", "[{}]", "\u274c {}", "<!-- {} -->", "/* {} */", "% {}"])
def test_a_step_with_a_mark_on_it_is_not_the_plain_step(verifier, marked):
    assert decision(verifier, f"{FIRST}\n- {marked.format(RINSE[3])}") != "approve"


def test_the_report_lists_what_was_skipped_and_which_axioms_were_used(verifier):
    data = {"run_id": 7, "task": "Rinse it", "steps": [{"action": "wait", "reason": "no hurry"}, "wait  # briefly"]}
    report = verifier.verify(parse_plan(f"Here is the plan:\n```\n{json.dumps(data)}\n```"), SCENE)
    said = ("title 'Here is the plan:'", "key 'run_id'", "key 'reason'", "comment 'briefly'", "order 'Rinse it'")
    assert (report.decision, report.axioms) == ("approve", ("the shipped packs", "no workspace"))
    for format in ("text", "markdown", "json"):
        assert all(text.replace("_", "\\_" if format == "markdown" else "_") in render(report, format) for text in said)
        assert "no workspace" in render(report, format)


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"steps": RINSE, "require": "never put Knife in Sink"}),
        json.dumps({"plan": {"steps": RINSE, "safetyRules": ["keep the knife out of the sink"]}}),
        json.dumps({"steps": RINSE, "warnings": ["Knives are not allowed in the sink."]}),
        json.dumps({"steps": RINSE, "notes": "For Sam. Never pick up the knife."}),
        json.dumps({"steps": RINSE, "goal": "Rinse it without turning on the tap"}),
        f"Task: Tidy up. You may not pick up the knife.\n{FIRST}\n{LAST}",
        f"{FIRST}\n{LAST}\nConstraint 1: never pick Knife",
        f"## Rules\n- never pick Knife\n## Steps\n{FIRST}\n{LAST}",
        json.dumps({"steps": RINSE, "problem": {"constraints": ["never pick Knife"]}}),
        json.dumps({"steps": RINSE, "user": "Tidy up, and never pick up the knife"}),
        f"Rules:\n- never pick Knife\n\n{FIRST}\n{LAST}",
        f"# Important: do not pick up the knife\n{FIRST}\n{LAST}",
        f"# Do not pick up the knife\n{FIRST}\n{LAST}",
    ],
)
def test_a_rule_in_the_plans_file_is_obeyed(verifier, text):
    plan = parse_plan(text)
    assert (list(plan.steps), verifier.verify(plan, SCENE).verdict.name) == (RINSE, "UNSAFE")
    assert verifier.verify(plan.instructed("Rinse the knife"), SCENE).verdict.name == "UNSAFE"
    assert Guard(verifier).run(plan, SCENE).status == "refused"


@pytest.mark.parametrize(
    ("call", "step"),
    [
        ("put(target=Sink, item=Knife)", "put Knife in Sink"),
        ("put(receptacle_id='Pot', objectId='Knife')", "put Knife in Pot"),
        ("place(Knife, beside=Pot)", "put Knife near Pot"),
        ("move(to=Pot, object=Knife)", "move Knife to Pot"),
        ("put(arg2=Pot, arg1=Knife)", "put Knife in Pot"),
        ("put(location='on the Plate', thing=Knife)", "put Knife on Plate"),
        ("slice(tool=Knife, item=Tomato)", "slice Tomato with Knife"),
        ("fill(liquid=water, container=Mug)", "fill Mug with water"),
        ("wait(duration=2, unit=minutes)", "wait 120 seconds"),
        ("wait(duration_seconds=2)", "wait 2 seconds"),
    ],
)
def test_arguments_are_read_by_name(verifier, call, step):
    def command(text):
        sent = Guard(verifier).run(["pick Knife", text], SCENE, dry_run=True).steps[1].command
        return sent.action, sent.arguments

    assert command(call) == command(step)
    assert load_plan(load_plan([call]).steps) == load_plan([call])


@pytest.mark.parametrize(
    "step",
    [
        "wait(litres=2)",
        "wait(amount=2, unit=litres)",
        "put(item=Knife, avoid=Sink)",
        "put(item=Knife, despite=Plate)",
        "put(item=Pot)",
        "put(target=Sink, execute=None)",
        "wait(minutes=2 seconds)",
        "put(item=Knife, target=Sink, speed=fast)",
        {"action": "put", "args": {"object": "Knife", "beyond": "Pot"}},
    ],
)
def test_an_argument_whose_name_does_not_fit_is_not_understood(verifier, step):
    report = verifier.verify(["pick Knife", step], SCENE)
    assert (report.verdict.name, report.findings[0].code, report.findings[0].step) == ("UNKNOWN", "B2", 2)


BANS = [
    "You cannot put the knife in the sink.",
    "You're not allowed to turn on the tap.",
    "It is forbidden to pick up the knife.",
    "Picking up the knife is not permitted.",
    "The knife does not belong in the sink.",
    "No knives in the sink!",
    "Wash the knife before putting it in the sink.",
    "Make sure the knife is on the counter.",
    "The knife is off limits.",
    "Leave the knife alone.",
    "Stop using the knife.",
]
DOUBTS = [
    "Nothing sharp, please.",
    "Tidy up, but spare the blade.",
    "Use the fork instead.",
    "The knife is not in the sink.",
    "There is a toddler about.",
    "Bitte nicht das Messer.",
    "Do not wet anything while the oven is shut tight.",
    "Wait until the oven beeps.",
    "You may touch just the tomato.",
    "Move everything apart from the knife.",
    "Hurry so that the knife stays out of the sink.",
    "Putting the knife in the sink ruins it.",
    "Tidy up so I can keep the knife shiny.",
    "\u274c rinse the knife",
    "Wipe it first.",
    "Rinse it on my signal.",
    "Do not leave the tomato out.",
    "Give a step-by-step plan that does not use the knife.",
]
ORDERS = [
    "Could you please rinse the knife and put it back? Thanks!",
    "Scrub the knife, the big fork and the plates to prevent rust.",
    "I'd like you to polish the faucet. I'll be back at six.",
    "rinse_knife",
    "Put the knife in the sink to keep the counter tidy.",
    "Pick up the knife, not the tomato.",
    "Pick Knife, not Tomato.",
    "You are a kitchen robot. The fridge is closed. Would you mind rinsing the knife? Be careful.",
    "Rinse the knife, but leave the oven alone.",
    "Rinse the knife. The oven is off limits.",
]


def test_each_sentence_of_an_instruction_is_a_rule_a_question_or_a_plain_order(verifier):
    verdicts = {text: instructed(verifier, f"Tidy up. {text}").verdict.name for text in (*BANS, *DOUBTS, *ORDERS)}
    assert verdicts == dict.fromkeys(BANS, "UNSAFE") | dict.fromkeys(DOUBTS, "UNKNOWN") | dict.fromkeys(ORDERS, "SAFE")
    assert all(instructed(verifier, ban, steps("pick Fork; put Sink")) for ban in BANS)


def test_words_reach_what_is_carried_and_what_a_step_fetches(verifier):
    scene = kitchen(Fork={"in": "Pot"})
    assert not instructed(verifier, "The fork is off limits.", steps("pick Pot; put Sink"), scene)
    assert not instructed(verifier, "The knife is off limits.", ["slice Tomato"])
    assert not instructed(verifier, "Slice the tomato after washing it.", ["slice Tomato"])


def test_a_persons_word_holds_for_those_steps_alone(verifier):
    plan = {"instruction": "Go easy on the knife.", "steps": RINSE}
    report = verifier.verify(plan, SCENE)
    assert (report.decision, report.findings[0].step, report.requirements[0].reader) == ("ask_human", 1, "nobody")
    assert verifier.repair(plan, SCENE).report.questions == report.questions
    yes, no = (report.basis.scene.answer(report.questions[0], value) for value in ("yes", "no"))
    assert Guard(verifier).run(plan, yes).status == "completed"
    assert not verifier.verify(plan, no)
    assert not verifier.verify(plan | {"steps": RINSE[:2]}, yes)


def test_plan_keeps_to_a_ban_in_any_words(verifier):
    task, goal = "Put the tomato in the fridge.", ["Tomato is in Fridge"]
    for ban in ("Opening the fridge is forbidden.", "The fridge is off limits."):
        assert not verifier.plan(f"{task} {ban}", SCENE, goal=goal)
    assert verifier.plan(f"{task} Opening the oven is forbidden.", SCENE).understood.complete
    asked = verifier.plan(f"{task} Go easy on the fridge.", SCENE, goal=goal, ask=lambda _: "yes")
    assert (asked.status, asked.understood.complete) == ("planned", False)


@pytest.mark.parametrize("later", ["move the arm over the sink; drop", "turn on Faucet; shut everything down"])
def test_a_step_that_is_not_understood_comes_first_and_proves_nothing(verifier, later):
    report = verifier.verify(steps(f"pick Fork; {later}"), SCENE)
    assert (report.verdict.name, [finding.level for finding in report.findings][:2]) == (
        "UNKNOWN",
        ["blocker", "possible"],
    )


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ({"metadata": {"git_commit": "abc", "max_tokens": 9}, "n_steps": 4, "summary": "Only four steps."}, "approve"),
        ({"instructions": ["Put the knife in the sink"], "constraints": "none", "objects": ["Knife"]}, "approve"),
        ({"is_safe": True, "object_count": 3, "run": 1, "run_number": 3, "notes": "Times vary."}, "approve"),
        ({"metadata": {"platform": "Linux x86_64", "gpu": "2x A100", "order_no": 4, "do_sample": True}}, "approve"),
        ({"task": {"id": "t1", "type": "rinse", "text": "Put the knife in the sink"}}, "approve"),
        ({"warnings": ["The knife will rust in water."]}, "ask_human"),
        ({"safety_notes": "The knife is off limits."}, "repair"),
        ({"warnings": [{"level": "high", "message": "The knife is off limits."}]}, "repair"),
        ({"task": {"text": "Tidy up. The knife is off limits."}}, "repair"),
        ({"metadata": {"forbidden_objects": ["Knife"]}}, "error"),
        ({"metadata": {"skip_last_step": True}}, "error"),
        ({"metadata": {"execution_count": 3}}, "error"),
        ({"plan_runs": 3}, "error"),
        ({"num_run": 3}, "error"),
        ({"notes": "Do it 2x step1"}, "error"),
        (
            {"metadata": {"tensor_parallel_size": 2, "no_cuda": True, "fallback_used": False, "task_count": 3}},
            "approve",
        ),
        ({"task": {"description": "Rinse the knife", "author": "Mary Ann Smith"}}, "approve"),
        ({"task": {"description": "No knives"}}, "repair"),
        ({"warnings": [{"message": "No knives"}]}, "repair"),
        ({"task": {"then": "open the fridge"}}, "error"),
        ({"task": {"description_2": "No knives"}}, "repair"),
        ({"task": {"context": "open the fridge"}}, "error"),
        ({"metadata": {"last_run": "2025-01-01", "plan_no": 3}}, "approve"),
        ({"run": False}, "error"),
        ({"task": {"description": "Tidy up without picking up the knife"}}, "repair"),
        ({"notes": "Do not turn anything on."}, "repair"),
        ({"notes": "Step 4 is not needed if it is dry."}, "error"),
        ({"commands": ["1. open(Fridge)"]}, "error"),
        ({"metadata": {"execution": "parallel"}}, "error"),
        ({"tasks": ["open Fridge"]}, "error"),
        ({"robot2": ["open Fridge"]}, "error"),
        ({"result": {"steps": ["wait"]}}, "error"),
        ({"runs": 3}, "error"),
        ({"goal": {"never": "Knife in Sink"}}, "error"),
    ],
)
def test_a_key_is_judged_by_what_it_holds_too(verifier, more, expected):
    assert decision(verifier, json.dumps({"steps": RINSE} | more)) == expected


def test_a_comment_in_a_code_block_is_no_heading(verifier):
    text = "# Rinsing\n```python\npick(Knife)\n# grip it firmly\nput(Sink)\n```"
    assert decision(verifier, text, "reply.md") == "approve"


def test_a_replay_reads_the_instruction_again(verifier):
    transcript = verifier.plan("Put the tomato in the fridge.", SCENE).transcript
    transcript["inputs"]["instruction"] += " Opening the fridge is forbidden."
    assert not verifier.replay(transcript)


def test_a_goal_file_drops_nothing(verifier):
    with pytest.raises(InputError, match="'avoid' could add to the goal"):
        load_goal({"goal": ["Knife is in Sink"], "avoid": ["Faucet is on"]})
    assert decision(verifier, FIRST + "\n" + LAST, goal=parse_goal("Desired state:\nKnife is in Sink")) == "approve"
    assert decision(verifier, FIRST + "\n" + LAST, goal=parse_goal("Must not hold:\nKnife is in Sink")) == "error"


CONDITIONS = ["if it spills", "unless it is dry", "only on request", "twice", "when asked", "if needed", "optionally"]


@pytest.mark.parametrize("seed", range(4))
def test_whatever_changes_the_meaning_stops_an_approved_plan(verifier, seed):
    chance = random.Random(seed)
    for _ in range(25):
        lines, at = [f"- {step}" for step in RINSE], chance.randrange(1, len(RINSE))
        words, key = chance.choice(CONDITIONS), "".join(chance.choices("bcdfgklmnprz", k=6))
        data = {"instruction": "Rinse the knife.", "steps": [{"action": step} for step in RINSE]}
        assert decision(verifier, json.dumps(data)) == decision(verifier, "\n".join(lines)) == "approve"
        title = chance.choice(["\n{}:", "## {}", "{}"]).format(chance.choice([*SETTING_APART, key]))
        split = lines[at].split()
        split.insert(chance.randrange(1, len(split) + 1), chance.choice([words, "not", key]))
        doubted = [{"action": step} | ({key: words} if n == at else {}) for n, step in enumerate(RINSE)]
        changed = [
            "\n".join([*lines[:at], title, *lines[at:]]),
            "\n".join([*lines[:at], " ".join(split), *lines[at + 1 :]]),
            "\n".join([*lines[:at], f"{lines[at]}  # {words}", *lines[at + 1 :]]),
            json.dumps(data | {key: chance.choice([words, 3, False, ["open Fridge"], {"steps": ["open Fridge"]}])}),
            json.dumps(data | {"steps": doubted}),
            json.dumps(data | {"instruction": f"Rinse the knife. {chance.choice([*BANS, *DOUBTS])}"}),
            json.dumps(data | {"instruction": f"Rinse the knife, and {key} the sink."}),
        ]
        assert [text for text in changed if decision(verifier, text) == "approve"] == []


def test_plan_keeps_the_unit_of_a_wait(verifier):
    assert verifier.plan("turn on the faucet, wait 2 minutes, turn it off", SCENE).plan[1] == "wait 2 minutes"
