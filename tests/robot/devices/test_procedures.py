import pytest
import yaml

from planvet import Guard, InputError, Verifier
from planvet.axioms.attributes import in_range
from planvet.axioms.panels import PANEL
from planvet.ontology.owl import local_name
from planvet.robot.devices import sheet
from planvet.robot.devices.sheet import load_device
from tests.conftest import ROOT
from tests.robot.running import DEVICES, Watched, furnace, showing

PURGE = ["press power", "turn mode to purge", "press gas", "press start", "wait for Furnace"]
AGAIN = ["press gas", "press reset", "press gas", "press start"]


def steps(robot):
    return [step.removesuffix(" on Furnace") for step in robot.steps]


def procedure(verifier, name, scene, robot=None, **options):
    robot = robot or Watched(verifier, scene)
    return Guard(verifier, robot).run_procedure(name, scene, **options), robot


class Tripping(Watched):
    """Its first starts raise the gas flow alarm, and start nothing."""

    def __init__(self, verifier, trips, alarm="gas flow"):
        super().__init__(verifier, furnace())
        self.verifier, self.trips, self.alarm = verifier, trips, alarm

    def execute(self, command, timeout):
        if command.arguments.get("control") == "start" and self.trips:
            self.got.append(command)
            self.trips -= 1
            tripped = furnace(powered=True, mode="purge", alarm=self.alarm, **{"gas on": True})
            self.inner = Watched(self.verifier, tripped).inner
        else:
            super().execute(command, timeout)


@pytest.mark.parametrize(
    ("device", "changes", "runs"),
    [
        ("furnace", {}, [("purge", {}), ("bakeout", {}), ("heat", {"setpoint": 800}), ("shutdown", {})]),
        (
            "drive",
            {"coupled": False},
            [("tune", {}), ("run", {"direction": "reverse", "setpoint": 30}), ("shutdown", {})],
        ),
        ("autoclave", {"load": "dry goods", "volume": 0}, [("sterilise", {"mode": "cycle4"}), ("unload", {})]),
        ("laser-cutter", {}, [("cut", {"setpoint": 40})]),
    ],
)
def test_every_shipped_procedure_completes(panels, device, changes, runs):
    scene = yaml.safe_load((ROOT / f"examples/devices/{device}-scene.yaml").read_text("utf-8"))
    next(iter(scene["objects"].values())).update(changes)
    assert {name for name, _ in runs} == load_device(device).procedures.keys()
    for name, values in runs:
        done = Guard(panels).run_procedure(name, scene, values=values)
        assert done.status == "completed", (name, done.reason, done.report.findings)
        scene = done.scene


def test_a_sheet_has_the_controls_and_positions_of_its_pack(panels):
    vocabulary = panels.checker.knowledge.vocabulary
    controls = [control for name in DEVICES for control in load_device(name).controls]
    assert {c.name for c in controls} == set(map(local_name, in_range(PANEL + "control", vocabulary)))
    assert {p for c in controls for p in c.positions} == set(map(local_name, in_range(PANEL + "position", vocabulary)))


def test_a_toggle_is_not_pressed_when_its_state_holds(panels):
    done, robot = procedure(panels, "purge", furnace(powered=True, **{"gas on": True}))
    assert (done.status, steps(robot)) == ("completed", ["turn mode to purge", *PURGE[3:]])


def test_a_procedure_is_verified_like_any_plan(panels):
    refused, robot = procedure(panels, "heat", furnace(), values={"setpoint": 800})
    assert (refused.report.findings[0].hazard, robot.got) == ("DampLiningHeated", [])


@pytest.mark.parametrize(("trips", "status"), [(1, "completed"), (2, "completed"), (3, "stopped")])
def test_an_exception_branch_is_taken_up_to_its_retry_limit(panels, trips, status):
    run, robot = procedure(panels, "purge", furnace(), Tripping(panels, trips))
    assert (run.status, steps(robot)) == (status, PURGE[:4] + AGAIN * min(trips, 2) + PURGE[4:] * bool(run))


def test_a_failure_that_no_branch_names_is_not_retried(panels):
    run, robot = procedure(panels, "purge", furnace(), Tripping(panels, 1, "overheat"))
    assert (run.status, steps(robot)) == ("stopped", PURGE[:4])


def test_an_acceptance_check_reads_what_is_seen(panels):
    def sees(count, scene):
        return showing(0, Furnace={"ready": False, "temperature": 250})(0, scene) if count == 5 else scene

    run, robot = procedure(panels, "heat", furnace(), Watched(panels, furnace(), sees=sees), values={"setpoint": 300})
    assert (run.status, steps(robot)[4:]) == ("completed", ["wait for Furnace"] * 2)


def test_a_dial_that_a_person_turns_past_the_limit_stops_the_furnace(panels):
    robot = Watched(panels, furnace(), ["meddle@4:set setpoint to 900"])
    run, _ = procedure(panels, "heat", furnace(), robot, values={"setpoint": 300})
    assert (run.report.verdict.name, steps(robot)[4:], run.hazards) == ("UNSAFE", ["press stop"], ())


@pytest.mark.parametrize(
    ("name", "values", "said"),
    [
        ("roast", {}, "purge on Furnace"),
        ("heat", {}, "takes setpoint"),
        ("heat", {"setpoint": "300 on Other"}, "one word"),
    ],
)
def test_a_procedure_that_cannot_be_made_out_is_an_error(panels, name, values, said):
    with pytest.raises(InputError, match=said):
        procedure(panels, name, furnace(), values=values)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("fail_safe", "failsafe", r"line \d+: the sheet has the unknown key 'failsafe'"),
        ("at: [3, 2]", "at: [3, 1]", "stop and start are at one place"),
        (", span: [20, 1200]", "", "has no span"),
        ("retries: 2\n", "retries: 99\n", r"line \d+: retries of a step cannot be"),
        ("{setpoint}", "{degrees}", "is not a parameter"),
        ("format_version: 1", "format_version: 2", "Upgrade"),
    ],
)
def test_a_faulty_sheet_is_refused_with_its_place(tmp_path, old, new, said):
    (tmp_path / "oven.yaml").write_text(
        (ROOT / "axioms/devices/furnace.yaml").read_text("utf-8").replace(old, new), "utf-8"
    )
    with pytest.raises(InputError, match=said):
        load_device(tmp_path / "oven.yaml")


def test_an_unknown_device_names_the_shipped_ones():
    with pytest.raises(InputError, match="autoclave, drive, furnace, laser-cutter"):
        Verifier(devices="kiln")


def test_a_device_that_the_run_started_is_stopped_with_it(panels):
    run, robot = procedure(panels, "bakeout", furnace(), Watched(panels, furnace(), ["lost@4"]))
    assert (run.cause, steps(robot)[4:], run.hazards) == ("connection", ["press stop"], ())


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("expect: baked out", "expect: bakd out", "in a check of the step 'wait for Furnace'"),
        ("[press stop]", "[press stpo]", "under fail_safe"),
        ("setpoint, baked out]", "bakd out]", "under remembers"),
    ],
)
def test_a_slip_in_a_sheet_s_words_is_found_before_the_first_step(panels, tmp_path, monkeypatch, old, new, said):
    (tmp_path / "f.yaml").write_text(
        (ROOT / "axioms/devices/furnace.yaml").read_text("utf-8").replace(old, new), "utf-8"
    )
    monkeypatch.setattr(
        sheet, "load_device", lambda file: load_device(tmp_path / "f.yaml" if "furnace" in file.name else file)
    )
    robot = Watched(panels, furnace())
    with pytest.raises(InputError, match=said):
        procedure(panels, "bakeout", furnace(), robot)
    assert robot.got == []
