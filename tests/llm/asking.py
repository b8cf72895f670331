import pytest
from pydantic import BaseModel

from planvet import ModelError

QUESTION = [{"role": "system", "content": "You plan."}, {"role": "user", "content": "Fetch the mug."}]
GOOD = {"steps": ["find Mug"]}


class Steps(BaseModel):
    # With a default, any object at all would validate, as an empty plan.
    steps: list[str] = []


def ask(model, messages=QUESTION, schema=Steps, layer="planner", **options):
    return model.ask(messages, schema, layer=layer, **options)


def error_of(model, *arguments, **options):
    with pytest.raises(ModelError) as caught:
        ask(model, *arguments, **options)
    return caught.value
