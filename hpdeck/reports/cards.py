"""Search results and single cards, as text and JSON."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Generic

from hpdeck.analysis.search.finding import CardProfile, SearchResult, card_profile, search
from hpdeck.cards.games import GAMES, OwnCard, game_of
from hpdeck.cards.model import CUT_OFF, SHORT_LESSONS, Card, GameKey, MovicCard, PLink, WizardsCard
from hpdeck.cards.naming import name_language
from hpdeck.cards.plain import to_plain
from hpdeck.cards.pool import Pool, load_pool
from hpdeck.reports.terminal import table, wrap
from hpdeck.wording import counted, listed, sentence

Fact = tuple[str, object]
"""A heading and its value. Those with no value are left out."""

_MARKS: dict[str, tuple[Callable[[CardProfile], bool], str]] = {
    "*": (
        lambda found: not found.modelled,
        "Test games do not play all of this card; `hpdeck card` says what is missing.",
    ),
    "^": (lambda found: _lacks_mp_icon(found.card), "No MP icon, so this card cannot be laid as MP."),
}
"""A sign after a name in a table -> the cards that carry it, and its footnote."""
_FACT_INDENT = 13
_PRIVATE_FACTS = ("image", "lackey_name", "lackey_id", "persons")
_OTHER_LANGUAGE = {"en": "Japanese", "ja": "English"}


class _Face(ABC, Generic[OwnCard]):
    """What one game's cards show."""

    align: str

    @property
    @abstractmethod
    def headers(self) -> tuple[str, ...]: ...

    @abstractmethod
    def row(self, card: OwnCard, name: str) -> list[object]: ...

    @abstractmethod
    def brief(self, card: OwnCard) -> list[object]:
        """What matters in a hand, after the name."""

    @abstractmethod
    def facts(self, card: OwnCard) -> list[Fact]: ...


class _WizardsFace(_Face[WizardsCard]):
    headers = ("Name", "Type", "Cost", "Dmg/H", "Set")
    align = "lllll"

    def row(self, card: WizardsCard, name: str) -> list[object]:
        types, *figures = self.brief(card)
        provides = "".join(f" (+{_power(power.amount, power.lesson)})" for power in card.provides)
        return [name, f"{types}{provides}", *figures, f"{card.printings[0].set} {card.printings[0].number}"]

    def brief(self, card: WizardsCard) -> list[object]:
        return [" ".join(card.types), _power(card.cost, card.lesson), _pair(card.damage, card.health)]

    def facts(self, card: WizardsCard) -> list[Fact]:
        gained = [f"{keyword} (by errata)" for keyword in card.errata_keywords]
        return [
            ("Keywords", ", ".join([*card.keywords, *gained])),
            ("Cost", None if card.cost is None else f"{card.cost} {card.lesson or ''}"),
            ("Damage", card.damage),
            ("Health", card.health),
            ("Provides", listed(f"{power.amount} {power.lesson} Power" for power in card.provides)),
        ]


class _MovicFace(_Face[MovicCard]):
    align = "lllrl"

    @property
    def headers(self) -> tuple[str, ...]:
        return "No.", "Name", _OTHER_LANGUAGE[name_language()], "Cost", "Type, AP/DP"

    def row(self, card: MovicCard, name: str) -> list[object]:
        return [card.id, name, card.other_name, card.cost, " ".join([*card.types, _pair(card.ap, card.dp)])]

    def brief(self, card: MovicCard) -> list[object]:
        cost = None if card.cost is None else f"cost {card.cost}"
        return [" ".join(card.types), cost, _pair(card.ap, card.dp), None if card.mp is None else "MP"]

    def facts(self, card: MovicCard) -> list[Fact]:
        return [
            (_OTHER_LANGUAGE[name_language()], card.other_name),
            ("Tags", f"{', '.join(card.keywords)}\n{'、'.join(card.keywords_ja)}".strip()),
            ("Cost", card.cost),
            ("AP/DP", _pair(card.ap, card.dp)),
            ("Icons", ", ".join([f"{card.mp} MP"] * (card.mp is not None) + ["Magic"] * card.magic)),
            ("P-Link", listed(map(_link_text, card.plinks))),
        ]


def _link_text(link: PLink) -> str:
    """A linked name is a Partner's, and is shown as that card's is."""
    partners = (card.shown_name for card in load_pool("movic") if link.kind == "name" and card.name == link.value)
    return next(partners, link.value)


_FACES: dict[GameKey, _Face] = {"wizards": _WizardsFace(), "movic": _MovicFace()}


def brief_row(card: Card) -> list[object]:
    return [card.short_name, *_FACES[card.game].brief(card)]


def results_text(result: SearchResult) -> str:
    """A table for each game that has a card in the result."""
    if not result.found:
        return results_summary(result)
    tables = []
    for game, face in _FACES.items():
        rows = [face.row(found.card, _flagged_name(found)) for found in result.found if found.card.game == game]
        if rows:
            tables.append(f"{GAMES[game].title}\n{_filled_columns(rows, face)}")
    footnotes = [f"{sign} {note}" for sign, (carries, note) in _MARKS.items() if any(map(carries, result.found))]
    return "\n\n".join(filter(None, [*tables, "\n".join(footnotes)]))


def _filled_columns(rows: Sequence[Sequence[object]], face: _Face) -> str:
    """A table without the columns that no card has a value for, which leaves more room for names."""
    kept = [index for index in range(len(face.headers)) if any(row[index] not in (None, "") for row in rows)]
    headers, align = [face.headers[index] for index in kept], "".join(face.align[index] for index in kept)
    return table(([row[index] for index in kept] for row in rows), headers, align)


def results_with_text(result: SearchResult, our_text: bool = False) -> str:
    blocks = ["\n".join([*_heading(found), *_abilities(found, our_text)]) for found in result.found]
    return "\n\n".join(blocks) or results_summary(result)


def results_json(result: SearchResult) -> list[dict[str, object]]:
    return [card_json(found) for found in result.found]


def pool_text(pool: Pool) -> str:
    return results_text(search("", game=pool.game))


def pool_json(pool: Pool) -> list[dict[str, object]]:
    return results_json(search("", game=pool.game))


def bare_card_text(card: Card) -> str:
    return card_text(card_profile(card.id, game=card.game))


def bare_card_json(card: Card) -> dict[str, object]:
    return card_json(card_profile(card.id, game=card.game))


def results_summary(result: SearchResult) -> str:
    """How many cards fit, how the query was read, and what to try if none did."""
    where = f" where {result.meaning}" if result.meaning else ""
    shown = f"; showing {len(result):,}" if len(result) < result.total else ""
    lines = [f"{counted(result.total, 'card') if result.total else 'No cards'}{where}{shown}."]
    if result.rephrased:
        lines.append(f"To find those words as a phrase, write '{result.rephrased}'.")
    if result.suggestions:
        lines += ["The nearest names:", *(f"  {card.label}" for card in result.suggestions)]
    elif not (result.total or result.rephrased or result.warnings):
        lines.append("To search what cards do, use does: or e:, as in does:removal or e:draw.")
    return wrap("\n".join(lines))


def card_with_our_text(profile: CardProfile) -> str:
    return card_text(profile, our_text=True)


def card_in_brief(profile: CardProfile) -> str:
    """What matters during a game."""
    facts = ", ".join(str(fact) for fact in brief_row(profile.card)[1:] if fact)
    return "\n".join([wrap(f"{profile.card.short_name}: {facts}"), *_abilities(profile, False), *_glossary(profile)])


def card_text(profile: CardProfile, our_text: bool = False) -> str:
    printed, abilities = profile.card.printed, profile.abilities
    legality = ", ".join(f"{name}: {status}" for name, status in profile.legality.items())
    printings = [
        f"{card_set.name} ({card_set.code}) {printing.number}, {printing.rarity}"
        + (f", art by {listed(printing.artists)}" if printing.artists else "")
        for card_set, printing in profile.printings
    ]
    sections = [
        _heading(profile),
        _abilities(profile, our_text),
        _glossary(profile),
        _facts([("Flavour", printed.flavour), *(("Ruling", each) for each in printed.rulings)]) if printed else [],
        _facts(
            [
                ("Does", ", ".join(profile.does)),
                ("Game", GAMES[profile.card.game].title),
                ("Legality", f"{legality} (on {profile.on})"),
                ("Deck limit", profile.card.copy_limit),
                ("Same person", "; ".join(other.name for other in profile.same_person)),
                ("Printings", "\n".join(printings)),
                ("Goldfish", abilities.needs_opponent and f"Undersells it: {abilities.needs_opponent}"),
                ("Goldfish", abilities.flattered and f"Oversells it: {abilities.flattered}"),
                ("Sources", "\n".join(profile.card.source_notes)),
            ]
        ),
    ]
    return "\n\n".join("\n".join(section) for section in sections if section)


def card_json(profile: CardProfile) -> dict[str, object]:
    text = profile.abilities
    return {key: value for key, value in to_plain(profile.card).items() if key not in _PRIVATE_FACTS} | {
        "text": text.text,
        "does": profile.does,
        "deals": profile.deals,
        "modelled": text.modelled,
        "missing": text.missing,
        "needs_opponent": text.needs_opponent,
        "flattered": text.flattered,
        "glossary": dict(text.glossary),
        "legality": profile.legality,
        "on": profile.on.isoformat(),
        "same_person": [other.id for other in profile.same_person],
    }


def _flagged_name(profile: CardProfile) -> str:
    mark = "".join(sign for sign, (carries, _) in _MARKS.items() if carries(profile))
    return profile.card.shown_name + mark + ("" if profile.status == "legal" else f" [{profile.status}]")


def _lacks_mp_icon(card: Card) -> bool:
    game = game_of(card)
    return not game.dedicated_resources and card.cost is not None and not game.is_resource(card)


def _heading(profile: CardProfile) -> Sequence[str]:
    card, face = profile.card, _FACES[profile.card.game]
    return [wrap(card.short_name), *_facts([("Type", " ".join(card.types)), *face.facts(card)])]


def _abilities(profile: CardProfile, our_text: bool) -> list[str]:
    """The printed rules if they are imported, else ours. Ours follow if asked for, or if the printed are cut off."""
    printed = profile.card.printed.rules if profile.card.printed else ""
    ours = profile.text or ("No abilities." if profile.modelled else "")
    lines = [wrap(line, "  ", "    ") for line in (printed or ours).splitlines() if line.strip()]
    if printed and (our_text or printed.endswith(CUT_OFF)):
        lines += _facts([("As played", ours)])
    if profile.missing is not None:
        lines.append(wrap(f"Not fully played in test games. {sentence(profile.missing)}", "  ", "    "))
    return lines


def _glossary(profile: CardProfile) -> list[str]:
    return [wrap(f"{word}: {meaning}", "  ", "    ") for word, meaning in profile.abilities.glossary]


def _facts(facts: Iterable[Fact]) -> list[str]:
    margin = " " * (_FACT_INDENT + 2)
    return [
        wrap(line, margin if index else f"  {heading:<{_FACT_INDENT}}", margin)
        for heading, value in facts
        if value or value == 0
        for index, line in enumerate(str(value).splitlines())
    ]


def _power(amount: int | None, lesson: str | None) -> str:
    """`3 CoMC`, either half alone, or nothing."""
    parts = amount, SHORT_LESSONS.get(lesson or "", lesson)
    return " ".join(str(part) for part in parts if part is not None)


def _pair(*stats: int | None) -> str:
    """`4/3`, `-/3`, or nothing."""
    return "/".join("-" if stat is None else str(stat) for stat in stats) if set(stats) != {None} else ""
