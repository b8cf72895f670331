"""A rule that SWRLTab has switched off is never turned on or off without a decision."""

import pytest

from planvet import Workspace
from planvet.axioms.knowledge import load_knowledge
from planvet.axioms.store.pack import pack_axioms
from planvet.axioms.store.store import Store
from planvet.ontology.owl import RULE_ENABLED
from planvet.synthesis.review.changes import ExportDiff
from planvet.synthesis.review.importing import Edited
from tests.axioms.store import samples as s

RULE = "DLSafeRule({}Body(ClassAtom(pv:Mug Variable(v:x))) Head(ClassAtom(:Banned Variable(v:x))))"
OFF = f'Annotation(<{RULE_ENABLED}> "false") '


def approved(folder, *switches):
    store = Store(folder, create=True)
    for switch in switches:
        draft = s.draft(s.hazard("Banned", "No mugs.", RULE.format(switch)))
        s.approve(store, store.add(draft, s.VETTED, by="auditor"))
    return store


def proposed(store, path, old, new):
    Workspace(store.folder).export(path)
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    file = Edited(path, ())
    return ExportDiff(store, store.in_force().candidates, file.axioms, file.sources, file.background).proposals()


def test_switching_a_rule_off_proposes_to_retire_it(tmp_path, caplog):
    [proposal] = proposed(approved(tmp_path, ""), tmp_path / "pack.ofn", "DLSafeRule(", "DLSafeRule(" + OFF)
    assert (proposal.axioms, proposal.old.id) == ((), 1)
    assert "switched off in SWRLTab, so it counts as deleted: Mug(?x) -> Banned(?x)" in caplog.text


def test_switching_a_rule_on_proposes_it(tmp_path):
    [proposal] = proposed(approved(tmp_path, OFF), tmp_path / "pack.ofn", '"false"', '"true"')
    assert [axiom.is_logical for axiom in proposal.axioms if axiom.kind == "DLSafeRule"] == [True]


def test_a_copy_that_is_off_does_not_hide_one_that_is_on(tmp_path):
    axioms = pack_axioms(approved(tmp_path, OFF, "").in_force().candidates)
    assert [axiom.is_logical for axiom in axioms if axiom.kind == "DLSafeRule"] == [False, True]


@pytest.mark.parametrize("name", ["pack.omn", "pack.ttl"])
def test_an_export_leaves_it_off(tmp_path, name):
    Workspace(approved(tmp_path, OFF).folder).export(tmp_path / name)
    assert not any("Banned" in predicate for predicate in load_knowledge([tmp_path / name]).program.derivers)
