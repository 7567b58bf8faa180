"""LackeyCCG's .dek, which is XML with one element for each copy. The text reader reads its .txt."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, groupby, islice
from xml.sax import SAXException
from xml.sax.handler import ContentHandler
from xml.sax.saxutils import escape
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException
from defusedxml.expatreader import create_parser

from hpdeck.cards.model import WizardsCard
from hpdeck.cards.names import normalise
from hpdeck.cards.pool import load_pool
from hpdeck.decks.deck import Deck, Entry, Zone
from hpdeck.decks.draft import Draft
from hpdeck.decks.encoding import line_end, split_lines
from hpdeck.decks.files.kind import FileKind
from hpdeck.decks.headings import read_heading_line
from hpdeck.decks.identify import CardFields, card_reader
from hpdeck.decks.passages import Passage, Role
from hpdeck.decks.revision import Revision
from hpdeck.decks.source import Source
from hpdeck.errors import DeckFileError
from hpdeck.limits import MAX_NESTING
from hpdeck.wording import listed, quoted

_SUPERZONES = {Zone.MAIN: "Deck", Zone.SIDE: "Sideboard", Zone.LEADER: "Starting"}
_WEB_PAGE = re.compile(r"(?i)<(?:!doctype )?html\b")


@dataclass
class _Element:
    tag: str
    attributes: dict[str, str]
    line: int
    start: int
    close: int = 0
    """Where its closing tag starts."""
    text: str = ""
    children: list["_Element"] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.attributes.get("name", "")

    def find(self, tag: str) -> Iterator["_Element"]:
        for child in self.children:
            yield from [child] if child.tag == tag else child.find(tag)

    def text_of(self, tag: str) -> str:
        return next((" ".join(child.text.split()) for child in self.find(tag)), "")


class _Parser(ContentHandler):
    """Builds a tree that remembers places in the text, for line numbers and for editing in place."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.root = _Element("", {}, 0, 0)
        self._open = [self.root]
        self._line_starts = [0, *accumulate(map(len, split_lines(text)))]
        self._expat = create_parser(forbid_dtd=True)
        self._expat.setContentHandler(self)
        # The text is decoded already, and an editor may have left blank lines above the declaration.
        declaration = re.match(r"\s*<\?xml[^>]*>", text)
        head = declaration[0] if declaration else ""
        try:
            self._expat.feed(re.sub(r"\S", " ", head) + text[len(head) :])
            self._expat.close()
        except DefusedXmlException as error:
            raise DeckFileError("it is XML with a DOCTYPE, which a Lackey deck never has") from error
        except (SAXException, UnicodeError) as error:
            raise DeckFileError(f"it is not valid XML: line {str(error).removeprefix('<unknown>:')}") from error

    def _place(self) -> tuple[int, int]:
        line = self._expat.getLineNumber()
        return line, self._line_starts[line - 1] + (self._expat.getColumnNumber() or 0)

    def startElement(self, name: str, attrs: AttributesImpl) -> None:  # noqa: N802
        if len(self._open) > MAX_NESTING:
            raise DeckFileError(f"its XML is nested more than {MAX_NESTING} deep")
        element = _Element(name.casefold(), dict(attrs.items()), *self._place())
        self._open[-1].children.append(element)
        self._open.append(element)

    def endElement(self, name: str) -> None:  # noqa: N802
        self._open.pop().close = self._place()[1]

    def characters(self, content: str) -> None:
        self._open[-1].text += content


def _parse(text: str) -> _Element:
    if _WEB_PAGE.search(text):
        raise DeckFileError("it is a web page: open it in a browser, and copy the list into a text file")
    deck = _Parser(text).root.children[0]
    if deck.tag != "deck" or not any(deck.find("superzone")):
        raise DeckFileError("it is XML, but not a LackeyCCG deck")
    if (game := deck.text_of("game")) and "harry" not in normalise(game):
        raise DeckFileError(f"it is a LackeyCCG deck for another game, {quoted(game)}")
    if any(any(child.find(tag)) for tag in ("card", "superzone") for child in deck.find(tag)):
        raise DeckFileError("it has a <card> or <superzone> inside another")
    if len(list(deck.find("card"))) != sum(1 for zone in deck.find("superzone") for _ in zone.find("card")):
        raise DeckFileError("it has a <card> outside every <superzone>")
    return deck


def _zone(superzone: _Element) -> Zone | None:
    heading = read_heading_line(superzone.name)
    if heading and heading.names_a_place:
        return heading.starts if isinstance(heading.starts, Zone) else None
    return Zone.SIDE if "side" in superzone.name.casefold() else None


def _runs(superzone: _Element) -> Iterator[tuple[CardFields, list[_Element]]]:
    """Neighbouring copies of one card, which make one entry."""

    def fields(card: _Element) -> CardFields:
        return CardFields(card.text_of("name"), set=card.text_of("set").replace("_", " "))

    return ((key, list(cards)) for key, cards in groupby(superzone.find("card"), fields))


def read(source: Source) -> list[Deck]:
    deck = _parse(source.text)
    draft = Draft(card_reader("wizards"), source, [*_unread(deck), *_comments(source.text)])
    for superzone in deck.find("superzone"):
        zone = _zone(superzone)
        items = [draft.item(zone or Zone.MAIN, len(run), fields, run[0].line) for fields, run in _runs(superzone)]
        if zone:
            draft.items += items
        elif items:
            draft.ignore_pile(superzone.name, items)
    return [draft.finish()]


def _unread(element: _Element, read: tuple[_Element, ...] = ()) -> Iterator[Passage]:
    """All text and attributes but each card's name, image and set."""
    if element.tag == "card":
        read = tuple(found for tag in ("name", "set") for found in islice(element.find(tag), 1))
    is_read = any(element is each for each in read)
    for key, value in element.attributes.items():
        if element.tag == "superzone" and key == "name":
            yield Passage(element.line, value, role=Role.FACT)
        elif not (is_read and key == "id"):
            yield Passage(element.line, value, key, Role.CELL)
    if element.text.strip() and not is_read:
        is_name = element.tag in ("game", "title", "name", "author") and not read
        yield Passage(element.line, element.text, *((None, Role.NAME) if is_name else (element.tag, Role.CELL)))
    for child in element.children:
        yield from _unread(child, read)


def _comments(text: str) -> Iterator[Passage]:
    starts = [0, *accumulate(map(len, split_lines(text)))]
    for found in re.finditer(r"(?s)<!--(.*?)-->", text):
        comment = re.sub(r"<set>[^<>]*</set>|<[^<>]*>", " ", found[1])
        yield Passage(bisect_right(starts, found.start()), comment, role=Role.COMMENT)


def _facts(entry: Entry) -> WizardsCard | None:
    return load_pool("wizards")[entry.card.id] if entry.card else None


def _card(entry: Entry) -> str:
    name, image, set_name = entry.text, None, ""
    if card := _facts(entry):
        card_set = load_pool(card.game).sets[entry.printing or card.printings[0].set]
        name, image, set_name = card.lackey_name or card.name, card.lackey_id, card_set.lackey_name or card_set.name
    image, set_name = (text.replace(" ", "_") for text in (image or name, set_name))
    name, image, set_name = (escape(text, {'"': "&quot;", "'": "&apos;"}) for text in (name, image, set_name))
    return f'\t\t<card><name id="{image}">{name}</name><set>{set_name}</set></card>\n'


def _superzone(zone: Zone, entries: list[Entry]) -> str:
    cards = "".join(_card(entry) * entry.count for entry in entries)
    return f'\t<superzone name="{_SUPERZONES[zone]}">\n{cards}\t</superzone>\n'


def write(deck: Deck) -> str:
    zones = "".join(_superzone(zone, deck.merged(zone)) for zone in _SUPERZONES if deck.size(zone) or zone == Zone.MAIN)
    return f'<deck version="0.8">\n\t<meta>\n\t\t<game>harrypottertcg</game>\n\t</meta>\n{zones}</deck>\n'


def losses(deck: Deck) -> Iterator[str]:
    if missing := dict.fromkeys(card.name for card in map(_facts, deck.entries) if card and not card.lackey_id):
        yield f"the plugin's card list that hpdeck knows lacks {listed(missing)}; Lackey may not find them"


def edit(source: Source, revision: Revision) -> Iterator[str]:
    text, newline = source.text, line_end(source.text)
    deck = _parse(text)
    superzones = [superzone for superzone in deck.find("superzone") if _zone(superzone)]
    runs = [cards for superzone in superzones for _, cards in _runs(superzone)]
    splices: list[tuple[int, int, str]] = []
    for cards, entry in zip(runs, revision.entries, strict=False):
        spans = [_span(text, card) for card in cards]
        splices += [(start, end, "") for start, end in spans[entry.count :]]
        start, end = spans[-1]
        splices.append((end, end, text[start:end] * (entry.count - len(cards))))
    for zone in _SUPERZONES:
        if added := [entry for entry in revision.added if entry.zone == zone]:
            home = next((found for found in superzones if _zone(found) == zone and found.children), None)
            new = "".join(_card(entry) * entry.count for entry in added) if home else _superzone(zone, added)
            spot = len(text[: (home or deck).close].rstrip(" \t"))
            splices.append((spot, spot, new.replace("\n", newline)))
    for start, end, new in sorted(splices, reverse=True):
        text = text[:start] + new + text[end:]
    yield text


def _span(text: str, card: _Element) -> tuple[int, int]:
    """The element, with its indentation and its line end."""
    rest = re.compile(r"(?:</[^>]*>)?[ \t]*(?:\r\n?|\n)?").match(text, card.close)
    assert rest
    return len(text[: card.start].rstrip(" \t")), rest.end()


KIND = FileKind("lackey", write, read, edit, losses, games=("wizards",), suffix=".dek")
