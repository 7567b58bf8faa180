"""Every number that the Wizards pilot plays by. Values are in damage: one card off the opponent's deck is 1."""

from typing import Final, NamedTuple


class Weights(NamedTuple):
    # Prices for reading a card's profile, before any study
    action: float = 2.35
    card: float = 1.8
    discard: float = 0.4
    """A card that is given up, against one that is drawn: a player parts with the worst."""
    power: float = 3.63
    board: float = 7.0
    """A card in play other than a Lesson."""
    their_card: float = 2.0

    # The clock
    pace: float = 7.5
    """Cards a turn that a deck takes once it has its Power, besides what its Creatures in play add."""
    pace_per_damage: float = 2.0
    """A deck with little damage in it is slower: its pace for each damage in its average card."""
    slow_game: float = 0.5
    """The pace of a game that goes badly, against the usual one."""
    planned_pace: float = 1.16
    """The pace that the pilot plans on, against the one that it has worked out."""
    board_pace: float = 0.62
    """How much of the damage of Creatures in play adds to the pace."""
    burst: float = 0.14
    """How much of the damage in hand the planner counts as good as dealt."""
    ramp_turns: float = 0.47
    """Turns lost to each Power that the deck still lacks."""

    # The deck as life
    life: float = 0.55
    """A card in one's own deck, against a real opponent."""
    idle_life: float = 0.01
    """The same against a goldfish."""
    reserve: float = 0.5
    """Cards of one's deck to keep for each turn to come."""
    caution: float = 0.42
    """How far those turns are counted as in a game that goes badly: from 0 to 1."""
    fear: float = 4.0
    """What the reserve and its price grow by, against a goldfish, for a deck that usually runs out first."""
    reserve_price: float = 1.65
    margin: float = 1.7
    thin: float = 0.07
    """Within `margin` times its reserve, a card of the deck has this share of the reserve's price."""
    least_reserve: float = 9.02
    """Against a goldfish, however near the win seems."""
    outlasted: float = 1.72
    """A larger deck than the goldfish's wins by waiting. Giving that up costs as much as so many cards of reserve."""
    threat: float = 1.3
    """The opponent's position, against one's own."""

    # The hand
    holding_loss: float = 0.23
    """What a card loses of its value by waiting in the hand."""
    crowding: float = 0.86
    """How fast further cards lose value when there are few Actions left to play them."""
    queueing: float = 0.29
    """Turns that a card waits for each Action that better cards in hand will take."""
    waiting_loss: float = 0.13
    """What a card loses of its value for each turn until there is Power for it."""
    drawn: float = 0.57
    """A card that a card in hand will draw or discard, against an Action."""
    lost_power: float = 1.49
    """The same for Power that it will cost."""
    found: float = 0.6
    """What counts of the value of the cards that a card will fetch."""
    blocked: float = 0.51
    """What is left of the value of a card that must wait for another to leave play."""
    barred: float = 0.35
    """The same for a card that the opponent forbids."""
    namesake: float = 0.18
    """The same for a second card for one person."""
    in_turn: float = 0.55
    """The share of such cards in a deck that get played."""
    timing: float = 0.24
    """Of the spread in what a card does, the part gained by waiting for its moment."""
    unsteady: float = 0.2
    """Against a goldfish no moment comes by itself, and that part of the spread is lost."""
    growth_turns: float = 1.07
    """The share of the turns left for which a card that grows stronger is held."""
    feeding: float = 0.9
    """What counts of the rise that the deck's other cards can give to the number that a card goes by."""
    feeder: float = 1.6
    """What those other cards are worth for each damage that the rise will add, against a real opponent."""
    blind_draw: float = 0.92
    """An unseen card, against the deck's average."""
    insight: float = 0.19
    """What each unseen card that has been drawn adds to the next Action, against that Action's usual price."""

    # Power
    ramp: float = 1.02
    curve: float = 0.56
    """How far the yield of some Power is brought down to the share of the deck's costs that it pays."""
    overtime: float = 1.39
    """Turns past the expected end of the game for which Power is still worth laying."""
    early_draw: float = 0.89
    """A card drawn while looking for Lessons, against one drawn with Power to play it."""
    missing_type: float = 0.92
    stuck: float = 0.11
    """How much the cards in hand that wait for Power add to a Lesson, without looking ahead."""
    stuck_type: float = 0.83

    # Cards in play
    removal: float = 0.12
    """The chance that a card leaves play in a real opponent's turn."""
    creature: float = 1.44
    passive: float = 1.02
    second_copy_loss: float = 0.12
    repeat_use: float = 0.56
    """How often in a turn an ability that can be used again is worth using."""
    best_moment: float = 0.45
    """As `timing`, for an ability that works once."""
    unspent_loss: float = 0.14
    """What an ability that works once loses of its value while it is unused."""
    unsolved: float = 0.7
    """The share of the turns left for which a player expects an Adventure to hinder them, unless they solve it."""
    match: float = 0.5
    """What a Match with no progress is worth to the player who chose to play it, against its prize."""
    idle_match: float = 0.75
    """The same against a goldfish, which never wins one."""
    prize_card: float = 0.68
    """A card that a prize or a reward will draw, against one that is drawn now."""
    progress: float = 0.7
    """The worth of progress toward a Match or an Adventure, against its share of the result."""

    # Combinations and decisions
    combination: float = 0.71
    """What the cards of a combination keep of its damage while they wait."""
    gathered: float = 0.71
    """What it costs to keep a whole combination waiting for a turn, against the deck's pace."""
    mulligan: float = 0.01
    """By how many standard deviations a first hand must beat the average one to be kept."""
    hope: float = 1.46
    """In ordering a search, an Action that is still to be used, against its usual price."""
    hope_in_hand: float = 0.16
    """And against the second best card in hand."""
    doubt: float = 0.53
    """How much worse the policy's second answer is expected to be, against an Action."""
    trust: float = 0.28
    """How much of a line's value comes from playing on past the end of the turn."""

    # The search for a win
    at_hand: float = 0.85
    """In ordering it, damage that could be dealt as the table stands, against damage that has been."""
    power_short: float = 0.7
    """What such damage keeps for each Power that its card lacks."""
    to_fetch: float = 0.7
    """And if its card has yet to be fetched."""
    finishing_hope: float = 0.5
    """And an Action that is still to be used."""
    finishing_doubt: float = 7.0
    """How much worse the policy's second answer is expected to be."""
    in_vain: float = 1.0
    """And how much more for each other answer to that move that has been tried to no purpose."""
    idle_move: float = 8.0
    """How much less promising a line is if its last move brought a win no nearer."""


WEIGHTS: Final = Weights()
