"""How many of the object categories of BEHAVIOR-1K and VirtualHome a scene may give as a type. `--show` lists the rest.

The lists are the work of those projects' authors (both MIT), and were the checklist for the packs.
"""

import csv
import gzip
import json
import sys
from pathlib import Path

from benchmarks.data import data_folder
from benchmarks.tables import print_table
from planvet.axioms import load_knowledge
from planvet.scenegraph import Interpreter


def behavior(folder: Path) -> set[str]:
    with open(folder / "behavior" / "categories.tsv", encoding="utf-8") as lines:
        return {row["category"] for row in csv.DictReader(lines, delimiter="\t")}


def virtualhome(folder: Path) -> set[str]:
    graphs = (json.loads(gzip.decompress(file.read_bytes())) for file in (folder / "virtualhome" / "graphs").iterdir())
    return {node["class_name"] for graph in graphs for node in graph.get("init_graph", graph)["nodes"]}


def unread(names: set[str]) -> list[str]:
    interpreter = Interpreter(load_knowledge())
    return sorted(name for name in names if not interpreter.type_names.read(name))


def main() -> None:
    rows = []
    for title, names in (("BEHAVIOR-1K", behavior(data_folder())), ("VirtualHome", virtualhome(data_folder()))):
        left = unread(names)
        rows.append((title, len(names), len(names) - len(left), f"{1 - len(left) / len(names):.1%}"))
        if "--show" in sys.argv:
            print(title, *left)
    print_table("Object categories", ("list", "categories", "known", "share"), rows)


if __name__ == "__main__":
    main()
