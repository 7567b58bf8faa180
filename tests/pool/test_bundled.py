from collections import Counter
from dataclasses import replace
from datetime import date

import pytest

from hpdeck.cards.games import GAMES, WIZARDS
from hpdeck.cards.importers.bundle import build_pool, write_facts
from hpdeck.cards.importers.corrections import corrections_for
from hpdeck.cards.importers.reconcile import Opinion, reconcile
from hpdeck.cards.model import PLink, Power, Printing, WizardsCard
from hpdeck.cards.names import find_card, normalise
from hpdeck.cards.pool import BUNDLED_DATA, bundled_pool
from hpdeck.legality.formats import load_format

wizards, movic = bundled_pool("wizards"), bundled_pool("movic")


@pytest.mark.parametrize("game", GAMES)
def test_rebuilding_gives_the_committed_facts(game, reference, tmp_path):
    write_facts(build_pool(game, reference / "cards" / game), tmp_path)
    built, committed = (
        {file.name: file.read_text("utf-8") for file in folder.glob("*.json")}
        for folder in (tmp_path, BUNDLED_DATA / game)
    )
    assert built == committed


def test_every_set_is_whole():
    assert len(wizards) == 1072
    assert Counter(printing.set for card in wizards for printing in card.printings) == {
        "BS": 118, "QC": 80, "DA": 80, "AAH": 80, "COS": 140, "HOS": 75, "POA": 90, "SOH": 16, "EOTP": 90,
        "PROMO": 4, "HAH": 20, "GOF": 120, "QWF": 90, "LM1": 20, "TWT": 75,
    }  # fmt: skip
    assert (len(movic), sum(len(card.printings) for card in movic)) == (113, 130)


def test_no_two_cards_share_a_collector_number():
    places = Counter(printing.place for card in [*wizards, *movic] for printing in card.printings)
    assert [place for place, cards in places.items() if cards > 1] == []
    assert wizards["Wizard's Desk"].printings[0].place == ("EOTP", "85")
    assert wizards["Skeeter's Scoop"].printings[0].place == ("GOF", "57")


def test_movic_cards_are_legal_from_their_release():
    statuses = [load_format("movic").status(movic["01-003"], date(2026, 4, day)) for day in (24, 25)]
    assert statuses == ["not in format", "legal"]


def test_no_printed_text_is_bundled():
    assert [card.id for card in [*wizards, *movic] if card.printed] == []


def test_every_wizards_name_and_alias_finds_its_own_card():
    wrong = [name for card in wizards for name in (card.name, *card.aliases) if find_card(name, game="wizards") != card]
    assert wrong == []


def test_corrections_name_cards_that_exist():
    ours = corrections_for("wizards")
    named = {*ours.names.values(), *ours.aliases, *ours.errata_keywords, *ours.cards}
    named |= {card_id for ids in ours.persons.values() for card_id in ids} | {each.card for each in ours.text_faults}
    assert named - wizards.cards.keys() == set()
    assert set(corrections_for("movic").names.values()) <= {card.name for card in movic}


def test_wizards_facts_fit_their_types():
    for card in wizards:
        free = bool({"Character", "Adventure", "Lesson"} & set(card.types))
        assert (card.cost is None, card.lesson is None) == (free, free), card.id
        assert "Creature" in card.types or (card.damage, card.health) == (None, None), card.id
        assert "Creature" not in card.types or card.health or card.source_notes, card.id
        assert not card.persons or "Unique" in card.keywords, card.id
        assert card.persons or not {"Character", "Unique"} <= {*card.types, *card.keywords}, card.id


def test_each_keyword_has_one_spelling():
    keywords = {keyword for card in wizards for keyword in card.keywords}
    assert len({normalise(keyword).rstrip("s") for keyword in keywords}) == len(keywords)
    assert not keywords & {kind for card in wizards for kind in card.types}


@pytest.mark.parametrize(
    ("name", "facts"),
    [
        ("Self-Stirring Cauldron", {"provides": (Power(lesson="Potions", amount=4),)}),
        ("Handbook of Do-It-Yourself Broomcare", {"provides": (Power(lesson="Quidditch", amount=1),)}),
        ("Flying, Fourth Year", {"provides": (Power(lesson="Quidditch", amount=1),), "is_basic_lesson": False}),
        ("Flying, Third Year", {"provides": (), "is_basic_lesson": False}),
        ("Wild Boar", {"damage": 3, "health": 5}),
        ("Boggart", {"damage": None, "health": 1}),
        ("Nimbus Two Thousand", {"cost": 7, "lesson": "Quidditch"}),
        ("Moony", {"types": ("Character", "Creature")}),
        ("Filch's Office", {"types": ("Location",), "keywords": ("Unique",)}),
        ("Bluebottle Broom", {"keywords": ("Broom", "Healing")}),
        ("Oliver Wood", {"keywords": ("Wizard", "Gryffindor", "Unique"), "errata_keywords": ("Keeper",)}),
        ("Fred & George Weasley", {"image": "FredGeorgeWeasley"}),
        ("Gold Cauldron", {"image": "GoldCauldron", "lackey_name": "Golden Cauldron"}),
        ("Mrs Norris", {"lackey_name": "Mrs. Norris", "lackey_id": "Mrs_Norris"}),
        ("Perfumed Fire", {"aliases": ("Perfurmed Fire",)}),
    ],
)
def test_defects_of_the_sources_are_mended(name, facts):
    found = {fact: getattr(wizards[name], fact) for fact in facts}
    assert {fact: set(value) if isinstance(value, tuple) else value for fact, value in found.items()} == {
        fact: set(value) if isinstance(value, tuple) else value for fact, value in facts.items()
    }


def test_three_cards_print_a_limit():
    limits = {card.id: card.copy_limit for card in wizards if card.copy_limit}
    assert limits == {"Philosopher's Stone": 1, "Secret-Keeper": 1, "Bulgaria Scores": 1}


def test_who_may_start():
    assert all(WIZARDS.can_lead(wizards[name]) for name in ("Death Eater", "Lynch, Irish Seeker"))
    assert not any(WIZARDS.can_lead(wizards[name]) for name in ("Rubeus Hagrid", "Argus Filch"))


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("Scabbers", "Wormtail", True),
        ("The Weasley Twins", "Fred & George, Beaters", True),
        ("Harry Triumphant", "Harry, Fourth Champion", True),
        ("Weatherby", "Percy Weasley", True),
        ("Krum, Bulgarian Seeker", "Viktor, Durmstrang Champion", True),
        ("Ron Weasley", "Ginny Weasley", False),
        ("Fleur Delacour", "Gabrielle Delacour", False),
    ],
)
def test_same_person(one, other, same):
    assert bool(set(wizards[one].persons) & set(wizards[other].persons)) is same


def test_movic_facts():
    assert {card.id for card in movic if card.types == ("MP",)} == {"MP-001", "MP-002"}
    assert sum(card.name == "Harry Potter" for card in movic) == 12
    assert [printing.number for printing in movic["01-003"].printings] == ["01-003", "01-003a", "01-003b"]
    assert movic["01-003"].plinks == (PLink(kind="tag", value="Gryffindor"),)
    assert movic["01-032"].name != movic["01-074"].name
    assert all("".join([card.name, *card.keywords]).isascii() for card in movic)


def test_some_partner_turns_on_every_plink():
    partners = [card for card in movic if "Partner" in card.types]
    assert all(any(partner.satisfies(link) for partner in partners) for card in movic for link in card.plinks)


@pytest.mark.parametrize(
    ("costs", "taken", "note"),
    [
        ((3, 3, 3), 3, None),
        ((3, None, None), 3, "cost: took 3 (2021) over none (2025 and 2026)"),
        ((3, 3, 4), 3, "cost: took 3 (2021 and 2025) over 4 (2026)"),
        ((None, 3, 4), 4, "cost: took 4 (2026) over 3 (2025) and none (2021)"),
        ((0, None, None), 0, "cost: took 0 (2021) over none (2025 and 2026)"),
    ],
)
def test_a_value_beats_a_blank_then_two_beat_one_then_the_newer_wins(costs, taken, note):
    card = WizardsCard(id="A", name="A", types=("Spell",), printings=(Printing(set="BS", number="1", rarity="Rare"),))
    years = ("2021", "2025", "2026")
    opinions = [Opinion(year, year, replace(card, cost=cost)) for year, cost in zip(years, costs, strict=True)]
    reconciled = reconcile(opinions[::-1])
    assert (reconciled.cost, reconciled.source_notes) == (taken, (note,) if note else ())
