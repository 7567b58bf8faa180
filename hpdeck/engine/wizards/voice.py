"""The grammar of generated card text: who "you" is at each point of an ability, and what has been said so far."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import Final, NamedTuple

from hpdeck.engine.wizards.terms import ANYONE, OPPONENT, YOU, Who
from hpdeck.wording import capitalised


class Person(NamedTuple):
    subject: str
    object: str
    possessive: str
    singular: bool


_READER: Final = Person("you", "you", "your", False)
_RIVAL: Final = Person("your opponent", "your opponent", "your opponent's", True)
# "Them" would be taken for cards.
_KNOWN_RIVAL: Final = Person("they", "your opponent", "their", False)
_THEY: Final = Person("they", "that player", "their", False)
_EACH: Final = Person("each player, starting with you,", "each player", "each player's", True)
_WINNER: Final = Person("the winner", "the winner", "the winner's", True)
_THEIR_RIVAL: Final = Person("their opponent", "their opponent", "their opponent's", True)
_EITHER: Final = Person("a player", "a player", "a player's", True)
_ABOUT_RIVAL: Final = re.compile(r"your opponent(?! or a Creature)[^;]*$")
_RIVAL_TWICE: Final = re.compile(r"([Yy]our opponent [^.,]*) that your opponent played")
_IRREGULAR: Final = {"have": "has", "search": "searches", "do": "does", "are": "is"}
_UNCHANGING: Final = ("may", "can", "can't", "must", "would", "did")


def agree(verb: str, singular: bool) -> str:
    return _IRREGULAR.get(verb, verb + "s") if singular and verb not in _UNCHANGING else verb


class Topic(NamedTuple):
    """What the words so far have said of the cards that are "it"."""

    owner: Who = ANYONE
    """As the card's own player sees it."""
    size: int = 0
    """How many there are, or 0 if that is not fixed."""
    others: int = 0
    """How many were passed over."""
    paid: bool = False
    """Whether they are still those that paid the card's extra cost."""
    unsaid: str = ""
    """What to call them, if they became the chosen cards without the text saying so."""


class Voice(NamedTuple):
    actor: Person = _READER
    other: Person = _RIVAL
    across: bool = False
    """Whether the actor is the card's opponent."""
    bare: bool = False
    """After "may" or "to", where a verb takes no subject."""
    turned: bool = False
    """Whether the other player was the subject just before, so that even "you" must be named."""
    taking: bool = False
    """Cards are taken "from" a zone, not counted "in" it."""
    every: bool = False
    """All cards of several kinds are meant, so "and" joins the kinds."""
    several: bool = False
    """An event concerns "1 or more" cards."""
    once: bool = False
    """A trigger waits only for "the next time"."""
    span: str = ""
    """The one turn that a lasting ability applies to, such as "this turn"."""
    previous: str = ""
    """The words of the step before, which need not be repeated."""
    discarded: bool = False
    """The trigger has said that its card is in a discard pile."""
    tally: str = ""
    """What the trigger's event is a number of, if not damage: "card drawn"."""
    picked: bool = False
    """An earlier step has said to choose a card."""
    it: str = "it"
    """What to call the card in mind, once other cards have been spoken of."""
    ahead: bool = False
    """The ability resolves before a turn, so none of "this turn" has passed."""
    topic: Topic = Topic()
    number: Callable[[Voice, str, str], str] | None = None
    """Spells out "that much", where the step that fixed it was left unsaid."""

    def flipped(self) -> Voice:
        return self._replace(actor=self.other, other=self.actor, across=not self.across, bare=False, turned=True)

    def after(self, said: str) -> Voice:
        """The opponent is "they" for as long as the words just said were about them."""
        if self.actor in (_EACH, _WINNER) and said:
            return self._replace(actor=_THEY)
        if _ABOUT_RIVAL.search(said):
            return self._renamed(_RIVAL, _KNOWN_RIVAL)
        return self

    def person(self, who: Who) -> Person:
        return self.actor if who == YOU else self.other if who == OPPONENT else _EITHER

    def absolute(self, who: Who) -> Who:
        """A player as the card's own player sees them, or the other way round."""
        return who if who == ANYONE or not self.across else OPPONENT if who == YOU else YOU

    @property
    def own(self) -> str:
        """The actor's possessive, once the actor has been named."""
        return self.pronoun(YOU).possessive

    @property
    def is_shared(self) -> bool:
        """Whether it speaks of an ability that both players have."""
        return self.other is _THEIR_RIVAL

    def whose(self, who: Who) -> str:
        return self.own if who == YOU else self.person(who).possessive

    def says(self, who: Who, phrase: str) -> str:
        """`you draw 2`, `your opponent draws 2`."""
        person = self.person(who)
        verb, space, rest = phrase.partition(" ")
        return f"{person.subject} {agree(verb, person.singular)}{space}{rest}"

    def and_do(self, verb: str) -> str:
        """A second verb for the subject of `do`."""
        return f"and {agree(verb, self.actor.singular and not self.bare)}"

    def pronoun(self, who: Who) -> Person:
        """For a player who has just been named."""
        person = self.person(who)
        return person if person is _READER or person is _THEIR_RIVAL else _THEY

    def do(self, phrase: str) -> str:
        """An order to the reader, or a statement about anyone else."""
        return phrase if self.bare or (self.actor is _READER and not self.turned) else self.says(YOU, phrase)

    def afresh(self) -> Voice:
        """With the opponent named again."""
        return self._renamed(_KNOWN_RIVAL, _RIVAL)

    def _renamed(self, old: Person, new: Person) -> Voice:
        return self._replace(
            actor=new if self.actor is old else self.actor, other=new if self.other is old else self.other
        )


READER: Final = Voice()
EACH_PLAYER: Final = Voice(_THEY, _THEIR_RIVAL)
WINNER: Final = Voice(_WINNER, _THEIR_RIVAL)
PLAYERS_IN_TURN: Final = Voice(_EACH, _THEIR_RIVAL)


def introduced(text: str, player: str) -> str:
    """Text in the voice EACH_PLAYER, with `player` in place of its first "they" or "their"."""
    found = re.search(r"\b(?:their|they ([\w']+))", text)
    if found is None:
        return text
    verb = found[1]
    if verb is None:
        words = "any player's" if text.startswith("no ") else f"{player}'s"
    else:
        words = "no player can" if verb == "can't" and not found.start() else f"{player} {agree(verb, True)}"
    rest = text[found.end() :]
    if text.startswith("when one of their"):
        # "They" would be taken for the cards.
        rest = re.sub(r"\bthey ([\w']+)", lambda they: f"that player {agree(they[1], True)}", rest, count=1)
    return text[: found.start()] + words + rest


def sentences(clauses: Iterable[str]) -> str:
    text = " ".join(capitalised(clause.rstrip(".")) + "." for clause in clauses if clause)
    return _RIVAL_TWICE.sub(r"\1 that they played", text)


def plural(noun: str) -> str:
    return noun + ("es" if noun.endswith("ch") else "s")
