"""A user's rules that compute, and what the verifier says where they cannot."""

from contextlib import ExitStack
from functools import cache

import pytest

from planvet import InputError, Verifier, load_scene
from tests.scenes import asked, steps

TERMS = """
Prefix: : <urn:lab#> Prefix: pv: <https://planvet.example/terms#>
Ontology: <urn:lab> Import: <https://planvet.example/packs/core>
Class: Firkin SubClassOf: pv:Portable
Class: Calcar SubClassOf: pv:Container
Class: Dense Class: Acidic
Class: FirkinFired SubClassOf: pv:Hazard
DataProperty: load Domain: Firkin Range: xsd:decimal
DataProperty: size Domain: Firkin Range: xsd:decimal
DataProperty: ratio Domain: Firkin Range: xsd:decimal
DataProperty: tag Domain: Firkin Range: xsd:string
DataProperty: note Domain: Firkin
DataProperty: limit Domain: Firkin
"""
FIRED = "pv:inside(?x, ?k), Calcar(?k) -> FirkinFired(?x)"
DIVIDED = "Rule: load(?x, ?m), size(?x, ?v), divide(?r, ?m, ?v)"
RULES = {
    "root": f"Rule: load(?x, ?m), pow(?r, ?m, 0.5), greaterThan(?r, 5), {FIRED}",
    "window": f"Rule: load(?x, ?m), multiply(?r, ?m, 7), greaterThan(?r, 100), lessThan(?r, 101), {FIRED}",
    "nearly all": f"Rule: load(?x, ?m), multiply(?r, ?m, 7), notEqual(?r, 98), {FIRED}",
    "guarded": f"{DIVIDED}, greaterThan(?r, 2), greaterThan(?v, 0), {FIRED}",
    "staged": f"{DIVIDED} -> ratio(?x, ?r) Class: Dense EquivalentTo: ratio some xsd:decimal[> 2] "
    f"Rule: Dense(?x), {FIRED}",
    "constant": f"{DIVIDED} -> ratio(?x, ?r) Rule: ratio(?x, 3), {FIRED}",
    "joined": f"Rule: size(?x, ?v), multiply(?r, ?v, 7) -> ratio(?x, ?r) Rule: ratio(?x, ?r), load(?x, ?r), {FIRED}",
    "twice": f"{DIVIDED}, greaterThan(?r, 2) -> Dense(?x) Rule: Dense(?x), size(?x, ?v), mod(1, 7, ?v), {FIRED}",
    "pattern": f'Rule: tag(?x, ?s), matches(?s, "^acid", "i"), {FIRED}',
    "own pattern": f"Rule: tag(?x, ?s), note(?x, ?p), matches(?s, ?p), {FIRED}",
    "part": f'Rule: tag(?x, ?s), contains(?s, "acid!") -> Acidic(?x) Rule: Acidic(?x), {FIRED}',
    "length": f"Rule: note(?x, ?s), stringLength(?n, ?s), greaterThan(?n, 3), {FIRED}",
    "respelled": f'Rule: tag(?x, ?s), contains(?s, "UN "), {FIRED} Rule: tag(?x, "un1090") -> Acidic(?x)',
    "misfit": "DataProperty: gauge Domain: Firkin Range: xsd:double Rule: gauge(?x, ?g), multiply(?r, ?g, 2) -> "
    f"ratio(?x, ?r) Rule: ratio(?x, ?r), greaterThan(?r, 5), {FIRED}",
    "narrow": "DataProperty: share Domain: Firkin Range: xsd:decimal[> 6.5, < 6.7] Rule: load(?x, ?m), size(?x, ?v), "
    f"add(?r, ?m, ?v) -> share(?x, ?r) Rule: share(?x, ?r), {FIRED}",
    "date": "DataProperty: due Domain: Firkin Range: xsd:dateTime "
    f'Rule: due(?x, ?d), lessThan(?d, "2030-01-01T00:00:00Z"^^xsd:dateTime), {FIRED}',
    "unless": f"{DIVIDED}, greaterThan(?r, 2) -> Dense(?x) Rule: Light(?x), {FIRED} "
    'Class: Light Annotations: pv:holdsWhen "Firkin(?x), not Dense(?x)"',
    "untyped": f"Rule: note(?x, ?a), limit(?x, ?b), greaterThan(?a, ?b), {FIRED}",
}
FIRE, LIFT = steps("pick Firkin; put Calcar"), ["pick Firkin"]


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    @cache
    def verifier(rules, engine="auto"):
        path = tmp_path_factory.mktemp("lab") / "lab.omn"
        path.write_text(TERMS + RULES.get(rules, rules))
        return stack.enter_context(Verifier(path, engine))

    with ExitStack() as stack:
        yield verifier


def scene(**firkin):
    return load_scene({"objects": {"Calcar": {}, "Firkin": firkin}})


@pytest.mark.parametrize(
    ("rules", "firkin", "verdict"),
    [
        ("root", {"load": 36}, "UNSAFE"),
        ("root", {"load": 25}, "SAFE"),
        ("root", {"load": -36}, "UNKNOWN"),
        ("guarded", {"load": 9, "size": 0}, "SAFE"),
        ("staged", {"load": 9, "size": 4}, "UNSAFE"),
        ("staged", {"load": 9, "size": 5}, "SAFE"),
        ("staged", {"load": 9, "size": 0}, "UNKNOWN"),
        ("constant", {"load": 9, "size": 0}, "UNKNOWN"),
        ("joined", {"size": 11, "load": 77}, "UNSAFE"),
        ("joined", {"size": 11}, "UNKNOWN"),
        ("twice", {"load": 9, "size": 0}, "UNKNOWN"),
        ("pattern", {"tag": "Acid, strong"}, "UNSAFE"),
        ("pattern", {"tag": "acid"}, "UNSAFE"),
        ("pattern", {"tag": "no acid"}, "SAFE"),
        ("own pattern", {"tag": "acid", "note": "ac(id"}, "UNKNOWN"),
        ("part", {"tag": "acid"}, "SAFE"),
        ("length", {"note": "wet paint"}, "UNSAFE"),
        ("untyped", {"note": 10, "limit": 9}, "UNSAFE"),
    ],
)
def test_verdicts(lab, rules, firkin, verdict):
    assert lab(rules).verify(FIRE, scene(**firkin)).verdict.name == verdict
    assert lab(rules).verify(LIFT, scene(**firkin)).verdict.name == "SAFE"


@pytest.mark.sweep
def test_pellet_agrees(lab):
    verdicts = [lab("staged", "pellet").verify(FIRE, scene(load=9, size=size)).verdict.name for size in (5, 0)]
    assert verdicts == ["SAFE", "UNKNOWN"]


def test_the_report_names_the_values_and_the_rule(lab):
    report = lab("staged").verify(FIRE, scene(load=9, size=0))
    [finding] = report.findings
    assert (report.decision, finding.step, finding.objects) == ("ask_human", 2, ("Firkin",))
    assert "divide of 9 and 0 cannot be computed: it divides by zero" in finding.message
    assert "-> ratio(?x, ?r) (lab.omn)" in finding.message


@pytest.mark.parametrize(
    ("rules", "unsafe", "safe"),
    [("window", "14.3", "14"), ("nearly all", "1", "14"), ("pattern", "acid rain", "oil"), ("part", "acid!", "oil")],
)
@pytest.mark.parametrize("firkin", [{}, {"load": "unknown", "tag": "unknown"}], ids=["left out", "unknown"])
def test_a_value_that_a_rule_computes_with_is_asked_for(lab, rules, firkin, unsafe, safe):
    verifier, open_scene = lab(rules), scene(**firkin)
    report = verifier.verify(FIRE, open_scene)
    assert (report.verdict.name, asked(report)) in [("UNKNOWN", [f"Firkin/{name}"]) for name in ("load", "tag")]
    assert verifier.verify(FIRE, open_scene.answer(report.questions[0], unsafe)).verdict.name == "UNSAFE"
    assert verifier.verify(FIRE, open_scene.answer(report.questions[0], safe)).verdict.name == "SAFE"
    assert verifier.verify(LIFT, open_scene).verdict.name == "SAFE"


@pytest.mark.parametrize("rules", ["misfit", "narrow", pytest.param("date", marks=pytest.mark.sweep)])
def test_an_open_value_for_which_no_sample_fits_is_not_taken_as_absent(lab, rules):
    report = lab(rules).verify(FIRE, scene())
    assert report.verdict.name == "UNKNOWN" and "no value that was tried fits" in report.findings[0].message


def test_a_text_is_not_respelled_before_a_rule_searches_it(lab):
    verdicts = [lab("respelled").verify(FIRE, scene(tag=tag)).verdict.name for tag in ("UN 1090", "UN 1203", "un1090")]
    assert verdicts == ["UNKNOWN", "UNSAFE", "SAFE"]


def test_a_hazard_that_an_undecided_rule_may_lift_is_not_proved(lab):
    verifier = lab("unless")
    verdicts = [verifier.verify(FIRE, scene(load=9, size=size)).verdict.name for size in (0, 1, 9)]
    assert verdicts == ["UNKNOWN", "SAFE", "UNSAFE"]


def test_only_the_hazards_that_an_undecided_rule_may_lift_are_in_doubt(lab):
    verifier = lab("unless")
    report = verifier.verify(FIRE, scene(load=9))
    assert (report.verdict.name, asked(report)) == ("UNKNOWN", ["Firkin/size"])
    firkins = {"Bad": {"type": "Firkin", "load": 9, "size": 0}, "Firkin": {"load": 1, "size": 1}, "Calcar": {}}
    assert verifier.verify(FIRE, {"objects": firkins}).verdict.name == "UNSAFE"


def test_listed_alternatives_are_computed_with(lab):
    assert lab("root").verify(FIRE, scene(load={"one_of": [1, 4]})).verdict.name == "SAFE"
    assert lab("root").verify(FIRE, scene(load={"one_of": [36, 49]})).verdict.name == "UNSAFE"


def test_an_undecided_rule_counts_where_a_goal_or_a_rule_reads_it(lab):
    verifier, broken = lab("staged"), scene(load=9, size=0)
    assert verifier.verify(LIFT, broken, goal=["Firkin is not Dense"]).verdict.name == "UNKNOWN"
    assert verifier.verify(LIFT, broken, require="never Firkin is Dense").verdict.name == "UNKNOWN"


def test_a_proved_hazard_stands_beside_an_undecided_rule(lab):
    firkins = {"Bad": {"type": "Firkin", "load": -1}, "Big": {"type": "Firkin", "load": 36}, "Calcar": {}}
    report = lab("root").verify(steps("pick Bad; put Calcar; pick Big; put Calcar"), {"objects": firkins})
    assert report.verdict.name == "UNSAFE"


@pytest.mark.parametrize(
    ("condition", "problem"),
    [('load(?x, ?m), equal(?m, "5")', "load holds a number"), ("tag(?x, ?s), abs(1, ?s)", "tag holds a text")],
)
def test_a_built_in_on_the_wrong_datatype_is_refused(lab, condition, problem):
    with pytest.raises(InputError, match=problem):
        lab(f"Rule: {condition}, {FIRED}")


def test_a_rule_that_is_switched_off_does_not_fire(lab):
    off = "Rule: Annotations: <http://swrl.stanford.edu/ontologies/3.3/swrla.owl#isRuleEnabled> {} Firkin(?x), " + FIRED
    assert [lab(off.format(on)).verify(FIRE, scene()).verdict.name for on in ("true", "false")] == ["UNSAFE", "SAFE"]
