import json
import unicodedata
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from hpdeck.analysis.pool import import_cards
from hpdeck.cards.importers.files import card_data
from hpdeck.cards.importers.merge import Disagreement, merge
from hpdeck.cards.model import PLink, Power
from hpdeck.cards.names import find_card
from hpdeck.cards.plain import compact_json
from hpdeck.cards.pool import Pool, bundled_pool, load_pool
from hpdeck.cards.store import parse_store, read_store
from hpdeck.errors import CardDataError
from tests.pool.rows import hpjson_row, known_row, movic_row

OLD, NEW = "wizards/hpjson-2025-06.json", "wizards/hpjson-2026-03.json"
OTHERS = ["wizards/hpjson-triwizard-2026-08.json", "wizards/hpjson-rulings.json", "movic/official-2026-08.json"]


@pytest.mark.parametrize("file", [OLD, NEW, *OTHERS])
def test_the_data_behind_our_pool_adds_text_and_changes_no_fact(file, reference):
    result = import_cards(reference / "cards" / file)
    pool, bundled = load_pool(result.game), bundled_pool(result.game)
    assert [replace(card, printed=None) for card in pool] == list(bundled)
    assert pool.sets == bundled.sets
    assert result.changes.texts
    assert not (result.changes.disagreements or result.changes.skipped or result.ban_differences)


@pytest.mark.parametrize("files", [(OLD, NEW), (NEW, OLD)])
def test_faulty_text_never_replaces_sound_text(files, reference):
    for file in files:
        import_cards(reference / "cards" / file)
    pool = load_pool("wizards")
    old, new = ({row["name"]: row for row in json.loads((reference / "cards" / f).read_bytes())} for f in (OLD, NEW))
    assert old["Scabbers' Disappearance"]["effect"][0] in pool["Scabbers' Disappearance"].printed.rules
    assert pool["Firefly"].printed.rules == new["Firefly"]["effect"][0]
    assert old["Deathday Party"]["reward"] in pool["Deathday Party"].printed.rules
    assert pool["Dean Thomas"].printed.flavour == new["Dean Thomas"]["flavorText"]


def test_faulty_text_alone_is_dropped_or_marked(reference):
    import_cards(reference / "cards" / NEW)
    pool = load_pool("wizards")
    assert pool["Scabbers' Disappearance"].printed.rules == ""
    assert pool["Deathday Party"].printed.rules.endswith("[cut off in the source]")


def test_a_new_card_makes_its_deck_legal_from_its_release(cli, saved):
    deck = "//deck\n4 Paper Owl\n56 Care of Magical Creatures\n//play\n1 Harry Potter\n"

    def codes(*options):
        return [
            each["code"]
            for each in cli("validate", "-", "--json", *options, stdin=deck).json[0]["problems"]
            if each["severity"] == "error"
        ]

    assert codes("--on", "2026-09-01") == ["unknown-card"]
    imported = cli("pool", "import", saved([hpjson_row()]))
    assert (imported.code, imported.err) == (0, "")
    assert "OOTP  Order of the Phoenix  2026-09" in imported.out
    assert "Paper Owl" in imported.out
    assert codes("--on", "2026-09-01") == []
    assert codes("--on", "2026-08-31") == ["not-in-format"]
    assert codes("--on", "2026-09-01", "--format", "classic") == ["not-in-format"]
    assert cli("pool", "reset").code == 0
    assert codes("--on", "2026-09-01") == ["unknown-card"]


def test_a_new_movic_card_makes_its_deck_legal(cli, saved):
    deck = "1 Pt003\n2 02-001\n" + "".join(f"4 01-{number:03}\n" for number in range(1, 13))
    before = cli("validate", "-", stdin=deck)
    assert before.code == 1
    assert "pool update" in " ".join(before.out.split())
    assert cli("pool", "import", saved([movic_row()])).code == 0
    assert cli("validate", "-", stdin=deck).code == 0


def test_new_cards_and_printed_text_are_searchable(cli, saved):
    import_cards(saved([hpjson_row(), known_row(effect=["Zymurgy."], flavorText="A made-up line.")]))
    assert [(card["id"], card["modelled"]) for card in cli("search", "Paper Owl", "--json").json] == [
        ("Paper Owl", False)
    ]
    assert [card["id"] for card in cli("search", "e:zymurgy", "--json").json] == ["Accio"]
    assert "A made-up line." in cli("card", "Accio").out


def test_a_new_card_is_read_with_the_defects_that_known_ones_have(saved):
    row = hpjson_row(
        type=[],
        subTypes=["Creature Item", "Healing Broom", " unique "],
        lesson="Trasnfiguraiton",
        cost=7.0,
        dmgEachTurn="*",
        artist=float("nan"),
        provides={"lesson": "Charms", "amount": "2"},
        note="A made-up condition.",
        effect=["While you build your deck it may hold only 2 of these."],
    )
    import_cards(saved([row]))
    card = find_card("paper owl")
    assert (card.types, card.keywords) == (("Creature", "Item"), ("Healing", "Broom", "Unique"))
    assert (card.cost, card.lesson, card.damage, card.health) == (7, "Transfiguration", None, 3)
    assert (card.provides, card.copy_limit) == ((Power(lesson="Charms", amount=2),), 2)
    assert card.printed.rules.startswith("A made-up condition.")


def test_only_the_five_basic_lessons_are_unlimited(cli, saved):
    import_cards(saved([hpjson_row("Charms, Fifth Year", type=["Lesson"], lesson=["Charms"], cost=None)]))
    assert load_pool("wizards")["Charms, Fifth Year"].provides == (Power(lesson="Charms", amount=1),)
    run = cli("validate", "-", "--starter", "Harry Potter", "--json", stdin="5 Charms, Fifth Year\n55 Charms")
    assert "copy-limit" in [problem["code"] for problem in run.json[0]["problems"]]


def test_decomposed_characters_read_like_composed_ones(saved):
    import_cards(saved([movic_row(tags=[unicodedata.normalize("NFD", "グリフィンドール")])]))
    assert load_pool("movic")["02-001"].keywords == ("Gryffindor",)


def test_one_set_in_a_file_of_its_own(saved):
    row = {key: value for key, value in hpjson_row().items() if key not in ("setName", "releaseDate")}
    (new,) = import_cards(saved({"setName": "Lost Magic 2", "releaseDate": "2027-01", "cards": [row]})).changes.new_sets
    assert (new.code, new.released) == ("LM2", date(2027, 1, 1))


def test_a_new_set_takes_no_known_code_and_no_early_date(saved):
    (new,) = import_cards(saved([hpjson_row(setName="Quiet Corridors", releaseDate=None)])).changes.new_sets
    assert (new.code, new.released) == ("QC2", bundled_pool("wizards").sets["TWT"].released)


def test_a_misspelt_twin_is_no_new_card(saved):
    number = bundled_pool("wizards")["Stupefy"].printings[0].number
    rows = [known_row("Stupify", number=number), hpjson_row(), hpjson_row("Papper Owl")]
    changes = import_cards(saved(rows)).changes
    assert changes.new_cards == ("Paper Owl",)
    assert changes.respelt == {"Stupify": "Stupefy", "Papper Owl": "Paper Owl"}


@pytest.mark.parametrize(
    "rows",
    [
        [hpjson_row("Pet Cat")],
        [hpjson_row("Privet Drive")],
        [hpjson_row("Paper Owl"), hpjson_row("Brass Toad")],
        [hpjson_row("Paper Owl, Grade 1"), hpjson_row("Paper Owl, Grade 2")],
    ],
    ids=["near a known name", "named as an alias", "sharing a number", "a digit apart"],
)
def test_a_different_card_is_no_twin(rows, saved):
    import_cards(saved(rows))
    assert [find_card(row["name"]).id for row in rows] == [row["name"] for row in rows]


def test_our_facts_stand_and_the_difference_is_reported(saved):
    changes = import_cards(saved([known_row("Wild Boar", "Diagon Alley", type=["Creature"], health=9)])).changes
    assert load_pool("wizards")["Wild Boar"].health == 5
    assert changes.disagreements == (Disagreement("Wild Boar", "health", "5", "9"),)


def test_ban_flags_are_reported_and_not_applied(cli, saved):
    rows = [
        known_row(Legality="Banned"),
        known_row("Scribblifors", Legality="legal"),
        known_row("Deboning", Legality="banned"),
    ]
    found = cli("pool", "import", saved(rows), "--json").json["ban_differences"]
    assert [(each["card"], each["ours"], each["theirs"]) for each in found] == [
        ("Accio", "legal", "banned"),
        ("Scribblifors", "banned", "legal"),
    ]
    assert "Accio: banned in the data, legal here" in cli("pool", "import", saved(rows)).out
    assert cli("validate", "-", "--starter", "Harry Potter", stdin="4 Accio\n56 Charms").code == 0


def test_a_reprint_is_a_printing_of_the_known_card(saved):
    changes = import_cards(saved([known_row(set_name="Order of the Phoenix")])).changes
    assert (changes.new_cards, changes.reprinted) == ((), ("Accio",))
    assert [printing.set for printing in load_pool("wizards")["Accio"].printings] == ["BS", "OOTP"]


def test_imports_add_up_and_a_later_one_revises_an_imported_card(saved):
    import_cards(saved([hpjson_row(), hpjson_row("Brass Toad", number="2")]))
    changes = import_cards(saved([hpjson_row(cost=5, health=None)])).changes
    pool = load_pool("wizards")
    assert (changes.new_cards, changes.new_sets, changes.revised) == ((), (), ("Paper Owl",))
    assert (pool["Paper Owl"].cost, pool["Paper Owl"].health, "Brass Toad" in pool) == (5, 3, True)


def test_importing_twice_changes_nothing(saved, home):
    file = saved([hpjson_row(), hpjson_row("Papper Owl"), known_row(rulings=[{"ruling": "Made up."}])])
    import_cards(file)
    stored = (home / "imported-wizards.json").read_bytes()
    changes = import_cards(file).changes
    assert not any(vars(changes).values())
    assert (home / "imported-wizards.json").read_bytes() == stored


@pytest.mark.parametrize(
    ("name", "persons"),
    [
        ("Neville, Herbologist", {"Neville Longbottom"}),
        ("Harry the Teacher", {"Harry Potter"}),
        ("Fred & George, Shopkeepers", {"Fred Weasley", "George Weasley"}),
        ("Luna Lovegood", {"Luna Lovegood"}),
        ("Weasley, Our King", {"Weasley, Our King"}),
    ],
)
def test_a_new_character_joins_the_person_it_names(name, persons, saved):
    import_cards(saved([hpjson_row(name, type=["Character"], subTypes=["Wizard", "Unique"])]))
    assert set(load_pool("wizards")[name].persons) == persons


def test_new_movic_cards_reuse_our_english(saved):
    rows = [
        movic_row(text="〔Pリンク「アルバス・ダンブルドア」〕架空。\r\n〔Pリンク【スリザリン】〕【教師】架空。"),
        movic_row("02-002", "ヘドウィグ＆ハリー・ポッター"),
        movic_row("02-003", "ドビー", tags=("屋敷しもべ妖精", "魔法生物")),
        movic_row("02-004", "血みどろ男爵"),
    ]
    result = import_cards(saved(rows))
    harry, pair, dobby, baron = (load_pool("movic")[row["cardNumber"]] for row in rows)
    assert (harry.name, harry.keywords, harry.mp, harry.magic) == ("Harry Potter", ("Gryffindor",), 1, True)
    assert harry.plinks == (PLink(kind="name", value="Albus Dumbledore"), PLink(kind="tag", value="Slytherin"))
    assert pair.name == "Hedwig & Harry Potter"
    assert (dobby.name, dobby.keywords) == ("ドビー", ("屋敷しもべ妖精", "Magical Creature"))
    assert baron.aliases == bundled_pool("movic")["01-056"].aliases
    assert result.untranslated == ("02-003",)


def test_movic_partners_and_variants_go_with_their_product(saved):
    rows = [
        movic_row("Pt008"),
        movic_row("MP-003"),
        movic_row("01-003c"),
        movic_row(),
        movic_row("Pt009", product="景品"),
    ]
    changes = import_cards(saved(rows)).changes
    pool = load_pool("movic")
    assert [(each.code, each.name) for each in changes.new_sets] == [("02", "第2弾"), ("PR", "Promotional")]
    assert [pool[number].printings[-1].set for number in ("Pt008", "01-003", "Pt009")] == ["02", "02", "PR"]
    assert (pool["MP-003"].types, changes.reprinted) == (("MP",), ("01-003",))


def test_a_faulty_row_is_reported_and_the_rest_imported(saved):
    rows = [hpjson_row("A", cost="dear"), hpjson_row("B", lesson=["Runes"]), hpjson_row("\x1b[2J"), 7, hpjson_row()]
    changes = import_cards(saved(rows)).changes
    assert changes.new_cards == ("Paper Owl",)
    causes = ["row 1 (A): cost", "row 2 (B): lesson", "name: holds a control character", "row 4: not a card"]
    assert all(cause in told for cause, told in zip(causes, changes.skipped, strict=True))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "legacy"])
def test_any_usual_encoding(encoding, saved):
    for row, legacy in ((hpjson_row("Café Owl’s Perch"), "cp1252"), (movic_row(), "cp932")):
        text = json.dumps([row], ensure_ascii=False, indent=1).replace("\n", "\r\n")
        import_cards(saved(text.encode(legacy if encoding == "legacy" else encoding)))
    assert "Café Owl’s Perch" in load_pool("wizards")
    assert load_pool("movic")["02-001"].name == "Harry Potter"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "is not JSON"),
        (b"4 Accio\n", "is not JSON"),
        (b'[{"name": "Accio", "num', "is cut off"),
        (b'[{"name": "\\ud800"}]', "is not valid JSON"),
        (b"[" * 5000, "is not valid JSON"),
        (b"[" + b"{}," * 600_000, "too many values"),
        (b"[]", "holds no cards"),
        (b'[{"name": "My deck", "cardIds": []}]', "holds no cards"),
        (b'[{"name": "Accio", "number": 1}]', "no row can be read; row 1 (Accio): setName"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_not_card_data_gets_one_line(content, cause, cli, saved, home):
    run = cli("pool", "import", saved(content))
    assert (run.code, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err
    assert not home.exists()


def test_a_missing_or_oversized_file(tmp_path, saved, monkeypatch):
    with pytest.raises(CardDataError, match="cannot read"):
        import_cards(tmp_path / "absent.json")
    monkeypatch.setattr("hpdeck.cards.importers.files.MAX_CARD_DATA_BYTES", 50)
    with pytest.raises(CardDataError, match="too large"):
        import_cards(saved([hpjson_row()]))


values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=8)
    | st.sampled_from(["13-2026", "Lesson"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["value", "lesson", "amount"]), inner),
    max_leaves=4,
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from([hpjson_row(subTypes=[], provides=[], rulings=[]), movic_row()]), st.data())
def test_any_value_in_any_field_gives_a_storable_result_or_our_error(row, data):
    row = row | data.draw(st.dictionaries(st.sampled_from(list(row)), values, min_size=1, max_size=2))
    parsed = card_data([row], "test")
    game = parsed.layout.game
    known = Pool(game, [], bundled_pool(game).sets.values())
    try:
        imported = merge(parsed.read(known), known, read_store(game)).imported
    except CardDataError as error:
        assert "row 1" in str(error)
    else:
        assert len(imported.cards) == 1
        assert parse_store(game, compact_json(imported).encode()) == imported
