"""Every field of the search language. To add one, add a line to the list in `build_fields`."""

import re
from collections.abc import Callable, Iterable, Iterator

from hpdeck.analysis.search.catalogue import Catalogue
from hpdeck.analysis.search.field_kinds import BadValueError, ChoiceField, Field, NumberField, TextField, as_typed
from hpdeck.analysis.search.likeness import likeness
from hpdeck.analysis.search.query import Query, Term
from hpdeck.cards.games import game_of
from hpdeck.cards.model import LESSON_TYPES, Card, LessonType, MovicCard, PrintedText, Printing
from hpdeck.cards.names import find_card, find_number, name_index
from hpdeck.errors import CardNotFoundError
from hpdeck.legality.formats import PLAYABLE, Status, bundled_formats
from hpdeck.wording import listed, quoted

Values = Callable[[Card, Printing], Iterable[str]]
Spellings = Iterator[tuple[str, str]]

_LESSON_SHORT_FORMS: dict[LessonType, tuple[str, ...]] = {
    "Care of Magical Creatures": ("CoMC", "CMC", "F"),
    "Charms": ("C",),
    "Transfiguration": ("TF",),
}
_JAPANESE_TYPES = {
    "キャラクター": "Character",
    "パートナー": "Partner",
    "アイテム": "Item",
    "魔法": "Magic",
    "場所": "Location",
    "ロケーション": "Location",
    "イベント": "Event",
}
_JAPANESE_KEYWORDS = {
    "P-Link": "Pリンク", "Haste": "速攻", "Charge": "突進", "Counterattack": "反撃", "Assist": "アシスト",
    "Always": "常時", "Enter": "エントリー", "Attack": "アタック", "Block": "ブロック", "Down": "ダウン",
    "Declare": "宣言", "Use": "使用", "Equip": "装備", "BREAK": "ブレイク", "Supporter": "サポーター",
}  # fmt: skip
_PRINTED_KEYWORDS = {"movic": _JAPANESE_KEYWORDS}
_ROLE_SYNONYMS = {
    "burn": "damage", "forced-draw": "mill", "tutor": "search", "healing": "heal", "prevent": "prevention",
    "actions": "extra-actions", "discount": "cost-reduction", "wipe": "sweep", "denial": "lesson-removal",
    "untap": "ready", "tap": "rest", "pump": "buff",
}  # fmt: skip
_RARITY_SHORT_FORMS = {"C": "Common", "U": "Uncommon", "R": "Rare"}
_MOST_SUGGESTED = 4
_BANNED: tuple[Status, ...] = ("banned", "banned as leader")


def build_fields(catalogue: Catalogue) -> dict[str, Field]:
    """The fields, under each of their names."""

    def choice(names: str, example: str, values: Values, fallback: ChoiceField | None = None) -> ChoiceField:
        """A field whose values are whatever the cards have."""
        return ChoiceField(names, example, _among(values), lambda: _own_spellings(catalogue, values), fallback=fallback)

    def formats(names: str, meaning: str, statuses: tuple[Status, ...]) -> ChoiceField:
        known = bundled_formats()
        return ChoiceField(
            names,
            ":revival",
            lambda card, _, name: catalogue.status(card, known[name]) in statuses,
            lambda: zip(known, known, strict=True),
            meaning=meaning,
        )

    def keywords(card: Card, _: Printing) -> tuple[str, ...]:
        return catalogue.keywords(card) + game_of(card).tags(card)

    subtype = choice("keyword", ":healing", keywords)
    ability = choice("ability", ":haste", lambda card, _: _ability_keywords(catalogue, card))
    fields = [
        NameField(catalogue),
        ChoiceField("type t", ":spell", _among(_types), lambda: _type_spellings(catalogue), fallback=subtype),
        choice("keyword k kw keywords subtype", ":healing", keywords, fallback=ability),
        ChoiceField("lesson l", ":charms", lambda card, _, lesson: lesson in lesson_types(card), _lesson_spellings),
        NumberField("cost c mv cmc", "<=3", lambda card, _: [card.cost]),
        EffectField(catalogue),
        ChoiceField(
            "does role",
            ":removal",
            lambda card, _, role: role in catalogue.roles(card).does,
            _role_spellings,
            meaning="it does",
        ),
        NumberField("deals", ">=8", lambda card, _: [catalogue.roles(card).deals]),
        LikeField(catalogue),
        ChoiceField("set s", ":qc", lambda _, printing, code: printing.set == code, lambda: _set_spellings(catalogue)),
        CollectorNumberField(),
        ChoiceField("rarity r", ":rare", _among(_rarity), lambda: _rarity_spellings(catalogue)),
        TextField("artist a", ":name", lambda _, printing: printing.artists),
        NumberField("damage dmg", ">=3", _stat("damage")),
        NumberField("health h", ">=3", _stat("health")),
        ChoiceField(
            "pl",
            ":charms",
            lambda card, _, lesson: any(power.lesson == lesson for power in game_of(card).powers(card)),
            _lesson_spellings,
            meaning="it provides",
        ),
        NumberField("pa", ">=2", lambda card, _: (power.amount for power in game_of(card).powers(card))),
        NumberField("ap", ">=4", _stat("ap")),
        NumberField("dp", ">=4", _stat("dp")),
        NumberField("mp", "=1", _stat("mp")),
        choice("tag", ":teacher", lambda card, _: game_of(card).tags(card)),
        ChoiceField(
            "plink p-link", ":slytherin", lambda card, _, link: link in _links(card), lambda: _link_spellings(catalogue)
        ),
        ChoiceField(
            "partner",
            ":Pt003",
            lambda card, _, number: _works_with(card, catalogue.partners[number]),
            lambda: _partner_spellings(catalogue),
            meaning="it works with",
        ),
        formats("format f legal", "it is legal in", PLAYABLE),
        formats("banned", "it is banned in", _BANNED),
        formats("restricted", "it is restricted in", ("restricted",)),
        choice("game g", ":movic", lambda card, _: [card.game]),
        _trait_field("is", catalogue, wanted=True),
        _trait_field("not", catalogue, wanted=False),
        PrintedField("flavour flavor ft", catalogue, lambda printed: [printed.flavour]),
        PrintedField("ruling rulings", catalogue, lambda printed: printed.rulings),
    ]
    by_name = {name: field for field in fields for name in field.names}
    for field in fields:
        if isinstance(field, NumberField):
            field.peers = by_name
    return by_name


class NameField(TextField):
    """What bare words search. A Movic number stands for its card."""

    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__("name n", ":harry", lambda card, _: game_of(card).names(card))
        self.catalogue = catalogue

    def _query(self, value: str, whole: bool) -> Term:
        if numbered := _numbered(value):
            return numbered
        term = super()._query(value, whole)
        term.name = value
        if whole:  # by the deck reader's own rules, so that an alias or "Charms Lessons" will do
            named = {card for pool in self.catalogue.pools.values() for card in name_index(pool).exact(value)}
            term.test = lambda card, _: card in named
        return term


class CollectorNumberField(NumberField):
    """Compares the figures at the end of a number, or finds one in full: 3a, 01-003."""

    def __init__(self) -> None:
        super().__init__("number num cn", ":9", lambda _, printing: [number_in_set(printing)])

    def _query(self, value: str, whole: bool) -> Query:
        if re.fullmatch(r"\d+[a-zA-Z]", value):
            return Term(lambda _, printing: printing.number.casefold() == value.casefold(), f"number is {value}")
        return _numbered(value) or super()._query(value, whole)


class EffectField(TextField):
    """Our own text, its keywords in Japanese too, and any printed rules."""

    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__("effect e o oracle text", ':"draw 2"', lambda card, _: _abilities(catalogue, card))
        self.catalogue = catalogue

    def _query(self, value: str, whole: bool) -> Term:
        if value not in _JAPANESE_KEYWORDS.values():
            self.catalogue.note_if_japanese(value)
        return super()._query(value, whole)


class LikeField(Field):
    """Replacements for one card."""

    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__("like", ":Stupefy")
        self.catalogue = catalogue

    def knows(self, value: str) -> bool:
        return any(name_index(pool).exact(value) for pool in self.catalogue.pools.values())

    def _query(self, value: str, whole: bool) -> Term:
        catalogue = self.catalogue
        try:
            model = find_card(value, game=catalogue.game)
        except CardNotFoundError as error:
            near = [f"like:{as_typed(card)}" for card in error.suggestions[:_MOST_SUGGESTED]]
            hint = f"Did you mean {listed(near, 'or')}?" if near else f"Try {self.example}."
            raise BadValueError(f"like takes one card, and {quoted(value)} is not one", hint) from error
        catalogue.models.append(model)
        return Term(lambda card, _: likeness(catalogue, model, card) > 0, f"it is like {model.short_name}")


class PrintedField(TextField):
    """The publisher's own words, which only imported card data has."""

    def __init__(self, names: str, catalogue: Catalogue, part: Callable[[PrintedText], Iterable[str]]) -> None:
        super().__init__(names, ":word", lambda card, _: part(card.printed) if card.printed else ())
        self.catalogue = catalogue

    def _query(self, value: str, whole: bool) -> Term:
        if not any(card.printed for card in self.catalogue.cards):
            raise BadValueError("hpdeck ships no printed text", "Fetch it with `hpdeck pool update` or `pool import`.")
        self.catalogue.note_if_japanese(value)
        return super()._query(value, whole)


def _trait_field(name: str, catalogue: Catalogue, *, wanted: bool) -> ChoiceField:
    traits: dict[str, Callable[[Card], bool]] = {
        "starter": lambda card: game_of(card).can_lead(card),
        "partner": lambda card: "Partner" in card.types,
        "unique": lambda card: "Unique" in card.keywords,
        "banned": lambda card: catalogue.status(card) in _BANNED,
        "restricted": lambda card: catalogue.status(card) == "restricted",
        "resource": lambda card: game_of(card).is_resource(card),
        "magic": lambda card: game_of(card).has_magic_icon(card),
        "plink": lambda card: bool(_links(card)),
        "modelled": lambda card: catalogue.text(card).modelled,
    }
    return ChoiceField(
        name,
        ":starter",
        lambda card, _, trait: traits[trait](card) == wanted,
        lambda: [*zip(traits, traits, strict=True), ("leader", "starter"), ("modeled", "modelled")],
        meaning="it is" if wanted else "it is not",
    )


def lesson_types(card: Card) -> list[LessonType]:
    """The type of Power that a card needs or, for a Lesson, gives."""
    if needed := game_of(card).lesson(card):
        return [needed]
    return [power.lesson for power in game_of(card).powers(card) if "Lesson" in card.types]


def number_in_set(printing: Printing) -> int | None:
    figures = re.findall(r"\d{1,9}", printing.number)
    return int(figures[-1]) if figures else None


def _numbered(value: str) -> Term | None:
    number = find_number(value)
    if number is None or number.rest:
        return None
    return Term(lambda card, printing: number.printing in (card.id, printing.number), f"number is {number.printing}")


def _among(values: Values) -> Callable[[Card, Printing, str], bool]:
    return lambda card, printing, value: value in values(card, printing)


def _stat(name: str) -> Callable[[Card, Printing], list[int | None]]:
    return lambda card, _: [getattr(card, name, None)]


def _abilities(catalogue: Catalogue, card: Card) -> list[str]:
    japanese = [word for word in _ability_keywords(catalogue, card) if not word.isascii()]
    return [*catalogue.text(card).text.splitlines(), *japanese, card.printed.rules if card.printed else ""]


def _ability_keywords(catalogue: Catalogue, card: Card) -> list[str]:
    words = [word for word, _ in catalogue.text(card).glossary]
    printed = _PRINTED_KEYWORDS.get(card.game, {})
    return words + [printed[word] for word in words if word in printed]


def _types(card: Card, _: Printing) -> tuple[str, ...]:
    return card.types


def _rarity(_: Card, printing: Printing) -> list[str]:
    return [printing.rarity]


def _links(card: Card) -> list[str]:
    return [link.value for link in game_of(card).plinks(card)]


def _works_with(card: Card, partner: MovicCard) -> bool:
    """Whether the card can go in that Partner's deck with every ability on."""
    if card.game != partner.game or card.starts_outside_deck:
        return False
    return all(map(partner.satisfies, game_of(card).plinks(card)))


def _own_spellings(catalogue: Catalogue, values: Values) -> Spellings:
    found = {value for card in catalogue.cards for printing in card.printings for value in values(card, printing)}
    return zip(found, found, strict=True)


def _role_spellings() -> Spellings:
    from hpdeck.engine.roles import ROLES

    yield from zip(ROLES, ROLES, strict=True)
    yield from _ROLE_SYNONYMS.items()


def _lesson_spellings() -> Spellings:
    for lesson in LESSON_TYPES:
        yield from ((spelling, lesson) for spelling in (lesson, *_LESSON_SHORT_FORMS.get(lesson, ())))


def _set_spellings(catalogue: Catalogue) -> Spellings:
    for pool in catalogue.pools.values():
        for code, card_set in pool.sets.items():
            yield from ((spelling, code) for spelling in card_set.spellings)


def _type_spellings(catalogue: Catalogue) -> Spellings:
    yield from _own_spellings(catalogue, _types)
    yield from _JAPANESE_TYPES.items()


def _rarity_spellings(catalogue: Catalogue) -> Spellings:
    yield from _own_spellings(catalogue, _rarity)
    yield from _RARITY_SHORT_FORMS.items()


def _link_spellings(catalogue: Catalogue) -> Spellings:
    yield from _own_spellings(catalogue, lambda card, _: _links(card))
    for partner in catalogue.partners.values():
        yield from ((name, partner.name) for name in game_of(partner).names(partner))
        yield from zip(partner.keywords, partner.keywords, strict=True)
        yield from zip(partner.keywords_ja, partner.keywords, strict=False)


def _partner_spellings(catalogue: Catalogue) -> Spellings:
    for partner in catalogue.partners.values():
        numbers = [printing.number for printing in partner.printings]
        yield from ((spelling, partner.id) for spelling in (partner.id, *numbers, *game_of(partner).names(partner)))
