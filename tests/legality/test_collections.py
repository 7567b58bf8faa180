import pytest

from hpdeck.cards.pool import load_pool
from hpdeck.decks.reading import parse_deck
from hpdeck.legality.collection import load_collection
from tests.event.forms import workbook
from tests.legality.lists import DAY, check, errors, movic, wizards


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(**texts):
        for name, text in texts.items():
            (tmp_path / name).write_text(text, "utf-8")

    return write


def test_a_sealed_deck_counts_its_leader_and_sideboard_against_the_pool_but_no_basic_lesson():
    pool = parse_deck("1 Hermione Granger\n3 Accio\n1 Dean Thomas")
    assert errors(wizards("2 Accio", side=["1 Accio"]), collection=pool) == []
    assert errors(wizards("1 Dean Thomas", starter="Dean Thomas"), collection=pool) == ["not-in-collection"]
    short = check(wizards("3 Accio", side=["1 Accio"]), collection=pool)
    assert [(error.message, error.lines) for error in short.errors] == [
        ("4 copies of Accio; the collection has 3.", (4, 7))
    ]
    assert (short.verdict, short.also_legal_in) == ("illegal", [])


def test_a_movic_deck_needs_no_mp_card_from_the_pool():
    assert errors(movic(after=["1 MP-001"]), collection=parse_deck(movic())) == []


def test_validate_tells_of_a_line_of_the_pool_that_it_could_not_read(cli, files):
    files(deck=wizards("2 Accio"), pool="1 Hermione Granger\n2 Zzyzx the Unprinted")
    run = cli("validate", "deck", "--collection", "pool", "--on", DAY)
    assert (run.code, "pool:2" in run.err, "not-in-collection" in run.out) == (1, True, True)


def test_search_keeps_to_what_is_owned(cli, files):
    files(pool="1 Accio\n1 Forest Troll")
    found = cli("search", "t:spell | t:lesson", "--collection", "pool", "--json").json
    lessons = {"Care of Magical Creatures", "Charms", "Potions", "Quidditch", "Transfiguration"}
    assert {card["id"] for card in found} == {"Accio", *lessons}


def test_search_and_card_follow_a_format_file(cli, files):
    files(cube='extends = "revival"\nallowed = ["Accio", "Stupefy", "Dean Thomas"]\nbanned = ["Stupefy"]')

    def found(query):
        return [card["id"] for card in cli("search", query, "--format", "cube", "--json").json]

    assert (found("-t:lesson"), found("is:banned")) == (["Accio", "Dean Thomas"], ["Stupefy"])
    assert cli("card", "Doxy", "--format", "cube", "--json").json["legality"]["cube"] == "not in format"
    assert cli("search", "--format", "cube", "--game", "movic").code == 2


def test_missing_is_for_one_deck_at_a_time_unless_together(cli, files):
    files(a=wizards("3 Accio", side=["1 Accio"]), b=wizards("2 Accio", "2 Doxy"), pool="1 Hermione Granger\n3 Accio")
    assert cli("missing", "a", "b", "--collection", "pool", "--json").json["missing"] == {"Accio": 1, "Doxy": 2}
    together = cli("missing", "a", "b", "--collection", "pool", "--together", "--json").json
    assert together["missing"] == {"Accio": 3, "Doxy": 2, "Hermione Granger": 1}


def test_missing_goes_by_number_in_movic(cli, files):
    files(deck=movic("4 01-003a"), pool=movic("1 01-003", size=47))
    assert cli("missing", "deck", "--collection", "pool", "--json").json["missing"] == {"01-003": 3}


def test_missing_writes_a_list_for_the_proxy_printer_and_replaces_no_input(cli, files, tmp_path):
    files(deck=wizards("2 Fred & George Weasley"), pool="1 Hermione Granger")
    run = ("missing", "deck", "--collection", "pool", "--to", "proxies")
    assert cli(*run).out == "2 FredGeorgeWeasley\n"
    assert [cli(*run, "-o", "out").code for _ in range(2)] == [0, 2]
    assert (tmp_path / "out").read_text() == "2 FredGeorgeWeasley\n"
    assert cli(*run, "-o", "pool", "--force").code == 2


def test_a_card_that_cannot_be_identified_is_not_taken_as_owned(cli, files):
    files(deck=wizards("2 Zzyzx the Unprinted"), pool="1 Hermione Granger")
    out = cli("missing", "deck", "--collection", "pool").out
    assert "that could be read" in out and "Zzyzx" in out


@pytest.mark.parametrize(
    "content",
    [
        "My collection:\n3 Doxy\n\nWishlist:\n4 Accio\n",
        "Base\n1 Doxy\n\nQuidditch Cup\n2 Doxy\n",
        "Name,Have,Want\nDoxy,3,4\nAccio,,4\nFumos,0,1\n",
        "Card;Set;Normal;Foil;Location\nDoxy;QC;2;1;Binder\n",
        "Count,Tradelist Count,Name\n3,1,Doxy\n",
        workbook(Collection=[["Qty", "Name"], [2, "Doxy"]], Binder=[["1 Doxy"]], Wishlist=[["4 Accio"]]),
    ],
    ids=range(6),
)
def test_collections_as_collectors_keep_them(tmp_path, content):
    (tmp_path / "owned").write_bytes(content.encode() if isinstance(content, str) else content)
    collection = load_collection(tmp_path / "owned")
    assert collection.copies == {"Doxy": 3}
    assert [problem for problem in collection.problems if problem.severity == "error"] == []


def test_a_collection_may_be_far_larger_than_a_deck_and_of_both_games(files):
    cards = [*load_pool("wizards"), *load_pool("movic")]
    files(owned="".join(f"20 {card.id}\n" for card in cards) + "2 Zzyzx\n")
    collection = load_collection("owned")
    assert collection.copies == {card.id: 20 for card in cards}
    assert [problem.lines for problem in collection.problems] == [(len(cards) + 1,)]
