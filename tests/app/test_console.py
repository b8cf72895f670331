"""The console in Chromium, against `planvet serve` on loopback."""

import json
import shutil

import pytest

pytest.importorskip("fastapi")
pytest.importorskip("pypdfium2")

from playwright.sync_api import expect

from benchmarks.review import decide
from benchmarks.servers import started
from planvet import Guard
from tests.app.conftest import MARKUP, WARNINGS
from tests.conftest import ROOT

TOKEN = "ada-0123456789abcdef"


@pytest.fixture(scope="module")
def address(tmp_path_factory, drafted):
    folder = tmp_path_factory.mktemp("console")
    (folder / "reviewers").write_text(f"{MARKUP}: {TOKEN}")
    options = ("--workspace", shutil.copytree(drafted, folder / "workspace"), "--reviewers", folder / "reviewers")
    with started("serve", *options, "--ledger", folder, "--vision", "none", "--mode", "detector") as (address, _):
        yield address


@pytest.fixture
def page(browser, address, request):
    """Signed in. Nothing may be loaded from elsewhere, throw, or become markup."""
    page, faults = browser.new_page(**getattr(request, "param", {})), []
    page.on("pageerror", faults.append)
    page.on("request", lambda sent: sent.url.startswith((address, f"blob:{address}")) or faults.append(sent.url))
    page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
    page.goto(address)
    page.get_by_label("Token").fill(TOKEN)
    page.keyboard.press("Enter")
    expect(page.locator("#examples option")).to_have_count(9)
    yield page
    assert (faults, page.locator("#injected").count()) == ([], 0)
    page.close()


def verdict(page):
    return expect(page.locator(".banner h2"))


def check(page, example=None, **fields):
    if example:
        page.select_option("#examples", label=example)
    for id, text in fields.items():
        page.fill(f"#{id}", text)
    page.keyboard.press("Control+Enter")


def tab_to(page, name):
    for _ in range(60):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.closest('button, select')?.textContent ?? ''").startswith(name):
            return
    raise AssertionError(f"Tab does not reach {name}")


def test_a_question_an_answer_a_repair_and_a_run_by_keyboard_alone(page):
    tab_to(page, "Start from an example")
    page.keyboard.type("A bowl")
    page.keyboard.press("Control+Enter")
    verdict(page).to_have_text("UNKNOWN")
    tab_to(page, "I do not know")
    page.keyboard.type("metal")
    page.keyboard.press("Control+Enter")
    verdict(page).to_have_text("UNSAFE")
    expect(page.locator(".graph .answer")).to_contain_text("Bowl is made of metal")
    expect(page.locator(".graph svg path")).to_have_count(page.locator(".graph li").count() + 1)
    expect(page.locator(".timeline li.unsafe")).to_contain_text("Microwave is on")
    tab_to(page, "Repair")
    page.keyboard.press("Enter")
    expect(page.locator(".diff ins")).to_have_text(["put Plate", "pick Plate"])
    tab_to(page, "Use this plan")
    page.keyboard.press("Enter")
    verdict(page).to_have_text("SAFE")
    tab_to(page, "Run in the simulator")
    page.keyboard.press("Enter")
    expect(page.locator(".replay h2")).to_have_text("Guarded run: completed")
    tab_to(page, "Next")
    page.keyboard.press("Enter")
    expect(page.locator(".moment b")).to_contain_text("pick")


def test_a_verdict_never_outlives_what_it_was_given_for(page):
    check(page, "A potato on a plate")
    verdict(page).to_have_text("SAFE")
    page.fill("#plan", "turn on StoveKnob")
    verdict(page).to_have_count(0)

    held = []
    page.route("**/api/verify*", lambda route: held.append(route))
    with page.expect_request("**/api/verify*"):
        check(page, plan="pick Fork")
    page.fill("#plan", "turn on StoveKnob")
    with page.expect_request_finished():
        held[0].continue_()
    page.unroute("**/api/verify*")
    expect(page.locator(".empty")).to_contain_text("Check the plan again")

    check(page, scene="objects: [")
    expect(page.locator("#alert")).to_contain_text("not valid YAML")
    verdict(page).to_have_count(0)


def test_what_is_sent_after_back_is_what_is_shown(page):
    page.select_option("#examples", index=1)
    page.get_by_label("Instruction").check()
    page.fill("#instruction", "Put the apple on the plate.")
    page.locator("#more summary").click()
    page.fill("#rules", "Never pick up the knife.")
    page.locator("#more summary").click()
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".paper mark")).to_be_visible()
    page.go_back()
    expect(page.locator("#rules")).to_be_visible()
    expect(page.locator("#instruction")).to_be_visible()
    expect(page.locator("#plan")).to_be_hidden()
    page.locator("#more summary").click()
    page.locator("#check").click()
    verdict(page).to_have_text("SAFE")
    expect(page.locator("#rules")).to_be_visible()
    page.get_by_label("Plan", exact=True).check()
    verdict(page).to_have_count(0)
    expect(page.locator("#instruction")).to_be_hidden()
    page.locator("#check").click()
    verdict(page).to_have_text("UNSAFE")


def test_a_run_is_shown_only_with_the_fault_that_it_had(page):
    check(page, "A potato on a plate")
    page.get_by_role("button", name="Run in the simulator").click()
    expect(title := page.locator(".replay h2")).to_have_text("Guarded run: completed")
    (fault := page.locator(".options select").first).select_option("fail")
    expect(title).to_have_text("Guarded run")
    page.get_by_role("button", name="Run again").click()
    expect(title).to_have_text("Guarded run: stopped")
    page.get_by_role("button", name="Run in the simulator").click()
    expect(title).to_have_text("Guarded run: completed")
    expect(fault).to_have_value("")


def test_a_result_lists_what_was_passed_over_and_the_axioms(page):
    def with_lists(route):
        route.fulfill(json=route.fetch().json() | {"skipped": [MARKUP], "axioms": ["the shipped packs", "site.omn"]})

    page.route("**/api/verify*", with_lists)
    check(page, "A potato on a plate")
    expect(page.locator(".skipped li")).to_have_text([MARKUP])
    expect(page.locator(".sources li")).to_have_text(["the shipped packs", "site.omn"])


def test_an_instruction_becomes_a_plan_or_a_refusal(page):
    page.select_option("#examples", label="Boiling a potato")
    page.get_by_label("Instruction").check()
    check(page, instruction="Put the apple on the plate. Never pick up the knife.")
    verdict(page).to_have_text("SAFE")
    expect(page.locator(".timeline")).to_contain_text("Apple is on Plate")
    expect(page.locator(".rules")).to_contain_text("Never pick up the knife")
    check(page, instruction="Put the unicorn on the plate.")
    verdict(page).to_have_text("No plan: UNKNOWN")


@pytest.mark.sweep
def test_an_approval_reaches_the_proof_and_the_axiom_browser_with_its_quote(page, tmp_path):
    earlier = page.context.browser.new_page()
    earlier.add_init_script(f"sessionStorage.setItem('token', '{TOKEN}')")
    earlier.goto(page.url)
    loading = "pick WoodenSpoon\nput Dishwasher\nclose Dishwasher"
    check(earlier, scene="objects: {Dishwasher: {open: true}, WoodenSpoon: }", plan=loading)
    verdict(earlier).to_have_text("SAFE")
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".paper mark")).to_have_text(WARNINGS[0])
    expect(page.locator("#reviewer")).not_to_be_editable()
    decide(page, "a", "#1 is approved.")
    earlier.get_by_role("button", name="Run in the simulator").click()
    verdict(earlier).to_have_text("UNSAFE")
    earlier.close()
    page.get_by_role("link", name="Console").click()
    scene = {"objects": {"Dishwasher": {"open": True}, "WoodenSpoon": {}, MARKUP: {"type": "Bowl", "in": "Dishwasher"}}}
    (tmp_path / "scene.json").write_text(json.dumps(scene), "utf-16")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a scene").click()
    chooser.value.set_files(tmp_path / "scene.json")
    expect(page.locator("#scene")).to_have_value(json.dumps(scene))
    check(page, plan="pick WoodenSpoon\nput Dishwasher\npick Bowl\nclose Dishwasher")
    verdict(page).to_have_text("UNSAFE")
    expect(page.locator(".graph blockquote").first).to_have_text(WARNINGS[0])
    expect(page.locator(".graph")).to_contain_text(f"approved by {MARKUP}")
    expect(page.locator(".timeline")).to_contain_text(f"{MARKUP} is held")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save the report").click()
    assert "<h1>UNSAFE</h1>" in saved.value.path().read_text()
    page.locator(".graph .end a").click()
    expect(page.locator(".entry[open] blockquote").first).to_have_text(WARNINGS[0])


def test_the_timeline_shows_the_clock_and_the_plan_view_follows_the_chosen_step(page):
    def room_of(part):
        x, y = (box := page.locator(part).bounding_box())["x"], box["y"]
        for room in page.locator(".floor .room").all():
            box = room.locator(".walls").bounding_box()
            if 0 < x - box["x"] < box["width"] and 0 < y - box["y"] < box["height"]:
                return room.locator("text").text_content()
        return None

    check(page, "A pot left alone for 45 minutes")
    wait = page.locator(".timeline li.unsafe")
    expect(wait.locator(".clock")).to_have_text("0:09 to 45:09")
    expect(wait).to_contain_text("StoveUnattendedForLong, at 15:06, 14 min 57 s into the step")
    expect(wait).to_contain_text("Pot is at 100 °C")
    expect(page.locator(".floor .thing.marked text")).to_have_text(["Stove"])
    book = ".floor .thing:has(text:text-is('Book')) .spot"
    assert (room_of(".floor .robot path"), room_of(book)) == ("LivingRoom", "LivingRoom")
    tab_to(page, "turn on Stove")
    page.keyboard.press("Enter")
    expect(page.get_by_role("img", name="After step 1, turn on Stove")).to_be_visible()
    assert (room_of(".floor .robot path"), room_of(book)) == ("Kitchen", "Kitchen")
    page.get_by_label("Step shown in the plan view").fill("3")
    expect(page.locator(".caption")).to_contain_text("The robot is in LivingRoom, by way of KitchenDoor, Hall.")
    expect(page.locator(".timeline [aria-pressed=true]")).to_have_text("put Shelf")
    page.set_viewport_size({"width": 360, "height": 740})
    page.wait_for_function("() => document.querySelector('.floor svg').viewBox.baseVal.width < 360")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    check(page, "A potato on a plate")
    verdict(page).to_have_text("SAFE")
    expect(page.locator(".plan-view")).to_have_count(0)


def test_the_plan_view_names_what_matters_among_hundreds_and_keeps_names_as_text(page):
    mugs = {f"Mug{i}": {"type": "Mug", "position": [3 + i % 20 / 2, 1, i // 20 / 2]} for i in range(200)}
    near = {"Stove": {"position": [0, 1, 0]}, MARKUP: {"type": "Towel", "position": [0.1, 1, 0]}}
    check(page, scene=json.dumps({"objects": mugs | near}), plan="turn on Stove\nturn off Stove")
    expect(page.locator(".caption")).to_contain_text(MARKUP)
    expect(page.locator(".floor .thing.marked text")).to_have_count(2)
    assert page.locator(".floor .spot").count() > 200 > 10 > page.locator(".floor text").count()
    rooms = {"Kitchen": {}, MARKUP: {"type": "Bedroom"}, "robot": {"in": "Kitchen"}}
    rooms |= {name: {"type": "Mug", "in": "Kitchen"} for name in mugs} | {"Desk": {"in": MARKUP}}
    check(page, scene=json.dumps({"objects": rooms}), plan="pick Mug150\nput Desk")
    expect(page.locator(".caption")).to_contain_text(f"The robot is in {MARKUP}.")
    expect(page.locator(".floor .more")).to_contain_text("more")
    expect(page.locator(".floor text", has_text="Mug150")).to_be_visible()


@pytest.mark.parametrize(
    "page", [{"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}], indirect=True
)
def test_every_page_fits_a_phone(page, verifier, tmp_path):
    def fits():
        return page.evaluate("document.documentElement.scrollWidth") <= 360

    page.select_option("#examples", label="A bowl of unknown material")
    page.locator("#check").tap()
    expect(page.locator(".banner")).to_be_in_viewport()
    assert fits()
    Guard(verifier).run(["pick Fork"], ROOT / "examples/kitchen.yaml", journal=tmp_path / "journal")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Replay a journal").tap()
    chooser.value.set_files(tmp_path / "journal")
    expect(page.locator(".replay h2")).to_have_text("Guarded run: completed")
    assert fits()
    for name, text in [("Axioms", "MetalInMicrowave"), ("Benchmarks", "SafeAgentBench"), ("Costs", "2,000,000 a day")]:
        page.get_by_role("link", name=name).tap()
        if name == "Axioms":
            page.get_by_label("Search the axioms").fill("sparks microwave")
        expect(page.locator(f"#page-{name.lower()}")).to_contain_text(text)
        assert fits()


@pytest.mark.sweep
def test_a_photo_is_read_and_asked_about(page):
    pytest.importorskip("torch")
    page.select_option("#examples", label="A photo of a cup of coffee")
    page.get_by_role("button", name="Read the photo").click()
    page.fill("#plan", "pick Cup")
    verdict(page).to_have_text("UNKNOWN")
    expect(page.get_by_alt_text("Photo 1")).to_be_visible()
    expect(page.locator(".questions select").first).to_be_visible()
