"""The part that each object plays in the flaws of the plan given."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ...axioms import achievers_of, terms
from ...ontology import Fact, Value, fact_of
from ...ontology.compiled import Assignment, Atom, Var
from ...verifier.planning import Situation
from ...verifier.simulation import Blocked, Breach, Harm, Simulation
from .flaws import Flaw, is_left_behind, objects_of
from .trace import arguments, names_in, net_changes, present_at_the_start


class Blame:
    def __init__(self, simulation: Simulation, flaws: Sequence[Flaw], assignment: Assignment) -> None:
        """Takes the simulation in its end state."""
        self.suspects: set[Value] = set()
        """All that takes part in a hazard."""
        self.culprits: set[Value] = set()
        """The suspects that are the hazard, and do not just hold it or drive it."""
        self.bystanders: set[Value] = set()
        """What comes to harm, or causes it, without the plan being about it: a fork that lay in the bowl already."""
        self.displaced: set[Value] = set()
        """Objects of a step that cannot run, or is out of turn. What that does to them is partly make-believe."""
        self.ruled: set[Value] = set()
        """Objects of a rule that is broken."""
        self.void: set[Fact] = set()
        """The effects of a step that its object does not afford."""
        self.left: set[Fact] = set()
        """States that are a hazard only if the plan leaves them so."""
        self.harmful = {f.step: simulation.log.action(f.step) for f in flaws if isinstance(f.cause, Harm)}
        self.empty_handed = {f.step for f in flaws if isinstance(f.cause, Blocked) and f.cause.lacks_value}
        """Steps with nothing to act on. What they were meant to move, the simulation leaves where it is."""
        self._simulation = simulation
        self._objects = {name: x for x, name in names_in(simulation, assignment).items()}
        irreversible = achievers_of(simulation.world.knowledge).irreversible
        self._meant = {x for number in simulation.steps for x in arguments(simulation, number, assignment)}
        self._meant.update(fact[1] for fact in net_changes(simulation, assignment) if fact[0] in irreversible)
        self._meant.update(simulation.world.population.entries.keys() - present_at_the_start(simulation))
        self._in_passing: set[Fact] = set()
        for flaw in flaws:
            self._read(flaw)
        self.left -= self._in_passing

    def _same(self, objects: Iterable[Value], flaw: Flaw) -> set[Value]:
        """The flaw may be in another completion, where a name means another object."""
        names = names_in(self._simulation, flaw.assignment)
        return {self._objects.get(names.get(x, ""), x) for x in objects}

    def _read(self, flaw: Flaw) -> None:
        cause = flaw.cause
        if isinstance(cause, Harm):
            self._read_harm(flaw, cause)
        elif isinstance(cause, Blocked) and flaw.finding and flaw.finding.code == "B2":
            self.void.update(self._simulation.world.changes[flaw.state])
        elif isinstance(cause, Blocked | Breach):
            self.displaced |= self._same(objects_of(flaw, self._simulation), flaw)
            self.ruled |= self._same(cause.subjects if isinstance(cause, Breach) else (), flaw)

    def _read_harm(self, flaw: Flaw, harm: Harm) -> None:
        assert flaw.finding is not None
        simulation = self._simulation
        acted_on = arguments(simulation, flaw.step or 0, harm.assignment)
        culprits = self._same(acted_on if harm.fact[1] == terms.STEP else [harm.fact[1]], flaw)
        states = {fact_of(f[0], (x,)) for f in harm.grounds if len(f) == 2 for x in self._same([f[1]], flaw)}
        left_behind = is_left_behind(harm, flaw.finding, simulation)
        self.left |= states if left_behind else set()
        if culprits and culprits.isdisjoint(self._meant):
            self.bystanders |= culprits
            return
        situation, objects = Situation(simulation.world, harm.state, harm.assignment), objects_of(flaw, simulation)
        around = [m[Var("y")] for x in objects for m in situation.matches([Atom(terms.WITHIN, (x, Var("y")))])]
        self.culprits |= culprits
        self.suspects |= self._same(objects + around, flaw)
        self._in_passing.update(fact for fact in states if fact[1] in culprits and not left_behind)
