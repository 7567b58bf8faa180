"""Things that may be true of the table. Amounts compared, and `Happened`, are conditions too."""

from typing import Final

from hpdeck.engine.wizards.abilities.filters import Filter
from hpdeck.engine.wizards.abilities.selection import Group
from hpdeck.engine.wizards.hooks import Context
from hpdeck.engine.wizards.nodes import READS_IT, Condition
from hpdeck.engine.wizards.profile import EMPTY_BOARD, NO_TARGETS, Ledger
from hpdeck.engine.wizards.terms import OPPONENT, PLAY, YOU, Who
from hpdeck.engine.wizards.voice import Voice
from hpdeck.wording import listed


class Exists(Condition):
    def __init__(self, group: Group) -> None:
        self.group = group

    def holds(self, context: Context) -> bool:
        return bool(self.group.members(context))

    def needs_their_board(self, ledger: Ledger) -> bool:
        return self.group.zones == (PLAY,) and self.group.who == (OPPONENT if ledger.ours else YOU)

    def chance(self, ledger: Ledger) -> float:
        return 0.6 * (ledger._replace(weight=1).if_opposed(NO_TARGETS).weight if self.needs_their_board(ledger) else 1)

    def text(self, voice: Voice) -> str:
        return self.group.there(voice)

    def denial(self, voice: Voice) -> str:
        return self.group.there(voice, "no")


class ItIs(Condition):
    reads: tuple[str, ...] = (READS_IT,)

    def __init__(self, only: Filter) -> None:
        self.only = only

    def holds(self, context: Context) -> bool:
        return bool(self.only.keep(context, context.it or ()))

    def chance(self, ledger: Ledger) -> float:
        return self.only.share

    def text(self, voice: Voice) -> str:
        card = self.only.one(voice)
        if card.startswith("a card with "):
            return f"it has {card.removeprefix('a card with ')}"
        return f"{'it' if card.endswith(' card') else 'that card'} is {card}"

    def denial(self, voice: Voice) -> str:
        return f"that card is not {self.only.one(voice).replace('a card of ', 'of ')}"


class Not(Condition):
    def __init__(self, condition: Condition) -> None:
        self.condition = condition

    def holds(self, context: Context) -> bool:
        return not self.condition.holds(context)

    def chance(self, ledger: Ledger) -> float:
        if isinstance(self.condition, Exists) and self.condition.needs_their_board(ledger):
            ledger.note(EMPTY_BOARD)
            return 0.4 if ledger.profile.opposed else 1
        return 1 - self.condition.chance(ledger)

    def text(self, voice: Voice) -> str:
        return self.condition.denial(voice)


class All(Condition):
    def __init__(self, *conditions: Condition) -> None:
        self.conditions = conditions

    def holds(self, context: Context) -> bool:
        return all(condition.holds(context) for condition in self.conditions)

    def chance(self, ledger: Ledger) -> float:
        return min(condition.chance(ledger) for condition in self.conditions) / len(self.conditions) ** 2 * 2

    def text(self, voice: Voice) -> str:
        first, *others = (condition.text(voice) for condition in self.conditions)
        lead = f"{voice.says(YOU, 'control')} "
        if all(text.startswith(lead) for text in (first, *others)):
            return listed([first, *(text.removeprefix(lead) for text in others)])
        return " and ".join([first, *others])


class Turn(Condition):
    def __init__(self, who: Who) -> None:
        self.who = who

    def holds(self, context: Context) -> bool:
        return context.game.active is context.side(self.who)

    def chance(self, ledger: Ledger) -> float:
        return 0.9

    def text(self, voice: Voice) -> str:
        return f"it is {voice.person(self.who).possessive} turn"

    def proviso(self, voice: Voice, ability: str) -> str:
        return f"during {voice.person(self.who).possessive} turn, {ability}"


YOUR_TURN: Final = Turn(YOU)
THEIR_TURN: Final = Turn(OPPONENT)
