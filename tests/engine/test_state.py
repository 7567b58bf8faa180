"""Saving, restoring and dealing again, at random points of random games, in the middle of moves too."""

import random
from collections import Counter

from hpdeck.engine.driver import Driver, Player
from hpdeck.engine.players import RandomPlayer
from hpdeck.engine.state import Shuffler

GAMES = 20
SHARE_OF_CHOICES = 0.1


class Meddler(Player):
    """Plays at random, and before some of its choices does something to the game, unwatched."""

    def __init__(self, seed, meddle):
        self.player = RandomPlayer(seed)
        self.meddle, self.dice, self.times = meddle, random.Random(f"meddle {seed}"), 0

    def choose(self, driver, choice):
        game = driver.game
        if self.dice.random() < SHARE_OF_CHOICES:
            self.times += 1
            plugs = game.answer, game.narrator, game.recorder
            game.narrator = game.recorder = None
            saved = game.save()
            self.meddle(driver, choice, saved, self.dice)
            game.restore(saved)
            game.answer, game.narrator, game.recorder = plugs
        return self.player.choose(driver, choice)


def assert_leaves_no_trace(subject, meddle):
    times = 0
    for seed in range(GAMES):
        table = subject.table(random.Random(seed), opposed=seed % 5 > 0)
        plain, meddler, stories = RandomPlayer(seed), Meddler(seed, meddle), ([], [])
        meddler.looks_ahead = True
        for player, story in zip((plain, meddler), stories, strict=True):
            table.play((player, player), seed, seed % 2, story.append)
        assert stories[0] == stories[1], seed
        times += meddler.times
    assert times > GAMES


def test_a_game_that_is_saved_played_on_and_restored_goes_on_as_if_nothing_had_been_tried(subject):
    def play_on(driver, choice, saved, dice):
        game = driver.game
        # The open move cannot be resumed from outside, so another line starts from before it.
        game.restore(driver.checkpoint)
        other = Driver(game, [RandomPlayer(dice.getrandbits(64))] * 2, 0)
        for _ in range(dice.randint(1, 25)):
            if game.ending is None:
                other.step()

    assert_leaves_no_trace(subject, play_on)


def test_dealing_again_changes_only_what_the_seat_cannot_know(subject):
    changed = Counter()

    def everything(game):
        return [subject.piles(game, seat) for seat in (0, 1)]

    def redeal(driver, choice, saved, dice):
        game, seat = driver.game, choice.seat
        seen, before = (game.board(seat), list(map(str, choice.options))), everything(game)
        game.redeal(seat, Shuffler(dice.getrandbits(64)), choice)
        after = everything(game)
        assert (game.board(seat), list(map(str, choice.options))) == seen
        for old, new in zip(before, after, strict=True):
            assert list(map(len, old)) == list(map(len, new))
            assert Counter(card for pile in old for card in pile) == Counter(card for pile in new for card in pile)
        changed[before != after] += 1

    assert_leaves_no_trace(subject, redeal)
    assert changed[True] > 10 * changed[False]


def test_the_new_deal_does_not_depend_on_where_the_hidden_cards_were(subject):
    def redeal_twice(driver, choice, saved, dice):
        game, seed, deals = driver.game, dice.getrandbits(64), []
        for _ in range(2):
            game.restore(saved)
            game.redeal(choice.seat, Shuffler(dice.getrandbits(64)), choice)
            game.redeal(choice.seat, Shuffler(seed), choice)
            deals.append([subject.piles(game, seat) for seat in (0, 1)])
        assert deals[0] == deals[1]

    assert_leaves_no_trace(subject, redeal_twice)
