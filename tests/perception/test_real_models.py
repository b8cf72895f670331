"""DETR and SmolVLM-256M on a real photo, and the OWL detectors' code on random weights."""

import base64
import json
from typing import Literal

import pytest
from PIL import Image
from pydantic import BaseModel

from planvet import InputError, Model, ModelError, load_scene
from planvet.app.cli import main
from planvet.perception import defaults
from planvet.perception.answer_cache import AnswerCache
from planvet.perception.boxes import Box
from planvet.perception.detector import FLOOR, Detector
from tests.conftest import ROOT
from tests.perception.test_photo import saved

torch, transformers = pytest.importorskip("torch"), pytest.importorskip("transformers")
VISION, DETECTOR = "local:HuggingFaceTB/SmolVLM-256M-Instruct", "facebook/detr-resnet-50"
COFFEE, CUP = ROOT / "examples" / "coffee.jpg", Box(170, 15, 412, 305)


class Colour(BaseModel):
    colour: Literal["red", "blue"]


@pytest.fixture(scope="module")
def vision():
    """It keeps the one server running for the commands below too."""
    with Model(VISION, retries=0) as model:
        yield model


def shown(url):
    text = {"type": "text", "text": "What colour is this picture? Reply in JSON."}
    return [{"role": "user", "content": [{"type": "image_url", "image_url": {"url": url}}, text]}]


@pytest.mark.sweep
def test_the_local_server_tells_two_pictures_apart_under_one_prompt(vision):
    for colour in ("red", "blue"):
        url = "data:image/png;base64," + base64.b64encode(saved(Image.new("RGB", (64, 64), colour), "PNG")).decode()
        reply = vision.ask(shown(url), Colour, layer="test", likelihoods=True)
        assert reply.value.colour == colour
        assert 0.5 < reply.likelihoods["colour"][0] < 1


@pytest.mark.parametrize(
    ("url", "words"), [("file:///cup.png", "fetches nothing"), ("data:image/png;base64,AAAA", "whole")]
)
def test_the_local_server_takes_only_whole_pictures_in_the_request(vision, url, words):
    with pytest.raises(ModelError, match=words):
        vision.ask(shown(url), Colour, layer="test")


def perceive_then_verify(tmp_path, capsys, *options):
    scene, plan = tmp_path / "scene.json", tmp_path / "plan.txt"
    plan.write_text("find Cup")
    options = [str(plan) if option == "PLAN" else option for option in options]
    assert main(["perceive", str(COFFEE), "-o", str(scene), "--vision", VISION, "--detector", DETECTOR, *options]) == 0
    capsys.readouterr()
    main(["verify", str(plan), "--scene", str(scene), "--format", "json"])
    return load_scene(scene), json.loads(capsys.readouterr().out)


def test_a_real_photo_becomes_a_scene_in_which_the_plans_object_was_looked_at(vision, tmp_path, capsys):
    scene, report = perceive_then_verify(tmp_path, capsys, "--mode", "detector", "--plan", "PLAN")
    sighted = {sighting[:2]: sighting for sighting in scene.sightings}
    assert Box(*sighted["Cup", "found"].box).overlap(CUP) > 0.8
    assert {"Cup", "Spoon"} <= {thing.id.partition("_")[0] for thing in scene.objects}
    assert [(key[0], s.value, s.model) for key, s in sighted.items() if key[1].startswith("is ")] == [
        ("Cup", "yes", VISION)
    ]
    assert [question["id"] for question in report["questions"]] == ["Cup/type"] * (report["verdict"] != "SAFE")


@pytest.mark.sweep
def test_the_whole_cascade_on_a_real_photo(vision, tmp_path, capsys):
    scene, report = perceive_then_verify(tmp_path, capsys)
    looked = {sighting.object for sighting in scene.sightings if sighting.attribute.startswith("is ")}
    assert any(id.startswith("Cup") for id in looked)
    assert report["verdict"] != "UNSAFE"


@pytest.mark.parametrize("family", ["Owlv2", "OwlViT"])
def test_an_owl_detector_gives_the_boxes_that_its_library_does(tmp_path, family):
    def named(part):
        return getattr(transformers, family + part)

    torch.manual_seed(0)
    letters = [c + end for c in "abcdefghijklmnopqrstuvwxyz" for end in ("", "</w>")]
    words = {word: i for i, word in enumerate(["!", *letters, "<|startoftext|>", "<|endoftext|>"])}
    tokenizer = transformers.CLIPTokenizer(words, [], pad_token="!", model_max_length=24)
    small = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    text = small | {"vocab_size": len(words), "max_position_embeddings": 24}
    config = named("Config")(
        text_config=text, vision_config=small | {"image_size": 64, "patch_size": 16}, projection_dim=16
    )
    model = named("ForObjectDetection")(config).eval()
    for weight in model.parameters():
        torch.nn.init.normal_(weight, std=0.2)
    processor = named("Processor")(named("ImageProcessorPil")(size={"height": 64, "width": 64}), tokenizer)
    for part in (model, processor):
        part.save_pretrained(tmp_path)
    view, names = Image.open(COFFEE), ["cup", "fork", "sink"]
    found = Detector(str(tmp_path), names).detect(view, AnswerCache(False))
    with torch.inference_mode():
        output = model(**processor(text=[[f"a photo of a {name}" for name in names]], images=view, return_tensors="pt"))
    (wanted,) = processor.post_process_grounded_object_detection(output, FLOOR**2, [view.size[::-1]], [names])
    order = wanted["scores"].argsort(descending=True).tolist()
    assert [find.name for find in found] == [wanted["text_labels"][i] for i in order] != []
    boxes = torch.tensor([find.box for find in found]) * torch.tensor(view.size * 2)
    assert torch.allclose(boxes, wanted["boxes"][order], atol=0.5)


def test_a_folder_that_holds_no_detector_is_refused_by_name(tmp_path):
    (tmp_path / "config.json").write_text("{}")
    with pytest.raises(InputError, match=f"detector {tmp_path} could not be loaded"):
        Detector(str(tmp_path), []).detect(Image.open(COFFEE), AnswerCache(False))


def test_a_default_that_cannot_be_had_gives_way_and_says_so(caplog):
    assert defaults.first_available(["not a name", DETECTOR], "--detector") == DETECTOR
    assert f"the weaker {DETECTOR} stands in" in caplog.text
    with pytest.raises(InputError, match="--detector"):
        defaults.first_available(["not a name", "nor this"], "--detector")
