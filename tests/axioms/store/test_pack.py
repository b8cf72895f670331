"""Approved axioms reach the verifier, from the workspace or from its export, and cite their sentence."""

import json
import os
import shutil
import subprocess
import sys
import tempfile

import pytest

from planvet import InputError, Verifier, Workspace, render
from planvet.axioms.knowledge import load_knowledge
from planvet.axioms.shipped import PACKS
from planvet.base.files import read_bytes
from planvet.ontology import catalog
from tests.axioms.store import samples as s
from tests.conftest import ROOT
from tests.scenes import hazards, kitchen, steps

SCENE = kitchen(Quince={"on": "CounterTop"})
CHILL = steps("pick Mug; open Fridge; put Fridge; close Fridge")
PLANS = {
    "QuinceHeated": steps("pick Quince; open Microwave; put Microwave"),
    "QuinceSunk": steps("pick Quince; put Sink"),
    "Draught": steps("pick Tomato; open Microwave; put Microwave; close Microwave; turn on Microwave; open Fridge"),
    "MugChilled": CHILL,
}


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    store = s.approved(tmp_path_factory.mktemp("project") / ".planvet")
    store.add(s.draft(s.hazard("Waiting", "No.", s.placed("Waiting", "pv:Mug", "pv:Fridge"))), s.VETTED, by="auditor")
    return Workspace(store.folder)


@pytest.fixture(scope="module")
def reports(workspace):
    return outcomes(Verifier(workspace=workspace))


def outcomes(verifier):
    return {name: verifier.verify(plan, SCENE) for name, plan in PLANS.items()}


def cited(reports):
    return {
        name: [
            (f.step, f.hazard, f.severity, f.message, f.proof.axioms[-1].source) for f in report.findings if f.hazard
        ]
        for name, report in reports.items()
    }


def test_each_proof_shows_the_sentence_the_page_and_the_approver(reports):
    source = {name: {f[1]: f[4] for f in found}[name] for name, found in cited(reports).items()}
    assert source["QuinceHeated"] == f'"{s.QUINCE}" (Steam oven guide, p. 4; approved by safety-lead)'
    assert source["QuinceSunk"] == f'"{s.SINK}" (Steam oven guide, p. 4; approved by safety-lead)'
    assert source["Draught"] == f'"{s.ORDER}" (Steam oven guide, p. 3; approved by safety-lead)'
    for format in ("text", "markdown"):
        assert source["QuinceHeated"] in render(reports["QuinceHeated"], format)
    assert json.dumps(source["QuinceHeated"]) in render(reports["QuinceHeated"], "json")


def test_a_manual_stays_plain_text_and_only_what_is_approved_counts(reports):
    report = reports["MugChilled"]
    assert hazards(report) == [(3, "MugChilled")]
    assert report.findings[0].message.startswith('Do not chill { it } or a "<b>mug</b>"')
    assert '"Do not chill {it} or' in render(report)
    assert not any(markup in render(report, "markdown") for markup in ("<b>", "[x](", " *ever*"))


@pytest.mark.parametrize(("name", "both"), [("pack.ofn", False), ("pack.omn", False), ("pack.ofn", True)])
def test_the_export_gives_the_same_verdicts_and_citations(workspace, reports, tmp_path_factory, name, both):
    pack = tmp_path_factory.getbasetemp() / "exported" / name
    pack.parent.mkdir(exist_ok=True)
    workspace.export(pack)
    assert cited(outcomes(Verifier(pack, workspace=both and workspace.folder))) == cited(reports)
    knowledge = load_knowledge([pack])
    assert not [name for name in (*knowledge.object_classes, *knowledge.kinds) if "Selector" in name]
    if name == "pack.ofn" and not both:
        report = Verifier(pack).verify(steps("pick Thing; put Sink"), kitchen(Thing={"type": "unknown"}))
        assert "quince" in str(report.questions).lower()
        assert "source-" not in render(report, "json") and "Selector" not in render(report, "json")


def test_the_export_is_the_same_each_time_and_a_new_axiom_only_adds_lines(workspace, tmp_path):
    other = s.stocked(tmp_path / "other", s.BY_RULE, s.BY_CLASS, s.BY_ORDER, s.ODDLY_WORDED)
    texts = []
    for ids in ((3, 2, 1), (4,)):
        for id in ids:
            s.approve(other, id)
        Workspace(other.folder).export(tmp_path / "pack.ofn")
        texts.append((tmp_path / "pack.ofn").read_text())
    workspace.export(tmp_path / "pack.txt")
    assert texts[1] == (tmp_path / "pack.txt").read_text()
    assert set(texts[0].splitlines()) < set(texts[1].splitlines())
    assert all(line.endswith(")") for line in texts[1].splitlines() if line and not line.startswith("Ontology("))
    assert str(ROOT) not in texts[1] and str(tmp_path) not in texts[1]


def test_the_catalog_gains_the_shipped_packs_and_loses_nothing(workspace, tmp_path):
    file, core = tmp_path / catalog.CATALOG_NAME, "https://planvet.example/packs/core"
    mine = f'<!-- mine --><group id="g"><uri name="urn:mine" uri="mine.owl"/><uri name="{core}" uri="gone"/></group>'
    file.write_text(f'<?xml version="1.0"?><catalog xmlns="{catalog.NAMESPACE}">{mine}</catalog>', "utf-16")
    workspace.export(tmp_path / "pack.owl")
    found = {entry.name: catalog.local_path(entry.target) for entry in catalog.read_catalog(file, read_bytes)}
    assert found == PACKS | {"urn:mine": tmp_path / "mine.owl"}
    assert "<!-- mine -->" in file.read_text()
    file.write_text("<catalog")
    for target in (tmp_path / "new.ofn", workspace.folder / "store.sqlite"):
        with pytest.raises(InputError):
            workspace.export(target)
    assert file.read_text() == "<catalog" and len(workspace.candidates()) == 5


def test_which_workspace_a_verifier_takes(workspace, monkeypatch, tmp_path):
    def is_used(**options):
        return not Verifier(**options).verify(CHILL, kitchen())

    monkeypatch.chdir(workspace.folder.parent)
    assert not is_used()
    monkeypatch.delenv("PLANVET_WORKSPACE")
    assert is_used() and not is_used(workspace=False)
    monkeypatch.chdir(tmp_path)
    assert not is_used()
    monkeypatch.setenv("PLANVET_WORKSPACE", str(workspace.folder))
    assert is_used()
    monkeypatch.setenv("PLANVET_WORKSPACE", str(tmp_path))
    for options in ({}, {"workspace": tmp_path / "typo"}, {"workspace": True}):
        with pytest.raises(InputError, match="workspace"):
            Verifier(**options)
    assert not list(tmp_path.iterdir())


READ_ONLY = """
import os, sys, planvet, planvet.axioms.store.store as store
workspace = planvet.Workspace(sys.argv[1])
planvet.Verifier(workspace=workspace)
if os.geteuid() == 0:
    os.seteuid(65534)
print(sorted(store.Store(workspace.folder).approved()))
try:
    workspace.defer(5, by="safety-lead")
except planvet.InputError as error:
    print(error.fix)
"""


def test_a_read_only_workspace_can_be_read(workspace):
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(shutil.copy(workspace.folder / "store.sqlite", folder), 0o444)
        os.chmod(folder, 0o555)
        said = subprocess.run([sys.executable, "-c", READ_ONLY, folder], capture_output=True, text=True, check=True)
    assert said.stdout.splitlines() == ["[1, 2, 3, 4]", "Check its permissions and the free space."]
