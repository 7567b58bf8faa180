"""An exhaustive search of a turn against a goldfish, to find the wins that a pilot missed."""

from hpdeck.engine.choices import DONE, MOVE
from hpdeck.engine.driver import Player


class _OpenChoiceError(Exception):
    """A line has run out of answers."""


class _Search:
    def __init__(self, game):
        self.game, self.revealed, self.reached = game, game.revealed, set()

    def wins_from_here(self):
        game = self.game
        if game.key() in self.reached:
            return False
        self.reached.add(game.key())
        saved = game.save()
        return any(self.wins_by(saved, move, ()) for move in game.moves() if move is not DONE)

    def wins_by(self, saved, move, answers):
        game, left = self.game, list(reversed(answers))

        def answer(choice):
            if not left:
                raise _OpenChoiceError(len(choice.options))
            return left.pop()

        game.restore(saved)
        game.answer = answer
        try:
            game.apply(move)
        except _OpenChoiceError as error:
            (options,) = error.args
            known = game.revealed == self.revealed
            return known and any(self.wins_by(saved, move, (*answers, index)) for index in range(options))
        # A line that turns up a hidden card could only have been found by luck.
        if game.revealed != self.revealed:
            return False
        return game.winner == 0 if game.ending else self.wins_from_here()


class Referee(Player):
    """Sits with a pilot in seat 0, and notes the first turn on which there was a win to be had."""

    looks_ahead = True

    def __init__(self, pilot):
        self.pilot, self.searched, self.first_win = pilot, 0, None

    def choose(self, driver, choice):
        game = driver.game
        if self.first_win is None and game.turn > self.searched and game.to_move() == 0:
            self.searched, saved, plugs = game.turn, game.save(), (game.answer, game.narrator, game.recorder)
            game.narrator = game.recorder = None
            search = _Search(game)
            nested = choice.kind != MOVE
            if search.wins_by(driver.checkpoint, driver.move, driver.answers) if nested else search.wins_from_here():
                self.first_win = (self.searched + 1) // 2
            game.restore(saved)
            game.answer, game.narrator, game.recorder = plugs
        return self.pilot.choose(driver, choice)


def misses_a_win(table, pilot, seed):
    referee = Referee(pilot)
    record = table.play([referee], seed, seed % 2)
    return referee.first_win is not None and (record.winner != 0 or len(record.turns) > referee.first_win)
