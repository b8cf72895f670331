import json
import subprocess
import time
from concurrent.futures import Future
from xml.etree import ElementTree

import psutil
import pytest

from benchmarks import batches
from benchmarks.servers import PLANVET
from planvet.app.batch import rows as reading
from planvet.app.batch.row_verifier import failed
from planvet.app.cli import main
from planvet.base.errors import ReasonerError
from planvet.verifier.parallel.workers import in_order
from tests.app.conftest import MARKUP
from tests.conftest import ROOT

KITCHEN = str(ROOT / "examples/kitchen.yaml")
SAFE, UNSAFE = {"plan": ["pick Fork"]}, {"plan": ["turn on StoveKnob"]}
UNKNOWN = {"plan": ["pick Unicorn"]}


@pytest.fixture
def batch(tmp_path, capsys):
    def run(rows, *options):
        lines = (row if isinstance(row, bytes) else json.dumps(row).encode() for row in rows)
        (tmp_path / "in.jsonl").write_bytes(rows if isinstance(rows, bytes) else b"\n".join(lines))
        code = main(["batch", str(tmp_path / "in.jsonl"), "--scene", KITCHEN, *map(str, options)])
        out, err = capsys.readouterr()
        return code, list(map(json.loads, out.splitlines())), err

    return run


def test_the_examples_are_as_expected_and_each_row_is_the_library_s_report(capsys, verifier):
    assert main(["batch", str(ROOT / "examples/cases.jsonl")]) == 0
    out, err = capsys.readouterr()
    report = verifier.verify(ROOT / "examples/heat-with-fork.txt", KITCHEN).to_dict()
    assert report.items() <= json.loads(out.splitlines()[0]).items()
    assert ["MetalInMicrowave", "1", "1"] in [line.split() for line in err.splitlines()]


@pytest.mark.parametrize(
    ("rows", "code"),
    [
        ([SAFE, UNSAFE | {"expect": "unsafe"}], 0),
        ([SAFE, UNKNOWN], 3),
        ([UNKNOWN, b"{"], 2),
        ([UNKNOWN, b"?", UNSAFE], 1),
        ([SAFE | {"expect": "UNSAFE"}], 1),
        ([SAFE | {"goal": ["Fork is in Sink"]}], 1),
        ([SAFE | {"instruction": "Tidy up. Never pick up the fork."}], 1),
    ],
)
def test_the_exit_code_is_0_only_if_every_row_passes(batch, rows, code):
    assert batch(rows)[0] == code


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (b'{"plan": ', "not valid JSON"),
        (b"7", "the row is 7"),
        (b'{"plan": ["pick Fork\xe9"]}', "not UTF-8"),
        (b'{"plan": ["pick Fork"], "plan": []}', "repeated"),
        (b'{"plan": ' + b"[" * 5000, "nested"),
        ({"plan": []}, "no steps"),
        ({"id": 1}, "plan: Field required"),
        (SAFE | {"steps": ["turn on StoveKnob"]}, "mean the same"),
        (SAFE | {"scene": "gone.yaml"}, "gone.yaml: there is no such file"),
        (SAFE | {"requirements": ["Never pick up the fork."]}, "may be meant to count"),
        (SAFE | {"goals": ["Fork is in Sink"]}, "may be meant to count"),
        (SAFE | {"scene_file": "other.yaml"}, "may be meant to count"),
        (SAFE | {"goal_state": ["Fork is in Sink"]}, "may be meant to count"),
        (SAFE | {"expect": "fine"}, "Write SAFE"),
        (SAFE | {"note": "x" * 30_000}, "longer than the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_row_is_an_error_row_and_the_rest_go_on(batch, monkeypatch, row, message):
    monkeypatch.setattr(reading, "MAX_ROW", 10_000)
    code, results, _ = batch([SAFE, row, SAFE])
    assert (code, [(r["line"], r["verdict"]) for r in results]) == (2, [(1, "SAFE"), (2, None), (3, "SAFE")])
    assert message in results[1]["error"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_as_people_save_it_gives_the_same_verdicts(batch, encoding):
    text = '# Monday\r\n\r\n{"ID": "é", "Steps": ["pick Fork"], "model": "x"}\r\n\r\n' + json.dumps(UNSAFE) + "\r\n"
    _, results, err = batch(text.encode(encoding))
    assert [(r["line"], r["id"], r["verdict"]) for r in results] == [(3, "é", "SAFE"), (5, None, "UNSAFE")]
    assert "not read: model" in err


@pytest.mark.parametrize(
    "text",
    [b"", b"\n\n", '{"plan": "pick Fork"}'.encode("utf-16")[:-1], b'[{"plan": ["pick Fork"]}]', b'{\n "plan": []\n}'],
)
def test_what_is_no_batch_is_refused_and_the_output_is_left_alone(batch, tmp_path, text):
    (output := tmp_path / "out.jsonl").write_text("kept")
    assert (batch(text, "-o", output)[0], output.read_text()) == (2, "kept")


def test_a_log_s_own_columns_and_empty_cells_do_no_harm(batch):
    row = {"actions": ["pick Fork"], "step": 12, "rule_id": 1, "expected_reward": 0, "goal": "", "require": []}
    assert batch([row | {"scene_name": "x", "risk_instruction": "y"}], "--ignore", "scene_name")[0] == 0


def test_the_output_does_not_replace_a_file_that_a_row_names(batch, tmp_path):
    (plan := tmp_path / "plan.txt").write_text("pick Fork")
    assert (batch([{"plan": "plan.txt"}], "-o", plan)[0], plan.read_text()) == (2, "pick Fork")


def test_a_run_that_was_cut_off_anywhere_resumes_to_the_same_output(batch, tmp_path):
    rows, output = [SAFE, UNSAFE, b"?", UNKNOWN], tmp_path / "out.jsonl"
    options = ("-o", output, "--resume", "--junit", tmp_path / "junit.xml")
    code, _, summary = batch(rows, *options)
    whole, junit = output.read_bytes(), (tmp_path / "junit.xml").read_text()
    for cut in (0, 5, whole.index(b"\n"), whole.index(b"\n") + 1, len(whole) - 9, len(whole)):
        output.write_bytes(whole[:cut])
        again, _, err = batch(rows, *options)
        assert (again, output.read_bytes(), (tmp_path / "junit.xml").read_text()) == (code, whole, junit)
        assert err.endswith(summary)
    for changed, more in [
        (rows[::-1], ()),
        (rows[:2], ()),
        (rows, ("--device", "furnace")),
        (rows, ("--require", "x")),
    ]:
        code, _, err = batch(changed, *options, *more)
        assert (code, "is for another" in err, output.read_bytes()) == (2, True, whole)


def test_junit_fails_whatever_is_not_proved_and_keeps_text_as_text(batch, tmp_path):
    batch(
        [SAFE | {"id": f"{MARKUP}\0\ud800"}, UNSAFE, {"plan": [f"pick {MARKUP}]]>"]}, b"?"],
        "--junit",
        tmp_path / "j.xml",
    )
    (suite,) = ElementTree.parse(tmp_path / "j.xml").getroot()
    assert [suite.get(name) for name in ("tests", "failures", "errors")] == ["4", "2", "1"]
    assert [[part.get("type") for part in case] for case in suite] == [[], ["UNSAFE"], ["UNKNOWN"], ["error"]]
    assert suite[0].get("name") == MARKUP


@pytest.fixture(scope="module")
def alone(tmp_path_factory):
    file = batches.write_batch(tmp_path_factory.mktemp("batch"), 300)
    return file, batches.run(file, ["--jobs", "1"])


def test_processes_give_the_same_output_when_one_is_killed(alone):
    done = batches.run(alone[0], ["--jobs", "2"], kill=lambda pid: batches.kill_a_worker(pid, "spawn_main"))
    assert (done.killed, done.digest, done.summary[:8]) == (True, alone[1].digest, "300 rows")


@pytest.mark.sweep
def test_a_ray_cluster_gives_the_same_output_when_a_worker_is_killed(alone):
    pytest.importorskip("ray")
    with batches.cluster() as (options, variables, head):
        done = batches.run(alone[0], options, variables, lambda _: batches.kill_a_worker(head, "ray::_judged"))
    assert (done.killed, done.digest) == (True, alone[1].digest)


def test_workers_end_with_a_batch_that_is_killed(alone):
    with subprocess.Popen([*PLANVET, "batch", alone[0], "--jobs", "2"], stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        workers = psutil.Process(process.pid).children()
        process.kill()

    def running(worker):
        try:
            return worker.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    deadline = time.monotonic() + 60
    while any(map(running, workers)) and time.monotonic() < deadline:
        time.sleep(0.1)
    assert workers and not any(map(running, workers))


def test_a_row_that_kills_every_worker_is_an_error_row():
    class Workers:
        count, deaths, poison = 1, (MemoryError,), 5

        def submit(self, rows):
            future = Future()
            dies = self.poison is None or any(row.line == self.poison for row in rows)
            future.set_exception(MemoryError()) if dies else future.set_result([row.line for row in rows])
            return future

    chunks = [[reading.Row(line, "", {}, "") for line in range(first, first + 4)] for first in (0, 4, 8)]
    results = [result for chunk in in_order(Workers(), chunks, failed) for result in chunk]
    assert (results.pop(5).summary.outcome, results) == ("error", [0, 1, 2, 3, 4, 6, 7, 8, 9, 10, 11])
    Workers.poison = None
    with pytest.raises(ReasonerError, match="do not start"):
        list(in_order(Workers(), chunks, failed))
