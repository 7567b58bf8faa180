"""An event's deck check for the terminal, for a spreadsheet and as JSON."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict

from hpdeck.analysis.event.check import Entrant, EventReport
from hpdeck.cards.games import GAMES
from hpdeck.cards.model import Card
from hpdeck.decks.deck import Zone
from hpdeck.decks.problems import Problem
from hpdeck.decks.spreadsheet import write_rows
from hpdeck.reports.terminal import one_line, table, wrap
from hpdeck.reports.validation import ban_list, format_in_force, lines_named, tally
from hpdeck.wording import capitalised, counted, listed

MOST_PLAYED_SHOWN = 15
_MOST_PROBLEMS_TOLD = 12
_LONGEST_NAME = 60
_OPENINGS = {
    "legal": "your list is legal in {where}. Please check:",
    "illegal": "your list is not legal in {where}. Please fix it and send it again:",
    "unverified": "we cannot yet confirm that your list is legal in {where}:",
}


def player_name(name: str) -> str:
    name = one_line(name)
    return name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}..."


def card_name(card: Card | None) -> str:
    return "" if card is None else card.short_name


def headline(report: EventReport) -> str:
    return f"{counted(len(report.entrants), 'list')}: {tally(entrant.verdict for entrant in report.entrants)}"


def message_to(entrant: Entrant, report: EventReport) -> str:
    """Ready to paste to the player; empty when there is nothing to tell."""
    if not entrant.problems:
        return ""
    opening = _OPENINGS[entrant.verdict].format(where=f"{one_line(report.format.label)} on {report.on}")
    return "\n- ".join([f"{player_name(entrant.player)}, {opening}", *remarks(entrant)])


def remarks(entrant: Entrant) -> list[str]:
    """The entrant's problems as sentences, errors first, cut short for a list that is wrong throughout."""
    places = entrant.deck.places if entrant.deck else {}
    untold = len(entrant.problems) - _MOST_PROBLEMS_TOLD
    told = [_remark(problem, places) for problem in entrant.problems[:_MOST_PROBLEMS_TOLD]]
    return [*told, f"And {counted(untold, 'more problem')}."] if untold > 0 else told


def _remark(problem: Problem, places: Mapping[int, str]) -> str:
    advice, *choices = map(str.strip, problem.fix.split("\n"))
    labels = ["warning"] * (problem.severity == "warning")
    if problem.lines:  # a workbook or document has rows and paragraphs instead
        labels.append(places.get(problem.lines[0]) or lines_named(problem.lines))
    lead = f"{capitalised(', '.join(labels))}:" if labels else ""
    return one_line(" ".join(filter(None, [lead, problem.message, advice, "; ".join(choices)])))


def as_text(report: EventReport) -> str:
    return "\n\n".join(filter(None, _sections(report)))


def _sections(report: EventReport) -> Iterator[str]:
    leader = capitalised(GAMES[report.format.game].leader_word)
    yield wrap(f"Deck check: {one_line(format_in_force(report.format, report.on))}\n{headline(report)}")
    rows = [(player_name(e.player), card_name(e.leader), e.verdict, e.fingerprint) for e in report.entrants]
    yield table(rows, ["Player", leader, "Verdict", "Fingerprint"])
    yield "\n".join(wrap(one_line(note), "- ", hanging="  ") for note in notes(report))
    messages = [message for entrant in report.entrants if (message := message_to(entrant, report))]
    if messages:
        yield "Messages to players\n-------------------\n" + "\n\n".join(wrap(text, hanging="  ") for text in messages)
    leaders = table([(card_name(card), count) for card, count in report.leaders()], [leader, "Lists"], "lr")
    played = [(card_name(row.card), row.decks, row.copies) for row in report.most_played()[:MOST_PLAYED_SHOWN]]
    if leaders or played:
        yield "The field\n---------"
    yield leaders
    yield table(played, ["Most played", "Lists", "Copies"], "lrr")


def notes(report: EventReport) -> list[str]:
    """All that the organiser should know beyond the verdicts."""
    told = []
    if report.roll_call:
        missing, unexpected = (listed(map(player_name, names)) for names in report.roll_call)
        told.append(f"Not submitted: {missing}." if missing else "Everyone on the roster has submitted.")
        told += [f"Submitted, but not on the roster: {unexpected}."] if unexpected else []
        told += (
            f"Is {player_name(stranger)} the roster's {player_name(name)}? If so, spell the two alike."
            for stranger, name in report.near_matches.items()
        )
    told += (f"{player_name(e.submission.player)}: {note}" for e in report.entrants for note in e.notes)
    return list(dict.fromkeys([*told, *report.notes]))


def as_csv(report: EventReport) -> bytes:
    rows: list[list[object]] = [
        ["player", "leader", "verdict", "fingerprint", "main", "side", "problems", "message", "notes", "source"]
    ]
    for entrant in report.entrants:
        sizes = [entrant.deck.size(zone) if entrant.deck else None for zone in (Zone.MAIN, Zone.SIDE)]
        codes = " ".join(dict.fromkeys(problem.code for problem in entrant.problems))
        row = [one_line(entrant.player), card_name(entrant.leader), entrant.verdict, entrant.fingerprint, *sizes, codes]
        trail = map(one_line, (" ".join(entrant.notes), entrant.submission.source))
        rows.append([*row, message_to(entrant, report), *trail])
    if report.roll_call:
        blanks = [None] * (len(rows[0]) - 3)
        rows += ([one_line(name), None, "not submitted", *blanks] for name in report.roll_call.missing)
    text = write_rows(rows, line_end="\r\n")
    return text.encode("ascii" if text.isascii() else "utf-8-sig")  # Excel needs the mark to see UTF-8


def as_json(report: EventReport) -> dict[str, object]:
    return {
        "game": report.format.game,
        "format": report.format.name,
        "format_file": report.format.file,
        "on": report.on.isoformat(),
        "ban_list": ban_list(report.format, report.on),
        "all_legal": report.all_legal,
        "players": [_entrant_as_json(entrant, report) for entrant in report.entrants],
        "not_submitted": report.roll_call.missing if report.roll_call else None,
        "not_on_roster": report.roll_call.unexpected if report.roll_call else None,
        "near_matches": dict(report.near_matches),
        "leaders": {card.id: count for card, count in report.leaders()},
        "most_played": [{"id": row.card.id, "lists": row.decks, "copies": row.copies} for row in report.most_played()],
        "notes": report.notes,
    }


def _entrant_as_json(entrant: Entrant, report: EventReport) -> dict[str, object]:
    return {
        "player": entrant.player,
        "source": entrant.submission.source,
        "submitted": entrant.submission.submitted or None,
        "verdict": entrant.verdict,
        "legal": entrant.verdict == "legal",
        "leader": entrant.leader.id if entrant.leader else None,
        "fingerprint": entrant.fingerprint,
        "main": entrant.deck.main if entrant.deck else {},
        "side": entrant.deck.side if entrant.deck else {},
        "problems": [asdict(problem) for problem in entrant.problems],
        "message": message_to(entrant, report),
        "superseded": [each.submission.source for each in entrant.superseded],
        "superseded_verdicts": [each.verdict for each in entrant.superseded],
        "deck_name": entrant.deck.name if entrant.deck else None,
        "place": entrant.placing.place if entrant.placing else None,
        "notes": entrant.notes,
    }
