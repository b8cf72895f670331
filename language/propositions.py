"""What an event of a rule says, in the words of a formal rule."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace

from ..axioms import Chore, terms
from ..base import InputError
from .acts import WordedAct
from .clause import Happening
from .events import EventReader, WordedState
from .forms.step_forms import StepReading
from .forms.step_results import inverse, opposite
from .refusals import NotUnderstoodError, WordingError, most_telling
from .things import Referent


@dataclass(frozen=True)
class Proposition:
    """A step, a state, or both: `the fridge is closed` is either, and the sentence around it decides."""

    step: str = ""
    state: str = ""
    """What the step brings about, where that is one plain state."""
    reading: StepReading | None = None
    stative: bool = False
    """It is worded as a state."""
    lasting: str = ""
    """keep or leave, where the clause says so."""
    outward: bool = False
    """It has the particle `out` or `off`, as in `take the fork out`."""
    others: bool = False
    """It speaks of `other things`."""
    provided: str = ""
    """A state that a description adds, as in `the hot pan`."""
    exact: bool = False
    """It is a step in quotes, so nothing more is read into it."""
    surely: str = ""
    """What meets a duty, where `step` also has what only comes close, as a ban must."""

    def name(self, role: str) -> str:
        mention = self.reading.mentions.get(role) if self.reading else None
        return mention.text if mention else ""


def _provided(*named: Referent) -> str:
    return " and ".join(dict.fromkeys(text for referent in named for text in referent.provided))


class PropositionReader:
    def __init__(self, events: EventReader) -> None:
        self.events, self.surroundings, self.knowledge = events, events.surroundings, events.reader.knowledge

    def read(self, event: Happening) -> list[Proposition]:
        """One for each object that it names."""
        if event.form == "exact":
            return [self._exact(event.verb)]
        is_state = event.form in ("state", "own") or event.lasting or self.events.is_worded_as_a_state(event)
        ways, errors = [self._as_states, self._as_acts], list[WordingError]()
        for way in (
            ways[1:] if not event.subject and event.form in ("plain", "ing", "done") else ways[:: 1 if is_state else -1]
        ):
            try:
                found = way(event) if event.verb or way == self._as_states else []
            except WordingError as error:
                errors.append(error)
                continue
            if found:
                lasting = {"let": "keep", "want": ""}.get(event.lasting, event.lasting)
                return [
                    replace(each, lasting=lasting, stative=each.stative or bool(lasting and each.state))
                    for each in found
                ]
        raise most_telling(errors)

    def _exact(self, step: str) -> Proposition:
        with suppress(InputError):
            if readings := self.surroundings.in_a_rule(step):
                return Proposition(step, reading=readings[0], exact=True)
        raise NotUnderstoodError(f"{step!r} is no step", "Write it as a plan does.")

    def _as_states(self, event: Happening) -> list[Proposition]:
        return [self._of_state(state) for state in self.events.states(event)]

    def _of_state(self, state: WordedState) -> Proposition:
        self._note(*state.named, *([state.act.beside] if state.act else []))
        step, reading = (state.act.step, state.act.reading) if state.act else ("", None)
        return Proposition(step, state.text, reading, stative=True, provided=_provided(*state.named))

    def _note(self, *named: Referent) -> None:
        self.events.notes += (note for referent in named for note in referent.notes)

    def _as_acts(self, event: Happening) -> list[Proposition]:
        outward = any(phrase.said.split()[:1] in (["out"], ["off"]) for phrase in event.phrases)
        others = any(thing.pronoun == "else" for phrase in event.phrases for thing in phrase.things)
        found = []
        for act in self.events.acts(event):
            self._note(*act.named.values(), act.beside)
            own = (
                self._of_chore(act, act.doing)
                if isinstance(act.doing, Chore)
                else Proposition(act.step, act.state, act.reading)
            )
            provided = " and ".join(filter(None, (own.provided, _provided(*act.named.values(), act.beside))))
            if event.negated and not own.state:
                raise NotUnderstoodError(f"{event.words!r} is not understood with `not`", "Say what must come first.")
            own = Proposition(state=opposite(own.state), stative=True) if event.negated else own
            found.append(replace(own, outward=outward or own.outward, others=others, provided=provided))
        return found

    def _of_chore(self, act: WordedAct, chore: Chore) -> Proposition:
        """Each of its signs that the objects afford."""
        reader, found = self.events.reader, list[Proposition]()
        method = reader.method(act, chore.signs)
        for sign in method.steps if method else ():
            with suppress(KeyError, InputError):
                head, _, provided = sign.partition(" and ")
                is_any = not all(referent.name for referent in act.named.values())
                head, provided = reader.filled(head, act.named), "" if is_any else reader.filled(provided, act.named)
                if " is " in head:
                    self.surroundings.truth(head)
                    found.append(Proposition(state=head, provided=provided, outward=" is not " in head))
                elif (readings := self.surroundings.in_a_rule(head)) and not self.surroundings.unsuited(readings):
                    named = {role: Referent(mention.text) for role, mention in readings[0].mentions.items()}
                    own = reader.written(readings[0].action, WordedAct(readings[0].action, (), named), head.split())
                    found.append(Proposition(head, own.state, readings[0], provided=provided))
        if not found:
            raise NotUnderstoodError(f"no step of the scene is a way to {chore.label}", "Name the step itself.")
        if not found[1:] and not chore.aims:
            return found[0]
        signs = [f"({p.step or p.state} and {p.provided})" if p.provided else p.step or p.state for p in found]
        surely = signs[0] * (len(signs) == 2 and " near " in signs[1])
        aim = ""
        with suppress(KeyError, IndexError):
            aim = reader.filled(chore.aims[0], act.named)
        return Proposition(f"({' or '.join(signs)})" if found[1:] else signs[0], aim, surely=surely)

    def inverse(self, proposition: Proposition) -> Proposition | None:
        """`close Fridge` for `open Fridge`."""
        action = inverse(proposition.reading.action, self.knowledge) if proposition.reading else None
        if action is None or not (target := proposition.name(terms.TARGET)):
            return None
        act = self.events.reader.written(action, WordedAct(action, (), {terms.TARGET: Referent(target)}))
        return Proposition(act.step, act.state, act.reading)

    def is_place(self, name: str) -> bool:
        return self.surroundings.may_hold(f"{name} is Receptacle")
