"""The layers of docs/architecture.md, held to by reading the imports and by watching real processes."""

import ast
import subprocess
import sys

import pytest

from tests.conftest import ROOT

SHARED = ("arguments", "errors", "limits", "storage", "wording")
LAYERS = ("cards", "decks", "legality", "engine", "analysis", "reports", "cli")
RANKS = dict.fromkeys(SHARED, -1) | {layer: rank for rank, layer in enumerate(LAYERS)}


def files_of(part):
    path = ROOT / "hpdeck" / part
    return sorted(path.rglob("*.py")) if path.is_dir() else [path.with_suffix(".py")]


def imports(files):
    """Each dotted name that the files import, inside functions too."""
    for file in files:
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{file} has a relative import"
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def parts_imported(files):
    return {name.split(".")[1] for name in imports(files) if name.startswith("hpdeck.")} - {"__version__"}


def modules_after(script):
    script = f"import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr)); {script}"
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True)
    return run.stderr.split()


def test_every_part_of_the_package_has_a_layer():
    assert {path.stem for path in (ROOT / "hpdeck").glob("[!_]*") if path.suffix != ".typed"} == RANKS.keys()


@pytest.mark.parametrize("part", RANKS)
def test_a_layer_imports_only_those_before_it(part):
    assert parts_imported(files_of(part)) <= {other for other, rank in RANKS.items() if rank <= RANKS[part]}


@pytest.mark.parametrize(("game", "other"), [("wizards", "movic"), ("movic", "wizards")])
def test_only_its_own_cards_reach_into_a_games_engine(game, other):
    outside = {*files_of(""), *(ROOT / "cardpool" / other).glob("*.py")}.difference(files_of(f"engine/{game}"))

    assert [name for name in imports(outside) if name.startswith((f"hpdeck.engine.{game}", f"cardpool.{game}"))] == []


def test_only_the_command_line_prints_or_exits():
    calls = {
        ast.unparse(node.func)
        for part in RANKS.keys() - {"cli"}
        for file in files_of(part)
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name | ast.Attribute)
    }
    assert calls.isdisjoint({"print", "input", "exit", "sys.exit", "SystemExit"})


def test_importing_the_package_loads_nothing_else():
    loaded = modules_after("import hpdeck")

    assert [name for name in loaded if name.startswith(("hpdeck.", "cardpool", "pydantic", "typer"))] == []


@pytest.mark.parametrize(
    "script",
    [
        "from hpdeck.cli.app import main; main(['validate', 'examples/revival.txt', 'examples/movic.txt'])",
        "from hpdeck import load_deck, validate; validate(load_deck('examples/revival.txt'))",
    ],
    ids=["command", "library"],
)
def test_validating_loads_no_engine_and_no_slow_library(script):
    loaded = modules_after(script)
    unwanted = ("hpdeck.engine", "hpdeck.analysis", "cardpool.", "jinja2", "pydantic", "rich", "tabulate", "http")

    assert "hpdeck.legality.rules" in loaded
    assert [name for name in loaded if name.startswith(unwanted)] == []


@pytest.mark.parametrize("home", ["nothing imported", "home"])
def test_the_validate_command_imports_little_beyond_typer(home, monkeypatch):
    """What keeps start-up short. Import anything else inside the function that needs it."""
    monkeypatch.setenv("HPDECK_HOME", str(ROOT / "tests" / "released" / home))
    libraries = {"typer", "cardpool", "platformdirs"}
    slow_standard = {"asyncio", "concurrent", "email", "http", "logging", "multiprocessing", "ssl", "xml", "zipfile"}
    layers = {"cards", "decks", "legality", *SHARED}
    for_some_files = ("hpdeck.cards.importers", "hpdeck.decks.office", "hpdeck.decks.spreadsheet")
    commands = {f"hpdeck.cli.{name}" for name in ("app", "help", "launch", "options", "output", "validate")}
    reports = {f"hpdeck.reports.{name}" for name in ("render", "terminal", "validation")}
    arguments = "sys.argv[1:] = 'validate', 'examples/revival.txt', 'examples/movic.txt'"

    bare = modules_after("import typer")
    added = set(modules_after(f"{arguments}; from hpdeck.cli.launch import launch; launch()")).difference(bare)

    ours = {name for name in added if name.startswith("hpdeck.")} - {"hpdeck.cli", "hpdeck.reports"}
    assert {name.split(".")[0] for name in added} - (sys.stdlib_module_names - slow_standard) <= {"hpdeck", *libraries}
    assert {name for name in ours if name.split(".")[1] not in layers} <= commands | reports
    assert [name for name in ours if name.startswith(for_some_files)] == []
