"""Text for a terminal: tables that line up with Japanese, wrapped prose, bars, and strangers' text made harmless."""

import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest

WIDTH = 80

# Control characters and direction overrides would let a name move the cursor or reorder a line.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def harmless(text: str) -> str:
    """Show control characters as escapes. Line breaks and tabs stay."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def one_line(text: str) -> str:
    return harmless(re.sub(r"[\t\r\n]+", " ", text))


def columns(text: str) -> int:
    """How many terminal columns the text takes."""
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth

    return max(wcswidth(text), 0)


def wrap(text: str, indent: str = "", hanging: str | None = None, width: int = WIDTH) -> str:
    """Fill each line of `text` to `width` columns. `hanging` indents the continuation lines."""
    hanging = indent if hanging is None else hanging
    lines = []
    for paragraph in harmless(text).split("\n"):
        line, empty = indent, True
        # Japanese has no spaces, so it may break after any character.
        for space, word in re.findall(r"( *)([\u3000-\u9fff][、。」】〕）]*|[^ \u3000-\u9fff]+)", paragraph):
            if not empty and columns(line + space + word) > width:
                lines.append(line)
                line, space = hanging, ""
            line, empty = line + space + word, False
        lines.append(line.rstrip())
    return "\n".join(lines)


def packed(items: Iterable[str], indent: str = "", hanging: str = "") -> str:
    """Items with semicolons between, broken inside one only if it is longer than a line."""
    lines: list[str] = []
    for item in map(one_line, items):
        if lines and columns(f"{lines[-1]} {item};") <= WIDTH:
            lines[-1] += f" {item};"
        else:
            lines += wrap(f"{item};", hanging if lines else indent, hanging).split("\n")
    return "\n".join(lines).removesuffix(";")


def table(rows: Iterable[Sequence[object]], headers: Sequence[str] = (), align: str = "") -> str:
    """A table that fits the width by wrapping its widest columns. `align` has an `l` or `r` per column."""
    from tabulate import tabulate

    cells = [["" if cell is None else one_line(str(cell)) for cell in row] for row in rows]
    if not cells:
        return ""
    # tabulate pads each header by two columns.
    floors = [columns(header) + 2 for header in headers] or [1] * len(cells[0])
    widths = [max(floor, *(columns(row[index]) for row in cells)) for index, floor in enumerate(floors)]
    while sum(widths) + 2 * (len(widths) - 1) > WIDTH:
        shrinkable = [index for index, width in enumerate(widths) if width > max(floors[index], 8)]
        if not shrinkable:
            break
        widths[max(shrinkable, key=widths.__getitem__)] -= 1
    lines = [
        line
        for row in cells
        for line in zip_longest(
            *(wrap(cell, width=width).split("\n") for cell, width in zip(row, widths, strict=True)), fillvalue=""
        )
    ]
    sides = ["right" if side == "r" else "left" for side in align.ljust(len(widths), "l")]
    return tabulate(lines, headers, "simple" if headers else "plain", colalign=sides, disable_numparse=True)


def bar(value: float, largest: float, width: int = 40) -> str:
    """A bar of up to `width` columns. Anything above zero shows."""
    return "█" * max(1, round(width * value / largest)) if value > 0 and largest > 0 else ""
