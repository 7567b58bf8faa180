"""The deck-building rules. To add one, write a function that yields Problems and mark it `@rule`."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date

from hpdeck.cards.games import GAMES
from hpdeck.cards.model import Card, PLink
from hpdeck.cards.pool import load_pool
from hpdeck.decks.deck import Deck, Entry, Zone
from hpdeck.decks.problems import Problem, Severity
from hpdeck.legality.formats import Format
from hpdeck.wording import counted, listed, sentence

Holdings = dict[Card, list[Entry]]


class Check:
    """One deck, held against one format on one day."""

    def __init__(self, deck: Deck, format: Format, day: date) -> None:
        self.deck = deck
        self.day = day
        self.format = format.name
        self.rules = format.on(day)
        self.game = GAMES[deck.game]
        self.sets = load_pool(deck.game).sets
        self.leader = deck.leader if deck.size(Zone.LEADER) == 1 else None
        self.everything = self.holdings(*Zone)
        # A sideboard where none is allowed is one fault: its cards break no copy limit as well.
        self.playable = self.holdings(Zone.MAIN, Zone.SIDE) if self.rules.sideboard_size else self.holdings(Zone.MAIN)

    def holdings(self, *zones: Zone) -> Holdings:
        """The entries of each identified card in the zones."""
        holdings = defaultdict(list)
        for entry in self.deck.entries:
            if entry.card is not None and entry.zone in zones:
                holdings[entry.card].append(entry)
        return dict(holdings)


Rule = Callable[[Check], Iterator[Problem]]
RULES: list[Rule] = []


def rule(function: Rule) -> Rule:
    RULES.append(function)
    return function


@rule
def deck_size(check: Check) -> Iterator[Problem]:
    size, wanted = check.deck.size(), check.rules.deck_size
    unread = sum(problem.code == "bad-line" for problem in check.deck.problems)
    # The missing cards may be on the lines that could not be read, which are reported already.
    if wanted - unread * check.rules.copy_limit <= size and (size <= wanted or check.rules.larger_decks):
        return
    yield _error(
        "deck-size",
        f"the main deck has {counted(size, 'card')}; {check.format} needs {check.rules.size_in_words}",
        f"{'add' if size < wanted else 'remove'} {counted(abs(size - wanted), 'card')}"
        + (", or put a `Sideboard:` line above those that are the sideboard" if _may_hide_sideboard(check) else ""),
    )


@rule
def sideboard_size(check: Check) -> Iterator[Problem]:
    size, limit = check.deck.size(Zone.SIDE), check.rules.sideboard_size
    if size > limit:
        allowance = f"allows up to {limit} on {check.day}" if limit else "has no sideboard"
        yield Problem(
            "sideboard-size",
            "error",
            f"The sideboard has {counted(size, 'card')}; {check.format} {allowance}.",
            f"Remove {counted(size - limit, 'card')} from it." if limit else "Remove the sideboard.",
            lines=_lines(check.deck.zone(Zone.SIDE)),
        )


@rule
def one_leader(check: Check) -> Iterator[Problem]:
    word, leaders = check.game.leader_word, check.deck.zone(Zone.LEADER)
    if not leaders:
        yield _error(
            "leader-count",
            f"the list names no {word}; a deck needs exactly one, outside its {check.rules.deck_size} cards",
            f"name one under a `{check.game.leader_option.lstrip('-').title()}:` line",
        )
    elif _copies(leaders) != 1:
        message = f"the list names {counted(_copies(leaders), word)}; a deck needs exactly one"
        yield _error("leader-count", message, "keep one", leaders)


@rule
def eligible_leader(check: Check) -> Iterator[Problem]:
    if check.leader and not check.game.can_lead(check.leader):
        yield _error(
            "leader-ineligible",
            f"{check.leader.label} cannot be the {check.game.leader_word}: it is not {check.game.leader_kind}",
            f"choose {check.game.leader_kind}",
            check.deck.zone(Zone.LEADER),
        )


@rule
def cards_outside_the_deck(check: Check) -> Iterator[Problem]:
    for card, entries in check.playable.items():
        if card.starts_outside_deck:
            message = f"{card.label} cannot be one of the {check.rules.deck_size}: it starts the game outside the deck"
            yield _error("wrong-zone", message, "replace it with another card", entries)


@rule
def one_token(check: Check) -> Iterator[Problem]:
    tokens = check.deck.zone(Zone.TOKEN)
    if _copies(tokens) > 1:
        message = f"the list has {_copies(tokens)} MP cards; it may name one, outside the deck"
        yield _error("copy-limit", message, "keep one, or leave them all out", tokens)


@rule
def tokens_only(check: Check) -> Iterator[Problem]:
    for card, entries in check.holdings(Zone.TOKEN).items():
        if check.game.can_lead(card) or not card.starts_outside_deck:
            yield _error("wrong-zone", f"{card.label} is listed as the MP card, and is not one", "move it", entries)


@rule
def copy_limits(check: Check) -> Iterator[Problem]:
    for card, entries in check.playable.items():
        if card.id in check.rules.banned or card.id in check.rules.restricted or card.starts_outside_deck:
            continue  # a stricter rule speaks for these
        if check.game.is_basic(card):
            continue
        if card.copy_limit is not None and card.copy_limit <= check.rules.copy_limit:
            yield from _at_most(card.copy_limit, "copy-limit", card, entries, "the card itself sets a limit of")
        else:
            yield from _at_most(check.rules.copy_limit, "copy-limit", card, entries, f"{check.format} allows")


@rule
def restrictions(check: Check) -> Iterator[Problem]:
    for card, entries in check.playable.items():
        if card.id in check.rules.restricted:
            reason = f"it is restricted in {check.format}{_since(check.rules.restricted[card.id])}, so the limit is"
            yield from _at_most(1, "restricted", card, entries, reason)


@rule
def bans(check: Check) -> Iterator[Problem]:
    for card, entries in check.everything.items():
        leading = [entry for entry in entries if entry.zone == Zone.LEADER]
        another_leader = f"choose another {check.game.leader_word}"
        if card.id in check.rules.banned:
            message = f"{card.label} is banned in {check.format}{_since(check.rules.banned[card.id])}"
            yield _error("banned", message, another_leader if leading == entries else "replace every copy", entries)
        elif leading and card.id in check.rules.banned_leaders:
            since = _since(check.rules.banned_leaders[card.id])
            message = f"{card.label} is banned as {check.game.leader_word} in {check.format}{since}"
            yield _error("banned", message, another_leader, leading)


@rule
def cards_in_format(check: Check) -> Iterator[Problem]:
    opening = min(each.released or date.min for each in check.sets.values())
    if check.day < opening:
        message = f"the game is not yet released on {check.day}: its first cards are legal from {opening}"
        yield _error("not-in-format", message, f"check it for a day from {opening} on")
        return
    for card, entries in check.everything.items():
        releases = check.rules.releases(card)
        in_the_deck = [entry for entry in entries if entry.zone != Zone.LEADER]
        excluded_anywhere = check.rules.exclusion(card, leading=True)
        exclusion = check.rules.exclusion(card) if in_the_deck else excluded_anywhere
        at_fault = entries if excluded_anywhere else in_the_deck
        if exclusion == "allowed":
            message = f"{card.label} is not on the list of cards that {check.format} allows"
            yield _error("not-in-format", message, "replace it with a card from the list", at_fault)
        elif exclusion == "rarities":
            own = listed(dict.fromkeys(each.rarity for each in card.printings if check.rules.admits(each.set)))
            wanted = listed(sorted(check.rules.rarities or ()), "or")
            message = f"{card.label} is {own}; {check.format} allows only cards printed as {wanted}"
            yield _error("not-in-format", message, "replace it with one of those", at_fault)
        elif exclusion:
            names = listed(dict.fromkeys(check.sets[printing.set].name for printing in card.printings))
            message = f"{card.label} is from {names}, which {check.format} does not include"
            yield _error("not-in-format", message, "replace it with a card from the format's sets", entries)
        elif min(releases.values()) > check.day:
            first = check.sets[min(releases, key=releases.__getitem__)]
            message = f"{card.label} is not yet released on {check.day}: {first.name} is legal from {first.released}"
            yield _error("not-in-format", message, "replace it with an older card", entries)


@rule
def same_person_as_leader(check: Check) -> Iterator[Problem]:
    if check.leader is None:
        return
    for card, entries in check.playable.items():
        if set(check.game.persons(card)) & set(check.game.persons(check.leader)):
            yield _warning(
                "unique-conflict",
                f"{card.label} can never be played: it is the same person as the {check.game.leader_word}, "
                f"{check.leader.label}, who is Unique and never leaves play",
                "replace it, unless you mean only to discard it",
                entries,
            )


@rule
def power_for_every_card(check: Check) -> Iterator[Problem]:
    def given(cards: Iterable[Card]) -> set[str]:
        return {power.lesson for card in cards for power in check.game.powers(card)}

    # A sideboard may bring its own Lessons.
    power = {Zone.MAIN: given(check.holdings(Zone.MAIN, Zone.LEADER)), Zone.SIDE: given(check.everything)}
    stranded: dict[str, list[Entry]] = defaultdict(list)
    for card, entries in check.playable.items():
        if (needed := check.game.lesson(card)) and card.cost is not None:
            stranded[needed] += [entry for entry in entries if needed not in power[entry.zone]]
    for lesson, entries in stranded.items():
        if entries:
            message = f"nothing in the deck gives {lesson} Power, which is needed to play {_names(entries)}"
            yield _warning("no-power", message, f"add {lesson} Lessons", entries)


@rule
def partner_turns_on_plinks(check: Check) -> Iterator[Problem]:
    partner = check.leader
    if not (partner and check.game.can_lead(partner)):
        return
    unmet: dict[PLink, list[Entry]] = defaultdict(list)
    for card, entries in check.playable.items():
        for link in check.game.plinks(card):
            if not check.game.turns_on(partner, link):
                unmet[link] += entries
    for link, entries in unmet.items():
        message = f"{partner.short_name} as Partner never turns on the P-Link of {_names(entries)}"
        fix = f"choose a Partner with the {link.kind} {link.value}, or play without that ability"
        yield _warning("p-link-off", message, fix, entries)


@rule
def ban_list_covers_the_day(check: Check) -> Iterator[Problem]:
    known_through = check.rules.bans_known_through
    if known_through and check.day > known_through:
        message = f"the {check.format} ban list is known good through {known_through}; it may have changed since"
        yield _warning("stale-bans", message, "check the organiser's current list")


def _at_most(limit: int, code: str, card: Card, entries: Sequence[Entry], reason: str) -> Iterator[Problem]:
    copies = _copies(entries)
    if copies > limit:
        spread = " over main deck and sideboard" if len({entry.zone for entry in entries}) > 1 else ""
        message = f"{copies} copies of {card.label}{spread}; {reason} {limit}"
        yield _error(code, message, f"remove {counted(copies - limit, 'copy', 'copies')}", entries)


def _may_hide_sideboard(check: Check) -> bool:
    return (
        not check.deck.zone(Zone.SIDE) and 1 < check.deck.size() - check.rules.deck_size <= check.rules.sideboard_size
    )


def _error(code: str, message: str, fix: str, entries: Sequence[Entry] = ()) -> Problem:
    return _problem(code, "error", message, fix, entries)


def _warning(code: str, message: str, fix: str, entries: Sequence[Entry] = ()) -> Problem:
    return _problem(code, "warning", message, fix, entries)


def _problem(code: str, severity: Severity, message: str, fix: str, entries: Sequence[Entry]) -> Problem:
    cards = tuple(dict.fromkeys(entry.card.id for entry in entries if entry.card))
    return Problem(code, severity, sentence(message), sentence(fix), cards, _lines(entries))


def _copies(entries: Iterable[Entry]) -> int:
    return sum(entry.count for entry in entries)


def _lines(entries: Iterable[Entry]) -> tuple[int, ...]:
    return tuple(sorted({entry.line for entry in entries if entry.line is not None}))


def _names(entries: Iterable[Entry]) -> str:
    return listed(dict.fromkeys(entry.card.short_name for entry in entries if entry.card))


def _since(day: date | None) -> str:
    return f" since {day}" if day else ""
