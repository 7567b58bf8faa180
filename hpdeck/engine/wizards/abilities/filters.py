"""Which cards an ability means. Filters combine with `&`, `|` and `~`."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Collection, Sequence
from typing import Final, NamedTuple

from hpdeck.engine.wizards.abilities.amounts import RELATIONS, Fixed, Number, amount
from hpdeck.engine.wizards.abilities.selection import Group
from hpdeck.engine.wizards.card import Face
from hpdeck.engine.wizards.hooks import Context
from hpdeck.engine.wizards.memo import Memo
from hpdeck.engine.wizards.nodes import READS_CHOICE, READS_IT, Node
from hpdeck.engine.wizards.state import Piece
from hpdeck.engine.wizards.terms import EVERY_TYPE, LESSON_TYPES, PLAY
from hpdeck.engine.wizards.voice import Voice, plural
from hpdeck.wording import listed


class Words(NamedTuple):
    before: tuple[str, ...] = ()
    noun: str = ""
    after: tuple[str, ...] = ()


class Filter(Node):
    share = 0.3
    """Roughly how many of a deck's cards pass it."""
    types = EVERY_TYPE
    """The card types that can pass it."""
    lessons_only = False
    spares_starters = False
    verdicts: Memo[Face, bool] | None = None
    """By face, for a filter that looks at nothing else."""

    def keep(self, context: Context, pieces: Sequence[Piece]) -> list[Piece]:
        verdicts = self.verdicts
        assert verdicts is not None
        return [piece for piece in pieces if verdicts[piece.face]]

    @abstractmethod
    def words(self, voice: Voice, many: bool) -> Words: ...

    def opposite(self, voice: Voice, many: bool) -> Words:
        return Words(after=(f"other than {self.text(voice)}",))

    def noun(self, voice: Voice, many: bool, place: str = "") -> str:
        before, noun, after = self.words(voice, many)
        if "non-starting" in before and "Character" not in noun:
            before = tuple(word for word in before if word != "non-starting")
            after += ("(not the starting Character)",)
        return " ".join(filter(None, (*before, noun or ("cards" if many else "card"), place, *after)))

    def text(self, voice: Voice) -> str:
        return self.noun(voice, many=True)

    def one(self, voice: Voice, place: str = "") -> str:
        """`an Item`, `another Creature`."""
        if voice.several:
            return f"1 or more {self.noun(voice, many=True, place=place)}"
        noun = self.noun(voice, many=False, place=place)
        if noun.startswith("other "):
            return f"an{noun}"
        return f"{'an' if noun[0] in 'AEIOaeio' else 'a'} {noun}"

    def __and__(self, other: Filter) -> Filter:
        return Both(self, other)

    def __or__(self, other: Filter) -> Filter:
        return Either(*(self.filters if isinstance(self, Either) else (self,)), other)

    def __invert__(self) -> Filter:
        return Except(self)


class _Any(Filter):
    share = 1.0

    def __init__(self) -> None:
        self.verdicts = Memo(lambda face: True)

    def keep(self, context: Context, pieces: Sequence[Piece]) -> list[Piece]:
        return list(pieces)

    def words(self, voice: Voice, many: bool) -> Words:
        return Words()


class Keyword(Filter):
    share = 0.15

    def __init__(self, word: str, trait: str | None = None) -> None:
        self.word, self.trait = word, trait or word
        self.verdicts = Memo(lambda face: self.trait in face.traits)

    def keep(self, context: Context, pieces: Sequence[Piece]) -> list[Piece]:
        trait = self.trait
        return [piece for piece in pieces if trait in piece.face.traits]

    def words(self, voice: Voice, many: bool) -> Words:
        return Words(before=(self.word,))

    def opposite(self, voice: Voice, many: bool) -> Words:
        return Words(before=(f"non-{self.word}",))


class Kind(Keyword):
    """A card type, or a type of Lesson."""

    def __init__(self, word: str) -> None:
        super().__init__(word)
        self.lessons_only = word.endswith("Lesson")
        self.types = frozenset(("Lesson" if self.lessons_only else word,))
        self.spares_starters = word not in ("Character", "Creature")
        self.share = 0.35 if self.lessons_only or word == "Spell" else 0.15

    def words(self, voice: Voice, many: bool) -> Words:
        return Words(noun=plural(self.word) if many else self.word)


class Called(Keyword):
    share = 0.05

    def __init__(self, name: str) -> None:
        super().__init__(name, f"named {name}")

    def words(self, voice: Voice, many: bool) -> Words:
        return Words(noun=f"cop{'ies' if many else 'y'} of {self.word}")

    def opposite(self, voice: Voice, many: bool) -> Words:
        return Words(after=(f"other than {self.word}",))


class Both(Filter):
    def __init__(self, first: Filter, second: Filter) -> None:
        self.first, self.second = first, second
        self.share = max(0.05, min(first.share, second.share) * 0.8)
        self.types = first.types & second.types
        self.lessons_only = first.lessons_only or second.lessons_only
        self.spares_starters = first.spares_starters or second.spares_starters
        if (one := first.verdicts) is not None and (other := second.verdicts) is not None:
            self.verdicts = Memo(lambda face: one[face] and other[face])

    def keep(self, context: Context, pieces: Sequence[Piece]) -> list[Piece]:
        if self.verdicts is not None:
            return super().keep(context, pieces)
        kept = self.first.keep(context, pieces)
        return kept and self.second.keep(context, kept)

    def words(self, voice: Voice, many: bool) -> Words:
        first, second = self.first.words(voice, many), self.second.words(voice, many)
        is_keyword = "".join(first.before)[:1].isupper() and not (first.noun or first.after)
        if is_keyword and second.noun and isinstance(self.second, Either):  # it is said of each type
            return Either(*[Both(self.first, part) for part in self.second.filters]).words(voice, many)
        before = sorted(first.before + second.before, key=lambda word: (word != "other", not word.startswith("non-")))
        return Words(tuple(before), first.noun or second.noun, first.after + second.after)


class Either(Filter):
    def __init__(self, *filters: Filter) -> None:
        self.filters = filters
        self.share = min(0.8, sum(part.share for part in filters))
        self.types = frozenset(kind for part in filters for kind in part.types)
        self.lessons_only = all(part.lessons_only for part in filters)
        self.spares_starters = all(part.spares_starters for part in filters)
        known = [part.verdicts for part in filters if part.verdicts is not None]
        if len(known) == len(filters):
            self.verdicts = Memo(lambda face: any(verdicts[face] for verdicts in known))

    def keep(self, context: Context, pieces: Sequence[Piece]) -> list[Piece]:
        if self.verdicts is not None:
            return super().keep(context, pieces)
        kept = {piece for part in self.filters for piece in part.keep(context, pieces)}
        return [piece for piece in pieces if piece in kept]

    def words(self, voice: Voice, many: bool) -> Words:
        parts, joint = [part.words(voice, many) for part in self.filters], "and" if many and voice.every else "or"
        if all(len(part.before) == 1 and not part.noun and not part.after for part in parts):
            return Words(before=(listed((part.before[0] for part in parts), joint),))
        nouns = [part.noun(voice, many) for part in self.filters]
        if self.lessons_only:
            nouns[:-1] = [noun.rpartition(" ")[0] for noun in nouns[:-1]]
        return Words(noun=listed(nouns, joint))

    def opposite(self, voice: Voice, many: bool) -> Words:
        words = [word for part in self.filters for word in part.opposite(voice, many).before]
        return Words(before=(", ".join(words),) if words else ())


class Except(Filter):
    def __init__(self, excluded: Filter) -> None:
        self.excluded = excluded
        self.share = 1 - excluded.share
        self.spares_starters = isinstance(excluded, _Starter)
        if (verdicts := excluded.verdicts) is not None:
            self.verdicts = Memo(lambda face: not verdicts[face])

    def keep(self, context: Context, pieces: Sequence[Piece]) -> list[Piece]:
        if self.verdicts is not None:
            return super().keep(context, pieces)
        dropped = self.excluded.keep(context, pieces)
        return [piece for piece in pieces if piece not in dropped] if dropped else list(pieces)

    def words(self, voice: Voice, many: bool) -> Words:
        return self.excluded.opposite(voice, many)


class Test(Filter):
    """A filter that looks at one card at a time."""

    wording = ""

    @abstractmethod
    def passes(self, context: Context, piece: Piece) -> bool: ...

    def keep(self, context: Context, pieces: Sequence[Piece]) -> list[Piece]:
        return [piece for piece in pieces if self.passes(context, piece)]

    def words(self, voice: Voice, many: bool) -> Words:
        return Words(after=(self.wording,))


class _Itself(Test):
    share = 0.05

    def passes(self, context: Context, piece: Piece) -> bool:
        return piece is context.source

    def keep(self, context: Context, pieces: Sequence[Piece]) -> list[Piece]:
        return [context.source] if context.source in pieces else []

    def noun(self, voice: Voice, many: bool, place: str = "") -> str:
        return f"this card {place}".strip()

    def one(self, voice: Voice, place: str = "") -> str:
        return self.noun(voice, False, place)

    def opposite(self, voice: Voice, many: bool) -> Words:
        return Words(before=("other",))


class _Starter(Test):
    share = 0.1

    def passes(self, context: Context, piece: Piece) -> bool:
        return piece is piece.owner.starter

    def words(self, voice: Voice, many: bool) -> Words:
        return Words(("starting",), "Character")

    def opposite(self, voice: Voice, many: bool) -> Words:
        return Words(before=("non-starting",))


class _Costed(Filter):
    share = 0.55

    def __init__(self) -> None:
        self.verdicts = Memo(lambda face: face.cost is not None)

    def words(self, voice: Voice, many: bool) -> Words:
        return Words(after=("with a printed cost",))

    def opposite(self, voice: Voice, many: bool) -> Words:
        return Words(after=("with no printed cost",))


class _NamedType(Test):
    reads: tuple[str, ...] = (READS_CHOICE,)
    wording = "of the named type"

    def passes(self, context: Context, piece: Piece) -> bool:
        return context.choice() in piece.face.types

    def opposite(self, voice: Voice, many: bool) -> Words:
        return Words(after=("not of the named type",))


class Family(Filter):
    """Cards for a person with this in their name, and other cards that have it in theirs."""

    share = 0.1

    def __init__(self, name: str) -> None:
        self.name = name
        self.verdicts = Memo(lambda face: any(name in known for known in (face.name, *face.persons)))

    def words(self, voice: Voice, many: bool) -> Words:
        return Words(before=(self.name,))


class Cost(Filter):
    """Cards without a printed cost never pass."""

    def __init__(self, relation: str, bound: Number) -> None:
        self.relation, self.bound = relation, amount(bound)
        if isinstance(bound, int):
            test = RELATIONS[relation][0]
            self.verdicts = Memo(lambda face: face.cost is not None and test(face.cost, bound))

    def keep(self, context: Context, pieces: Sequence[Piece]) -> list[Piece]:
        test, bound = RELATIONS[self.relation][0], self.bound.value(context)
        return [piece for piece in pieces if piece.face.cost is not None and test(piece.face.cost, bound)]

    def words(self, voice: Voice, many: bool) -> Words:
        bound = self.bound.text(voice)
        if isinstance(self.bound, Fixed) and "=" in self.relation:
            return Words(after=(f"with printed cost {bound} or {'more' if '>' in self.relation else 'less'}",))
        if bound.startswith("the highest"):
            return Words(after=("with the highest printed cost",))
        beyond = {">": "above", "<": "below", "<=": "no higher than", ">=": "no lower than"}[self.relation]
        return Words(after=(f"with a printed cost {beyond} {bound.replace(' printed cost', '')}",))


class Aspect(NamedTuple):
    """Something that cards can share."""

    singular: str
    plural: str
    of: Callable[[Face], Collection[object]]


TYPE: Final = Aspect("a card type", "card types", lambda face: face.types)
LESSON_TYPE: Final = Aspect("a Lesson type", "Lesson types", lambda face: face.lesson_types)
KEYWORD: Final = Aspect("a keyword (besides Unique)", "keywords", lambda face: face.keywords - {"Unique"})
ANY_KEYWORD: Final = Aspect("a keyword", "keywords", lambda face: face.keywords)
INITIAL: Final = Aspect("the first letter of its name", "first letters", lambda face: face.name[:1])
NAME: Final = Aspect("a name", "names", lambda face: (face.name,))
PERSON: Final = Aspect("uniqueness", "people", lambda face: face.persons)
PRINTED_COST: Final = Aspect("a printed cost", "printed costs", lambda face: () if face.cost is None else (face.cost,))


class Like(Filter):
    """Cards that share something with `at_least` cards of a group."""

    def __init__(self, group: Group, aspect: Aspect, at_least: int = 1) -> None:
        self.group, self.aspect, self.at_least = group, aspect, at_least
        self.share = 0.1 if aspect in (NAME, PERSON) or at_least > 1 else 0.3

    def keep(self, context: Context, pieces: Sequence[Piece]) -> list[Piece]:
        of = self.aspect.of
        values = [value for member in self.group.members(context) for value in of(member.face)]
        return [piece for piece in pieces if any(values.count(value) >= self.at_least for value in of(piece.face))]

    def words(self, voice: Voice, many: bool) -> Words:
        chosen = READS_CHOICE in self.group.reads
        if self.aspect is PERSON:
            person = "the named Character" if chosen else f"the {self.group.noun(voice, many=False)}"
            person = person.replace("the card ", "the Character ")
            return Words(noun=f"version{'s' * many} of {person}")
        if self.aspect is NAME and (card := self._namesake(voice)):
            return Words(noun=f"cop{'ies' if many else 'y'} of {card}")
        return Words(after=(f"that share{'' if many else 's'} {self._shared(voice)}",))

    def opposite(self, voice: Voice, many: bool) -> Words:
        if self.aspect is NAME and (card := self._namesake(voice)):
            return Words(after=(f"other than {card}",))
        return Words(after=(f"that do{'' if many else 'es'} not share {self._shared(voice)}",))

    def _namesake(self, voice: Voice) -> str:
        """The group's one card, if it has been spoken of."""
        if READS_CHOICE in self.group.reads:
            return "the chosen card" if voice.picked else "the named card"
        return "that card" if READS_IT in self.group.reads else ""

    def _shared(self, voice: Voice) -> str:
        voice = voice._replace(taking=False, several=False)
        if self.at_least > 1:
            return f"{self.aspect.singular} with {self.at_least} or more {self.group.noun(voice, True)}"
        other = self.group.one(voice)
        other = {"it": "that card", "those cards": "one of those cards"}.get(other, other)
        return f"{self.aspect.singular} with {other}"


class Among(Filter):
    def __init__(self, group: Group) -> None:
        self.group = group

    def keep(self, context: Context, pieces: Sequence[Piece]) -> list[Piece]:
        members = self.group.members(context)
        # A card that has come back into play since a lasting effect began is a new card.
        return [piece for piece in pieces if piece in members and (piece.zone != PLAY or piece.entry <= context.entry)]

    def words(self, voice: Voice, many: bool) -> Words:
        return Words(after=(self.group.membership(voice),))


ANY: Final = _Any()
ITSELF: Final = _Itself()
OTHER: Final = ~ITSELF
STARTER: Final = _Starter()
COSTED: Final = _Costed()
NAMED_TYPE: Final = _NamedType()

ADVENTURE, CHARACTER, CREATURE = Kind("Adventure"), Kind("Character"), Kind("Creature")
EVENT, ITEM, LESSON = Kind("Event"), Kind("Item"), Kind("Lesson")
LOCATION, MATCH, SPELL = Kind("Location"), Kind("Match"), Kind("Spell")

# A "Potions card" is one whose cost needs Potions Power. Lessons need none.
CARE, CHARMS, POTIONS, QUIDDITCH, TRANSFIGURATION = (Keyword(lesson, f"needs {lesson}") for lesson in LESSON_TYPES)
CARE_LESSON, CHARMS_LESSON, POTIONS_LESSON, QUIDDITCH_LESSON, TRANSFIGURATION_LESSON = (
    Kind(f"{lesson} Lesson") for lesson in LESSON_TYPES
)

HEALING: Final = Keyword("Healing")
NON_HEALING: Final = ~HEALING
UNIQUE, DARK, MARAUDER, DIVINATION = Keyword("Unique"), Keyword("Dark"), Keyword("Marauder"), Keyword("Divination")
BROOM, WAND, PLANT, SPIDER = Keyword("Broom"), Keyword("Wand"), Keyword("Plant"), Keyword("Spider")
BASIC_LESSON: Final = LESSON & ~Keyword("Advanced")
WITCH_OR_WIZARD: Final = Keyword("Witch") | Keyword("Wizard")
TEAM_PLAYER: Final = Keyword("Beater") | Keyword("Chaser") | Keyword("Keeper") | Keyword("Seeker")
