"""The main deck as a pile to draw from. The leader and the sideboard are never in it."""

import random

from hpdeck.cards.games import GAMES
from hpdeck.decks.deck import Deck, Zone
from hpdeck.errors import UsageError
from hpdeck.limits import MAX_TURNS
from hpdeck.wording import counted, listed_in_part

_FRESH_SEEDS = 1_000_000


class DrawPile:
    def __init__(self, deck: Deck) -> None:
        self.game = GAMES[deck.game]
        self.size = deck.size()
        if not self.size:
            raise UsageError("the main deck has no cards to draw")
        # A fixed order, so that a seed deals the same hands however the list was typed.
        self.copies = dict(sorted(deck.copies().items(), key=lambda item: item[0].id))
        self.unknown = sorted(
            entry.text for entry in deck.zone(Zone.MAIN) if not entry.card for _ in range(entry.count)
        )
        """What was typed for each copy of a card that was not identified."""
        self.opening = min(self.game.opening_hand, self.size)
        self.drawable = max(self.size - self.game.set_aside, self.opening)
        self._unread_lines = sum(problem.code == "bad-line" for problem in deck.problems)

    def seen_by(self, turn: int) -> int:
        """Cards drawn by that turn. Both games draw one on every turn, the first player's first included."""
        return min(self.opening + turn, self.drawable)

    def warnings(self) -> list[str]:
        """Why figures from this pile may not be those of the deck that was meant."""
        warnings = []
        if self.unknown:
            names = list(dict.fromkeys(self.unknown))
            warnings.append(
                f"the deck has {counted(len(self.unknown), 'unknown card')}, counted in its size and as nothing else: "
                f"{listed_in_part(names)}"
            )
        if self._unread_lines:
            warnings.append(f"{counted(self._unread_lines, 'line')} of the list could not be read")
        if self.size != self.game.deck_size:
            warnings.append(f"the main deck has {counted(self.size, 'card')}, not the usual {self.game.deck_size}")
        return warnings


def seed_or_fresh(seed: int | None) -> int:
    """A fresh seed is short enough to type again, and leaves the caller's own `random` state alone."""
    return random.SystemRandom().randrange(_FRESH_SEEDS) if seed is None else seed


def check_turn(turn: int) -> None:
    if not 0 <= turn <= MAX_TURNS:
        raise UsageError(f"the turn must be from 0, the opening hand, to {MAX_TURNS}, and is {turn}")
