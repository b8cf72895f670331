"""`planvet run`."""

from __future__ import annotations

import argparse
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime

from ..axioms.store import DEFAULT_FOLDER
from ..base import InputError
from ..formatting import render
from ..robot import AT_REST, LAST_STEP, LOOK_EVERY, MARGIN, STEP_TIMEOUT, WAIT_TIMEOUT, DeviceMemory, Guard, Killed, Run
from ..scenegraph import Scene
from ..scenegraph.formats import save_scene
from ..verifier import answering
from ..verifier.plans import load_plan
from ..verifier.reports import Verdict
from .case_options import (
    EXIT_CODES,
    PLAN_HELP,
    add_case_options,
    pairs,
    refuse_spare,
    save_plan,
    scene_and_answers,
    verifier_from,
)
from .robot_options import SIMULATED, add_robot_options, robot_from
from .terminal import progress, say

INTERRUPTED, KILLED = 130, 137


def register(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    run = commands.add_parser("run", help="run a plan that verifies SAFE, and stop when the world differs")
    add = run.add_argument
    add("plan", metavar="PLAN", nargs="?", help=PLAN_HELP)
    add_case_options(run, needs_scene=False)
    add("--procedure", metavar="NAME", help="a procedure of a device in the scene, in place of PLAN")
    add("--set", metavar="NAME=VALUE", action="append", default=[], help="a value for the procedure; repeatable")
    add("--on", metavar="ID", help="the device, where several have the procedure")
    add("--dry-run", action="store_true", help="show the grounded commands, and send nothing")
    add("--step-timeout", metavar="SECONDS", type=float, default=STEP_TIMEOUT, help="the time that one step gets")
    add("--wait-timeout", metavar="SECONDS", type=float, default=WAIT_TIMEOUT, help="the same for a wait with no time")
    add("--look-every", metavar="SECONDS", type=float, default=LOOK_EVERY, help="how often to observe in a long step")
    add("--margin", metavar="SECONDS", type=float, default=MARGIN, help="how early to break off a step that is late")
    add("--repairs", metavar="N", type=int, default=0, help="how often to go on with a verified repair (default: 0)")
    add("--journal", metavar="FILE", help="a new file to record the run in (default: in .planvet/runs, if it is real)")
    add("--resume", metavar="JOURNAL", help="take up a run that was killed")
    add("--save-plan", metavar="FILE", help="write the steps that are not done")
    add_robot_options(run)
    run.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    _check(arguments)
    scene, answers = (None, pairs(arguments.answer)) if arguments.resume else scene_and_answers(arguments)
    memory = None if arguments.memory is None else DeviceMemory(arguments.memory)
    with verifier_from(arguments) as verifier, progress("robot"):
        robot = robot_from(arguments, verifier, scene, lambda asked: answers.get(asked.id))
        times = {"timeout": arguments.step_timeout, "wait_timeout": arguments.wait_timeout}
        times |= {"look_every": arguments.look_every, "margin": arguments.margin}
        guard = Guard(verifier, robot, repairs=arguments.repairs, memory=memory, **times)
        try:
            with closing(robot), _stopping_on_signals():
                run = _resumed(guard, arguments, answers) if scene is None else _begun(guard, arguments, scene, answers)
        except Killed:
            return KILLED
    try:
        if arguments.save_scene:
            save_scene(run.scene, arguments.save_scene)
        if arguments.save_plan and run.remaining:
            save_plan(run.remaining, arguments.save_plan)
    finally:
        print(render(run, arguments.format))
    # A run that was made safe has ended, and cannot be resumed.
    asked = [question.id for question in run.questions] if run.status == "waiting" else []
    if LAST_STEP in asked:
        say(f"Look at the robot, and resume with --answer {LAST_STEP}=yes or --answer {LAST_STEP}=no.")
    if AT_REST in asked:
        again = f"the same command with --answer {AT_REST}=yes{' and a new --journal' if arguments.journal else ''}"
        say(f"Stop the robot or see that it has stopped. Then give {again}.")
    if run or run.cause == "interrupt":
        return 0 if run else INTERRUPTED
    return EXIT_CODES[Verdict.UNSAFE if run.report.verdict is Verdict.UNSAFE else Verdict.UNKNOWN]


def _check(arguments: argparse.Namespace) -> None:
    if sum(what is not None for what in (arguments.plan, arguments.procedure, arguments.resume)) != 1:
        raise InputError("one thing to run is needed", "Give a PLAN, or --procedure, or --resume.")
    if not arguments.resume and arguments.scene is None:
        raise InputError("there is no scene", "Give --scene SCENE.")
    spare = ["scene", "goal", "require", "journal", "dry_run"] if arguments.resume else []
    spare += ["goal"] if arguments.procedure else ["set", "on"]
    for name in (name for name in spare if getattr(arguments, name)):
        what = "--resume" if arguments.resume else "--procedure" if arguments.procedure else "a PLAN"
        raise InputError(f"--{name.replace('_', '-')} does not go with {what}", "Leave it out.")


def _begun(guard: Guard, arguments: argparse.Namespace, scene: Scene, answers: dict[str, str]) -> Run:
    plan = None if arguments.plan is None else load_plan(arguments.plan)
    values, at_rest = pairs(arguments.set, "--set", "NAME=VALUE"), bool(_yes_or_no(answers, AT_REST))

    def start(scene: Scene, dry_run: bool = True, journal: str | None = None) -> Run:
        options = {"require": arguments.require, "journal": journal, "dry_run": dry_run, "at_rest": at_rest}
        if plan is not None:
            return guard.run(plan, scene, goal=arguments.goal, **options)
        return guard.run_procedure(arguments.procedure, scene, values=values, on=arguments.on, **options)

    scene, run = answering(scene, answers, start, lambda run: run.report)
    if arguments.robot != "mujoco":
        refuse_spare(answers, run.report)
    return start(scene, False, _journal(arguments)) if run and not arguments.dry_run else run


def _resumed(guard: Guard, arguments: argparse.Namespace, answers: dict[str, str]) -> Run:
    done, at_rest = _yes_or_no(answers, LAST_STEP), _yes_or_no(answers, AT_REST)
    if answers and arguments.robot != "mujoco":
        raise InputError(f"a resumed run does not ask {', '.join(answers)}", f"Answer {LAST_STEP} or {AT_REST}.")
    return guard.resume(arguments.resume, done=done, at_rest=bool(at_rest))


def _yes_or_no(answers: dict[str, str], question: str) -> bool | None:
    """Takes the answer out, since it is for the guard and not for the scene."""
    if question not in answers:
        return None
    if (said := answers.pop(question).strip().lower()) not in ("yes", "no"):
        raise InputError(f"{question} cannot be {said!r}", f"Write {question}=yes or {question}=no.")
    return said == "yes"


def _journal(arguments: argparse.Namespace) -> str | None:
    if arguments.journal or arguments.robot in SIMULATED:
        return str(arguments.journal) if arguments.journal else None
    folder = os.path.join(DEFAULT_FOLDER, "runs")
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise InputError(f"the journal cannot be made ({error.strerror})", "Give --journal FILE.", folder) from None
    file = os.path.join(folder, f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{os.getpid()}.jsonl")
    say(f"The journal is {file}")
    return file


@contextmanager
def _stopping_on_signals() -> Iterator[None]:
    """A service manager's SIGTERM, or a terminal that closes, stops the run as Ctrl-C does."""
    main = threading.current_thread() is threading.main_thread()
    names = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if main and hasattr(signal, name)]
    caught = [number for number in names if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, signal.default_int_handler) for number in caught}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
