import json
import random
from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, Field

from planvet.llm.replies import SchemaMismatch, read_reply
from planvet.llm.schemas import json_schema_of
from tests.llm.asking import Steps

ANSWER, DRAFT = '{"steps": ["find Mug"]}', '{"steps": ["draft"]}'
WRAPPINGS = [
    "@",
    "\ufeff @\r\n",
    "```json\n@\n```",
    "Here is the plan:\n```\n@\n```\nUse {braces} as you like.",
    f"<think>Perhaps {DRAFT}? No.</think>\n@",
    f"@<think>or {DRAFT}</think>",
    f'Perhaps {DRAFT}, or {{"steps": [ no</think>@',
    f"First try: {DRAFT}\nFinal: @",
    '```json\n{"steps": ["a", \n```\nSorry:\n```json\n@\n```',
    '@\n{"confidence": 1}',
    f"@ fits {json.dumps(Steps.model_json_schema())}",
    "[@]",
]


def read(text):
    return read_reply(text, Steps, ["steps"]).steps


@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_the_answer_is_found_whatever_its_strings_hold(wrapping):
    chance = random.Random(1)
    pieces = ["{", "}", '"', "\\", "<think>", "</think>", "```", DRAFT, "\n", "é", "[", " "]
    for _ in range(30):
        steps = ["".join(chance.choices(pieces, k=4)) for _ in range(2)]
        assert read(wrapping.replace("@", json.dumps({"steps": steps}))) == steps


@pytest.mark.parametrize(
    "text",
    [
        "I would fetch the mug.",
        "{}",
        "null",
        '{"error": "overloaded"}',
        '{"steps": null}',
        f"<think>{DRAFT}</think>",
        f"<think>{DRAFT}",
        f"{DRAFT}</think>",
        f"{DRAFT}<think>or else",
        f"{DRAFT} Final: {{",
        f'{DRAFT} Final: {{"steps": 3}}',
        f'{DRAFT} Final: {{"steps": ["fi',
        f'{{"rejected": {DRAFT}, oops}}',
        f"[{DRAFT}, {ANSWER}]",
        pytest.param('{"steps":' * 100_000, id="deep"),
        pytest.param('{"a" x}' * 100_000, id="many"),
    ],
)
def test_no_draft_or_default_passes_for_an_answer(text):
    with pytest.raises(SchemaMismatch):
        read(text)


def test_a_list_that_the_model_left_empty_is_an_answer():
    assert read('{"steps": []}') == []


def test_the_schema_is_strict_at_every_depth_unless_it_has_a_free_map():
    class Move(BaseModel):
        kind: Literal["move"]
        title: str = "untitled"

    class Wait(BaseModel):
        kind: Literal["wait"]

    class Plan(BaseModel):
        steps: list[Annotated[Move | Wait, Field(discriminator="kind")]]

    class Counts(BaseModel):
        counts: dict[str, int]

    sent = json_schema_of(Plan)
    move = sent["schema"]["$defs"]["Move"]
    assert (sent["strict"], move["required"], move["additionalProperties"]) == (True, ["kind", "title"], False)
    assert move["properties"]["title"] == {"type": "string"}
    assert list(sent["schema"]["properties"]["steps"]["items"]) == ["anyOf"]
    assert not json_schema_of(Counts)["strict"]
