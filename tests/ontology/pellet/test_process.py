import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from planvet.base.errors import ReasonerError
from planvet.ontology.pellet.client import Pellet
from planvet.ontology.pellet.java import find_java
from tests.ontology.examples import axioms, facts, names

FORKS = axioms("SubClassOf(:Fork :Metal)")
ENDLESS = axioms("""DLSafeRule(
    Body(DataPropertyAtom(:count ?x ?t) BuiltInAtom(swrlb:add ?u ?t "1"^^xsd:integer))
    Head(DataPropertyAtom(:count ?x ?u)))""")


def metal(theory, name="f"):
    return theory.entailed(facts(f"Fork {name}"), names("Metal"))


def fake_java(folder):
    program = folder / "bin" / "java"
    program.parent.mkdir(parents=True)
    program.touch(0o755)
    return program


def test_a_theory_survives_a_time_out_a_kill_and_a_close():
    with Pellet() as pellet:
        forks, endless = pellet.theory(FORKS), pellet.theory(ENDLESS)
        assert pellet.pid is None
        assert metal(forks) == facts("Metal f")
        first = pellet.pid

        pellet.timeout = 0.3
        with pytest.raises(ReasonerError, match=r"no answer within 0\.3 s"):
            endless.entailed(facts("count a 0"), [])
        pellet.timeout = 60
        assert metal(forks) == facts("Metal f")
        assert pellet.pid != first

        threading.Timer(0.5, os.kill, (pellet.pid, signal.SIGKILL)).start()
        with pytest.raises(ReasonerError, match="ended before it answered"):
            endless.entailed(facts("count a 0"), [])
        assert metal(forks) == facts("Metal f")
        last = pellet.pid
    assert pellet.pid is None
    with pytest.raises(ProcessLookupError):
        os.kill(last, 0)


def test_threads_get_their_own_answers(pellet):
    theory = pellet.theory(FORKS)
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda number: metal(theory, f"f{number}"), range(40)))
    assert answers == [facts(f"Metal f{number}") for number in range(40)]


def test_a_busy_child_ends_with_its_parent_and_prints_nothing():
    script = """
import os, signal, threading
from tests.ontology.pellet.test_process import *
pellet = Pellet()
metal(pellet.theory(FORKS))
print(pellet.pid, flush=True)
threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGKILL)).start()
pellet.theory(ENDLESS).entailed(facts("count a 0"), [])
"""
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, env=environment)
    assert (done.returncode, done.stderr) == (-signal.SIGKILL, "")
    for _ in range(300):
        state = subprocess.run(["ps", "-o", "stat=", "-p", str(int(done.stdout))], capture_output=True).stdout
        if not state.strip() or state.strip().startswith(b"Z"):
            return
        time.sleep(0.1)
    pytest.fail("Pellet's process outlived its parent")


def test_importing_the_client_loads_no_java():
    script = "import sys, planvet.ontology.pellet.client; print({'jpype', 'owlready2'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


def test_java_is_looked_for_in_order(monkeypatch, tmp_path):
    chosen, home, on_path = (fake_java(tmp_path / name) for name in ("chosen", "home", "path"))
    monkeypatch.setenv("PATH", str(on_path.parent))
    monkeypatch.setenv("JAVA_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PLANVET_JAVA_HOME", str(tmp_path / "chosen"))
    assert find_java() == chosen
    monkeypatch.setenv("PLANVET_JAVA_HOME", str(tmp_path))
    assert find_java() is None
    monkeypatch.delenv("PLANVET_JAVA_HOME")
    assert find_java() == home
    monkeypatch.setenv("JAVA_HOME", str(tmp_path))
    assert find_java() == on_path


@pytest.mark.parametrize("broken", [False, True])
def test_without_a_working_java_it_says_how_to_get_one(monkeypatch, tmp_path, broken):
    if broken:
        fake_java(tmp_path)
    monkeypatch.setenv("PLANVET_JAVA_HOME", str(tmp_path))
    with Pellet() as pellet, pytest.raises(ReasonerError, match=r"default-jre-headless.*openjdk"):
        metal(pellet.theory(FORKS))
