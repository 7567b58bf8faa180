"""What a list says of itself besides its card lines: totals, shared counts, second thoughts and signatures."""

import pytest

from hpdeck.analysis.runs.matchup import arrange
from hpdeck.cards.naming import names_in
from hpdeck.decks.reading import parse_deck
from hpdeck.decks.writing import convert_deck
from hpdeck.errors import DeckFileError
from hpdeck.legality.collection import load_collection
from hpdeck.legality.validation import validate
from tests.decks.lists import FIFTY, HERMIONE, codes, zones
from tests.decks.office_files import document, workbook

TOP = f"Starter: {HERMIONE}\n\n"
LESSONS = "25 Care of Magical Creatures\n24 Charms\n"
MAIN = f"{LESSONS}4 Plimpy\n4 Winged Boar\n3 Stupefy\n"
CARDS = {"Care of Magical Creatures": 25, "Charms": 24, "Plimpy": 4, "Winged Boar": 4, "Stupefy": 3}
LIST = f"{TOP}Main deck:\n{MAIN}"
MOVIC = f"Partner:\n1 Pt003 Harry Potter\n\nMain deck:\n{FIFTY}"
ROWS = [["Qty", "Card", "Zone", "Number"], [1, HERMIONE, "starter"], *([n, name, "main"] for name, n in CARDS.items())]


def strictly(content):
    return validate(parse_deck(content), on="2026-08-15", strict=True)


def assert_doubted(text, spot):
    result = strictly(text)
    assert result.verdict == "unverified"
    assert any(spot in text.splitlines()[line - 1] for error in result.errors for line in error.lines)


@pytest.mark.parametrize("total", ["Main deck (61)", "//deck-59", "Total: 64", "Main: 60, Side: 3", "Deck is 64 cards"])
def test_a_total_that_disagrees_is_doubted(total):
    assert_doubted(f"{TOP}{total}\n{MAIN}\nSideboard:\n2 Argus Filch\n", total)


def test_the_totals_of_a_sideboard_and_of_a_type_are_checked():
    assert_doubted(f"{LIST}Sideboard (3)\n2 Argus Filch\n", "Sideboard")
    assert_doubted(LIST.replace("4 Plimpy", "Creatures (9)\n4 Plimpy"), "Creatures")


@pytest.mark.parametrize("total", ["Main deck (60)", "//deck-1", "Deck 2", "Total: 61", "Total: 63", "Lessons (49)"])
def test_a_total_that_agrees_in_any_fair_way_passes(total):
    assert strictly(f"{TOP}{total}\n{MAIN}\n//sideboard-1\n2 Argus Filch\n").verdict == "legal"


@pytest.mark.parametrize(
    "line", ["4 Plimpy+", "4 Plimpy ++", "4 Plimpy ➕", "4 Plimpy ❌", "4 Plimpy # not playing it"]
)
def test_a_sign_beside_a_card_is_doubted(line):
    assert not strictly(LIST.replace("4 Plimpy", line))


@pytest.mark.parametrize("cell", ["+1", "x2"])
def test_a_count_in_the_number_column_is_doubted(cell):
    rows = [*ROWS[:-1], [*ROWS[-1], cell]]
    assert_doubted("\n".join(",".join(map(str, row)) for row in rows), cell)


@pytest.mark.parametrize("heading", ["Other", "Misc:", "Swaps", "Possible subs:", "## Alternates (7)"])
def test_a_list_that_is_full_only_with_a_doubtful_pile_is_unverified(heading):
    assert_doubted(LIST.replace("4 Winged", f"\n{heading}\n4 Winged"), heading)


def test_other_is_the_sideboard_after_a_full_deck_and_a_group_after_other_groups():
    assert zones(parse_deck(f"{LIST}\nOther\n2 Argus Filch\n")) == (HERMIONE, CARDS, {"Argus Filch": 2})
    assert strictly(f"{TOP}Lessons\n{LESSONS}Creatures\n4 Plimpy\n4 Winged Boar\nOther\n3 Stupefy\n")


@pytest.mark.parametrize("heading", ["Sideboard (4 of each):", "Sideboard (playsets)"])
def test_a_count_for_several_cards_is_doubted(heading):
    assert_doubted(f"{LIST}\n{heading}\nArgus Filch\nFreeze!\n", heading.splitlines()[-1])


@pytest.mark.parametrize(
    "remark",
    [
        *("# swapped Plimpy for Wand Shop", "# Peeves instead of Stupefy", "Took out a Stupefy", "Also Ginny"),
        *("Starter is actually Ginny", "also peevs"),
        *("Edit: cut Plimpy, it never did anything", "My dog ate a Stupefy last night", "# no Stupefy after all"),
        *("PS the boars are out", "# Peeves goes over the top", "Strategy\nStupefy is only here for show"),
    ],
)
def test_a_second_thought_is_doubted(remark):
    assert_doubted(f"{LIST}\n{remark}\n", remark.splitlines()[-1])


@pytest.mark.parametrize(
    ("text", "card"),
    [(f"{LIST}\nmake the three Stupefy Peeves\n", "Stupefy"), (f"{MOVIC}\nbumped Rubeus Hagrid up to 3\n", "Hagrid")],
)
def test_a_second_thought_is_put_down_to_the_card_that_it_names(text, card):
    (error,) = strictly(text).errors
    assert card in error.message.rpartition('"')[2]
    assert "not counted" not in error.message


@pytest.mark.parametrize(
    "remark",
    [
        *("make that five boars", "bumped Charms up to 26", "Charms down to nineteen", "Cut a boar."),
        *("# going to 5 on the boars", "Sideboard is doubled for the finals", "my sideboard is up to 16 now"),
        *("2 spells", "14 followers", "make it 5 plimpies"),
    ],
)
def test_a_new_number_for_a_card_or_a_zone_is_doubted(remark):
    assert_doubted(f"{LIST}\nSideboard:\n3 Argus Filch\n\n{remark}\n", remark)


@pytest.mark.parametrize("note", ["# standing in for Peeves", "// really Peeves", "# and a parallel", "|||||", "✓✓✓"])
def test_a_note_on_a_card_that_may_change_it_is_doubted(note):
    assert_doubted(LIST.replace("4 Plimpy", f"4 Plimpy {note}"), note)


@pytest.mark.parametrize(
    "note", ["# good against Peeves", "||||", "$0.50", "- 0,50 €", "@ £1.20 each", "($2)", "$0.50 $2.00"]
)
def test_a_price_or_a_harmless_note_changes_nothing(note):
    result = strictly(LIST.replace("4 Plimpy", f"4 Plimpy {note}"))
    assert (result.verdict, *zones(result.deck)) == ("legal", HERMIONE, CARDS, {})


@pytest.mark.parametrize("stray", ["2 spells", "14 followers", "8 Creatures"])
def test_a_count_of_other_things_is_no_card_in_a_full_deck(stray):
    for text in (f"{LIST}\n{stray}\n", f"{stray}\n\n{LIST}"):
        result = validate(parse_deck(text), on="2026-08-15")
        assert (result.verdict, *zones(result.deck)) == ("legal", HERMIONE, CARDS, {})


def test_a_count_of_a_type_may_stand_for_the_cards_that_a_deck_lacks():
    assert strictly(LIST.replace("3 Stupefy", "3 spells")).verdict == "unverified"


@pytest.mark.parametrize("line", ["**Format** - Classic", "format = classic", "Classic format"])
def test_a_format_is_read_without_its_colon(line):
    assert strictly(f"{line}\n{LIST}").format.name == "classic"


@pytest.mark.parametrize(
    "remark", ["Event: Winter Cup (Classic format)", "Classic tournament decklist", "# for the classic event"]
)
def test_a_format_named_in_passing_is_doubted_where_it_matters(remark):
    assert_doubted(f"{remark}\n\n{LIST}", remark)
    assert validate(parse_deck(f"{remark}\n\n{LIST}"), format="revival", on="2026-08-15", strict=True)
    assert strictly(f"{remark}\nFormat: revival\n\n{LIST}")
    assert strictly(f"{remark}\n\n{TOP}Main deck:\n4 Accio\n56 Charms\n")


def test_a_second_thought_in_a_movic_list_is_doubted():
    assert_doubted(f"{MOVIC}\nハグリッド追加\n", "追加")
    assert_doubted(MOVIC.replace("Harry Potter", "Harry Potter or Draco"), "Draco")


@pytest.mark.parametrize(
    "ending",
    [
        *("Best,\nRon", "221 Baker Street", "07700 900123", "+44 20 7946 0958", "Table 4", "👍 2", "Also, good luck!"),
        *(
            "2 questions: is there parking?",
            "Hermione is my starter",
            "I updated the list",
            "# Plimpy is a good blocker",
            *("How it plays:\nAttack with Plimpy and finish with Stupefy.", "Signed: R. Patel"),
            *("3 likes", "27 Views", "49 Lessons", "The boars won me two games", "I love all four boars"),
        ),
    ],
)
def test_a_signature_or_small_talk_changes_nothing(ending):
    result = strictly(f"{LIST}\nSideboard:\n2 Argus Filch\n\n{ending}\n")
    assert (result.verdict, *zones(result.deck)) == ("legal", HERMIONE, CARDS, {"Argus Filch": 2})


@pytest.mark.parametrize(
    "opening", ["Hi Ron, here is my list", "Creatures: 8, Spells: 3, Lessons: 49", "# I might cut Stupefy later"]
)
def test_a_greeting_a_summary_or_a_musing_changes_nothing(opening):
    assert strictly(f"{opening}\n\n{LIST}").verdict == "legal"


@pytest.mark.parametrize("heading", ["How to play:", "My turns:", "Notes", ""])
@pytest.mark.parametrize("steps", [1, 2, 3])
def test_numbered_notes_are_no_cards(heading, steps):
    notes = ["1. Play lessons early", "2. Attack with Plimpy when you can", "3. Keep a full hand"][:steps]
    result = validate(parse_deck("\n".join([LIST, heading, *notes])), on="2026-08-15")
    assert (result.verdict, *zones(result.deck)) == ("legal", HERMIONE, CARDS, {})


@pytest.mark.parametrize("notes", ["1. Play lessons early\n2. Add a Peeves", "1. Peeves", "1. Add 2 more Plimpy"])
def test_numbered_notes_hide_no_card(notes):
    assert not strictly(f"{LIST}\nHow to play:\n{notes}\n")


@pytest.mark.parametrize("note", ["(+ foil)", "+ promo", "<- gone", "←不採用"])
def test_a_plus_or_an_arrow_beside_a_card_is_doubted(note):
    assert_doubted(LIST.replace("4 Plimpy", f"4 Plimpy {note}"), note)


@pytest.mark.parametrize(
    ("label", "mark", "verdict"),
    [("採用", "×", "unverified"), ("Status", "❌", "unverified"), ("Keep", "no", "unverified"), ("Foil", "x", "legal")],
)
def test_a_column_that_marks_some_cards_is_doubted_unless_it_is_harmless(label, mark, verdict):
    rows = [[*ROWS[0][:3], label], *ROWS[1:-1], [*ROWS[-1], mark]]
    assert strictly("\n".join(",".join(map(str, row)) for row in rows)).verdict == verdict


@pytest.mark.parametrize("tag", ["[spoiler=Peeves x1][/spoiler]", '<span title="1 Peeves"></span>'])
def test_a_card_in_a_tags_label_is_doubted(tag):
    assert_doubted(f"{LIST}{tag}\n", tag)


def test_a_tags_label_may_be_small_talk_or_head_the_sideboard():
    result = strictly(f"[spoiler=Click to see]\n{LIST}[/spoiler]\n[spoiler=Sideboard]\n2 Argus Filch\n[/spoiler]")
    assert (result.verdict, *zones(result.deck)) == ("legal", HERMIONE, CARDS, {"Argus Filch": 2})


@pytest.mark.parametrize(
    "remark",
    [
        *("Plus a lesson, forgot to type it", "sorry, 11 lessons of the blue kind not 10", "I took two cards out"),
        *("Double all the sideboard numbers", "there is one more spell in it"),
    ],
)
def test_a_change_to_unnamed_cards_is_doubted(remark):
    assert_doubted(f"{LIST}\nSideboard:\n3 Argus Filch\n\n{remark}\n", remark)


@pytest.mark.parametrize("remark", ["I kept a hand with 2 lessons", "I might add a lesson", "Sorry, my cards are old"])
def test_talk_of_cards_changes_nothing(remark):
    assert strictly(f"{LIST}\n{remark}\n").verdict == "legal"


def test_a_card_taken_out_by_a_part_of_its_japanese_name_is_doubted():
    *others, last = MOVIC.splitlines()
    text = "\n".join([*others, f"{last.split()[0]} S01-013\n"])
    assert strictly(text).verdict == "legal"
    assert_doubted(f"{text}\n組分けは抜きました\n", "組分け")


def test_a_forums_tags_are_no_part_of_a_name():
    assert codes(parse_deck(LIST.replace("4 Plimpy", "[*]4 [card]Plimpy[/card]"))) == []


def test_hidden_rows_and_hidden_text_are_doubted():
    assert strictly(workbook({"Deck": ROWS}))
    assert not strictly(workbook({"Deck": ROWS}, lambda sheet: setattr(sheet.row_dimensions[5], "hidden", True)))
    assert not strictly(
        document(LIST.splitlines(), lambda file: setattr(file.paragraphs[-1].runs[0].font, "hidden", True))
    )


@pytest.mark.parametrize("joint", [", ", "; Deck: ", ". Main deck: "])
@pytest.mark.parametrize("form", ["{0} {1}", "{1} x{0}"])
@pytest.mark.parametrize("leader", [HERMIONE, "Draco Malfoy, Slytherin"])
def test_a_whole_list_on_one_line(joint, form, leader):
    line = f"Starter: {leader}{joint}" + ", ".join(form.format(count, name) for name, count in CARDS.items())
    assert (zones(deck := parse_deck(line)), codes(deck)) == ((leader, CARDS, {}), [])
    assert (zones(deck := parse_deck(f"{line}, Sideboard: 2 Accio")), codes(deck)) == (
        (leader, CARDS, {"Accio": 2}),
        [],
    )


def test_a_deck_is_played_as_validation_settles_it():
    deck = parse_deck("Starter: Flitwick\n4 Accio\n56 Charms")
    assert (
        arrange(deck, None, format="classic", on=None, seed=1, turns=5).conditions.deck.leader
        == "Professor Filius Flitwick"
    )


def test_a_day_before_the_game_is_one_error():
    assert [error.code for error in validate(parse_deck(MOVIC), on="2025-01-01").errors] == ["not-in-format"]


def test_a_loss_names_its_card_in_the_chosen_language():
    with names_in("ja"):
        deck = parse_deck(f"{MOVIC}Sideboard:\n1 01-003\n")
        assert "01-003 ハリー・ポッター" in " ".join(convert_deck(deck, "online-battle").losses)


def test_a_row_that_would_swell_in_memory_is_refused(monkeypatch):
    monkeypatch.setattr("hpdeck.decks.office.MAX_WORKBOOK_TAGS", 1000)
    with pytest.raises(DeckFileError, match="1,000 XML tags"):
        parse_deck(workbook({"Deck": [list(range(400))]}))


def test_a_collection_may_pass_a_decks_limits(tmp_path):
    entries = ", ".join(['{"count": 900, "name": "Accio"}'] * 7)
    files = {
        "a.json": (f'{{"version": 1, "game": "wizards", "main": [{entries}]}}'.encode(), 6300),
        "a.docx": (document(["900 Accio"] * 7), 6300),
        "a.txt": (b"1,200 Accio\nAccio x1500\nNimbus 2000\n", 2 * 999),
    }
    for name, (content, copies) in files.items():
        (tmp_path / name).write_bytes(content)
        assert load_collection(tmp_path / name).copies["Accio"] == copies
