"""Every number that the pilot goes by. `python -m tests.benchmarks.fit movic` fits them."""

from typing import Final, NamedTuple


class Weights(NamedTuple):
    """Unless it is a share, each is in the log-odds of winning: 0.4 turns an even game into 60%."""

    # A Character in Main
    body: float = 0.371
    ap: float = 0.091
    dp: float = 0.034
    spares_partners: float = -0.2
    # Abilities in force
    guard: float = 0.272
    """For each Character that it readies for the opponent's turn."""
    stat_ability: float = 0.038
    """For each point of AP or DP that it changes, turn after turn."""
    card_ability: float = 0.147
    """For each card that it draws, turn after turn."""
    other_ability: float = 0.038
    partner_ability: float = 0.361
    """The Partner's once-per-game ability, while it is unused."""
    partner_readies: float = 0.579
    """More, if that readies Characters."""
    reserve: float = 0.03
    """The share of its worth in Main that a Character has while it waits in Support."""
    # Cards in hand
    card: float = 0.105
    unseen_card: float = 0.4
    """One in the opponent's hand."""
    held_body: float = 0.033
    """The share of a Character's worth in Main that it has in hand."""
    held_upgrade: float = 0.06
    """The share of what it would add to Main as that now stands."""
    held_return: float = 0.19
    """More of that share, for a copy of a Character in Support."""
    held_removal: float = 0.157
    held_draw: float = 0.075
    held_haste: float = 0.136
    held_trick: float = 0.04
    trick_mp: float = 0.05
    """For leaving the MP to use a card on the opponent's turn."""
    held_ability: float = 0.543
    """The share of its worth in Support that any other card has in hand."""
    held_copy: float = 0.306
    """The share that is left to a second copy, or to a copy of a Character in Main."""
    waiting: float = 0.848
    """The share that is left for each turn that a card must wait for its MP."""
    # MP
    early_mp: float = 0.756
    """Each of the first three."""
    middle_mp: float = 0.416
    """The fourth and the fifth."""
    late_mp: float = 0.11
    """The sixth and the seventh. More are worth nothing."""
    mp_card: float = 0.305
    # Life
    third_life: float = 0.417
    second_life: float = 0.843
    last_life: float = 0.856
    eagerness: float = 1.25
    """What the opponent's Life counts for, against the pilot's own."""
    # What the player who is to move threatens
    reply: float = 0.866
    """The share of all this that the planner counts."""
    to_move: float = 0.405
    lethal: float = 4.574
    """More attacks than the other player has Life and blockers."""
    one_short: float = 0.607
    surprise: float = 0.107
    """More, from a full hand."""
    two_short: float = 0.088
    open_hit: float = 0.253
    """The share of a Life, for each attacker that no blocker can stop unharmed."""
    forced_block: float = 0.323
    """For each such attacker, when there is no Life left to take its hit."""
    prey: float = 0.505
    """The share of a rested Character that one attacker can Down."""
    assisted_prey: float = 0.463
    """The share of one that takes an Assist."""
    assisted_block: float = 0.101
    """For a blocker that an Assist would Down."""
    band_prey: float = 0.265
    """The share of one that takes a band."""
    # What the player who has just moved threatens, a turn later
    pressure: float = 0.356
    """For each Character that the other player must keep home to survive."""
    near_pressure: float = 0.086
    """With one attacker too few for that."""
    outsized: float = 0.166
    """For each of the other player's Characters that would be Downed if it attacked."""

    # The policy's rules of thumb
    hit: float = 1.609
    """The share of a Life that taking it is worth, since its owner gets the card."""
    own_hit: float = 0.507
    """The same, when deciding whether to block."""
    tiring: float = 0.079
    """Making a blocker rest while more attackers are to come."""
    caution: float = 0.563
    """The share of the opponent's reply that is counted against an attack."""
    play_bias: float = 0.109
    """For playing a card now, and not holding it."""
    mp_bias: float = 0.01
    """For laying MP."""
    nearer: float = 0.117
    """The share of the worth of a card that is out of reach, for each MP that brings it nearer."""
    next_play: float = 0.382
    """What a play that is planned for a turn later counts for, in keeping it out of the MP Field."""
    extra_attack: float = 0.174
    open_attack: float = 0.3
    """More, as a share of the hit, if nothing can block it."""
    readiness: float = 0.315
    """A Character's being ready to block."""
    opens_duel: float = 0.132
    """A change of AP or DP that may decide a duel which has not begun."""
    life_to_mp: float = 0.05
    """For putting flipped Life into the MP Field."""
    mulligan: float = 0.983
    """The share of the deck's average opening below which a hand is shuffled back."""

    # Against a goldfish, where every attacker takes one Life a turn
    race_body: float = 1.0
    race_share: float = 0.1
    """The share of its usual worth that anything else keeps."""
    race_waiting: float = 0.65
    race_mulligan: float = 0.95
    race_luck: float = 0.25
    """The chance that cards yet to be drawn make up one missing hit."""


WEIGHTS: Final = Weights()
