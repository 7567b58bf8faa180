"""Effects that deal damage, or take it off Creatures."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Final

from hpdeck.engine.wizards.abilities.amounts import Number, amount
from hpdeck.engine.wizards.abilities.filters import Filter
from hpdeck.engine.wizards.abilities.groups import IT
from hpdeck.engine.wizards.abilities.selection import CardEffect, Group, Selector
from hpdeck.engine.wizards.abilities.targets import choosable
from hpdeck.engine.wizards.hooks import Context
from hpdeck.engine.wizards.nodes import READS_OWN, Effect, Question, Usable
from hpdeck.engine.wizards.profile import (
    BOARD,
    DECK_SIZE,
    EDGE,
    NO_LESSONS,
    NO_TARGETS,
    NO_THREAT,
    Ledger,
    TypicalCards,
)
from hpdeck.engine.wizards.rules.damage import PREVENTION_STAGE, bury, deal
from hpdeck.engine.wizards.rules.zones import move
from hpdeck.engine.wizards.state import Piece, Side
from hpdeck.engine.wizards.terms import BY_EFFECT, BY_SOLVING, DAMAGE_FROM_BOTTOM, DAMAGES, DISCARD, PLAY, TARGET, YOU
from hpdeck.engine.wizards.voice import Voice

_TYPICAL_HEALTH: Final = 3.5


class Damage(Effect):
    """To the opponent. The cards that they lose become `LOST`."""

    def __init__(self, damage: Number) -> None:
        self.damage = amount(damage)

    def parties(self, context: Context) -> tuple[Side, Side]:
        """Who deals it, and who takes it."""
        return context.you, context.you.opponent

    def direct_damage(self, context: Context) -> int:
        return self.damage.value(context)

    def run(self, context: Context) -> bool:
        dealer, victim = self.parties(context)
        how = BY_SOLVING if isinstance(context.ability, Usable) and context.ability.early else BY_EFFECT
        context.rest = deal(context.game, dealer, context.source, victim, self.damage.value(context), 0, how)
        return True

    def add_to(self, ledger: Ledger) -> None:
        ledger.flipped().add(DECK_SIZE, -self.damage.typical(ledger))

    def text(self, voice: Voice) -> str:
        return voice.do(self.damage.spell_out(voice, f"deal {{}} damage to {voice.other.object}"))

    def is_certain(self) -> bool:
        return True


class Take(Damage):
    """To yourself, from whoever controls the card."""

    def parties(self, context: Context) -> tuple[Side, Side]:
        return context.source.controller, context.you

    def add_to(self, ledger: Ledger) -> None:
        ledger.add(DECK_SIZE, -self.damage.typical(ledger))

    def text(self, voice: Voice) -> str:
        phrase = self.damage.spell_out(voice, "take {} damage")
        return phrase if voice.bare else voice.says(YOU, phrase)


class DiscardUntil(Effect):
    """From the top of your deck, until `count` cards that fit have gone, or all of it has."""

    reads: tuple[str, ...] = (READS_OWN,)

    def __init__(self, only: Filter, count: int = 1) -> None:
        self.only, self.count = only, count

    def depth(self, context: Context, order: list[Piece], count: int) -> int:
        found = self.only.keep(context, order)
        return order.index(found[count - 1]) + 1 if len(found) >= count else len(order)

    def run(self, context: Context) -> bool:
        order = context.you.deck[::-1]
        context.game.revealed += not context.you.is_goldfish
        return bool(move(context, order[: self.depth(context, order, self.count)], DISCARD))

    def add_to(self, ledger: Ledger) -> None:
        if not ledger.ours:
            ledger.note(NO_LESSONS)
        endless = not ledger.ours and not ledger.profile.opposed
        ledger.add(DECK_SIZE, -40 if endless else -self.count / self.only.share)

    def goal(self, voice: Voice) -> str:
        return self.only.one(voice) if self.count == 1 else f"{self.count} {self.only.text(voice)}"

    def text(self, voice: Voice) -> str:
        return voice.do(f"discard cards off the top of {voice.own} deck until {self.goal(voice)} is discarded")

    def is_certain(self) -> bool:
        return True


class TakeUntil(DiscardUntil):
    """The same, as damage."""

    def run(self, context: Context) -> bool:
        game, you, wanted = context.game, context.you, self.count
        game.revealed += not you.is_goldfish
        while wanted > 0:
            order = you.deck if game.ruled(DAMAGE_FROM_BOTTOM, you) else you.deck[::-1]
            guards, earlier = game.interrupts.get(DAMAGES), len(game.this_turn)
            lost = deal(game, context.source.controller, context.source, you, self.depth(context, order, wanted))
            # Go on only past prevention that will run out.
            used_up = guards is not game.interrupts.get(DAMAGES)
            if not (lost or used_up or any(event.runs_out for event in game.this_turn[earlier:])):
                break
            wanted -= len(self.only.keep(context, lost))
        return True

    def text(self, voice: Voice) -> str:
        lost = f"{voice.pronoun(YOU).subject} have lost {self.goal(voice)} from {voice.own} deck"
        return voice.do(f"take damage until {lost}")


class Divide(Effect):
    """Damage shared out in lumps of `each`, among Creatures and the players named. Each target is hit once."""

    def __init__(self, lumps: Number, *, each: int = 1, opponent: bool = False, yourself: bool = False) -> None:
        self.lumps, self.each, self.opponent, self.yourself = amount(lumps), each, opponent, yourself

    def _targets(self, context: Context) -> list[Side | Piece]:
        you = context.you
        creatures = choosable(context, you.opponent.creatures + you.creatures)
        return [*[you.opponent] * self.opponent, *creatures, *[you] * self.yourself]

    def possible(self, context: Context) -> bool:
        return self.opponent or bool(self._targets(context)) or (context.arriving and context.source.face.is_creature)

    def run(self, context: Context) -> bool:
        game, targets = context.game, self._targets(context)
        prompt = f"{context.source.printed.name}: where does {self.each} damage go?"
        hit: list[Side | Piece] = []
        question = Question(self, context, hit)
        for _ in range(self.lumps.value(context) if targets else 0):
            hit.append(game.ask(context.you.seat, TARGET, prompt, targets, context.source, question))
        # By a ruling, increases and decreases apply to the card's damage once, not once per target.
        stage = 0
        for target, lumps in sorted(Counter(hit).items(), key=lambda share: isinstance(share[0], Piece)):
            deal(game, context.you, context.source, target, lumps * self.each, stage)
            stage = PREVENTION_STAGE
        bury(game)
        return bool(hit)

    def add_to(self, ledger: Ledger) -> None:
        damage = self.lumps.typical(ledger) * self.each
        if self.opponent:
            ledger.flipped().add(DECK_SIZE, -damage)
        else:
            ledger.if_opposed(NO_TARGETS).flipped().add(BOARD, -min(1.5, damage / _TYPICAL_HEALTH))

    def text(self, voice: Voice) -> str:
        if self.each > 1:
            hit = f"deal {self.each} damage to {voice.other.object} or a Creature"
            return voice.do(f"{hit} for each {self.lumps.each(voice)}, choosing the target each time")
        players = "players and " if self.yourself else f"{voice.other.object} and " if self.opponent else ""
        return voice.do(self.lumps.spell_out(voice, f"divide {{}} damage among any {players}Creatures"))

    def is_certain(self) -> bool:
        return self.opponent


class Hit(Divide):
    """To the opponent or one Creature."""

    def __init__(self, damage: int) -> None:
        super().__init__(1, each=damage, opponent=True)

    def text(self, voice: Voice) -> str:
        return voice.do(f"deal {self.each} damage to {voice.other.object} or a Creature")


class OnCreatures(CardEffect):
    def allowed(self, context: Context, pieces: list[Piece]) -> list[Piece]:
        return [piece for piece in pieces if piece.zone == PLAY or (context.arriving and piece is context.source)]


class Wound(OnCreatures):
    def __init__(self, damage: Number, cards: Selector) -> None:
        super().__init__(cards)
        self.damage = amount(damage)

    def direct_damage(self, context: Context) -> int:
        return self.damage.value(context)

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        damage = self.damage.value(context)
        for piece in pieces:
            deal(context.game, context.you, context.source, piece, damage)
        bury(context.game)
        return pieces

    def add_cards_to(self, ledger: Ledger, typical: TypicalCards) -> None:
        ledger.of(typical.ours).add(BOARD, -typical.size * min(1, self.damage.typical(ledger) / _TYPICAL_HEALTH))

    def text(self, voice: Voice) -> str:
        cards = self.cards.text(voice)
        if isinstance(self.cards, Group) and cards.startswith("all "):
            cards = f"each {self.cards.noun(voice, many=False)}"
        return voice.do(self.damage.in_all(voice, f"deal {{}} damage to {cards}"))


class Scar(Wound):
    """Damage counters that are placed, not dealt, so that nothing changes or prevents them."""

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        for piece in pieces:
            piece.damage += self.damage.value(context)
        bury(context.game)
        return pieces

    def text(self, voice: Voice) -> str:
        cards = self.cards.text(voice)
        return voice.do(
            self.damage.spell_out(voice, f"put {{}} damage counters on {cards}", f"put {{}} damage counter on {cards}")
        )


class Mend(OnCreatures):
    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        for piece in pieces:
            piece.damage = 0
        return pieces

    def add_to(self, ledger: Ledger) -> None:
        ledger.if_opposed(NO_THREAT).add(EDGE, 0.3)

    def text(self, voice: Voice) -> str:
        return voice.do(f"remove all damage from {self.cards.text(voice)}")


class Attack(CardEffect):
    """Creatures deal their damage each turn to the opponent, now."""

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        for piece in pieces:
            deal(context.game, piece.controller, piece, context.you.opponent, context.game.strength(piece))
        return pieces

    def add_to(self, ledger: Ledger) -> None:
        ledger.flipped().add(DECK_SIZE, -3 * max(1, self.cards.typical_cards(ledger).size))

    def text(self, voice: Voice) -> str:
        cards = self.cards.text(voice)
        own = "their" if cards.startswith("all ") else "its"
        return voice.do(f"have {cards} deal {own} damage to {voice.other.object}")


class Fight(OnCreatures):
    """Two Creatures deal their damage to each other at the same time."""

    def __init__(self, champion: Group, cards: Selector) -> None:
        super().__init__(cards)
        self.champion = champion

    def _blows(self, context: Context, piece: Piece) -> list[tuple[Side, Piece, Piece, int]]:
        champions = self.allowed(context, self.champion.members(context))
        pairs = [pair for champion in champions for pair in ((champion, piece), (piece, champion))]
        return [(one.controller, one, other, context.game.strength(one)) for one, other in pairs]

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        for blow in self._blows(context, pieces[0]):
            deal(context.game, *blow)
        bury(context.game)
        return pieces

    def add_cards_to(self, ledger: Ledger, typical: TypicalCards) -> None:
        ledger.of(typical.ours).add(BOARD, -0.6 * typical.size)

    def text(self, voice: Voice) -> str:
        foe = "that Creature" if self.cards is IT else self.cards.text(voice)
        return voice.do(f"have {self.champion.text(voice)} and {foe} deal their damage to each other")
