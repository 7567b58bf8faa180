from dataclasses import replace
from datetime import date, timedelta

import pytest

from hpdeck.cards.pool import load_pool
from hpdeck.decks.deck import Deck, Entry, Zone
from hpdeck.legality.validation import validate
from tests.legality.lists import check, errors, warnings, wizards

BOTH = pytest.mark.parametrize("format", ["classic", "revival"])


@BOTH
@pytest.mark.parametrize(("size", "expected"), [(59, ["deck-size"]), (60, []), (61, ["deck-size"])])
def test_the_main_deck_is_exactly_sixty(format, size, expected):
    assert errors(wizards(size=size), format) == expected


def test_a_size_error_says_how_many_to_add_or_remove():
    assert check(wizards(size=57)).errors[0].fix == "Add 3 cards."
    assert check(wizards(size=61)).errors[0].fix == "Remove 1 card."


@BOTH
def test_there_is_exactly_one_starter(format):
    assert errors(wizards(starter=None), format) == ["leader-count"]
    assert errors(wizards(starter="Hermione Granger\n1 Dean Thomas"), format) == ["leader-count"]
    assert errors(wizards().replace("1 Hermione", "2 Hermione"), format) == ["leader-count"]


@pytest.mark.parametrize("starter", ["Rubeus Hagrid", "Argus Filch", "Forest Troll"])
def test_the_starter_is_a_witch_or_wizard(starter):
    assert errors(wizards(starter=starter)) == ["leader-ineligible"]


def test_death_eater_may_start_and_is_not_unique():
    assert check(wizards("4 Death Eater", starter="Death Eater"), on="2026-03-15").problems == ()


@BOTH
def test_four_copies_of_a_name(format):
    assert errors(wizards("4 Accio"), format) == []
    assert errors(wizards("5 Accio"), format) == ["copy-limit"]


def test_copies_add_up_over_lines_and_each_line_is_named():
    (problem,) = check(wizards("3 Steelclaw", "3 steelclaw")).errors
    assert (problem.code, problem.cards, problem.lines) == ("copy-limit", ("Steelclaw",), (4, 5))
    assert "6 copies" in problem.message
    assert problem.fix == "Remove 2 copies."


def test_copies_add_up_over_main_deck_and_sideboard():
    assert errors(wizards("3 Accio", side=["1 Accio"])) == []
    assert errors(wizards("3 Accio", side=["2 Accio"])) == ["copy-limit"]


def test_printings_of_one_name_share_its_limit():
    assert errors(wizards("3 Hermione Granger (BS 9)", "2 Hermione Granger (BS 10)")) == ["copy-limit"]


def test_the_starter_is_not_one_of_the_four():
    assert errors(wizards("4 Hermione Granger")) == []


@pytest.mark.parametrize("lesson", ["Care of Magical Creatures", "Charms", "Potions", "Quidditch", "Transfiguration"])
def test_basic_lessons_have_no_limit(lesson):
    assert errors(wizards(f"30 {lesson}")) == []


def test_lessons_from_two_sets_are_one_card():
    result = check(wizards("5 Potions (bs)", "7 Potions (aah)"))
    assert result.legal
    assert result.deck.main["Potions"] == 12


def test_advanced_lessons_are_limited_to_four():
    advanced = [card.id for card in load_pool("wizards") if card.id.endswith((", Third Year", ", Fourth Year"))]
    lessons = [name for name in advanced if "Lesson" in load_pool("wizards")[name].types]
    assert len(lessons) >= 10
    for lesson in lessons:
        assert errors(wizards(f"4 {lesson}"), on="2026-09-01") == []
        assert errors(wizards(f"5 {lesson}"), on="2026-09-01") == ["copy-limit"]


@pytest.mark.parametrize("card", ["Philosopher's Stone", "Secret-Keeper", "Bulgaria Scores"])
def test_a_printed_limit_holds_over_main_deck_and_sideboard(card):
    assert errors(wizards(f"1 {card}"), on="2025-07-01") == []
    assert errors(wizards(f"2 {card}"), on="2025-07-01") == ["copy-limit"]
    assert errors(wizards(f"1 {card}", side=[f"1 {card}"]), on="2025-07-01") == ["copy-limit"]


def test_classic_has_no_sideboard_and_that_is_one_fault():
    assert errors(wizards("4 Accio", side=["1 Accio"]), "classic") == ["sideboard-size"]


@pytest.mark.parametrize(("day", "limit"), [("2023-10-19", 10), ("2023-10-20", 15)])
def test_the_revival_sideboard_limit_follows_the_date(day, limit):
    assert errors(wizards(side=[f"{limit} Potions"]), on=day) == []
    assert errors(wizards(side=[f"{limit + 1} Potions"]), on=day) == ["sideboard-size"]


def test_classic_admits_the_first_five_sets_only():
    one_of_each = ["1 Accio", "1 Doxy", "1 Flipendo", "1 Black Bat", "1 Manticore"]
    assert errors(wizards(*one_of_each), "classic") == []
    assert errors(wizards("1 Mimblewimble"), "classic") == ["not-in-format"]
    assert errors(wizards(starter="Katie Bell"), "classic") == ["not-in-format"]


@pytest.mark.parametrize(
    ("card", "release"),
    [
        ("Mimblewimble", date(2020, 7, 1)),
        ("Pet Cat", date(2021, 11, 1)),
        ("Acid Pops", date(2022, 11, 1)),
        ("Centaur", date(2023, 6, 1)),
        ("Depulso", date(2023, 12, 1)),
        ("Plimpy", date(2024, 7, 1)),
        ("Billywig", date(2025, 6, 1)),
        ("Unconscious Troll", date(2026, 3, 1)),
        ("Triwizard Cup", date(2026, 8, 1)),
    ],
)
def test_a_set_joins_revival_in_its_release_month(card, release):
    assert errors(wizards(f"1 {card}"), on=release - timedelta(days=1)) == ["not-in-format"]
    assert errors(wizards(side=[f"1 {card}"]), on=release - timedelta(days=1)) == ["not-in-format"]
    assert errors(wizards(f"1 {card}"), on=release) == []


@pytest.mark.parametrize(
    ("since", "card"),
    [
        *((date(2020, 6, 1), card) for card in ("Caught by Snape", "Ginny Weasley", "Ron Weasley")),
        *((date(2023, 6, 1), card) for card in ("Dobby’s Disappearance", "Escaping the Dursleys", "Peeves")),
        *((date(2024, 6, 1), card) for card in ("Hagrid Needs Help", "Invisible Ink", "Letters From No One")),
        *((date(2024, 6, 1), card) for card in ("Scribblifors", "Wand Shop")),
        (date(2025, 6, 1), "Deboning"),
    ],
)
def test_a_ban_starts_on_its_day_and_covers_the_sideboard(since, card):
    assert errors(wizards(f"1 {card}"), on=since - timedelta(days=1)) == []
    assert errors(wizards(f"1 {card}"), on=since) == ["banned"]
    assert errors(wizards(side=[f"1 {card}"]), on=since) == ["banned"]


@pytest.mark.parametrize(
    ("since", "card"),
    [
        (date(2020, 6, 1), "Dobby's Disappearance"),
        (date(2023, 6, 1), "Venomous Tentacular Juice"),
        (date(2024, 6, 1), "Deboning"),
    ],
)
def test_restricted_means_one_over_main_deck_and_sideboard(since, card):
    assert errors(wizards(f"4 {card}"), on=since - timedelta(days=1)) == []
    assert errors(wizards(f"1 {card}"), on=since) == []
    assert errors(wizards(f"2 {card}"), on=since) == ["restricted"]
    assert errors(wizards(f"1 {card}", side=[f"1 {card}"]), on=since) == ["restricted"]


@pytest.mark.parametrize(
    ("card", "day", "as_starter", "in_deck"),
    [
        ("Fred & George Weasley", "2023-05-31", ["banned"], []),
        ("Fred & George Weasley", "2023-06-01", [], []),
        ("Ron Weasley", "2023-05-31", ["banned"], ["banned"]),
        ("Ron Weasley", "2023-06-01", ["banned"], []),
        ("Ginny Weasley", "2025-12-01", ["banned"], ["banned"]),
    ],
)
def test_starter_bans_and_deck_bans_are_separate(card, day, as_starter, in_deck):
    assert errors(wizards(starter=card), on=day) == as_starter
    assert errors(wizards(f"1 {card}"), on=day) == in_deck


def test_lifting_rons_deck_ban_leaves_the_date_of_his_starter_ban():
    assert "2020-06-01" in check(wizards(starter="Ron Weasley")).errors[0].message


def test_a_ban_names_one_card():
    assert errors(wizards("4 Peeves, Picking on Ickle Firsties", starter="Ron the Brave"), on="2026-03-15") == []


def test_the_restricted_juice_is_not_the_creature():
    assert errors(wizards("2 Venomous Tentacula Juice")) == ["restricted"]
    assert errors(wizards("4 Venomous Tentacula")) == []


def test_classic_has_no_bans():
    assert errors(wizards("4 Scribblifors", "4 Dobby's Disappearance", starter="Ron Weasley"), "classic") == []


def test_one_fault_gives_one_code():
    assert errors(wizards("5 Scribblifors")) == ["banned"]
    assert errors(wizards("5 Deboning")) == ["restricted"]
    assert errors(wizards("2 Deboning"), on="2025-06-01") == ["banned"]


@pytest.mark.parametrize(
    ("starter", "card"),
    [
        ("Hermione Granger", "Hermione Granger"),
        ("Hermione Granger", "Hermione, Top Student"),
        ("Harry Triumphant", "The Famous Harry Potter"),
        ("Professor Remus Lupin", "Moony"),
        ("Fred & George Weasley", "The Weasley Twins"),
        ("Percy Weasley", "Weatherby"),
    ],
)
def test_the_same_person_as_the_starter_is_a_warning(starter, card):
    result = check(wizards(f"4 {card}", starter=starter), on="2026-03-15")
    assert result.legal
    assert [(warning.code, warning.cards) for warning in result.warnings] == [("unique-conflict", (card,))]


def test_four_copies_of_another_unique_card_pass_in_silence():
    assert check(wizards("4 Harry Potter")).problems == ()


def test_a_card_that_nothing_gives_power_for_is_a_warning():
    (warning,) = check(wizards("4 Forest Troll", "4 Vicious Wolf", "4 Accio")).problems
    assert (warning.code, warning.cards) == ("no-power", ("Forest Troll", "Vicious Wolf"))


def test_power_may_come_from_the_starter_or_an_item():
    assert warnings(wizards("4 Dungbomb", starter="Professor Severus Snape"), "classic") == []
    assert warnings(wizards("4 Dungbomb", "4 Pewter Cauldron"), "classic") == []


def test_sideboard_lessons_serve_only_the_sideboard():
    assert warnings(wizards(side=["4 Forest Troll", "4 Care of Magical Creatures"])) == []
    assert warnings(wizards("4 Forest Troll", side=["4 Care of Magical Creatures"])) == ["no-power"]


def test_a_date_past_the_known_ban_list_is_a_warning():
    assert warnings(wizards(), on="2026-03-31") == []
    assert warnings(wizards(), on="2026-04-01") == ["stale-bans"]
    assert warnings(wizards(), "classic", on="2030-01-01") == []


def test_a_deck_built_in_code_needs_no_lines():
    pool = load_pool("wizards")
    entries = (Entry(Zone.LEADER, 1, pool["Dean Thomas"], ""), Entry(Zone.MAIN, 60, pool["Accio"], ""))
    deck = Deck("wizards", entries)
    assert [(error.code, error.lines) for error in validate(deck).errors] == [("copy-limit", ())]
    assert validate(replace(deck, entries=(entries[0], Entry(Zone.MAIN, 60, pool["Charms"], "")))).legal
