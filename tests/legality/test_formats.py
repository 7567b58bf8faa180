from dataclasses import replace
from datetime import date

import pytest

from hpdeck.cards.games import GAMES
from hpdeck.cards.model import CardSet, Printing
from hpdeck.cards.pool import Pool, load_pool
from hpdeck.decks.deck import Deck
from hpdeck.decks.reading import parse_deck
from hpdeck.errors import FormatError
from hpdeck.legality import formats
from hpdeck.legality.formats import bundled_formats, format_for, load_format
from hpdeck.legality.new_deck import new_deck
from hpdeck.legality.schema import CARD_LISTS, SET_LISTS
from hpdeck.legality.validation import validate
from tests.legality.lists import check, errors, movic, wizards

DAY = date(2024, 11, 15)


@pytest.fixture
def house(tmp_path):
    def write(text, extends="revival", encoding="utf-8"):
        path = tmp_path / "house.toml"
        path.write_bytes((f'extends = "{extends}"\n' * bool(extends) + text).encode(encoding))
        return path

    return write


@pytest.mark.parametrize("name", ["classic", "revival", "movic"])
def test_every_ban_and_set_of_a_bundled_format_resolves(name):
    format = bundled_formats()[name]
    pool = load_pool(format.game)
    for change in format.changes:
        assert all(card in pool for key in CARD_LISTS for card in getattr(change, key))
        assert all(code in pool.sets for key in SET_LISTS for code in getattr(change, key) or ())
    assert format.on(DAY).deck_size == GAMES[format.game].deck_size


@pytest.mark.parametrize(
    ("name", "mulligan", "errata"), [("classic", False, False), ("revival", True, True), ("movic", True, False)]
)
def test_mulligans_and_errata(name, mulligan, errata):
    rules = load_format(name).on(DAY)
    assert (rules.mulligan, rules.errata) == (mulligan, errata)


@pytest.mark.parametrize(
    ("card", "status"),
    [
        ("Accio", "legal"),
        ("Deboning", "restricted"),
        ("Ron Weasley", "banned as leader"),
        ("Ginny Weasley", "banned"),
        ("Billywig", "not in format"),
    ],
)
def test_the_status_of_one_card(card, status):
    assert load_format("revival").status(load_pool("wizards")[card], DAY) == status


@pytest.mark.parametrize(("name", "status"), [("revival", "legal"), ("movic", "legal"), ("classic", "not in format")])
def test_a_set_imported_later_joins_the_open_formats(monkeypatch, name, status):
    format = load_format(name)
    printings = (Printing(set="NEW", number="1", rarity="Common"),)
    card = replace(next(iter(load_pool(format.game))), id="New", printings=printings)
    monkeypatch.setattr(formats, "load_pool", lambda game: Pool(game, [card], [CardSet(code="NEW", name="New")]))
    assert format.status(card, DAY) == status


@pytest.mark.parametrize("typed", ["Revival", " REVIVAL ", "ｒｅｖｉｖａｌ"])
def test_format_names_ignore_case_and_spaces(typed):
    assert load_format(typed).name == "revival"


@pytest.mark.parametrize("typed", ["revivl", "wizards", "", "x" * 5000])
def test_an_unknown_format_lists_the_choices(typed):
    with pytest.raises(FormatError, match="classic, revival, movic or the path"):
        load_format(typed)


def test_the_option_outranks_the_recorded_format_which_outranks_the_default():
    assert format_for(Deck("wizards")).name == "revival"
    assert format_for(Deck("movic")).name == "movic"
    assert format_for(Deck("wizards", format="classic")).name == "classic"
    assert format_for(Deck("wizards", format="classic"), "revival").name == "revival"


def test_a_recorded_format_file_is_found_beside_the_deck(house):
    assert format_for(Deck("wizards", format="house.toml", file=str(house("").parent / "deck.txt"))).name == "house"


def test_a_recorded_format_that_is_missing_is_never_replaced_by_the_default():
    with pytest.raises(FormatError, match="--format"):
        format_for(Deck("wizards", format="league"))


@pytest.mark.parametrize(
    ("recorded", "meant", "guessed"),
    [
        ("CLASSIC", "classic", False),
        ("Revival (2024)", "revival", True),
        ("HPTCG Classic format", "classic", True),
    ],
)
def test_a_format_recorded_in_more_words_is_taken_with_a_warning(recorded, meant, guessed):
    deck = Deck("wizards", format=recorded)

    assert validate(deck).format.name == meant
    assert ("assumed" in [warning.code for warning in validate(deck).warnings]) == guessed
    assert "assumed" not in [warning.code for warning in validate(deck, format=meant).warnings]


@pytest.mark.parametrize("recorded", ["Classic or Revival", "revival-league.toml"])
def test_a_recorded_format_that_names_no_single_bundled_one_is_refused(recorded):
    with pytest.raises(FormatError, match="--format"):
        format_for(Deck("wizards", format=recorded))


def test_a_format_of_the_other_game_is_refused():
    with pytest.raises(FormatError, match="use --format movic"):
        check(movic(), "classic")


def test_an_organiser_changes_sizes_and_they_outlast_the_bases_later_changes(house):
    path = house("deck_size = 40\nsideboard_size = 5\ncopy_limit = 2")
    assert errors(wizards("2 Accio", size=40, side=["5 Potions"]), path) == []
    assert errors(wizards("3 Accio", side=["6 Potions"]), path) == ["deck-size", "copy-limit", "sideboard-size"]


def test_a_higher_copy_limit_does_not_lift_a_printed_one(house):
    assert errors(wizards("6 Accio", "2 Philosopher's Stone"), house("copy_limit = 6")) == ["copy-limit"]


def test_an_organiser_changes_sets(house):
    assert errors(wizards("1 Accio", "1 Doxy"), house('sets = ["base"]')) == ["not-in-format"]
    assert errors(wizards("1 Mimblewimble"), house('add_sets = ["hos"]', "classic")) == []
    assert errors(wizards("1 Plimpy", "1 Pet Cat"), house('remove_sets = "Goblet of Fire"')) == ["not-in-format"]


def test_a_minimum_size_admits_larger_decks_until_an_exact_one_replaces_it(house):
    path = house("min_deck_size = 40\n[[changes]]\nfrom = 2025-01-01\ndeck_size = 40")
    assert [errors(wizards(size=size), path) for size in (39, 40, 75)] == [["deck-size"], [], []]
    assert "at least 40" in check(wizards(size=39), path).errors[0].message
    assert errors(wizards(size=41), path, "2025-01-01") == ["deck-size"]


@pytest.mark.parametrize("none", ['"none"', '"Unlimited"', "false"])
def test_no_copy_limit_leaves_printed_limits_and_restrictions(house, none):
    text = wizards("30 Accio", "2 Philosopher's Stone", "2 Deboning")
    assert errors(text, house(f"copy_limit = {none}")) == ["copy-limit", "restricted"]


@pytest.mark.parametrize("narrowing", ['sets = ["HOS"]', 'allowed = ["Accio"]', 'rarities = ["Rare"]'])
def test_the_basic_lessons_are_in_every_format(house, narrowing):
    assert errors(wizards("5 Quidditch", starter=None), house(narrowing)) == ["leader-count"]


def test_an_allow_list_binds_the_leader_only_if_it_names_one(house):
    assert errors(wizards("4 Accio"), house('allowed = ["Accio", "Peeves"]')) == []
    assert errors(wizards("1 Doxy", "1 Peeves"), house('allowed = ["Peeves"]')) == ["not-in-format", "banned"]
    assert errors(wizards(), house('allowed = ["Dean Thomas"]')) == ["not-in-format"]
    assert errors(wizards(starter="Dean Thomas"), house('allowed = ["Dean Thomas"]')) == []


def test_rarities_bind_the_deck_and_sideboard_but_not_the_leader(house):
    path = house('rarities = ["commons"]')
    assert errors(wizards("4 Forest Troll"), path) == []
    (error,) = check(wizards(side=["1 Dean Thomas"], starter="Dean Thomas"), path).errors
    assert (error.code, error.lines) == ("not-in-format", (6,))
    assert load_format(path).status(load_pool("wizards")["Dean Thomas"], DAY) == "leader only"
    every_rarity = house('rarities = ["N", "R", "SR", "UR"]', "movic")
    assert errors(movic(after=["1 MP-001"]), every_rarity) == []


@pytest.mark.parametrize(
    ("file", "name"), [("lax.toml", "revival"), ("lax.toml", "REVIVAL "), ("revival.toml", ""), ("revival", "")]
)
def test_a_format_file_is_named_and_never_passes_for_a_bundled_format(cli, tmp_path, file, name):
    (tmp_path / file).write_text(f'extends = "revival"\nname = "{name}"\ncopy_limit = 60')
    (tmp_path / "deck.txt").write_text(wizards("59 Steelclaw"))
    options = tmp_path / "deck.txt", "--format", tmp_path / file, "--on", DAY
    for command in ("validate", "show", "event"):
        assert f"the format file {file} on" in " ".join(cli(command, *options).out.split())
    for verdict in (cli("validate", *options, "--json").json[0], cli("event", *options, "--json").json):
        assert (verdict["format"].removeprefix("./"), verdict["format_file"]) == (file, str(tmp_path / file))
        assert verdict["format"] != "revival"


def test_text_from_no_file_opens_no_path_though_a_caller_may_name_one(house):
    path = house("deck_size = 40")
    with pytest.raises(FormatError, match="pass format="):
        validate(parse_deck(f"Format: {path}\n{wizards()}"))
    assert validate(new_deck(format=str(path))).format.name == "house"


def test_an_organiser_changes_bans_and_inherits_the_rest(house):
    path = house('banned = ["accio", "Dean Thomas"]\nrestricted = ["Wand Shop"]\nunbanned = ["Scribblifors"]')
    assert errors(wizards("4 Scribblifors", "1 Wand Shop"), path) == []
    assert errors(wizards("1 Accio", "2 Wand Shop", "1 Peeves"), path) == ["banned", "restricted", "banned"]
    assert errors(wizards(starter="Dean Thomas"), path) == ["banned"]


def test_unbanning_clears_a_starter_ban_but_restricting_does_not(house):
    assert errors(wizards(starter="Ginny Weasley"), house('unbanned = ["Ginny Weasley"]')) == []
    assert errors(wizards(starter="Ginny Weasley"), house('restricted = ["Ginny Weasley"]')) == ["banned"]


def test_a_movic_ban_covers_every_printing_of_the_number(house):
    path = house('banned = ["01-003a"]\nbanned_leaders = ["Pt005 Draco Malfoy"]', "movic")
    assert errors(movic("1 01-003b", "4 01-037", partner="Pt005"), path) == ["banned", "banned"]


def test_an_organisers_dated_changes_apply_in_date_order(house):
    path = house(
        '[[changes]]\nfrom = 2024-03-01\nunbanned = ["Accio"]\n[[changes]]\nfrom = "1 Jan 2024"\nbanned = "Accio"'
    )
    days = ["2023-12-31", "2024-01-01", "2024-03-01"]
    assert [errors(wizards("1 Accio"), path, day) for day in days] == [[], ["banned"], []]


def test_an_organiser_may_vouch_for_the_ban_list(house):
    assert check(wizards(), house("bans_known_through = 2027-01-01"), "2026-12-01").problems == ()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_format_file_as_windows_saves_it(house, encoding):
    path = house('Name = "Café League"\r\nVersion = 1\r\nDeck-Size = "40"\r\n', encoding=encoding)
    assert (load_format(path).name, load_format(path).on(DAY).deck_size) == ("Café League", 40)


@pytest.mark.parametrize(
    ("text", "extends", "message"),
    [
        ("", None, "`extends` must name"),
        ("", "modern", "`extends` must name"),
        ('baned = ["Accio"]', "revival", "unknown key `baned`; did you mean `banned`"),
        ("[bans]\ndeck = []", "revival", "unknown key `bans`"),
        ('banned = ["Stupify"]', "revival", "no card is called 'Stupify'; did you mean Stupefy"),
        ('banned = ["01-003"]', "revival", "no card is called"),
        ('banned = ["Harry Potter"]', "movic", "fits several cards"),
        ('banned = ["01-006 Harry Potter"]', "movic", "Draco Malfoy"),
        ('banned = ["01-003, 01-004"]', "movic", "01-004"),
        ("banned = [4]", "revival", "list of names"),
        ('banned = ["Accio"]\nrestricted = ["accio"]', "revival", "both name Accio"),
        ('sets = ["XYZ"]', "revival", "no set is called 'XYZ'"),
        ("sets = []", "revival", "no card would be legal"),
        ("allowed = []", "revival", "no card would be legal"),
        ('allowed = ["Stupify"]', "revival", "did you mean Stupefy"),
        ('rarities = ["Mythic"]', "revival", "the rarities are .*Uncommon"),
        ("deck_size = 40\nmin_deck_size = 40", "revival", "keep one"),
        ("copy_limit = 0", "revival", 'or "none"'),
        ("deck_size = 0", "revival", "`deck_size`"),
        ("sideboard_size = true", "revival", "`sideboard_size`"),
        ("deck_size = 40\nDeck-Size = 50", "revival", "given twice"),
        ('[[changes]]\nbanned = ["Accio"]', "revival", "needs the day"),
        ('[[changes]]\nfrom = "03/04/2024"', "revival", "two ways"),
        ("changes = 3", "revival", r"\[\[changes\]\]"),
        ("version = 2\nfuture = 1", "revival", "upgrade hpdeck"),
        ("banned = [“Accio”]", "revival", "curly"),
        ("banned = " + "[" * 5000, "revival", "nested too deeply"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_faulty_format_file_is_refused_with_the_cause(house, text, extends, message):
    with pytest.raises(FormatError, match=f"house.toml: .*{message}"):
        load_format(house(text, extends))


def test_a_missing_format_file_is_named(tmp_path):
    with pytest.raises(FormatError, match=r"cannot read .*gone\.toml"):
        load_format(tmp_path / "gone.toml")
