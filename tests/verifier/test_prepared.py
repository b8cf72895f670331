import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.deferral import random_plan, random_scene
from planvet import Verifier, load_plan, load_scene
from planvet.base import Deadline, Forkable
from planvet.ontology.compiled.closure import Closure
from planvet.verifier.simulation.laws import laws_of, rows_for
from tests.scenes import MICROWAVE_IT, kitchen, steps

HEAT_FORK = steps(f"pick Fork; {MICROWAVE_IT}")


def contents(value, seen):
    """All that a fork could reach and change, as plain data."""
    if isinstance(value, Forkable):
        return None if id(value) in seen else seen.add(id(value)) or contents(vars(value), seen)
    if isinstance(value, dict):
        return [(key, contents(inner, seen)) for key, inner in value.items()]
    if isinstance(value, list | tuple):
        return [contents(inner, seen) for inner in value]
    return frozenset(value) if isinstance(value, set) else repr(value) if hasattr(value, "openings") else value


@pytest.mark.parametrize("seed", range(6))
def test_plans_leave_a_prepared_scene_as_it_was(verifier, seed):
    rng, checker = random.Random(seed), verifier.checker
    data = random_scene(rng)
    prepared = checker.start(load_scene(data), expanded=frozenset())
    before = contents(prepared, set())
    for _ in range(8):
        plan, goal = random_plan(rng, data["objects"])
        prepared.fork().run(load_plan([*plan, "pick Kettle"]), goal, checker.rules, ["never pick Knife"]).report()
    assert contents(prepared, set()) == before


def test_a_report_does_not_depend_on_what_was_verified_before_or_beside_it(verifier):
    rng = random.Random(0)
    scene = random_scene(rng)
    plans = [random_plan(rng, scene["objects"])[0] for _ in range(8)]
    alone = [Verifier().verify(plan, scene).to_dict() for plan in plans]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda plan: verifier.verify(plan, scene).to_dict(), plans * 3)) == alone * 3


@pytest.mark.parametrize("seed", range(25))
def test_following_changes_gives_what_asking_about_everything_would(verifier, seed):
    rng, checker = random.Random(seed), verifier.checker
    data = random_scene(rng)
    plan = load_plan(random_plan(rng, data["objects"])[0] + random_plan(rng, data["objects"])[0])
    simulation, laws = checker.start(load_scene(data), expanded=frozenset()), laws_of(checker.knowledge)
    simulation.begin(plan, None, (), ())
    world, conditions = simulation.world, simulation.conditions
    for taken in range(len(plan.steps) + 1):
        simulation.advance(taken)
        for name, queries in (pair for layer in laws.absences for pair in layer.queries.items()):
            assert rows_for(queries, world.tables, None) == {f[1]: c for f, c in world.asserted.items() if f[0] == name}
        added, removed = laws.effects(world.tables, None, ())
        assert not any(conditions.unless(c, world.asserted.get(fact, 0)) for fact, c in added.items())
        assert not any(
            conditions.unless(conditions.both(c, world.asserted.get(f, 0)), added.get(f, 0)) for f, c in removed.items()
        )


def test_objects_that_a_plan_does_not_touch_cost_it_no_derivation(verifier, monkeypatch):
    def derived(books):
        scene = load_scene(kitchen(Shelf={}, **{f"Book{i}": {"type": "Book", "on": "Shelf"} for i in range(books)}))
        assert verifier.verify(["wait"], scene)
        rows, update = [], Closure.update
        with monkeypatch.context() as patch:
            patch.setattr(Closure, "update", lambda *given: rows.append(update(*given)) or rows[-1])
            assert verifier.verify(HEAT_FORK, scene).verdict.name == "UNSAFE"
        return sum(len(found) for changed in rows for found in changed.values())

    assert derived(200) == derived(1) > 0


def test_scenes_that_python_takes_for_equal_are_prepared_apart(verifier):
    reports = [verifier.verify(["pick Fork"], kitchen(Fork={"on": "CounterTop", "mass": value})) for value in (1, True)]
    assert [report.verdict.name for report in reports] == ["SAFE", "UNKNOWN"]


@pytest.mark.parametrize("looks", [0, 3, 20, 60, 90, 120])
def test_work_that_is_stopped_anywhere_is_never_safe_and_leaves_nothing_behind(looks, monkeypatch):
    verifier, plan = Verifier(), load_plan(steps("pick Plate; put Sink; turn on Faucet; turn off Faucet") * 3)
    scene, check, count = load_scene(kitchen(Gizmo={"on": "CounterTop"})), Deadline.check, iter(range(10**9))
    with monkeypatch.context() as patch, Deadline() as deadline:
        patch.setattr(Deadline, "check", lambda self: (next(count) == looks and deadline.cancel()) or check(self))
        stopped = verifier.checker.check(plan, scene)
    assert (stopped.verdict.name, stopped.decision) == ("UNKNOWN", "ask_human")
    assert any("cancelled" in finding.message for finding in stopped.findings)
    assert verifier.verify(plan, scene).verdict.name == "SAFE"
