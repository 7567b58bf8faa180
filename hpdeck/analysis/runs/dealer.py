"""Playing the games of a matchup by their numbers."""

from collections.abc import Callable, Sequence

from hpdeck.analysis.runs.matchup import Matchup
from hpdeck.engine.driver import Player
from hpdeck.engine.observers import Narrator
from hpdeck.engine.record import GameRecord
from hpdeck.engine.rulebook import Table, rulebook


class Dealer:
    """A game depends on the matchup and its number alone. Make one for each batch, since it serves a single thread."""

    def __init__(
        self,
        matchup: Matchup,
        player: Callable[[Table], Player] | None = None,
        narrator: Narrator | None = None,
    ) -> None:
        """`player` gives someone to take the pilot's seat."""
        self._matchup, self._player, self._narrator = matchup, player, narrator
        self._seated: tuple[int, Table, Sequence[Player]] | None = None

    def play(self, number: int, second: bool, hand: Sequence[str] = ()) -> GameRecord:
        seed = self._matchup.conditions.seed
        try:
            table, players = self._seat(self._matchup.opponent_in(number))
            return table.play(players, f"{seed}:{number}", int(second), self._narrator, hand=hand)
        except Exception as error:
            error.add_note(f"In game {number} of seed {seed}.")
            raise

    def _seat(self, opponent: int) -> tuple[Table, Sequence[Player]]:
        if self._seated is None or self._seated[0] != opponent:
            conditions = self._matchup.conditions
            table = rulebook(conditions.game).table(self._matchup.setups[opponent])
            players = [self._player(table) if self._player else table.pilot(0, conditions.effort)]
            if conditions.opponent_effort:
                players.append(table.pilot(1, conditions.opponent_effort))
            self._seated = opponent, table, players
        return self._seated[1:]
