"""Echoes of the Past, card by card."""

import pytest

from tests.wizards.scene import DONE, ME, NO, YES, Layout, Scene, mode

CARE = "Care of Magical Creatures"
TEAM = "Derrick and Bole; Oliver the Captain; Roger Davies; Cho Chang"


def poor(**zones):
    return Layout(rich=False, **zones)


def my_next_turn(game, *answers):
    """By then each player has drawn once."""
    return game.pass_turn().pass_turn(*answers)


@pytest.mark.parametrize(
    ("name", "zones", "damage"),
    [
        ("Fire Omens", {}, 3),
        ("Beater's Retribution", {"blanks": 11}, 7),
        ("Beater's Retribution", {"blanks": 10}, 15),
        ("Glacius", {"discard": "2x Charms; Potions"}, 4),
        ("Glacius", {"discard": "3x Charms"}, 6),
        ("Disarming Snape", {}, 6),
        ("Star Charts", {}, 2),
        ("Hurling Hex", {}, 4),
    ],
)
def test_spell_damage(name, zones, damage):
    assert Scene(Layout(hand=name, **zones)).play(name).them.lost == damage


@pytest.mark.parametrize(("deck", "kept"), [(11, "Accio"), (10, "")])
def test_beaters_retribution_costs_the_hand_only_at_full_strength(deck, kept):
    game = Scene(Layout(hand="Beater's Retribution; Accio", blanks=deck))
    assert game.play("Beater's Retribution").me.hand == kept


@pytest.mark.parametrize(
    ("name", "lesson"),
    [("Animagus", "Charms"), ("Pigwidgeon", CARE), ("Hinkypunk", CARE), ("Buckbeak's Execution", "2x Potions")],
)
def test_lessons_discarded_as_an_extra_cost(name, lesson):
    assert not Scene(Layout(hand=name)).can_play(name)
    game = Scene(Layout(hand=name, play=lesson)).play(name)
    assert (game.me.play, game.me.discard) == (name, lesson)


@pytest.mark.parametrize(
    ("name", "needed"),
    [
        ("Moony", 5),
        ("Padfoot", 5),
        ("Wormtail", 5),
        ("Watching the Map", 5),
        ("Deadly Prank", 4),
        ("Time Travel Hijinks", 4),
    ],
)
def test_cards_that_need_lessons_in_play(name, needed):
    assert not Scene(Layout(hand=name, play=f"{needed - 1}x Charms; Cho's Comet")).can_play(name)
    assert Scene(Layout(hand=name, play=f"{needed}x Charms")).can_play(name)


@pytest.mark.parametrize(
    "name", ["Astronomy Homework", "Centaur", "Fire Omens", "Immaculate Concoction", "Star Charts"]
)
def test_a_revelation_draws_when_discarded_from_hand(name):
    game = Scene(Layout(starter="Cedric Diggory", hand=name)).use("Cedric Diggory", YES)
    assert (game.me.hand_size, game.me.discard) == (7, name)
    assert not game.can_use("Cedric Diggory")


def test_ruling_buckbeaks_execution_takes_your_own_creature_and_then_goes():
    game = Scene(Layout(play="Buckbeak's Execution; Tebo; Centaur"))
    assert my_next_turn(game, "Tebo").me.play == "Buckbeak's Execution; Centaur"
    assert my_next_turn(game).me.play == ""


def test_ruling_buckbeaks_execution_goes_with_no_creature_to_take():
    assert my_next_turn(Scene(Layout(play="Buckbeak's Execution"))).me.play == ""


@pytest.mark.parametrize(("picks", "in_hand"), [(("Quidditch", DONE), ""), (("Quidditch", "Quidditch"), "Quidditch")])
def test_ruling_cho_chang_puts_her_first_find_into_play(picks, in_hand):
    game = Scene(Layout(starter="Cho Chang", deck="3x Quidditch"), Layout(play="Charms")).pass_turn(YES, *picks)
    assert (game.me.play, game.me.hand) == ("Quidditch", in_hand)


def test_cho_chang_does_nothing_when_lessons_are_level():
    game = Scene(Layout(starter="Cho Chang", play="Charms", deck="Quidditch"), Layout(play="Charms"))
    assert game.pass_turn().me.lost == 0


def test_confronting_black_counts_itself_and_your_other_marauder_cards():
    mine = Layout(play="Confronting Black; Sirius's Letter", discard="Moony; Accio", hand="Padfoot")
    assert my_next_turn(Scene(mine, Layout(discard="Wormtail"))).them.lost == 1 + 3


def test_confusing_concoction_turns_damage_and_extra_draws_round_for_one_turn():
    game = Scene(Layout(hand="Confusing Concoction", play="Potions"), Layout(hand="2x Fire Omens"))
    game.play("Confusing Concoction").pass_turn().play("Fire Omens")
    assert (game.me.lost, game.me.hand_size, game.them.lost) == (1, 1, 1 + 3)
    game.pass_turn().pass_turn().play("Fire Omens")
    assert game.me.lost == 1 + 1 + 3


def test_crookshanks_trades_a_hand_for_four_cards():
    game = Scene(Layout(hand="Crookshanks; 6x Accio")).play("Crookshanks", YES, mode(1))
    assert (game.me.hand_size, game.me.lost) == (4, 4 - 6)


def test_ruling_crookshanks_shuffles_and_draws_for_an_empty_hand():
    game = Scene(Layout(hand="Crookshanks"), Layout(deck="4x Accio", blanks=200)).play("Crookshanks", YES, mode(2))
    assert game.them.hand_size == 4
    assert game.them.hand != "4x Accio"


def test_ruling_dementors_kiss_bars_every_card_for_the_person_even_your_own():
    game = Scene(Layout(hand="Dementor's Kiss; Harry Potter", play="Harry the Seeker"), Layout(hand="Harry Potter"))
    assert game.play("Dementor's Kiss").me.play == "Dementor's Kiss"
    assert not game.pass_turn().can_play("Harry Potter")
    assert not game.pass_turn().can_play("Harry Potter")


def test_ruling_a_card_under_dementors_kiss_is_in_no_zone():
    game = Scene(Layout(hand="Dementor's Kiss; SMACK!"), Layout(play="Dean Thomas"))
    game.play("Dementor's Kiss").play("SMACK!")
    assert (game.them.lost, game.them.discard) == (2, "")


def test_dementors_kiss_cannot_take_a_starter():
    assert not Scene(Layout(hand="Dementor's Kiss"), Layout(starter="Dean Thomas")).can_play("Dementor's Kiss")


def test_ruling_wormtail_deals_damage_though_dementors_kiss_is_saved():
    game = Scene(Layout(play="Wormtail"), Layout(play="Dementor's Kiss", hand="3x Accio")).use("Wormtail", YES)
    assert (game.them.play, game.them.hand, game.them.lost) == ("Dementor's Kiss", "", 6)


def test_ruling_wormtail_can_discard_your_own_event():
    game = Scene(Layout(play="Wormtail; Confronting Black")).use("Wormtail")
    assert (game.me.play, game.them.lost) == ("Wormtail", 9)


def test_derrick_and_bole_never_take_the_last_action():
    game = Scene(Layout(starter="Derrick and Bole", hand="2x Charms"))
    game.use("Derrick and Bole").use("Derrick and Bole")
    assert game.pass_turn().them.actions == 1
    assert my_next_turn(game).them.actions == 2


@pytest.mark.parametrize(("team", "damage"), [(TEAM, 8), (TEAM.removesuffix("; Cho Chang"), 0)])
def test_dreaming_of_the_cup_wins_a_match_for_a_full_team(team, damage):
    game = Scene(Layout(hand="Inter-House Final", play=f"Dreaming of the Cup; {team}"))
    assert game.play("Inter-House Final", *[NO] * bool(damage)).them.lost == damage


def test_ruling_hermione_counts_advanced_lessons_but_cannot_take_them():
    name = "Hermione, Overworked Student"
    assert not Scene(Layout(starter=name, discard="4x Charms")).can_use(name)
    game = Scene(Layout(starter=name, discard="Charms; 4x Herbology, Third Year")).use(name, "Charms")
    assert (game.me.play, game.me.actions) == ("Charms", 1)


def test_hermione_returns_two_lessons_once_a_turn():
    name = "Hermione, Overworked Student"
    game = Scene(Layout(starter=name, discard="9x Charms")).use(name, "Charms", "Charms")
    assert game.me.play == "2x Charms"
    assert not game.can_use(name)


def test_the_time_turner_trades_a_lesson_for_a_unique_card_and_lays_a_lesson_free():
    game = Scene(Layout(play="Hermione's Time Turner; Charms", hand="Potions", deck="Accio; Moony"))
    assert game.pass_turn(YES, YES, "Moony").me.hand == "Potions; Moony"
    game.pass_turn("Potions")
    assert (game.me.play, game.me.actions) == ("Hermione's Time Turner; Potions", 2)


def test_moony_buries_cards_and_deals_that_much():
    game = Scene(Layout(play="Moony"), Layout(discard="3x Accio")).use("Moony", "Accio", "Accio", DONE)
    assert (game.them.deck, len(game.them.side.discard)) == ("2x Accio", 1 + 2)


def test_olivers_last_play_is_cheaper_for_each_team_player():
    name = "Oliver's Last Play"
    theirs = Layout(play="2x Charms")
    assert not Scene(poor(hand=name, play=f"6x Quidditch; {TEAM}"), theirs).can_play(name)
    game = Scene(poor(hand=name, play=f"7x Quidditch; {TEAM}"), theirs).play(name)
    assert (game.them.lost, game.them.play) == (8, "")


@pytest.mark.parametrize(("chasers", "winner"), [("Katie Bell; Alicia Spinnet", ME), ("Katie Bell", None)])
def test_oliver_the_captain_wins_with_three_chasers_and_one_of_each_other(chasers, winner):
    assert my_next_turn(Scene(Layout(play=f"{TEAM}; {chasers}"))).winner == winner


def test_ruling_padfoot_ignores_an_events_power_but_not_its_extra_cost():
    hand = "Buckbeak's Execution; Charms; Accio; The Monster Book of Monsters"
    game = Scene(poor(play="Padfoot; 2x Potions", hand=hand)).use("Padfoot", "Buckbeak's Execution")
    assert (game.me.play, game.me.actions) == ("Padfoot; Buckbeak's Execution", 2)
    assert Scene(poor(play="Padfoot", hand=hand)).use("Padfoot").me.play == "Padfoot"


def test_padfoot_needs_five_types():
    assert Scene(Layout(play="Padfoot", hand="Full Moon; Charms; Accio; Centaur")).use("Padfoot").me.play == "Padfoot"


def test_patronus_bars_dark_cards_for_both_players():
    game = Scene(Layout(play="Patronus", hand="Chilling Fog"), Layout(hand="Chilling Fog"))
    assert not game.can_play("Chilling Fog")
    assert not game.pass_turn().can_play("Chilling Fog")


def test_ruling_pettigrews_treachery_uses_a_spent_ability_at_once():
    game = Scene(Layout(hand="Pettigrew's Treachery", play="Potions"), Layout(hand="Dean Thomas"))
    game.pass_turn().play("Dean Thomas").use("Dean Thomas").pass_turn().play("Pettigrew's Treachery")
    assert (game.me.play, game.me.hand_size) == ("Dean Thomas", 1 + 3)
    assert not game.can_use("Dean Thomas")


def test_pettigrews_treachery_takes_only_a_newcomer_and_leaves_a_fresh_ability_unspent():
    game = Scene(Layout(hand="Pettigrew's Treachery", play="Potions"), Layout(hand="Dean Thomas", play="Roger Davies"))
    assert not game.can_play("Pettigrew's Treachery")
    game.pass_turn().play("Dean Thomas").pass_turn().play("Pettigrew's Treachery")
    assert (game.me.hand_size, game.can_use("Dean Thomas")) == (1, True)


def test_pigwidgeon_draws_two_and_discards_one_before_the_draw_step():
    game = my_next_turn(Scene(Layout(play="Pigwidgeon", deck="Accio; Charms; Potions")), "Accio")
    assert game.me.hand == "Charms; Potions"


@pytest.mark.parametrize("bar", ["4 Privet Drive", "Letters From No One", "Watching the Map"])
@pytest.mark.parametrize("answers", [(YES, "Charms"), (NO,)])
def test_ruling_flitwick_lifts_any_bar_on_spells_for_no_action(bar, answers):
    game = Scene(Layout(play=bar), Layout(starter="Professor Flitwick, Charms Master", hand="Glacius; Charms"))
    game.pass_turn(*answers)
    assert (game.can_play("Glacius"), game.them.actions) == (YES in answers, 2)


def test_ruling_flitwick_does_not_lift_a_higher_cost():
    theirs = poor(starter="Professor Flitwick, Charms Master", hand="Glacius; Charms", play="5x Charms")
    assert not Scene(Layout(play="Banned Item List"), theirs).pass_turn(YES, "Charms").can_play("Glacius")


def test_roger_davies_takes_matches_from_the_deck_and_the_discard_pile():
    game = Scene(Layout(starter="Roger Davies", deck="Gobstones", discard="Practice Match"))
    assert game.use("Roger Davies", "Gobstones", "Practice Match").me.hand == "Gobstones; Practice Match"


def test_ruling_smack_counts_the_starter_too():
    game = Scene(Layout(hand="SMACK!"), Layout(hand="2x Accio", play="Charms; Potions"))
    assert game.play("SMACK!", "Accio", "Potions", DONE).them.lost == 2 * 3


def test_ruling_three_turns_saves_only_the_action():
    def scene(discard):
        return Scene(poor(hand="Three Turns", play="11x Transfiguration; Charms", discard=discard))

    assert not scene("Three Turns; Beater's Retribution; Ferula").can_play("Three Turns")
    assert scene("Glacius").play("Three Turns").them.lost == 4
    game = scene("Animagus").play("Three Turns", "Charms")
    assert (game.me.play, game.me.actions) == ("11x Transfiguration; Animagus", 1)


def test_ruling_walden_macnair_prevents_after_increases():
    game = Scene(Layout(starter="Walden MacNair"), Layout(play="Tebo; Full Moon; 5x Charms", hand="Glacius"))
    assert game.pass_turn(YES).me.lost == 1
    assert game.play("Glacius").me.lost == 1 + 4


def test_ruling_watching_the_map_stops_only_actions_and_ends_with_their_turn():
    mine = Layout(play="Watching the Map", hand="Accio", deck="2x Diagon Alley")
    game = Scene(mine, Layout(starter="Dean Thomas", play="Curious Raven; Crystal Ball", hand="Charms")).pass_turn()
    assert (game.can_play("Charms"), game.can_draw(), game.can_use("Crystal Ball")) == (False, False, False)
    assert (game.can_use("Dean Thomas"), game.me.lost) == (True, 1)
    game.pass_turn()
    assert (game.me.play, game.me.hand, game.can_play("Diagon Alley")) == ("", "Diagon Alley", False)
    assert my_next_turn(game).can_play("Diagon Alley")


def test_ruling_astronomy_homework_needs_a_printed_cost_of_three_or_less():
    mine = Layout(hand="Astronomy Homework")
    assert not Scene(mine, Layout(play="Charms; Dean Thomas; Crystal Ball")).can_play("Astronomy Homework")
    assert Scene(mine, Layout(play="Charms; Hinkypunk")).play("Astronomy Homework").them.play == "Charms"


def test_ruling_the_suitcase_must_keep_one_card_of_each_discard():
    name = "Battered Old Suitcase"
    game = Scene(Layout(play=name, hand="Determined Training; Accio; Charms"))
    game.play("Determined Training", "Accio", "Charms", "Charms")
    assert game.me.discard == "Determined Training; Accio"
    game.use(name)
    assert (game.me.hand, game.me.play, game.me.actions) == ("Charms", "", 1)


def test_ruling_the_suitcase_fills_in_any_turn_up_to_three_cards():
    game = Scene(Layout(play="4x Tebo"), Layout(play="Battered Old Suitcase; Defensive Flying", hand="4x Accio"))
    game.pass_turn().pass_turn(*["Accio", DONE] * 4)
    assert (len(game.them.card("Battered Old Suitcase").under), game.them.discard) == (3, "Accio")


@pytest.mark.parametrize(("power", "least"), [(3, 4), (4, 3), (5, 2), (6, 1), (7, 0), (9, 0)])
def test_ruling_confiscated_map_costs_less_with_more_power(power, least):
    def scene(spare):
        return Scene(poor(hand=f"Confiscated Map; {spare}x Accio", play=f"{power}x Potions"))

    assert scene(least).play("Confiscated Map").me.hand == ""
    assert not least or not scene(least - 1).can_play("Confiscated Map")
    assert scene(5).play("Confiscated Map", *["Accio"] * (4 - least)).me.hand == "Accio"


def test_confiscated_map_is_paid_in_one_discard():
    game = Scene(poor(hand="Confiscated Map; 4x Accio", play="5x Potions; Battered Old Suitcase"))
    game.play("Confiscated Map", "Accio", "Accio")
    assert len(game.me.card("Battered Old Suitcase").under) == 1


def test_confiscated_map_bars_only_the_opponent():
    game = Scene(Layout(play="Confiscated Map", hand="Full Moon"), Layout(hand="Full Moon; Diagon Alley; Centaur"))
    assert game.can_play("Full Moon")
    game.pass_turn()
    assert [game.can_play(name) for name in ("Full Moon", "Diagon Alley", "Centaur")] == [False, False, True]


def test_deadly_prank_hurts_until_three_cards_are_given_up():
    game = my_next_turn(Scene(Layout(play="Deadly Prank"), Layout(play="3x Charms", deck="4x Accio; Potions; Potions")))
    assert game.them.lost == 1 + 3
    game.pass_turn().use("Deadly Prank", YES, "Potions")
    assert (game.me.play, game.them.play) == ("", "Potions")


def test_ruling_death_warrant_strikes_after_the_card_even_if_that_discards_it():
    game = Scene(Layout(hand="Death Warrant"), Layout(hand="Smash!", discard="Smash!"))
    game.play("Death Warrant", "Smash!").pass_turn().play("Smash!")
    assert (game.me.play, game.them.lost) == ("", 1 + 10)


def test_ruling_dementor_swarm_ends_the_turn_but_not_the_characters_arrival():
    theirs = Layout(
        starter="Dean Thomas", hand="Favour to Dumbledore", play="Potions; Krum's Jealousy", deck="2x Cho Chang"
    )
    game = Scene(Layout(play="Dementor Swarm", hand="Accio"), theirs).pass_turn().play("Favour to Dumbledore", YES)
    assert (game.me.hand, game.them.actions, game.moves()) == ("", 1, [DONE])


@pytest.mark.parametrize(("lessons", "actions"), [(3, 0), (4, 1)])
def test_ruling_dementors_on_the_lake_gives_an_action_after_taking_two(lessons, actions):
    game = Scene(Layout(hand="Dementors on the Lake", play=f"{lessons}x Charms"))
    assert game.play("Dementors on the Lake").me.actions == actions


def test_dementors_on_the_lake_taxes_characters_until_solved():
    game = Scene(Layout(play="Dementors on the Lake"), Layout(hand="Dean Thomas; Accio", play="3x Charms"))
    assert not game.pass_turn().can_play("Dean Thomas")
    game.use("Dementors on the Lake", NO).play("Dean Thomas")
    assert game.them.hand == "Accio; 3x Charms"


@pytest.mark.parametrize(("power", "playable"), [(4, False), (5, True)])
def test_empty_classroom_makes_locations_dearer(power, playable):
    game = Scene(poor(play=f"Empty Classroom; {power}x Quidditch", hand="Empty Pitch"))
    assert game.can_play("Empty Pitch") == playable


def test_ruling_exploding_charm_counts_charms_power_from_any_card():
    mine = poor(starter="Professor Flitwick, Charms Master", hand="Exploding Charm", play="4x Charms; 4x Potions")
    assert Scene(mine).play("Exploding Charm").them.lost == 5


def test_flitwicks_inspection_draws_for_both_players():
    game = Scene(Layout(hand="Flitwick's Inspection"), Layout(play="Crystal Ball")).play("Flitwick's Inspection")
    assert (game.me.hand_size, game.them.hand_size) == (4, 4)


@pytest.mark.parametrize(("lessons", "bonus"), [(4, 0), (5, 1)])
def test_ruling_full_moon_adds_to_damage_dealt_to_players_and_creatures(lessons, bonus):
    game = Scene(Layout(play="Unicorn Foals"), Layout(play=f"Full Moon; Double-Ended Newt; {lessons}x Charms"))
    game.pass_turn("Unicorn Foals")
    assert (game.me.lost, game.me.card("Unicorn Foals").damage) == (1 + bonus, 1 + bonus)


def test_ruling_the_newt_strikes_outside_the_creature_step_and_can_hit_its_own_side():
    game = Scene(Layout(hand="Steelclaw", play="Double-Ended Newt")).play("Steelclaw", "Double-Ended Newt")
    assert game.me.card("Double-Ended Newt").damage == 1


@pytest.mark.parametrize(("shown", "damage"), [((), 0), (("Accio", "Accio"), 2), (("Animagus", "Accio"), 6)])
def test_ruling_hermiones_secret_counts_only_the_types_shown(shown, damage):
    game = Scene(Layout(hand="Hermione's Secret; 2x Accio; Animagus; Charms"))
    assert game.play("Hermione's Secret", *shown, DONE).them.lost == damage


def test_immaculate_concoction_heals_six_to_the_bottom():
    game = Scene(Layout(hand="Immaculate Concoction", discard="7x Accio; Ferula"))
    game.play("Immaculate Concoction", *["Accio"] * 6)
    assert [piece.face.name for piece in game.me.side.deck[:6]] == ["Accio"] * 6


@pytest.mark.parametrize(("lessons", "healed"), [(2, 3), (3, 8)])
def test_ferula(lessons, healed):
    game = Scene(Layout(hand="Ferula", discard=f"{lessons}x Potions; 9x Accio")).play("Ferula", *["Accio"] * healed)
    assert game.me.lost == -healed


def test_ruling_imminent_collision_strikes_back_only_for_a_further_lesson():
    mine = Layout(hand="Imminent Collision; 2x Accio", play="Potions")
    assert Scene(mine, Layout(hand="3x Charms")).play("Imminent Collision").me.hand == "2x Accio"
    game = Scene(mine, Layout(hand="4x Charms")).play("Imminent Collision", YES)
    assert (game.me.hand, game.me.play, game.them.hand) == ("", "", "")


@pytest.mark.parametrize("buried", [(DONE,), ("Accio", DONE), ("Accio",) * 4])
def test_ruling_incorrect_interpretations_sees_cards_put_back_once(buried):
    game = Scene(Layout(play="Incorrect Interpretations"), Layout(hand="Marking the Seeker", deck="5x Accio"))
    assert game.pass_turn().play("Marking the Seeker", *buried).them.lost == 1 + 2


def test_ruling_incorrect_interpretations_works_in_your_turn_and_ignores_shuffles():
    game = Scene(Layout(play="Incorrect Interpretations", hand="Depulso"), Layout(hand="Nightmare", play="Tebo"))
    assert game.play("Depulso").them.lost == 2 - 1
    assert game.pass_turn().play("Nightmare", DONE).them.lost == 1 + 1


@pytest.mark.parametrize(("theirs", "damage"), [("Forced Diet", 5), ("", 0)])
def test_ruling_marauder_shenanigans_counts_either_players_event(theirs, damage):
    assert my_next_turn(Scene(Layout(play="Marauder Shenanigans"), Layout(play=theirs))).them.lost == 1 + damage


def test_marauder_shenanigans_is_solved_by_allowing_a_search():
    game = Scene(Layout(play="Marauder Shenanigans", deck="2x Full Moon"), Layout(discard="3x Charms")).pass_turn()
    game.use("Marauder Shenanigans", "Full Moon", "Full Moon", "Charms", "Charms")
    assert (game.me.hand, game.them.hand) == ("2x Full Moon", "2x Charms")


def test_ruling_moonlit_transformation_needs_no_power_for_the_creature():
    game = Scene(poor(hand="Moonlit Transformation; Tebo", play="8x Transfiguration; Dean Thomas"))
    game.play("Moonlit Transformation")
    assert (game.me.play, game.them.lost) == ("8x Transfiguration; Tebo", 5)


def test_moonlit_transformation_turns_lupin_into_moony():
    game = Scene(Layout(hand="Moonlit Transformation; Moony", play="5x Charms; Professor Remus Lupin; Dean Thomas"))
    game.play("Moonlit Transformation")
    assert (game.me.play, game.them.lost) == ("5x Charms; Moony; Dean Thomas", 3)


def test_pumpkin_patch_lets_either_player_put_damage_on_a_creature():
    game = Scene(Layout(play="Pumpkin Patch", hand="2x Glacius"), Layout(play="Tebo"))
    game.play("Glacius", "Tebo").play("Glacius", DONE)
    assert (game.them.card("Tebo").damage, game.them.lost) == (4, 4)


def test_star_charts_lets_the_opponent_choose_what_returns():
    game = Scene(Layout(hand="Star Charts"), Layout(play="Charms; Tebo")).play("Star Charts", "Charms")
    assert game.them.hand == "Charms"


def test_the_marauders_legacy_saves_power_and_an_action():
    game = Scene(poor(play="The Marauder's Legacy; 6x Charms", hand="Confronting Black; Moony; Exploding Charm"))
    assert not game.can_play("Exploding Charm")
    assert game.play("Moony").play("Confronting Black").me.actions == 0


def test_ruling_time_travel_hijinks_takes_the_dearest_card_and_any_of_their_types_solves_it():
    theirs = Layout(play="Crystal Ball; Cho's Comet; Dean Thomas; Charms", hand="2x Glacius; Star Charts")
    game = Scene(Layout(play="Time Travel Hijinks"), theirs).pass_turn()
    assert game.them.play == "Cho's Comet; Dean Thomas; Charms"
    assert not game.can_use("Time Travel Hijinks")
    assert my_next_turn(my_next_turn(game)).them.play == "Dean Thomas; Charms"
    game.use("Time Travel Hijinks", YES, mode(2), NO)
    assert (game.them.hand, game.me.lost) == ("Crystal Ball; Cho's Comet", 2 + 3)


def test_ruling_trelawneys_prediction_is_not_damage():
    mine = Layout(hand="Trelawney's Prediction", deck="Accio; 2x Charms")
    game = Scene(mine, Layout(play="Charms; Love Potion", deck="3x Accio; Potions"))
    game.play("Trelawney's Prediction", "Lesson")
    assert (game.me.lost, game.them.lost) == (2, 4)


def test_ruling_victory_party_is_free_after_a_win_even_when_actions_are_barred():
    mine = Layout(hand="Pressing the Knot", play="Hogwarts' First Match; Watching the Map")
    game = Scene(mine, Layout(hand="2x Victory Party", play="2x Tebo")).pass_turn(DONE)
    assert game.play("Victory Party").them.actions == 4
    assert not game.can_play("Victory Party")


def test_victory_party_otherwise_takes_an_action():
    assert Scene(Layout(hand="Victory Party")).play("Victory Party").me.actions == 3


def test_ruling_biased_referee_adds_progress_and_no_damage():
    game = Scene(Layout(play="Biased Referee; Hogwarts' First Match"), Layout(play="Tebo")).pass_turn()
    assert (list(game.me.card("Hogwarts' First Match").progress), game.them.lost) == ([3, 5], 1)


def test_biased_referee_loses_a_dead_heat():
    game = Scene(Layout(play="Biased Referee; Hogwarts' First Match", hand="2x Glacius"), Layout(play="Abraxan"))
    game.play("Glacius").play("Glacius").pass_turn("Biased Referee")
    assert game.me.play == ""


def test_blood_pops_discards_a_card_of_the_type_turned_up():
    game = Scene(Layout(hand="Blood Pops", deck="Potions; Accio"), Layout(play="Charms; Tebo"))
    game.play("Blood Pops", "Charms")
    assert (game.them.play, game.me.hand) == ("Tebo", "Accio")


def test_cancelled_match_returns_team_players_of_either_side():
    game = Scene(Layout(hand="Cancelled Match", play="Cho Chang"), Layout(play="Roger Davies; Dean Thomas"))
    game.play("Cancelled Match", "Cho Chang", "Roger Davies")
    assert (game.me.hand, game.them.hand) == ("Cho Chang", "Roger Davies")


def test_ruling_caught_by_dementors_also_bars_putting_into_play():
    game = Scene(Layout(hand="Caught by Dementors"), Layout(hand="Tebo; Moonlit Transformation", play="Dean Thomas"))
    game.play("Caught by Dementors", "Creature").pass_turn()
    assert (game.can_play("Tebo"), game.can_play("Moonlit Transformation")) == (False, False)
    assert my_next_turn(game).can_play("Moonlit Transformation")


def test_executioners_axe_pays_for_each_creature_that_chilling_fog_kills():
    game = Scene(Layout(hand="Chilling Fog", play="Executioner's Axe; Centaur"), Layout(play="Centaur; Tebo"))
    game.play("Chilling Fog", YES, mode(1), YES, mode(2))
    assert (game.them.lost, game.me.hand_size, game.them.card("Tebo").damage) == (2, 1, 1)


def test_chos_comet_comes_back():
    assert Scene(Layout(hand="Smash!"), Layout(play="Cho's Comet")).play("Smash!").them.hand == "Cho's Comet"


def test_crookshanks_aid_waives_the_lesson_type_of_marauder_cards():
    game = Scene(poor(hand="Crookshanks' Aid; Biased Referee", play="6x Charms", discard="The Marauder's Legacy"))
    game.play("Crookshanks' Aid", "The Marauder's Legacy")
    assert (game.can_play("The Marauder's Legacy"), game.can_play("Biased Referee")) == (True, False)


def test_crystal_ball_works_from_an_empty_hand():
    game = Scene(Layout(play="Crystal Ball", deck="Accio; Charms; Potions")).use("Crystal Ball", "Potions", "Accio")
    assert (game.me.hand, game.me.deck) == ("Charms", ["Potions", "Accio"])


def test_determined_training_draws_one_more_than_it_discards():
    game = Scene(Layout(hand="Determined Training; 2x Accio")).play("Determined Training", "Accio", "Accio")
    assert game.me.lost == 3


def test_ruling_dizzying_workload_counts_once():
    hand = "Dizzying Workload; Glacius; Enchanted Tables; Charms"
    game = Scene(poor(hand=hand, play="4x Charms; The Grand Staircase", discard="2x Potions")).play("Dizzying Workload")
    game.use("The Grand Staircase")
    assert (game.can_play("Glacius"), game.can_play("Enchanted Tables")) == (True, False)


@pytest.mark.parametrize(("lessons", "hand", "deck"), [(2, "Tebo", ""), (3, "", "Tebo")])
def test_dropping_divination(lessons, hand, deck):
    game = Scene(Layout(hand="Dropping Divination", discard=f"{lessons}x Transfiguration"), Layout(play="Tebo"))
    game.play("Dropping Divination")
    assert (game.them.hand, game.them.deck) == (hand, deck)


def test_empty_frame_bars_a_person_until_it_fetches_them():
    game = Scene(Layout(hand="Empty Frame", deck="2x Harry Potter"), Layout(hand="Harry the Seeker"))
    assert not game.play("Empty Frame", "Harry Potter").pass_turn().can_play("Harry the Seeker")
    game.pass_turn().use("Empty Frame", "Harry Potter")
    assert (game.me.play, game.me.actions) == ("Harry Potter", 0)


def test_ruling_empty_frame_leaves_a_person_in_play_alone_and_fetches_no_double():
    game = Scene(Layout(hand="Empty Frame", deck="2x Dean Thomas"), Layout(starter="Dean Thomas"))
    assert game.play("Empty Frame", "Dean Thomas").pass_turn().can_use("Dean Thomas")
    assert game.pass_turn().use("Empty Frame").me.play == ""


def test_hinkypunk_punishes_only_lessons_played_by_action():
    game = Scene(Layout(play="Hinkypunk"), Layout(hand="Charms; Laps around Hogwarts; Quidditch")).pass_turn()
    assert game.play("Charms").play("Laps around Hogwarts", "Quidditch").them.lost == 1 + 2


def test_ruling_hippogriffs_counters_are_not_damage():
    game = Scene(Layout(hand="Hippogriff", play="Full Moon; 5x Charms"), Layout(play="Tebo"))
    game.play("Hippogriff", 3, "Tebo", "Tebo", "Tebo")
    assert (game.me.card("Hippogriff").damage, game.them.card("Tebo").damage) == (3, 3 + 1)


def test_ruling_hippogriffs_divided_damage_is_reduced_once():
    game = Scene(Layout(hand="Hippogriff", play="Gladrags Wizardwear"), Layout(play="Tebo; Abraxan"))
    game.play("Hippogriff", 3, "Tebo", "Tebo", "Abraxan")
    assert game.them.card("Tebo").damage + game.them.card("Abraxan").damage == 3 - 2


def test_ruling_inter_house_final_takes_any_number_of_cards_and_counts_other_prevention():
    game = Scene(Layout(play="Inter-House Final", hand="Glacius"), Layout(play="Normal Clothes", hand="3x Accio"))
    game.play("Glacius", "Accio", DONE, YES)
    assert (game.them.lost, list(game.me.card("Inter-House Final").progress)) == (2, [0, 2])


def test_ruling_inter_house_final_cannot_soften_its_own_prize():
    game = Scene(Layout(play="Inter-House Final", hand="8x Accio"), Layout(play="Abraxan", hand="5x Charms"))
    game.pass_turn(*["Accio"] * 8, YES)
    assert (game.me.lost, game.them.lost, game.me.play) == (2 + 2, 1 + 8, "")


def test_lupins_resignation_needs_creature_damage_this_turn():
    game = Scene(Layout(hand="2x Lupin's Resignation", play="Centaur"), Layout(play="Dean Thomas; Kitchen House Elves"))
    assert "Dean Thomas" in game.play("Lupin's Resignation").them.play
    assert my_next_turn(game).play("Lupin's Resignation").them.deck == "Dean Thomas"


@pytest.mark.parametrize(("lessons", "hand"), [(2, ""), (3, "2x Charms")])
def test_marking_the_seeker(lessons, hand):
    game = Scene(Layout(hand="Marking the Seeker", deck="Accio; 3x Charms", discard=f"{lessons}x Quidditch"))
    assert game.play("Marking the Seeker", "Accio", DONE).me.hand == hand


def test_ruling_nox_does_two_different_things_and_then_joins_the_deck():
    game = Scene(Layout(hand="Nox", blanks=400), Layout(hand="2x Accio", play="2x Centaur"))
    game.play("Nox", mode(2), mode(2))
    assert (game.them.hand, game.me.deck) == ("Accio", "Nox")
    assert game.pass_turn().me.lost == -1 + 4 - 1


@pytest.mark.parametrize(("answer", "left", "drawn", "actions"), [(YES, "", 0, 1), (NO, "Tebo", 2, 2)])
def test_patronus_practice(answer, left, drawn, actions):
    game = Scene(Layout(hand="Patronus Practice"), Layout(play="Tebo")).play("Patronus Practice", answer)
    assert (game.them.play, game.me.hand_size, game.me.actions) == (left, drawn, actions)


def test_the_sneakoscope_shows_only_the_draw_step():
    game = Scene(Layout(play="Pocket Sneakoscope"), Layout(deck="Accio; Charms")).pass_turn().draw()
    assert [piece.face.name for piece in game.me.side.knows] == ["Accio"]


def test_pressing_the_knot_bars_creatures_for_a_turn():
    game = Scene(Layout(hand="Pressing the Knot"), Layout(hand="Tebo")).play("Pressing the Knot").pass_turn()
    assert (game.them.lost, game.can_play("Tebo")) == (4 + 1, False)
    assert my_next_turn(game).can_play("Tebo")


@pytest.mark.parametrize("spare", ["", "Accio"])
def test_red_sparks_discards_a_card_if_there_is_one(spare):
    game = Scene(Layout(hand=f"Red Sparks; {spare}"), Layout(play="Tebo")).play("Red Sparks")
    assert (game.them.card("Tebo").damage, game.me.hand) == (3, "")


def test_scabbers_disappearance_waits_for_the_creature_you_want_and_works_once():
    game = Scene(theirs=Layout(play="Scabbers' Disappearance; Tebo; Centaur; Curious Raven")).pass_turn(NO, YES)
    assert (game.me.lost, game.them.discard) == (5 + 2 + 4 + 1, "Centaur")


def test_ruling_scabbers_return_pays_extra_costs():
    def scene(play):
        return Scene(Layout(hand="Scabbers' Return", discard=f"3x {CARE}; Hinkypunk", play=play))

    assert scene("").play("Scabbers' Return", "Hinkypunk").me.hand == "Hinkypunk"
    game = scene(CARE).play("Scabbers' Return", "Hinkypunk", YES)
    assert (game.me.play, game.me.actions) == ("Hinkypunk", 1)


def test_ruling_siriuss_letter_draws_after_the_search_is_over():
    game = Scene(Layout(play="Sirius's Letter", hand="Nightmare", deck="2x Accio"))
    game.play("Nightmare", "Accio", "Accio", YES)
    assert (game.me.hand_size, game.me.discard) == (1, "Nightmare; 2x Accio")


def test_wizards_desk_counts_your_discards_of_this_turn_and_their_last():
    mine = Layout(play="Wizard's Desk; Derrick and Bole", hand="4x Charms")
    game = Scene(mine, Layout(hand="Krum's Jealousy")).use("Derrick and Bole").pass_turn().play("Krum's Jealousy", YES)
    game.pass_turn().use("Derrick and Bole").use("Wizard's Desk")
    assert game.me.lost == 1 + 2


@pytest.mark.parametrize(
    ("name", "lessons"),
    [
        ("Ancient Runes", (CARE, "Transfiguration")),
        ("Arithmancy", ("Charms", "Quidditch")),
        ("Herbology", (CARE, "Potions")),
        ("History of Magic", ("Charms", "Transfiguration")),
        ("Muggle Studies", ("Potions", "Quidditch")),
    ],
)
def test_ruling_each_advanced_lesson_gives_no_power_and_fetches_one_of_its_two(name, lessons):
    game = Scene(theirs=poor(play=f"2x {name}, Third Year", deck="; ".join(lessons)))
    assert game.them.power == 0
    assert game.pass_turn(YES, lessons[0], YES, lessons[1]).them.play == "; ".join(lessons)


def test_ruling_an_advanced_lesson_goes_even_without_a_search_and_the_deck_keeps_its_order():
    game = Scene(theirs=Layout(play="Herbology, Third Year", deck="Potions")).pass_turn(NO)
    assert (game.them.play, game.them.hand) == ("", "Potions")


def test_ruling_an_advanced_lesson_has_no_lesson_type():
    name = "Hermione, Potion Maker"
    game = Scene(Layout(starter=name, hand="Charms; Herbology, Third Year")).use(name, "Charms")
    assert game.me.hand == "Herbology, Third Year"
