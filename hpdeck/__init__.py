"""Validate, search, convert and goldfish decks for both Harry Potter card games.

The names in `__all__` are the whole public API; see docs/library.md. Each is imported on first use, so that importing
the package costs nothing and checking a deck never loads an engine.
"""

from importlib import import_module

TYPE_CHECKING = False  # importing typing would leave the command a moment in which Ctrl-C gives a traceback

__version__ = "1.0.0"

__all__ = [
    "Card", "CardDataError", "CardNotFoundError", "CardProfile", "Change", "Comparison", "Conversion", "Deck",
    "DeckFileError", "DeckStats", "Edit", "Entry", "EventReport", "Format", "FormatError", "GoldfishResult",
    "HandAdvice", "Hint", "HpdeckError", "ImportResult", "LiveGame", "Metagame", "Missing", "MovicCard", "Odds", "Pool",
    "PoolStatus", "Problem", "QueryError", "SampleHands", "SearchResult", "SignupLayout", "Tuning", "UsageError",
    "Validation", "VersusResult", "WizardsCard", "Zone", "advise_hand", "card_profile", "change_deck", "check_event",
    "compare", "convert_deck", "deck_stats", "diff_decks", "edit_file", "field_decks", "find_card", "fingerprint",
    "goldfish", "import_cards", "load_deck", "load_decks", "load_format", "load_pool", "meta", "missing", "names_in",
    "new_deck", "odds", "parse_deck", "parse_decks", "pool_status", "public_page", "reset_pool", "sample_hands",
    "save_deck", "save_lists", "search", "start_game", "to_json", "to_text", "tune", "update_cards", "validate",
    "versus",
]  # fmt: skip

if TYPE_CHECKING:
    from hpdeck.analysis.advice.meta import Metagame, meta
    from hpdeck.analysis.advice.missing import Missing, missing
    from hpdeck.analysis.advice.mulligan import HandAdvice, advise_hand
    from hpdeck.analysis.advice.tune.result import Tuning
    from hpdeck.analysis.advice.tune.tuning import tune
    from hpdeck.analysis.draws.hands import SampleHands, sample_hands
    from hpdeck.analysis.draws.odds import Odds, odds
    from hpdeck.analysis.draws.stats import DeckStats, deck_stats
    from hpdeck.analysis.event.check import EventReport, check_event
    from hpdeck.analysis.event.columns import SignupLayout
    from hpdeck.analysis.event.lists import save_lists
    from hpdeck.analysis.pool import ImportResult, PoolStatus, import_cards, pool_status, reset_pool, update_cards
    from hpdeck.analysis.practice.game import LiveGame, start_game
    from hpdeck.analysis.practice.hints import Hint
    from hpdeck.analysis.runs.comparison import Comparison, compare
    from hpdeck.analysis.runs.goldfish import goldfish
    from hpdeck.analysis.runs.goldfish_result import GoldfishResult
    from hpdeck.analysis.runs.versus import VersusResult, versus
    from hpdeck.analysis.search.finding import CardProfile, SearchResult, card_profile, search
    from hpdeck.cards.model import Card, MovicCard, WizardsCard
    from hpdeck.cards.names import find_card
    from hpdeck.cards.naming import names_in
    from hpdeck.cards.pool import Pool, load_pool
    from hpdeck.decks.deck import Deck, Entry, Zone
    from hpdeck.decks.diff import Change, diff_decks
    from hpdeck.decks.editing import Edit, change_deck, edit_file
    from hpdeck.decks.fingerprint import fingerprint
    from hpdeck.decks.problems import Problem
    from hpdeck.decks.reading import load_deck, load_decks, parse_deck, parse_decks
    from hpdeck.decks.writing import Conversion, convert_deck, save_deck
    from hpdeck.errors import (
        CardDataError,
        CardNotFoundError,
        DeckFileError,
        FormatError,
        HpdeckError,
        QueryError,
        UsageError,
    )
    from hpdeck.legality.field import field_decks
    from hpdeck.legality.formats import Format, load_format
    from hpdeck.legality.new_deck import new_deck
    from hpdeck.legality.validation import Validation, validate
    from hpdeck.reports.event_public import public_page
    from hpdeck.reports.render import to_json, to_text
else:  # hidden from type checkers, to which a module's __getattr__ would make every misspelt name valid
    _NAMES_BY_MODULE = {
        "analysis.advice.tune.result": "Tuning",
        "analysis.advice.tune.tuning": "tune",
        "analysis.runs.comparison": "Comparison compare",
        "analysis.advice.meta": "Metagame meta",
        "analysis.advice.missing": "Missing missing",
        "analysis.event.lists": "save_lists",
        "reports.event_public": "public_page",
        "analysis.event.check": "EventReport check_event",
        "analysis.event.columns": "SignupLayout",
        "analysis.runs.goldfish": "goldfish",
        "analysis.runs.goldfish_result": "GoldfishResult",
        "analysis.advice.mulligan": "HandAdvice advise_hand",
        "analysis.draws.hands": "SampleHands sample_hands",
        "analysis.draws.odds": "Odds odds",
        "analysis.pool": "ImportResult PoolStatus import_cards pool_status reset_pool update_cards",
        "analysis.search.finding": "CardProfile SearchResult card_profile search",
        "analysis.draws.stats": "DeckStats deck_stats",
        "analysis.practice.game": "LiveGame start_game",
        "analysis.practice.hints": "Hint",
        "analysis.runs.versus": "VersusResult versus",
        "cards.model": "Card MovicCard WizardsCard",
        "cards.names": "find_card",
        "cards.naming": "names_in",
        "cards.pool": "Pool load_pool",
        "decks.deck": "Deck Entry Zone",
        "decks.diff": "Change diff_decks",
        "decks.editing": "Edit change_deck edit_file",
        "decks.fingerprint": "fingerprint",
        "decks.problems": "Problem",
        "decks.reading": "load_deck load_decks parse_deck parse_decks",
        "decks.writing": "Conversion convert_deck save_deck",
        "errors": "CardDataError CardNotFoundError DeckFileError FormatError HpdeckError QueryError UsageError",
        "legality.field": "field_decks",
        "legality.formats": "Format load_format",
        "legality.new_deck": "new_deck",
        "legality.validation": "Validation validate",
        "reports.render": "to_json to_text",
    }

    def __getattr__(name: str) -> object:
        for module, names in _NAMES_BY_MODULE.items():
            if name in names.split():
                value = getattr(import_module(f"{__name__}.{module}"), name)
                if not isinstance(value, type):
                    value = import_module(f"{__name__}.arguments").checked(value)
                    value.__module__ = __name__  # where pickle must look for it
                globals()[name] = value
                return value
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
