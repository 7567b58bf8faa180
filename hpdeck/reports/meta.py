"""What a set of lists plays, as a report and as JSON."""

from collections.abc import Iterator, Sequence

from hpdeck.analysis.advice.meta import Likeness, Metagame
from hpdeck.analysis.event.popularity import Popularity
from hpdeck.cards.games import GAMES
from hpdeck.reports.document import Bullets, Document, Section, Table, Text
from hpdeck.reports.event import card_name, player_name
from hpdeck.wording import capitalised, counted, listed, percent

_MOST_ROWS = 20
_MOST_SIDE_ROWS = 8


def meta_report(result: Metagame, *, full: bool = False) -> Document:
    held = listed(card.short_name for card in result.holding)
    scope = f"{result.lists:,} of {counted(result.lists_read, 'list')} hold{'s' * (result.lists == 1)} {held}."
    notes = [Section("Notes", [Bullets(result.notes)], notice=True)] if result.notes else []
    sections = _like_sections(result.likeness, full) if result.likeness else _field_sections(result, full)
    if result.likeness and full:
        sections = iter([*sections, *_field_sections(result, full)])
    subtitle = scope if held else f"{counted(result.lists, 'list')}."
    return Document(f"Metagame: {GAMES[result.game].title}", subtitle, [*notes, *sections])


def full_report(result: Metagame) -> Document:
    return meta_report(result, full=True)


def _field_sections(result: Metagame, full: bool) -> Iterator[Section]:
    game, most = GAMES[result.game], None if full else _MOST_ROWS
    if result.companions:
        rows = [
            (each.card.short_name, percent(each.share), percent(each.share_elsewhere)) for each in result.companions
        ]
        table = Table(("Card", "These lists", "The others"), rows[:most], "lrr")
        yield Section("What goes with it", [table, *_more(rows, most)])
    if result.leaders:
        rows = [(card.short_name, str(lists), percent(lists / result.lists)) for card, lists in result.leaders]
        bars = [lists for _, lists in result.leaders]
        unled = result.lists - sum(bars)
        remark = [Text(f"No {game.leader_word} is known for {counted(unled, 'list')}.", aside=True)] * bool(unled)
        table = Table(("Card", "Lists", "Share"), rows[:most], "lrr", bars[:most])
        yield Section(f"{capitalised(game.leader_word)}s", [table, *_more(rows, most), *remark])
    groups = {
        "Lessons": ([row for row in result.cards if game.is_basic(row.card)], most),
        "Main decks": ([row for row in result.cards if not game.is_basic(row.card)], most),
        "Sideboards": (list(result.sideboard), most and _MOST_SIDE_ROWS),
    }
    for title, (played, shown) in groups.items():
        if played:
            yield Section(title, [_played(played[:shown], result.lists), *_more(played, shown)])


def _like_sections(likeness: Likeness, full: bool) -> Iterator[Section]:
    near, most = likeness.neighbours, None if full else _MOST_ROWS
    if not near:
        yield Section("Lists like yours", [Text("No other list has a quarter of its cards in common with yours.")])
        return
    rows = [(player_name(each.name), card_name(each.deck.leader), percent(each.overlap)) for each in near]
    leader = capitalised(GAMES[likeness.deck.game].leader_word)
    yield Section("Lists like yours", [Table(("List", leader, "In common"), rows, "llr")])
    lacking = [_played(likeness.lacking[:most], len(near)), *_more(likeness.lacking, most)]
    nothing = [Text("Nothing that your format allows.")]
    yield Section("They play, and you do not", lacking if likeness.lacking else nothing)
    if likeness.unusual:
        names = listed(sorted(card.short_name for card in likeness.unusual))
        yield Section("You play, and none of them does", [Text(f"{names}.")])


def _played(played: Sequence[Popularity], lists: int) -> Table:
    rows = [
        (row.card.short_name, str(row.decks), percent(row.decks / lists), f"{row.mean_copies:.1f}") for row in played
    ]
    return Table(("Card", "Lists", "Share", "Mean copies"), rows, "lrrr")


def _more(rows: Sequence[object], shown: int | None) -> list[Table | Text]:
    hidden = len(rows) - shown if shown else 0
    return [Text(f"--full shows {hidden:,} more.", aside=True)] if hidden > 0 else []


def meta_json(result: Metagame) -> dict[str, object]:
    return {
        "game": result.game,
        "lists": result.lists,
        "lists_read": result.lists_read,
        "leaders": {card.id: lists for card, lists in result.leaders},
        "cards": _played_json(result.cards),
        "sideboard": _played_json(result.sideboard),
        "with": [card.id for card in result.holding],
        "companions": [
            {"id": each.card.id, "share": each.share, "share_elsewhere": each.share_elsewhere}
            for each in result.companions
        ],
        "for": _likeness_json(result.likeness) if result.likeness else None,
        "notes": result.notes,
    }


def _likeness_json(likeness: Likeness) -> dict[str, object]:
    return {
        "neighbours": [{"name": each.name, "overlap": each.overlap} for each in likeness.neighbours],
        "lacking": _played_json(likeness.lacking),
        "unusual": [card.id for card in likeness.unusual],
    }


def _played_json(played: Sequence[Popularity]) -> list[dict[str, object]]:
    return [{"id": row.card.id, "lists": row.decks, "mean_copies": row.mean_copies} for row in played]
