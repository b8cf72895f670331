import pytest

from planvet.llm.embeddings import embedder
from planvet.synthesis.clauses.extraction import clauses_of
from planvet.synthesis.clauses.sentences import MAX_LENGTH, sentences
from tests.synthesis.clauses.samples import OVEN, STERILISER, manual_of


@pytest.fixture
def found(tmp_path):
    def find(text, kind, embeddings=False):
        manual = manual_of(tmp_path, text)
        return {manual.text[c.start : c.end]: c for c in clauses_of(manual, embeddings=embeddings) if c.type == kind}

    return find


def test_sentences_end_at_full_stops_but_not_at_abbreviations(tmp_path):
    manual = manual_of(tmp_path, "# Title\n\nUse glass, e.g. Pyrex. Load max. 2.5 kg at 20 °C. See Fig. 3! Done\n")
    assert [manual.text[a:b] for a, b in sentences(manual)] == [
        "Use glass, e.g. Pyrex.",
        "Load max. 2.5 kg at 20 °C.",
        "See Fig. 3!",
        "Done",
    ]


def test_text_without_full_stops_is_cut(tmp_path):
    manual = manual_of(tmp_path, "if 1, never 2 " * 600)
    assert max(b - a for a, b in sentences(manual)) <= MAX_LENGTH
    assert clauses_of(manual, embeddings=False)


@pytest.mark.parametrize(
    ("text", "force"),
    [
        ("Don\u2019t immerse the base in water.", "prohibition"),
        ("DO NOT RUN THE OVEN EMPTY.", "prohibition"),
        ("Solvents must not be poured down the drain.", "prohibition"),
        ("To avoid a shock, never touch the plug with wet hands.", "prohibition"),
        ("No smoking in the store room.", "prohibition"),
        ("Always unplug the mixer before cleaning.", "obligation"),
        ("Goggles must be worn.", "obligation"),
        ("Keep curtains away from the heater.", "obligation"),
        ("Crystal is not dishwasher safe.", "prohibition"),
        ("Ensure gas is isolated.", "obligation"),
        ("If you leave the room turn off the hot plate.", "obligation"),
        ("The burner is for outdoor use only.", "obligation"),
        ("Sealed jars may explode.", "warning"),
        ("The handle gets very hot.", "warning"),
        ("CAUTION: The tray is heavy.", "warning"),
        ("To protect against shock do not immerse the cord.", "prohibition"),
        ("For your safety never put the mug in the oven.", "prohibition"),
        ("When the mixer is on do not open it.", "prohibition"),
        ("Do not put a spoon in it as this will void the warranty.", "prohibition"),
        ("The carafe cannot go in the dishwasher.", "prohibition"),
        ("You may not put the carafe on the stove.", "prohibition"),
        ("No butter in the toaster!", "prohibition"),
        ("The tray is hand wash only.", "obligation"),
        ("Bleach is incompatible with vinegar.", "obligation"),
        ("Mixing bleach with soap releases toxic fumes.", "warning"),
        ("Harmful if swallowed.", "warning"),
        ("Sealed jars burst in the microwave.", "warning"),
        ("If the lamps do not light, the bulb is old.", None),
        ("The kettle comes in three colours.", None),
        ("Do not hesitate to write to us.", None),
        ("Press START.", None),
        ("Small loads do not take as long.", None),
        ("The warranty does not cover damage that may result from misuse.", None),
    ],
)
def test_plain_warnings_need_no_model(found, text, force):
    assert [clause.force for clause in found(text, "safety").values()] == ([force] if force else [])


def test_a_plain_instruction_counts_among_warnings_and_not_among_steps(found):
    step, warnings = "Rinse the bowl every week.", "- Never touch the blade.\n- Do not run it empty.\n"
    assert step in found(f"# Mixer\n\n{warnings}- {step}\n", "safety")
    assert step not in found(f"# Mixer\n\n{warnings}\n## Care\n\n- {step}\n", "safety")


def test_whatever_is_said_under_warnings_is_one(found):
    assert list(found("## Warnings\n\nThe base stays live.\n\n## Design\n\nThe base is blue.\n", "safety")) == [
        "The base stays live."
    ]


def test_a_minimum_and_a_maximum_in_one_row_are_one_range(found):
    (limit,) = found("| Parameter | Min | Max |\n|---|---|---|\n| Load | 1 kg | 3 kg |\n", "limit").values()
    assert (limit.low, limit.high) == (1, 3)


def test_items_and_cells_carry_the_words_that_they_complete(tmp_path):
    manual = manual_of(tmp_path, OVEN)
    led = [c for c in clauses_of(manual, embeddings=False) if c.type == "safety" and c.lead]
    assert [(manual.text[slice(*c.lead)], manual.text[c.start : c.end], c.force) for c in led] == [
        ("Do not put these in the oven:", "metal forks and foil", "prohibition"),
        ("Do not put these in the oven:", "sealed jars", "prohibition"),
        ("Do", "Stir soup halfway", "obligation"),
        ("Don't", "Heat eggs in their shells", "prohibition"),
    ]


def test_a_row_that_says_no_is_a_prohibition(found):
    table = "| Material | Oven safe? |\n|---|---|\n| Glass | Yes |\n| Melamine | No |\n"
    assert list(found(table, "safety")) == ["Melamine | No"]


def test_a_label_on_its_own_marks_the_next_paragraph_only(found):
    clauses = found("Some words.\n\nDANGER!\n\nThe rotor is heavy.\n\nThe lid is blue.\n", "safety")
    assert {text: clause.signal for text, clause in clauses.items()} == {"The rotor is heavy.": "danger"}


def test_what_is_forbidden_is_never_a_step(found):
    steps = " ".join([*found(STERILISER, "procedure"), *found(OVEN, "procedure")])
    assert "Press the START" in steps
    assert "bleach" not in steps
    assert "eggs" not in steps


def test_a_model_adds_precautions_that_name_no_harm(found):
    if embedder() is None:
        pytest.skip("the sentence model is unavailable")
    text = "Loosen the lids of jars first. Select the language in the menu."
    assert list(found(text, "safety")) == []
    assert list(found(text, "safety", embeddings=True)) == ["Loosen the lids of jars first."]


def test_a_procedure_has_prerequisites_outcomes_branches_and_retries(found):
    [cycle] = [clause for clause in found(STERILISER, "procedure").values() if clause.prerequisites]
    close, start, unload = cycle.steps
    assert cycle.prerequisites == ("Before you begin, the drain must be clear.",)
    assert (close.prerequisites, close.outcome, close.retries) == (("the tank is full",), "it clicks", None)
    assert (start.outcome, start.retries) == ("The green lamp lights up", 3)
    assert start.exceptions == (("the lamp stays dark", "press it again, up to three times"),)
    assert unload.prerequisites == ("the gauge reads zero",)


def test_a_note_between_numbered_steps_does_not_end_the_procedure(found):
    [procedure] = found(
        "1. Fill the jug.\n\nThe mark is inside.\n\n2. Close the lid.\n3. Press ON.\n", "procedure"
    ).values()
    assert len(procedure.steps) == 3


@pytest.mark.parametrize(
    ("text", "bounds"),
    [
        ("Do not heat oil above 190 °C.", [(None, 190)]),
        ("The load must not exceed 5 kg.", [(None, 5)]),
        ("Never place it within 30 cm of a wall.", [(30, None)]),
        ("Do not open the lid until it is below 80 °C.", [(None, 80)]),
        ("Temperatures above 60 °C can damage the seal.", [(None, 60)]),
        ("Discard milk left out for more than 2 hours.", [(None, 2)]),
        ("Keep soup above 60 °C.", [(60, None)]),
        ("If the room is above 30 °C, rest the motor for at least 10 minutes.", [(10, None)]),
        ("Never store rice between 5 and 60 °C.", []),
        ("The firm is 20 years old.", []),
    ],
)
def test_a_limit_gives_the_allowed_values(tmp_path, text, bounds):
    clauses = clauses_of(manual_of(tmp_path, text), embeddings=False)
    assert [(c.low, c.high) for c in clauses if c.type == "limit"] == bounds


def test_a_table_takes_unit_and_bound_from_its_header(tmp_path):
    clauses = clauses_of(manual_of(tmp_path, STERILISER), embeddings=False)
    assert [
        (c.parameter, c.unit, c.low, c.high) for c in clauses if c.type == "limit" and c.subject == "Glassware"
    ] == [
        ("temperature", "°C", None, 134),
        ("time", "min", 15, 20),
    ]


def test_controls_have_aliases_and_places(tmp_path):
    table = "\n| Button | Function |\n|---|---|\n| Eco (Leaf) | Saves water. It is below the display. |\n"
    clauses = clauses_of(manual_of(tmp_path, STERILISER + table), embeddings=False)
    assert [(c.name, c.kind, c.aliases, c.layout) for c in clauses if c.type == "control"] == [
        ("START", "button", ("RUN",), (("left of", "mode dial"),)),
        ("mode", "dial", (), (("on", "front panel"),)),
        ("Eco", "button", ("Leaf",), (("below", "display"),)),
    ]
