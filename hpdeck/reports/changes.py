"""A deck, an edit or a difference, each with the verdict that goes with it; and a conversion."""

from dataclasses import asdict

from hpdeck.decks.deck import Deck, Zone
from hpdeck.decks.diff import Diff
from hpdeck.decks.editing import Edit
from hpdeck.decks.encoding import described
from hpdeck.decks.fingerprint import fingerprint
from hpdeck.decks.writing import Conversion
from hpdeck.errors import FormatError
from hpdeck.legality.validation import Validation, validate
from hpdeck.reports import validation as verdicts
from hpdeck.reports.deck import change_json, changes_by_zone, entries_as_json, listing
from hpdeck.reports.terminal import wrap
from hpdeck.wording import counted


def deck_text(deck: Deck, format: str | None = None, on: str | None = None) -> str:
    checked = check(deck, format, on)
    verdict = verdicts.describe(checked) if isinstance(checked, Validation) else _standing(deck, format, on)
    return f"{listing(_settled(deck, checked))}\n\n{verdict}"


def deck_json(deck: Deck, format: str | None = None, on: str | None = None) -> dict[str, object]:
    return {**_standing_json(deck, format, on), "entries": entries_as_json(_settled(deck, check(deck, format, on)))}


def edit_text(edit: Edit, format: str | None = None, on: str | None = None) -> str:
    return f"{changes_by_zone(edit.changes, edit.deck)}\n\n{_standing(edit.deck, format, on)}"


def edit_json(edit: Edit, format: str | None = None, on: str | None = None) -> dict[str, object]:
    return {"changes": [*map(change_json, edit.changes)], **_standing_json(edit.deck, format, on)}


def diff_text(diff: Diff, format: str | None = None, on: str | None = None) -> str:
    standings = [_standing(side, format, on) for side in (diff.before, diff.after)]
    return "\n".join([changes_by_zone(diff, diff.after), "", *standings])


def diff_json(diff: Diff, format: str | None = None, on: str | None = None) -> dict[str, object]:
    sides = {"old": _standing_json(diff.before, format, on), "new": _standing_json(diff.after, format, on)}
    return {"same": not diff, "changes": [*map(change_json, diff)], **sides}


def conversion_text(conversion: Conversion) -> str:
    return conversion.text


def conversion_json(conversion: Conversion) -> dict[str, object]:
    return asdict(conversion)


def check(deck: Deck, format: str | None, on: str | None) -> Validation | FormatError:
    """The work is done by now, so a format that does not suit is reported, not raised."""
    try:
        return validate(deck, format=format, on=on)
    except FormatError as error:
        return error


def _settled(deck: Deck, checked: Validation | FormatError) -> Deck:
    return checked.deck if isinstance(checked, Validation) else deck


def _standing(deck: Deck, format: str | None, on: str | None) -> str:
    """The deck's size and verdict in brief."""
    side = f" and {deck.size(Zone.SIDE)} in the sideboard" if deck.size(Zone.SIDE) else ""
    checked = check(deck, format, on)
    if isinstance(checked, Validation):
        verdict, errors = verdicts.verdict_line(checked), [error.message for error in checked.errors]
    else:
        verdict, errors = "not checked", [str(checked)]
    place = deck.file or described(None)
    heading = wrap(f"{place}: {counted(deck.size(), 'card')}{side}; {verdict}", hanging="  ")
    return "\n".join([heading, *(wrap(error, "  - ", "    ") for error in errors)])


def _standing_json(deck: Deck, format: str | None, on: str | None) -> dict[str, object]:
    checked = check(deck, format, on)
    unchecked = {"file": deck.file, "game": deck.game, "verdict": None, "legal": False}
    verdict = verdicts.as_json(checked) if isinstance(checked, Validation) else unchecked
    return {**verdict, "fingerprint": fingerprint(_settled(deck, checked))}
