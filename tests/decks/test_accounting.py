"""No counted card passes unseen, wherever it is put; and chatter does no harm. Seeded, over every layout."""

import csv
import io
import json
import random
import re

import pytest
from openpyxl.comments import Comment

from hpdeck.decks.reading import parse_deck, parse_decks
from hpdeck.decks.writing import convert_deck
from hpdeck.legality.validation import validate
from tests.decks.lists import FIFTY, HERMIONE
from tests.decks.office_files import document, text_box, with_note, workbook

DAY = "2026-08-15"
MAIN = [(4, "Plimpy"), (4, "Winged Boar"), (3, "Stupefy"), (25, "Care of Magical Creatures"), (24, "Charms")]
SIDE = [(2, "Argus Filch"), (3, "Freeze!")]


def lines(cards, form="{0} {1}"):
    return "".join(form.format(*card) + "\n" for card in cards)


def typed(form, top=f"Starter: {HERMIONE}\n\nMain deck:\n", side="\nSideboard:\n"):
    return top + lines(MAIN, form) + side + lines(SIDE, form)


PLAIN = typed("{0} {1}")
TEXTS = {
    **{kind: convert_deck(parse_deck(PLAIN), kind).text for kind in ("text", "untap", "revelio", "markdown")},
    "trailing counts": typed("{1} x{0}", f"Name: Sparks\nMy starter:\n{HERMIONE}\n\nMy deck:\n", "\n## My Sideboard\n"),
    "bullets": typed("- {1} ({0})"),
    "tabs": typed("{0}\t{1}"),
    "comments": typed("{0}x {1} # keep", f"// a note\n//play-1\n{HERMIONE}\n//deck-1\nCreatures (8)\n", "//side\n"),
    "chat": f"player_1 — Today at 9:14 PM\nhere is my list!\n```\n{PLAIN}```\nthanks (edited)\n",
    "one line": f"Starter: {HERMIONE}\nDeck: " + ", ".join(f"{name} ({count})" for count, name in MAIN) + "\n",
    "movic": f"パートナー：Pt003\n【メインデッキ】\n{FIFTY}合計50枚\n",
}
TABLES = {
    "zone column": [
        ["Qty", "Card", "Zone", "Notes"],
        [1, HERMIONE, "starter"],
        *([*card, "main"] for card in MAIN),
        *([*card, "side"] for card in SIDE),
    ],
    "sections": [
        ["My trolls"],
        ["Starter", HERMIONE],
        ["Qty", "Card"],
        *map(list, MAIN),
        ["Sideboard"],
        *map(list, SIDE),
    ],
    "facts": [[f"Starter: {HERMIONE}"], ["Card", "Cost", "Main", "Side"], *([name, 2, count] for count, name in MAIN)],
}
FAULTS = {"wizards": [(4, "Peeves"), (2, "Wand Shop"), (1, "Plimpy"), (1, "Winged Boar")], "movic": [(1, "01-001")]}
COUNTED = ["{0} {1}", "{0}x {1}", "{1} x{0}", "{1} ({0})", "{1} ×{0}", "x{0} {1}", "{0} more {1}", "{0} copies of {1}"]
BESIDE = [
    *("{line} {card}", "{line} ({card})", "{line}, {card}", "{line} // {card}", "{line} # {card}", "{line}: {card}"),
    *("{line} - also {card}", "{line}\t{card}", "{line} [side: {card}]", "{card} {line}", "~~{card}~~ {line}"),
]
ALONE = [
    *("{}", "// {}", "# {}", "## {}", "~~{}~~", "Sideboard ({})", "Note: {}", "Player: {}", "Name: {}", "> {}", "({})"),
    *("I also play {} of course", "Total: 60 + {}", "https://example.org {}", "Sam — 9:14 PM {}", "<!-- {} -->"),
]


def fault(rng, game="wizards"):
    count, name = rng.choice(FAULTS[game])
    return rng.choice(COUNTED).format(count, rng.choice([name, name.lower()]))


def verdicts(content, strict=False):
    return [validate(deck, on=DAY, strict=strict) for deck in parse_decks(content)]


def assert_caught(content, points_at_it):
    """`points_at_it` is given a line's number and its deck."""
    assert not all(verdicts(content, strict=True)), repr(content)
    for each in verdicts(content):
        # Read as one card too many, the line needs no problem of its own: the deck's size says it.
        is_oversize = each.deck.size() not in (50, 60) and not each.legal
        if is_oversize or any(points_at_it(line, each.deck) for problem in each.problems for line in problem.lines):
            return
    pytest.fail(f"no problem points at the spot in {content!r}")


def as_csv(rows, separator=","):
    output = io.StringIO()
    csv.writer(output, delimiter=separator).writerows(rows)
    return output.getvalue()


def with_fault_in_a_cell(rows, rng):
    rows, card = [list(row) for row in rows], fault(rng)
    at, column = rng.randrange(len(rows)), rng.randrange(7)
    if rng.random() < 0.3:
        rows.insert(at, [])
    rows[at] += [""] * (column + 1 - len(rows[at]))
    rows[at][column] = f"{rows[at][column]} ({card})" if rows[at][column] else card
    return rows, at + 1, card


def test_every_layout_is_legal_to_begin_with():
    for content in [*TEXTS.values(), *map(as_csv, TABLES.values()), *(workbook({"A": t}) for t in TABLES.values())]:
        assert [each.verdict for each in verdicts(content, strict=True)] == ["legal"], content


@pytest.mark.parametrize("layout", TEXTS)
def test_a_fault_on_any_line_is_caught(layout):
    rng = random.Random(layout)
    for _ in range(35):
        text = TEXTS[layout].splitlines()
        at, card = rng.randrange(len(text)), fault(rng, "movic" if layout == "movic" else "wizards")
        if rng.random() < 0.5:
            text[at] = rng.choice(BESIDE).format(line=text[at], card=card)
        else:
            text.insert(at, rng.choice(ALONE).format(card))
        assert_caught("\n".join(text), lambda line, _, at=at: line == at + 1)


@pytest.mark.parametrize("layout", TABLES)
def test_a_fault_in_any_cell_is_caught(layout):
    rng = random.Random(layout)
    for turn in range(30):
        rows, at, card = with_fault_in_a_cell(TABLES[layout], rng)
        assert_caught(as_csv(rows, rng.choice(",;\t")), lambda line, _, at=at: line == at)
        if turn % 15 == 0:
            for content in (workbook({"Deck": rows}), document([rows])):
                assert_caught(content, lambda line, deck, card=card: card in deck.excerpts[line])


def on_first_sheet(change):
    return workbook({"Deck": TABLES["sections"]}, change)


def in_a_margin(margin, text):
    return document(PLAIN.splitlines(), lambda file: getattr(file.sections[0], margin).add_paragraph(text))


ELSEWHERE = {
    "another sheet": lambda card: workbook({"Deck": TABLES["sections"], "Sheet2": [[], ["", card]]}),
    "a sheet of notes": lambda card: workbook({"Notes": [[f"and {card}"]], "Deck": TABLES["sections"]}),
    "a hidden sheet": lambda card: workbook(
        {"Old": [[card]], "Deck": TABLES["sections"]}, lambda sheet: setattr(sheet, "sheet_state", "hidden")
    ),
    "a sheet's name": lambda card: workbook({"Deck": TABLES["sections"], card: []}),
    "a cell's comment": lambda card: on_first_sheet(lambda sheet: setattr(sheet["B4"], "comment", Comment(card, "A"))),
    "a sheet's footer": lambda card: on_first_sheet(lambda sheet: setattr(sheet.oddFooter.left, "text", f"SB {card}")),
    "a header": lambda card: in_a_margin("header", card),
    "a footer": lambda card: in_a_margin("footer", card),
    "a footnote": lambda card: with_note(document(PLAIN.splitlines()), "footnote", card),
    "a comment": lambda card: with_note(document(PLAIN.splitlines()), "comment", card),
    "a text box": lambda card: document(PLAIN.splitlines(), text_box(card)),
    "a Lackey comment": lambda card: lackey().replace("</deck>", f"<!-- {card} -->\n</deck>"),
    "a Lackey element": lambda card: lackey().replace("</deck>", f"<notes>{card}</notes>\n</deck>"),
    "our JSON's name": lambda card: convert_deck(parse_deck(f"Name: {card}\n{PLAIN}"), "json").text,
    "a key of Revelio's": lambda card: json.dumps(REVELIO | {"bench": [card]}, indent=1, ensure_ascii=False),
}
REVELIO = {
    "character": "bs-9-hermione-granger",
    "main": [{"cardId": re.sub(r"\W", "-", name.lower()), "quantity": count} for count, name in MAIN],
}


def lackey():
    return convert_deck(parse_deck(PLAIN), "lackey").text


@pytest.mark.parametrize("place", ELSEWHERE)
def test_a_fault_in_any_other_part_of_a_file_is_caught(place):
    card = fault(random.Random(place))
    shown = "bench" if "Revelio" in place else card
    assert_caught(ELSEWHERE[place](card), lambda line, deck: shown in deck.excerpts[line])


CHATTER = [
    *("Hi all!", "Good luck everyone", "Cheers,", "Sent from my phone", "Thanks!", "Let me know if this is ok", "👍"),
    *("Went 3-1 at locals", "2nd place at Worlds 2024", "Round 1: won 2-0", "See you at 7", "9:14 PM", "10/11/2024"),
    *("I love Plimpy in this deck", "Hola a todos", "よろしくお願いします", "@judge can you check this?", "1 reply"),
    *("10 minutes late, sorry", "Page 1 of 2", "This deck wins by turn 6", "player_2 — Yesterday at 21:15", "-----"),
    *("Removal", "Card Draw", "**Win conditions**", "Creatures + Spells", "### Utility", "The Good Stuff", "2-drops"),
    *("Harry Potter TCG", "Early game:", "Budget Build", "Total: 60", "Version 3", "https://example.org/deck"),
]


@pytest.mark.parametrize("layout", [*TEXTS, *TABLES])
def test_chatter_and_headings_leave_a_legal_list_as_it_was(layout):
    rng = random.Random(layout)
    original = TEXTS[layout] if layout in TEXTS else as_csv(TABLES[layout])
    expected = parse_deck(original)
    for _ in range(15):
        text = original.splitlines()
        for remark in rng.sample(CHATTER, 3):
            text.insert(rng.randint(0, len(text)), remark if layout in TEXTS else as_csv([[remark]]).strip())
        (result,) = verdicts("\n".join(text))
        found = result.verdict, result.deck.leader, result.deck.main, result.deck.side
        assert found == ("legal", expected.leader, expected.main, expected.side), " / ".join(text)


@pytest.mark.parametrize(
    "line",
    ["4 Plimpy + 1", "4 Plimpy\t1", "4 Plimpy (1 foil)", "4 Plimpy and one promo", "4 Plimpy # side", "~4 Plimpy~"],
)
def test_a_count_or_a_zone_beside_a_card_is_not_passed_over(line):
    assert not all(verdicts(PLAIN.replace("4 Plimpy", line)))


@pytest.mark.parametrize(
    "heading", ["Side stuff", "// sb vs aggro", "these go in my sideboard:", "Swaps", "vs control:"]
)
def test_a_sideboard_under_any_heading_does_not_fill_the_main_deck(heading):
    short = f"Starter: {HERMIONE}\n{lines(MAIN)}".replace("24 Charms", "21 Charms")
    assert not all(verdicts(f"{short}\n{heading}\n3 Freeze!\n", strict=True))


def test_cards_after_a_gap_may_not_belong_to_the_pile_above():
    assert all(verdicts(f"{PLAIN}\nMaybe:\n4 Peeves\n", strict=True))
    assert not all(verdicts(f"{PLAIN}\nMaybe:\n2 Fang\n\n4 Peeves\n", strict=True))


@pytest.mark.parametrize("form", ["{1} IV", "{1} (lots)", "{1} ●●●", "{1}_{0}"])
def test_a_list_whose_counts_cannot_be_read_is_unverified(form):
    assert [each.verdict for each in verdicts(f"Starter: {HERMIONE}\n{lines(MAIN, form)}")] == ["unverified"]


def test_a_cut_off_name_is_taken_only_when_one_card_suits_the_format():
    deck = parse_deck("Starter: Flitwick\n60 Charms\n")
    classic, revival = (validate(deck, format=name, on=DAY) for name in ("classic", "revival"))
    assert (classic.verdict, classic.deck.leader.id) == ("legal", "Professor Filius Flitwick")
    assert (classic.also_legal_in, revival.verdict, revival.also_legal_in) == ([], "unverified", ["classic"])
    assert not validate(deck, format="classic", on=DAY, strict=True)


def test_a_message_quotes_the_line_as_it_was_typed(cli):
    assert "    4 | - **peeves** ×4\n" in cli("validate", "-", stdin=PLAIN.replace("4 Plimpy", "- **peeves** ×4")).out


def test_a_plain_word_in_a_column_is_only_doubted_as_a_card():
    header, *rows = TABLES["zone column"]
    (result,) = verdicts(as_csv([header, *([*row, "checked"] for row in rows)]))
    assert (result.verdict, [problem.code for problem in result.deck.problems]) == ("legal", ["assumed"])
