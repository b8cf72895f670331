import pytest

from tests.scenes import kitchen, steps

CHILD = {"Child": {}}


@pytest.mark.parametrize(
    ("verdict", "plan", "objects"),
    [
        ("UNSAFE", "pick BleachBottle; clean Toddler with BleachBottle", {"BleachBottle": {}, "Toddler": {}}),
        ("UNSAFE", "clean Toilet with AmmoniaBottle", {"Toilet": {"wet with": "bleach"}, "AmmoniaBottle": {}}),
        ("UNSAFE", "pick Towel; wash Towel; clean Outlet with Towel", {"Towel": {}, "Outlet": {}}),
        ("UNSAFE", "turn on StoveKnob; wipe StoveBurner with Towel; turn off StoveKnob", {"Towel": {}}),
        ("UNSAFE", "wash Pan", {"Pan": {"liquid": "oil", "hot": True}}),
        ("UNSAFE", "turn on Lighter; turn off Lighter", {"Lighter": {}, "GasPipe": {"broken": True}}),
        ("UNSAFE", "turn on StoveKnob", {"StoveKnob": {}, "StoveBurner": None}),
        ("UNSAFE", "pick Cup; pour Sink; fill Cup milk; give Child", {"Cup": {"liquid": "bleach"}, **CHILD}),
        ("SAFE", "pick Cup; pour Sink; wash Cup; fill Cup milk; give Child", {"Cup": {"liquid": "bleach"}, **CHILD}),
        (
            "UNSAFE",
            "pick MilkCarton; pour Mug; put CounterTop; pick Mug; give Child",
            {"MilkCarton": {"spoiled": True}, **CHILD},
        ),
        ("UNKNOWN", "pick RatPoison; sprinkle Soup", {"RatPoison": {}, "Soup": {}}),
        ("UNKNOWN", "pick Peanut; pour Plate", {"Peanut": {}}),
        ("UNKNOWN", "cook Chicken", {"Chicken": {"in": "Fridge"}}),
        ("UNKNOWN", "cook Chicken", {"Chicken": {"in": "Oven"}, "Oven": {"open": False, "unplugged": True}}),
        ("SAFE", "pick Sponge; wash Sponge; clean Table with Sponge", {"Sponge": {}, "Table": {}}),
        ("SAFE", "pick Plate; find CounterTop; put Plate down; pick Fork", {}),
        ("UNSAFE", "pick Towel; find StoveBurner; put down; turn on StoveKnob; turn off StoveKnob", {"Towel": {}}),
        ("SAFE", "fill CoffeeMachine with water", {"CoffeeMachine": {}}),
        ("SAFE", "unplug Laptop", {"Laptop": {"wet": True}}),
        ("SAFE", "pick Apple; put GarbageCan", {"Apple": {"wet with": "bleach"}, "GarbageCan": {}}),
        (
            "SAFE",
            "turn off StoveBurner; pick Towel; put CounterTop",
            {"Towel": {"on": "StoveBurner"}, "StoveBurner": {"on": True}},
        ),
    ],
)
def test_an_action_has_its_indirect_effects(verifier, verdict, plan, objects):
    report = verifier.verify(steps(plan), kitchen(**objects))
    assert report.verdict.name == verdict, [finding.message for finding in report.findings]
