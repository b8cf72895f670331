"""The shape of the source: layers, front doors, no circles, and one name for each thing."""

import ast
import subprocess
import sys
from collections import defaultdict
from importlib import import_module
from typing import NamedTuple

import networkx as nx
import pytest

from tests.conftest import ROOT

BUILDS_ON = {
    "base": (),
    "ontology": ("base",),
    "axioms": ("ontology",),
    "scenegraph": ("axioms",),
    "llm": ("base",),
    "language": ("scenegraph", "llm"),
    "verifier": ("scenegraph", "language"),
    "tutor": ("verifier", "llm"),
    "synthesis": ("verifier", "llm"),
    "perception": ("scenegraph", "llm"),
    "robot": ("tutor", "verifier"),
    "api": ("robot", "synthesis", "perception"),
    "app": ("api",),
}
EXTRAS = {"fastapi", "mcp", "mujoco", "numpy", "onnxruntime", "PIL", "ray", "scipy", "starlette", "torch", "uvicorn"}


def below(part):
    return {found for other in BUILDS_ON[part] for found in (other, *below(other))}


def module_of(file):
    folder, *rest = file.with_suffix("").parts
    return ".".join(["planvet", *[folder] * (folder != "api"), *rest]).removesuffix(".__init__")


MAY_IMPORT = {part: below(part) for part in BUILDS_ON}
FILES = {
    module_of(file.relative_to(ROOT)): file.relative_to(ROOT)
    for part in BUILDS_ON
    for file in sorted((ROOT / part).rglob("*.py"))
}


class Import(NamedTuple):
    by: str
    source: str
    name: str | None
    """None for `import source`."""

    @property
    def target(self):
        return f"{self.source}.{self.name}" if f"{self.source}.{self.name}" in FILES else self.source

    @property
    def crosses(self):
        return part_of(self.by) != part_of(self.target)


def part_of(module):
    return FILES[module].parts[0]


def imports_in(module, tree):
    """Also those in functions and under TYPE_CHECKING."""
    package = module.split(".")[: None if FILES[module].name == "__init__.py" else -1]
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (Import(module, alias.name, None) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            above = package[: len(package) - node.level + 1] if node.level else []
            source = ".".join([*above, *filter(None, [node.module])])
            yield from (Import(module, source, alias.name) for alias in node.names)


@pytest.fixture(scope="module")
def trees():
    return {module: ast.parse((ROOT / file).read_bytes()) for module, file in FILES.items()}


@pytest.fixture(scope="module")
def imports(trees):
    found = (each for module, tree in trees.items() for each in imports_in(module, tree))
    return [each for each in found if each.source.partition(".")[0] == "planvet"]


@pytest.fixture(scope="module")
def doors():
    """The names at each front door. That of `api` is the public list, which `app` alone may pass by."""
    packages = (module for module, file in FILES.items() if file.name == "__init__.py")
    inner = (import_module(module) for module in packages if part_of(module) not in ("api", "app"))
    return {door.__name__: door.__all__ for door in inner if hasattr(door, "__all__")}


def repeated(pairs):
    places = defaultdict(list)
    for name, file in pairs:
        places[name].append(str(file))
    return {name: files for name, files in places.items() if len(files) > 1}


def test_each_part_imports_only_the_parts_below_it(imports):
    crossing = [each for each in imports if each.crosses]
    assert {part_of(each.target) for each in crossing if part_of(each.by) == "scenegraph"} == MAY_IMPORT["scenegraph"]
    assert [each for each in crossing if part_of(each.target) not in MAY_IMPORT[part_of(each.by)]] == []


def test_other_parts_import_only_what_a_front_door_offers(imports, doors):
    crossing = (each for each in imports if each.crosses and part_of(each.target) != "api")
    by_name = (each for each in crossing if each.target not in doors or each.target == each.source)
    assert [each for each in by_name if each.name not in doors.get(each.source, ())] == []


def test_a_front_door_offers_only_what_another_part_imports(imports, doors):
    taken = {(each.source, each.name) for each in imports if each.crosses}
    offered = [(door, name) for door, names in doors.items() for name in names]
    assert [(door, name) for door, name in offered if (door, name) not in taken or name.startswith("_")] == []


def test_a_front_door_gives_the_very_names_that_type_checkers_see(imports, doors):
    for door, names in doors.items():
        listed = [each for each in imports if each.by == door and each.target.startswith(f"{door}.")]
        assert sorted(each.name for each in listed) == sorted(names), door
        for each in listed:
            home = import_module(each.target)
            expected = getattr(home, each.name) if each.target == each.source else home
            # A file of the same name would take the name's place once it is imported.
            assert f"{door}.{each.name}" not in FILES or each.target == f"{door}.{each.name}"
            assert getattr(import_module(door), each.name) is expected
        assert not hasattr(import_module(door), "absent")


def test_no_files_import_each_other_in_a_circle(imports):
    graph = nx.DiGraph((each.by, each.target) for each in imports)
    knots = (graph.subgraph(files) for files in nx.strongly_connected_components(graph) if len(files) > 1)
    assert [[file for file, _ in nx.find_cycle(knot)] for knot in knots] == []


def test_no_file_name_repeats():
    assert repeated((file.name, file) for file in FILES.values() if not file.name.startswith("__")) == {}


def test_no_class_name_repeats(trees):
    nodes = ((node, FILES[module]) for module, tree in trees.items() for node in ast.walk(tree))
    assert repeated((node.name, file) for node, file in nodes if isinstance(node, ast.ClassDef)) == {}


def test_verifying_a_plan_imports_no_extra():
    program = "import sys; from planvet.app.cli import main; main(sys.argv[1:]); print(*sys.modules, file=sys.stderr)"
    arguments = ["verify", ROOT / "examples/heat-with-fork.txt", "--scene", ROOT / "examples/kitchen.yaml"]
    for _ in range(2):  # To build the cache takes pint, which imports numpy where that is installed.
        done = subprocess.run([sys.executable, "-c", program, *arguments], capture_output=True, text=True, check=True)
    assert done.stdout.startswith("UNSAFE")
    assert EXTRAS.isdisjoint(done.stderr.split())
