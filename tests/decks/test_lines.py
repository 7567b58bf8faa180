"""One line at a time."""

import pytest

from hpdeck.decks.deck import Zone
from hpdeck.decks.reading import parse_deck
from tests.decks.lists import codes

BOOK = "The Standard Book of Spells (Grade 1)"


def wizards(line):
    return parse_deck(f"//deck\n{line}\n")


def movic(line):
    return parse_deck(f"Partner: Pt001\n{line}\n")


@pytest.mark.parametrize(
    "line",
    [
        *("4 Accio", "4x Accio", "4X Accio", "4 x Accio", "x4 Accio", "4× Accio", "4\tAccio", "04 Accio", "4Accio"),
        *("4xAccio", "4 - Accio", "4-Accio", "4. Accio", "4) Accio", "4: Accio", "(4) Accio", "[4] Accio", "4,Accio"),
        *("Accio x4", "Accio ×4", "Accio×4", "Accio x 4", "Accio 4x", "Accio 4", "Accio\t4", "Accio (4)", "Accio [4]"),
        *("Accio (x4)", "Accio - 4", "Accio: 4", "Accio, 4", "Accio;4", "Accio *4", "Accio 4枚", "4 copies of Accio"),
        *(
            "- 4 Accio",
            "* 4 Accio",
            "• 4x Accio",
            "> 4 Accio",
            "- [ ] 4 Accio",
            "**4 Accio**",
            "4 **Accio**",
            "`4 Accio`",
        ),
        *(
            "**4** Accio",
            "*4 Accio*",
            "4 *Accio*",
            "4 _Accio_",
            "4 [[Accio]]",
            '4 "Accio"',
            '"4 Accio"',
            "```4 Accio```",
        ),
        *("4 [Accio](https://example.org/a)", "<li>4 Accio</li>", "4 Accio<br>", "4&nbsp;Accio", "| 4 | Accio |"),
        *(
            "4\u00a0Accio",
            "\u200b4 Ac\u200bcio",
            "４　Ａｃｃｉｏ",
            "  4   ACCIO  ",
            "4.0 Accio",
            "4x Accio x4",
            "7. 4 Accio",
        ),
        *(
            "4 Accio # for turn 2",
            "4 Accio // keep",
            "4 Accio <- new",
            "4 Accio (Spell)",
            "4 Accio (foil)",
            "4 Accio,,",
        ),
    ],
)
def test_ways_to_write_four_copies(line):
    deck = wizards(line)
    assert (deck.main, codes(deck)) == ({"Accio": 4}, [])


@pytest.mark.parametrize(
    "line",
    [
        *(
            "2 Hermione Granger (bs)",
            "2 Hermione Granger (BS 9)",
            "2 Hermione Granger [BS]",
            "2 Hermione Granger (BS) 9",
        ),
        *(
            "2 Hermione Granger (Base Set)",
            "2 [BS] Hermione Granger",
            "2 Hermione Granger BS 9",
            "Hermione Granger (bs) x2",
        ),
        *(
            "Hermione Granger x2 (BS)",
            "2 Hermione Granger (BS9)",
            "2 Hermione Granger - Base",
            "2\tHermione Granger\tBS",
        ),
        *("2 Hermione Granger (BS 9/116)", "Hermione Granger (BS) 2", "2 Hermione Granger (bs) (holo)"),
    ],
)
def test_ways_to_write_a_set(line):
    deck = wizards(line)
    assert ([(e.count, e.card.id, e.printing) for e in deck.entries], codes(deck)) == (
        [(2, "Hermione Granger", "BS")],
        [],
    )


@pytest.mark.parametrize(
    ("line", "cards"),
    [
        ("Forest Troll", {"Forest Troll": 1}),
        ("2 4 Privet Drive", {"4 Privet Drive": 2}),
        ("4 4 Privet Drive", {"4 Privet Drive": 4}),
        ("4 Privet Drive x2", {"4 Privet Drive": 2}),
        ("4x Privet Drive", {"4 Privet Drive": 4}),
        ("4\tPrivet Drive", {"4 Privet Drive": 4}),
        ("2 Privet Drive (bs)", {"4 Privet Drive": 2}),
        ("12 Years in Azkaban", {"12 Years in Azkaban": 1}),
        ("3 12 Years in Azkaban", {"12 Years in Azkaban": 3}),
        ("5 Points from Gryffindor (aah)", {"5 Points from Gryffindor": 1}),
        ("Platform 9 3/4", {"Platform 9 3/4": 1}),
        ("Platform 9¾ x2", {"Platform 9 3/4": 2}),
        ("Platform 9 3/4 3", {"Platform 9 3/4": 3}),
        ("2 Diagon Alley (bs)", {"Diagon Alley": 2}),
        ("Quidditch Cup", {"Quidditch Cup": 1}),
        (BOOK, {BOOK: 1}),
        ("2 The Standard Book of Spells [Grade 1] (da)", {BOOK: 2}),
        ("The Standard Book of Spells, Grade 4", {"The Standard Book of Spells, Grade 4": 1}),
        ("The Standard Book of Spells, Grade 4 x2", {"The Standard Book of Spells, Grade 4": 2}),
        ("Hogwarts: A History x2", {"Hogwarts: A History": 2}),
        ("1 Dobby’s Disappearance", {"Dobby's Disappearance": 1}),
        ("1 Dobby&#39;s Help", {"Dobby's Help": 1}),
        ("1 Dobbyâ€™s Help", {"Dobby's Help": 1}),
        ("2 fred and george weasley", {"Fred & George Weasley": 2}),
        ("2 Fred &amp; George Weasley", {"Fred & George Weasley": 2}),
        ("2 Prof Severus Snape", {"Professor Severus Snape": 2}),
        ("2 Hermione - Top Student", {"Hermione, Top Student": 2}),
        ("2 Potions (Fourth Year)", {"Potions, Fourth Year": 2}),
        ("11 CoMC", {"Care of Magical Creatures": 11}),
        ("24 Quidditch Lessons", {"Quidditch": 24}),
        ("9 Lesson: Charms", {"Charms": 9}),
        ("9 Charms (Lesson)", {"Charms": 9}),
        ("2 Venomous Tentacula Juice", {"Venomous Tentacular Juice": 2}),
        ("5 Potions (bs)\n7 Potions (aah)", {"Potions": 12}),
        ("4 Accio, 2 Harry, Second Year; 1 Fang", {"Accio": 4, "Harry, Second Year": 2, "Fang": 1}),
        ("Accio x4, Fang x2", {"Accio": 4, "Fang": 2}),
        ("Creatures: 2 Fang, 3 Doxy", {"Fang": 2, "Doxy": 3}),
    ],
)
def test_awkward_names(line, cards):
    deck = wizards(line)
    assert (deck.main, codes(deck)) == (cards, [])


@pytest.mark.parametrize(
    ("line", "cards", "code"),
    [
        ("4 Stupify", {"Stupefy": 4}, "corrected"),
        ("Cleansweep 7", {"Cleansweep Seven": 1}, "corrected"),
        ("Acio (4)", {"Accio": 4}, "corrected"),
        ("3 Forest Trolls", {"Forest Troll": 3}, "corrected"),
        ("12 Years in Azkban", {"12 Years in Azkaban": 1}, "corrected"),
        ("4 Forest Troll (gof)", {"Forest Troll": 4}, "corrected"),
        ("4 Forest Troll (BS 1)", {"Forest Troll": 4}, "corrected"),
        ("4 Forest Troll (xyz)", {"Forest Troll": 4}, "corrected"),
        ("4 Forest Troll - my favourite", {"Forest Troll": 4}, "assumed"),
        ("4 Venomous Tentacular", {}, "ambiguous-card"),
        ("1 Hermione Granger (Top Student)", {}, "ambiguous-card"),
        ("2 Charms (Fifth Year)", {}, "unknown-card"),
        ("2 Stupify (xyz)", {}, "unknown-card"),
        ("4 01-003 Harry Potter\n4 Accio\n4 Fang", {"Accio": 4, "Fang": 4}, "unknown-card"),
        ("12 Adventures", {}, "unknown-card"),
        ("0 Accio", {}, "ignored"),
        ("// 4 Accio", {}, "assumed"),
        ("4 Accio # 2 more?", {"Accio": 4}, "assumed"),
        ("4 Accio # good against Peeves", {"Accio": 4}, "ignored"),
        ("~~4 Accio~~", {}, "assumed"),
        ("https://example.org/deck", {}, "ignored"),
        ("Player: Player 1", {}, "ignored"),
        *((line, {}, "bad-line") for line in ("-1 Accio", "Accio x-1", "+2 Accio", "1.5 Accio", "2-3 Accio", "4")),
        *((line, {}, "bad-line") for line in ("1000 Charms", "1,000 Charms", "4 Accio x2", "9" * 900 + " Accio")),
    ],
)
def test_a_doubtful_line_is_reported_with_its_number(line, cards, code):
    deck = wizards(line)
    assert (deck.main, codes(deck)) == (cards, [(code, 2)])


def test_a_negative_count_does_not_shrink_the_deck():
    deck = parse_deck("61 Charms\n-1 Accio\n")
    assert (deck.size(), codes(deck)) == (61, [("bad-line", 2)])


def test_an_unknown_card_counts_and_has_suggestions():
    deck = wizards("3 Owl Emporium")
    assert deck.size() == 3
    assert deck.problems[0].suggestions[0] == "Eeylops Owl Emporium"
    assert "pool update" not in deck.problems[0].fix


@pytest.mark.parametrize("deck", [lambda: wizards("3 Forest Trull (OOTP 12)"), lambda: movic("3 02-001 Harry Potter")])
def test_a_card_from_a_later_set_points_to_an_update(deck):
    (problem,) = deck().problems
    assert problem.code == "unknown-card"
    assert "hpdeck pool update" in problem.fix


@pytest.mark.parametrize(
    "line",
    [
        *("4 01-003", "4 01-003a", "01-003 4", "01-003x4", "01-003ax4", "01-003,4", "4,01-003", "4x01-003", "4 1-003"),
        *("Harry Potter 01-003 x4", "4 Harry Potter (01-003)", "01-003 x4 Harry Potter", "01-003 4 Harry Potter"),
        *(
            "ハリー・ポッター【SR】【01-003】 4枚",
            "４　０１－００３",
            "・01ー003 ハリー・ポッター×4",
            "4枚 01-003",
            "【01-003】ハリーポッター4枚",
        ),
        *("4 01-003 (holo)", "4 01-003 Harry", "4 01-003 Harry Potter SR", "4 01-003 ハリー・ポッター / Harry Potter"),
        "4 01-003 Harry Potter (cost 5, AP 6/DP 6)",
    ],
)
def test_ways_to_write_a_movic_card(line):
    deck = movic(line)
    assert (deck.game, deck.main, codes(deck)) == ("movic", {"01-003": 4}, [])


@pytest.mark.parametrize(
    ("line", "cards"),
    [
        ("01-080 9と3/4番線", {"01-080": 1}),
        ("9と3/4番線 01-080 3枚", {"01-080": 3}),
        ("01-080 Platform 9 3/4", {"01-080": 1}),
        ("2 Platform 9 3/4 01-080", {"01-080": 2}),
        ("01-003,01-003a 01-004", {"01-003": 2, "01-004": 1}),
        ("2 Hedwig", {"01-072": 2}),
        ("杖【ST】 2枚", {"S01-012": 2}),
        ("2 s01-012\n2 S01-012a", {"S01-012": 4}),
    ],
)
def test_awkward_movic_lines(line, cards):
    deck = movic(line)
    assert (deck.main, codes(deck)) == (cards, [])


@pytest.mark.parametrize(
    ("line", "size"), [("01-006 Harry Potter", 1), ("4 01-006 Harry Potter", 4), ("01-006 (young Harry Potter) 3", 3)]
)
def test_a_number_with_another_cards_name_is_ambiguous(line, size):
    deck = movic(line)
    assert (deck.main, deck.size(), codes(deck)) == ({}, size, [("ambiguous-card", 2)])
    assert {"01-006", "01-003"} <= set(deck.problems[0].suggestions)
    assert "Draco Malfoy" in deck.problems[0].message


def test_a_shared_name_is_ambiguous_and_each_choice_is_described():
    (problem,) = movic("4 ハリー・ポッター").problems
    assert (problem.code, len(problem.suggestions)) == ("ambiguous-card", 12)
    assert "01-003 Harry Potter (cost 5, AP 6/DP 6)" in problem.fix


def test_beside_a_name_that_nothing_has_the_number_decides():
    deck = movic("4 01-003 The Boy Who Lived")
    assert (deck.main, codes(deck)) == ({"01-003": 4}, [("corrected", 2)])


def test_partner_and_mp_numbers_find_their_zones():
    deck = parse_deck("4 01-003\nMP-001\npt003a\n")
    assert [(entry.zone, entry.card.id) for entry in deck.entries] == [
        (Zone.MAIN, "01-003"),
        (Zone.TOKEN, "MP-001"),
        (Zone.LEADER, "Pt003"),
    ]
    assert movic("1 Pt003").main == {"Pt003": 1}
