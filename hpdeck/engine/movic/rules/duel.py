"""An attack, from resting the attackers to its result."""

from collections.abc import Hashable
from typing import Final

from hpdeck.engine.choices import DONE, Option
from hpdeck.engine.movic.rules import zones
from hpdeck.engine.movic.rules.moves import Move, legal_moves, may_act
from hpdeck.engine.movic.rules.playing import discard_resolved
from hpdeck.engine.movic.rules.triggers import fire
from hpdeck.engine.movic.state import Context, Duel, Game, Piece, Side
from hpdeck.engine.movic.terms import (
    ASSISTING,
    ATTACK,
    ATTACKING,
    BLOCK,
    COUNTERATTACK,
    DEFENDING,
    PARTNER,
    Kind,
    Moment,
)
from hpdeck.engine.record import Ending
from hpdeck.wording import listed

LARGEST_BAND: Final = 3

LIFE_TO_HAND: Final = Option("Take it into your hand")
LIFE_TO_MP: Final = Option("Put it into the MP Field")
USE_BREAK: Final = Option("Use its BREAK")


class Attack(Move):
    __slots__ = ("attackers",)

    def __init__(self, attackers: tuple[Piece, ...]) -> None:
        self.attackers = attackers

    def phrase(self) -> tuple[str, str]:
        band = " as a band" if len(self.attackers) > 1 else ""
        return "attack", f"with {listed(piece.title for piece in self.attackers)}{band}"

    def likeness(self) -> Hashable:
        return frozenset([piece.likeness for piece in self.attackers])

    def perform(self, game: Game, side: Side) -> None:
        game.duel = duel = Duel(self.attackers)
        for piece in self.attackers:
            piece.rested = True
            piece.attacked = game.turn
        _fight(game, side, duel)
        game.duel = None
        game.expire(0)


def legal_attacks(game: Game, side: Side) -> list[Attack]:
    """Every Character and every band that has something to attack."""
    turn = game.turn
    prey = bool(side.opponent.main) and any(piece.rested for piece in side.opponent.main)
    attacks: list[Attack] = []
    for piece in side.main:
        if not piece.rested and (piece.may_attack(turn) if prey else piece.may_attack_partner(turn)):
            bands = [attack.attackers for attack in attacks if len(attack.attackers) < LARGEST_BAND] if attacks else ()
            attacks.append(Attack((piece,)))
            for band in bands:
                attacks.append(Attack((*band, piece)))
    return attacks


def _fight(game: Game, side: Side, duel: Duel) -> None:
    while _act(game, side, ASSISTING, Kind.ASSIST, "Assist this attack?"):
        pass
    if not _name_target(game, side, duel):
        return
    for piece in duel.attackers:
        fire(game, ATTACK, piece)
    zones.settle(game)
    if side.opponent.main or may_act(side, ATTACKING) or may_act(side.opponent, DEFENDING):
        _window(game, side, duel, "Before the block: use a duel effect?")
        if duel.goes_on:
            _offer_block(game, side.opponent, duel)
        _window(game, side, duel, "Before the result: use a duel effect?")
    duel.block_settled = True
    if not (duel.target and duel.attackers):
        game.tell("The duel ends with no result.")
    elif duel.target.zone is PARTNER:
        _hit(game, side, duel)
    else:
        _compare(game, duel, duel.target)
    zones.settle(game)


def _act(game: Game, side: Side, moment: Moment, kind: str, prompt: str) -> bool:
    """Let a player make one move, if they have any. False if they pass."""
    moves = legal_moves(game, side, moment)
    if not moves:
        return False
    moves.append(DONE)
    move = game.ask(side.seat, kind, prompt, moves)
    if not isinstance(move, Move):
        return False
    move.make(game, side)
    return True


def _name_target(game: Game, side: Side, duel: Duel) -> bool:
    targets = [side.opponent.partner]
    for piece in duel.attackers:
        if not piece.may_attack_partner(game.turn):
            targets = []
    if side.opponent.main:
        targets += [piece for piece in side.opponent.main if piece.rested]
    if not (targets and duel.attackers):
        return False
    duel.target = target = game.ask(side.seat, Kind.ATTACK_TARGET, "Attack what?", targets)
    if game.narrator:
        game.tell(f"The target is {side.opponent.name}'s {'Partner' if target.zone is PARTNER else target.title}.")
    return True


def _window(game: Game, side: Side, duel: Duel, prompt: str) -> None:
    """The players take turns to act, the attacker first, until both pass in a row."""
    passes = 0
    while passes < 2 and duel.goes_on:
        moment = ATTACKING if side is game.active else DEFENDING
        passes = 0 if _act(game, side, moment, Kind.DUEL, prompt) else passes + 1
        side = side.opponent


def _offer_block(game: Game, defender: Side, duel: Duel) -> None:
    able = [piece for piece in defender.main if not piece.rested and piece is not duel.target]
    blocker = game.ask(defender.seat, Kind.BLOCK, "Block with a Character?", [*able, DONE]) if able else None
    duel.block_settled = True
    if isinstance(blocker, Piece):
        if game.narrator:
            game.tell(f"{defender.name} blocks with {blocker.title}.")
        blocker.rested = True
        duel.target = blocker
        fire(game, BLOCK, blocker)
        zones.settle(game)


def _compare(game: Game, duel: Duel, target: Piece) -> None:
    """A tie Downs nothing. Both ways are compared before anything moves."""
    downed = [target] if duel.power > target.dp else []
    if game.narrator:
        game.tell(f"{duel.power} AP against {target.dp} DP{'' if downed else ': nothing is Downed'}.")
    if COUNTERATTACK in target.keywords:
        prompt = "Which attacker does the Counterattack strike?"
        struck = game.ask(target.side.seat, Kind.COUNTERATTACK, prompt, duel.attackers, target)
        if game.narrator:
            game.tell(f"Counterattack on {struck.card.title}: {target.ap} AP against {struck.dp} DP.")
        if target.ap > struck.dp:
            downed.insert(0, struck)
    for piece in downed:
        zones.down(game, piece)


def _hit(game: Game, side: Side, duel: Duel) -> None:
    """An unblocked attack on the Partner takes one Life, however many attack, or wins if there is none."""
    if game.recorder:
        game.recorder.damaged(side.seat, duel.attackers[0].card.id, 1)
    defender = side.opponent
    if not defender.life:
        if game.narrator:
            game.tell(f"{defender.name} is hit with no Life left. {side.name} wins.")
        game.end(Ending.WON, side.seat)
    _flip_life(game, defender)


def _flip_life(game: Game, side: Side) -> None:
    side.resolving = card = side.life[-1]
    side.life = side.life[:-1]
    game.revealed += not side.is_goldfish
    if game.narrator:
        game.tell(f"{side.name} is hit and flips {card}; {len(side.life)} Life left.")
    picked = LIFE_TO_HAND
    if card.mp or card.on_break:
        options = [LIFE_TO_HAND] + [LIFE_TO_MP] * bool(card.mp) + [USE_BREAK] * bool(card.on_break)
        prompt = f"You lose a Life: {card}" + (f". {card.on_break.text()}" if card.on_break else "")
        picked = game.ask(side.seat, Kind.LIFE, prompt, options, card)
    if card.on_break and picked is USE_BREAK:
        if game.narrator:
            game.tell(f"{side.name} uses its {card.on_break.text()}")
        card.on_break.resolve(Context(game, side, card))
        discard_resolved(side)
        return
    side.resolving = None
    if picked is LIFE_TO_MP:
        zones.add_mp(game, side, card)
    else:
        zones.to_hand(side, card)
        if game.narrator:
            game.tell(f"{side.name} takes it into hand.")
