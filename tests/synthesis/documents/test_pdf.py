import io
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from planvet.base.errors import InputError
from planvet.synthesis.documents.pictures import page_picture

pdfium = pytest.importorskip("pypdfium2")
canvas = pytest.importorskip("reportlab.pdfgen.canvas")
needs_ocr = pytest.mark.skipif(not shutil.which("tesseract"), reason="Tesseract is absent")


def column(x, top, *lines, font="Helvetica", size=10):
    def draw(page):
        page.setFont(font, size)
        for at, line in enumerate(lines):
            page.drawString(x, 792 - top - at * size * 1.25, line)

    return draw


def pdf(*pages, **options):
    file = io.BytesIO()
    document = canvas.Canvas(file, pagesize=(612, 792), **options)
    for page in pages:
        for draw in page:
            draw(document)
        document.showPage()
    document.save()
    return file.getvalue()


def scan(page, angle=0):
    from reportlab.lib.utils import ImageReader

    image = pdfium.PdfDocument(pdf(page))[0].render(scale=2.5).to_pil().convert("L").rotate(angle, fillcolor=255)
    return [lambda document: document.drawImage(ImageReader(image), 0, 0, 612, 792)]


def highlighted(png):
    """In points from the top left."""
    from PIL import Image, ImageChops

    red, _, blue = Image.open(io.BytesIO(png)).split()
    return [edge * 72 / 110 for edge in ImageChops.subtract(red, blue).point(lambda v: v > 50).getbbox()]


def test_columns_are_read_in_order_and_start_afresh_under_a_heading(read):
    page = [
        column(60, 100, "Keep the door shut while the drum", "turns, and do not reach into"),
        column(320, 100, "the drum until it has stopped.", "Keep pets away from the machine."),
        column(60, 160, "Cleaning", font="Helvetica-Bold", size=14),
        column(60, 190, "Unplug the machine before you", "open the filter."),
        column(240, 190, "Rinse the filter under a tap and", "let it dry."),
        column(420, 190, "Never use a solvent on any of", "the seals."),
    ]
    assert read(pdf(page), "a.pdf").text.replace("stopped.\n", "stopped. ").split("\n") == [
        "Keep the door shut while the drum turns, and do not reach into the drum until it has stopped. "
        "Keep pets away from the machine.",
        "Cleaning",
        "Unplug the machine before you open the filter.",
        "Rinse the filter under a tap and let it dry.",
        "Never use a solvent on any of the seals.",
    ]


def test_a_sentence_runs_over_a_page_without_headers_and_numbers(read):
    bodies = [["Never leave the appliance near flam-"], ["mable liquids."], [], ["Keep it dry."]]
    pages = [
        [column(60, 40, "Acme dryer guide"), column(60, 200, *body), column(290, 765, f"Page {at} of 4")]
        for at, body in enumerate(bodies, 1)
    ]
    manual = read(pdf(*pages), "a.pdf")
    assert manual.text == "Never leave the appliance near flammable liquids.\nKeep it dry."
    assert [manual.page_at(manual.text.index(word)) for word in ("flam", "mable", "Keep")] == [1, 2, 4]
    assert manual.notes == ("No text was found on page 3.",)


def test_real_hyphens_stay(read):
    lines = ["Use only a heat-", "resistant dish in the micro-", "wave for 10-", "15 minutes."]
    text = read(pdf([column(60, 200, *lines)]), "a.pdf").text
    assert text == "Use only a heat-resistant dish in the microwave for 10-15 minutes."


def test_signs_and_bullets_in_symbol_fonts_and_raised_degrees(read, outline):
    def draw(page):
        text = page.beginText(75, 592)
        for font, size, rise, words in [
            ("Helvetica", 10, 0, "Store at "),
            ("Symbol", 10, 0, "\u2212"),
            ("Helvetica", 10, 0, "18 "),
            ("Helvetica", 6, 4, "o"),
            ("Helvetica", 10, 0, "C."),
        ]:
            text.setFont(font, size)
            text.setRise(rise)
            text.textOut(words)
        page.drawText(text)

    manual = read(pdf([column(60, 200, "■", font="ZapfDingbats"), draw]), "a.pdf")
    assert outline(manual) == [("item", 1, "-", "Store at \u221218 °C.")]


def test_ligatures_and_a_minus_that_the_font_does_not_name(read):
    from reportlab.pdfbase import pdfmetrics, ttfonts

    font = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
    if not font.exists():
        pytest.skip("the DejaVu font is absent")
    pdfmetrics.registerFont(ttfonts.TTFont("DejaVu", font))
    data = pdf([column(60, 200, "Keep the \ufb01sh at \u221218 °C.", font="DejaVu")], pageCompression=0)
    assert b"<2212>" in data
    assert read(data.replace(b"<2212>", b"<E012>"), "a.pdf").text == "Keep the fish at \u221218 °C."


@pytest.mark.parametrize("ruled", [True, False])
def test_tables_are_rows(read, ruled):
    rows = [("Food", "Temperature", "Time"), ("Fish", "-18 °C", "3 months"), ("Fresh milk", "4 °C", "5 days")]
    page = [column(65 + 120 * x, 215 + 20 * y, cell) for y, row in enumerate(rows) for x, cell in enumerate(row)]
    page += [column(60, 180, "Keep each food no longer than this table says, and throw it away if you are in doubt.")]
    page += [lambda document: document.grid([60, 180, 300, 420], [592, 572, 552, 532])] * ruled
    manual = read(pdf(page), "a.pdf")
    assert [tuple(manual.text[a:b] for a, b in block.cells) for block in manual.blocks[1:]] == rows
    assert [block.level for block in manual.blocks[1:]] == [1, 0, 0]


def test_justified_columns_that_a_typesetter_filled(read):
    from reportlab.lib.styles import ParagraphStyle
    from reportlab.platypus import BaseDocTemplate, Frame, PageTemplate, Paragraph

    things = ["thermometer", "extension cord", "tray", "dehumidifier", "lid", "water container", "brush"]
    texts = [
        f"Never leave the {a} beside the {b} while the appliance is running, because overheating can cause a fire."
        for a in things
        for b in things
    ]
    file = io.BytesIO()
    frames = [Frame(50 + 170 * at, 300, 170, 400) for at in range(3)]
    style = ParagraphStyle("body", alignment=4, spaceAfter=6)
    BaseDocTemplate(file, pageTemplates=[PageTemplate(frames=frames)]).build([Paragraph(t, style) for t in texts])
    assert read(file.getvalue(), "a.pdf").text.split("\n") == texts


@pytest.mark.parametrize("angle", [0, 90, 180, 270])
def test_the_right_repeat_is_highlighted_on_a_turned_page(read, angle):
    document = pdfium.PdfDocument(pdf([column(60, 200, "Keep it dry."), column(60, 400, "Keep it dry.")]))
    document[0].set_rotation(angle)
    document.save(file := io.BytesIO())
    manual = read(file.getvalue(), "a.pdf")
    assert manual.text == "Keep it dry.\nKeep it dry."
    with ThreadPoolExecutor(3) as pool:
        (png,) = set(pool.map(lambda _: page_picture(file.getvalue(), manual, 1, 13, 25), range(3)))
    assert highlighted(png) == pytest.approx([59, 391, 113, 403], abs=3)


WARNINGS = [column(60, 200, "Never put the kettle in water.", "Store the samples at -18 °C in the dark.", size=13)]


@needs_ocr
def test_a_scanned_page_among_others_is_read_and_highlighted(read):
    data = pdf([column(60, 200, "Read this first.")], scan(WARNINGS, 0.7))
    manual = read(data, "a.pdf")
    assert " ".join(manual.text.split()).endswith("kettle in water. Store the samples at -18 °C in the dark.")
    assert manual.notes[0].startswith("OCR read page 2.")
    png = page_picture(data, manual, 2, manual.text.index("Store"), len(manual.text))
    assert highlighted(png) == pytest.approx([57, 206, 285, 222], abs=6)


def test_scans_are_not_passed_over_without_an_engine(read, monkeypatch):
    monkeypatch.setenv("PATH", "")
    page = scan(WARNINGS)
    with pytest.raises(InputError, match="Install Tesseract"):
        read(pdf(page), "a.pdf")
    assert "page 2 was not read" in read(pdf(WARNINGS, page), "a.pdf").notes[0]


def test_only_a_users_password_locks_a_file(read):
    from reportlab.lib.pdfencrypt import StandardEncryption

    assert "kettle" in read(pdf(WARNINGS, encrypt=StandardEncryption("", "owner", canCopy=0)), "a.txt").text
    with pytest.raises(InputError, match="encrypted"):
        read(pdf(WARNINGS, encrypt="secret"), "a.pdf")


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: pdf(WARNINGS)[:-300], "cut short"),
        (lambda: b"%PDF-1.4\nnothing\n%%EOF", "damaged"),
        (lambda: pdf([]), "no text"),
        (lambda: pdf(*[[]] * 1001), "1,000 pages"),
    ],
)
def test_unusable_files_are_refused(read, make, message):
    with pytest.raises(InputError, match=message):
        read(make(), "a.pdf")


def test_a_bullet_that_is_drawn_marks_an_item(read, outline):
    page = [lambda document: document.circle(62, 595, 1.7, fill=1), column(72, 200, "Keep it dry.")]
    assert outline(read(pdf(page), "a.pdf")) == [("item", 1, "-", "Keep it dry.")]


def test_a_cell_that_spans_rows_holds_for_each(read):
    rules = [(60, y, 300, y) for y in (600, 560)] + [(180, 580, 300, 580)] + [(x, 600, x, 560) for x in (60, 180, 300)]
    page = [column(65, 209, "It is", "noisy"), column(185, 205, "Level it."), column(185, 225, "Move it.")]
    text = read(pdf([*page, lambda document: document.lines(rules)]), "a.pdf").text
    assert text == "It is noisy | Level it.\nIt is noisy | Move it."
