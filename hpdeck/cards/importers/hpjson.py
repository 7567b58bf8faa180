"""hpjson, the community's data for the Wizards game: the whole pool, one set, or the rulings."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import count
from typing import Any, get_args

from pydantic import Field

from hpdeck.cards.importers.corrections import corrections_for
from hpdeck.cards.importers.identity import misspelt_as, set_named, spelling
from hpdeck.cards.importers.source import Amount, BanStatus, Label, Name, Prose, Row, Several, Source
from hpdeck.cards.model import LESSON_TYPES, CardSet, LessonType, Power, PrintedText, Printing, WizardsCard
from hpdeck.cards.names import normalise
from hpdeck.cards.pool import Pool

CARD_TYPES = ("Character", "Lesson", "Location", "Creature", "Item", "Spell", "Adventure", "Match", "Event")

_PRINTED_LIMIT = re.compile(r"build your deck\b.{0,30}?\bonly (?:put |have )?(\d{1,2})\b", re.IGNORECASE)
_SOLE_LESSON = re.compile(r"only provides Power for (.{1,40}?) cards", re.IGNORECASE)
_FETCHED = re.compile(r"search your deck for ([^.]{1,80}?) Lesson and put it into play", re.IGNORECASE)
_LESSON_SYMBOLS = dict(zip(LESSON_TYPES, ("[F]", "[C]", "[P]", "[Q]", "[T]"), strict=True))
_RELEASE = re.compile(r"(?P<month>\d\d?)[-/](?P<year>\d{4})|(?P<iso_year>\d{4})[-/](?P<iso_month>\d\d?)(?:[-/]\d\d?)?")


class Provided(Row):
    lesson: Name
    amount: Amount = 1


class Ruling(Row):
    ruling: Prose
    date: Label = ""
    source: Label = ""
    cards: Several[Label] = Field([])

    def __str__(self) -> str:
        credit = ", ".join(filter(None, [self.source, self.date]))
        return f"{self.ruling} ({credit})" if credit else self.ruling


class CardRow(Row):
    name: Name
    set_name: Name = Field(alias="setName")
    number: Name
    released: Label = Field("", alias="releaseDate")
    rarity: Label = ""
    artists: Several[Label] = Field([], alias="artist")
    types: Several[Label] = Field([], alias="type")
    subtypes: Several[Label] = Field([], alias="subTypes")
    lessons: Several[Label] = Field([], alias="lesson")
    cost: Amount = None
    damage: Amount = Field(None, alias="dmgEachTurn")
    health: Amount = None
    provides: Several[Provided] = Field([])
    image: Label = Field("", alias="imgSrc")
    legality: Label = Field("", alias="Legality")
    note: Prose = ""
    effect: Several[Prose] = Field([])
    to_solve: Prose = Field("", alias="toSolve")
    reward: Prose = ""
    to_win: Prose = Field("", alias="toWin")
    prize: Prose = ""
    flavour: Prose = Field("", alias="flavorText")
    rulings: Several[Ruling] = Field([])

    @property
    def rules(self) -> str:
        headed = {"To solve": self.to_solve, "Reward": self.reward, "To win": self.to_win, "Prize": self.prize}
        parts = [self.note, *self.effect, *(f"{heading}: {text}" for heading, text in headed.items() if text)]
        return "\n".join(filter(None, parts))

    @property
    def ban_flag(self) -> BanStatus | None:
        return next((status for status in get_args(BanStatus) if self.legality.casefold().startswith(status)), None)


def read_cards(rows: Sequence[Any], known: Pool) -> Source:
    source = Source("wizards")
    sets: dict[str, CardSet] = {}

    def read(fields: Any) -> None:
        row = CardRow.model_validate(fields)
        if row.set_name not in sets:
            sets[row.set_name] = _set_of(row, [*known.sets.values(), *sets.values()])
        card = card_from(row, sets[row.set_name].code)
        source.cards.append(card)
        if row.ban_flag:
            source.ban_flags[card.id] = row.ban_flag

    source.read_each(rows, "name", read)
    source.new_sets = [each for each in dict.fromkeys(sets.values()) if each.code not in known.sets]
    return source


def read_rulings(rows: Sequence[Any], known: Pool) -> Source:
    source = Source("wizards")

    def read(fields: Any) -> None:
        ruling = Ruling.model_validate(fields)
        source.rulings += [(name, str(ruling)) for name in ruling.cards]

    source.read_each(rows, "date", read)
    return source


def card_from(row: CardRow, set_code: str) -> WizardsCard:
    corrections = corrections_for("wizards")
    name = corrections.names.get(row.name, row.name)
    if not spelling(name):
        raise ValueError("name: holds no letter or digit")
    types, keywords = _types_and_keywords(row)
    lesson = _lesson_type(row.lessons[0]) if row.lessons else None
    provides = tuple(
        Power(lesson=_lesson_type(each.lesson), amount=each.amount) for each in row.provides if each.amount
    )
    if "Lesson" in types:
        provides, lesson = provides or _implied_power(row, lesson), None
    limit = _PRINTED_LIMIT.search(row.rules)
    artists = tuple(artist for credit in row.artists for artist in credit.split(", "))
    number = corrections.numbers.get(set_code, {}).get(name, row.number)
    return WizardsCard(
        id=name,
        name=name,
        types=types,
        keywords=keywords,
        cost=row.cost,
        lesson=lesson,
        damage=row.damage,
        health=row.health,
        provides=provides,
        fetches=_fetched_types(row) if "Lesson" in types else (),
        copy_limit=int(limit[1]) if limit else None,
        persons=(name,) if "Character" in types and "Unique" in keywords else (),
        image=row.image.rsplit(".", 1)[0] or None,
        printings=(Printing(set=set_code, number=number, rarity=row.rarity, artists=artists),),
        printed=PrintedText(rules=row.rules, flavour=row.flavour, rulings=tuple(map(str, row.rulings))),
    )


def _types_and_keywords(row: CardRow) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Types stray among the keywords, and two types come run together."""
    stated = [word for term in row.types for word in _split_types(term)]
    terms = corrections_for("wizards").our_terms([word for term in row.subtypes for word in _split_types(term)])
    types = tuple(dict.fromkeys([*stated, *(term for term in terms if term in CARD_TYPES)]))
    if not types:
        raise ValueError("type: none is given")
    return types, tuple(term for term in terms if term not in types)


def _split_types(term: str) -> list[str]:
    words = re.split("[ /]+", term.title())
    return words if set(words) <= set(CARD_TYPES) else [term[0].upper() + term[1:]]


def _lesson_type(name: str) -> LessonType:
    meant = misspelt_as(name, LESSON_TYPES)
    for lesson in LESSON_TYPES:
        if lesson == meant:
            return lesson
    raise ValueError(f"lesson: {name!r} is no Lesson type")


def _implied_power(row: CardRow, lesson: LessonType | None) -> tuple[Power, ...]:
    """A Lesson gives 1 Power of its type. Some state the type only in their text, and some have none."""
    if lesson is None and (stated := _SOLE_LESSON.search(row.rules)):
        lesson = _lesson_type(stated[1])
    return (Power(lesson=lesson, amount=1),) if lesson else ()


def _fetched_types(row: CardRow) -> tuple[LessonType, ...]:
    sought = " ".join(_FETCHED.findall(row.rules))
    return tuple(lesson for lesson, symbol in _LESSON_SYMBOLS.items() if symbol in sought or lesson in sought)


def _set_of(row: CardRow, sets: Sequence[CardSet]) -> CardSet:
    if known := set_named(row.set_name, sets):
        return known
    taken = {card_set.code for card_set in sets}
    # A set with no date is at least as new as the others, and must not be legal at earlier events.
    released = _release(row.released) or max(card_set.released or date.min for card_set in sets)
    return CardSet(
        code=next(code for code in _codes(row.set_name) if code not in taken), name=row.set_name, released=released
    )


def _release(text: str) -> date | None:
    if not (found := _RELEASE.fullmatch(text)):
        return None
    return date(int(found["year"] or found["iso_year"]), int(found["month"] or found["iso_month"]), 1)


def _codes(set_name: str) -> Iterator[str]:
    """Initials, as players make them: OOTP for Order of the Phoenix, LM2 for Lost Magic 2."""
    words = normalise(set_name).upper().removeprefix("THE ").split() or ["SET"]
    code = "".join(word if word.isdigit() else word[0] for word in words) if len(words) > 1 else words[0][:3]
    yield code
    yield from (f"{code}{number}" for number in count(2))
