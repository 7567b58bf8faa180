"""Telling hpdeck's own reports from a user's files, so that only a report is ever replaced or passed over."""

import re

OPENING_BYTES = 1_000
"""Enough of a file to tell."""
PUBLIC_PAGE = "public page"

_DOCTYPE = "<!DOCTYPE html>\n"
_MARK = re.compile(rb"\W*DOCTYPE html>\s*<!-- hpdeck report: ([a-z ]+) -->")
# A CSV has no place for a mark, and the pages of release 1.0 have none.
_UNMARKED = {
    "table of verdicts": rb"\W*player\W+leader\W+verdict\W+fingerprint\W+main\W+side\W+problems",
    "deck check page": rb"(?s)\W*DOCTYPE html>.*default-src 'none'.*<title>Deck check: ",
    "goldfish page": rb"(?s)\W*DOCTYPE html>.*default-src 'none'.*<title>Goldfish: ",
}


def marked(page: str, kind: str) -> str:
    """The page, with a comment that gives its kind in lower-case words."""
    return page.replace(_DOCTYPE, f"{_DOCTYPE}<!-- hpdeck report: {kind} -->\n", 1)


def report_kind(content: bytes) -> str | None:
    """None for a file that is not one of our reports."""
    opening = content[:OPENING_BYTES]
    if mark := _MARK.match(opening):
        return mark[1].decode()
    return next((kind for kind, pattern in _UNMARKED.items() if re.match(pattern, opening)), None)
