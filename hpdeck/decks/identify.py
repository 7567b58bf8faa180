"""From what was typed for one card, without its count, to the card: by name in Wizards, by number in Movic."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

from hpdeck.cards.games import GAMES, Game
from hpdeck.cards.model import Card, GameKey
from hpdeck.cards.names import CardNumber, find_number, name_index, normalise
from hpdeck.cards.naming import name_language
from hpdeck.cards.pool import Pool, load_pool
from hpdeck.decks.deck import Entry, Zone
from hpdeck.decks.problems import Problem
from hpdeck.wording import listed, quoted

_UPDATE = "If the card is from a newer set, run `hpdeck pool update`."
_SHOWN_SUGGESTIONS = 3
_FINISHES = {"holo", "foil", "premium", "portrait", "parallel", "proxy", "promo", "alt", "art", "パラレル", "プロモ"}
_ROLES = {"mvp", "key", "staple", "tech", "wincon", "finisher", "ace"}
"""Words for what a card does in the deck. Some are as short as a set's code."""


class Fit(IntEnum):
    """How well a text names a card, best first."""

    EXACT = 0
    NOTED = 1
    """The name or number is exact, but something beside it is not."""
    LOOSE = 2
    NONE = 3


class Identity(NamedTuple):
    fit: Fit
    cards: tuple[Card, ...] = ()
    """More than one when the text is ambiguous."""
    printing: str | None = None
    problems: tuple[Problem, ...] = ()
    remarks: tuple[str, ...] = ()
    """What stood beside the name and was passed over."""
    spelt: tuple[str, ...] = ()
    """The pieces of the text that were taken as the card's name or number."""
    is_one_of: bool = False
    """The name fits each of several cards, as opposed to parts of the text that disagree."""

    @property
    def card(self) -> Card | None:
        return self.cards[0] if len(self.cards) == 1 else None


class CardFields(NamedTuple):
    """A card as the files with columns or keys give it."""

    name: str = ""
    number: str = ""
    set: str = ""


class CardReader(ABC):
    """How one game's cards are written in a list."""

    has_sideboard: bool
    leader_heading: str
    leader_zone: str
    field_names: tuple[str, ...]
    """The CardFields that we write."""

    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self.game: Game = GAMES[pool.game]
        self.names = name_index(pool)
        self.identify = lru_cache(maxsize=8192)(self._identify)
        self.knows = lru_cache(maxsize=8192)(self._knows)
        self.unknown = lru_cache(maxsize=1024)(self._unknown)

    @abstractmethod
    def _identify(self, text: str, set_name: str = "") -> Identity:
        """`set_name` is for files that keep the set apart from the name."""

    @abstractmethod
    def spell(self, entry: Entry) -> str:
        """The entry as we write it, without its count."""

    @abstractmethod
    def fields(self, entry: Entry) -> CardFields: ...

    @abstractmethod
    def read_fields(self, fields: CardFields) -> tuple[str, Identity]:
        """The text to keep for the entry, and the card."""

    @abstractmethod
    def _looks_newer(self, text: str) -> bool:
        """Whether an unknown card carries the mark of a set that the pool lacks."""

    @abstractmethod
    def _knows(self, text: str) -> bool:
        """A quick test, which allows for no typo, of whether the text names a card of this game."""

    def heading(self, zone: Zone) -> str:
        """What we write above the zone."""
        return {Zone.MAIN: "Main deck", Zone.SIDE: "Sideboard", Zone.TOKEN: "MP card"}.get(zone, self.leader_heading)

    def home(self, text: str, identity: Identity) -> Zone | None:
        """The zone that the card belongs in wherever it is listed, if there is one."""
        return None

    def as_leader(self, text: str, identity: Identity) -> Identity:
        """What the text means where only a leader can stand."""
        cards = identity.cards if identity.is_one_of else () if identity.cards else self.names.containing(text)
        leaders = tuple(filter(self.game.can_lead, cards))
        if len(leaders) != 1:
            return _one_of(text, leaders, f"cards that can be the {self.game.leader_word}") if leaders else identity
        message = f"Read {quoted(text)} as {leaders[0].label}, the only {self.game.leader_word} of that name."
        return _noted(Identity(Fit.LOOSE, leaders, spelt=identity.spelt), "assumed", message)

    def is_set(self, words: Sequence[str]) -> bool:
        """Whether these normalised words are a set's code or name."""
        return " ".join(words) in self._sets or "".join(words) in self._sets

    @cached_property
    def _sets(self) -> dict[str, str]:
        return {normalise(name): card_set.code for card_set in self.pool.sets.values() for name in card_set.spellings}

    def _unknown(self, text: str, leads: bool = False) -> Problem:
        similar = self.names.nearest(self._name_in(text), _SHOWN_SUGGESTIONS * (3 if leads else 1))
        similar = sorted(similar, key=lambda card: leads and not self.game.can_lead(card))[:_SHOWN_SUGGESTIONS]
        fix = f"Did you mean {listed((card.label for card in similar), 'or')}?" if similar else "Check the spelling."
        if not similar and (other := self._other_game_with(text)):
            fix = f"It is a card of the other game, {other}."
        if self._looks_newer(text) or not similar:
            fix += f" {_UPDATE}"
        role = f"the {self.game.leader_word} " if leads else ""
        message = f"No {self.game.key} card that hpdeck knows fits {role}{quoted(text)}."
        return Problem("unknown-card", "error", message, fix, suggestions=_ids(similar))

    def _other_game_with(self, text: str) -> GameKey | None:
        number = find_number(text)
        pools = (load_pool(game) for game in GAMES if game != self.game.key)
        return next(
            (pool.game for pool in pools if name_index(pool).exact(text) or (number and number.id in pool)), None
        )

    def _name_in(self, text: str) -> str:
        return text

    def _by_name(self, name: str) -> Identity:
        cards, exact = self.names.match(name)
        if len(cards) > 1:
            return _one_of(name, cards, "cards")
        if not cards:
            return Identity(Fit.NONE)
        if exact:
            return Identity(Fit.EXACT, cards, spelt=(name,))
        note = _warning("corrected", f"Read {quoted(name)} as {cards[0].label}.", cards[0])
        return Identity(Fit.LOOSE, cards, problems=(note,), spelt=(name,))


class WizardsReader(CardReader):
    has_sideboard = True
    leader_heading = "Starting Character"
    leader_zone = "starter"
    field_names = ("name", "set")

    _MARKS = (
        re.compile(r"(?P<name>.*\S)\s*[(\[{](?P<mark>[^()\[\]{}]*)[)\]}](?P<number>\s*#?\d+[a-z]?(?:/\d+)?)?"),
        re.compile(r"[(\[](?P<mark>[^()\[\]]*)[)\]]\s*(?P<name>.+)"),
        re.compile(r"(?P<name>.*\S)(?:\s[-–—|]+\s|\s[-<=]+>?\s|\t|;|\|)(?P<mark>.+)"),
        re.compile(r"(?P<name>.*\S)\s(?P<mark>#\d+|\d+/\d+)"),
    )
    _BARE_SET = re.compile(r"(?P<name>.*?\S)[\s,]+(?P<mark>\w+(?:[ -]#?\d+)?)")
    _SET_AND_NUMBER = re.compile(r"(?P<set>.*?)[\s,#:-]*(?:(?<![a-z])(?P<number>\d+)[a-z]?(?:/\d+)?)?", re.IGNORECASE)
    _SET_CODE = re.compile(r"[a-z][a-z0-9]{1,4}", re.IGNORECASE)
    _PART_OF_A_NAME = re.compile(r"\b(year|grade)\b", re.IGNORECASE)

    def spell(self, entry: Entry) -> str:
        if entry.card is None:
            return entry.text
        return f"{entry.card.name} ({entry.printing})" if entry.printing else entry.card.name

    def fields(self, entry: Entry) -> CardFields:
        return CardFields(entry.name, set=entry.printing or "")

    def read_fields(self, fields: CardFields) -> tuple[str, Identity]:
        name = fields.name or fields.number
        identity = self.identify(name, fields.set)
        return f"{name} ({fields.set})" if fields.set and not identity.cards else name, identity

    def _knows(self, text: str) -> bool:
        return any(self.names.exact(name) for name, _ in self._splits(text))

    def _identify(self, text: str, set_name: str = "") -> Identity:
        if not set_name and len(cards := self.names.exact(text)) == 1:
            return Identity(Fit.EXACT, cards, spelt=(text,))
        splits = list(self._splits(text))
        exact = [(name, marks) for name, marks in splits if self.names.exact(name)]
        for name, marks in exact or splits:
            identity = self._by_name(name)
            if identity.fit == Fit.NONE:
                continue
            # Beside a set that we lack, a near miss is more likely a new card than a typo.
            if not exact and (any(map(self._is_unknown_set, marks)) or (set_name and not self._set_in(set_name)[0])):
                break
            for mark in marks:
                identity = self._with_mark(identity, mark)
            return self._with_set(identity, set_name) if set_name else identity
        return Identity(Fit.NONE)

    def _splits(self, text: str) -> Iterator[tuple[str, list[str]]]:
        """The text as a name and the marks beside it, from the longest name to the shortest."""
        marks: list[str] = []
        for _ in range(4):
            yield text, marks
            found = next(filter(None, (pattern.fullmatch(text) for pattern in self._MARKS)), None)
            if not found and not ((found := self._BARE_SET.fullmatch(text)) and self._is_set_code(found["mark"])):
                return
            mark = f"{found['mark']} {found.groupdict().get('number') or ''}".strip()
            text, marks = found["name"], [mark, *marks]
            if self._PART_OF_A_NAME.search(mark):
                return

    def _with_mark(self, identity: Identity, mark: str) -> Identity:
        card = identity.card
        if card is None:
            return identity
        about_card = normalise(" ".join([*card.types, *card.keywords, *(p.rarity for p in card.printings)]))
        if set(normalise(mark).split()) <= _FINISHES | _ROLES | set(about_card.split()):
            return identity
        if (found := re.fullmatch(r"#(\d+)|(\d+)/\d{2,}", mark)) and (found[2] or self._has_number(card, found[1])):
            return identity
        if self._set_in(mark)[0]:
            return self._with_set(identity, mark)
        if not self._has_number(card, mark):
            identity = identity._replace(remarks=(*identity.remarks, mark))
        if self._is_unknown_set(mark):
            return self._with_set(identity, mark)
        if rivals := self.names.sharing_words(card, mark):
            return _ambiguous(f"{card.name} with {quoted(mark)} may be another card.", (*rivals, card))
        return _noted(identity, "assumed", f"Read {quoted(mark)} as a remark on {card.name}.")

    @staticmethod
    def _has_number(card: Card, number: str) -> bool:
        return any(number.lstrip("0") == printing.number for printing in card.printings)

    def _with_set(self, identity: Identity, mark: str) -> Identity:
        card = identity.card
        if card is None:
            return identity
        code, number = self._set_in(mark)
        numbers = [printing.number for printing in card.printings if printing.set == code]
        if numbers and (number is None or number.lstrip("0") in [known.rstrip("ab") for known in numbers]):
            return identity._replace(printing=code)
        real = listed(f"{printing.set} {printing.number}" for printing in card.printings)
        return _noted(identity, "corrected", f"{card.name} is {real}, not {quoted(mark)}; the name decides.")

    def _set_in(self, mark: str) -> tuple[str | None, str | None]:
        """The set code and the card's number in a mark such as `BS 9`."""
        if code := self._sets.get(normalise(mark)):
            return code, None
        found = self._SET_AND_NUMBER.fullmatch(mark) or {"set": mark, "number": None}
        glued = re.fullmatch(r"([a-z]+)(\d+)", mark, re.IGNORECASE)
        name, number = glued.groups() if glued else (found["set"], found["number"])
        return self._sets.get(normalise(name or "")), number

    def _is_set_code(self, mark: str) -> bool:
        return self._set_in(mark)[0] == re.split("[ -]", mark)[0].upper()

    def _is_unknown_set(self, mark: str) -> bool:
        found = self._SET_AND_NUMBER.fullmatch(mark)
        code = found["set"] if found else ""
        return bool(self._SET_CODE.fullmatch(code)) and code.lower() not in _FINISHES and not self._set_in(mark)[0]

    def _looks_newer(self, text: str) -> bool:
        return any(self._is_unknown_set(mark) for _, marks in self._splits(text) for mark in marks)

    def _name_in(self, text: str) -> str:
        return list(self._splits(text))[-1][0]


class MovicReader(CardReader):
    has_sideboard = False
    leader_heading = "Partner"
    leader_zone = "partner"
    field_names = ("number", "name")

    _BRACKETS = re.compile(r"[()\[\]{}【】〔〕「」『』《》〈〉<>\t|;]|\s[-–—/]\s")
    _RARITY = re.compile(r"(?<![\w'’])(?:N|C|U|R|SR|UR|ST|SP|PR|SEC|Pt|P)(?![\w'’])[★☆]?")
    _FRAME = re.compile(r"^[ ,:/]*(?:の(?=[ァ-ヺ一-龥]))?|(?:です)?[ ,:/。]*$")
    _HOMES = (("Pt", Zone.LEADER), ("MP-", Zone.TOKEN))

    def spell(self, entry: Entry) -> str:
        return f"{entry.printing or entry.card.id} {entry.card.name}" if entry.card else entry.text

    def fields(self, entry: Entry) -> CardFields:
        return CardFields(entry.name, (entry.printing or entry.card.id) if entry.card else "")

    def read_fields(self, fields: CardFields) -> tuple[str, Identity]:
        number = f"{fields.set}-{fields.number:0>3}" if fields.set and fields.number.isdecimal() else fields.number
        text = f"{number} {fields.name}".strip()
        return text, self.identify(text)

    def _knows(self, text: str) -> bool:
        return bool(find_number(text) or self.names.exact(" ".join(self._parts(text))))

    def home(self, text: str, identity: Identity) -> Zone | None:
        number = None if identity.cards else find_number(text)
        ids = [number.id] if number else _ids(identity.cards)
        return next((zone for start, zone in self._HOMES if ids and all(id_.startswith(start) for id_ in ids)), None)

    def _identify(self, text: str, set_name: str = "") -> Identity:
        number = find_number(text)
        if number is None:
            parts = self._parts(text)
            return self._by_name(parts[0] if len(parts) == 1 else text)
        if number.id not in self.pool or find_number(number.rest):
            return Identity(Fit.NONE)
        card = self.pool[number.id]
        identity = Identity(Fit.EXACT, (card,), number.printing if number.printing != number.id else None)
        if identity.printing and all(printing.number != number.printing for printing in card.printings):
            message = f"No printing {number.printing} is known; it counts as {card.label}."
            identity = _noted(identity, "corrected", message)
        return self._checked_against_name(identity, card, number)

    def _checked_against_name(self, identity: Identity, card: Card, number: CardNumber) -> Identity:
        names, parts = self.names, self._parts(number.rest)
        named = {part: names.match(part).cards or names.containing(part) or names.within(part) for part in parts}
        if not any(card in cards for cards in named.values()):
            for part, cards in named.items():
                if cards and not part.isdecimal():
                    return _ambiguous(f"{number.id} is {card.shown_name}, not {quoted(part)}.", (card, *cards))
        own = [part for part in parts if card in (*names.match(part).cards, *names.containing(part))]
        identity = identity._replace(spelt=(number.id, *own))
        for part, cards in named.items():
            if (card not in cards or _figures(part) - _figures(card.name)) and f"({part})" not in card.label:
                message = f"{quoted(part)} is not the name of {card.label}; the number decides."
                identity = _noted(identity, "corrected", message)
        return identity

    def _parts(self, text: str) -> list[str]:
        """The pieces between brackets that say more than a rarity or a finish."""
        parts = (self._FRAME.sub("", self._RARITY.sub("", part)) for part in self._BRACKETS.split(text))
        return [part for part in parts if not set(normalise(part).split()) <= _FINISHES]

    def _looks_newer(self, text: str) -> bool:
        return find_number(text) is not None

    def _name_in(self, text: str) -> str:
        number = find_number(text)
        return number.rest if number else text


def _ids(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple(card.id for card in cards)


def _figures(text: str) -> set[str]:
    return set(re.findall(r"\d+", text))


def _warning(code: str, message: str, card: Card) -> Problem:
    return Problem(code, "warning", message, f"If that is right, write `{card.id}`.", cards=(card.id,))


def _noted(identity: Identity, code: str, message: str) -> Identity:
    problems = (*identity.problems, _warning(code, message, identity.cards[0]))
    return identity._replace(fit=max(identity.fit, Fit.NOTED), problems=problems)


def _one_of(name: str, cards: Sequence[Card], what: str) -> Identity:
    return _ambiguous(f"{quoted(name)} fits {len(cards)} {what}.", cards)._replace(spelt=(name,), is_one_of=True)


def _ambiguous(message: str, cards: Sequence[Card]) -> Identity:
    fix = "Write the one that you mean:" + "".join(f"\n  {card.label}" for card in cards[:15])
    if len({card.name for card in cards}) == 1:
        fix += f'\nTo see what each does, run `hpdeck search "{cards[0].shown_name}" --game {cards[0].game} --text`.'
    problem = Problem("ambiguous-card", "error", message, fix, suggestions=_ids(cards))
    return Identity(Fit.LOOSE, tuple(cards), problems=(problem,))


_READERS: dict[GameKey, type[CardReader]] = {"wizards": WizardsReader, "movic": MovicReader}


@lru_cache(maxsize=8)
def _reader(pool: Pool, _language: str) -> CardReader:
    """A reader remembers its messages, and they name cards."""
    return _READERS[pool.game](pool)


def card_reader(game: GameKey) -> CardReader:
    return _reader(load_pool(game), name_language())
