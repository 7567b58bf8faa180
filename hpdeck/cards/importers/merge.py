"""Adding a source to the user's imported data. Bundled facts are never changed, so our corrections survive."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, cast

from hpdeck.cards.games import game_of
from hpdeck.cards.importers.corrections import corrections_for
from hpdeck.cards.importers.identity import Register
from hpdeck.cards.importers.reconcile import GAME_FACTS, Opinion, comparable, is_blank, reconcile, worded
from hpdeck.cards.importers.source import BanStatus, Source
from hpdeck.cards.model import CUT_OFF, Card, CardSet, PrintedText, Printing, WizardsCard
from hpdeck.cards.names import normalise
from hpdeck.cards.pool import Pool, extended
from hpdeck.cards.store import Imported


class Disagreement(NamedTuple):
    """A fact on which the data differs from us. Ours stands."""

    card: str
    fact: str
    ours: str
    theirs: str


@dataclass(frozen=True)
class Changes:
    """Cards are given by id."""

    new_sets: tuple[CardSet, ...]
    new_cards: tuple[str, ...]
    revised: tuple[str, ...]
    """Cards imported earlier whose facts have changed."""
    reprinted: tuple[str, ...]
    texts: tuple[str, ...]
    """Cards whose printed text, flavour or rulings have changed."""
    respelt: dict[str, str]
    """A spelling that we did not know -> the card that it was taken for."""
    disagreements: tuple[Disagreement, ...]
    skipped: tuple[str, ...]


class Merged(NamedTuple):
    imported: Imported
    changes: Changes
    ban_flags: dict[str, BanStatus]


def merge(source: Source, bundled: Pool, stored: Imported) -> Merged:
    before = extended(bundled, stored)
    register = Register(before)
    rows: defaultdict[str, list[Card]] = defaultdict(list)
    for row in source.cards:
        rows[register.enrol(row)].append(row)

    own_cards = {card.id: replace(card, printed=None) for card in before if card.id not in bundled}
    reprints = dict(stored.reprints)
    persons = {person for card in before for person in game_of(card).persons(card)}
    for card_id, about in rows.items():
        if card_id not in bundled:
            own_cards[card_id] = _with_known_persons(_own_card(card_id, about, own_cards.get(card_id)), persons)
        elif unseen := _unseen_printings(before[card_id], about):
            reprints[card_id] = (*reprints.get(card_id, ()), *unseen)

    printed, skipped = dict(stored.printed), list(source.skipped)
    texts = [(card_id, row.printed) for card_id, about in rows.items() for row in about if row.printed]
    for name, ruling in source.rulings:
        if ruled := register.identify_name(name):
            texts.append((ruled, PrintedText(rulings=(ruling,))))
        else:
            skipped.append(f"a ruling on {name!r}, which is no card that we know")
    for card_id, text in texts:
        vetted = replace(text, rules=corrections_for(source.game).vetted_rules(card_id, text.rules))
        printed[card_id] = _better_text(printed.get(card_id, PrintedText()), vetted)

    used = {
        each.set for group in (*reprints.values(), *(card.printings for card in own_cards.values())) for each in group
    }
    sets = [each for each in (*before.sets.values(), *source.new_sets) if each.code in used - bundled.sets.keys()]
    imported = replace(
        stored,
        sets=tuple(sets),
        cards=tuple(own_cards.values()),
        reprints=reprints,
        printed={card_id: text for card_id, text in printed.items() if text != PrintedText()},
    )
    changes = _changes(bundled, before, extended(bundled, imported), rows, skipped)
    flags = {
        card_id: source.ban_flags[row.id] for card_id in rows for row in rows[card_id] if row.id in source.ban_flags
    }
    return Merged(imported, changes, flags)


def _own_card(card_id: str, rows: Sequence[Card], earlier: Card | None) -> Card:
    """A card that we do not bundle. The new rows outrank an earlier import, except where they are blank."""
    opinions = [Opinion("new", "1", row) for row in rows] + ([Opinion("earlier", "0", earlier)] if earlier else [])
    card = reconcile(sorted(opinions, key=lambda opinion: opinion.card.id != card_id))
    # A stable order, so that reading the same data again changes nothing.
    printings = sorted(card.printings, key=lambda printing: printing.place)
    return replace(card, source_notes=(), aliases=tuple(sorted(card.aliases)), printings=tuple(printings))


def _with_known_persons(card: Card, persons: set[str]) -> Card:
    """`Neville, Herbologist` is taken for the one known person who is called Neville."""
    if not game_of(card).persons(card):
        return card
    called = re.split(r",| the ", card.name)[0]
    found = []
    for name in re.split(" & | and ", called):
        words = set(normalise(name).split()) - {"professor"}
        fitting = [person for person in persons - {card.name} if words <= set(normalise(person).split())]
        found += fitting if len(fitting) == 1 else []
    return replace(cast("WizardsCard", card), persons=tuple(found)) if found else card


def _unseen_printings(card: Card, rows: Iterable[Card]) -> list[Printing]:
    held = {printing.place for printing in card.printings}
    return list({each.place: each for row in rows for each in row.printings if each.place not in held}.values())


def _better_text(old: PrintedText, new: PrintedText) -> PrintedText:
    # Some copies of the data have lost their curly quotes and accents, so a ruling is known by its other letters.
    rulings: dict[str, str] = {}
    for ruling in (*old.rulings, *new.rulings):
        key = re.sub(r"[\W_\xc0-\xff]", "", ruling)
        rulings[key] = _better(rulings.get(key, ""), ruling)
    return PrintedText(
        rules=_better(old.rules, new.rules), flavour=_better(old.flavour, new.flavour), rulings=tuple(rulings.values())
    )


def _better(old: str, new: str) -> str:
    """The newer text, unless it is blank or more damaged."""
    return max(new, old, key=lambda text: (bool(text), not text.endswith(CUT_OFF), "\ufffd" not in text))


def _changes(bundled: Pool, before: Pool, after: Pool, rows: dict[str, list[Card]], skipped: list[str]) -> Changes:
    kept = [(before[card.id], card) for card in after if card.id in before]
    return Changes(
        new_sets=tuple(card_set for code, card_set in after.sets.items() if code not in before.sets),
        new_cards=tuple(card.id for card in after if card.id not in before),
        revised=tuple(
            new.id for old, new in kept if any(getattr(old, f, None) != getattr(new, f, None) for f in GAME_FACTS)
        ),
        reprinted=tuple(new.id for old, new in kept if len(new.printings) > len(old.printings)),
        texts=tuple(new.id for old, new in kept if old.printed != new.printed),
        respelt={
            row.id: card_id
            for card_id, about in rows.items()
            for row in about
            if row.id != card_id and (card_id not in before or row.id not in before[card_id].aliases)
        },
        disagreements=tuple(
            dict.fromkeys(
                found for card in bundled for row in rows.get(card.id, ()) for found in _disagreements(card, row)
            )
        ),
        skipped=tuple(dict.fromkeys(skipped)),
    )


def _disagreements(card: Card, row: Card) -> Iterator[Disagreement]:
    """Leaves out blanks, and values that we have already weighed."""
    for fact in GAME_FACTS:
        ours, theirs = getattr(card, fact, None), getattr(row, fact, None)
        if fact == "keywords":
            theirs = tuple(word for word in row.keywords if word not in game_of(card).errata_keywords(card))
        weighed = any(note.startswith(f"{fact}:") and f" {worded(theirs)} (" in note for note in card.source_notes)
        if not is_blank(theirs) and comparable(ours) != comparable(theirs) and not weighed:
            yield Disagreement(card.id, fact, worded(ours), worded(theirs))
