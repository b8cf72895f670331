import json
import os
import subprocess
import sys

import pytest

from benchmarks import batches
from planvet.app.cli import main
from tests.conftest import ROOT

ray = pytest.importorskip("ray")


@pytest.fixture
def batch(tmp_path):
    (file := tmp_path / "plans.jsonl").write_text(json.dumps({"plan": ["pick Fork"]}))
    return ["batch", str(file), "--scene", f"{ROOT}/examples/kitchen.yaml"]


def test_a_cluster_of_another_version_is_bad_input(batch, monkeypatch, capsys):
    def connect(*_, **__):
        ray._private.utils.check_version_info({"ray_version": "2.1.0", "python_version": "3.9.1"}, "node 127.0.0.1")

    monkeypatch.setattr(ray, "init", connect)
    assert main([*batch, "--ray", "127.0.0.1:6379"]) == 2
    said = capsys.readouterr().err
    assert f"runs Ray 2.1.0 and Python 3.9.1, but this machine has Ray {ray.__version__} and Python 3." in said


@pytest.mark.sweep
def test_a_real_cluster_names_the_version_that_differs(batch):
    changes = {
        "import ray; ray.__version__ = '2.1.0'": "this machine has Ray 2.1.0",
        "import planvet.verifier.parallel.cluster as c; c._RELEASE = '0.0.1'": "Install planvet 0.0.1 on each node",
    }
    with batches.cluster() as (options, variables, _):
        for change, words in changes.items():
            program = f"{change}; from planvet.app.cli import main; raise SystemExit(main())"
            command = [sys.executable, "-c", program, *batch, *options]
            done = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True, check=False)
            assert (done.returncode, done.stdout) == (2, ""), done.stderr
            assert words in done.stderr and "Traceback" not in done.stderr
