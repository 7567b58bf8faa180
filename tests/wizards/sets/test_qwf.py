"""Quidditch World Finals, card by card."""

import pytest

from tests.wizards.scene import DONE, ME, NO, THEM, YES, Layout, Scene, mode

CARE = "Care of Magical Creatures"
TOY = "Child's Broom"


@pytest.mark.parametrize(
    ("name", "mine", "dealt", "lost"),
    [
        ("Bulgaria Scores", {}, 14, 0),
        ("Malfoy's Sinister Warning", {}, 5, 2),
        ("Gifts of Gold", {}, 4, 4),
        ("Porskoff Ploy", {"discard": "2x Loop-the-Loops; Hawkshead Formation; Rogue Bludger; Verdillious"}, 2, 0),
        ("Bagman's Gamble", {"deck": "Charms; Potions; Quidditch"}, 4, 2),
        ("Ireland Scores!", {}, 6, 0),
        ("Meeting Diggory", {}, 2, 2),
    ],
)
def test_spells_that_ask_nothing(name, mine, dealt, lost):
    game = Scene(Layout(hand=name, **mine)).play(name)
    assert (game.them.lost, game.me.lost) == (dealt, lost)


@pytest.mark.parametrize(
    ("first", "name", "dealt"),
    [
        ("Charms", "Deliberate Collision!", 4),
        ("Magical Mishap", "Deliberate Collision!", 3 + 6),
        ("Magical Mishap", "Morsmordre", 3 + 5),
        ("Malfoy's Sinister Warning", "Morsmordre", 5 + 8),
        ("Baubillious", "Winky's Empty Seat", 1 + 4),
        ("Penalty Shot", "Winky's Empty Seat", 7),
        ("Pulling Up", "Cannon Pride", 2 + 3),
    ],
)
def test_spells_that_look_back_on_the_turn(first, name, dealt):
    assert Scene(Layout(hand=f"{first}; {name}")).play(first).play(name).them.lost == dealt


def test_cannon_pride_needs_two_draws_and_grows_with_more():
    game = Scene(Layout(hand="Cannon Pride; Loop-the-Loops"))
    assert not game.can_play("Cannon Pride")
    assert game.play("Loop-the-Loops").play("Cannon Pride", mode(2)).them.lost == 4 + 6


@pytest.mark.parametrize(
    ("name", "mine", "dealt"),
    [
        ("Death Eater", {"starter": "Death Eater", "play": "2x Death Eater; Dean Thomas"}, 3),
        ("Blackboard Advertisements", {"play": f"Blackboard Advertisements; 2x {TOY}; Charms"}, 3),
        ("Wizard Robes", {"play": "Wizard Robes", "hand": "5x Charms"}, 3),
    ],
)
def test_abilities_that_count_something_and_deal_that_much(name, mine, dealt):
    game = Scene(Layout(**mine)).use(name)
    assert (game.them.lost, game.me.actions) == (dealt, 1)
    assert game.can_use(name) == (name == "Death Eater")


def test_ruling_wizard_robes_deals_nothing_with_an_empty_hand():
    assert Scene(Layout(play="Wizard Robes")).use("Wizard Robes").them.lost == 0


def test_ruling_death_eater_is_both_witch_and_wizard():
    assert Scene(Layout(play="Death Eater")).me.card("Death Eater").face.keywords >= {"Witch", "Wizard"}


@pytest.mark.parametrize(
    ("name", "answers", "actions"),
    [("Wronski Feint", (), 2), ("Green Comet Leprechauns", (), 3), ("Inside the Tent", (mode(2),), 3)],
)
def test_cards_that_give_actions_can_be_played_once_a_turn(name, answers, actions):
    game = Scene(Layout(hand=f"2x {name}", play=f"2x {CARE}")).play(name, *answers)
    assert (game.me.actions, game.can_play(name)) == (actions, False)
    assert game.pass_turn().pass_turn().can_play(name)


def test_inside_the_tent_does_both_with_five_items():
    game = Scene(Layout(hand="Inside the Tent", play=f"5x {TOY}")).play("Inside the Tent", mode(1), mode(1))
    assert (game.me.hand_size, game.them.hand_size, game.me.actions) == (3, 3, 3)


@pytest.mark.parametrize(("pays", "can_aim"), [(YES, True), (NO, False)])
def test_barty_crouch_hides_your_cards_unless_a_lesson_is_paid(pays, can_aim):
    game = Scene(Layout(starter="Barty Crouch", play=TOY), Layout(hand="Smash!", play="Charms")).pass_turn(pays)
    assert game.can_play("Smash!") == can_aim


def test_connolly_and_quigley_trade_a_quidditch_card_for_a_removal():
    mine = Layout(starter="Connolly and Quigley, Irish Beaters", hand="2x Loop-the-Loops; 2x Smash!; Accio")
    game = Scene(mine, Layout(play="2x Curious Raven; Charms")).play("Loop-the-Loops", YES, "Smash!")
    assert (game.me.discard, game.them.discard) == ("Loop-the-Loops; Smash!", "Curious Raven")
    assert game.play("Loop-the-Loops").them.play == "Curious Raven; Charms"


def test_fleeing_the_grounds_buries_a_card_each_turn_until_solved():
    game = Scene(Layout(play="Fleeing the Grounds; Charms"), Layout(play=f"{TOY}; Potions")).pass_turn().pass_turn()
    assert (game.them.play, game.them.side.deck[0].face.name) == ("Potions", TOY)
    game.pass_turn().use("Fleeing the Grounds", "Charms")
    assert (game.them.lost, game.me.hand, game.me.discard) == (2 - 1 + 7, "Charms", "Fleeing the Grounds")


def test_ginny_draws_for_the_first_discard_of_each_turn_only():
    game = Scene(Layout(starter="Ginny, Youngest Weasley", hand="2x Pet Rat", play=f"2x {CARE}"))
    assert game.play("Pet Rat", YES).play("Pet Rat").me.lost == 2


def test_krum_makes_cards_cheaper_after_you_discard_from_play():
    mine = Layout(starter="Krum, Bulgarian Seeker", hand="Pet Rat; Vicious Wolf", play=f"5x {CARE}", rich=False)
    game = Scene(mine)
    assert not game.can_play("Vicious Wolf")
    assert game.play("Pet Rat").can_play("Vicious Wolf")


def test_krums_firebolt_refunds_one_big_quidditch_card_a_turn():
    game = Scene(Layout(hand="Hawkshead Formation; 2x Loop-the-Loops", play="Krum's Firebolt"))
    assert game.play("Hawkshead Formation").me.actions == 1
    assert game.play("Loop-the-Loops").me.actions == 1
    assert game.play("Loop-the-Loops").me.actions == 0


def test_ruling_lantern_lit_trail_counts_only_lessons_that_give_power():
    theirs = Layout(play="2x Charms; Potions; Pewter Cauldron; Ancient Runes, Third Year")
    assert Scene(Layout(play="Lantern Lit Trail"), theirs).pass_turn(NO).them.hand_size == 2 + 1


def test_ludo_bagman_answers_a_second_draw():
    game = Scene(Layout(starter="Ludo Bagman")).pass_turn().pass_turn()
    assert game.me.hand_size == 1
    assert game.pass_turn().draw().pass_turn(YES).me.hand_size == 1 + 3 + 1


@pytest.mark.parametrize(
    ("answers", "play", "lost"),
    [((YES, "Quidditch"), "Quidditch", 1), ((YES, DONE), "", 1), ((NO,), "", 0)],
)
def test_ruling_lynch_draws_first_and_each_part_is_optional(answers, play, lost):
    game = Scene(Layout(starter="Lynch, Irish Seeker", hand="Hawkshead Formation", deck="Quidditch"))
    game.play("Hawkshead Formation").pass_turn(*answers)
    assert (game.me.play, game.me.lost) == (play, lost)


def test_melee_of_the_mascots_gives_a_discarded_creature_a_last_blow():
    game = Scene(Layout(hand="Incarcifors"), Layout(play="Melee of the Mascots; Vicious Wolf")).play("Incarcifors")
    assert game.me.lost == 3


def test_omnioculars_take_only_the_first_gain_of_actions():
    game = Scene(Layout(hand="Wronski Feint; Inside the Tent"), Layout(play="Omnioculars")).play("Wronski Feint")
    assert (game.me.actions, game.them.hand_size) == (1, 1)
    assert game.play("Inside the Tent", mode(2)).me.actions == 2


def test_rain_of_bludgers_sweeps_a_second_type_for_an_action():
    game = Scene(Layout(hand="Rain of Bludgers", play=TOY), Layout(play=f"{TOY}; Dean Thomas; Pet Rat"))
    game.play("Rain of Bludgers", mode(1), YES, mode(2))
    assert (game.me.play, game.them.play, game.me.actions) == ("", "Pet Rat", 0)


def test_the_dark_mark_searches_for_three_damage_and_no_action():
    game = Scene(Layout(play="The Dark Mark", deck="3x Charms; Morsmordre")).use("The Dark Mark", "Morsmordre")
    assert (game.me.hand, game.me.discard, game.me.actions) == ("Morsmordre", "3x Charms", 2)
    assert not game.can_use("The Dark Mark")


def test_ruling_touring_the_tents_needs_enough_power_of_any_type():
    mine = Layout(hand="Self-Shuffling Cards; Photo Album", play="Touring the Tents; 4x Potions", rich=False)
    game = Scene(mine).pass_turn().pass_turn("Self-Shuffling Cards")
    assert game.me.hand == "Photo Album"
    assert game.pass_turn().pass_turn().me.hand == "Photo Album"


def test_ruling_winky_discards_a_card_before_it_enters_play():
    game = Scene(Layout(hand="2x Black Bat", play="Melee of the Mascots"), Layout(hand="6x Charms", play="Winky"))
    game.play("Black Bat", YES)
    assert (game.me.discard, game.them.lost, game.them.hand_size, game.me.actions) == ("Black Bat", 0, 3, 1)
    assert game.play("Black Bat").them.lost == 2


def test_winkys_thievery_keeps_a_card_through_the_opponents_turn():
    game = Scene(Layout(hand="Winky's Thievery", play="Potions"), Layout(play="Vicious Wolf"))
    game.play("Winky's Thievery").pass_turn()
    assert (game.me.play, game.me.lost) == ("Vicious Wolf", 0)
    game.pass_turn()
    assert (game.them.play, game.them.lost) == ("Vicious Wolf", 1)


def test_winners_celebration_punishes_the_first_extra_draw():
    game = Scene(Layout(play="Winners' Celebration"), Layout(hand="Penalty Shot")).pass_turn()
    assert game.play("Penalty Shot").draw().them.lost == 1 + 3 + 3 + 1


def test_world_cup_match_gives_an_action_now_and_on_every_turn():
    game = Scene(Layout(hand="Bulgaria Scores; Magical Mishap", play="World Cup Match"))
    assert game.play("Bulgaria Scores").play("Magical Mishap").me.actions == 1
    assert game.pass_turn().them.actions == 2
    assert game.pass_turn().me.actions == 3


def test_ruling_world_cup_match_bars_cards_that_win_a_match_outright():
    assert not Scene(Layout(hand="Catch the Snitch", play="World Cup Match")).can_play("Catch the Snitch")


def test_zograf_prevents_one_hit_a_game():
    game = Scene(Layout(hand="2x Stupefy"), Layout(starter="Zograf, Bulgarian Keeper"))
    assert game.play("Stupefy", YES).play("Stupefy").them.lost == 5


@pytest.mark.parametrize(("name", "extra", "lost"), [("Aurors Arrive", (ME,), 1), ("Veela Fireballs", (), 1)])
def test_ruling_divided_damage_is_shared_out_and_then_dealt_at_once(name, extra, lost):
    game = Scene(Layout(hand=name, play="Potions"), Layout(play="Curious Raven"))
    game.play(name, "Curious Raven", "Curious Raven", THEM, *extra)
    assert (game.them.play, game.them.lost, game.me.lost) == ("", 1, lost)


def test_bagmans_deception_keeps_the_opponent_out_of_a_match():
    game = Scene(Layout(hand="Catch the Snitch; Stupefy"), Layout(play="Bagman's Deception; Practice Match"))
    assert not game.can_play("Catch the Snitch")
    assert game.play("Stupefy").them.card("Practice Match").progress == (0, 0)


def test_the_reward_of_bagmans_deception_is_damage_from_its_owners_card():
    game = Scene(theirs=Layout(starter="Zograf, Bulgarian Keeper", play="Bagman's Deception"))
    game.use("Bagman's Deception").use("Bagman's Deception").pass_turn().pass_turn()
    game.use("Bagman's Deception").use("Bagman's Deception")
    assert (game.them.lost, game.them.play) == (1 + 4, "")


@pytest.mark.parametrize(("item", "actions"), [("Krum's Firebolt", 2), (TOY, 1)])
def test_broomstick_servicing_kit_refunds_the_action_for_a_broom(item, actions):
    game = Scene(Layout(play="Broomstick Servicing Kit", discard=item)).use("Broomstick Servicing Kit", item)
    assert (game.me.play, game.me.actions) == (item, actions)


def test_broomstick_servicing_kit_can_play_itself_again():
    game = Scene(Layout(play="Broomstick Servicing Kit")).use("Broomstick Servicing Kit")
    assert (game.me.play, game.me.actions) == ("Broomstick Servicing Kit", 1)


def test_ruling_broomstick_servicing_kit_gives_no_action_for_a_broom_that_winky_stops():
    game = Scene(
        Layout(play="Broomstick Servicing Kit", discard="Krum's Firebolt"), Layout(hand="3x Charms", play="Winky")
    )
    game.use("Broomstick Servicing Kit", "Krum's Firebolt", YES)
    assert (game.me.play, game.me.actions) == ("", 1)


@pytest.mark.parametrize(("item", "answers", "dealt"), [(TOY, (YES,), 2), (TOY, (NO,), 0), ("", (), 0)])
def test_ruling_bundimun_deals_damage_only_if_it_discards_an_item(item, answers, dealt):
    assert Scene(Layout(hand="Bundimun", play=CARE), Layout(play=item)).play("Bundimun", *answers).them.lost == dealt


def test_campfire_stories_takes_discards_in_place_of_power():
    game = Scene(Layout(hand="Campfire Stories; 3x Potions", play="6x Charms", rich=False))
    assert game.play("Campfire Stories", DONE).me.discard == "2x Potions"
    assert not Scene(Layout(hand="Campfire Stories; Potions", play="6x Charms", rich=False)).can_play(
        "Campfire Stories"
    )


@pytest.mark.parametrize(("held", "answers", "drawn", "dealt"), [(4, (), 1, 0), (5, (), 0, 3), (8, (mode(2),), 0, 5)])
def test_campfire_stories_goes_by_hand_size(held, answers, drawn, dealt):
    game = Scene(Layout(hand=f"{held}x Charms", play="Campfire Stories")).pass_turn().pass_turn(*answers)
    assert (game.me.lost, game.them.lost) == (1 + drawn, 1 + dealt)


def test_dreams_of_flying_fetches_a_lesson_each_turn_until_solved():
    game = Scene(Layout(play="Dreams of Flying", deck="Quidditch"), Layout(hand="2x Charms", play="2x Potions"))
    assert game.pass_turn("Quidditch").me.play == "Dreams of Flying; Quidditch"
    game.use("Dreams of Flying", YES)
    assert (game.them.play, game.them.hand_size, game.me.lost) == ("", 2, 1 + 2)


def test_erumpent_hits_again_for_another_creature():
    game = Scene(Layout(play="Erumpent; 2x Pet Toad")).pass_turn().pass_turn(YES, "Pet Toad")
    assert (game.them.lost, game.me.discard) == (1 + 4 + 4, "Pet Toad")


def test_krum_catches_the_snitch_draws_for_the_named_type():
    game = Scene(Layout(hand="Krum Catches the Snitch"), Layout(hand="Charms; Pet Toad"))
    game.play("Krum Catches the Snitch", "Lesson").pass_turn().play("Pet Toad").play("Charms", YES)
    assert game.me.hand_size == 1


def test_leprechaun_can_leave_for_an_action_after_its_damage():
    game = Scene(Layout(play="Leprechaun")).pass_turn().pass_turn(YES)
    assert (game.them.lost, game.me.actions, game.me.discard) == (1 + 2, 3, "Leprechaun")


def test_leprechaun_gold_draws_two_and_discards_two():
    game = Scene(Layout(hand="Accio", play="Leprechaun Gold", deck="Charms; Potions; Stupefy"))
    assert game.pass_turn().pass_turn("Accio", "Potions").me.hand == "Charms; Stupefy"


def test_merchandise_cart_gives_one_action_a_turn_for_a_non_lesson():
    game = Scene(Layout(hand="Pet Rat", play=f"Merchandise Cart; 2x Finals Program; {CARE}")).use("Finals Program")
    assert game.me.actions == 2
    assert game.play("Pet Rat").use("Finals Program").me.actions == 0


@pytest.mark.parametrize(("pays", "lost"), [(YES, 1 + 4), (NO, 1)])
def test_muggle_marionettes_silence_a_character_unless_damage_is_taken(pays, lost):
    game = Scene(Layout(hand="Muggle Marionettes"), Layout(starter="Dean Thomas")).play("Muggle Marionettes")
    game.pass_turn(pays)
    assert (game.me.lost, game.them.lost, game.can_use("Dean Thomas")) == (2, lost, pays is YES)


@pytest.mark.parametrize(("zone", "where"), [("deck", mode(1)), ("discard", mode(2))])
def test_portkey_swaps_an_event_or_location_for_one_of_yours(zone, where):
    game = Scene(Layout(hand="Portkey", **{zone: "Bulgarian Fans"}), Layout(play="Yule Ball Garden"))
    game.play("Portkey", where, "Bulgarian Fans")
    assert (game.me.play, game.them.play) == ("Bulgarian Fans", "")


def test_quick_camp_kit_draws_for_each_other_item():
    assert Scene(Layout(play=f"Quick Camp Kit; 2x {TOY}")).pass_turn().pass_turn(YES).me.hand_size == 2 + 1


def test_quidditch_stadium_lets_either_player_play_quidditch_cards_off_the_deck():
    game = Scene(Layout(deck="Hawkshead Formation; Stupefy"), Layout(play="Quidditch Stadium"))
    game.use("Quidditch Stadium")
    assert (game.them.lost, game.me.actions, game.can_use("Quidditch Stadium")) == (6, 1, False)


def test_swelling_slug_grows_once_for_each_extra_draw():
    game = Scene(Layout(hand="Penalty Shot", play="Swelling Slug")).play("Penalty Shot").draw()
    assert game.pass_turn().pass_turn().them.lost == 1 + 2


def test_ruling_tents_ablaze_spares_the_item_just_played():
    game = Scene(Layout(hand=f"{TOY}; Remembrall"), Layout(play="Tents Ablaze"))
    assert game.play(TOY).me.play == TOY
    assert game.play("Remembrall").me.play == "Remembrall"


def test_tough_beaters_prevents_six_damage_in_all_and_can_do_a_second_thing():
    game = Scene(Layout(hand="Tough Beaters", play=f"2x {TOY}"), Layout(hand="2x Stupefy"))
    game.play("Tough Beaters", mode(1), mode(1)).pass_turn().play("Stupefy").play("Stupefy")
    assert (game.me.lost, game.them.lost) == (4 + 10 - 6, 4 + 1)


def test_tough_beaters_names_only_a_type_that_the_opponent_can_discard():
    game = Scene(Layout(hand="Tough Beaters"), Layout(play="Charms; Potions")).play("Tough Beaters", mode(3), "Potions")
    assert game.them.play == "Charms"


def test_wide_awake_with_worry_returns_one_copy_after_a_turn_of_damage():
    worry = "Wide Awake with Worry"
    game = Scene(Layout(hand="Malfoy's Sinister Warning", discard=f"2x {worry}")).pass_turn().pass_turn()
    assert game.play("Malfoy's Sinister Warning").pass_turn(YES).me.hand == worry


def test_alluring_dance_silences_a_character_and_counts_every_creature():
    game = Scene(Layout(hand="Alluring Dance", play="Pet Toad"), Layout(starter="Dean Thomas", play="2x Pet Rat"))
    assert game.play("Alluring Dance", "Dean Thomas").them.lost == 3
    assert not game.pass_turn().can_use("Dean Thomas")
    assert game.pass_turn().pass_turn().can_use("Dean Thomas")


def test_ruling_billywig_needs_a_card_to_discard():
    assert not Scene(Layout(hand="Billywig")).can_play("Billywig")
    game = Scene(Layout(hand="Billywig; Charms")).play("Billywig")
    assert (game.me.discard, game.me.hand_size) == ("Charms", 2)


def test_ruling_biting_gnome_deals_damage_separately_for_each_card():
    mine = Layout(hand="Harry vs Draco; 3x Charms", play="Biting Gnome")
    assert Scene(mine).play("Harry vs Draco").them.lost == 8 + 3
    assert Scene(mine, Layout(play="Dragon-Hide Gloves")).play("Harry vs Draco").them.lost == 8


@pytest.mark.parametrize(("held", "answers", "lost"), [(2, (YES,), 0), (2, (NO,), 5), (1, (), 5)])
def test_bludger_to_the_face_can_be_bought_off(held, answers, lost):
    game = Scene(Layout(hand="Bludger to the Face"), Layout(hand=f"{held}x Charms"))
    assert game.play("Bludger to the Face", *answers).them.lost == lost


def test_borrowed_tent_lowers_costs_for_a_turn_and_later_finds_an_item():
    mine = Layout(hand="Borrowed Tent; Aparecium", play="4x Transfiguration", deck=f"Accio; {TOY}", rich=False)
    game = Scene(mine).play("Borrowed Tent")
    assert game.can_play("Aparecium")
    assert not game.pass_turn().pass_turn().can_play("Aparecium")
    assert game.use("Borrowed Tent", TOY).me.hand == f"Aparecium; Accio; {TOY}"


@pytest.mark.parametrize(("item", "playable"), [("Wizard Chess", True), ("Remembrall", False), (TOY, False)])
def test_ruling_box_of_portkeys_still_needs_the_items_power(item, playable):
    game = Scene(Layout(hand="Box of Portkeys", play="7x Transfiguration", discard=item, rich=False))
    assert game.can_play("Box of Portkeys") == playable


def test_box_of_portkeys_takes_no_second_action():
    game = Scene(Layout(hand="Box of Portkeys", discard=TOY)).play("Box of Portkeys")
    assert (game.me.play, game.me.actions) == (TOY, 1)


def test_ruling_model_broomstick_plays_only_an_item_that_you_have_the_power_for():
    theirs = Layout(
        hand="Wizard Chess; Remembrall; Photo Album", play="Model Broomstick; 6x Transfiguration", rich=False
    )
    assert Scene(Layout(hand="Smash!"), theirs).play("Smash!", "Wizard Chess").them.hand == "Remembrall; Photo Album"
    unaffordable = theirs._replace(hand="Remembrall; Photo Album")
    assert Scene(Layout(hand="Smash!"), unaffordable).play("Smash!").them.hand_size == 2


@pytest.mark.parametrize(("before", "after"), [(3, 2), (2, 2)])
def test_bulgarian_fans_thin_three_or_more_creatures(before, after):
    game = Scene(Layout(play="Bulgarian Fans"), Layout(play=f"{before}x Curious Raven")).pass_turn()
    assert len(game.them.play) == after


def test_death_eater_mask_goes_in_a_characters_place():
    game = Scene(Layout(hand="Delight of the Death Eaters"), Layout(play="Death Eater Mask; Dean Thomas"))
    game.play("Delight of the Death Eaters", "Dean Thomas")
    assert (game.me.lost, game.them.play, game.them.discard) == (2, "Dean Thomas", "Death Eater Mask")


def test_deletrius_returns_a_card_from_each_side():
    assert not Scene(Layout(hand="Deletrius", play="Firewhisky"), Layout(play="Potions")).can_play("Deletrius")
    game = Scene(Layout(hand="Deletrius", play="Charms"), Layout(play="Potions")).play("Deletrius")
    assert (game.me.hand, game.them.hand) == ("Charms", "Potions")


def test_distracted_referee_bars_a_type_for_one_turn():
    game = Scene(Layout(hand="Distracted Referee"), Layout(hand="Stupefy; Pet Toad"))
    game.play("Distracted Referee", "Spell").pass_turn()
    assert (game.them.lost, game.can_play("Stupefy"), game.can_play("Pet Toad")) == (4 + 1, False, True)
    assert game.pass_turn().pass_turn().can_play("Stupefy")


def test_diversion_puts_a_card_back_after_its_damage():
    game = Scene(Layout(hand="Diversion!"), Layout(hand="Accio; Charms")).play("Diversion!", "Accio")
    assert (game.them.lost, game.them.side.deck[-1].face.name) == (5 - 1, "Accio")


@pytest.mark.parametrize(("first", "second", "held"), [("Stupefy", "Final Score", 1), ("Final Score", "Stupefy", 4)])
def test_final_score_costs_cards_only_if_it_wins_the_match_itself(first, second, held):
    game = Scene(Layout(hand="Stupefy; Final Score", play="World Cup Match"), Layout(hand="4x Charms"))
    game.me.card("World Cup Match").progress = (4, 0)
    game.play(first).play(second)
    assert (game.me.play, game.them.hand_size) == ("", held)


def test_finals_program_finds_a_player_and_later_draws_three():
    game = Scene(Layout(hand="Finals Program", deck="Dean Thomas; Lynch, Irish Seeker"))
    assert game.play("Finals Program", "Lynch, Irish Seeker").use("Finals Program").me.hand_size == 1 + 3


def test_firefly_and_fwooper_leave_something_behind():
    theirs = Layout(play="Firefly; Fwooper", discard="Vicious Wolf")
    game = Scene(Layout(hand="2x Incarcifors"), theirs).play("Incarcifors", "Firefly").play("Incarcifors", "Firefly")
    assert (game.them.hand_size, game.them.play) == (1, "Firefly")


@pytest.mark.parametrize(
    ("answers", "power", "healed", "dealt"),
    [((mode(1),), 3, 0, 0), ((mode(2), "Potions"), 0, 1, 0), ((mode(3),), 0, 0, 4)],
)
def test_firewhisky_turns_a_potions_lesson_into_one_of_three_things(answers, power, healed, dealt):
    game = Scene(Layout(hand="Potions", play="Firewhisky", rich=False)).use("Firewhisky", *answers)
    assert (game.me.power, -game.me.lost, game.them.lost) == (power, healed, dealt)
    assert game.pass_turn().me.power == 0


def test_flying_carpet_embargo_taxes_items_until_eight_cards_are_paid():
    mine = Layout(hand=f"{TOY}; 5x Charms", play="2x Quidditch", rich=False)
    game = Scene(mine, Layout(play="Flying Carpet Embargo"))
    assert not game.can_play(TOY)
    assert game.use("Flying Carpet Embargo", "Charms", "Quidditch").me.play == "Charms; Quidditch"


def test_flying_with_the_cannons_counts_lessons_played_together_once():
    mine = Layout(hand="Homework; 4x Charms", play="Flying with the Cannons", deck="Accio; 3x Quidditch")
    game = Scene(mine).play("Homework", "Charms", "Charms").play("Charms").pass_turn().pass_turn()
    assert game.play("Charms", "Quidditch", "Quidditch").me.play == "4x Charms; 2x Quidditch"


def test_hanging_shamrocks_cycle_a_card_and_come_back():
    game = Scene(Layout(hand="Hanging Shamrocks", deck="Accio"), Layout(hand="Smash!")).play("Hanging Shamrocks")
    game.pass_turn().play("Smash!")
    assert (game.me.hand, game.me.discard) == ("Hanging Shamrocks", "Accio")


def test_ruling_hanging_shamrocks_stay_discarded_under_chamber_of_secrets():
    game = Scene(Layout(hand="Smash!", play="Chamber of Secrets"), Layout(play="Hanging Shamrocks")).play("Smash!")
    assert game.them.discard == "Hanging Shamrocks"


def test_interrogation_makes_the_opponent_discard_every_copy_themselves():
    mine = Layout(hand="Interrogation", play="Potions", discard="Stupefy")
    game = Scene(mine, Layout(hand="2x Stupefy; Accio", play="Biting Gnome")).play("Interrogation", "Stupefy")
    assert (game.them.hand, game.me.lost) == ("Accio", 2)


def test_ireland_scores_costs_the_opponent_a_non_lesson_of_their_choice():
    game = Scene(Layout(hand="Ireland Scores!"), Layout(play=f"Charms; Pet Rat; {TOY}")).play("Ireland Scores!", TOY)
    assert game.them.play == "Charms; Pet Rat"


def test_mascot_introductions_trade_a_creature_for_two_basic_lessons():
    game = Scene(Layout(hand="Mascot Introductions", play="Pet Rat", deck="Charms; Potions, Fourth Year"))
    assert game.play("Mascot Introductions", "Charms").me.play == "Charms"


def test_muggle_artifact_answers_items_but_not_characters():
    game = Scene(Layout(starter="Dean Thomas", play="Muggle Artifact; Finals Program"))
    assert game.use("Dean Thomas").use("Finals Program").them.lost == 2


def test_prior_incantato_plays_lessons_buries_the_rest_and_draws():
    game = Scene(Layout(hand="Prior Incantato", deck="Charms; Accio; Potions; 2x Accio; 2x Stupefy"))
    game.play("Prior Incantato", "Charms", "Potions")
    assert (game.me.play, game.me.hand, game.me.deck) == ("Charms; Potions", "2x Stupefy", "3x Accio")


def test_rennervate_returns_a_lesson_and_heals_nine():
    game = Scene(Layout(hand="Rennervate", play="Potions", discard="10x Accio")).play("Rennervate", *["Accio"] * 9)
    assert (game.me.hand, game.me.lost) == ("Potions", -9)


def test_sharp_eyed_seeker_counts_the_lessons_that_it_has_just_played():
    game = Scene(Layout(hand="Sharp Eyed Seeker; 3x Quidditch", play=f"2x {TOY}; Quidditch"))
    assert game.play("Sharp Eyed Seeker", mode(3), mode(2), *["Quidditch"] * 3).them.lost == 2


def test_silhouettes_in_the_smoke_answer_damage_in_your_own_turn_only():
    game = Scene(Layout(hand="Death Eater Mask", play="Silhouettes in the Smoke"), Layout(hand="Stupefy"))
    assert game.play("Death Eater Mask").pass_turn().play("Stupefy").them.lost == 2 + 1


def test_slow_motion_viewing_taxes_the_first_card_with_a_cost():
    theirs = Layout(hand="Charms; Magical Mishap; Blue Wig", play="5x Charms", rich=False)
    game = Scene(Layout(hand="Slow Motion Viewing", play="World Cup Match"), theirs).play("Slow Motion Viewing")
    game.pass_turn().them.side.actions = 3
    assert not game.play("Charms").can_play("Blue Wig")
    assert game.play("Magical Mishap").can_play("Blue Wig")


def test_synchronized_chasers_do_two_things_with_a_quidditch_card_in_play():
    mine = Layout(hand="Synchronized Chasers; Hawkshead Formation", play=f"5x Quidditch; {TOY}", rich=False)
    game = Scene(mine, Layout(play="Pet Rat")).play("Synchronized Chasers", mode(2), mode(2))
    assert (game.them.play, game.can_play("Hawkshead Formation")) == ("", True)


def test_trick_wand_is_a_copy_only_while_in_play():
    game = Scene(Layout(hand="Trick Wand"), Layout(hand="Fluffy Falls Asleep", play="Vicious Wolf; Scabbers"))
    assert game.play("Trick Wand").pass_turn().pass_turn().them.lost == 1 + 3
    game.pass_turn().play("Fluffy Falls Asleep", "Trick Wand")
    assert game.pass_turn().can_play("Trick Wand")


@pytest.mark.parametrize(("character", "dealt"), [("", 1), ("Dean Thomas", 3)])
def test_veela_hits_harder_against_a_second_character(character, dealt):
    assert Scene(Layout(play="Veela"), Layout(play=character)).pass_turn().pass_turn().them.lost == 1 + dealt


def test_weasley_ghoul_discards_itself_for_want_of_another_creature():
    assert Scene(Layout(hand="Weasley Ghoul")).play("Weasley Ghoul").me.discard == "Weasley Ghoul"
    assert Scene(Layout(hand="Weasley Ghoul", play="Pet Rat")).play("Weasley Ghoul", "Pet Rat").me.discard == "Pet Rat"


def test_buying_off_bludger_to_the_face_counts_as_preventing_its_damage():
    game = Scene(Layout(hand="Bludger to the Face"), Layout(hand="2x Charms", play="Inter-House Final"))
    assert game.play("Bludger to the Face", YES).them.card("Inter-House Final").progress == (0, 5)


def test_muggle_marionettes_lose_their_hold_on_a_character_that_is_played_again():
    game = Scene(Layout(hand="Muggle Marionettes; Deletrius", play="Charms"), Layout(play="Dean Thomas"))
    game.play("Muggle Marionettes", "Dean Thomas").play("Deletrius", "Charms").pass_turn(NO).play("Dean Thomas")
    assert game.pass_turn().pass_turn(NO).can_use("Dean Thomas")
