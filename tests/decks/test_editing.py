import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from hpdeck.cards.names import find_card
from hpdeck.decks.diff import diff_decks
from hpdeck.decks.editing import change_deck, edit_file
from hpdeck.decks.reading import parse_deck
from hpdeck.errors import CardNotFoundError, UsageError
from tests.decks.lists import HERMIONE, SIXTY, SIXTY_CARDS, zones


@pytest.fixture
def edited(tmp_path):
    def edit(text, encoding="utf-8", **change):
        path = tmp_path / "deck"
        path.write_bytes(text.encode(encoding))
        edit_file(path, **change)
        return path.read_bytes().decode(encoding)

    return edit


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_only_the_lines_concerned_change(edited, encoding):
    lines = ["# mine", "//deck", "dobby’s help x2  # draw", "3 Pet Wombat", "-1 Oops", "1 Fang // cut?", "", "//play"]
    before = "\r\n".join([*lines, "Ron Weasley"])
    after = before.replace("x2", "x3").replace("1 Fang // cut?", "// cut?\r\n4 Accio")
    assert edited(before, encoding, add=["Dobby's Help", "4 accio"], remove=["Fang"]) == after


@pytest.mark.parametrize(
    ("before", "change", "after"),
    [
        ("4 Accio", {"add": ["2 Fang"], "side": True}, "4 Accio\n\nSideboard:\n2 Fang\n"),
        ("//deck\n4 Accio\n", {"leader": "Ron Weasley"}, "//deck\n4 Accio\n\n//play-1\n1 Ron Weasley\n"),
        ("Starter: Ron Weasley\n4 Accio\n", {"leader": HERMIONE}, f"Starting Character: 1 {HERMIONE}\n4 Accio\n"),
        ("SB: 1 Fang\n4 Accio\n", {"add": ["Doxy"], "side": True}, "SB: 1 Fang\nSB: 1 Doxy\n4 Accio\n"),
        ("- Fang\n- 4 Accio\n", {"add": ["Fang", "Doxy"]}, "- 2 Fang\n- 4 Accio\n- 1 Doxy\n"),
        ("4\tAccio\nStarting:\n1\tRon Weasley\n", {"add": ["Fang"]}, "4\tAccio\n1\tFang\nStarting:\n1\tRon Weasley\n"),
        ("1 Fang # side\n4 Accio\n", {"remove": ["Fang"]}, "// note: # side\n4 Accio\n"),
        ("4 4 Privet Drive\n", {"remove": ["4 Privet Drive"]}, "3 4 Privet Drive\n"),
        ("12 Years in Azkaban\n", {"add": ["12 Years in Azkaban"]}, "2 12 Years in Azkaban\n"),
        ("4 Accio, 2 Fang\n", {"remove": ["Accio"]}, "3 Accio\n2 Fang\n"),
        ("3 Accio\n3 accio\n1 Fang\n", {"remove": ["4 Accio"]}, "2 Accio\n1 Fang\n"),
        ("3 Pet Wombat\n1 Fang\n", {"remove": ["pet wombat"], "every_copy": True}, "1 Fang\n"),
        ("4 01-003\n1 01-072\n", {"remove": ["Harry Potter"]}, "3 01-003\n1 01-072\n"),
        ("Pt001\n01-003 2枚\n", {"add": ["01-003", "Pt003"]}, "1 Pt003 Harry Potter\n01-003 3枚\n"),
        ("count,name,set,zone\n", {"add": ["2 01-003"]}, "count,name,set,zone,number\n2,Harry Potter,,main,01-003\n"),
        (
            "Mine;\nCard;Qty;Notes\nAccio;4;good\n",
            {"remove": ["Accio"], "add": ["Fang"]},
            "Mine;\nCard;Qty;Notes\nAccio;3;good\nFang;1;\n",
        ),
        (
            "qty,card\n4,Accio\nx,Fang\n",
            {"add": ["Doxy"], "side": True},
            "qty,card,zone\n4,Accio,main\nx,Fang\n1,Doxy,side\n",
        ),
        (
            "card,main,side\nAccio,3,1\n",
            {"remove": ["Accio"], "add": ["Fang"], "side": True},
            "card,main,side\nAccio,3,\nFang,,1\n",
        ),
    ],
)
def test_an_edit_follows_the_files_own_style(edited, before, change, after):
    assert edited(before, **change) == after


def test_guessed_zones_are_written_down_before_the_deck_stops_being_full(edited):
    after = edited(f"{HERMIONE}\n\n{SIXTY}\n2 Fang\n", add=["Doxy"])
    assert after == f"Starting Character:\n{HERMIONE}\n\nMain deck:\n{SIXTY}1 Doxy\n\nSideboard:\n2 Fang\n"


def test_an_edit_does_not_bring_on_a_new_guess(edited):
    after = edited("58 Charms\n\n1 Potions\n", add=["2 Charms"])
    assert zones(parse_deck(after)) == (None, {"Charms": 60, "Potions": 1}, {})


def test_a_guessed_count_survives_an_edit(edited):
    after = edited(f"Starter: {HERMIONE}\n59 Charms\n4 Privet Drive\n", remove=["Charms"])
    assert parse_deck(after).main == {"Charms": 58, "4 Privet Drive": 1}


def test_lackey_keeps_its_comments_and_other_elements(edited):
    card = '  <card><name id="é">{}</name></card>\r\n'.format
    head, tail = '<deck><!-- é -->\r\n<superzone name="Deck">\r\n', "</superzone><notes/>\r\n</deck>"
    after = edited(head + card("Accio") * 2 + card("Nonsense") + tail, add=["Accio"], remove=["Nonsense"])
    assert after == head + card("Accio") * 3 + tail


def test_other_decks_and_keys_of_a_backup_are_kept(edited):
    saved = [{"name": name, "partnerId": "Pt003", "mpCardId": None, "cardIds": ["09-001"], "x": 1} for name in "AB"]
    after = json.loads(edited(json.dumps(saved), add=["2 01-003a"], deck="B"))
    assert after == [saved[0], saved[1] | {"cardIds": ["09-001", "01-003a", "01-003a"]}]


@pytest.mark.parametrize(
    ("change", "error", "cause"),
    [
        ({"add": ["Fang", "Owl Emporium"]}, CardNotFoundError, "Did you mean Eeylops"),
        ({"add": ["Venomous Tentacular"]}, CardNotFoundError, "fits 2 cards"),
        ({"add": ["-1 Accio"]}, UsageError, "cannot read"),
        ({"add": ["0 Accio"]}, UsageError, "cannot read"),
        ({"remove": ["5 Accio"]}, UsageError, "has 4 copies of Accio"),
        ({"remove": ["Fang"]}, UsageError, "give --side"),
    ],
)
def test_a_refused_edit_leaves_the_file_alone(tmp_path, change, error, cause):
    path = tmp_path / "deck.txt"
    path.write_text("4 Accio\nSB: 1 Fang\n")
    with pytest.raises(error, match=cause):
        edit_file(path, **change)
    assert path.read_text() == "4 Accio\nSB: 1 Fang\n"


@pytest.mark.parametrize(
    ("words", "cards"),
    [
        (["4", "Forest", "Troll", "2", "Fang"], {"Forest Troll": 4, "Fang": 2}),
        (["2", "Potions", "Homework"], {"Potions Homework": 2}),
        (["4", "Privet Drive"], {"4 Privet Drive": 4}),
        (["Forest Troll", "x2", "3 Forrest Spider"], {"Forest Troll": 2, "Forest Spider": 3}),
        (["Fang", "2 Doxy"], {"Fang": 1, "Doxy": 2}),
        (["Fang", "2", "Doxy"], {"Fang": 1, "Doxy": 2}),
    ],
)
def test_cards_may_be_split_as_a_shell_splits_them(words, cards):
    assert change_deck(parse_deck("Format: revival"), add=words).main == cards


def test_diff_goes_by_zone_and_ignores_spelling():
    old = parse_deck(f"Starter: {HERMIONE}\n{SIXTY}1 Pet Wombat")
    new = parse_deck(f"Starter: hermione granger\n{SIXTY.replace('4 Accio', 'accio x3')}1 pet wombat\nSB: 1 Accio")
    assert old.main == SIXTY_CARDS
    assert [(change.zone, change.name, change.before, change.after) for change in diff_decks(old, new)] == [
        ("main", "Accio", 4, 3),
        ("side", "Accio", 0, 1),
    ]


def test_the_other_cells_of_a_csv_keep_their_bytes(tmp_path):
    path, text = tmp_path / "my.csv", 'Qty,Card,Price,Sum\r\n"2x", Accio ,"1,5",=A2*C2\r\n1,Harry, Second Year,-1,@x'
    path.write_bytes(text.encode())
    edit_file(path, add=["Accio", "Harry, Second Year"])
    assert path.read_bytes() == text.replace("2x", "3x").replace("\n1,", "\n2,").encode()


def test_edits_at_the_same_time_all_land(tmp_path):
    path = tmp_path / "my.txt"
    path.write_text("1 Charms\n")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: edit_file(path, add=["Charms"]), range(12)))
    assert path.read_text() == "13 Charms\n"


def test_a_read_only_file_and_a_loop_of_links_are_refused(cli, tmp_path):
    path, loop = tmp_path / "my.txt", tmp_path / "loop.txt"
    path.write_text("4 Accio\n")
    path.chmod(0o444)
    loop.symlink_to(loop)
    for command in (("add", path, "Fang"), ("add", loop, "Fang"), ("convert", path, "-o", loop), ("new", loop)):
        run = cli(*command)
        assert (run.code, "read-only" in " ".join(run.err.split())) == (2, loop not in command)
    assert (path.read_text(), loop.is_symlink()) == ("4 Accio\n", True)


@pytest.mark.parametrize(("name", "meant"), [("01-37", "01-037"), ("Owl Emporium", "Eeylops Owl Emporium")])
def test_a_name_that_is_not_found_gives_its_suggestions_as_data(name, meant):
    deck = parse_deck("4 01-003" if name[0] == "0" else "4 Accio")
    for call in (lambda: find_card(name), lambda: change_deck(deck, add=[f"2 {name}"])):
        with pytest.raises(CardNotFoundError) as raised:
            call()
        assert raised.value.suggestions[0] == meant


@pytest.mark.parametrize("name", ["Hermione Granger", "ハーマイオニー・グレンジャー"])
def test_a_new_deck_looks_for_its_partner_among_the_partners(cli, name):
    assert "Partner:\n1 Pt004" in cli("new", "--partner", name).out
    assert "Starting Character:\n1 Hermione Granger" in cli("new", "--starter", "Hermione Granger").out
