"""Grounding's colour-only detection on real appliance panels, against their public boxes.

The photos and boxes are the work of the authors of FlorianLa/dataset-interfaces-household-appliances (GPL-3.0).
The photos have no depth, so this measures neither poses nor the reading of labels.
"""

from collections import Counter
from pathlib import Path

from PIL import Image, ImageOps

from benchmarks.data import data_folder
from benchmarks.tables import print_table
from planvet.perception.boxes import Box
from planvet.robot.grounding.regions import find_regions

OVERLAP = 0.5
LONGEST, SMALLEST, LARGEST = 800, 16, 400
"""In pixels. A photo has no scale, so a control may be from a fiftieth to a half of its longer side."""


def marked(file: Path, size: tuple[int, int]) -> list[tuple[str, Box]]:
    kinds, boxes = (file.parent / "classes.names").read_text().split(), []
    for line in filter(str.strip, file.with_suffix(".txt").read_text().splitlines()):
        kind, x, y, wide, high = map(float, line.split())
        boxes.append((kinds[int(kind)], Box(0, 0, *size).part(x - wide / 2, y - high / 2, x + wide / 2, y + high / 2)))
    return boxes


def counted(file: Path) -> Counter[str]:
    """The surest find goes first, and takes the free box that it overlaps most. The detector names no kinds."""
    with Image.open(file) as opened:
        photo = ImageOps.exif_transpose(opened).convert("RGB")
    photo.thumbnail((LONGEST, LONGEST))
    free = marked(file, photo.size)
    count = Counter(kind for kind, _ in free)
    for region in sorted(find_regions(photo, SMALLEST, LARGEST), key=lambda region: -region.votes):
        corners = region.outline.corners
        box = Box(*(round(edge) for edge in (*corners.min(0), *corners.max(0))))
        best = max(free, key=lambda mark: box.overlap(mark[1]), default=None)
        count["finds"] += 1
        if best and box.overlap(best[1]) >= OVERLAP:
            free.remove(best)
            count.update(["right", f"right {best[0]}"])
    return count


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / whole:.0%})" if whole else "none"


def main() -> None:
    folder = data_folder() / "photos" / "panels"
    if not (files := sorted(folder.glob("*.jpg"))):
        print(f"skipped: there are no photos in {folder}")
        return
    total = sum(map(counted, files), Counter[str]())
    kinds = [kind for kind in (folder / "classes.names").read_text().split() if total[kind]]
    rows = [[kind, share(total[f"right {kind}"], total[kind]), ""] for kind in kinds]
    rows.append(
        ["all", share(total["right"], sum(total[kind] for kind in kinds)), share(total["right"], total["finds"])]
    )
    print_table(f"{len(files)} photos; edges and shapes, no learned model", ["", "recall", "precision"], rows)
    print("\nPhotos and boxes: FlorianLa/dataset-interfaces-household-appliances, GPL-3.0.")


if __name__ == "__main__":
    main()
