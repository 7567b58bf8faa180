"""A verdict and its problems, as text in the manner of a compiler and as JSON."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from datetime import date

from hpdeck.decks.deck import Deck, Zone
from hpdeck.decks.encoding import described
from hpdeck.decks.problems import Problem
from hpdeck.legality.formats import Format
from hpdeck.legality.validation import ABOUT_THE_FORMAT, Validation
from hpdeck.reports.terminal import WIDTH, columns, one_line, wrap
from hpdeck.wording import counted, listed

_MOST_LINES_QUOTED = 6


def describe(validation: Validation) -> str:
    """Each problem with its place and fix, then the verdict."""
    deck = validation.deck
    # A deck that a program built or changed has no text of its own to quote.
    excerpts = {entry.line: f"{entry.count} {entry.text}" for entry in deck.entries if entry.line} | {**deck.excerpts}
    blocks = [_problem_block(each, deck, excerpts) for each in validation.problems if each.code not in ABOUT_THE_FORMAT]
    return "\n\n".join([*blocks, _verdict_block(validation)])


def verdict_line(validation: Validation) -> str:
    """`illegal in revival on 2024-11-15 (ban list of 2024-06-01)`."""
    return f"{validation.verdict} in {format_in_force(validation.format, validation.on)}"


def format_in_force(format: Format, day: date) -> str:
    """The format, the day and the ban list that a verdict rests on."""
    return f"{format.label} on {day} ({ban_list(format, day)})"


def ban_list(format: Format, day: date) -> str:
    rules = format.on(day)
    if format.base is None:
        return f"ban list of {rules.ban_list}" if rules.ban_list else "no ban list"
    inherited = format.base.on(day)
    own = any(getattr(rules, key) != getattr(inherited, key) for key in ("banned", "banned_leaders", "restricted"))
    if inherited.ban_list:
        return f"{format.base.name} ban list of {inherited.ban_list}" + (", with changes" if own else "")
    return "its own ban list" if own else "no ban list"


def tally(verdicts: Iterable[str]) -> str:
    """`14 legal, 1 illegal and 1 unverified`."""
    return listed(f"{count:,} {verdict}" for verdict, count in Counter(verdicts).most_common())


def summing_up(validations: Sequence[Validation], unreadable: int = 0) -> str:
    skipped = f"; {unreadable} more could not be checked" if unreadable else ""
    return f"{counted(len(validations), 'deck')}: {tally(each.verdict for each in validations)}{skipped}"


def problem_text(problem: Problem) -> str:
    """A problem apart from its list, whose lines cannot be quoted."""
    place = f" ({lines_named(problem.lines)})" if problem.lines else ""
    fix = [wrap(f"fix: {problem.fix}", "  ", " " * 7)] if problem.fix else []
    return "\n".join([wrap(_headline(problem) + place, hanging="    "), *fix])


def problem_json(problem: Problem) -> dict[str, object]:
    return asdict(problem)


def lines_named(lines: Sequence[int]) -> str:
    """`line 3`, `lines 3 and 9`, `lines 3 to 12`."""
    if len(lines) > 2 and lines[-1] - lines[0] == len(lines) - 1:
        return f"lines {lines[0]} to {lines[-1]}"
    return f"{'line' if len(lines) == 1 else 'lines'} {listed(map(str, lines))}"


def as_json(validation: Validation) -> dict[str, object]:
    deck = validation.deck
    return {
        "file": deck.file,
        "name": deck.name,
        "game": deck.game,
        "format": validation.format.name,
        "format_file": validation.format.file,
        "on": validation.on.isoformat(),
        "ban_list": ban_list(validation.format, validation.on),
        "verdict": validation.verdict,
        "legal": validation.legal,
        "also_legal_in": validation.also_legal_in,
        "leader": deck.leader.id if deck.leader else None,
        "main": deck.main,
        "side": deck.side,
        "problems": [problem_json(problem) for problem in validation.problems],
        **({"places": {str(line): place for line, place in sorted(deck.places.items())}} if deck.places else {}),
    }


def _headline(problem: Problem) -> str:
    return f"{problem.severity}[{problem.code}]: {one_line(problem.message)}"


def _problem_block(problem: Problem, deck: Deck, excerpts: Mapping[int, str]) -> str:
    place = one_line(deck.place(problem.lines[0] if problem.lines else None))
    block = [wrap(_headline(problem), hanging="    "), f"  --> {place}"]
    quoted = [line for line in problem.lines if excerpts.get(line)]
    for line in quoted[:_MOST_LINES_QUOTED]:
        number = deck.places[line].rpartition(" ")[2] if line in deck.places else str(line)
        block.append(wrap(one_line(excerpts[line]), f"{number * number.isdecimal():>5} | ", hanging="      | "))
    if len(quoted) > _MOST_LINES_QUOTED:
        block.append(f"      | and {counted(len(quoted) - _MOST_LINES_QUOTED, 'more line')}")
    if problem.fix:
        advice, *choices = problem.fix.split("\n")
        block += [wrap(advice, "  fix: ", hanging=" " * 7), *(wrap(line, " " * 7, " " * 11) for line in choices)]
    return "\n".join(block)


def _verdict_block(validation: Validation) -> str:
    deck = validation.deck
    contents = [deck.leader.label] if deck.leader else []
    contents.append(counted(deck.size(), "card"))
    if deck.size(Zone.SIDE):
        contents.append(f"{deck.size(Zone.SIDE)} in the sideboard")
    found = [
        counted(len(problems), word)
        for problems, word in ((validation.errors, "error"), (validation.warnings, "warning"))
        if problems
    ]
    summary = "; ".join([*contents, *([listed(found)] if found else [])])
    details = [f"{one_line(deck.name)}: {summary}" if deck.name else summary]
    if validation.verdict == "unverified":
        details.append("Cannot tell if it is legal: no rule is broken so far, but a person must look at those lines.")
    if others := validation.also_legal_in:
        details.append(f"It is {'also ' if validation.legal else ''}legal in {listed(others)}.")
    details += (f"{_headline(p)} {p.fix}" for p in validation.problems if p.code in ABOUT_THE_FORMAT)
    heading = f"{_place(deck)}: {one_line(verdict_line(validation))}"
    if columns(heading) > WIDTH:
        heading = wrap("\n  (".join(heading.rsplit(" (", 1)), hanging="  ")
    return "\n".join([heading, *(wrap(detail, "  ") for detail in details)])


def _place(deck: Deck) -> str:
    return one_line(described(deck.file))
