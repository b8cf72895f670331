from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageColor

from planvet import InputError
from planvet.perception.captions import DOUBTFUL, SURE
from planvet.perception.diagram import diagram
from tests.perception.fake_models import BOWL, KITCHEN, MICROWAVE, drawn, staged


@pytest.fixture(scope="module")
def seen(verifier):
    with staged(verifier, answers={"Is there a bowl": ("yes", 0.6)}) as (perceiver, _):
        return perceiver.perceive(drawn(KITCHEN))


def test_a_box_is_drawn_in_the_colour_of_its_doubt(seen, tmp_path):
    seen.save_picture(tmp_path / "seen.PNG")
    picture = Image.open(tmp_path / "seen.PNG")
    for (left, top, _, bottom), colour in ((MICROWAVE, SURE), (BOWL, DOUBTFUL)):
        edge = {picture.getpixel((round(left * 1.28) + 1, round(y * 1.28))) for y in range(top + 30, bottom - 30)}
        assert ImageColor.getrgb(colour) in edge


def test_the_graph_shows_places_and_doubts(seen, tmp_path):
    seen.save_graph(tmp_path / "seen.svg")
    texts = [node.text for node in ElementTree.parse(tmp_path / "seen.svg").iter() if node.tag.endswith("text")]
    assert {"Bowl? 60%", "Microwave 99%", "in or on"} <= set(texts)
    assert any(text.startswith("not known:") and "contents" in text for text in texts)


def test_a_name_stays_text_in_the_graph(seen):
    root = ElementTree.fromstring(diagram(replace(seen.scene, id="<script>\x00&</script>")))
    assert root[0].text == "<script> &</script>"


@pytest.mark.parametrize(("name", "frame"), [("seen.pdf", 1), ("seen.png", 2), ("seen.png", 0)])
def test_a_picture_that_cannot_be_is_refused(seen, tmp_path, name, frame):
    with pytest.raises(InputError):
        seen.save_picture(tmp_path / name, frame)
    assert not list(tmp_path.iterdir())
