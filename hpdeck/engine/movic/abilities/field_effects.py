"""Effects on cards in play."""

from abc import abstractmethod

from hpdeck.engine.movic import profile as purposes
from hpdeck.engine.movic.abilities.effects import Effect
from hpdeck.engine.movic.abilities.selectors import THIS, Selector
from hpdeck.engine.movic.profile import DEFENDS, HITS_ENEMIES, WINS_DUELS, Profile, Purpose
from hpdeck.engine.movic.rules import zones
from hpdeck.engine.movic.state import Context, Modifier, Piece
from hpdeck.engine.movic.terms import GONE, MAIN, SUPPORT, THIS_DUEL, THIS_TURN, Duration, Keyword
from hpdeck.wording import capitalised


class FieldEffect(Effect):
    purpose: Purpose
    template: str
    """Its text, with `{}` for the cards."""
    outcome = ""
    """What the story says of each card, unless the game tells it anyway."""
    ap = 0
    dp = 0
    cost = 0
    keyword: Keyword | None = None

    def __init__(self, selector: Selector) -> None:
        self.selector = selector
        self.always_possible = selector.optional
        order = self.template.format(selector.text())
        self._text = f"you may {order}" if selector.optional and selector.count == 1 else order
        self._prompt = capitalised(order)
        self.is_price = not (selector.optional or selector.hostile or selector is THIS)

    def affects(self, piece: Piece) -> bool:
        """Whether it would change this card at all."""
        return True

    @abstractmethod
    def apply(self, context: Context, piece: Piece) -> None: ...

    def possible(self, context: Context) -> bool:
        selector = self.selector
        return selector.optional or any(map(self.affects, selector.candidates(context.side, context.piece)))

    def run(self, context: Context) -> None:
        game = context.game
        picked = self.selector.select(context, self.affects, self._prompt, self)
        if game.narrator and not picked:
            game.tell("No card is affected.")
        for piece in picked:
            if piece.zone is not GONE:
                if game.narrator and self.outcome:
                    game.tell(f"{piece.side.name}'s {piece.title} {self.outcome}.")
                self.apply(context, piece)

    def text(self) -> str:
        return self._text

    def add_to(self, profile: Profile) -> None:
        profile.aimed.append(self)
        if self.selector.hostile:
            profile.against_opponent(HITS_ENEMIES)


class Ready(FieldEffect):
    purpose = purposes.READIES
    template = "ready {}"
    outcome = "is readied"

    def affects(self, piece: Piece) -> bool:
        return piece.rested

    def apply(self, context: Context, piece: Piece) -> None:
        piece.rested = False


class Rest(FieldEffect):
    purpose = purposes.RESTS
    template = "rest {}"
    outcome = "is rested"

    def affects(self, piece: Piece) -> bool:
        return not piece.rested

    def apply(self, context: Context, piece: Piece) -> None:
        piece.rested = True


class Down(FieldEffect):
    purpose = purposes.DOWNS
    template = "Down {}"

    def affects(self, piece: Piece) -> bool:
        return piece.zone is MAIN

    def apply(self, context: Context, piece: Piece) -> None:
        zones.down(context.game, piece)


class Destroy(FieldEffect):
    purpose = purposes.REMOVES
    template = "discard {}"
    outcome = "is discarded"

    def apply(self, context: Context, piece: Piece) -> None:
        zones.discard(piece)


class ToHand(FieldEffect):
    purpose = purposes.REMOVES
    outcome = "returns to hand"

    def __init__(self, selector: Selector) -> None:
        self.template = "return {} to " + ("their hand" if selector.hostile else "your hand")
        super().__init__(selector)

    def apply(self, context: Context, piece: Piece) -> None:
        zones.return_to_hand(piece)


class ToMain(FieldEffect):
    """The card arrives ready. It does not enter, so it may attack if it could before."""

    purpose = purposes.PROMOTES
    template = "move {} to Main"
    outcome = "moves to Main"

    def affects(self, piece: Piece) -> bool:
        return piece.zone is SUPPORT and piece.card.fights

    def apply(self, context: Context, piece: Piece) -> None:
        zones.move(context.game, piece, MAIN)


class Redirect(FieldEffect):
    """Only to a Character that could have been attacked."""

    purpose = purposes.REDIRECTS
    template = "redirect the opponent's attack to {}"
    outcome = "becomes the target"

    def affects(self, piece: Piece) -> bool:
        game = piece.side.game
        attacked = game.duel is not None and game.active is not piece.side and game.duel.target is not piece
        return attacked and piece.zone is MAIN and piece.rested

    def apply(self, context: Context, piece: Piece) -> None:
        if duel := context.game.duel:
            duel.target = piece

    def add_to(self, profile: Profile) -> None:
        super().add_to(profile)
        profile.against_opponent(DEFENDS)


class Lasting(FieldEffect):
    """A change to a card that wears off."""

    def __init__(self, selector: Selector, change: str, duration: Duration, template: str = "") -> None:
        if template:
            self.template = f"{template} {duration}"
        elif selector.count == 1:
            self.template = f"give {{}} {change} {duration}"
        else:
            self.template = f"{{}} {'get' if selector.count else 'gets'} {change} {duration}"
        self.outcome = f"gets {change}"
        self.duration = duration
        super().__init__(selector)

    def affects(self, piece: Piece) -> bool:
        return piece.card.fights

    def apply(self, context: Context, piece: Piece) -> None:
        game = context.game
        if self.duration is THIS_DUEL:
            last_turn = 0
        elif self.duration is THIS_TURN:
            last_turn = game.turn
        else:
            last_turn = game.turn + (1 if game.active is context.side else 2)
        game.modifiers += (Modifier(piece, last_turn, self.ap, self.dp, self.cost, self.keyword),)
        game.refresh()

    def add_to(self, profile: Profile) -> None:
        super().add_to(profile)
        profile.against_opponent(WINS_DUELS)


def stat_change(ap: int, dp: int) -> str:
    return f"{ap:+}/{dp:+}"


class Modify(Lasting):
    purpose = purposes.CHANGES_STATS

    def __init__(self, selector: Selector, ap: int, dp: int, duration: Duration = THIS_TURN) -> None:
        super().__init__(selector, stat_change(ap, dp), duration)
        self.ap = ap
        self.dp = dp


class ChangeCost(Lasting):
    purpose = purposes.CHANGES_COST

    def __init__(self, selector: Selector, cost: int) -> None:
        template = f"{'lower' if cost < 0 else 'raise'} the cost of {{}} by {abs(cost)}"
        super().__init__(selector, f"{cost:+} cost", THIS_TURN, template)
        self.cost = cost


class Grant(Lasting):
    purpose = purposes.GRANTS

    def __init__(self, selector: Selector, keyword: Keyword, duration: Duration = THIS_TURN) -> None:
        super().__init__(selector, keyword.text, duration)
        self.keyword = keyword
