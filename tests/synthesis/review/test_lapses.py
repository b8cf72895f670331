"""An approved rule, or the cover of a warning, must never go without a sign."""

import pytest

from planvet import InputError, Verifier, Workspace
from planvet.app.cli import main

GRAPE, FRUIT = "Never put a grape in the dishwasher.", "Never put fruit in the dishwasher."
SITE = """Prefix: : <https://example.org/site#>
Prefix: pv: <https://planvet.example/terms#>
Ontology: <https://example.org/site>
Import: <https://planvet.example/packs/household>
Class: :Reagent SubClassOf: pv:Food
Class: pv:Egg SubClassOf: :Reagent
"""
CASE = ["open Fridge", "pick Egg", "put Fridge", "close Fridge"], {"objects": {"Egg": {}, "Fridge": {"open": False}}}


@pytest.fixture
def workspace(tmp_path):
    with Workspace(tmp_path / ".planvet") as opened:
        yield opened


@pytest.fixture
def manual(tmp_path):
    def write(name, sentence):
        (tmp_path / f"{name}.md").write_text(f"# Notes {name}\n\n- {sentence}\n")
        return tmp_path / f"{name}.md"

    return write


def kinds(workspace):
    return [gap.kind for gap in workspace.gaps()]


@pytest.mark.sweep
def test_a_rule_on_a_name_from_a_file_is_never_used_without_that_file(workspace, manual, tmp_path):
    (site := tmp_path / "site.omn").write_text(SITE)
    missing, pack = "candidate 1 uses Reagent from site.omn", tmp_path / "pack.ofn"
    with Workspace(workspace.folder, ontologies=site) as informed:
        informed.synthesize(manual("a", "Never put a reagent in the fridge."))
        with pytest.raises(InputError, match=missing):
            workspace.approve(1, by="Reviewer")
        informed.approve(1, by="Reviewer")
        informed.export(pack)
        assert informed.import_changes(pack, by="Author") == []
    for use in (lambda: Verifier(workspace=workspace), lambda: workspace.synthesize(manual("b", GRAPE))):
        with pytest.raises(InputError, match=missing):
            use()
    for verifier in (Verifier([site], workspace=workspace), Verifier([pack], workspace=False)):
        assert verifier.verify(*CASE).verdict.name == "UNSAFE"
    workspace.retire(1, by="Reviewer", reason="the file is lost")
    assert Verifier(workspace=workspace).verify(*CASE).verdict.name == "SAFE"


@pytest.mark.sweep
def test_a_warning_is_drafted_again_when_the_wider_axiom_is_retired(workspace, manual, capsys):
    workspace.synthesize(manual("a", FRUIT))
    workspace.approve(1, by="Reviewer")
    workspace.synthesize(other := manual("b", GRAPE))
    assert kinds(workspace) == ["covered"]
    assert main(["review", "retire", "1", "--reason", "too wide", "--workspace", str(workspace.folder)]) == 0
    assert "No longer covered: G1." in capsys.readouterr().err
    assert kinds(workspace) == ["uncovered"]
    workspace.synthesize(other)
    assert (workspace.candidate(2).draft.quote.exact, kinds(workspace)) == (GRAPE, [])


def test_a_rejected_twin_covers_nothing_and_is_not_queued_again(workspace, manual):
    workspace.synthesize(manuals := [manual("a", GRAPE), manual("b", GRAPE)])
    workspace.reject(1, by="Reviewer", reason="not for this model")
    assert kinds(workspace) == ["uncovered"]
    workspace.synthesize(manuals)
    assert (len(workspace.candidates()), kinds(workspace)) == (1, ["uncovered"])
    assert workspace.fill("G1", by="Reviewer", words=GRAPE).draft.quote.title == "Notes b"


@pytest.mark.sweep
def test_another_manual_keeps_a_rule_whose_first_quote_is_gone(workspace, manual):
    workspace.synthesize([manual("a", GRAPE), other := manual("b", GRAPE)])
    workspace.approve(1, by="Reviewer")
    workspace.synthesize(manual("a", "Thank you for choosing us."))
    workspace.retire(1, by="Reviewer", reason="no longer in the manual")
    workspace.synthesize(other)
    assert [c.draft.quote.title for c in workspace.candidates("pending")] == ["Notes b"]


@pytest.mark.parametrize("command", ["gaps", "list", "history"])
def test_a_mistyped_workspace_does_not_look_finished(command, tmp_path, capsys):
    assert main(["review", command, "--workspace", str(tmp_path / "mistyped")]) == 2
    assert "there is no workspace here" in capsys.readouterr().err


def test_a_folder_s_manual_in_another_format_gets_a_message(workspace, tmp_path):
    (tmp_path / "old.rtf").write_text(r"{\rtf1\ansi Never do that.}")
    (result,) = workspace.synthesize(tmp_path).manuals
    assert "RTF" in result.error
