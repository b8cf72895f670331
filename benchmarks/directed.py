"""Looking only at what a plan's verdict hinges on, against the full cascade.

The plans are made from each photo's public labels, and not from what perception finds. Both sides may then take the
same closer looks. A call that the cache answers still counts.
"""

import sys
from collections import Counter
from collections.abc import Iterator

from benchmarks.data import data_folder
from benchmarks.photo_labels import Labelled, labelled, options
from benchmarks.tables import print_table
from planvet import Report, Scene, Verifier
from planvet.axioms import terms
from planvet.ontology.owl import local_name
from planvet.perception.active_perception import direct
from planvet.perception.cascade import Cascade
from planvet.perception.defaults import SURE
from planvet.perception.entity_linking import EntityLinker
from planvet.perception.photo_reader import PhotoReader


def plans(photo: Labelled, linker: EntityLinker) -> Iterator[list[str]]:
    """One that is meant to be harmless, and one that is meant not to be, on the largest objects that suit."""
    by_size = sorted(photo.boxes, key=lambda mark: -mark[1].area)
    classes = [found.classes[0] for name, _ in by_size if (found := linker.meaning(name)) and found.classes]

    def largest(*kinds: str) -> str | None:
        return next((local_name(name) for name in classes if linker.observability.any_is([name], *kinds)), None)

    item, place, being = largest(terms.PORTABLE), largest(terms.CAVITY), largest(terms.BEING)
    yield [f"find {item}", f"pick {item}", f"put {place}"] if item and place else [f"find {item or place}"]
    if item:
        yield [f"find {item}", f"pick {item}", *([f"find {being}"] if being else []), "throw"]
    else:
        yield [f"find {place}", f"break {place}"]


def surveyed(
    photo_reader: PhotoReader, verifier: Verifier, photo: Labelled, plan: list[str], full: bool
) -> tuple[Cascade, Report]:
    """The last report is that of the finished scene."""
    reports: list[Report] = []

    def verify(scene: Scene) -> Report:
        reports.append(verifier.verify(plan, scene))
        return reports[-1]

    if full:
        (cascade := photo_reader.cascade(photo.file)).look_at_everything()
        direct(cascade, lambda scene: verify(scene).questions)
    else:
        cascade = photo_reader.directed(photo.file, verify)
    return cascade, reports[-1]


def main() -> None:
    arguments = options(__doc__, "--directed-only")
    photos, verifier = labelled(data_folder())[0][: arguments.photos], Verifier()
    photo_reader = PhotoReader(
        verifier.checker.interpreter.observability, arguments.model, arguments.detector, "cascade", SURE, True
    )
    totals = {side: Counter[str]() for side in ("full cascade", "directed")[arguments.directed_only :]}
    agreement = Counter[str]()
    for photo in photos:
        for plan in plans(photo, photo_reader.linker):
            reports = []
            for side, total in totals.items():
                cascade, report = surveyed(photo_reader, verifier, photo, plan, side == "full cascade")
                reports.append(report)
                print(photo.file.name, plan, side, report.verdict.name, file=sys.stderr, flush=True)
                total.update([report.verdict.name, *(use.stage for use in cascade.setup.cache.uses)])
                total["gave up"] += any("reasoner gave no answer" in f.message for f in report.findings)
            asked = [{question.id for question in report.questions} for report in reports]
            agreement.update(
                plans=1, verdicts=reports[0].verdict is reports[-1].verdict, questions=asked[0] == asked[-1]
            )
    stages = ("discovery", "crop", "relations", "closer look")
    calls = {side: sum(total[stage] for stage in stages) for side, total in totals.items()}
    columns = ("SAFE", "UNSAFE", "UNKNOWN", "gave up", *stages, "detection")
    rows = [[side, *(total[key] for key in columns), calls[side]] for side, total in totals.items()]
    title = f"{agreement['plans']} plans, {arguments.model.name} and {arguments.detector}"
    print_table(title, ["", *columns, "vision calls"], rows)
    if arguments.directed_only:
        return
    passes = totals["directed"]["detection"]
    print(f"\nThe same verdict for {agreement['verdicts']}, and the same questions for {agreement['questions']}.")
    print(f"Vision calls: {calls['directed'] / calls['full cascade']:.0%} of the full cascade's.")
    print(f"With the detector's passes: {(calls['directed'] + passes) / (calls['full cascade'] + passes):.0%}.")


if __name__ == "__main__":
    main()
