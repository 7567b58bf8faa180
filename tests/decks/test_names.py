import pytest

from hpdeck.cards.names import NameIndex, find_card, name_index, nearest, normalise
from hpdeck.cards.pool import Pool, load_pool
from hpdeck.errors import CardNotFoundError

REVIVAL_SETS = ["HOS", "POA", "SOH", "EOTP", "PROMO", "HAH", "GOF", "QWF", "LM1", "TWT"]


def matched(name, index=None):
    return [card.id for card in (index or name_index(load_pool("wizards"))).match(name).cards]


def index_without(unwanted):
    pool = load_pool("wizards")
    return NameIndex(Pool("wizards", [card for card in pool if not unwanted(card)], pool.sets.values()))


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("  Dobby’s  Disappearance! ", "dobbys disappearance"),
        ("Prof. Fred&George", "professor fred and george"),
        ("Ｐｔ００３　Café", "pt003 cafe"),
        ("ﾊﾘｰ･ぽったー", "ハリー ポッター"),
    ],
)
def test_normalise(typed, plain):
    assert normalise(typed) == plain


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("Stupify", "Stupefy"),
        ("Acio", "Accio"),
        ("Forrest Trol", "Forest Troll"),
        ("Froest Troll", "Forest Troll"),
        ("Steal claw", "Steelclaw"),
        ("Barn Owls", "Barn Owl"),
        ("Chocolate Frog", "Chocolate Frogs"),
        ("Sorting Hat", "The Sorting Hat"),
        ("Severus Snape", "Professor Severus Snape"),
        ("Nimbus 2001", "Nimbus Two Thousand and One"),
        ("Five Points from Gryffindor", "5 Points from Gryffindor"),
        ("Herbology 3rd Year", "Herbology, Third Year"),
        ("Prof. McGonagall", "Prof. Minerva McGonagall"),
        ("Madam Hooch", "Madam Rolanda Hooch"),
        ("Draco, Slytherin", "Draco Malfoy, Slytherin"),
        ("Hermione Granger, Top Student", "Hermione, Top Student"),
        ("Ron Weasley the Brave", "Ron the Brave"),
        ("Crabbe + Goyle", "Crabbe and Goyle"),
        ("Potion Lessons", "Potions"),
        ("Quiditch Lesson", "Quidditch"),
        ("Minerva McGonnagall", "Prof. Minerva McGonagall"),
        ("Madame Pomphry", "Madam Pomfrey"),
        ("Thru the Arch", "Through the Arch"),
        ("Defense!", "Defence!"),
        ("Licorice Wand", "Liquorice Wand"),
    ],
)
def test_a_clear_slip_is_matched_but_not_as_exact(typed, card):
    match = name_index(load_pool("wizards")).match(typed)
    assert ([found.id for found in match.cards], match.exact) == ([card], False)


@pytest.mark.parametrize(
    "typed", ["The Standard Book of Spells (Grade 2)", "13 Years in Azkaban", "Charms, Fifth Year", "Cleansweep Six"]
)
def test_a_number_is_never_corrected(typed):
    assert matched(typed) == []


@pytest.mark.parametrize("typed", ["Venomous Tentacular", "Venemous Tentacular", "Venomous Tentaculer"])
def test_a_typo_of_one_card_that_is_also_part_of_another_fits_both(typed):
    assert set(matched(typed)) == {"Venomous Tentacula", "Venomous Tentacular Juice"}


@pytest.mark.parametrize("typed", ["Professor Flitwick", "Madam Malkin", "Flying Lesson", "Fred and George"])
def test_a_short_name_that_leaves_doubt_is_not_settled(typed):
    assert len(matched(typed)) != 1


@pytest.mark.parametrize("name", ["Pet Cat", "Lumos!", "Professor Rubeus Hagrid", "Vermillious", "Lapifors"])
def test_a_missing_card_is_not_taken_for_its_neighbour(name):
    assert matched(name, index_without(lambda card: card.id == name)) == []


@pytest.mark.parametrize("code", REVIVAL_SETS)
def test_no_card_of_a_missing_set_is_read_as_another(code):
    index = index_without(lambda card: all(printing.set == code for printing in card.printings))
    missing = [card.name for card in load_pool("wizards") if card.id not in index.pool]
    assert {name: found for name in missing if len(found := matched(name, index)) == 1} == {}


def test_every_name_and_alias_finds_its_own_card():
    for game in ("wizards", "movic"):
        index = name_index(load_pool(game))
        for card in index.pool:
            assert all(card in index.exact(name) for name in (card.name, *card.aliases))
            assert find_card(card.id, game=game) is card


def test_find_card_takes_numbers_and_japanese_and_prefers_an_id():
    assert find_card("s01-012a").id == "S01-012"
    assert find_card("ヘドウィグ").id == "01-072"
    assert find_card("harry potter").game == "wizards"


def test_find_card_lists_the_cards_that_share_a_name():
    with pytest.raises(CardNotFoundError, match=r"01-003 Harry Potter \(cost 5, AP 6/DP 6\)"):
        find_card("Harry Potter", game="movic")


def test_find_card_suggests_and_points_to_an_update():
    with pytest.raises(CardNotFoundError, match="did you mean Eeylops Owl Emporium"):
        find_card("Owl Emporium")
    with pytest.raises(CardNotFoundError, match="pool update"):
        find_card("02-001")
    assert nearest("qqqqzzzz") == []
