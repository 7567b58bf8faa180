"""Effects that arrange other effects: in order, on a condition, by choice, for the other player, or repeatedly."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from hpdeck.engine.choices import DONE, Option
from hpdeck.engine.wizards.nodes import READS_IT, Condition, Effect, Question
from hpdeck.engine.wizards.playing import spend_actions
from hpdeck.engine.wizards.profile import NEVER_PAYS, Ledger
from hpdeck.engine.wizards.state import Context, Event, Piece
from hpdeck.engine.wizards.terms import CANT_ACTIVATE_BY_ACTION, HAND, ONLY_DRAWS, OPPONENT, PREVENTS, YOU, Who
from hpdeck.engine.wizards.vocabulary.amounts import Number, amount
from hpdeck.engine.wizards.vocabulary.picks import CardEffect
from hpdeck.engine.wizards.voice import Voice
from hpdeck.wording import capitalised

if TYPE_CHECKING:
    from hpdeck.engine.wizards.judge import Judge


def steps(*effects: Effect) -> Effect:
    return effects[0] if len(effects) == 1 else Steps(*effects)


def enclosed(effect: Effect, voice: Voice) -> str:
    """Its text, bracketed if it could be misread as running on."""
    text = effect.text(voice)
    return f"[{text}]" if isinstance(effect, Steps | If | OneOf) or ";" in text else text


class Steps(Effect):
    def __init__(self, *effects: Effect) -> None:
        self.effects = effects
        self.binds = tuple({bound for effect in effects for bound in effect.binds})
        self.stage = min(effect.stage for effect in effects)

    @cached_property
    def inputs(self) -> frozenset[str]:
        inputs: frozenset[str] = frozenset()
        for effect in reversed(self.effects):
            inputs = inputs.difference(effect.binds) | effect.inputs
        return inputs

    @cached_property
    def _plan(self) -> list[tuple[Effect, Effect | None]]:
        """Each step, with the later ones if they depend on it."""
        plan = []
        for index, effect in enumerate(self.effects, 1):
            later = self.effects[index:]
            linked = later and steps(*later).inputs.intersection(effect.binds)
            plan.append((effect, steps(*later) if linked else None))
        return plan

    @cached_property
    def _tails(self) -> list[Effect]:
        return [steps(*self.effects[index:]) for index in range(len(self.effects))]

    @cached_property
    def _checked(self) -> list[Effect]:
        """The steps that can be checked up front: not those that earlier steps supply with cards."""
        checked, hand_filled = [], False
        bound: set[str] = set()
        for effect in self.effects:
            from_hand = isinstance(effect, CardEffect) and HAND in effect.cards.zones
            if not bound & effect.inputs and not (hand_filled and from_hand):
                checked.append(effect)
            bound.update(effect.binds)
            hand_filled |= getattr(effect, "to", None) == HAND
        return checked

    def possible(self, context: Context) -> bool:
        for effect in self._checked:  # noqa: SIM110 - a plain loop is quicker, and this is hot
            if not effect.possible(context):
                return False
        return True

    def needs_card_of(self) -> Who | None:
        return OPPONENT if any(effect.needs_card_of() == OPPONENT for effect in self._checked) else None

    def run(self, context: Context) -> bool:
        outer, done = context.sequel, False
        for effect, sequel in self._plan:
            context.sequel = sequel
            done |= effect.run(context)
        context.sequel = outer
        return done

    def worth(self, context: Context, judge: Judge) -> float:
        outer, total = context.sequel, 0.0
        for index, (effect, sequel) in enumerate(self._plan):
            context.sequel = sequel
            worth = effect.worth(context, judge)
            if sequel and context.it is None and READS_IT in sequel.inputs:
                # The rest hangs on cards that cannot be foreseen.
                total += judge.guess(self._tails[index], context)
                break
            total += worth
        context.sequel = outer
        return total

    def foresee(self, context: Context, damage: int) -> int:
        for effect in self.effects:
            damage = effect.foresee(context, damage)
        return damage

    def fold(self, ledger: Ledger) -> None:
        for effect in self.effects:
            effect.fold(ledger)

    def text(self, voice: Voice) -> str:
        *first, last = self.effects
        texts = [
            f"[{effect.text(voice)}]" if isinstance(effect, If | May | Unless | OneOf) else effect.text(voice)
            for effect in first
        ]
        return ", then ".join([*texts, last.text(voice)])


class If(Effect):
    """What it guards stops a card from being played only if neither branch could be done."""

    def __init__(self, condition: Condition, *effects: Effect, otherwise: Effect | None = None) -> None:
        self.condition, self.effect, self.otherwise = condition, steps(*effects), otherwise
        self.binds, self.stage = self.effect.binds, self.effect.stage

    def _branch(self, context: Context) -> Effect | None:
        return self.effect if self.condition.holds(context) else self.otherwise

    def possible(self, context: Context) -> bool:
        return self.otherwise is None or self.effect.possible(context) or self.otherwise.possible(context)

    def run(self, context: Context) -> bool:
        branch = self._branch(context)
        return branch is not None and branch.run(context)

    def worth(self, context: Context, judge: Judge) -> float:
        if not self.condition.foreseeable(context):
            return judge.guess(self, context)
        branch = self._branch(context)
        return branch.worth(context, judge) if branch else 0

    def foresee(self, context: Context, damage: int) -> int:
        branch = self._branch(context)
        return branch.foresee(context, damage) if branch else damage

    def fold(self, ledger: Ledger) -> None:
        last = ledger.profile.last
        chance = self.condition.chance(ledger)
        ledger.profile.last = last
        self.effect.fold(ledger.scaled(chance))
        if self.otherwise:
            self.otherwise.fold(ledger.scaled(1 - chance))

    def text(self, voice: Voice) -> str:
        text = f"if {self.condition.text(voice)}, {self.effect.text(voice)}"
        return f"{text}; otherwise {self.otherwise.text(voice)}" if self.otherwise else text


class Given(If):
    """Can be done only while the condition holds."""

    def possible(self, context: Context) -> bool:
        return self.condition.holds(context) and self.effect.possible(context)

    def text(self, voice: Voice) -> str:
        return f"{self.effect.text(voice)}, only if {self.condition.text(voice)}"


class IfDone(Effect):
    """The rest happens only if the first did something."""

    def __init__(self, first: Effect, *effects: Effect) -> None:
        self.first, self.effect = first, steps(*effects)
        self.binds, self.stage = first.binds, self.effect.stage

    @cached_property
    def inputs(self) -> frozenset[str]:
        return Steps(self.first, self.effect).inputs

    def possible(self, context: Context) -> bool:
        return self.first.possible(context)

    def run(self, context: Context) -> bool:
        context.sequel = self.effect
        done = self.first.run(context)
        context.sequel = None
        if done:
            self.effect.run(context)
        return done

    def worth(self, context: Context, judge: Judge) -> float:
        context.sequel = self.effect
        first = self.first.worth(context, judge)
        context.sequel = None
        idle = isinstance(self.first, CardEffect) and context.it is not None and not context.it
        return first if idle else first + self.effect.worth(context, judge)

    def fold(self, ledger: Ledger) -> None:
        self.first.fold(ledger)
        self.effect.fold(ledger.scaled(min(1, ledger.profile.last.size or 1)))

    def text(self, voice: Voice) -> str:
        return f"{enclosed(self.first, voice)}; if that is done, {self.effect.text(voice)}"


class May(Effect):
    """Offered only if all of it can be done, so the first of several steps works as a cost."""

    def __init__(self, *effects: Effect, otherwise: Effect | None = None) -> None:
        self.effect, self.otherwise = steps(*effects), otherwise
        self.binds, self.stage = self.effect.binds, self.effect.stage

    def run(self, context: Context) -> bool:
        if self.effect.possible(context) and self.offer(context):
            self.effect.run(context)
            return True
        return self.otherwise is not None and self.otherwise.run(context)

    @cached_property
    def prompt(self) -> str:
        return self.effect.prompt

    def appeal(self, context: Context, judge: Judge) -> float:
        declined = self.otherwise.worth(context.copy(), judge) if self.otherwise else 0
        return self.effect.worth(context.copy(), judge) - declined

    def worth(self, context: Context, judge: Judge) -> float:
        declined = self.otherwise.worth(context.copy(), judge) if self.otherwise else 0
        if context.you is not judge.side:
            if not judge.opposed:
                return declined
            # Whether the opponent can pay may be hidden, so only hope that they cannot.
            return 0.7 * min(declined, self.effect.worth(context.copy(), judge)) + 0.3 * declined
        if self.effect.foreseeable(context) and not self.effect.possible(context):
            return declined
        return max(declined, self.effect.worth(context, judge))

    def foresee(self, context: Context, damage: int) -> int:
        return self.effect.foresee(context, damage)

    def fold(self, ledger: Ledger) -> None:
        taken = 0.8
        if not ledger.ours:
            ledger.note(NEVER_PAYS)
            taken = 0.4 * ledger.profile.opposed
        self.effect.fold(ledger.scaled(taken))
        if self.otherwise:
            self.otherwise.fold(ledger.scaled(1 - taken))

    def text(self, voice: Voice) -> str:
        first, *others = self.effect.effects if type(self.effect) is Steps else (self.effect,)
        plain, they = voice._replace(bare=False), voice.pronoun(YOU).subject
        text = voice.says(YOU, f"may {first.text(voice._replace(bare=True))}")
        if others:
            text += f"; if {they} do, {steps(*others).text(plain)}"
        return f"{text}; otherwise {self.otherwise.text(plain)}" if self.otherwise else text


class Opponent(Effect):
    """The steps are the opponent's: they choose, and "your" means theirs."""

    def __init__(self, *effects: Effect) -> None:
        self.effect = steps(*effects)
        self.binds = self.effect.binds

    def possible(self, context: Context) -> bool:
        return self.effect.possible(self._across(context))

    def needs_card_of(self) -> Who | None:
        return OPPONENT if self.effect.needs_card_of() == YOU else None

    @staticmethod
    def _across(context: Context) -> Context:
        theirs = context.flipped()
        theirs.arriving = False
        return theirs

    def run(self, context: Context) -> bool:
        sequel = context.sequel
        context.you, context.sequel = context.you.opponent, sequel and Opponent(sequel)
        done = self.effect.run(context)
        context.you, context.sequel = context.you.opponent, sequel
        return done

    def worth(self, context: Context, judge: Judge) -> float:
        theirs = self._across(context)
        theirs.sequel = context.sequel and Opponent(context.sequel)
        worth = judge.appraise(self.effect, theirs)
        context.it, context.rest, context.named = theirs.it, theirs.rest, theirs.named
        return worth

    def fold(self, ledger: Ledger) -> None:
        self.effect.fold(ledger.flipped())

    def text(self, voice: Voice) -> str:
        if voice.bare and not isinstance(self.effect, May):
            return f"make {voice.other.object} {enclosed(self.effect, voice.flipped()._replace(bare=True))}"
        return self.effect.text(voice.flipped())


class Unless(Opponent):
    """Happens unless the opponent chooses to pay `cost`, which is written from their side."""

    def __init__(self, cost: Effect, *effects: Effect) -> None:
        self._cost, self._threat = cost, steps(*effects)
        super().__init__(May(cost, otherwise=Opponent(self._threat)))

    def possible(self, context: Context) -> bool:
        return self._threat.possible(context)

    def run(self, context: Context) -> bool:
        payer = context.flipped()
        if not (self._cost.possible(payer) and self.effect.offer(payer)):
            return self._threat.run(context)
        self._cost.run(payer)
        # Paying to avoid damage is preventing it, for cards that count that.
        if spared := self._threat.direct_damage(context):
            context.game.emit(Event(PREVENTS, payer.you, (context.source,), spared))
        return True

    def needs_card_of(self) -> Who | None:
        return self._threat.needs_card_of()

    def text(self, voice: Voice) -> str:
        return f"unless {self._cost.text(voice.flipped())}, {self._threat.text(voice._replace(bare=False))}"


class EachPlayer(Steps):
    """You, then your opponent."""

    def __init__(self, *effects: Effect) -> None:
        super().__init__(steps(*effects), Opponent(*effects))


class OneOf(Effect):
    """A choice of `picks` different effects; or of up to 2 while `two_if` holds."""

    def __init__(self, *effects: Effect, picks: int = 1, two_if: Condition | None = None) -> None:
        self.effects, self.picks, self.two_if = effects, picks, two_if

    @cached_property
    def _options(self) -> dict[Option, Effect]:
        return {Option(capitalised(effect.prompt)): effect for effect in self.effects}

    def _most(self, context: Context) -> int:
        return 2 if self.two_if and self.two_if.holds(context) else self.picks

    def possible(self, context: Context) -> bool:
        return sum(effect.possible(context) for effect in self.effects) >= self.picks

    def pick(self, context: Context, taken: Sequence[Effect], optional: bool = False) -> Effect | None:
        options = [
            option for option, effect in self._options.items() if effect not in taken and effect.possible(context)
        ]
        if not options:
            return None
        prompt = f"{context.source.printed}: choose an effect"
        options += [DONE] * optional
        option = context.game.ask(context.you.seat, "mode", prompt, options, context.source, Question(self, context))
        return self._options.get(option)

    def run(self, context: Context) -> bool:
        taken: list[Effect] = []
        for index in range(self._most(context)):
            if effect := self.pick(context, taken, optional=index >= self.picks):
                taken.append(effect)
            else:
                break
        for effect in sorted(taken, key=self.effects.index):
            effect.run(context)
        return bool(taken)

    def rate(self, context: Context, judge: Judge, option: Any, picked: Sequence[Piece]) -> float:
        return self._options[option].worth(context.copy(), judge)

    def worth(self, context: Context, judge: Judge) -> float:
        ours = context.you is judge.side
        # The opponent's hand is hidden, so any of their options is taken to be open.
        worths = [
            effect.worth(context.copy(), judge) for effect in self.effects if not ours or effect.possible(context)
        ]
        return sum(sorted(worths, reverse=ours)[: self._most(context)])

    def fold(self, ledger: Ledger) -> None:
        # A player picks the best mode, which beats the average one.
        share = min(1, 1.3 * (self.picks + 0.5 * bool(self.two_if)) / len(self.effects))
        for effect in self.effects:
            effect.fold(ledger.scaled(share))

    def text(self, voice: Voice) -> str:
        modes = " / ".join(enclosed(effect, voice._replace(bare=True)) for effect in self.effects)
        more = f" (up to 2 if {self.two_if.text(voice)})" if self.two_if else ""
        return voice.do(f"choose {self.picks}{more}: {modes}")


class Repeat(Effect):
    def __init__(self, times: Number, *effects: Effect) -> None:
        self.times, self.effect = amount(times), steps(*effects)

    def run(self, context: Context) -> bool:
        return any([self.effect.run(context) for _ in range(self.times.value(context))])  # noqa: C419 - run all

    def worth(self, context: Context, judge: Judge) -> float:
        return self.times.value(context) * self.effect.worth(context, judge)

    def fold(self, ledger: Ledger) -> None:
        self.effect.fold(ledger.scaled(self.times.typical(ledger)))

    def text(self, voice: Voice) -> str:
        return f"{enclosed(self.effect, voice)} {self.times.spell_out(voice, '{} times')}"


class Repeatable(Effect):
    """Once, then again as often as the player likes, for `actions` each time."""

    def __init__(self, *effects: Effect, actions: int = 1) -> None:
        self.effect, self.actions = steps(*effects), actions

    def possible(self, context: Context) -> bool:
        return self.effect.possible(context)

    def run(self, context: Context) -> bool:
        game, you = context.game, context.you
        self.effect.run(context)
        while (
            you.actions >= self.actions
            and not (self.actions and (game.ruled(CANT_ACTIVATE_BY_ACTION, you) or game.ruled(ONLY_DRAWS, you)))
            and self.effect.possible(context)
            and self.offer(context)
        ):
            spend_actions(game, you, self.actions)
            self.effect.run(context)
        return True

    @cached_property
    def prompt(self) -> str:
        return "use an Action to do it again" if self.actions else "do it again"

    def appeal(self, context: Context, judge: Judge) -> float:
        return self.effect.worth(context.copy(), judge) - judge.actions(context.you, self.actions)

    def worth(self, context: Context, judge: Judge) -> float:
        return self.effect.worth(context, judge)

    def fold(self, ledger: Ledger) -> None:
        self.effect.fold(ledger)

    def text(self, voice: Voice) -> str:
        price = f" for {self.actions} Action each time" if self.actions else ""
        return f"{self.effect.text(voice)}; {voice.says(YOU, 'may repeat all this')}{price}"
