"""What a program can see of hpdeck, as plain data. `promises.json` is this survey of release 7c7637c."""

import inspect
import re

import typer

from hpdeck.cli.app import build_app

ON = "--on 2026-09-01"
FEW_GAMES = f"--games 4 --seed 1 {ON}"
# Run in order, in a copy of `files/`. `pool update` prints a list of what `pool import` does.
SESSION = [
    f"validate wizards.json movic.json {ON} --json",
    f"validate wizards.json --format league.toml {ON} --json",
    f"validate typed.txt {ON} --strict --json",
    "validate missing.txt",
    "validate wizards.json --format nowhere",
    f"event wizards.json typed.txt --roster roster.txt --format revival {ON} --json",
    f"event movic.json {ON} --csv players.csv --html check.html",
    f"search t:creature --game wizards --sort cost --reverse --limit 3 {ON} --json",
    "search is:plink --json",
    "search cost:many",
    "card Charms --json",
    "card Nobody At All",
    "new new.txt --from revival --name Mine",
    "new new.txt",
    "add new.txt Accio --side --count 2 --json",
    "remove new.txt Accio --side --all --json",
    "show wizards.json --json",
    "diff wizards.json typed.txt --json",
    *(f"convert wizards.json --to {kind}" for kind in ("text", "untap", "lackey", "csv", "proxies", "markdown")),
    "convert movic.json --to online-battle",
    "convert movic.json --to json",
    "convert movic.json --to untap",
    "stats wizards.json --keep 2-4 --json",
    "stats movic.json --json",
    "hand movic.json --seed 1 --hands 2 --turns 2 --json",
    "odds wizards.json t:lesson t:creature --at-least 2 --by-turn 3 --distinct --json",
    f"goldfish wizards.json {FEW_GAMES} --log --json",
    f"goldfish movic.json --against movic.json --second {FEW_GAMES} --json",
    f"goldfish wizards.json new.txt {FEW_GAMES} --json",
    f"versus movic.json movic.json {FEW_GAMES} --json",
    "versus movic.json wizards.json",
    "play movic.json --seed 1",
    "pool import cards.json --json",
    "pool status --json",
    "card Paper Owl --json",
    "pool reset --json",
]


def parameters(call):
    """Name -> its kind and default, in order."""
    return {
        each.name: [each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(call).parameters.values()
    }


def options():
    """Each command's options, with whether they take a value."""

    def walk(path, command):
        named = [each for each in command.params if each.param_type_name == "option"]
        yield path, {name: not each.is_flag for each in named for name in each.opts}
        for name, inner in getattr(command, "commands", {}).items():
            if not inner.hidden:
                yield from walk(f"{path} {name}", inner)

    return dict(walk("hpdeck", typer.main.get_command(build_app())))


def shape(value):
    """JSON with each value replaced by its kind. `[]` holds a list's items, and `*` those keyed by card or number."""
    if isinstance(value, list):
        return {"[]": _merged(map(shape, value))}
    if isinstance(value, dict):
        keyed = [shape(item) for key, item in value.items() if not re.fullmatch("[a-z_]+", key)]
        named = {key: shape(item) for key, item in value.items() if re.fullmatch("[a-z_]+", key)}
        return named | ({"*": _merged(keyed)} if keyed else {})
    return {str: "string", bool: "boolean", int: "number", float: "number"}.get(type(value))


def _merged(shapes):
    known = [each for each in shapes if each is not None]
    if not (known and isinstance(known[0], dict)):
        return known[0] if known else None
    return {key: _merged(each.get(key) for each in known) for key in {key: None for each in known for key in each}}
