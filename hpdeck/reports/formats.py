"""A format's rules as they stand today."""

from datetime import date

from hpdeck.cards.pool import load_pool
from hpdeck.legality.formats import Format
from hpdeck.legality.schema import NO_COPY_LIMIT
from hpdeck.reports.terminal import packed, wrap
from hpdeck.reports.validation import ban_list, format_in_force

_SETTINGS = ("deck_size", "larger_decks", "sideboard_size", "mulligan", "errata")
_CARD_LISTS = {"banned": "Banned", "banned_leaders": "Banned as leader", "restricted": "Restricted"}


def format_text(format: Format) -> str:
    today, pool = date.today(), load_pool(format.game)
    rules = format.on(today)
    sideboard = f"a sideboard of up to {rules.sideboard_size}" if rules.sideboard_size else "no sideboard"
    copies = "any number of" if rules.copy_limit == NO_COPY_LIMIT else f"at most {rules.copy_limit}"
    lines = [
        wrap(format_in_force(format, today), hanging="  "),
        f"  {rules.size_in_words} cards, {sideboard}, {copies} copies of a card",
    ]
    for key, heading in _CARD_LISTS.items():
        if names := sorted(pool[card].short_name if card in pool else card for card in getattr(rules, key)):
            lines.append(packed(names, f"  {heading}: ", "    "))
    return "\n".join(lines)


def format_json(format: Format) -> dict[str, object]:
    today = date.today()
    rules = format.on(today)
    return {
        "name": format.name,
        "file": format.file,
        "game": format.game,
        "on": today.isoformat(),
        "ban_list": ban_list(format, today),
        **{key: getattr(rules, key) for key in _SETTINGS},
        "copy_limit": None if rules.copy_limit == NO_COPY_LIMIT else rules.copy_limit,
        **{key: sorted(getattr(rules, key)) for key in _CARD_LISTS},
    }
