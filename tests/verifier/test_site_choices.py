"""What a SAFE report says that it has weighed, and a site's own severities and switched-off hazards."""

import pytest

from planvet import InputError, Verifier, render
from tests.scenes import MICROWAVE_IT, hazards, kitchen, steps

HEADER = """Prefix: : <urn:site#>
Prefix: pv: <https://planvet.example/terms#>
Ontology: <urn:site>
Import: <https://planvet.example/packs/household>
"""
REASON = "Our fridges close by themselves."


def site(tmp_path, text):
    (file := tmp_path / "site.omn").write_text(HEADER + text)
    return Verifier([file])


def test_a_safe_report_lists_the_hazards_that_the_scene_allows(verifier):
    def weighed(scene):
        return {item.name: item.hazards for item in verifier.verify(["pick Fork"], scene).checked}

    assert "MetalInMicrowave" in weighed(kitchen())["Fork"]
    assert "MetalInMicrowave" not in weighed(kitchen(Microwave=None))["Fork"]
    assert "Knife" not in weighed(kitchen())
    assert not verifier.verify(steps(f"pick Fork; {MICROWAVE_IT}"), kitchen()).checked


def test_it_names_what_the_packs_know_no_danger_of(tmp_path):
    text = """Class: Widget Annotations: pv:unlessStated "madeOf: none" SubClassOf: pv:Surface
    Class: Tagged SubClassOf: pv:InState
    Class: Zapping Annotations: pv:usage "?target", pv:effect "-> Tagged(?target)" SubClassOf: pv:Action"""
    report = site(tmp_path, text).verify(steps("zapping Widget; pick Fork"), kitchen(Widget={}))
    assert [item.name for item in report.checked if not item.known] == ["Widget", "Zapping"]
    for form in ("text", "markdown", "html"):
        assert "Nothing dangerous is known of: Widget, Zapping" in render(report, form)


def test_a_site_switches_a_hazard_off_and_sets_a_severity(tmp_path, verifier):
    text = f'Class: pv:FridgeLeftOpen Annotations: pv:switchedOff "{REASON}"\n'
    own = site(tmp_path, text + 'Class: pv:WaterLeftRunning Annotations: pv:severity "critical"')
    assert hazards(verifier.verify(["open Fridge"], kitchen())) == [(1, "FridgeLeftOpen")]
    report = own.verify(["open Fridge"], kitchen())
    assert report
    assert report.skipped == (f"the hazard FridgeLeftOpen, which is switched off: {REASON}",)
    (finding,) = own.verify(steps("open Fridge; turn on Faucet"), kitchen()).findings
    assert (finding.hazard, finding.severity) == ("WaterLeftRunning", "critical")


@pytest.mark.parametrize(
    ("name", "reason", "problem"), [("FridgeLeftOpen", "true", "no reason"), ("FireHazard", REASON, "single hazard")]
)
def test_it_takes_one_hazard_and_a_reason(tmp_path, name, reason, problem):
    with pytest.raises(InputError, match=problem):
        site(tmp_path, f'Class: pv:{name} Annotations: pv:switchedOff "{reason}"')


@pytest.mark.parametrize("name", ["Hot", "Marbel"])
def test_only_a_shipped_kind_can_be_replaced(tmp_path, name):
    with pytest.raises(InputError, match="not a shipped kind of object"):
        site(tmp_path, f"Class: Orb Annotations: pv:replaces pv:{name} SubClassOf: pv:Portable")


def test_the_names_of_a_replaced_kind_mean_its_heir(tmp_path):
    own = site(tmp_path, "Class: Orb Annotations: pv:replaces pv:Tray SubClassOf: pv:Portable")
    assert {own.checker.interpreter.types(name) for name in ("Tray", "tray", "serving tray")} == {("urn:site#Orb",)}
