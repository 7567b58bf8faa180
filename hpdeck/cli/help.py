"""What every command has: `--names`, and help without the Python types (`<bool>`) that typer sets beside flags."""

from functools import cache
from typing import Annotated, Any

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup

from hpdeck.cards.naming import name_language, names_in


def _choose_names(context: typer.Context, language: str | None) -> None:
    # Settled before the command starts, so that a bad HPDECK_NAMES cannot stop it halfway.
    context.with_resource(names_in(name_language() if language is None else language))


@cache
def _names_option() -> Any:
    """Typer makes options only from signatures."""
    option = typer.Option(
        "--names",
        metavar="en|ja",
        help="The language of Movic card names. Default: HPDECK_NAMES, else en.",
        callback=_choose_names,
        expose_value=False,
    )

    def holder(names: Annotated[str | None, option] = None) -> None: ...

    app = typer.Typer(add_completion=False)
    app.command()(holder)
    return typer.main.get_command(app).params[0]


def _without_types(parameters: list[Any]) -> list[Any]:
    for parameter in parameters:
        # Typer has no setting for this. Other options show their metavar there.
        if isinstance(parameter, TyperArgument) or parameter.is_flag:
            parameter.display_type_rich = lambda ctx: None
    return parameters


class PlainCommand(TyperCommand):
    def __init__(self, *arguments: Any, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self.params.append(_names_option())

    def get_params(self, ctx: Any) -> list[Any]:
        return _without_types(super().get_params(ctx))


class PlainGroup(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _without_types(super().get_params(ctx))
