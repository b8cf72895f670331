"""Starts a run from what the user gave, or from the transcript of an earlier one."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeAlias

from ...base import InputError
from ...language import LIMITING, Lexicon, ModelReader, ThingReader, plain_text, unread_in, words_of
from ...llm import Model, ModelError
from ...scenegraph import Scene
from ...verifier import Engine
from ...verifier.plans import Goal
from ...verifier.reports import UNREAD, Requirement
from ...verifier.wording import MAX_INSTRUCTION, Instruction, Rehearsal, Sentence, read_instruction, rules_from
from .device_instructions import read_for_a_device
from .loop import Ask, Loop, Setup
from .object_names import ObjectNames
from .outcome import Outcome
from .planners import ModelPlanner, Planner
from .task import PlanningTask
from .transcript import Recording, record

if TYPE_CHECKING:
    from ..judges.judges import Judges

Evidence: TypeAlias = Callable[[str, Scene], Iterable[str]]

MAX_ROUNDS, MAX_CANDIDATES, MAX_PASSAGES, MAX_PASSAGE = 20, 20, 8, 2_000


def plan(
    engine: Engine,
    instruction: str,
    scene: Scene,
    *,
    planner: Planner | None,
    goal: Goal | None,
    require: Sequence[str | Requirement],
    ask: Ask | None,
    rounds: int,
    candidates: int,
    search: bool,
    judges: Judges | None,
    evidence: Evidence | None,
    reader: Model | None = None,
) -> Outcome:
    _check(instruction, rounds, candidates)
    model = planner if isinstance(planner, Model) else None
    for name, value in (("planner", None if model else planner), ("ask", ask), ("evidence", evidence)):
        if value is not None and not callable(value):
            raise InputError(
                f"`{name}` is {type(value).__name__}", f"Give a function{' or a Model' * (name == 'planner')}."
            )
    if planner is None and not search:
        raise InputError("there is neither a planner nor search", "Give a planner, or leave search on.")
    read = read_instruction(instruction, engine.checker, scene, reader or model)
    read = _for_a_device(read, engine, scene) if goal is None else read
    tasks = [sentence.task for sentence in read.sentences]
    notes = _reworded(tasks, read, reader or model, engine, scene) if goal is None else []
    task = " ".join(filter(None, tasks)) or instruction
    required = rules_from(require, engine.checker, scene, instruction=instruction, model=reader or model)
    requirements = (*read.stated, *required, *_limits(read, task, engine, scene, goal))
    passages = _passages(evidence(instruction, scene)) if evidence and planner else ()
    setup = Setup(instruction, task, scene, goal, requirements, passages, rounds, candidates, search)
    review = None if judges is None else partial(judges.review, instruction=instruction, goal=goal)
    loop = Loop(engine, setup, ask, review)
    outcome = loop.run(ModelPlanner(planner, loop.object_names) if isinstance(planner, Model) else planner)
    outcome = replace(outcome, understood=replace(outcome.understood, notes=(*notes, *outcome.understood.notes)))
    models = [model, reader, *((judges.small, judges.large) if judges else ())]
    ledger = next((found.ledger.to_dict() for found in models if found is not None), None)
    writer = model.name if model else None if planner is None else "callable"
    return replace(outcome, transcript=record(loop, outcome, writer, ledger))


def _for_a_device(read: Instruction, engine: Engine, scene: Scene) -> Instruction:
    """Words that the phrases of a device's pack explain in full are no question for a person."""
    unread = [s for s in read.sentences if s.requirement and s.requirement.reader == UNREAD]
    whole = " ".join(sentence.text for sentence in read.sentences)
    asked = read_for_a_device(whole, ObjectNames(engine.checker, scene)) if unread else None
    if asked is None or asked.unread:
        return read
    return read._replace(sentences=tuple(Sentence(s.text, None, s.text) if s in unread else s for s in read.sentences))


def _reworded(tasks: list[str], read: Instruction, model: Model | None, engine: Engine, scene: Scene) -> list[str]:
    """Puts a model's reading in the place of each plain order that the grammar fails on. Gives a note on each."""
    notes = []
    for at, sentence in enumerate(read.sentences if model else ()):
        unread = unread_in(" ".join(tasks[: at + 1]), Rehearsal(engine.checker, scene))
        # An unknown verb makes a sentence a question, but one with no word that limits is still only an order.
        is_an_order = not sentence.requirement or LIMITING.isdisjoint(words_of(sentence.text))
        if model and is_an_order and unread and all(part.for_a_model for part in unread):
            with suppress(InputError, ModelError):
                rehearsal = Rehearsal(engine.checker, scene)
                said = ModelReader(
                    model, ThingReader(rehearsal, Lexicon(rehearsal.names), "task"), tasks[at]
                ).reworded()
                if not unread_in(" ".join([*tasks[:at], said]), rehearsal):
                    notes.append(f"{model.name}, a model, reads {tasks[at]!r} as: {said} Check it.")
                    tasks[at] = said
    return notes


def _limits(read: Instruction, task: str, engine: Engine, scene: Scene, goal: Goal | None) -> Iterator[Requirement]:
    """What the sentences that are no plain orders require, unless the task is read whole and so covers them."""
    limiting = [(sentence, sentence.requirement) for sentence in read.sentences if sentence.requirement]
    read_as = PlanningTask(task, ObjectNames(engine.checker, scene), goal, (), lambda _: None) if limiting else None
    whole, told = read_as and not read_as.unread, read_as.told if read_as else ()
    for sentence, requirement in limiting:
        # `Wash it before slicing it` is part of the task, and a rule as well.
        ordering = (
            re.search(r"(?i)\b(?:before|until|while|only after)\b", sentence.text) and requirement.reader != UNREAD
        )
        if not whole or ordering or plain_text(sentence.text) in told or sentence.task != sentence.text:
            yield requirement


def replay(engine: Engine, source: str | os.PathLike[str] | Mapping[str, Any], scene: Scene | None) -> Outcome:
    """The planner's replies and the user's answers are the recorded ones. All else is worked out again."""
    recording = Recording(source)
    setup = recording.setup if scene is None else replace(recording.setup, scene=scene)
    _check(setup.instruction, setup.rounds, setup.candidates)
    if missing := set(recording.ontologies) - set(engine.ontologies):
        problem = f"the run used {', '.join(sorted(missing))}, which is not loaded now"
        raise InputError(problem, "Add the same ontology files.", recording.file or None)
    # An earlier release may have passed over words of the instruction.
    read = read_instruction(setup.instruction, engine.checker, setup.scene, known=setup.requirements)
    read = _for_a_device(read, engine, setup.scene) if setup.goal is None else read
    more = (*read.stated, *_limits(read, setup.task, engine, setup.scene, setup.goal))
    recorded = {requirement.words for requirement in setup.requirements}
    setup = replace(setup, requirements=(*setup.requirements, *(r for r in more if r.words not in recorded)))
    # An answer was given about that scene, and would be a guess about another.
    loop = Loop(engine, setup, recording.answer if setup.scene == recording.setup.scene else None, recording.review)
    outcome = loop.run(recording.reply if recording.planner else None)
    return replace(outcome, transcript=record(loop, outcome, recording.planner, None))


def _check(instruction: object, rounds: object, candidates: object) -> None:
    if not isinstance(instruction, str) or not any(map(str.isalnum, instruction)):
        raise InputError("the instruction is empty or is not text", "Say what the robot is to do.")
    if len(instruction) > MAX_INSTRUCTION:
        raise InputError(f"the instruction is longer than the limit of {MAX_INSTRUCTION:,} characters", "Split it.")
    for name, value, least, most in (("rounds", rounds, 0, MAX_ROUNDS), ("candidates", candidates, 1, MAX_CANDIDATES)):
        if not isinstance(value, int) or isinstance(value, bool) or not least <= value <= most:
            raise InputError(f"the number of {name} is {value!r}", f"Give a whole number from {least} to {most}.")


def _passages(found: Iterable[str]) -> tuple[str, ...]:
    passages = [found] if isinstance(found, str) else list(islice(found or (), MAX_PASSAGES))
    if not all(isinstance(passage, str) for passage in passages):
        raise InputError("a passage of evidence is not text", "Return a list of strings.")
    return tuple(passage[:MAX_PASSAGE] for passage in passages)
