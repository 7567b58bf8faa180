"""What a format settles of a reader's doubts, and which faults may be no more than those doubts."""

import re
from dataclasses import replace
from datetime import date

from hpdeck.cards.games import GAMES
from hpdeck.cards.model import Card
from hpdeck.cards.names import find_number, name_index
from hpdeck.cards.pool import load_pool
from hpdeck.decks.deck import LARGEST_SIDEBOARD, Deck, Entry, Zone
from hpdeck.decks.identify import card_reader
from hpdeck.decks.problems import Problem
from hpdeck.decks.text.count_marks import count_alone
from hpdeck.decks.text.markup import tidy
from hpdeck.legality.formats import Format
from hpdeck.wording import quoted

_NUMBER = re.compile(r"(?<![\d:/.-])\d\d?(?![\d:/]|-\d{3})")
_BETWEEN_CARDS = re.compile(r"[,;、]| and ")


def with_names_settled(deck: Deck, format: Format, day: date) -> Deck:
    """Take each ambiguous name as the only one of its cards that the format has. A ban rules no card out."""
    rules = format.on(day)

    def suits(card: Card, entry: Entry) -> bool:
        is_out = rules.exclusion(card, leading=entry.zone == Zone.LEADER)
        is_elsewhere = card.starts_outside_deck and entry.zone in (Zone.MAIN, Zone.SIDE)
        return not (is_out or is_elsewhere) and min(rules.releases(card).values()) <= day

    entries, problems = list(deck.entries), list(deck.problems)
    for index, entry in enumerate(entries):
        suitable = [card for card in entry.candidates if suits(card, entry)]
        doubt = len(suitable) == 1 and next((each for each in problems if _is_about(each, entry)), None)
        if doubt:
            card = suitable[0]
            message = (
                f"Read {quoted(entry.text)} as {card.label}, the only card of that name that suits {format.label}."
            )
            note = Problem("assumed", "warning", message, f"If that is right, write `{card.id}`.", (card.id,))
            entries[index] = replace(entry, card=card, candidates=())
            problems[problems.index(doubt)] = replace(note, lines=doubt.lines)
    return deck if problems == list(deck.problems) else replace(deck, entries=tuple(entries), problems=tuple(problems))


def _is_about(problem: Problem, entry: Entry) -> bool:
    is_here = problem.lines == ((entry.line,) if entry.line else ())
    return is_here and problem.code == "ambiguous-card" and problem.suggestions == tuple(c.id for c in entry.candidates)


def may_be_misread(problem: Problem, deck: Deck, deck_size: int) -> bool:
    """Whether the fault could go once a person has looked at the lines that hpdeck could not read."""
    unread = [each for each in deck.problems if each.code == "bad-line"]
    if problem.code == "sideboard-size":
        most = LARGEST_SIDEBOARD if card_reader(deck.game).has_sideboard else 0
        return any(deck.size(Zone.SIDE) - copies <= most for copies in _stray_copies(deck, Zone.SIDE))
    if problem.code in ("deck-size", "leader-count") and _lost_its_leader_to_a_stray(deck, deck_size):
        return True
    if problem.code == "leader-count" and not deck.zone(Zone.LEADER):
        pool = load_pool(deck.game)
        return any(GAMES[deck.game].can_lead(pool[card]) for each in unread for card in each.cards)
    if problem.code != "deck-size":
        return False
    # Taken as one copy for want of a count, an unknown name may be no card, or hold its count in some other form.
    unsure = [entry for entry in deck.zone(Zone.MAIN) if not entry.card and not _has_count(entry, deck)]
    if deck.size() > deck_size:
        return deck.size() - len(unsure) <= deck_size or deck.size() - deck_size in _stray_copies(deck, Zone.MAIN)
    lines = {line for each in unread for line in each.lines}
    texts = [*(deck.excerpts.get(line, "") for line in lines), *(entry.text for entry in unsure)]
    is_countless = 2 * len(lines) > len(deck.entries) >= deck.size() / 2
    singles = sum(not _has_count(entry, deck) for entry in deck.zone(Zone.MAIN))
    return is_countless or deck.size() + sum(_most_copies(text, singles) for text in texts) >= deck_size


def _stray_copies(deck: Deck, zone: Zone) -> set[int]:
    """How many copies the zone may owe to lines that resemble no card, such as `12 Grimmauld Road`."""
    names, sums = name_index(load_pool(deck.game)), {0}
    for entry in deck.zone(zone):
        text = entry.text
        if not (entry.card or entry.candidates or find_number(text) or names.resembles(text) or names.containing(text)):
            sums |= {copies + entry.count for copies in sums}
    return sums - {0}


def _lost_its_leader_to_a_stray(deck: Deck, deck_size: int) -> bool:
    """A leader with no heading is found only when the rest is a full deck."""
    known = [entry for entry in deck.zone(Zone.MAIN) if entry.card]
    may_lead = any(
        entry.count == 1 and entry.card and GAMES[deck.game].can_lead(entry.card) for entry in known[:1] + known[-1:]
    )
    return may_lead and not deck.zone(Zone.LEADER) and deck.size() - 1 - deck_size in _stray_copies(deck, Zone.MAIN)


def _most_copies(text: str, singles: int) -> int:
    """A count may be meant for every card on its line or, if it stands alone, for every card that has none."""
    if mark := count_alone(tidy(text)):
        return mark.copies * max(singles, 1)
    numbers = [int(number) for number in _NUMBER.findall(text)]
    return sum(numbers) + max(numbers, default=1) * len(_BETWEEN_CARDS.findall(text))


def _has_count(entry: Entry, deck: Deck) -> bool:
    line = deck.excerpts.get(entry.line or 0, "1")
    return entry.count > 1 or bool(_NUMBER.search(line.replace(entry.text, "")))
