"""`does:`, `deals` and `like:`. The expected roles are model-labelled, from the cards' printed text."""

import pytest

import hpdeck
from hpdeck.engine.roles import ROLES

CARDS = {
    "Draught of Living Death": "damage removal",
    "Body Blow": "damage self-damage",
    "Aragog": "boost",
    "Colin's Camera": "mill draw",
    "Restricted Section": "removal lesson-removal",
    "Transfiguration Exam": "removal sweep",
    "Parseltongue": "removal bounce",
    "Dobby's Disappearance": "bounce extra-actions",
    "History of Magic": "discard peek",
    "Obliviate": "discard",
    "Billywig": "draw self-discard",
    "Errol": "dig ramp",
    "World Cup Tickets": "search deploy",
    "Hagrid and the Stranger": "recursion",
    "Wide Awake with Worry": "damage recursion",
    "Madam Pomfrey": "heal",
    "Love Potion": "prevention",
    "Bravado": "cost-reduction",
    "Golden Snitch": "win",
    "Aragog's Lair": "buff",
    "Charms": "",
    # Whose side a step is on: a price is no removal, and a lost Action is no extra one.
    "Norbert": "",
    "Norwegian Ridgeback": "",
    "Blast-Ended Skrewts": "",
    "Vanishing Step": "lock",
    "Voldemort Revealed": "lock",
    "Peeves Causes Trouble": "damage",
    "01-003": "revive",
    "01-004": "haste",
    "01-009": "removal",
    "01-012": "ready",
    "01-020": "weaken rest",
    "01-030": "lock rest",
    "01-048": "ramp",
    "01-049": "bounce",
    "01-054": "",
    "01-061": "ready",
    "01-068": "",
}


def found(query, **options):
    return [card.id for card in hpdeck.search(query, **options)]


def test_cards_have_these_roles_and_no_others():
    assert {name: " ".join(hpdeck.card_profile(name).does) for name in CARDS} == CARDS
    assert set(" ".join(CARDS.values()).split()) == set(ROLES)


@pytest.mark.parametrize(
    ("query", "role"), [("does:removal", "removal"), ("does:extra actions", "extra-actions"), ("does:tutor", "search")]
)
def test_a_role_finds_its_cards(query, role):
    assert CARDS.keys() & set(found(query)) == {name for name, roles in CARDS.items() if role in roles.split()}


def test_deals_is_the_most_that_one_use_can_deal():
    deals = {"Draught of Living Death": 12, "Morsmordre": 8, "Enough Stamps": 6, "Red Sparks": 3}
    deals |= dict.fromkeys(["Flying Laps", "Tresspasser in the Riddle House", "Norbert"])

    assert {name: hpdeck.card_profile(name).deals for name in deals} == deals
    assert deals.keys() & set(found("deals>=8")) == {"Draught of Living Death", "Morsmordre"}


def test_replacements_come_nearest_first():
    healers = hpdeck.search("like:Elixir of Life")
    assert (len(healers), "Elixir of Life" in found("like:Elixir of Life")) == (20, False)
    assert all("heal" in profile.does for profile in healers.found)
    assert (healers.found[0].card.types, healers.found[0].card.lesson) == (("Spell",), "Potions")
    assert found("like:01-041")[0] == "01-042"  # the twins differ only in each other's names
    assert found("like:Stupefy l:potions", limit=3) == found("like:Stupefy l:potions")[:3]


@pytest.mark.parametrize(("query", "cause"), [("does:removl", "does:removal"), ("like:harry", "like:.Harry Potter")])
def test_a_mistyped_role_or_card_is_an_error(query, cause):
    with pytest.raises(hpdeck.QueryError, match=cause):
        hpdeck.search(query)


def test_card_shows_its_roles(cli):
    assert "  Does         bounce, extra-actions\n" in cli("card", "Dobby's Disappearance").out
    assert cli("card", "Morsmordre", "--json").json["deals"] == 8
