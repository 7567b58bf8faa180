"""Prints a digest of seeded games at each effort, which must be the same in the pure and the compiled build."""

import hashlib
import random

from tests.engine.games import SUBJECTS

GAMES = {"quick": 60, "normal": 6, "deep": 1}

for subject in SUBJECTS:
    for effort, games in GAMES.items():
        story = []
        for seed in range(games):
            opposed = seed % 3 == 2
            table = subject.table(random.Random(seed), opposed)
            table.play([table.pilot(seat, effort) for seat in range(1 + opposed)], seed, seed % 2, story.append)
        print(subject.key, effort, len(story), hashlib.sha256("\n".join(story).encode()).hexdigest())
