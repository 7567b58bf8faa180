"""What holds for the pilots of both games, at each effort."""

import random
from contextlib import suppress

import pytest

from hpdeck.engine.choices import MOVE
from hpdeck.engine.driver import Driver, Player
from hpdeck.engine.state import Shuffler


class _ArrivedError(Exception):
    """A replay has come to the choice that was open."""


class Doubter(Player):
    """At some choices, asks a fresh pilot twice: in the true game, and in another that looks the same to its seat."""

    looks_ahead = True

    def __init__(self, table, effort, share):
        self.table, self.effort, self.share = table, effort, share
        self.pilots = [table.pilot(seat, "quick") for seat in (0, 1)]
        self.dice, self.doubts = random.Random(0), []

    def choose(self, driver, choice):
        if self.dice.random() < self.share:
            self.doubt(driver, choice)
        return self.pilots[choice.seat].choose(driver, choice)

    def ask(self, driver, choice):
        return str(choice.options[self.table.pilot(choice.seat, self.effort).choose(driver, choice)])

    def doubt(self, driver, choice):
        game, seat = driver.game, choice.seat
        truth, real, checkpoint, plug = self.ask(driver, choice), game.save(), driver.checkpoint, game.answer
        seen, left = (game.board(seat), list(map(str, choice.options))), driver.answers[::-1]

        def replay(again):
            if left and left[-1] < len(again.options):
                return left.pop()
            if not left and again.seat == seat and (game.board(seat), list(map(str, again.options))) == seen:
                self.doubts.append(again.kind)
                assert self.ask(driver, again) == truth
            raise _ArrivedError

        if choice.kind == MOVE:
            game.redeal(seat, Shuffler(self.dice.getrandbits(64)))
            self.doubts.append(MOVE)
            assert self.ask(driver, choice) == truth
        elif self.is_in_the_dark(driver):
            game.redeal(seat, Shuffler(self.dice.getrandbits(64)))
            driver.checkpoint, game.answer = game.save(), replay
            with suppress(_ArrivedError):
                game.apply(driver.move)
        game.restore(real)
        driver.checkpoint, game.answer = checkpoint, plug

    @staticmethod
    def is_in_the_dark(driver):
        """Go back to before the open move, and say whether it has yet to turn up any hidden card."""
        revealed = driver.game.revealed
        driver.game.restore(driver.checkpoint)
        return driver.game.revealed == revealed


@pytest.mark.parametrize(("effort", "games", "share"), [("quick", 3, 0.3), ("normal", 3, 0.2), ("deep", 1, 0.05)])
def test_a_pilot_gives_the_same_answer_wherever_the_hidden_cards_are(subject, effort, games, share):
    doubts = []
    for seed in range(games):
        table = subject.table(random.Random(seed))
        doubter = Doubter(table, effort, share)
        game = table.deal(seed, seed % 2)
        Driver(game, [doubter, doubter], seed).play()
        doubts += doubter.doubts
    assert MOVE in doubts
    assert len(set(doubts)) > 1 or effort == "deep"


@pytest.mark.parametrize("effort", ["quick", "normal"])
def test_a_game_depends_on_its_seed_alone(subject, effort):
    table = subject.table(random.Random(1))
    players, stories = [table.pilot(seat, effort) for seat in (0, 1)], [[], [], []]
    for seed, story in zip((5, 6, 5), stories, strict=True):
        table.play(players, seed, narrator=story.append)
    assert stories[0] == stories[2] != stories[1]
