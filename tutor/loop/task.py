"""What a plan must do, and how a plan falls short of it. Safety is not judged here."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from ...axioms import ActionModel, is_operating
from ...language import BANS, FLOW, Directive, UnreadClause, only_points, read_condition, read_task, words_of
from ...scenegraph import PLACES, Question, Scene
from ...verifier.plans import Goal, Plan
from ...verifier.reports import Report
from ...verifier.temporal import REQUIRED_RULE
from ...verifier.wording import Rehearsal
from .device_instructions import out_of_order, read_for_a_device
from .object_names import ObjectNames
from .objectives import as_rules, derive, holds

_HEDGES = BANS | FLOW | {"or", "but"}
"""With one of these in it, a clause may forbid what it names, or take back what another clause asks for."""


class PlanningTask:
    """A goal that is only read from words never reaches the check for safety, so it waives nothing."""

    def __init__(
        self,
        instruction: str,
        object_names: ObjectNames,
        goal: Goal | None,
        rules: Sequence[str],
        ask: Callable[[Question], str | None],
    ) -> None:
        self.object_names, self.checker = object_names, object_names.checker
        rehearsal = Rehearsal(self.checker, object_names.scene, ask if goal is None else None)
        parts, self.notes, closings, self.told = read_task(instruction, rehearsal)
        asked = (
            None if goal is not None or _operates(parts, object_names) else read_for_a_device(instruction, object_names)
        )
        parts = parts if asked is None else [*asked.unread]
        self.unread = [part for part in parts if isinstance(part, UnreadClause)]
        hedged = any(_HEDGES.intersection(words_of(part.words)) for part in self.unread)
        ignored = self.unread and (hedged or goal is not None)
        self.directives = [] if ignored else [part for part in parts if isinstance(part, Directive)]
        self._verbs = [] if ignored else [self._actions(part.words) for part in self.unread]
        """For each clause that is not understood, the actions that its verb may mean."""
        objectives = derive(self.directives, object_names, rules)
        self.milestones = objectives.milestones
        self.draft = () if self.unread or not objectives.draft else (*objectives.draft, *closings)
        """The instruction's own steps. They may not run as they stand."""
        implied = objectives.goal if asked is None else asked.goal
        self.goal = goal or (Goal(implied) if implied and not self.unread else None)
        self._asked = asked if self.goal else None
        self.rules = as_rules(self.milestones)
        self.named = list(dict.fromkeys(name for part in parts for name in part.objects))
        self.known = goal is not None or not self.unread
        """Whether there is a whole goal to hold a plan to."""
        self.complete = not self.unread or (goal is not None and len(self.unread) == len(parts))
        """A goal may stand in for the whole instruction, but not for a part of it."""
        self.met = self.goal is not None and all(
            holds(condition, (), object_names) for condition in self.goal.conditions
        )
        """Whether the goal holds before any step."""
        if goal is not None:
            subjects = (read_condition(text.split(), object_names.names).subject for text in goal.conditions)
            self.named = list(dict.fromkeys(subject.text for subject in subjects))

    def understood(self) -> tuple[str, ...]:
        """To show back."""
        shown = (
            directive.said or " ".join([directive.text, *directive.place.split()[2:]]) for directive in self.directives
        )
        return tuple(text for text, _ in groupby(shown))

    def shortfalls(self, report: Report, scene: Scene) -> list[str]:
        """Why the plan of this report does not do the job, were each of its steps to run."""
        found = [finding.message for finding in report.findings if finding.code == "D1"]
        if self.milestones or self._asked:
            found += self._skipped(Plan(report.steps), scene, bool(report))
        if self._asked:
            found += out_of_order(self._asked, report.steps, self.object_names)
        if not self.known or (self.met and not self.draft):
            found += self._evasions(report)
        return list(dict.fromkeys(found))

    def is_about(self, ids: Sequence[str]) -> bool:
        """Whether the instruction itself names all of these objects."""
        return bool(ids) and set(ids) <= {id for name in self.named for id in self._ids(name)}

    def _skipped(self, plan: Plan, scene: Scene, safe: bool) -> Iterator[str]:
        def check(count: int, goal: Goal | None = None) -> tuple[bool, list[str]]:
            rules = as_rules(self.milestones[:count])
            report = self.checker.check(plan, scene, goal, rules)
            # Only these rules can keep a safe plan from being SAFE here, if only by a reasoner that gives up on them.
            broken = not report if safe else any(finding.hazard == REQUIRED_RULE for finding in report.findings)
            return broken, [finding.message for finding in report.findings if finding.code == "D1"]

        broken, missed = check(len(self.milestones), self.goal)
        if broken:
            at = next((at for at in range(len(self.milestones)) if check(at + 1)[0]), 0)
            milestone = self.milestones[at]
            after = f", after {self.milestones[at - 1].text}" if at else ""
            states = f" Then this must hold: {'; '.join(milestone.states)}." if milestone.states else ""
            yield f"The plan does not do this part of the task{after}: {milestone.text}.{states}"
        yield from missed

    def _actions(self, words: str) -> list[ActionModel]:
        """A particle may stand anywhere, as in `turn it on for a while`."""
        openings = (words.split()[:length] for length in range(len(words.split()), 0, -1))
        found = (action for opening in openings for action, _ in self.checker.forms.verbs(opening))
        return [action for action in found if not only_points(action)]

    def _ids(self, name: str) -> set[str]:
        return self.object_names.members(self.object_names.names.mention(name.split()))

    def _evasions(self, report: Report) -> Iterator[str]:
        """With no goal to hold it to, a plan must at least change something, and use the verbs and things named."""
        idle = {finding.step for finding in report.findings if finding.code == "D3"}
        seen: set[str] = set()
        handled: set[str] = set()
        done: set[str] = set()
        acts = False
        for number, step in enumerate(report.steps, 1):
            for action, mentions in self.checker.forms.readings(step, self.object_names.names)[:1]:
                ids = {id for mention in mentions.values() for id in self.object_names.members(mention)}
                seen, done = seen | ids, done | action.counts_as
                if number not in idle and (action.effects or action.touches) and not only_points(action):
                    acts, handled = True, handled | ids
        # A knob stands for its burner, and a place for what lies there.
        things = (thing for thing in self.object_names.scene.objects if thing.id in handled)
        related = [(name, value) for thing in things for name, value in thing.statements if isinstance(value, str)]
        seen |= {value for _, value in related}
        handled |= {value for name, value in related if name not in PLACES}
        left = [name for name in self.named if not self._ids(name) & seen]
        for actions in self._verbs:
            if actions and done.isdisjoint(action.iri for action in actions):
                yield f"The task says to {actions[0].label}, and no step does."
        if not acts:
            yield "The plan changes nothing."
        elif left:
            yield f"The task is about {', '.join(left)}, which the plan leaves alone."
        elif self.named and not any(self._ids(name) & handled for name in self.named):
            yield f"The plan does nothing with {' or '.join(self.named)}."


def _operates(parts: Sequence[Directive | UnreadClause], object_names: ObjectNames) -> bool:
    """Whether the instruction spells out the steps on a panel, which are then taken as they stand."""
    actions = [part.action for part in parts if isinstance(part, Directive) and part.action]
    return len(actions) == len(parts) and any(is_operating(action, object_names.knowledge) for action in actions)
