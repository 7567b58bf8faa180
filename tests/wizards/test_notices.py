"""What a card says of how a goldfish misjudges it."""

import pytest

from tests.wizards.decks import POOL, RULES


def test_no_card_is_called_both_undersold_and_oversold():
    texts = {card.id: RULES.describe(card) for card in POOL}
    assert [card for card, text in texts.items() if text.needs_opponent and text.flattered] == []


@pytest.mark.parametrize(
    ("card", "undersold", "oversold"),
    [
        ("SMACK!", None, "hand only grows"),
        ("Body Blow", None, "never takes the option"),
        ("Candy Cart", None, "never solves"),
        ("Gryffindor Common Room", None, "helps both players"),
        ("Flourish and Blotts", None, "helps both players"),
        ("Smash!", "offers it no targets", None),
        ("Cobbing", "no targets for part of it", None),
        ("Swarm!", "no cards for it to count", None),
        ("Diagon Alley", "no plays for it to stop", None),
        ("Unusual Pets", "offers it no targets", None),
        ("Draco Malfoy", "never uses its hand", None),
        ("Stupefy", None, None),
        ("Owl Treats", None, None),
        ("Silhouettes in the Smoke", None, None),
    ],
)
def test_a_notice_gives_the_reason_that_is_true_of_the_card(card, undersold, oversold):
    text = RULES.describe(POOL[card])
    for notice, reason in ((text.needs_opponent, undersold), (text.flattered, oversold)):
        assert reason in notice if reason else notice is None
