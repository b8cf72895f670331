"""What can be asked. An unknown field is refused, since a rule that was dropped could end as a false SAFE."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, WithJsonSchema

from ...verifier.wording import MAX_INSTRUCTION

MAX_RULES, MAX_ANSWERS = 100, 1_000
Content: TypeAlias = str | list[Any] | dict[str, Any]
Words = Annotated[str, Field(max_length=MAX_INSTRUCTION)]
Said = Annotated[Words | bool | int | float | Decimal, WithJsonSchema({"type": ["string", "boolean", "number"]})]

_PLAN = "A list of steps, or the text of a plan file."
_STEPS = [["pick Fork", "put Microwave", "close Microwave", "turn on Microwave"]]
_SCENE = {"objects": {"Microwave": {"open": True}, "Fork": {"material": "metal"}, "Potato": {}}}


class StrictRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class RuleFields(StrictRequest):
    require: Annotated[list[Words], Field(max_length=MAX_RULES)] | Words = Field(
        [], description="Rules, formal or in plain words."
    )


class SceneFields(StrictRequest):
    """All that can make a verdict milder."""

    scene: Content = Field(description="A scene as data, or the text of a scene file.", examples=[_SCENE])
    goal: Content | None = Field(None, description="What must hold at the end, such as `Apple is in Fridge`.")
    answers: dict[Words, Said] = Field({}, max_length=MAX_ANSWERS, description="By the id of each question.")


class PlanToVerify(RuleFields):
    plan: Content = Field(description=_PLAN, examples=_STEPS)
    instruction: Words | None = Field(None, description="What the plan is for. Requirements in it are checked.")


class PlanToRepair(RuleFields):
    plan: Content | None = Field(None, description=f"{_PLAN} Leave it out to plan for the goal.", examples=_STEPS)
    instruction: Words | None = Field(None, description="What the plan is for. Requirements in it are kept.")


class VerifyRequest(SceneFields, PlanToVerify):
    pass


class RepairRequest(SceneFields, PlanToRepair):
    pass


class InstructionRequest(SceneFields, RuleFields):
    instruction: Words = Field(description="What the robot is to do.", examples=["put the potato in the microwave"])


class RunRequest(VerifyRequest):
    faults: list[Words] = Field([], max_length=20, description="For the simulator, such as `slip@3`.")
    repairs: int = Field(0, ge=0, le=3, description="How often to go on with a verified repair.")


class PerceiveRequest(RuleFields):
    photos: list[str] = Field(min_length=1, max_length=16, description="Each file's bytes, in base64.")
    plan: Content | None = Field(None, description="Look only at what can change this plan's verdict.")
    goal: Content | None = None
    mode: Literal["cascade", "detector"] | None = Field(None, description="The default is the server's --mode.")


class ReplayRequest(StrictRequest):
    journal: str = Field(description="The text of a run's journal.")


class ExplainRequest(StrictRequest):
    name: Words = Field(min_length=1, description="A finding's `hazard`, or any class, property or action.")


def faults_in(errors: Iterable[Mapping[str, Any]]) -> str:
    """pydantic's errors as one message. A field that may have several types gives an error for each."""
    faults: dict[str, list[str]] = {}
    for error in errors:
        field = str(error["loc"][0])[:80] if error["loc"] else "the whole"
        said = "There is no such field" if error["type"] == "extra_forbidden" else error["msg"]
        faults.setdefault(field, []).append(said)
    listed = [f"{field}: {' or '.join(dict.fromkeys(said))}" for field, said in faults.items()]
    return f"The request cannot be used. {'; '.join(listed[:5]).replace(' or Input should be', ' or')}."
