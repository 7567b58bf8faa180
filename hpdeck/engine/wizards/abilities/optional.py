"""Effects that leave a decision to a player, or hand steps to the opponent."""

from __future__ import annotations

import re
from collections.abc import Sequence
from string import ascii_lowercase

from hpdeck.engine.choices import DONE, Option
from hpdeck.engine.wizards.abilities.sequences import Steps, following, in_turn, provided, steps
from hpdeck.engine.wizards.hooks import Context, Event
from hpdeck.engine.wizards.nodes import Condition, Effect, Grant
from hpdeck.engine.wizards.profile import NEVER_PAYS, Ledger
from hpdeck.engine.wizards.rules.playing import spend_actions
from hpdeck.engine.wizards.terms import CANT_ACTIVATE_BY_ACTION, MODE, ONLY_DRAWS, OPPONENT, PREVENTS, YOU, Who
from hpdeck.engine.wizards.voice import EACH_PLAYER, PLAYERS_IN_TURN, READER, Voice
from hpdeck.wording import capitalised, counted


class May(Effect):
    """Offered only if all of it can be done, so the first of several steps works as a cost."""

    def __init__(self, *effects: Effect, otherwise: Effect | None = None) -> None:
        self.effect, self.otherwise = steps(*effects), otherwise
        self.binds, self.stage = self.effect.binds, self.effect.stage
        self.sequel = ". Then, either way, " if otherwise or len(effects) > 1 else ", then "

    def run(self, context: Context) -> bool:
        if self.effect.possible(context) and self.offer(context):
            self.effect.run(context)
            return True
        return self.otherwise is not None and self.otherwise.run(context)

    def question(self) -> str:
        return self.effect.text(READER._replace(bare=True))

    def add_to(self, ledger: Ledger) -> None:
        profile = ledger.profile
        notes, taken = set(profile.notes), 0.8 if ledger.ours else 0.4 * profile.opposed
        self.effect.add_to(ledger.scaled(taken))
        if not ledger.ours:
            # What a goldfish never does cannot be misjudged in any other way.
            profile.notes = notes | {NEVER_PAYS}
        if self.otherwise:
            self.otherwise.add_to(ledger.scaled(1 - taken))

    def text(self, voice: Voice) -> str:
        first, *others = self.effect.effects if type(self.effect) is Steps else (self.effect,)
        they = voice.pronoun(YOU).subject
        if isinstance(first, Grant) and not others and " may " in (later := first.text(voice)):
            return later
        text = voice.says(YOU, f"may {first.text(voice._replace(bare=True).after(voice.actor.subject))}")
        plain = following(first, voice._replace(bare=False)).after(text)
        if others:
            text += ". " + provided(f"If {they} do", others, in_turn(others, plain._replace(previous=text)))
        elif self.otherwise and " may " in voice.previous:
            # "If they don't" could be taken for the offer before.
            return f"{text}, or else {self.otherwise.text(plain)}"
        return f"{text}. If {they} don't, {self.otherwise.text(plain)}" if self.otherwise else text

    def opening(self, voice: Voice) -> str:
        if self.sequel.startswith("."):
            return self.text(voice)
        # A leading "may" would seem to cover the later steps too.
        return f"{self.effect.text(voice)} if {voice.pronoun(YOU).subject} wish"

    def leaves(self, voice: Voice) -> Voice:
        return self.effect.leaves(voice)

    def is_certain(self) -> bool:
        return True


class Opponent(Effect):
    """The steps are the opponent's: they choose, and "your" means theirs."""

    def __init__(self, *effects: Effect) -> None:
        self.effect = steps(*effects)
        self.binds, self.sequel = self.effect.binds, self.effect.sequel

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
        context.you = context.you.opponent
        done = self.effect.run(context)
        context.you = context.you.opponent
        return done

    def add_to(self, ledger: Ledger) -> None:
        self.effect.add_to(ledger.flipped())

    def text(self, voice: Voice) -> str:
        if voice.bare and not isinstance(self.effect, May):
            # After "then", a step would be taken for an order to the reader.
            effects = self.effect.effects if type(self.effect) is Steps else (self.effect,)
            return f"make {voice.other.object} {in_turn(effects, voice.flipped()._replace(bare=True), ' and ')}"
        return self.effect.text(voice.flipped())

    def leaves(self, voice: Voice) -> Voice:
        return voice._replace(topic=self.effect.leaves(voice.flipped()).topic, turned=not voice.bare)

    def is_certain(self) -> bool:
        return self.effect.is_certain()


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
        offer = voice.says(OPPONENT, f"may {self._cost.text(voice.flipped()._replace(bare=True))}")
        threat = self._threat.text(voice.after(offer)._replace(bare=False))
        return f"{offer}. If {voice.pronoun(OPPONENT).subject} don't, {threat}"

    def is_certain(self) -> bool:
        return self._threat.is_certain()


class EachPlayer(Steps):
    """You, then your opponent."""

    def __init__(self, *effects: Effect) -> None:
        super().__init__(steps(*effects), Opponent(*effects))

    def text(self, voice: Voice) -> str:
        if voice.bare:
            return f"have each player {self.effects[0].text(EACH_PLAYER._replace(bare=True))}"
        return self.effects[0].text(PLAYERS_IN_TURN._replace(number=voice.number))

    def leaves(self, voice: Voice) -> Voice:
        return voice


class OneOf(Effect):
    """A choice of `picks` different effects; or of up to 2 while `two_if` holds."""

    sequel = ". Then "

    def __init__(self, *effects: Effect, picks: int = 1, two_if: Condition | None = None) -> None:
        self.effects, self.picks, self.two_if = effects, picks, two_if
        self._labelled: dict[Option, Effect] = {}

    @property
    def _options(self) -> dict[Option, Effect]:
        if not self._labelled:
            self._labelled = {Option(capitalised(effect.prompt)): effect for effect in self.effects}
        return self._labelled

    def mode(self, option: object) -> Effect | None:
        return self._options.get(option) if isinstance(option, Option) else None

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
        return self.mode(self.ask(context, MODE, "choose an effect", options + [DONE] * optional))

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

    def add_to(self, ledger: Ledger) -> None:
        # A player picks the best mode, which beats the average one.
        share = min(1, 1.3 * (self.picks + 0.5 * bool(self.two_if)) / len(self.effects))
        for effect in self.effects:
            effect.add_to(ledger.scaled(share))

    def text(self, voice: Voice) -> str:
        modes = [effect.text(voice._replace(bare=True).after(voice.actor.subject)) for effect in self.effects]
        if (
            len(modes) == 2
            and self.picks == 1
            and not self.two_if
            and not re.search("^make |[,.(]| or | and ", "".join(modes))
        ):
            either = f"either {modes[0]} or {modes[1]}"
            return either if voice.bare else voice.do(f"choose to {either}")
        more = f", or up to 2 if {self.two_if.text(voice)}" if self.two_if else ""
        return voice.do(f"choose {self.picks}{more}: {lettered(modes)}")

    def is_certain(self) -> bool:
        return sum(effect.is_certain() for effect in self.effects) >= self.picks


def lettered(modes: Sequence[str]) -> str:
    return "; ".join(f"({letter}) {mode}" for letter, mode in zip(ascii_lowercase, modes, strict=False))


class Repeatable(Effect):
    """Once, then again as often as the player likes, for `actions` each time."""

    sequel = ". Then "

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

    def question(self) -> str:
        return "use an Action to do it again" if self.actions else "do it again"

    def add_to(self, ledger: Ledger) -> None:
        self.effect.add_to(ledger)

    def text(self, voice: Voice) -> str:
        price = f", using {counted(self.actions, 'Action')} each time" if self.actions else " as often as you like"
        return f"{self.effect.text(voice)}. You may repeat all this{price}"

    def is_certain(self) -> bool:
        return self.effect.is_certain()
