"""Triwizard Tournament, card by card."""

import pytest

from tests.wizards.scene import DONE, NO, YES, Layout, Scene, mode

CARE = "Care of Magical Creatures"
TOY = "Child's Broom"


def test_cedric_finds_a_card_with_the_cost_of_one_discarded():
    cedric = "Cedric, Hogwarts Champion"
    game = Scene(Layout(starter=cedric, hand="Stupefy; Charms", deck="Accio; Potions; Vicious Wolf")).use(cedric)
    assert (game.me.hand, game.me.actions) == ("Vicious Wolf", 2)


@pytest.mark.parametrize(("lessons", "actions"), [(7, 0), (8, 1)])
def test_charlie_weasley_gives_an_action_with_eight_lessons(lessons, actions):
    game = Scene(Layout(hand="Charlie Weasley", play=f"{lessons}x Charms")).play("Charlie Weasley")
    assert game.me.actions == actions


def test_charlie_weasley_waives_extra_costs_with_eight_lessons():
    assert not Scene(Layout(starter="Charlie Weasley", hand="Norbert", play="7x Charms")).can_play("Norbert")
    game = Scene(Layout(starter="Charlie Weasley", hand="Norbert", play=f"8x {CARE}")).play("Norbert", NO)
    assert game.me.play == f"8x {CARE}; Norbert"


def test_cruciatus_curse_deals_the_cost_of_the_card_that_it_took():
    game = Scene(Layout(hand="Cruciatus Curse"), Layout(hand="Stupefy; Accio")).play("Cruciatus Curse", "Stupefy")
    game.pass_turn().pass_turn()
    assert (game.them.hand, game.them.discard, game.them.lost) == ("Accio", "", 1 + 6)


def test_facing_the_dragon_lets_the_opponent_buy_a_choice_too():
    game = Scene(Layout(hand="Facing the Dragon", deck="Giant Squid"), Layout(play="Charms"))
    game.play("Facing the Dragon", mode(1), YES, mode(2))
    assert (game.me.play, game.me.lost, game.them.discard) == ("Giant Squid", 1 + 6, "Charms")


def test_navigating_the_maze_fetches_an_event():
    game = Scene(Layout(hand="Navigating the Maze", deck="Yule Ball"), Layout(play="Charms"))
    game.play("Navigating the Maze", mode(1), NO)
    assert (game.me.play, game.them.play) == ("Yule Ball", "Charms")


def test_searching_the_lake_works_on_each_players_own_discard_pile():
    game = Scene(Layout(hand="Searching the Lake", discard="3x Accio"), Layout(play="Charms"))
    game.play("Searching the Lake", mode(2), "Accio", "Accio", YES, mode(1), "Charms")
    assert (game.me.hand, game.them.deck) == ("2x Accio", "Charms")


@pytest.mark.parametrize(
    ("first", "second", "actions"),
    [("Surly Hound", "Guard Dog", 1), ("Surly Hound", "Pet Toad", 0), ("Scabbers", "Yule Ball", 0)],
)
def test_fleur_refunds_a_card_that_shares_a_keyword_other_than_unique(first, second, actions):
    game = Scene(Layout(starter="Fleur, Beauxbatons Champion", hand=f"{first}; {second}"))
    assert game.play(first).play(second).me.actions == actions


def test_ollivander_gives_power_for_each_card_with_one_under_it():
    name = "Garrick Ollivander"
    game = Scene(Layout(starter=name, hand="3x Accio", play="Charms", rich=False))
    assert game.use(name, "Charms").use(name, "Charms").me.power == 1 + 1
    assert game.pass_turn().pass_turn().use(name, name, "Accio").me.power == 1 + 2


def test_ollivander_needs_a_card_in_hand():
    assert not Scene(Layout(starter="Garrick Ollivander")).can_use("Garrick Ollivander")


def test_harry_cycles_as_many_cards_as_an_activated_card_costs():
    mine = Layout(starter="Harry, Fourth Champion", play="Golden Egg", hand="Accio", deck="Stupefy")
    game = Scene(mine).use("Golden Egg").pass_turn(YES, "Accio")
    assert (game.me.hand, game.me.side.deck[0].face.name) == ("Stupefy", "Accio")


def test_hermione_rescues_one_lesson_a_turn_from_damage():
    theirs = Layout(starter="Hermione, Yule Debutante", deck="Charms; Potions; Quidditch")
    game = Scene(Layout(hand="Magical Mishap"), theirs).play("Magical Mishap", NO, YES)
    assert (game.them.play, game.them.discard) == ("Potions", "Charms; Quidditch")


@pytest.mark.parametrize(("answer", "dealt", "deck"), [(YES, 5, ""), (NO, 0, "Stupefy")])
def test_hogwarts_library_offers_the_top_card_after_a_book(answer, dealt, deck):
    book = "Magical Drafts and Potions"
    game = Scene(Layout(hand=f"2x {book}", deck="Stupefy"), Layout(play="Hogwarts Library")).play(book, YES, answer)
    assert (game.them.lost, game.me.deck, game.me.actions) == (dealt, deck, 1)
    assert game.play(book).me.actions == 0


def test_murcus_returns_three_lessons_and_counts_creatures_once_a_turn():
    game = Scene(Layout(hand="Merchieftainess Murcus", play=f"3x {CARE}"), Layout(play="Pet Rat"))
    game.me.side.actions = 3
    game.play("Merchieftainess Murcus").play(CARE, YES).play(CARE)
    assert (game.them.lost, game.me.hand) == (2, CARE)


@pytest.mark.parametrize("holder", [0, 1])
def test_ron_discards_an_adventure_with_a_copy_from_either_hand(holder):
    ron, hands = "Ron, Betrayed Friend", ["", ""]
    assert not Scene(Layout(starter=ron), Layout(play="Late Night Patrol")).can_use(ron)
    hands[holder] = "Late Night Patrol"
    game = Scene(Layout(starter=ron, hand=hands[0]), Layout(hand=hands[1], play="Late Night Patrol")).use(ron)
    assert game.me.discard + game.them.discard == ["Late Night Patrol"] * 2


def test_saving_fleurs_sister_lends_a_card_until_it_leaves_play():
    mine = Layout(hand="Saving Fleur's Sister", play="Vicious Wolf")
    game = Scene(mine, Layout(hand="Delight of the Death Eaters")).play("Saving Fleur's Sister").pass_turn()
    assert (game.them.play, game.me.lost) == ("Vicious Wolf", 3)
    assert game.play("Delight of the Death Eaters").me.play == "Vicious Wolf"


def test_the_four_champions_shares_its_effects_out_by_turns():
    game = Scene(Layout(hand="The Four Champions; 2x Accio", play="Scabbers"), Layout(play="Guard Dog"))
    # Three keywords: Rat, Unique and Dog.
    game.play("The Four Champions", mode(3), mode(1), mode(3), mode(1), mode(2), "Guard Dog")
    assert (game.them.lost, game.them.hand_size, game.them.play, game.me.hand_size) == (3 + 3, 3, "", 0)


def test_the_hedge_maze_swallows_discarded_cards_for_a_damage_each():
    game = Scene(Layout(hand="Table Trouble", play=f"The Hedge Maze; {TOY}"), Layout(play=f"2x {TOY}"))
    game.play("Table Trouble")
    assert (game.me.lost, game.them.lost, game.them.discard) == (1, 2, "")
    assert len(game.me.card("The Hedge Maze").under) == 3


def test_the_patil_twins_trade_cards_for_as_many_lessons():
    game = Scene(Layout(starter="The Patil Twins", hand="3x Accio", deck="3x Charms"))
    assert game.use("The Patil Twins", "Accio", "Accio", DONE, "Charms", "Charms").me.hand == "Accio; 2x Charms"


@pytest.mark.parametrize(("types", "dealt", "drawn", "left"), [(2, 0, 0, 3), (3, 8, 0, 3), (4, 8, 3, 3), (5, 8, 3, 1)])
def test_tournament_preparation_grows_with_lesson_types(types, dealt, drawn, left):
    lessons = "; ".join(["2x Charms", "Potions", "Quidditch", "Transfiguration", CARE][:types])
    game = Scene(Layout(hand="Tournament Preparation", play=lessons), Layout(play="3x Charms"))
    game.play("Tournament Preparation")
    assert (game.them.lost, game.me.hand_size, len(game.them.play)) == (dealt, drawn, left)


@pytest.mark.parametrize(("choice", "drawn", "taken"), [(mode(1), 1, 0), (mode(2), 0, 2)])
def test_viktor_answers_the_opponents_discards_once_a_turn(choice, drawn, taken):
    game = Scene(Layout(hand="Norbert; Pet Rat", play=f"3x {CARE}"), Layout(starter="Viktor, Durmstrang Champion"))
    game.play("Norbert", choice).play("Pet Rat")
    assert (game.them.hand_size, game.me.lost) == (drawn, taken)


def test_aspiring_champion_takes_one_lesson_of_each_name():
    game = Scene(Layout(hand="Aspiring Champion", discard="2x Potions; Potions, Fourth Year"))
    game.play("Aspiring Champion", "Potions", "Potions, Fourth Year")
    assert game.me.play == "Potions; Potions, Fourth Year"


def test_cedrics_wand_saves_one_of_two_or_more_discards():
    game = Scene(Layout(hand="Billywig; Harry vs Draco; Accio; 3x Charms", play="Cedric's Wand"))
    assert game.play("Billywig", "Accio").play("Harry vs Draco", "Charms").me.deck == "Charms"


def test_crocodile_skin_handbag_gives_back_a_lesson_each_turn():
    game = Scene(Layout(hand="Norbert", play=f"Crocodile Skin Handbag; 2x {CARE}")).play("Norbert", YES, YES)
    game.pass_turn().pass_turn(CARE)
    assert (game.me.play, game.me.discard) == (f"Crocodile Skin Handbag; Norbert; {CARE}", "")


def test_dead_end_trades_itself_for_the_next_non_lesson_to_enter_play():
    game = Scene(Layout(hand="Charms; Stupefy; Pet Toad"), Layout(play="Dead End"))
    game.play("Charms").play("Stupefy").pass_turn().pass_turn().play("Pet Toad")
    assert (game.me.play, game.them.discard) == ("Charms", "Dead End")


@pytest.mark.parametrize(("drawn", "answers", "play"), [("Remembrall", ("Charms",), "Charms"), ("Guard Dog", (), "")])
def test_dragon_pen_gives_a_lesson_for_drawing_a_card_of_cost_eight(drawn, answers, play):
    game = Scene(Layout(hand="Charms", deck=drawn), Layout(play="Dragon Pen"))
    assert game.draw(YES, *answers).me.play == play


def test_finding_dates_brings_each_player_a_character_and_silences_theirs():
    game = Scene(Layout(hand="Finding Dates", deck="Death Eater"), Layout(deck="Dean Thomas"))
    game.play("Finding Dates", "Death Eater", "Dean Thomas")
    assert game.can_use("Death Eater")
    assert not game.pass_turn().can_use("Dean Thomas")
    assert game.pass_turn().pass_turn().can_use("Dean Thomas")


@pytest.mark.parametrize(("dogs", "answers", "found"), [(5, ("Guard Dog", YES), 1), (4, ("Guard Dog",), 0)])
def test_fleurs_wand_plays_a_card_that_shares_a_keyword_with_six(dogs, answers, found):
    mine = Layout(play="Fleur's Wand; Surly Hound", discard=f"{dogs}x Surly Hound", deck="Guard Dog; 5x Accio; Charms")
    game = Scene(mine).use("Fleur's Wand", *answers)
    assert (game.me.play.count("Guard Dog"), game.me.actions, game.me.deck[0]) == (found, 1, "Charms")


def test_golden_mist_steals_extra_draws_until_it_has_taken_two():
    game = Scene(Layout(hand="Penalty Shot"), Layout(play="Golden Mist")).draw()
    assert (game.them.hand_size, game.them.play) == (1, "Golden Mist")
    game.play("Penalty Shot")
    assert (game.me.hand_size, game.them.hand_size, game.them.play) == (0, 4, "")


@pytest.mark.parametrize(("starter", "dealt"), [("Dean Thomas", 1), ("Harry, Fourth Champion", 2)])
def test_harrys_wand_deals_damage_for_each_extra_draw(starter, dealt):
    game = Scene(Layout(starter=starter, hand="Penalty Shot", play="Harry's Wand")).play("Penalty Shot")
    assert game.pass_turn().pass_turn().them.lost == dealt + 1


def test_hungarian_horntail_scorches_everything_at_the_end_of_your_turn():
    game = Scene(Layout(hand="Hungarian Horntail", play=f"2x {CARE}"), Layout(play="Boa Constrictor"))
    game.play("Hungarian Horntail").pass_turn()
    assert (game.me.hand, game.me.lost, game.them.lost, game.them.play) == (f"2x {CARE}", 2, 2 + 1, "")
    assert game.me.card("Hungarian Horntail").damage == 2


def test_into_the_great_lake_deals_the_cost_of_a_card_from_their_deck():
    game = Scene(Layout(hand="Into the Great Lake"), Layout(deck="Giant Squid"))
    assert game.play("Into the Great Lake", "Giant Squid").them.lost == 1 + 10


@pytest.mark.parametrize(
    ("mine", "theirs", "lost"),
    [("Stupefy", "Accio", (1, 7)), ("Charms", "Accio", (3, 1)), ("Accio", "Accio", (3, 3))],
)
def test_lake_arena_hits_the_lowest_cost_for_the_highest(mine, theirs, lost):
    game = Scene(Layout(deck=mine), Layout(play="Lake Arena", deck=theirs)).use("Lake Arena")
    assert ((game.me.lost, game.them.lost), game.can_use("Lake Arena")) == (lost, False)


def test_prefects_bathroom_allows_only_lessons_until_there_are_three():
    game = Scene(Layout(hand="Charms; Stupefy", play="Prefect's Bathroom; 2x Charms"))
    assert not game.can_play("Stupefy")
    assert game.play("Charms").can_play("Stupefy")


@pytest.mark.parametrize(("guess", "taken"), [("Spell", 0), ("Lesson", 3)])
def test_sphinxs_riddle_punishes_a_wrong_guess(guess, taken):
    assert Scene(Layout(play="Sphinx's Riddle"), Layout(deck="Accio")).pass_turn(guess).them.lost == taken + 1


def test_swedish_short_snout_deals_nine_as_it_goes():
    assert Scene(Layout(hand="Incarcifors"), Layout(play="Swedish Short-Snout")).play("Incarcifors").me.lost == 9


def test_the_real_hogwarts_champion_digs_to_a_lesson_until_a_hand_is_paid():
    name = "The Real Hogwarts Champion"
    assert not Scene(Layout(hand=name, play="2x Charms")).can_play(name)
    game = Scene(Layout(hand="3x Accio", play=name), Layout(deck="Accio; Charms; Potions")).pass_turn()
    assert (game.them.discard, game.them.hand) == ("Accio; Charms", "Potions")
    game.use(name)
    assert (game.them.hand_size, game.me.hand, game.me.play) == (0, "Accio", "")


@pytest.mark.parametrize(("mine", "theirs"), [(4, 1), (1, 4)])
def test_tie_for_the_cup_deals_both_players_the_larger_hand(mine, theirs):
    game = Scene(Layout(hand=f"Tie for the Cup; {mine}x Accio"), Layout(hand=f"{theirs}x Accio"))
    game.play("Tie for the Cup")
    assert (game.me.hand_size, game.them.hand_size, game.me.hand, game.them.hand) == (4, 4, "", "")


@pytest.mark.parametrize(
    ("name", "answers", "drawn", "lost"),
    [("Unexpected Couple", (YES,), 1, 1), ("Merperson Villager", (YES,), 0, 2)],
)
def test_cards_that_answer_lessons_played_together_once(name, answers, drawn, lost):
    game = Scene(Layout(hand="Homework; 2x Charms", play=name)).play("Homework", "Charms", "Charms", *answers)
    assert (game.me.hand_size, game.them.lost) == (drawn, lost)


def test_mermaid_painting_cycles_a_card_for_each_lesson():
    game = Scene(Layout(hand="Homework; 2x Charms; 2x Accio", play="Mermaid Painting", deck="2x Stupefy"))
    game.play("Homework", "Charms", "Charms", YES)
    assert (game.me.hand, game.me.deck) == ("2x Stupefy", "2x Accio")


def test_golden_egg_counts_every_lesson():
    game = Scene(Layout(hand="Homework; 2x Charms", play="Golden Egg")).play("Homework", "Charms", "Charms")
    assert (game.use("Golden Egg").them.lost, game.me.play) == (2, "2x Charms")


def test_exhibition_match_is_won_by_a_fourth_lesson():
    game = Scene(Layout(hand="2x Homework; 4x Charms"), Layout(play="Exhibition Match"))
    assert game.play("Homework", "Charms", "Charms").them.lost == 0
    assert game.play("Homework", "Charms", "Charms").them.lost == 10


def test_first_aid_tent_heals_a_card_for_each_lesson_of_the_turn():
    game = Scene(Layout(hand="2x Charms", play="First Aid Tent", discard="3x Accio")).play("Charms").play("Charms")
    assert game.pass_turn("Accio", "Accio").me.deck == "2x Accio"


def test_gillyweed_mends_a_creature_for_a_lesson():
    game = Scene(Layout(hand="Flipendo; Charms", play="Gillyweed; Guard Dog")).play("Flipendo", "Guard Dog")
    assert game.play("Charms", "Guard Dog").me.card("Guard Dog").damage == 0


def test_viktors_wand_counts_either_players_discards_in_your_turn_only():
    game = Scene(Layout(hand="Smash!", play=f"Viktor's Wand; {TOY}"), Layout(hand="Smash!", play=TOY))
    assert game.play("Smash!").pass_turn().play("Smash!", TOY).them.lost == 1 + 1


def test_weighing_of_the_wands_returns_a_lesson_for_each_spell():
    game = Scene(Layout(hand="Stupefy", play="Charms; Potions"), Layout(play="Weighing of the Wands"))
    assert game.play("Stupefy", "Potions").me.hand == "Potions"


def test_yule_ball_gives_power_of_no_type_for_each_character():
    game = Scene(Layout(hand="Magical Mishap", play="Yule Ball; Dean Thomas", rich=False))
    assert (game.me.power, game.can_play("Magical Mishap")) == (2, False)


def test_yule_ball_garden_returns_a_basic_lesson_to_each_player():
    game = Scene(Layout(play="Yule Ball Garden", discard="Potions, Fourth Year"), Layout(discard="Charms"))
    game.pass_turn("Charms").pass_turn()
    assert (game.me.hand, game.them.hand) == ("", "Charms")


def test_accio_firebolt_finds_an_item():
    assert Scene(Layout(hand="Accio Firebolt", deck=f"Accio; {TOY}")).play("Accio Firebolt").me.hand == TOY


def test_age_line_deals_four_and_silences_a_character():
    game = Scene(Layout(hand="Age Line"), Layout(starter="Dean Thomas")).play("Age Line").pass_turn()
    assert (game.them.lost, game.can_use("Dean Thomas")) == (4 + 1, False)


def test_ageing_potion_plays_itself_from_the_discard_pile_and_goes_to_the_deck():
    game = Scene(Layout(hand="Charms", discard="Ageing Potion")).play("Charms", YES)
    assert (game.them.lost, game.me.deck, game.me.discard, game.me.actions) == (2, "Ageing Potion", "", 1)


@pytest.mark.parametrize(("play", "dealt"), [("Guard Dog", 4), ("Remembrall", 7)])
def test_bat_bogey_hex_deals_more_with_a_card_of_cost_eight(play, dealt):
    assert Scene(Layout(hand="Bat-Bogey Hex", play=play)).play("Bat-Bogey Hex").them.lost == dealt


def test_bubble_head_charm_is_free_after_three_draws():
    game = Scene(Layout(hand="2x Bubble-Head Charm; Penalty Shot")).play("Bubble-Head Charm").play("Penalty Shot")
    assert (game.me.actions, game.play("Bubble-Head Charm").them.lost) == (0, 6)


def test_champions_dance_keeps_three_and_you_order_the_two_denied():
    game = Scene(Layout(hand="Champions' Dance", deck="Accio; Charms; Potions; Stupefy; Flipendo"))
    game.play("Champions' Dance", "Stupefy", "Accio", "Charms", "Flipendo", "Flipendo")
    assert (game.me.hand, game.me.deck) == ("Stupefy; Charms; Potions", ["Flipendo", "Accio"])


def test_chinese_fireball_needs_two_lessons_and_a_target():
    mine = Layout(hand="Chinese Fireball", play=f"2x {CARE}")
    assert not Scene(mine).can_play("Chinese Fireball")
    game = Scene(mine, Layout(play="Charms")).play("Chinese Fireball")
    assert (game.me.play, game.them.play) == ("Chinese Fireball", "")


@pytest.mark.parametrize(("kept", "actions"), [("Charms", 2), ("Accio", 1), (DONE, 1)])
def test_choose_your_dragon_refunds_its_action_for_a_lesson(kept, actions):
    game = Scene(Layout(hand="Choose Your Dragon", deck="Charms; 2x Accio")).play("Choose Your Dragon", kept)
    assert (game.me.lost, game.me.actions) == (3, actions)


@pytest.mark.parametrize(
    ("creature", "answers", "left"), [("Baby Dragon", ("Charms",), ""), ("Guard Dog", (), "Charms")]
)
def test_dragons_fire_also_removes_a_card_with_a_dragon(creature, answers, left):
    game = Scene(Layout(hand="Dragon's Fire", play=creature), Layout(play="Charms")).play("Dragon's Fire", *answers)
    assert (game.them.lost, game.them.play) == (3, left)


@pytest.mark.parametrize(("answers", "play"), [((YES,), ""), ((NO, YES), "Giant Squid")])
def test_grindylow_attack_plays_its_find_unless_two_cards_are_paid(answers, play):
    game = Scene(Layout(hand="Grindylow Attack", deck="Giant Squid"), Layout(hand="2x Accio"))
    assert game.play("Grindylow Attack", "Giant Squid", *answers).me.play == play


def test_impressive_flying_cheapens_only_the_next_quidditch_spell():
    game = Scene(Layout(hand="Impressive Flying; 2x Final Score; Rogue Bludger", play="6x Quidditch", rich=False))
    game.me.side.actions = 3
    assert not game.play("Impressive Flying").can_play("Rogue Bludger")
    assert not game.play("Final Score").can_play("Final Score")


def test_leave_the_others_prevents_the_first_hit_only():
    game = Scene(Layout(hand="Leave the Others"), Layout(hand="Stupefy", play="Curious Raven"))
    game.play("Leave the Others").pass_turn().play("Stupefy")
    assert (game.them.lost, game.me.lost) == (6 + 1, 5)


def test_maze_spider_climbs_out_of_damage_and_gives_back_a_spell():
    game = Scene(Layout(hand="Stupefy"), Layout(deck="Maze Spider")).play("Stupefy", YES, "Stupefy")
    assert (game.them.play, game.me.hand) == ("Maze Spider", "Stupefy")


@pytest.mark.parametrize(("answer", "play", "discard"), [("Pet Toad", "Pet Toad", ""), (DONE, "", "Pet Toad")])
def test_merperson_guard_lets_its_captive_go_when_it_takes_another(answer, play, discard):
    game = Scene(Layout(hand="2x Charms", play="Merperson Guard"), Layout(play=f"Pet Toad; {TOY}"))
    assert game.play("Charms", "Pet Toad").them.play == TOY
    game.play("Charms", TOY, answer)
    assert (game.them.play, game.them.discard) == (play, discard)


@pytest.mark.parametrize(("answer", "discard"), [(YES, "Dean Thomas"), (NO, "Charms")])
def test_one_champion_down_takes_a_card_or_a_character(answer, discard):
    game = Scene(Layout(hand="One Champion Down"), Layout(hand="Dean Thomas", play="Charms"))
    assert game.play("One Champion Down", answer).them.discard == discard


def test_outside_assistance_can_be_answered_for_five_damage():
    game = Scene(Layout(hand="Outside Assistance; Accio"), Layout(hand="Stupefy"))
    game.play("Outside Assistance", "Stupefy", YES, "Accio")
    assert (game.me.hand, game.them.hand, game.them.lost) == ("", "", 5)


def test_rekindled_friendship_finds_three_lessons_once_you_fall_behind():
    game = Scene(Layout(hand="2x Charms"), Layout(play="Rekindled Friendship; Potions", deck="4x Potions"))
    game.play("Charms").play("Charms", YES, *["Potions"] * 3)
    assert (game.them.hand, game.them.play) == ("3x Potions", "Potions")


def test_self_transfiguration_trades_up_by_at_most_two():
    mine = Layout(hand="Self-Transfiguration", play="Boa Constrictor; Charms", deck="Vicious Wolf; Guard Dog; Potions")
    assert Scene(mine).play("Self-Transfiguration").me.play == "Vicious Wolf; Charms"


def test_sphinx_answers_a_card_with_a_costlier_one_once_a_turn():
    game = Scene(Layout(hand="Stupefy; 2x Accio"), Layout(hand="2x Stupefy", play="Sphinx"))
    game.me.side.actions = 3
    game.play("Stupefy").play("Accio", YES).play("Accio")
    assert (game.me.lost, game.them.hand) == (5, "Stupefy")


@pytest.mark.parametrize(("creature", "damage"), [("Giant Squid", 2), ("Hungarian Horntail", 9)])
def test_stupefy_a_dragon_deals_more_to_a_dragon(creature, damage):
    game = Scene(Layout(hand="Stupefy a Dragon"), Layout(play=creature)).play("Stupefy a Dragon")
    assert game.them.card(creature).damage == damage


def test_under_moodys_control_can_be_returned_for_two_lessons():
    game = Scene(Layout(hand="Under Moody's Control"), Layout(hand="Charms", play="Potions"))
    game.play("Under Moody's Control", YES)
    assert (game.them.lost, game.me.lost, game.them.discard) == (7, 7, "Charms; Potions")


def test_what_youll_sorely_miss_takes_the_costliest_card_and_deals_its_cost():
    game = Scene(Layout(hand="What You'll Sorely Miss"), Layout(play="Remembrall; Mountain Troll; Guard Dog"))
    game.play("What You'll Sorely Miss", "Remembrall")
    assert (game.them.play, game.them.lost) == ("Mountain Troll; Guard Dog", 8)


def test_a_fourth_year_lesson_powers_only_its_own_type():
    game = Scene(Layout(hand="Magical Mishap; Boil Cure", play="Charms; Potions, Fourth Year", rich=False))
    assert (game.can_play("Magical Mishap"), game.can_play("Boil Cure")) == (False, True)
    assert Scene(Layout(hand="Magical Mishap", play="Potions; Charms, Fourth Year", rich=False)).can_play(
        "Magical Mishap"
    )


@pytest.mark.parametrize(
    ("subject", "answers", "hands", "dealt"),
    [
        (CARE, (), ("Pet Rat", ""), 0),
        ("Charms", (), ("", "Late Night Patrol"), 0),
        ("Flying", ("Accio", DONE, YES), ("Stupefy", ""), 0),
        ("Potions", (), ("", ""), 3),
    ],
)
def test_a_fourth_year_lesson_can_be_used_up(subject, answers, hands, dealt):
    name = f"{subject}, Fourth Year"
    game = Scene(Layout(play=name, discard="Pet Rat", deck="Accio; Stupefy"), Layout(play="Late Night Patrol"))
    game.use(name, *answers)
    assert (game.me.play, (game.me.hand, game.them.hand), game.them.lost) == ("", hands, dealt)


def test_transfiguration_fourth_year_cheapens_the_next_card():
    name = "Transfiguration, Fourth Year"
    game = Scene(Layout(hand="2x Stupefy", play=f"{name}; 3x Charms", rich=False))
    game.me.side.actions = 3
    assert not game.use(name).play("Stupefy").can_play("Stupefy")


def test_charlie_weasley_does_not_waive_the_discards_that_buy_a_discount():
    mine = Layout(starter="Charlie Weasley", hand="Campfire Stories; Accio", play="7x Charms; Potions, Fourth Year")
    assert Scene(mine._replace(rich=False)).play("Campfire Stories").me.discard == "Accio"
