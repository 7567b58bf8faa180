"""Effects by which a card flipped as Life acts on itself."""

from hpdeck.engine.movic.abilities.effects import Effect
from hpdeck.engine.movic.profile import Profile
from hpdeck.engine.movic.rules import zones
from hpdeck.engine.movic.rules.playing import use
from hpdeck.engine.movic.state import Context
from hpdeck.engine.movic.terms import Zone


class UseForFree(Effect):
    """This counts as playing the card."""

    def possible(self, context: Context) -> bool:
        return not context.side.forbids(context.card)

    def run(self, context: Context) -> None:
        use(context.game, context.side, context.card)

    def text(self) -> str:
        return "use this for free"

    def add_to(self, profile: Profile) -> None:
        profile.replays = True


class KeepThis(Effect):
    def run(self, context: Context) -> None:
        context.side.resolving = None
        zones.to_hand(context.side, context.card)

    def text(self) -> str:
        return "take this into your hand"

    def add_to(self, profile: Profile) -> None:
        profile.gains += 1


class PutThisInto(Effect):
    def __init__(self, zone: Zone) -> None:
        self.zone = zone

    def run(self, context: Context) -> None:
        game, side, card, _ = context
        zones.make_room(game, side, self.zone)
        side.resolving = None
        zones.enter(game, side, card, self.zone)

    def text(self) -> str:
        return f"put this into {self.zone}"

    def add_to(self, profile: Profile) -> None:
        profile.enters = self.zone
