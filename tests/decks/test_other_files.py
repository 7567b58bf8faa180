"""Workbooks, documents, Revelio's files, chats and sign-up forms."""

import json

import pytest
from openpyxl.styles import Font

from hpdeck.decks.editing import edit_file
from hpdeck.decks.reading import load_deck, parse_deck, parse_decks
from hpdeck.decks.writing import convert_deck
from hpdeck.errors import DeckFileError
from tests.decks.lists import FIFTY, HERMIONE, SIXTY, SIXTY_CARDS, codes, zones
from tests.decks.office_files import document, text_box, with_part, workbook

WHOLE = (HERMIONE, SIXTY_CARDS, {"Fang": 2})
STARTER = f"Starter: {HERMIONE}"
ROWS = [[count, name] for name, count in SIXTY_CARDS.items()]
TABLE = [[STARTER], ["Qty", "Card"], *ROWS]
SIDE_BY_SIDE = [[STARTER], ["Qty", "Card", "", "Sideboard qty", "Sideboard card"], [*ROWS[0], "", 2, "Fang"], *ROWS[1:]]
FILES = {
    "a sheet for each zone": lambda: workbook({"Starter": [[HERMIONE]], "Main": ROWS, "Side": [["Fang", 2]], "X": []}),
    "other columns on each sheet": lambda: workbook({"Deck": TABLE, "My side": [["Card", "Copies"], ["Fang", 2]]}),
    "a sheet of results": lambda: workbook({"A": [*TABLE, ["Side"], [2, "Fang"]], "Log": [["Round 1", "won 2-0"]]}),
    "side by side": lambda: workbook({"A": SIDE_BY_SIDE}),
    "side by side in CSV": lambda: "".join(",".join(map(str, row)) + "\n" for row in SIDE_BY_SIDE),
    "all in one cell": lambda: workbook({"A": [[f"{STARTER}\n{SIXTY}Sideboard\n2 Fang"]]}),
    "tables under headings": lambda: document([STARTER, TABLE[1:], "Sideboard", [["Card", "Qty"], ["Fang", 2]]]),
    "a column for each zone": lambda: document([STARTER, [["Main deck", "Sideboard"], [SIXTY, "2 Fang"]]]),
    "a text box": lambda: document([STARTER, *SIXTY.splitlines()], text_box("Sideboard\n2 Fang")),
}


@pytest.mark.parametrize("layout", FILES)
def test_cells_and_paragraphs_in_the_usual_layouts(layout):
    deck = parse_deck(FILES[layout]())
    assert (zones(deck), codes(deck)) == (WHOLE, [])


def test_sheets_that_each_hold_a_deck_are_several_decks():
    decks = parse_decks(workbook({"One": TABLE, "Side": [[2, "Fang"]], "Two": [["Pt003"], [FIFTY]]}))
    assert [(deck.name, deck.game, deck.side) for deck in decks] == [
        ("One", "wizards", {"Fang": 2}),
        ("Two", "movic", {}),
    ]


def test_a_problem_names_its_sheet_and_row(cli):
    run = cli("validate", "-", stdin=workbook({"Deck": TABLE, "Side": [[], [4, "Peeves"]]}))
    assert '--> standard input, sheet "Side", row 2\n    2 | 4 | Peeves\n' in run.out


def test_what_is_struck_out_is_not_counted():
    book = workbook({"A": TABLE}, lambda sheet: setattr(sheet["B3"], "font", Font(strike=True)))
    letter = document(SIXTY.splitlines(), lambda file: setattr(file.paragraphs[0].runs[0].font, "strike", True))
    assert (codes(parse_deck(book)), codes(parse_deck(letter))) == ([("bad-line", 3)], [("assumed", 1)])
    assert parse_deck(book).size() == parse_deck(letter).size() == 56


def test_a_picture_may_hold_cards():
    assert codes(parse_deck(with_part(workbook({"A": TABLE}), "xl/media/image1.png", b""))) == [("assumed",)]


@pytest.mark.parametrize("command", ["add", "remove"])
def test_a_workbook_is_never_edited(cli, tmp_path, command):
    path = tmp_path / "my.xlsx"
    path.write_bytes(content := workbook({"A": TABLE}))
    run = cli(command, path, "Accio")
    assert (run.code, "hpdeck convert" in " ".join(run.err.split()), path.read_bytes()) == (2, True, content)


@pytest.mark.parametrize("command", ["validate", "show"])
def test_a_sign_up_form_gets_a_pointer_to_event(cli, command):
    cards = f"{STARTER}\n{SIXTY}{SIXTY}"
    for form in (
        f'Timestamp,Name,Your list\n1/2/2026,A,"{cards}"\n',
        workbook({"A": [["Email", "Deck"], ["a", cards]]}),
    ):
        run = cli(command, "-", stdin=form)
        assert (run.code, "`hpdeck event`" in " ".join(run.err.split())) == (2, True)


def test_revelio_text_has_a_set_and_number_for_every_card():
    deck = parse_deck(f"Name: Toll\nFormat: classic\n{STARTER}\n4 Forest Troll\nSB: 2 Facing the Dragon\n")
    conversion = convert_deck(deck, "revelio")
    assert conversion.text == (
        f"// Toll (Classic)\n\n// Character\n{HERMIONE} (BS 9)\n\n// Main deck (4)\n4x Forest Troll (BS 85)\n\n"
        "// Sideboard (2)\n2x Facing the Dragon (TT 4)\n"
    )
    assert (conversion.losses, parse_deck(conversion.text).problems) == ((), ())


def test_revelio_files_are_edited_in_their_own_style(tmp_path):
    text, saved = tmp_path / "my.txt", tmp_path / "my.json"
    text.write_text(convert_deck(parse_deck(f"{STARTER}\n4 Accio\n"), "revelio").text)
    saved.write_text(json.dumps({"character": None, "main": [{"cardId": "da-27-the-leakey-cauldron", "quantity": 1}]}))
    for path in (text, saved):
        edit_file(path, add=["2 Forest Troll"], leader=HERMIONE)
    assert text.read_text().endswith("\n2x Forest Troll (BS 85)\n")
    assert json.loads(saved.read_text())["main"][1] == {"cardId": "bs-85-forest-troll", "quantity": 2}
    deck = load_deck(saved)
    assert (zones(deck), codes(deck)) == ((HERMIONE, {"The Leaky Cauldron": 1, "Forest Troll": 2}, {}), [])


def test_fenced_lists_are_several_decks_and_fenced_zones_are_one():
    whole = f"```\n{STARTER}\n{SIXTY}```\n"
    first, second = parse_decks(f"{whole}Sideboard: 2 Fang\nand my other one\n{whole}")
    assert (zones(first), second.side) == (WHOLE, {})
    assert zones(parse_deck(f"{whole}Sideboard\n```\n2 Fang\n```")) == WHOLE


def test_a_stamp_before_each_message_is_no_part_of_it():
    deck = parse_deck("".join(f"[12/03/2026, 21:14:05] Player 4: {line}\n" for line in [STARTER, *SIXTY.splitlines()]))
    assert (zones(deck), codes(deck)) == ((HERMIONE, SIXTY_CARDS, {}), [])


def test_a_file_may_hold_2000_decks_and_no_more():
    assert len(parse_decks("Name: A\n4 Accio\n" * 2000)) == 2000
    with pytest.raises(DeckFileError, match="2,000 decks"):
        parse_decks("Name: A\n4 Accio\n" * 2001)


def test_exports_name_what_their_programs_look_for():
    (saved,) = json.loads(convert_deck(parse_deck(f"Pt003\n{FIFTY}"), "online-battle").text)
    proxies = convert_deck(parse_deck("Harry vs Draco\nOut of Bounds 3rd Floor\nFacing the Dragon\n"), "proxies")
    assert saved["mpCardId"] == "MP-001"
    assert proxies.text == "1 HarryVersusDraco\n1 OutOfBoundsThirdFloor\n1 FacingTheDragon\n"
