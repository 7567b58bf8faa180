"""A report laid out once, as sections of prose, tables and charts, and shown in a terminal or as a page."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hpdeck.analysis.runs.intervals import Estimate
from hpdeck.reports import terminal
from hpdeck.reports.charts import Chart

_BAR_COLUMNS = 24


@dataclass(frozen=True)
class Text:
    text: str
    aside: bool = False
    """Small print: how to read what stands above it."""


@dataclass(frozen=True)
class Bullets:
    items: Sequence[str]
    aside: bool = False


class Span(NamedTuple):
    """An estimate and its interval, as percentages of a gauge's width."""

    low: float
    value: float
    high: float

    @classmethod
    def of(cls, estimate: Estimate, centre: float, reach: float) -> "Span":
        """The gauge runs `reach` either side of `centre`, and what lies beyond is cut off."""
        ends = (estimate.value if end is None else end for end in (estimate.low, estimate.value, estimate.high))
        return cls(*(round(min(max(50 + 50 * (end - centre) / reach, 0), 100), 1) for end in ends))


@dataclass(frozen=True)
class Table:
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]
    align: str
    """An `l` or `r` per column."""
    bars: Sequence[float] = ()
    """A value per row, drawn as a bar after it."""
    spans: Sequence[Span] = ()
    """For the page: one per row, drawn after it."""


@dataclass(frozen=True)
class Story:
    """Lines whose breaks and indentation matter."""

    lines: Sequence[str]


@dataclass(frozen=True)
class Section:
    title: str
    blocks: Sequence[Text | Bullets | Table | Story]
    charts: Sequence[Chart] = ()
    """For the page, where they stand in for the tables' bars."""
    notice: bool = False
    """Whether it warns about the figures below it."""


class Headline(NamedTuple):
    label: str
    figure: str
    detail: str


@dataclass(frozen=True)
class Document:
    title: str
    subtitle: str
    sections: Sequence[Section]
    """Notices are shown ahead of the headlines, and the rest after them."""
    headlines: Sequence[Headline] = ()
    lead: Sequence[str] = ()
    """The conclusions, which come before all else."""
    closing: str = ""
    """For the terminal: where to find more."""

    def as_text(self) -> str:
        parts = [terminal.wrap(f"{terminal.one_line(self.title)}\n{self.subtitle}")]
        bullet = ("- ", "  ") if len(self.lead) > 1 else ("", "")
        parts.append("\n".join(terminal.wrap(terminal.one_line(text), *bullet) for text in self.lead))
        parts += [_section_text(section) for section in self.sections if section.notice]
        parts.append(terminal.table([(f"{label}:", figure, detail) for label, figure, detail in self.headlines]))
        parts += [_section_text(section) for section in self.sections if not section.notice]
        return "\n\n".join(filter(None, [*parts, terminal.wrap(self.closing)]))

    def as_html(self) -> str:
        from hpdeck.reports.html import render_page

        return render_page("document.html", document=self)


def story_line(line: str) -> str:
    """Wrap a line of a game's story under its own indent."""
    indent = line[: len(line) - len(line.lstrip(" "))]
    return terminal.wrap(line.lstrip(" "), indent, hanging=indent + "    ")


def _section_text(section: Section) -> str:
    title = terminal.wrap(terminal.one_line(section.title))
    rule = "=" * min(terminal.columns(title), terminal.WIDTH)
    return f"{title}\n{rule}\n" + "\n\n".join(map(_block_text, section.blocks))


def _block_text(block: Text | Bullets | Table | Story) -> str:
    match block:
        case Text():
            return terminal.wrap(block.text)
        case Bullets():
            return "\n".join(terminal.wrap(terminal.one_line(item), "- ", "  ") for item in block.items)
        case Story():
            return "\n".join(map(story_line, block.lines))
        case Table():
            return _table_text(block)


def _table_text(block: Table) -> str:
    if not block.bars:
        return terminal.table(block.rows, block.headers, block.align)
    bars = [terminal.bar(value, max(block.bars), _BAR_COLUMNS) for value in block.bars]
    rows = [(*row, bar) for row, bar in zip(block.rows, bars, strict=True)]
    return terminal.table(rows, (*block.headers, ""), block.align)
