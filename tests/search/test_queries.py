import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hpdeck.analysis.search.parser import parse_query
from hpdeck.errors import QueryError
from hpdeck.limits import MAX_NESTING, MAX_QUERY_CHARACTERS

BASIC_LESSONS = {"Care of Magical Creatures", "Charms", "Potions", "Quidditch", "Transfiguration"}


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("forest troll", {"Forest Troll"}),
        ("!charms", {"Charms"}),
        ('name="Fred and George Weasley"', {"Fred & George Weasley"}),
        ('!"Every-Flavor Beans"', {"Every-Flavour Beans"}),
        ("t:lesson -k:advanced", BASIC_LESSONS),
        ("t:lesson l:comc f:classic", {"Care of Magical Creatures"}),
        ("s:bs num:9", {"Hermione Granger"}),
        ("num:3a s:bs", {"Draco Malfoy"}),
        ("01-003", {"01-003"}),
        ("num:01-003b", {"01-003"}),
        ("ｐｔ００３", {"Pt003"}),
        ("r:sr★★", {"01-003"}),
        ("ap>=9", {"01-001", "01-002"}),
        ("dp=10", {"01-001"}),
        ("dmg:12 h>20", {"Fluffy"}),
        ("t:partner tag:slytherin", {"Pt002", "Pt005"}),
        ("is:restricted", {"Venomous Tentacular Juice"}),
        ("is:banned f:revival", {"Ron Weasley"}),
        ("banned:classic", set()),
        ("k:ghost nick g:wizards s:bs", {"Nearly Headless Nick"}),
    ],
)
def test_a_query_finds_exactly_these(find, query, expected):
    assert find(query) == expected


@pytest.mark.parametrize(
    ("query", "fits", "does_not"),
    [
        ("is:starter", "Hermione Granger", "Rubeus Hagrid"),
        ("is:starter", "Pt001", "01-003"),
        ("is:unique", "Harry Potter", "Forest Troll"),
        ("is:banned", "Peeves", "Peeves, Picking on Ickle Firsties"),
        ("f:revival", "Venomous Tentacular Juice", "Scribblifors"),
        ("f:revival", "Buckbeak", "Chinese Fireball"),  # not yet released on the catalogue's day
        ("f:classic", "Scribblifors", "Buckbeak"),
        ("f:movic", "01-001", "Charms"),
        ("pl:charms", "Charms", "Stupefy"),
        ("l:charms", "Stupefy", "Potions"),
        ("pa=1", "Potions", "Stupefy"),
        ("r:common", "Forest Troll", "4 Privet Drive"),
        ("a:fischer", "Harry Potter", "01-003"),
        ("mp:1", "01-011", "01-001"),
        ("mp:none", "01-001", "01-011"),
        ("c!=3", "Stupefy", "Charms"),
        ("-c=3", "Charms", "01-011"),
        ("plink:gryffindor", "01-003", "01-011"),
        ("partner:Pt003", "01-003", "01-011"),
        ("partner:Pt007", "01-001", "01-003"),
        ("partner:draco", "01-011", "Pt005"),
        ("tag:gryffindor", "01-003", "Harry Potter"),
        ("t:troll", "Forest Troll", "Stupefy"),
        ("ap>dp", "S01-006", "01-001"),
        ("-s:bs", "Buckbeak", "Charms"),
        ('"moving stairs"', "Moving Staircase", "Charms"),
    ],
)
def test_a_field_tells_cards_apart(find, catalogue, query, fits, does_not):
    found = find(query)
    assert fits in found | {card.name for card in catalogue.cards if card.id in found}
    assert does_not not in found
    assert any(does_not == card.id for card in catalogue.cards)


@pytest.mark.parametrize(
    ("plain", "others"),
    [
        ("dobby's", ["DOBBY’S", "dobbys", "dóbby's"]),
        ('"fred & george"', ["“Fred and George”", "'fred & george'", "n:「fred & george」"]),
        ("fred george", ["fred & george", "fred and george", "fred*george", "fred\u3000george", "fred\u200b george"]),
        ('l:"care of magical creatures"', ["l:CoMC", "lesson:care of magical creatures", "l:care", "l:f", "l=cmc"]),
        ("s:cos", ['set:"Chamber of Secrets"', "s:chamber of secrets", "S:COS", "s: cos"]),
        ("t:spell", ["type:Spells", "t:sp", "ｔ：ｓｐｅｌｌ", "((t:spell))", "-(-t:spell)"]),
        ("c>=8", ["cost >= 8", "c:>=8", "c=>8", "c≥8", "c>7", "ｃ＞＝８", "c:8-99"]),
        ("t:spell or t:item", ["t:spell|t:item", "t:spell | t:item", "t:spell|item", "t:(spell OR item)"]),
        ("-t:spell", ["t!=spell", "NOT t:spell", "–t:spell"]),
        ("t:spell snape", ["t:spell*snape", "t:spell AND snape", "snape t:spell"]),
        ("k:wizard k:gryffindor", ["k:wizard*gryffindor"]),
        ("ハリー・ポッター", ["ハリーポッター", "はりー\u3000ぽったー", "ﾊﾘｰ･ﾎﾟｯﾀｰ"]),
        ("tag:slytherin t:character", ["tag:スリザリン t:キャラ", "ｔａｇ：【スリザリン】\u3000ｔ：character"]),
        ("plink:dumbledore", ["plink:albus dumbledore", "plink:ダンブルドア"]),
        ("-is:unique", ["not:unique"]),
    ],
)
def test_spellings_of_one_query_agree(find, plain, others):
    expected = find(plain)
    assert expected
    assert {other: find(other) for other in others} == dict.fromkeys(others, expected)


def test_and_binds_tighter_than_or(find):
    spells, items, charms = find("t:spell"), find("t:item"), find("l:charms")

    assert find("l:charms t:spell or t:item") == (charms & spells) | items
    assert find("l:charms (t:spell or t:item)") == charms & (spells | items)
    assert find("l:charms t:spell|item") == charms & (spells | items)
    assert find("l:charms -(t:spell | t:item)") == charms - spells - items


def test_an_empty_query_lists_everything(find, catalogue):
    assert len(find("  ")) == len(catalogue.cards)


def test_set_and_number_must_hold_of_one_printing(find, catalogue):
    first, reprint = catalogue.pools["wizards"]["Charms"].printings[:2]

    assert find(f"s:{reprint.set} num:{reprint.number}") == {"Charms"}
    assert "Charms" not in find(f"s:{reprint.set} num:{first.number}")


def test_every_name_finds_its_card_as_typed(catalogue):
    for card in catalogue.cards:
        for name in {card.name, getattr(card, "name_ja", card.name)}:
            assert parse_query(name, catalogue).matches(card), name


@pytest.mark.parametrize(
    ("query", "spot", "advice"),
    [
        ("troll tpye:spell", "tpye", "Did you mean type?"),
        ("tpye: spell", "tpye", "Did you mean type?"),
        ("t:speel", "speel", "type:spell"),
        ("l:spell", "spell", "type:spell"),
        ("t:spell|itme", "itme", "type:item"),
        ("f:modern", "modern", "classic, movic or revival"),
        ("c>=three", "three", "whole number"),
        ("t>3", "3", "not a number"),
        ("c<<3", "<<", "not an operator"),
        ("c: t:spell", "c:", "needs a value"),
        ("troll (t:spell", "(", "never closed"),
        ("t:spell)", ")", "closes nothing"),
        ('e:"draw', '"', "never closed"),
        ("or troll", "or", "missing"),
        ("troll - forest", "-", "negates nothing"),
        (">3", ">", "no field"),
        ("???", "???", "no letter"),
        ("e:/draw/", "/draw/", "regular expressions"),
    ],
)
def test_a_bad_query_is_pointed_at(find, query, spot, advice):
    with pytest.raises(QueryError) as raised:
        find(query)

    lines = str(raised.value).splitlines()
    pointer = lines[lines.index(f"  {query}") + 1]
    assert pointer == " " * (2 + query.rindex(spot)) + "^" * len(spot)
    assert advice in str(raised.value)


def test_the_pointer_allows_for_wide_characters(find):
    with pytest.raises(QueryError, match=r"\n  ハリー xyzzy:1\n {9}\^{5}\n"):
        find("ハリー xyzzy:1")


def test_limits_are_refused_and_what_is_within_them_runs(find):
    def nested(depth):
        return "-(zzz or " * depth + "!charms" + ")" * depth

    assert find(nested(MAX_NESTING)) == {"Charms"}
    for query in (nested(MAX_NESTING + 1), "(" * 1_500, "NOT " * 400 + "troll"):
        with pytest.raises(QueryError, match="nested") as raised:
            find(query)
        assert max(map(len, str(raised.value).splitlines())) <= 80
    with pytest.raises(QueryError, match="limit"):
        find("a" * (MAX_QUERY_CHARACTERS + 1))


PIECES = [
    *"()|*-!:=<>\"'「」 & ★\x00\u3000",
    *["or", "and", "NOT", "!=", "t:", "c", "n", "num:", "is:", "s:", "r:", "partner:", "ap", "none", "spell", "troll"],
    *["3", "2-4", "9" * 30, "²", "٣", "01-003", "ハリー", "ß", "\ud800"],
]


@settings(max_examples=300)
@given(st.one_of(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), st.text(max_size=20)))
def test_any_text_gives_a_query_or_our_error(catalogue, text):
    try:
        query = parse_query(text, catalogue)
    except QueryError as error:
        assert "^" in str(error)
    else:
        negated = parse_query(f"-({text} )", catalogue) if str(query) and not set(text) & set("'‘") else None
        for card in catalogue.cards[::200]:
            assert negated is None or negated.matches(card) != query.matches(card)
