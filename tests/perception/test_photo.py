import io
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from planvet import InputError
from planvet.perception import photo
from planvet.perception.photo import load_photo

HEIC = Path(__file__).with_name("pictures") / "turned.heic"


def card(size=(128, 64)):
    """Blue, with red in the top left quarter."""
    image = Image.new("RGB", size, "blue")
    ImageDraw.Draw(image).rectangle((0, 0, size[0] // 2 - 1, size[1] // 2 - 1), "red")
    return image


def saved(image, format, **options):
    image.save(data := io.BytesIO(), format, **options)
    return data.getvalue()


def is_the_card(image):
    corners = [image.getpixel((x * image.width // 4, y * image.height // 4)) for y in (1, 3) for x in (1, 3)]
    return image.width == 2 * image.height and [r > 200 > b for r, _, b in corners] == [True, False, False, False]


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "TIFF", "BMP", "GIF"])
def test_a_format_is_told_by_content(tmp_path, format):
    (file := tmp_path / "photo.txt").write_bytes(saved(card(), format))
    read = load_photo(file)
    assert is_the_card(read.image)
    assert read.frame[:3] == ("photo.txt", 128, 64)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize(
    ("orientation", "stored"),
    [(2, "FLIP_LEFT_RIGHT"), (3, "ROTATE_180"), (5, "TRANSPOSE"), (6, "ROTATE_90"), (8, "ROTATE_270")],
)
def test_exif_turns_it_upright(format, orientation, stored):
    exif = Image.Exif()
    exif[274] = orientation
    assert is_the_card(load_photo(saved(card().transpose(Image.Transpose[stored]), format, exif=exif)).image)


def test_a_heic_photo_is_turned_once():
    assert is_the_card(load_photo(HEIC).image)


def test_cmyk_keeps_its_colours():
    assert is_the_card(load_photo(saved(card().convert("CMYK"), "JPEG")).image)


@pytest.mark.parametrize(("mode", "white"), [("L", 255), ("I;16", 65535), ("I;16", 4095)])
def test_greys_keep_their_range(mode, white):
    image = Image.new(mode, (64, 64), white // 2)
    image.paste(Image.new(mode, (32, 64), white))
    read = load_photo(saved(image, "PNG")).image
    assert read.getpixel((5, 5)) == (255, 255, 255)
    assert read.getpixel((60, 5)) == pytest.approx((127, 127, 127), abs=1)


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_what_is_transparent_is_white(mode):
    image = Image.new("RGBA", (64, 64), (0, 0, 0, 0))
    image.paste((0, 0, 0, 255), (0, 0, 32, 64))
    read = load_photo(saved(image.convert(mode), "PNG")).image
    assert (read.getpixel((5, 5)), read.getpixel((60, 5))) == ((0, 0, 0), (255, 255, 255))


def test_fifty_megapixels_are_kept_for_crops_and_scaled_for_models():
    read = load_photo(saved(card((10_000, 5000)), "JPEG"))
    assert read.box == (0, 0, 10_000, 5000)
    assert is_the_card(view := read.view(read.box, 1024))
    assert view.size == (1024, 512)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "not a photo"),
        (b"find Fork\n", "not a photo"),
        (b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 99 99\n", "not a photo"),
        (saved(card((640, 320)), "JPEG")[:-1500], "cut short"),
        (saved(Image.effect_noise((99, 99), 50), "PNG")[:-900], "cut short"),
        (HEIC.read_bytes()[:-40], "cut short|not a photo"),
        (saved(Image.new("RGB", (99, 99), "white"), "JPEG"), "blank"),
        (saved(Image.effect_noise((640, 480), 8), "PNG"), "blank"),
        (saved(Image.new("RGBA", (99, 99)), "PNG"), "blank"),
        (saved(card((20, 10)), "PNG"), "only 20 by 10"),
    ],
    ids=range(10),
)
def test_what_is_no_photo_is_refused_by_name(tmp_path, data, words):
    (file := tmp_path / "kitchen.jpg").write_bytes(data)
    with pytest.raises(InputError, match=rf"kitchen.jpg.*({words})"):
        load_photo(file)


def test_too_many_pixels_are_refused_before_they_are_decoded(monkeypatch):
    monkeypatch.setattr(photo, "MAX_PIXELS", 5000)
    with pytest.raises(InputError, match="limit of 5,000 pixels"):
        load_photo(saved(card(), "PNG")[:100])
