import json

import pytest

from planvet.base.errors import InputError
from planvet.synthesis.documents.manual import Manual
from planvet.synthesis.documents.manual_files import read_manual
from planvet.synthesis.documents.quote_matching import locate
from tests.conftest import ROOT

pytest.importorskip("lxml")


def test_html_gives_what_a_browser_shows(read, outline):
    page = """<!doctype html><meta charset="utf-8"><style>.off {display: none}</style><p>Shop</p>
    <main><nav>Home</nav><h1>Kettle</h1><script>x()</script><!-- no --><p hidden>No</p><p class=off>No</p>
    <table><tr><td><p>Never boil<br>it dry.<br>It costs 5 €.</td></tr></table>
    <ol start=3><li>Fill<ul><li>slowly</ul></ol>
    <table><tr><th>Part<th>Limit<tr><td>Base<td>&minus;5 <sup>o</sup>C</table></main>"""
    assert outline(read(page, "a.txt")) == [
        ("heading", 1, "", "Kettle"),
        ("paragraph", 0, "", "Never boil it dry."),
        ("paragraph", 0, "", "It costs 5 €."),
        ("item", 1, "3.", "Fill"),
        ("item", 2, "-", "slowly"),
        ("row", 1, "", "Part | Limit"),
        ("row", 0, "", "Base | \u22125 °C"),
    ]


def test_a_list_in_a_table_keeps_its_columns_name(read):
    page = "<table><tr><th>Do<th>Don't<tr><td><ul><li>Dry it<li>Oil it</ul><td><ul><li>Wet it<li>Drop it</ul></table>"
    manual = read(page, "a.html")
    assert manual.text == "Do\nDry it\nOil it\nDon't\nWet it\nDrop it"
    assert manual.section_at(manual.text.index("Drop")) == "Don't"


def test_markdown(read):
    manual = read("---\ntitle: 'Iron'\n---\nUse ~~tap~~ <b>pure</b>\nwater\n\nKeep it dry\nNever drop it\n", "a.md")
    assert (manual.title, manual.text) == ("Iron", "Use pure water\nKeep it dry\nNever drop it")
    assert manual.notes == ("Struck-out text was left out.",)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_plain_text(read, outline, encoding):
    text = (
        "SAFETY\r\nStore the samples in the freezer at\r\n-18 °C or be-\r\nlow.\r\n\f1. Shut the\r\n   lid.\r\n• Wait."
    )
    manual = read(text.encode(encoding), "a.txt")
    assert outline(manual) == [
        ("heading", 2, "", "SAFETY"),
        ("paragraph", 0, "", "Store the samples in the freezer at -18 °C or below."),
        ("item", 1, "1.", "Shut the lid."),
        ("item", 1, "-", "Wait."),
    ]
    assert manual.pages == (0, manual.text.index("Shut"))


@pytest.mark.parametrize("stop", ["", "."])
@pytest.mark.parametrize("case", [str, str.lower, str.upper])
def test_a_warning_to_a_line(read, outline, stop, case):
    lines = [case(line) + stop for line in ("Never put foil in the oven", "Do not wet the plug", "Keep the vent clear")]
    assert outline(read("\n".join(lines), "a.txt")) == [("paragraph", 0, "", line) for line in lines]


def test_invisible_characters_are_removed(read):
    assert read("Never \u202ewet\u202c the\u00a0pl\u200bug\x07 of the \ufb01lter.", "a.txt").text == (
        "Never wet the plug of the filter."
    )


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        (b"", "a.pdf", "empty"),
        (b" \n", "a.txt", "no text"),
        (b"\x89PNG\r\n", "a.txt", "picture"),
        (b"ELF\0\1", "a.md", "binary"),
        (bytes(range(256)), "a.md", "not UTF-8"),
        ("Keep it below 5 °C.".encode("cp1252"), "a.txt", "not UTF-8"),
        (bytes(range(256)), "a.pdf", "damaged"),
        (b"\xd0\xcf\x11\xe0", "a.doc", "old Office"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "a.docx", "encrypted"),
        ("word " * 400_001, "a.txt", "characters"),
        ("<div>" * 5000 + "x", "a.html", "nested"),
        (">" * 500 + " x", "a.md", "nested"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_unusable_files_are_refused(read, content, name, message):
    with pytest.raises(InputError) as refusal:
        read(content, name)
    assert message in refusal.value.problem
    assert refusal.value.file.endswith(name)


@pytest.mark.parametrize(
    ("new", "start"),
    [
        ("New words.\n\nOpen the lid\n\nWait.", 11),
        ("Open the lid\n\nStop.\n\nLet it cool.\n\nOpen the lid\n\nWait.", 32),
        ("Open the lid.", 0),
        ("Open the lid unless it is hot", None),
        ("Do not Open the lid", None),
        ("Never:\n\nOpen the lid", None),
        ("Open the lids", None),
        ("Shut the lid", None),
    ],
)
def test_a_quote_is_found_only_in_an_unchanged_sentence(read, new, start):
    quote = read("Let it cool.\n\nOpen the lid\n\nWait.", "a.md").quote(13, 25)
    assert locate(read(new, "a.md"), quote) == (None if start is None else (start, start + 12))


def test_a_reading_is_stored_as_json():
    manual = read_manual(ROOT / "examples/manuals/steam-oven.md")
    assert "\nNever put a grape in the microwave.\n" in manual.text
    assert Manual.from_dict(json.loads(json.dumps(manual.to_dict()))) == manual
    with pytest.raises(InputError, match="another version"):
        Manual.from_dict({**manual.to_dict(), "version": 2})


@pytest.mark.sweep
def test_real_manuals_are_whole_blocks_of_clean_text(data):
    paths = sorted((data / "manuals").glob("*/*"))
    assert paths
    for path in paths:
        manual = read_manual(path)
        lines = [manual.text[block.start : block.end] for block in manual.blocks]
        assert lines == manual.text.split("\n"), path
        assert all(line.isprintable() and "\ufffd" not in line for line in lines), path
        assert sum(line[0].islower() for line in lines) < 0.2 * len(lines), path
        assert list(manual.pages) == sorted(manual.pages), path
