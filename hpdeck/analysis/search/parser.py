"""Reading a query.

either = all {("or" | "|") all}
all    = one {["and" | "*"] one}
one    = ("-" | "NOT") one | "(" either ")" | "!" value | field operator (values | "(" either ")") | value
values = value {("|" | "*") value}, with no spaces between
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from hpdeck.analysis.search.catalogue import Catalogue
from hpdeck.analysis.search.field_kinds import OPERATORS, BadValueError, Field, TextField, as_typed, closest
from hpdeck.analysis.search.fields import build_fields
from hpdeck.analysis.search.query import AllOf, AnyOf, Not, Query
from hpdeck.analysis.search.tokens import Kind, Token, error_at, tokenise
from hpdeck.errors import QueryError
from hpdeck.limits import MAX_NESTING
from hpdeck.wording import quoted

_VALUES = (Kind.WORD, Kind.PHRASE)
_OTHER_SIGNS = {"==": "=", "=<": "<=", "=>": ">=", "<>": "!=", "≤": "<=", "≥": ">=", "≠": "!="}
_UNQUOTED_PHRASE = re.compile(r"-?(?:(?P<field>\w+)[:=]|!)(?P<phrase>[\w'’,.&/+-]+(?: [\w&+][\w'’,.&/+-]*)+)")
_MOST_WORDS_IN_A_VALUE = 6
_EXAMPLE = "A query looks like: troll t:creature c<=4"


class _Scope(NamedTuple):
    """What a lone value is compared with: names, or the field before the bracket that it is in."""

    field: Field
    sign: str = ":"


def parse_query(text: str, catalogue: Catalogue) -> Query:
    """Raises QueryError, with a pointer to the spot and a suggestion. An empty query fits every card."""
    return _Parser(text, catalogue).parse()


def as_phrase(word: str, catalogue: Catalogue) -> str:
    """Put back the quotes that a shell takes from e:"draw a card". Anything else is returned as it is."""
    found = _UNQUOTED_PHRASE.fullmatch(word)
    if not found or " or " in word.casefold():
        return word
    if found["field"] and not isinstance(build_fields(catalogue).get(found["field"].casefold()), TextField):
        return word
    return f'{word[: found.start("phrase")]}"{found["phrase"]}"'


class _Parser:
    def __init__(self, text: str, catalogue: Catalogue) -> None:
        self.text = text
        self.tokens = tokenise(text)
        self.catalogue = catalogue
        self.fields = build_fields(catalogue)
        self.names = _Scope(self.fields["name"])
        self.position = 0
        self.depth = 0

    def parse(self) -> Query:
        if self.peek().kind is Kind.END:
            return AllOf([])
        query = self.either(self.names)
        if self.peek().kind is Kind.CLOSE:
            raise self.error(self.peek(), "this bracket closes nothing", "Take it out, or add a ( before it.")
        return query

    def either(self, scope: _Scope) -> Query:
        parts = [self.all(scope)]
        while self.at(Kind.OR, "or"):
            self.take()
            parts.append(self.all(scope))
        return AnyOf.of(parts)

    def all(self, scope: _Scope) -> Query:
        parts = [self.one(scope)]
        while not self.at(Kind.OR, "or") and self.peek().kind not in (Kind.CLOSE, Kind.END):
            if self.at(Kind.AND, "and"):
                self.take()
            parts.append(self.one(scope))
        return AllOf.of(parts)

    def one(self, scope: _Scope) -> Query:
        if self.at(Kind.OR, "or"):
            raise self.out_of_place()
        match self.peek().kind:
            case Kind.NOT:
                return self.negation(scope)
            case Kind.OPEN:
                return self.brackets(scope)
            case Kind.EXACT if self.peek(1).kind in _VALUES:
                self.take()
                exact = self.names._replace(sign="=")
                return self.term(exact, self.take())
            case Kind.WORD if self.peek(1).kind is Kind.OPERATOR:
                return self.comparison()
            case Kind.WORD if self.peek().text == "NOT":
                with self.deeper(self.take()):
                    return Not(self.one(scope))
            case Kind.WORD | Kind.PHRASE:
                return self.term(scope, self.take())
        raise self.out_of_place()

    def negation(self, scope: _Scope) -> Query:
        dash = self.take()
        if not self.touches():
            raise self.error(dash, "this dash negates nothing", "Put it straight before a term, as in -t:spell.")
        if self.peek().kind is Kind.NOT:
            raise self.error(dash, "a query has no double dash", "Options go outside the query's quotes.")
        return Not(self.one(scope))

    def brackets(self, scope: _Scope) -> Query:
        opening = self.take()
        with self.deeper(opening):
            query = self.either(scope)
        if self.take().kind is not Kind.CLOSE:
            raise self.error(opening, "this bracket is never closed", "Add a ) after the terms that it groups.")
        return query

    def comparison(self) -> Query:
        name, operator = self.take(), self.take()
        field = self.fields.get(name.text.casefold())
        if field is None:
            if self.is_in_a_name(f"{name.text}{operator.text}"):  # Hogwarts: A History
                return self.term(self.names, name)
            raise self.unknown_field(name)
        sign = operator.text.removeprefix(":") or ":"  # cost:>=3 is common enough
        scope = _Scope(field, _OTHER_SIGNS.get(sign, sign))
        if scope.sign not in OPERATORS:
            raise self.error(operator, f"{operator.text} is not an operator", f"Use one of {' '.join(OPERATORS)}")
        if self.peek().kind is Kind.OPEN:
            return self.brackets(scope)
        if not self.is_value(0) or (self.at(Kind.OR, "or") and not self.touches()):
            spot = name.through(operator)
            raise self.error(spot, f"{name.text}{operator.text} needs a value", f"Try {field.example}.")
        return self.values(scope)

    def values(self, scope: _Scope) -> Query:
        """`t:spell|item` and `e:draw*discard`, as accio.cards has them."""
        alternatives = [[self.term(scope, self.value(scope.field))]]
        while self.peek().kind in (Kind.OR, Kind.AND) and self.touches() and self.touches(1) and self.is_value(1):
            if self.is_rather_a_name(scope, self.peek(1)):
                break
            if self.take().kind is Kind.OR:
                alternatives.append([])
            alternatives[-1].append(self.term(scope, self.value(scope.field)))
        return AnyOf.of([AllOf.of(terms) for terms in alternatives])

    def value(self, field: Field) -> Token:
        """The next value, with any words that complete it: s:chamber of secrets."""
        longest = value = self.take()
        extra = 0
        for ahead in range(_MOST_WORDS_IN_A_VALUE):
            if self.peek(ahead).kind is not Kind.WORD or not self.is_value(ahead):
                break
            value = value.through(self.peek(ahead))
            if field.knows(value.text):
                longest, extra = value, ahead + 1
        self.position += extra
        return longest

    def term(self, scope: _Scope, value: Token) -> Query:
        if value.kind is Kind.WORD and value.text.startswith("/") and isinstance(scope.field, TextField):
            raise self.error(value, "regular expressions are not supported", 'Use "a phrase", or this|that.')
        try:
            return scope.field.query(scope.sign, value.text)
        except BadValueError as error:
            raise self.error(value, error.message, self.other_field_for(value) or error.hint) from None

    def peek(self, ahead: int = 0) -> Token:
        return self.tokens[min(self.position + ahead, len(self.tokens) - 1)]

    def take(self) -> Token:
        token = self.peek()
        self.position += 1
        return token

    def at(self, kind: Kind, word: str) -> bool:
        """Whether the next token is of this kind, or is the word for it."""
        token = self.peek()
        return token.kind is kind or (token.kind is Kind.WORD and token.text.casefold() == word)

    def touches(self, ahead: int = 0) -> bool:
        """Whether that token follows the one before with no space."""
        return self.peek(ahead - 1).end == self.peek(ahead).start

    def is_value(self, ahead: int) -> bool:
        return self.peek(ahead).kind in _VALUES and self.peek(ahead + 1).kind is not Kind.OPERATOR

    def is_in_a_name(self, text: str) -> bool:
        return any(f" {text.casefold()}" in f" {card.name.casefold()}" for card in self.catalogue.cards)

    def is_rather_a_name(self, scope: _Scope, value: Token) -> bool:
        """Whether the field refuses a word that some card's name has: t:spell*snape."""
        with suppress(BadValueError):
            scope.field.query(scope.sign, value.text)
            return False
        return self.is_in_a_name(value.text)

    @contextmanager
    def deeper(self, opening: Token) -> Iterator[None]:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise self.error(opening, f"the query is nested more than {MAX_NESTING} deep", "Use fewer brackets.")
        yield
        self.depth -= 1

    def out_of_place(self) -> QueryError:
        token = self.peek()
        if token.kind is Kind.OPERATOR:
            return self.error(token, f"{token.text} has no field before it", _EXAMPLE)
        if token.kind is Kind.END:
            return self.error(token, "the query stops short", f"Add a term after {self.peek(-1).text!r}.")
        return self.error(token, f"a term is missing next to {token.text!r}", _EXAMPLE)

    def unknown_field(self, name: Token) -> QueryError:
        near = closest(name.text.casefold(), (known for known in self.fields if len(known) > 1))
        known = ", ".join(dict.fromkeys(field.name for field in self.fields.values()))
        hint = f"Did you mean {self.fields[near].name}?" if near else f"The fields are: {known}."
        return self.error(name, f"there is no field called {quoted(name.text)}", hint)

    def other_field_for(self, value: Token) -> str | None:
        for field in self.fields.values():
            if field.knows(value.text):
                return f"Did you mean {field.name}:{as_typed(value.text)}?"
        return None

    def error(self, token: Token, message: str, hint: str) -> QueryError:
        return error_at(self.text, token.start, token.end, message, hint)
