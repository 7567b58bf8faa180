"""Abilities that say when, where and for whom others hold."""

from __future__ import annotations

from hpdeck.engine.wizards.abilities.conditions import YOUR_TURN
from hpdeck.engine.wizards.abilities.optional import May
from hpdeck.engine.wizards.card import Face
from hpdeck.engine.wizards.hooks import Context, Gates, Hooks
from hpdeck.engine.wizards.nodes import Ability, Condition
from hpdeck.engine.wizards.profile import NEVER_SHARES, NO_THREAT, Ledger, Profile
from hpdeck.engine.wizards.voice import Voice


class Wrapper(Ability):
    def __init__(self, *abilities: Ability) -> None:
        self.abilities = abilities
        self.recurring = any(ability.recurring for ability in abilities)
        self.optional = all(ability.optional for ability in abilities)

    def install(self, context: Context, hooks: Hooks, gates: Gates) -> None:
        for ability in self.abilities:
            ability.install(context, hooks, gates)

    def add_to(self, ledger: Ledger) -> None:
        for ability in self.abilities:
            ability.add_to(ledger)

    def text(self, voice: Voice) -> str:
        texts = []
        for ability in self.abilities:
            texts.append(ability.text(voice))
            voice = voice.after(texts[-1])
        if not any("," in text for text in texts):
            return ", and ".join(texts)
        # A sentence of its own must say when it holds.
        later = [text if text.startswith(("before ", "at the end ")) else f"in that time, {text}" for text in texts[1:]]
        return ". Also, ".join([texts[0], *later])


class While(Wrapper):
    def __init__(self, condition: Condition, *abilities: Ability) -> None:
        super().__init__(*abilities)
        self.condition = condition

    def install(self, context: Context, hooks: Hooks, gates: Gates) -> None:
        super().install(context, hooks, (*gates, (self.condition, context)))

    def add_to(self, ledger: Ledger) -> None:
        super().add_to(ledger.scaled(self.condition.chance(ledger)))
        if self.condition is YOUR_TURN and ledger.ours:
            # The damage that a player takes in their own turn is their own doing.
            ledger.profile.notes.discard(NO_THREAT)

    def text(self, voice: Voice) -> str:
        opening = self.condition.proviso(voice, "")
        said = super().text(voice.after(opening))
        if opening.startswith("while ") and said.startswith("while "):
            return f"{opening}and {said.removeprefix('while ')}"
        return self.condition.proviso(voice, said)


class ForOpponent(Wrapper):
    """The abilities are the opponent's: in them, "you" means the opponent."""

    def install(self, context: Context, hooks: Hooks, gates: Gates) -> None:
        super().install(context.flipped(), hooks, gates)

    def add_to(self, ledger: Ledger) -> None:
        super().add_to(ledger.flipped())

    def text(self, voice: Voice) -> str:
        return super().text(voice.flipped())


class ForEachPlayer(Wrapper):
    def install(self, context: Context, hooks: Hooks, gates: Gates) -> None:
        super().install(context, hooks, gates)
        super().install(context.flipped(), hooks, gates)

    def add_to(self, ledger: Ledger) -> None:
        profile = ledger.profile
        super().add_to(ledger)
        notes, helps = set(profile.notes), self._helps()
        # A deck is built to make more of its shared cards than the opponent's will.
        super().add_to(ledger.flipped().scaled(0.5))
        if helps and profile.notes != notes:
            profile.notes = notes | {NEVER_SHARES}

    def _helps(self) -> bool:
        """Whether a player would want it for themselves."""
        profile = Profile(opposed=True)
        super().add_to(Ledger(profile))
        offered = self.optional or any(isinstance(node, May) for node in self.walk())
        return NO_THREAT not in profile.notes and (offered or profile.helps())

    def text(self, voice: Voice) -> str:
        return "\n".join(ability.shared_text() for ability in self.abilities)


class Anywhere(Wrapper):
    """In force all game, wherever the card is; or only while it is in `zone`."""

    def __init__(self, *abilities: Ability, zone: str | None = None) -> None:
        super().__init__(*abilities)
        self.condition = _InZone(zone) if zone else None
        self.recurring = False

    def imprint(self, face: Face) -> None:
        face.roaming.append(self)

    def install(self, context: Context, hooks: Hooks, gates: Gates) -> None:
        super().install(context, hooks, (*gates, (self.condition, context)) if self.condition else gates)

    def add_to(self, ledger: Ledger) -> None:
        """What a card does from elsewhere is no reason to play it."""

    def text(self, voice: Voice) -> str:
        return f"while {self.condition.text(voice)}, {super().text(voice)}" if self.condition else super().text(voice)


class _InZone(Condition):
    def __init__(self, zone: str) -> None:
        self.zone = zone

    def holds(self, context: Context) -> bool:
        return context.source.zone == self.zone

    def text(self, voice: Voice) -> str:
        return f"this card is in {voice.own} {self.zone}"
