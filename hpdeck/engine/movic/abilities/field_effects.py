"""Effects on cards in play."""

from abc import abstractmethod

from hpdeck.engine.movic.abilities import profile as purposes
from hpdeck.engine.movic.abilities.effects import Effect
from hpdeck.engine.movic.abilities.profile import DEFENDS, HITS_ENEMIES, WINS_DUELS, Profile, Purpose
from hpdeck.engine.movic.abilities.selectors import Selector
from hpdeck.engine.movic.board import Modifier, Piece
from hpdeck.engine.movic.game import Context
from hpdeck.engine.movic.terms import GONE, MAIN, SUPPORT, THIS_DUEL, THIS_TURN, Duration, Keyword
from hpdeck.wording import capitalised


class FieldEffect(Effect):
    purpose: Purpose
    template: str
    """Its text, with `{}` for the cards."""
    outcome: str | None = None
    """What the story says of each card, unless the game tells it anyway."""
    ap = 0
    dp = 0
    cost = 0
    keyword: Keyword | None = None

    def __init__(self, selector: Selector) -> None:
        self.selector = selector
        self.always_possible = selector.optional
        self._text = self.template.format(selector.text())
        self._prompt = capitalised(self._text)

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
        profile.aim(self)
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
        context.game.down(piece)


class Destroy(FieldEffect):
    purpose = purposes.REMOVES
    template = "discard {}"
    outcome = "is discarded"

    def apply(self, context: Context, piece: Piece) -> None:
        context.game.remove(piece, piece.side.discard)


class ToHand(FieldEffect):
    purpose = purposes.REMOVES
    template = "return {} to hand"
    outcome = "returns to hand"

    def apply(self, context: Context, piece: Piece) -> None:
        context.game.remove(piece, context.game.piles[piece.side.seat].hand)


class ToMain(FieldEffect):
    """The card arrives ready. It does not enter, so it may attack if it could before."""

    purpose = purposes.PROMOTES
    template = "move {} to Main"
    outcome = "moves to Main"

    def affects(self, piece: Piece) -> bool:
        return piece.zone is SUPPORT and piece.card.fights

    def apply(self, context: Context, piece: Piece) -> None:
        context.game.move(piece, MAIN)


class Redirect(FieldEffect):
    """Only to a Character that could have been attacked."""

    purpose = purposes.REDIRECTS
    template = "turn the opponent's attack onto {}"
    outcome = "becomes the target"

    def affects(self, piece: Piece) -> bool:
        board = piece.side.board
        attacked = board.duel is not None and board.active is not piece.side and board.duel.target is not piece
        return attacked and piece.zone is MAIN and piece.rested

    def apply(self, context: Context, piece: Piece) -> None:
        if duel := context.game.board.duel:
            duel.target = piece

    def add_to(self, profile: Profile) -> None:
        super().add_to(profile)
        profile.against_opponent(DEFENDS)


class Lasting(FieldEffect):
    """A change to a card that wears off."""

    def __init__(self, selector: Selector, change: str, duration: Duration) -> None:
        self.template = f"give {{}} {change} {duration}"
        self.outcome = f"gets {change}"
        self.duration = duration
        super().__init__(selector)

    def affects(self, piece: Piece) -> bool:
        return piece.card.fights

    def apply(self, context: Context, piece: Piece) -> None:
        board = context.game.board
        if self.duration is THIS_DUEL:
            last_turn = 0
        elif self.duration is THIS_TURN:
            last_turn = board.turn
        else:
            last_turn = board.turn + (1 if board.active is context.side else 2)
        board.modifiers.append(Modifier(piece, last_turn, self.ap, self.dp, self.cost, self.keyword))
        board.refresh()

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
        super().__init__(selector, f"{cost:+} cost", THIS_TURN)
        self.cost = cost


class Grant(Lasting):
    purpose = purposes.GRANTS

    def __init__(self, selector: Selector, keyword: Keyword, duration: Duration = THIS_TURN) -> None:
        super().__init__(selector, keyword.text, duration)
        self.keyword = keyword
