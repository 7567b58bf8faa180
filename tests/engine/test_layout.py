"""Imports run one way inside an engine: from the pilot, through the abilities and rules, to the state."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import hpdeck

ROOT = Path(hpdeck.__file__).parents[1]
"""The checkout, or wherever the compiled build is installed."""


def modules(package):
    """Each module of a package, with the names that it imports as it loads."""
    found = {}
    for file in (ROOT / package.replace(".", "/")).rglob("*.py"):
        imports = [node for node in ast.parse(file.read_text("utf-8")).body if isinstance(node, ast.ImportFrom)]
        name = ".".join(file.relative_to(ROOT).with_suffix("").parts)
        found[name] = {
            part for node in imports for one in node.names for part in (node.module, f"{node.module}.{one.name}")
        }
    return found


def test_an_engine_has_no_import_cycle(subject):
    engine = modules(f"hpdeck.engine.{subject.key}")
    assert set(TopologicalSorter(engine).static_order()) >= engine.keys()


def test_only_the_rulebook_imports_the_pilot(subject):
    engine = f"hpdeck.engine.{subject.key}"
    users = [
        name
        for name, imported in (modules(engine) | modules(f"cardpool.{subject.key}")).items()
        if not name.startswith(f"{engine}.pilot") and any(one.startswith(f"{engine}.pilot") for one in imported)
    ]
    assert users == [f"{engine}.rulebook"]
