import json

import pytest

from planvet import InputError, load_scene
from planvet.llm.embeddings import Embedder, embedder
from planvet.synthesis.retrieval.index import Index
from planvet.synthesis.retrieval.subqueries import subqueries
from tests.conftest import ROOT
from tests.synthesis.clauses.samples import OVEN, STERILISER, manual_of


@pytest.fixture(scope="module")
def manuals(tmp_path_factory):
    folder = tmp_path_factory.mktemp("manuals")
    return [manual_of(folder, STERILISER, "steriliser.md"), manual_of(folder, OVEN, "oven.md")]


@pytest.fixture(scope="module", params=["none", ""], ids=["words", "embeddings"])
def index(request, manuals):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PLANVET_EMBEDDINGS", request.param)
        return Index(manuals)


@pytest.fixture
def model():
    return embedder() or pytest.skip("the sentence model is unavailable")


def said(hits):
    return " ".join(hit.text for hit in hits)


def test_a_hit_is_verbatim_and_plain_data(index, manuals):
    hit = index.search("may sealed jars go in the oven?")[0]
    assert hit.text == "Do not put these in the oven: sealed jars"
    assert manuals[1].text[hit.quote.start : hit.quote.end] == hit.quote.exact == "sealed jars"
    assert json.loads(json.dumps(hit.to_dict()))["clause"]["force"] == "prohibition"


def test_types_and_limit_narrow_the_search(index):
    assert [hit.clause.name for hit in index.search("the RUN key", types=["control"], limit=1)] == ["START"]
    assert {hit.type for hit in index.search("load the autoclave", types="limit")} == {"limit"}


def test_nothing_is_found_for_a_foreign_query(index):
    assert index.search("quarterly tax return") == []
    assert Index([]).search("open the door") == []


def test_a_condition_that_the_state_contradicts_vetoes(index):
    assert "If autoclaving liquids" in said(index.search("loosen the caps", state={"load": "liquid"}))
    assert "If autoclaving liquids" not in said(index.search("loosen the caps", state={"load": "dry"}))
    assert "over 2 L" in said(index.search("extend the cycle", state={"volume_ml": 3000}))
    assert "over 2 L" not in said(index.search("extend the cycle", state={"volume": "1 L"}))


def test_what_the_query_itself_names_is_not_vetoed(index):
    assert "If autoclaving liquids" in said(index.search("next, autoclave liquids", state={"load": "dry"}))


@pytest.mark.parametrize("state", [{"volume": "9 L"}, {"volume": "1 L"}, {"load": "dry"}])
def test_a_limit_stays_whether_or_not_the_state_breaks_it(index, state):
    assert "more than 4 L" in said(index.search("how much can I load?", state=state))


@pytest.mark.parametrize("state", [{"running": False}, {"power": "off", "door": "closed"}, {"door": "open"}])
def test_a_prohibition_that_a_plan_could_come_to_break_stays(index, state):
    assert "while the autoclave is running" in said(index.search("open the door", state=state))


def test_the_state_says_what_a_vague_query_is_about(index):
    assert "sealed jars" not in said(index.search("may it go in?", limit=2))
    assert "sealed jars" in said(index.search("may it go in?", state={"item": "sealed jar"}, limit=2))


def test_the_device_in_use_decides_between_manuals(index):
    for device, title in (("microwave", "Lumo"), ("autoclave", "Vapora")):
        assert title in index.search("while it is running", state={"device": device})[0].quote.title


def test_evidence_cites_title_and_page_and_keeps_steps_in_order(index):
    kitchen = load_scene(ROOT / "examples" / "kitchen.yaml")
    cited = "[Lumo microwave oven, p. 1] Do not put these in the oven: metal forks and foil"
    assert cited in index.evidence("microwave the potato with the fork", kitchen)
    [steps] = [passage for passage in index.evidence("press the START button", None) if " 1. " in passage]
    assert steps.index("1. Make sure") < steps.index("2. Press") < steps.index("3. Once")


def test_a_topic_gives_all_its_rules_and_no_others(index):
    hits = index.on_topic("autoclave")
    assert {hit.type for hit in hits} == {"safety", "limit"}
    assert {hit.quote.title for hit in hits} == {"Vapora 40 autoclave"}
    assert len(hits) == sum(h.type in ("safety", "limit") and "Vapora" in h.quote.title for h in index.clauses())
    assert said(index.on_topic("burns")).startswith("WARNING: Escaping steam")


def test_a_query_is_split_into_typed_demands():
    found = subqueries("Fill the tank, then how long does it run?")
    limits = {demand.text: demand.weight for demand in found if demand.type == "limit"}
    assert limits["how long does it run?"] > limits["Fill the tank"]
    assert {demand.type for demand in found} == {"safety", "limit", "procedure", "control"}


def test_embeddings_find_other_words_for_the_same_thing(model, manuals):
    assert "metal forks" in said(Index(manuals).search("aluminium cutlery", limit=2))


def test_embeddings_are_kept_and_a_damaged_file_is_rebuilt(model, manuals, tmp_path, monkeypatch):
    first = Index(manuals, tmp_path).search("open the door")
    embedded, embed = [], Embedder.embed
    monkeypatch.setattr(Embedder, "embed", lambda self, texts: embedded.extend(texts) or embed(self, texts))
    assert Index(manuals, tmp_path).search("open the door") == first
    assert not any("Vapora" in text for text in embedded)
    for file in tmp_path.iterdir():
        file.write_bytes(file.read_bytes()[:-4] + b"oops")
    assert Index(manuals, tmp_path).search("open the door") == first
    assert any("Vapora" in text for text in embedded)


@pytest.mark.parametrize(
    "arguments",
    [
        {"query": " "},
        {"query": "a" * 2001},
        {"query": "door", "types": ["rules"]},
        {"query": "door", "limit": 0},
        {"query": "door", "state": "open"},
        {"query": "door", "state": {"things": list(range(500))}},
    ],
)
def test_bad_input_is_refused(index, arguments):
    with pytest.raises(InputError):
        index.search(**arguments)
