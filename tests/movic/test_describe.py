from dataclasses import replace

import pytest

from hpdeck.cards.model import PLink, PrintedText
from hpdeck.engine.movic.abilities.conditions import Condition
from hpdeck.engine.movic.abilities.effects import Effect
from hpdeck.engine.movic.abilities.kinds import Ability, Linked
from hpdeck.engine.movic.abilities.selectors import Cards, Group, Selector
from hpdeck.engine.movic.definitions import definitions
from hpdeck.engine.rulebook import Lineup
from tests.movic.decks import RULES, goldfish
from tests.movic.scenario import POOL, SLYTHERIN, TROLL


def describe(card):
    return RULES.describe(POOL[card])


def test_only_the_two_undefined_keywords_are_unmodelled():
    assert {card.id for card in POOL if not RULES.describe(card).modelled} == {"01-015", "01-044"}
    assert "Teamwork" in describe("01-015").missing
    assert "Taunt" in describe("01-044").missing


def test_every_definition_is_of_a_card_and_has_the_p_links_that_its_facts_have():
    for card, abilities in definitions().items():
        partners = [ability.partner for ability in abilities if isinstance(ability, Linked)]
        links = {
            PLink(kind="name" if partner.name else "tag", value=partner.name or partner.tags[0]) for partner in partners
        }
        assert links == set(POOL[card].plinks), card


def test_every_tag_and_name_that_a_definition_asks_for_exists():
    def filters(node):
        if isinstance(node, Cards):
            yield node
        elif isinstance(node, tuple | list):
            for part in node:
                yield from filters(part)
        elif isinstance(node, Ability | Effect | Condition | Selector | Group):
            yield from filters(list((node.__getstate__() or {}).values()))

    found = list(filters(list(definitions().values())))
    assert len(found) > 100
    assert {tag for cards in found for tag in cards.tags} <= {tag for card in POOL for tag in card.keywords}
    assert {cards.name for cards in found if cards.name} <= {card.name for card in POOL}


def test_each_ability_has_a_line():
    assert describe("01-016").text.splitlines() == [
        "[P-Link Gryffindor] Enter: Draw a card.",
        "BREAK: Draw 2 cards, then discard a card.",
    ]
    assert describe(TROLL).text == ""


def test_the_text_tells_a_price_from_a_step_that_may_be_skipped():
    assert "in Main. If you do, ready this." in describe("01-012").text
    assert describe("01-040").text == "BREAK: You may ready one of your Characters. Then take this into your hand."


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("01-004", {"P-Link", "Haste"}),
        ("01-024", {"Block", "Counterattack", "BREAK"}),
        ("01-076", {"Use", "Magic", "BREAK", "then"}),
        ("S01-012", {"Equip", "Always", "AP/DP"}),
        (TROLL, set()),
    ],
)
def test_the_glossary_has_the_keywords_used_and_no_others(card, words):
    assert set(dict(describe(card).glossary)) == words


@pytest.mark.parametrize("card", ["01-006", "01-035", "01-053", "S01-011", "S01-012", SLYTHERIN])
def test_removal_defence_and_stats_need_an_opponent(card):
    assert describe(card).needs_opponent


@pytest.mark.parametrize("card", ["01-004", "01-016", "01-076", "Pt003", TROLL])
def test_speed_and_cards_do_not(card):
    assert not describe(card).needs_opponent


def test_a_goldfish_flatters_a_feeble_attacker():
    assert describe("01-070").flattered
    assert not describe(TROLL).flattered


@pytest.mark.parametrize(
    ("number", "undersold"),
    [("01-028", True), ("01-031", True), ("S01-003", True), ("S02-005", True), ("01-069", False)],
)
def test_a_feeble_card_is_undersold_instead_if_its_ability_does_nothing_to_a_goldfish(number, undersold):
    text = describe(number)
    assert (bool(text.needs_opponent), bool(text.flattered)) == (undersold, not undersold)


def test_an_imported_card_says_that_it_is_undefined_and_plays_with_its_stats():
    card = replace(POOL[TROLL], id="99-001", cost=1, printed=PrintedText(rules="Some ability."))
    assert "not defined" in RULES.describe(card).missing
    assert len(goldfish(Lineup(POOL[SLYTHERIN], (card,) * 50)).turns) == 5


def test_an_imported_card_with_no_text_is_fully_played():
    assert RULES.describe(replace(POOL[TROLL], id="99-002", printed=PrintedText())).modelled


def test_curve_turns():
    assert [RULES.curve_turn(POOL[card], first=True) for card in ("01-075", TROLL, SLYTHERIN)] == [1, 3, None]
