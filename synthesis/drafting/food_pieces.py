"""Makes a rule on a food one on its pieces too, since a slice of a lemon is not a lemon."""

from __future__ import annotations

from collections.abc import Iterator

from ...axioms import TERMS, terms
from .bodies import Case, Cases, DraftAbsence, DraftAtom, core
from .naming import DraftNames

_FOOD, _PIECE = TERMS + "Food", TERMS + "FoodPiece"
_DIVISIBLE = {TERMS + "Sliceable", TERMS + "Crackable"}
_DIVIDED = {TERMS + "Sliced", TERMS + "Broken"}


class Pieces:
    def __init__(self, names: DraftNames) -> None:
        self.names, self._knowledge = names, names.knowledge

    def has_some(self, kind: str) -> bool:
        """Whether its members can have pieces that are not its members."""
        ancestors, shipped = self.names.ancestors, kind.startswith(TERMS)
        if kind in ancestors(_PIECE) or _PIECE in ancestors(kind):
            return False
        divisible = any(_DIVISIBLE & ancestors(name) for name in (kind, *self.names.vocabulary.below(kind)))
        return (divisible or not shipped) if _FOOD in ancestors(kind) else (divisible and not shipped)

    def has_or_is_one(self, kind: str) -> bool:
        return self.has_some(kind) or _PIECE in self.names.ancestors(kind)

    def following(self, cases: Cases) -> Cases:
        """The cases, and then the same with a piece in the place of each food."""
        cases = [self._sparing(case) for case in cases]
        return list(dict.fromkeys([*cases, *(way for case in cases for way in self._ways(case))]))

    def _sparing(self, case: Case) -> Case:
        """What a rule allows of a food, it allows of its pieces."""
        spared: list[DraftAtom | DraftAbsence] = []
        for part in case:
            if isinstance(part, DraftAbsence):
                ways = (tuple(a for a in way if isinstance(a, DraftAtom)) for way in self._ways(part.atoms))
                spared += (DraftAbsence(part.variable, way) for way in ways)
        return tuple(dict.fromkeys((*case, *spared)))

    def _ways(self, case: Case) -> Cases:
        ways = [case]
        foods = [
            part for part in case if isinstance(part, DraftAtom) and not part.args[1:] and self.has_some(part.name)
        ]
        for food in {food.args: food for food in reversed(foods)}.values():
            if not _is_whole(str(food.args[0]), case):
                ways = [new for way in ways for new in (way, *self._cut(food, way))]
        return ways

    def _cut(self, food: DraftAtom, case: Case) -> Iterator[Case]:
        """A piece has its own place and states. What lasts is said of the food that it was cut from."""
        x = str(food.args[0])
        whole = f"{x}w"

        def lasts(atom: DraftAtom) -> bool:
            return atom.args == (x,) and (atom.name in _DIVIDED or atom.name not in self._knowledge.states)

        def moved(part: DraftAtom | DraftAbsence) -> DraftAtom | DraftAbsence:
            if isinstance(part, DraftAtom):
                return DraftAtom(part.name, (whole,)) if lasts(part) else part
            if all(map(lasts, part.atoms)):
                return DraftAbsence(whole, tuple(DraftAtom(atom.name, (whole,)) for atom in part.atoms))
            return part

        link = core("pieceOf", x, whole)
        yield (*map(moved, case), link)
        rest = [part for part in case if part not in [DraftAtom(name, (x,)) for name in _DIVIDED]]
        if any(moved(part) != part for part in rest if part != food):
            # The piece is asked about itself only where the scene has no whole to ask about.
            rest.append(DraftAbsence(x, (link,)))
        for kind in self.names.pieces_of(food.name):
            yield tuple(DraftAtom(kind, (x,)) if part == food else part for part in rest)


def _is_whole(x: str, case: Case) -> bool:
    """Whether the case asks for that. A piece is not cut or cracked again."""
    dividing = DraftAtom(terms.TARGET, ("?a", x)) in case and {core("Slicing", "?a"), core("Breaking", "?a")} & set(
        case
    )
    return bool(dividing) or core("Intact", x) in case or DraftAbsence(x, (core("Sliced", x),)) in case
