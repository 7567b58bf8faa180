"""Reading a list as people type it, by taking it through each step in turn."""

import re
from typing import NamedTuple

from hpdeck.decks.accounting.sightings import Spotter
from hpdeck.decks.accounting.words import words_of
from hpdeck.decks.deck import Deck, Zone
from hpdeck.decks.draft import Draft, detect_game
from hpdeck.decks.passages import Role
from hpdeck.decks.source import Source
from hpdeck.decks.text.context import in_context
from hpdeck.decks.text.lines import Kind
from hpdeck.decks.text.page import Page, classify
from hpdeck.decks.text.placing import Placement, place
from hpdeck.decks.text.splitting import Typed, names_and_hint, split_decks, typed_lines
from hpdeck.decks.zones import settle
from hpdeck.errors import DeckFileError
from hpdeck.limits import MAX_LINE_CHARACTERS

_REVELIO_TITLE = re.compile(r"// (?P<name>.*) \((?P<format>Classic|Revival)\)", re.IGNORECASE)


class Listing(NamedTuple):
    """One deck, with what each step made of its lines."""

    typed: Typed
    page: Page
    placement: Placement
    deck: Deck


def read_listings(source: Source) -> list[Listing]:
    for number, text in source.lines.items():
        if len(text) > MAX_LINE_CHARACTERS:
            raise DeckFileError(f"line {number} is too long; the limit is {MAX_LINE_CHARACTERS:,} characters")
    return [_listing(source, typed) for typed in split_decks(typed_lines(source.lines))]


def _listing(source: Source, typed: Typed) -> Listing:
    reader = detect_game(*names_and_hint(typed.texts.values(), source.leader))
    draft = Draft(reader, source, list(typed.passages()))
    top = next((number for number, text in typed.texts.items() if text.startswith("//")), 0)
    if title := _REVELIO_TITLE.fullmatch(typed.texts.get(top, "")):
        draft.format = title["format"].lower()
        if any(text.casefold() == "// character" for text in typed.texts.values()) or not _is_heading(title[0], draft):
            draft.name, typed = title["name"], typed._replace(texts=typed.texts | {top: ""})
    page, placement = read_typed(typed, draft, Placement(Zone.MAIN))
    if all(line.kind in (Kind.BLANK, Kind.COMMENT, Kind.IGNORED) for line in page.lines.values()):
        spotter = Spotter(reader, source.searched_names)
        prose = (typed.texts[number] for number, line in page.lines.items() if line.kind == Kind.IGNORED)
        if any(each.cards and each.copies for text in prose for each in spotter.cards_in(words_of(text))):
            raise DeckFileError("its cards are inside sentences: give each a line of its own, such as `4 Accio`")
        raise DeckFileError("there is no decklist in it")
    settle(draft, placement.items, set(placement.headings))
    draft.name = draft.name or typed.author
    return Listing(typed, page, placement, draft.finish())


def _is_heading(text: str, draft: Draft) -> bool:
    return classify({1: text}, draft.reader, draft.budget).lines[1].kind == Kind.HEADING


def read_typed(typed: Typed, draft: Draft, start: Placement, *, has_top: bool = True) -> tuple[Page, Placement]:
    """Read lines into a draft, going on from `start`. `has_top`: they are the list's first, so may hold its title."""
    page = classify(typed.texts, draft.reader, draft.budget)
    if counts := {number for number, line in page.lines.items() if line.kind == Kind.COUNT}:
        draft.passages[:] = [each for each in draft.passages if each.line not in counts or each.role != Role.LINE]
    page = in_context(page, typed.texts, draft.reader, has_leader=bool(draft.source.leader), has_top=has_top)
    return page, place(page, typed.texts, draft, start)
