"""No module, and no package, imports itself by way of others. An import inside a function counts too."""

import ast
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from importlib.resources import files

import pytest
from judgecall.rulebook.book import source_files

SOURCES = {
    f"judgecall/{file}".removesuffix(".py").removesuffix("/__init__").replace("/", "."): source
    for file, source in source_files(files("judgecall"), ".py")
}


def imported_by(module):
    for node in ast.walk(ast.parse(SOURCES[module])):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            members = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (member if member in SOURCES else node.module for member in members)


def cycle_in(graph):
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return None


@pytest.mark.parametrize("depth", [2, None], ids=["packages", "modules"])
def test_imports_form_no_cycle(depth):
    graph = defaultdict(set)
    for module in SOURCES:
        for other in SOURCES.keys() & imported_by(module):
            source, target = (".".join(name.split(".")[:depth]) for name in (module, other))
            graph[source] |= {target} - {source}
    assert len(graph) > 10 and cycle_in(graph) is None
