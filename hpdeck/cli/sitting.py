"""The dialogue of a game by hand."""

import re
from collections.abc import Callable
from contextlib import suppress

from hpdeck.analysis.practice.game import LiveGame
from hpdeck.analysis.practice.hints import Hint
from hpdeck.analysis.search.finding import card_profile
from hpdeck.cli import menu
from hpdeck.cli.keyboard import Keyboard
from hpdeck.cli.output import note, show
from hpdeck.engine.choices import DUEL, MOVE, YOUR_HAND
from hpdeck.errors import HpdeckError, UsageError
from hpdeck.reports import play as report
from hpdeck.reports.cards import card_in_brief
from hpdeck.reports.terminal import wrap
from hpdeck.wording import listed, quoted

_SHORT_FORMS = {
    "b": "board", "h": "hint", "u": "undo", "q": "quit", "exit": "quit", "?": "help", "discard piles": "discards",
}  # fmt: skip
_DECLINES = ("done", "end", "no", "n")
_NUMBER = re.compile(r"0*(\d{1,4})\.?", re.ASCII)


class Sitting:
    """Tells a game and takes a person's lines until they leave. Quitting raises EOFError, as the end of input does."""

    def __init__(self, game: LiveGame, deal_again: Callable[[], LiveGame], keyboard: Keyboard) -> None:
        self._deal_again, self._keyboard = deal_again, keyboard
        self._commands: dict[str, Callable[[], None]] = {
            "hint": self._hint,
            "ok": self._follow,
            "undo": self._undo,
            "pass": self._pass,
            "board": self._board,
            "discards": lambda: show(report.discards(self._game)),
            "log": lambda: show(report.story(self._game.log)),
            "restart": self._restart,
            "new": lambda: self._sit_down(self._deal_again()),
            "help": lambda: show(report.commands()),
            "quit": self._quit,
        }
        keyboard.complete_with(self._completions)
        self._sit_down(game)

    def _sit_down(self, game: LiveGame) -> None:
        self._game = game
        self._numbering = menu.Numbering(steady=self._keyboard.is_terminal)
        self._entries: list[tuple[int, str]] = []
        """Each line that made choices, after how many had been made before it."""
        self._told = 0
        self._read: set[str] = set()
        """The options that have been shown in full."""
        self._rows: report.Rows = {}
        self._rows_turn: int | None = None
        self._asked: tuple[int, ...] | None = None
        self._passing: tuple[str, ...] | None = None
        self._hinted: tuple[tuple[int, ...], Hint] | None = None

    def play(self) -> None:
        with suppress(EOFError):
            while True:
                self._catch_up()
                if self._game.over and not self._keyboard.is_terminal:
                    return
                self._take(self._keyboard.read())
        if not self._game.over:
            show(report.ending(self._game))

    # Telling

    def _catch_up(self) -> None:
        game = self._game
        if game.choices == self._asked:
            return
        self._asked = game.choices
        self._tell_story()
        if game.over:
            show(report.ending(game))
            if self._keyboard.is_terminal:
                show("Type undo, restart, new or log, or press Enter to leave.")
        else:
            self._show_changes()
            self._ask()

    def _tell_story(self) -> None:
        log = self._game.log
        if log[self._told :]:
            show(report.story(log[self._told :]))
        self._told = len(log)

    def _show_changes(self) -> None:
        """The whole board once a turn. After that the rows that change, but for the hand, which the story follows."""
        rows, shown = report.table_rows(self._game), self._rows
        changed = {heading: items for heading, items in rows.items() if items != shown.get(heading)}
        if self._game.turn != self._rows_turn and changed:
            changed, self._rows_turn = dict(rows), self._game.turn
        else:
            changed |= {heading: () for heading in shown if heading not in rows and heading != DUEL}
            changed = {heading: changed[heading] for heading in (*shown, *rows) if heading in changed}
            changed.pop(YOUR_HAND, None)
        self._rows = rows
        if changed:
            show(report.board(changed))

    def _ask(self, in_full: bool = False) -> None:
        options = self._game.options
        numbered = {number: options[index] for number, index in self._numbering.of(self._game).items()}
        if self._keyboard.is_terminal and not in_full:
            numbered = menu.abridged(numbered, self._read)
            self._read.update(options)
        show(report.question(self._game.prompt, numbered, side_by_side=self._keyboard.is_terminal))

    # Listening

    def _take(self, line: str) -> None:
        if self._game.over and not line:
            raise EOFError
        game, before, turn = self._game, len(self._game.choices), self._turn_heading()
        parts = self._parts(line)
        try:
            while parts:
                self._obey(parts.pop(0))
                before = min(before, len(game.choices))
                # A turn ends by itself when nothing is left to do, and the rest was not meant for the next one.
                if len(game.choices) > before and self._turn_heading() != turn:
                    parts = [part for part in parts if part.casefold() not in _DECLINES]
                    if parts:
                        raise UsageError("The turn ended.")
        except HpdeckError as error:
            self._catch_up()
            note(wrap(f"{error} Not used: {quoted(', '.join(parts))}." if parts else str(error)))
        if game is self._game and len(game.choices) > before:
            self._entries.append((before, line))

    def _turn_heading(self) -> str:
        return next((line for line in reversed(self._game.log) if not line.startswith(" ")), "")

    def _parts(self, line: str) -> list[str]:
        """Some cards have a comma in their names, so a line is split only if it means nothing whole."""
        if line.casefold().startswith(("card ", "c ")) or any(
            "," in option and line.casefold() in option.casefold() for option in map(menu.subject, self._game.options)
        ):
            return [line]
        if re.fullmatch(r"\d+(?: +\d+)+", line):
            return line.split()
        return [part.strip() for part in re.split("[,;、]", line) if part.strip()] or [""]

    def _obey(self, typed: str) -> None:
        word = _SHORT_FORMS.get(typed.casefold(), typed.casefold())
        verb, _, name = typed.partition(" ")
        if word in self._commands:
            self._commands[word]()
        elif verb.casefold() in ("c", "card") and name:
            self._read_card(name.strip())
        elif self._game.over:
            raise UsageError("The game is over: type undo, restart, new, log or quit.")
        else:
            self._choose(self._option(typed))

    def _option(self, typed: str) -> int:
        game, numbers = self._game, self._numbering.of(self._game)
        if number := _NUMBER.fullmatch(typed):
            found = [index for shown, index in numbers.items() if shown == int(number[1])]
        elif typed.casefold() in _DECLINES and game.question.declinable:
            found = [len(game.options) - 1]
        else:
            found = menu.meant(typed, game.options)
        if len(found) > 1:
            fitting = [f"{shown} ({game.options[index]})" for shown, index in numbers.items() if index in found]
            raise UsageError(f"{quoted(typed)} could be {listed(fitting, 'or')}.")
        if found:
            return found[0]
        hand = game.board.get(YOUR_HAND, ())
        if not number and game.question.kind == MOVE and (held := menu.meant(typed, hand)):
            raise UsageError(f"You cannot play {listed([hand[index] for index in held], 'or')} now.")
        unbroken = sorted(numbers) == list(range(min(numbers), max(numbers) + 1))
        how = report.instructions(f"a number from {min(numbers)} to {max(numbers)}" if unbroken else "a number shown")
        raise UsageError(f"{quoted(typed)} is not on offer.\n{how}" if typed else how)

    def _choose(self, index: int) -> None:
        game = self._game
        game.choose(index)
        while game.question.declinable and self._passing == self._question_this_turn():
            game.choose(len(game.options) - 1)

    def _question_this_turn(self) -> tuple[str, ...]:
        """Less the words before any colon, which only say at what point it is asked."""
        return self._turn_heading(), self._game.question.kind, self._game.prompt.rpartition(": ")[2]

    def _completions(self, typed: str) -> list[str]:
        verb, space, name = typed.partition(" ")
        if space and verb.casefold() in ("c", "card"):
            cards = menu.subjects(self._cards_in_sight())
            return [f"{verb} {card}" for card in cards if card.casefold().startswith(name.casefold())]
        words = [*menu.subjects(self._game.options), *self._commands, "card", "done"]
        return [word for word in words if word.casefold().startswith(typed.casefold())]

    # Commands

    def _hint(self) -> None:
        show(report.hint_text(self._current_hint()))

    def _current_hint(self) -> Hint:
        game = self._game
        if game.over:
            raise UsageError("The game is over: type undo to go back.")
        if not self._hinted or self._hinted[0] != game.choices:
            self._hinted = game.choices, game.hint()
        return self._hinted[1]

    def _follow(self) -> None:
        game, hint = self._game, self._current_hint()
        turn = self._turn_heading()
        self._choose(hint.index)
        for option in hint.line[1:]:
            if self._turn_heading() != turn or game.options.count(option) != 1:
                break
            self._choose(game.options.index(option))

    def _pass(self) -> None:
        game = self._game
        if not game.question.declinable:
            raise UsageError("This choice cannot be passed.")
        self._passing = None if game.question.kind == MOVE else self._question_this_turn()
        self._choose(len(game.options) - 1)

    def _undo(self) -> None:
        if not self._entries:
            raise UsageError("There is nothing to undo.")
        before, line = self._entries.pop()
        while len(self._game.choices) > before:
            self._game.undo()
        show(wrap(f"Took back {quoted(line)}."))
        self._told, self._rows_turn, self._passing = len(self._game.log), None, None

    def _restart(self) -> None:
        while self._game.choices:
            self._game.undo()
        self._sit_down(self._game)

    def _board(self) -> None:
        show(report.board(report.table_rows(self._game)))
        if not self._game.over:
            self._ask(in_full=True)

    def _cards_in_sight(self) -> list[str]:
        names = self._game.conditions.names
        items = [*self._game.options, *(item for row in self._game.board.values() for item in row)]
        return list(dict.fromkeys(names[card] for card in map(menu.card_in, items) if card in names))

    def _read_card(self, typed: str) -> None:
        """A name is looked for among the cards in sight first, so that its start is enough."""
        game, seen = self._game, self._cards_in_sight()
        numbers = {} if game.over else self._numbering.of(game)
        if number := _NUMBER.fullmatch(typed):
            if int(number[1]) not in numbers:
                raise UsageError(f"There is no option {typed}.")
            names = [menu.card_in(game.options[numbers[int(number[1])]])]
        else:
            names = [menu.card_in(seen[index]) for index in menu.meant(typed, seen)] or [typed]
        for name in names:
            show(card_in_brief(card_profile(name, game=game.conditions.game)))

    def _quit(self) -> None:
        raise EOFError
