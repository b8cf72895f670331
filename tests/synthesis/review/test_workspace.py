import pytest

from benchmarks.store import races, term
from planvet import Conflict, InputError, Workspace
from planvet.axioms.store.records import Gap, VerdictChange
from planvet.axioms.store.store import Store
from planvet.base.errors import ReasonerError
from planvet.synthesis.vetting.vetter import Vetter
from tests.axioms.store import samples as s
from tests.scenes import kitchen, steps


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    """The tests share it for the sake of one warm Pellet, and each adds candidates of its own."""
    with Workspace(s.stocked(tmp_path_factory.mktemp("workspace")).folder) as shared:
        yield shared


@pytest.fixture
def store(workspace):
    return Store(workspace.folder)


def add(store, draft):
    return store.candidate(store.add(draft, s.VETTED, by="patterns"))


def test_reading_an_absent_workspace_makes_nothing(tmp_path):
    absent = Workspace(tmp_path / "absent")
    lists = [absent.candidates(), absent.gaps(), absent.history(), absent.saved_plans(), absent.clauses()]
    assert [*lists, absent.search("oven"), absent.evidence("heat it", kitchen())] == [[]] * 7
    with pytest.raises(InputError, match="no such file"):
        absent.import_changes(tmp_path / "absent.omn", by="auditor")
    for fault in (lambda: absent.candidates("done"), lambda: absent.approve(1, by="safety-lead")):
        with pytest.raises(InputError):
            fault()
    assert not absent.folder.exists()


@pytest.mark.sweep
def test_an_import_is_vetted_and_a_deletion_retires_only_once_approved(workspace, store, pack, tmp_path):
    frames = 'Class: Wok SubClassOf: pv:Pan\nClass: Slip Annotations: pv:severity "dire" SubClassOf: pv:Hazard'
    wok, slip = workspace.import_changes(pack(frames), by="auditor")
    with pytest.raises(InputError, match="dire"):
        workspace.approve(slip, by="safety-lead")
    assert "dire" in slip.vetting.faults[0] and "wok" in wok.vetting.sentence.lower()
    s.approve(store, wok.id)
    workspace.export(file := tmp_path / "pack.ofn")
    text = file.read_text()
    assert '"Imported from mine.omn"' in text
    file.write_text("\n".join(line for line in text.splitlines() if "Wok" not in line))
    (retirement,) = workspace.import_changes(file, by="auditor")
    assert wok.id in store.approved()
    workspace.approve(retirement, by="safety-lead")
    assert workspace.candidate(wok.id).status == "retired" and retirement.id not in store.approved()


@pytest.mark.sweep
def test_a_candidate_from_its_page_to_its_retirement(workspace, store):
    first = add(store, s.ODDLY_WORDED)
    page = workspace.page(first)
    assert (page.number, page.exact, page.after, workspace.picture(first)) == (3, s.ODD, f"\n{s.ORDER}\n", None)
    workspace.save_plan("chill", steps("pick Mug; open Fridge; put Fridge; close Fridge"), kitchen())
    workspace.save_plan("idle", ["wait"], kitchen(), require="never pick Fork")
    assert workspace.impact(first) == [VerdictChange("chill", "SAFE", "UNSAFE")]
    approved = workspace.approve(first, by="safety-lead")
    assert workspace.impact(approved) == [VerdictChange("chill", "SAFE", "UNSAFE")]
    for seen in (first, first.id):
        with pytest.raises(Conflict, match="approved by safety-lead"):
            workspace.reject(seen, by="auditor", reason="no")

    frames = approved.vetting.manchester.replace("Mug(", "Plate(") + '\n    Annotations: approvedBy "forger"'
    second = workspace.edit(approved, by="auditor", manchester=frames, severity="Low")
    assert (second.status, second.severity, second.draft.replaces) == ("pending", "low", (first.id,))
    assert second.draft.quote == first.draft.quote and "forger" not in repr(second)
    third = workspace.edit(second, by="auditor", words="Never put a knife in the fridge.")
    assert (third.id, third.revision, third.severity, third.draft.quote) == (second.id, 2, "low", first.draft.quote)
    assert "knife" in third.vetting.sentence and first.id in store.approved()
    with pytest.raises(Conflict, match="edited by auditor"):
        workspace.approve(second, by="safety-lead")
    assert workspace.retire(approved, by="safety-lead", reason="withdrawn").status == "retired"
    assert [e.action for e in workspace.history(first)] == ["drafted", "approved", "retired"]


@pytest.mark.parametrize(
    "edit",
    [{}, {"severity": "dire"}, {"severity": "high"}, {"words": "Colourless ideas."}, {"manchester": "Class: A B"}],
)
def test_a_bad_edit_changes_nothing(workspace, store, edit):
    candidate = add(store, s.BY_ORDER)
    with pytest.raises(InputError):
        workspace.edit(candidate, by="auditor", **edit)
    assert workspace.candidate(candidate.id) == candidate


@pytest.mark.sweep
def test_a_gap_is_filled_only_with_what_is_sound_and_new(workspace, store):
    quote = s.quote(s.SINK)
    store.record(quote.digest, "patterns", (quote.start, quote.end), [], Gap(quote, "unread", "Why.", "patterns"))
    (gap,), words = workspace.gaps(), "Never put a pillow in the sink."
    first = workspace.fill(gap, by="auditor", reason="it is plain", words=words, severity="Low")
    assert (first.status, first.severity) == ("pending", "low")
    assert (first.draft.quote, first.draft.drafter) == (quote, "auditor")
    assert [(e.action, e.by, e.reason) for e in workspace.history(first)] == [
        ("drafted", "auditor", "for gap G1: it is plain")
    ]
    assert workspace.gaps() == [] and first.id not in store.approved()

    before, hazard = workspace.history(), "Class: Mine SubClassOf: Hazard\nRule: {} -> Mine(?x)".format
    for message, fields in {
        f"same as candidate {first.id}, which is pending": {"words": words},
        "adds nothing": {"manchester": "Class: Apple SubClassOf: Fruit"},
        "cannot be used": {"manchester": hazard("owl:Nothing(?x)")},
        "Write short commands": {"words": "Colourless ideas."},
        "either words or Manchester": {"severity": "low"},
        "no severity 'dire'": {"words": words, "severity": "dire"},
        "is not a name": {"words": words, "by": " "},
    }.items():
        with pytest.raises(InputError, match=message):
            workspace.fill(gap.id, **{"by": "auditor", **fields})
    assert workspace.history() == before

    second = workspace.fill(gap.id, by="auditor", manchester=hazard("Book(?x), inside(?x, ?y), Sink(?y)"))
    assert workspace.gaps(include_filled=True)[0].filled_by == (first.id, second.id)


def test_what_another_axiom_needs_cannot_be_retired(workspace, store):
    needed = s.approve(store, add(store, term("Urn")).id)
    rule = 'AnnotationAssertion(pv:temporalRule :Lifted "never pick Urn")'
    s.approve(store, add(store, s.draft(s.hazard("Lifted", "No.", rule))).id)
    with pytest.raises(InputError, match="would not load"):
        workspace.retire(needed, by="safety-lead", reason="unused")
    assert needed.id in store.approved()


@pytest.mark.sweep
def test_an_approval_that_is_overtaken_is_vetted_again(workspace, store, monkeypatch):
    mine, theirs = (add(store, term("Slab", parent)) for parent in ("Portable", "Material"))
    vet = Vetter.vet

    def overtaken(self, drafts):
        found = vet(self, drafts)
        if theirs.id not in store.approved():
            s.approve(store, theirs.id, by="auditor")
        return found

    monkeypatch.setattr(Vetter, "vet", overtaken)
    with pytest.raises(InputError, match=f"cannot be approved.*candidate {theirs.id}"):
        workspace.approve(mine, by="safety-lead")
    assert workspace.candidate(mine.id) == mine


def test_nothing_is_approved_without_pellet(tmp_path, monkeypatch):
    monkeypatch.setenv("JAVA_HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    with Workspace(s.stocked(tmp_path, s.BY_RULE).folder) as workspace:
        with pytest.raises(ReasonerError):
            workspace.approve(1, by="safety-lead")
        assert workspace.candidate(1).status == "pending"


def test_of_two_reviewers_exactly_one_wins(tmp_path):
    counts = races(tmp_path, 10, vetted=0)
    assert (counts["races with one winner and one Conflict"], counts["decisions lost or overwritten"]) == (10, 0)
