"""Lists in organisers' forms and players' chats, most of them Japanese: read right, or else left unverified."""

import pytest

from hpdeck.decks.reading import parse_deck
from hpdeck.errors import DeckFileError
from hpdeck.legality.validation import validate
from tests.decks.lists import HERMIONE, SIXTY, SIXTY_CARDS
from tests.decks.office_files import workbook

DAY = "2026-09-01"
HARRY, RON = "ハリー・ポッター", "ロン・ウィーズリー"
CARDS = [
    ("S01-006", "シェーマス・フィネガン", 4),
    ("S01-007", "ディーン・トーマス", 2),
    ("S01-008", "フレッド・ウィーズリー", 4),
    ("S01-009", "ジョージ・ウィーズリー", 4),
    ("01-003", HARRY, 4),
    ("01-037", HARRY, 4),
    ("01-014", RON, 4),
    ("01-038", RON, 4),
    ("01-005", "ネビル・ロングボトム", 4),
    ("01-040", "パーシー・ウィーズリー", 4),
    ("01-076", "アロホモラ", 4),
    ("S01-012", "杖", 4),
    ("S01-013", "組分け儀式", 4),
]
WITH_A_FIFTH = [(*CARDS[0][:2], 5), (*CARDS[1][:2], 1), *CARDS[2:]]
PARTNER, PARTNER_ROW = f"パートナー：Pt003 {HARRY}\n", ["パートナー", "Pt003", HARRY]
HEADER = ["カード番号", "カード名", "枚数"]
STARTER = f"Starter: {HERMIONE}\n"


def lines(cards, form="{0} {1} ×{2}"):
    return "".join(form.format(*card, row=row, circled=chr(0x245F + row)) + "\n" for row, card in enumerate(cards, 1))


def as_csv(rows):
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


def as_workbook(rows):
    return workbook({"Sheet1": rows})


def numbered(rows):
    return [[number, *row] for number, row in enumerate(rows, 1)]


TEXTS = {
    "own headings": lambda c: f"{PARTNER}序盤 46枚\n{lines(c[:12])}【切り札】4枚\n{lines(c[12:])}",
    "totals": lambda c: f"{PARTNER}キャラ 10種38枚\n{lines(c[:10])}【その他】12枚\n{lines(c[10:])}以上50枚です",
    "LINE": lambda c: f'2026/08/29(土)\n9:05\tゆう\t送ります\n20:12\tゆう\t"{PARTNER}{lines(c)[:-1]}"\n20:15\t店\t了解',
    "a message each": lambda c: PARTNER + lines(c, "午後8:12\tゆう\t{0} {1} ×{2}"),
    "row numbers": lambda c: PARTNER + "番号 カード名 枚数\n" + lines(c, "{row} {0} {1} {2}"),
    "circled numbers": lambda c: PARTNER + lines(c, "{circled}{0}／{1}…{2}積み"),
    "name above number": lambda c: PARTNER + lines(c, "{1}\n{0} ×{2}"),
    "a sentence": lambda c: "パートナーはPt003、デッキは" + "、".join(f"{n}を{q}枚" for n, _, q in c) + "です。",
}
TABLES = {
    "zones": lambda c: [["区分", *HEADER], [*PARTNER_ROW, 1], *(["メイン", *row] for row in c)],
    "form": lambda c: [["氏名", "田中 花子"], ["大会名", "秋杯"], PARTNER_ROW, HEADER, *c, ["", "合計枚数", 50]],
    "two headers": lambda c: [["パートナー"], HEADER[:2], PARTNER_ROW[1:], ["メインデッキ"], HEADER, *c],
    "misleading labels": lambda c: [PARTNER_ROW, ["No.", "札", "名称", "数"], *numbered(c), [14], [15]],
    "a row a copy": lambda c: [PARTNER_ROW, ["#", *HEADER[:2]], *numbered(row[:2] for row in c for _ in range(row[2]))],
    "two blocks": lambda c: [PARTNER_ROW, HEADER * 2, *([*c[at], *c[at + 7]] for at in range(6)), c[6]],
    "no header": lambda c: [PARTNER_ROW, *numbered(c)],
}
LAYOUTS = TEXTS | {
    f"{name}, {save.__name__}": lambda c, rows=rows, save=save: save(rows(c))
    for name, rows in TABLES.items()
    for save in (as_csv, as_workbook)
}


def verdict(content, strict=True):
    return validate(parse_deck(content), on=DAY, strict=strict).verdict


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_movic_layout_is_read_card_for_card(layout):
    for cards, expected in ((CARDS, "legal"), (WITH_A_FIFTH, "illegal")):
        deck = parse_deck(LAYOUTS[layout](cards))
        assert (deck.leader.id, deck.main) == ("Pt003", {number: count for number, _, count in cards})
        assert validate(deck, on=DAY, strict=True).verdict == expected


@pytest.mark.parametrize(
    "content",
    [
        PARTNER + lines(CARDS, "{0}\nコスト：3\n枚数：{2}"),
        PARTNER + lines(CARDS, "{0}\n投入：{2}"),
        as_csv([["氏名", "パートナー"], ["田中", "Pt003"], HEADER, *CARDS]),
        as_csv([["番号", "Pt003", *(card[0] for card in CARDS)], ["枚数", 1, *(card[2] for card in CARDS)]]),
    ],
    ids=["a fact before each count", "an unknown label", "labels above their values", "a column a card"],
)
def test_a_layout_that_is_not_read_is_never_called_illegal(content):
    assert verdict(content, strict=False) == "unverified"


@pytest.mark.parametrize(
    "line",
    [
        "謎の新カード 4枚",
        "【トロール】4枚",
        "【予備】4枚",
        "【入れ替え候補】4枚",
        "杖",
        "氏名\t01-001 1枚",
        "20:15\t01-001 ×1\tです",
        "20:15\tゆう\t01-001 ×1",
    ],
)
def test_a_line_that_may_change_the_deck_does_not_pass_for_a_heading_or_a_label(line):
    assert verdict(f"{PARTNER}{lines(CARDS[:12])}{line}\n{lines(CARDS[12:])}") != "legal"


def test_a_number_beside_another_cards_name_is_not_one_card():
    assert verdict(as_workbook([PARTNER_ROW, HEADER, *CARDS[:12], ["S01-013", "トロール", 4]])) != "legal"


@pytest.mark.parametrize("save", [as_csv, as_workbook])
def test_a_zone_may_head_a_column_of_names(save):
    rows = [[count, name] for name, count in SIXTY_CARDS.items()]
    rows[0] += ["", 2, "Accio"]
    deck = parse_deck(save([["Starter", HERMIONE], ["Qty", "Main deck", "", "Qty", "Sideboard"], *rows]))
    assert (deck.main, deck.side, deck.problems) == (SIXTY_CARDS, {"Accio": 2}, ())


def test_a_short_run_of_counts_is_no_numbering():
    names = ["Accio", "Stupefy", "Peeves", "Black Bat", "Forest Troll"]
    for text in (as_csv([["#", "Card"], *numbered(zip(names))]), lines(zip(names), "{row} {0}")):
        assert parse_deck(text).main == {name: count for count, name in enumerate(names, 1)}


@pytest.mark.parametrize(
    "line", ["Five Black Bats", "five copies of Black Bat", "Black Bat (five)", "Black Bat - five"]
)
def test_a_count_may_be_a_word(line):
    assert parse_deck(f"4 Accio\n{line}\nTwelve Charms").main == {"Accio": 4, "Black Bat": 5, "Charms": 12}


@pytest.mark.parametrize(
    ("remark", "is_harmless"),
    [
        *((each, True) for each in ("(2 are foil)", "(two of them holo)", "- 1 is signed", "(incl. 1 foil)", "- MVP")),
        *((each, False) for each in ("(plus 2 foil)", "(2 foil)", "(5 are foil)", "(2 are Peeves)", "(2 are in side)")),
    ],
)
def test_a_remark_is_harmless_only_if_it_is_about_the_copies_counted(remark, is_harmless):
    deck = parse_deck(STARTER + SIXTY.replace("Accio", f"Accio {remark}"))
    assert (deck.main == SIXTY_CARDS and not deck.problems) == is_harmless


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("Hi! I am playing Ron with 4 Accio, 4 Peeves and 52 Charms. See you on Saturday!", "a line of its own"),
        ("<html><body><li>4 Accio</body></html>", "web page: open it"),
    ],
)
def test_a_list_that_cannot_be_read_says_what_to_do(text, advice):
    with pytest.raises(DeckFileError, match=advice):
        parse_deck(text)
