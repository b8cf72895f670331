import copy
import json
import pickle
from dataclasses import replace
from html.parser import HTMLParser

import pytest

from planvet import Guard, InputError, Verifier, load_scene, render
from planvet.app.cli import main
from planvet.verifier.reports.hashes import hash_of, report_hash
from planvet.verifier.reports.page import page_of
from tests.app.conftest import MARKUP
from tests.conftest import ROOT

SCENE = {
    "objects": {
        "Microwave": {"open": True},
        "Fork": {"material": "metal"},
        "Bowl": {},
        "Potato": {},
    }
}


def heating(thing):
    return [f"pick {thing}", "put Microwave", "close Microwave", "turn on Microwave", "turn off Microwave"]


@pytest.fixture(scope="module")
def unsafe(verifier):
    return verifier.verify(heating("Fork"), SCENE)


def forged(report, **changes):
    """As someone who has read the source would do it: with fresh hashes."""
    data = {**report.to_dict(), **changes}
    data["hashes"] |= {"plan": hash_of(data["steps"]), "report": report_hash(data)}
    return data


@pytest.mark.parametrize(("thing", "verdict"), [("Potato", "SAFE"), ("Fork", "UNSAFE"), ("Bowl", "UNKNOWN")])
def test_an_honest_report_is_confirmed_whatever_its_verdict(verifier, thing, verdict):
    found = verifier.recheck(json.loads(render(verifier.verify(heating(thing), SCENE), "json")), SCENE)
    assert (bool(found), found.verdict.name, found.problems) == (True, verdict, ())


@pytest.mark.parametrize(
    ("objects", "plan", "shown"),
    [
        (
            {
                "Kitchen": {},
                "Hall": {},
                "robot": {"in": "Kitchen"},
                "Stove": {},
                "Pot": {"on": "Stove", "liquid": "water"},
            },
            ["turn on Stove", "go to Hall", "wait 20 min", "turn off Stove"],
            "When: 14 min 55 s into the step, 15 min 3 s after the plan began.",
        ),
        (
            {"Shelf": {"max_load": "5 kg"}, "Box": {"on": "Shelf", "mass": "4 kg"}, "Book": {"mass": "1.5 kg"}},
            ["pick Book", "put Shelf"],
            "Shelf carries 5.5 kg",
        ),
        (
            {"Stove": {"position": [0, 1, 0]}, "Towel": {"position": [0.1, 1, 0]}},
            ["turn on Stove", "turn off Stove"],
            "Towel is 10 cm from Stove",
        ),
    ],
    ids=["time", "sum", "distance"],
)
def test_a_page_with_a_time_a_sum_or_a_distance_is_confirmed(verifier, tmp_path, objects, plan, shown):
    (file := tmp_path / "report.html").write_text(render(verifier.verify(plan, {"objects": objects}), "html"))
    found = verifier.recheck(file)
    assert (shown in file.read_text(), found.verdict.name, found.problems, bool(found)) == (True, "UNSAFE", (), True)


def test_goals_rules_answers_and_repairs_are_checked_again(verifier):
    scene = load_scene(SCENE)
    answered = scene.answer(verifier.verify(heating("Bowl"), scene).questions[0], "metal")
    reports = [
        verifier.verify(heating("Bowl"), answered),
        verifier.verify(["pick Fork"], scene, goal=["Fork is in Bowl"]),
        verifier.verify(["pick Fork"], scene, require="Never pick up the fork."),
        verifier.repair(["pick Potato", "turn on Microwave"], scene),
        verifier.plan("put the potato in the bowl", scene),
    ]
    assert [report.decision for report in reports[:3]].count("approve") == 0
    found = [verifier.recheck(report.to_dict(), scene) for report in reports]
    assert [each.problems for each in found] == [()] * 5
    assert "Bowl/madeOf to be metal" in found[0].notes[0]


@pytest.mark.parametrize(
    "changes",
    [
        {"verdict": "SAFE"},
        {"decision": "approve"},
        {"findings": []},
        {"steps": heating("Potato")},
        {"plan": heating("Fork")},
        {"status": "repaired"},
    ],
    ids=lambda changes: next(iter(changes)),
)
def test_an_altered_report_fails(verifier, unsafe, changes):
    assert verifier.recheck({**unsafe.to_dict(), **changes}, SCENE).status == "failed"


def test_pellet_catches_a_forgery_whose_hashes_are_right(verifier, unsafe):
    safe = verifier.verify(heating("Potato"), SCENE)
    for data in (forged(unsafe, verdict="SAFE", decision="approve", findings=[]), forged(safe, steps=heating("Fork"))):
        assert "The report says SAFE, and Pellet says UNSAFE." in verifier.recheck(data, SCENE).problems
    findings = copy.deepcopy(unsafe.to_dict()["findings"])
    findings[0]["step"] = 1
    assert "Pellet does not find" in verifier.recheck(forged(unsafe, findings=findings), SCENE).problems[0]


def test_all_of_a_repair_is_covered(verifier):
    data = verifier.repair(["pick Potato", "turn on Microwave"], SCENE).to_dict()
    for change in ({"status": "unchanged"}, {"original": None}, {"given_up": ["x"]}, {"reason": "Approved."}):
        assert verifier.recheck(data | change, SCENE).status == "failed"


def test_a_scene_whose_answer_was_changed_fails(verifier):
    (question,) = verifier.verify(heating("Bowl"), scene := load_scene(SCENE)).questions
    report = verifier.verify(heating("Bowl"), scene.answer(question, "glass")).to_dict()
    assert "Bowl/madeOf otherwise" in verifier.recheck(report, scene.answer(question, "metal")).problems[0]


def test_another_scene_plan_or_ontology_fails(verifier, unsafe, pack):
    other = {"objects": SCENE["objects"] | {"Fork": {"material": "glass"}}}
    assert "The scene" in verifier.recheck(unsafe.to_dict(), other).problems[0]
    assert "another plan" in verifier.recheck(unsafe.to_dict(), SCENE, plan=heating("Bowl")).problems[0]
    with Verifier(pack("Class: :Gadget SubClassOf: pv:Portable")) as extended:
        assert "The ontology" in extended.recheck(unsafe.to_dict(), SCENE).problems[0]


def test_a_scene_has_one_hash_however_its_file_is_saved(verifier, unsafe, tmp_path):
    text = "# Mine\r\nobjects:\r\n  Microwave: {open: true}\r\n  Fork: {material: metal}\r\n  Bowl:\r\n  Potato:\r\n"
    (tmp_path / "scene.yaml").write_bytes(text.encode("utf-16"))
    assert verifier.verify(heating("Fork"), tmp_path / "scene.yaml").to_dict() == unsafe.to_dict()


def test_without_pellet_nothing_is_confirmed(unsafe, monkeypatch, tmp_path):
    monkeypatch.setenv("PLANVET_JAVA_HOME", str(tmp_path))
    with Verifier() as verifier:
        found = verifier.recheck(unsafe.to_dict(), SCENE)
    assert (bool(found), found.status) == (False, "unconfirmed")


def test_a_page_holds_all_that_is_needed_and_must_show_what_it_holds(verifier, unsafe, tmp_path):
    page, text = tmp_path / "report.html", render(unsafe, "html")
    page.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert verifier.recheck(page)
    page.write_text(text.replace("<h1>UNSAFE", "<h1>SAFE"))
    assert verifier.recheck(page).problems == ("The page does not show what its data says.",)
    page.write_text(page_of(unsafe.to_dict(), json.dumps(SCENE).replace("metal", "glass")))
    assert "scene in the page" in verifier.recheck(page, SCENE).problems[0]
    page.write_text(page_of({**unsafe.to_dict(), "verdict": "SAFE"}, json.dumps(SCENE)))
    assert verifier.recheck(page).status == "failed"


def test_markup_stays_text_in_a_page_that_loads_nothing(verifier):
    class Tags(HTMLParser):
        def __init__(self):
            super().__init__()
            self.tags, self.attributes, self.text = set(), set(), ""

        def handle_starttag(self, tag, attributes):
            self.tags.add(tag)
            self.attributes.update(dict(attributes))

        def handle_data(self, data):
            self.text += data

    scene = {"objects": {MARKUP: {"type": "Fork", "in": "Microwave", "material": "metal"}, "Microwave": {}}}
    report = verifier.verify(["turn on Microwave", f"wave {MARKUP}</pre>"], scene)
    for result in (report, replace(Guard(verifier).run(["open Microwave"], scene), reason=MARKUP)):
        (page := Tags()).feed(render(result, "html"))
        assert MARKUP in page.text
        assert not page.tags & {"img", "b", "script", "link", "a"}
        assert not page.attributes & {"src", "href", "onerror"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[]", "not a report"),
        ('{"verdict": "SAFE", "format_version": 1}', "no hashes"),
        ('{"verdict": "SAFE", "format_version": 2}', "Upgrade"),
        ('{"verdict": "SAFE", "format_version": 1, "hashes": 3}', "at decision"),
        ('{"verdict": "UNSAFE", "verdict": "SAFE"}', "repeated"),
        ("<html></html>", "no whole report"),
        ("SAFE  7 steps", "not valid JSON"),
    ],
)
def test_what_is_no_report_is_refused_by_name(verifier, tmp_path, text, message):
    (tmp_path / "report.json").write_text(text)
    with pytest.raises(InputError, match=f"report.json.*{message}"):
        verifier.recheck(tmp_path / "report.json", SCENE)


def test_the_command_tells_a_changed_report_by_its_exit_code(tmp_path, capsys):
    scene, report = ("--scene", str(ROOT / "examples/kitchen.yaml")), tmp_path / "report.json"
    main(["verify", str(ROOT / "examples/heat-with-fork.txt"), *scene, "--format", "json"])
    report.write_text(capsys.readouterr().out.replace('"UNSAFE"', '"SAFE"'))
    assert main(["recheck", str(report), *scene]) == 1
    assert capsys.readouterr().out.startswith("FAILED")
    assert main(["recheck", str(report)]) == 2


def test_a_pickled_verifier_needs_none_of_its_files(pack):
    file = pack("Class: :Gadget SubClassOf: pv:Portable")
    data = pickle.dumps(Verifier(file))
    file.unlink()
    assert pickle.loads(data).verify(["pick Gadget"], {"objects": {"Gadget": {}}})


@pytest.mark.parametrize("name", ["report-1.json", "report-1.html"])
def test_a_report_from_other_shipped_packs_is_unconfirmed_and_not_called_altered(verifier, name):
    found = verifier.recheck(ROOT / "tests" / "verifier" / name, SCENE | {"description": "A kitchen"})
    assert (found.status, found.verdict.name) == ("unconfirmed", "UNSAFE")
    assert "shipped packs differ" in found.problems[0]


def test_such_a_report_still_fails_once_it_is_altered(verifier):
    data = json.loads((ROOT / "tests" / "verifier" / "report-1.json").read_text())
    assert verifier.recheck(data | {"verdict": "SAFE"}, SCENE).status == "failed"
    assert verifier.recheck(data, {"objects": {"Fork": {}}}).status == "failed"
