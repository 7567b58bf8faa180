"""Movic's official card list, which is in Japanese."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import Field, field_validator

from hpdeck.cards.importers.corrections import corrections_for
from hpdeck.cards.importers.identity import set_named, spelling
from hpdeck.cards.importers.source import Amount, Name, Prose, Row, Several, Source
from hpdeck.cards.model import CardSet, MovicCard, PLink, PrintedText, Printing
from hpdeck.cards.pool import Pool

_NUMBER = re.compile(r"(?P<id>(?:(?P<parent>[A-Z0-9]{1,6})-|Pt)[0-9]{3})(?P<variant>[a-z]? ?(?:\(holo\))?)")
_PLINK = re.compile(r"[PＰ]リンク((?:[^〔〕\n]{0,4}?(?:【[^】\n]*】|「[^」\n]*」))+)")
_LINKED = re.compile("【(?P<tag>[^】]*)】|「(?P<name>[^」]*)」")
_MP_PARENT = "MP"
_PROMOTIONAL = CardSet(code="PR", name="Promotional")


class Choice(Row):
    value: Name


class Answer(Row):
    question: Prose
    answer: Prose


class CardRow(Row):
    number: Name = Field(alias="cardNumber")
    name: Name = Field(alias="cardName")
    type: Choice = Field(alias="cardType")
    rarity: Choice | None = None
    cost: Amount = None
    mp: Amount = None
    ap: Amount = None
    dp: Amount = None
    text: Prose = ""
    tags: Several[Choice] = Field([])
    icons: Several[Choice] = Field([], alias="specialIcons")
    products: Several[Choice] = Field([])
    answers: Several[Answer] = Field([], alias="qas")

    @field_validator("number")
    @classmethod
    def _well_formed(cls, number: str) -> str:
        number = unicodedata.normalize("NFKC", number)
        if not _NUMBER.fullmatch(number):
            raise ValueError("not a card number such as 01-003a")
        return number

    def part(self, name: str) -> str:
        found = _NUMBER.fullmatch(self.number)
        assert found
        return found[name] or ""

    @property
    def product(self) -> str:
        return self.products[0].value if self.products else ""

    @property
    def own_set(self) -> str | None:
        """The set that the number itself names. Partners, MP cards and variants come in any product."""
        parent = self.part("parent")
        return parent if parent not in ("", _MP_PARENT) and not self.part("variant") else None


def read_cards(rows: Sequence[Any], known: Pool) -> Source:
    source = Source("movic")
    readable: list[CardRow] = []
    source.read_each(rows, "cardNumber", lambda fields: readable.append(CardRow.model_validate(fields)))
    by_product = _sets_by_product(readable, known)
    sets = {card_set.code: card_set for card_set in by_product.values()} | known.sets
    aliases = {card.name: card.aliases for card in known}
    for row in readable:
        code = row.own_set or by_product[row.product].code
        sets.setdefault(code, CardSet(code=code, name=f"Set {code}"))
        card = _card_from(row, code)
        source.cards.append(replace(card, aliases=aliases.get(card.name, ())))
    source.new_sets = [card_set for code, card_set in sets.items() if code not in known.sets]
    return source


def _sets_by_product(rows: Sequence[CardRow], known: Pool) -> dict[str, CardSet]:
    """A product that we do not know is the set whose code most of its cards carry."""
    parents: dict[str, Counter[str]] = {}
    for row in rows:
        parents.setdefault(row.product, Counter()).update(filter(None, [row.own_set]))
    sets = {}
    for product, counts in parents.items():
        code = max(counts, key=counts.__getitem__, default=None)
        by_code = (known.sets.get(code) or CardSet(code=code, name=product or f"Set {code}")) if code else _PROMOTIONAL
        sets[product] = set_named(product, known.sets.values()) or by_code
    return sets


def _card_from(row: CardRow, set_code: str) -> MovicCard:
    tags = [tag.value for tag in row.tags]
    rulings = tuple(f"Q: {each.question} A: {each.answer}" for each in row.answers)
    return MovicCard(
        id=row.part("id"),
        name=_english_name(row.name),
        name_ja=row.name,
        types=("MP" if row.part("parent") == _MP_PARENT else row.type.value,),
        keywords=corrections_for("movic").our_terms(tags),
        keywords_ja=tuple(tags),
        cost=row.cost,
        ap=row.ap,
        dp=row.dp,
        mp=row.mp,
        magic=any(icon.value == "Magic" for icon in row.icons),
        plinks=_plinks(row.text),
        printings=(Printing(set=set_code, number=row.number, rarity=row.rarity.value if row.rarity else ""),),
        printed=PrintedText(rules=row.text, rulings=rulings),
    )


def _english_name(japanese: str) -> str:
    """A pair is translated name by name. A name that we have no English for stays Japanese."""
    english = _english_names()
    parts = [english.get(spelling(part), "") for part in re.split("[＆&]", japanese)]
    return english.get(spelling(japanese)) or (" & ".join(parts) if all(parts) else japanese)


@cache
def _english_names() -> dict[str, str]:
    return {spelling(japanese): english for japanese, english in corrections_for("movic").names.items()}


def _plinks(text: str) -> tuple[PLink, ...]:
    links = []
    for linked in _LINKED.finditer("".join(_PLINK.findall(text))):
        if linked["name"]:
            links.append(PLink(kind="name", value=_english_name(linked["name"])))
        elif linked["tag"]:
            links += [PLink(kind="tag", value=tag) for tag in corrections_for("movic").our_terms([linked["tag"]])]
    return tuple(dict.fromkeys(links))
