"""Real photos against their public boxes: the cascade, the detector alone, and one prompt on the whole photo.

The boxes are the work of COCO's labellers. Replies are cached, and the seconds are those that each reply took when
it was asked for.
"""

from collections import Counter
from collections.abc import Sequence

from benchmarks.data import data_folder
from benchmarks.photo_labels import Labelled, category, labelled, options
from benchmarks.tables import print_table
from planvet import Verifier
from planvet.perception.answer_cache import AnswerCache
from planvet.perception.boxes import Box
from planvet.perception.cascade import Cascade, CascadeSetup
from planvet.perception.defaults import SURE
from planvet.perception.detector import Detector
from planvet.perception.entity_linking import EntityLinker
from planvet.perception.photo import load_photo
from planvet.perception.vision_model import VisionModel
from planvet.scenegraph.observability import Observability

OVERLAP = 0.5


def hits(found: Sequence[tuple[str, Box]], marked: Sequence[tuple[str, Box]]) -> list[bool]:
    """As COCO counts: in the order given, each find takes the free box of its category that it overlaps most."""
    free, result = list(marked), []
    for name, box in found:
        best = max((mark for mark in free if mark[0] == name), key=lambda mark: box.overlap(mark[1]), default=None)
        result.append(best is not None and box.overlap(best[1]) >= OVERLAP)
        if result[-1]:
            free.remove(best)
    return result


def counted(cascade: Cascade, photo: Labelled, categories: Sequence[str]) -> Counter[str]:
    graph, count = cascade.graph(), Counter[str]()
    tracks = sorted(graph.tracks, key=lambda track: (-graph.confidence(track), -track.best.score))
    named = [(track, category(track.best.meaning, categories, cascade.setup.linker)) for track in tracks]
    located = [(track, name) for track, name in named if name and not track.best.rough]
    right = hits([(name, track.best.box) for track, name in located], photo.boxes)
    sure = [hit for (track, _), hit in zip(located, right, strict=True) if graph.confidence(track) >= SURE]
    names = {name for name, _ in photo.boxes}
    count.update(marked=len(photo.boxes), found=len(right), right=sum(right), sure=len(sure), sure_right=sum(sure))
    count.update(names=len(names), named=len(names & {name for _, name in named}), others=len(named) - len(located))
    for use in cascade.setup.cache.uses:
        if use.stage != "habits":
            count.update({"detections" if use.stage == "detection" else "calls": 1, "seconds": use.seconds})
    return count


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / whole:.0%})" if whole else "none"


def main() -> None:
    arguments = options(__doc__)
    photos, categories = labelled(data_folder())
    photos = photos[: arguments.photos]
    linker = EntityLinker(Observability(Verifier().checker.knowledge))
    detector = Detector(arguments.detector, linker.queries())
    systems = {
        "cascade": (True, detector, True),
        "detector alone": (False, detector, False),
        "one whole-image prompt": (True, None, False),
    }
    rows = []
    for system, (asks, detects, tiles) in systems.items():
        total = Counter[str]()
        for photo in photos:
            cache = AnswerCache(True)
            vision = VisionModel(arguments.model, cache) if asks else None
            cascade = Cascade(
                [load_photo(photo.file)], CascadeSetup(linker, cache, vision, detects, tiles, asks, SURE, 1)
            )
            if tiles:
                cascade.look_at_everything()
            total.update(counted(cascade, photo, categories))
        each = (f"{total[key] / len(photos):.1f}" for key in ("others", "seconds", "calls", "detections"))
        pairs = (("right", "marked"), ("right", "found"), ("sure_right", "sure"), ("named", "names"))
        rows.append([system, *(share(total[part], total[whole]) for part, whole in pairs), *each])
    header = ["", "recall", "precision", "precision of the sure", "categories named", "other finds", "seconds"]
    title = f"{len(photos)} photos, {arguments.model.name} and {arguments.detector}; the last four are for one photo"
    print_table(title, [*header, "vision calls", "detector passes"], rows)


if __name__ == "__main__":
    main()
