"""Every number that the Wizards pilot plays by. Values are in damage: one card off the opponent's deck is 1."""

from typing import Final, NamedTuple


class Weights(NamedTuple):
    # Prices for reading a card's profile, before any study
    action: float = 3.5
    card: float = 3.0
    power: float = 3.5
    board: float = 7.0
    """A card in play other than a Lesson."""
    their_card: float = 2.0

    # The clock
    pace: float = 7.5
    """Cards a turn that a deck takes once it has its Power, besides what its Creatures in play add."""
    pace_per_damage: float = 2.0
    """A deck with little damage in it is slower: its pace for each damage in its average card."""
    studied_pace: float = 1.0
    """How much faster the planner is than the games of its study."""
    board_pace: float = 0.6
    """How much of the damage of Creatures in play adds to the pace."""
    ramp_turns: float = 0.35
    """Turns lost to each Power that the deck still lacks."""

    # The deck as life
    life: float = 0.6
    """A card in one's own deck, in an even race."""
    idle_life: float = 0.03
    """The same against a goldfish."""
    reserve: float = 1.5
    """Cards of one's deck to keep for each turn to come."""
    reserve_price: float = 3.0
    threat: float = 0.8
    """The opponent's position, against one's own."""

    # The hand
    keep: float = 0.9
    """What a card keeps of its value by waiting in the hand."""
    crowding: float = 1.0
    """How fast further cards lose value when there are few Actions left to play them."""
    patience: float = 0.88
    """What a card keeps of its value for each turn until there is Power for it."""
    drawn: float = 0.7
    """A card that a card in hand will draw or discard, against an Action."""
    lost_power: float = 1.5
    """The same for Power that it will cost."""
    found: float = 0.6
    """What counts of the value of the cards that a card will fetch."""
    timing: float = 0.4
    """Of the spread in what a card does, the part gained by waiting for its moment."""
    growth_turns: float = 0.7
    """The share of the turns left for which a card that grows stronger is held."""
    blind_draw: float = 1.0
    """An unseen card, against the deck's average."""
    open_action: float = 0.7
    """An Action that is left after drawing unseen cards, against its usual price."""
    per_unseen: float = 0.17
    curiosity: float = 0.5
    """For each move that is made after seeing new cards, and not before."""

    # Power
    ramp: float = 1.0
    overtime: float = 1.0
    """Turns past the expected end of the game for which Power is still worth laying."""
    early_draw: float = 0.6
    """A card drawn while looking for Lessons, against one drawn with Power to play it."""
    missing_type: float = 0.8
    stuck: float = 0.12
    """How much the cards in hand that wait for Power add to a Lesson, without looking ahead."""
    stuck_type: float = 0.3

    # Cards in play
    survival: float = 0.88
    """The chance that a card stays in play through a real opponent's turn."""
    creature: float = 1.0
    passive: float = 1.0
    second_copy: float = 0.8
    repeat_use: float = 0.5
    """How often in a turn an ability that can be used again is worth using."""
    unspent: float = 0.8
    """What an ability that works once keeps of its value while it is unused."""
    progress: float = 0.7
    """The worth of progress toward a Match or an Adventure, against its share of the result."""

    # Combinations and decisions
    combination: float = 0.6
    """What the cards of a combination keep of its damage while they wait."""
    mulligan: float = 0.4
    """The share of opening hands that go back."""
    trust: float = 0.5
    """How much of a line's value comes from playing on past the end of the turn."""


WEIGHTS: Final = Weights()
