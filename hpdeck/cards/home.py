"""Where the user's own card data lives. Apart from the store, which a run with nothing imported never loads."""

import os
from functools import cache
from pathlib import Path

from hpdeck.cards.model import GameKey


def store_path(game: GameKey) -> Path:
    return _path(os.environ.get("HPDECK_HOME", ""), game)


@cache
def _path(home: str, game: GameKey) -> Path:
    if not home:
        from platformdirs import user_data_dir

        home = user_data_dir("hpdeck", appauthor=False)
    return Path(os.path.expanduser(home), f"imported-{game}.json")  # noqa: PTH111 (pathlib raises for an unknown user)
