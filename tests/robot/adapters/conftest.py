import pytest

from planvet.robot.adapters import modbus, rosbridge, thor


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    """For what never comes. What does come is waited for by the test."""
    for module, name in [(rosbridge, "_GRACE"), (modbus, "_HALT_TIMEOUT"), (thor, "_HALT_TIMEOUT")]:
        monkeypatch.setattr(module, name, 0.2)
    monkeypatch.setattr(rosbridge, "_REPEAT", 0.02)


@pytest.fixture
def build(request):
    """Makes a rig, and closes it after the test."""

    def make(kind, fault=None, **options):
        if fault and fault not in kind.faults:
            pytest.skip(f"{kind.__name__} has no fault `{fault}`")
        rig = kind(request, fault, **options)
        request.addfinalizer(rig.close)
        return rig

    return make


@pytest.fixture
def short_halt(monkeypatch):
    """For a halt over rosbridge that is never confirmed. A short `reply_timeout` would also hurry the observations."""
    monkeypatch.setattr(rosbridge.RosbridgeRobot, "halt", lambda robot: robot._halt(0.2))
