import io
import zipfile

import pytest

from planvet.base.errors import InputError

docx = pytest.importorskip("docx")


def package(body):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
        archive.writestr("word/document.xml", f'<document xmlns="{space}"><body>{body}</body></document>')
    return file.getvalue()


def test_headings_numbers_tables_and_pages(read, outline):
    document = docx.Document()
    document.add_heading("Use", 2)
    document.add_paragraph("Fill it.", "List Number")
    document.add_paragraph("Start it.", "List Number")
    document.add_page_break()
    inner = document.add_table(1, 1).cell(0, 0).add_table(2, 2)
    for at, text in enumerate(["Part", "Limit", "Tank", "2 L"]):
        inner.cell(*divmod(at, 2)).text = text
    document.save(file := io.BytesIO())
    manual = read(file.getvalue(), "a.pdf")
    assert outline(manual) == [
        ("heading", 2, "", "Use"),
        ("item", 1, "1.", "Fill it."),
        ("item", 1, "2.", "Start it."),
        ("row", 1, "", "Part | Limit"),
        ("row", 0, "", "Tank | 2 L"),
    ]
    assert manual.pages == (0, manual.text.index("Part"))


def test_tracked_changes_symbols_and_text_boxes(read):
    box = "<txbxContent><p><r><t>Keep it dry.</t></r></p></txbxContent>"
    body = (
        "<p><del><r><delText>Never </delText></r></del><ins><r><t>Store at </t></r></ins>"
        '<r><sym font="Symbol" char="F02D"/><t>18 °C.</t></r>'
        f"<r><AlternateContent><Choice>{box}</Choice><Fallback>{box}</Fallback></AlternateContent></r></p>"
    )
    assert read(package(body), "a.docx").text == "Store at \u221218 °C.\nKeep it dry."


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: package("<p/>")[:-30], "damaged"),
        (lambda: package("<p>"), "damaged"),
        (lambda: package("<p/>"), "no text"),
        (lambda: package(" " * 33 * 2**20), "unzipped"),
        (lambda: package("<sdt>" * 300 + "</sdt>" * 300), "nested"),
    ],
)
def test_unusable_files_are_refused(read, make, message):
    with pytest.raises(InputError, match=message):
        read(make(), "a.docx")
