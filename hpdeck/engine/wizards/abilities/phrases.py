"""Combinations of nodes that read better in words of their own than in those of their parts."""

from typing import Final

from hpdeck.engine.wizards.abilities.conditions import Exists, Not
from hpdeck.engine.wizards.abilities.damage import Damage, Take, Wound
from hpdeck.engine.wizards.abilities.durations import AS_IT_RESOLVES, THIS_TURN, During
from hpdeck.engine.wizards.abilities.events import WINS_MATCH, Leaves, Plays, uses_actions
from hpdeck.engine.wizards.abilities.filters import (
    CREATURE,
    ITSELF,
    LESSON,
    NAME,
    TYPE,
    Among,
    Called,
    Filter,
    Like,
)
from hpdeck.engine.wizards.abilities.groups import (
    CHOSEN,
    IT,
    THAT,
    THIS,
    Top,
    Under,
    Zone,
    discards,
    in_play,
    mine,
    their_discards,
    theirs,
)
from hpdeck.engine.wizards.abilities.history import Happened
from hpdeck.engine.wizards.abilities.measures import CostOf
from hpdeck.engine.wizards.abilities.movement import Discard, PutInPlay, ToBottom
from hpdeck.engine.wizards.abilities.optional import OneOf, Opponent, Unless
from hpdeck.engine.wizards.abilities.playing import OnlyIf
from hpdeck.engine.wizards.abilities.revealing import Choose
from hpdeck.engine.wizards.abilities.sequences import If, Steps, steps
from hpdeck.engine.wizards.abilities.special_conditions import Compelled, Movable
from hpdeck.engine.wizards.abilities.statics import Rule
from hpdeck.engine.wizards.abilities.targets import AnyNumber, One
from hpdeck.engine.wizards.abilities.triggers import When
from hpdeck.engine.wizards.abilities.wrappers import ForEachPlayer, While, Wrapper
from hpdeck.engine.wizards.nodes import Effect
from hpdeck.engine.wizards.profile import ALWAYS_OUTBID, DECK_SIZE, Ledger
from hpdeck.engine.wizards.terms import (
    CANT_ACTIVATE_BY_ACTION,
    CANT_DRAW_BY_ACTION,
    CANT_PLAY_BY_ACTION,
    HAND,
    ONLY_DRAWS,
    YOU,
)
from hpdeck.engine.wizards.voice import Voice


class Duel(Steps):
    """Both players discard their top card, and whoever's cost least takes damage: by default, the higher cost."""

    def __init__(self, damage: int | None = None) -> None:
        self._damage = damage
        amount = CostOf(CHOSEN + IT, highest=True) if damage is None else damage
        super().__init__(
            Discard(Top()),
            Choose(IT),
            Opponent(Discard(Top())),
            If(CostOf(CHOSEN) >= CostOf(IT), Damage(amount)),
            If(CostOf(CHOSEN) <= CostOf(IT), Take(amount)),
        )

    def add_to(self, ledger: Ledger) -> None:
        ledger.note(ALWAYS_OUTBID)
        ledger.flipped().add(DECK_SIZE, -(self._damage or 4) * (0.6 if ledger.profile.opposed else 1))
        ledger.add(DECK_SIZE, -(self._damage or 4) * 0.5)

    def text(self, voice: Voice) -> str:
        damage = "damage equal to the higher cost" if self._damage is None else f"{self._damage} damage"
        flip = "have both players discard" if voice.bare else "both players discard"
        loser = "The player whose card has the lower printed cost takes"
        return (
            f"{flip} the top card of their deck. {loser} {damage}; on a tie, both do. A card without a cost counts as 0"
        )


class DrawsFirst(While):
    """The turn's first Action must draw. By a ruling, a card that also claims that Action may have it instead."""

    def __init__(self) -> None:
        super().__init__(NO_ACTION_USED, Rule(CANT_PLAY_BY_ACTION, ~Compelled()), Rule(ONLY_DRAWS))

    def text(self, voice: Voice) -> str:
        return voice.says(YOU, f"must use {voice.own} first Action of each turn to draw")


class _NoActions(Wrapper):
    def text(self, voice: Voice) -> str:
        return voice.says(YOU, "can't use Actions")


class _OnlyDrawing(Wrapper):
    def text(self, voice: Voice) -> str:
        return voice.says(YOU, "can use Actions only to draw")


class _NoActionUsed(Not):
    def proviso(self, voice: Voice, ability: str) -> str:
        return f"{ability.replace('use any Actions to ', '')} with {voice.own} first Action"


class _OneATurn(OnlyIf):
    def text(self, voice: Voice) -> str:
        return "you can play only 1 copy of this card in a turn"


class OneOfEachType(Wrapper):
    """Players can use Actions on one card of each type a turn, even in the turn that the source leaves play."""

    def __init__(self) -> None:
        bar = During(THIS_TURN, Rule(CANT_PLAY_BY_ACTION, Like(IT, TYPE)))
        limit = ForEachPlayer(When(Plays(~LESSON, action=True), bar))
        super().__init__(limit, When(Leaves(mine(ITSELF)), During(THIS_TURN, limit)))

    def text(self, voice: Voice) -> str:
        return (
            "each turn, a player can use Actions to play only 1 card of each type other than Lesson. "
            "This lasts until the end of the turn in which this card leaves play"
        )


class CountsAsPlayed(If):
    """For `OneOfEachType`, whose own card is its player's one of that type."""

    def __init__(self, kind: Filter) -> None:
        super().__init__(Happened(Plays(ITSELF, action=True)), During(THIS_TURN, Rule(CANT_PLAY_BY_ACTION, kind)))
        self._kind = kind

    def text(self, voice: Voice) -> str:
        return f"if you used an Action, this card counts as your {self._kind.noun(voice, many=False)} for the turn"


class IfStillInPlay(If):
    """For a trigger that may be waiting several times over. That its card must be in play goes without saying."""

    def __init__(self, *effects: Effect) -> None:
        super().__init__(Exists(mine(ITSELF)), *effects)

    def text(self, voice: Voice) -> str:
        return self.effect.text(voice)


class ReleaseOthers(Opponent):
    """The opponent plays or discards each card under the source but the one just chosen."""

    def __init__(self) -> None:
        earlier = Under(~Among(CHOSEN))
        super().__init__(PutInPlay(AnyNumber(earlier)), Discard(earlier))

    def text(self, voice: Voice) -> str:
        return "your opponent takes each other card from under this card and either puts it into play or discards it"


class KeepOne(Steps):
    """The player chooses one of their cards in a zone, and discards the others."""

    def __init__(self, cards: Zone) -> None:
        self._cards = cards
        super().__init__(Choose(One(cards)), Discard(Zone(cards.zone, cards.who, cards.only & ~THAT)))

    def text(self, voice: Voice) -> str:
        return voice.do(f"discard all but 1 of the {self._cards.noun(voice, many=True)}")


class NoCopyReturned(Not):
    """No card of this name has brought itself back from the discard pile this turn."""

    def __init__(self, name: str) -> None:
        super().__init__(Happened(Leaves(discards(Called(name)), HAND, because=Called(name))))

    def text(self, voice: Voice) -> str:
        return "no other copy has come back in this way this turn"


class IfItWinsMatch(Steps):
    """The first step, and the others if a Match is won by it."""

    def __init__(self, first: Effect, *effects: Effect) -> None:
        self._first, self._prize = first, steps(*effects)
        super().__init__(During(AS_IT_RESOLVES, When(WINS_MATCH, self._prize)), first)

    def text(self, voice: Voice) -> str:
        return f"{self._first.text(voice)}. If that wins you a Match, {self._prize.text(voice)}"


class SameChoice(OneOf):
    """The effects that the other player has just chosen from."""

    def text(self, voice: Voice) -> str:
        return voice.do(f"choose 1 of the same effects, as if {voice.pronoun(YOU).subject} had played this card")


class Exchange(OneOf):
    """Either player's card in play is discarded, and one from that player's discard pile takes its place."""

    def __init__(self, leaving: Filter, arriving: Filter) -> None:
        self._leaving, self._arriving = leaving, arriving
        super().__init__(
            Steps(Choose(One(discards(arriving))), Discard(One(mine(leaving))), PutInPlay(CHOSEN)),
            Steps(Choose(One(their_discards(arriving))), Discard(One(theirs(leaving))), PutInPlay(CHOSEN)),
        )

    def text(self, voice: Voice) -> str:
        leaving, arriving = self._leaving.noun(voice, many=False), self._arriving.noun(voice, many=False)
        return (
            f"choose a player. Discard 1 {leaving} that player controls, "
            f"then put 1 {arriving} from their discard pile into play on their side"
        )


class HitUnless(OneOf):
    """Damage to the opponent or a Creature, unless the opponent pays `cost` once they know the target."""

    def __init__(self, cost: Effect, damage: int) -> None:
        self._at_opponent = Unless(cost, Damage(damage))
        super().__init__(self._at_opponent, Steps(Choose(One(in_play(CREATURE))), Unless(cost, Wound(damage, CHOSEN))))

    def text(self, voice: Voice) -> str:
        threat = self._at_opponent.text(voice).removesuffix(voice.other.object)
        return f"choose {voice.other.object} or a Creature as the target. Then {threat}the target"


class BuryWithCopy(Steps):
    """One of the opponent's cards in play and a copy from their discard pile go under their deck."""

    def __init__(self, only: Filter) -> None:
        self._only = only
        super().__init__(
            ToBottom(One(theirs(only & Like(their_discards(Movable()), NAME)))),
            ToBottom(One(their_discards(Like(IT, NAME)))),
        )

    def text(self, voice: Voice) -> str:
        card = theirs(self._only).noun(voice, many=False)
        return f"choose 1 {card} and a copy of it in their discard pile, then move both to the bottom of their deck"


NO_ACTIONS: Final = _NoActions(Rule(CANT_PLAY_BY_ACTION), Rule(CANT_DRAW_BY_ACTION), Rule(CANT_ACTIVATE_BY_ACTION))
ONLY_DRAWING: Final = _OnlyDrawing(Rule(CANT_PLAY_BY_ACTION), Rule(ONLY_DRAWS))
NO_ACTION_USED: Final = _NoActionUsed(Happened(uses_actions()))
ONE_A_TURN: Final = _OneATurn(Not(Happened(Plays(Like(THIS, NAME)))))
