"""The grammar of generated card text: who "you" is at each point of an ability."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from hpdeck.engine.wizards.terms import ANYONE, OPPONENT, YOU, Who
from hpdeck.wording import capitalised


class Person(NamedTuple):
    subject: str
    object: str
    possessive: str
    singular: bool


_READER = Person("you", "you", "your", False)
_RIVAL = Person("your opponent", "your opponent", "your opponent's", True)
_THEY = Person("they", "them", "their", False)
_THEIR_RIVAL = Person("their opponent", "their opponent", "their opponent's", True)
_EITHER = Person("a player", "a player", "a player's", True)
_IRREGULAR = {"have": "has", "search": "searches", "finish": "finishes", "guess": "guesses", "do": "does"}


def _agree(verb: str, singular: bool) -> str:
    return _IRREGULAR.get(verb, verb + "s") if singular and verb not in ("may", "can't", "must") else verb


class Voice(NamedTuple):
    actor: Person = _READER
    other: Person = _RIVAL
    bare: bool = False
    """After "may" or "to", where a verb takes no subject."""
    taking: bool = False
    """Cards are taken "from" a zone, not counted "in" it."""
    turned: bool = False
    """Whether the other player was the subject just before, so that even "you" must be named."""

    def flipped(self) -> Voice:
        return Voice(self.other, self.actor, turned=True)

    def person(self, who: Who) -> Person:
        return {YOU: self.actor, OPPONENT: self.other, ANYONE: _EITHER}[who]

    @property
    def own(self) -> str:
        """The actor's possessive, once the actor has been named."""
        return self.pronoun(YOU).possessive

    def whose(self, who: Who) -> str:
        return self.own if who == YOU else self.person(who).possessive

    def says(self, who: Who, phrase: str) -> str:
        """`you draw 2`, `your opponent draws 2`."""
        person = self.person(who)
        verb, space, rest = phrase.partition(" ")
        return f"{person.subject} {_agree(verb, person.singular)}{space}{rest}"

    def and_do(self, verb: str) -> str:
        """A second verb for the subject of `do`."""
        return f"and {_agree(verb, self.actor.singular and not self.bare)}"

    def pronoun(self, who: Who) -> Person:
        """For a player who has just been named."""
        return _READER if self.person(who) is _READER else _THEY

    def do(self, phrase: str) -> str:
        """An order to the reader, or a statement about anyone else."""
        return phrase if self.bare or (self.actor is _READER and not self.turned) else self.says(YOU, phrase)


READER = Voice()
EACH_PLAYER = Voice(_THEY, _THEIR_RIVAL)


def sentences(clauses: Iterable[str]) -> str:
    return " ".join(capitalised(clause.rstrip(".")) + "." for clause in clauses if clause)


def plural(noun: str) -> str:
    return noun + ("es" if noun.endswith("ch") else "s")
