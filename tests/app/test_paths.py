"""No error or answer shows a client the server's folders."""

import json
import shutil
from pathlib import Path

import pytest

pytest.importorskip("fastapi")

from benchmarks.servers import call, started
from planvet.app.service.paths import without_paths
from planvet.verifier.reports.hashes import report_hash
from tests.axioms.store import samples as s

PRIVATE = "Ada's private lab"
CHILL = {
    "plan": ["pick Mug", "put Fridge", "close Fridge"],
    "scene": {"objects": {"Mug": {}, "Fridge": {"open": True}}},
}


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("/tmp/a b/c.omn, line 3: and/or is no name. Fix it.", "c.omn, line 3: and/or is no name. Fix it."),
        ("on /usr/bin/java ([Errno 2] gone: '/usr/lib/x.so')", "on java ([Errno 2] gone: 'x.so')"),
        ("/tmp/a.omn imports <file:///tmp/b/c.omn>", "a.omn imports <c.omn>"),
        ("local:/usr/models/small", "local:small"),
        (r"C:\Program Files (x86)\a\b.omn: gone", "b.omn: gone"),
        (r"'\\host\share\b.omn'", "'b.omn'"),
        ("https://a.example/usr/b, Bowl/madeOf, /World/Mug and 5 m/s", None),
    ],
)
def test_only_the_name_of_a_file_is_left(text, shown):
    assert without_paths(text) == (shown or text)


def test_steps_and_ids_come_back_as_they_were_sent():
    data = {"plan": ["pick /usr/mug"], "questions": [{"id": "/usr/mug/madeOf"}]}
    assert without_paths(data) == data


def test_files_that_break_under_a_running_server(tmp_path, pack):
    (folder := tmp_path / PRIVATE).mkdir()
    site = Path(shutil.move(pack(""), folder))
    (folder / "plans").mkdir()
    options = ("--ontology", f"../../{PRIVATE}/mine.omn", "--ledger", "ledger", "--vision", "none")

    def said(path, body=None):
        status, data = call(address, path, body)
        assert tmp_path.name not in data.decode() and PRIVATE not in data.decode()
        return status, data.decode()

    store = s.stocked(tmp_path / "made", s.ODDLY_WORDED)
    s.approve(store, 1)
    with started("serve", *options, cwd=folder / "plans", PLANVET_WORKSPACE=str(store.folder)) as (address, _):
        assert '"verdict": "UNSAFE"' in said("/api/verify", CHILL)[1]
        site.write_text("Ontology: <urn:mine>\nClass: A B")
        for path, body in [("/api/verify", CHILL), ("/api/axioms", None)]:
            status, text = said(path, body)
            assert (status, "mine.omn, line 2" in text) == (503, True)
        store.file.write_text("")
        for path, body in [("/api/verify", CHILL), ("/api/review/candidates", None)]:
            assert "store.sqlite: the store is damaged" in said(path, body)[1]


def test_a_report_that_names_a_model_s_folder_still_matches_its_hash(tmp_path):
    """The budget is too small for a call, so the model is never started."""
    (model := tmp_path / PRIVATE / "small").mkdir(parents=True)
    (model / "config.json").write_text("{}")
    options = ("--judge", f"local:{model}", "--max-tokens", 1, "--ledger", tmp_path, "--vision", "none")
    with started("serve", *options) as (address, _):
        report, page = (call(address, path, CHILL)[1].decode() for path in ("/api/verify", "/api/report"))
    assert "local:small" in report and tmp_path.name not in report + page
    assert json.loads(report)["hashes"]["report"] == (hash := report_hash(json.loads(report))) and hash in page
