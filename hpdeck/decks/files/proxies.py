"""Input for github.com/nullromo/hptcg-proxy-printer, which finds each card by its accio.cards image name."""

import re
from collections import Counter
from collections.abc import Iterator

from hpdeck.cards.pool import load_pool
from hpdeck.decks.deck import Deck, Entry, Zone
from hpdeck.decks.files.kind import FileKind
from hpdeck.wording import capitalised, listed


def _image(entry: Entry) -> str | None:
    return load_pool("wizards")[entry.card.id].image if entry.card else None


def _likely_image(name: str) -> str:
    """As the newest set's images are named: `FacingTheDragon`."""
    return re.sub(r"\W", "", "".join(map(capitalised, name.split())))


def write(deck: Deck) -> str:
    # The printer lets a repeated name overwrite the earlier line, so the zones are merged.
    copies: Counter[str] = Counter()
    for entry in (entry for zone in Zone for entry in deck.zone(zone)):
        guess = _likely_image(entry.card.name) if entry.card else entry.text
        copies[_image(entry) or guess] += entry.count
    return "".join(f"{count} {name}\n" for name, count in copies.items())


def losses(deck: Deck) -> Iterator[str]:
    if len({entry.zone for entry in deck.entries}) > 1:
        yield "the zones are merged into one list"
    if missing := dict.fromkeys(entry.name for entry in deck.entries if not _image(entry)):
        yield f"no image name is known for {listed(missing)}; the printer may not find them"


KIND = FileKind("proxies", write, losses=losses, games=("wizards",))
