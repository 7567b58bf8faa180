"""Building the bundled facts from the public data that each game's `sources.toml` lists."""

from collections import defaultdict
from pathlib import Path

from hpdeck.cards.importers.corrections import corrections_for
from hpdeck.cards.importers.files import card_data, decode, parse_json, read_file
from hpdeck.cards.importers.identity import Register
from hpdeck.cards.importers.reconcile import Opinion, reconcile
from hpdeck.cards.importers.source import Table
from hpdeck.cards.importers.supplements import SUPPLEMENTS
from hpdeck.cards.model import Card, GameKey
from hpdeck.cards.plain import compact_json
from hpdeck.cards.pool import Pool, bundled_sets, bundled_toml, facts_file_name
from hpdeck.errors import CardDataError
from hpdeck.storage import write_atomically
from hpdeck.wording import listed


class SourceFile(Table):
    name: str
    dated: str
    file: str
    supplement: str | None = None
    """Which reader takes it, when it is not JSON card data."""


def source_files(game: GameKey) -> list[SourceFile]:
    return [SourceFile(**fields) for fields in bundled_toml(game, "sources")["sources"]]


def build_pool(game: GameKey, folder: Path) -> Pool:
    """Reconcile the source files in `folder` and apply our corrections."""
    sets_only = Pool(game, [], bundled_sets(game))
    register = Register()
    opinions: defaultdict[str, list[Opinion]] = defaultdict(list)
    for listing in source_files(game):
        content = read_file(folder / listing.file)
        if listing.supplement:
            known = {card_id: about[0].card for card_id, about in opinions.items()}
            rows = list(SUPPLEMENTS[listing.supplement](decode(content), known))
        else:
            rows = [(register.enrol(row), row) for row in _rows(content, listing.file, sets_only)]
        for card_id, row in rows:
            opinions[card_id].append(Opinion(listing.name, listing.dated, row))
    cards = [corrections_for(game).apply(reconcile(about)) for about in opinions.values()]
    return Pool(game, cards, sets_only.sets.values())


def _rows(content: bytes, file: str, known: Pool) -> list[Card]:
    source = card_data(parse_json(content, file), file).read(known)
    if source.skipped:
        raise CardDataError(f"{file}: {source.skipped[0]}")
    if source.new_sets:
        raise CardDataError(f"{file}: add {listed(each.name for each in source.new_sets)} to sets.toml")
    return source.cards


def write_facts(pool: Pool, folder: Path) -> None:
    """One card a line, in the file of the set that first printed it. Defaults are left out so that loading is fast."""
    for card_set in pool.sets.values():
        cards = [card for card in pool if card.printings[0].set == card_set.code]
        lines = ",\n".join(map(compact_json, cards))
        write_atomically(folder / facts_file_name(card_set), f"[\n{lines}\n]\n".encode())
