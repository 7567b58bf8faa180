"""`hpdeck search` and `hpdeck card`."""

import re
from collections.abc import Iterable
from typing import Annotated

import typer

from hpdeck.analysis.search import finding
from hpdeck.analysis.search.field_kinds import closest
from hpdeck.cli.options import CollectionOption, GameOption, JsonOption, OnOption, open_collection
from hpdeck.cli.output import note, show, show_result, warn
from hpdeck.errors import UsageError
from hpdeck.reports import cards as report

OurTextOption = Annotated[
    bool, typer.Option("--our-text", help="After imported printed text, show in English what test games play.")
]


def search(
    context: typer.Context,
    query: Annotated[list[str] | None, typer.Argument(metavar="QUERY", help="With none, every card.")] = None,
    game: GameOption = None,
    sort: Annotated[str, typer.Option("--sort", metavar="KEY", help=f"{', '.join(finding.SORT_KEYS)}.")] = "name",
    reverse: Annotated[bool, typer.Option("--reverse", help="Sort from high to low.")] = False,
    limit: Annotated[int | None, typer.Option("--limit", metavar="N", help="Show the first N cards.")] = None,
    text: Annotated[bool, typer.Option("--text", help="Show what each card does.")] = False,
    our_text: OurTextOption = False,
    format: Annotated[
        str | None, typer.Option("--format", metavar="FORMAT", help="Only what this format or TOML file lets you play.")
    ] = None,
    on: OnOption = None,
    collection: CollectionOption = None,
    json: JsonOption = False,
) -> None:
    """Find cards.

    Put the query in single quotes, so that the shell leaves its signs alone.

    hpdeck search 'troll'
    hpdeck search 't:creature l:comc c<=4 f:revival -is:unique'
    hpdeck search 't:spell l:charms e:damage' --text
    hpdeck search 'is:starter -is:banned' --game wizards
    hpdeck search 'is:partner' --text
    hpdeck search 'partner:Pt003 t:character ap>=4' --sort cost

    Bare words match names, in English or Japanese. A space or * is AND, | or
    `or` is OR, - negates, brackets group and "double quotes" hold a phrase.
    Numbers take = != < <= > >=. e: looks in hpdeck's own wording of what a
    card does, so keep to a word or two.

    Both games  name n, type t, keyword k, cost c, effect e, set s, number num,
                rarity r, format f (classic, revival, movic),
                does (does:removal), deals (deals>=8), like (like:Stupefy)
    Wizards     lesson l, artist a, a Creature's damage dmg and health h,
                pl and pa (the type and amount of Power provided)
    Movic       ap, dp, mp, tag, plink, partner (cards that work with it)
    is:         starter, partner, unique, banned, restricted, resource, magic,
                plink, modelled
    """
    refuse_unknown_options(context, query or [])
    result = finding.search(
        query or [],
        game=game,
        sort=sort,
        reverse=reverse,
        limit=limit,
        on=on,
        format=format,
        collection=open_collection(collection),
    )
    if result.found and our_text and not json:
        show(report.results_with_text(result, our_text=True))
    elif json or result.found:
        show_result(result, json, full=text)
    if not (json and result.found):
        note(report.results_summary(result))
    for warning in result.warnings:
        warn(warning)


def card(
    name: Annotated[list[str], typer.Argument(metavar="NAME", help="A card's name, or its number in Movic.")],
    game: GameOption = None,
    format: Annotated[
        str | None,
        typer.Option("--format", metavar="FORMAT", help="Also give its standing in this format or TOML file."),
    ] = None,
    on: OnOption = None,
    our_text: OurTextOption = False,
    json: JsonOption = False,
) -> None:
    """Show one card in full: what it does, its printings and where it is legal."""
    profile = finding.card_profile(" ".join(name), game=game, on=on, format=format)
    show_result(profile, json, full=our_text)
    printed = profile.card.printed
    if printed and printed.rules and profile.card.other_name and not (json or our_text):
        note("\nAdd --our-text to read it in English.")


def refuse_unknown_options(context: typer.Context, words: Iterable[str]) -> None:
    """A query may start with a dash, so unknown options arrive among its words. None may pass for a query."""
    options = ["--help", *(name for option in context.command.params for name in option.opts if name.startswith("--"))]
    for word in words:
        dashed = re.fullmatch(r"([-–—]+)([a-zA-Z][\w-]*)(=.*)?", word)
        if not dashed:
            continue
        dashes, name, value = dashed.groups()
        if dashes + name in options:
            raise UsageError(f"{dashes}{name} is an option, so it must come before any `--`")
        spelt = f"--{name.casefold()}"
        # -h and -json are slips for options; -h=3 and -troll are queries.
        if dashes != "-" or (not value and len(name) == 1) or spelt in options:
            near = closest(spelt, options) if len(name) > 1 else next((o for o in options if o.startswith(spelt)), None)
            hint = f"did you mean {near}?" if near else f"see `hpdeck {context.info_name} --help`"
            raise UsageError(f"no such option {dashes}{name}: {hint}")
