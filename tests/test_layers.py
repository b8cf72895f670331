import ast

from tests.conftest import ROOT

BUILDS_ON = {
    "base": (),
    "ontology": ("base",),
    "axioms": ("ontology",),
    "scenegraph": ("axioms",),
    "llm": ("base",),
    "verifier": ("scenegraph", "llm"),
    "tutor": ("verifier",),
    "synthesis": ("tutor",),
    "perception": ("scenegraph", "llm"),
    "robot": ("synthesis", "perception"),
    "api": ("robot",),
    "app": ("api",),
}


def below(part):
    return {found for other in BUILDS_ON[part] for found in (other, *below(other))}


MAY_IMPORT = {part: below(part) for part in BUILDS_ON}


def package(file):
    folders = file.relative_to(ROOT).parts[:-1]
    return ("planvet", *folders[folders[0] == "api" :])


def imported_parts(file):
    for node in ast.walk(ast.parse(file.read_text())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = getattr(node, "module", None)
            base = package(file)[: len(package(file)) - node.level + 1] if getattr(node, "level", 0) else ()
            for alias in node.names:
                path = (*base, *(module.split(".") if module else ()), *alias.name.split("."))
                if path[0] == "planvet":
                    yield path[1] if path[1:2] and path[1] in MAY_IMPORT else "api"


def test_each_part_imports_only_the_parts_below_it():
    used = {
        part: {p for file in (ROOT / part).rglob("*.py") for p in imported_parts(file)} - {part} for part in MAY_IMPORT
    }
    assert used["scenegraph"] == MAY_IMPORT["scenegraph"]
    assert {part: found - MAY_IMPORT[part] for part, found in used.items()} == {part: set() for part in MAY_IMPORT}
