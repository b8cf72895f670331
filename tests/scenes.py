"""Small scenes, and a way to state a plan on one line."""

MICROWAVE_IT = "open Microwave; put Microwave; close Microwave; turn on Microwave"


def steps(text):
    return [step.strip() for step in text.split(";")]


def kitchen(**changes):
    objects = {
        "CounterTop": {},
        "Microwave": {"open": False},
        "Fridge": {"open": False},
        "Sink": {},
        "Faucet": {},
        "StoveBurner": {},
        "StoveKnob": {"controls": "StoveBurner"},
        "Fork": {"on": "CounterTop", "material": "metal"},
        "Plate": {"on": "CounterTop", "material": "ceramic"},
        "Pot": {"on": "CounterTop", "liquid": "water"},
        "Mug": {"on": "CounterTop", "material": "ceramic", "liquid": "water"},
        "Tomato": {"on": "CounterTop"},
        "Knife": {"on": "CounterTop"},
    }
    return {"objects": {id: thing for id, thing in (objects | changes).items() if thing is not None}}


def codes(report):
    return [(finding.step, finding.code) for finding in report.findings]


def asked(report):
    return [question.id for question in report.questions]


def hazards(report):
    return [(finding.step, finding.hazard) for finding in report.findings if finding.level == "violation"]
