"""What an empty count means: 1 in a list of the deck's cards, and 0 in a checklist of all that it could have."""

from collections.abc import Sequence

from hpdeck.decks.deck import LARGEST_SIDEBOARD, Zone
from hpdeck.decks.draft import Draft
from hpdeck.decks.problems import Problem, left_out
from hpdeck.decks.text.splitting import MOST_OF_A_DECK
from hpdeck.decks.zones import TypedItem
from hpdeck.wording import counted


def with_blanks_settled(items: list[TypedItem], blanks: Sequence[TypedItem], draft: Draft) -> list[TypedItem]:
    """The items less those of `blanks`, read as one copy so far, that are not played."""
    reader, size = draft.reader, draft.reader.game.deck_size
    lines = {item.line for item in blanks}
    main = [item for item in items if item.zone == Zone.MAIN and not reader.home(item.text, item.identity)]
    filled = [item for item in main if item.line not in lines]
    copies = sum(item.count for item in filled)
    is_checklist = copies >= MOST_OF_A_DECK and copies + len(blanks) > size + LARGEST_SIDEBOARD + 1
    blocks = {item.block for item in filled}  # rows that stand apart may be a sideboard
    among_filled = [item for item in main if item.line in lines and item.block in blocks]
    unplayed = list(blanks) if is_checklist else among_filled if copies == size else []
    leaders = [item for item in unplayed if any(map(reader.game.can_lead, item.identity.cards))]
    if len(leaders) == 1 and not any(item.zone == Zone.LEADER for item in items):
        unplayed.remove(leaders[0])
    out = tuple(item.line for item in unplayed if item.line)
    if unplayed:
        draft.left_out += unplayed
        what = f"{counted(len(unplayed), 'card')} with an empty count"
        reason = "the table looks like a checklist" if is_checklist else "the other counts make a full deck"
        is_sure = is_checklist and copies == size and len(unplayed) > len(filled)
        draft.problems.append(left_out(what, reason, in_doubt=not is_sure, lines=out))
    for line in sorted(filter(None, lines.difference(out))):
        draft.problems.append(Problem("assumed", "warning", "Took an empty count as 1.", "Fill it in.", lines=(line,)))
    gone = set(map(id, unplayed))
    return [item for item in items if id(item) not in gone]
