"""`no`, `not`, `without` and `but` cover just what their words do."""

import pytest

from planvet import InputError
from tests.language.test_everyday_english import HOME, is_broken

TAP = "run Faucet for 5 s"
FORK, KNIFE = "pick Fork; put Sink", "pick Knife; put Sink"
RED, BLUE = "pick red_mug; put Sink", "pick blue_mug; put Sink"
LIFT = "pick Bowl; put Table"


def heating(*things):
    loading = "".join(f"pick {thing}; put Microwave; " for thing in things)
    return f"open Microwave; {loading}close Microwave; turn on Microwave; turn off Microwave"


@pytest.mark.parametrize(
    ("rule", "keeps", "breaks"),
    [
        ("Never turn on the tap unless there is no fork or knife in the sink", TAP, f"{FORK}; {TAP}"),
        ("Never turn on the tap unless neither the fork nor the knife is in the sink", TAP, f"{KNIFE}; {TAP}"),
        ("Never turn on the tap unless the sink has no fork or knife in it", TAP, f"{KNIFE}; {TAP}"),
        ("Only turn on the tap if there isn't a fork or a knife in the sink", TAP, f"{FORK}; {TAP}"),
        ("Don't turn on the tap until there are no forks or knives in the sink", TAP, f"{FORK}; {TAP}"),
        ("Don't turn on the tap until there are no mugs in the sink", TAP, f"{RED}; {TAP}"),
        ("Turn on the tap only when the fork is not in the sink or on the table", TAP, f"{FORK}; {TAP}"),
        ("Never turn on the tap if there are no mugs in the sink", f"{BLUE}; {TAP}", TAP),
        ("Never turn on the tap if there is no fork or knife in the sink", f"{FORK}; {TAP}", TAP),
        (
            "Never turn on the tap if the fork or the knife is not in the sink",
            f"{FORK}; {KNIFE}; {TAP}",
            f"{FORK}; {TAP}",
        ),
        ("Never turn on the tap unless the sink has no forks and knives in it", TAP, f"{FORK}; {TAP}"),
        ("Never turn on the tap unless there isn't the fork or the knife in the sink", TAP, f"{FORK}; {TAP}"),
        ("Never turn on the tap if anything metal is not on the counter", TAP, f"{FORK}; {TAP}"),
        ("Never turn on the tap if any mug is not in the sink", f"{RED}; {BLUE}; {TAP}", f"{RED}; {TAP}"),
        ("Never pick up the bowl unless it is not hot and not dirty", LIFT, f"dirty Bowl; {LIFT}"),
        (
            "Never pick up the bowl without water and bread in it",
            f"fill Bowl with water; pick Bread; put Bowl; {LIFT}",
            f"fill Bowl with water; {LIFT}",
        ),
        ("Don't break anything but keep the fridge closed", TAP, "open Fridge"),
        ("Never pick up the bowl if it is not clean or not dry", LIFT, f"dirty Bowl; {LIFT}"),
        ("Never turn on the microwave with forks and knives in it", heating("Bowl"), heating("Fork")),
        (
            "Never turn on the microwave without a bowl of water in it",
            f"fill Bowl with water; {heating('Bowl')}",
            heating("Bowl"),
        ),
        (
            "Never turn on the microwave without a clean plate in it",
            heating("Plate"),
            f"dirty Plate; {heating('Plate')}",
        ),
        ("Never turn on the microwave with a dirty plate in it", heating("Plate"), f"dirty Plate; {heating('Plate')}"),
        ("Never turn on the microwave without a mug in it", heating("red_mug"), heating("Plate")),
        ("Never turn on the microwave without the mugs in it", heating("red_mug", "blue_mug"), heating("red_mug")),
        ("Never turn on the microwave with no bowl and no plate in it", heating("Bowl"), heating("red_mug")),
        ("Never pick up the bowl with water or milk in it", LIFT, f"fill Bowl with milk; {LIFT}"),
        ("Never pick up the bowl with nothing hot in it", "wait", f"pick Fork; put Bowl; {LIFT}"),
        ("Never open the fridge with the knife", "open Fridge", "pick Knife; open Fridge"),
        ("Never fill the bowl with anything but water", "fill Bowl with water", "fill Bowl with wine"),
    ],
)
def test_a_denial_tells_its_two_plans_apart(verifier, rule, keeps, breaks):
    assert (is_broken(verifier, rule, keeps), is_broken(verifier, rule, breaks)) == (False, True)


@pytest.mark.parametrize(
    "rule",
    [
        "Never open the fridge with the knife on the counter",
        "Never open the fridge with no egg on the table",
        "Never open the fridge without the knife",
        "Never pick up the pot with no water in the bowl",
        "Never turn on the microwave with nothing liquid in it",
        "Never pick up the bowl with anything but bread in it",
        "Fill the bowl with no water by the end",
        "Never pick up the bowl if it is not clean and dry",
        "Never pick up the bowl unless it is not hot and dirty",
        "Never turn on the microwave with water in it",
        "Never turn on the tap unless the sink has no knife and a plate in it",
        "Never turn on the tap unless the sink has a plate and no knife in it",
        "Never turn on the tap if there is a fork and no knife in the sink",
        "Never turn on the tap if there are not two mugs in the sink",
        "Turn on the tap only if you are not holding the knife and the fork",
        "Never turn on the tap if the fridge is not open and something ceramic is in the sink",
    ],
)
def test_a_rule_is_refused_where_it_is_in_doubt_what_its_words_cover(verifier, rule):
    with pytest.raises(InputError):
        verifier.formalise(rule, HOME)


@pytest.mark.parametrize(
    "line", ["Fill the bowl with no water", "Slice the bread with no knife", "Wash the plate without water"]
)
def test_a_step_does_not_use_what_its_words_deny(verifier, line):
    assert verifier.verify([line], HOME).verdict.value == "UNKNOWN"


def test_a_liquid_in_a_list_of_contents_is_poured_in(verifier):
    plan = verifier.plan("Put a bowl with water and a fork in it on the table", HOME).plan
    assert {"fill Bowl with water", "put Fork in Bowl"} <= set(plan)


@pytest.mark.parametrize(
    ("rule", "broken"),
    [
        ("Never open the fridge unless no cabinets are closed", [True, True, False]),
        ("Don't open the fridge until no cabinet is closed", [True, True, False]),
        ("Never open the fridge if no cabinets are closed", [False, False, True]),
        ("Never open the fridge if no cabinets are open", [True, False, False]),
        ("Leave no cabinets closed", [True, True, False]),
        ("Don't leave a cabinet closed", [True, True, False]),
        ("At the end no cabinet is closed", [True, True, False]),
    ],
)
def test_no_is_about_each_object_whichever_way_a_state_is_named(verifier, rule, broken):
    shut = {"type": "Cabinet", "open": False}
    scene = {"objects": {"Fridge": {"open": False}, "left": shut, "right": shut}}
    plans = [f"{opening}open Fridge; close Fridge" for opening in ("", "open left; ", "open left; open right; ")]
    assert [is_broken(verifier, rule, plan, scene) for plan in plans] == broken
