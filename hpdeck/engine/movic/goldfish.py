"""The opponent that does nothing."""

from typing import Any

from hpdeck.cards.games import MOVIC
from hpdeck.cards.model import MovicCard
from hpdeck.engine.choices import DONE, NO, Choice, View
from hpdeck.engine.movic.game import Seat
from hpdeck.engine.movic.spec import Spec
from hpdeck.engine.movic.terms import BLANK


def _blank(name: str) -> Spec:
    return Spec(MovicCard(id="", name=name, name_ja="", types=(BLANK,), printings=()))


GOLDFISH_SEAT = Seat("Goldfish", _blank("blank Partner"), (_blank("a blank card"),) * MOVIC.deck_size)


class Goldfish:
    """Declines all that it may, and otherwise takes the first option, which for Life is the hand."""

    def choose(self, view: View, choice: Choice) -> Any:
        last = choice.options[-1]
        return last if last is DONE or last is NO else choice.options[0]
