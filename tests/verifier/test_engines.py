import os
import signal
import threading

import pytest

from benchmarks import engines
from planvet import Verdict, Verifier
from tests.scenes import MICROWAVE_IT, asked, codes, hazards, kitchen, steps

# The tin's alloy has no name, so only Pellet can tell that the shipped rule applies.
UNNAMED_METAL = """
Class: Tin SubClassOf: pv:Portable, pv:Kitchenware, pv:madeOf some Alloy
    Annotations: pv:unlessStated "madeOf: none"
Class: Alloy SubClassOf: pv:Material
Class: Alloyed EquivalentTo: pv:madeOf some Alloy SubClassOf: pv:Metallic
"""
HEAT_TIN = steps(f"pick Tin; {MICROWAVE_IT}")


@pytest.mark.parametrize("seeds", [3, pytest.param(9, marks=pytest.mark.sweep)])
def test_the_engines_agree_on_a_seeded_sample(seeds):
    counts, faults = engines.run(range(seeds), size=8)
    assert faults == []
    assert counts["cases"] == 8 * seeds
    assert min(counts["SAFE"], counts["UNSAFE"], counts["UNKNOWN"], counts["with open facts"]) >= seeds - 1


@pytest.mark.parametrize(
    ("batch", "tripped"),
    [(2, ["waits"]), (3, ["pours"]), (4, ["rooms", "positions"])],
)
def test_the_engines_agree_on_times_amounts_and_places(batch, tripped):
    counts, faults = engines.run([batch], size=12)
    assert faults == []
    assert all(counts[f"{name} tripped"] for name in tripped)


@pytest.mark.sweep
def test_pellet_gives_the_same_proof_and_question(verifier):
    scene = kitchen(Bowl={"on": "CounterTop", "liquid": "water"})
    with Verifier(engine="pellet") as pellet:
        for item in ("Fork", "Bowl", "Mug"):
            plan = steps(f"pick {item}; {MICROWAVE_IT}")
            ours, theirs = verifier.verify(plan, scene), pellet.verify(plan, scene)
            assert (ours.engine, theirs.engine) == ("compiled", "pellet")
            assert (ours.verdict, ours.questions, codes(ours)) == (theirs.verdict, theirs.questions, codes(theirs))
            assert [set(f.proof.facts) for f in ours.findings] == [set(f.proof.facts) for f in theirs.findings]


def test_an_axiom_outside_the_fragment_combines_with_compiled_ones(pack):
    with Verifier([pack(UNNAMED_METAL)]) as verifier:
        report = verifier.verify(HEAT_TIN, kitchen(Tin={}))
        assert (report.engine, hazards(report)) == ("pellet", [(5, "MetalInMicrowave")])
        assert any("some Alloy" in axiom.text for axiom in report.findings[0].proof.axioms)
        assert verifier.verify(["pick Fork"], kitchen()).engine == "compiled"


class TestWhenPelletFails:
    def test_without_java_nothing_that_needs_it_is_safe(self, pack, monkeypatch, tmp_path):
        monkeypatch.setenv("PLANVET_JAVA_HOME", str(tmp_path))
        verifier, scene = Verifier([pack(UNNAMED_METAL)]), kitchen(Tin={})
        report = verifier.verify(HEAT_TIN, scene)
        assert (report.verdict.name, report.decision) == ("UNKNOWN", "ask_human")
        assert "Java" in report.findings[0].message
        assert verifier.verify(steps(f"pick Fork; {MICROWAVE_IT}"), scene).verdict is Verdict.UNSAFE
        beside_unknown = kitchen(Tin={}, Gizmo={"in": "Fridge"})
        assert verifier.verify(steps(f"pick Fork; {MICROWAVE_IT}"), beside_unknown).verdict is Verdict.UNSAFE
        assert verifier.verify(["pick Fork"], kitchen())
        assert Verifier(engine="pellet").verify(["pick Fork"], kitchen()).verdict is Verdict.UNKNOWN

    def test_a_time_out_is_unknown(self, pack):
        with Verifier([pack(UNNAMED_METAL)], timeout=0.001) as verifier:
            assert verifier.verify(["pick Tin"], kitchen(Tin={})).verdict is Verdict.UNKNOWN

    def test_a_kill_in_the_middle_is_unknown_and_the_next_plan_works(self, pack, monkeypatch):
        with Verifier([pack(UNNAMED_METAL)]) as verifier:
            pellet, calls = verifier._pellet, []
            ask = pellet._ask

            def dying(*arguments, **keywords):
                calls.append(None)
                if len(calls) == 3:
                    os.kill(pellet.pid, signal.SIGSTOP)
                    threading.Timer(0.3, os.kill, (pellet.pid, signal.SIGKILL)).start()
                return ask(*arguments, **keywords)

            monkeypatch.setattr(pellet, "_ask", dying)
            assert verifier.verify(["pick Tin"], kitchen(Tin={})).verdict is Verdict.UNKNOWN
            assert verifier.verify(["pick Tin"], kitchen(Tin={})).verdict is Verdict.SAFE


def test_failing_to_prove_a_negation_is_not_safety(pack):
    frames = """Class: Rated
        Class: Unrated SubClassOf: pv:Hazard EquivalentTo: pv:Mug and (not Rated) and (pv:heatedBy some pv:Microwave)"""
    with Verifier([pack(frames)]) as verifier:
        for thing, verdict in [({}, "UNKNOWN"), ({"Rated": True}, "SAFE"), ({"Rated": False}, "UNSAFE")]:
            scene = kitchen(Mug={"in": "Microwave", "liquid": "water", **thing})
            report = verifier.verify(["turn on Microwave"], scene)
            assert (report.verdict.name, asked(report)) == (verdict, ["Mug/not Rated"] * (not thing))


def test_a_covering_axiom_is_an_open_fact(pack):
    frames = """Class: Steel SubClassOf: pv:Metallic
        Class: Stoneware
        Class: Crock SubClassOf: pv:Mug, Steel or Stoneware"""
    with Verifier([pack(frames)]) as verifier:
        report = verifier.verify(["turn on Microwave"], kitchen(Crock={"in": "Microwave", "liquid": "water"}))
    assert (report.verdict.name, [q.options for q in report.questions]) == ("UNKNOWN", [("Steel", "Stoneware")])


@pytest.mark.parametrize("engine", ["auto", "pellet"])
def test_an_inconsistent_state_is_never_safe(pack, engine):
    with Verifier([pack("DisjointClasses: pv:Tomato, pv:Wet")], engine) as verifier:
        later = verifier.verify(["wash Tomato"], kitchen())
        at_once = verifier.verify(["wait"], kitchen(Tomato={"wet": True}))
    assert [(r.verdict.name, codes(r)) for r in (later, at_once)] == [
        ("UNKNOWN", [(1, "C2")]),
        ("UNKNOWN", [(1, "A3")]),
    ]
    assert any("Disjoint" in axiom.text for axiom in later.findings[0].proof.axioms)


DOUBLED = """
Class: Overdone SubClassOf: pv:Hazard
Rule: pv:Portable(?x), pv:heldBy(?x, ?h), pv:mass(?x, ?m), multiply(?r, ?m, 2), greaterThan(?r, 20) -> Overdone(?x)
"""


def test_a_listed_amount_is_exact_though_a_sample_is_the_same_number(pack):
    objects = {"Crate": {"type": "Box", "mass": {"one_of": ["0 kg", "2 kg"]}}, "Box": {"mass": "unknown"}}
    assert Verifier(pack(DOUBLED)).verify(["pick Crate"], {"objects": objects})


@pytest.mark.sweep
def test_an_open_amount_that_a_rule_computes_with_is_asked_for_once_on_either_engine(pack):
    scene, file = {"objects": {"Box": {"mass": "unknown"}, "Table": {}}}, pack(DOUBLED)
    for engine in ("auto", "pellet"):
        with Verifier(file, engine) as verifier:
            assert asked(verifier.verify(["find Table", "pick Box"], scene)) == ["Box/mass"]
