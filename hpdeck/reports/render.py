"""Any result as its command prints it. Only the report that is asked for is imported."""

import json
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NamedTuple, TypeGuard

from hpdeck.errors import UsageError
from hpdeck.reports.terminal import harmless


class _Report(NamedTuple):
    """A module of this package and its functions, or another's as `module.name`. Text may come as a Document."""

    module: str
    text: str
    json: str
    full: str | None = None
    """The longer text, where there is one."""
    closing: str | None = None
    """The line that sums up a list of several."""


# By the name of the result's class, so that no other layer need be loaded to look one up.
_REPORTS = {
    "Card": _Report("cards", "bare_card_text", "bare_card_json"),
    "CardProfile": _Report("cards", "card_text", "card_json", full="card_with_our_text"),
    "Change": _Report("deck", "change_text", "change_json"),
    "Comparison": _Report("comparison", "comparison_report", "runs.as_json"),
    "Conversion": _Report("changes", "conversion_text", "conversion_json"),
    "Deck": _Report("changes", "deck_text", "deck_json"),
    "DeckStats": _Report("stats", "stats_text", "stats_json"),
    "Diff": _Report("changes", "diff_text", "diff_json"),
    "Edit": _Report("changes", "edit_text", "edit_json"),
    "EventReport": _Report("event", "as_text", "as_json"),
    "Format": _Report("formats", "format_text", "format_json"),
    "GoldfishResult": _Report("goldfish", "brief_report", "runs.as_json", full="goldfish_report"),
    "HandAdvice": _Report("mulligan", "advice_report", "runs.as_json"),
    "Hint": _Report("play", "hint_text", "hint_json"),
    "ImportResult": _Report("pool", "import_text", "import_json"),
    "LiveGame": _Report("play", "game_text", "game_json", full="game_with_log"),
    "Metagame": _Report("meta", "meta_report", "meta_json", full="full_report"),
    "Missing": _Report("missing", "missing_text", "missing_json"),
    "Odds": _Report("stats", "odds_text", "odds_json"),
    "Pool": _Report("cards", "pool_text", "pool_json"),
    "PoolStatus": _Report("pool", "status_text", "status_json"),
    "Problem": _Report("validation", "problem_text", "problem_json"),
    "Reset": _Report("pool", "reset_text", "reset_json"),
    "SampleHands": _Report("stats", "hands_text", "hands_json"),
    "SearchResult": _Report("cards", "results_text", "results_json", full="results_with_text"),
    "Tuning": _Report("tune", "tuning_report", "tuning_json"),
    "Validation": _Report("validation", "describe", "as_json", closing="summing_up"),
    "VersusResult": _Report("versus", "versus_report", "runs.as_json"),
}


def to_json(result: object) -> Any:
    """What the result's command prints with `--json`, as plain dicts, lists, strings and numbers."""
    if isinstance(result, str):
        return result
    if _is_plain_list(result):
        return [to_json(each) for each in result]
    report = _report_for(result)
    return json.loads(json.dumps(_call(report, report.json, result), allow_nan=False))


def to_text(result: object, *, full: bool = False) -> str:
    """What the result's command prints, less the last line break. `full` asks for the long form, if there is one."""
    if isinstance(result, str):
        return harmless(result)
    if _is_plain_list(result):
        return _list_text(result, full)
    report = _report_for(result)
    drawn = _call(report, (full and report.full) or report.text, result)
    text: str = drawn if isinstance(drawn, str) else drawn.as_text()
    # A converted deck is a file's content, and must keep its line ends.
    return text if report is _REPORTS["Conversion"] else harmless(text)


def _list_text(results: Sequence[object], full: bool) -> str:
    blocks = [to_text(each, full=full) for each in results]
    if len(results) > 1 and len(set(map(type, results))) == 1 and (report := _known(results[0])) and report.closing:
        blocks.append(_call(report, report.closing, results))
    return "\n\n".join(blocks)


def _is_plain_list(result: object) -> TypeGuard[Sequence[object]]:
    return isinstance(result, list | tuple) and _known(result) is None


def _known(result: object) -> _Report | None:
    ours = (kind.__name__ for kind in type(result).__mro__ if kind.__module__.startswith("hpdeck."))
    return next((_REPORTS[name] for name in ours if name in _REPORTS), None)


def _report_for(result: object) -> _Report:
    report = _known(result)
    if report is None:
        raise UsageError(f"expected the result of an hpdeck call, or a list of them, not {type(result).__name__}")
    return report


def _call(report: _Report, function: str, result: object) -> Any:
    module, _, name = function.rpartition(".")
    return getattr(import_module(f"hpdeck.reports.{module or report.module}"), name)(result)
