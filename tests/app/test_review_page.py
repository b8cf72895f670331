"""The page in Chromium, against `planvet review web` on loopback."""

import http.client
import json
import shutil
from urllib.parse import urlsplit

import pytest

pytest.importorskip("fastapi")
pytest.importorskip("pypdfium2")

from playwright.sync_api import expect

from benchmarks import review
from benchmarks.review import REVIEWER, decide
from planvet import Workspace
from planvet.app.cli import main
from tests.app.conftest import MARKUP, UNREAD, WARNINGS


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """One server for all the tests, so that Pellet starts once. Each test gives it a store of its own."""
    folder = tmp_path_factory.mktemp("served") / "workspace"
    with review.serving(folder) as address:
        yield folder, address


@pytest.fixture
def address(served, drafted):
    shutil.copytree(drafted, served[0], dirs_exist_ok=True)
    return served[1]


@pytest.fixture
def decisions(served):
    def read():
        with Workspace(served[0]) as workspace:
            return [(e.candidate, e.action, e.by, e.reason) for e in workspace.history() if e.action != "drafted"]

    return read


@pytest.fixture
def new_page(browser):
    faults = []

    def open_page(address=None):
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        if address:
            page.goto(address)
            showing(page, 1)
        return page

    with browser.new_context() as context:
        yield open_page
    assert faults == []


def showing(page, id):
    expect(page.locator("#detail .number")).to_have_text(f"#{id}")


@pytest.mark.sweep
def test_a_manual_changes_a_verdict_only_while_its_candidate_is_approved(served, new_page):
    folder, address = served
    shutil.rmtree(folder, ignore_errors=True)
    stages = list(review.walk(folder.parent, new_page(), address))
    assert [stage.verdict for stage in stages] == ["SAFE", "SAFE", "UNSAFE", "SAFE"]
    (source,) = stages[2].sources
    assert review.WARNING in source
    assert "p. 2" in source


def test_markup_in_a_manual_a_name_or_a_reason_stays_text(address, new_page, decisions):
    page = new_page(address)
    expect(page.locator(".paper")).to_contain_text(MARKUP)
    expect(page.locator(".paper mark")).to_have_text(WARNINGS[0])
    page.keyboard.press("w")
    page.keyboard.type(f"{MARKUP}\n")
    decide(page, "r", "#1 is rejected.", f"because {MARKUP}")
    page.keyboard.press("5")
    expect(page.locator(".history")).to_contain_text(f"Rejected by {MARKUP}")
    expect(page.locator(".history")).to_contain_text(f"because {MARKUP}")
    assert page.locator("#injected, img[src=x]").count() == 0
    assert decisions() == [(1, "rejected", MARKUP, f"because {MARKUP}")]


def test_the_second_of_two_pages_is_told_who_decided(address, new_page, decisions):
    first, second = new_page(address), new_page(address)
    second.locator("#reviewer").fill("auditor")
    second.keyboard.press("Enter")
    decide(first, "d", "#1 is deferred.")
    second.keyboard.press("r")
    second.keyboard.type("Too strict.\n")
    expect(second.locator("#alert")).to_contain_text(f"not recorded: candidate 1 was deferred by {REVIEWER}")
    expect(second.locator("#detail .badge")).to_have_text("deferred")
    assert decisions() == [(1, "deferred", REVIEWER, "")]
    # The reason that was typed is still there, and the decision is now made on what the page shows.
    expect(second.locator("#decision")).to_be_hidden()
    decide(second, "r", "#1 is rejected.")
    assert decisions()[1:] == [(1, "rejected", "auditor", "Too strict.")]


def test_a_held_or_doubled_key_approves_only_what_was_shown(address, new_page, decisions):
    page = new_page(address)
    keyboard = page.keyboard
    keyboard.type("aa a")
    keyboard.press("Escape")
    page.locator("#actions .primary").focus()
    for _ in range(5):
        keyboard.down("Enter")
    keyboard.up("Enter")
    expect(page.locator("#decision")).to_be_visible()
    expect(page.locator("#confirm-label")).to_have_text("Approve")
    assert decisions() == []

    keyboard.type("\n\n")
    showing(page, 2)
    expect(page.locator("#decision")).to_be_hidden()
    keyboard.type("\n\n")
    expect(page.locator("#decision")).to_be_hidden()
    expect(page.locator("#main")).to_be_focused()
    assert decisions() == [(1, "approved", REVIEWER, "")]


def test_every_edit_and_decision_can_be_made_by_keyboard(address, new_page, decisions):
    page = new_page(address)
    keyboard, error = page.keyboard, page.locator("#decision-error")
    keyboard.press("j")
    showing(page, 2)
    decide(page, "e", "#2 is edited.", "Never put a newspaper in the fridge.")
    expect(page.locator("h1")).to_contain_text("newspaper")
    decide(page, "s", "#2 is edited.", "l")
    expect(page.locator("#detail .meta")).to_contain_text("Severity low")

    keyboard.press("m")
    editor = page.locator("[name=manchester]")
    expect(editor).to_be_focused()
    frames = editor.input_value()
    editor.fill("Class: (")
    keyboard.press("Control+Enter")
    expect(error).to_contain_text("ine 1")
    editor.fill(frames.replace("Newspaper", "Towel"))
    keyboard.press("Control+Enter")
    expect(page.locator("h1")).to_contain_text("towel")
    expect(page.locator("#decision")).to_be_hidden()

    keyboard.type("r\n")
    expect(error).to_have_text("Give a reason.")
    keyboard.type("No harm.\n")
    showing(page, 3)
    expect(page.locator("#decision")).to_be_hidden()
    keyboard.press("5")
    showing(page, 2)
    decide(page, "o", "#2 is reopened.", "On second thoughts.")
    assert [action for _, action, _, _ in decisions()] == [*["edited"] * 3, "rejected", "reopened"]

    keyboard.type("1/pillow\n")
    expect(page.locator("#rows .number")).to_have_text(["#3"])
    keyboard.type("/dealer\n7")
    expect(page.locator(".paper mark")).to_have_text(UNREAD)
    expect(page.locator(".why p")).not_to_be_empty()


@pytest.mark.sweep
def test_a_gap_is_filled_by_keyboard_and_is_back_once_its_candidates_are_rejected(address, new_page, decisions):
    page = new_page(address)
    keyboard, count = page.keyboard, page.locator("#tabs .count").last
    keyboard.type("7a")
    expect(page.locator("#status")).to_have_text("G1 is a gap, so it cannot be approved.")
    keyboard.type(f"f{MARKUP}\n")
    expect(page.locator("#decision-quote")).to_have_text(UNREAD)
    expect(page.locator("#decision-error")).to_contain_text(MARKUP)
    assert page.locator("#injected, img[src=x]").count() == 0
    keyboard.press("ControlOrMeta+a")
    keyboard.type("Never put a newspaper in the fridge.")
    keyboard.press("Tab")
    keyboard.type("l\n")
    showing(page, 4)
    expect(page.locator("#decision")).to_be_hidden()
    expect(page.locator("#detail .meta")).to_contain_text(f"pendingSeverity lowDrafted by {REVIEWER}")
    expect(page.locator(".paper mark")).to_have_text(UNREAD)
    expect(count).to_have_text("0")

    keyboard.press("7")
    expect(page.locator(".fillers")).to_contain_text("newspaper")
    keyboard.type("mClass: Wok SubClassOf: Pan")
    keyboard.press("Control+Enter")
    showing(page, 5)
    expect(page.locator("#decision")).to_be_hidden()
    assert decisions() == []
    decide(page, "r", "#5 is rejected.", "No.")
    expect(count).to_have_text("0")
    page.locator("#rows .row").last.click()
    showing(page, 4)
    decide(page, "r", "#4 is rejected.", "No.")
    expect(count).to_have_text("1")


def request(address, method, path, body=None, **headers):
    connection = http.client.HTTPConnection(urlsplit(address).netloc, timeout=120)
    try:
        headers = {"Content-Type": "application/json", **{k.replace("_", "-"): v for k, v in headers.items()}}
        connection.request(method, path, body and json.dumps(body), headers)
        response = connection.getresponse()
        return response.status, response.read().decode(), response.headers
    finally:
        connection.close()


def test_only_the_servers_own_page_can_decide(address, decisions):
    token = {"X_Planvet_Token": json.loads(request(address, "GET", "/api/session")[1])["token"]}
    good = {"by": "auditor", "revision": 1}

    def defer(body=good, id=1, **headers):
        return request(address, "POST", f"/api/review/candidates/{id}/defer", body, **headers)[0]

    assert defer() == defer(X_Planvet_Token="guess") == 403
    assert defer(**token, Origin="http://site.example") == defer(**token, Origin="null") == 403
    assert defer(**token, Host="site.example") == request(address, "GET", "/api/session", Host="site.example")[0] == 403
    assert request(address, "GET", "/api/review/gaps", Sec_Fetch_Site="cross-site")[0] == 403
    assert defer(None, **token, Content_Length=str(2**20 + 1)) == 413
    for bad in (
        {"by": "auditor"},
        {"revision": 1},
        {**good, "by": " "},
        {**good, "revision": None},
        {**good, "file": "x"},
    ):
        assert defer(bad, **token) == 400
    assert defer(id=99, **token) == defer(id=10**30, **token) == 400
    filling = ("POST", "/api/review/gaps/G1/fill", {"by": "auditor", "words": WARNINGS[0]})
    assert [request(address, *filling, **headers)[0] for headers in ({}, token)] == [403, 400]
    assert decisions() == []
    assert [defer(**token, Origin=address.rstrip("/")), defer(**token)] == [200, 409]

    assert "default-src 'none'" in request(address, "GET", "/")[2]["Content-Security-Policy"]
    for path in ("/static/../server.py", "/static/..%2Fserver.py", "/docs"):
        assert request(address, "GET", path)[0] == 404


def test_a_port_in_use_is_named(served, capsys):
    port = str(urlsplit(served[1]).port)
    assert main(["review", "web", "--port", port, "--workspace", str(served[0])]) == 2
    assert f"port {port} cannot be used" in capsys.readouterr().err
