"""Headings, titles, and zones that have no heading."""

import pytest

from hpdeck.decks.deck import Zone
from hpdeck.decks.fingerprint import fingerprint
from hpdeck.decks.reading import parse_deck, parse_decks
from tests.decks.lists import FIFTY, HERMIONE, SIXTY, SIXTY_CARDS, codes, zones

WHOLE = (HERMIONE, SIXTY_CARDS, {"Fang": 2})
NO_SIDE = (HERMIONE, SIXTY_CARDS, {})
STARTER = f"Starter: {HERMIONE}\n"


def kinds(deck):
    return [problem.code for problem in deck.problems]


@pytest.mark.parametrize(
    ("main", "side", "leader"),
    [
        ("//deck-1", "//sideboard-1", "//play-1"),
        ("//-deck-60", "//side:", "//starter"),
        ("//deck - 60", "/side - 2", "// Character"),
        ("// Main deck (60)", "Sideboard", "Starting:"),
        ("## MAIN DECK", "**Side Board (2 cards)**", "__Starting Character__"),
        ("[Main]", "=== SB ===", "Starting Witch/Wizard:"),
        ("Deck: 60", "Sideboard (for the finals):", "Character (1)"),
        ("60 Main", "2 card sideboard", "> Leader"),
    ],
)
def test_headings_in_any_style_and_order(main, side, leader):
    parts = [f"{main}\n{SIXTY}", f"{side}\n2 Fang\n", f"{leader}\n{HERMIONE}\n"]
    for first in range(3):
        for gap in ("", "\n"):
            deck = parse_deck(gap.join(parts[first:] + parts[:first]))
            assert (zones(deck), codes(deck)) == (WHOLE, [])


@pytest.mark.parametrize(
    "text",
    [
        f"Starting Character: {HERMIONE}\n{SIXTY}Sideboard: 1 Fang\n1 Fang\n",
        f"SB: 2 Fang\n{SIXTY}Starter - 1 {HERMIONE}\n",
        f"// Starter: {HERMIONE}\n{SIXTY}SB 2 Fang\n",
        f"{HERMIONE} (starter)\n{SIXTY}2 Fang (side)\n",
        f"starter,1,{HERMIONE}\n{SIXTY}2,Fang,sideboard\n",
        f"Character: {HERMIONE}\n\n{SIXTY}\nSide\n2 Fang\n",
        f"Starting Character\n{HERMIONE}\n\n{SIXTY}\nSideboard\nCreatures (2)\n2 Fang\n",
        f"```text\n{STARTER}{SIXTY}Total: 60\n-----\nSideboard\n2 Fang\n2 cards\n```\n",
        f"//play {HERMIONE}\n{SIXTY}(60)\n2 Fang sideboard\nMain: 60, Side: 2\n",
        f"{HERMIONE} *Starting Character*\n{SIXTY}= 60\nSide: two Fang\n",
        f"# my notes\n{STARTER}// the core\n{SIXTY}SB: 2 Fang\n",
    ],
)
def test_zones_named_beside_the_cards(text):
    deck = parse_deck(text)
    assert (zones(deck), codes(deck)) == (WHOLE, [])


@pytest.mark.parametrize(
    "form", ["{} ({})", "// {} - {}", "{1} {0}", "### {} [{}]", "{}: {}", "{}:", "{} x{}", "**{}**"]
)
def test_group_headings_are_not_cards(form):
    groups = {("Creatures", 4): "4 Forest Troll", ("Spells", 4): "4 Accio", ("Lessons", 52): "26 CoMC\n26 Charms"}
    text = "".join(f"{form.format(*group)}\n{lines}\n" for group, lines in groups.items())
    deck = parse_deck(f"Starter\n{HERMIONE}\n{text}")
    assert (zones(deck), codes(deck)) == (NO_SIDE, [])


def test_a_misspelt_heading_is_corrected():
    deck = parse_deck(f"{STARTER}{SIXTY}//sidebaord\n2 Fang\n")
    assert (zones(deck), codes(deck)) == (WHOLE, [("corrected", 6)])


def test_notes_are_reported_and_end_at_the_next_card():
    deck = parse_deck(f"Troll Toll\nby Player 1\nNotes:\nGood against trolls\n\n{SIXTY}{STARTER}")
    assert (zones(deck), codes(deck)) == (NO_SIDE, [("ignored", 2), ("ignored", 4)])


def test_character_is_a_group_when_several_follow():
    deck = parse_deck(f"{STARTER}Character (3)\n2 Peeves\n1 Ron Weasley\nSpell (4)\n4 Accio\n")
    assert zones(deck) == (HERMIONE, {"Peeves": 2, "Ron Weasley": 1, "Accio": 4}, {})


def test_character_among_other_types_leads_only_when_nothing_else_does():
    text = "Character (1)\nRon Weasley\n\nLesson (59)\n59 Charms\n"
    assert parse_deck(text).leader.id == "Ron Weasley"
    assert parse_deck(f"{HERMIONE}\n\n{text}").leader.id == HERMIONE
    assert parse_deck(text, leader=HERMIONE).size() == parse_deck(text.replace("Ron Weasley", "Peeves")).size() == 60


def test_a_lesson_name_heads_its_cards_only_when_they_add_up():
    deck = parse_deck(f"{STARTER}Charms (30)\n4 Accio\n26 Charms\n\n30 Potions\n")
    assert (deck.main, codes(deck)) == ({"Accio": 4, "Charms": 26, "Potions": 30}, [("assumed", 2)])
    assert parse_deck(f"{STARTER}Charms (4)\nAccio (4)\n").main == {"Charms": 4, "Accio": 4}


def test_a_heading_of_the_writers_own_is_reported():
    deck = parse_deck(f"{STARTER}Removal:\n4 Accio\nBig guys (2)\n2 Fang\nPet Wombat (3)\n1 Doxy\n")
    assert (deck.size(), codes(deck)) == (10, [("ignored", 2), ("ignored", 4), ("unknown-card", 6)])


@pytest.mark.parametrize("heading", ["//maybe-1", "Maybeboard:", "Considering (3)", "//face-down-1", "Extras"])
def test_other_piles_are_kept_out_and_one_that_may_be_the_sideboard_is_a_guess(heading):
    code = "assumed" if heading in ("//face-down-1", "Extras") else "ignored"
    deck = parse_deck(f"//deck\n{SIXTY}{heading}\n2 Fang\n1 Nonsense\n//play\n{HERMIONE}\n")
    assert (zones(deck), codes(deck)) == (NO_SIDE, [(code, 7, 8)])


@pytest.mark.parametrize("title", ["Troll Toll", "2024 Worlds, 1st place", "Hermione's deck v2", "Name: Troll Toll"])
def test_a_title_becomes_the_name(title):
    deck = parse_deck(f"{title}\n\n{STARTER}{SIXTY}")
    assert (deck.name, zones(deck), codes(deck)) == (title.removeprefix("Name: "), NO_SIDE, [])


@pytest.mark.parametrize("top", ["Troll Toll\n", "Quidditch\n//deck\n", f"{HERMIONE}\n\nDeck\n", "Bludgers\n\n"])
def test_a_title_that_could_be_a_card_is_reported(top):
    deck = parse_deck(f"{top}{SIXTY}{STARTER}")
    assert (deck.name, zones(deck), codes(deck)) == (top.split("\n")[0], NO_SIDE, [("assumed", 1)])


def test_a_first_line_that_is_a_card_stays_one():
    assert parse_deck(f"Fang\n{SIXTY}{STARTER}").size() == 61
    assert parse_deck(f"Stupify\n{SIXTY}{STARTER}").size() == 61
    assert codes(parse_deck(f"Pet Wombat\n59 Charms\n{STARTER}")) == [("unknown-card", 1)]
    assert codes(parse_deck("Pet Wombat\nFang\nDoxy\n")) == [("unknown-card", 1)]
    assert codes(parse_deck("Pet Wombat\n")) == [("unknown-card", 1)]


def test_lines_around_the_list_are_reported():
    closing = "Thanks to all who came along and played against me this year!"
    deck = parse_deck(f"Troll Toll\nSecond place\n\n{STARTER}{SIXTY}\n{closing}\n")
    assert (zones(deck), codes(deck)) == (NO_SIDE, [("ignored", 2), ("ignored", 10)])


@pytest.mark.parametrize(
    ("text", "expected", "guesses"),
    [
        (f"1 {HERMIONE}\n{SIXTY}", NO_SIDE, 1),
        (f"{SIXTY}\n{HERMIONE}\n", NO_SIDE, 1),
        (f"{HERMIONE}\n\n{SIXTY}\n2 Fang\n", WHOLE, 2),
        (f"{SIXTY}\n2 Fang\n\n1 {HERMIONE}\n", WHOLE, 2),
        (f"{SIXTY}\n{HERMIONE}\n\n2 Fang\n", WHOLE, 2),
        (f"//deck\n{SIXTY}\n2 Fang\n\n//play\n{HERMIONE}\n", WHOLE, 1),
        (f"{HERMIONE}\n//deck\n{SIXTY}//side\n2 Fang\n", WHOLE, 1),
        (f"//deck\n{SIXTY}//side\n2 Fang\n\n{HERMIONE}\n", WHOLE, 1),
        (f"Sideboard\n2 Fang\n\n{SIXTY}\n{STARTER}", WHOLE, 1),
        (f"Starter\n{HERMIONE}\n{SIXTY}", NO_SIDE, 1),
        (f"Troll Toll\n\n{HERMIONE}\n\n{SIXTY}", NO_SIDE, 1),
    ],
)
def test_a_zone_without_a_heading_is_assumed_when_that_leaves_a_full_deck(text, expected, guesses):
    deck = parse_deck(text)
    assert (zones(deck), kinds(deck)) == (expected, ["assumed"] * guesses)


@pytest.mark.parametrize(
    ("text", "leader", "size"),
    [
        (f"1 {HERMIONE}\n{SIXTY}1 Fang\n", None, 62),
        (f"1 Argus Filch\n{SIXTY}", None, 61),
        (f"{SIXTY}1 Doxy\n\n2 Fang\n", HERMIONE, 63),
        (f"{SIXTY}1 Hannah Abbott\n", HERMIONE, 61),
        (f"{SIXTY}\nCreatures\n2 Fang\n", HERMIONE, 62),
        (f"{SIXTY}\n2 Fang\nSideboard\n1 Doxy\n", HERMIONE, 62),
        (f"{SIXTY}1 Fang\n1 Doxy\n".replace("26 Charms", "25 Charms").replace("\n", "\n\n"), HERMIONE, 61),
    ],
)
def test_nothing_is_assumed_otherwise(text, leader, size):
    deck = parse_deck(text, leader=leader)
    assert (deck.size(), codes(deck)) == (size, [])


def test_two_starters_stay_two():
    assert parse_deck(f"//play\n{HERMIONE}\nRon Weasley\n//deck\n{SIXTY}").size(Zone.LEADER) == 2
    assert parse_deck(f"//deck\n{SIXTY}//play\n{HERMIONE}\n\nRon Weasley\n").size(Zone.LEADER) == 2


@pytest.mark.parametrize(("others", "copies"), [(59, 1), (56, 4), (20, 4)])
def test_privet_drive_is_one_copy_or_four_whichever_completes_the_deck(others, copies):
    deck = parse_deck(f"{STARTER}{others} Charms\n4 Privet Drive\n")
    assert (deck.main["4 Privet Drive"], codes(deck)) == (copies, [("assumed", 3)])


def test_privet_drive_completes_a_sideboard_too():
    assert parse_deck(f"{STARTER}{SIXTY}Sideboard\n14 Potions\n4 Privet Drive\n").size(Zone.SIDE) == 15


def test_a_named_leader_replaces_the_lists_own_and_says_so():
    deck = parse_deck(f"{STARTER}{SIXTY}", leader="harry potter")
    assert (deck.leader.id, codes(deck)) == ("Harry Potter", [("ignored", 1)])
    assert codes(parse_deck(f"{STARTER}{SIXTY}", leader=HERMIONE)) == []
    assert codes(parse_deck(SIXTY, leader="Nobody At All")) == [("unknown-card",)]


@pytest.mark.parametrize("form", ["{}. {}", "-{1}"])
def test_list_marks_on_every_line_are_not_counts(form):
    text = "\n".join(form.format(number, line) for number, line in enumerate(SIXTY.splitlines(), 1))
    assert parse_deck(text).main == SIXTY_CARDS


def test_japanese_headings():
    deck = parse_deck(
        f"■パートナー\nハーマイオニー・グレンジャー\n【メインデッキ（50枚）】\n{FIFTY}合計50枚\nMPカード\nMP-002\n"
    )
    assert (deck.leader.id, deck.size(), deck.size(Zone.TOKEN), kinds(deck)) == ("Pt004", 50, 1, ["assumed"])


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("4 Harry Potter\n4 Hedwig\n", "wizards"),
        ("4 Harry Potter\n4 Hedwig\n4 Dudley Dursley\n4 Susan Bones\n", "movic"),
        ("4 ヘドウィグ\n", "movic"),
        ("Partner:\nHarry Potter\nDeck:\n4 Hedwig\n", "movic"),
        ("Format: movic\n", "movic"),
        ("Format: movic\n4 Forest Troll\n", "wizards"),
        ("4 02-001\n", "movic"),
    ],
)
def test_the_game_is_told_from_the_list(text, game):
    assert parse_deck(text).game == game


def test_each_name_line_starts_a_deck():
    first, second = parse_decks(f"Name: One\nFormat: classic\n{SIXTY}\nName: Two\n{FIFTY}")
    assert (first.name, first.format, first.size(), second.name, second.game) == ("One", "classic", 60, "Two", "movic")


def test_one_list_in_two_spellings_and_orders_has_one_fingerprint():
    plain = fingerprint(parse_deck(f"{STARTER}{SIXTY}"))
    other = "//deck\ncharms x26\n26 CoMC\n1 Acio\n3 accio\n4 Forest Trolls (bs)\n//play\nhermione granger"
    assert fingerprint(parse_deck(other)) == plain
    assert fingerprint(parse_deck(other.replace("1 Acio", "SB: 1 Accio"))) != plain
    assert fingerprint(parse_deck(f"{STARTER}{SIXTY}1 Pet Wombat")) != plain
