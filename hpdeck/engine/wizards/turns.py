"""The order of a game and of a turn, and what a player may do in one."""

from collections.abc import Sequence

from hpdeck.cards.games import WIZARDS
from hpdeck.engine.choices import DONE, Option
from hpdeck.engine.record import TurnRecord
from hpdeck.engine.wizards.damage import bury, deal
from hpdeck.engine.wizards.game import Game
from hpdeck.engine.wizards.playing import (
    COST_CHANGES,
    RESTRICTIONS,
    actions_needed,
    affordable,
    can_enter,
    gain_actions,
    has_lesson_type,
    play,
    spend_actions,
)
from hpdeck.engine.wizards.state import Event, Hook, Piece, Side
from hpdeck.engine.wizards.terms import (
    ACTIONS_PER_TURN,
    BY_ACTION,
    BY_DRAW_STEP,
    CANT_DRAW_BY_ACTION,
    DECK,
    EXTRA_ACTIONS,
    GAME_STARTS,
    HAND,
    MUST_PLAY_FIRST,
    PLAY,
    TOTAL,
    TURN_BEGINS,
    TURN_ENDS,
)
from hpdeck.engine.wizards.zones import DRAW_BARS, can_draw, draw, take_from_deck
from hpdeck.wording import counted

_DRAW_BARS = DRAW_BARS | {CANT_DRAW_BY_ACTION}
DRAW = Option("Draw a card (1 Action)")


class PlayCard:
    __slots__ = ("piece", "actions")

    def __init__(self, piece: Piece, actions: int) -> None:
        self.piece = piece
        self.actions = actions

    def __repr__(self) -> str:
        return f"Play {self.piece} ({', '.join([*self.piece.face.summary, counted(self.actions, 'Action')])})"


class UseAbility:
    __slots__ = ("hook", "actions")

    def __init__(self, hook: Hook) -> None:
        self.hook = hook
        self.actions: int = hook.ability.actions

    def __repr__(self) -> str:
        return f"{self.hook.context.source.printed}: {self.hook.ability.label}"


Move = PlayCard | UseAbility | Option


def begin(game: Game, first: Side, mulligan: bool) -> None:
    """Deal the opening hands. Starters are in play and decks shuffled."""
    for side in (first, first.opponent):
        game.active = side
        _reach(game, GAME_STARTS, side)
    for side in (first, first.opponent):
        _deal_hand(game, side)
    for side in (first, first.opponent):
        if mulligan and not side.passes and game.confirm(side.seat, "mulligan", "Shuffle back and draw a new hand?"):
            for piece in side.hand:
                piece.zone = DECK
            side.deck += side.hand
            side.hand.clear()
            game.shuffle(side)
            game.tell(f"{side} takes a mulligan.")
            _deal_hand(game, side)
            game.record.mulligan |= side.seat == 0
    game.record.opening_hand = [piece.face.id for piece in game.sides[0].hand]


def _deal_hand(game: Game, side: Side) -> None:
    hand = take_from_deck(game, side, WIZARDS.opening_hand, HAND)
    if game.narrator:
        game.tell(f"{side}'s hand: {game.naming(hand, side)}.")


def take_turn(game: Game, side: Side) -> None:
    begin_turn(game, side)
    if not side.passes:
        if game.narrator and game.viewer is None:
            game.tell(f"Hand: {game.naming(side.hand)}.")
        take_actions(game, side)
    end_turn(game, side)


def begin_turn(game: Game, side: Side) -> None:
    """Everything up to the player's Actions."""
    game.turn += 1
    side.turns += 1
    game.active, game.steps = side, 0
    game.last_turn, game.this_turn = game.this_turn, []
    side.actions, side.actions_used = ACTIONS_PER_TURN, 0
    if not side.seat:
        game.record.turns.append(TurnRecord())
    if game.narrator:
        game.say(f"Turn {side.turns}: {side} (deck {len(side.deck)}, Power {game.power(side)[TOTAL]})")
    if game.lasting:
        for lasting in tuple(game.lasting):
            if lasting.first == game.turn:
                lasting.start()
    if game.rules or game.silenced:
        game.apply_silence()
    if EXTRA_ACTIONS in game.rules:
        _count_actions(game, side)
    if TURN_BEGINS in game.triggers:
        _reach(game, TURN_BEGINS, side)
    draw(game, side, 1, BY_DRAW_STEP)
    if game.pending:
        settle(game)
    if side.creatures:
        _attack(game, side)


def end_turn(game: Game, side: Side) -> None:
    if TURN_ENDS in game.triggers:
        _reach(game, TURN_ENDS, side)
    if not side.seat:
        record_turn(game, side)
    side.actions = 0
    if game.lasting:
        _expire(game, game.turn)
        settle(game)


def settle(game: Game) -> None:
    """Finish everything that the last card or ability set off."""
    while game.pending or game.health_changed:
        game.resolve_pending()
        if game.health_changed:
            bury(game)
    if game.lasting:
        _expire(game, game.turn - 1)


def _expire(game: Game, turn: int) -> None:
    for lasting in tuple(game.lasting):
        if lasting.last <= turn:
            lasting.end()
    game.apply_silence()


def _reach(game: Game, moment: str, side: Side) -> None:
    if moment in game.triggers:
        game.emit(Event(moment, side))
        settle(game)


def _count_actions(game: Game, side: Side) -> None:
    """Actions are fixed first thing, so removing the card that changed them does not change them back."""
    for hook in game.in_force(EXTRA_ACTIONS, side):
        change = hook.ability.value(hook.context)
        if change < 0:
            side.actions += change
        else:
            gain_actions(hook.context, change)
    side.actions = max(side.actions, 1)


def _attack(game: Game, side: Side) -> None:
    # By a ruling, an Adventure can be solved before Creatures deal their damage.
    if side in game.activated and not side.passes:
        solutions = [UseAbility(hook) for hook in game.activated[side] if hook.ability.early and _usable(hook, side)]
        if solutions:
            prompt = "Solve the Adventure before your Creatures deal damage?"
            if (move := game.ask(side.seat, "solve", prompt, [*solutions, DONE])) is not DONE:
                make(game, side, move)
    # Creatures that arrived earlier in this turn wait for the next one.
    for creature in tuple(side.creatures):
        if creature.zone == PLAY and creature.controller is side and creature.arrived != game.turn:
            deal(game, side, creature, side.opponent, game.strength(creature))
            if game.pending:
                settle(game)


def take_actions(game: Game, side: Side) -> None:
    while (moves := legal_moves(game, side))[0] is not DONE:
        move = game.ask(side.seat, "action", _PROMPTS[min(side.actions, len(_PROMPTS) - 1)], moves)
        if move is DONE:
            return
        make(game, side, move)


_PROMPTS = [f"{counted(actions, 'Action')} left (Done ends the turn)" for actions in range(20)]


def make(game: Game, side: Side, move: Move) -> None:
    if isinstance(move, PlayCard):
        spend_actions(game, side, move.actions)
        play(game, side, (move.piece,), move.actions)
    elif isinstance(move, UseAbility):
        move.hook.ability.use(move.hook)
    else:
        spend_actions(game, side, 1)
        draw(game, side, 1, BY_ACTION)
    if game.pending or game.lasting or game.health_changed:
        settle(game)


def legal_moves(game: Game, side: Side) -> list[Move]:
    """One move for each different thing that the player can do now, then DONE unless they are made to act."""
    moves = _plays(game, side) if side.actions or side.plays_free else []
    if side in game.activated:
        offered = set()
        for hook in game.activated[side]:
            if hook.ability.actions > side.actions:
                continue
            source = hook.context.source
            likeness = (hook.ability, source.counters, len(source.under), id(source.named))
            if likeness not in offered and _usable(hook, side):
                offered.add(likeness)
                moves.append(UseAbility(hook))
    rules = game.rules
    if side.actions and (
        _DRAW_BARS.isdisjoint(rules) or (can_draw(game, side) and not game.ruled(CANT_DRAW_BY_ACTION, side))
    ):
        moves.append(DRAW)
    if MUST_PLAY_FIRST in rules and not side.actions_used and (compelled := _compelled(game, side, moves)):
        return compelled
    moves.append(DONE)
    return moves


def _usable(hook: Hook, side: Side) -> bool:
    ability = hook.ability
    return bool(ability.actions <= side.actions and (not hook.gates or hook.holds()) and ability.usable(hook.context))


def _plays(game: Game, side: Side) -> list[Move]:
    power = game.power(side)
    total, left, rules = power[TOTAL], side.actions, game.rules
    bent = rules and not COST_CHANGES.isdisjoint(rules)
    free = not rules or RESTRICTIONS.isdisjoint(rules)
    no_targets = len(side.opponent.play) == 1
    plays: list[Move] = []
    for face, piece in {piece.face: piece for piece in side.hand}.items():
        if no_targets and face.needs_target:
            continue
        if bent or face.bends_costs:
            actions = actions_needed(game, side, piece)
            if actions > left or not affordable(game, side, piece, power):
                continue
        else:
            # The same test as above when nothing changes costs, which is most of the time.
            actions = face.actions
            if actions > left or (face.lesson is not None and (face.power_needed > total or not power[face.lesson])):
                continue
        if (free and face.simple) or can_enter(game, side, piece, actions > 0):
            plays.append(PlayCard(piece, actions))
    return plays


def _compelled(game: Game, side: Side, moves: Sequence[Move]) -> list[Move]:
    faces = [piece.face for piece in side.hand if game.ruled(MUST_PLAY_FIRST, side, piece)]
    forced: list[Move] = [move for move in moves if isinstance(move, PlayCard) and move.piece.face in faces]
    return forced and forced + [move for move in moves if not getattr(move, "actions", 1) and move not in forced]


def record_turn(game: Game, side: Side) -> None:
    turn = game.record.turns[-1]
    power = game.power(side)
    turn.resources = total = power[TOTAL]
    turn.in_play = len([piece for piece in side.play if not piece.face.is_lesson]) - 1
    turn.held = [piece.face.id for piece in side.hand]
    bent = not COST_CHANGES.isdisjoint(game.rules)
    stuck = [
        piece
        for piece in side.hand
        if (lesson := piece.face.lesson) is not None
        and (
            not affordable(game, side, piece, power)
            if bent or piece.face.bends_costs
            else piece.face.power_needed > total or not power[lesson]
        )
    ]
    if stuck:
        turn.unaffordable = [piece.face.id for piece in stuck]
        turn.shortage = _shortage(game, side, stuck, power)


def _shortage(game: Game, side: Side, stuck: Sequence[Piece], power: Sequence[int]) -> str | None:
    lessons = [piece.face for piece in side.hand if piece.face.is_lesson]
    for piece in stuck:
        needed = piece.face.lesson
        if needed is None or power[needed] or has_lesson_type(game, side, piece, power):
            continue
        # An Advanced Lesson that provides nothing can still fetch the type.
        if not any(not face.provides or face.provides[0][0] == needed for face in lessons):
            return "type"
    return None if lessons else "amount"
