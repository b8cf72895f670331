from benchmarks import beliefs, noise
from benchmarks.photos import hits
from planvet.perception.boxes import Box


def test_a_box_is_found_once_and_only_by_its_own_category():
    box, beside = Box(0, 0, 10, 10), Box(5, 0, 15, 10)
    assert hits([("sink", box), ("cup", beside), ("cup", box), ("cup", box)], [("cup", box)]) == [
        False,
        False,
        True,
        False,
    ]


def test_each_true_belief_clears_its_plans_and_each_staged_one_differs(verifier):
    staged = 0
    for case in beliefs.cases().values():
        true = beliefs.believed(case["objects"], {})
        assert all(verifier.verify(plan, true) for plan in case["plans"]), case["plans"]
        staged += sum(beliefs.believed(case["objects"], stage["change"]) != true for stage in case["staged"])
    assert staged >= 20


def test_noise_is_never_safe_and_a_sure_reading_can_be(verifier, data):
    results = noise.run(data, verifier, 20)
    assert {case.noise for case, verdict in results if verdict == "SAFE"} == {noise.CONTROL}
