"""Adventures and Matches: a task for a player, and what they get for it."""

from __future__ import annotations

from collections.abc import Sequence

from hpdeck.engine.wizards import terms
from hpdeck.engine.wizards.abilities.activated import Activated
from hpdeck.engine.wizards.abilities.amounts import THAT_MUCH, Amount, Number, amount
from hpdeck.engine.wizards.abilities.events import Plays
from hpdeck.engine.wizards.abilities.filters import ANY, MATCH, Filter
from hpdeck.engine.wizards.abilities.groups import THIS, in_play
from hpdeck.engine.wizards.abilities.movement import Discard
from hpdeck.engine.wizards.abilities.optional import Opponent
from hpdeck.engine.wizards.abilities.ordering import footprint
from hpdeck.engine.wizards.abilities.patterns import Pattern, Together
from hpdeck.engine.wizards.abilities.selection import CardEffect, Group, Selector
from hpdeck.engine.wizards.abilities.sequences import If, Steps, steps
from hpdeck.engine.wizards.abilities.targets import One
from hpdeck.engine.wizards.abilities.triggers import BeforeTurn, When
from hpdeck.engine.wizards.card import Face
from hpdeck.engine.wizards.hooks import Context, Event, Gates, Hook, Hooks
from hpdeck.engine.wizards.nodes import Ability, Challenge, Condition, Effect, Footprint, Usable
from hpdeck.engine.wizards.profile import EDGE, NEVER_RACED, NEVER_SOLVED, Ledger, TypicalCards
from hpdeck.engine.wizards.rules.zones import move
from hpdeck.engine.wizards.state import Piece
from hpdeck.engine.wizards.terms import BY_EFFECT, BY_GOAL, CANT_PROGRESS, CANT_WIN_MATCH, DISCARD, PLAY
from hpdeck.engine.wizards.voice import READER, WINNER, Voice


def finish(context: Context, piece: Piece, how: str) -> None:
    """Pay out an Adventure or Match to the context's player, and then discard it."""
    game, winner, contest = context.game, context.you, piece.face.contest
    if contest is None or piece.finished:
        return
    is_match = isinstance(contest, Match)
    if is_match and game.ruled(CANT_WIN_MATCH, winner):
        return
    piece.finished = True
    game.tell(f"{winner} {'wins' if is_match else 'solves'} {piece.printed}.")
    if is_match:
        event = Event(terms.WINS_MATCH, winner, (piece,))
        event.how = how
        game.emit(event)
    context = Context(game, winner, piece)
    contest.reward.run(context)
    if piece.zone == PLAY and piece.finished:
        move(Context(game, piece.controller, piece), (piece,), DISCARD)


class Advance(Effect):
    """Progress toward the goal of this card, or of another."""

    def __init__(self, progress: Number = 1, on: Group = THIS) -> None:
        self.progress, self.on = amount(progress), on

    def run(self, context: Context) -> bool:
        game, you = context.game, context.you
        for piece in self.on.members(context):
            contest = piece.face.contest
            if contest is None or piece.zone != PLAY or piece.finished:
                continue
            made = self.progress.value(context)
            if isinstance(contest, Match):
                if game.ruled(CANT_PROGRESS, you):
                    continue
                game.emit(Event(terms.PROGRESSES, you, (piece,), made))
            first, second = piece.progress
            piece.progress = (first, second + made) if you.seat else (first + made, second)
            if piece.progress[you.seat] >= contest.goal:
                finish(context, piece, BY_GOAL)
        return True

    def add_to(self, ledger: Ledger) -> None:
        """The reward is counted with the goal."""

    def text(self, voice: Voice) -> str:
        if self.on is THIS:
            return voice.do(self.progress.spell_out(voice, "score {} points", "score {} point"))
        return voice.do(self.progress.spell_out(voice, "make {} progress in that Match"))


class _Counter(When):
    """Counts toward a goal. Its place among other triggers matters only once it pays out."""

    def __init__(self, pattern: Pattern, progress: Amount) -> None:
        super().__init__(pattern, Advance(progress))
        self._progress = progress

    def footprint(self, context: Context) -> Footprint:
        source, seat = context.source, context.you.seat
        contest = source.face.contest
        if contest is None or source.progress[seat] + self._progress.value(context) < contest.goal:
            return super().footprint(context)
        return footprint(Steps(contest.reward, Discard(THIS)), frozenset(source.face.types), seat, True)


class Aim(Ability):
    """`needed` progress, which `counter` makes, or else another ability of the card."""

    def __init__(self, needed: int, counter: When | None, unit: str) -> None:
        self.needed, self.counter, self.unit = needed, counter, unit

    def install(self, context: Context, hooks: Hooks, gates: Gates) -> None:
        if self.counter:
            self.counter.install(context, hooks, gates)


class Goal(Aim):
    """One for each time the pattern happens, or its `total` size."""

    def __init__(self, needed: int, pattern: Pattern, *, total: bool = False) -> None:
        super().__init__(
            needed, _Counter(pattern, THAT_MUCH if total else amount(1)), pattern.unit if total else "times"
        )
        self._pattern, self._total = pattern, total

    def text(self, voice: Voice) -> str:
        pattern = self._pattern
        _, _, verb, rest = (pattern.pattern if isinstance(pattern, Together) else pattern).clause(voice)
        if self._total:
            return voice.do(f"{verb} a total of {self.needed} {rest}")
        if isinstance(pattern, Plays):
            # Cards that are played together each count.
            cards = f"a total of {self.needed} {pattern.only.text(voice)}"
            return voice.do(f"{verb} {rest.replace(pattern.only.one(voice), cards)}")
        return voice.do(f"{verb} {rest}".strip()) + f" on {self.needed} separate occasions" * (self.needed > 1)


class Discards(Aim):
    """So many cards, each of which the ability that discards it reports with `Tally`."""

    def __init__(self, needed: int, only: Filter = ANY) -> None:
        super().__init__(needed, None, "cards")
        self._only = only

    def text(self, voice: Voice) -> str:
        cards = self._only.one(voice) if self.needed == 1 else f"a total of {self.needed} {self._only.text(voice)}"
        return voice.do(f"discard {cards} through this card's effect")


class Tally(Advance):
    """Progress that the goal's own words explain."""

    def text(self, voice: Voice) -> str:
        return ""


class Holding(Aim):
    """A condition that must hold before the player's turn."""

    def __init__(self, condition: Condition) -> None:
        super().__init__(1, BeforeTurn(If(condition, Advance())), "times")
        self._condition = condition

    def text(self, voice: Voice) -> str:
        return f"before {voice.own} turn, {self._condition.text(voice)}"


class Task(Activated):
    """Solves an Adventure, or goes some of the way. It is neither an ability nor a use of Actions."""

    activates = False
    needed = 1
    unit = "Actions skipped"

    def __init__(self, *effects: Effect) -> None:
        super().__init__(*effects, Advance(), actions=0)
        self._solution = steps(*effects) if effects else None
        self.early = bool(effects)

    def use(self, hook: Hook[Usable]) -> None:
        hook.context.you.actions -= self.actions
        context = hook.context.copy()
        context.ability = self
        self.effect.run(context)

    def label(self) -> str:
        return f"solve it: {self.text(READER)}"

    def text(self, voice: Voice) -> str:
        if type(self._solution) is Opponent:
            favour = self._solution.effect.text(voice.after(voice.actor.subject).flipped()._replace(bare=True))
            return voice.says(terms.YOU, f"let {voice.other.object} {favour}")
        return (
            self._solution.text(voice)
            if self._solution
            else voice.do(f"skip {self.needed} Actions, over any number of turns")
        )


class Skip(Task):
    def __init__(self, actions: int) -> None:
        super().__init__()
        self.needed, self.actions = actions, 1

    def use(self, hook: Hook[Usable]) -> None:
        hook.context.game.tell(f"{hook.context.you} skips an Action toward {hook.context.source.printed}.")
        super().use(hook)


class Contest(Challenge):
    def __init__(self, task: Aim | Task, reward: Sequence[Effect]) -> None:
        self.task, self.goal, self.reward = task, task.needed, steps(*reward)

    def imprint(self, face: Face) -> None:
        face.contest = self
        face.standing.append(self)


class Adventure(Contest):
    """The way to solve it and the reward are both written from the solver's side."""

    def __init__(self, solve: Aim | Task | Effect, *reward: Effect) -> None:
        super().__init__(Task(solve) if isinstance(solve, Effect) else solve, reward)

    def install(self, context: Context, hooks: Hooks, gates: Gates) -> None:
        self.task.install(context.flipped(), hooks, gates)

    def add_to(self, ledger: Ledger) -> None:
        # Solving costs the opponent more than the reward gives back.
        ledger.if_opposed(NEVER_SOLVED).add(EDGE, 3)

    def text(self, voice: Voice) -> str:
        return f"to solve: {self.task.text(voice.flipped())}.\nReward: {self.reward.text(voice.flipped())}"

    def standings(self, piece: Piece) -> str:
        return f"{max(piece.progress)} of {self.goal} {self.task.unit}"


class Match(Contest):
    """The goal and the prize are both written from the winner's side."""

    def __init__(self, goal: Aim, *prize: Effect, only_by_goal: bool = False) -> None:
        super().__init__(goal, prize)
        self.only_by_goal = only_by_goal

    def install(self, context: Context, hooks: Hooks, gates: Gates) -> None:
        self.task.install(context, hooks, gates)
        self.task.install(context.flipped(), hooks, gates)

    def add_to(self, ledger: Ledger) -> None:
        ledger.note(NEVER_RACED)
        self.reward.add_to(ledger.scaled(0.5 if ledger.profile.opposed else 0.85))

    def text(self, voice: Voice) -> str:
        only = " Nothing else can win this Match." * self.only_by_goal
        return f"to win (either player): {self.task.text(voice)}.{only}\nPrize: {self.reward.text(WINNER)}"

    def standings(self, piece: Piece) -> str:
        sides = sorted((piece.owner, piece.owner.opponent), key=lambda side: side.seat)
        return ", ".join(f"{side} at {piece.progress[side.seat]} of {self.goal} {self.task.unit}" for side in sides)


class WinMatch(CardEffect):
    def __init__(self, cards: Selector | None = None) -> None:
        super().__init__(cards or One(in_play(MATCH)))

    def allowed(self, context: Context, pieces: list[Piece]) -> list[Piece]:
        if context.game.ruled(CANT_WIN_MATCH, context.you):
            return []
        return [
            p
            for p in pieces
            if p.zone == PLAY and isinstance(p.face.contest, Match) and not p.face.contest.only_by_goal
        ]

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        finish(context, pieces[0], BY_EFFECT)
        return pieces

    def add_to(self, ledger: Ledger) -> None:
        ledger.add(EDGE, 6)

    def text(self, voice: Voice) -> str:
        return voice.do("win the Match in play")


class ClaimReward(CardEffect):
    """You get an Adventure's reward, as if you had solved it."""

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        for piece in pieces:
            if contest := piece.printed.contest:
                contest.reward.run(Context(context.game, context.you, piece))
        return pieces

    def add_cards_to(self, ledger: Ledger, typical: TypicalCards) -> None:
        ledger.add(EDGE, 3 * typical.size)

    def text(self, voice: Voice) -> str:
        cards = self.cards.text(voice)
        return voice.do("take its reward" if cards == "it" else f"take the reward of {cards}")


class SwapProgress(CardEffect):
    def allowed(self, context: Context, pieces: list[Piece]) -> list[Piece]:
        return [] if any(context.game.ruled(CANT_PROGRESS, side) for side in context.game.sides) else pieces

    def apply(self, context: Context, pieces: list[Piece]) -> Sequence[Piece]:
        pieces[0].progress = pieces[0].progress[::-1]
        return pieces

    def text(self, voice: Voice) -> str:
        return f"swap both players' progress in {self.cards.text(voice)}"


class Undecided(Condition):
    """A Match stays in play while its prize is paid, but has no other effect by then."""

    def holds(self, context: Context) -> bool:
        return not context.source.finished

    def chance(self, ledger: Ledger) -> float:
        return 1

    def text(self, voice: Voice) -> str:
        return "nobody has won this Match"

    def proviso(self, voice: Voice, ability: str) -> str:
        return ability
