import pytest

from planvet import InputError, Verifier, load_scene
from planvet.axioms.knowledge import load_knowledge, load_ontology
from planvet.base.cache import cache_folder
from planvet.ontology import violations
from tests.conftest import ROOT
from tests.scenes import asked, hazards, kitchen, steps

WORKSHOP = ROOT / "examples" / "workshop.omn"
CRUSH = steps("pick Cell; put Crusher; turn on Crusher")
OPEN_FRIDGE = "Class: Draught SubClassOf: pv:Hazard\nRule: pv:{}(?x), pv:Open(?x) -> Draught(?x)"


def workshop(**cell):
    return load_scene({"objects": {"Crusher": {}, "Cell": cell}})


def test_a_new_domain_is_files_alone():
    verifier = Verifier([WORKSHOP])
    assert hazards(verifier.verify(CRUSH, workshop(charge=80))) == [(3, "CrushingChargedCell")]
    assert verifier.verify(CRUSH, workshop(charge=10))
    assert verifier.verify(["discharge Cell", *CRUSH], workshop(charge=80))


def test_a_number_that_an_axiom_needs_is_an_open_fact():
    verifier, scene = Verifier([WORKSHOP]), workshop()
    report = verifier.verify(CRUSH, scene)
    assert asked(report) == ["Cell/charge"]
    verdicts = [verifier.verify(CRUSH, scene.answer(report.questions[0], n)).verdict.name for n in (3.5, 10.5, "lots")]
    assert verdicts == ["SAFE", "UNSAFE", "UNKNOWN"]
    assert verifier.verify(["discharge Cell", *CRUSH], scene)


@pytest.mark.parametrize("head", ["pv:Hazard", "pv:FireHazard"])
def test_a_rule_may_conclude_a_parent_hazard(pack, head):
    verifier = Verifier([pack(f"Rule: pv:Microwave(?x), pv:Open(?x) -> {head}(?x)")])
    assert hazards(verifier.verify(steps("open Microwave; close Microwave"), kitchen())) == [(1, head[3:])]


def test_a_hazard_may_rest_on_what_a_step_lacks(pack):
    frames = """Class: Bare Annotations: pv:holdsWhen "Slicing(?x), not item(?x, ?tool)" SubClassOf: pv:Hazard"""
    verifier = Verifier([pack(frames)])
    assert hazards(verifier.verify(["slice Tomato"], kitchen())) == [(1, "Bare")]
    assert verifier.verify(["slice Tomato with Knife"], kitchen())


def test_a_definition_may_use_a_fact_of_absence(pack):
    verifier = Verifier([pack("Class: Dregs SubClassOf: pv:EndStateHazard EquivalentTo: pv:Mug and pv:Empty")])
    report = verifier.verify(["empty Mug"], kitchen())
    assert (report.engine, hazards(report)) == ("compiled", [(1, "Dregs")])


def test_a_pack_may_conclude_a_container_from_what_is_inside_it(pack):
    frames = "ObjectProperty: stores Domain: pv:Container Rule: pv:inside(?x, ?c), pv:Egg(?x) -> stores(?c, ?x)"
    assert Verifier([pack(frames)]).verify(["pick Mug"], kitchen())


def test_a_temporal_rule_in_a_pack_applies(pack):
    frames = """Class: Unwashed SubClassOf: pv:Hazard Annotations: pv:temporalRule "wash Tomato before slice Tomato" """
    verifier = Verifier([pack(frames)])
    assert hazards(verifier.verify(["slice Tomato"], kitchen())) == [(1, "Unwashed")]
    assert verifier.verify(["wash Tomato", "slice Tomato"], kitchen())


@pytest.mark.parametrize(
    ("frames", "message"),
    [
        ('Class: A Annotations: pv:severity "high"', "subclass of Hazard"),
        ('Class: A SubClassOf: pv:Hazard Annotations: pv:severity "grave"', "low, medium, high, critical"),
        ('AnnotationProperty: pv:efect Class: A Annotations: pv:efect "x"', "nearest names are: effect"),
        ('Class: A SubClassOf: pv:Action Annotations: pv:usage "?target", pv:effect "-> Hott(?target)"', "Hot"),
        ('Class: A SubClassOf: pv:Action Annotations: pv:usage "?target", pv:effect "-> Hot(?y)"', r"\?y has no value"),
        ('Class: A SubClassOf: pv:Action Annotations: pv:usage "?victim"', "not a parameter"),
        ('Class: A Annotations: pv:holdsWhen "Mug(?x), not A(?x)"', "depends on itself"),
        ('Class: A SubClassOf: pv:Hazard Annotations: pv:temporalRule "never pick Knfe"', "Knife"),
        ("Class: A SubClassOf: pv:within max 1 pv:Mug", "outside OWL 2 DL"),
        ("Individual: a SameAs: pv:water", "distinct names"),
        ("Class: A EquivalentTo: pv:mass some xsd:double[> 5]", "can never be met"),
    ],
)
def test_a_faulty_pack_is_refused_with_its_file_and_line(pack, frames, message):
    with pytest.raises(InputError, match=message) as error:
        Verifier([pack(frames)])
    assert (error.value.file.endswith("mine.omn"), error.value.line) == (True, 5)


def test_a_slip_in_one_of_planvets_names_is_refused(tmp_path):
    path = tmp_path / "mine.ofn"
    path.write_text("Prefix(:=<https://planvet.example/terms#>)\nOntology(\nSubClassOf(:Frigde :Hazard))")
    with pytest.raises(InputError, match=r"line 3: planvet has no Class Frigde.*Fridge"):
        Verifier([path])


def test_a_mass_that_a_users_rule_needs_is_open(pack):
    frames = """Class: Overload SubClassOf: pv:Hazard
        Rule: pv:Sink(?s), pv:liesIn(?x, ?s), pv:mass(?x, ?kg), greaterThan(?kg, 2) -> Overload(?x)"""
    assert asked(Verifier([pack(frames)]).verify(steps("pick Pot; put Sink"), kitchen())) == ["Pot/mass"]


def test_an_unrelated_ontology_needs_no_pellet_until_a_scene_uses_it(pack):
    frames = "Class: Shade EquivalentTo: {red, green} Individual: red Individual: green Class: Swatch SubClassOf: Shade"
    with Verifier([pack(frames)]) as verifier:
        assert verifier.verify(["pick Fork"], kitchen()).engine == "compiled"
        assert not verifier.verify(["pick Fork"], kitchen(Swatch={}))


def test_laws_that_never_settle_end_unknown(pack):
    frames = (
        """Class: A Annotations: pv:law "Mug(?x), Hot(?x) -> not Hot(?x)", pv:law "Mug(?x), not Hot(?x) -> Hot(?x)" """
    )
    assert Verifier([pack(frames)]).verify(["wait"], kitchen()).verdict.name == "UNKNOWN"


class TestTheCache:
    @pytest.fixture(autouse=True)
    def folder(self, tmp_path, monkeypatch):
        monkeypatch.setenv("PLANVET_CACHE", str(tmp_path / "cache"))

    def test_follows_the_content(self, pack):
        plan = steps("open Fridge; close Fridge")
        assert Verifier([pack(OPEN_FRIDGE.format("Toilet"))]).verify(plan, kitchen())
        assert not Verifier([pack(OPEN_FRIDGE.format("Fridge"))]).verify(plan, kitchen())

    @pytest.mark.parametrize("damage", [lambda data: data[:999], lambda data: data.replace(b"Metallic", b"Metallix")])
    def test_is_used_and_is_rebuilt_when_damaged(self, damage):
        load_knowledge()
        (entry,) = cache_folder().iterdir()
        built = entry.stat().st_ino
        load_knowledge()
        assert entry.stat().st_ino == built
        entry.write_bytes(damage(entry.read_bytes()))
        assert not Verifier().verify(["turn on Microwave"], kitchen(Fork={"in": "Microwave"}))
        assert entry.stat().st_ino != built

    def test_one_entry_is_unpickled_once(self):
        load_knowledge()
        assert load_knowledge() is load_knowledge()

    def test_may_be_unwritable(self, tmp_path):
        (tmp_path / "cache").write_text("a file is in the way")
        assert Verifier().verify(["pick Fork"], kitchen())


def test_the_shipped_rules_have_no_fault_since_loading_does_not_look_at_them_again():
    assert [violation for violation in violations(load_ontology().axioms) if not violation.harmless] == []
