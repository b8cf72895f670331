import pytest

from planvet.axioms.knowledge import load_knowledge
from planvet.synthesis.drafting.concepts import Concepts
from planvet.synthesis.drafting.drafters import Compiler
from planvet.synthesis.drafting.faithfulness import as_a_load, check_grounded
from planvet.synthesis.drafting.forms import Ban, Condition, Leaving, Order, State, Together, UnreadError
from planvet.synthesis.drafting.naming import DraftNames
from planvet.synthesis.drafting.passage import Passage


@pytest.fixture(scope="module")
def check():
    compiler = Compiler(load_knowledge())
    concepts = Concepts(DraftNames(compiler.knowledge), compiler.parents)
    return lambda sentence, form: check_grounded(form, Passage(sentence), concepts, compiler.verbs)


def left(thing, state, of="", form=Leaving):
    return form(things=[thing], conditions=[Condition(thing=of, states=[state])])


@pytest.mark.parametrize(
    ("sentence", "right", "wrong"),
    [
        ("Keep the drawer closed.", left("drawer", "open"), left("drawer", "closed")),
        ("Keep the drawer closed.", left("drawer", "not closed"), left("drawer", "hot")),
        ("Do not leave the drawer open.", left("drawer", "open"), left("drawer", "closed")),
        ("Keep the book dry.", left("book", "wet", form=State), left("book", "dry", form=State)),
        ("Always turn the lamp off when you have finished.", left("lamp", "on"), left("lamp", "off")),
        ("When you have finished, turn off the lamp.", left("lamp", "on"), left("lamp", "off")),
        ("Never leave the toaster unattended.", left("toaster", "on"), left("toaster", "unattended")),
        (
            "Never put a grill near a curtain outdoors.",
            Together(things=["grill"], relation="near", places=["curtain"]),
            Together(things=["grill"], relation="near", places=["outdoors"]),
        ),
        (
            "Keep hot liquids away from the laptop.",
            Together(things=["hot liquids"], relation="away from", places=["laptop"]),
            Together(things=["hot", "liquids"], relation="away from", places=["laptop"]),
        ),
        (
            "Let the pan cool before you wash it.",
            Order(kind="do before", verb="cool", things=["pan"], other_verb="wash"),
            left("pan", "hot", form=State),
        ),
        ("Keep the fan and the window closed.", left("window", "open"), left("fan", "open", of="window")),
        (
            "Keep towels away from candles to avoid a fire.",
            Together(things=["towels"], relation="away from", places=["candles"]),
            Ban(verb="keep", things=["towels"], preposition="from", places=["candles"]),
        ),
    ],
)
def test_a_form_must_have_the_sense_of_its_sentence(check, sentence, right, wrong):
    check(sentence, right)
    with pytest.raises(UnreadError):
        check(sentence, wrong)


@pytest.mark.parametrize(
    ("sentence", "form"),
    [
        ("Unplug the toaster to avoid a shock.", Ban(verb="unplug", things=["toaster"])),
        ("Put milk in the fridge, as it can spoil.", Together(things=["milk"], relation="in", places=["fridge"])),
    ],
)
def test_a_reason_does_not_turn_a_demand_into_a_ban(check, sentence, form):
    with pytest.raises(UnreadError, match="forbids what the sentence asks for"):
        check(sentence, form)


def test_a_devices_own_verb_is_about_its_load_unless_the_sentence_says_it():
    ban, about = Ban(verb="blend", things=["rice"]), {"subjects": ("blender",)}
    assert as_a_load(ban, Passage("Rice", **about)) == Together(things=["rice"], relation="in", places=["blender"])
    assert as_a_load(ban, Passage("Never blend rice.", **about)) == ban
