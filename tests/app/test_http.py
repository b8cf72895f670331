"""The HTTP API, against `planvet serve` on loopback."""

import base64
import json
import shutil
import zlib
from functools import partial

import pytest

pytest.importorskip("fastapi")

from benchmarks import serving
from benchmarks.servers import call, started
from planvet import Guard, Workspace, load_scene
from planvet.app.cli import main
from planvet.app.service import responses
from planvet.app.web.access import RateLimit, access_from
from planvet.base.errors import InputError
from planvet.verifier.reports.hashes import report_hash
from tests.conftest import MODEL, ROOT

KITCHEN = ROOT / "examples/kitchen.yaml"
SHARED, ADA = "shared-0123456789abcdef", "ada-0123456789abcdef"
SPOON = {
    "scene": {"objects": {"Dishwasher": {"open": True}, "WoodenSpoon": {}}},
    "plan": ["pick WoodenSpoon", "put Dishwasher", "close Dishwasher"],
}


def case(name, **more):
    return {"plan": (ROOT / f"examples/{name}.txt").read_text(), "scene": KITCHEN.read_text(), **more}


def asked(address, path, body=None, **headers):
    status, data = call(address, path, body, **headers)
    return status, json.loads(data)


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    folder = tmp_path_factory.mktemp("open")
    with started("serve", "--vision", "none", "--ledger", folder, cwd=folder, PLANVET_WORKSPACE="") as (address, _):
        yield address


@pytest.fixture
def ask(address):
    return partial(asked, address)


@pytest.mark.parametrize("name", ["heat-on-plate", "heat-with-fork", "heat-in-bowl"])
def test_a_report_is_the_library_s(ask, verifier, name):
    expected = verifier.verify(ROOT / f"examples/{name}.txt", KITCHEN).to_dict()
    assert ask("/api/verify", case(name)) == (200, expected)
    assert responses.ReportResponse.model_validate(expected).model_dump(mode="json") == expected


def test_the_timeline_says_what_each_step_changed(ask):
    timeline = ask("/api/verify?timeline=true", case("heat-with-fork"))[1]["timeline"]
    assert [(effect["text"], effect["holds"]) for effect in timeline[1]] == [
        ("Fork is on Plate", True),
        ("Fork is held by the robot", False),
    ]


def test_the_timeline_comes_with_the_clock_and_the_floor_plan(ask):
    scene = (ROOT / "examples/flat.yaml").read_text()
    data = ask("/api/verify?timeline=true", case("leave-the-kitchen") | {"scene": scene})[1]
    assert responses.VerifyResponse.model_validate(data).model_dump(mode="json") == data
    assert (data["clock"][3], data["floor_plan"]["steps"][2]["way"][-1]) == ({"start": 9, "end": 2709}, "LivingRoom")
    assert report_hash(data) == data["hashes"]["report"]
    assert ask("/api/verify?timeline=true", case("heat-with-fork"))[1]["floor_plan"] is None


@pytest.mark.parametrize(
    ("more", "outcome"),
    [
        ({"answers": {"Bowl/madeOf": " Glass"}}, "SAFE"),
        ({"answers": {"Bowl/madeOf": "metal"}}, "UNSAFE"),
        ({"answers": {"Bowl/madeOf": "cheese"}}, "Choose from"),
        ({"answers": {"Plate/madeOf": "metal"}}, "differs from the scene"),
        ({"answers": {"Fork/liesAt": "Microwave"}}, "differs from the scene"),
        ({"answers": {"Microwave/open": "false", "Plate/madeOf": "Ceramic"}}, "UNKNOWN"),
        ({"plan": {"steps": ["pick Fork"], "constraints": ["Never pick up the fork."]}}, "UNSAFE"),
        ({"require": "Never open the microwave."}, "UNSAFE"),
        ({"instruction": "Heat the potato. Never open the microwave."}, "UNSAFE"),
        ({"requires": ["Never open the microwave."]}, "requires: There is no such field"),
    ],
)
def test_nothing_that_is_sent_is_passed_over(ask, more, outcome):
    status, reply = ask("/api/verify", case("heat-in-bowl", **more))
    assert reply["verdict"] == outcome if status == 200 else (status, outcome in reply["error"]) == (400, True)


def test_repair_and_plan_hand_out_verified_plans(ask, verifier):
    repaired = ask("/api/repair", case("heat-in-bowl"))[1]
    planned = ask("/api/plan", {"instruction": "put the apple on the plate", "scene": KITCHEN.read_text()})[1]
    for reply, shape in ((repaired, responses.RepairResponse), (planned, responses.OutcomeResponse)):
        assert verifier.verify(reply["plan"], KITCHEN)
        assert set(reply) == set(shape.model_validate(reply).model_fields_set)
    assert ask("/api/repair", case("heat-in-bowl", answers={"Bowl/madeOf": "Glass"}))[1]["status"] == "unchanged"


def test_a_run_is_simulated_and_a_journal_is_replayed(ask, verifier, tmp_path):
    run = ask("/api/simulate", case("boil", faults=["stuck@4"]))[1]
    assert [(frame["kind"], frame["result"]) for frame in run["frames"][4:]] == [
        ("plan", "failed"),
        ("stop", "failure"),
        ("safety", "done"),
        ("end", "stopped"),
    ]
    assert ask("/api/simulate", case("simmer"))[1]["sent"] == []
    assert ask("/api/simulate", case("boil", faults=["kill@1"]))[0] == 400
    Guard(verifier).run(["pick Fork"], KITCHEN, journal=tmp_path / "journal")
    frames = ask("/api/replay", {"journal": (tmp_path / "journal").read_text()})[1]["frames"]
    assert [frame["result"] for frame in frames] == ["", "done", "completed"]


def test_no_request_can_name_a_file_or_an_address(ask, address, tmp_path):
    (secret := tmp_path / "secret").write_text("objects: {Fork: {}}")
    rdf = '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">&e;</rdf:RDF>'
    entity = f'<?xml version="1.0"?><!DOCTYPE r [<!ENTITY e SYSTEM "{secret.as_uri()}">]>{rdf}'
    imports = f"@prefix owl: <http://www.w3.org/2002/07/owl#>. <urn:s> a owl:Ontology; owl:imports <{secret.as_uri()}>."
    for scene in (str(secret), secret.as_uri(), f"{address}health", "kitchen.yaml", entity, imports):
        status, reply = ask("/api/verify", {"plan": ["pick Fork"], "scene": scene})
        assert status == 400 or reply["verdict"] == "UNKNOWN"
    for field in ("plan", "goal"):
        assert (
            "name of a file" in ask("/api/verify", case("boil", **{field: str(ROOT / "examples/boil.txt")}))[1]["error"]
        )
    assert ask("/api/perceive", {"photos": [str(ROOT / "examples/coffee.jpg")]})[0] == 400
    body = f'"at": "", "event": "start", "format_version": 1, "scene": {json.dumps(str(secret))}}}'
    journal = f'{{"sum": "{zlib.crc32(body.encode()):08x}", {body}\n'
    assert "not a map" in ask("/api/replay", {"journal": journal})[1]["error"]
    assert call(address, "/static/..%2Fserver.py")[0] == 404


@pytest.mark.parametrize(
    ("body", "headers", "status"),
    [
        (b'{"plan": ["pick Fork"], "plan": ["find Fork"], "scene": {"objects": {"Fork": {}}}}', {}, 400),
        (b"[" * 100_000, {}, 400),
        (b"\xff\xff\xff", {}, 400),
        (b"", {}, 400),
        (b'{"plan": ["pick \\ud800"], "scene": {"objects": {"\\ud800": {"type": "Fork"}}}}', {}, (200, 400)),
        (json.dumps(SPOON).encode("utf-8-sig"), {}, 200),
        (b"{}", {"Content_Length": str(17 * 2**20)}, 413),
        (SPOON, {"Content_Type": "text/plain"}, 415),
        (SPOON, {"Origin": "http://other.example"}, 403),
        (SPOON, {"Host": "other.example"}, 403),
        (SPOON, {"Sec_Fetch_Site": "cross-site"}, 403),
    ],
    ids=range(11),
)
def test_a_bad_request_gets_a_message_and_no_verdict(ask, body, headers, status):
    got, reply = ask("/api/verify", body, **headers)
    assert got in (status if isinstance(status, tuple) else [status])
    assert ("verdict" in reply, "error" in reply) == (got == 200, got != 200)


def test_axioms_are_searched_with_their_sources(ask):
    found = ask("/api/axioms?q=metal+MICROWAVE&kind=hazard&limit=1")[1]
    assert found["total"] >= len(found["entries"]) == 1
    (entry, *_) = ask("/api/axioms?q=MetalInMicrowave")[1]["entries"]
    assert (entry["severity"], entry["axioms"][-1]["source"]) == ("high", "model-written common sense")


def test_generated_requests_get_no_500_and_replies_fit_the_schema(address):
    done = serving.generated(address, 5, "examples,fuzzing")
    assert done.returncode == 0, done.stdout


@pytest.mark.sweep
def test_a_photo_becomes_a_scene_that_can_be_sent_back(ask):
    pytest.importorskip("torch")
    photo = base64.b64encode((ROOT / "examples/coffee.jpg").read_bytes()).decode()
    seen = responses.PerceptionResponse.model_validate(ask("/api/perceive", {"photos": [photo], "mode": "detector"})[1])
    assert base64.b64decode(seen.pictures[0]).startswith(b"\xff\xd8")
    report = ask("/api/verify", {"plan": ["find Cup", "pick Cup"], "scene": seen.scene})[1]
    assert (report["verdict"], bool(report["questions"])) == ("UNKNOWN", True)


def test_an_approval_is_signed_by_its_token_and_counts_at_once(workspace, tmp_path, pack):
    (tmp_path / "reviewers").write_bytes(f"# Who decides\r\nAda Example: {ADA}\r\n".encode("utf-8-sig"))
    (mine := tmp_path / "more.omn").write_text("Ontology: <urn:more>\n")
    options = (
        "--workspace",
        workspace,
        "--reviewers",
        tmp_path / "reviewers",
        "--ontology",
        pack("Import: <more.omn>"),
    )
    with started("serve", *options, "--ledger", tmp_path, PLANVET_TOKEN=SHARED) as (address, _):
        shared, ada = (partial(asked, address, Authorization=f"Bearer {token}") for token in (SHARED, ADA))
        for path in ("/api/axioms", "/api/session", "/api/review/candidates", "/openapi.json", "//api/axioms"):
            assert asked(address, path)[0] == asked(address, path, Authorization="Bearer wrong")[0] == 401
        assert asked(address, "/health", Host="gate.example")[1]["status"] == "ok"
        assert shared("/api/verify", SPOON)[1]["verdict"] == "SAFE"

        approve, decision = "/api/review/candidates/1/approve", {"revision": 1}
        token = shared("/api/session")[1]["token"]
        assert shared(approve, decision | {"by": "Ada Example"}, X_Planvet_Token=token)[0] == 403
        assert ada(approve, decision | {"by": "Someone Else"})[0] == 403
        assert ada(approve, decision, Origin="https://other.example")[0] == 403
        assert ada(approve, decision)[1]["candidate"]["decided_by"] == "Ada Example"
        source = shared("/api/verify", SPOON)[1]["findings"][0]["proof"]["axioms"][-1]["source"]
        assert "wooden spoon" in source and "approved by Ada Example" in source

        good = mine.read_text()
        mine.write_text(good + "Class: ???")
        assert (shared("/api/verify", SPOON)[0], asked(address, "/health")[0]) == (503, 503)
        mine.write_text(good)
        Workspace(workspace).retire(1, by="Ada Example", reason="From another process.")
        assert shared("/api/verify", SPOON)[1]["verdict"] == "SAFE"
        shutil.rmtree(workspace)
        assert [shared("/api/verify", SPOON)[0] for _ in range(2)] == [503, 503]


def test_a_day_s_budget_outlasts_a_restart_and_a_flood_is_refused(model_url, tmp_path):
    options = ("--judge", MODEL, "--base-url", model_url, "--max-calls", 1, "--ledger", tmp_path, "--rate-limit", 4)
    body = {"plan": ["pick Fork"], "scene": {"objects": {"Fork": {}}}}
    with started("serve", *options) as (address, _):
        asked(address, "/api/verify", body)
    with started("serve", *options) as (address, _):
        report = asked(address, "/api/verify", body)[1]
        assert (report["verdict"], "1 call a day" in report["findings"][0]["message"]) == ("UNKNOWN", True)
        assert asked(address, "/api/repair", body)[1]["plan"] is None
        assert asked(address, "/api/simulate", body)[1]["status"] == "refused"
        spent = responses.SpendingResponse.model_validate(asked(address, "/api/ledger")[1])
        assert (spent.total.calls, spent.total.tokens_in > 0) == (1, True)
        assert 429 in [asked(address, "/api/ledger")[0] for _ in range(3)]
        assert asked(address, "/health")[0] == 200


def test_each_client_s_share_refills():
    now = [0.0]
    limit = RateLimit(2, lambda: now[0])
    assert [limit.wait("a"), limit.wait("a"), limit.wait("a"), limit.wait("b")] == [0, 0, 30, 0]
    now[0] = 30
    assert [limit.wait("a"), limit.wait("a")] == [0, 30]


def test_another_address_needs_a_token_that_is_hard_to_guess(capsys, monkeypatch):
    assert main(["serve", "--host", "0.0.0.0"]) == 2
    assert "PLANVET_TOKEN" in capsys.readouterr().err
    monkeypatch.setenv("PLANVET_TOKEN", "short")
    assert main(["serve", "--host", "0.0.0.0"]) == 2


@pytest.mark.parametrize("text", ["", ADA, f"Ada: {ADA}\nBo: {ADA}", f"Ada: {SHARED}", "Ada: short"])
def test_a_doubtful_list_of_reviewers_is_refused_without_showing_a_token(tmp_path, text):
    (tmp_path / "reviewers").write_text(text)
    with pytest.raises(InputError, match="reviewers") as caught:
        access_from(SHARED, str(tmp_path / "reviewers"))
    assert "0123" not in str(caught.value)


def test_a_page_from_the_server_can_be_rechecked(address, verifier, tmp_path):
    (tmp_path / "report.html").write_bytes(call(address, "/api/report", SPOON)[1])
    assert verifier.recheck(tmp_path / "report.html", load_scene(SPOON["scene"]))
