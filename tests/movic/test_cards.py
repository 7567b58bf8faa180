"""Each card's abilities take effect. Cards whose whole text is covered by a rule or a ruling are tested there."""

import pytest

from hpdeck.engine.choices import DONE
from hpdeck.engine.movic.terms import CHARGE, COUNTERATTACK, EQUIPPED, MAIN, SUPPORT, Kind
from tests.movic.scenario import (
    BREAK,
    DOWN_TO_DISCARD,
    DUMBLEDORE,
    DURSLEY,
    G23,
    G32,
    G34,
    G43,
    GRYFFINDOR,
    NO_ASSIST,
    NO_BLOCK,
    POOL,
    S23,
    S32,
    S34,
    S43,
    SLYTHERIN,
    TROLL,
    Scene,
    activate,
    at,
    attack,
    block,
    discard,
    number,
    numbers,
    pick,
    play,
    target,
    use,
)

WAND, UP, ALOHOMORA, DUD_SPELL, LETTER = "S01-012", "S02-010", "01-076", "01-075", "01-033"
MUGGLE, HARRY, TEACHER, HUFFLEPUFF, RAVENCLAW = "01-067", "01-012", S34, "01-045", "01-051"


def entering(card, *answers, partner=GRYFFINDOR, hand="", **zones):
    """Play a card with exactly its cost."""
    scene = Scene(partner=partner, hand=f"{card} {hand}", mp=POOL[card].cost, **zones)
    return scene.do(play(card), *answers)


def flipped(card, *answers, attackers=G32, **opponent):
    """Hit the second seat, which uses the card's BREAK."""
    scene = Scene(main=attackers, opponent={"life": card, **opponent})
    blocks = [NO_BLOCK] * any(not piece.rested for piece in scene.opponent.main)
    return scene.do(attack(G32), *blocks, BREAK, *answers)


class TestRemoval:
    @pytest.mark.parametrize(
        ("card", "partner", "within", "beyond"),
        [
            ("01-006", SLYTHERIN, "01-014", "01-013"),
            ("01-009", DURSLEY, "01-024", "01-014"),
            ("01-017", GRYFFINDOR, G23, G32),
            ("01-026", DURSLEY, G43, TROLL),
        ],
    )
    def test_downing_on_entry(self, card, partner, within, beyond):
        assert (
            entering(card, target(within), DOWN_TO_DISCARD, partner=partner, opponent={"main": within}).opponent.main
            == ()
        )
        assert entering(card, partner=partner, opponent={"main": beyond}).opponent.main

    def test_01_009_goes_by_printed_ap(self):
        scene = entering("01-009", target(S43), DOWN_TO_DISCARD, opponent={"main": f"{S43} S02-003"})
        assert numbers(scene.opponent.main) == ["S02-003"]

    def test_01_010_clears_cheap_support_on_entry_and_attack(self):
        scene = entering("01-010", target(S32), opponent={"support": f"{S32} {S43} {TROLL} 01-079"})
        scene.next_turn().next_turn().do(attack("01-010"), NO_ASSIST, target(S43))
        scene.next_turn().next_turn().do(attack("01-010"), NO_ASSIST)
        assert numbers(scene.opponent.support) == [TROLL, "01-079"]

    def test_01_019_discards_any_support_character(self):
        assert entering("01-019", target("01-001"), opponent={"support": "01-001"}).opponent.support == ()
        assert entering("01-019", opponent={"main": S32}).opponent.main

    def test_01_028_rests_a_cheap_enemy(self):
        assert entering("01-028", target(S43), opponent={"main": S43})[S43].rested
        assert not entering("01-028", opponent={"main": TROLL})[TROLL].rested

    def test_01_029_rests_a_wizard(self):
        assert entering("01-029", target(S43), partner=DURSLEY, opponent={"main": S43})[S43].rested
        assert not entering("01-029", partner=DURSLEY, opponent={"main": TROLL})[TROLL].rested

    def test_01_043_cheapens_an_enemy_for_removal(self):
        scene = Scene(partner=SLYTHERIN, main="01-043", hand="01-026", mp=4, opponent={"main": "01-014"})
        scene.do(attack("01-043"), NO_ASSIST, target("01-014"), NO_BLOCK)
        assert scene.do(play("01-026"), target("01-014"), DOWN_TO_DISCARD).opponent.main == ()


class TestStats:
    @pytest.mark.parametrize(
        ("card", "partner", "stats"),
        [("01-011", SLYTHERIN, (0, 1)), ("01-031", DURSLEY, (1, 2)), ("S02-001", SLYTHERIN, (2, 3))],
    )
    def test_weakening_on_entry(self, card, partner, stats):
        scene = entering(card, target(G34), partner=partner, opponent={"main": G34})
        assert scene.stats(G34) == stats
        assert scene.end_turn().stats(G34) == (3, 4)

    def test_01_011_spares_slytherins(self):
        assert entering("01-011", partner=SLYTHERIN, opponent={"main": S34}).stats(S34) == (3, 4)

    def test_s02_001_weakens_on_attack_too(self):
        scene = Scene(partner=SLYTHERIN, main="S02-001", opponent={"main": G34})
        assert scene.do(attack("S02-001"), target(G34), NO_BLOCK).stats(G34) == (2, 3)

    @pytest.mark.parametrize(
        ("card", "partner", "ally", "stats"),
        [
            ("01-005", GRYFFINDOR, TROLL, (8, 4)),
            ("S01-003", DURSLEY, G32, (4, 3)),
            ("S02-005", DURSLEY, S32, (4, 3)),
            ("S01-010", DURSLEY, S32, (5, 4)),
        ],
    )
    def test_resting_in_support_to_strengthen(self, card, partner, ally, stats):
        scene = Scene(partner=partner, main=ally, support=card).do(activate(card), target(ally))
        assert scene.stats(ally) == stats
        assert not scene.can(activate(card))

    def test_01_007_weakens_two(self):
        scene = Scene(partner=SLYTHERIN, support="01-007", opponent={"main": f"{G32} {G23} {G34}"})
        scene.do(activate("01-007"), target(G32), target(G34))
        assert [piece.dp for piece in scene.opponent.main] == [1, 3, 3]

    def test_01_014_strengthens_two(self):
        scene = entering("01-014", target(G32), target("01-014"), main=G32)
        assert (scene.stats(G32), scene.stats("01-014")) == ((4, 3), (6, 6))

    def test_01_020_does_nothing_on_defence(self):
        scene = Scene(main=TROLL, opponent={"main": "01-020"}).do(attack(TROLL), block("01-020"), DOWN_TO_DISCARD)
        assert scene[TROLL].zone is MAIN

    def test_01_036_shelters_harry_while_a_muggle_is_in_main(self):
        assert Scene(main=f"{HARRY} {MUGGLE}", support="01-036").stats(HARRY) == (6, 8)
        assert Scene(main=HARRY, support=f"01-036 {MUGGLE}").stats(HARRY) == (6, 6)

    def test_01_046_grows_with_each_magic(self):
        scene = Scene(main="01-046", hand=f"{DUD_SPELL} {DUD_SPELL} {LETTER}", mp=1)
        assert scene.do(use(DUD_SPELL), use(DUD_SPELL), use(LETTER)).stats("01-046") == (10, 10)

    def test_01_047_lifts_teachers_on_your_turn_only(self):
        scene = Scene(main=f"01-047 {TEACHER} {G32}")
        assert (scene.stats(TEACHER), scene.stats(G32)) == ((4, 5), (3, 2))
        assert scene.next_turn().stats(TEACHER) == (3, 4)

    def test_01_050_lifts_a_teacher_in_a_duel(self):
        scene = Scene(partner=DUMBLEDORE, main=TEACHER, support="01-050")
        assert scene.do(attack(TEACHER), activate("01-050"), target(TEACHER)).stats(TEACHER) == (4, 5)

    def test_01_067_is_stronger_when_it_attacks_harry(self):
        scene = Scene(main=MUGGLE, opponent={"main": "01-037*"}).do(attack(MUGGLE), at("01-037"), DOWN_TO_DISCARD)
        assert scene.stats(MUGGLE) == (2, 2)
        assert Scene(main=MUGGLE, opponent={"main": f"{S34}*"}).do(attack(MUGGLE), at(S34)).opponent.main

    def test_01_074_lasts_through_the_opponents_turn(self):
        scene = Scene(main=HARRY, hand="01-074", mp=2).do(attack(HARRY), NO_ASSIST, use("01-074"))
        assert scene.next_turn().stats(HARRY) == (6, 1)
        assert scene.end_turn().stats(HARRY) == (6, 6)

    def test_s01_013_lifts_the_partners_house(self):
        scene = Scene(main=f"{G32} {S32}", hand="S01-013", mp=2).do(use("S01-013"))
        assert (scene.stats(G32), scene.stats(S32)) == ((5, 4), (3, 2))

    def test_s02_003_and_s02_004_lift_draco(self):
        assert Scene(main=f"{S43} S02-003").stats(S43) == (5, 3)
        assert Scene(main=f"{S43} S02-004").stats(S43) == (4, 4)

    def test_01_038_gives_charge(self):
        scene = Scene(main="01-038", hand=G43, mp=2, opponent={"main": f"{S23}*"})
        scene.do(play(G43), attack("01-038"), at(SLYTHERIN), target(G43))
        assert CHARGE in scene[G43].keywords
        assert scene.do(attack(G43), DOWN_TO_DISCARD).opponent.main == ()


class TestReadying:
    def test_01_001_readies_when_you_play_magic_even_if_it_paid(self):
        assert not Scene(main="01-001", hand=ALOHOMORA).do(use(ALOHOMORA, resting="01-001"))["01-001"].rested
        assert Scene(hand=DUD_SPELL, opponent={"main": "01-001*"}).do(use(DUD_SPELL))["01-001"].rested

    def test_01_002_readies_every_harry(self):
        scene = entering("01-002", main=f"{HARRY}* {G32}*", support="01-037*")
        assert [scene[card].rested for card in (HARRY, "01-037", G32)] == [False, False, True]

    def test_01_012_attacks_twice_but_not_three_times(self):
        scene = Scene(main=f"{HARRY} {MUGGLE} 01-066").do(attack(HARRY), target(MUGGLE), attack(HARRY))
        assert (scene.hits, scene[HARRY].rested, scene["01-066"].rested) == (2, True, False)

    def test_01_013_readies_two_cheap_gryffindors(self):
        scene = Scene(main=f"01-013* {G32}* {G43}*").end_turn(target(G32), target(G43))
        assert [piece.rested for piece in scene.me.main] == [True, False, False]
        assert Scene(main=f"01-013* {S32}*").end_turn()[S32].rested

    @pytest.mark.parametrize(
        ("card", "partner"), [("S01-002", GRYFFINDOR), ("S02-002", SLYTHERIN), ("01-051", DUMBLEDORE)]
    )
    def test_readying_any_ally_at_the_end_of_your_turn(self, card, partner):
        assert not Scene(partner=partner, main=f"{card} {TROLL}*").end_turn(target(TROLL))[TROLL].rested
        assert Scene(opponent={"partner": partner, "main": f"{card} {TROLL}*"}).end_turn()[TROLL].rested

    def test_01_023_readies_itself(self):
        assert not Scene(partner=DUMBLEDORE, main="01-023*").end_turn()["01-023"].rested

    def test_01_035_readies_one_of_the_partners_house(self):
        assert not Scene(main=f"{G32}*", support="01-035").end_turn(target(G32))[G32].rested
        assert Scene(main=f"{S32}*", support="01-035").end_turn()[S32].rested
        assert Scene(partner=DUMBLEDORE, main=f"{TEACHER}*", support="01-035").end_turn()[TEACHER].rested

    def test_01_066_readies_another_muggle_when_it_blocks(self):
        scene = Scene(main=G23, opponent={"main": f"01-066 {MUGGLE}*"}).do(attack(G23), at(SLYTHERIN), block("01-066"))
        assert (scene[MUGGLE].rested, scene["01-066"].rested) == (False, True)

    @pytest.mark.parametrize(
        ("ghost", "ally"), [("01-055", G34), ("01-056", S34), ("01-057", RAVENCLAW), ("01-058", HUFFLEPUFF)]
    )
    def test_a_ghost_gives_itself_up_for_a_blocker(self, ghost, ally):
        scene = Scene(main=G23, opponent={"main": f"{ally}*", "support": ghost})
        scene.do(attack(G23), at(SLYTHERIN), activate(ghost), target(ally), block(ally))
        assert (scene.hits, numbers(scene.opponent.discard)) == (0, [ghost])

    @pytest.mark.parametrize(("partner", "allies"), [("Pt001", (G34, G43)), ("Pt002", (S34, S43))])
    def test_a_starter_partner_readies_two_blockers(self, partner, allies):
        scene = Scene(main=G23, opponent={"partner": partner, "main": "{}* {}*".format(*allies)})
        scene.do(attack(G23), at(partner), activate(partner), *map(target, allies), NO_BLOCK)
        assert not any(piece.rested for piece in scene.opponent.main)

    def test_s01_011_readies_a_blocker(self):
        scene = Scene(main=G23, opponent={"main": f"{S34}*", "hand": "S01-011", "mp": 1})
        assert scene.do(attack(G23), at(SLYTHERIN), use("S01-011"), target(S34), block(S34)).hits == 0


class TestWhenDowned:
    @staticmethod
    def downed(card, *answers, partner=SLYTHERIN, beside=""):
        scene = Scene(main="01-002", opponent={"partner": partner, "main": f"{card}* {beside}"})
        return scene.do(attack("01-002"), at(card), DOWN_TO_DISCARD, *answers)

    def test_01_018_readies_an_ally(self):
        assert not self.downed("01-018", target(S32), partner=GRYFFINDOR, beside=f"{S32}*")[S32].rested

    def test_01_022_weakens_an_enemy(self):
        assert self.downed("01-022", target("01-002")).stats("01-002") == (7, 7)

    def test_01_062_draws_for_a_muggle_only(self):
        assert len(self.downed(MUGGLE, partner=DURSLEY, beside="01-062*").opponent.hand) == 1
        assert len(self.downed(S32, partner=DURSLEY, beside="01-062*").opponent.hand) == 0

    def test_01_069_cycles_a_card_on_entry_and_when_downed(self):
        assert entering("01-069", discard(G32), hand=G32, deck=G23).hand == [G23]
        assert len(self.downed("01-069").opponent.deck) == 19

    def test_01_068_downs_itself_at_the_start_of_your_turn_but_only_for_harry(self):
        assert Scene(main=HARRY, opponent={"main": "01-068"}).next_turn(DOWN_TO_DISCARD).opponent.main == ()
        assert Scene(main="01-068", support=HARRY).end_turn()["01-068"].zone is MAIN


class TestCardsAndMP:
    def test_01_021_draws_on_entry(self):
        assert entering("01-021", partner=SLYTHERIN, deck=G32).hand == [G32]

    def test_s01_001_cycles_two_on_entry(self):
        assert entering("S01-001", discard(G32), discard(G23), hand=f"{G32} {G23}", deck=f"{G43} {G34}").hand == [
            G43,
            G34,
        ]

    def test_01_027_rests_enemy_mp(self):
        assert entering("01-027", opponent={"mp": 2}).opponent.mp == 1
        assert Scene(main=G32, mp=2, opponent={"life": "01-027"}).do(attack(G32), NO_ASSIST, BREAK).me.mp == 1

    def test_01_033_takes_a_wizard(self):
        scene = Scene(hand=LETTER, deck=f"{TROLL} {G32} {G23}", mp=1).do(use(LETTER), pick(Kind.TAKE, G32))
        assert (scene.hand, number(scene.me.deck[0]), number(scene.me.deck[-1])) == ([G32], TROLL, G23)

    def test_01_034_brings_a_hogwarts_card_with_stats_to_main(self):
        assert Scene(hand="01-034", support=S32, mp=4).do(use("01-034"), target(S32))[S32].zone is MAIN
        assert Scene(hand="01-034", support=f"{TROLL} 01-055", mp=4).do(use("01-034")).me.main == ()

    def test_01_048_may_lay_a_card_that_gives_no_mp(self):
        scene = entering("01-048", pick(Kind.MP, "01-006"), hand="01-006")
        assert (len(scene.me.mp_field), scene.me.mp_total) == (4, 3)

    def test_01_059_readies_mp(self):
        scene = Scene(main=G32, opponent={"support": "01-059", "mp": 2})
        scene.opponent.ready_mp = ()
        assert scene.do(attack(G32), activate("01-059")).opponent.mp == 1

    def test_01_063_brings_a_cheap_muggle(self):
        scene = Scene(main="01-063", hand="01-066 01-064").do(attack("01-063"), pick(Kind.DEPLOY, "01-066"))
        assert (numbers(scene.me.main), scene.can(attack("01-066"))) == (["01-063", "01-066"], False)

    def test_01_064_trades_a_letter_for_a_discard(self):
        scene = entering("01-064", hand=f"{LETTER} {G32}", opponent={"hand": S32})
        assert (scene.hand, scene.opponent.hand) == ([G32], ())

    @pytest.mark.parametrize(("top", "left"), [(UP, 0), (LETTER, 1)])
    def test_01_065_punishes_magic_on_top(self, top, left):
        assert len(entering("01-065", opponent={"hand": S32, "deck": top}).opponent.hand) == left

    def test_01_070_takes_back_a_wand(self):
        assert entering("01-070", pick(Kind.TAKE, WAND), discard=f"{G32} {WAND}").hand == [WAND]

    def test_01_073_enters_only_by_magic_and_only_if_you_like(self):
        assert entering("01-016", deck="01-073").hand == ["01-073"]
        scene = Scene(hand=ALOHOMORA, deck=f"01-073 {G32}", mp=2)
        assert scene.do(use(ALOHOMORA), pick(Kind.DEPLOY, DONE), discard(G32)).hand == ["01-073"]

    def test_01_077_gives_the_bottom_card_at_the_end_of_the_turn(self):
        scene = Scene(hand="01-077", deck=f"{G32} {G23}", blanks=0, mp=1).do(play("01-077", SUPPORT)).end_turn()
        assert (scene.hand, numbers(scene.me.discard)) == ([G23], ["01-077"])

    def test_01_079_turns_an_attack_aside(self):
        scene = Scene(main=G32, opponent={"main": f"{S34}*", "support": "01-079", "hand": S32, "mp": 5})
        scene.do(attack(G32), at(SLYTHERIN), activate("01-079"))
        assert (scene.hits, scene.opponent.mp, scene.opponent.hand) == (0, 0, ())

    def test_01_081_equips_a_wand_from_the_top_ten(self):
        scene = Scene(main=G32, support="01-081", deck=f"{G23} " * 9 + WAND, mp=1)
        assert scene.do(activate("01-081"), pick(Kind.TAKE, WAND)).stats(G32) == (5, 2)
        scene = Scene(main=G32, support="01-081", deck=f"{G23} " * 10 + WAND, mp=1)
        assert scene.do(activate("01-081")).stats(G32) == (3, 2)

    def test_pt004_needs_two_magic_cards(self):
        assert not Scene(partner="Pt004", support=G32, discard=UP).can(activate("Pt004"))
        scene = Scene(partner="Pt004", support=G32, discard=f"{UP} {UP}").do(activate("Pt004"), target(G32))
        assert (scene[G32].zone, scene.me.discard) == (MAIN, ())

    def test_pt007_draws_for_three_muggles(self):
        assert not Scene(partner=DURSLEY, main=f"{MUGGLE} 01-066 {HARRY}").can(activate(DURSLEY))
        assert len(Scene(partner=DURSLEY, main=f"{MUGGLE} 01-066 01-065").do(activate(DURSLEY)).hand) == 2


class TestPrices:
    @staticmethod
    def price(card, **zones):
        scene = Scene(hand=card, **zones)
        return scene.me.price(scene.me.hand[0])

    def test_01_030_taxes_both_players_magic(self):
        assert self.price(UP, partner=DURSLEY, main="01-030") == 2
        assert self.price(UP, opponent={"partner": DURSLEY, "main": "01-030"}) == 2
        assert self.price(LETTER, partner=DURSLEY, main="01-030") == 1

    @pytest.mark.parametrize(("twin", "brother"), [("01-041", G34), ("01-042", G43)])
    def test_a_twin_is_cheaper_beside_his_brother(self, twin, brother):
        assert self.price(twin, main=brother) == 2
        assert self.price(twin, support=brother) == 4

    def test_01_060_is_cheaper_for_each_muggle_in_support(self):
        assert self.price("01-060", partner=DURSLEY, main="01-065", support=f"{MUGGLE} 01-066") == 3

    def test_01_072_makes_your_letters_cheaper(self):
        assert self.price(LETTER, support="01-072") == 0
        assert self.price(LETTER, opponent={"support": "01-072"}) == 1

    def test_01_039_makes_only_the_next_magic_cheaper(self):
        scene = Scene(main="01-039", hand=f"{ALOHOMORA} {ALOHOMORA}").do(attack("01-039"), use(ALOHOMORA), discard(""))
        assert not scene.can(use(ALOHOMORA))

    def test_01_054_bars_magic_only_in_his_own_duel(self):
        assert Scene(main="01-054", hand=UP, mp=1).do(attack("01-054"), NO_ASSIST).hand == [UP]
        assert Scene(main="01-054", hand=DUD_SPELL).can(use(DUD_SPELL))


class TestBreak:
    @pytest.mark.parametrize("card", ["01-016", "01-021", "01-025", ALOHOMORA])
    def test_drawing_two_and_discarding_one(self, card):
        assert numbers(flipped(card, discard(S32), deck=f"{S32} {S23}").opponent.hand) == [S23]

    @pytest.mark.parametrize("card", ["01-020", "01-028", "01-030", "01-032", "01-044", "01-052", "01-073"])
    def test_resting_the_next_attacker(self, card):
        assert flipped(card, target(G34), attackers=f"{G32} {G34}")[G34].rested

    @pytest.mark.parametrize("card", ["01-022", "01-031"])
    def test_weakening_an_enemy(self, card):
        assert flipped(card, target(G34), attackers=f"{G32} {G34}").stats(G34) == (1, 2)

    @pytest.mark.parametrize(
        ("card", "ally"),
        [
            *[(f"01-0{child}", TROLL) for child in (23, 37, 38, 39, 40, 55, 56, 57, 58)],
            *[("S01-002", G34), ("S01-003", G34), ("S02-002", S34), ("S02-005", S34), ("01-051", TEACHER)],
            ("S01-011", TROLL),
        ],
    )
    def test_readying_an_ally(self, card, ally):
        scene = Scene(main=G32, opponent={"life": card, "main": f"{ally}*"})
        assert not scene.do(attack(G32), at(SLYTHERIN), BREAK, target(ally))[ally].rested

    @pytest.mark.parametrize("card", ["01-040", "01-045", "01-052"])
    def test_keeping_the_card_as_well(self, card):
        scene = flipped(card)
        assert (numbers(scene.opponent.hand), scene.opponent.discard) == ([card], ())

    @pytest.mark.parametrize("card", ["01-034", "01-045"])
    def test_bringing_a_blocker_to_main(self, card):
        assert flipped(card, target(S32), support=S32)[S32].zone is MAIN

    @pytest.mark.parametrize(("twin", "brother"), [("01-041", G34), ("01-042", G43)])
    def test_a_twin_joins_his_brother(self, twin, brother):
        assert flipped(twin, main=brother)[twin].zone is MAIN
        assert numbers(flipped(twin).opponent.discard) == [twin]

    def test_01_024_gives_counterattack_for_the_turn(self):
        scene = flipped("01-024", main=S43)
        assert COUNTERATTACK in scene[S43].keywords
        assert COUNTERATTACK not in scene.end_turn()[S43].keywords

    def test_01_065_makes_the_attacker_discard(self):
        assert Scene(main=G32, hand=G23, opponent={"life": "01-065"}).do(attack(G32), BREAK).hand == []

    def test_01_072_takes_back_a_letter(self):
        assert numbers(flipped("01-072", pick(Kind.TAKE, LETTER), discard=LETTER).opponent.hand) == [LETTER]

    def test_01_075_counts_as_magic(self):
        assert flipped(DUD_SPELL, main="01-046").stats("01-046") == (8, 8)


def test_a_wand_strengthens_a_wizard():
    assert Scene(hand=WAND, main=G32).do(play(WAND, EQUIPPED)).stats(G32) == (5, 2)
