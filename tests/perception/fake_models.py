"""A vision model whose every answer is set by the test, for the faults and doubts that a real one shows at random."""

import base64
import io
import json
import math
import re
from contextlib import contextmanager

from PIL import Image, ImageDraw, ImageFont

from planvet import Model, Perceiver
from planvet.scenegraph.scene import Unknown
from tests.llm.scripted import Scripted, reply

SIZE = (1000, 1000)
COLOURS = ("#c0392b", "#2471a3", "#1e8449", "#b7950b", "#7d3c98", "#17202a", "#d35400", "#0e6655")
COUNTER, MICROWAVE, BOWL = (0, 600, 1000, 900), (600, 300, 950, 600), (100, 500, 250, 620)
EITHER = Unknown((False, True))
KITCHEN = [("counter", COUNTER), ("microwave", MICROWAVE), ("bowl", BOWL)]
PLAIN = {
    r"Is there an? (counter|microwave|bowl|bottle|fork|knife|person|dog|cup|sink|robot arm|apple)": "yes",
    r"Is the \w+ on the counter": "yes",
    r"see the whole inside of the bowl": "yes",
    r"any object or liquid in the bowl": "no",
    r"bowl made of": "ceramic",
    r"Is the \w+ (broken|wet|dirty|open|sliced)": "no",
}


def drawn(objects, colours=COLOURS, label=()):
    """`label` is lines of text and their sizes, on the last object."""
    image = Image.new("RGB", SIZE, "#dddddd")
    draw = ImageDraw.Draw(image)
    for (_, box), colour in zip(objects, colours * 20, strict=False):
        draw.rectangle(box, colour)
    if label:
        left, top, right, bottom = objects[-1][1]
        draw.rectangle((left + 8, top + 80, right - 8, bottom - 30), "white")
        for i, (text, size) in enumerate(label):
            draw.text(((left + right) / 2, top + 130 + 70 * i), text, "black", ImageFont.load_default(size), "mm")
    return image


class Stage:
    """Each frame lists its objects when it is shown whole. `answers` go by pattern, and may have a probability."""

    def __init__(self, frames, answers, logprobs=True, corners=lambda box: box):
        self.frames, self.logprobs, self.corners = list(frames), logprobs, corners
        self.answers = dict(answers) | {key: value for key, value in PLAIN.items() if key not in answers}
        self.asked, self.calls = [], 0

    def __call__(self, request):
        fields = request["response_format"]["json_schema"]["schema"]["properties"]
        url = request["messages"][0]["content"][0]["image_url"]["url"]
        size = Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))).size
        self.calls += 1
        if "box" in fields:
            return self._said({"name": ("square", 1), "box": (list(self.corners((620, 100, 900, 300))), 1)})
        if "objects" in fields:
            objects = (self.frames.pop(0) if self.frames[1:] else self.frames[0]) if size == SIZE else []
            return {"objects": [{"name": name, "box": list(self.corners(box))} for name, box in objects]}
        self.asked.append(list(fields))
        found = {key: self._answer(key, field, len(fields) == 1) for key, field in fields.items()}
        return next((value for value, _ in found.values() if not isinstance(value, str)), None) or self._said(found)

    def _answer(self, key, field, alone):
        said = next((value for pattern, value in self.answers.items() if re.search(pattern, key)), None)
        said = said(alone) if callable(said) else said
        return said if isinstance(said, tuple) else (said, 0.99) if said else ("unclear", 0.2 + 0.7 * ("enum" in field))

    def _said(self, found):
        tokens = []
        for i, (key, (value, chance)) in enumerate(found.items()):
            tokens += [(f"{', ' if i else '{'}{json.dumps(key)}: ", 1), (json.dumps(value), chance)]
        response = reply("".join(text for text, _ in tokens) + "}")
        if self.logprobs:
            content = [{"token": text, "logprob": math.log(chance)} for text, chance in tokens]
            response.body["choices"][0]["logprobs"] = {"content": content}
        return response


@contextmanager
def staged(verifier, objects=KITCHEN, answers=(), *, frames=(), stage=(), **options):
    model = Stage(frames or [objects], dict(answers), **dict(stage))
    with Scripted(model) as server:
        model.url = server.url
        yield Perceiver(verifier, vision=Model("staged", server.url, retries=0), **{"cache": False} | options), model


def perceived(verifier, objects=KITCHEN, answers=(), label=(), plan=None, **options):
    with staged(verifier, objects, answers, **options) as (perceiver, _):
        return perceiver.perceive(drawn(objects, label=label), plan=plan).scene


def thing(scene, id):
    return next(found for found in scene.objects if found.id == id)


def said(scene, id, name):
    values = [value for key, value in thing(scene, id).statements if key == name]
    return values[0] if len(values) == 1 else values or None


def options(value):
    assert isinstance(value, Unknown), value
    return value.options


def answered(verifier, plan, scene, **answers):
    """Answers as in a quiet room, or by the end of the question's id. Gives the last report, and all that was asked."""
    asked = []
    while (report := verifier.verify(plan, scene)).questions:
        for question in report.questions:
            asked.append(question.id)
            given = [value for end, value in answers.items() if question.id.endswith(end)]
            quiet = [option for option in ("nothing", "no", "none") if option in question.options]
            is_listed = question.id.endswith("/type") and not question.id.startswith("unseen")
            scene = scene.answer(question, [*given, *([] if is_listed else quiet), question.options[0]][0])
    return report, asked
