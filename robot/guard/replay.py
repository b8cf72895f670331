"""A run's journal as moments that a person can step through: what was sent, and what was then seen."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ...base import InputError, check_deadline
from ...ontology import CLASS
from ...scenegraph import Interpreter, Scene, Statement, Unknown
from .journal import Journal

MAX_CHANGES = 40


@dataclass
class ReplayFrame:
    kind: str
    """start; plan or safety, for a command; stop; repair; or end."""
    text: str
    at: str
    result: str = ""
    """Of a command: done, failed, refused or unsure. Of a stop, its cause. Of the end, the run's status."""
    message: str = ""
    seen: list[str] = field(default_factory=list)
    """What has changed since the last look in the journal, which keeps only those that told the guard something."""
    differences: list[str] = field(default_factory=list)
    """Where that was not what had been predicted."""


def replay(path: str | os.PathLike[str], interpreter: Interpreter) -> list[ReplayFrame]:
    journal = Journal(path, create=False)
    try:
        return _frames(journal, interpreter)
    except InputError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError, StopIteration, RecursionError):
        raise InputError("this is not a journal", "Name the file that a run wrote.", journal.file) from None
    finally:
        journal.close()


def replay_text(journal: str, interpreter: Interpreter) -> list[ReplayFrame]:
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "journal")).write_bytes(journal.encode(errors="replace"))
        try:
            return replay(file, interpreter)
        except InputError as error:
            raise InputError(error.problem, error.fix, "journal", error.line) from None


def _frames(journal: Journal, interpreter: Interpreter) -> list[ReplayFrame]:
    frames: list[ReplayFrame] = []
    last: Scene | None = None
    for event in journal.read():
        check_deadline()
        at = str(event["at"])
        match event["event"]:
            case "start":
                frames.append(ReplayFrame("start", "The plan verified SAFE.", at))
            case "agenda" if event["why"] == "repair":
                frames.append(ReplayFrame("repair", "The rest of the plan was repaired.", at))
            case "send":
                frames.append(ReplayFrame(str(event["purpose"]), str(event["command"]["step"]), at, "unsure"))
            case "outcome":
                sent = next(frame for frame in reversed(frames) if frame.kind in ("plan", "safety"))
                sent.result, sent.message = str(event["result"]), str(event["message"])
            case "seen":
                frames[-1].seen += list(_news(last, event["scene"], interpreter) if last else ())[:MAX_CHANGES]
                frames[-1].differences += map(str, event["differences"])
                last = event["scene"]
            case "stop":
                frames.append(ReplayFrame("stop", str(event["reason"]), at, str(event["cause"])))
            case "end":
                frames.append(ReplayFrame("end", str(event["reason"]), at, str(event["status"])))
    return frames


def _news(old: Scene, new: Scene, interpreter: Interpreter) -> Iterator[str]:
    known = {thing.id: thing.statements for thing in old.objects}
    for thing in new.objects:
        if thing.id not in known:
            yield f"{thing.id} is there"
        fresh = (said for said in thing.statements if said not in known.get(thing.id, thing.statements))
        yield from (f"{thing.id} {_words(said, interpreter)}" for said in fresh if said.value is not None)


def _words(statement: Statement, interpreter: Interpreter) -> str:
    (name, value), vocabulary = statement, interpreter.knowledge.vocabulary
    iri = next(iter(vocabulary.find(CLASS, name)), None) if isinstance(value, bool) else interpreter.role(name)
    label, phrases = (vocabulary.label(iri), vocabulary.notes(iri, "phrase")) if iri else (name, [])
    if isinstance(value, bool):
        return f"is {'' if value else 'no longer '}{label}"
    if isinstance(value, Unknown):
        return f"has an unknown {label}"
    return f"{phrases[-1].text if phrases else f'has {label}'} {value}"
