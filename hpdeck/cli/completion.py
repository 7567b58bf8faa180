"""`hpdeck completion`: the script for a shell, and the answers that it asks for at each Tab.

Typer's own completion cannot quote a card's name. A value is completed by its metavar, as `CARD` or `en|ja`.
"""

import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, NamedTuple, get_args

import typer

from hpdeck.cards.games import GAMES, game_of
from hpdeck.cards.model import Card
from hpdeck.cards.pool import load_pool
from hpdeck.cli.app import COMMANDS, build_app
from hpdeck.cli.output import show
from hpdeck.errors import HpdeckError, UsageError
from hpdeck.wording import listed

# With no answer, each shell goes on to complete file names.
_SCRIPTS = {
    "bash": """\
_hpdeck() {
    local answer
    COMPREPLY=()
    while IFS= read -r answer; do COMPREPLY+=("$answer"); done \\
        < <(hpdeck completion bash --line="${COMP_LINE:0:COMP_POINT}" --word="$2" 2>/dev/null)
}
complete -o default -F _hpdeck hpdeck""",
    "zsh": """\
_hpdeck() {
    local -a answers
    answers=(${(f)"$(hpdeck completion zsh --line="${words[1,CURRENT-1]} $QIPREFIX$PREFIX" 2>/dev/null)"})
    if (( $#answers )); then compadd -M 'm:{a-zA-Z}={A-Za-z}' -a answers; else _files; fi
}
compdef _hpdeck hpdeck""",
    "fish": """\
function _hpdeck
    set -l line (commandline -cp)
    set -l answers (hpdeck completion fish --line="$line" 2>/dev/null)
    if set -q answers[1]; printf '%s\\n' $answers; else; __fish_complete_path (commandline -ct); end
end
complete -c hpdeck -f -a '(_hpdeck)'""",
}
_LEADING_COUNT = re.compile(r"\d{1,3}x? +")
_NAME_IS_SEVERAL_WORDS = {"card"}
"""Commands whose arguments are read as one name, so that it needs no quotes."""


def completion(
    shell: Annotated[str | None, typer.Argument(metavar="|".join(_SCRIPTS), help="Default: that of $SHELL.")] = None,
    line: Annotated[str | None, typer.Option("--line", hidden=True)] = None,
    word: Annotated[str, typer.Option("--word", hidden=True)] = "",
) -> None:
    """Print the script that lets Tab complete commands, options and card names.

    \b
      eval "$(hpdeck completion bash)"    in ~/.bashrc
      eval "$(hpdeck completion zsh)"     in ~/.zshrc, after compinit
      hpdeck completion fish | source     in ~/.config/fish/config.fish
    """
    shell = shell or Path(os.environ.get("SHELL", "")).name
    if shell not in _SCRIPTS:
        raise UsageError(f"there is no completion for the shell {shell!r}: name {listed(_SCRIPTS, 'or')}")
    if line is None:
        show(_SCRIPTS[shell])
        return
    typed = _read_line(line)
    answers = _completions(typed.words[1:])
    if shell == "bash":  # it replaces only `word`, the end of what we take for one, and quotes nothing
        kept = len(_read_line(line.removesuffix(word)).words[-1])
        answers = [_quoted(answer[kept:], typed.open_quote) for answer in answers]
    if answers:
        show("\n".join(answers))


class _Line(NamedTuple):
    words: list[str]
    """Without their quotes. The last is the one being typed, and may be empty."""
    open_quote: str


def _read_line(line: str) -> _Line:
    """Unlike `shlex`, takes a line that is not finished."""
    words, quote, escaped = [""], "", False
    for sign in line:
        if escaped or not (sign == quote or (sign == "\\" and quote != "'") or (not quote and sign in "'\" \t\n")):
            words[-1], escaped = words[-1] + sign, False
        elif sign == "\\":
            escaped = True
        elif sign in "'\"":
            quote = "" if quote else sign
        elif words[-1]:
            words.append("")
    return _Line(words, quote)


def _quoted(text: str, open_quote: str) -> str:
    if open_quote == "'":
        return text.replace("'", r"'\''")
    return re.sub(r'([$`"\\])' if open_quote else r"([^\w.,=/:\x80-\U0010ffff-])", r"\\\1", text)


def _completions(words: list[str]) -> list[str]:
    """What the last of the words after `hpdeck` may become."""
    *before, word = words or [""]
    if not before:
        return _starting(word, ["--help", "--version"] if word.startswith("-") else COMMANDS)
    if before[0] not in COMMANDS:
        return []
    command: Any = typer.main.get_command(build_app(before[:1]))
    while before and before[0] in getattr(command, "commands", ()):
        command = command.commands[before.pop(0)]
    if hasattr(command, "commands"):
        return [] if before else _starting(word, (name for name, each in command.commands.items() if not each.hidden))
    return _within(command, before, word)


def _within(command: Any, before: list[str], word: str) -> list[str]:
    shown = [each for each in command.params if not each.hidden]
    options = {name: each for each in shown for name in each.opts if each.param_type_name == "option"}
    takes_value = {name for name, option in options.items() if not option.is_flag}
    if before and before[-1] in takes_value:
        return _values(options[before[-1]], word)
    name, equals, value = word.partition("=")
    if equals and name in takes_value:
        return [f"{name}={each}" for each in _values(options[name], value)]
    if word.startswith("-"):
        return _starting(word, [*options, "--help"])
    given = [
        each
        for previous, each in zip(["", *before], before, strict=False)
        if previous not in takes_value and each.partition("=")[0] not in options
    ]
    if command.name in _NAME_IS_SEVERAL_WORDS:
        start = "".join(f"{each} " for each in given)
        return [each[len(start) :] for each in _starting(start + word, _names(_all_cards()))]
    arguments = [each for each in shown if each.param_type_name == "argument"]
    argument = next((each for place, each in enumerate(arguments) if place == len(given) or each.nargs == -1), None)
    if argument and argument.metavar == "CARD" and given:
        count = found[0] if (found := _LEADING_COUNT.match(word)) else ""
        cards = _cards_for(given[0], held=command.name == "remove")
        return [count + each for each in _starting(word.removeprefix(count), _names(cards))]
    return _values(argument, word) if argument else []


def _values(parameter: Any, word: str) -> list[str]:
    metavar = parameter.metavar or ""
    if "--starter" in parameter.opts:
        return _starting(word, _names(card for card in _all_cards() if game_of(card).can_lead(card)))
    return _starting(word, metavar.split("|") if "|" in metavar else _VALUES.get(metavar, tuple)())


def _starting(word: str, choices: Iterable[str]) -> list[str]:
    return sorted({choice for choice in choices if choice.casefold().startswith(word.casefold())})


def _all_cards() -> list[Card]:
    return [card for game in GAMES for card in load_pool(game)]


def _names(cards: Iterable[Card]) -> list[str]:
    return [name for card in cards for name in (card.id, card.name, card.shown_name, card.other_name) if name]


def _cards_for(path: str, *, held: bool) -> Iterable[Card]:
    """Those that the deck holds, or those of its game. Any, if it cannot be read."""
    from hpdeck.decks.reading import load_deck

    with suppress(HpdeckError, OSError, RuntimeError):
        if (file := Path(path).expanduser()).is_file():
            deck = load_deck(file)
            return [entry.card for entry in deck.entries if entry.card] if held else load_pool(deck.game)
    return _all_cards()


def _formats() -> Iterable[str]:
    from hpdeck.legality.formats import bundled_formats

    return [*bundled_formats(), *(file.name for file in Path().glob("*.toml"))]


def _kinds() -> Iterable[str]:
    from hpdeck.decks.files import KIND_NAMES

    return KIND_NAMES


def _efforts() -> Iterable[str]:
    from hpdeck.engine.rulebook import Effort

    return get_args(Effort)


def _examples() -> Iterable[str]:
    from hpdeck.decks.examples import example_files

    return example_files()


def _sort_keys() -> Iterable[str]:
    from hpdeck.analysis.search.finding import SORT_KEYS

    return SORT_KEYS


_VALUES: dict[str, Callable[[], Iterable[str]]] = {
    "CARD": lambda: _names(_all_cards()),
    "EXAMPLE": _examples,
    "FORMAT": _formats,
    "GAME": GAMES.keys,
    "KEY": _sort_keys,
    "KIND": _kinds,
    "LEVEL": _efforts,
}
