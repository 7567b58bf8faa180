"""The options of a game by hand: their numbers, and which of them some typed words mean."""

import re
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from itertools import count

from hpdeck.analysis.practice.game import LiveGame
from hpdeck.cards.names import normalise
from hpdeck.engine.choices import MOVE

_REMARKS = re.compile(r" \(.*?\)|: .*")
_VERB = re.compile(r"^(?:Play|Use|Equip|Activate|Return|Attack with) ")
_FIGURES = re.compile(r" \d+/[\d-]+| for \d+ MP| with the MP card| \(full\)")
_VARIANT = re.compile(r"\d to Support| as a band$")
_OPEN_BRACKET = re.compile(r"\([^)]*$")
_MOVIC_NUMBER = re.compile(r"^(?:\w+-\d+|Pt\d+) ")


class Numbering:
    """A person's moves keep their numbers, and 0 always declines. A pipe's count from 1, as scripts expect."""

    def __init__(self, steady: bool) -> None:
        self._steady = steady
        self._numbers: dict[tuple[str, int], int] = {}
        self._turn = 0

    def of(self, game: LiveGame) -> dict[int, int]:
        """Each number on offer, in the order shown, with its option's index."""
        options, question = game.options, game.question
        if not self._steady:
            return {index + 1: index for index in range(len(options))}
        offered = options[:-1] if question.declinable else options
        numbers = self._of_moves(offered, game.turn) if question.kind == MOVE else range(1, len(offered) + 1)
        numbered = dict(sorted(zip(numbers, count())))
        return numbered | {0: len(offered)} if question.declinable else numbered

    def _of_moves(self, options: Sequence[str], turn: int) -> list[int]:
        """Within a turn no number passes to another move, so a repeated key cannot play the wrong card."""
        names = [_FIGURES.sub("", option) for option in options]
        moves = [(name, names[:index].count(name)) for index, name in enumerate(names)]
        if turn != self._turn:
            self._turn, self._numbers = turn, {move: self._numbers[move] for move in moves if move in self._numbers}
        for move in moves:
            if move not in self._numbers:
                self._numbers[move] = next(number for number in count(1) if number not in self._numbers.values())
        return [self._numbers[move] for move in moves]


def abridged(options: Mapping[int, str], read: Container[str]) -> dict[int, str]:
    """Without the ability text that has been read before, and with a play to Support beside its twin to Main."""
    heads = [option.partition(": ")[0] for option in options.values()]
    shown: dict[int, str] = {}
    to_main: dict[str, int] = {}
    for (number, option), head in zip(options.items(), heads, strict=True):
        twin = to_main.get(option.replace(" (full)", ""))
        if twin is not None:
            shown[twin] += f" ({number}: to Support{', full' * ('(full)' in option)})"
            continue
        known = option in read and head != option and heads.count(head) == 1 and not _OPEN_BRACKET.search(head)
        shown[number] = f"{head}: ..." if known else option
        if option.startswith("Play ") and " to Main" in option:
            to_main[option.replace(" (full)", "").replace(" to Main", " to Support")] = number
    return shown


def subject(option: str) -> str:
    """The card that an option is about, or else the option itself."""
    return _FIGURES.sub("", _VERB.sub("", _REMARKS.sub("", re.sub(r"^\d+× ", "", option)))).removesuffix(
        ", just entered"
    )


def card_in(option: str) -> str:
    """What to look up, to read the card that an option or an item of the board is about."""
    name = subject(option)
    return number[0].strip() if (number := _MOVIC_NUMBER.match(name)) else name


def subjects(options: Iterable[str]) -> list[str]:
    """Words that pick out each option, for completion."""
    return list(dict.fromkeys(_MOVIC_NUMBER.sub("", subject(option)) for option in options))


def meant(typed: str, options: Sequence[str]) -> list[int]:
    """The options that the words fit best: by the whole name, by its start, or by the starts of any words."""
    wanted = normalise(typed)
    if not wanted:
        return []
    names = [normalise(_MOVIC_NUMBER.sub("", subject(option))) for option in options]
    heads = [normalise(_REMARKS.sub("", option)) for option in options]
    wholes = [normalise(option) for option in options]
    tests: tuple[Callable[[int], bool], ...] = (
        lambda index: wanted in (names[index], heads[index], wholes[index]),
        lambda index: names[index].startswith(wanted) or heads[index].startswith(wanted),
        lambda index: _has_words(heads[index], wanted),
        lambda index: _has_words(normalise(options[index].partition("): ")[0].partition(": ")[0]), wanted),
    )
    fitting = next((found for test in tests if (found := list(filter(test, range(len(options)))))), [])
    # A Character's name alone means the plain way to play it, or to attack with it.
    plain = [index for index in fitting if not _VARIANT.search(options[index])]
    return plain if len(plain) == 1 else fitting


def _has_words(text: str, wanted: str) -> bool:
    """Whether each wanted word starts a later word of the text. In Japanese a word may start anywhere."""
    starts = (rf"\b{word}" if word.isascii() else word for word in map(re.escape, wanted.split()))
    rest = text
    for start in starts:
        if not (found := re.search(start, rest)):
            return False
        rest = rest[found.end() :]
    return True
