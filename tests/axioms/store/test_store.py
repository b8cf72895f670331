import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

import pytest

from benchmarks.store import kills
from planvet import Conflict, InputError, Verifier
from planvet.axioms.store.equivalence import key
from planvet.axioms.store.records import Example, Gap, SavedPlan, Vetting
from planvet.axioms.store.store import Outdated, Store
from planvet.ontology.loader import load
from tests.axioms.store import samples as s
from tests.conftest import ROOT


@pytest.fixture
def store(tmp_path):
    return s.stocked(tmp_path / "odd ?#% name", s.BY_RULE, s.BY_CLASS)


def sql(store, script):
    with closing(sqlite3.connect(store.file)) as db:
        db.executescript(script)


def test_every_kind_of_axiom_and_number_comes_back(store):
    draft = replace(s.BY_RULE, axioms=load([ROOT / "tests/ontology/syntax/everything.ofn"]).axioms, reply="\ud800'")
    scene = {"objects": {"Cell": {"charge": Decimal("0.10000000000000000001")}}}
    vetting = Vetting("s", "m", remarks=("r",), example=Example(("wait",), scene, "SAFE"))
    found = store.candidate(store.add(draft, vetting, by="safety-lead"))
    assert (found.draft, found.vetting) == (draft, vetting)
    assert json.loads(json.dumps(found.to_dict()))["example"]["scene"]["objects"]["Cell"]["charge"] == 0.1
    store.save_plan(SavedPlan("p", ("stop",), {}))
    store.save_plan(plan := SavedPlan("p", ("wait",), scene, ("Cell is hot",)))
    assert store.saved_plans() == [plan]


def test_the_history_says_who_and_why_and_keeps_every_revision(store):
    store.defer(1, by=" safety  lead ")
    store.edit(
        1, replace(s.BY_RULE, notes=("new",)), s.VETTED, by="auditor", reason="'); DROP TABLE history", revision=2
    )
    assert not store.approved()
    s.approve(store, 1)
    store.flag(1, "its quote is gone")
    store.flag(1, "its quote is gone")
    assert store.approved() == {1: s.BY_RULE.axioms}
    s.retire(store, 1)
    assert store.reopen(1, by="auditor", reason="a slip").status == "pending"
    actions = ["drafted", "deferred", "edited", "approved", "flagged", "retired", "reopened"]
    assert [(e.revision, e.action) for e in store.history(1)] == list(enumerate(actions, 1))
    assert [(e.by, e.reason) for e in store.history(1)[1:3]] == [
        ("safety lead", ""),
        ("auditor", "'); DROP TABLE history"),
    ]
    assert [old.draft.notes for old in store.revisions(1)[1:3]] == [(), ("new",)]


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE history SET status = 'approved'",
        "DELETE FROM history",
        "REPLACE INTO history SELECT * FROM history",
        "UPDATE contents SET json = ''",
        "DELETE FROM contents",
        "REPLACE INTO contents SELECT * FROM contents",
    ],
)
def test_the_history_is_append_only(store, statement):
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        sql(store, statement)


def test_a_decision_is_never_overwritten(store):
    store.flag(1, "look")
    with pytest.raises(Conflict, match="flagged by planvet"):
        store.reject(1, by="auditor", reason="no", revision=1)
    with pytest.raises(InputError, match="Give a reason"):
        s.approve(store, 1)
    s.approve(store, 1, reason="still true")
    for decide in (store.reject, store.defer, store.reopen):
        with pytest.raises(Conflict, match=r"approved by safety-lead at .*still true"):
            decide(1, by="auditor", reason="no")
    with pytest.raises(Outdated):
        s.approve(store, 2, basis=0)
    assert [c.status for c in store.candidates()] == ["approved", "pending"]


@pytest.mark.parametrize(
    ("id", "by", "reason"),
    [
        (1, " ", "r"),
        (1, None, "r"),
        (1, "A\x1b", "r"),
        (1, "A", " "),
        (9, "A", "r"),
        (True, "A", "r"),
        (2**70, "A", "r"),
    ],
)
def test_a_bad_decision_writes_nothing(store, id, by, reason):
    with pytest.raises(InputError):
        store.reject(id, by=by, reason=reason)
    assert len(store.history()) == 2


def test_only_one_version_is_ever_in_force(store):
    s.approve(store, 1)
    first, second = (store.edit(1, s.BY_RULE, s.VETTED, by="auditor", revision=2) for _ in range(2))
    assert (first.status, first.draft.replaces, list(store.approved())) == ("pending", (1,), [1])
    s.approve(store, first.id)
    with pytest.raises(Conflict, match=f"replaced by candidate {first.id}"):
        s.approve(store, second.id)
    assert store.reopen(1, by="safety-lead", reason="it was better").draft.replaces == (first.id,)
    s.approve(store, 1)
    assert list(store.approved()) == [1]


def test_a_clause_is_recorded_whole_and_only_with_true_quotes(tmp_path):
    store, quote = s.stocked(tmp_path), s.BY_RULE.quote
    at = (quote.digest, "patterns", (quote.start, quote.end))
    for false in ({"exact": "Always do it."}, {"start": quote.start + 1}, {"digest": "0"}, {"exact": "", "end": 0}):
        with pytest.raises(InputError, match="word for word"):
            store.record(
                *at, [(s.BY_RULE, s.VETTED), (replace(s.BY_CLASS, quote=replace(quote, **false)), s.VETTED)], None
            )
    store.record(*at, [], gap := Gap(quote, "failed", "timed out", "patterns"))
    assert (store.candidates(), store.done(*at[:2]), store.gaps()) == ([], set(), [replace(gap, id="G1")])
    assert [store.record(*at, [(s.BY_RULE, s.VETTED)], None) for _ in range(2)] == [[1], []]
    store.record(quote.digest, "another", at[2], [], replace(gap, kind="covered"))
    assert (store.done(*at[:2]), store.gaps()) == ({at[2]}, [])


def test_a_gap_keeps_its_id_and_is_open_whenever_no_candidate_of_its_stands(tmp_path):
    store = s.stocked(tmp_path)

    def record(words, drafter, kind, *drafts, text=s.TEXT):
        quote = s.quote(words, text)
        gap = kind and Gap(quote, kind, "Why.", drafter)
        store.record(quote.digest, drafter, (quote.start, quote.end), [(d, s.VETTED) for d in drafts], gap)

    def gaps():
        return [(gap.id, gap.kind, gap.filled_by) for gap in store.gaps(include_filled=True)]

    record(s.SINK, "patterns", "unread")
    record(s.QUINCE, "patterns", "unread", s.BY_RULE)
    assert gaps() == [("G2", "unread", ()), ("G1", "unread", ())]
    assert store.fill("g1", s.BY_ORDER, s.VETTED, by="auditor").draft.quote == s.quote(s.SINK)
    record(s.SINK, "a model", "covered")
    assert (gaps()[1], [gap.id for gap in store.gaps()]) == (("G1", "unread", (2,)), ["G2"])
    store.reject(2, by="auditor", reason="no")
    assert gaps()[1] == ("G1", "unread", ())
    assert store.gaps()[1].reason == "Why. Candidate 2 was written for it, and is rejected."
    with pytest.raises(InputError, match=r"candidate 2, which is rejected.*Reopen"):
        store.fill("G1", s.BY_ORDER, s.VETTED, by="auditor")

    record(s.SINK, "another model", None, s.BY_CLASS)
    assert gaps()[1] == ("G1", "unread", (3,))
    store.reject(3, by="auditor", reason="no")
    assert gaps()[1] == ("G1", "unread", ())

    s.approve(store, store.fill("G2", s.ODDLY_WORDED, s.VETTED, by="auditor").id)
    s.approve(store, store.add(replace(s.BY_RULE, origin="import", replaces=(4,)), s.VETTED, by="auditor"))
    assert gaps()[0] == ("G2", "unread", (5,))
    s.retire(store, 5)
    assert gaps()[0] == ("G2", "unread", ())

    s.shelve(store, text := "New. " + s.TEXT)
    record(s.SINK, "patterns", "unread", text=text)
    assert gaps() == [("G3", "unread", ())]
    with pytest.raises(InputError, match="no gap 'G1'"):
        store.fill("G1", s.BY_RULE, s.VETTED, by="auditor")


def test_a_new_version_supersedes_the_old_one_which_is_kept(store):
    old, text = s.manual().digest, "New. " + s.TEXT
    assert (s.shelve(store), s.shelve(store, name="moved.txt"), s.shelve(store, text, "moved.txt")) == (None, None, old)
    assert [manual.digest for manual in store.manuals()] == [s.manual(text).digest]
    assert (store.manual(old).current, store.manual_bytes(old)) == (False, s.TEXT.encode())
    store.move_quote(1, s.quote(s.QUINCE, text))
    assert store.candidate(1).draft.quote.start == s.BY_RULE.quote.start + 5


def test_answers_count_once_for_each_case(store):
    for value, case in [("glass", "a"), ("glass", "a"), ("glass", "b")]:
        store.count_answer("Bowl.madeOf", value, case)
    assert store.count_answer("Bowl.madeOf", "metal", "c") == {"glass": 2, "metal": 1}


def test_a_twin_has_the_same_logic_in_any_words(store):
    def twin(where):
        return store.twin(
            s.axioms(s.TERM + s.hazard("Other", "Other words.", s.placed("Other", ":Quince", where, "b", "a")))
        )

    store.reject(1, by="safety-lead", reason="no")
    assert (twin("pv:Microwave").id, twin("pv:Fridge")) == (1, None)


def test_sameness_sees_through_spelling_but_not_through_meaning():
    def rule(*pairs):
        atoms = " ".join(f"ObjectPropertyAtom(:r Variable(v:{a}) Variable(v:{b}))" for a, b in pairs)
        return key(*s.axioms(f"DLSafeRule(Body({atoms}) Head(ClassAtom(:H :i)))"))

    def value(literal):
        return key(*s.axioms(f"SubClassOf(:A DataHasValue(:d {literal}))"))

    assert rule("ab", "bc", "ca") == rule("zx", "yz", "xy") != rule("ab", "bc", "ac")
    assert rule("ab", "ba", "cd", "dc") == rule("wz", "xy", "yx", "zw") != rule("ab", "bc", "cd", "da")
    assert value('"10"^^xsd:integer') == value('"+10.00"^^xsd:decimal')
    assert (
        len(
            {*map(value, ['"10"^^xsd:integer', '"100"^^xsd:integer', '"-10"^^xsd:integer', '"10"^^xsd:double', '"10"'])}
        )
        == 5
    )


DAMAGE = {
    "empty": lambda data: b"",
    "text": lambda data: b"not a database" * 99,
    "cut short": lambda data: data[: len(data) // 2],
    "an axiom": lambda data: data.replace(b"terms#Microwave", b"terms#Microwavf"),
    "a status": lambda data: data.replace(b"approved", b"approvee"),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_store_stops_the_verifier_and_is_left_alone(store, damage):
    s.approve(store, 1)
    store.file.write_bytes(data := damage(store.file.read_bytes()))
    for use in (lambda: Verifier(workspace=store.folder), lambda: Store(store.folder, create=True).approved()):
        with pytest.raises(InputError, match="damaged"):
            use()
    assert store.file.read_bytes() == data


def test_a_newer_store_stops_the_verifier(store):
    sql(store, "PRAGMA user_version = 2")
    with pytest.raises(InputError, match=r"format 2.*Upgrade"):
        Verifier(workspace=store.folder)


def test_a_store_of_format_1_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "store.sqlite")) as db:
        db.executescript(Path(__file__).with_name("format-1.sql").read_text("utf-8"))
    store = Store(tmp_path)
    assert [(c.status, c.decided_by) for c in store.candidates()] == [
        ("approved", "safety-lead"),
        ("rejected", "auditor"),
    ]
    assert store.candidate(1).draft == s.BY_RULE
    assert store.twin(s.BY_RULE.axioms).id == 1
    assert [event.action for event in store.history()] == ["drafted", "drafted", "approved", "rejected"]
    assert [(m.title, m.reading["text"]) for m in store.manuals()] == [("Steam oven guide", s.TEXT)]
    assert [gap.quote.exact for gap in store.gaps()] == [s.SINK]
    assert store.saved_plans()[0].scene == {"objects": {"Mug": {"mass": Decimal("0.3")}}}
    assert store.count_answer("Bowl.madeOf", "glass", "two") == {"glass": 2}
    assert s.retire(store, 1).revision == 3


def test_a_killed_writer_loses_nothing(tmp_path):
    counts = kills(tmp_path, 3)
    assert counts["kills"] == 3
    assert counts["acknowledged writes lost"] == counts["histories not whole"] == counts["failed integrity checks"] == 0
