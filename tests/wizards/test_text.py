"""Generated card text, as a player reads it."""

import re

import pytest

from tests.wizards.decks import POOL, RULES
from tests.wizards.scene import Layout, Scene

STUMBLES = r"[][]|\([^)]*\(|have it that|\bX\b|, [.,]|: \.|\b(\w+) \1\b|may (for|during|until|at) |among the rest"
NESTED_CONDITION = r"(?i)\b(when (?!played)[^,.:]*|if (you|they) do|if [^,.:]* would [^,.:]*), if (?![^.]*\. Otherwise)"


@pytest.mark.parametrize("stumble", [STUMBLES, NESTED_CONDITION, "; and ", r"\b1 separate|\bscores? \d"])
def test_no_text_has_a_turn_of_phrase_that_readers_stumble_on(stumble):
    texts = {card.id: RULES.describe(card).text.replace("that that", "that") for card in POOL}
    assert {card: text for card, text in texts.items() if re.search(stumble, text)} == {}


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("Quidditch Teams of Britain and Ireland", "you may add 5 to any damage that card deals"),
        ("Scribblifors", "return the other to"),
        ("Time Travel Hijinks", "1 card they control with the highest printed cost"),
        ("Spiral Dive", "deal 1 damage to your opponent for each of those cards"),
        ("Winners' Celebration", "for each card drawn"),
        ("The Hedge Maze", "that player puts that card under this card"),
        ("Harry, Fourth Champion", "then move that many cards from your hand"),
        ("Petrificus Totalus", "into play on their side"),
        ("Palmistry", "move the top card to the bottom of your deck."),
        ("Hogwarts Library", "or else they move it to the bottom"),
        ("5 Points from Gryffindor", "stays lost even if this card leaves play"),
        ("Bumphing", "3 damage to your opponent for each Quidditch Item you control"),
        ("Bowing to a Hippogriff", "The next Creature you play this turn needs 3 less Power"),
        ("Great Hall", "Before each player's turn, they draw 1 card"),
        ("Midnight Snacks", "your opponent puts 1 of those cards into your hand"),
        ("Fleur Delacour", "for no extra Action. That card needs"),
        ("Fast Swerve", "Also, at the end of that turn, if this card prevented at most 3 damage in that turn"),
        ("Golden Mist", "all this happens instead, in order:"),
        ("Dead End", "plays a non-Lesson, non-Spell card, discard that card"),
        ("No Time to Play", "Quidditch Matches and Quidditch Items"),
        ("Rita's Surveillance", "even if it has been used"),
        ("Muddy Practice", "Prize: the winner deals 10 damage to their opponent"),
        ("Body Blow", "If they do, you take 8 damage"),
        ("Ginger Root", "a card you control or have in your hand"),
        ("Unconscious Troll", "a second card you control"),
        ("Pensieve", "may play cards from under"),
        ("Exhibition Match", "a total of 4 Lessons"),
        ("Parseltongue", "a Snake card, discard the chosen card"),
        ("Crookshanks", "into their deck and draw 4 cards"),
        ("Viktor, Durmstrang Champion", "(b) take 2 damage"),
        ("Hooch Watches Practice", "on its owner's side"),
        ("Fleur, Beauxbatons Champion", "with another card"),
        ("Lynch, Irish Seeker", "draw 1 card if you wish, then put"),
        ("Confiscated!", "copies of the chosen card"),
        ("Alchemy", "2 Lessons, reveal them and add"),
        ("Gringotts Vault Key", "1 card and add"),
        ("Ravenclaw Match", "the winner searches their deck for up to 2 Lessons and puts them"),
        ("The Three Broomsticks Inn", "up to 4 damage in total to themselves next turn"),
    ],
)
def test_a_text_says_who_does_what_to_which_cards(card, words):
    assert words in RULES.describe(POOL[card]).text


def test_the_board_says_how_far_an_adventure_and_a_match_have_come():
    game = Scene(Layout(play="Slytherin Match", hand="Stupefy"), Layout(play="Through the Arch"))
    game.game.active.actions = 5
    game.use("Through the Arch").use("Through the Arch")
    assert game.them.card("Through the Arch").remarks() == ["2 of 4 Actions skipped"]
    game.use("Through the Arch").use("Through the Arch").play("Stupefy")
    assert game.me.card("Slytherin Match").remarks() == ["Player 1 at 5 of 15 damage, Player 2 at 0 of 15 damage"]
