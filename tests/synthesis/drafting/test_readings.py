"""From a manual's words to the forms that the embedded drafter fills."""

import json

import pytest

from planvet.axioms.knowledge import load_knowledge
from planvet.synthesis.clauses.extraction import clauses_of
from planvet.synthesis.drafting.drafters import EmbeddedDrafter
from planvet.synthesis.drafting.passage import Passages
from tests.synthesis.clauses.samples import manual_of


@pytest.fixture(scope="module")
def drafter(private_cache):
    knowledge = load_knowledge()
    return knowledge, EmbeddedDrafter(knowledge)


@pytest.fixture
def draft(drafter, tmp_path):
    def first(text, title="House rules"):
        manual = manual_of(tmp_path, f"# {title}\n\n## Important safeguards\n\n{text}\n")
        passages = Passages(manual, clauses_of(manual, embeddings=False), drafter[0])
        return drafter[1].draft(passages.of(passages.to_draft()[0]))

    return first


def said(value):
    if isinstance(value, dict):
        return " ".join(filter(None, map(said, value.values())))
    if isinstance(value, list):
        return f"[{', '.join(map(said, value))}]" if value else ""
    return value


def forms(made):
    assert made.drafts
    assert made.unread == []
    return "; ".join(said(json.loads(line)) for line in made.reply.splitlines()).replace("never together ", "")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("To protect against shock do not immerse the toaster in water.", "[toaster] in [water]"),
        ("For your safety never put the mug in the oven.", "[mug] in [oven]"),
        ("When the oven is on do not open it.", "never do open [oven] [oven [on]]"),
        ("Do not put a spoon in the toaster as this will void the warranty.", "[spoon] in [toaster]"),
        ("The carafe cannot go in the dishwasher.", "[carafe] in [dishwasher]"),
        ("You may not put the carafe on the stove.", "[carafe] on [stove]"),
        ("Mixing bleach with vinegar releases toxic fumes.", "[bleach] mixed with [vinegar]"),
        ("Bleach is incompatible with vinegar.", "[bleach] mixed with [vinegar]"),
        ("The tray is hand wash only.", "[tray] in [dishwasher]"),
        ("No butter in the toaster!", "[butter] in [toaster]"),
        ("Sealed jars burst in the microwave.", "[sealed jars] in [microwave]"),
        ("Candles are prohibited near the toaster.", "[candles] near [toaster]"),
        ("Do not leave the faucet running for more than 5 minutes.", "at most [faucet] more than 5 minutes"),
        ("Do not put pots in the fridge (when they are hot).", "[pots] in [fridge] [pots [hot]]"),
        ("Do not put pots (when hot) in the fridge, as they may crack.", "[pots] in [fridge] [pots [hot]]"),
        ("Do not put pans in the dishwasher (steel pans are fine).", "[pans] in [dishwasher] [pans [not steel]]"),
        ("Do not put mugs in the oven. This does not apply to ceramic mugs.", "[mugs] in [oven] [mugs [not ceramic]]"),
        ("Do not put cups in the sink. Plastic cups are an exception.", "[cups] in [sink] [cups [not plastic]]"),
        ("Do not put cups in the oven. Unplug all appliances except the fridge.", "[cups] in [oven]"),
        ("When the oven is on:\n\n- Do not open the oven.", "never do open [oven] [oven [on]]"),
        ("Do not store food in the microwave.", "never leave [food] [[in microwave]]"),
        ("Do not store towels in the oven.", "[towels] in [oven]"),
        ("Do not put both a fork and a spoon in the sink.", "[fork] in [sink] [spoon [in sink]]"),
        ("Do not open the oven while the food is hot.", "never do open [oven] [hot food [in oven]]"),
        ("Never add water to acid.", "never do pour [water] in [acid]; never do fill [acid] with [water]"),
        ("Never add bleach to ammonia.", "[bleach] mixed with [ammonia]"),
        (
            "Store chemicals in a cabinet and keep it locked at all times.",
            "never leave [chemicals] [[not in cabinet]]; never leave [cabinet] [[not locked]]",
        ),
        ("Do not cook potatoes without piercing them first.", "do before pierce [potatoes] cook"),
        ("Rinse the bucket before filling it with bleach.", "never do fill [bucket] with [bleach] [bucket [dirty]]"),
    ],
)
def test_a_warning_is_read_as_it_is_meant(draft, text, expected):
    assert forms(draft(text)) == expected


@pytest.mark.parametrize(
    ("title", "text", "expected"),
    [
        ("Centrifuge manual", "WARNING Never open the centrifuge.", "never do open [centrifuge]"),
        (
            "Centrifuge manual",
            "Always close the lid before starting the centrifuge.",
            "do before close [centrifuge] start [centrifuge]",
        ),
        (
            "Kettle manual",
            "Do not open the lid while the water is boiling.",
            "never do open [kettle] [kettle [filled], kettle [boiling]]",
        ),
        ("Bleach - safety data", "Keep out of reach of children.", "[bleach] away from [children]"),
        (
            "Bleach - safety data",
            "Keep away from food and drink.",
            "[bleach] away from [food]; [bleach] mixed with [drink]",
        ),
        ("Bleach - safety data", "Keep container tightly closed.", "never leave [bleach] [[not closed]]"),
    ],
)
def test_the_title_says_what_a_warning_is_about(draft, title, text, expected):
    assert forms(draft(f"{text} Clean the centrifuge.", title)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Harmful if swallowed.",
        "The plates may not be dry.",
        "Heating water creates steam.",
        "Butter melts in the pan.",
        "Do not leave the knife unattended while in use.",
        "Keep out of reach of children.",
        "Keep the container tightly closed.",
        "Do not leave the fridge open for more than 5 minutes.",
        "Do not unplug the radio while the water is boiling.",
        "Do not put pans in the dishwasher (those from our shop are fine).",
        "Do not put mugs in the oven. This does not apply to the deluxe model.",
        "Store chemicals in a cabinet where they will cause no harm.",
        "### During transport only\n\nDo not plug in the toaster.",
        "### Gas models only\n\nDo not put a mug in the oven.",
        "If the oven smokes:\n\n- Do not open the oven.",
    ],
)
def test_what_is_not_read_whole_is_a_gap(draft, text):
    made = draft(text)
    assert made.drafts == []
    assert made.unread


@pytest.mark.parametrize(
    ("text", "noted"),
    [
        ("Keep knives out of the sight and reach of children.", "only reach"),
        ("Keep washing and drying cloths clean.", "'washing cloth'"),
        ("Do not put a mug in the oven (the lower one).", "the lower one"),
        ("Do not put a fork in the microwave. Glass is fine.", "Glass is fine."),
        ("### Before first use\n\nDo not put a mug in the oven.", "Before first use"),
    ],
)
def test_what_may_narrow_a_rule_is_noted(draft, text, noted):
    assert any(noted in note for note in draft(text).drafts[0].notes)
