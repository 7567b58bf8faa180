"""An attack, from resting the attackers to its result."""

from collections.abc import Sequence

from hpdeck.engine.choices import DONE, Option
from hpdeck.engine.movic.actions import Action, discard_resolved, legal_actions, may_act
from hpdeck.engine.movic.board import Duel, Piece, Side
from hpdeck.engine.movic.game import Context, Game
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

LARGEST_BAND = 3

LIFE_TO_HAND = Option("Take it into your hand")
LIFE_TO_MP = Option("Put it into the MP Field")
USE_BREAK = Option("Use its BREAK")


class Attack(Action):
    __slots__ = ("attackers",)

    def __init__(self, attackers: Sequence[Piece]) -> None:
        self.attackers = attackers

    def phrase(self) -> tuple[str, str]:
        band = " as a band" if len(self.attackers) > 1 else ""
        return "attack", f"with {listed(piece.title for piece in self.attackers)}{band}"

    def perform(self, game: Game, side: Side) -> None:
        board = game.board
        board.duel = duel = Duel(self.attackers)
        for piece in self.attackers:
            piece.rested = True
            piece.attacked = board.turn
        _fight(game, side, duel)
        board.duel = None
        board.expire(0)


def legal_attacks(side: Side) -> list[Attack]:
    """Every Character and every band that has something to attack."""
    turn = side.board.turn
    prey = bool(side.foe.main) and any(piece.rested for piece in side.foe.main)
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
        game.fire(ATTACK, piece)
    game.settle()
    if side.foe.main or may_act(game, side, ATTACKING) or may_act(game, side.foe, DEFENDING):
        _window(game, side, duel, "Before the block: use a duel effect?")
        if duel.goes_on:
            _offer_block(game, side.foe, duel)
        _window(game, side, duel, "Before the result: use a duel effect?")
    duel.block_settled = True
    if not (duel.target and duel.attackers):
        game.tell("The duel ends with no result.")
    elif duel.target.zone is PARTNER:
        _hit(game, side, duel)
    else:
        _compare(game, duel, duel.target)
    game.settle()


def _act(game: Game, side: Side, moment: Moment, kind: str, prompt: str) -> bool:
    """Let a player take one action, if they have any. False if they pass."""
    actions = legal_actions(game, side, moment)
    if not actions:
        return False
    action = game.ask(side.seat, kind, prompt, [*actions, DONE])
    if action is DONE:
        return False
    action.take(game, side)
    return True


def _name_target(game: Game, side: Side, duel: Duel) -> bool:
    targets = [side.foe.partner]
    for piece in duel.attackers:
        if not piece.may_attack_partner(game.board.turn):
            targets = []
    if side.foe.main:
        targets += [piece for piece in side.foe.main if piece.rested]
    if not (targets and duel.attackers):
        return False
    duel.target = target = game.ask(side.seat, Kind.ATTACK_TARGET, "Attack what?", targets)
    if game.narrator:
        game.tell(f"The target is {side.foe.name}'s {'Partner' if target.zone is PARTNER else target.title}.")
    return True


def _window(game: Game, side: Side, duel: Duel, prompt: str) -> None:
    """The players take turns to act, the attacker first, until both pass in a row."""
    passes = 0
    while passes < 2 and duel.goes_on:
        moment = ATTACKING if side is game.board.active else DEFENDING
        passes = 0 if _act(game, side, moment, Kind.DUEL, prompt) else passes + 1
        side = side.foe


def _offer_block(game: Game, defender: Side, duel: Duel) -> None:
    able = [piece for piece in defender.main if not piece.rested and piece is not duel.target]
    blocker = game.ask(defender.seat, Kind.BLOCK, "Block with a Character?", [*able, DONE]) if able else None
    duel.block_settled = True
    if isinstance(blocker, Piece):
        if game.narrator:
            game.tell(f"{defender.name} blocks with {blocker.title}.")
        blocker.rested = True
        duel.target = blocker
        game.fire(BLOCK, blocker)
        game.settle()


def _compare(game: Game, duel: Duel, target: Piece) -> None:
    """A tie Downs nothing. Both ways are compared before anything moves."""
    downed = [target] if duel.power > target.dp else []
    if game.narrator:
        game.tell(f"{duel.power} AP against {target.dp} DP{'' if downed else ': nothing is Downed'}.")
    if COUNTERATTACK in target.keywords:
        prompt = "Which attacker does the Counterattack strike?"
        struck = game.ask(target.side.seat, Kind.COUNTERATTACK, prompt, duel.attackers[:], target)
        if game.narrator:
            game.tell(f"Counterattack on {struck.card.title}: {target.ap} AP against {struck.dp} DP.")
        if target.ap > struck.dp:
            downed.insert(0, struck)
    for piece in downed:
        game.down(piece)


def _hit(game: Game, side: Side, duel: Duel) -> None:
    """An unblocked attack on the Partner takes one Life, however many attack, or wins if there is none."""
    game.tally.damage += 1
    if side.seat == 0:
        by_card, card_id = game.record.damage_by_card, duel.attackers[0].card.id
        by_card[card_id] = by_card.get(card_id, 0) + 1
    defender = side.foe
    if not game.piles[defender.seat].life:
        if game.narrator:
            game.tell(f"{defender.name} is hit with no Life left. {side.name} wins.")
        game.end(Ending.WON, side.seat)
    _flip_life(game, defender)


def _flip_life(game: Game, side: Side) -> None:
    piles = game.piles[side.seat]
    side.resolving = card = piles.life.pop()
    if game.narrator:
        game.tell(f"{side.name} is hit and flips {card}; {len(piles.life)} Life left.")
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
        game.add_mp(side, card)
    else:
        piles.hand.append(card)
        if game.narrator:
            game.tell(f"{side.name} takes it into hand.")
