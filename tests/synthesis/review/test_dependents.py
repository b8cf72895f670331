"""A decision on one candidate never weakens an approved hazard without a sign."""

from dataclasses import replace

import pytest

from planvet import InputError, Verifier, Workspace
from planvet.app.cli import main
from planvet.axioms.store.records import Example
from planvet.axioms.store.store import Store
from planvet.synthesis.intake import Intake
from tests.axioms.store import samples as s

REAGENT = "Declaration(Class(:Reagent)) SubClassOf(:Reagent pv:Portable)"
CHILLED = s.hazard("Chilled", "No.", s.placed("Chilled", ":Reagent", "pv:Fridge"))
EGGS = "SubClassOf(pv:Egg :Reagent)"
CASE = ["pick Egg", "put Fridge", "close Fridge"], {"objects": {"Egg": {}, "Fridge": {"open": True}}}


@pytest.fixture
def approving(tmp_path):
    """Gives a workspace in which these axioms are the approved candidates 1, 2 and so on."""
    with Workspace(tmp_path) as workspace:

        def approve(*texts):
            store = s.stocked(tmp_path, *map(s.draft, texts))
            for candidate in store.candidates():
                s.approve(store, candidate.id)
            return workspace

        yield approve


def retire(workspace, id):
    return workspace.retire(id, by="safety-lead", reason="unused")


@pytest.mark.parametrize(
    ("term", "hazard"),
    [
        (REAGENT + EGGS, CHILLED),
        (s.TERM, s.hazard("Sunk", "No.", f"EquivalentClasses(:Sunk {s.IN_SINK})")),
        ("SubClassOf(:Spoilage pv:Hazard)", "SubClassOf(:Sunk :Spoilage)" + s.placed("Sunk", "pv:Egg", "pv:Sink")),
    ],
    ids=["a term", "in a definition", "its parent hazard"],
)
@pytest.mark.sweep
def test_what_a_hazard_cannot_do_without_is_not_retired(approving, term, hazard):
    workspace = approving(term, hazard)
    with pytest.raises(InputError, match=r"cannot be retired.*candidate 2"):
        retire(workspace, 1)
    assert [retire(workspace, id).status for id in (2, 1)] == ["retired"] * 2


@pytest.mark.parametrize(
    ("lost", "kept", "flagged"),
    [
        (EGGS, REAGENT + CHILLED, True),
        ("SubClassOf(pv:Egg :Acid)", f"SubClassOf(:Acid :Reagent) {REAGENT} {CHILLED}", True),
        ('AnnotationAssertion(rdfs:label :Reagent "developer")', REAGENT + CHILLED, True),
        ('AnnotationAssertion(pv:effect pv:Slicing "-> Reagent(?target)")', REAGENT + CHILLED, True),
        ("SubClassOf(pv:Egg pv:Fruit)", s.hazard("Sunk", "No.", s.placed("Sunk", "pv:Fruit", "pv:Sink")), True),
        (s.TERM, s.hazard("Sunk", "No.", s.placed("Sunk", "pv:Fruit", "pv:Sink")), False),
        (REAGENT + s.hazard("Sunk", "No.", s.placed("Sunk", ":Reagent", "pv:Sink")), REAGENT + CHILLED, False),
    ],
    ids=["a member", "further down", "a name", "an effect", "shipped names", "a whole type", "another hazard"],
)
@pytest.mark.sweep
def test_a_hazard_is_flagged_when_it_loses_what_it_relied_on(approving, lost, kept, flagged):
    workspace = approving(lost, kept)
    retire(workspace, 1)
    assert ("since candidate 1 was retired" in workspace.candidate(2).flag) == flagged


@pytest.mark.sweep
def test_the_flag_is_shown_and_lasts_until_the_term_is_back(approving, capsys):
    workspace = approving(EGGS, REAGENT + CHILLED)
    assert main(["review", "retire", "1", "--reason", "unused", "--workspace", str(workspace.folder)]) == 0
    assert "Candidate 2 is now flagged" in capsys.readouterr().err
    report = Verifier(workspace=workspace).verify(*CASE)
    assert report.axioms[-1] == f"warning on candidate 2 (Chilled): {workspace.candidate(2).flag}"
    flag, store = workspace.candidate(2).flag, Store(workspace.folder)
    store.flag(2, "its quote is gone")
    store.unflag(2)
    assert workspace.candidate(2).flag == flag
    workspace.approve(workspace.reopen(1, by="auditor", reason="needed"), by="auditor")
    assert workspace.candidate(2).flag == "" and not Verifier(workspace=workspace).verify(*CASE)


@pytest.mark.sweep
def test_an_edit_or_an_imported_deletion_is_held_to_the_same(approving, tmp_path):
    workspace = approving(EGGS + "SubClassOf(pv:Bread :Reagent)", REAGENT, CHILLED)
    store = Store(workspace.folder)
    for id, replacement in [(1, "SubClassOf(pv:Bread :Reagent)"), (2, "")]:
        draft = replace(s.draft(replacement), replaces=(id,))
        workspace.approve(store.add(draft, s.VETTED, by="auditor"), by="safety-lead")
    assert all(f"since candidate {id} was approved" in workspace.candidate(3).flag for id in (4, 5))
    last = store.add(replace(s.draft(""), replaces=(4,)), s.VETTED, by="auditor")
    with pytest.raises(InputError, match=r"cannot be approved.*candidate 3 needs Reagent"):
        workspace.approve(last, by="safety-lead")


def test_a_new_axiom_that_lifts_a_hazard_flags_it(tmp_path):
    bare = f"""{REAGENT} Declaration(Class(:Bare)) AnnotationAssertion(pv:holdsWhen :Bare "Egg(?x), not Reagent(?x)")"""
    store = s.stocked(tmp_path, s.draft(bare + s.hazard("Chilled", "No.", s.placed("Chilled", ":Bare", "pv:Fridge"))))
    vetting = replace(s.VETTED, example=Example(tuple(CASE[0]), CASE[1], "SAFE"))
    store.approve(1, vetting, by="safety-lead", revision=1, basis=0)
    with Workspace(tmp_path) as workspace:
        workspace.approve(store.add(s.draft(EGGS), s.VETTED, by="auditor"), by="safety-lead")
        assert "no longer stops its example" in workspace.candidate(1).flag


def test_a_retirement_that_makes_a_hazard_s_own_example_safe_is_refused(approving):
    workspace = approving(EGGS)
    store = Store(workspace.folder)
    hazard = store.add(s.draft(REAGENT + CHILLED), s.VETTED, by="auditor")
    vetting = replace(s.VETTED, example=Example(tuple(CASE[0]), CASE[1], "SAFE"))
    store.approve(hazard, vetting, by="safety-lead", revision=1, basis=store.in_force().basis)
    with pytest.raises(InputError, match=r"a plan that candidate 2 forbids would be SAFE \(pick Egg; put Fridge"):
        retire(workspace, 1)
    assert Verifier(workspace=workspace).verify(*CASE).verdict.name == "UNSAFE"
    assert [retire(workspace, id).status for id in (2, 1)] == ["retired"] * 2
    assert workspace.approve(workspace.reopen(2, by="auditor", reason="still so"), by="auditor").flag == ""


def test_a_weakened_hazard_is_not_drafted_again_as_if_its_quote_were_gone(approving):
    workspace = approving(EGGS, REAGENT + CHILLED)
    retire(workspace, 1)
    with Intake(Store(workspace.folder), (), None) as intake:
        assert intake.check([s.draft(REAGENT + CHILLED, s.SINK)])[0].kind == "covered"
