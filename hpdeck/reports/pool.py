"""What the `pool` commands print."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from hpdeck.analysis.pool import ImportResult, PoolStatus, Reset
from hpdeck.cards.games import GAMES
from hpdeck.cards.importers.merge import Disagreement
from hpdeck.cards.model import CardSet
from hpdeck.cards.plain import to_plain
from hpdeck.cards.pool import load_pool
from hpdeck.reports.terminal import one_line, table, wrap
from hpdeck.wording import counted, listed

_SHOWN = 20


def import_text(result: ImportResult) -> str:
    heading = f"Read {counted(result.rows, 'row')} of {result.game} card data from {one_line(result.source)}"
    closing = f"The {result.game} pool has {counted(result.pool_size, 'card')}."
    return "\n".join([wrap(heading), *_changes(result), *_doubts(result), closing])


def _changes(result: ImportResult) -> Iterator[str]:
    changes, pool = result.changes, load_pool(result.game)

    def labels(ids: Sequence[str]) -> list[str]:
        return [pool[card_id].label for card_id in ids]

    yield from _section("New sets", [f"{each.code}  {each.name}  {_month(each)}" for each in changes.new_sets])
    yield from _section("New cards, which play as unmodelled", labels(changes.new_cards))
    if not changes.new_cards:
        yield "No new cards."
    if result.untranslated:
        yield wrap(f"We have no English name for {len(result.untranslated)} of them: use the number or the Japanese.")
    yield from _section("Imported cards whose facts changed", labels(changes.revised))
    yield from _section("Cards with a new printing", labels(changes.reprinted))
    yield from _section("Read as misspellings", [f"{typed} → {meant}" for typed, meant in changes.respelt.items()])
    if changes.texts:
        yield f"Printed text, flavour or rulings changed for {counted(len(changes.texts), 'known card')}."
    else:
        yield "No printed text changed for known cards."


def _doubts(result: ImportResult) -> Iterator[str]:
    facts = [f"{each.card}, {each.fact}: {_sides(each)}" for each in result.changes.disagreements]
    yield from _section("Facts that differ from ours, which were kept", facts)
    bans = [f"{each.card}: {_sides(each)}" for each in result.ban_differences]
    yield from _section("Ban flags that differ from our list", bans, limit=len(bans))
    if bans:
        yield wrap("Verdicts follow our list. To follow another, give --format a TOML file of your own.")
    yield from _section("Left out", result.changes.skipped)


def _sides(disagreement: Disagreement) -> str:
    return f"{disagreement.theirs} in the data, {disagreement.ours} here"


def _section(title: str, items: Sequence[str], limit: int = _SHOWN) -> Iterator[str]:
    if items:
        yield f"{title} ({len(items):,}):"
    yield from (wrap(one_line(item), "  ", "    ") for item in items[:limit])
    if len(items) > limit:
        yield f"  and {len(items) - limit:,} more (--json lists all)"


def _month(card_set: CardSet) -> str:
    return f"{card_set.released:%Y-%m}" if card_set.released else ""


def import_json(result: ImportResult) -> dict[str, Any]:
    changes = result.changes
    return {
        "game": result.game,
        "source": result.source,
        "rows": result.rows,
        "cards": result.pool_size,
        **asdict(changes),
        "new_sets": [_set_json(each) for each in changes.new_sets],
        "untranslated": result.untranslated,
        "disagreements": [each._asdict() for each in changes.disagreements],
        "ban_differences": [each._asdict() for each in result.ban_differences],
    }


def _set_json(card_set: CardSet) -> dict[str, Any]:
    return {key: to_plain(getattr(card_set, key)) for key in ("code", "name", "released")}


def status_text(status: PoolStatus) -> str:
    rows: list[Sequence[object]] = [
        (
            each.set.code,
            each.set.name + " (imported)" * each.imported,
            _month(each.set),
            each.printings,
            each.cards,
            _share(each.modelled, each.cards),
        )
        for each in status.sets
    ]
    rows.append(("", "All", "", status.printings, status.cards, _share(status.modelled, status.cards)))
    return "\n".join(
        [
            f"{status.game}: {GAMES[status.game].title}",
            "",
            table(rows, ["Set", "Name", "Released", "Printings", "Cards", "Modelled"], "lllrrr"),
            "",
            *(wrap(line, hanging="  ") for line in _recency(status)),
        ]
    )


def _share(part: int, whole: int) -> str:
    # Rounded down, so that 100% means all.
    return f"{part} {f'({100 * part // whole}%)':>6}" if whole else ""


def _recency(status: PoolStatus) -> Iterator[str]:
    yield f"Bundled facts: from data of {status.bundled_data}."
    if status.ban_list_date:
        yield f"Ban list: {status.format}, of {status.ban_list_date}, known good through {status.bans_known_through}."
    else:
        yield "Ban list: none is known."
    if status.lacking:
        lacking = "; ".join(each.name + (f" ({each.released})" if each.released else "") for each in status.lacking)
        yield f"Known to be missing: {lacking}. There may be more. Until they are imported, their cards are unknown."
    if not status.origins:
        yield "Imported: nothing. `hpdeck pool update` fetches printed text and newer sets."
        return
    texts = counted(status.printed_texts, "card")
    yield f"Imported: {counted(status.imported_cards, 'new card')}, and the printed text of {texts}."
    yield from (f"  {origin.imported}  {one_line(origin.source)}" for origin in status.origins)
    yield f"Stored in: {status.store}"


def status_json(status: PoolStatus) -> dict[str, Any]:
    return asdict(status) | {
        "sets": [
            _set_json(each.set) | {key: value for key, value in each._asdict().items() if key != "set"}
            for each in status.sets
        ],
        "origins": to_plain(status.origins),
        "lacking": [to_plain(each._asdict()) for each in status.lacking],
        "store": str(status.store),
        "ban_list_date": status.ban_list_date and status.ban_list_date.isoformat(),
        "bans_known_through": status.bans_known_through and status.bans_known_through.isoformat(),
    }


def reset_text(cleared: Reset) -> str:
    done = f"Deleted the imported {listed(cleared)} data." if cleared else "Nothing was imported."
    return f"{done} The bundled pool is in use."


def reset_json(cleared: Reset) -> dict[str, Any]:
    return {"reset": cleared}
