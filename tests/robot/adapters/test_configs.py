import re
from decimal import Decimal

import pytest

from planvet.base.errors import InputError
from planvet.base.text.json_or_yaml import parse_yaml
from planvet.robot.adapters.register_map import load_register_map
from planvet.robot.adapters.ros_config import DEFAULT_CONFIG, load_ros_config
from planvet.robot.adapters.rosbridge import RosbridgeRobot
from planvet.robot.protocol import Command
from tests.conftest import ROOT

DEVICE = "id: Oven\ntype: Furnace\nstate:\n  powered: {coil: 0}\n"
ROBOT = "scene: {service: /scene, type: std_srvs/srv/Trigger}\ncommands:\n"


@pytest.fixture
def written(tmp_path):
    def write(text, encoding="utf-8"):
        path = tmp_path / "config.yaml"
        path.write_text(text, encoding)
        return path

    return write


@pytest.mark.parametrize(
    ("layout", "words", "value"),
    [
        ("format: int16, scale: 0.1", [0xFFFF], Decimal("-0.1")),
        ("scale: 0.5, offset: -40", [0xFFFF], Decimal("32727.5")),
        ("format: uint32", [1, 2], 65538),
        ("format: int32, low_word_first: true", [0xFFFE, 0xFFFF], -2),
        ("format: float32", [0x3DCC, 0xCCCD], Decimal("0.1")),
        ("format: float32", [0x7FC0, 0], None),
        ("bit: 2", [0b100], True),
        ("bit: 2, codes: {0: true, 1: false}", [0b100], False),
        ("codes: {0x10: heat}", [16], "heat"),
        ("codes: {0: false, 1: true}", [2], None),
    ],
)
def test_words_are_read_and_numbers_written_exactly(written, layout, words, value):
    point = load_register_map(written(f"{DEVICE}  level: {{input_register: 0, {layout}}}", "utf-16")).state["level"]
    assert point.decode(words) == value
    if type(value) in (int, Decimal):
        assert point.encode(Decimal(value)) == tuple(words)
        assert point.encode(value + Decimal("1e-12")) is point.encode(Decimal("1e40")) is None


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("  hot: {coils: 1}", "Did you mean 'coil'"),
        ("presses: {}", "unknown key 'presses'"),
        ("  Powered: {coil: 1}", "repeats 'powered'"),
        ("  type: {coil: 1}", "is not a state"),
        ("  isOpen: {holding_register: 1}", "Write true, false or null"),
        ("  hot: {coil: 1, discrete_input: 1}", "exactly one address"),
        ("  hot: {coil: 00001}", "leading zero"),
        ("  hot: {coil: 1.5}", "whole number"),
        ("  hot: {coil: true}", "Write a number"),
        ("  hot: {coil: 1, scale: 2}", "`scale` does not go with `coil`"),
        ("  level: {input_register: 65535, format: int32}", "from 0 to 65534"),
        ("  level: {input_register: 1, scale: 0,1}", "unknown key '1'"),
        ("  level: {input_register: 1, scale: 0}", "one count is worth"),
        ("  level: {input_register: 1, invalid: [-1]}", "fits in uint16"),
        ("  level: {input_register: 1, codes: {1: a, 0x1: b}}", "code 1 is repeated"),
        ("  level: {input_register: 1, codes: {1: }}", "cannot be null"),
        ("press: {start: {discrete_input: 1}}", "cannot be written"),
        ("press: {start: {holding_register: 1}}", "has no `value`"),
        ("press: {start: {coil: 1, value: 2}}", "fits in one bit"),
        ("press: {start: {coil: 1, value: false, hold: 1}}", "lets go by writing 0"),
        ("turn: {mode: {holding_register: 1, codes: {1: heat, 2: Heat}}}", "two codes name one position"),
        ("set: {setpoint: {holding_register: 1}}", "has no `range`"),
        ("set: {setpoint: {holding_register: 1, range: [20, 1,200]}}", "is not a range"),
        ("wait_for: {coil: 1}", "has no `value`"),
        ("reply_timeout: 0", "time to answer"),
    ],
)
def test_a_faulty_register_map_is_refused_with_its_line(written, line, problem):
    path = written(DEVICE + line)
    with pytest.raises(InputError, match=re.escape(problem)) as raised:
        load_register_map(path)
    assert (raised.value.file, raised.value.line) == (str(path), 5)


def test_a_door_that_opens_and_closes_by_the_same_write_is_refused(written):
    with pytest.raises(InputError, match="write the same"):
        load_register_map(written(DEVICE + "open: {coil: 1}\nclose: {coil: 1}"))


@pytest.mark.parametrize(
    ("entry", "problem"),
    [
        ("{topic: /a, type: a/B}", "unknown key 'topic'"),
        ("{service: /a, action: /a, type: a/B}", "exactly one service or action"),
        ("{service: /a}", "has no `type`"),
        ("{service: /a, type: a/action/B}", "PACKAGE/srv/NAME"),
        ("{action: /a b, type: a/B}", "ROS name"),
        ("{action: /a, type: a/B, args: [$item]}", "map of the request's fields"),
        ("{action: /a, type: a/B, args: {price: 5$}}", "plain dollar sign"),
        ("{action: /a, type: a/B, args: {value: '$amount:double'}}", "$NAME:float"),
        ("{action: /a, type: a/B, args: {speed: 0,5}}", "not the name of a field"),
        ("{action: /a, type: a/B, args: {speed: }}", "cannot be null"),
    ],
)
def test_a_faulty_ros_config_is_refused_with_its_line(written, entry, problem):
    path = written(f"{ROBOT}  pick: {entry}")
    with pytest.raises(InputError, match=re.escape(problem)) as raised:
        load_ros_config(path)
    assert (raised.value.file, raised.value.line) == (str(path), 3)


def test_a_template_gives_each_field_its_type(written):
    args = "{a: '$amount:float', b: '$amount:int', c: $amount, d: [1, 1.0, '1', true, no], e: {f: '${target}_$$'}}"
    robot = RosbridgeRobot("ws://robot.invalid", written(f"{ROBOT}  set: {{service: /a, type: a/B, args: {args}}}"))
    sent = '{"a": 80.0, "b": 80, "c": "80", "d": [1, 1.0, "1", true, "no"], "e": {"f": "$step_$"}}'
    assert robot.translate(Command("set", {"amount": "80", "target": "$step"})) == f"call_service /a {sent}"
    for arguments, problem in [({"amount": "80.5", "target": "x"}, "is no int"), ({"amount": "8"}, r"no \$target")]:
        with pytest.raises(InputError, match=f"line 3: .*{problem}"):
            robot.translate(Command("set", arguments))


def test_the_configs_in_the_manual_load():
    default, own, device = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / "adapters.md").read_text(), re.S)
    assert parse_yaml(default, "").data == DEFAULT_CONFIG
    assert list(load_ros_config(parse_yaml(own, "").data).commands) == ["pick", "set"]
    assert load_register_map(parse_yaml(device, "").data).buttons["stop"].hold == 0.2
