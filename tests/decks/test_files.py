"""Each kind of file: encodings, reading, writing and limits."""

import json

import pytest

from hpdeck.decks.deck import Zone
from hpdeck.decks.reading import load_deck, parse_deck, parse_decks
from hpdeck.decks.writing import convert_deck
from hpdeck.errors import DeckFileError, UsageError
from tests.decks.lists import HERMIONE, SIXTY, SIXTY_CARDS, codes, contents, zones

SMALL = (HERMIONE, {"Accio": 4, "Harry, Second Year": 2}, {"Fang": 1})
SMALL_TEXT = f"Sideboard\n1 Fang\nDeck\n4 Accio\n2 Harry, Second Year\nStarter\n{HERMIONE}\n"
SMALL_CSV = f'count,name,zone\n4,Accio,main\n2,"Harry, Second Year",main\n1,Fang,side\n1,{HERMIONE},starter\n'


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_encodings_and_line_ends(encoding, line_end):
    deck = parse_deck("2 Dobby’s Help\nFang ×2\n1 Nonsense\n".replace("\n", line_end).encode(encoding))
    assert (deck.main, codes(deck)) == ({"Dobby's Help": 2, "Fang": 2}, [("unknown-card", 3)])


@pytest.mark.parametrize("text", ["ヘドウィグ【01-072】２枚\n", "01-072 2枚\n", "01-072×2\n", "2 ﾍﾄﾞｳｨｸﾞ\n"])
@pytest.mark.parametrize("encoding", ["cp932", "utf-16-le"])
def test_japanese_encodings(text, encoding):
    deck = parse_deck(text.encode(encoding))
    assert (deck.main, codes(deck)) == ({"01-072": 2}, [])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (b"# only a comment\n", "no decklist"),
        (bytes(range(256)) * 4, "not text"),
        (b"\0" * 100, "not text"),
        (b"PK\x03\x04....", "damaged"),
        (b"\xd0\xcf\x11\xe0....", "old or password-protected"),
        (b"4 Accio\n" * 300_000, "too large"),
        (b"4 Accio\n" * 5_001, "5,001 lines"),
        (b"4 " + b"a" * 2_000, "line 1 is too long"),
        (b"Dear diary\n" * 400, "not a decklist"),
        (b"999 Charms\n" * 6, "5,000 cards"),
        (b'{"a":' * 5_000, "nested"),
        (b"[" + b'{"a":[' * 5_000, "nested"),
        (b'{"version": 1, "game": "wizards", "main": [', "not valid JSON"),
        (b'{"version": 2}', "upgrade hpdeck"),
        (b'{"cards": []}', "neither"),
        (b'{"version": 1, "game": "wizards", "sideboard": []}', "sideboard"),
        (b'{"version": 1, "game": "wizards", "main": [], "main": []}', "twice"),
        (b'{"version": 1, "game": "wizards", "main": [{"count": -1, "name": "Accio"}]}', r"main\[0\].count"),
        (b'[{"name": "x", "cardIds": [4]}]', r"\[0\].cardIds\[0\]"),
        (b'```json\n[{"cardIds": ["01-003"]}]\n```', "code fence"),
        (b"[]", "0 decks"),
        (b"<deck>" + b"<a>" * 5_000, "nested"),
        (b"<deck><superzone>", "not valid XML"),
        (
            b'<!DOCTYPE d [<!ENTITY a "Accio">]><deck><superzone><card><name>&a;</name></card></superzone></deck>',
            "DOCTYPE",
        ),
        (b'<?xml version="1.0"?><Deck><Cards Name="Island"/></Deck>', "not a LackeyCCG deck"),
        (b"<deck><meta><game>magic</game></meta><superzone/></deck>", "another game"),
        (b'count,name\n4,"Accio\n4,Fang\n', "line 2 .* unclosed quote"),
        (b"qty,card,qty\n4,Accio,2\n", "two columns"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_gets_one_line_that_names_the_cause(content, cause):
    with pytest.raises(DeckFileError, match=cause) as raised:
        parse_deck(content, file="my.deck")
    assert "my.deck" in str(raised.value)
    assert "\n" not in str(raised.value)


def test_a_missing_file_or_a_folder_is_named(tmp_path):
    for path in (tmp_path / "none.txt", tmp_path):
        with pytest.raises(DeckFileError, match="cannot read"):
            load_deck(path)


@pytest.mark.parametrize(
    "text",
    [
        SMALL_CSV,
        f"sep=;\nBoard;Card Name;QTY\n\nMain;Accio;4,0\n;;\nMain;Harry, Second Year;2\nSB;Fang;1\nLeader;{HERMIONE};\n",
        f"Quantity\tCard\tSection\n4\tAccio\t\n2\tHarry, Second Year\t\n1\tFang\tSideboard\n1\t{HERMIONE}\tCharacter\n",
        f"zone,count,name\nside,1,Fang\nmain,4,Accio\n,2,Harry, Second Year\nstarter,1,{HERMIONE}\n",
        f"Starter,{HERMIONE}\n\nQty,Card,Notes\n4x,Accio,good\n2,Harry, Second Year\n6,Total,\n"
        "Sideboard,,\nQty,Card\n1,Fang\n",
        f'Card,Main,Side,Type\nAccio,4,,Spell\n"Harry, Second Year",2,0,Character\nFang,,1,\n{HERMIONE},1,,Starter\n',
        f"| Count | Card | Deck |\n|---|---|---|\n| 4 | Accio | Main |\n"
        f"| 2 | Harry, Second Year | Main |\n| 1 | Fang | Side |\n| 1 | {HERMIONE} | Starter |\n",
    ],
)
def test_csv_as_spreadsheets_save_it(text):
    deck = parse_deck(text)
    assert (zones(deck), codes(deck)) == (SMALL, [])


def test_a_csv_title_row_is_the_name():
    assert parse_deck(f"Troll Toll,,\n,,\n{SMALL_CSV}").name == "Troll Toll"


def test_csv_without_zones_is_read_like_a_typed_list():
    rows = SIXTY.replace("4 ", "4,").replace("6 ", "6,")
    deck = parse_deck(f"Count,Name\n1,{HERMIONE}\n{rows},\n2,Fang\n")
    assert zones(deck) == (HERMIONE, SIXTY_CARDS, {"Fang": 2})


def test_a_csv_number_column_may_hold_counts_collectors_numbers_or_movic_numbers():
    assert parse_deck("Card,Number\nForest Troll,4\nCharms,12\n").main == {"Forest Troll": 4, "Charms": 12}
    assert parse_deck(f"Card,Number\n{HERMIONE},9\nDiagon Alley,48\n").main == {HERMIONE: 1, "Diagon Alley": 1}
    assert zones(parse_deck("枚数,カード番号\n1,Pt003\n4,01-003a\n")) == ("Pt003", {"01-003": 4}, {})


def test_a_faulty_csv_row_is_a_problem_on_its_line():
    deck = parse_deck("count,name,zone\n-1,Accio,\nfour,Accio,\n2,,\n1,Fang,attic\n0,Doxy,\n3,Doxy,maybe\n,Errol,\n")
    bad = [("bad-line", line) for line in (2, 3, 4, 5)]
    assert (deck.main, codes(deck)) == ({"Errol": 1}, [*bad, ("ignored", 6), ("ignored", 7), ("assumed", 8)])


def test_a_csv_row_is_not_taken_for_a_heading_or_a_comment():
    assert codes(parse_deck("count,name,zone\n4,,main\n#REF!,Accio,main\n")) == [("bad-line", 2), ("bad-line", 3)]


def test_a_csv_deck_column_separates_decks():
    text = "deck,qty,card\nOne,4,Accio\nOne,1,Fang\nTwo,2,Doxy\n"
    assert [(deck.name, deck.size()) for deck in parse_decks(text)] == [("One", 5), ("Two", 2)]
    assert parse_deck(text, deck="two").main == parse_deck(text, deck=2).main == {"Doxy": 2}
    with pytest.raises(UsageError, match=r"holds 2 decks; give --deck(?s:.*)2  Two"):
        parse_deck(text)


def test_csv_cells_cannot_run_as_formulas_and_still_come_back():
    deck = parse_deck("count,name\n1,'=SUM(A1)\n1,@cmd\n")
    text = convert_deck(deck, "csv").text
    assert "1,'=SUM(A1)," in text
    assert "1,'@cmd," in text
    assert [entry.text for entry in parse_deck(text).entries] == ["=SUM(A1)", "@cmd"]


def test_untap_has_its_exact_layout_with_the_main_deck_first():
    deck = parse_deck(SMALL_TEXT.replace("4 Accio", "4 The Standard Book of Spells (Grade 1)"))
    assert convert_deck(deck, "untap").text == (
        "//deck-1\n4 The Standard Book of Spells [Grade 1]\n2 Harry, Second Year\n\n"
        f"//sideboard-1\n1 Fang\n\n//play-1\n1 {HERMIONE}\n"
    )


def test_lackey_has_one_element_a_copy_and_escapes_text():
    text = convert_deck(parse_deck("2 Fred & George Weasley\n1 a<x & y>z\n"), "lackey").text
    assert text.count("Fred &amp; George Weasley</name><set>Quidditch_Cup</set></card>") == 2
    assert "<game>harrypottertcg</game>" in text
    assert parse_deck(text).entries[1].text == "a<x & y>z"


def test_a_lackey_pile_is_reported():
    card = "<card><name>Accio</name></card>"
    deck = parse_deck(f'\n<?xml version="1.0"?><deck>\n<superzone name="Binder">\n{card}</superzone></deck>')
    assert (deck.entries, codes(deck)) == ((), [("ignored", 4)])


def test_proxies_use_image_names_and_merge_the_zones():
    conversion = convert_deck(parse_deck("3 Fred & George Weasley\nSB: 1 Fred and George Weasley\n"), "proxies")
    assert (conversion.text, conversion.losses) == ("4 FredGeorgeWeasley\n", ("the zones are merged into one list",))


def test_markdown_escapes_text_and_can_be_pasted_back():
    assert "# \\<b\\>\\*hi" in convert_deck(parse_deck('{"version":1,"game":"movic","name":"<b>*hi"}'), "markdown").text
    assert zones(parse_deck(convert_deck(parse_deck(SMALL_TEXT), "markdown").text)) == SMALL


def test_online_battle_is_an_array_with_a_number_for_each_copy():
    deck = parse_deck("Name: 速攻\nPt003a\n2 S01-012\n1 S01-012a\nMP-002\n")
    assert json.loads(convert_deck(deck, "online-battle").text) == [
        {"name": "速攻", "partnerId": "Pt003a", "mpCardId": "MP-002", "cardIds": ["S01-012", "S01-012", "S01-012a"]}
    ]
    assert parse_deck('{"partnerId": "Pt003", "cardIds": ["01-003"]}').size(Zone.LEADER) == 1


@pytest.mark.parametrize(
    ("text", "kind", "lost"),
    [
        ("Name: Toll\n4 Accio", "untap", '"Toll"'),
        ("Format: classic\n4 Accio", "csv", "--format classic"),
        ("4 Forest Troll (bs)", "untap", "printings"),
        ("4 Accio # keep", "json", "1 comment"),
        ("4 Accio\n-1 Fang\n//maybe\n1 Doxy", "text", "lines 2 and 4"),
        ("4 01-003\nSB: 2 01-072", "online-battle", "2 Hedwig (side)"),
        ("4 Plimpy", "lackey", "lacks Plimpy"),
    ],
)
def test_a_conversion_says_what_it_loses(text, kind, lost):
    (loss,) = convert_deck(parse_deck(text), kind).losses
    assert lost in loss


@pytest.mark.parametrize("kind", ["text", "json"])
def test_our_own_kinds_lose_nothing(kind):
    deck = parse_deck(f"Name: Toll\nFormat: classic\n{SMALL_TEXT}Deck\n1 Forest Troll (bs)\n1 Pet Wombat (xyz)")
    conversion = convert_deck(deck, kind)
    copy = parse_deck(conversion.text)
    assert (copy.name, copy.format, contents(copy), conversion.losses) == ("Toll", "classic", contents(deck), ())


def test_a_kind_must_suit_the_game():
    with pytest.raises(UsageError, match="online-battle"):
        convert_deck(parse_deck("4 01-003"), "lackey")
    with pytest.raises(UsageError, match="unknown kind"):
        convert_deck(parse_deck("4 Accio"), "cockatrice")
