from dataclasses import replace

import pytest

from hpdeck.analysis.search import catalogue
from hpdeck.analysis.search.finding import card_profile, search
from hpdeck.cards import names
from hpdeck.cards.model import PrintedText
from hpdeck.cards.pool import Pool, bundled_pool
from hpdeck.engine.rulebook import rulebook
from hpdeck.reports.terminal import columns


def ids(run):
    assert run.code == 0, run.err
    return [card["id"] for card in run.json]


def test_json_has_the_fixed_keys_and_covers_both_games(cli):
    found = cli("search", '!"Harry Potter"', "--json").json

    assert {card["game"] for card in found} == {"wizards", "movic"}
    assert all(card["name"] == "Harry Potter" and card.keys() >= {"id", "text", "modelled"} for card in found)
    assert ids(cli("search", '!"Harry Potter"', "--game", "Wizards", "--json")) == ["Harry Potter"]


def test_a_query_may_be_several_words_and_start_with_a_dash(cli):
    assert ids(cli("search", "-k:advanced", "--json", "t:lesson", "-dmg>2", "-h=3", "-potions", "l:p|q")) == [
        "Quidditch"
    ]


def test_a_phrase_survives_the_shell(cli):
    assert ids(cli("search", "t:creature", "n:forest troll", "--json")) == ["Forest Troll"]
    assert ids(cli("search", "t:creature", "n:troll forest", "--json")) == []
    assert ids(cli("search", "c<9", "t:creature forest troll", "--json")) == ["Forest Troll"]
    assert "'a:\"scott fischer\"'" in cli("search", "a:scott fischer").err


@pytest.mark.parametrize(
    ("word", "advice"),
    [("--limt", "--limit"), ("--gaem=movic", "--game"), ("-json", "--json"), ("-h", "--help"), ("—json", "--json")],
)
def test_a_mistyped_option_is_not_a_query(cli, word, advice):
    run = cli("search", "troll", word)

    assert (run.code, run.out) == (2, "")
    assert f"did you mean {advice}" in run.err


@pytest.mark.parametrize("option", [("--sort", "colour"), ("--sort", "artist"), ("--limit", "-1"), ("--game", "magic")])
def test_a_bad_option_value_is_refused(cli, option):
    run = cli("search", "troll", *option)

    assert run.code == 2
    assert option[1] in run.err


def test_sorting_puts_cards_without_the_value_last():
    query = '!charms or !stupefy or !"forest troll" or !fluffy'

    def order(**options):
        return [card.id for card in search(query, game="wizards", **options)]

    assert order() == ["Charms", "Fluffy", "Forest Troll", "Stupefy"]
    assert order(sort="cost") == ["Forest Troll", "Stupefy", "Fluffy", "Charms"]
    assert order(sort="dmg", reverse=True, limit=3) == ["Fluffy", "Forest Troll", "Charms"]
    assert order(sort="set")[-1] == "Fluffy"


def test_the_summary_says_how_the_query_was_read_and_what_was_cut(cli):
    run = cli("search", "t:partner", "--limit", "2")

    assert run.err == "7 cards where type is Partner; showing 2.\n"


def test_a_name_with_no_hit_gets_the_nearest(cli):
    run = cli("search", "stupify", "--json")

    assert (run.code, run.json) == (0, [])
    assert "Stupefy" in run.err


def test_bans_follow_the_date(cli):
    query = ("search", "scribblifors is:banned", "--json", "--on")

    assert ids(cli(*query, "2024-05-31")) == []
    assert ids(cli(*query, "2024-06-01")) == ["Scribblifors"]


def test_effect_searches_the_generated_text():
    pool = bundled_pool("movic")
    drawing = {card for card in pool if "draw" in rulebook("movic").describe(card).text.lower()}

    assert drawing
    assert set(search("e:DRAW", game="movic")) == drawing


def test_keywords_cover_abilities():
    assert "S01-005" in [card.id for card in search("k:charge")]
    assert list(search("k:突進")) == list(search("e:突進")) == list(search("k:charge"))


def test_a_partly_played_card_says_so_everywhere(cli):
    (found,) = cli("search", "01-015", "--json").json

    assert found["modelled"] is False
    assert found["missing"]
    assert "do not play all of this card" in cli("search", "01-015").out
    assert "Not fully played" in cli("search", "01-015", "--text").out
    assert "Not fully played" in cli("card", "01-015").out
    assert "01-015" in ids(cli("search", "-is:modelled", "--game", "movic", "--json"))


def test_imported_text_is_searched_and_shown(cli, monkeypatch):
    assert "pool update" in cli("search", "ft:lantern").err
    printed = PrintedText(rules="Wobble twice.", flavour="A lantern.", rulings=("Thrice is too many.",))
    pool = bundled_pool("wizards")
    cards = [replace(card, printed=printed) if card.id == "Accio" else card for card in pool]
    pools = {"wizards": Pool("wizards", cards, pool.sets.values()), "movic": bundled_pool("movic")}
    for module in (catalogue, names):
        monkeypatch.setattr(module, "load_pool", pools.get)

    for query in ("e:wobble", "ft:lantern", "ruling:thrice"):
        assert ids(cli("search", query, "--json")) == ["Accio"]
    shown = cli("card", "accio").out
    assert all(text in shown for text in (printed.rules, printed.flavour, *printed.rulings))
    ours = card_profile("Accio").text.split()[:4]
    for command in (("card", "accio"), ("search", "!accio", "--text")):
        plain, both = (" ".join(cli(*command, *more).out.split()) for more in ((), ("--our-text",)))
        assert (plain.count(printed.rules), " ".join(ours) in plain) == (1, False)
        assert both.index(printed.rules) < both.index(" ".join(ours))


def test_a_card_with_no_abilities_says_so_unless_its_text_is_unknown(cli):
    assert "No abilities." in cli("card", "Mountain Troll").out
    assert "No abilities." in cli("search", "01-071", "--text").out
    assert "No abilities." not in cli("card", "Triwizard Cup").out


def test_sorting_by_what_no_card_found_has_says_so(cli):
    assert "no card found has a value for damage" in cli("search", "t:spell", "--sort", "dmg", "--json").err
    assert "warning" not in cli("search", "troll", "--sort", "dmg").err


@pytest.mark.parametrize(
    ("query", "told"), [("e:ドロー", True), ("-e:手札", True), ("手札", True), ("e:速攻", False), ("ハリー", False)]
)
def test_a_search_of_japanese_text_points_to_the_download(cli, query, told):
    run = cli("search", query, "--game", "movic", "--limit", 1)

    assert (run.code, "hpdeck pool update" in " ".join(run.err.split())) == (0, told)


def test_a_card_shows_printings_legality_and_its_other_selves(cli):
    shown = cli("card", "ron", "weasley", "--on", "2024-01-01", "--json").json

    assert shown["legality"] == {"classic": "legal", "revival": "banned as leader"}
    assert {"Ron the Brave", "Ron, Youngest Brother"} <= set(shown["same_person"])
    assert "Ron Weasley" not in shown["same_person"]
    assert "01-003b, SR★★" in cli("card", "01-003").out
    assert "Ghost (by errata)" in cli("card", "Nearly Headless Nick").out


def test_an_unknown_card_is_an_error_with_the_nearest(cli):
    run = cli("card", "Forest")

    assert run.code == 2
    assert "Forest Troll" in run.err


@pytest.mark.parametrize("command", [("search",), ("search", "--text", "--game", "movic"), ("card", "01-004")])
def test_output_fits_80_columns(cli, command):
    assert max(map(columns, cli(*command).out.splitlines())) <= 80


def test_a_table_shows_what_a_card_gives_to_pay_with(cli):
    assert "Item (+2 Charms)" in cli("search", "!'Borrowed Wand'").out
    assert "Lesson (+" not in cli("search", "t:lesson alchemy").out
    without_icon, with_icon = cli("search", "01-003").out, cli("search", "01-037").out
    assert "Harry Potter^" in without_icon
    assert "No MP icon" in without_icon
    assert "^" not in with_icon


def test_a_table_leaves_out_its_empty_columns(cli):
    assert cli("search", "is:partner").out.splitlines()[1].split()[:4] == ["No.", "Name", "Japanese", "Type,"]


def test_a_search_with_no_hit_says_how_to_search_abilities(cli):
    assert "e:draw" in cli("search", "t:spell dmg>=3").err
