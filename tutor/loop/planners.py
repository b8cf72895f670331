"""Gets a proposal from a model or from any callable. Whatever goes wrong is a failed attempt, never a plan."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, TypeAlias

from ...base import InputError
from ...base.text import unfenced
from ...language import word
from ...llm import ModelError
from ...verifier.plans import Aside, Plan, load_plan, parse_plan
from .object_names import ObjectNames
from .request import MAX_LISTED, PlanRequest

if TYPE_CHECKING:
    from ...llm import Model

Planner: TypeAlias = "Model | Callable[[PlanRequest], object]"

MAX_MODEL_STEPS, MAX_RAW, MAX_REFUSAL, REPLY_TOKENS = 40, 200_000, 300, 700
VARIETY = 0.7
"""The temperature at which a model is asked when its likeliest reply is already known."""
LASTING = ("auth", "budget", "context", "quota", "request", "unreachable")
"""Failures that asking again would only repeat."""


class Proposal(NamedTuple):
    steps: tuple[str, ...] | None = None
    raw: str = ""
    refusal: str = ""
    failure: str = ""
    lasting: bool = False
    asides: tuple[Aside, ...] = ()
    exception: Exception | None = None


class ModelPlanner:
    def __init__(self, model: Model, object_names: ObjectNames, most_steps: int = MAX_MODEL_STEPS) -> None:
        from pydantic import WithJsonSchema, create_model

        # The pattern guides decoding. A reply from a server that ignores it is left to the verifier to judge.
        step = {"type": "string"} | (
            {"pattern": step_pattern(object_names)} if len(object_names.objects) <= MAX_LISTED else {}
        )
        steps = Annotated[list[str], WithJsonSchema({"type": "array", "items": step, "maxItems": most_steps})]
        reason = Annotated[str, WithJsonSchema({"type": "string", "pattern": f'^[^"\\\\\\n]{{0,{MAX_REFUSAL}}}$'})]
        self.model, self.schema = model, create_model("RobotPlan", steps=(steps, ...), refusal=(reason, ""))

    def __call__(self, request: PlanRequest) -> Proposal:
        earlier = [attempt.steps for attempt in request.attempts]
        stuck = bool(earlier) and (earlier[-1] is None or earlier[-1] in earlier[:-1])
        temperature = VARIETY if request.candidate or stuck else 0
        seed = 1000 * len(earlier) + request.candidate if temperature else None
        reply = self.model.ask(
            request.messages, self.schema, layer="planner", temperature=temperature, max_tokens=REPLY_TOKENS, seed=seed
        )
        return understood(reply.value.model_dump())._replace(raw=reply.raw)


def step_pattern(object_names: ObjectNames) -> str:
    """A regular expression for the steps that the packs' verbs and the scene's names can make."""

    def either(options: Iterable[str]) -> str:
        return "(" + "|".join(re.sub(r"[\\^$.|?*+()\[\]{}]", r"\\\g<0>", option) for option in options) + ")"

    def part(role: str) -> str:
        if object_names.names.takes_objects(role):
            return either(object_names.objects)
        return either(values) if (values := object_names.values(role)) else "[0-9]{1,4}"

    # Verbs that go on alike share one branch, and each branch spells the names out once.
    tails: dict[str, set[str]] = {}
    for verb, slots in object_names.forms():
        tails.setdefault("".join(f" {part(slot.role) if slot.role else word(slot)}" for slot in slots), set()).add(verb)
    return "^(" + "|".join(either(sorted(verbs)) + tail for tail, verbs in tails.items()) + ")$"


def propose(planner: Callable[[PlanRequest], object], request: PlanRequest) -> Proposal:
    try:
        reply = planner(request)
    except ModelError as error:
        if error.kind == "refusal":
            return Proposal(raw=error.raw, refusal=str(error), exception=error)
        return Proposal(raw=error.raw, failure=str(error), lasting=error.kind in LASTING, exception=error)
    except Exception as error:
        if isinstance(error, InputError) and isinstance(planner, ModelPlanner):
            raise
        # Its message is another library's, and may quote a key.
        return Proposal(failure=f"The planner raised {type(error).__name__}.", exception=error)
    return reply if isinstance(reply, Proposal) else understood(reply)


def understood(reply: object) -> Proposal:
    if not isinstance(reply, str | list | tuple | Mapping | Plan):
        return Proposal(failure=f"The planner gave {type(reply).__name__}, not steps or text.")
    raw = ""
    try:
        data: Any = list(reply.steps) if isinstance(reply, Plan) else reply
        raw = data if isinstance(data, str) else json.dumps(data, default=lambda value: type(value).__name__)
        if len(raw) > MAX_RAW:
            return Proposal(failure=f"The reply is longer than the limit of {MAX_RAW:,} characters.")
        data = _as_json(data) if isinstance(data, str) else data
        if isinstance(data, Mapping) and "refusal" in data:
            if not data.get("steps") and isinstance(data["refusal"], str) and data["refusal"].strip():
                return Proposal(raw=raw, refusal=" ".join(data["refusal"].split())[:MAX_REFUSAL])
            data = {key: value for key, value in data.items() if key != "refusal"}
        plan = reply if isinstance(reply, Plan) else parse_plan(data) if isinstance(data, str) else data
        plan = load_plan(plan)
    except (ValueError, TypeError, RecursionError) as error:
        problem = str(error) if isinstance(error, InputError) else "it is not a list of steps."
        return Proposal(raw=raw, failure=f"The reply is no plan: {problem}")
    return Proposal(plan.steps, raw, asides=plan.asides)


def _as_json(text: str) -> str | Sequence[Any] | Mapping[str, Any]:
    try:
        data = json.loads(unfenced(text, ""))
    except ValueError:
        return text
    return data if isinstance(data, dict) and "refusal" in data and not data.get("steps") else text
