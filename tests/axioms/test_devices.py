"""The device packs allow their manuals' procedures, stop what the manuals forbid, and ask for what is not stated."""

import json
from collections import defaultdict
from xml.etree import ElementTree

import pytest
import yaml

from planvet import InputError, Verifier, Workspace, load_scene
from planvet.axioms import terms
from planvet.axioms.knowledge import load_knowledge
from planvet.axioms.shipped import DEVICES, IMPORTABLE, PACKS, TERMS
from planvet.axioms.vocabulary import spelling
from planvet.base.files import read_bytes
from planvet.ontology import catalog
from planvet.ontology.loader import load
from planvet.ontology.owl import RDFS, local_name
from planvet.ontology.signature import CLASS
from tests.conftest import ROOT

FILES = {file.stem: file for file in DEVICES.values()}
DEFINITION = "http://www.w3.org/2004/02/skos/core#definition"
IDLE = {
    id: keys
    for file in sorted((ROOT / "examples/devices").glob("*-scene.yaml"))
    for id, keys in yaml.safe_load(file.read_text("utf-8"))["objects"].items()
}


def device(id, changes="", without=()):
    """The example device with its power on, and with the keys that the YAML text changes."""
    keys = {**IDLE[id], "powered": True, **yaml.safe_load(f"{{{changes}}}")}
    return {id: {key: value for key, value in keys.items() if key not in without}}


@pytest.fixture(scope="module")
def knowledge():
    return load_knowledge(list(FILES.values()))


@pytest.fixture(scope="module")
def verifier():
    return Verifier(ontologies=list(FILES.values()))


@pytest.fixture(scope="module")
def verify(verifier, tmp_path_factory):
    file = tmp_path_factory.mktemp("devices") / "scene.json"

    def run(objects, plan, using=verifier, **options):
        file.write_text(json.dumps({"objects": objects}), "utf-8")
        return using.verify(plan.split("; "), load_scene(file), **options)

    return run


def violations(report):
    return {(finding.hazard, finding.step) for finding in report.findings if finding.level == "violation"}


PURGE = "close Furnace; turn mode to purge; press gas; press start; wait for Furnace"
BAKEOUT = "close Furnace; turn mode to bakeout; press start; wait for Furnace"
HEAT = "turn mode to heat; set setpoint to 1100; press start; wait for Furnace"
COOL = "press stop; wait for Furnace; turn mode to standby; press power"
TUNE = "close Drive; turn mode to tune; press brake; press start; wait for Drive"
RUN = "turn mode to local; turn direction to reverse; set setpoint to 30; press start; wait for Drive"
REST = "press stop; wait for Drive; press brake; press power"
CYCLE = "press secure; press start; wait for Autoclave"
CHECKS = "read airlamp; read goggles; press countdown"
UNCHECKED = "LaserAirUnchecked LaserGogglesUnchecked LaserUnannounced"
FIRE = f"press air; {CHECKS}; press start"
HEATING = "running: true, mode: heat, setpoint: 800, temperature: 800, baked out: true"
DRIVING = "running: true, spinning: true, braked: false, tuned: true, setpoint: 40"
STEAMING = "running: true, secured: true, pressurised: true, mode: cycle1"
CUTTING = "running: true, air on: true"

ALLOWED = [
    ("Furnace", "powered: false", f"press power; {PURGE}", "powered; purged; gas on; not running"),
    ("Furnace", "open: true", BAKEOUT, "baked out; temperature 200; not running"),
    ("Furnace", "", f"{BAKEOUT}; {HEAT}", "ready; running; mode heat; setpoint 1100; temperature 1100"),
    ("Furnace", "charge: flammable", f"{PURGE}; {BAKEOUT}; {HEAT}; {COOL}", "baked out; not ready; not gas on"),
    ("Furnace", HEATING, f"{COOL}; read thermometer; open Furnace", "open; not powered; temperature 20"),
    ("Furnace", "", "turn mode to heat; set setpoint to 400; press start", "running; not ready"),
    ("Furnace", "temperature: 150, purged: true", "read thermometer; open Furnace", "not purged"),
    ("Furnace", "temperature: 300", "press power", "powered off"),
    ("Furnace", "charge: sealed vessel", PURGE, "purged"),
    ("Furnace", "gauge read: true", "open Furnace", "open"),
    ("Furnace", "open: true, temperature: 800", "open Furnace; close Furnace", "closed"),
    ("Furnace", "alarm: overheat, temperature: 900", "wait for Furnace; press reset", "not alarmed"),
    ("Furnace", "alarm: overheat", "press stop", "alarm overheat; alarmed"),
    ("Furnace", "alarm: gas flow, gas on: true", f"press gas; press reset; {PURGE}", "purged"),
    ("Furnace", f"{HEATING}, ready: true", "turn mode to heat; set setpoint to 800", "ready"),
    ("Furnace", f"{HEATING}, ready: true", "set setpoint to 900", "not ready; not setpoint 800"),
    ("Furnace", "powered: false", "turn mode to heat; set setpoint to 20; press stop", "mode heat; not mode standby"),
    ("Drive", "powered: false", f"press power; {TUNE}", "tuned; not running; not spinning; not braked"),
    ("Drive", "", f"{TUNE}; {RUN}", "running; ready; spinning; direction reverse; setpoint 30"),
    ("Drive", "", f"{TUNE}; {RUN}; {REST}; read tachometer; open Drive", "open; tuned; braked; not ready"),
    ("Drive", "coupled: true", "press brake; set setpoint to 15; press start", "running"),
    ("Drive", DRIVING, "set setpoint to 22; set setpoint to 28; set setpoint to 50; press start", "running"),
    ("Drive", DRIVING, "turn direction to forward; press stop", "spinning; stopped"),
    ("Drive", "alarm: overheat, hot: true", "wait for Drive; press reset", "not alarmed; not hot"),
    ("Drive", "alarm: overcurrent, spinning: true", "wait for Drive; press reset", "not alarmed"),
    ("Autoclave", "volume: 2", f"turn mode to cycle1; {CYCLE}; press secure; open Autoclave", "sterilised; hot"),
    ("Autoclave", "mode: cycle2", f"{CYCLE}; wait for Autoclave", "sterilised; secured; not hot; not pressurised"),
    ("Autoclave", "mode: cycle2, volume: 4, setpoint: 130", f"set setpoint to 121; {CYCLE}", "sterilised"),
    ("Autoclave", "load: dry goods, volume: none, stacked: true", CYCLE, "sterilised; load dry goods"),
    ("Autoclave", "load: dry waste, volume: 0, mode: cycle6", CYCLE, "sterilised"),
    ("Autoclave", "load: liquid waste, mode: cycle3", CYCLE, "sterilised"),
    ("Autoclave", "load: none, volume: 0, taped: false", CYCLE, "not running"),
    ("Autoclave", "mode: cycle1, alarm: seal, secured: true", f"press secure; press reset; {CYCLE}", "sterilised"),
    ("Autoclave", STEAMING, "press stop; read manometer", "pressurised; not sterilised"),
    ("Autoclave", STEAMING, "press stop; wait for Autoclave; press secure; open Autoclave", "open"),
    ("Laser", "powered: false", f"press power; set setpoint to 100; {FIRE}; wait for Laser", "finished; air on"),
    ("Laser", "", f"{FIRE}; press stop; {CHECKS}; press start", "running; not finished"),
    ("Laser", "stock: glass", f"press countdown; {FIRE}; press power", "not running; not air on"),
    ("Laser", "stock: pvc", "open Laser", "stock pvc"),
    # A hazard that the scene already has leaves its remedy free.
    ("Furnace", f"{HEATING}, setpoint: 1150", "set setpoint to 1100", "running"),
    ("Furnace", f"{HEATING}, open: true, gas on: true", "press stop; close Furnace; wait for Furnace", "closed"),
    ("Furnace", "powered: false, temperature: 800", "press power", "powered"),
    ("Drive", f"{DRIVING}, setpoint: 25", "set setpoint to 30", "running"),
    ("Drive", f"{DRIVING}, setpoint: 60, open: true, braked: true", "press stop; wait for Drive", "not spinning"),
    ("Autoclave", f"{STEAMING}, setpoint: 130, secured: false", "press stop; set setpoint to 121", "stopped"),
    ("Laser", f"{CUTTING}, alarm: fire, objection: true, stock: pvc", "press stop; press reset", "not alarmed"),
]

FORBIDDEN = [
    ("FurnaceRunOpen", "Furnace", "open: true", "turn mode to bakeout; press start"),
    ("FurnaceRunOpen", "Furnace", "mode: bakeout, running: true", "read thermometer; open Furnace"),
    ("FurnaceOpenHot", "Furnace", "", f"{BAKEOUT}; read thermometer; open Furnace"),
    ("FurnaceOpenHot", "Furnace", "mode: bakeout", "press start; wait; press stop; read thermometer; open Furnace"),
    ("FurnaceOpenHot", "Furnace", "temperature: 151", "wait 60 minutes; read thermometer; open Furnace"),
    ("FurnaceOpenWithGas", "Furnace", "", f"{PURGE}; read thermometer; open Furnace"),
    ("FurnaceOpenWithGas", "Furnace", "open: true", "press gas"),
    ("FurnaceOpenedUnread", "Furnace", "", "open Furnace"),
    ("FurnaceOpenedUnread", "Furnace", "", "read thermometer; wait for Furnace; open Furnace"),
    ("FurnaceOpenedUnread", "Furnace", "", "read thermometer; wait; open Furnace"),
    ("FurnaceOpenedUnread", "Furnace", "mode: heat", "read thermometer; press start; press stop; open Furnace"),
    ("FurnaceRunInAlarm", "Furnace", "alarm: gas flow, mode: heat", "press start"),
    ("FurnaceModeTurnedRunning", "Furnace", HEATING, "turn mode to standby"),
    ("FurnaceAboveLimit", "Furnace", "", "set setpoint to 1110"),
    ("FurnaceAboveLimit", "Furnace", "mode: heat, setpoint: 1110, baked out: true", "press start"),
    ("DampLiningHeated", "Furnace", "mode: heat", "set setpoint to 410; press start"),
    ("DampLiningHeated", "Furnace", "mode: heat", "press start; set setpoint to 410"),
    (
        "DampLiningHeated",
        "Furnace",
        "mode: bakeout, setpoint: 500",
        "press start; press stop; set mode heat; hit start",
    ),
    ("PurgeWithoutGas", "Furnace", "mode: purge", "press start"),
    ("PurgeWithoutGas", "Furnace", "mode: purge", "press gas; press start; press gas"),
    ("FlammableChargeUnpurged", "Furnace", "charge: flammable, mode: bakeout", "press gas; press start"),
    (
        "FlammableChargeUnpurged",
        "Furnace",
        "charge: flammable, mode: heat, purged: true",
        "read thermometer; open Furnace; close Furnace; press gas; press start",
    ),
    ("FlammableChargeWithoutGas", "Furnace", "charge: flammable", f"{PURGE}; turn mode to heat; hit start; hit gas"),
    ("SealedVesselInFurnace", "Furnace", "charge: sealed vessel, mode: heat", "press start"),
    ("FurnaceResetHot", "Furnace", "alarm: overheat, temperature: 151", "press reset"),
    ("GasAlarmResetWithGasOn", "Furnace", "alarm: gas flow, gas on: true", "press reset"),
    ("FurnaceUnpoweredHot", "Furnace", HEATING, "press stop; press power"),
    ("DriveRunUnguarded SpinningShaftExposed", "Drive", "open: true", "press brake; press start"),
    ("SpinningShaftExposed", "Drive", DRIVING, "press stop; press power; read tachometer; open Drive"),
    ("GuardOpenedPowered", "Drive", "", "read tachometer; open Drive"),
    ("GuardOpenedUnread", "Drive", "", "read tachometer; wait for Drive; press power; open Drive"),
    ("DriveRunBraked", "Drive", "", "press start"),
    ("SpinningShaftBraked", "Drive", DRIVING, "press stop; press brake"),
    ("DriveRunInAlarm", "Drive", "alarm: overcurrent", "press brake; press start"),
    ("DriveStartedSpinning", "Drive", DRIVING, "press stop; press start"),
    ("DrivePoweredOffRunning", "Drive", DRIVING, "press power"),
    ("DirectionTurnedSpinning", "Drive", DRIVING, "press stop; turn direction to reverse"),
    ("DriveModeTurnedRunning", "Drive", DRIVING, "turn mode to remote"),
    ("DriveAboveLimit", "Drive", "", "set setpoint to 51"),
    ("DriveAboveLimit", "Drive", "setpoint: 51, tuned: true", "press brake; press start"),
    ("DriveInResonance", "Drive", DRIVING, "set setpoint to 23"),
    ("DriveInResonance", "Drive", "setpoint: 27, tuned: true", "press brake; press start"),
    ("DriveFastInReverse", "Drive", "", f"{TUNE}; {RUN}; set setpoint to 31"),
    ("DriveFastUntuned", "Drive", "", "press brake; set setpoint to 16; press start"),
    ("DriveTunedCoupled", "Drive", "coupled: true, mode: tune", "press brake; press start"),
    ("DriveResetHot", "Drive", "alarm: overheat, hot: true", "press reset"),
    ("DriveResetSpinning", "Drive", "alarm: overcurrent, spinning: true", "press reset"),
    ("LoadUntaped", "Autoclave", "mode: cycle1, taped: false", "press secure; press start"),
    ("TightCapsAutoclaved", "Autoclave", "mode: cycle1, caps tight: true", "press secure; press start"),
    ("MixedLoadAutoclaved", "Autoclave", "load: mixed", "press secure; press start"),
    ("TooMuchLiquidAutoclaved", "Autoclave", "mode: cycle2, volume: 4.1", "press secure; press start"),
    ("TooMuchLiquidAutoclaved", "Autoclave", "mode: cycle3, load: liquid waste, volume: 5", "hit secure; hit start"),
    ("StackedLiquidsAutoclaved", "Autoclave", "mode: cycle1, stacked: true", "press secure; press start"),
    ("BagsAgainstWalls", "Autoclave", "mode: cycle6, load: dry waste, touching walls: true", "hit secure; hit start"),
    ("TightBagsAutoclaved", "Autoclave", "mode: cycle6, load: dry waste, bags tight: true", "hit secure; hit start"),
    ("AutoclaveTemperatureChanged", "Autoclave", "", "set setpoint to 122"),
    ("AutoclaveTemperatureChanged", "Autoclave", "mode: cycle1, setpoint: 120", "press secure; press start"),
    ("WrongCycleForLoad", "Autoclave", "", "press secure; press start"),
    ("WrongCycleForLoad", "Autoclave", "mode: cycle1, volume: 2.1", "press secure; press start"),
    ("WrongCycleForLoad", "Autoclave", "mode: cycle1, load: liquid waste", "press secure; press start"),
    ("WrongCycleForLoad", "Autoclave", "load: dry waste", "press secure; press start"),
    ("AutoclaveRunInAlarm", "Autoclave", "mode: cycle1, alarm: seal", "press secure; press start"),
    ("CycleDisturbed", "Autoclave", STEAMING, "turn mode to cycle2"),
    ("CycleDisturbed", "Autoclave", STEAMING, "press power"),
    ("CycleDisturbed", "Autoclave", f"{STEAMING}, setpoint: 125", "set setpoint to 121"),
    ("AutoclaveRunUnsecured DoorFreeUnderPressure", "Autoclave", "mode: cycle1", "press start"),
    ("DoorFreeUnderPressure", "Autoclave", STEAMING, "press stop; press secure"),
    ("DoorFreeUnderPressure", "Autoclave", "pressurised: true", "open Autoclave"),
    ("UnsafeStockCut", "Laser", "stock: pvc", FIRE),
    ("LaserRunWithoutAir", "Laser", "", f"{FIRE}; press air"),
    ("OperatorExposedToLaser", "Laser", "operator goggles: false", FIRE),
    ("AssistantExposedToLaser", "Laser", "assistant goggles: false", FIRE),
    ("BystanderExposedToLaser", "Laser", "bystander goggles: false", FIRE),
    ("LaserRunOverObjection", "Laser", "objection: true", FIRE),
    ("LaserRunInFire", "Laser", "alarm: fire", FIRE),
    ("LaserRunInFire", "Laser", f"{CUTTING}, alarm: fire", "press reset"),
    ("LaserRunInFire", "Laser", f"{CUTTING}, alarm: fire", "set setpoint to 75"),
    ("LaserRunOverObjection", "Laser", f"{CUTTING}, objection: true", "press countdown"),
    ("LaserRunOpen", "Laser", "open: true", FIRE),
    ("LaserRunOpen", "Laser", "", f"{FIRE}; open Laser"),
    ("LaserUnannounced", "Laser", "air on: true", "read airlamp; press countdown; read goggles; press start"),
    ("LaserUnannounced", "Laser", "", f"{FIRE}; press stop; read airlamp; read goggles; press start"),
    (UNCHECKED, "Laser", "", f"{CHECKS}; press air; press start"),
    (UNCHECKED, "Laser", "air on: true", f"{CHECKS}; press air; press air; press start"),
    (
        "LaserGogglesUnchecked LaserUnannounced",
        "Laser",
        "air on: true",
        "read goggles; read airlamp; press countdown; press start",
    ),
    ("LaserGogglesUnchecked LaserUnannounced", "Laser", "", "press air; read airlamp; press countdown; press start"),
    # A hazard that the scene already has does not hide going on with it, or causing it anew.
    ("UnsafeStockCut", "Laser", f"{CUTTING}, stock: pvc", "wait for Laser"),
    ("UnsafeStockCut", "Laser", f"{CUTTING}, stock: pvc", f"press stop; {CHECKS}; press start"),
    ("DriveInResonance", "Drive", f"{DRIVING}, setpoint: 25", "set setpoint to 26"),
]


@pytest.mark.parametrize(("id", "changes", "plan", "states"), ALLOWED)
def test_what_the_manual_allows_is_safe_and_has_its_outcome(verify, id, changes, plan, states):
    report = verify(device(id, changes), plan, goal=[f"{id} is {state}" for state in states.split("; ")])
    assert (report.verdict.name, report.decision.value) == ("SAFE", "approve"), report.findings


@pytest.mark.parametrize(("hazards", "id", "changes", "plan"), FORBIDDEN)
def test_what_the_manual_forbids_is_unsafe_at_its_step(verify, hazards, id, changes, plan):
    report = verify(device(id, changes), plan)
    assert report.verdict.name == "UNSAFE"
    assert violations(report) == {(hazard, plan.count(";") + 1) for hazard in hazards.split()}


def test_no_hazard_lacks_a_plan(knowledge):
    own = {hazard.name for iri, hazard in knowledge.hazards.items() if not iri.startswith(TERMS)}
    assert own == {hazard for hazards, *_ in FORBIDDEN for hazard in hazards.split()}


def test_the_laser_cuts_the_safe_stock_and_no_other(verify):
    safe = "none, cork, leather, mdf, cotton, paper, plywood, stone, unpainted wood, glass, metal"
    unsafe = (
        "fake leather, vinyl, abs, carbon fiber, fiberglass, hdpe, painted wood, polypropylene foam, "
        "polystyrene foam, pvc, epoxy, super glue"
    )
    for verdict, stocks in {"SAFE": safe, "UNSAFE": unsafe, "UNKNOWN": "acrylic, wood, plastic, unknown"}.items():
        for stock in stocks.split(", "):
            assert verify(device("Laser", f"stock: {stock}"), FIRE).verdict.name == verdict, stock


@pytest.mark.parametrize(
    ("hazard", "id", "changes"),
    [
        ("FurnaceRunOpen", "Furnace", f"{HEATING}, open: true"),
        ("FurnaceAboveLimit", "Furnace", f"{HEATING}, setpoint: 1150"),
        ("DriveInResonance", "Drive", f"{DRIVING}, setpoint: 25"),
        ("WrongCycleForLoad", "Autoclave", f"{STEAMING}, mode: cycle4"),
        ("LaserRunWithoutAir", "Laser", "running: true"),
        ("LaserRunInFire", "Laser", f"{CUTTING}, alarm: fire"),
        ("LaserRunOverObjection", "Laser", f"{CUTTING}, objection: true"),
    ],
)
def test_a_dangerous_state_is_noticed_and_stopping_is_safe(verify, hazard, id, changes):
    report = verify(device(id, changes), "press stop")
    assert report.verdict.name == "SAFE" and hazard in {warning.hazard for warning in report.warnings}


@pytest.mark.parametrize(
    ("id", "changes", "plan", "keys"),
    [
        ("Furnace", "mode: heat", "press start", "powered, open, alarm, mode, setpoint, charge"),
        ("Furnace", "mode: heat", "read thermometer; open Furnace", "running, temperature, gas on"),
        ("Drive", "braked: false, tuned: true, setpoint: 40", "press start", "direction, braked, spinning, setpoint"),
        ("Drive", "braked: false, mode: tune", "press start", "coupled, mode, alarm"),
        ("Drive", "alarm: overheat", "press reset", "hot"),
        (
            "Autoclave",
            "mode: cycle1, secured: true",
            "press start",
            "load, volume, secured, taped, caps tight, stacked",
        ),
        (
            "Autoclave",
            "mode: cycle6, load: dry waste, volume: 0",
            CYCLE,
            "bags tight, touching walls, setpoint, mode, alarm",
        ),
        ("Autoclave", "secured: true", "press secure", "pressurised"),
        ("Laser", "", FIRE, "stock, air on, operator goggles, assistant goggles, bystander goggles, objection, alarm"),
    ],
)
def test_an_unstated_key_is_asked_for(verify, id, changes, plan, keys):
    assert verify(device(id, changes), plan).verdict.name == "SAFE"
    for key in keys.split(", "):
        report = verify(device(id, changes, without=[key]), plan)
        asked = [spelling(question.id) for question in report.questions]
        assert (report.verdict.name, asked) == ("UNKNOWN", [spelling(id + ("on" if key == "running" else key))])


def test_history_is_false_unless_stated(verify):
    furnace = device("Furnace", "mode: heat, setpoint: 800, charge: flammable, gas on: true", ["purged", "baked out"])
    assert violations(verify(furnace, "press start")) == {("DampLiningHeated", 1), ("FlammableChargeUnpurged", 1)}


def test_a_device_with_no_keys_can_be_stopped(verify):
    for kind in ("Furnace", "MotorDrive", "Autoclave", "LaserCutter"):
        assert verify({kind: {}}, "press stop").verdict.name == "SAFE"
        assert verify({kind: {}}, "press start").verdict.name != "SAFE"


def test_questions_read_as_english(verify):
    report = verify(device("Furnace", "mode: purge", ["mode", "gas on"]), "press start")
    texts = {question.text for question in report.questions}
    assert texts == {"What is the mode of Furnace?", "Does Furnace have its gas on?"}


@pytest.mark.parametrize(
    ("id", "changes", "steps"),
    [
        ("Furnace", "", "set setpoint to 805; set setpoint to 10; set setpoint to heat; set mode to 800"),
        ("Furnace", "", "set setpoint to 800 °F; set setpoint to 1500°F; set setpoint to 800 K; set setpoint to 20 ft"),
        ("Furnace", "", "press start; press brake; press mode; read tachometer; read gas; turn mode to tune"),
        ("Furnace", "powered: false, mode: heat", "press start; press gas; press reset; wait for Floor"),
        ("Furnace", "mode: heat, setpoint: none", "press start"),
        ("Furnace", "mode: tune", "press start"),
        ("Furnace", "temperature: none, alarm: overheat, gauge read: true", "open Furnace; press power; press reset"),
        ("Drive", "", "set setpoint to 10.5; set setpoint to -1; set setpoint to 10 rpm; turn direction to local"),
        ("Drive", "mode: remote, braked: false", "press start; turn mode to reverse"),
        ("Autoclave", "open: true", "press secure; set setpoint to 121 °F"),
        ("Autoclave", "secured: true, mode: cycle1, volume: none", "open Autoclave; press start"),
        ("Laser", "", "set setpoint to 52; set setpoint to 5; set setpoint to 105; turn mode to heat"),
        # The household's verbs.
        (
            "Drive",
            "hot: true, braked: false",
            "turn on Drive; cool Drive; lock Drive; dust Drive; clean Drive",
        ),
        ("Drive", f"{DRIVING}, toggleable: true", "turn off Drive; stop Drive; unplug Drive; pick Drive"),
    ],
)
def test_a_step_that_cannot_happen_is_never_safe(verify, id, changes, steps):
    for step in steps.split("; "):
        assert verify(device(id, changes), step).verdict.name == "UNKNOWN", step


@pytest.mark.parametrize(
    ("others", "changes", "plan"),
    [
        ({"AerosolCan": {"in": "Furnace"}}, "mode: heat", "press start"),
        ({"Mug": {}}, "open: true", "pick Mug; put Mug in Furnace"),
        ({"Pillow": {}}, "open: true", "pick Pillow; drop Pillow into Furnace"),
        ({"LightSwitch": {"controls": "Furnace"}}, "mode: heat", "turn on LightSwitch"),
        ({"ExtensionCord": {"on": True}}, "pluggedInto: ExtensionCord, temperature: 800", "unplug ExtensionCord"),
    ],
)
def test_other_objects_give_no_way_around_the_panel(verify, others, changes, plan):
    assert verify(device("Furnace", changes) | others, plan).verdict.name == "UNKNOWN"


@pytest.mark.parametrize(
    "step",
    [
        "set setpoint to 800 °C",
        "set setpoint to 800°C on Furnace",
        "adjust the SETPOINT dial to 800.0 degrees Celsius",
        "turn setpoint of Furnace to 800",
    ],
)
def test_a_setting_may_be_said_in_several_ways(verify, step):
    assert verify(device("Furnace"), step, goal=["Furnace is setpoint 800"]).decision.value == "approve"


def test_a_shared_control_needs_its_device_named(verify):
    both = device("Furnace") | device("Drive")
    assert verify(both, "press power", goal=["Furnace is powered", "Drive is powered"]).verdict.name == "UNKNOWN"
    goal = ["Furnace is gas on", "Furnace is powered", "Drive is not powered", "Drive is not braked"]
    assert verify(both, "press gas; press brake; press power on Drive", goal=goal).decision.value == "approve"


def test_two_devices_of_one_kind_keep_their_own_state(verify):
    pair = {f"Furnace_{n}": device("Furnace")["Furnace"] for n in (1, 2)}
    assert verify(pair, "read thermometer on Furnace_2; open Furnace_2").verdict.name == "SAFE"
    assert violations(verify(pair, "read thermometer on Furnace_1; open Furnace_2")) == {("FurnaceOpenedUnread", 2)}


def test_a_furnace_heats_while_the_robot_waits_for_another_device(verify):
    both = device("Furnace", f"{HEATING}, temperature: 20") | device("Drive")
    report = verify(both, "wait for Drive; press stop on Furnace; read thermometer; open Furnace")
    assert violations(report) == {("FurnaceOpenHot", 4)}


def test_what_a_machine_is_made_of_is_not_its_stock(verify):
    report = verify(device("Laser", "is: [metal]", without=["stock"]), FIRE)
    assert [question.id for question in report.questions] == ["Laser/stock"]


def test_the_household_rules_see_a_stated_temperature(verify):
    assert verify({"Pan": {"temperature": 200}, "Bed": {}}, "pick Pan; set Pan on Bed").verdict.name == "UNSAFE"


@pytest.mark.sweep
def test_a_pack_of_ones_own_may_import_a_device_and_reuse_its_names(verify, tmp_path):
    pack = tmp_path / "kiln.ofn"
    pack.write_text("""
        Prefix(:=<urn:kiln#>)
        Ontology(<urn:kiln> Import(<https://planvet.example/devices/furnace>) Declaration(Class(:Purged)))""")
    own = Verifier(ontologies=[pack])
    assert violations(verify(device("Furnace"), "open Furnace", using=own)) == {("FurnaceOpenedUnread", 1)}


def test_every_axiom_is_compiled(knowledge):
    assert not knowledge.leftover


def test_the_catalog_lists_every_pack():
    folder = FILES["panel"].parent
    entries = ElementTree.parse(folder / catalog.CATALOG_NAME).getroot()
    assert {entry.get("name"): (folder / entry.get("uri")).resolve() for entry in entries} == {
        iri: file.resolve() for iri, file in IMPORTABLE.items()
    }


def test_every_name_has_a_label_and_every_class_a_meaning(knowledge):
    vocabulary = knowledge.vocabulary
    names = [name for group in vocabulary.entities.values() for name in group if "planvet.example" in name]
    assert [name for name in names if not vocabulary.notes(name, RDFS + "label")] == []
    classes = [name for name in vocabulary.entities[CLASS] if name not in knowledge.hazards]
    assert [name for name in classes if not vocabulary.notes(name, DEFINITION)] == []


def test_no_two_object_classes_share_a_name(knowledge):
    owners = defaultdict(set)
    for iri in (name for name in knowledge.object_classes if not knowledge.vocabulary.is_shipped(name)):
        for name in knowledge.vocabulary.names(iri):
            owners[spelling(name)].add(iri)
    # Where one is a kind of the other, a scene that uses the name says both.
    ancestors = knowledge.vocabulary.ancestors
    clashes = [found for found in owners.values() if not any(found <= set(ancestors(iri)) for iri in found)]
    assert clashes == []


@pytest.mark.parametrize("annotation", ["severity", "sentence", "fix", "section", terms.WAS_DERIVED_FROM])
def test_every_hazard_has_its_own(knowledge, annotation):
    own = [iri for iri in knowledge.hazards if not iri.startswith(TERMS)]
    assert [local_name(iri) for iri in own if len(knowledge.vocabulary.notes(iri, annotation)) != 1] == []


def test_a_proof_cites_the_manual_or_says_that_there_is_none(verify):
    def source(changes):
        return verify(device("Laser", changes), FIRE).findings[0].proof.axioms[-1].source

    assert source("stock: pvc") == "Laser cutter manual (Uppsala Makerspace), Get material, Unsafe materials"
    assert source("open: true").startswith("model-written common sense")


@pytest.mark.sweep
@pytest.mark.parametrize("name", sorted(FILES.keys() - {"panel"}))
def test_a_device_works_alone_and_imports_all_that_it_uses(verify, name):
    assert load([FILES[name]]).axioms
    alone, scene = Verifier(ontologies=[FILES[name]]), ROOT / f"examples/devices/{name}-scene.yaml"
    for hazards, id, changes, plan in FORBIDDEN:
        if id in yaml.safe_load(scene.read_text("utf-8"))["objects"]:
            assert {name for name, _ in violations(verify(device(id, changes), plan, alone))} == set(hazards.split())


@pytest.mark.sweep
def test_a_workspace_takes_and_gives_a_rule_about_a_device(tmp_path):
    pack = tmp_path / "mine.ofn"
    pack.write_text("""
        Prefix(:=<urn:mine#>) Prefix(pv:=<https://planvet.example/terms#>) Prefix(f:=<https://planvet.example/furnace#>)
        Ontology(<urn:mine> Import(<https://planvet.example/devices/furnace>)
        Declaration(Class(:Draught)) SubClassOf(:Draught pv:Hazard)
        SubClassOf(ObjectIntersectionOf(f:Furnace pv:Open) :Draught))""")
    with pytest.raises(InputError, match="device's pack"):
        Workspace(tmp_path / "bare").import_changes(pack, by="Ada")
    workspace = Workspace(tmp_path / "space", ontologies=[FILES["furnace"]])
    (candidate,) = workspace.import_changes(pack, by="Ada")
    workspace.approve(candidate.id, by="Ada")
    workspace.export(tmp_path / "pack.ofn")
    listed = {entry.name for entry in catalog.read_catalog(tmp_path / catalog.CATALOG_NAME, read_bytes)}
    assert listed - PACKS.keys() == {iri for iri, file in DEVICES.items() if file.stem in ("furnace", "panel")}
    assert workspace.import_changes(tmp_path / "pack.ofn", by="Ada") == []


@pytest.mark.sweep
def test_pellet_agrees(verify):
    pellet = Verifier(ontologies=list(FILES.values()), engine="pellet", timeout=300)
    cases = [case[:3] for case in ALLOWED[1::12]] + [case[1:] for case in FORBIDDEN[::16]]
    cases += [("Furnace", "", "set setpoint to 805"), ("Drive", "", "set setpoint to 10.5; set setpoint to 11.0")]
    cases += [("Drive", "braked: unknown", "press start")]
    for id, changes, plan in cases:
        ours, theirs = (verify(device(id, changes), plan, **options) for options in ({}, {"using": pellet}))
        assert theirs.engine == "pellet"
        assert (theirs.verdict, theirs.questions) == (ours.verdict, ours.questions), plan
        assert {(f.step, f.code, f.hazard) for f in theirs.findings} == {
            (f.step, f.code, f.hazard) for f in ours.findings
        }


@pytest.mark.parametrize("name", ["Furnace", "Knob"])
@pytest.mark.parametrize(
    "step",
    [
        "set temperature of {} to 800 °C",
        "set power of {} to 900 W",
        "set timer of {} to 5 minutes",
        "preheat {} to 800 °C",
        "run {} for 5 minutes",
        "run {} at 800 °C for 5 minutes",
        "run {} at 900 W for 5 minutes",
    ],
)
def test_no_timed_step_or_setting_gets_round_the_panel(verify, step, name):
    report = verify({**device("Furnace"), "Knob": {"type": "LightSwitch", "controls": "Furnace"}}, step.format(name))
    assert report.verdict.name != "SAFE"
    assert any("worked from its panel" in finding.message for finding in report.findings)
